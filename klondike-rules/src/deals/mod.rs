//! Deal numbers, and the tables that they stand for.

mod choice;
mod deal;
mod list;
mod numbering;

pub use deal::Deal;
pub use list::Deals;
pub use numbering::ParseDealError;
