//! Everything that decides a study's results.

use std::collections::BTreeMap;
use std::num::NonZeroU8;
use std::ops::RangeInclusive;

use klondike_rules::{Deal, Deals, Rules};

use super::{Outcome, Row, Shard, StudyError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "folder", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "folder", serde(rename_all = "lowercase"))]
pub(crate) enum Role {
    Player,
    Solver,
}

/// A player or solver as the user entered it.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "folder", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Entry {
    pub(crate) name: String,
    pub(crate) role: Role,
    #[cfg_attr(feature = "folder", serde(with = "crate::folder::as_text"))]
    pub(crate) deals: Deals,
    pub(crate) change: Option<Change>,
}

/// How an entry differs from an earlier player, which it is compared with and with nobody else.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "folder", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Change {
    pub(crate) player: String,
    pub(crate) habit: String,
    #[cfg_attr(feature = "folder", serde(rename = "added"))]
    pub(crate) is_added: bool,
}

/// A folder stores these as they stand, so a change to them is a new version of `study.json`.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "folder", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Settings {
    pub(crate) rules: Rules,
    pub(crate) versus: Option<Rules>,
    pub(crate) entries: Vec<Entry>,
    pub(crate) max_positions: Option<u64>,
    pub(crate) most_cards: bool,
    pub(crate) tries: Option<NonZeroU8>,
    #[cfg_attr(feature = "folder", serde(default))]
    pub(crate) ceiling: bool,
    pub(crate) notes: BTreeMap<String, String>,
    /// The notes that are limits, each with the value that applies when it is not given.
    #[cfg_attr(feature = "folder", serde(skip))]
    pub(crate) limit_defaults: BTreeMap<String, u64>,
    #[cfg_attr(feature = "folder", serde(with = "crate::folder::as_text"))]
    pub(crate) shard: Shard,
    /// The entry that plays the published priority list.
    pub(crate) published_priority: Option<String>,
}

/// An entry under one of the study's rule sets.
#[derive(Clone, Debug)]
pub(crate) struct Entrant {
    /// Its place in [`Settings::entries`].
    pub(crate) entry: usize,
    pub(crate) is_versus: bool,
    pub(crate) name: String,
    pub(crate) role: Role,
    pub(crate) rules: Rules,
    pub(crate) change: Option<Change>,
    /// In increasing order with none twice, as a fair sample needs them.
    pub(crate) deals: Deals,
    ranges: Vec<RangeInclusive<Deal>>,
}

impl Entry {
    pub(super) fn is_player(&self, name: &str) -> bool {
        self.name == name && self.role == Role::Player && self.change.is_none()
    }
}

impl Entrant {
    pub(crate) fn has(&self, deal: Deal) -> bool {
        let candidate = self.ranges.partition_point(|range| *range.end() < deal);
        self.ranges.get(candidate).is_some_and(|range| range.contains(&deal))
    }
}

/// Settings that have been checked, with what follows from them.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub(crate) settings: Settings,
    pub(crate) entrants: Vec<Entrant>,
    all_deals: Deals,
}

impl Plan {
    pub(crate) fn new(settings: Settings) -> Result<Self, StudyError> {
        let mut entrants = Vec::<Entrant>::new();
        for (rules, is_versus) in settings.rule_sets() {
            for (entry, Entry { name, role, deals, change }) in settings.entries.iter().enumerate()
            {
                let name = if is_versus { format!("{name}_versus") } else { name.clone() };
                let is_taken = entrants.iter().any(|other| other.name == name);
                if is_taken || name.is_empty() || name.contains(char::is_control) {
                    return Err(StudyError::Name(name));
                }
                if let Some(Change { player, .. }) = change
                    && !settings.entries[..entry].iter().any(|other| other.is_player(player))
                {
                    return Err(StudyError::NoSuchPlayer(player.clone()));
                }
                let (deals, change) = (Deals::union([deals]), change.clone());
                let (role, ranges) = (*role, deals.ranges().collect());
                entrants.push(Entrant {
                    entry,
                    is_versus,
                    name,
                    role,
                    rules,
                    change,
                    deals,
                    ranges,
                });
            }
        }
        let all_deals = Deals::union(settings.entries.iter().map(|entry| &entry.deals));
        if all_deals.is_empty() {
            return Err(StudyError::NoDeals);
        }
        if settings.ceiling && entrants.iter().all(|entrant| entrant.role != Role::Solver) {
            return Err(StudyError::NoSolver);
        }
        Ok(Self { settings, entrants, all_deals })
    }

    /// Whether an entrant is to be compared with one that comes before it.
    pub(crate) fn compares(&self, entrant: &Entrant, baseline: &Entrant) -> bool {
        match &entrant.change {
            Some(change) => {
                entrant.is_versus == baseline.is_versus
                    && self.settings.entries[baseline.entry].is_player(&change.player)
            }
            None => baseline.change.is_none(),
        }
    }

    /// How many rows this shard has.
    pub(crate) fn rows(&self) -> u64 {
        self.settings.shard.share_of(self.all_deals.len())
    }

    /// The deals of this shard's rows, from the row `first` on.
    pub(crate) fn deals_from(&self, first: u64) -> impl Iterator<Item = Deal> + use<> {
        let (deals, shard) = (self.all_deals.clone(), self.settings.shard);
        (first..self.rows()).map_while(move |row| deals.get(shard.index(row)))
    }

    /// Refuses a row in which anyone beats a solver's bound under the same rules.
    pub(crate) fn check_agreement(&self, row: &Row) -> Result<(), StudyError> {
        let results = self.entrants.iter().zip(&row.outcomes);
        let results = results.filter_map(|(entrant, outcome)| Some((entrant, (*outcome)?)));
        for (solver, claim) in results.clone().filter(|(entrant, _)| entrant.role == Role::Solver) {
            let refutes = |(other, outcome): &(&Entrant, Outcome)| {
                other.rules == solver.rules && outcome.cards_home > claim.upper_bound
            };
            if let Some((other, Outcome { cards_home, .. })) = results.clone().find(refutes) {
                let (solver, name) = (solver.name.clone(), other.name.clone());
                return Err(StudyError::Contradiction { solver, deal: row.deal, name, cards_home });
            }
        }
        Ok(())
    }

    /// Whether a larger budget has nothing to add.
    pub(crate) fn is_settled(&self, role: Role, outcome: Outcome) -> bool {
        let seeks_rival = self.settings.ceiling && role == Role::Solver && outcome.is_won();
        match self.settings.most_cards {
            _ if seeks_rival => outcome.has_rival.is_some(),
            true => outcome.is_proved(),
            false => outcome.is_decided(),
        }
    }
}

impl Settings {
    /// The most tries that a player has at a deal.
    pub(crate) fn tries(&self) -> u8 {
        self.tries.map_or(1, NonZeroU8::get)
    }

    /// Each rule set, and whether it is the second.
    pub(crate) fn rule_sets(&self) -> impl Iterator<Item = (Rules, bool)> + use<> {
        [self.rules].into_iter().chain(self.versus).zip([false, true])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entrant_has_its_deals_and_no_others() {
        let deals: Deals = "solvitaire:3-9 20-30 5 1-8 9 22-25 solvitaire:1-4".parse().unwrap();
        let entry =
            Entry { name: "bot".into(), role: Role::Player, deals: deals.clone(), change: None };
        let plan = Plan::new(Settings { entries: vec![entry], ..Settings::default() }).unwrap();
        assert!(deals.iter().all(|deal| plan.entrants[0].has(deal)));
        assert!(![0, 10, 19, 31].iter().any(|&number| plan.entrants[0].has(Deal::new(number))));
    }
}
