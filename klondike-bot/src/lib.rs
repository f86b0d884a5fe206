#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![warn(clippy::missing_errors_doc)]

// The layers, in order. Each uses only those before it, which `tests/layers.rs` checks.

// What a player knows and wants, and guesses at the rest.
mod knowledge;
// The method that a person can learn.
mod habits;
// What a state is worth, at a glance.
mod network;
// What a table or a line is worth, by looking ahead.
mod search;
// Hints, chances and reviews.
mod coach;
// The six bots.
mod players;
// Making a network, by self-play.
mod training;

pub use coach::{
    Advice, Advisor, Drawback, GameReview, HabitCost, Lesson, Mark, Reason, ReviewedMove, Step,
    Suggestion, percent, points,
};
pub use habits::{Habit, Tip};
pub use knowledge::{Goal, TrackError, Tracker};
pub use network::{Weights, WeightsError};
pub use players::{Bot, ParseSkillError, Skill};
pub use training::{CheckpointError, Progress, Trainer, Training};
