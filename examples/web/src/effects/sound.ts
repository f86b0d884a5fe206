// Every sound is synthesised: filtered noise for cards, and sine tones for the rest.

import type { GameEvent } from "klondike-engine";
import { isFoundation } from "#table";

let audio: { context: AudioContext; noise: AudioBuffer } | undefined;

/** Opening the audio device can take a while, so it is done before the first move. */
export function prepareSound(): void {
  if (audio) return;
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
    0,
  );
  audio = { context, noise };
}

function sound(
  source: AudioScheduledSourceNode,
  output: AudioNode,
  volume: number,
  seconds: number,
  delay: number,
): void {
  const { context } = source;
  const start = context.currentTime + delay;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.006);
  envelope.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
  output.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(start + seconds);
}

function awake(): typeof audio {
  if (audio?.context.state !== "running") void audio?.context.resume();
  return audio;
}

function swish(frequency: number, seconds: number): void {
  const { context, noise } = awake() ?? {};
  if (!context || !noise) return;
  const source = new AudioBufferSourceNode(context, { buffer: noise });
  sound(source, source.connect(new BiquadFilterNode(context, { type: "bandpass", frequency })), 0.3, seconds, 0);
}

function tone(semitonesFromA: number, seconds: number, delay = 0): void {
  const context = awake()?.context;
  if (!context) return;
  const source = new OscillatorNode(context, { frequency: 440 * 2 ** (semitonesFromA / 12) });
  sound(source, source, 0.09, seconds, delay);
}

const PENTATONIC = [3, 5, 7, 10, 12, 15, 17, 19, 22, 24, 27, 29, 31];

export const sounds = {
  /** `height` is how many cards its pile now has: a foundation's notes climb with it. */
  move(event: GameEvent & { type: "moved" }, height: number): void {
    // Making it takes a tenth of a move's time, and the cards should not wait for that.
    setTimeout(() => {
      if (event.move === "redeal") swish(1300, 0.3);
      else swish(event.move === "draw" ? 2600 : 1100, 0.08);
      if (isFoundation(event.to)) tone(PENTATONIC[height - 1] ?? 0, 0.3);
    });
  },
  refusal: (): void => tone(-17, 0.14),
  win(this: void): void {
    for (const [index, note] of [3, 7, 10, 15, 19, 22, 27].entries()) tone(note, 0.9, 0.1 * index);
  },
};
