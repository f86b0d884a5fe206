//! Deals that are proved winnable.

use js_sys::Number;
use klondike_bot::Bot;
use klondike_rules::{Deal, Move};
use klondike_stats::{self as stats, FindError, Grader, WinnableDeals};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::progress::{Counting, OnDeals};
use super::solver::Limits;
use crate::convert::{Result, read_number, read_or_default, write};
use crate::notation::Grade;
use crate::rules::RuleOptions;

/// Which winnable deal to look for.
#[derive(Tsify, Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
pub struct DealOptions {
    /// The same seed finds the same deal. It may be given as any deal is. The default is random.
    #[tsify(type = "Deal | bigint | number")]
    #[serde(deserialize_with = "read_seed")]
    seed: Option<u64>,
    grade: Option<Grade>,
}

fn read_seed<'de, D: Deserializer<'de>>(seed: D) -> std::result::Result<Option<u64>, D::Error> {
    let deal = match Value::deserialize(seed)? {
        Value::String(deal) => deal.parse::<Deal>().map_err(Error::custom)?.to_string(),
        number => return serde_json::from_value(number).map_err(Error::custom),
    };
    // Another program's deal is no `u64`, so its letters and digits are folded into one.
    let fold = |seed: u64, byte: u8| seed.wrapping_mul(257).wrapping_add(byte.into());
    Ok(Some(deal.parse().unwrap_or_else(|_| deal.bytes().fold(0, fold))))
}

/// A deal, with the proof that it can be won.
#[derive(Tsify, Serialize)]
pub struct WinnableDeal {
    deal: Deal,
    moves: Vec<Move>,
}

impl From<stats::WinnableDeal> for WinnableDeal {
    fn from(found: stats::WinnableDeal) -> Self {
        Self { deal: found.deal, moves: found.moves }
    }
}

/// Finds a winnable deal. Under very strict rules, none of the wanted grade may turn up.
///
/// `onProgress` is told which deal it is trying, counting from 1, up to ten times a second. Throw
/// from it to stop.
#[wasm_bindgen(js_name = findWinnableDeal)]
pub fn find_winnable_deal(
    rules: Option<Ts<RuleOptions>>,
    options: Option<Ts<DealOptions>>,
    #[wasm_bindgen(js_name = onProgress)] on_progress: Option<OnDeals>,
) -> std::result::Result<Option<Ts<WinnableDeal>>, JsValue> {
    let DealOptions { seed, grade } = read_or_default(options)?;
    let seed = seed.unwrap_or_else(|| js_sys::Math::random().to_bits());
    let mut search = WinnableDeals::new(read_or_default(rules)?.0).with_seed(seed);
    if let Some(Grade(grade)) = grade {
        search = search.with_grader(Grader::new(Bot::for_grading), Some(grade));
    }
    let mut solver = Counting::new(on_progress)?;
    let found = search.first(&mut solver);
    solver.finish()?;
    match found {
        Err(FindError::NoneFound) => Ok(None),
        found => Ok(Some(write(found.map_err(JsError::from)?.into())?)),
    }
}

/// The winnable deal that everyone who plays by these rules gets on a calendar day. January is
/// month 1. It throws if the limits are hit first, and never gives another deal instead.
#[wasm_bindgen(js_name = winnableDealOfTheDay)]
pub fn winnable_deal_of_the_day(
    year: &Number,
    month: &Number,
    day: &Number,
    rules: Option<Ts<RuleOptions>>,
    limits: Option<Ts<Limits>>,
) -> Result<Ts<WinnableDeal>> {
    let date = (read_number(year, "year")?, read_number(month, "month")?, read_number(day, "day")?);
    let (rules, limits) = (read_or_default(rules)?.0, read_or_default(limits)?);
    write(stats::WinnableDeal::of_the_day(date, rules, limits.solver(), &limits.budget())?.into())
}
