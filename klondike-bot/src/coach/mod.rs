//! Hints, chances and reviews.
//!
//! `advisor` takes the view and calls `ranking`, which uses four modules in turn: `candidates` lists
//! what the player could do; `analysis` values each; `reason` says what it achieves; and `worth`
//! charges for its effort. Then `shortlist` trims the sorted list, `lesson` names the habits, and
//! `advice` is what comes back. A `review` asks for the hint before each move.

mod advice;
mod advisor;
mod analysis;
mod candidates;
mod drawback;
mod lesson;
mod ranking;
mod reason;
mod review;
mod shortlist;
mod step;
mod words;
mod worth;

pub use advice::{Advice, Suggestion};
pub use advisor::Advisor;
pub use drawback::Drawback;
pub use lesson::Lesson;
pub use reason::Reason;
pub use review::{GameReview, HabitCost, Mark, ReviewedMove};
pub use step::Step;
pub use words::{percent, points};
