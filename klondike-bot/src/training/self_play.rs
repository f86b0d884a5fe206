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

/// How a game went.
pub(super) struct Report {
    /// The share of the aim that was reached.
    pub(super) result: f32,
    /// The result, less the luck.
    pub(super) fair_result: f32,
    pub(super) states: usize,
    pub(super) squared_error: f32,
}

impl Report {
    /// Whether the game was won, or cut short as good as won.
    pub(super) fn is_won(&self) -> bool {
        self.result > 1.0 - FOREGONE
    }
}

/// One plan that was followed.
#[derive(Clone, Debug)]
struct Decision {
    /// The value of the best plan.
    value: f32,
    /// How much less the plan followed was worth, if it was another.
    detour: Option<f32>,
    /// How much better what it showed was than what it might have shown.
    luck: f32,
    /// How many of the game's states lie along it.
    states: usize,
}

/// Plays the games of one batch.
pub(super) struct SelfPlay {
    judge: Judge,
    decisions: Vec<Decision>,
    states: Vec<Features>,
}

impl SelfPlay {
    pub(super) fn new(learner: &Learner) -> Self {
        Self { judge: Judge::new(learner.network()), decisions: Vec::new(), states: Vec::new() }
    }

    /// Plays a game, opening `breadth` states for each plan, and adds it to the learner's batch.
    pub(super) fn game(
        &mut self,
        learner: &mut Learner,
        (rules, aim): (Rules, Aim),
        breadth: usize,
        rng: &mut SeededRng,
    ) -> Report {
        let start = Deal::new(rng.seed() | FIRST_DEAL).position(rules);
        let looked = start.after(&free_look(start.view()).unwrap_or_default());
        let table = KnownTable::new(looked.expect("drawing is legal").view(), aim);
        let result = self.play(table, breadth, rng);

        let mut report = Report { result, fair_result: result, states: 0, squared_error: 0.0 };
        let mut target = result;
        while let Some(Decision { value, detour, luck, states }) = self.decisions.pop() {
            target -= luck;
            for features in self.states.drain(self.states.len() - states..) {
                let error = learner.teach(&features, target);
                report.squared_error += error * error;
            }
            report.states += states;
            report.fair_result += detour.unwrap_or(0.0) - luck;
            // What followed a detour says nothing of the best plan.
            target = if detour.is_some() { value } else { value + LAMBDA * (target - value) };
        }
        report
    }

    fn play(&mut self, mut table: KnownTable, breadth: usize, rng: &mut SeededRng) -> f32 {
        // Little is learned from a foregone game, so most are cut short.
        let doubt = if rng.below(5) == 0 { 0.0 } else { FOREGONE };
        loop {
            let best = self.judge.search(&table, SearchSize::of_breadth(breadth)).plan();
            let best = match best.value < doubt || best.value > 1.0 - doubt {
                true => best.as_last(),
                false => best,
            };
            let detour = self.detour(best, rng);
            let (plan, known) = (detour.unwrap_or(best), self.states.len());
            let features = |(state, pending)| Features::new(&table, state, pending);
            let along = self.judge.planner.states(plan);
            // The last plan is exact, and may be very long. Only its start needs judging.
            match plan.pending {
                Pending::Nothing => self.states.extend(along.last().map(features)),
                _ => self.states.extend(along.map(features)),
            }
            table.board.skip_to(self.judge.planner.end(plan));
            self.decisions.push(Decision {
                value: best.value,
                detour: detour.map(|plan| best.value - plan.value),
                luck: 0.0,
                states: self.states.len() - known,
            });
            if plan.is_last() {
                return plan.value;
            }
            let luck = self.reveal(&mut table, plan.pending, rng);
            self.decisions.last_mut().expect("one was just made").luck = luck;
        }
    }

    /// Now and then one of the next best plans, or the network would never learn that it underrates it.
    fn detour(&self, best: Plan, rng: &mut SeededRng) -> Option<Plan> {
        let other = self
            .judge
            .planner
            .plans()
            .get(1 + rng.below(3))
            .filter(|_| rng.below(DETOUR_ONE_IN) == 0)?;
        let is_close = other.value > best.value - share_of_stake(WIDEST_DETOUR, best.value);
        (is_close && !best.is_last() && !other.is_last()).then_some(*other)
    }

    /// Shows what is pending, on one of a few guesses, and returns how lucky that one was.
    fn reveal(&mut self, table: &mut KnownTable, pending: Pending, rng: &mut SeededRng) -> f32 {
        let guesses = Reshuffle::round(table.unknown, LUCK_GUESSES, rng);
        let possible = self.judge.glance_at_outcomes(table, pending, &guesses);
        // The last guess is as random as any, and is the one that comes true.
        let last = guesses.len() - 1;
        *table = table.revealing(&guesses[last], pending);
        luck(possible[last], &possible)
    }
}
