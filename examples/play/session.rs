//! What outlives the program: the game, and the player's record.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{BufReader, ErrorKind, Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use klondike_rules::{Budget, Deal, Game, Rules, Scoring, Solver, Verdict};
use klondike_solver::FastSolver;
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

const VERSION: u32 = 1;
/// Room for a million moves.
const MAX_SAVE_BYTES: u64 = 16 << 20;
const LONGEST_SEARCH_FOR_A_DEAL: Duration = Duration::from_secs(10);

/// What the next game inherits.
#[derive(Clone, Copy, Default)]
pub struct Settings {
    pub rules: Rules,
    pub scoring: Scoring,
    pub winnable_only: bool,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Session {
    version: u32,
    pub deal: Deal,
    winnable_only: bool,
    earlier_games: u32,
    earlier_wins: u32,
    /// The furthest that this deal has got, so that undo and restart count nothing twice.
    stage: Stage,
    pub game: Game,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Stage {
    Dealt,
    Begun,
    Won,
}

impl Session {
    /// A new game, which carries on the record and bankroll of `earlier`.
    pub fn new(deal: Option<Deal>, settings: Settings, earlier: Option<&Self>) -> Result<Self> {
        let deal = deal.map_or_else(|| random_deal(settings), Ok)?;
        let game = Game::new(deal.position(settings.rules))
            .with_scoring(settings.scoring)
            .with_bankroll(earlier.map_or(0, |earlier| earlier.game.bankroll()));
        Ok(Self {
            version: VERSION,
            deal,
            winnable_only: settings.winnable_only,
            earlier_games: earlier.map_or(0, Self::games),
            earlier_wins: earlier.map_or(0, Self::wins),
            stage: Stage::Dealt,
            game,
        })
    }

    pub fn settings(&self) -> Settings {
        let (rules, scoring) = (self.game.view().rules(), self.game.scoring());
        Settings { rules, scoring, winnable_only: self.winnable_only }
    }

    pub fn games(&self) -> u32 {
        self.earlier_games.saturating_add((self.stage >= Stage::Begun).into())
    }

    pub fn wins(&self) -> u32 {
        self.earlier_wins.saturating_add((self.stage == Stage::Won).into())
    }

    pub fn update_record(&mut self) {
        if self.game.view().is_won() {
            self.stage = Stage::Won;
        } else if !self.game.moves().is_empty() {
            self.stage = self.stage.max(Stage::Begun);
        }
    }

    /// `None` if there is no such file. An unreadable one is an error, so it is never overwritten.
    pub fn load(path: &Path) -> Result<Option<Self>> {
        let read = || {
            let file = match File::open(path) {
                Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
                file => file?,
            };
            ensure!(file.metadata()?.len() <= MAX_SAVE_BYTES, "it is over 16 MiB");
            let session: Self = serde_json::from_reader(BufReader::new(file.take(MAX_SAVE_BYTES)))?;
            ensure!(session.version == VERSION, "it is version {}, not 1", session.version);
            Ok(Some(session))
        };
        read()
            .with_context(|| format!("cannot resume {} (move it, or give --save)", path.display()))
    }

    /// Replaces the file in one step, so that a crash or a full disk leaves the last save whole.
    pub fn save(&self, path: &Path) -> Result<()> {
        let write = || {
            let mut file = NamedTempFile::new_in(path.parent().unwrap_or(path))?;
            file.write_all(&serde_json::to_vec(self)?)?;
            file.as_file().sync_all()?;
            anyhow::Ok(file.persist(path)?)
        };
        write().map(drop).with_context(|| format!("cannot save to {}", path.display()))
    }
}

fn random_deal(settings: Settings) -> Result<Deal> {
    // Passing over a hard deal is quicker than deciding it.
    let (mut solver, budget) = (FastSolver::default(), Budget::default().with_positions(100_000));
    let started = Instant::now();
    while started.elapsed() < LONGEST_SEARCH_FOR_A_DEAL {
        let deal = Deal::new(RandomState::new().hash_one(()) % 1_000_000_000);
        let mut verdict = || solver.solve(&deal.position(settings.rules), &budget).verdict;
        if !settings.winnable_only || matches!(verdict(), Verdict::Winnable(_)) {
            return Ok(deal);
        }
    }
    bail!("found no winnable deal under these rules in {LONGEST_SEARCH_FOR_A_DEAL:?}")
}
