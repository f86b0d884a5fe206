//! Hints and chances, from the player's view alone.

use klondike_bot::{self as bot, Advisor};
use klondike_rules::{Card, Move};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::lesson::Lesson;
use super::reason::Reason;
use crate::convert::{Result, read, read_or_default, write};
use crate::notation;
use crate::position::View;

/// What to play for: a win as a person would go about it, the surest win whatever the effort, the
/// most cards home as in Vegas, or the standard score.
#[derive(Tsify, Deserialize, Default)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    #[default]
    Win,
    SurestWin,
    MostCards,
    Score,
}

impl From<Goal> for bot::Goal {
    fn from(goal: Goal) -> Self {
        match goal {
            Goal::Win => Self::Win,
            Goal::SurestWin => Self::SurestWin,
            Goal::MostCards => Self::MostCards,
            Goal::Score => Self::Score,
        }
    }
}

/// What the advisor makes of a view.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Advice {
    /// The best first. There are none when the game is won, or no move can make progress.
    suggestions: Vec<Suggestion>,
    /// Whether the game is lost for certain. There may still be cards to send home.
    is_lost: bool,
    /// A sentence to add if the first suggestion repeats the move that was undone.
    repeat_text: Option<&'static str>,
}

/// One thing that the player could do next.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Suggestion {
    /// The moves to make, any drawing included.
    moves: Vec<Move>,
    /// The same moves, one card at a time.
    steps: Vec<Step>,
    /// What the moves achieve, then what that prepares.
    reasons: Vec<Reason>,
    /// The reasons as an English phrase, whose wording may change.
    text: String,
    /// The card that it is about, which may still be in the stock. A draw has none.
    card: Option<Card>,
    /// The habit that it follows, if it comes down to one.
    lesson: Option<Lesson>,
    /// The chance of a win, from 0 to 1, by these moves and the hints after them.
    chance: f64,
    /// How many cards are expected to get home, under the goals `most-cards` and `score`.
    cards_home: Option<f64>,
}

/// One card's move in a suggestion, with the drawing that comes before it.
#[derive(Tsify, Serialize)]
pub struct Step {
    moves: Vec<Move>,
    /// What they are for, in an English phrase whose wording may change.
    purpose: String,
}

impl From<&bot::Suggestion> for Suggestion {
    fn from(suggestion: &bot::Suggestion) -> Self {
        let step = |it: &bot::Step| Step { moves: it.moves.clone(), purpose: it.purpose.clone() };
        Self {
            moves: suggestion.moves().to_vec(),
            steps: suggestion.steps().iter().map(step).collect(),
            reasons: suggestion.reasons().iter().filter_map(Reason::of).collect(),
            text: suggestion.reason().into(),
            card: suggestion.card(),
            lesson: suggestion.lesson().map(Into::into),
            chance: suggestion.win_chance(),
            cards_home: suggestion.cards_home(),
        }
    }
}

/// Ranks the moves that make progress. The same view always gets the same advice.
/// `undone` is `game.undoneMove`, and affects only `repeatText`.
#[wasm_bindgen]
pub fn advise(
    view: Ts<View>,
    goal: Option<Ts<Goal>>,
    undone: Option<Ts<notation::Move>>,
) -> Result<Ts<Advice>> {
    let advisor = Advisor::default().with_goal(read_or_default(goal)?.into());
    let advice = advisor.advise(&read(view)?.try_into()?);
    let suggestions = advice.suggestions().iter().map(Into::into).collect();
    let repeat_text = undone.map(read).transpose()?.and_then(|mv| advice.repeat_text(mv.0));
    write(Advice { suggestions, is_lost: advice.is_lost(), repeat_text })
}

/// The chance of a win by following the hints, from 0 to 1, without seeing hidden cards or undoing.
#[wasm_bindgen(js_name = winChance)]
pub fn win_chance(view: Ts<View>) -> Result<f64> {
    Ok(Advisor::default().win_chance(&read(view)?.try_into()?))
}
