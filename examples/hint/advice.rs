//! Advice, written for a person or as JSON.

use anyhow::Result;
use klondike_bot::{Advisor, Step, Suggestion, percent};
use klondike_rules::{Move, Status, View};
use serde_json::{Value, json};

use crate::common::{self, words};

pub fn print(advisor: &Advisor, view: &View, json: bool) -> Result<()> {
    let advice = advisor.advise(view);
    if json {
        return common::print(json!({
            "won": advice.status() == Status::Won,
            "suggestions": advice.suggestions().iter().map(as_json).collect::<Value>(),
            "status": advice.status(),
            "lost": advice.is_lost(),
            "uses_hidden_cards": view.knows_hidden_cards(),
        }));
    }
    if view.knows_hidden_cards() {
        common::print(
            "This uses the face-down cards that you typed, or saw before an undo. \
             Type ?? for any that you have not seen.",
        )?;
    }
    advice.outcome_text().into_iter().try_for_each(common::print)?;
    advice.suggestions().iter().try_for_each(|suggestion| common::print(as_text(suggestion)))
}

fn as_json(suggestion: &Suggestion) -> Value {
    json!({
        "moves": words(suggestion.moves()),
        "reason": suggestion.reason(),
        "win_chance": suggestion.win_chance(),
        "reasons": suggestion.reasons(),
        "cards_home": suggestion.cards_home(),
        "steps": suggestion.steps(),
        "card": suggestion.card(),
        "lesson": suggestion.lesson(),
    })
}

fn as_text(suggestion: &Suggestion) -> String {
    let cards =
        suggestion.cards_home().map(|cards| format!("  (cards home in the end: about {cards:.1})"));
    let (moves, cards) = (briefly(suggestion.moves()), cards.unwrap_or_default());
    let lesson = suggestion.lesson().map(|lesson| format!("\n      Habit: {lesson}"));
    let lesson = lesson.unwrap_or_default();
    let steps = if suggestion.steps().len() > 2 { suggestion.steps() } else { &[] };
    let step = |step: &Step| format!("\n        {} {}", briefly(&step.moves), step.purpose);
    let steps: String = steps.iter().map(step).collect();
    format!(
        "{:>4}  {moves}{cards}\n      {}{steps}{lesson}",
        percent(suggestion.win_chance()),
        suggestion.reason()
    )
}

/// Moves, with a run of draws counted.
pub fn briefly(moves: &[Move]) -> String {
    let repeated = |run: &[Move]| match run {
        [once] => once.to_string(),
        _ => format!("{} ×{}", run[0], run.len()),
    };
    moves.chunk_by(Move::eq).map(repeated).collect::<Vec<_>>().join(", ")
}
