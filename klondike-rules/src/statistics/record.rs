//! What is remembered of one game.

use std::cmp::Reverse;
use std::time::Duration;

use crate::deals::Deal;
use crate::game::{Game, Scoring};
use crate::table::Rules;

/// How far a game got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Stage {
    /// No move was made. It is not counted as a game, but under Vegas scoring it is paid for.
    Dealt,
    /// A move was made.
    Begun,
    /// Every card went home.
    Won,
}

/// One game in a player's [`Statistics`](crate::Statistics).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct GameRecord {
    /// When it was dealt, by the caller's clock. With the deal, it tells one game from another.
    pub dealt_at: u64,
    /// When its last move was made, which orders the games. A later move has a later time even if
    /// the clock has been set back.
    pub played_at: u64,
    /// The deal, if the game knows it.
    pub deal: Option<Deal>,
    /// The rules.
    pub rules: Rules,
    /// How it was scored.
    pub scoring: Scoring,
    /// How far it got.
    pub stage: Stage,
    /// Whether the player is still at it: it is not won, and not left for another game.
    pub in_play: bool,
    /// The score.
    pub score: i64,
    /// How many moves were played.
    pub moves: usize,
    /// The time played.
    pub elapsed: Duration,
    /// Whether the player had help.
    pub had_help: bool,
    /// Whether it was [practice](Game::is_practice), which sets no best.
    pub is_practice: bool,
    pub(super) write_off: WriteOff,
    /// What a review found, once [it has been noted](crate::Profile::note_review). It is dropped if
    /// the game goes on.
    #[cfg_attr(feature = "serde", serde(default))]
    pub given_away: Option<GivenAway>,
}

/// What a game's moves gave away, in percentage points of the chance of a win. It is stored as one
/// list, with the total first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct GivenAway(Vec<u32>);

impl GivenAway {
    /// `by_habit` is in the order of `klondike_bot::Habit::ALL`.
    pub fn new(in_all: u32, by_habit: &[u32]) -> Self {
        Self([&[in_all], by_habit].concat())
    }

    /// By all the moves together.
    pub fn in_all(&self) -> u32 {
        self.0.first().copied().unwrap_or(0)
    }

    /// By the moves that broke each habit.
    pub fn by_habit(&self) -> &[u32] {
        self.0.get(1..).unwrap_or_default()
    }
}

/// The part of a Vegas score that no longer counts, because the bankroll was started afresh.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct WriteOff {
    /// How often that has happened, which tells the earlier of two.
    pub(super) times: u32,
    pub(super) score: i64,
}

/// What tells one game from another.
pub(crate) type GameId = (u64, Option<Deal>);

impl GameRecord {
    /// A game as it stands. Give the same `dealt_at` for as long as the game lasts, such as the
    /// milliseconds since 1970 when it was dealt.
    pub fn new(dealt_at: u64, game: &Game) -> Self {
        let stage = if game.view().is_won() {
            Stage::Won
        } else if game.is_begun() {
            Stage::Begun
        } else {
            Stage::Dealt
        };
        Self {
            dealt_at,
            played_at: dealt_at,
            deal: game.deal(),
            rules: game.view().rules(),
            scoring: game.scoring(),
            stage,
            in_play: stage != Stage::Won,
            score: game.score(),
            moves: game.moves().len(),
            elapsed: game.elapsed(),
            had_help: game.had_help(),
            is_practice: game.is_practice(),
            write_off: WriteOff::default(),
            given_away: None,
        }
    }

    pub(crate) fn id(&self) -> GameId {
        (self.dealt_at, self.deal)
    }

    /// What the game adds to the bankroll.
    pub(super) fn winnings(&self) -> i64 {
        match self.scoring {
            Scoring::Vegas => self.score.saturating_sub(self.write_off.score),
            _ => 0,
        }
    }

    /// Brings the record up to date. A win stands, and so does whatever an earlier try showed.
    pub(super) fn update(&mut self, now: Self) {
        if self.stage != Stage::Won {
            *self = Self {
                played_at: self.played_at.max(now.played_at),
                stage: self.stage.max(now.stage),
                had_help: self.had_help || now.had_help,
                is_practice: self.is_practice || now.is_practice,
                write_off: self.write_off,
                given_away: self.given_away.take().filter(|_| self.moves == now.moves),
                ..now
            };
        }
    }

    /// Joins two copies of a game's record, with the same result in either order.
    pub(super) fn merge(&mut self, other: &Self) {
        let write_off = self.write_off.min(other.write_off);
        let mut copies = [self.clone(), other.clone()];
        copies.sort_by_key(Self::precedence);
        let [lesser, greater] = copies;
        let lesser_review = lesser.given_away.clone().filter(|_| lesser.is_same_play(&greater));
        let given_away = greater.given_away.clone().max(lesser_review);
        *self = if greater.stage == Stage::Won {
            greater
        } else {
            let was_left_since = lesser.played_at == greater.played_at && !lesser.in_play;
            let mut joined = lesser;
            joined.update(Self { in_play: greater.in_play && !was_left_since, ..greater });
            joined
        };
        (self.write_off, self.given_away) = (write_off, given_away);
    }

    fn is_same_play(&self, other: &Self) -> bool {
        (self.played_at, self.moves) == (other.played_at, other.moves)
    }

    /// The first win, or else the copy that was played last. The figures only break ties.
    fn precedence(&self) -> impl Ord + use<> {
        let won_at = (self.stage == Stage::Won).then_some(Reverse(self.played_at));
        let figures = (self.elapsed, self.moves, self.score, self.had_help, self.is_practice);
        (won_at, self.played_at, figures, !self.in_play)
    }
}
