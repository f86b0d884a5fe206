//! Klondike in numbers, for reinforcement learning.
//!
//! An [`Environment`] plays one training deal after another, and pays a [`Reward`]. An action is a
//! move's place in [`MOVES`]. [`observe`] is given only a view, so it can't show a hidden card.
//!
//! ```
//! use klondike_rules::Rules;
//! use klondike_rules::learning::{Environment, MOVES, Reward};
//!
//! let mut environment = Environment::new(Rules::VEGAS_DRAW_1, Reward::Vegas, 7);
//! let mut score = 0;
//! while !environment.is_over() && environment.steps() < 100 {
//!     let last_legal = environment.observe().action_mask.iter().rposition(|&is_legal| is_legal);
//!     score += environment.step(MOVES[last_legal.expect("a mask is never empty")]).reward;
//! }
//! assert_eq!(score, 5 * i64::from(environment.view().cards_home()) - 52);
//! ```

mod actions;
mod environment;
mod observation;

pub use actions::{ACTIONS, MOVES, action_of};
pub use environment::{Environment, ParseRewardError, Reward, Step};
pub use observation::{OBSERVATION_LENGTH, Observation, observation_ranges, observe};
