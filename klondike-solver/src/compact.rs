//! The compact state and its moves. This is not API: it is shared with `klondike-bot` alone, and
//! may change in any release.

#![allow(missing_docs)]

mod bottleneck;
mod cards;
mod layout;
mod lazy;
mod outlook;
mod schedule;
mod scribe;
mod settle;
mod shortcuts;
mod stand_ins;
mod state;
mod steps;
mod talon;
mod tidy;

pub use bottleneck::{Bottlenecks, Finding};
pub use cards::{CardId, CardSet};
pub use layout::Layout;
pub use outlook::might_get_home;
pub use schedule::{Keep, write_plays};
pub use scribe::Scribe;
pub use settle::{safe_cards, worth_taking_back};
pub use shortcuts::{Shortcut, Shortcuts};
pub use stand_ins::{StandIns, name_stand_ins};
pub use state::{Play, Reach, Room, State, UNLIMITED};
pub use steps::{Stances, Step};
pub use talon::{Talon, Turns};
pub use tidy::drop_round_trips;
