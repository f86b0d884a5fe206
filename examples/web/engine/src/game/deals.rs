//! Deal numbers and rule sets.

use js_sys::{Math, Number};
use klondike_rules::{self as lib, Deal};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::convert::{Result, read_number, read_or_default, to_text, write};
use crate::notation::Grade;
use crate::position::Position;
use crate::rules::{RuleOptions, Rules};

#[wasm_bindgen]
extern "C" {
    /// A deal as a caller may give it.
    #[wasm_bindgen(typescript_type = "Deal | bigint | number")]
    pub type DealNumber;
}

impl DealNumber {
    pub(super) fn read(&self) -> Result<Deal> {
        // A larger number has already lost digits, and would name another deal.
        if self.is_string() || self.is_bigint() || Number::is_safe_integer(self) {
            Ok(to_text(self).parse()?)
        } else {
            Err(JsError::new("a deal is a string, a BigInt or a whole number below 2^53"))
        }
    }
}

/// A numbered deal's cards, which are the same for ever.
#[wasm_bindgen(js_name = dealPosition)]
pub fn deal_position(deal: &DealNumber, rules: Option<Ts<RuleOptions>>) -> Result<Ts<Position>> {
    write(Position::from(&deal.read()?.position(read_or_default(rules)?.0)))
}

/// A deal with a number short enough to pass on.
#[wasm_bindgen(js_name = randomDeal, unchecked_return_type = "Deal")]
pub fn random_deal() -> String {
    Deal::new(1 + (Math::random() * 999_999_999.0) as u64).to_string()
}

/// The shuffle that everyone gets on a calendar day. January is month 1. It may not be winnable,
/// as that of `winnableDealOfTheDay` is.
#[wasm_bindgen(js_name = dealOfTheDay, unchecked_return_type = "Deal")]
pub fn deal_of_the_day(year: &Number, month: &Number, day: &Number) -> Result<String> {
    let (year, month) = (read_number(year, "year")?, read_number(month, "month")?);
    let deal = Deal::of_the_day(year, month, read_number(day, "day")?);
    Ok(deal.ok_or_else(|| JsError::new("there is no such day"))?.to_string())
}

/// Fills in the rules that are left out, and throws if one is out of range.
#[wasm_bindgen(js_name = completeRules)]
pub fn complete_rules(rules: Option<Ts<RuleOptions>>) -> Result<Ts<Rules>> {
    write(read_or_default(rules)?.0.into())
}

/// The rules of Vegas at a draw, which limit the passes.
#[wasm_bindgen(js_name = vegasRules)]
pub fn vegas_rules(draw: &Number) -> Result<Ts<Rules>> {
    write(lib::Rules::vegas(read_number(draw, "draw")?)?.into())
}

/// A grade, and how often good play must win a deal for it to have that grade.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct GradeLimit {
    grade: Grade,
    least_percent: u32,
}

/// The grades of winnable deals, the easiest first.
#[wasm_bindgen]
pub fn grades() -> Result<Vec<Ts<GradeLimit>>> {
    let limit = |grade: klondike_stats::Grade| GradeLimit {
        grade: Grade(grade),
        least_percent: grade.least_percent(),
    };
    klondike_stats::Grade::ALL.into_iter().map(limit).map(write).collect()
}
