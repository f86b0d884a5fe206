// Version 1 kept the game in play, the shelf and the statistics apart, and the bankroll's start among the settings.

import { Game, Profile, randomDeal, type SavedGame, Statistics } from "klondike-engine";
import * as v from "valibot";
import { type Disk, Slot } from "./slot";

const Time = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const StoredGame = v.object({ dealtAt: Time, save: v.unknown() });
const Bankroll = v.object({ bankrollSince: v.optional(Time, 0) });

function readGame(data: unknown): SavedGame {
  const { dealtAt, save } = v.parse(StoredGame, data);
  const saved = { dealtAt, save: JSON.stringify(save) };
  Game.load(saved.save).free(); // It throws if the game is damaged.
  return saved;
}

const readShelf = (data: unknown): SavedGame[] => v.parse(v.array(v.unknown()), data).map(readGame);
const readStatistics = (data: unknown): Statistics => Statistics.load(JSON.stringify(data));
const readBankrollSince = (settings: unknown): number => v.parse(Bankroll, settings).bankrollSince;

function profileOf(games: SavedGame[], statistics: Statistics, bankrollSince: number): Profile {
  statistics.clearBankroll(bankrollSince);
  return Profile.fromParts(games, statistics);
}

/** Throws unless every part is sound. */
export function profileInBackup({ game, shelf, statistics, settings }: Record<string, unknown>): Profile {
  return profileOf([readGame(game), ...readShelf(shelf)], readStatistics(statistics), readBankrollSince(settings));
}

/** Whatever can be read of version 1's keys, and a way to remove those once it is safely stored in their place. */
export function profileInStorage(disk: Disk, bankrollSince: number): { profile: Profile; remove(): void } | undefined {
  const slot = (name: string): Slot => new Slot(disk, { name, version: 1 });
  const slots = [slot("game"), slot("shelf"), slot("statistics")] as const;
  const [game, shelf, statistics] = [
    slots[0].readNew(readGame),
    slots[1].readNew(readShelf),
    slots[2].readNew(readStatistics),
  ];
  if (!game && !shelf && !statistics) return undefined;
  const inPlay = game ?? { dealtAt: Date.now(), save: Game.fromDeal(randomDeal()).save() };
  return {
    profile: profileOf([inPlay, ...(shelf ?? [])], statistics ?? new Statistics(), bankrollSince),
    remove: () => slots.forEach((each) => each.remove()),
  };
}
