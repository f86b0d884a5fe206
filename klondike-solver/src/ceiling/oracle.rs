//! The ordinary search, asked about one state after another of a single game.

use std::collections::HashSet;
use std::hash::BuildHasherDefault;

use ahash::AHasher;
use klondike_rules::{Limit, Meter, Position};

use crate::compact::{Layout, Slots, State, Step};
use crate::search::{Search, Workspace};
use crate::shortcuts::Switches;

/// A game from its start. It has no stand-ins, which would let a player put off a choice.
#[derive(Clone, Debug)]
pub(super) struct Game {
    pub(super) layout: Layout,
    pub(super) root: State,
}

impl Game {
    pub(super) fn new(position: &Position, switches: Switches) -> Self {
        let layout = Layout::new(position, switches);
        Self { root: State::new(position, &layout), layout }
    }

    /// This game with only the first `ordered` cards of its talon kept in order.
    pub(super) fn relaxed(&self, ordered: usize) -> Self {
        let (layout, root) = self.layout.relaxed(&self.root, ordered);
        Self { layout, root }
    }

    fn search(&self, space: &mut Workspace) -> Search {
        let mut layout = self.layout.clone();
        layout.allow_stand_ins();
        Search::new(layout, self.root, 52, space)
    }
}

/// States of one game, told apart by their cards, the slots in reach and the redeals left.
#[derive(Debug, Default)]
pub(super) struct StateSet(HashSet<(u64, Slots, u8), BuildHasherDefault<AHasher>>);

impl StateSet {
    /// Says whether the state is new.
    pub(super) fn insert(&mut self, layout: &Layout, state: &State) -> bool {
        self.0.insert(Self::key(layout, state))
    }

    fn contains(&self, layout: &Layout, state: &State) -> bool {
        self.0.contains(&Self::key(layout, state))
    }

    fn key(layout: &Layout, state: &State) -> (u64, Slots, u8) {
        (state.key(), state.reach(layout).now, state.redeals)
    }
}

/// Keeps what it learns about a game, both the wins and the losses.
#[derive(Debug)]
pub(super) struct Oracle {
    pub(super) game: Game,
    search: Search,
    space: Workspace,
    /// The settled states along the wins that it has found.
    won: StateSet,
}

impl Oracle {
    pub(super) fn new(game: Game, memory: usize) -> Self {
        let mut space = Workspace::new(memory);
        Self { search: game.search(&mut space), game, space, won: StateSet::default() }
    }

    /// Starts afresh, so that what it spends depends on nothing before.
    pub(super) fn take_up(&mut self, game: Game) {
        (self.search, self.game) = (game.search(&mut self.space), game);
        self.won.0.clear();
    }

    pub(super) fn wins(&mut self, meter: &mut Meter) -> Result<bool, Limit> {
        self.wins_from(self.game.root, meter)
    }

    pub(super) fn wins_from(&mut self, state: State, meter: &mut Meter) -> Result<bool, Limit> {
        if self.has_won_from(state) {
            return Ok(true);
        }
        self.search.start_from(state, &mut self.space);
        let wins = self.search.run(&mut self.space, meter)?;
        // A win with a stand-in may be a win for its twin only.
        for (state, _) in self.space.found().filter(|(it, _)| wins && it.stand_ins.is_empty()) {
            self.won.insert(&self.game.layout, state);
        }
        Ok(wins)
    }

    pub(super) fn has_won_from(&self, state: State) -> bool {
        self.won.contains(&self.game.layout, &state.settled(&self.game.layout))
    }

    /// How soon the search would try a step. Higher is sooner.
    pub(super) fn promise(&self, state: &State, step: &Step) -> i32 {
        self.search.promise(state, step)
    }
}
