//! The most that any player can win without seeing hidden cards.

use serde_json::Value;

use super::Report;
use super::figures::{Unit, grouped};
use super::json::estimate_json;
use super::tables::Table;
use super::tally::Standing;
use crate::Estimate;
use crate::study::{Entrant, Role};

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
        let most = self.first_ceiling(is_versus)?.interval.high;
        // Bounds are rounded outwards.
        let high = format!("{:.1}%", (1000.0 * most).ceil() / 10.0);
        let range = match self.floor(is_versus).filter(|&least| least < most) {
            Some(least) => format!("between {:.1}% and {high}", (1000.0 * least).floor() / 10.0),
            None => format!("at most {high}"),
        };
        Some(format!("the best possible blind player wins {range} of games{}", self.in_one_try()))
    }

    pub(super) fn ceiling_warning(&self, is_versus: bool) -> Option<String> {
        (self.floor(is_versus)? >= self.first_ceiling(is_versus)?.interval.high).then(|| {
            "A bot beats the ceiling: the deals are no fair sample, the bot peeks or the solver is wrong.".into()
        })
    }

    /// What the best of the players is sure to win, in its first try.
    fn floor(&self, is_versus: bool) -> Option<f64> {
        let players = self.rates(Role::Player, is_versus);
        let first_tries = players.filter_map(|(player, _)| self.win_rate_in(&player.name, 1));
        first_tries.map(|rate| rate.interval.low).reduce(f64::max)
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
