//! Cards, moves and figures as the screen writes them.

use std::time::Duration;

use klondike_rules::{Card, Move};

pub fn name(card: Card) -> String {
    format!("{}{}", card.rank().to_string().replace('T', "10"), card.suit().symbol())
}

/// A phrase of the library's, with its cards named as they are on the table.
pub fn with_symbols(phrase: impl ToString) -> String {
    Card::all().fold(phrase.to_string(), |text, card| text.replace(&card.to_string(), &name(card)))
}

pub fn describe(mv: Move) -> String {
    with_symbols(Move::describe(&[mv]))
}

pub fn clock(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}
