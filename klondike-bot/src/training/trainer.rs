//! A training under way.

use super::Training;
use super::learner::Learner;
use super::self_play::{Tally, learn_from_a_game};
use crate::knowledge::SeededRng;
use crate::network::Weights;

/// A [`Training`] under way. However its games are split up, saved and resumed, it
/// ends with the same weights.
///
/// ```
/// use klondike_bot::{Goal, Training, Weights};
/// use klondike_rules::Rules;
///
/// let rules = Rules::default().with_take_back(false);
/// let training = Training::new(rules, Goal::Win).with_weights(Weights::shipped(rules));
/// let training = training.with_games(256);
/// let mut trainer = training.start(0);
/// println!("{:.1}%", 100.0 * trainer.play(128).strength);
///
/// let mut resumed = training.resume(0, &trainer.checkpoint())?;
/// resumed.play(resumed.games_left());
/// assert!(resumed.weights().are_trained_for(rules));
/// # Ok::<(), klondike_bot::CheckpointError>(())
/// ```
#[derive(Clone)]
pub struct Trainer {
    pub(super) training: Training,
    pub(super) seed: u64,
    pub(super) played: u64,
    pub(super) wins: u64,
    pub(super) learner: Box<Learner>,
}

/// One point of a learning curve: how a stretch of games went.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The games in the stretch.
    pub games: u64,
    /// How many of them were won.
    pub wins: u64,
    /// The mean share of the goal reached: a win, or the cards home out of 52. The luck of the cards
    /// and the cost of exploring are taken out, so it is far steadier than the wins.
    pub strength: f64,
    /// The root mean square of the gap between the network's values and their targets.
    pub error: f64,
}

impl Trainer {
    pub(super) fn new(training: Training, seed: u64, learner: Learner) -> Self {
        Self { training, seed, played: 0, wins: 0, learner: Box::new(learner) }
    }

    /// How many games it has played.
    pub fn games_played(&self) -> u64 {
        self.played
    }

    /// How many of them it has won. A game that is cut short as good as won counts.
    pub fn wins(&self) -> u64 {
        self.wins
    }

    /// How many it has still to play.
    pub fn games_left(&self) -> u64 {
        self.training.games() - self.played
    }

    /// Plays and learns from this many more games, or from those left. That is rounded up to a whole
    /// batch: 32 games, or 128 in the second stage.
    pub fn play(&mut self, games: u64) -> Progress {
        let mut tally = Tally::default();
        while tally.games < games && self.games_left() > 0 {
            self.play_batch(&mut tally);
        }
        self.wins += tally.wins;
        Progress {
            games: tally.games,
            wins: tally.wins,
            strength: tally.fair_results / tally.games.max(1) as f64,
            error: (tally.squared_error / tally.states.max(1) as f64).sqrt(),
        }
    }

    /// The weights as they are now.
    pub fn weights(&self) -> Weights {
        Weights::new(self.training.lessons.family(), &self.learner.weights)
    }

    fn play_batch(&mut self, tally: &mut Tally) {
        let (pace, games) = (self.training.stage.pace(), self.training.games());
        let (earlier, done) = (self.played / pace.batch, self.played as f32 / games as f32);
        let breadth = pace.breadth(done);
        for _ in 0..self.games_left().min(pace.batch) {
            let mut rng = SeededRng::stream(self.seed, self.played);
            let lesson = self.training.lessons.pick(&mut rng);
            learn_from_a_game(&mut self.learner, lesson, breadth, &mut rng, tally);
            self.played += 1;
        }
        self.learner.step(earlier, &pace, pace.rate(earlier, done, games));
    }
}

impl std::fmt::Debug for Trainer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { training, seed, played, .. } = self;
        write!(f, "Trainer({training:?}, seed {seed}, {played} games played)")
    }
}
