//! The solver's answers, in words and as JSON.

use std::time::Duration;

use klondike_rules::{BestLine, Limit, Move, Solution, Verdict};
use serde_json::{Value, json};

use crate::common::words;

pub struct Answer {
    pub text: String,
    pub json: Value,
}

impl Answer {
    pub fn verdict(name: &str, solution: &Solution) -> Self {
        let (moves, limit) = match &solution.verdict {
            Verdict::Winnable(moves) => (moves.as_slice(), None),
            Verdict::Unwinnable => (&[][..], None),
            Verdict::Undecided(limit) => (&[][..], Some(*limit)),
        };
        Self::new(name, &solution.verdict.to_string())
            .with_cost(solution.positions, solution.search_time, limit)
            .with_moves(moves)
    }

    pub fn most_cards(name: &str, line: &BestLine) -> Self {
        let verdict = match (line.cards_home, line.upper_bound) {
            (52, _) => "winnable",
            (_, 52) => "undecided",
            _ => "unwinnable",
        };
        let proof = match line.is_proved() {
            true => "proved best".into(),
            false => format!("not proved best, at most {}", line.upper_bound),
        };
        Self::new(name, verdict)
            .say(&format!(", {} of 52 home, {proof}", line.cards_home))
            .set("cards_home", line.cards_home)
            .set("proved", line.is_proved())
            .set("upper_bound", line.upper_bound)
            .with_cost(line.positions, line.search_time, line.limit)
            .with_moves(&line.moves)
    }

    fn new(name: &str, verdict: &str) -> Self {
        Self { text: format!("{name}: {verdict}"), json: json!({"deal": name, "verdict": verdict}) }
    }

    fn with_cost(mut self, positions: u64, time: Option<Duration>, limit: Option<Limit>) -> Self {
        if let Some(limit) = limit {
            self = self.say(&format!(", at the limit on {limit}")).set("limit", limit.to_string());
        }
        let time = time.unwrap_or_default();
        self.say(&format!(" ({positions} positions, {time:.1?})"))
            .set("positions", positions)
            .set("micros", time.as_nanos() as f64 / 1e3)
    }

    fn with_moves(mut self, moves: &[Move]) -> Self {
        let moves = words(moves);
        if !moves.is_empty() {
            self = self.say(&format!("\n  {} moves: {}", moves.len(), moves.join(" ")));
        }
        self.set("moves", moves)
    }

    fn say(mut self, more: &str) -> Self {
        self.text += more;
        self
    }

    fn set(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.json[key] = value.into();
        self
    }
}
