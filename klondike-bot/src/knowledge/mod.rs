//! What a player knows and wants, and guesses at the rest. Everything here starts from a view.

mod goal;
mod guesses;
mod imagined;
mod known_table;
mod seeded_rng;
mod tracker;
mod unseen;

pub(crate) use goal::Aim;
pub use goal::Goal;
pub(crate) use guesses::{Reshuffle, each_card_in_each_place, stand_in, stock_guesses};
pub(crate) use known_table::{KnownReach, KnownTable, Pending};
pub(crate) use seeded_rng::SeededRng;
pub use tracker::{TrackError, Tracker};
pub(crate) use unseen::{
    can_look, face_down, free_look, hiding_bases, is_forgetful, known_out_of_play, look_is_free,
    unknown_count, view_after, view_knowing,
};
