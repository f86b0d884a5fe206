//! Reasons for a loss that a person can check on the table.

mod check;
mod summary;
#[cfg(all(test, feature = "proptest"))]
mod tests;
mod words;

use crate::cards::Card;
use crate::table::Position;

pub use words::Explanation;

/// Something that is true of one card at some moment of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Fact {
    /// It has not been played since the position in question, in which it is in the stock or the
    /// waste, face down, or the first face-up card of its column.
    Unmoved(Card),
    /// It takes up a place: it lies on a parent, or at the foot of a column that it may fill.
    Placed(Card),
    /// It is in no column, so nothing can lie on it.
    Aside(Card),
    /// It is on its foundation.
    Home(Card),
}

impl Fact {
    /// The card that it is about.
    pub const fn card(self) -> Card {
        let (Self::Unmoved(card) | Self::Placed(card) | Self::Aside(card) | Self::Home(card)) =
            self;
        card
    }
}

/// Why a position is lost: a few *cases* that the game can never get out of.
///
/// A case is a list of facts. The first case holds now, every move leads from a case to a case,
/// and in each of them some card is not home. Most reasons have one case: cards that each wait for
/// another. A reason is only a claim until [`WhyLost::check`] accepts it.
///
/// ```
/// use klondike_rules::{Deal, Fact, Rules, WhyLost};
///
/// let why = WhyLost::new(vec![vec![Fact::Unmoved("AH".parse()?)]]);
/// let flaw = why.check(&Deal::new(1).position(Rules::default())).unwrap_err();
/// assert_eq!(flaw.to_string(), "in case 1, nothing stops AH from moving");
/// # Ok::<(), klondike_rules::ParseCardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct WhyLost {
    cases: Vec<Vec<Fact>>,
}

/// Why a reason for a loss was rejected. Cases are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// It has more than 1,000 facts, or more than 100 cases.
    #[error("a reason may have at most {MOST_CASES} cases and {MOST_FACTS} facts")]
    TooLong,
    /// There is no first case, or it is not true of the position.
    #[error("the first case is not true of this position")]
    NotTrueNow,
    /// This case could be true of a won game.
    #[error("case {0} keeps no card from its foundation")]
    AllowsAWin(usize),
    /// In this case, this card might make a move after which no case holds.
    #[error("in case {0}, nothing stops {1} from moving")]
    WayOut(usize, Card),
}

const MOST_CASES: usize = 100;
const MOST_FACTS: usize = 1_000;

impl WhyLost {
    /// The claim that a game stays within these cases, starting with the first.
    pub fn new(cases: Vec<Vec<Fact>>) -> Self {
        Self { cases }
    }

    /// The cases, each with its facts.
    pub fn cases(&self) -> &[Vec<Fact>] {
        &self.cases
    }

    /// Accepts the reason only if it proves that `position` cannot be won. It does no search.
    ///
    /// # Errors
    ///
    /// The first flaw in the reason.
    pub fn check(&self, position: &Position) -> Result<(), Flaw> {
        if self.cases.len() > MOST_CASES || self.cases.iter().flatten().count() > MOST_FACTS {
            return Err(Flaw::TooLong);
        }
        check::check(position, &self.cases)
    }

    /// Checks the reason, and puts it into words.
    ///
    /// # Errors
    ///
    /// As [`WhyLost::check`].
    pub fn explain(&self, position: &Position) -> Result<Explanation, Flaw> {
        self.check(position).map(|()| words::explain(position, &self.cases))
    }
}
