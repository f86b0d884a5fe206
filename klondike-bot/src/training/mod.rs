//! Makes the expert's weights by self-play, with temporal-difference learning.

mod axes;
mod checkpoint;
mod gradient;
mod learner;
mod lessons;
mod matrix;
mod self_play;
mod stage;
#[cfg(test)]
mod tests;
mod trainer;

use klondike_rules::Rules;

use self::axes::Axes;
pub use self::checkpoint::CheckpointError;
use self::learner::Learner;
use self::lessons::Lessons;
use self::stage::Stage;
pub use self::trainer::{Progress, Trainer};
use crate::knowledge::{Goal, SeededRng};
use crate::network::{Family, Parameters, Weights};

/// The training of one of the expert's networks. The same seed gives the same weights everywhere.
///
/// ```
/// use klondike_bot::Training;
///
/// for training in Training::all() {
///     let mut trainer = training.with_games(5).start(0);
///     trainer.play(trainer.games_left());
///     assert!(trainer.weights().as_bytes().len() < 250_000);
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Training {
    lessons: Lessons,
    stage: Stage,
    /// `None` for the usual number.
    games: Option<u64>,
    first_weights: Option<Weights>,
}

impl Training {
    /// One for each network that ships in the crate, on its mix of rule sets and goals.
    pub fn all() -> impl Iterator<Item = Self> {
        Family::ALL.into_iter().map(|family| Self::of(Lessons::Mixed(family)))
    }

    /// A training on one rule set and one goal alone.
    pub fn new(rules: Rules, goal: Goal) -> Self {
        Self::of(Lessons::Only(rules, goal.aim()))
    }

    fn of(lessons: Lessons) -> Self {
        Self { lessons, stage: Stage::First, games: None, first_weights: None }
    }

    /// The network's name, which is also the stem of its file in the crate's `weights` folder.
    pub fn name(&self) -> &'static str {
        self.lessons.family().name()
    }

    /// How many games it will play.
    pub fn games(&self) -> u64 {
        self.games.unwrap_or(self.stage.usual_games(self.lessons.family()))
    }

    /// Plays another number of games.
    #[must_use]
    pub fn with_games(self, games: u64) -> Self {
        Self { games: Some(games), ..self }
    }

    /// Goes on from these weights, rather than from nothing. That is the second stage of a training,
    /// which learns finer points. The shipped networks have had both.
    #[must_use]
    pub fn with_weights(self, weights: Weights) -> Self {
        Self { first_weights: Some(weights), stage: Stage::Second, ..self }
    }

    /// Begins a run that can be watched, saved and resumed.
    pub fn start(&self, seed: u64) -> Trainer {
        let untrained = || Parameters::untrained(&mut SeededRng::stream(seed, u64::MAX));
        let weights = self.first_weights.as_ref().map_or_else(untrained, Weights::parameters);
        let axes = (self.stage == Stage::Second).then(Axes::new);
        let learner = Learner::new(weights, Parameters::zero(), Parameters::zero(), axes);
        Trainer::new(self.clone(), seed, learner)
    }
}
