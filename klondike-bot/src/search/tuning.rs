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
    margin_after_glances: 0.032,
    searches: 3,
    size: size(16, 200),
};
/// Higher draws with no pass limit, sized for about 6 ms a game at draw 3.
pub(super) const EXPERT_WITH_NO_LIMIT: SecondLook = SecondLook {
    first_breadth: 130,
    plans: 4,
    margin: 0.2,
    margin_after_glances: 0.08,
    searches: 5,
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
/// Set by judgement. It leaves a wide field for the race.
pub(super) const MASTER: SecondLook = SecondLook {
    first_breadth: 1_000,
    plans: 12,
    margin: 0.6,
    margin_after_glances: 0.45,
    searches: 8,
    size: size(16, 200),
};

// Weighing the second look. These were set by judgement.

/// How much of a plan's worth comes from the second look, rather than from its own value.
pub(super) const TRUST: f32 = 0.85;
/// A few searches are a noisy sample, so they are taken with this many that found nothing new.
pub(super) const DOUBT: f32 = 3.0;
/// After this many, the margin that followed the glances has halved.
pub(super) const SEARCHES_TO_HALVE_THE_MARGIN: f32 = 5.0;

/// How the master rolls its plans out.
pub(super) struct Race {
    /// The rollouts of each plan between one weighing and the next.
    pub(super) lap: usize,
    /// The plans in a rollout. Each adds noise, and shows some more of the network's error.
    pub(super) plans: usize,
    /// Whether the luck of each card after the first is taken out, at a glance for every unknown card.
    pub(super) weighs_later_luck: bool,
    /// The second look counts for as much as this many rollouts.
    pub(super) head_start: f32,
    /// What a plan must stand to gain on the leader, to be worth all the rollouts that the effort allows.
    pub(super) price: f32,
}

// These were picked from recorded rollouts of close plans. Where two rounds of guesses agreed, that
// was the network's error, and the rest was noise. The prices fit the master to its time.

/// Draw 1 with no pass limit, sized for about 80 ms a game.
pub(super) const RACE_WITH_A_SET: Race =
    Race { lap: 8, plans: 5, weighs_later_luck: true, head_start: 25.0, price: 0.003 };
/// Sized for about 300 ms a game at draw 3.
pub(super) const RACE_WITH_A_KNOWN_ORDER: Race =
    Race { lap: 8, plans: 6, weighs_later_luck: true, head_start: 16.0, price: 0.025 };
/// With a known stock and few redeals, few games go on for long. So rollouts are cheap, and can run
/// nearly to the end.
pub(super) const RACE_IN_THE_LAST_PASSES: Race =
    Race { lap: 8, plans: 12, weighs_later_luck: true, head_start: 18.0, price: 0.006 };
/// As many as Vegas allows.
pub(super) const FEW_REDEALS: u8 = 2;
/// All the plans go on to draw the same cards, so most of their luck cancels of itself.
pub(super) const RACE_WITH_AN_UNSEEN_STOCK: Race =
    Race { lap: 24, plans: 7, weighs_later_luck: false, head_start: 45.0, price: 0.002 };
/// By how many standard errors a plan is thought able to gain on the leader.
pub(super) const SURPRISE: f32 = 1.2;
/// The search for each plan of a rollout. At a breadth of 6 it missed ways that the master would
/// find, and so blamed good plans.
pub(super) const ROLLOUT_SEARCH: SearchSize = size(16, 200);
/// With less than this at stake, a game is as good as over.
pub(super) const FOREGONE: f32 = 0.01;
/// The positions for a search of an imagined table with no card unknown, which can settle the game.
pub(super) const ENDGAME_POSITIONS: u64 = 400;

const fn size(breadth: usize, positions: u64) -> SearchSize {
    SearchSize { breadth, positions }
}
