//! The solver's answers, in words and as JSON.

use std::time::Duration;

use klondike_rules::{
    BestLine, Explanation, IllegalLine, Limit, Move, Position, Review, Solution, Verdict, WhyLost,
};
use klondike_solver::{Count, Shortest};
use serde_json::{Value, json};

use crate::common::{RunFlags, counted, line_of_play, words};

pub struct Answer {
    text: String,
    json: Value,
}

impl Answer {
    pub fn about(name: &str) -> Self {
        Self { text: format!("{name}:"), json: json!({ "deal": name }) }
    }

    pub fn write(self, run: RunFlags) -> String {
        if run.json { self.json.to_string() } else { self.text }
    }

    pub fn solution(self, solution: &Solution) -> Self {
        let (moves, limit) = parts(&solution.verdict);
        self.verdict(&solution.verdict.to_string())
            .limit(limit)
            .cost(solution.positions, solution.search_time)
            .line(moves)
    }

    pub fn shortest(self, shortest: &Shortest, count: Count) -> Self {
        let (moves, bound) = (parts(&shortest.verdict).0, shortest.lower_bound);
        let besides = if count == Count::FreeRedeals { " besides redeals" } else { "" };
        let length = format!(" in {}{besides}", counted(count.of(moves), "move"));
        let proof = match (&shortest.verdict, shortest.is_proved()) {
            (Verdict::Winnable(_), true) => format!("{length}, proved shortest"),
            (Verdict::Winnable(_), false) => {
                format!("{length}, not proved shortest, at least {bound}")
            }
            _ => String::new(),
        };
        self.verdict(&shortest.verdict.to_string())
            .say(proof)
            .set("proved", shortest.is_proved())
            .set("lower_bound", (shortest.verdict != Verdict::Unwinnable).then_some(bound))
            .limit(shortest.limit)
            .cost(shortest.positions, shortest.search_time)
            .line(moves)
    }

    pub fn why(self, why: &WhyLost, explanation: &Explanation) -> Self {
        let mut json = json!(explanation);
        json["cases"] = json!(why.cases());
        let (summary, proof) = (&explanation.summary, explanation.sentences.join("\n    "));
        self.say(format!("\n  {summary}\n  The proof:\n    {proof}")).set("why", json)
    }

    pub fn no_reason(self, remark: &str) -> Self {
        self.say(remark).set("why", Value::Null)
    }

    pub fn reason_stopped(self, limit: Limit) -> Self {
        self.no_reason(&format!("\n  The search for a reason was stopped by the limit on {limit}."))
            .set("why_limit", limit.to_string())
    }

    pub fn most_cards(self, line: &BestLine) -> Self {
        let verdict = match (line.cards_home, line.upper_bound) {
            (52, _) => "winnable",
            (_, 52) => "undecided",
            _ => "unwinnable",
        };
        let proof = match line.is_proved() {
            true => "proved best".into(),
            false => format!("not proved best, at most {}", line.upper_bound),
        };
        self.verdict(verdict)
            .say(format!(", {} of 52 home, {proof}", line.cards_home))
            .set("cards_home", line.cards_home)
            .set("proved", line.is_proved())
            .set("upper_bound", line.upper_bound)
            .limit(line.limit)
            .cost(line.positions, line.search_time)
            .line(&line.moves)
    }

    pub fn each_move(self, verdicts: &[(Move, Verdict)]) -> Self {
        let choice = |(mv, verdict): &(Move, Verdict)| {
            let (moves, limit) = parts(verdict);
            let choice =
                Self { text: format!("\n  {mv}:"), json: json!({ "move": mv.to_string() }) };
            let choice = choice.verdict(&verdict.to_string()).limit(limit);
            (choice.text.clone(), choice.set("moves", words(moves)).json)
        };
        let (text, choices): (String, Vec<Value>) = verdicts.iter().map(choice).unzip();
        self.say(if verdicts.is_empty() { " no legal move" } else { &text }).set("choices", choices)
    }

    pub fn review(self, review: &Review) -> Self {
        let sentence = format!("\n  {review}");
        match *review {
            Review::StillWinnable(ref line) => self.verdict("winnable").line(line),
            Review::NeverWinnable => self.verdict("unwinnable").say(sentence).set("lost_after", 0),
            Review::Lost { index, ref instead, .. } => self
                .verdict("unwinnable")
                .say(format!("{sentence} In its place, this wins:\n  {}", words(instead).join(" ")))
                .set("winnable_after", index)
                .set("lost_after", index + 1)
                .set("instead", words(instead)),
            Review::Undecided { limit, winnable_after, lost_after } => self
                .verdict(if lost_after.is_some() { "unwinnable" } else { "undecided" })
                .known_after("winnable", winnable_after)
                .known_after("lost", lost_after)
                .limit(Some(limit))
                .say(sentence),
        }
    }

    pub fn legality(self, end: Result<Position, IllegalLine>) -> Self {
        match end {
            Ok(end) => self
                .say(if end.is_won() { " legal, and won" } else { " legal" })
                .set("legal", true)
                .set("won", end.is_won()),
            Err(error) => self
                .say(format!(" {error}"))
                .set("legal", false)
                .set("move_number", error.index + 1)
                .set("move", error.mv.to_string())
                .set("cause", error.cause.to_string()),
        }
    }

    fn verdict(self, verdict: &str) -> Self {
        self.say(format!(" {verdict}")).set("verdict", verdict)
    }

    fn known_after(self, state: &str, moves: Option<usize>) -> Self {
        let Some(moves) = moves else { return self };
        self.say(format!(", {state} after {}", counted(moves, "move")))
            .set(&format!("{state}_after"), moves)
    }

    fn limit(self, limit: Option<Limit>) -> Self {
        let Some(limit) = limit else { return self };
        self.say(format!(", stopped by the limit on {limit}")).set("limit", limit.to_string())
    }

    fn cost(self, positions: u64, time: Option<Duration>) -> Self {
        let time = time.unwrap_or_default();
        self.say(format!(" ({}, {time:.1?})", counted(positions, "position")))
            .set("positions", positions)
            .set("micros", time.as_nanos() as f64 / 1e3)
    }

    fn line(self, moves: &[Move]) -> Self {
        let text = if moves.is_empty() { String::new() } else { line_of_play(moves) };
        self.say(text).set("moves", words(moves))
    }

    fn say(mut self, more: impl AsRef<str>) -> Self {
        self.text += more.as_ref();
        self
    }

    fn set(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.json[key] = value.into();
        self
    }
}

/// A verdict's winning line, or the limit that it hit.
fn parts(verdict: &Verdict) -> (&[Move], Option<Limit>) {
    match verdict {
        Verdict::Winnable(moves) => (moves, None),
        Verdict::Unwinnable => (&[], None),
        Verdict::Undecided(limit) => (&[], Some(*limit)),
    }
}
