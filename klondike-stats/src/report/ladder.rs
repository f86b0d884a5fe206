//! Everyone's win rate under one rule set, from the weakest to every card known.

use klondike_rules::Rules;

use super::Report;
use super::published::{self, Published};
use crate::Estimate;
use crate::study::Role;

/// A win rate that we measured, or that somebody published, or both.
pub(super) struct Rung {
    pub(super) label: String,
    pub(super) ours: Option<Estimate>,
    pub(super) published: Option<Published>,
}

impl Rung {
    fn height(&self) -> f64 {
        let published = self.published.map_or(0.0, |rate| rate.percent / 100.0);
        self.ours.map_or(published, |rate| rate.observed.low.midpoint(rate.observed.high))
    }
}

impl Report {
    pub(super) fn ladder(&self, (rules, is_versus): (Rules, bool)) -> Vec<Rung> {
        let rungs_of = |role, suffix: &'static str| {
            let entrants = self.active(role).filter(|(entrant, _)| entrant.is_versus == is_versus);
            entrants.map(move |(entrant, standing)| Rung {
                label: format!("{}{suffix}", entrant.name),
                ours: standing.count().rate(self.confidence),
                published: published::win_rate(entrant),
            })
        };
        let people = published::people(rules).iter().map(|&rate| Rung {
            label: "people, without undo".into(),
            ours: None,
            published: Some(rate),
        });
        let mut ladder: Vec<Rung> = rungs_of(Role::Player, " bot").chain(people).collect();
        ladder.sort_by(|one, other| one.height().total_cmp(&other.height()));
        ladder.extend(rungs_of(Role::Solver, " solver, every card known"));
        ladder
    }
}
