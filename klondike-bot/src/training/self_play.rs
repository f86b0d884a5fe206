//! Plays one imagined game, and works out what each state in it should have been worth.
//!
//! A state's target is a blend of the next plan's value and what came after it, less the luck of
//! the card that turned up. That luck is 0 on average, and takes most of the noise with it.

use klondike_rules::{Deal, Rules};

use super::learner::Learner;
use crate::knowledge::{Aim, KnownTable, Pending, Reshuffle, SeededRng, free_look};
use crate::network::Features;
use crate::search::{Judge, Plan, SearchSize, luck, share_of_stake};

/// Training uses deals from here up, so lower numbers are fair tests.
const FIRST_DEAL: u64 = 1 << 40;

// These were set by judgement.
/// How much of a state's target is what happened later, rather than the next plan's value.
const LAMBDA: f32 = 0.7;
/// How many of the cards that might have turned up are weighed, to tell the luck of the one that did.
const LUCK_GUESSES: usize = 6;
/// How seldom another plan than the best is tried, and how much worse it may seem, as a share of
/// what is at stake.
const DETOUR_ONE_IN: usize = 10;
const WIDEST_DETOUR: f32 = 0.4;
/// How near to 0 or 1 a value is when the game is as good as over.
const FOREGONE: f32 = 0.02;

/// Totals over some games.
#[derive(Default)]
pub(super) struct Tally {
    pub(super) games: u64,
    /// The games that were won, or cut short as good as won.
    pub(super) wins: u64,
    /// The shares of the aim that were reached, less the luck and the cost of detours.
    pub(super) fair_results: f64,
    pub(super) states: usize,
    pub(super) squared_error: f64,
}

/// One plan that was followed.
struct Decision {
    /// The value of the best plan.
    value: f32,
    /// How much less the plan followed was worth, if it was another.
    detour: Option<f32>,
    /// How much better what it showed was than what it might have shown.
    luck: f32,
    /// The states along it, from its end back to its start.
    states: Vec<Features>,
}

/// Plays a game, opening `breadth` states for each plan, and adds it to the learner's batch.
pub(super) fn learn_from_a_game(
    learner: &mut Learner,
    (rules, aim): (Rules, Aim),
    breadth: usize,
    rng: &mut SeededRng,
    tally: &mut Tally,
) {
    let start = Deal::new(rng.seed() | FIRST_DEAL).position(rules);
    let looked = start.after(&free_look(start.view()).unwrap_or_default());
    let table = KnownTable::new(looked.expect("drawing is legal").view(), aim);
    let (decisions, result) = play(Judge::new(learner.network()), table, breadth, rng);

    tally.games += 1;
    tally.wins += u64::from(result > 1.0 - FOREGONE);
    tally.fair_results += f64::from(result);
    let mut target = result;
    for Decision { value, detour, luck, states } in decisions.into_iter().rev() {
        target -= luck;
        for features in &states {
            tally.squared_error += f64::from(learner.teach(features, target)).powi(2);
        }
        tally.states += states.len();
        tally.fair_results += f64::from(detour.unwrap_or(0.0) - luck);
        // What followed a detour says nothing of the best plan.
        target = if detour.is_some() { value } else { value + LAMBDA * (target - value) };
    }
}

/// The game's decisions, and the share of the aim that it reached.
fn play(
    mut judge: Judge,
    mut table: KnownTable,
    breadth: usize,
    rng: &mut SeededRng,
) -> (Vec<Decision>, f32) {
    // Little is learned from a foregone game, so most are cut short.
    let doubt = if rng.below(5) == 0 { 0.0 } else { FOREGONE };
    let mut decisions = Vec::new();
    loop {
        let (mut best, _) = judge.search(&table, SearchSize::of_breadth(breadth));
        if best.value < doubt || best.value > 1.0 - doubt {
            best.pending = Pending::Nothing;
        }
        let other = detour(&judge.planner.plans, best, rng);
        let plan = other.unwrap_or(best);
        let features = |(state, pending)| Features::new(&table, state, pending);
        let along = judge.planner.states(plan);
        let (value, detour) = (best.value, other.map(|other| best.value - other.value));
        if plan.is_last() {
            // The last plan is exact, and may be very long. Only its start needs judging.
            let states = Vec::from_iter(along.last().map(features));
            decisions.push(Decision { value, detour, luck: 0.0, states });
            return (decisions, plan.value);
        }
        let states = along.map(features).collect();
        table.board.skip_to(judge.planner.end(plan));
        let guesses = Reshuffle::round(table.unknown, LUCK_GUESSES, rng);
        let possible = judge.glance_at_outcomes(&table, plan.pending, &guesses);
        // The last guess is as random as any, and is the one that comes true.
        let last = guesses.len() - 1;
        table = table.revealing(&guesses[last], plan.pending);
        decisions.push(Decision { value, detour, luck: luck(possible[last], &possible), states });
    }
}

/// Now and then one of the next best plans, or the network would never learn that it underrates it.
fn detour(plans: &[Plan], best: Plan, rng: &mut SeededRng) -> Option<Plan> {
    let other = *plans.get(1 + rng.below(3)).filter(|_| rng.below(DETOUR_ONE_IN) == 0)?;
    let is_close = other.value > best.value - share_of_stake(WIDEST_DETOUR, best.value);
    (is_close && !best.is_last() && !other.is_last()).then_some(other)
}
