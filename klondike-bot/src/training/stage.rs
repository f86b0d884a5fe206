//! The two stages of a network's training, and the pace of each.

use crate::network::Family;

/// A run of more games than this has time for smaller steps, which carry less noise.
const LONG_RUN: f32 = 1e6;
const FIRST_BREADTH: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    /// From nothing, by many small batches.
    First,
    /// From trained weights, by larger batches that are rotated to their [axes](super::axes).
    Second,
}

/// All were set by judgement: the second stage's after short trials of nearby values.
pub(super) struct Pace {
    /// The games between two changes of the weights.
    pub(super) batch: u64,
    /// About how far a weight moves in a batch at first. It falls evenly to 0.
    first_rate: f32,
    /// The first this many batches step less, while the usual size of each gradient is found.
    warm_up: f32,
    /// About how many batches a gradient's mean square is taken over.
    pub(super) square_memory: u64,
    /// How many times as far the weights after the first layer move.
    pub(super) head_rate: f32,
    /// How strongly each weight is drawn to 0.
    pub(super) decay: f32,
    /// How many states a search opens by the end of the run.
    last_breadth: f32,
}

impl Stage {
    /// As many games as a shipped network had when it first went through this stage.
    pub(super) fn usual_games(self, family: Family) -> u64 {
        let games = match self {
            Self::First => [4_000_000, 300_000, 300_000, 2_200_000],
            Self::Second => [3_000_000, 2_400_000, 1_000_000, 700_000],
        };
        games[family as usize]
    }

    pub(super) fn pace(self) -> Pace {
        match self {
            Self::First => Pace {
                batch: 32,
                first_rate: 0.003,
                warm_up: 200.0,
                square_memory: 500,
                head_rate: 1.0,
                decay: 0.02,
                last_breadth: 48.0,
            },
            Self::Second => Pace {
                batch: 128,
                first_rate: 0.004,
                warm_up: 100.0,
                square_memory: 100,
                head_rate: 3.0,
                decay: 0.01,
                last_breadth: 20.0,
            },
        }
    }
}

impl Pace {
    /// Narrow searches are cheap, but wider ones give truer values, so the search widens at the end.
    pub(super) fn breadth(&self, done: f32) -> usize {
        let late = (done * done) * (done * done);
        (FIRST_BREADTH + (self.last_breadth - FIRST_BREADTH) * late * late) as usize
    }

    /// For a batch with `earlier` ones before it, once a share of a run's `games` is `done`.
    pub(super) fn rate(&self, earlier: u64, done: f32, games: u64) -> f32 {
        let warmth = ((earlier + 1) as f32 / self.warm_up).min(1.0);
        let patience = (games as f32 / LONG_RUN).sqrt().max(1.0);
        self.first_rate * warmth * (1.0 - done) / patience
    }
}
