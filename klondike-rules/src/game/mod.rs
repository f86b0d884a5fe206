//! A game being played: its history, score and time.

mod action;
mod event;
mod memory;
#[cfg(feature = "serde")]
pub(crate) mod save;
mod scoring;

use std::collections::BTreeSet;
use std::time::Duration;

pub use action::Action;
pub use event::Event;
pub use scoring::Scoring;

use crate::deals::Deal;
use crate::table::{IllegalMove, Move, Position, Rules, Status, View};
use memory::Memory;

/// Everything that a solitaire app keeps about one game.
///
/// Every change of the cards is an [`Action`], which [`Game::act`] carries out. With the `serde`
/// feature a game can be saved, with its history and score. Loading replays the moves, and refuses
/// a save that is damaged, illegal or of a later version.
///
/// ```
/// use klondike_rules::{Deal, Game, Rules, Scoring, Status};
///
/// let mut game = Game::from_deal(Deal::new(1), Rules::VEGAS_DRAW_3).with_scoring(Scoring::Vegas);
/// game.play("AH-F".parse()?)?;
/// assert_eq!((game.score(), game.status()), (-47, Status::Playing));
///
/// game.undo();
/// assert_eq!((game.score(), game.can_undo(), game.can_redo()), (-52, false, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    now: Moment,
    memory: Memory,
    /// The position's view, with all that the memory adds.
    view: View,
    /// The start, and the moment after every `CHECKPOINT_EVERY` moves. Undo replays from the last.
    checkpoints: Vec<Moment>,
    played: Vec<Move>,
    /// The moves that can be redone, the next one last.
    undone: Vec<Move>,
    /// The indices of the moves, played or undone, that are one action with the move before them.
    joined: BTreeSet<usize>,
    deal: Option<Deal>,
    had_help: bool,
    saw_solution: bool,
    clock_was_reset: bool,
    scoring: Scoring,
    opening_bankroll: i64,
    elapsed: Duration,
}

const CHECKPOINT_EVERY: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Moment {
    position: Position,
    points: i64,
}

impl Moment {
    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let points = Scoring::Standard.points(self.position.view(), mv);
        self.position.play(mv)?;
        self.points = (self.points + points).max(0);
        Ok(())
    }
}

impl Game {
    /// A game from this position, with standard scoring.
    pub fn new(position: Position) -> Self {
        let start = Moment { position, points: 0 };
        let mut memory = Memory::default();
        memory.seen.add(start.position.view());
        Self {
            now: start.clone(),
            memory,
            view: start.position.view().clone(),
            checkpoints: vec![start],
            played: Vec::new(),
            undone: Vec::new(),
            joined: BTreeSet::new(),
            deal: None,
            had_help: false,
            saw_solution: false,
            clock_was_reset: false,
            scoring: Scoring::default(),
            opening_bankroll: 0,
            elapsed: Duration::ZERO,
        }
    }

    /// A game of this deal, with standard scoring. It remembers the deal's number.
    pub fn from_deal(deal: Deal, rules: Rules) -> Self {
        Self { deal: Some(deal), ..Self::new(deal.position(rules)) }
    }

    /// Scores the whole game in this way.
    #[must_use]
    pub fn with_scoring(self, scoring: Scoring) -> Self {
        Self { scoring, ..self }
    }

    /// What the player knows. That includes each card that they saw before an undo or a restart,
    /// though it is hidden again.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// The position now, hidden cards and all.
    pub fn position(&self) -> &Position {
        &self.now.position
    }

    /// The deal, if the game was made by [`Game::from_deal`].
    pub fn deal(&self) -> Option<Deal> {
        self.deal
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.checkpoints[0].position
    }

    /// The moves that lead from the start to now.
    pub fn moves(&self) -> &[Move] {
        &self.played
    }

    /// How the game stands, as [`View::status`] judges it.
    pub fn status(&self) -> Status {
        self.view().status()
    }

    /// How the game is scored.
    pub fn scoring(&self) -> Scoring {
        self.scoring
    }

    /// This game's score.
    pub fn score(&self) -> i64 {
        self.scoring.score(self.now.points, self.view(), self.elapsed)
    }

    /// The Vegas money that a save of version 1 or 2 carried over from earlier games, or else 0.
    /// The bankroll itself is [`Summary::bankroll`](crate::Summary::bankroll).
    pub fn opening_bankroll(&self) -> i64 {
        self.opening_bankroll
    }

    /// The time played, as the caller last set it.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// Sets the time played, since a game reads no clock. The time of a won game stands still.
    /// Setting the clock back makes the game [practice](Game::is_practice).
    pub fn set_elapsed(&mut self, elapsed: Duration) {
        if !self.view().is_won() {
            self.clock_was_reset |= elapsed.as_secs() < self.elapsed.as_secs();
            self.elapsed = elapsed;
        }
    }

    /// Whether the player has undone a move, restarted, or had the help of [`Game::note_help`].
    pub fn had_help(&self) -> bool {
        self.had_help
    }

    /// Notes that the player had help, such as a hint. It doesn't count once the game is over.
    pub fn note_help(&mut self) {
        self.had_help = self.had_help || self.status() == Status::Playing;
    }

    /// Notes that the player was shown a solution, which is help and makes the game
    /// [practice](Game::is_practice). It doesn't count after a win.
    pub fn note_solution(&mut self) {
        if !self.view().is_won() {
            (self.had_help, self.saw_solution) = (true, true);
        }
    }

    /// Whether the player has seen a solution, or has played on a clock that was reset. Such a
    /// game counts like any other, but sets no best time, moves or score.
    pub fn is_practice(&self) -> bool {
        self.saw_solution || (self.clock_was_reset && self.is_begun())
    }

    /// Whether there is an action to undo.
    pub fn can_undo(&self) -> bool {
        !self.played.is_empty()
    }

    /// Whether there is an action to redo.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The move that a redo would begin with.
    pub fn undone_move(&self) -> Option<Move> {
        self.undone.last().copied()
    }

    /// Whether [`Action::Finish`] would make moves and win. It depends on the view alone.
    pub fn can_finish(&self) -> bool {
        self.position().certain_finish().is_some_and(|moves| !moves.is_empty())
    }

    /// Starts the same deal again, with no history and no time played. It is not paid for twice.
    /// [`Profile::restart`](crate::Profile::restart) also keeps the game as it was.
    pub fn restart(&mut self) {
        self.clock_was_reset |= self.is_begun();
        self.go_to(0);
        self.memory.cut_history(&self.now.position, 0);
        (self.undone, self.joined, self.elapsed) = Default::default();
    }

    /// Whether a move has been made, even if it has been undone.
    pub(crate) fn is_begun(&self) -> bool {
        self.can_undo() || self.can_redo()
    }

    /// Takes on the help, the practice and the seen cards of another try at the same game.
    pub(crate) fn learn_from(&mut self, other: &Self) {
        if !self.view().is_won() {
            self.had_help |= other.had_help;
            self.saw_solution |= other.saw_solution;
            self.clock_was_reset |= other.clock_was_reset && other.is_begun();
            self.recall_from(other);
        }
    }

    /// The moves played, and then those that can be redone.
    pub(crate) fn history(&self) -> impl Iterator<Item = &Move> {
        self.played.iter().chain(self.undone.iter().rev())
    }

    fn retreat(&mut self) -> Option<Move> {
        let mv = self.played.pop()?;
        let checkpoint = self.played.len() / CHECKPOINT_EVERY;
        self.checkpoints.truncate(checkpoint + 1);
        self.now = self.checkpoints[checkpoint].clone();
        for &mv in &self.played[checkpoint * CHECKPOINT_EVERY..] {
            self.now.play(mv).expect("it was legal the first time");
        }
        self.look();
        Some(mv)
    }

    fn advance(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.now.play(mv)?;
        self.look();
        self.played.push(mv);
        if self.played.len().is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(self.now.clone());
        }
        Ok(())
    }
}
