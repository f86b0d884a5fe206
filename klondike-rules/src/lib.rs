#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![warn(clippy::missing_errors_doc)]

// The layers, in order. Each uses only those before it, as tests/layers.rs checks.

mod typed;

mod cards;

mod table;

mod deals;

mod format;

#[cfg(feature = "serde")]
mod serial;

mod loss;

mod search;

mod game;

mod statistics;

mod profile;

pub mod learning;

#[cfg(feature = "proptest")]
pub mod strategies;

pub use cards::{Card, Colour, ParseCardError, Rank, Suit};
pub use deals::{Deal, Deals, ParseDealError};
pub use format::{Format, ParseFormatError, PositionFile, ReadError, WriteError};
#[cfg(feature = "serde")]
pub use game::save::is_later_version;
pub use game::{Action, Event, Game, Scoring};
pub use loss::{Explanation, Fact, Flaw, WhyLost};
pub use profile::{KeptGame, Profile};
pub use search::{BestLine, Budget, Limit, Meter, Player, Review, Solution, Solver, Verdict};
pub use statistics::{DailyRecord, DayResult, GameRecord, GivenAway, Stage, Statistics, Summary};
pub use table::{
    Column, IllegalLine, IllegalMove, Move, MoveList, ParseMoveError, Pile, Position, Rules,
    RulesError, SeenCards, Setup, SetupError, Status, View,
};
