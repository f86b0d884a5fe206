//! What each command does.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use klondike_rules::{Card, Game, Move, Status};

use crate::advice::{self, Answer};
use crate::hand::{self, Gesture};
use crate::input::{Command, Spot};
use crate::session::Session;
use crate::sprite::Sprite;
use crate::{panel, table};

const HOW_TO_MOVE: &str = "To move, press a pile's key and then where to: 1-7, w or f. The same \
                           key twice finds a place. Or click.";

pub struct App {
    pub session: Session,
    pub message: String,
    path: PathBuf,
    /// False until the game changes, so that a look at a new deal doesn't replace the saved one.
    has_changed: bool,
    held: Option<Card>,
    advice: VecDeque<Move>,
    /// A command that throws the game away, and is waiting to be given again.
    unconfirmed: Option<Command>,
}

impl App {
    pub fn new(session: Session, path: PathBuf) -> Self {
        Self {
            message: news(&session.game).unwrap_or(HOW_TO_MOVE).to_owned(),
            session,
            path,
            has_changed: false,
            held: None,
            advice: VecDeque::new(),
            unconfirmed: None,
        }
    }

    pub fn scene(&self) -> Vec<Sprite> {
        let view = self.session.game.view();
        let marked = self.held.or_else(|| self.advice.front()?.card());
        let marked = marked.map(|card| hand::with_cards_on_it(view, card)).unwrap_or_default();
        let message = match self.advice.front() {
            Some(&mv) => {
                let next = advice::describe(mv);
                let left = self.advice.len();
                let more = if left > 1 { format!("; {left} moves to go") } else { String::new() };
                format!("{} Next: {next} (Enter plays it{more}).", self.message)
            }
            None => self.message.clone(),
        };
        [table::sprites(view, &marked), panel::sprites(&self.session, &message)].concat()
    }

    /// The clock starts with the first move.
    pub fn tick(&mut self, time: Duration) {
        let game = &mut self.session.game;
        if game.can_undo() || game.can_redo() {
            game.set_elapsed(game.elapsed().saturating_add(time));
        }
    }

    pub fn save(&self) -> Result<()> {
        if self.has_changed { self.session.save(&self.path) } else { Ok(()) }
    }

    pub fn obey(&mut self, command: Command) {
        self.message.clear();
        if self.needs_confirming(command) {
            self.message = "That ends this game. Press it again to go ahead.".to_owned();
            return;
        }
        let before = (self.session.deal, self.session.game.moves().len());
        self.carry_out(command);
        if before != (self.session.deal, self.session.game.moves().len()) {
            self.after_change(command);
        }
    }

    fn needs_confirming(&mut self, command: Command) -> bool {
        let game = &self.session.game;
        let has_stakes = !game.moves().is_empty() && game.status() == Status::Playing;
        let is_repeat = self.unconfirmed.take() == Some(command);
        if matches!(command, Command::Restart | Command::NewGame) && has_stakes && !is_repeat {
            self.unconfirmed = Some(command);
        }
        self.unconfirmed.is_some()
    }

    fn carry_out(&mut self, command: Command) {
        let held = self.held.take();
        let game = &mut self.session.game;
        let complaint = match command {
            Command::Touch(spot) => return self.touch(held, spot),
            Command::HoldMore => return self.slide_grip(held, -1),
            Command::HoldFewer => return self.slide_grip(held, 1),
            Command::PutDown | Command::Quit => return self.advice.clear(),
            Command::Draw if game.view().stock().is_empty() => return self.play(Move::Redeal),
            Command::Draw => return self.play(Move::Draw),
            Command::FollowAdvice => match self.advice.front() {
                Some(&mv) => return self.play(mv),
                None => Some("There is no advice yet: press h for a hint, or s to see a win."),
            },
            Command::Hint | Command::CanIWin | Command::ShowWin => return self.advise(command),
            Command::NewGame => return self.deal_again(),
            Command::Restart => return game.restart(),
            Command::Undo => game.undo().is_none().then_some("There is nothing to undo."),
            Command::Redo => game.redo().is_none().then_some("There is nothing to redo."),
            Command::AutoPlay => game.auto_play().is_empty().then_some("No card is safe to send."),
            Command::Finish => game.finish().is_empty().then_some("The win is not certain yet."),
        };
        self.message = complaint.unwrap_or_default().to_owned();
    }

    fn touch(&mut self, held: Option<Card>, spot: Spot) {
        match hand::touch(self.session.game.view(), held, spot) {
            Gesture::Play(mv) => self.play(mv),
            Gesture::Hold(None) => self.message = "Nothing there can move.".to_owned(),
            Gesture::Hold(Some(card)) => {
                self.held = Some(card);
                self.message = format!("Holding {}. Where to? (Esc lets go.)", table::name(card));
            }
        }
    }

    fn slide_grip(&mut self, held: Option<Card>, steps: isize) {
        let view = self.session.game.view();
        self.held = held.and_then(|card| hand::along_run(view, card, steps)).or(held);
    }

    fn play(&mut self, mv: Move) {
        match self.session.game.play(mv) {
            Ok(()) if self.advice.front() == Some(&mv) => drop(self.advice.pop_front()),
            Ok(()) => self.advice.clear(),
            Err(cause) => self.message = format!("Not allowed: {cause}."),
        }
    }

    fn advise(&mut self, command: Command) {
        let game = &self.session.game;
        let Answer { message, moves } = match command {
            _ if game.view().is_won() => return self.message = WON.to_owned(),
            Command::Hint => advice::hint(game.view()),
            _ => advice::verdict(game),
        };
        self.message = message;
        self.advice = if command == Command::CanIWin { VecDeque::new() } else { moves.into() };
    }

    fn deal_again(&mut self) {
        match Session::new(None, self.session.settings(), Some(&self.session)) {
            Ok(session) => self.session = session,
            Err(error) => self.message = format!("Sorry: {error}."),
        }
    }

    fn after_change(&mut self, command: Command) {
        let follows_advice =
            matches!(command, Command::Touch(_) | Command::Draw | Command::FollowAdvice);
        if !follows_advice {
            self.advice.clear();
        }
        self.session.update_record();
        self.has_changed = true;
        self.message = match self.save() {
            Ok(()) => news(&self.session.game).unwrap_or_default().to_owned(),
            Err(error) => format!("Warning: {error:#}."),
        };
    }
}

const WON: &str = "You won! Press n for a new game.";

fn news(game: &Game) -> Option<&'static str> {
    match game.status() {
        Status::Won => Some(WON),
        Status::NoLegalMove => Some("No move is left. Undo, restart, or press n for a new game."),
        Status::NoProgress => {
            Some("No move leads anywhere. Undo, restart, or press n for a new game.")
        }
        Status::Playing => game.can_finish().then_some("The win is certain: press e to finish."),
    }
}
