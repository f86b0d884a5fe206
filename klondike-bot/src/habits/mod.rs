//! The method that a person can learn: six habits, and no network.

mod habit;
mod method;
mod table;
mod tip;
mod way;

pub use habit::Habit;
pub(crate) use method::{next_moves, ways_to_turn};
pub(crate) use table::{
    covering_cards, emptying_move, has_unseen_stock, is_next_home, to_tableau, waiting_kings,
};
pub use tip::Tip;
pub(crate) use tip::Tips;
pub(crate) use way::Way;
