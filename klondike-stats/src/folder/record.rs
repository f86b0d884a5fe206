//! `study.json`: the settings and the engines that a folder's rows were made with.

use std::error::Error;

use serde::{Deserialize, Serialize};

use crate::study::{Engines, Plan, Role, Settings, Stint};

/// Covers the rows as well. A reader refuses a version that it does not know.
///
/// Version 2 added `engines` and `published_priority`. A release that cannot keep the first up to
/// date must not add rows. Version 3 added `tries`, `ceiling` and an entry's `change`.
const VERSION: u32 = 3;
/// The engine of the rows that a version 1 folder has.
const UNRECORDED: &str = "an unrecorded engine";

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Record {
    version: u32,
    #[serde(flatten)]
    settings: Settings,
    #[serde(default)]
    engines: Vec<Stint>,
}

pub(super) fn write(plan: &Plan, engines: &Engines) -> String {
    let (settings, engines) = (plan.settings.clone(), engines.0.clone());
    let record = Record { version: VERSION, settings, engines };
    serde_json::to_string_pretty(&record).expect("a record is plain data") + "\n"
}

pub(super) fn read(text: &str) -> Result<(Plan, Engines), Box<dyn Error>> {
    let text = text.trim_start_matches('\u{feff}');
    let Versioned { version } = serde_json::from_str(text)?;
    if !(1..=VERSION).contains(&version) {
        return Err(
            format!("its version is {version}, and this release reads 1 to {VERSION}").into()
        );
    }
    let Record { settings, mut engines, .. } = serde_json::from_str(text)?;
    let plan = Plan::new(settings)?;
    if let (1, Some(from_deal)) = (version, plan.deals_from(0).next()) {
        let (engine, shard) = (UNRECORDED.to_owned(), plan.settings.shard);
        engines = vec![Stint { engine, shard, from_deal, is_retry: false }];
    }
    Ok((plan, Engines(engines)))
}

/// The first setting in which two plans differ, with its value in each. The budget comes last.
pub(super) fn difference(one: &Plan, other: &Plan) -> Option<[String; 3]> {
    let differs = |((setting, one), (_, other)): ((String, String), (String, String))| {
        (one != other).then_some([setting, one, other])
    };
    described(one).into_iter().zip(described(other)).find_map(differs)
}

/// A list's names come before its items, so two descriptions line up until they first differ.
fn described(Plan { settings, entrants, .. }: &Plan) -> Vec<(String, String)> {
    fn or_none(value: Option<impl ToString>) -> String {
        value.map_or("none".into(), |value| value.to_string())
    }
    let line_up = settings.entries.iter().map(|entry| match entry.role {
        Role::Player => format!("player {}", entry.name),
        Role::Solver => format!("solver {}", entry.name),
    });
    let notes = settings.notes.iter().map(|(name, value)| format!("{name} {value}"));
    let mut described = vec![
        ("rule set".into(), settings.rules.to_string()),
        ("second rule set".into(), or_none(settings.versus)),
        ("line-up".into(), line_up.collect::<Vec<_>>().join(", ")),
        ("goal".into(), if settings.most_cards { "most cards" } else { "a win" }.into()),
        ("number of tries".into(), settings.tries().to_string()),
        ("ceiling".into(), if settings.ceiling { "measured" } else { "left out" }.into()),
        ("list of notes".into(), notes.collect::<Vec<_>>().join(", ")),
        ("shard".into(), settings.shard.to_string()),
    ];
    for entrant in entrants {
        described.push((format!("list of deals for {}", entrant.name), entrant.deals.to_string()));
    }
    described.push(("limit on positions".into(), or_none(settings.max_positions)));
    described
}

/// Stores a value as it is displayed.
pub(crate) mod as_text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serializer, de};

    pub(crate) fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(value)
    }

    pub(crate) fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<T, D::Error> {
        String::deserialize(from)?.parse().map_err(de::Error::custom)
    }
}
