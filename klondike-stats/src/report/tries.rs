//! What starting again is worth: the win rate after each number of tries.

use serde_json::{Value, json};

use super::Report;
use super::figures::Unit;
use super::json::estimate_json;
use super::tables::Table;
use super::tally::Standing;
use crate::Estimate;
use crate::study::Role;

impl Report {
    /// How often a player wins in this many tries or fewer. `None` if
    /// [the study](crate::Study::with_tries) did not allow so many.
    pub fn win_rate_in(&self, name: &str, tries: u8) -> Option<Estimate> {
        let place =
            self.place_of(name).filter(|&it| self.plan.entrants[it].role == Role::Player)?;
        self.curve(&self.standings[place]).find(|&(it, _)| it == tries).map(|(_, rate)| rate)
    }

    fn curve(&self, standing: &Standing) -> impl Iterator<Item = (u8, Estimate)> {
        (1..=self.plan.settings.tries()).filter_map(|tries| {
            let wins = standing.wins_by_restarts.range(..tries).map(|(_, wins)| wins).sum();
            Some((tries, Estimate::rate(wins, standing.count().deals(), self.confidence)?))
        })
    }

    pub(super) fn curve_json(&self, standing: &Standing) -> Value {
        let point = |(tries, rate)| json!({ "tries": tries, "win_rate": estimate_json(rate) });
        self.curve(standing).map(point).collect()
    }

    /// Enough points of each player's curve to show its shape, with a label for each.
    pub(super) fn curve_points(&self) -> impl Iterator<Item = (String, Estimate)> {
        let most = self.plan.settings.tries();
        let is_shown = move |tries| tries <= 5 || tries % 10 == 0 || tries == most;
        self.active(Role::Player).filter(move |_| most > 1).flat_map(move |(player, standing)| {
            let points = self.curve(standing).filter(move |&(tries, _)| is_shown(tries));
            points.map(|(tries, rate)| (format!("{}, by try {tries}", player.name), rate))
        })
    }

    pub(super) fn tries_table(&self) -> Table {
        let rows = self.curve_points().map(|(label, rate)| {
            let [won, interval] = Unit::Percent.write(rate);
            [label, won, interval]
        });
        Table::new(TITLE, ["", "won", &self.interval_heading()], rows)
    }

    /// ` in up to 3 tries`, or nothing.
    pub(super) fn in_tries(&self) -> String {
        match self.plan.settings.tries() {
            1 => String::new(),
            tries => format!(" in up to {tries} tries"),
        }
    }

    /// ` in one try`, if the players had more.
    pub(super) fn in_one_try(&self) -> &'static str {
        if self.plan.settings.tries() > 1 { " in one try" } else { "" }
    }
}

pub(super) const TITLE: &str = "Win rates when a player may start again, remembering the cards";
