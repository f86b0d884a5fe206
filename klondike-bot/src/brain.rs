//! The expert's judgement: a small neural network over what it knows of each card.

mod features;
mod network;
mod weights;

pub(crate) use features::{Features, Pending};
pub(crate) use network::{Evaluator, Network};
pub(crate) use weights::Family;
