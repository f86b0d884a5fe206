//! One depth-first descent. Its path is data, not a call stack, so it can stop anywhere and go on.

use std::ops::Range;

use klondike_rules::{Limit, Meter};

use super::ordering::MoveOrdering;
use super::successors::Successors;
use super::transpositions::{PagePool, TranspositionTable};
use crate::compact::{CardId, Layout, Play, Slots, Stances, State, Talon};
use crate::shortcuts::{
    Bottlenecks, Choices, Scrutiny, Shortcut, SleepSet, Sleepers, Suspects, might_get_home,
    table_key,
};

/// How a descent ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Reached,
    Refuted,
    OutOfShare,
}

/// What a descent works with.
pub(super) struct Context<'a> {
    pub(super) layout: &'a Layout,
    pub(super) table: &'a mut TranspositionTable,
    pub(super) pool: &'a mut PagePool,
    pub(super) ordering: &'a MoveOrdering,
    pub(super) suspects: &'a mut Suspects,
    pub(super) meter: &'a mut Meter,
    /// How many cards must get home.
    pub(super) target: u8,
}

/// One state on a descent's path.
#[derive(Debug)]
struct Frame {
    state: State,
    talon: Talon,
    /// The ranks of the steps that have not been refuted. The last is being tried.
    open: Range<usize>,
    /// The descent's count of positions on arriving here.
    since: u64,
    /// The hardest look for a bottleneck so far.
    scrutiny: Option<Scrutiny>,
    sleep_set: SleepSet,
}

#[derive(Debug, Default)]
pub(super) struct Descent {
    path: Vec<Frame>,
    successors: Successors,
    stances: Stances,
    positions: u64,
    share: u64,
    /// The states of the last line that reached the target.
    pub(super) found: Vec<State>,
    /// Kept only for a test that asks.
    #[cfg(test)]
    pub(super) refuted: Option<Vec<(Layout, State)>>,
}

impl Descent {
    /// Goes back to the root, with `share` positions to spend.
    pub(super) fn restart(&mut self, share: u64) {
        self.path.clear();
        self.successors.truncate(0);
        (self.positions, self.share) = (0, share);
    }

    pub(super) fn positions(&self) -> u64 {
        self.positions
    }

    /// The card moved at each step of the path, with the positions spent since.
    pub(super) fn spent_on_cards(&self) -> impl Iterator<Item = (CardId, u64)> {
        self.path.iter().zip(self.path.iter().skip(1)).map(|(frame, next)| {
            let step = self.successors.ranked(frame.open.end - 1);
            (step.play.card(), self.positions - next.since)
        })
    }

    /// Goes on from where it stopped. A limit leaves it as it was before the position that it forbade.
    pub(super) fn run(&mut self, context: &mut Context, root: &State) -> Result<Outcome, Limit> {
        let layout = context.layout;
        loop {
            let outcome = match self.path.last_mut() {
                None => self.visit(context, root)?,
                Some(frame) => {
                    if frame.open.is_empty() || has_bottleneck(context, frame, self.positions) {
                        Some(self.retreat(context))
                    } else {
                        let next = self.successors.ranked(frame.open.end - 1).next;
                        self.visit(context, &next.settled(layout))?
                    }
                }
            };
            match (outcome, self.path.last_mut()) {
                (None, _) => {}
                (Some(Outcome::Refuted), Some(frame)) => {
                    frame.open.end -= 1;
                    let lost = self.successors.ranked(frame.open.end);
                    frame.sleep_set.add(layout, &frame.state, &frame.talon, lost);
                }
                (Some(outcome), _) => return Ok(outcome),
            }
        }
    }

    /// Answers for a settled state at once if it can, and otherwise adds it to the path.
    #[inline(always)]
    fn visit(&mut self, context: &mut Context, state: &State) -> Result<Option<Outcome>, Limit> {
        let layout = context.layout;
        let known = context.table.get(table_key(layout, state));
        let Some(slots) = known.open_slots(state.reach(layout), state.redeals) else {
            return Ok(Some(Outcome::Refuted));
        };
        if state.plays_itself_out() {
            return Ok(Some(self.reach(state)));
        }
        if self.positions == self.share {
            return Ok(Some(Outcome::OutOfShare));
        }
        context.meter.count_position()?;
        self.positions += 1;

        let (talon, asleep) = (Talon::new(layout, state.stock), self.asleep_in(layout, state));
        if layout.uses(Shortcut::Outlook)
            && !might_get_home(layout, state, &talon, asleep).has_at_least(context.target)
        {
            return Ok(Some(self.record_loss(context, state)));
        }
        self.expand(context, state, talon, slots, asleep);
        let is_enough = context.target < 52
            && self.stances.most_home(layout).1.home_with_free_stock(layout).len()
                >= context.target;
        Ok(is_enough.then(|| {
            self.path.pop();
            self.reach(state)
        }))
    }

    /// The cards that are asleep in the state that the step being tried has settled into.
    #[inline(always)]
    fn asleep_in(&self, layout: &Layout, state: &State) -> Sleepers {
        match self.path.last() {
            Some(Frame { state: from, talon, open, sleep_set, .. }) if !sleep_set.is_empty() => {
                sleep_set.after(layout, from, talon, self.successors.ranked(open.end - 1), state)
            }
            _ => Sleepers::NONE,
        }
    }

    /// Adds a state to the path, with its steps. Of the talon, only the cards in `slots` are tried.
    #[inline(always)]
    fn expand(
        &mut self,
        context: &mut Context,
        state: &State,
        talon: Talon,
        slots: Slots,
        asleep: Sleepers,
    ) {
        let (layout, first) = (context.layout, self.successors.len());
        let (drawing, forced) = match state.choices(layout, &talon) {
            Choices::OnlyHome(card) => (Slots::only(talon.slot(card)), Some(Play::Home(card))),
            Choices::Drawing(slots) => (slots, None),
        };
        self.stances.walk(
            layout,
            state,
            &talon,
            slots & drawing,
            asleep,
            #[inline(always)]
            |step| {
                if forced.is_none_or(|play| step.is_direct() && step.play == play) {
                    self.successors.push(step, context.ordering.promise(layout, state, &step));
                }
            },
        );
        let refuted = state.reach(layout).all() - slots;
        let sleep_set = SleepSet::new(layout, state, &talon, asleep, refuted);
        self.path.push(Frame {
            state: *state,
            talon,
            open: self.successors.rank_from(first),
            since: self.positions,
            scrutiny: None,
            sleep_set,
        });
    }

    /// Takes the last state off the path, as lost.
    #[inline(always)]
    fn retreat(&mut self, context: &mut Context) -> Outcome {
        let Frame { state, open, .. } = self.path.pop().expect("there is a state to leave");
        self.successors.truncate(open.start);
        self.record_loss(context, &state)
    }

    #[inline(always)]
    fn record_loss(&mut self, context: &mut Context, state: &State) -> Outcome {
        let layout = context.layout;
        context.table.update(table_key(layout, state), context.pool, |known| {
            known.with_loss(state.reach(layout), state.redeals)
        });
        #[cfg(test)]
        self.refuted.iter_mut().for_each(|refuted| refuted.push((layout.clone(), *state)));
        Outcome::Refuted
    }

    fn reach(&mut self, end: &State) -> Outcome {
        self.found.clear();
        self.found.extend(self.path.iter().map(|frame| frame.state).chain([*end]));
        Outcome::Reached
    }
}

/// Looks for a bottleneck each time that what a state has cost earns it a harder look.
#[inline(always)]
fn has_bottleneck(context: &mut Context, frame: &mut Frame, positions: u64) -> bool {
    let Context { layout, target, .. } = *context;
    let Some(scrutiny) = Scrutiny::after(positions - frame.since) else { return false };
    frame.scrutiny.replace(scrutiny) < Some(scrutiny)
        && !context.suspects.has_nothing_for(scrutiny)
        && layout.has_bottlenecks()
        && context.suspects.prove_loss(
            &mut Bottlenecks::new(
                layout,
                &frame.state,
                &frame.talon,
                frame.sleep_set.asleep,
                target,
            ),
            scrutiny,
        )
}
