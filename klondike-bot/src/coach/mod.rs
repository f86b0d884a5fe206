//! Hints, chances and reviews.
//!
//! `advisor` takes the view and calls `ranking`, which uses four modules in turn: `candidates` lists
//! what the player could do; `analysis` values each; `reason` says what it achieves; and `worth`
//! charges for its effort. Then `shortlist` trims the sorted list, and `advice` is what comes back.

mod advice;
mod advisor;
mod analysis;
mod candidates;
mod ranking;
mod reason;
mod review;
mod shortlist;
mod words;
mod worth;

pub use advice::{Advice, Suggestion};
pub use advisor::Advisor;
pub use reason::Reason;
pub use review::{GameReview, Mark, ReviewedMove};
pub use words::{percent, points};
