//! The values that JavaScript holds as short strings.

use klondike_rules as lib;
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const PARTS: &str = r#"
export type Rank = "A" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "T" | "J" | "Q" | "K";
export type Suit = "C" | "D" | "H" | "S";
export type Column = 1 | 2 | 3 | 4 | 5 | 6 | 7;
/** A deal's number, such as `"17"` or `"greenfelt:815"`. It may be too large for a `number`. */
export type Deal = string;
"#;

/// A rank and then a suit, such as `"TD"` for the ten of diamonds.
#[derive(Tsify, Serialize, Deserialize)]
#[tsify(type = "`${Rank}${Suit}`")]
pub struct Card(pub(crate) lib::Card);

/// `"7H-3"` puts a card on column 3, with whatever lies on it, and `"7H-F"` sends it home.
#[derive(Tsify, Serialize, Deserialize)]
#[tsify(type = r#""draw" | "redeal" | `${Card}-${Column | "F"}`"#)]
pub struct Move(pub(crate) lib::Move);

/// Moves, in the order of play.
#[derive(Tsify, Serialize, Deserialize)]
pub struct Moves(pub(crate) Vec<lib::Move>);

/// One of the table's thirteen piles.
#[derive(Tsify, Serialize, Deserialize, PartialEq)]
#[tsify(type = r#""stock" | "waste" | `foundation-${Suit}` | `column-${Column}`"#)]
pub struct Pile(String);

impl From<lib::Pile> for Pile {
    fn from(pile: lib::Pile) -> Self {
        Self(match pile {
            lib::Pile::Stock => "stock".into(),
            lib::Pile::Waste => "waste".into(),
            lib::Pile::Foundation(suit) => format!("foundation-{suit}"),
            lib::Pile::Column(column) => format!("column-{column}"),
        })
    }
}

impl TryFrom<Pile> for lib::Pile {
    type Error = JsError;

    fn try_from(name: Pile) -> Result<Self, JsError> {
        let mut piles = [Self::Stock, Self::Waste]
            .into_iter()
            .chain(lib::Suit::ALL.map(Self::Foundation))
            .chain(lib::Column::ALL.map(Self::Column));
        let pile = piles.find(|&pile| Pile::from(pile) == name);
        pile.ok_or_else(|| JsError::new(&format!("there is no pile {:?}", name.0)))
    }
}

/// How hard a deal is for a player who cannot see its hidden cards.
#[derive(Tsify, Serialize, Deserialize)]
#[tsify(type = r#""easy" | "medium" | "hard" | "very-hard""#)]
pub struct Grade(pub(crate) klondike_stats::Grade);
