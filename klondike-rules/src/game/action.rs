//! What a player does with one gesture, which may be several moves.

use super::event::Effect;
use super::{Event, Game};
use crate::table::{IllegalMove, Move};

/// One input from the player, for [`Game::act`]. The moves of an action are undone together.
///
/// ```
/// use klondike_rules::{Action, Deal, Game, Rules};
///
/// let mut game = Game::from_deal(Deal::new(1), Rules::default());
/// game.act(Action::PlayThenAutoPlay(vec!["8H-3".parse()?]))?;
/// assert_eq!(format!("{:?}", game.moves()), "[8H-3, AH-F]");
///
/// game.act(Action::Undo)?;
/// assert_eq!(game.position(), game.start());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Action {
    /// Makes these moves: one for a tap or a drop, perhaps more for a hint.
    Play(Vec<Move>),
    /// Makes these moves, and then sends the safe cards home. After a take-back it sends none,
    /// since the card might go straight back.
    PlayThenAutoPlay(Vec<Move>),
    /// Makes every [`View::safe_move`](crate::View::safe_move).
    AutoPlay,
    /// Plays to the last king, if [`Game::can_finish`].
    Finish,
    /// Undoes the last action, its automatic moves included. That counts as help.
    Undo,
    /// Does the last undone action again.
    Redo,
    /// Undoes or redoes until this many moves are played, or as near to it as the history goes.
    GoTo(usize),
}

impl Game {
    /// Carries out an action, and says what happened. With nothing to do, there are no events.
    ///
    /// [`Action`] and [`Event`] have examples.
    ///
    /// # Errors
    ///
    /// Why one of the moves to play is illegal. None of them is then made. To learn which one it
    /// is, give them to [`Position::after`](crate::Position::after).
    pub fn act(&mut self, action: Action) -> Result<Vec<Event>, IllegalMove> {
        let played = self.played.len();
        let starts_an_action = |index: &usize| !self.joined.contains(index);
        let end = match action {
            Action::Play(moves) => self.line_up(moves)?,
            Action::PlayThenAutoPlay(moves) => self.line_up(self.with_safe_moves(moves)?)?,
            Action::AutoPlay => self.line_up(self.with_safe_moves(Vec::new())?)?,
            Action::Finish => self.line_up(self.position().certain_finish().unwrap_or_default())?,
            Action::Undo => (0..played).rfind(starts_an_action).unwrap_or(played),
            Action::Redo => (played + 1..).find(starts_an_action).unwrap_or(played),
            Action::GoTo(moves) => moves,
        };
        Ok(self.go_to(end))
    }

    /// [`Action::Play`] of one move, where nothing is animated.
    ///
    /// # Errors
    ///
    /// Why the move is illegal. The game is then as it was.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.act(Action::Play(vec![mv])).map(drop)
    }

    /// [`Action::Undo`], where nothing is animated. It returns the first move of the undone action.
    pub fn undo(&mut self) -> Option<Move> {
        self.act(Action::Undo).ok().filter(|events| !events.is_empty())?;
        self.undone_move()
    }

    /// [`Action::AutoPlay`], where nothing is animated. It returns the moves made.
    pub fn auto_play(&mut self) -> &[Move] {
        let before = self.played.len();
        self.act(Action::AutoPlay).expect("a safe move is legal");
        &self.played[before..]
    }

    fn with_safe_moves(&self, mut moves: Vec<Move>) -> Result<Vec<Move>, IllegalMove> {
        let (mut position, mut took_back) = (self.position().clone(), false);
        for &mv in &moves {
            took_back = mv.card().is_some_and(|card| position.view().is_home(card));
            position.play(mv)?;
        }
        while !took_back && let Some(mv) = position.view().safe_move() {
            position.play(mv)?;
            moves.push(mv);
        }
        Ok(moves)
    }

    /// Makes these moves the one action to redo, and says how many will be played after it.
    fn line_up(&mut self, mut moves: Vec<Move>) -> Result<usize, IllegalMove> {
        self.position().after(&moves).map_err(|line| line.cause)?;
        let (start, end) = (self.played.len(), self.played.len() + moves.len());
        if !moves.is_empty() {
            self.memory.cut_history(&self.now.position, start);
            moves.reverse();
            self.undone = moves;
            self.joined.split_off(&start);
            self.joined.extend(start + 1..end);
        }
        Ok(end)
    }

    pub(super) fn go_to(&mut self, moves: usize) -> Vec<Event> {
        let mut events = Vec::new();
        let moves = moves.min(self.played.len() + self.undone.len());
        // Going back is help, since the player has seen cards that are then hidden again.
        self.had_help |= moves < self.played.len() && !self.view().is_won();
        while self.played.len() != moves {
            let score = self.score();
            if moves < self.played.len() {
                let mv = self.retreat().expect("a move has been played");
                self.undone.push(mv);
                events.extend(Effect::new(self.position(), mv).undone());
            } else if let Some(mv) = self.undone.pop() {
                events.extend(Effect::new(self.position(), mv).made());
                self.advance(mv).expect("it was checked when it was lined up");
            }
            let points = self.score() - score;
            events.extend((points != 0).then_some(Event::Scored { points }));
        }
        events
    }
}
