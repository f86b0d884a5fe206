//! What lines of moves are worth to a player who knows only the view.
//!
//! Every value here is the [`Judge`]'s. This adds what a person's game needs and a bot's doesn't: one
//! budget over many searches, and guesses at a stock that has not been looked through.

use klondike_rules::{Budget, Meter, Move, Position, Status, View};
use klondike_solver::planning::Play;

use crate::knowledge::{
    Aim, KnownTable, Pending, can_look, each_card_in_each_place, face_down, known_out_of_play,
    stock_guesses, view_knowing,
};
use crate::network::Weights;
use crate::search::tuning::FULL_SEARCH;
use crate::search::{Judge, SearchSize, mean, still_possible, uncertain};

// These were set by judgement.
/// The search on each guess at an unseen stock, and about how many positions it spends.
const GUESS_SEARCH: SearchSize = SearchSize::of_breadth(4);
const GUESS_POSITIONS: u64 = 100;
/// More would steady a chance by less than the network's own error.
const MOST_GUESSES: u64 = 400;
/// The most positions for a question. No search can use more.
const AMPLE_POSITIONS: u64 = 1_000_000;
/// A chance for one line takes this part of a question's positions, as if it had one rival.
const PARTS_FOR_ONE_LINE: usize = 2;

/// One call of the advisor: its judge, and the meter that pays for all of its searches.
pub(super) struct Analysis {
    judge: Judge,
    pub(super) meter: Meter,
    /// What one question may spend.
    positions: u64,
}

/// A view, ready for some lines to be valued from it.
pub(super) struct Question {
    pub(super) tables: Tables,
    /// What each line may spend.
    positions: u64,
}

pub(super) enum Tables {
    Known(Box<KnownTable>),
    /// The network expects a stock that can be looked through to be known, so it is guessed.
    Guessed(Vec<KnownTable>),
}

/// What lies ahead after some moves.
#[derive(Clone, Debug, Default)]
pub(super) struct Appraisal {
    /// The expected share of the aim: the chance of a win, or the cards home out of 52.
    pub(super) value: f32,
    /// Whether no win is possible, wherever the unknown cards are.
    is_lost: bool,
    /// The best plan from there, as far as the next unknown card.
    pub(super) plan: Vec<Move>,
    /// That plan's plays, if it ends by turning a card over.
    pub(super) turning_plays: Vec<Play>,
}

impl Appraisal {
    /// A bare value, with no plan.
    pub(super) fn of_value(value: f32) -> Self {
        Self { value, ..Self::default() }
    }
}

impl Analysis {
    /// The `budget` is for all its questions together, and the `positions` for each.
    pub(super) fn new(weights: &Weights, budget: &Budget, positions: Option<u64>) -> Self {
        let positions = positions.unwrap_or(u64::MAX).min(AMPLE_POSITIONS);
        Self { judge: Judge::new(weights.network()), meter: budget.start(), positions }
    }

    pub(super) fn is_spent(&mut self) -> bool {
        self.meter.count_position().is_err()
    }

    /// Does a job within the positions of one question, as if it were the whole call.
    pub(super) fn as_one_question<T>(&mut self, job: impl FnOnce(&mut Self) -> T) -> T {
        let share = self.meter.remaining().at_most(self.positions).start();
        let whole = std::mem::replace(&mut self.meter, share);
        let answer = job(self);
        let spent = std::mem::replace(&mut self.meter, whole).positions();
        // The next use of the meter hears of any limit that this hits.
        self.meter.count_positions(spent).ok();
        answer
    }

    /// Prepares to value lines that each get one of these `parts` of the positions.
    pub(super) fn question(&mut self, view: &View, aim: Aim, parts: usize) -> Question {
        let positions = self.share(parts);
        let tables = if can_look(view) {
            let guesses = affordable_guesses(view, positions / guess_cost(view, aim));
            Tables::Guessed(guesses.map(|guess| knowing_the_stock(view, &guess, aim)).collect())
        } else {
            Tables::Known(Box::new(KnownTable::new(view, aim)))
        };
        Question { tables, positions }
    }

    /// Values each line. Only a line's last move may show a card, and the value is from before
    /// that card is seen.
    pub(super) fn appraise(&mut self, question: &Question, lines: &[&[Move]]) -> Vec<Appraisal> {
        match &question.tables {
            Tables::Known(table) => {
                let size = FULL_SEARCH.at_most(question.positions);
                lines.iter().map(|moves| self.on_a_known_table(table, moves, size)).collect()
            }
            Tables::Guessed(tables) => {
                let size = GUESS_SEARCH.at_most(question.positions / tables.len() as u64);
                self.on_guesses(tables, lines, size).into_iter().map(Appraisal::of_value).collect()
            }
        }
    }

    /// A rough value of such a line, with no search.
    pub(super) fn glance(&mut self, question: &Question, moves: &[Move]) -> f32 {
        let table = match &question.tables {
            Tables::Known(table) => table,
            Tables::Guessed(tables) => &tables[0],
        };
        let value = self.judge.value_as_plan(table, moves);
        value.unwrap_or_else(|| uncertain(self.judge.glance(&table.after(moves))))
    }

    /// Values one line for a win.
    pub(super) fn appraise_one(&mut self, view: &View, moves: &[Move]) -> Appraisal {
        let question = self.question(view, Aim::Win, PARTS_FOR_ONE_LINE);
        self.appraise(&question, &[moves]).remove(0)
    }

    /// The chance of a win by one search from the view, which is 0 or 1 only if that is proved. It
    /// is rougher than the hint's, which comes from a search after each candidate.
    pub(super) fn searched_chance(&mut self, view: &View) -> f32 {
        match view.status() {
            Status::Won => 1.0,
            Status::NoLegalMove | Status::NoProgress => 0.0,
            Status::Playing => match self.appraise_one(view, &[]) {
                Appraisal { is_lost: true, .. } => 0.0,
                Appraisal { value, .. } => still_possible(value),
            },
        }
    }

    /// The chance of a win after each thing that some moves might show.
    pub(super) fn outcomes(&mut self, view: &View, moves: &[Move]) -> Vec<f32> {
        let positions = self.share(PARTS_FOR_ONE_LINE);
        // The same guesses at a stock as `win_chance` makes keep their errors out of the luck.
        let guesses = match can_look(view) {
            true => affordable_guesses(view, positions).collect(),
            false => each_card_in_each_place(view),
        };
        let chance = |guess: Position| {
            let outcome = guess.after(moves).expect("the moves are legal whatever is hidden");
            let shown = view_knowing(&outcome, known_out_of_play(view));
            let (table, size) = if can_look(&shown) {
                (knowing_the_stock(view, &outcome, Aim::Win), GUESS_SEARCH.at_most(GUESS_POSITIONS))
            } else {
                (KnownTable::new(&shown, Aim::Win), FULL_SEARCH.at_most(positions))
            };
            let judgement = self.judge.judge(&table, size, &mut self.meter);
            if judgement.is_lost { 0.0 } else { still_possible(judgement.value) }
        };
        guesses.into_iter().map(chance).collect()
    }

    fn on_a_known_table(
        &mut self,
        table: &KnownTable,
        moves: &[Move],
        size: SearchSize,
    ) -> Appraisal {
        if let Some(value) = self.judge.value_as_plan(table, moves) {
            return Appraisal::of_value(value);
        }
        let table = table.after(moves);
        let judgement = self.judge.judge(&table, size, &mut self.meter);
        let (mut plan, mut turning_plays) = (judgement.solution.unwrap_or_default(), Vec::new());
        if let Some(found) = judgement.plan {
            let plays = self.judge.planner.plays(&table, found);
            plan = table.moves(plays.clone(), found.pending);
            if matches!(found.pending, Pending::Turn(_)) {
                turning_plays = plays;
            }
        }
        Appraisal { value: judgement.value, is_lost: judgement.is_lost, plan, turning_plays }
    }

    /// Each line's mean value. All are tried on the same guesses, however soon the budget runs out.
    fn on_guesses(
        &mut self,
        tables: &[KnownTable],
        lines: &[&[Move]],
        size: SearchSize,
    ) -> Vec<f32> {
        let mut values = vec![Vec::new(); lines.len()];
        for table in tables {
            for (values, moves) in values.iter_mut().zip(lines) {
                values.push(self.judge.value_as_plan(table, moves).unwrap_or_else(|| {
                    self.judge.judge(&table.after(moves), size, &mut self.meter).value
                }));
            }
            if self.is_spent() {
                break;
            }
        }
        // Guesses prove something only where they differ in nothing but the stock's order, and that
        // does not matter.
        let board = &tables[0].board;
        let are_alike = board.stock_is_set() && board.start().face_down().is_empty();
        let means = values.iter().map(|values| mean(values));
        means.map(|mean| if are_alike { mean } else { uncertain(mean) }).collect()
    }

    fn share(&mut self, parts: usize) -> u64 {
        if self.is_spent() { 0 } else { self.positions / parts.max(1) as u64 }
    }
}

/// How many guesses at a win take as long as one for this aim. Cards must be valued again for their
/// chance, and once a guess leaves nothing unknown, the solver has to count them. The 12 was set to
/// cut the slowest such answer from a fifth of a second.
fn guess_cost(view: &View, aim: Aim) -> u64 {
    match aim {
        Aim::MostCards if face_down(view).filter(|card| card.is_none()).count() <= 1 => 12,
        Aim::MostCards => 2,
        Aim::Win => 1,
    }
}

fn affordable_guesses(view: &View, positions: u64) -> impl Iterator<Item = Position> {
    stock_guesses(view).take((positions / GUESS_POSITIONS).clamp(1, MOST_GUESSES) as usize)
}

/// The table of a player who knew the `view`, and has since found the stock as in the `guess`.
fn knowing_the_stock(view: &View, guess: &Position, aim: Aim) -> KnownTable {
    let known = known_out_of_play(view) | guess.stock().iter().copied().collect();
    KnownTable::new(&view_knowing(guess, known), aim)
}
