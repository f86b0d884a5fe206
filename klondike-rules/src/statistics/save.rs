//! Stored statistics, and the reading of version 1.

use std::fmt;
use std::time::Duration;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{GameRecord, Stage, Statistics, WriteOff};
use crate::deals::Deal;
use crate::game::Scoring;
use crate::game::save::{Version, next};
use crate::table::Rules;

const VERSION: u32 = 2;

impl Serialize for Statistics {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct SavedStatistics<'a> {
            version: u32,
            games: Vec<&'a GameRecord>,
        }
        SavedStatistics { version: VERSION, games: self.in_order() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Statistics {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = &["version", "forgotten_before", "entries", "games"];
        let games = deserializer.deserialize_struct("SavedStatistics", fields, AnyVersion)?;
        let mut statistics = Self::default();
        games.iter().for_each(|game| statistics.merge_one(game));
        Ok(statistics)
    }
}

struct AnyVersion;

impl<'de> Visitor<'de> for AnyVersion {
    type Value = Vec<GameRecord>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("saved statistics")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Self::Value, A::Error> {
        #[derive(Deserialize)]
        struct Fields {
            version: Version<VERSION>,
            entries: Option<Vec<EntryOfVersion1>>,
            games: Option<Vec<GameRecord>>,
        }
        let Fields { version, entries, games } =
            Fields::deserialize(MapAccessDeserializer::new(fields))?;
        match version.0 {
            1 => entries.map(migrate).ok_or_else(|| Error::missing_field("entries")),
            _ => games.ok_or_else(|| Error::missing_field("games")),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        let version: Version<VERSION> = next(&mut fields)?;
        if version.0 == 1 {
            // The games that were forgotten are not among the entries.
            let _forgotten_before: u64 = next(&mut fields)?;
            return next(&mut fields).map(migrate);
        }
        next(&mut fields)
    }
}

#[derive(Deserialize)]
struct EntryOfVersion1 {
    #[serde(rename = "revision")]
    _revision: u64,
    game: RecordOfVersion1,
}

#[derive(Deserialize)]
struct RecordOfVersion1 {
    dealt_at: u64,
    deal: Option<Deal>,
    rules: Rules,
    scoring: Scoring,
    stage: Stage,
    score: i64,
    moves: usize,
    elapsed: Duration,
    had_help: bool,
}

/// Version 1 has only the order of dealing, and takes the newest deal to be the one in play.
fn migrate(entries: Vec<EntryOfVersion1>) -> Vec<GameRecord> {
    let newest = entries.iter().map(|entry| entry.game.dealt_at).max();
    let migrated = entries.into_iter().map(|EntryOfVersion1 { game, .. }| GameRecord {
        dealt_at: game.dealt_at,
        played_at: game.dealt_at,
        deal: game.deal,
        rules: game.rules,
        scoring: game.scoring,
        stage: game.stage,
        in_play: Some(game.dealt_at) == newest && game.stage != Stage::Won,
        score: game.score,
        moves: game.moves,
        elapsed: game.elapsed,
        had_help: game.had_help,
        is_practice: false,
        write_off: WriteOff::default(),
        given_away: None,
    });
    migrated.collect()
}
