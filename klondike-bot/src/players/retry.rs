//! Starting a deal again. The expert plays one view in one way, so once a try has shown it nothing
//! new, every later try would be the same loss. It foresees that, and plays for a new card instead.

use klondike_rules::{Budget, Move, Player, SeenCards, Solver, Verdict, View};
use klondike_solver::FastSolver;

use crate::knowledge::{each_card_in_each_place, stand_in, unknown_count};

/// The solver's limit for one guess. Set by judgement.
const POSITIONS: u64 = 20_000;

/// If `player` would give up before it saw another card: moves that show one, and that begin a win
/// for some guess at the unknown cards.
pub(super) fn way_past_a_dead_end(view: &View, mut player: impl Player) -> Option<Vec<Move>> {
    if until_a_card_shows(view, |view| player.choose(view)).is_some() {
        return None;
    }
    let (mut solver, budget) = (FastSolver::default(), Budget::default().with_positions(POSITIONS));
    each_card_in_each_place(view).into_iter().find_map(|guess| {
        let Verdict::Winnable(win) = solver.solve(&guess, &budget).verdict else { return None };
        let mut win = win.into_iter();
        until_a_card_shows(view, |_| win.next())
    })
}

/// Plays until an unknown card shows or the game is won. `None` if the moves run out first.
fn until_a_card_shows(
    view: &View,
    mut next_move: impl FnMut(&View) -> Option<Move>,
) -> Option<Vec<Move>> {
    let (mut position, mut moves, mut seen) = (stand_in(view), Vec::new(), SeenCards::default());
    seen.add(view);
    loop {
        let now = seen.view_of(&position);
        if now.is_won() || unknown_count(&now) < unknown_count(view) {
            return Some(moves);
        }
        let mv = next_move(&now)?;
        position.play(mv).ok()?;
        moves.push(mv);
    }
}
