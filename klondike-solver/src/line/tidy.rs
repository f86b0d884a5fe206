//! The search sends cards home whenever they can come back. A person wouldn't.

use crate::compact::{CardSet, Layout, Play, State};

/// Removes each trip home and back, or back and home, that the plays in between can do without.
pub(crate) fn drop_round_trips(layout: &Layout, root: State, plays: &mut Vec<Play>) {
    // Removing one trip can make another needless.
    while drop_some(layout, root, plays) {}
}

/// Goes through the plays once, and says whether it removed any.
pub(super) fn drop_some(layout: &Layout, mut state: State, plays: &mut Vec<Play>) -> bool {
    let (before, returning) = (plays.len(), taken_back(&state, plays));
    // A trip has a play to the tableau in it.
    let ending = plays.iter().rev().take_while(|play| play.is_home()).count();
    let mut index = 0;
    while index + ending < plays.len() {
        let play = plays[index];
        if !(may_start_a_trip(&state, returning, play) && drop_trip(layout, state, plays, index)) {
            state.play(layout, play);
            index += 1;
        }
    }
    plays.len() < before
}

/// The cards that some of the plays take back.
pub(super) fn taken_back(state: &State, plays: &[Play]) -> CardSet {
    let (mut been_home, mut taken_back) = (state.home, CardSet::EMPTY);
    for play in plays {
        let card = play.card().alone();
        taken_back |= (card & been_home).only_if(!play.is_home());
        been_home |= card.only_if(play.is_home());
    }
    taken_back
}

/// A quick test that most plays fail. A card that is not `returning` from home can only have made a
/// needless stop on the tableau, when it was next already.
#[inline]
pub(super) fn may_start_a_trip(state: &State, returning: CardSet, play: Play) -> bool {
    (returning | state.home.next_cards().only_if(!play.is_home())).contains(play.card())
}

/// Tries to join the play at `start` with its card's next one.
pub(super) fn drop_trip(
    layout: &Layout,
    state: State,
    plays: &mut Vec<Play>,
    start: usize,
) -> bool {
    let card = plays[start].card();
    let Some(end) = (start + 1..plays.len()).find(|&index| plays[index].card() == card) else {
        return false;
    };
    // A card that is only now coming into play goes straight to where it ends up.
    let direct = (state.locked | state.stock).contains(card).then_some(plays[end]);
    let still_legal =
        state.allows_all(layout, direct.iter().chain(&plays[start + 1..end]).copied());
    if still_legal {
        plays.remove(end);
        plays.splice(start..=start, direct);
    }
    still_legal
}
