//! Taking the terminal over, drawing on it, and giving it back however the program ends.

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, ensure};
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::style::{Color, PrintStyledContent, StyledContent, Stylize};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};
use klondike_rules::Colour;

use crate::sprite::{Look, SCREEN_HEIGHT, SCREEN_WIDTH, Sprite};

pub struct Terminal {
    has_colour: bool,
    size: (u16, u16),
    shown: Vec<Sprite>,
}

impl Terminal {
    pub fn open() -> Result<Self> {
        ensure!(io::stdin().is_terminal() && io::stdout().is_terminal(), "play needs a terminal");
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));
        #[cfg(unix)]
        restore_on_signals()?;
        terminal::enable_raw_mode()?;
        let has_colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let terminal = Self { has_colour, size: (0, 0), shown: Vec::new() };
        execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, EnableMouseCapture, Hide)?;
        Ok(terminal)
    }

    /// Redraws only the rows that changed, so that the clock causes no flicker.
    pub fn draw(&mut self, scene: &[Sprite]) -> Result<()> {
        let mut frame = Vec::new();
        let size = terminal::size()?;
        if size != self.size {
            (self.size, self.shown) = (size, Vec::new());
            queue!(frame, Clear(ClearType::All))?;
        }
        let too_small =
            [Sprite::new(0, 0, "Enlarge the window to 80x24, or press q.", Look::Plain)];
        let scene =
            if size.0 < SCREEN_WIDTH || size.1 < SCREEN_HEIGHT { &too_small } else { scene };
        for y in (0..SCREEN_HEIGHT).filter(|&y| row(scene, y).ne(row(&self.shown, y))) {
            queue!(frame, MoveTo(0, y), Clear(ClearType::CurrentLine))?;
            for sprite in row(scene, y) {
                let text = if self.has_colour { in_colour(sprite) } else { without_colour(sprite) };
                queue!(frame, MoveTo(sprite.x, y), PrintStyledContent(text))?;
            }
        }
        self.shown = scene.to_vec();
        io::stdout().write_all(&frame)?;
        Ok(io::stdout().flush()?)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn row(scene: &[Sprite], y: u16) -> impl Iterator<Item = &Sprite> {
    scene.iter().filter(move |sprite| sprite.y == y)
}

/// The cards' colours are numbered ones, which a terminal's theme leaves alone.
fn in_colour(sprite: &Sprite) -> StyledContent<String> {
    let [black, red, white, yellow, blue, sky] = [16, 160, 231, 222, 25, 153].map(Color::AnsiValue);
    let ink = |colour| if colour == Colour::Red { red } else { black };
    let text = sprite.text.clone();
    match sprite.look {
        Look::Back => text.with(sky).on(blue),
        Look::Face(colour) => text.with(ink(colour)).on(white),
        Look::Marked(colour) => text.with(ink(colour)).on(yellow),
        Look::Plain | Look::Strong | Look::Faint => emphasised(text, sprite.look),
    }
}

/// Hollow symbols tell the red suits from the black.
fn without_colour(sprite: &Sprite) -> StyledContent<String> {
    emphasised(sprite.text.replace('♥', "♡").replace('♦', "♢"), sprite.look)
}

fn emphasised(text: String, look: Look) -> StyledContent<String> {
    match look {
        Look::Strong => text.bold(),
        Look::Faint => text.dim(),
        Look::Marked(_) => text.reverse(),
        Look::Plain | Look::Back | Look::Face(_) => text.stylize(),
    }
}

/// Errors are ignored: the terminal may be gone, and there is nowhere else to report them.
fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        execute!(io::stdout(), Show, DisableMouseCapture, EnableLineWrap, LeaveAlternateScreen)
            .ok();
        terminal::disable_raw_mode().ok();
    }
}

/// The game is saved after every move, so there is nothing else to do before dying.
#[cfg(unix)]
fn restore_on_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            let _no_more_drawing = io::stdout().lock();
            restore();
            std::process::exit(128 + signal);
        }
    });
    Ok(())
}
