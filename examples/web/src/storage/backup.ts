// Everything that is stored, as one file to export and import.

import { Profile } from "klondike-engine";
import * as v from "valibot";
import { readWork, type Work } from "./elsewhere";
import { readSettings, type Settings } from "./settings";
import { isLaterVersion } from "./slot";
import { profileInBackup } from "./version-1";

export interface Backup {
  settings: Settings;
  profile: Profile;
  elsewhere: Work | undefined;
}

const FORMAT = "klondike-backup";
const VERSION = 2;
const MOST_BYTES = 20_000_000;
const Heading = v.looseObject({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const TOO_NEW = "a later version of this game made it, so update this one first";

/** `damaged` goes along for a person to repair, and is never imported. */
export function writeBackup({ settings, profile, elsewhere }: Backup, damaged: Record<string, string>): string {
  const saved: unknown = JSON.parse(profile.save());
  return JSON.stringify({ format: FORMAT, version: VERSION, settings, profile: saved, elsewhere, damaged });
}

/** Throws, with the cause, unless the whole file is sound. */
export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > MOST_BYTES) throw new Error("it is over 20 MB, which no backup is");
  const json = v.safeParse(v.pipe(v.string(), v.parseJson(), Heading), await file.text());
  if (!json.success) throw new Error("it is not a whole backup of this game");
  const backup = json.output;
  if (backup.version > VERSION) throw new Error(TOO_NEW);
  try {
    return {
      settings: readSettings(backup.settings),
      profile: backup.version === 1 ? profileInBackup(backup) : Profile.load(JSON.stringify(backup.profile ?? null)),
      elsewhere: backup.elsewhere === undefined ? undefined : readWork(backup.elsewhere),
    };
  } catch (cause) {
    throw new Error(isLaterVersion(cause) ? TOO_NEW : "a part of it is missing or damaged", { cause });
  }
}
