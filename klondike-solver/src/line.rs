//! Turns what is found in the compact state into ordinary moves that a person can follow.

mod retrace;
mod schedule;
mod tidy;
mod writer;

pub(crate) use retrace::write_out;
pub(crate) use schedule::{Keep, write_plays};
pub(crate) use tidy::drop_round_trips;
pub(crate) use writer::MoveWriter;
