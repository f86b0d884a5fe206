//! What each command does.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use klondike_bot::{Advisor, GameReview};
use klondike_rules::{Action, Card, Game, Move, Profile, Status};

use crate::advice::{self, Answer, Offer};
use crate::hand::{self, Gesture};
use crate::input::{Command, Spot};
use crate::session::{Session, now};
use crate::sprite::Sprite;
use crate::words::{describe, name, with_symbols};
use crate::{panel, review, save, table};

const HOW_TO_MOVE: &str = "To move, press a pile's key and then where to: 1-7, w or f. The same \
                           key twice finds a place. Or click.";

pub struct App {
    pub session: Session,
    pub message: String,
    path: PathBuf,
    /// False until the game changes, so that a look at a new deal doesn't replace the saved one.
    has_changed: bool,
    held: Option<Card>,
    offer: Offer,
    /// How many times in a row a hint has been asked for.
    hints_asked: usize,
    /// How many games on the shelf have been gone back through, one after another.
    games_passed: usize,
    /// While there is one, it covers the table.
    review: Option<GameReview>,
    /// A command that puts the game aside, and is waiting to be given again.
    unconfirmed: Option<Command>,
}

impl App {
    pub fn new(session: Session, path: PathBuf) -> Self {
        Self {
            message: news(session.game()).unwrap_or(HOW_TO_MOVE).to_owned(),
            session,
            path,
            has_changed: false,
            held: None,
            offer: Offer::Nothing,
            hints_asked: 0,
            games_passed: 0,
            review: None,
            unconfirmed: None,
        }
    }

    pub fn scene(&self) -> Vec<Sprite> {
        if let Some(review) = &self.review {
            return review::sprites(review);
        }
        let view = self.session.game().view();
        let marked = self.held.or_else(|| self.offer.next_move()?.card());
        let marked = marked.map(|card| view.pick_up(card)).unwrap_or_default();
        let message = match &self.offer {
            Offer::Moves(moves) if !moves.is_empty() => {
                let (next, left) = (describe(moves[0]), moves.len());
                let more = if left > 1 { format!(" ({left} moves to go)") } else { String::new() };
                format!("{} Enter: {next}{more}.", self.message)
            }
            _ => self.message.clone(),
        };
        [table::sprites(view, &marked), panel::sprites(&self.session, &message)].concat()
    }

    pub fn tick(&mut self, time: Duration) {
        self.session.profile.pass_time(time);
    }

    pub fn save(&mut self) -> Result<()> {
        if self.has_changed {
            save::change(&mut self.session, &self.path, |_| ()).1
        } else {
            Ok(())
        }
    }

    pub fn obey(&mut self, command: Command) {
        self.message.clear();
        if let Some(review) = self.review.take() {
            self.leave_review(&review, command);
        } else if self.needs_confirming(command) {
            self.message = "That puts this game aside. Press it again to go ahead.".to_owned();
        } else {
            self.carry_out(command);
        }
    }

    fn needs_confirming(&mut self, command: Command) -> bool {
        let game = self.session.game();
        let has_stakes = !game.moves().is_empty() && game.status() == Status::Playing;
        let is_repeat = self.unconfirmed.take() == Some(command);
        if matches!(command, Command::Restart | Command::NewGame) && has_stakes && !is_repeat {
            self.unconfirmed = Some(command);
        }
        self.unconfirmed.is_some()
    }

    fn carry_out(&mut self, command: Command) {
        let held = self.held.take();
        self.hints_asked = if command == Command::Hint { self.hints_asked + 1 } else { 0 };
        if command != Command::GoBack {
            self.games_passed = 0;
        }
        match command {
            Command::Touch(spot) => self.touch(held, spot),
            Command::HoldMore => self.slide_grip(held, -1),
            Command::HoldFewer => self.slide_grip(held, 1),
            Command::PutDown | Command::Quit => self.offer = Offer::Nothing,
            Command::Draw => self.play(self.session.game().view().stock_move()),
            Command::FollowAdvice => self.take_offer(),
            Command::Hint | Command::CanIWin | Command::Why | Command::ShowWin => {
                self.advise(command)
            }
            Command::Review => self.open_review(),
            Command::Record => self.message = panel::record(&self.session),
            Command::NewGame => self.deal_again(),
            Command::Restart => self.leave_game(|profile| profile.restart(now())),
            Command::GoBack => self.go_back(),
            Command::Undo => self.act(Action::Undo, "There is nothing to undo."),
            Command::Redo => self.act(Action::Redo, "There is nothing to redo."),
            Command::AutoPlay => self.act(Action::AutoPlay, "No card is safe to send."),
            Command::Finish => self.act(Action::Finish, "The win is not certain yet."),
        }
    }

    fn touch(&mut self, held: Option<Card>, spot: Spot) {
        match hand::touch(self.session.game().view(), held, spot) {
            Gesture::Play(mv) => self.play(mv),
            Gesture::Hold(None) => self.message = "Nothing there can move.".to_owned(),
            Gesture::Hold(Some(card)) => {
                self.held = Some(card);
                self.message = format!("Holding {}. Where to? (Esc lets go.)", name(card));
            }
        }
    }

    fn slide_grip(&mut self, held: Option<Card>, steps: isize) {
        let view = self.session.game().view();
        self.held = held.and_then(|card| hand::along_run(view, card, steps)).or(held);
    }

    fn act(&mut self, action: Action, if_idle: &str) {
        // Trying it first keeps a refused move from saving anything.
        let is_redo = action == Action::Redo && self.session.profile.can_redo();
        match self.session.game().clone().act(action.clone()) {
            Ok(events) if events.is_empty() && !is_redo => self.message = if_idle.to_owned(),
            Ok(_) => drop(self.change(|profile| profile.act(action, now()))),
            Err(cause) => self.message = format!("Not allowed: {}.", with_symbols(cause)),
        }
    }

    /// The rest of the advice still stands after its own next move, however that is made.
    fn play(&mut self, mv: Move) {
        let rest = match &self.offer {
            Offer::Moves(moves) if moves.front() == Some(&mv) => {
                Some(moves.range(1..).copied().collect())
            }
            _ => None,
        };
        self.act(Action::Play(vec![mv]), "");
        if let Some(rest) = rest {
            self.offer = Offer::Moves(rest);
        }
    }

    fn take_offer(&mut self) {
        const NO_ADVICE: &str = "There is no advice yet: press h for a hint, or s to see a win.";
        match (&self.offer, self.offer.next_move()) {
            (_, Some(mv)) => self.play(mv),
            (&Offer::GoBack(moves), _) => self.act(Action::GoTo(moves), ""),
            _ => self.message = NO_ADVICE.to_owned(),
        }
    }

    fn advise(&mut self, command: Command) {
        let game = self.session.game();
        let Answer { message, offer } = match command {
            _ if game.view().is_won() => return self.message = WON.to_owned(),
            Command::Hint => advice::hint(game, self.hints_asked - 1),
            Command::Why => advice::why(game),
            Command::ShowWin => advice::solution(game),
            _ => advice::verdict(game),
        };
        let shows_solution = command == Command::ShowWin && offer.next_move().is_some();
        self.note(if shows_solution { Profile::note_solution } else { Profile::note_help });
        (self.message, self.offer) = (message, offer);
    }

    fn open_review(&mut self) {
        let game = self.session.game();
        if game.moves().is_empty() {
            self.message = "There is no move to review yet.".to_owned();
            return;
        }
        self.review = Some(Advisor::default().review_game(game));
        self.note(Profile::note_help);
    }

    /// A slip's number goes back to just before it, and offers the better move.
    fn leave_review(&mut self, review: &GameReview, command: Command) {
        if let Command::Touch(Spot::Column(key, _)) = command
            && let Some(&(index, played)) = review::slips(review).get(key.index())
            && let Some(better) = &played.better
        {
            self.act(Action::GoTo(index), "");
            let heading = format!("Better at move {}", index + 1);
            Answer { message: self.message, offer: self.offer } =
                Answer::suggesting(heading, better);
        } else {
            self.message = news(self.session.game()).unwrap_or_default().to_owned();
        }
    }

    fn note(&mut self, help: fn(&mut Profile)) {
        help(&mut self.session.profile);
        self.has_changed |= self.session.game().can_undo();
    }

    fn deal_again(&mut self) {
        match self.session.settings().game(None) {
            Ok(game) => self.leave_game(|profile| profile.deal(game, now())),
            Err(error) => self.message = format!("Sorry: {error}."),
        }
    }

    fn leave_game(&mut self, leave: impl FnOnce(&mut Profile) -> bool) {
        if self.change(leave) && self.message.is_empty() {
            self.message = "Your last game is put aside: press b to go back to it.".to_owned();
        }
    }

    /// Each press in a row goes one game further back.
    fn go_back(&mut self) {
        let shelved = self.session.profile.shelf().len();
        let Some(index) = self.games_passed.checked_rem(shelved) else {
            return self.message = "No game has been put aside.".to_owned();
        };
        self.games_passed = index + usize::from(self.change(|profile| profile.resume(index)));
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut Profile) -> T) -> T {
        let (outcome, saved) = save::change(&mut self.session, &self.path, change);
        (self.offer, self.has_changed) = (Offer::Nothing, true);
        self.message = match saved {
            Ok(()) => news(self.session.game()).unwrap_or_default().to_owned(),
            Err(error) => format!("Warning: {error:#}."),
        };
        outcome
    }
}

const WON: &str = "You won! Press v for a review, or n for a new game.";

fn news(game: &Game) -> Option<&'static str> {
    match game.status() {
        Status::Won => Some(WON),
        Status::NoLegalMove => Some("No move is left. Undo, review, or press n for a new game."),
        Status::NoProgress => {
            Some("No move leads anywhere. Undo, review, or press n for a new game.")
        }
        Status::Playing => game.can_finish().then_some("The win is certain: press e to finish."),
    }
}
