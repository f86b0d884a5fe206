//! The players that plan with the network: varied, expert and master.

use klondike_rules::{Budget, Move, Player, View};

use super::retry::way_past_a_dead_end;
use crate::coach::Advisor;
use crate::knowledge::{Aim, Goal, KnownTable, SeededRng, can_look, free_look};
use crate::network::Weights;
use crate::search::{Judge, Lookahead, Plan, SearchSize, share_of_stake};

// The varied bot. These were set by judgement, and the deals' grades depend on them.
const VARIED_SEARCH: SearchSize = SearchSize::of_breadth(2);
/// How far a lapse may shift a plan's value, as a share of what is at stake.
const LAPSE: f32 = 0.5;

/// How a plan is picked from those found.
#[derive(Clone, Debug)]
pub(super) enum Picker {
    WithLapses(Box<SeededRng>),
    /// The expert and the master, which differ only in their effort.
    LookingAhead(Box<Lookahead>),
}

#[derive(Clone, Debug)]
pub(super) struct Expert {
    picker: Picker,
    aim: Aim,
    weights: Weights,
    judge: Judge,
    /// The rest of the present plan, the next move last.
    moves: Vec<Move>,
    has_begun: bool,
}

impl Expert {
    pub(super) fn new(picker: Picker, aim: Aim, weights: Weights) -> Self {
        let judge = Judge::new(weights.network());
        Self { picker, aim, judge, weights, moves: Vec::new(), has_begun: false }
    }

    fn plan(&mut self, view: &View) -> Vec<Move> {
        let is_first_plan = !std::mem::replace(&mut self.has_begun, true);
        if is_first_plan
            && self.aim == Aim::Win
            && view.knows_hidden_cards()
            && let Some(moves) = way_past_a_dead_end(view, self.clone())
        {
            return moves;
        }
        if let Some(moves) = free_look(view) {
            return moves;
        }
        if can_look(view) {
            return self.plan_out_of_step(view);
        }
        let table = KnownTable::new(view, self.aim);
        let size = match &self.picker {
            Picker::WithLapses(_) => VARIED_SEARCH,
            Picker::LookingAhead(lookahead) => lookahead.first_search(&table),
        };
        let judgement = self.judge.judge(&table, size, &mut Budget::default().start());
        if let Some(moves) = judgement.solution {
            return moves;
        }
        let plan = match &mut self.picker {
            Picker::WithLapses(rng) => with_lapses(&self.judge.planner.plans, rng),
            Picker::LookingAhead(lookahead) => lookahead.choose(&table, &self.judge),
        };
        self.judge.planner.moves(&table, plan)
    }

    /// In a game joined midway, a look might pass cards for good. The advisor weighs that.
    fn plan_out_of_step(&self, view: &View) -> Vec<Move> {
        let goal = match self.aim {
            Aim::Win => Goal::SurestWin,
            Aim::MostCards => Goal::MostCards,
        };
        let advisor = Advisor::default().with_goal(goal).with_weights(self.weights.clone());
        advisor.advise(view).best().map_or(Vec::new(), |best| best.moves().to_vec())
    }
}

fn with_lapses(plans: &[Plan], rng: &mut SeededRng) -> Plan {
    let mut blurred = |value: f32| value + share_of_stake(LAPSE, value) * rng.signed_fraction();
    let blurred = plans.iter().map(|plan| (blurred(plan.value), *plan));
    blurred.max_by(|left, right| left.0.total_cmp(&right.0)).map_or(plans[0], |(_, plan)| plan)
}

impl Player for Expert {
    fn choose(&mut self, view: &View) -> Option<Move> {
        if self.moves.is_empty() {
            self.moves = self.plan(view);
            self.moves.reverse();
        }
        self.moves.pop()
    }
}
