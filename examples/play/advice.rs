//! Help for the player. A hint sees only the view; the verdict sees every card.

use std::collections::VecDeque;
use std::time::Duration;

use klondike_bot::{Advisor, Goal, Suggestion, percent};
use klondike_rules::{Budget, Game, Move, Review, Scoring};
use klondike_solver::{FastSolver, why_lost};

use crate::words::{describe, with_symbols};

const PATIENCE: Duration = Duration::from_secs(3);
/// About a tenth of a second's worth.
const SHORTENING_POSITIONS: u64 = 150_000;

/// Something to tell the player, and what they can do about it.
pub struct Answer {
    pub message: String,
    pub offer: Offer,
}

/// What the Enter key does.
#[derive(Default)]
pub enum Offer {
    #[default]
    Nothing,
    /// It plays the next of these.
    Moves(VecDeque<Move>),
    /// It undoes until this many moves are left.
    GoBack(usize),
}

impl Offer {
    pub fn next_move(&self) -> Option<Move> {
        if let Self::Moves(moves) = self { moves.front().copied() } else { None }
    }
}

impl Answer {
    fn only(message: impl Into<String>) -> Self {
        Self { message: message.into(), offer: Offer::Nothing }
    }

    pub fn suggesting(heading: String, suggestion: &Suggestion) -> Self {
        Self {
            message: format!("{heading}: {}.", with_symbols(suggestion.reason())),
            offer: Offer::Moves(suggestion.moves().to_vec().into()),
        }
    }
}

/// The best suggestion, or the next one down for each that the player has `passed_over`.
pub fn hint(game: &Game, passed_over: usize) -> Answer {
    let goal = if game.scoring() == Scoring::Vegas { Goal::MostCards } else { Goal::Win };
    let advice = Advisor::default().with_goal(goal).advise(game.view());
    let count = advice.suggestions().len();
    let Some(index) = passed_over.checked_rem(count) else {
        return Answer::only(advice.outcome_text().unwrap_or_default());
    };
    let suggestion = &advice.suggestions()[index];
    let outlook = match suggestion.cards_home() {
        Some(cards) => format!("about {cards:.0} home"),
        None if advice.is_lost() => "no win left".to_owned(),
        None => format!("{} to win", percent(suggestion.win_chance())),
    };
    let heading = format!("Hint {} of {count} ({outlook})", index + 1);
    let repeat = game.undone_move().filter(|_| index == 0).and_then(|mv| advice.repeat_text(mv));
    let lesson = suggestion.lesson().map(|lesson| format!("Habit: {lesson}"));
    let mut answer = Answer::suggesting(heading, suggestion);
    answer.message.extend(repeat.or(lesson.as_deref()).map(|remark| format!(" {remark}")));
    answer
}

/// Whether the game can be won, or else where it was lost.
pub fn verdict(game: &Game) -> Answer {
    answer_to(&ask_the_solver(game))
}

/// The gist of a proof that the game is lost, or else the verdict.
pub fn why(game: &Game) -> Answer {
    match why_lost(game.position()).and_then(|why| why.explain(game.position()).ok()) {
        Some(explanation) => Answer::only(with_symbols(explanation.summary)),
        None => match ask_the_solver(game) {
            Review::NeverWinnable | Review::Lost { .. } => {
                Answer::only("No short reason was found: only the search shows it.")
            }
            review => answer_to(&review),
        },
    }
}

/// The verdict, with a short win to watch if there is a win.
pub fn solution(game: &Game) -> Answer {
    let review = ask_the_solver(game);
    let Review::StillWinnable(line) = &review else { return answer_to(&review) };
    let budget = Budget::default().with_positions(SHORTENING_POSITIONS);
    let line = FastSolver::default().shorten(game.position(), line, &budget);
    Answer { offer: Offer::Moves(line.expect("a win is legal").into()), ..answer_to(&review) }
}

fn ask_the_solver(game: &Game) -> Review {
    let budget = Budget::default().with_time(PATIENCE);
    let review = game.start().review(game.moves(), &mut FastSolver::default(), &budget);
    review.expect("a game's own moves are legal")
}

fn answer_to(review: &Review) -> Answer {
    let sentence = review.sentence(describe);
    match *review {
        Review::NeverWinnable => {
            Answer::only(format!("{sentence} Press ? for why, or n for another."))
        }
        Review::Lost { index, .. } => Answer {
            message: format!("{sentence} Enter goes back to just before it, and ? says why."),
            offer: Offer::GoBack(index),
        },
        _ => Answer::only(sentence),
    }
}
