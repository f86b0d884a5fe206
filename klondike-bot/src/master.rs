//! Tries the expert's best few plans against guesses at the hidden cards.

use klondike_rules::{Budget, Move, Position, View};
use klondike_solver::FastSolver;

use crate::brain::{Family, Pending};
use crate::dice::Dice;
use crate::planner::{Plan, Planner};
use crate::sight::Sight;
use crate::{Goal, endgame};

const SHORTLIST: usize = 4;
const CLOSE: f32 = 0.3;
const BREADTH: usize = 10;
const POSITIONS: u64 = 300;
const TRUST: f32 = 0.3;

#[derive(Clone, Debug)]
pub(crate) struct Master {
    dice: Dice,
    guesses: u32,
    planner: Planner,
}

impl Master {
    pub(crate) fn new(seed: u64, guesses: u32) -> Self {
        Self { dice: Dice::new(seed), guesses, planner: Planner::default() }
    }

    /// The plans, of those sorted best first, that are close enough to deserve a second look.
    pub(crate) fn shortlist(&self, plans: &[Plan]) -> Vec<Plan> {
        let best = plans[0].value;
        let close =
            plans.iter().take_while(|plan| plan.value >= best - CLOSE * best * (1.0 - best));
        close.take(if self.guesses == 0 { 1 } else { SHORTLIST }).copied().collect()
    }

    pub(crate) fn choose(
        &mut self,
        view: &View,
        goal: Goal,
        mut lines: Vec<(Plan, Vec<Move>)>,
    ) -> Vec<Move> {
        let mut best = (f32::MIN, 0);
        if lines.len() > 1 {
            // All plans face the same guesses, so that luck cancels out.
            let seed = self.dice.seed();
            let mut solver = FastSolver::default();
            for (index, (plan, moves)) in lines.iter().enumerate() {
                let outcomes = (0..self.guesses.into()).map(|guess| {
                    view.guess(seed.wrapping_add(guess))
                        .after(moves)
                        .expect("a plan is legal whatever is hidden")
                });
                let value = match plan.pending {
                    Pending::Nothing => plan.value,
                    _ if goal == Goal::Win => {
                        (1.0 - TRUST) * self.next_plans(outcomes.clone(), goal)
                            + TRUST * winnable_share(&mut solver, outcomes)
                    }
                    _ => self.next_plans(outcomes, goal),
                };
                if value > best.0 {
                    best = (value, index);
                }
            }
        }
        lines.swap_remove(best.1).1
    }

    /// The mean value of the expert's next plan, over the different things that it might see.
    fn next_plans(&mut self, outcomes: impl Iterator<Item = Position>, goal: Goal) -> f32 {
        let mut seen: Vec<View> = Vec::new();
        let mut sum = 0.0;
        for outcome in outcomes {
            let view = outcome.view();
            if !seen.contains(view) {
                let sight = Sight::new(view, goal);
                sum += match endgame::solve(&sight, &endgame::budget()) {
                    Some((_, value)) => value,
                    None => {
                        self.planner.search(Family::of(view.rules()).network(), &sight, BREADTH)[0]
                            .value
                    }
                };
                seen.push(view.clone());
            }
        }
        sum / seen.len() as f32
    }
}

/// How many of the outcomes could be won with every card known. An undecided one counts half.
fn winnable_share(solver: &mut FastSolver, outcomes: impl Iterator<Item = Position>) -> f32 {
    let budget = Budget::default().with_positions(POSITIONS);
    let (mut sum, mut count) = (0.0, 0.0);
    for outcome in outcomes {
        sum += solver.can_win(&outcome, &budget).map_or(0.5, f32::from);
        count += 1.0;
    }
    sum / count
}
