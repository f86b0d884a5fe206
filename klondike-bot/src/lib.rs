#![doc = include_str!("../README.md")]
#![warn(clippy::missing_errors_doc)]

// The layers, in order. Each uses only those before it.

// What a player wants and knows, and guesses at the rest.
mod continuity;
mod goal;
mod reshuffle;
mod rotations;
mod sealed;
mod seeded_rng;
mod steady_guesses;
mod tracker;
mod unknown;

// Judging a table, and planning on it.
mod brain;
mod endgame;
mod known_table;
mod lookahead;
mod planner;

// The coach.
mod advice;
mod appraiser;
mod review;
mod words;

// The players, and their training.
mod bot;
mod expert;
mod priority;
mod random;
mod training;

pub use advice::{Advice, Advisor, Reason, Suggestion};
pub use bot::{Bot, ParseSkillError, Skill};
pub use brain::{Weights, WeightsError};
pub use goal::Goal;
pub use review::{GameReview, Mark, ReviewedMove};
pub use tracker::{TrackError, Tracker};
pub use training::{CheckpointError, Progress, Trainer, Training};
pub use words::{percent, points};
