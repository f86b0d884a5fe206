//! The steps from a table: plays of a base or a talon card, each after the moves that it needs.
//!
//! Moves of loose cards and take-backs lead to the table's *stances*. A step is skipped at a stance
//! if it could as well be made before the move that led there.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::board::Board;
use super::bound::quick_bound;
use super::shortcuts::Shortcut;
use super::table::{Options, Play, Table, To, parents};
use crate::compact::{CardId, CardSet, UNLIMITED};

/// A step from a table, by the number of its stance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step {
    stance: u16,
    play: Play,
}

#[derive(Clone, Copy)]
struct Stance {
    table: Table,
    moves: u16,
    take_backs: u16,
    reached_by: Option<Step>,
    /// The steps that are tried at an earlier stance instead.
    skipped: Options,
}

/// How long a win from a table may be, and what is known of it.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    /// A win must take fewer moves than this.
    pub(super) to_beat: u16,
    /// The table's lower bound.
    pub(super) at_least: u16,
    pub(super) most_stances: u16,
}

/// Lists steps, in memory that it keeps.
#[derive(Default)]
pub(super) struct Walk {
    stances: Vec<Stance>,
    cheapest: HashTable<u16>,
    /// Whether the last walk left stances out for want of room.
    pub(super) was_cut_short: bool,
}

impl Walk {
    /// Gives each step that might be within the allowance, with the table after it and its moves.
    pub(super) fn each_step(
        &mut self,
        board: &Board,
        start: &Table,
        allowance: Allowance,
        mut take: impl FnMut(Step, Table, u16),
    ) {
        self.stances.clear();
        self.cheapest.clear();
        self.was_cut_short = false;
        let skipped = Options::default();
        self.stances.push(Stance {
            table: *start,
            moves: 0,
            take_backs: 0,
            reached_by: None,
            skipped,
        });
        let reach = Reach::new(board, start);
        let returnable = (CardSet::ALL - start.home_for_good(board)).only_if(board.take_back);
        let mut number = 0;
        while let Some(&stance) = self.stances.get(usize::from(number)) {
            let options = stance.table.options(board);
            let steps = options.zip(stance.skipped, |all, skipped| all - skipped);
            for play in steps.zip(reach.steps, |all, wanted| all & wanted).plays_of(CardSet::ALL) {
                let mut table = stance.table;
                let moves = stance.moves
                    + reach.draw_to(play.0, &mut table)
                    + table.play(board, play)
                    + table.settle(board, |_| ());
                if moves + quick_bound(board, &table) < allowance.to_beat {
                    take(Step { stance: number, play }, table, moves);
                }
            }
            let Table { home, bases, .. } = stance.table;
            let movers = (stance.table.up() - bases) | (home.top_cards() & returnable);
            for play in options.plays_of(movers.only_if(!reach.is_forced)) {
                self.add_stance(board, allowance, Step { stance: number, play }, options);
            }
            number += 1;
        }
    }

    /// How many stances the last walk went through.
    pub(super) fn len(&self) -> usize {
        self.stances.len()
    }

    /// The plays of a step of the last walk, in order.
    pub(super) fn plays(&self, step: Step) -> Vec<Play> {
        let earlier = |step: &Step| self.stances[usize::from(step.stance)].reached_by;
        let mut plays: Vec<Play> =
            std::iter::successors(Some(step), earlier).map(|s| s.play).collect();
        plays.reverse();
        plays
    }

    fn add_stance(&mut self, board: &Board, allowance: Allowance, by: Step, options: Options) {
        let Stance { mut table, moves, take_backs, .. } = self.stances[usize::from(by.stance)];
        let take_backs = take_backs + u16::from(table.home.contains(by.play.0));
        let moves = moves + table.play(board, by.play);
        // The bound counted neither a take-back nor the card's second trip home.
        let uncounted = if board.uses(Shortcut::TakeBacksCost) { 2 * take_backs } else { 0 };
        let at_least = (allowance.at_least + uncounted).max(moves + quick_bound(board, &table));
        if at_least >= allowance.to_beat || table == self.stances[0].table {
            return;
        }
        let skipped = options.zip(affected_by(by.play), |all, affected| {
            (all - affected).only_if(board.uses(Shortcut::StepsComeFirst))
        });
        let stances = &mut self.stances;
        let table_of = |&number: &u16| &stances[usize::from(number)].table;
        let entry = self.cheapest.entry(
            table.digest(),
            |number| *table_of(number) == table,
            |number| table_of(number).digest(),
        );
        if let Entry::Occupied(known) = &entry {
            let is_waiting = *known.get() > by.stance;
            let known = &mut stances[usize::from(*known.get())];
            if known.moves == moves && is_waiting {
                known.skipped = known.skipped.zip(skipped, |one, other| one | other);
            }
            if known.moves <= moves {
                return;
            }
        }
        if stances.len() < allowance.most_stances.into() {
            entry.insert(stances.len() as u16);
            stances.push(Stance { table, moves, take_backs, reached_by: Some(by), skipped });
        } else {
            self.was_cut_short = true;
        }
    }
}

/// The steps that may cost less or leave more open after this move of a loose card than before it.
fn affected_by(Play(card, to): Play) -> Options {
    let pair = card.alone().either_twin();
    match to {
        To::Home => Options([parents(card), pair, CardSet::EMPTY]),
        To::Parent | To::Gap => Options([pair | pair.parents() | pair.children(); 3]),
    }
}

/// The cards that may make a step, and the drawing that each needs. No stance changes it.
struct Reach {
    steps: Options,
    /// Whether the only step is to send a safe card home.
    is_forced: bool,
    drawing: [Drawing; 64],
}

#[derive(Clone, Copy, Default)]
struct Drawing {
    moves: u8,
    slot: u8,
    redeals: bool,
}

impl Reach {
    fn new(board: &Board, table: &Table) -> Self {
        let drawing = [Drawing::default(); 64];
        let mut reach = Self { steps: Options([table.bases; 3]), is_forced: false, drawing };
        match (table.forced(board) & table.bases).next() {
            Some(card) => reach.force(card),
            None => reach.add_talon(board, table),
        }
        reach
    }

    fn force(&mut self, card: CardId) {
        self.steps = Options([card.alone(), CardSet::EMPTY, CardSet::EMPTY]);
        self.is_forced = true;
    }

    fn add_talon(&mut self, board: &Board, table: &Table) {
        let talon = board.in_order(table.talon);
        let size = talon.len() as u8;
        let now = board.draws.stops(table.waste, size);
        let later = board.draws.stops(0, if table.redeals > 0 { size } else { 0 }) - now;
        let to_redeal = board.draws_for(size - table.waste) + board.redeal;
        let now = now.map(|slot| (slot, board.draws_for(slot + 1 - table.waste), false));
        let later = later.map(|slot| (slot, to_redeal + board.draws_for(slot + 1), true));
        // At a larger draw, playing a card shifts the others.
        let shifts_nothing = board.draws.size == 1 && board.uses(Shortcut::SafeIsNotPassed);
        let forced = (table.home.next_cards() & table.safe()).only_if(shifts_nothing);
        for (slot, moves, redeals) in now.chain(later) {
            let card = talon[usize::from(slot)];
            self.drawing[card.index()] = Drawing { moves: moves as u8, slot, redeals };
            if forced.contains(card) {
                self.steps.0[To::Home as usize] |= card.alone();
                if moves == 0 {
                    self.force(card);
                }
                return;
            }
            self.steps = Options(self.steps.0.map(|cards| cards | card.alone()));
        }
    }

    /// Leaves the waste as it will be once `card` is played, and says how many moves that takes.
    fn draw_to(&self, card: CardId, table: &mut Table) -> u16 {
        let Drawing { moves, slot, redeals } = self.drawing[card.index()];
        if table.talon.contains(card) {
            table.waste = slot;
            table.redeals -= u8::from(redeals && table.redeals != UNLIMITED);
        }
        moves.into()
    }
}
