//! Keys and clicks, as commands.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use klondike_rules::{Card, Column, Suit};

use crate::sprite::Sprite;

/// A pile, and the card or foundation in it if a click named one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    Waste,
    Foundations(Option<Suit>),
    Column(Column, Option<Card>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Touch(Spot),
    HoldMore,
    HoldFewer,
    PutDown,
    Draw,
    Undo,
    Redo,
    Hint,
    CanIWin,
    Why,
    ShowWin,
    FollowAdvice,
    AutoPlay,
    Finish,
    Review,
    Record,
    Restart,
    NewGame,
    GoBack,
    Quit,
}

/// Each command's key, and its line in the menu.
pub const MENU: [(KeyCode, &str, Command); 15] = [
    (KeyCode::Char(' '), "draw", Command::Draw),
    (KeyCode::Char('u'), "undo", Command::Undo),
    (KeyCode::Char('y'), "redo", Command::Redo),
    (KeyCode::Char('a'), "safe cards home", Command::AutoPlay),
    (KeyCode::Char('e'), "finish the game", Command::Finish),
    (KeyCode::Char('h'), "hint", Command::Hint),
    (KeyCode::Char('c'), "can I still win?", Command::CanIWin),
    (KeyCode::Char('s'), "show me a win", Command::ShowWin),
    (KeyCode::Enter, "play the advice", Command::FollowAdvice),
    (KeyCode::Char('v'), "review the game", Command::Review),
    (KeyCode::Char('t'), "your record", Command::Record),
    (KeyCode::Char('r'), "restart", Command::Restart),
    (KeyCode::Char('n'), "new game", Command::NewGame),
    (KeyCode::Char('b'), "an earlier game", Command::GoBack),
    (KeyCode::Char('q'), "save and quit", Command::Quit),
];

impl Command {
    /// Whether it may keep the player waiting.
    pub fn searches(self) -> bool {
        matches!(
            self,
            Self::Hint | Self::CanIWin | Self::Why | Self::ShowWin | Self::Review | Self::NewGame
        )
    }
}

pub fn command(event: Event, scene: &[Sprite]) -> Option<Command> {
    match event {
        Event::Key(key) if key.is_press() => key_command(key),
        Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
            scene.iter().rfind(|sprite| sprite.covers(mouse.column, mouse.row))?.on_click
        }
        _ => None,
    }
}

fn key_command(key: KeyEvent) -> Option<Command> {
    if key.modifiers.contains(KeyModifiers::CONTROL) {
        return matches!(key.code, KeyCode::Char('c' | 'd')).then_some(Command::Quit);
    }
    let code = key.code.as_char().map_or(key.code, |c| KeyCode::Char(c.to_ascii_lowercase()));
    Some(match code {
        KeyCode::Char(digit @ '1'..='7') => {
            Command::Touch(Spot::Column(Column::new(digit as u8 - b'0')?, None))
        }
        KeyCode::Char('w') => Command::Touch(Spot::Waste),
        KeyCode::Char('f') => Command::Touch(Spot::Foundations(None)),
        KeyCode::Char('?') => Command::Why,
        KeyCode::Up => Command::HoldMore,
        KeyCode::Down => Command::HoldFewer,
        KeyCode::Esc => Command::PutDown,
        _ => MENU.iter().find(|(key, ..)| *key == code)?.2,
    })
}
