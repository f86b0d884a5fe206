//! The numbers that steer the search, and how each was chosen.
//!
//! "Set by judgement" means that no comparison with other values is on record. To tune one, play the
//! old value and the new on the same deals, from 5,000,001 up: the win rates are measured on lower ones.

use super::SearchSize;

// The planner. All of these were set by judgement.

/// The search by which the coach values a line.
pub(crate) const FULL_SEARCH: SearchSize = SearchSize::of_breadth(100);
/// A line isn't followed once it trails the best plan by this share of what is at stake.
pub(super) const WIDEST_DEFICIT: f32 = 0.35;
/// How many more states than its breadth a search may open while it has found nothing to learn.
pub(super) const PERSISTENCE: usize = 300;
/// The solver's positions: enough for nearly every endgame, and a few milliseconds at most.
pub(super) const SOLVER_POSITIONS: u64 = 10_000;

/// Which plans get a second look, one card ahead, and how long a look.
pub(super) struct SecondLook {
    /// The breadth of the search that finds them.
    pub(super) first_breadth: usize,
    /// The most plans.
    pub(super) plans: usize,
    /// How far they may trail the best, as a share of what is at stake.
    pub(super) margin: f32,
    /// The same once every guess has had a glance. It narrows as the searches add up.
    pub(super) margin_after_glances: f32,
    /// The most guesses that are searched.
    pub(super) searches: u8,
    pub(super) size: SearchSize,
}

// The expert's were picked by judgement from comparisons of nearby settings. Where two chose
// different plans, both plans were rolled out, which tells them apart far sooner than their wins do.

/// Draw 1 with no pass limit, sized for about 1 ms a game.
pub(super) const EXPERT_WITH_A_SET: SecondLook = SecondLook {
    first_breadth: 10,
    plans: 3,
    margin: 0.1,
    margin_after_glances: 0.04,
    searches: 4,
    size: size(16, 200),
};
/// Higher draws with no pass limit, sized for about 6 ms a game at draw 3.
pub(super) const EXPERT_WITH_NO_LIMIT: SecondLook = SecondLook {
    first_breadth: 130,
    plans: 4,
    margin: 0.2,
    margin_after_glances: 0.08,
    searches: 6,
    size: size(4, 60),
};
/// Any draw with a pass limit.
pub(super) const EXPERT_WITH_A_LIMIT: SecondLook = SecondLook {
    first_breadth: 100,
    plans: 4,
    margin: 0.22,
    margin_after_glances: 0.12,
    searches: 8,
    size: size(3, 60),
};
/// Set by judgement.
pub(super) const MASTER: SecondLook = SecondLook {
    first_breadth: 1_000,
    plans: 12,
    margin: 0.6,
    margin_after_glances: 0.35,
    searches: 24,
    size: size(16, 200),
};

// Weighing the second look and the rollouts. These were set by judgement, unless they say otherwise.

/// How much of a plan's worth comes from the second look, rather than from its own value.
pub(super) const TRUST: f32 = 0.85;
/// A few searches are a noisy sample, so they are taken with this many that found nothing new.
pub(super) const DOUBT: f32 = 3.0;
/// After this many, the margin that followed the glances has halved.
pub(super) const SEARCHES_TO_HALVE_THE_MARGIN: f32 = 5.0;
/// The second look counts for as much as this many rollouts.
pub(super) const HEAD_START: f32 = 20.0;
/// How far a plan may trail and still be rolled out. It narrows as the rollouts add up.
pub(super) const ROLLOUT_MARGIN: f32 = 0.1;
/// How many plans a rollout makes. Each adds noise, and shows less of the network's error than the last.
/// Repeated rollouts of close plans showed that little is left after three at draw 1.
pub(super) const ROLLOUT_PLANS: usize = 5;
pub(super) const ROLLOUT_PLANS_AT_DRAW_1: usize = 3;
/// The search for each of those plans.
pub(super) const ROLLOUT_SEARCH: SearchSize = size(6, 60);
/// How many other cards are weighed, to tell the luck of one that turns up in a rollout. This
/// is every face-down card: weighing a third of them made the rollouts twice as noisy.
pub(super) const LUCK_GUESSES: usize = 21;
/// With less than this at stake, a game is as good as over.
pub(super) const FOREGONE: f32 = 0.01;
/// The positions for a search of an imagined table with no card unknown, which can settle the game.
pub(super) const ENDGAME_POSITIONS: u64 = 400;

const fn size(breadth: usize, positions: u64) -> SearchSize {
    SearchSize { breadth, positions }
}
