//! Whole games by players that cannot see the hidden cards.

use klondike_bot::Bot;
use klondike_rules::Move;
use klondike_stats::checked;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::convert::{Result, read, write};
use crate::position::Position;

/// Which of the bots.
#[derive(Tsify, Deserialize)]
#[tsify(type = r#""random" | "priority" | "habits" | "varied" | "expert" | "master""#)]
pub struct Skill(String);

/// A bot's game.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Playout {
    moves: Vec<Move>,
    won: bool,
    cards_home: u8,
}

/// Lets a bot play from a position, showing it only what a player would see.
#[wasm_bindgen(js_name = playOut)]
pub fn play_out(position: Ts<Position>, skill: Ts<Skill>) -> Result<Ts<Playout>> {
    let game = checked::play(Bot::new(read(skill)?.0.parse()?), &read(position)?.try_into()?)?;
    write(Playout {
        won: game.end.is_won(),
        cards_home: game.end.view().cards_home(),
        moves: game.moves,
    })
}
