//! The cards on the table under a rule set: what can be seen, and which moves can be made.

mod auto;
mod entering;
mod legality;
mod moves;
mod pile;
mod position;
mod progress;
mod rules;
mod seen;
mod setup;
mod status;
mod touch;
mod typed_moves;
mod view;

pub use legality::IllegalMove;
pub use moves::{Column, Move, MoveList, ParseMoveError};
pub use pile::Pile;
pub use position::{IllegalLine, Position};
pub use rules::{Rules, RulesError};
pub use seen::SeenCards;
pub use setup::{Setup, SetupError};
pub use status::Status;
pub use view::View;
pub(crate) use view::{Buried, Run};
