//! What each habit is worth: how much more a player wins with it than without, on the same deals.

use serde_json::{Value, json};

use super::Report;
use super::figures::{Unit, counted};
use super::json::estimate_json;
use super::tables::Table;
use crate::Estimate;
use crate::study::{Entrant, Role};

pub(super) struct Worth<'a> {
    pub(super) player: &'a Entrant,
    pub(super) habit: &'a str,
    /// Whether the player has the habit of its own accord.
    is_usual: bool,
    with: Estimate,
    without: Estimate,
    pub(super) gain: Estimate,
    vegas_gain: Option<Estimate>,
}

impl Worth<'_> {
    fn verdict(&self) -> &'static str {
        // With limited passes, people play for the score.
        let score = self.vegas_gain.filter(|_| self.player.rules.passes().is_some());
        match score.unwrap_or(self.gain).interval {
            interval if interval.low > 0.0 => "helps",
            interval if interval.high < 0.0 => "hurts",
            _ => "no clear effect",
        }
    }

    fn row(&self) -> [String; 7] {
        let [[with, _], [without, _]] = [self.with, self.without].map(|it| Unit::Percent.write(it));
        let [points, interval] = Unit::Points.write(self.gain);
        let label = format!("{}{}", self.habit, if self.is_usual { " *" } else { "" });
        let score = Unit::Score.write_in_one(self.vegas_gain);
        [label, with, without, points, interval, score, self.verdict().into()]
    }

    pub(super) fn to_json(&self) -> Value {
        json!({
            "player": self.player.name,
            "habit": self.habit,
            "usual": self.is_usual,
            "deals": self.gain.deals,
            "with": estimate_json(self.with),
            "without": estimate_json(self.without),
            "win_rate": estimate_json(self.gain),
            "vegas_score": self.vegas_gain.map(estimate_json),
            "verdict": self.verdict(),
        })
    }
}

impl Report {
    /// How much more often a player wins with a habit than without it. The habit is named as it was
    /// given to [`Study::with_habit_added`](crate::Study::with_habit_added) or its opposite.
    pub fn worth(&self, player: &str, habit: &str) -> Option<Estimate> {
        let mut worths = self.worths().into_iter();
        worths.find(|it| it.player.name == player && it.habit == habit).map(|worth| worth.gain)
    }

    /// Player by player, the most valuable habit first.
    pub(super) fn worths(&self) -> Vec<Worth<'_>> {
        let worths = self.pairings.iter().filter_map(|pairing| {
            let [variant, player] =
                [pairing.entrant, pairing.baseline].map(|place| &self.plan.entrants[place]);
            let change = variant.change.as_ref()?;
            let [with, without] =
                if change.is_added { [variant, player] } else { [player, variant] };
            let signed =
                |gain: Estimate| if change.is_added { gain } else { gain.map(|it| 0.0 - it) };
            let scores = pairing.vegas_difference(self.confidence).filter(|_| self.shows_scores());
            let worth = Worth {
                player,
                habit: &change.habit,
                is_usual: !change.is_added,
                with: self.win_rate(&with.name)?,
                without: self.win_rate(&without.name)?,
                gain: signed(pairing.difference(self.confidence)?),
                vegas_gain: scores.map(signed),
            };
            Some((pairing.baseline, worth))
        });
        let mut worths: Vec<_> = worths.collect();
        worths.sort_by(|(one_player, one), (other_player, other)| {
            let by_gain = other.gain.observed.low.total_cmp(&one.gain.observed.low);
            one_player.cmp(other_player).then(by_gain)
        });
        worths.into_iter().map(|(_, worth)| worth).collect()
    }

    pub(super) fn worth_tables(&self) -> impl Iterator<Item = Table> {
        let (worths, interval) = (self.worths(), self.interval_heading());
        self.active(Role::Player).map(move |(player, standing)| {
            let rows = worths.iter().filter(|it| it.player.name == player.name).map(Worth::row);
            let deals = counted(standing.count().deals(), "deal");
            let title = format!("What each habit is worth to the {} bot, in {deals}", player.name);
            let headings = ["", "with", "without", "points", &interval, "Vegas score", ""];
            let note = "A star marks the bot's own habits. Each row changes just one.";
            Table::new(title, headings, rows).with_notes([note.into()])
        })
    }
}
