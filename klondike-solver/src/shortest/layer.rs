//! The states that are the same number of steps from the start, each at its fewest moves.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::state::ExactState;
use super::steps::ExactStep;

/// How a state was reached: from which one in the layer before, and by which step.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) from: u32,
    pub(super) step: ExactStep,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) state: ExactState,
    pub(super) link: Option<Link>,
    /// The moves made so far.
    pub(super) moves: u16,
    /// The fewest that can be left, once the node is judged.
    pub(super) at_least: u16,
    /// The lower, the likelier to lead to a short win.
    pub(super) guess: u16,
}

impl Node {
    pub(super) fn shortest_win(&self) -> u16 {
        self.moves + self.at_least
    }
}

pub(super) struct Layer {
    pub(super) nodes: Vec<Node>,
    index: HashTable<u32>,
    /// The nodes before this one have their bound.
    pub(super) judged: usize,
    most_nodes: usize,
}

impl Layer {
    pub(super) fn new(most_nodes: usize) -> Self {
        Self { nodes: Vec::new(), index: HashTable::new(), judged: 0, most_nodes }
    }

    /// False if there is no memory for it.
    pub(super) fn offer(&mut self, state: ExactState, link: Option<Link>, moves: u16) -> bool {
        if self.nodes.len() == self.nodes.capacity() && !self.grow() {
            return false;
        }
        let nodes = &mut self.nodes;
        let state_of = |&index: &u32| &nodes[index as usize].state;
        let is_same = |index: &u32| *state_of(index) == state;
        match self.index.entry(state.digest(), is_same, |index| state_of(index).digest()) {
            Entry::Occupied(known) => {
                let known = &mut nodes[*known.get() as usize];
                if moves < known.moves {
                    (known.moves, known.link) = (moves, link);
                }
            }
            Entry::Vacant(place) => {
                place.insert(nodes.len() as u32);
                nodes.push(Node { state, link, moves, at_least: 0, guess: 0 });
            }
        }
        true
    }

    /// The old memory and the new are held at once, so the last growth is from a small part of the cap.
    #[cold]
    fn grow(&mut self) -> bool {
        let size = self.nodes.len();
        let more = if size < self.most_nodes / 8 { size.max(16) } else { self.most_nodes - size };
        more > 0 && self.nodes.try_reserve_exact(more).is_ok()
    }

    /// Takes out all but `width` nodes. Ties go to the earlier, so every platform keeps the same.
    pub(super) fn keep_best(&mut self, width: usize) -> impl Iterator<Item = Node> {
        let mut guesses: Vec<u16> = self.nodes.iter().map(|node| node.guess).collect();
        let (better, &mut cut_off, _) = guesses.select_nth_unstable(width);
        let mut ties = better.iter().filter(|&&guess| guess == cut_off).count();
        self.nodes.extract_if(.., move |node| {
            let keeps_tie = node.guess == cut_off && ties > 0;
            ties -= usize::from(keeps_tie);
            node.guess >= cut_off && !keeps_tie
        })
    }

    /// Call this after taking nodes out, before offering more.
    pub(super) fn reindex(&mut self) {
        self.index.clear();
        self.judged = self.nodes.len();
        let digest = |&index: &u32| self.nodes[index as usize].state.digest();
        for index in 0..self.nodes.len() as u32 {
            self.index.insert_unique(digest(&index), index, digest);
        }
    }
}
