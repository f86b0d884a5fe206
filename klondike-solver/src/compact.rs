//! The compact state and its steps: a position with all forgotten that can't change the answer.

mod cards;
mod layout;
mod lazy;
mod room;
mod settle;
mod shortcuts;
mod sleepers;
mod slots;
mod stand_ins;
mod state;
mod steps;
mod sure;
mod talon;

pub use cards::{CardId, CardSet};
pub(crate) use layout::Layout;
pub(crate) use room::Room;
pub(crate) use settle::{safe_cards, worth_taking_back};
pub(crate) use shortcuts::{Shortcut, Shortcuts};
pub(crate) use sleepers::Sleepers;
pub(crate) use slots::PackedSlots;
pub use slots::Slots;
pub(crate) use stand_ins::StandIns;
pub use state::Play;
pub(crate) use state::{State, UNLIMITED, redeals_left};
pub(crate) use steps::{Stances, Step};
pub(crate) use sure::Options;
pub(crate) use talon::{Draws, Reach, Talon};
