//! Everyone's win rate under one rule set, from the weakest to every card known.

use klondike_rules::Rules;

use super::Report;
use super::published::{self, Published};
use crate::Estimate;
use crate::study::Role;

/// A step of a [ladder](Report::ladder): a win rate that was measured, or published, or both.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rung {
    /// Whose rate it is, in words for a person.
    pub label: String,
    /// The name of the player or solver, if it is one of the study's.
    pub name: Option<String>,
    /// The rate in this study.
    pub measured: Option<Estimate>,
    /// The rate that somebody else published.
    pub published: Option<Published>,
}

impl Rung {
    fn height(&self) -> f64 {
        let published = self.published.map_or(0.0, Published::rate);
        self.measured.map_or(published, |rate| rate.observed.low.midpoint(rate.observed.high))
    }
}

/// Where a ladder's published figures come from, a sentence each.
pub(super) fn references(ladder: &[Rung]) -> Vec<String> {
    let mut sources: Vec<_> = ladder.iter().filter_map(|rung| rung.published).collect();
    sources.dedup_by_key(|published| published.source());
    sources.iter().map(|published| published.source().to_owned()).collect()
}

impl Report {
    /// The win rates under the study's first rule set, from the weakest player up to every card
    /// known, among those that others have published for the same rules. Any [ceiling](Self::ceiling)
    /// stands just below every card known.
    ///
    /// ```
    /// use klondike_bot::{Bot, Skill};
    /// use klondike_rules::Rules;
    /// use klondike_stats::Study;
    ///
    /// let study = Study::new(Rules::default());
    /// let ladder = study.with_player("random", 1..=20, || Bot::new(Skill::Random)).run()?.ladder();
    /// assert_eq!(ladder[0].label, "random bot");
    /// assert_eq!(ladder[1].published.map(|people| people.rate()), Some(0.448));
    /// # Ok::<(), klondike_stats::StudyError>(())
    /// ```
    pub fn ladder(&self) -> Vec<Rung> {
        self.ladder_under((self.plan.settings.rules, false))
    }

    pub(super) fn ladder_under(&self, (rules, is_versus): (Rules, bool)) -> Vec<Rung> {
        let rungs_of = |role, suffix: String| {
            self.rates(role, is_versus).map(move |(entrant, rate)| Rung {
                label: format!("{}{suffix}", entrant.name),
                name: Some(entrant.name.clone()),
                measured: Some(rate),
                published: published::win_rate(entrant, &self.plan.settings),
            })
        };
        let others = published::other_players(rules).map(|(label, rate)| Rung {
            label: label.into(),
            name: None,
            measured: None,
            published: Some(rate),
        });
        let mut ladder: Vec<Rung> =
            rungs_of(Role::Player, format!(" bot{}", self.in_tries())).chain(others).collect();
        ladder.sort_by(|one, other| one.height().total_cmp(&other.height()));
        ladder.extend(self.first_ceiling(is_versus).map(|ceiling| Rung {
            label: format!("ceiling on blind play{}", self.in_one_try()),
            name: None,
            measured: Some(ceiling),
            published: None,
        }));
        ladder.extend(rungs_of(Role::Solver, " solver, every card known".into()));
        ladder
    }
}
