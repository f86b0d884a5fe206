//! One depth-first attempt.

use klondike_rules::{Limit, Meter};

use super::Workspace;
use super::knowledge::Knowledge;
use super::ordering::Ordering;
use crate::compact::{Layout, Shortcut, State, Talon, UNLIMITED, might_get_home};

/// Why an attempt came back without an answer.
#[derive(Clone, Copy)]
pub(super) enum Pause {
    /// It has had its share of positions.
    Restart,
    Stop(Limit),
}

pub(super) struct Attempt<'a> {
    pub(super) relaxed: Option<&'a Layout>,
    pub(super) ordering: &'a mut Ordering,
    pub(super) space: &'a mut Workspace,
    pub(super) meter: &'a mut Meter,
    /// How many cards must get home.
    pub(super) target: u8,
    /// The count of positions at which to give up.
    pub(super) deadline: u64,
}

impl Attempt<'_> {
    /// Whether the target can be reached from a settled state.
    pub(super) fn visit<const RELAXED: bool>(
        &mut self,
        layout: &Layout,
        state: &State,
    ) -> Result<bool, Pause> {
        let key = state.key();
        let known = self.space.table.get(key);
        let reach = state.reach(layout);
        let places = if layout.stock_is_set {
            if known.is_hopeless() {
                return Ok(false);
            }
            if RELAXED && known.relaxed_reach() >= self.target {
                return Ok(true);
            }
            0
        } else {
            let Some(places) = known.open_places(reach, state.redeals) else { return Ok(false) };
            places
        };
        if state.plays_itself_out(layout) {
            if !RELAXED {
                self.space.found.push(*state);
            }
            return Ok(true);
        }
        let entered_at = self.meter.positions();
        if entered_at >= self.deadline {
            return Err(Pause::Restart);
        }
        self.meter.count_position().map_err(Pause::Stop)?;
        self.space.table.make_room(self.meter).map_err(Pause::Stop)?;

        let first = self.space.untried.len();
        if self.expand(layout, state, places) {
            if !RELAXED {
                self.space.found.push(*state);
            }
            return Ok(true);
        }
        let mut next_doubt = 100_u64;
        while self.space.untried.len() > first {
            let spent = self.meter.positions() - entered_at;
            if !RELAXED && spent >= next_doubt {
                next_doubt = spent * 3;
                if self.relaxed_loses(state, spent * 8_u64 / 16)? {
                    self.space.untried.truncate(first);
                    self.space.table.set(key, Knowledge::HOPELESS);
                    return Ok(false);
                }
            }
            let (_, next) = self.space.untried.pop().unwrap();
            if self.visit::<RELAXED>(layout, &next)? {
                if RELAXED {
                    self.space.table.set(key, known.with_relaxed_reach(self.target));
                } else {
                    self.space.found.push(*state);
                }
                return Ok(true);
            }
        }
        let known = if layout.stock_is_set {
            Knowledge::HOPELESS
        } else {
            self.space.table.get(key).with_loss(reach, state.redeals)
        };
        self.space.table.set(key, known);
        Ok(false)
    }

    #[inline]
    fn expand(&mut self, layout: &Layout, state: &State, places: u32) -> bool {
        let talon =
            if layout.stock_is_set { Talon::UNORDERED } else { Talon::new(layout, state.stock) };
        if layout.uses(Shortcut::Outlook)
            && might_get_home(layout, state, &talon).len() < self.target
        {
            return false;
        }
        let Workspace { stances, untried, .. } = &mut *self.space;
        let first = untried.len();
        stances.walk(layout, state, &talon, places, |step| {
            let next = step.next.settled(layout);
            untried.push((self.ordering.promise(layout, state, &step, &next), next));
        });
        untried[first..].sort_by_key(|&(promise, _)| promise);
        self.target < 52
            && stances.most_home(layout).1.home_with_free_stock(layout).len() >= self.target
    }

    pub(super) fn relaxed_loses(&mut self, state: &State, share: u64) -> Result<bool, Pause> {
        let Some(relaxed) = self.relaxed else { return Ok(false) };
        let state = State { waste: 0, redeals: UNLIMITED, ..*state }.settled(relaxed);
        let (deadline, untried, before) =
            (self.deadline, self.space.untried.len(), self.meter.positions());
        self.deadline = before + share;
        let outcome = self.visit::<true>(relaxed, &state);
        self.deadline = deadline + (self.meter.positions() - before);
        self.space.untried.truncate(untried);
        match outcome {
            Ok(wins) => Ok(!wins),
            Err(Pause::Restart) => Ok(false),
            Err(stop) => Err(stop),
        }
    }
}
