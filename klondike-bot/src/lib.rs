#![doc = include_str!("../README.md")]

mod advice;
mod bot;
mod brain;
mod dice;
mod endgame;
mod expert;
mod master;
mod planner;
mod priority;
mod random;
mod sight;
mod training;
mod unknown;

pub use advice::{Advice, Advisor, Suggestion};
pub use bot::{Bot, Goal, ParseSkillError, Skill};
pub use training::Training;
