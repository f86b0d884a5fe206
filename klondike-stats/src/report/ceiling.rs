//! The most that any player can win without seeing hidden cards.

use serde_json::Value;

use super::Report;
use super::figures::{Unit, grouped};
use super::json::estimate_json;
use super::tables::Table;
use super::tally::Standing;
use crate::study::{Entrant, Role};
use crate::{Estimate, Interval};

impl Report {
    /// The ceiling on blind play that a solver proved, if [the study](crate::Study::with_ceiling)
    /// asked for one. No player who sees only the view wins more often, in one try.
    ///
    /// It is the share of deals that can be won, less half of those that are paired with a rival.
    /// Whatever is undecided counts as a win, so the two ends of `observed` agree.
    pub fn ceiling(&self, solver: &str) -> Option<Estimate> {
        let (_, standing) = self.with_ceilings().find(|(entrant, _)| entrant.name == solver)?;
        let count = standing.count();
        let halves = 2 * (count.won + count.undecided) - standing.paired;
        Estimate::rate_in_halves(halves, count.deals(), self.confidence)
    }

    pub(super) fn first_ceiling(&self, is_versus: bool) -> Option<Estimate> {
        self.ceiling(&self.first_with_ceiling(is_versus)?.0.name)
    }

    /// Where the best possible player lies: from the low end of the best bot's interval, to the high
    /// end of the ceiling's.
    pub(super) fn bracket(&self, is_versus: bool) -> Option<String> {
        let ceiling = self.first_ceiling(is_versus)?;
        let write = |rate: Estimate, end: f64| {
            let [figure, _] = Unit::Percent
                .write(Estimate { observed: Interval { low: end, high: end }, ..rate });
            figure
        };
        let players = self.rates(Role::Player, is_versus);
        let first_tries = players.filter_map(|(player, _)| self.win_rate_in(&player.name, 1));
        let floor =
            first_tries.max_by(|one, other| one.interval.low.total_cmp(&other.interval.low));
        let most = write(ceiling, ceiling.interval.high);
        // By chance, a small sample can put the ceiling under a bot.
        let range = match floor.filter(|floor| floor.interval.low < ceiling.interval.high) {
            Some(floor) => format!("between {} and {most}", write(floor, floor.interval.low)),
            None => format!("at most {most}"),
        };
        Some(format!("the best possible blind player wins {range} of games{}", self.in_one_try()))
    }

    pub(super) fn ceiling_json(&self, is_versus: bool) -> Value {
        let found = self.first_with_ceiling(is_versus).zip(self.first_ceiling(is_versus));
        let Some(((_, standing), ceiling)) = found else { return Value::Null };
        let mut json = estimate_json(ceiling);
        json["deals"] = ceiling.deals.into();
        json["paired"] = standing.paired.into();
        json["undecided"] = undecided(standing).into();
        json
    }

    pub(super) fn ceiling_table(&self) -> Table {
        let rows = self.with_ceilings().filter_map(|(solver, standing)| {
            let [ceiling, interval] = Unit::Percent.write(self.ceiling(&solver.name)?);
            let [winnable, paired, undecided] =
                [standing.count().won, standing.paired, undecided(standing)].map(grouped);
            Some([solver.name.clone(), winnable, paired, undecided, ceiling, interval])
        });
        let headings = ["", "winnable", "paired", "undecided", "ceiling", &self.interval_heading()];
        let notes = [
            "A paired deal has a rival: one that looks the same until the player has had to choose between them.",
            "Every player loses one of the two, so a paired deal counts as half a win. An undecided one counts as a whole.",
        ];
        Table::new("The ceiling on blind play", headings, rows).with_notes(notes.map(String::from))
    }

    fn with_ceilings(&self) -> impl Iterator<Item = (&Entrant, &Standing)> {
        self.active(Role::Solver).filter(|_| self.plan.settings.ceiling)
    }

    fn first_with_ceiling(&self, is_versus: bool) -> Option<(&Entrant, &Standing)> {
        self.with_ceilings().find(|(solver, _)| solver.is_versus == is_versus)
    }
}

/// The deals on which a limit stopped the solver, or the search for a rival.
fn undecided(standing: &Standing) -> u64 {
    let count = standing.count();
    count.deals() - count.lost - standing.paired - standing.unpaired
}
