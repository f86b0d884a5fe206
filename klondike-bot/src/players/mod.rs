//! The six bots, behind one type.

mod bot;
mod continuity;
mod expert;
mod hinted;
mod priority;
mod random;

pub use bot::{Bot, ParseSkillError, Skill};
