//! Finds again the plays between the states of a path, which the search doesn't keep.

use klondike_rules::Position;

use super::{Keep, MoveWriter, drop_round_trips, write_plays};
use crate::compact::{Layout, Play, Stances, State, Talon};
use crate::shortcuts::{Sleepers, name_stand_ins};

/// The moves from `position` along the path found, and then all that go home by themselves.
pub(crate) fn write_out(position: &Position, layout: &Layout, path: &[State]) -> MoveWriter {
    let stances = &mut Stances::default();
    let root = State::new(position, layout);
    let mut plays = Vec::with_capacity(128);
    let mut state = root;
    state.settle(layout, |play| plays.push(play));
    for &next in &path[1..] {
        retrace(layout, stances, &state, &next, &mut plays);
        state = next;
    }
    stances.finish(layout, &state, &mut plays);
    name_stand_ins(layout, root, &mut plays);
    drop_round_trips(layout, root, &mut plays);
    write_plays(position, layout, root, plays, Keep::Cards)
}

/// Adds the plays of the step from one state of a path to the next.
fn retrace(
    layout: &Layout,
    stances: &mut Stances,
    from: &State,
    to: &State,
    plays: &mut Vec<Play>,
) {
    let mut taken = None;
    let still_out = to.locked | to.stock;
    let talon = Talon::new(layout, from.stock);
    let slots = from.reach(layout).all() & talon.slots(from.stock - to.stock - layout.free);
    stances.walk(layout, from, &talon, slots, Sleepers::NONE, |step| {
        if !still_out.contains(step.play.card()) && step.next.settled(layout) == *to {
            taken.get_or_insert(step);
        }
    });
    let mut step = taken.expect("each state of a path follows from the one before");
    stances.plays_of(&step, plays);
    step.next.settle(layout, |play| plays.push(play));
}
