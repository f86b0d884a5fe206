//! What a hint or a mistake has to teach.

use klondike_bot as bot;
use klondike_rules::Card;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// One rule of the method that a person can learn. More may be added.
#[derive(Tsify, Serialize, Deserialize, Clone, Copy, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Habit {
    SendSafeCardsHome,
    LookThroughTheStock,
    TurnACardOver,
    ChooseTheBestWay,
    WhenStuckPlayTheLastCard,
    UseEveryPass,
}

impl From<bot::Habit> for Habit {
    fn from(habit: bot::Habit) -> Self {
        match habit {
            bot::Habit::SendSafeCardsHome => Self::SendSafeCardsHome,
            bot::Habit::LookThroughTheStock => Self::LookThroughTheStock,
            bot::Habit::TurnACardOver => Self::TurnACardOver,
            bot::Habit::ChooseTheBestWay => Self::ChooseTheBestWay,
            bot::Habit::WhenStuckPlayTheLastCard => Self::WhenStuckPlayTheLastCard,
            bot::Habit::UseEveryPass => Self::UseEveryPass,
            _ => unreachable!("{habit:?} has no name in JavaScript"),
        }
    }
}

/// The habit that a hint follows, or that a marked move broke.
#[derive(Tsify, Serialize)]
pub struct Lesson {
    habit: Habit,
    /// How it bears on the move, in an English sentence whose wording may change.
    text: String,
}

impl From<&bot::Lesson> for Lesson {
    fn from(lesson: &bot::Lesson) -> Self {
        Self { habit: lesson.habit.into(), text: lesson.text.clone() }
    }
}

/// What breaking one habit cost in a game.
#[derive(Tsify, Serialize)]
pub struct HabitCost {
    habit: Habit,
    /// The chance that its marked moves gave away in all, as a positive number.
    cost: f64,
    /// How many moves those are.
    moves: usize,
}

impl From<&bot::HabitCost> for HabitCost {
    fn from(cost: &bot::HabitCost) -> Self {
        Self { habit: cost.habit.into(), cost: cost.cost, moves: cost.moves }
    }
}

/// What a marked move gave away. More may be added.
#[derive(Tsify, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Drawback {
    LosesReach { card: Card },
    TakesPlace { parent: Card },
    FillsGap,
    LosesParent { card: Card },
    PassesCard { card: Card },
    BeginsPass,
}

impl Drawback {
    pub(super) fn of(drawback: bot::Drawback) -> Option<Self> {
        use bot::Drawback::*;
        Some(match drawback {
            LosesReach { card } => Self::LosesReach { card },
            TakesPlace { parent } => Self::TakesPlace { parent },
            FillsGap => Self::FillsGap,
            LosesParent { card } => Self::LosesParent { card },
            PassesCard { card } => Self::PassesCard { card },
            BeginsPass => Self::BeginsPass,
            _ => return None,
        })
    }
}
