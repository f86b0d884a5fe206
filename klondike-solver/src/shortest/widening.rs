//! Ever wider beams, each out to beat the best win so far.

use klondike_rules::{Limit, Meter, Move, Position};

use super::Count;
use super::beam::{Beam, Capacity};
use super::bound::bound;
use super::guess::Guesser;
use super::layout::ExactLayout;
use super::state::ExactState;
use super::write::write_win;
use crate::shortcuts::Switches;

const FIRST_WIDTH: usize = 16;
/// Past this width, it is usually quicker to drop nothing than to look for a better win first.
const LAST_NARROW_WIDTH: usize = 1_024;
/// How hard a beam is pulled towards the best win, which keeps it out of dead ends.
const LIGHT_PULL: u16 = 4;
const STRONG_PULL: u16 = 32;
/// No shortest win is anywhere near this long, and a guess at such a length fits in 16 bits.
const LONGEST: usize = 2_000;

/// The search for the shortest win from one position.
pub(super) struct Widening<'a> {
    position: &'a Position,
    count: Count,
    layout: ExactLayout,
    start: ExactState,
    capacity: Capacity,
    /// No win is shorter than this.
    pub(super) lower_bound: usize,
}

impl<'a> Widening<'a> {
    pub(super) fn new(position: &'a Position, count: Count, memory: usize) -> Self {
        let layout = ExactLayout::new(position, count, Switches::default());
        let start = ExactState::new(position, &layout);
        let lower_bound = bound(&layout, &start).map_or(0, usize::from);
        Self { position, count, layout, start, capacity: Capacity::within(memory), lower_bound }
    }

    /// Improves `best`, a winning line, until it meets the lower bound.
    pub(super) fn improve(&mut self, best: &mut Vec<Move>, meter: &mut Meter) -> Result<(), Limit> {
        let (mut width, mut finds_its_own_way) = (FIRST_WIDTH, false);
        loop {
            let is_improving = self.beat(best, width, LIGHT_PULL, meter)? > 0;
            finds_its_own_way |= is_improving;
            if width <= LAST_NARROW_WIDTH && !finds_its_own_way {
                while self.beat(best, width, STRONG_PULL, meter)? > 2 {}
            }
            if self.lower_bound >= self.count.of(best) {
                return Ok(());
            }
            if width >= self.capacity.states {
                return Err(Limit::Memory);
            }
            // A beam that drops nothing is slow if the win that it has to beat is far too long.
            let gap = self.count.of(best) - self.lower_bound;
            let is_close = gap <= if is_improving { 8 } else { 14 };
            width = if width >= LAST_NARROW_WIDTH && is_close { usize::MAX } else { 4 * width };
        }
    }

    /// Runs one beam, unless `best` is proved. Says how many moves it saved.
    fn beat(
        &mut self,
        best: &mut Vec<Move>,
        width: usize,
        pull: u16,
        meter: &mut Meter,
    ) -> Result<usize, Limit> {
        let length = self.count.of(best);
        if self.lower_bound >= length {
            return Ok(0);
        }
        let guesser = Guesser::new(&self.layout, &self.start, best, pull);
        let to_beat = length.min(LONGEST) as u16;
        let mut beam = Beam::new(&self.layout, self.start, guesser, to_beat, width, self.capacity);
        let outcome = beam.search(meter);
        self.lower_bound = self.lower_bound.max(beam.lower_bound.into());
        // The bound may have met the length just before a limit was hit.
        if self.lower_bound < length
            && let Some(plays) = outcome?
        {
            *best = write_win(self.position, &plays);
        }
        Ok(length - self.count.of(best))
    }
}
