//! Looks ahead through the known cards, as far as the next unknown one.
//!
//! The search is best first over the solver's steps, by whatever values it is given. A *plan* is a
//! line that ends where something new is learned, or where the player gives up or has won.

use std::collections::{BinaryHeap, HashSet};
use std::ops::Range;

use klondike_rules::Move;
use klondike_solver::planning::{CardSet, Play, Slots, Snapshot, Step, StepFinder, StockOrder};

use super::share_of_stake;
use super::tuning::{PERSISTENCE, WIDEST_DEFICIT};
use crate::knowledge::{Aim, KnownReach, KnownTable, Pending};

/// Among plans that can't win, prefers the one with more cards home.
pub(super) const CONSOLATION: f32 = 1e-9;

/// How far a search may go.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SearchSize {
    /// About how many states it opens.
    pub(crate) breadth: usize,
    /// It opens no more once it has spent this many: one for each state opened and each step tried.
    pub(crate) positions: u64,
}

impl SearchSize {
    pub(crate) const fn of_breadth(breadth: usize) -> Self {
        Self { breadth, positions: u64::MAX }
    }

    pub(crate) fn at_most(self, positions: u64) -> Self {
        Self { positions: self.positions.min(positions), ..self }
    }
}

/// The end of a line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    node: usize,
    pub(crate) value: f32,
    /// `Nothing` if the game ends here.
    pub(crate) pending: Pending,
}

impl Plan {
    /// Whether the game ends with it.
    pub(crate) fn is_last(self) -> bool {
        self.pending == Pending::Nothing
    }
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// Some line shows a card or wins.
    Open,
    /// It tried every line, and none does.
    DeadEnd,
    /// It ran out before any did. Its plan is to stop, but has the value of the best line left.
    CutShort,
}

#[derive(Clone, Debug)]
struct Node {
    state: Snapshot,
    parent: Option<usize>,
    /// The plays from the parent.
    plays: Range<usize>,
    /// Once it is opened: the bases that can turn a card over with no other play.
    turns: Turns,
}

#[derive(Clone, Copy, Debug, Default)]
struct Turns {
    home: CardSet,
    tableau: CardSet,
}

impl Turns {
    fn like(&mut self, play: Play) -> &mut CardSet {
        match play {
            Play::Home(_) => &mut self.home,
            Play::Tableau(_) => &mut self.tableau,
        }
    }
}

/// The search's memory. A plan refers to it, and lasts until the next search.
#[derive(Clone, Debug, Default)]
pub(crate) struct Planner {
    finder: StepFinder,
    steps: Vec<Step>,
    nodes: Vec<Node>,
    plays: Vec<Play>,
    /// Unopened nodes, by the bits of their values, which are never negative.
    frontier: BinaryHeap<(u32, usize)>,
    seen: HashSet<(u64, Slots, u8), foldhash::fast::FixedState>,
    /// All the plans of the last search, the best first.
    pub(crate) plans: Vec<Plan>,
    /// The states that the last search opened, and the steps that it tried.
    pub(super) positions: u64,
}

impl Planner {
    /// Finds plans, and returns the best. `value` gives a state's worth, which must be more than that
    /// of any plan to give up.
    pub(crate) fn search(
        &mut self,
        table: &KnownTable,
        SearchSize { breadth, positions }: SearchSize,
        mut value: impl FnMut(&Snapshot, Pending) -> f32,
    ) -> (Plan, Ending) {
        self.start(table);
        let (mut best, mut can_learn, mut opened, mut unopened) = (0.0_f32, false, 0, None);
        while let Some((promise, node)) = self.frontier.pop() {
            let promise = f32::from_bits(promise);
            let hopeless = promise < best - share_of_stake(WIDEST_DEFICIT, best);
            if best >= 1.0
                || opened >= breadth + PERSISTENCE
                || self.positions > positions
                || can_learn && (opened >= breadth || hopeless)
            {
                unopened = Some(promise);
                break;
            }
            let known = self.plans.len();
            self.open(table, node, &mut value);
            opened += 1;
            self.positions += 1 + self.steps.len() as u64;
            for plan in &self.plans[known..] {
                best = best.max(plan.value);
                can_learn |= !plan.is_last();
            }
        }
        self.plans.sort_by(|left, right| right.value.total_cmp(&left.value));
        match unopened {
            _ if can_learn || best >= 1.0 => (self.plans[0], Ending::Open),
            Some(value) => (Plan { value, ..self.plans[0] }, Ending::CutShort),
            None => (self.plans[0], Ending::DeadEnd),
        }
    }

    /// Where the cards are at the end of a plan, before anything new is seen.
    pub(crate) fn end(&self, plan: Plan) -> Snapshot {
        self.nodes[plan.node].state
    }

    /// The ordinary moves of a plan.
    pub(crate) fn moves(&mut self, table: &KnownTable, plan: Plan) -> Vec<Move> {
        table.moves(self.plays(table, plan), plan.pending)
    }

    /// The plays of a plan, from the table's start.
    pub(crate) fn plays(&mut self, table: &KnownTable, plan: Plan) -> Vec<Play> {
        let backwards =
            self.ancestry(plan.node).flat_map(|node| self.plays[node.plays.clone()].iter().rev());
        let mut plays: Vec<Play> = backwards.copied().collect();
        plays.reverse();
        if plan.is_last() {
            self.finder.finish(&table.board, &self.nodes[plan.node].state, &mut plays);
        }
        plays
    }

    /// The states along a plan, from its end back to its start, each as it was valued.
    pub(crate) fn states(&self, plan: Plan) -> impl Iterator<Item = (&Snapshot, Pending)> {
        let end = (!plan.is_last()).then(|| (&self.nodes[plan.node].state, plan.pending));
        let on_the_way =
            self.ancestry(plan.node).skip(matches!(plan.pending, Pending::Turn(_)).into());
        end.into_iter().chain(on_the_way.map(|node| (&node.state, Pending::Nothing)))
    }

    fn start(&mut self, table: &KnownTable) {
        self.nodes.clear();
        self.plays.clear();
        self.frontier.clear();
        self.seen.clear();
        self.plans.clear();
        self.positions = 0;
        let mut state = *table.board.start();
        table.board.settle(&mut state, table.on_unknown, |play| self.plays.push(play));
        self.add_node(state, None, 0);
        self.frontier.push((1_f32.to_bits(), 0));
    }

    fn add_node(&mut self, state: Snapshot, parent: Option<usize>, first_play: usize) {
        let plays = first_play..self.plays.len();
        self.nodes.push(Node { state, parent, plays, turns: Turns::default() });
    }

    fn ancestry(&self, node: usize) -> impl Iterator<Item = &Node> {
        std::iter::successors(Some(&self.nodes[node]), |node| Some(&self.nodes[node.parent?]))
    }

    /// Values what can follow a node. If a base can safely go home, nothing else is tried.
    fn open(
        &mut self,
        table: &KnownTable,
        node: usize,
        value: &mut impl FnMut(&Snapshot, Pending) -> f32,
    ) {
        let (board, state) = (&table.board, self.nodes[node].state);
        let forced = state.bases() & board.safe_plays(&state);
        self.steps.clear();
        if board.plays_itself_out(&state) {
            return self.plans.push(Plan { node, value: 1.0, pending: Pending::Nothing });
        }
        let order = board.stock_order(&state);
        let KnownReach { slots, can_draw_unknown: mut can_draw } =
            table.known_reach(&state, &order);
        self.finder.list(board, &state, (&order, slots), |step| self.steps.push(step));

        if let Some(&step) = self
            .steps
            .iter()
            .find(|step| matches!(step.play(), Play::Home(card) if forced.contains(card)))
        {
            self.steps.clear();
            self.steps.push(step);
            can_draw = false;
        } else if !can_draw {
            let cards = f32::from(self.finder.most_home(board, &state));
            let value =
                if table.aim == Aim::MostCards { cards / 52.0 } else { cards * CONSOLATION };
            self.plans.push(Plan { node, value, pending: Pending::Nothing });
        }
        if can_draw {
            let value = value(&state, Pending::Draw);
            self.plans.push(Plan { node, value, pending: Pending::Draw });
        }
        for index in 0..self.steps.len() {
            self.take(table, &order, node, self.steps[index], value);
        }
    }

    fn take(
        &mut self,
        table: &KnownTable,
        order: &StockOrder,
        parent: usize,
        step: Step,
        value: &mut impl FnMut(&Snapshot, Pending) -> f32,
    ) {
        let (pending, mut state) = table.outcome(&self.nodes[parent].state, order, &step);
        let first_play = self.plays.len();
        self.finder.plays_of(&step, &mut self.plays);
        let is_lone_turn =
            matches!(pending, Pending::Turn(_)) && self.plays.len() == first_play + 1;
        if is_lone_turn && self.could_have_come_sooner(parent, step.play()) {
            return self.plays.truncate(first_play);
        }
        // Once a card has turned up the plan is over, and settling only evens out the features.
        table.board.settle(&mut state, table.on_unknown, |play| {
            self.plays.extend((pending == Pending::Nothing).then_some(play))
        });
        if !self.seen.insert(state.key(&table.board)) {
            return self.plays.truncate(first_play);
        }
        let (node, value) = (self.nodes.len(), value(&state, pending));
        self.add_node(state, Some(parent), first_play);
        match pending {
            Pending::Nothing => self.frontier.push((value.to_bits(), node)),
            _ => self.plans.push(Plan { node, value, pending }),
        }
    }

    /// Notes a play that turns a card over, and tells whether it was there one step earlier. If so
    /// it is better made then: the step can still follow, and by then the card has been seen.
    fn could_have_come_sooner(&mut self, node: usize, play: Play) -> bool {
        *self.nodes[node].turns.like(play) |= play.card().alone();
        let earlier = self.nodes[node].parent;
        earlier.is_some_and(|earlier| self.nodes[earlier].turns.like(play).contains(play.card()))
    }
}
