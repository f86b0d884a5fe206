import { type Game, Profile } from "klondike-engine";
import { type Disk, Slot } from "./slot";
import { profileInStorage } from "./version-1";

/**
 * The player's profile, as all tabs share it. The whole of it is too large to write after every move, so the game in
 * play has a key of its own.
 */
export class StoredProfile {
  /** Whether nothing was stored. */
  readonly isNew: boolean;
  readonly #wholeSlot: Slot;
  readonly #inPlaySlot: Slot;
  #profile: Profile;
  /** Whether more has changed than the game in play, and is not yet stored. */
  #isWholeDue = false;

  constructor(disk: Disk, firstGame: Game, bankrollSince: number) {
    this.#wholeSlot = new Slot(disk, { name: "profile", version: 2 });
    this.#inPlaySlot = new Slot(disk, { name: "in-play", version: 2 });
    this.#profile = Profile.fromGame(firstGame);
    const blank = this.#profile;
    const wasStored = this.sync();
    const lacksWhole = this.#profile === blank;
    // A tab of the earlier release may go on writing its keys, so they are looked for every time.
    const old = profileInStorage(disk, bankrollSince);
    this.isNew = !wasStored && !old;
    if (old && wasStored) this.#profile.import(old.profile);
    else if (old) this.#profile = old.profile;
    if ((old || lacksWhole) && this.saveWhole()) old?.remove();
  }

  get current(): Profile {
    return this.#profile;
  }

  /** Takes in what another tab has stored, and says if there was anything. */
  sync(): boolean {
    const whole = this.#wholeSlot.readNew((data) => Profile.load(JSON.stringify(data)));
    if (whole) {
      if (this.#isWholeDue) whole.import(this.#profile);
      this.#profile.free();
      this.#profile = whole;
    }
    const hasCaughtUp = this.#inPlaySlot.readNew((data) => {
      this.#profile.takeUp(JSON.stringify(data));
      return true;
    });
    return whole !== undefined || hasCaughtUp === true;
  }

  /** Says whether it was stored. */
  saveWhole(): boolean {
    this.#isWholeDue = true;
    return this.saveInPlay();
  }

  /** A new game never takes the key of one that is stored nowhere else. */
  saveInPlay(): boolean {
    if (this.#wholeSlot.isOffLimits || this.#inPlaySlot.isOffLimits) return false;
    if (this.#isWholeDue && !this.#wholeSlot.write(this.#profile.save())) return false;
    this.#isWholeDue = false;
    return this.#inPlaySlot.write(this.#profile.saveInPlay());
  }
}
