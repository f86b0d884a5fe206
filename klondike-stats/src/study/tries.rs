//! A player's tries at one deal.

use klondike_rules::{Move, Player, Position, SeenCards, View};

use super::Outcome;
use crate::checked::{self, Foul};

/// Plays until a try wins, or there have been `tries`. The first of the best ones counts.
pub(super) fn play<P: Player>(
    new_player: impl Fn() -> P,
    start: &Position,
    tries: u8,
) -> Result<Outcome, Foul> {
    let mut game = checked::play(new_player(), start)?;
    let (mut best, mut seen) = (Outcome::of_game(&game, 0), SeenCards::default());
    for restarts in 1..tries {
        if best.is_won() {
            break;
        }
        seen.add(game.end.view());
        let player = Remembering { player: new_player(), seen, position: start.clone() };
        game = checked::play(player, start)?;
        if game.end.view().cards_home() > best.cards_home {
            best = Outcome::of_game(&game, restarts);
        }
    }
    Ok(best)
}

/// Shows a player the cards that were seen in earlier tries, wherever they lie.
struct Remembering<P> {
    player: P,
    seen: SeenCards,
    /// Kept in step with the game. The player is never given it.
    position: Position,
}

impl<P: Player> Player for Remembering<P> {
    fn choose(&mut self, _: &View) -> Option<Move> {
        let mv = self.player.choose(&self.seen.view_of(&self.position))?;
        // An illegal move ends the game, which says what was wrong with it.
        self.position.play(mv).ok();
        Some(mv)
    }
}
