//! The six bots, behind one type.

mod bot;
mod continuity;
mod expert;
mod habits;
mod hinted;
mod priority;
mod random;
mod retry;

pub use bot::{Bot, ParseSkillError, Skill};
