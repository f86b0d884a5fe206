//! The tests that stand behind "unwinnable". They live here to reach the shortcuts' switches.
//!
//! Each is seeded. Set `KLONDIKE_POSITIONS` to run more than the quick slice.

mod against_plain;
mod blind_play;
mod bounds;
mod ceiling_in_deals;
mod ceiling_in_endgames;
mod edge;
mod positions;
mod reasons;
mod refuted_states;
mod repeats;
mod sleepers;
mod without_shortcuts;
mod worked_positions;

pub(crate) fn sample_size(quick: usize) -> usize {
    std::env::var("KLONDIKE_POSITIONS").map_or(quick, |count| count.parse().expect("a number"))
}
