//! Luck and skill in a game that has been played.

use js_sys::JsString;
use klondike_bot::{self as bot, Advisor};
use klondike_rules::Move;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::advice::Suggestion;
use super::lesson::{Drawback, HabitCost, Lesson};
use super::solver::Review;
use crate::convert::{Result, read, read_text, write};
use crate::notation::Moves;
use crate::position::Position;

/// A game, move by move. Chances are from 0 to 1.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct GameReview {
    /// The chance of a win before the first move.
    first_chance: f64,
    moves: Vec<ReviewedMove>,
    /// All that the cards gave as they showed, less all that they took.
    luck: f64,
    /// All that the moves gave away, as a negative number: 0 if no slip was found.
    skill: f64,
    /// All that the estimate was revised by. With luck and skill, it leads to the last chance.
    revised: f64,
    /// The habits that the marked moves broke, the costliest first.
    habits: Vec<HabitCost>,
    /// A sentence that says which habit cost most.
    habit_text: Option<String>,
    /// This alone uses the hidden cards, so a move that it names may have been right.
    hindsight: Review,
}

/// One move, judged on what the player could know.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ReviewedMove {
    r#move: Move,
    /// The chance of a win before it.
    before: f64,
    /// That chance less what the move gave away, with any card that it shows still unseen.
    after: f64,
    /// How much better than average those cards were.
    luck: f64,
    /// What the estimate then changed by, through no card and no fault.
    revised: f64,
    /// The chance once they have been seen: `after`, `luck` and `revised` together.
    chance: f64,
    mark: Option<Mark>,
    /// What to play in place of a marked move.
    better: Option<Suggestion>,
    /// What a marked move gave away.
    drawback: Option<Drawback>,
    /// The habit that a marked move broke, if it comes down to one.
    lesson: Option<Lesson>,
    /// Those two in English sentences, whose wording may change.
    fault_text: Option<String>,
}

/// A move that gave away at least 5, 10 or 15 points of the chance.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl From<&bot::ReviewedMove> for ReviewedMove {
    fn from(played: &bot::ReviewedMove) -> Self {
        Self {
            r#move: played.mv,
            before: played.before,
            after: played.after,
            luck: played.luck,
            revised: played.revised,
            chance: played.chance,
            mark: played.mark.map(|mark| match mark {
                bot::Mark::Inaccuracy => Mark::Inaccuracy,
                bot::Mark::Mistake => Mark::Mistake,
                bot::Mark::Blunder => Mark::Blunder,
            }),
            better: played.better.as_ref().map(Into::into),
            drawback: played.drawback.and_then(Drawback::of),
            lesson: played.lesson.as_ref().map(Into::into),
            fault_text: played.fault_text(),
        }
    }
}

impl From<bot::GameReview> for GameReview {
    fn from(review: bot::GameReview) -> Self {
        Self {
            first_chance: review.first_chance,
            moves: review.moves.iter().map(Into::into).collect(),
            luck: review.luck,
            skill: review.skill,
            revised: review.revised,
            habits: review.habits.iter().map(Into::into).collect(),
            habit_text: review.habit_text(),
            hindsight: Review { text: review.verdict_text(), verdict: review.verdict.into() },
        }
    }
}

/// Judges each of some moves, and tells luck from skill.
#[wasm_bindgen]
pub fn review(start: Ts<Position>, moves: Ts<Moves>) -> Result<Ts<GameReview>> {
    write(Advisor::default().review(&read(start)?.try_into()?, &read(moves)?.0)?.into())
}

/// Reviews what `game.save()` gave. Each move is judged on what the player knew when they made it,
/// which includes the cards that they had seen before an undo.
#[wasm_bindgen(js_name = reviewGame)]
pub fn review_game(save: &JsString) -> Result<Ts<GameReview>> {
    write(Advisor::default().review_game(&serde_json::from_str(&read_text(save)?)?).into())
}
