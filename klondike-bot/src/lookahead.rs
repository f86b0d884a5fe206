//! Chooses among the best few plans by playing each on, against guesses at the unknown cards.
//!
//! All plans face the same guesses, so that luck cancels out, and a plan is dropped once it has
//! fallen behind. In an imagined game the planner still sees only what has been turned up.

use crate::brain::{Network, Pending};
use crate::known_table::KnownTable;
use crate::planner::{Plan, Planner};
use crate::reshuffle::Reshuffle;
use crate::seeded_rng::SeededRng;

/// Which plans get a second look, one card ahead.
struct Care {
    /// The most plans.
    shortlist: usize,
    /// How much worse than the best they may seem, as a share of what is at stake.
    margin: f32,
    /// How many guesses are searched, besides being glanced at.
    searches: usize,
    /// How many states each of those searches opens, and the positions that it may spend.
    size: (usize, u64),
}

/// With a stock that is a set, the network leaves a second look little to find.
const EXPERT_WITH_A_SET: Care = Care { shortlist: 2, margin: 0.01, searches: 2, size: (3, 60) };
/// With the whole of an ordered stock known, searches run long, so there are few of them.
const EXPERT_WITH_NO_LIMIT: Care = Care { shortlist: 2, margin: 0.1, searches: 4, size: (2, 60) };
const EXPERT: Care = Care { shortlist: 4, margin: 0.22, searches: 4, size: (4, 60) };
const MASTER: Care = Care { shortlist: 10, margin: 0.6, searches: 24, size: (16, 200) };

/// How much of a plan's worth comes from the second look, rather than from its own value.
const TRUST: f32 = 0.85;
/// A few searches are a noisy sample, so they are taken with this many that found nothing new.
const DOUBT: f32 = 3.0;
/// The second look counts for as much as this many playouts.
const HEAD_START: f32 = 20.0;
/// How far a plan may trail and still be played out. It narrows as the playouts add up.
const PLAYOUT_MARGIN: f32 = 0.1;
/// How many plans a playout makes, and the size of the search for each.
const PLAYOUT_PLANS: usize = 3;
const PLAYOUT_SIZE: (usize, u64) = (6, 60);
/// How many other cards are weighed, to tell the luck of one that turns up in a playout.
const LUCK_GUESSES: usize = 14;
/// With less than this at stake, a game is as good as over.
const FOREGONE: f32 = 0.01;
/// The positions for a search that can settle the game.
const ENDGAME_POSITIONS: u64 = 400;

#[derive(Clone, Debug)]
pub(crate) struct Lookahead {
    rng: SeededRng,
    /// The most playouts of each plan.
    effort: usize,
    planner: Planner,
}

struct Contender {
    plan: Plan,
    /// The table at the plan's end.
    table: KnownTable,
    worth: f32,
}

impl Contender {
    /// The table once the plan has shown what a guess has there.
    fn outcome(&self, guess: &Reshuffle) -> KnownTable {
        self.table.revealing(guess, self.plan.pending)
    }
}

impl Lookahead {
    /// With no effort it is the expert's, whose play no seed changes.
    pub(crate) fn new(seed: u64, effort: u32) -> Self {
        let rng = SeededRng::new(if effort == 0 { 0 } else { seed });
        let planner = if effort == 0 { Planner::default() } else { Planner::remembering() };
        Self { rng, effort: effort as usize, planner }
    }

    /// The best of the plans that a planner has `found` at a table.
    pub(crate) fn choose(
        &mut self,
        network: &Network,
        table: &KnownTable,
        found: &Planner,
    ) -> Plan {
        let care = match self.effort {
            0 if table.board.stock_is_set() => &EXPERT_WITH_A_SET,
            0 if table.board.start().redeals().is_none() => &EXPERT_WITH_NO_LIMIT,
            0 => &EXPERT,
            _ => &MASTER,
        };
        let contender = |&plan: &Plan| Contender {
            plan,
            table: table.imagined_at(found.end(plan)),
            worth: plan.value,
        };
        let mut field: Vec<_> = found.plans().iter().take(care.shortlist).map(contender).collect();
        narrow(&mut field, care.margin);
        if field.len() > 1 {
            let guesses = Reshuffle::round(table.unknown, usize::MAX, &mut self.rng);
            for contender in field.iter_mut().filter(|it| it.plan.pending != Pending::Nothing) {
                let next = self.next_plan(network, contender, &guesses, care);
                contender.worth += TRUST * (next - contender.worth);
            }
        }
        self.race(network, table, field)
    }

    /// The mean value of the plan that would follow a contender. Each guess gets a glance, and a
    /// few get a search too, which shows by how much the glances are out.
    fn next_plan(
        &mut self,
        network: &Network,
        contender: &Contender,
        guesses: &[Reshuffle],
        care: &Care,
    ) -> f32 {
        let (mut glances, mut surprises, mut searched) = (0.0, 0.0, 0);
        for (index, guess) in guesses.iter().enumerate() {
            let table = contender.outcome(guess);
            let glance = self.glance(network, &table);
            glances += glance;
            if index * care.searches >= searched * guesses.len() {
                surprises += self.plan(network, &table, care.size).value - glance;
                searched += 1;
            }
        }
        let (all, searched) = (guesses.len() as f32, searched as f32);
        (glances / all + surprises / (searched + DOUBT * (1.0 - searched / all))).clamp(0.0, 1.0)
    }

    /// Plays the contenders out, a round of guesses at a time, until one is left or the effort is spent.
    fn race(&mut self, network: &Network, table: &KnownTable, mut field: Vec<Contender>) -> Plan {
        // Games with a stock that is a set are mostly won, and so long. They get fewer playouts.
        let allowed =
            if table.board.stock_is_set() { self.effort.div_ceil(2) } else { self.effort };
        // A few unknown cards have few orders, and more guesses would only repeat them.
        let effort = allowed.min(usize::from(table.unknown.len()).pow(3) / 2);
        let mut tried = 0;
        loop {
            let evidence = HEAD_START + tried as f32;
            narrow(&mut field, PLAYOUT_MARGIN * HEAD_START / evidence);
            if field.len() == 1 || tried >= effort {
                return field[0].plan;
            }
            let guesses = Reshuffle::round(table.unknown, allowed - tried, &mut self.rng);
            for contender in &mut field {
                let playouts = guesses.iter().map(|guess| self.play_out(network, contender, guess));
                let sum = evidence * contender.worth + playouts.sum::<f32>();
                contender.worth = sum / (evidence + guesses.len() as f32);
            }
            tried += guesses.len();
        }
    }

    /// Plays on from a contender as if the guess were true, and gives the last plan's value, less
    /// the luck of the cards on the way. The first card's luck cancels out over a round of guesses.
    fn play_out(&mut self, network: &Network, contender: &Contender, guess: &Reshuffle) -> f32 {
        if contender.plan.pending == Pending::Nothing {
            return contender.plan.value;
        }
        let (mut table, mut luck) = (contender.outcome(guess), 0.0);
        let mut plan = self.plan(network, &table, PLAYOUT_SIZE);
        for _ in 1..PLAYOUT_PLANS {
            if plan.pending == Pending::Nothing || stake(plan.value) < FOREGONE {
                break;
            }
            table.board.skip_to(self.planner.end(plan));
            let others = Reshuffle::round(table.unknown, LUCK_GUESSES, &mut self.rng);
            for other in &others {
                let outcome = table.revealing(other, plan.pending);
                luck -= self.glance(network, &outcome) / others.len() as f32;
            }
            table.reveal(plan.pending);
            luck += self.glance(network, &table);
            plan = self.plan(network, &table, PLAYOUT_SIZE);
        }
        plan.value - luck
    }

    fn glance(&mut self, network: &Network, table: &KnownTable) -> f32 {
        self.planner.glance(network, table, *table.board.start(), Pending::Nothing)
    }

    fn plan(
        &mut self,
        network: &Network,
        table: &KnownTable,
        (breadth, positions): (usize, u64),
    ) -> Plan {
        let positions = if table.unknown.is_empty() { ENDGAME_POSITIONS } else { positions };
        self.planner.best(network, table, breadth, positions)
    }
}

/// Puts the best first, and drops those that trail it by a `margin` of what is at stake.
fn narrow(field: &mut Vec<Contender>, margin: f32) {
    field.sort_by(|left, right| right.worth.total_cmp(&left.worth));
    let least = field[0].worth - margin * (stake(field[0].worth) - FOREGONE / 2.0);
    field.truncate(field.partition_point(|other| other.worth > least).max(1));
}

/// How much a choice can matter at this value: most at evens, and little near either end.
fn stake(value: f32) -> f32 {
    value * (1.0 - value)
}
