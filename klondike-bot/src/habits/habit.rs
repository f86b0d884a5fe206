//! The six habits, each with its sentence and a table that shows it.

use std::fmt;

use klondike_rules::{Move, PositionFile, Rules, View};

use super::{Tips, next_moves};

/// One rule of the method that [`Skill::Habits`](crate::Skill::Habits) plays by. It displays as
/// its sentence.
///
/// ```
/// use klondike_bot::Habit;
/// use klondike_rules::{Deal, Rules};
///
/// let position = Deal::new(1).position(Rules::default());
/// let (habit, moves) = Habit::next_moves(position.view()).expect("the game is not over");
/// assert_eq!((habit, moves[0].to_string()), (Habit::SendSafeCardsHome, "AH-F".into()));
/// println!("{habit}");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Habit {
    /// A card that no win can need goes home at once.
    SendSafeCardsHome,
    /// The stock is seen before it is played from.
    LookThroughTheStock,
    /// Other moves wait until they lead to a face-down card.
    TurnACardOver,
    /// Of several ways to turn a card over, the best is taken.
    ChooseTheBestWay,
    /// With no such way, the stock is played from its end.
    WhenStuckPlayTheLastCard,
    /// Where passes are few, no stock card is held back.
    UseEveryPass,
}

impl Habit {
    /// The whole method, in order.
    pub const ALL: [Self; 6] = [
        Self::SendSafeCardsHome,
        Self::LookThroughTheStock,
        Self::TurnACardOver,
        Self::ChooseTheBestWay,
        Self::WhenStuckPlayTheLastCard,
        Self::UseEveryPass,
    ];

    /// What the method plays next, with any draws, and the habit that says so. `None` if it has
    /// won or gives up.
    pub fn next_moves(view: &View) -> Option<(Self, Vec<Move>)> {
        next_moves(view, Tips::METHOD)
    }

    /// A small table on which this habit chooses the next move, and another move is tempting.
    pub fn example(self) -> View {
        let text = match self {
            Self::SendSafeCardsHome => include_str!("examples/1-safe-cards.txt"),
            Self::LookThroughTheStock => include_str!("examples/2-look-first.txt"),
            Self::TurnACardOver => include_str!("examples/3-hold-back.txt"),
            Self::ChooseTheBestWay => include_str!("examples/4-best-way.txt"),
            Self::WhenStuckPlayTheLastCard => include_str!("examples/5-stuck.txt"),
            Self::UseEveryPass => include_str!("examples/6-few-passes.txt"),
        };
        let file: PositionFile = text.parse().expect("a test reads each example");
        file.view(Rules::default()).expect("a test checks each example")
    }
}

impl fmt::Display for Habit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::SendSafeCardsHome => {
                "Send a card home as soon as it is safe, but at draw 2 or more leave it if it is \
                 in the stock."
            }
            Self::LookThroughTheStock => {
                "Look through the whole stock before you play anything else, and remember it."
            }
            Self::TurnACardOver => {
                "Make no other move unless it is part of a way to turn a face-down card over."
            }
            Self::ChooseTheBestWay => {
                "Choose the way with the most points: one for each face-down card in its column, \
                 one for each stock card that you could play next, and one off for each that it uses."
            }
            Self::WhenStuckPlayTheLastCard => {
                "If there is no way, play the last stock card that you can, or else send any card home."
            }
            Self::UseEveryPass => {
                "If passes are limited, don't look or hold back: when there is no way, play the \
                 card on the waste if you can make room for it, and otherwise draw."
            }
        })
    }
}
