//! The steps from a state: plays of a base or a talon card, each after the moves that it needs.
//!
//! Moves of loose cards and take-backs lead to the state's *stances*. A step is skipped at a stance
//! if it could as well be made before the move that led there.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::bound::quick_bound;
use super::layout::ExactLayout;
use super::state::{Destinations, ExactPlay, ExactState, To};
use crate::compact::{CardId, CardSet, Talon, UNLIMITED};
use crate::shortcuts::{Shortcut, safe_by_rank};

/// A step from a state, by the number of its stance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ExactStep {
    stance: u16,
    play: ExactPlay,
}

#[derive(Clone, Copy)]
struct ExactStance {
    state: ExactState,
    moves: u16,
    take_backs: u16,
    reached_by: Option<ExactStep>,
    /// The steps that are tried at an earlier stance instead.
    skipped: Destinations,
}

/// How long a win from a state may be, and what is known of it.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    /// A win must take fewer moves than this.
    pub(super) to_beat: u16,
    /// The state's lower bound.
    pub(super) at_least: u16,
    pub(super) most_stances: u16,
}

/// Lists steps, in memory that it keeps.
#[derive(Default)]
pub(super) struct Walk {
    stances: Vec<ExactStance>,
    cheapest: HashTable<u16>,
    /// Whether the last walk left stances out for want of room.
    pub(super) was_cut_short: bool,
}

impl Walk {
    /// Gives each step that might be within the allowance, with the state after it and its moves.
    pub(super) fn each_step(
        &mut self,
        layout: &ExactLayout,
        start: &ExactState,
        allowance: Allowance,
        mut take: impl FnMut(ExactStep, ExactState, u16),
    ) {
        self.stances.clear();
        self.cheapest.clear();
        self.was_cut_short = false;
        let skipped = Destinations::default();
        self.stances.push(ExactStance {
            state: *start,
            moves: 0,
            take_backs: 0,
            reached_by: None,
            skipped,
        });
        let candidates = Candidates::new(layout, start);
        let returnable = (CardSet::ALL - start.home_for_good(layout)).only_if(layout.take_back);
        let mut number = 0;
        while let Some(&stance) = self.stances.get(usize::from(number)) {
            let destinations = stance.state.destinations(layout);
            let steps = destinations.zip(stance.skipped, |all, skipped| all - skipped);
            for play in
                steps.zip(candidates.steps, |all, wanted| all & wanted).plays_of(CardSet::ALL)
            {
                let mut state = stance.state;
                let moves = stance.moves
                    + candidates.draw_to(play.0, &mut state)
                    + state.play(layout, play)
                    + state.settle(layout, |_| ());
                if moves + quick_bound(layout, &state) < allowance.to_beat {
                    take(ExactStep { stance: number, play }, state, moves);
                }
            }
            let ExactState { home, bases, .. } = stance.state;
            let movers = (stance.state.up() - bases) | (home.top_cards() & returnable);
            for play in destinations.plays_of(movers.only_if(!candidates.is_forced)) {
                self.add_stance(
                    layout,
                    allowance,
                    ExactStep { stance: number, play },
                    destinations,
                );
            }
            number += 1;
        }
    }

    /// How many stances the last walk went through.
    pub(super) fn len(&self) -> usize {
        self.stances.len()
    }

    /// The plays of a step of the last walk, in order.
    pub(super) fn plays(&self, step: ExactStep) -> Vec<ExactPlay> {
        let earlier = |step: &ExactStep| self.stances[usize::from(step.stance)].reached_by;
        let mut plays: Vec<ExactPlay> =
            std::iter::successors(Some(step), earlier).map(|s| s.play).collect();
        plays.reverse();
        plays
    }

    fn add_stance(
        &mut self,
        layout: &ExactLayout,
        allowance: Allowance,
        by: ExactStep,
        destinations: Destinations,
    ) {
        let ExactStance { mut state, moves, take_backs, .. } = self.stances[usize::from(by.stance)];
        let take_backs = take_backs + u16::from(state.home.contains(by.play.0));
        let moves = moves + state.play(layout, by.play);
        // The bound counted neither a take-back nor the card's second trip home.
        let uncounted = if layout.uses(Shortcut::TakeBacksCost) { 2 * take_backs } else { 0 };
        let at_least = (allowance.at_least + uncounted).max(moves + quick_bound(layout, &state));
        if at_least >= allowance.to_beat || state == self.stances[0].state {
            return;
        }
        let skipped = destinations.zip(affected_by(by.play), |all, affected| {
            (all - affected).only_if(layout.uses(Shortcut::StepsComeFirst))
        });
        let stances = &mut self.stances;
        let state_of = |&number: &u16| &stances[usize::from(number)].state;
        let entry = self.cheapest.entry(
            state.digest(),
            |number| *state_of(number) == state,
            |number| state_of(number).digest(),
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
            stances.push(ExactStance { state, moves, take_backs, reached_by: Some(by), skipped });
        } else {
            self.was_cut_short = true;
        }
    }
}

/// The steps that may cost less or leave more open after this move of a loose card than before it.
fn affected_by(ExactPlay(card, to): ExactPlay) -> Destinations {
    let pair = card.alone().either_twin();
    match to {
        To::Home => Destinations([card.parents(), pair, CardSet::EMPTY]),
        To::Parent | To::Gap => Destinations([pair | pair.parents() | pair.children(); 3]),
    }
}

/// The cards that may make a step, and the drawing that each needs. No stance changes it.
struct Candidates {
    steps: Destinations,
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

impl Candidates {
    fn new(layout: &ExactLayout, state: &ExactState) -> Self {
        let drawing = [Drawing::default(); 64];
        let mut candidates =
            Self { steps: Destinations([state.bases; 3]), is_forced: false, drawing };
        match (state.forced(layout) & state.bases).next() {
            Some(card) => candidates.force(card),
            None => candidates.add_talon(layout, state),
        }
        candidates
    }

    fn force(&mut self, card: CardId) {
        self.steps = Destinations([card.alone(), CardSet::EMPTY, CardSet::EMPTY]);
        self.is_forced = true;
    }

    fn add_talon(&mut self, layout: &ExactLayout, state: &ExactState) {
        let (talon, size) = (Talon::new(layout, state.talon), state.talon.len());
        let now = layout.draws.stops(state.waste, size);
        let later = layout.draws.stops(0, if state.redeals > 0 { size } else { 0 }) - now;
        let to_redeal = layout.draws_for(size - state.waste) + layout.redeal;
        let now = now.map(|slot| (slot, layout.draws_for(slot + 1 - state.waste), false));
        let later = later.map(|slot| (slot, to_redeal + layout.draws_for(slot + 1), true));
        // At a larger draw, playing a card shifts the others.
        let shifts_nothing = layout.draws.size == 1 && layout.uses(Shortcut::SafeIsNotPassed);
        let forced = (state.home.next_cards() & safe_by_rank(state.home)).only_if(shifts_nothing);
        for (slot, moves, redeals) in now.chain(later) {
            let card = talon.card(slot);
            self.drawing[card.index()] = Drawing { moves: moves as u8, slot, redeals };
            if forced.contains(card) {
                self.steps.0[To::Home as usize] |= card.alone();
                if moves == 0 {
                    self.force(card);
                }
                return;
            }
            self.steps = Destinations(self.steps.0.map(|cards| cards | card.alone()));
        }
    }

    /// Leaves the waste as it will be once `card` is played, and says how many moves that takes.
    fn draw_to(&self, card: CardId, state: &mut ExactState) -> u16 {
        let Drawing { moves, slot, redeals } = self.drawing[card.index()];
        if state.talon.contains(card) {
            state.waste = slot;
            state.redeals -= u8::from(redeals && state.redeals != UNLIMITED);
        }
        moves.into()
    }
}
