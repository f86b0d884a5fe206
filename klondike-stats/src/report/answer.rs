//! A report in one sentence.

use super::Report;
use super::figures::{Unit, counted};
use crate::Estimate;
use crate::study::{Entrant, Role};

impl Report {
    /// The answer in a sentence: how often the deals can be won with every card known, and how
    /// often the best of the players wins them, under each rule set and with any Vegas scores. With a
    /// [ceiling](Self::ceiling), it opens with the bracket on the best possible player. Its wording
    /// may change.
    pub fn answer(&self) -> String {
        let under = |(rules, is_versus)| {
            let known = self.best(Role::Solver, is_versus).map(|(entrant, rate)| {
                let (share, score) = (share_of(rate, "deal"), self.scoring(entrant));
                format!("{share} can be won with every card known{score}")
            });
            let blind = self.best(Role::Player, is_versus).map(|(entrant, rate)| {
                let name = &self.plan.settings.entries[entrant.entry].name;
                let (share, score) = (share_of(rate, "game"), self.scoring(entrant));
                let tries = self.in_tries();
                format!("the {name} bot wins {share}{tries} without seeing hidden cards{score}")
            });
            let findings: Vec<String> = known.into_iter().chain(blind).collect();
            let bracket = self.bracket(is_versus).map_or_else(String::new, |words| words + ": ");
            (!findings.is_empty())
                .then(|| format!("{bracket}{} ({rules})", findings.join(", and ")))
        };
        let answers: Vec<String> = self.plan.settings.rule_sets().filter_map(under).collect();
        let mut sentence = match answers.is_empty() {
            true => "no deal has been studied.".to_owned(),
            false => answers.join("; ") + ".",
        };
        // It starts with a digit or a word of ours.
        sentence[..1].make_ascii_uppercase();
        sentence
    }

    /// The entrant in this role that is surest to do best at the study's goal, with its win rate.
    fn best(&self, role: Role, is_versus: bool) -> Option<(&Entrant, Estimate)> {
        let merit = |&(entrant, rate): &(&Entrant, Estimate)| {
            let score = self.shown_score(entrant).filter(|_| self.plan.settings.most_cards);
            score.unwrap_or(rate).observed.low
        };
        self.rates(role, is_versus).max_by(|one, other| merit(one).total_cmp(&merit(other)))
    }

    fn scoring(&self, entrant: &Entrant) -> String {
        let written = self.shown_score(entrant).map(|score| Unit::Score.write(score));
        written.map(|[mean, _]| format!(", scoring {mean} a deal")).unwrap_or_default()
    }
}

fn share_of(rate: Estimate, noun: &str) -> String {
    let [observed, _] = Unit::Percent.write(rate);
    format!("{observed} of {}", counted(rate.deals, noun))
}
