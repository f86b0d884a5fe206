//! Saves of earlier versions, each brought up to the next.

use klondike_rules::{Deal, Game, GameRecord, KeptGame, Profile, Scoring, Stage, Statistics};
use serde::Deserialize;
use serde_json::json;

use crate::session::{Session, Totals};

#[derive(Deserialize)]
pub struct Version1 {
    deal: Deal,
    winnable_only: bool,
    earlier_games: u32,
    earlier_wins: u32,
    /// The furthest that the game got, before any undo or restart.
    stage: Stage,
    game: Game,
}

impl Version1 {
    pub fn migrate(self) -> Version2 {
        let mut numbered = json!(self.game);
        numbered["deal"] = json!(self.deal);
        let game: Game = serde_json::from_value(numbered).unwrap_or(self.game);
        let unlisted = Totals {
            games: self.earlier_games as usize,
            wins: self.earlier_wins as usize,
            bankroll: game.opening_bankroll(),
        };
        let statistics = only_record(&game, self.stage);
        Version2 {
            game,
            dealt_at: Some(0),
            winnable_only: self.winnable_only,
            statistics,
            unlisted,
        }
    }
}

#[derive(Deserialize)]
pub struct Version2 {
    game: Game,
    /// `None` for a win that was undone in version 1, and counted in `unlisted`.
    dealt_at: Option<u64>,
    winnable_only: bool,
    statistics: Statistics,
    unlisted: Totals,
}

impl Version2 {
    pub fn migrate(self) -> Session {
        let Self { game, dealt_at, winnable_only, mut statistics, mut unlisted } = self;
        if dealt_at.is_none() {
            statistics.merge(&only_record(&game, Stage::Won));
            unlisted.games = unlisted.games.saturating_sub(1);
            unlisted.wins = unlisted.wins.saturating_sub(1);
            if game.scoring() == Scoring::Vegas {
                unlisted.bankroll = unlisted.bankroll.saturating_sub(game.score());
            }
        }
        let in_play = KeptGame::new(dealt_at.unwrap_or(0), game);
        let profile = Profile::from_parts(in_play, Vec::new(), statistics);
        Session { profile, winnable_only, unlisted }
    }
}

/// The game of a version 1 save. Every window gives it the same time, so that it counts once.
fn only_record(game: &Game, stage: Stage) -> Statistics {
    let mut record = GameRecord::new(0, game);
    // The time and moves of a win that was undone are gone, so it can set no best.
    record.is_practice = stage == Stage::Won && record.stage != Stage::Won;
    record.stage = stage;
    record.in_play = stage != Stage::Won;
    let mut statistics = Statistics::default();
    statistics.record(record);
    statistics
}
