//! The words around the table: the title, the figures, the menu and the message.

use klondike_rules::Scoring;

use crate::input::MENU;
use crate::session::Session;
use crate::sprite::{Look, SCREEN_HEIGHT, SCREEN_WIDTH, Sprite};

const LEFT: u16 = 58;

pub fn sprites(session: &Session, message: &str) -> Vec<Sprite> {
    let title = format!("Deal {}: {}", session.deal, session.game.view().rules());
    let mut sprites = vec![Sprite::new(1, 0, title, Look::Faint)];
    for ((label, figure), y) in figures(session).into_iter().zip(2..) {
        sprites.push(Sprite::new(LEFT, y, format!("{label:>5}"), Look::Faint));
        sprites.push(Sprite::new(LEFT + 6, y, figure, Look::Strong));
    }
    for ((key, action, command), y) in MENU.into_iter().zip(9..) {
        let key = format!("{:>5} ", key.to_string().to_lowercase());
        sprites.push(Sprite::new(LEFT, y, key, Look::Strong).clicked_for(command));
        sprites.push(Sprite::new(LEFT + 6, y, action, Look::Plain).clicked_for(command));
    }
    let lines = textwrap::wrap(message.trim(), usize::from(SCREEN_WIDTH) - 2);
    let rows = lines.into_iter().zip(SCREEN_HEIGHT - 2..SCREEN_HEIGHT);
    sprites.extend(rows.map(|(line, y)| Sprite::new(1, y, line, Look::Strong)));
    sprites
}

fn figures(session: &Session) -> Vec<(&'static str, String)> {
    let game = &session.game;
    let seconds = game.elapsed().as_secs();
    let limit = game.view().rules().passes().map(|limit| format!(" of {limit}"));
    let mut figures = vec![
        ("Score", game.score().to_string()),
        ("Time", format!("{}:{:02}", seconds / 60, seconds % 60)),
        ("Moves", game.moves().len().to_string()),
        ("Pass", format!("{}{}", game.view().pass(), limit.unwrap_or_default())),
        ("Wins", format!("{} of {}", session.wins(), session.games())),
    ];
    if game.scoring() == Scoring::Vegas {
        figures.push(("Bank", game.bankroll().to_string()));
    }
    figures
}
