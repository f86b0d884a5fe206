//! Serde for the values that are checked on the way in, so that loading makes no invalid one.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::cards::{Card, Rank, Suit};
use crate::deals::Deal;
use crate::format::stored_position;
use crate::table::{Column, Move, MoveList, Position, Rules, Setup, View};

macro_rules! stored_as_text {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(Error::custom)
            }
        }
    )*};
}

stored_as_text!(Card, Deal, Move);

macro_rules! stored_as_number {
    ($($name:ident: $wanted:literal),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_u8(self.number())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let number = u8::deserialize(deserializer)?;
                let refusal = || Error::custom(format_args!("{number} is not {}", $wanted));
                Self::new(number).ok_or_else(refusal)
            }
        }
    )*};
}

stored_as_number!(Column: "a column from 1 to 7", Rank: "a rank from 1 to 13");

impl Serialize for Suit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Suit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let suit = String::deserialize(deserializer)?.parse().ok().and_then(Self::from_char);
        suit.ok_or_else(|| Error::custom("a suit is C, D, H or S"))
    }
}

impl Serialize for MoveList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedRules {
    draw: u8,
    passes: Option<u32>,
    take_back: bool,
    any_card_fills_gap: bool,
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = SavedRules {
            draw: self.draw(),
            passes: self.passes(),
            take_back: self.take_back(),
            any_card_fills_gap: self.any_card_fills_gap(),
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = SavedRules::deserialize(deserializer)?;
        Self::default()
            .with_take_back(saved.take_back)
            .with_any_card_fills_gap(saved.any_card_fills_gap)
            .with_draw(saved.draw)
            .and_then(|rules| rules.with_passes(saved.passes))
            .map_err(Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
struct SavedPosition {
    rules: Rules,
    cards: String,
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cards = Setup::from(self).to_string();
        SavedPosition { rules: self.rules(), cards }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedPosition { rules, cards } = SavedPosition::deserialize(deserializer)?;
        let position = stored_position(&cards, rules);
        position.map_err(|error| Error::custom(format_args!("bad cards: {error}")))
    }
}

#[derive(Serialize, Deserialize)]
struct SavedView {
    rules: Rules,
    table: Setup,
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedView { rules: self.rules(), table: self.into() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for View {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedView { rules, table } = SavedView::deserialize(deserializer)?;
        table.view(rules).map_err(|error| Error::custom(format_args!("bad cards: {error}")))
    }
}

/// Reads the version of a stored format. It comes first, so that a later version is refused as
/// such and not for some field that it changed.
pub(crate) fn version_up_to<'de, const LATEST: u32, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<u32, D::Error> {
    match u32::deserialize(deserializer)? {
        known if (1..=LATEST).contains(&known) => Ok(known),
        other => Err(Error::custom(format_args!(
            "this save is version {other}, and the latest that can be read is version {LATEST}"
        ))),
    }
}
