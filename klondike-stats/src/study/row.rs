//! What a study learns from one deal.

use klondike_rules::{BestLine, Column, Deal, Position, Rank, Solution, Verdict};

use crate::checked::Playout;

#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub(crate) deal: Deal,
    pub(crate) buried_aces: usize,
    /// The legal moves of face-up cards before the first draw.
    pub(crate) opening_moves: usize,
    /// One for each entrant; `None` where the deal is not one of its own.
    pub(crate) outcomes: Vec<Option<Outcome>>,
}

impl Row {
    /// The deal's `position` may be under any rules, which have no say in the first move.
    pub(crate) fn new(deal: Deal, position: &Position, outcomes: Vec<Option<Outcome>>) -> Self {
        let buried = Column::ALL.into_iter().flat_map(|column| position.face_down(column));
        Self {
            deal,
            buried_aces: buried.filter(|card| card.rank() == Rank::Ace).count(),
            opening_moves: position.legal_moves().iter().filter_map(|mv| mv.card()).count(),
            outcomes,
        }
    }
}

/// How a player or solver did on one deal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The cards that it got home. A solver that was asked only for a win has 52 or 0.
    pub cards_home: u8,
    /// The most cards home that a solver has not ruled out. For a player, its `cards_home`.
    pub upper_bound: u8,
    /// A player's moves; 0 for a solver.
    pub moves: u32,
    /// The pass in which a player's game ended; 0 for a solver.
    pub passes: u32,
    /// How often a player had started again before this try, which was its best.
    pub restarts: u8,
    /// The positions that a solver searched; 0 for a player.
    pub positions: u64,
    /// In a study [of the ceiling](crate::Study::with_ceiling), whether a solver paired this
    /// winnable deal with a rival. `None` if it was not asked, or hit a limit.
    pub has_rival: Option<bool>,
}

impl Outcome {
    /// The cards home at worst and at best.
    pub(crate) fn bounds(self) -> [u8; 2] {
        [self.cards_home, self.upper_bound]
    }

    /// Whether the game was won, or the deal proved winnable.
    pub fn is_won(self) -> bool {
        self.cards_home == 52
    }

    /// False only if a solver hit a limit before it knew whether the deal can be won.
    pub fn is_decided(self) -> bool {
        self.is_won() || self.upper_bound < 52
    }

    pub(crate) fn is_proved(self) -> bool {
        self.cards_home == self.upper_bound
    }

    pub(super) fn of_game(Playout { moves, end, .. }: &Playout, restarts: u8) -> Self {
        let (cards_home, passes) = (end.view().cards_home(), end.view().pass());
        Self {
            cards_home,
            upper_bound: cards_home,
            moves: moves.len() as u32,
            passes,
            restarts,
            ..Self::default()
        }
    }

    pub(super) fn of_solution(Solution { verdict, positions, .. }: Solution) -> Self {
        let (cards_home, upper_bound) = match verdict {
            Verdict::Winnable(_) => (52, 52),
            Verdict::Unwinnable => (0, 51),
            Verdict::Undecided(_) => (0, 52),
        };
        Self { cards_home, upper_bound, positions, ..Self::default() }
    }

    pub(super) fn of_line(BestLine { cards_home, upper_bound, positions, .. }: BestLine) -> Self {
        Self { cards_home, upper_bound, positions, ..Self::default() }
    }
}
