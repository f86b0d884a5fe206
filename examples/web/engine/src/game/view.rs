//! What can be asked of a view, by a page that does not have the hidden cards.

use klondike_rules as lib;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::table::Table;
use crate::convert::{Result, read, read_or_default, write};
use crate::notation::{Card, Move, Moves, Pile};
use crate::position::View;

/// How a game stands, from what the player can see. The last two prove that it is lost; `playing`
/// does not prove that it can be won.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Playing,
    Won,
    NoLegalMove,
    NoProgress,
}

impl From<lib::Status> for Status {
    fn from(status: lib::Status) -> Self {
        match status {
            lib::Status::Playing => Self::Playing,
            lib::Status::Won => Self::Won,
            lib::Status::NoLegalMove => Self::NoLegalMove,
            lib::Status::NoProgress => Self::NoProgress,
        }
    }
}

/// Somewhere that a card can go, and the move that takes it there.
#[derive(Tsify, Serialize)]
pub struct Destination {
    pile: Pile,
    r#move: lib::Move,
}

/// Where a tap sends a card that could go home or on to a run. The default is `home`.
#[derive(Tsify, Deserialize, Default)]
#[serde(rename_all = "kebab-case")]
pub enum Tap {
    #[default]
    Home,
    Column,
}

fn read_view(view: Ts<View>) -> Result<lib::View> {
    read(view)?.try_into()
}

pub(super) fn destinations(view: &lib::View, card: Ts<Card>) -> Result<Vec<Ts<Destination>>> {
    let destination = |&mv: &lib::Move| Destination { pile: mv.destination().into(), r#move: mv };
    view.moves_of(read(card)?.0).iter().map(destination).map(write).collect()
}

pub(super) fn best_move(
    view: &lib::View,
    card: Ts<Card>,
    tap: Option<Ts<Tap>>,
) -> Result<Option<Ts<Move>>> {
    let card = read(card)?.0;
    let best = match read_or_default(tap)? {
        Tap::Home => view.best_move(card),
        Tap::Column => view.best_move_to_build(card),
    };
    best.map(Move).map(write).transpose()
}

/// What to draw, as `game.table` gives it.
#[wasm_bindgen(js_name = tableOf)]
pub fn table_of(view: Ts<View>) -> Result<Ts<Table>> {
    write((&read_view(view)?).into())
}

/// How the game stands, as `game.status` gives it.
#[wasm_bindgen(js_name = statusOf)]
pub fn status_of(view: Ts<View>) -> Result<Ts<Status>> {
    write(read_view(view)?.status().into())
}

/// Every legal move. No hidden card ever changes which those are.
#[wasm_bindgen(js_name = legalMovesOf)]
pub fn legal_moves_of(view: Ts<View>) -> Result<Ts<Moves>> {
    write(Moves(read_view(view)?.legal_moves().to_vec()))
}

/// Everywhere that a card can go, the best first.
#[wasm_bindgen(js_name = destinationsOf)]
pub fn destinations_of(view: Ts<View>, card: Ts<Card>) -> Result<Vec<Ts<Destination>>> {
    destinations(&read_view(view)?, card)
}

/// The move for a tap on a card, as `game.bestMove` gives it.
#[wasm_bindgen(js_name = bestMoveOf)]
pub fn best_move_of(
    view: Ts<View>,
    card: Ts<Card>,
    tap: Option<Ts<Tap>>,
) -> Result<Option<Ts<Move>>> {
    best_move(&read_view(view)?, card, tap)
}

/// The move for a tap on the stock, if one is legal.
#[wasm_bindgen(js_name = stockMoveOf)]
pub fn stock_move_of(view: Ts<View>) -> Result<Option<Ts<Move>>> {
    let view = read_view(view)?;
    Some(view.stock_move()).filter(|&mv| view.check(mv).is_ok()).map(Move).map(write).transpose()
}
