//! The words around the table: the title, the figures, the menu and the message.

use klondike_rules::Scoring;

use crate::input::MENU;
use crate::session::Session;
use crate::sprite::{Look, Sprite};
use crate::words::clock;

const LEFT: u16 = 58;

pub fn sprites(session: &Session, message: &str) -> Vec<Sprite> {
    let deal = session.game().deal().map(|deal| format!("Deal {deal}: "));
    let title = format!("{}{}", deal.unwrap_or_default(), session.game().view().rules());
    let mut sprites = vec![Sprite::new(1, 0, title, Look::Faint)];
    for ((label, figure), y) in figures(session).into_iter().zip(1..) {
        sprites.push(Sprite::new(LEFT, y, format!("{label:>5}"), Look::Faint));
        sprites.push(Sprite::new(LEFT + 6, y, figure, Look::Strong));
    }
    for ((key, action, command), y) in MENU.into_iter().zip(7..) {
        let key = format!("{:>5} ", key.to_string().to_lowercase());
        sprites.push(Sprite::new(LEFT, y, key, Look::Strong).clicked_for(command));
        sprites.push(Sprite::new(LEFT + 6, y, action, Look::Plain).clicked_for(command));
    }
    sprites.extend(Sprite::footer(message, Look::Strong));
    sprites
}

fn figures(session: &Session) -> Vec<(&'static str, String)> {
    let (game, totals) = (session.game(), session.totals());
    let limit = game.view().rules().passes().map(|limit| format!(" of {limit}"));
    let mut figures = vec![
        ("Score", game.score().to_string()),
        ("Time", clock(game.elapsed())),
        ("Moves", game.moves().len().to_string()),
        ("Pass", format!("{}{}", game.view().pass(), limit.unwrap_or_default())),
        ("Wins", format!("{} of {}", totals.wins, totals.games)),
    ];
    if game.scoring() == Scoring::Vegas {
        figures.push(("Bank", totals.bankroll.to_string()));
    }
    figures
}

/// The player's record under the rules of this game.
pub fn record(session: &Session) -> String {
    let (rules, scoring) = (session.game().view().rules(), session.game().scoring());
    let summary = session.profile.summary(|game| game.rules == rules);
    let mut text = format!(
        "Under these rules: won {} of {}, {} with help. Streak {}.",
        summary.wins, summary.games, summary.wins_with_help, summary.streak
    );
    let bests = [
        (summary.wins > 0).then(|| format!("streak {}", summary.best_streak)),
        summary.best_time.map(|time| format!("time {}", clock(time))),
        summary.fewest_moves.map(|moves| format!("moves {moves}")),
        summary.best_scores.get(&scoring).map(|score| format!("{scoring} score {score}")),
    ];
    if bests.iter().any(Option::is_some) {
        text += &format!(" Best: {}.", Vec::from_iter(bests.into_iter().flatten()).join(", "));
    }
    text
}
