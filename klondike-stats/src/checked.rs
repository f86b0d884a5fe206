//! One game or one search, with every move checked by the rules.
//!
//! ```
//! use klondike_rules::{Deal, Move, Player, Rules, View};
//! use klondike_stats::checked;
//!
//! struct Cheat;
//!
//! impl Player for Cheat {
//!     fn choose(&mut self, _: &View) -> Option<Move> {
//!         "KS-F".parse().ok()
//!     }
//! }
//!
//! let foul = checked::play(Cheat, &Deal::new(1).position(Rules::default())).unwrap_err();
//! assert_eq!(foul.to_string(), "move 1 (KS-F) is illegal: KS is not next on its foundation");
//! ```

use klondike_rules::{
    BestLine, Budget, IllegalLine, Limit, Move, Player, Position, Solution, Solver, Verdict,
};

/// No game needs a twentieth of this, but a player may go round in circles.
pub(crate) const MOST_MOVES: usize = 20_000;

/// A claim of a player or a solver that the rules refuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Foul {
    /// An illegal move.
    #[error(transparent)]
    Illegal(#[from] IllegalLine),
    /// A line that does not do what its solver says.
    #[error("the line brings {reached} of the cards home, not {claimed}")]
    WrongCount {
        /// The cards home according to the solver.
        claimed: u8,
        /// The cards home after the line.
        reached: u8,
    },
    /// A bound on the cards home that is below the solver's own line, or above 52.
    #[error("{0} cannot be the most cards home")]
    WrongBound(u8),
    /// A rival that is the position itself, looks different from it, or can't be won.
    #[error("its rival is not another position that looks the same and can be won")]
    WrongRival,
}

/// A game as a player played it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Playout {
    /// The moves made.
    pub moves: Vec<Move>,
    /// The position after them.
    pub end: Position,
    /// Whether the game was stopped after 20,000 moves.
    pub cut_off: bool,
}

/// Shows `player` the view and makes its moves, until it wins, stops or is cut off.
///
/// Pass `&mut player` to look at the player afterwards.
///
/// # Errors
///
/// If the player makes an illegal move.
pub fn play(mut player: impl Player, start: &Position) -> Result<Playout, Foul> {
    let (mut moves, mut end) = (Vec::new(), start.clone());
    while !end.is_won() && moves.len() < MOST_MOVES {
        let Some(mv) = player.choose(end.view()) else { break };
        moves.push(mv);
        if end.play(mv).is_err() {
            return Err(start.after(&moves).expect_err("its last move was just refused").into());
        }
    }
    Ok(Playout { cut_off: moves.len() == MOST_MOVES && !end.is_won(), moves, end })
}

/// [`Solver::solve`], with a winning line replayed to the last king.
///
/// # Errors
///
/// If the line has an illegal move, or does not win.
pub fn solve(
    solver: &mut (impl Solver + ?Sized),
    position: &Position,
    budget: &Budget,
) -> Result<Solution, Foul> {
    let solution = solver.solve(position, budget);
    if let Verdict::Winnable(moves) = &solution.verdict {
        replay(position, moves, 52)?;
    }
    Ok(solution)
}

/// [`Solver::most_cards`], with the line replayed and its cards counted.
///
/// # Errors
///
/// If the line has an illegal move, or the solver's count or bound does not fit it.
pub fn most_cards(
    solver: &mut (impl Solver + ?Sized),
    position: &Position,
    budget: &Budget,
) -> Result<BestLine, Foul> {
    let line = solver.most_cards(position, budget);
    replay(position, &line.moves, line.cards_home)?;
    if (line.cards_home..=52).contains(&line.upper_bound) {
        Ok(line)
    } else {
        Err(Foul::WrongBound(line.upper_bound))
    }
}

/// Whether [`Solver::rival`] pairs a position with another that looks the same, and that the solver
/// wins. The rules can't check that nobody wins both.
pub(crate) fn has_rival(
    solver: &mut impl Solver,
    position: &Position,
    budget: &Budget,
) -> Result<Result<bool, Limit>, Foul> {
    let rival = match solver.rival(position, budget) {
        Ok(Some(rival)) => rival,
        answer => return Ok(answer.map(|_| false)),
    };
    match solve(solver, &rival, budget)?.verdict {
        Verdict::Winnable(_) if rival != *position && rival.view() == position.view() => {
            Ok(Ok(true))
        }
        Verdict::Undecided(limit) => Ok(Err(limit)),
        _ => Err(Foul::WrongRival),
    }
}

fn replay(start: &Position, moves: &[Move], claimed: u8) -> Result<(), Foul> {
    let reached = start.after(moves)?.view().cards_home();
    if reached == claimed { Ok(()) } else { Err(Foul::WrongCount { claimed, reached }) }
}
