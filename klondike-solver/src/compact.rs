//! The compact state and its steps: a position with all forgotten that can't change the answer.

mod cards;
mod layout;
mod room;
mod settle;
mod slots;
mod state;
mod steps;
mod talon;

pub use cards::{CardId, CardSet};
pub(crate) use layout::{Layout, piles};
pub(crate) use room::{Room, free_parents};
pub use slots::Slots;
pub use state::Play;
pub(crate) use state::{State, UNLIMITED, redeals_left};
pub(crate) use steps::{Direct, Stage, Stances, Step, Wanted};
pub(crate) use talon::{Draws, Reach, Talon};
