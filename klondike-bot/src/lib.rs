//! Klondike solitaire players and advice that never see a hidden card.

mod bot;
mod dice;
mod priority;
mod random;

pub use bot::{Bot, Goal, ParseSkillError, Skill};
