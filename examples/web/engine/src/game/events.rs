//! What an action did.

use klondike_rules as lib;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;

use crate::convert::write;
use crate::notation::Pile;

/// One thing for a screen to animate. A move gives `moved`, any `turned-up` and any `scored`.
/// Undoing it gives any `turned-down`, `moved` and any `scored`.
#[derive(Tsify, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum GameEvent {
    /// Cards left the top of one pile for the top of another.
    Moved {
        /// The move that was made or undone.
        r#move: lib::Move,
        /// The cards as they now lie, the deepest first.
        cards: Vec<lib::Card>,
        from: Pile,
        to: Pile,
    },
    TurnedUp {
        card: lib::Card,
        pile: Pile,
    },
    TurnedDown {
        card: lib::Card,
        pile: Pile,
    },
    Scored {
        points: i64,
    },
}

impl GameEvent {
    pub(super) fn write_all(events: Vec<lib::Event>) -> Result<Vec<Ts<Self>>, JsError> {
        events.into_iter().map(|event| write(event.try_into()?)).collect()
    }
}

impl TryFrom<lib::Event> for GameEvent {
    type Error = JsError;

    fn try_from(event: lib::Event) -> Result<Self, JsError> {
        let pile = |column| lib::Pile::Column(column).into();
        Ok(match event {
            lib::Event::Moved { mv, cards, from, to } => {
                Self::Moved { r#move: mv, cards, from: from.into(), to: to.into() }
            }
            lib::Event::TurnedUp { card, column } => Self::TurnedUp { card, pile: pile(column) },
            lib::Event::TurnedDown { card, column } => {
                Self::TurnedDown { card, pile: pile(column) }
            }
            lib::Event::Scored { points } => Self::Scored { points },
            other => return Err(JsError::new(&format!("the package has no form for {other:?}"))),
        })
    }
}
