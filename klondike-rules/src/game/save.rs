//! A saved game. Loading replays it, so a damaged save makes no invalid game.
//!
//! Each version adds fields to the end of the one before.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::time::Duration;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Game, Scoring};
use crate::cards::{Card, CardSet};
use crate::deals::Deal;
use crate::serial::version_up_to;
use crate::table::{IllegalLine, Move, Position};

const VERSION: u32 = 3;

const FIELDS: [&str; 14] = [
    "version",
    "start",
    "moves",
    "redo",
    "scoring",
    "score",
    "opening_bankroll",
    "elapsed",
    "deal",
    "joined",
    "had_help",
    "saw_solution",
    "clock_was_reset",
    "recalled",
];

/// The first field of a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Version<const LATEST: u32>(
    #[serde(deserialize_with = "version_up_to::<LATEST, _>")] pub(crate) u32,
);

/// Whether something could not be loaded because a later release saved it. Such a save is not
/// damaged, and should be left alone.
///
/// ```
/// use klondike_rules::{Game, is_later_version};
///
/// let refusal = |save| serde_json::from_str::<Game>(save).unwrap_err();
/// assert!(is_later_version(&refusal(r#"{"version": 99}"#)));
/// assert!(!is_later_version(&refusal(r#"{"version": 1}"#)));
/// ```
pub fn is_later_version(error: &impl Error) -> bool {
    // A serde error has only its text, which here is that of `version_up_to`.
    let text = error.to_string();
    text.strip_prefix("this save is version ").is_some_and(|version| !version.starts_with('0'))
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    version: Version<VERSION>,
    start: Position,
    moves: Vec<Move>,
    /// The next one first.
    redo: Vec<Move>,
    scoring: Scoring,
    score: i64,
    opening_bankroll: i64,
    elapsed: Duration,
    #[serde(default)]
    deal: Option<Deal>,
    #[serde(default)]
    joined: BTreeSet<usize>,
    #[serde(default)]
    had_help: bool,
    #[serde(default)]
    saw_solution: bool,
    #[serde(default)]
    clock_was_reset: bool,
    #[serde(default)]
    recalled: BTreeMap<Card, usize>,
}

impl SavedGame {
    fn replay(self) -> Result<Game, String> {
        if let Some(deal) = self.deal.filter(|deal| deal.position(self.start.rules()) != self.start)
        {
            return Err(format!("the saved cards are not those of deal {deal}"));
        }
        let mut game = Game::new(self.start).with_scoring(self.scoring);
        game.set_elapsed(self.elapsed);
        for (index, &mv) in self.moves.iter().enumerate() {
            game.advance(mv).map_err(|cause| IllegalLine { index, mv, cause }.to_string())?;
        }
        let furthest = game.position().after(&self.redo);
        let furthest = furthest.map_err(|error| format!("of the moves to redo, {error}"))?;
        game.memory.seen.add(furthest.view());
        for (card, index) in self.recalled {
            if index > self.moves.len() + self.redo.len() {
                return Err(format!(
                    "{card} is recalled at index {index}, which is past the moves"
                ));
            }
            game.memory.recall(CardSet::only(card), index);
        }
        game.look();
        let joinable = 1..self.moves.len() + self.redo.len();
        if let Some(index) = self.joined.iter().find(|index| !joinable.contains(index)) {
            return Err(format!("no move at index {index} can be joined to the one before"));
        }
        let (saved, earned) = (self.score, game.score());
        if saved != earned {
            return Err(format!("the saved score is {saved}, but the moves score {earned}"));
        }
        Ok(Game {
            undone: self.redo.into_iter().rev().collect(),
            joined: self.joined,
            deal: self.deal,
            had_help: self.had_help,
            saw_solution: self.saw_solution,
            clock_was_reset: self.clock_was_reset,
            opening_bankroll: self.opening_bankroll,
            ..game
        })
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = SavedGame {
            version: Version(VERSION),
            start: self.start().clone(),
            moves: self.played.clone(),
            redo: self.undone.iter().rev().copied().collect(),
            scoring: self.scoring,
            score: self.score(),
            opening_bankroll: self.opening_bankroll,
            elapsed: self.elapsed,
            deal: self.deal,
            joined: self.joined.clone(),
            had_help: self.had_help,
            saw_solution: self.saw_solution,
            clock_was_reset: self.clock_was_reset,
            recalled: self.memory.recalled.clone(),
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = deserializer.deserialize_struct("SavedGame", &FIELDS, AnyVersion)?;
        saved.replay().map_err(Error::custom)
    }
}

struct AnyVersion;

impl<'de> Visitor<'de> for AnyVersion {
    type Value = SavedGame;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a saved game")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<SavedGame, A::Error> {
        SavedGame::deserialize(MapAccessDeserializer::new(fields))
    }

    /// A binary format stores no names and no count, so only the version says where a save ends.
    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<SavedGame, A::Error> {
        let fields = &mut fields;
        let mut saved = SavedGame {
            version: next(fields)?,
            start: next(fields)?,
            moves: next(fields)?,
            redo: next(fields)?,
            scoring: next(fields)?,
            score: next(fields)?,
            opening_bankroll: next(fields)?,
            elapsed: next(fields)?,
            deal: None,
            joined: BTreeSet::new(),
            had_help: false,
            saw_solution: false,
            clock_was_reset: false,
            recalled: BTreeMap::new(),
        };
        if saved.version.0 >= 2 {
            (saved.deal, saved.joined, saved.had_help) =
                (next(fields)?, next(fields)?, next(fields)?);
        }
        if saved.version.0 >= 3 {
            (saved.saw_solution, saved.clock_was_reset, saved.recalled) =
                (next(fields)?, next(fields)?, next(fields)?);
        }
        Ok(saved)
    }
}

pub(crate) fn next<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(
    fields: &mut A,
) -> Result<T, A::Error> {
    fields.next_element()?.ok_or_else(|| Error::custom("the save is cut short"))
}
