//! The module that a page starts with: games, deals, formats and a player's record.

pub mod deals;
pub mod events;
pub mod formats;
pub mod play;
pub mod profile;
mod saves;
pub mod state;
pub mod statistics;
pub mod table;
pub mod view;
pub mod words;

use js_sys::JsString;
use klondike_rules as lib;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::convert::{Result, read, read_or_default};
use crate::position::Position;
use crate::rules::RuleOptions;
use deals::DealNumber;

/// How a game is scored. It has no effect on which moves are legal.
#[derive(Tsify, Serialize, Deserialize, Default)]
#[tsify(type = r#""standard" | "timed" | "vegas""#)]
pub struct Scoring(lib::Scoring);

/// How to keep score.
#[derive(Tsify, Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
pub struct ScoreOptions {
    scoring: Scoring,
}

/// A position with its history, score and time.
#[wasm_bindgen]
pub struct Game(lib::Game);

#[wasm_bindgen]
impl Game {
    /// Starts a numbered deal.
    #[wasm_bindgen(js_name = fromDeal)]
    pub fn from_deal(
        deal: &DealNumber,
        rules: Option<Ts<RuleOptions>>,
        options: Option<Ts<ScoreOptions>>,
    ) -> Result<Self> {
        Self::scored(lib::Game::from_deal(deal.read()?, read_or_default(rules)?.0), options)
    }

    /// Starts from any position, such as one from `readPosition`.
    #[wasm_bindgen(js_name = fromPosition)]
    pub fn from_position(
        position: Ts<Position>,
        options: Option<Ts<ScoreOptions>>,
    ) -> Result<Self> {
        Self::scored(lib::Game::new(read(position)?.try_into()?), options)
    }

    /// Opens a save by replaying it. It throws if the save is damaged or, with the `name`
    /// `"LaterVersion"`, if a later release wrote it.
    pub fn load(save: &JsString) -> std::result::Result<Self, JsValue> {
        saves::load(save).map(Self)
    }

    /// The whole game as JSON, which every later release opens, in JavaScript or in Rust.
    pub fn save(&self) -> Result<String> {
        saves::save(&self.0)
    }

    /// Makes `JSON.stringify` give the save.
    #[wasm_bindgen(js_name = toJSON, unchecked_return_type = "unknown")]
    pub fn to_json(&self) -> std::result::Result<JsValue, JsValue> {
        js_sys::JSON::parse(&self.save()?)
    }

    fn scored(game: lib::Game, options: Option<Ts<ScoreOptions>>) -> Result<Self> {
        Ok(Self(game.with_scoring(read_or_default(options)?.scoring.0)))
    }
}
