//! Which of the ranked choices a person is shown.

use klondike_rules::{Move, Rank, View};

use super::Reason;
use super::ranking::Choice;
use crate::knowledge::{Aim, Goal};

// These were set by judgement.
const MOST_SUGGESTIONS: usize = 5;
/// An alternative is left out if it keeps less than this share of the best value.
const LEAST_SHARE: f32 = 0.75;
/// A smaller value than this is as good as none.
pub(super) const HOPELESS: f32 = 1e-6;

/// The best choice, and the alternatives that a good player might think about.
pub(super) fn of(view: &View, goal: Goal, mut choices: Vec<Choice>) -> Vec<Choice> {
    // A safe move is as good as the best, whatever the network makes of it. But a waste card
    // scores more by way of a column.
    let safe = view.safe_move().filter(|mv| goal != Goal::Score || mv.card() != view.waste_top());
    if let Some(index) = choices.iter().position(|choice| choice.moves == safe.as_slice()) {
        choices[index].value = choices[index].value.max(choices[0].value);
        choices[..=index].rotate_right(1);
    }
    let mut listed: Vec<Choice> = Vec::new();
    for mut choice in choices {
        if let Some(above) = listed.last() {
            let is_repeat = listed.iter().any(|other| repeats(&choice, other));
            if is_repeat || is_silly(view, &choice, &listed[0]) {
                continue;
            }
            if goal.aim() == Aim::Win {
                choice.value = choice.value.min(above.value);
            }
        }
        listed.push(choice);
    }
    listed.truncate(MOST_SUGGESTIONS);
    listed
}

/// Of several ways to move one card, the best is enough. So is the start of a longer candidate.
fn repeats(choice: &Choice, listed: &Choice) -> bool {
    let card = |choice: &Choice| choice.moves.last().and_then(|mv| mv.card());
    card(choice) == card(listed) || choice.moves.starts_with(&listed.moves)
}

fn is_silly(view: &View, choice: &Choice, best: &Choice) -> bool {
    let is_perverse = |mv: &Move| match *mv {
        Move::ToColumn(card, _) => view.is_home(card) || card.rank() == Rank::Ace,
        _ => false,
    };
    let has_a_point =
        |reason: &Reason| !matches!(reason, Reason::BringsIntoPlay { .. } | Reason::KeepsWin);
    let is_aimless = choice.moves.len() > 1 && !choice.reasons.iter().any(has_a_point);
    choice.value < LEAST_SHARE * best.value
        || choice.value < HOPELESS
        || best.value >= 1.0
        || is_aimless
        || choice.moves.iter().any(is_perverse)
}
