// The win: the cards leap from their foundations and bounce away, each leaving a trail.

import { prefersStillness } from "./dom";

/** Whatever announces the win is drawn first. */
const START_AFTER_MS = 50;
const LEAP_EVERY_MS = 170;
const TICK_MS = 1000 / 60;
/** In card widths a tick, and a tick again. */
const GRAVITY = 0.011;
const BOUNCE = 0.8;

interface Leaper {
  picture: CanvasImageSource;
  x: number;
  y: number;
  dx: number;
  dy: number;
}

/** Copies a drawn card's face, so that a canvas can stamp it. */
async function pictureOf(face: HTMLElement, { width, height }: DOMRect): Promise<CanvasImageSource> {
  const svg = face.firstElementChild?.cloneNode(true) as SVGSVGElement;
  const { color } = getComputedStyle(face.firstElementChild ?? face);
  const paper = getComputedStyle(face).backgroundColor;
  svg.style.color = color;
  svg.setAttribute("width", String(width * devicePixelRatio));
  svg.setAttribute("height", String(height * devicePixelRatio));
  svg.insertAdjacentHTML(
    "afterbegin",
    `<rect x="1" y="1" width="98" height="${svg.viewBox.baseVal.height - 2}" rx="8" fill="${paper}" stroke="#777"/>`,
  );
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  await image.decode();
  return createImageBitmap(image);
}

/** Plays over the cards in `table` until they have all gone. Returns a function that clears it away. */
export function cascade(table: HTMLElement): () => void {
  if (prefersStillness()) return () => {};
  let clear = (): void => clearTimeout(timer);
  const timer = setTimeout(() => (clear = play(table)), START_AFTER_MS);
  return () => clear();
}

function play(table: HTMLElement): () => void {
  const depth = (face: HTMLElement): number => Number(face.parentElement?.style.zIndex);
  const faces = [...table.querySelectorAll<HTMLElement>(".card-face")].sort((one, other) => depth(other) - depth(one));
  const room = table.getBoundingClientRect();
  const canvas = Object.assign(document.createElement("canvas"), {
    className: "cascade",
    width: room.width * devicePixelRatio,
    height: room.height * devicePixelRatio,
  });
  const context = table.appendChild(canvas).getContext("2d");
  const size = faces[0]?.parentElement?.getBoundingClientRect();
  if (!context || !size?.width) return () => canvas.remove();
  context.scale(devicePixelRatio, devicePixelRatio);

  let leapers: Leaper[] = [];
  const leap = async (): Promise<void> => {
    const face = faces.shift();
    if (!face) return;
    const { x, y } = face.getBoundingClientRect();
    const inwards = x - room.x < room.width / 2 ? 1 : -1;
    const dx = (Math.random() < 0.8 ? inwards : -inwards) * (0.03 + 0.05 * Math.random()) * size.width;
    const picture = await pictureOf(face, size);
    leapers.push({ picture, x: x - room.x, y: y - room.y, dx, dy: -0.12 * Math.random() * size.width });
  };
  const tick = (): void => {
    for (const card of leapers) {
      card.dy += GRAVITY * size.width;
      card.x += card.dx;
      card.y = Math.min(card.y + card.dy, room.height - size.height);
      if (card.y === room.height - size.height) card.dy *= -BOUNCE;
      context.drawImage(card.picture, card.x, card.y, size.width, size.height);
    }
    leapers = leapers.filter(({ x }) => x > -size.width && x < room.width);
  };

  const timers = [setInterval(() => void leap(), LEAP_EVERY_MS), setInterval(tick, TICK_MS)];
  const stop = (): void => timers.forEach(clearInterval);
  timers.push(setTimeout(stop, faces.length * LEAP_EVERY_MS + 12_000));
  return () => {
    stop();
    canvas.remove();
  };
}
