//! Why a game is lost.

use klondike_rules::{self as lib, Card, Column};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::convert::{Result, read, write};
use crate::notation::Pile;
use crate::position::Position;

/// A proof of a loss that a person can follow. It names hidden cards.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Explanation {
    /// The gist, in one or two sentences of English whose wording may change.
    summary: String,
    /// The whole argument.
    sentences: Vec<String>,
    /// The cards that the argument is about.
    stuck: Vec<Card>,
    /// The cards that those wait for.
    awaited: Vec<Card>,
    /// Where to find those of both kinds that lie face down in a column.
    face_down: Vec<HiddenCard>,
}

/// A face-down card, and its place in `table.piles`.
#[derive(Tsify, Serialize)]
pub struct HiddenCard {
    card: Card,
    pile: Pile,
    index: usize,
}

/// Looks for a short reason that a position cannot be won. Some losses have none.
#[wasm_bindgen(js_name = whyLost)]
pub fn why_lost(position: Ts<Position>) -> Result<Option<Ts<Explanation>>> {
    let position = lib::Position::try_from(read(position)?)?;
    let Some(reason) = klondike_solver::why_lost(&position) else { return Ok(None) };
    let lib::Explanation { summary, sentences, stuck, awaited, .. } = reason.explain(&position)?;
    let face_down = hidden_cards(&position)
        .filter(|hidden| stuck.contains(&hidden.card) || awaited.contains(&hidden.card))
        .collect();
    write(Explanation { summary, sentences, stuck, awaited, face_down }).map(Some)
}

fn hidden_cards(position: &lib::Position) -> impl Iterator<Item = HiddenCard> {
    Column::ALL.into_iter().flat_map(|column| {
        let cards = position.face_down(column).iter().enumerate();
        cards.map(move |(index, &card)| HiddenCard {
            card,
            pile: lib::Pile::Column(column).into(),
            index,
        })
    })
}
