//! The proof that two games are rivals: every way of playing both in step loses one of them.

use std::collections::HashSet;

use klondike_rules::{Limit, Meter};

use super::pair::{Pair, Side};
use crate::compact::{Layout, Slots, Stances, State, Talon, Wanted};
use crate::search::{Search, Workspace};
use super::p;

type States = HashSet<(u64, Slots, u8), std::hash::BuildHasherDefault<ahash::AHasher>>;
fn key(layout: &Layout, state: &State) -> (u64, Slots, u8) { (state.key(), state.reach(layout).now, state.redeals) }

/// The ordinary search, asked about one state after another of a game.
pub(super) struct Oracle<'a> {
    pub(super) side: &'a Side,
    pub(super) search: Search,
    pub(super) space: &'a mut Workspace,
    won: States,
}

impl<'a> Oracle<'a> {
    pub(super) fn new(side: &'a Side, space: &'a mut Workspace) -> Self {
        let mut layout = side.layout.clone();
 if p(5) == 1 { layout.allow_stand_ins(); }
        Self { side, search: Search::new(layout, side.root, 52, space), space, won: States::default() }
    }

    fn has_won(&self, state: State) -> bool {
        self.won.contains(&key(&self.side.layout, &state.settled(&self.side.layout)))
    }

    pub(super) fn wins_from(&mut self, state: State, meter: &mut Meter) -> Result<bool, Limit> {
        if self.has_won(state) { return Ok(true); }
        self.search.start_from(state, self.space);
        let wins = self.search.run(self.space, meter)?;
        if wins {
            self.won.extend(self.space.found().filter(|(state, _)| state.stand_ins.is_empty()).map(|(state, _)| key(&self.side.layout, state)));
            if p(6) == 1 { self.search.follow(&self.side.layout, self.space.found()); }
        }
        Ok(wins)
    }
}

/// A search for one way of playing that wins both games of a pair.
pub(super) struct InStep<'a, 'b, 'c> {
    pair: Pair<'a>,
    first: &'a mut Oracle<'b>,
    second: &'a mut Oracle<'c>,
    leader: usize,
    visited: States,
    stances: Stances,
}

impl<'a, 'b, 'c> InStep<'a, 'b, 'c> {
    pub(super) fn new(first: &'a mut Oracle<'b>, second: &'a mut Oracle<'c>) -> Self {
        let pair = Pair::new(first.side, second.side);
        Self { pair, first, second, leader: 0, visited: States::default(), stances: Stances::default() }
    }

    /// Whether some player wins both games from a state that they reached in step.
    pub(super) fn wins_both(&mut self, mut state: State, meter: &mut Meter) -> Result<bool, Limit> {
        let layout = &self.pair.first.layout;
        state.settle_except(layout, self.pair.covers, |_| ());
        if !self.visited.insert(key(layout, &state)) {
            return Ok(false);
        }
        meter.count_position()?;
        let both = [state, self.pair.in_second(&state)];
        if !self.wins(self.leader, both, meter)? {
            return Ok(false);
        }
        let mut steps = self.steps(&state);
        let mut checked = false;
        while let Some(best) = (0..steps.len()).max_by_key(|&i| {
            let (next, parts, promise) = steps[i];
            let won = if self.leader == 0 { self.first.has_won(next[0]) } else { self.second.has_won(next[1]) };
            if p(7) == 1 { (parts, won, promise) } else { (won, parts, promise) }
        }) {
            let (next, parts, _) = steps.swap_remove(best);
            if if parts { self.can_win_each(next, meter)? } else { self.wins_both(next[0], meter)? } {
                return Ok(true);
            }
            if !checked && !self.can_win_each(both, meter)? { return Ok(false); }
            checked = true;
        }
        Ok(false)
    }

    fn steps(&mut self, state: &State) -> Vec<([State; 2], bool, i32)> {
        let layout = &self.pair.first.layout;
        let (talon, slots) = (Talon::new(layout, state.stock), self.pair.slots_in_step(state));
        let idle = state.idle_cards(layout, talon.cards(slots));
        let mut steps = Vec::new();
        let wanted = Wanted { idle, ..Wanted::drawing(slots) };
        self.stances.walk(layout, state, &talon, wanted, |step| steps.push(step));
        let outcomes = steps.iter().map(|step| {
            let parts = self.pair.covers.contains(step.play.card());
            let second = if parts {
                let mut plays = Vec::new();
                self.stances.plays_of(step, &mut plays);
                self.pair.parted_by(state, &plays)
            } else { self.pair.in_second(&step.next) };
            ([step.next, second], parts, self.first.search.promise(state, step))
        });
        let drawn = self.pair.drawn_until_parted(state).map(|d| ([d, self.pair.in_second(&d)], true, i32::MAX));
        outcomes.chain(drawn).collect()
    }

    fn wins(&mut self, side: usize, states: [State; 2], meter: &mut Meter) -> Result<bool, Limit> {
        if side == 0 { self.first.wins_from(states[0], meter) } else { self.second.wins_from(states[1], meter) }
    }

    fn can_win_each(&mut self, states: [State; 2], meter: &mut Meter) -> Result<bool, Limit> {
        for side in [self.leader, 1 - self.leader] {
            if !self.wins(side, states, meter)? { self.leader = side; return Ok(false); }
        }
        Ok(true)
    }
}
