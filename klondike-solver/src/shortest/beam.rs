//! One search, a layer at a time. If it never has to drop a state, it misses no shorter win.

use klondike_rules::{Limit, Meter};

use super::bound::bound;
use super::guess::Guesser;
use super::layer::{Layer, Link, Node};
use super::layout::ExactLayout;
use super::state::{ExactPlay, ExactState};
use super::steps::{Allowance, Walk};

/// How much a beam may hold.
#[derive(Clone, Copy)]
pub(super) struct Capacity {
    /// In each of its two layers.
    pub(super) states: usize,
    /// The same, with the few that are added before a full layer is narrowed.
    nodes: usize,
    /// In the history of all the layers.
    links: usize,
}

impl Capacity {
    /// A quarter is for the history, and the rest for the two layers and the stances.
    pub(super) fn within(bytes: usize) -> Self {
        const IN_THE_INDEX: usize = 16;
        const FOR_STANCES: usize = 12;
        let quarter = bytes.clamp(1 << 17, u32::MAX as usize) / 4;
        let nodes = 3 * quarter / (2 * (size_of::<Node>() + IN_THE_INDEX) + FOR_STANCES);
        Self { states: nodes - nodes / 16, nodes, links: quarter / size_of::<Link>() }
    }
}

pub(super) struct Beam<'a> {
    layout: &'a ExactLayout,
    start: ExactState,
    guesser: Guesser,
    /// A win must take fewer moves than this.
    to_beat: u16,
    width: usize,
    /// The capacity that is left.
    capacity: Capacity,
    walk: Walk,
    /// For each layer but the first, how each of its states was reached.
    history: Vec<Vec<Link>>,
    /// The shortest that a win through a dropped state could be.
    dropped: u16,
    /// No win is shorter than this.
    pub(super) lower_bound: u16,
}

impl<'a> Beam<'a> {
    pub(super) fn new(
        layout: &'a ExactLayout,
        start: ExactState,
        guesser: Guesser,
        to_beat: u16,
        width: usize,
        capacity: Capacity,
    ) -> Self {
        Self {
            layout,
            start,
            guesser,
            to_beat,
            width: width.min(capacity.states),
            capacity,
            walk: Walk::default(),
            history: Vec::new(),
            dropped: to_beat,
            lower_bound: 0,
        }
    }

    /// The plays of the shortest win that it finds.
    pub(super) fn search(&mut self, meter: &mut Meter) -> Result<Option<Vec<ExactPlay>>, Limit> {
        let (mut layer, mut next) =
            (Layer::new(self.capacity.nodes), Layer::new(self.capacity.nodes));
        let mut first = self.start;
        let moves = first.settle(self.layout, |_| ());
        layer.offer(first, None, moves);
        self.narrow(&mut layer, self.width, meter)?;
        for _ in first.unmoved(self.layout) {
            self.raise_bound(&layer);
            next.nodes.clear();
            next.reindex();
            self.expand(&layer, &mut next, meter)?;
            let link = |node: &Node| node.link.expect("only the first state has no link");
            self.history.push(next.nodes.iter().map(link).collect());
            self.capacity.links -= next.nodes.len();
            std::mem::swap(&mut layer, &mut next);
        }
        self.raise_bound(&layer);
        let best = (0..layer.nodes.len()).min_by_key(|&index| layer.nodes[index].moves);
        Ok(best.map(|index| self.retrace(index)))
    }

    /// Every win that is worth finding passes through this layer or a dropped state.
    fn raise_bound(&mut self, layer: &Layer) {
        let bounds = layer.nodes.iter().map(Node::shortest_win);
        self.lower_bound = self.lower_bound.max(bounds.fold(self.dropped, u16::min));
    }

    fn expand(&mut self, layer: &Layer, next: &mut Layer, meter: &mut Meter) -> Result<(), Limit> {
        // No layer may use up the history that later ones need.
        let width = self.width.min(self.capacity.links / 4);
        for (node, from) in layer.nodes.iter().zip(0..) {
            let allowance = self.allowance(node.moves, node.at_least);
            let mut all_fit = true;
            self.walk.each_step(self.layout, &node.state, allowance, |step, state, moves| {
                all_fit &= next.offer(state, Some(Link { from, step }), node.moves + moves);
            });
            if self.walk.was_cut_short || !all_fit {
                self.dropped = self.dropped.min(node.shortest_win());
            }
            // Four stances take about as long as judging one state.
            meter.count_positions(self.walk.len().div_ceil(4) as u64)?;
            if next.nodes.len() >= self.capacity.states {
                self.narrow(next, width.min(self.capacity.states * 3 / 4), meter)?;
                next.reindex();
            }
        }
        self.narrow(next, width, meter)
    }

    fn allowance(&self, moves: u16, at_least: u16) -> Allowance {
        let most_stances = self.width.min(self.capacity.states / 32).clamp(32, 50_000) as u16;
        Allowance { to_beat: self.to_beat - moves, at_least, most_stances }
    }

    /// Judges the new states, and keeps the most promising of those that might beat the best win.
    fn narrow(&mut self, layer: &mut Layer, width: usize, meter: &mut Meter) -> Result<(), Limit> {
        for node in &mut layer.nodes[layer.judged..] {
            meter.count_position()?;
            node.at_least = bound(self.layout, &node.state).unwrap_or(self.to_beat);
        }
        layer.nodes.retain(|node| node.shortest_win() < self.to_beat);
        if layer.nodes.len() > width {
            for node in &mut layer.nodes {
                node.guess = self.guesser.guess(self.layout, &node.state, node.shortest_win());
            }
            let bounds = layer.keep_best(width).map(|node| node.shortest_win());
            self.dropped = bounds.fold(self.dropped, u16::min);
        }
        Ok(())
    }

    /// Walks each step again, to learn the plays that led up to it.
    fn retrace(&mut self, mut index: usize) -> Vec<ExactPlay> {
        let mut steps = Vec::new();
        for links in self.history.iter().rev() {
            steps.push(links[index].step);
            index = links[index].from as usize;
        }
        let (mut state, mut plays) = (self.start, Vec::new());
        let mut moves = state.settle(self.layout, |play| plays.push(play));
        for wanted in steps.into_iter().rev() {
            let at_least = bound(self.layout, &state).expect("a win passes through here");
            let (allowance, before) = (self.allowance(moves, at_least), state);
            self.walk.each_step(self.layout, &before, allowance, |step, after, more| {
                if step == wanted {
                    (state, moves) = (after, moves + more);
                }
            });
            let mut again = before;
            for play in self.walk.plays(wanted) {
                again.play(self.layout, play);
                plays.push(play);
            }
            again.settle(self.layout, |play| plays.push(play));
        }
        plays
    }
}
