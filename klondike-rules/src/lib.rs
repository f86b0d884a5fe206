#![doc = include_str!("../README.md")]

mod auto;
mod budget;
mod card;
mod deal;
mod deals;
mod format;
mod game;
mod legality;
mod moves;
mod player;
mod position;
mod progress;
mod questions;
mod rules;
#[cfg(feature = "serde")]
mod save;
mod scoring;
mod setup;
mod shuffle;
mod solver;
mod status;
#[cfg(feature = "proptest")]
pub mod strategies;
mod typed;
mod view;

pub use budget::{Budget, Limit, Meter};
pub use card::{Card, Colour, ParseCardError, Rank, Suit};
pub use deal::{Deal, ParseDealError};
pub use deals::Deals;
pub use format::{Format, ParseFormatError, PositionFile, ReadError, WriteError};
pub use game::Game;
pub use legality::IllegalMove;
pub use moves::{Column, Move, MoveList, ParseMoveError};
pub use player::Player;
pub use position::{IllegalLine, Position};
pub use questions::Review;
pub use rules::{Rules, RulesError};
pub use scoring::Scoring;
pub use setup::{Setup, SetupError};
pub use solver::{BestLine, Solution, Solver, Verdict};
pub use status::Status;
pub use view::View;
