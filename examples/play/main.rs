//! Klondike in the terminal.

mod advice;
mod app;
#[path = "../common/mod.rs"]
mod common;
mod hand;
mod input;
mod old_saves;
mod panel;
mod review;
mod save;
mod session;
mod sprite;
mod table;
mod terminal;
#[cfg(test)]
mod tests;
mod words;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::{Parser, ValueEnum};
use crossterm::event;
use klondike_rules::{Deal, Rules, Scoring};

use app::App;
use common::RuleFlags;
use input::Command;
use session::{Session, Settings};
use terminal::Terminal;

/// Play Klondike in the terminal. It resumes your last game unless you ask for a new one, by
/// giving a deal, a rule or any other flag but --save.
#[derive(Parser)]
#[command(name = "play")]
struct Flags {
    /// The deal to play, such as 17 or greenfelt:815 [default: a random one]
    #[arg(conflicts_with = "winnable")]
    deal: Option<Deal>,
    #[command(flatten)]
    rules: Option<RuleFlags>,
    /// How to score [default: standard]
    #[arg(long, value_name = "NAME")]
    scoring: Option<ScoringName>,
    /// Deal only games that can be won
    #[arg(long)]
    winnable: bool,
    /// Start a new game
    #[arg(long)]
    new: bool,
    /// Where the game is kept [default: .klondike.json in your home folder]
    #[arg(long, value_name = "PATH")]
    save: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum ScoringName {
    Standard,
    Timed,
    Vegas,
}

impl Flags {
    fn asks_for_new_game(&self) -> bool {
        let has_setting = self.rules.is_some() || self.scoring.is_some() || self.winnable;
        self.new || self.deal.is_some() || has_setting
    }

    fn settings(&self) -> Result<Settings> {
        let rules = self.rules.map_or(Ok(Rules::default()), RuleFlags::rules)?;
        let scoring = match self.scoring {
            None | Some(ScoringName::Standard) => Scoring::Standard,
            Some(ScoringName::Timed) => Scoring::Timed,
            Some(ScoringName::Vegas) => Scoring::Vegas,
        };
        Ok(Settings { rules, scoring, winnable_only: self.winnable })
    }
}

fn main() -> ExitCode {
    common::main(|flags: Flags| {
        let in_home = || std::env::home_dir().map(|home| home.join(".klondike.json"));
        let path = flags.save.clone().or_else(in_home).context("no home folder: give --save")?;
        let session = match save::load(&path)? {
            Some(saved) if !flags.asks_for_new_game() => saved,
            saved => Session::new(flags.deal, flags.settings()?, saved)?,
        };
        let mut app = App::new(session, path);
        run(&mut app)?;
        app.save()
    })
}

fn run(app: &mut App) -> Result<()> {
    let mut terminal = Terminal::open()?;
    let mut last_tick = Instant::now();
    loop {
        terminal.draw(&app.scene())?;
        let has_event = event::poll(Duration::from_millis(200))?;
        app.tick(last_tick.elapsed());
        last_tick = Instant::now();
        if !has_event {
            continue;
        }
        match input::command(event::read()?, &app.scene()) {
            Some(Command::Quit) => return Ok(()),
            Some(command) => {
                if command.searches() {
                    app.message = "Thinking...".to_owned();
                    terminal.draw(&app.scene())?;
                }
                app.obey(command);
            }
            None => {}
        }
    }
}
