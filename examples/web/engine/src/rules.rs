//! Rule sets.

use klondike_rules as lib;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use tsify::Tsify;

/// Which Klondike is being played. Where rules are an argument, any of them may be left out.
#[derive(Tsify, Serialize, Deserialize, Clone, Copy)]
#[serde(rename_all = "camelCase", deny_unknown_fields, expecting = "an object of rules")]
pub struct Rules {
    /// Cards turned at a time, from 1 to 7. The default is 1.
    draw: u8,
    /// Trips through the stock, counting the first. The default is `null`, for no limit.
    passes: Option<u32>,
    /// Whether a card may come back from its foundation. By default it may.
    take_back: bool,
    /// Whether any card may fill an empty column. By default only a king may.
    any_card_fills_gap: bool,
}

impl From<lib::Rules> for Rules {
    fn from(rules: lib::Rules) -> Self {
        Self {
            draw: rules.draw(),
            passes: rules.passes(),
            take_back: rules.take_back(),
            any_card_fills_gap: rules.any_card_fills_gap(),
        }
    }
}

impl TryFrom<Rules> for lib::Rules {
    type Error = lib::RulesError;

    fn try_from(rules: Rules) -> Result<Self, Self::Error> {
        Self::default()
            .with_take_back(rules.take_back)
            .with_any_card_fills_gap(rules.any_card_fills_gap)
            .with_draw(rules.draw)?
            .with_passes(rules.passes)
    }
}

/// The rules that differ from the defaults.
#[derive(Tsify, Default, Clone, Copy)]
#[tsify(type = "Partial<Rules>")]
pub struct RuleOptions(pub(crate) lib::Rules);

impl<'de> Deserialize<'de> for RuleOptions {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let usual = Rules::from(lib::Rules::default());
        let mut all = serde_json::to_value(usual).map_err(Error::custom)?;
        let Value::Object(given) = Value::deserialize(deserializer)? else {
            return Err(Error::custom("expected an object of rules"));
        };
        given.into_iter().for_each(|(name, value)| all[name] = value);
        let rules: Rules = serde_json::from_value(all).map_err(Error::custom)?;
        rules.try_into().map(Self).map_err(Error::custom)
    }
}
