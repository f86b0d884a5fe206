//! Help for the player. A hint sees only the view; the other two answers see every card.

use std::time::Duration;

use klondike_bot::Advisor;
use klondike_rules::{Budget, Game, Move, Review, View};
use klondike_solver::FastSolver;

use crate::table::name;

const PATIENCE: Duration = Duration::from_secs(3);

/// Something to tell the player, and moves for them to step through.
pub struct Answer {
    pub message: String,
    pub moves: Vec<Move>,
}

impl Answer {
    fn only(message: impl Into<String>) -> Self {
        Self { message: message.into(), moves: Vec::new() }
    }
}

pub fn hint(view: &View) -> Answer {
    match Advisor::default().advise(view).suggestions().first() {
        Some(best) => Answer {
            message: format!("Hint ({:.0}% to win): {}.", 100.0 * best.win_chance(), best.reason()),
            moves: best.moves().to_vec(),
        },
        None => Answer::only("No hint: no move makes progress."),
    }
}

/// Whether the game can be won and how, or else where it was lost.
pub fn verdict(game: &Game) -> Answer {
    let budget = Budget::default().with_time(PATIENCE);
    let review = game.start().review(game.moves(), &mut FastSolver::default(), &budget);
    match review.expect("a game's own moves are legal") {
        Review::StillWinnable(moves) => {
            Answer { message: "This game can still be won.".to_owned(), moves }
        }
        Review::NeverWinnable => Answer::only("This deal could never be won. Press n for another."),
        Review::Lost { index, mv, .. } => Answer::only(format!(
            "The game was lost at move {} ({}). Undo until Moves shows {index} to save it.",
            index + 1,
            describe(mv),
        )),
        Review::Undecided { lost_after: Some(_), .. } => {
            Answer::only("This game can no longer be won.")
        }
        Review::Undecided { .. } => Answer::only("The solver could not tell in the time it had."),
    }
}

pub fn describe(mv: Move) -> String {
    match mv {
        Move::Draw => "draw".to_owned(),
        Move::Redeal => "turn the waste over".to_owned(),
        Move::Home(card) => format!("{} home", name(card)),
        Move::ToColumn(card, column) => format!("{} to column {column}", name(card)),
    }
}
