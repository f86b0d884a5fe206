//! Hints, chances and reviews.
//!
//! A hint goes through the modules in this order: `advisor` takes the view; `candidates` lists what
//! the player could do; `analysis` values each; `reason` says what it achieves; `worth` charges for
//! its effort; `ranking` and `shortlist` order and trim the list; and `advice` is what comes back.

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
