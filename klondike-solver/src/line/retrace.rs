//! Finds again the plays of a path's steps and of its settling, which the search doesn't keep.

use klondike_rules::Position;

use super::{Keep, MoveWriter, drop_round_trips, write_plays};
use crate::compact::{Layout, Stances, State, Step};
use crate::shortcuts::name_stand_ins;

/// The moves from `position` along the path found, and then all that go home by themselves.
pub(crate) fn write_out<'a>(
    position: &Position,
    layout: &Layout,
    path: impl Iterator<Item = (&'a State, &'a Step)>,
) -> MoveWriter {
    let stances = &mut Stances::default();
    let root = State::new(position, layout);
    let mut plays = Vec::with_capacity(128);
    let mut end = root;
    end.settle(layout, |play| plays.push(play));
    for (state, step) in path {
        stances.retrace(layout, state, step, &mut plays);
        end = step.next;
        end.settle(layout, |play| plays.push(play));
    }
    stances.finish(layout, &end, &mut plays);
    name_stand_ins(layout, root, &mut plays);
    drop_round_trips(layout, root, &mut plays);
    write_plays(position, layout, root, plays, Keep::Cards)
}
