//! The pieces that a screen is made of.

use klondike_rules::Colour;

use crate::input::Command;

pub const SCREEN_WIDTH: u16 = 80;
pub const SCREEN_HEIGHT: u16 = 24;

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Plain,
    Strong,
    Faint,
    Back,
    Face(Colour),
    /// A card in hand, or one that the advice is about.
    Marked(Colour),
}

/// Some text on one row. Later sprites cover earlier ones.
#[derive(Clone, PartialEq)]
pub struct Sprite {
    pub x: u16,
    pub y: u16,
    pub text: String,
    pub look: Look,
    pub on_click: Option<Command>,
}

impl Sprite {
    pub fn new(x: u16, y: u16, text: impl Into<String>, look: Look) -> Self {
        Self { x, y, text: text.into(), look, on_click: None }
    }

    /// Text across the screen, on row `y` and the next.
    pub fn paragraph(y: u16, text: &str, look: Look) -> impl Iterator<Item = Self> {
        let lines = textwrap::wrap(text.trim(), usize::from(SCREEN_WIDTH) - 2);
        lines.into_iter().zip(y..y + 2).map(move |(line, y)| Self::new(1, y, line, look))
    }

    /// Text on the last two rows of the screen. If it needs more, it covers the rows above them.
    pub fn footer(text: &str, look: Look) -> impl Iterator<Item = Self> {
        let width = usize::from(SCREEN_WIDTH) - 2;
        let lines = textwrap::wrap(text.trim(), width);
        let rows = SCREEN_HEIGHT.saturating_sub(lines.len().max(2) as u16)..;
        let row = move |(line, y)| Self::new(1, y, format!("{line:width$}"), look);
        lines.into_iter().zip(rows).map(row)
    }

    pub fn clicked_for(self, command: Command) -> Self {
        Self { on_click: Some(command), ..self }
    }

    pub fn covers(&self, x: u16, y: u16) -> bool {
        y == self.y && (self.x..self.x + self.text.chars().count() as u16).contains(&x)
    }
}
