//! Moves taken apart, and the wording that every front end shares.

use js_sys::Number;
use klondike_rules as lib;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Scoring;
use crate::convert::{Result, read, read_number, write};
use crate::notation::{Card, Move, Moves, Pile};
use crate::rules::RuleOptions;

/// A card, and where a move puts it.
#[derive(Tsify, Serialize)]
pub struct Placing {
    card: lib::Card,
    to: Pile,
}

/// The card that a move names, and where it goes. A draw or a redeal names none.
#[wasm_bindgen(js_name = placingOf)]
pub fn placing_of(#[wasm_bindgen(js_name = "move")] mv: Ts<Move>) -> Result<Option<Ts<Placing>>> {
    let mv = read(mv)?.0;
    mv.card().map(|card| write(Placing { card, to: mv.destination().into() })).transpose()
}

/// The move, legal or not, that puts a card on a pile. Any foundation stands for the card's own.
#[wasm_bindgen(js_name = moveOnto)]
pub fn move_onto(card: Ts<Card>, pile: Ts<Pile>) -> Result<Option<Ts<Move>>> {
    lib::Move::to(read(card)?.0, read(pile)?.try_into()?).map(Move).map(write).transpose()
}

/// Moves in English, such as "draw twice, then 7H to column 3".
#[wasm_bindgen(js_name = movesText)]
pub fn moves_text(moves: Ts<Moves>) -> Result<String> {
    Ok(lib::Move::describe(&read(moves)?.0))
}

/// The draw and any unusual rules in English, such as "draw 3, no take-backs".
#[wasm_bindgen(js_name = rulesText)]
pub fn rules_text(rules: Ts<RuleOptions>) -> Result<String> {
    Ok(format!("{:#}", read(rules)?.0))
}

/// How a scoring works, for a page of rules.
#[derive(Tsify, Serialize)]
pub struct ScoreTable {
    /// What earns or costs points, in English, and how many.
    #[tsify(type = "[string, number][]")]
    rows: &'static [(&'static str, i64)],
    /// What there is to say besides.
    note: &'static str,
}

/// What earns or costs points under a scoring.
#[wasm_bindgen(js_name = scoreTable)]
pub fn score_table(scoring: Ts<Scoring>) -> Result<Ts<ScoreTable>> {
    let Scoring(scoring) = read(scoring)?;
    write(ScoreTable { rows: scoring.table(), note: scoring.note() })
}

/// A chance from 0 to 1, such as `"62%"` or `"<1%"`. Only a certainty is 0% or 100%.
#[wasm_bindgen(js_name = chanceText)]
pub fn chance_text(chance: &Number) -> Result<String> {
    match read_number(chance, "chance")? {
        chance @ 0.0..=1.0 => Ok(klondike_bot::percent(chance)),
        _ => Err(JsError::new("a chance is from 0 to 1")),
    }
}

/// Luck, skill or another change of chance, in whole percentage points: `"+12"`.
#[wasm_bindgen(js_name = pointsText)]
pub fn points_text(change: &Number) -> Result<String> {
    Ok(klondike_bot::points(read_number(change, "change")?))
}
