//! What a bot or an advisor plays for.

/// What to play for: see [`Bot::with_goal`](crate::Bot::with_goal) and
/// [`Advisor::with_goal`](crate::Advisor::with_goal).
///
/// ```
/// use klondike_bot::{Advisor, Goal};
/// use klondike_rules::{Deal, Rules};
///
/// let position = Deal::new(1).position(Rules::VEGAS_DRAW_3);
/// let advice = Advisor::default().with_goal(Goal::MostCards).advise(position.view());
/// assert!(advice.best().and_then(|hint| hint.cards_home()) > Some(1.0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Goal {
    /// All 52 cards home. Advice gives up a little of the chance to spare a person many moves.
    #[default]
    Win,
    /// As many cards home as possible, as in Vegas.
    MostCards,
    /// All 52 cards home, whatever the effort. Bots count no effort, so to them this is `Win`.
    SurestWin,
    /// The standard score, in which redeals cost points. To a bot this is `MostCards`.
    Score,
}

/// What a value measures. A network has an output for each, and every [`Goal`] is ranked by one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// The chance of a win.
    Win,
    /// The cards expected home, out of 52.
    MostCards,
}

impl Aim {
    pub(crate) const COUNT: usize = 2;
}

impl Goal {
    pub(crate) fn aim(self) -> Aim {
        match self {
            Self::Win | Self::SurestWin => Aim::Win,
            Self::MostCards | Self::Score => Aim::MostCards,
        }
    }
}
