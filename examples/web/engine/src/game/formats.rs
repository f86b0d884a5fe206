//! Positions and moves as text.

use js_sys::JsString;
use klondike_rules::{self as lib, PositionFile};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::convert::{Result, read, read_or_default, read_text, write};
use crate::notation::Moves;
use crate::position::{Position, View};
use crate::rules::RuleOptions;

/// A way to write a position down.
#[derive(Tsify, Serialize, Deserialize)]
#[tsify(type = r#""native" | "solvitaire" | "digits" | "pysol" | "sigoden" | "kpat""#)]
pub struct Format(String);

/// What was read from a file.
#[derive(Tsify, Serialize)]
pub struct Reading {
    position: Position,
    format: Format,
    /// What the reader had to assume, which a user should be told.
    notice: Option<String>,
}

/// Reads a position in any format. Any rule that the text gives takes the place of that in `rules`.
#[wasm_bindgen(js_name = readPosition)]
pub fn read_position(text: &JsString, rules: Option<Ts<RuleOptions>>) -> Result<Ts<Reading>> {
    let (file, rules) = (read_text(text)?.parse::<PositionFile>()?, read_or_default(rules)?.0);
    write(Reading {
        position: Position::from(&file.position(rules)?),
        format: Format(file.format().to_string()),
        notice: file.notice().map(Into::into),
    })
}

/// Reads a table with `??` for the cards that are not known, to ask for advice on it. From another
/// program's file, it takes only the cards that a player would have seen.
#[wasm_bindgen(js_name = readView)]
pub fn read_view(text: &JsString, rules: Option<Ts<RuleOptions>>) -> Result<Ts<View>> {
    let (file, rules) = (read_text(text)?.parse::<PositionFile>()?, read_or_default(rules)?.0);
    write(View::from(&file.view(rules)?))
}

/// Writes a position, and throws if the format cannot hold its cards. Only `native` holds all
/// the rules too.
#[wasm_bindgen(js_name = writePosition)]
pub fn write_position(position: Ts<Position>, format: Ts<Format>) -> Result<String> {
    Ok(read(format)?.0.parse::<lib::Format>()?.write(&read(position)?.try_into()?)?)
}

/// Writes a view in our notation, with its rules, and `??` for each card that is not known.
#[wasm_bindgen(js_name = writeView)]
pub fn write_view(view: Ts<View>) -> Result<String> {
    Ok(lib::View::try_from(read(view)?)?.to_string())
}

/// Reads a list of moves as people type or paste it.
#[wasm_bindgen(js_name = readMoves)]
pub fn read_moves(text: &JsString) -> Result<Ts<Moves>> {
    write(Moves(lib::Move::parse_list(&read_text(text)?)?))
}
