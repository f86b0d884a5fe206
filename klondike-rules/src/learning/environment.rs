//! Games that pay a reward for each step.

use std::str::FromStr;

use super::{Observation, action_of, observe};
use crate::deals::Deal;
use crate::game::Scoring;
use crate::table::{Move, Position, Rules, Status, View};
use crate::typed::excerpt;

/// What the rewards of a game add up to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Reward {
    /// `win`: 1 for a win, and otherwise 0.
    #[default]
    Win,
    /// `cards`: the cards home. A take-back costs what its card earned.
    Cards,
    /// `vegas`: the Vegas score. The first step pays for the deal.
    Vegas,
}

impl Reward {
    fn total(self, view: &View) -> i64 {
        match self {
            Self::Win => view.is_won().into(),
            Self::Cards => view.cards_home().into(),
            Self::Vegas => Scoring::vegas_score(view.cards_home()),
        }
    }
}

/// Text that names no reward.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a reward: choose from win, cards, vegas")]
pub struct ParseRewardError(String);

impl FromStr for Reward {
    type Err = ParseRewardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_ascii_lowercase().as_str() {
            "win" => Ok(Self::Win),
            "cards" => Ok(Self::Cards),
            "vegas" => Ok(Self::Vegas),
            _ => Err(ParseRewardError(excerpt(text))),
        }
    }
}

/// What came of [`Environment::step`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// What the step earned.
    pub reward: i64,
    /// Whether the move was refused, so that no card moved.
    pub was_illegal: bool,
}

/// A seed's [training deals](Deal::for_training), played one after another.
///
/// It holds the hidden cards. Show a learner only its [view](Self::view).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Environment {
    reward: Reward,
    seed: u64,
    /// Which of the seed's games this is, from 0.
    game: u64,
    deal: Deal,
    position: Position,
    steps: u64,
    is_over: bool,
}

impl Environment {
    /// Starts the seed's first game.
    pub fn new(rules: Rules, reward: Reward, seed: u64) -> Self {
        let deal = Deal::for_training(seed, 0);
        let position = deal.position(rules);
        Self { reward, seed, game: 0, deal, position, steps: 0, is_over: false }
    }

    /// Starts the seed's next game.
    pub fn next_game(&mut self) {
        self.game = self.game.wrapping_add(1);
        self.start(Deal::for_training(self.seed, self.game));
    }

    /// Starts this deal, in place of the present game.
    pub fn start(&mut self, deal: Deal) {
        let position = deal.position(self.position.rules());
        *self = Self { deal, position, steps: 0, is_over: false, ..*self };
    }

    /// Makes a move. An illegal one moves nothing, but is a step all the same.
    pub fn step(&mut self, mv: Move) -> Step {
        let paid = if self.steps == 0 { 0 } else { self.reward.total(self.view()) };
        let stays_open = !self.is_over && self.view().keeps_progress_possible(mv);
        let was_illegal = self.position.play(mv).is_err();
        self.steps = self.steps.saturating_add(1);
        self.is_over = !stays_open && self.view().status() != Status::Playing;
        Step { reward: self.reward.total(self.view()) - paid, was_illegal }
    }

    /// Whether the game is won, or can make no [progress](Status).
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// The view as numbers. A game that has ended with no legal move allows a draw, because a
    /// softmax over no actions is not a number.
    #[inline]
    pub fn observe(&self) -> Observation {
        let mut seen = observe(self.view());
        seen.action_mask[action_of(Move::Draw)] |=
            self.is_over && !seen.action_mask.contains(&true);
        seen
    }

    /// What the player knows.
    pub fn view(&self) -> &View {
        self.position.view()
    }

    /// The deal, which gives the hidden cards away.
    pub fn deal(&self) -> Deal {
        self.deal
    }

    /// How many steps this game has had.
    pub fn steps(&self) -> u64 {
        self.steps
    }
}
