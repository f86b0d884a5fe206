//! The trait for anything that judges a position with every card known, and its answers.

use std::fmt;
use std::time::Duration;

use super::{Budget, Limit, Meter};
use crate::table::{Move, Position};

/// Judges positions within a budget.
///
/// With a budget of positions, an answer must not depend on what was solved before.
///
/// ```
/// use klondike_rules::{Budget, Deal, Limit, Position, Rules, Solution, Solver, Verdict};
///
/// /// Tries every series of moves, with no memory of where it has been.
/// struct Exhaustive;
///
/// impl Solver for Exhaustive {
///     fn solve(&mut self, start: &Position, budget: &Budget) -> Solution {
///         let mut meter = budget.start();
///         let mut lines = vec![Vec::new()];
///         while let Some(line) = lines.pop() {
///             if let Err(limit) = meter.count_position() {
///                 return Solution::new(Verdict::Undecided(limit), &meter);
///             }
///             let position = start.after(&line).expect("its moves were legal");
///             if position.is_won() {
///                 return Solution::new(Verdict::Winnable(line), &meter);
///             }
///             lines.extend(position.legal_moves().iter().map(|&mv| [&line[..], &[mv]].concat()));
///         }
///         Solution::new(Verdict::Unwinnable, &meter)
///     }
/// }
///
/// let position = Deal::new(1).position(Rules::default());
/// let budget = Budget::default().with_positions(100);
/// assert_eq!(Exhaustive.solve(&position, &budget).verdict, Verdict::Undecided(Limit::Positions));
/// assert_eq!(Exhaustive.most_cards(&position, &budget).limit, Some(Limit::Positions));
/// ```
pub trait Solver {
    /// Can this position be won?
    fn solve(&mut self, position: &Position, budget: &Budget) -> Solution;

    /// The most cards that can be sent home from this position.
    ///
    /// Unless a solver knows better, this is its winning line or else no move at all, unproved.
    fn most_cards(&mut self, position: &Position, budget: &Budget) -> BestLine {
        let Solution { verdict, positions, search_time } = self.solve(position, budget);
        let now = position.view().cards_home();
        let (moves, cards_home, upper_bound, limit) = match verdict {
            Verdict::Winnable(moves) => (moves, 52, 52, None),
            Verdict::Unwinnable => (Vec::new(), now, 51, None),
            Verdict::Undecided(limit) => (Vec::new(), now, 52, Some(limit)),
        };
        BestLine { moves, cards_home, upper_bound, limit, positions, search_time }
    }

    /// The *rival* that this position is paired with, if it has one. Two positions are rivals if
    /// they look the same and each can be won, but no player who sees only the view wins both.
    ///
    /// The pairing is mutual, so every such player loses at least half of the positions that are
    /// paired. That is the ground of a study's ceiling. Unless a solver knows better, it pairs none.
    ///
    /// # Errors
    ///
    /// The limit that left it undecided.
    fn rival(&mut self, position: &Position, budget: &Budget) -> Result<Option<Position>, Limit> {
        let _ = (position, budget);
        Ok(None)
    }
}

impl<S: Solver + ?Sized> Solver for &mut S {
    fn solve(&mut self, position: &Position, budget: &Budget) -> Solution {
        (**self).solve(position, budget)
    }

    fn most_cards(&mut self, position: &Position, budget: &Budget) -> BestLine {
        (**self).most_cards(position, budget)
    }

    fn rival(&mut self, position: &Position, budget: &Budget) -> Result<Option<Position>, Limit> {
        (**self).rival(position, budget)
    }
}

impl<S: Solver + ?Sized> Solver for Box<S> {
    fn solve(&mut self, position: &Position, budget: &Budget) -> Solution {
        (**self).solve(position, budget)
    }

    fn most_cards(&mut self, position: &Position, budget: &Budget) -> BestLine {
        (**self).most_cards(position, budget)
    }

    fn rival(&mut self, position: &Position, budget: &Budget) -> Result<Option<Position>, Limit> {
        (**self).rival(position, budget)
    }
}

/// The three honest answers to "can this be won?".
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Verdict {
    /// Yes, by these moves, to the last king.
    Winnable(Vec<Move>),
    /// No, by any moves at all.
    Unwinnable,
    /// This limit was hit first.
    Undecided(Limit),
}

impl fmt::Display for Verdict {
    /// `winnable`, `unwinnable` or `undecided`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Winnable(_) => "winnable",
            Self::Unwinnable => "unwinnable",
            Self::Undecided(_) => "undecided",
        })
    }
}

/// A verdict and what it cost.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Solution {
    /// The answer.
    pub verdict: Verdict,
    /// How many positions were searched.
    pub positions: u64,
    /// The time to the verdict, before any line was written out, if the budget asked for a clock.
    pub search_time: Option<Duration>,
}

impl Solution {
    /// A verdict, at the cost that `meter` shows now.
    pub fn new(verdict: Verdict, meter: &Meter) -> Self {
        Self { verdict, positions: meter.positions(), search_time: meter.elapsed() }
    }
}

/// The line that sends the most cards home, as far as a search could tell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct BestLine {
    /// The moves.
    pub moves: Vec<Move>,
    /// How many cards are home after them.
    pub cards_home: u8,
    /// No line gets more cards home than this.
    pub upper_bound: u8,
    /// The limit that stopped the search, if one did.
    pub limit: Option<Limit>,
    /// How many positions were searched.
    pub positions: u64,
    /// The time spent searching, if the budget asked for a clock.
    pub search_time: Option<Duration>,
}

impl BestLine {
    /// A line that claims nothing about better ones, at the cost that `meter` shows now.
    pub fn new(moves: Vec<Move>, cards_home: u8, meter: &Meter) -> Self {
        let (positions, search_time) = (meter.positions(), meter.elapsed());
        Self { moves, cards_home, upper_bound: 52, limit: None, positions, search_time }
    }

    /// Whether no line does better.
    pub fn is_proved(&self) -> bool {
        self.cards_home == self.upper_bound
    }
}
