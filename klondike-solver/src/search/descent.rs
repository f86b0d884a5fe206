//! One depth-first descent. Its path is data, not a call stack, so it can stop anywhere and go on.

use std::ops::Range;

use klondike_rules::{Limit, Meter};

use super::ordering::MoveOrdering;
use super::successors::Successors;
use super::transpositions::{PagePool, TranspositionTable};
use crate::compact::{
    CardId, CardSet, Layout, Play, Slots, Stage, Stances, State, Step, Talon, Wanted,
};
use crate::shortcuts::{
    Bottlenecks, Choices, Knowledge, Scrutiny, Shortcut, SleepSet, Sleepers, Suspects,
    might_get_home_from, table_key,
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
    /// The slots that a win might play first.
    slots: Slots,
    /// The cards that need not move to the tableau yet.
    idle: CardSet,
    /// The ranks of the steps that have not been refuted. The last is being tried.
    open: Range<usize>,
    /// Whether the steps from its other stances have yet to be listed.
    has_more_steps: bool,
    /// The descent's count of positions on arriving here.
    since: u64,
    /// The cards that were asleep when its outlook was last taken, if it has been.
    outlook_with: Option<Sleepers>,
    /// The hardest look for a bottleneck so far.
    scrutiny: Option<Scrutiny>,
    sleep_set: SleepSet,
}

impl Frame {
    #[inline(always)]
    fn wanted(&self, stage: Stage) -> Wanted {
        Wanted { stage, slots: self.slots, asleep: self.sleep_set.asleep, idle: self.idle }
    }
}

#[derive(Debug, Default)]
pub(super) struct Descent {
    path: Vec<Frame>,
    successors: Successors,
    stances: Stances,
    positions: u64,
    share: u64,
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

    /// Each state of the path, with the step being tried from it. Once the target is reached, these
    /// are the line that reaches it.
    pub(super) fn line(&self) -> impl Iterator<Item = (&State, &Step)> {
        self.path.iter().map(|frame| (&frame.state, self.successors.ranked(frame.open.end - 1)))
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
            let next = match self.path.last() {
                None => *root,
                Some(frame) => self.successors.ranked(frame.open.end - 1).next.settled(layout),
            };
            match self.visit(context, &next)? {
                None => {}
                Some(Outcome::Refuted) if self.back_up(context) => {}
                Some(outcome) => return Ok(outcome),
            }
        }
    }

    /// Answers for a settled state at once if it can, and otherwise adds it to the path.
    #[inline(always)]
    fn visit(&mut self, context: &mut Context, state: &State) -> Result<Option<Outcome>, Limit> {
        let (layout, has_lost) = (context.layout, !context.table.is_empty());
        let known = if has_lost {
            context.table.get(table_key(layout, state))
        } else {
            Knowledge::default()
        };
        let Some(slots) = known.open_slots(state.reach(layout), state.redeals) else {
            return Ok(Some(Outcome::Refuted));
        };
        if state.plays_itself_out() {
            return Ok(Some(Outcome::Reached));
        }
        if self.positions == self.share {
            return Ok(Some(Outcome::OutOfShare));
        }
        context.meter.count_position()?;
        self.positions += 1;

        let (talon, asleep) = (Talon::new(layout, state.stock), self.asleep_in(layout, state));
        // Most deals are won with no step taken back, so until one is, only the root's outlook is taken.
        let takes_outlook = has_lost || self.path.is_empty();
        if takes_outlook && falls_short(context, state, (&talon, slots), asleep) {
            self.record_loss(context, state);
            return Ok(Some(Outcome::Refuted));
        }
        let refuted = state.reach(layout).all() - slots;
        self.path.push(Frame {
            state: *state,
            sleep_set: SleepSet::new(layout, state, &talon, asleep, refuted),
            talon,
            slots,
            idle: CardSet::EMPTY,
            open: self.successors.len()..self.successors.len(),
            has_more_steps: false,
            since: self.positions,
            outlook_with: takes_outlook.then_some(asleep),
            scrutiny: None,
        });
        self.list_first_steps(context);
        if context.target < 52 && self.stances.most_home(layout, state).1.len() >= context.target {
            self.path.pop();
            return Ok(Some(Outcome::Reached));
        }
        if self.has_step(context) {
            return Ok(None);
        }
        self.retreat(context);
        Ok(Some(Outcome::Refuted))
    }

    /// Gives up the step being tried, and every state that this leaves lost. Says whether any is left.
    #[inline(always)]
    fn back_up(&mut self, context: &mut Context) -> bool {
        while let Some(frame) = self.path.last_mut() {
            frame.open.end -= 1;
            let lost = self.successors.ranked(frame.open.end);
            frame.sleep_set.add(context.layout, &frame.state, &frame.talon, lost);
            if self.has_step(context) {
                let frame = self.path.last_mut().expect("it has a step");
                if !has_lost_hope(context, frame) && !has_bottleneck(context, frame, self.positions)
                {
                    return true;
                }
            }
            self.retreat(context);
        }
        false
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

    /// Lists the last state's steps. A win seldom needs another stance, so those are left for later.
    #[inline(always)]
    fn list_first_steps(&mut self, context: &Context) {
        let (layout, frame) = (context.layout, self.path.last_mut().expect("there is a state"));
        let (drawing, forced) = match frame.state.choices(layout, &frame.talon) {
            Choices::OnlyHome(card) => {
                (Slots::only(frame.talon.slot(card)), Some(Play::Home(card)))
            }
            Choices::Drawing(slots) => (slots, None),
        };
        frame.slots &= drawing;
        frame.idle = frame.state.idle_cards(layout, frame.talon.cards(frame.slots));
        let wanted = frame.wanted(if context.target == 52 { Stage::First } else { Stage::All });
        let has_more = self.stances.walk(
            layout,
            &frame.state,
            &frame.talon,
            wanted,
            #[inline(always)]
            |step| {
                if forced.is_none_or(|play| step.is_direct() && step.play == play) {
                    self.successors.insert(
                        frame.open.start,
                        step,
                        context.ordering.promise(layout, &frame.state, &step),
                    );
                }
            },
        );
        frame.open.end = self.successors.len();
        frame.has_more_steps = has_more && forced.is_none();
    }

    /// Whether the last state has a step left to try, if need be from another stance.
    #[inline(always)]
    fn has_step(&mut self, context: &Context) -> bool {
        let frame = self.path.last().expect("there is a state");
        !frame.open.is_empty() || frame.has_more_steps && self.list_other_steps(context)
    }

    /// Says whether there are any.
    #[inline(never)]
    fn list_other_steps(&mut self, context: &Context) -> bool {
        let (layout, frame) = (context.layout, self.path.last_mut().expect("there is a state"));
        self.successors.truncate(frame.open.start);
        let wanted = frame.wanted(Stage::Rest);
        self.stances.walk(layout, &frame.state, &frame.talon, wanted, |step| {
            self.successors.insert(
                frame.open.start,
                step,
                context.ordering.promise(layout, &frame.state, &step),
            );
        });
        (frame.open.end, frame.has_more_steps) = (self.successors.len(), false);
        !frame.open.is_empty()
    }

    /// Takes the last state off the path, as lost.
    #[inline(always)]
    fn retreat(&mut self, context: &mut Context) {
        let Frame { state, open, .. } = self.path.pop().expect("there is a state to leave");
        self.successors.truncate(open.start);
        self.record_loss(context, &state);
    }

    #[inline(always)]
    fn record_loss(&mut self, context: &mut Context, state: &State) {
        let layout = context.layout;
        context.table.update(table_key(layout, state), context.pool, |known| {
            known.with_loss(state.reach(layout), state.redeals)
        });
        #[cfg(test)]
        self.refuted.iter_mut().for_each(|refuted| refuted.push((layout.clone(), *state)));
    }
}

/// Whether the outlook proves a loss.
#[inline(never)]
fn falls_short(context: &Context, state: &State, draws: (&Talon, Slots), asleep: Sleepers) -> bool {
    context.layout.uses(Shortcut::Outlook)
        && !might_get_home_from(context.layout, state, draws, asleep).has_at_least(context.target)
}

/// Takes the outlook again, if more cards have fallen asleep since the last time.
#[inline(always)]
fn has_lost_hope(context: &Context, frame: &mut Frame) -> bool {
    let asleep = frame.sleep_set.asleep;
    frame.outlook_with.replace(asleep) != Some(asleep)
        && falls_short(context, &frame.state, (&frame.talon, frame.slots), asleep)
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
                (&frame.talon, frame.slots),
                frame.sleep_set.asleep,
                target,
            ),
            scrutiny,
        )
}
