//! A player's record is right, whatever they do.

mod model;
mod stories;

use klondike_rules::{Action, Deal, Game, Move, Profile, Rules, Scoring};

fn winning_line() -> Vec<Move> {
    Move::parse_list(include_str!("../fixtures/deal-1-win.txt")).unwrap()
}

fn dealt(number: u64, scoring: Scoring) -> Game {
    Game::from_deal(Deal::new(number), Rules::default()).with_scoring(scoring)
}

fn reloaded(profile: &Profile) -> Profile {
    serde_json::from_str(&serde_json::to_string(profile).unwrap()).unwrap()
}

/// The next moves of the win, if this is deal 1 and has kept to it.
fn towards_win(game: &Game, count: usize) -> Option<Action> {
    let line = winning_line();
    let rest = line.strip_prefix(game.moves()).filter(|_| game.deal() == Some(Deal::new(1)))?;
    Some(Action::Play(rest.iter().copied().take(count).collect()))
}
