import { eventsText, framesOf } from "#table";
import { Game, Profile } from "klondike-engine";

/** A browser compiles code when it is first run, which would double the time of the player's first move. */
export function rehearseMove(): void {
  const game = Game.fromDeal(1);
  const profile = Profile.fromGame(game);
  game.destinations("AH");
  const events = profile.act({ play: [game.bestMove("AH", "home") ?? "draw", game.stockMove()] });
  profile.act("finish");
  profile.passTime(1);
  profile.saveInPlay();
  framesOf(game.table, events, game.table);
  eventsText(events);
  profile.free();
  game.free();
}
