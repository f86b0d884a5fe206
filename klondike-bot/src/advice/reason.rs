//! The words for what a move achieves.

use klondike_rules::{Card, Move, View};

pub(super) const LOOK: &str = "looks through the stock, which costs nothing with passes to spare";
pub(super) const DRAW: &str = "turns up more of the stock";
pub(super) const WIN: &str = "wins the game";
pub(super) const LAST_CARDS: &str = "sends home all that can still go";

pub(super) fn safe(card: Card) -> String {
    format!("sends {card} home, where it is safe: nothing needs it any more")
}

/// What moving a card does at once. `then` is the card whose move it prepares, if there is one.
pub(super) fn of_move(view: &View, mv: Move, then: Option<Card>) -> String {
    let Some(card) = mv.card() else { return DRAW.to_owned() };
    let heads = view.column_of(card).filter(|&column| view.face_up(column)[0] == card);
    let effect = match (heads, mv) {
        (Some(column), _) if view.face_down(column).is_empty() => {
            format!("empties column {column}")
        }
        (Some(column), _) => {
            format!(
                "turns a card over in column {column}, which hides {}",
                view.face_down(column).len()
            )
        }
        (None, Move::Home(_)) => format!("sends {card} home"),
        (None, _) => format!("brings {card} into play"),
    };
    match then.and_then(|card| view.column_of(card)) {
        Some(column) => format!("{effect}, on the way to turning a card over in column {column}"),
        None => effect,
    }
}
