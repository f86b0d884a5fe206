//! Chances, advice and reviews in English, so that every front end says the same.

use klondike_rules::{Move, Review, Status};

use super::{Advice, GameReview, Mark, ReviewedMove};
use crate::habits::Habit;

/// A chance from 0 to 1, as a whole percentage. Only a certainty is written as 0% or 100%.
///
/// ```
/// use klondike_bot::percent;
///
/// assert_eq!([0.0, 0.004, 0.623, 0.996, 1.0].map(percent), ["0%", "<1%", "62%", ">99%", "100%"]);
/// ```
pub fn percent(chance: f64) -> String {
    match chance {
        _ if chance > 0.0 && chance < 0.01 => "<1%".to_owned(),
        _ if chance > 0.99 && chance < 1.0 => ">99%".to_owned(),
        _ => format!("{}%", whole_points(chance)),
    }
}

/// A change in a chance, such as luck or skill, in whole percentage points with their sign.
///
/// ```
/// use klondike_bot::points;
///
/// assert_eq!([0.123, -0.001, -0.05].map(points), ["+12", "0", "-5"]);
/// ```
pub fn points(change: f64) -> String {
    match whole_points(change) {
        0 => "0".to_owned(),
        points => format!("{points:+}"),
    }
}

fn whole_points(share: f64) -> i64 {
    (100.0 * share).round() as i64
}

impl Advice {
    /// What to add if the hint begins with the move that the player has just `undone`, which they
    /// may have been told lost the game. There is nothing to add once the outcome is certain.
    pub fn repeat_text(&self, undone: Move) -> Option<&'static str> {
        let hint = self.best().filter(|hint| hint.moves()[0] == undone && !self.is_lost())?;
        (hint.win_chance() < 1.0).then_some(
            "You undid this move, but it is still the best on the cards that you have seen. \
             The hint can't know the rest.",
        )
    }

    /// A sentence that says that the game is won, or is lost and why. `None` while it is open.
    pub fn outcome_text(&self) -> Option<&'static str> {
        match self.status() {
            Status::Won => Some("The game is won."),
            Status::NoLegalMove => Some("The game is lost: no move is legal."),
            Status::NoProgress => Some("The game is lost: no move can make progress."),
            Status::Playing => {
                self.is_lost().then_some("The game is lost, though some cards can still be played.")
            }
        }
    }
}

impl ReviewedMove {
    /// What was wrong with a marked move: the habit that it broke, if any, and what it gave away.
    pub fn fault_text(&self) -> Option<String> {
        let lesson = self.lesson.as_ref().map(|lesson| format!("{lesson} "));
        Some(format!("{}{}", lesson.unwrap_or_default(), self.drawback?))
    }
}

impl GameReview {
    /// Which habit cost most, and how much. `None` if no marked move comes down to one.
    pub fn habit_text(&self) -> Option<String> {
        let worst = self.habits.first()?;
        let fault = match worst.habit {
            Habit::SendSafeCardsHome => "keeping safe cards back",
            Habit::LookThroughTheStock => "playing before you had seen the stock",
            Habit::TurnACardOver => "making moves that turned nothing over",
            Habit::ChooseTheBestWay => "taking a poorer way to a face-down card",
            Habit::WhenStuckPlayTheLastCard => "playing the wrong stock card when stuck",
            Habit::UseEveryPass => "holding stock cards back with few passes",
        };
        Some(format!("The habit that cost most was {fault} ({}).", points(-worst.cost)))
    }

    /// The [`verdict`](Self::verdict) in a sentence. If the move that lost the game has no mark, a
    /// second gives the chance before it, since even a bad move takes little from a low one.
    pub fn verdict_text(&self) -> String {
        match self.verdict {
            Review::Lost { index, .. }
                if index + self.unjudged < self.moves.len() && self.moves[index].mark.is_none() =>
            {
                format!(
                    "{} On what could be seen, it cost under {} points, from a chance of {}.",
                    self.verdict,
                    whole_points(Mark::LEAST_DROP),
                    percent(self.moves[index].before)
                )
            }
            _ => self.verdict.to_string(),
        }
    }
}
