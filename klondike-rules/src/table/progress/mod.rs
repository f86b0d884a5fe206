//! The search behind [`View::status`]: can any series of moves make progress?
//!
//! Trying every series would not end in time. Four facts, none of which changes the answer, leave
//! a small search. `tests/status.rs` compares it with one that uses none of them.
//!
//! 1. **The stock and the columns are independent** until a waste card is played, and that is
//!    progress. So list the cards that drawing can offer, and search the columns alone.
//! 2. **Twins are alike.** Call two cards of one rank and colour twins. A run can hop from its
//!    parent to a free twin and back, so it doesn't matter which of them it lies on. An
//!    [`Arrangement`] forgets that, and is only the foundations and the deepest face-up card, or
//!    *base*, of each column.
//! 3. **Only a king that is taken back need enter a gap.** Any other king is a base already. Where
//!    any card may enter, a gap means progress at once: it takes a card on offer, or a run that
//!    hides a card; and with neither of those, every card is face up and the lowest can go home.
//! 4. **A base need leave its column only when there is no gap.** On a parent it is in the way,
//!    and all that it has gained is the gap. If it waits, the parent stays free for it, so it can
//!    still go at the moment when a gap is wanted.
//!
//! Nothing but a king becomes a base, so what varies is little more than the four foundations.

mod arrangement;
mod line;

use std::collections::HashSet;

use arrangement::{Arrangement, Step};

use super::legality::Source;
use super::{Column, Move, View};
use crate::cards::{Card, CardSet, Rank};

/// How progress can be made.
pub(super) enum Route {
    /// Draw until an unknown card is on top of the waste.
    DrawUnknown,
    /// Take these steps. The last moves a card from the waste, or off a face-down card, or home to
    /// leave more cards there than at the start.
    Rearrange(Vec<Step>),
}

/// An arrangement, with the index of the visit and the step that first led to it.
struct Visit {
    arrangement: Arrangement,
    reached_by: Option<(usize, Step)>,
}

/// Searches breadth first, so that the route is a short one.
pub(super) fn route(view: &View) -> Option<Route> {
    let Some(on_offer) = waste_tops(view).collect::<Option<CardSet>>() else {
        return Some(Route::DrawUnknown);
    };
    let hides_a_card = |column: &Column| !view.face_down(*column).is_empty();
    let hiding: CardSet = Column::ALL
        .into_iter()
        .filter(hides_a_card)
        .map(|column| view.face_up(column)[0])
        .collect();

    let start = Arrangement::of(view);
    let mut seen = HashSet::new();
    let mut visits = vec![Visit { arrangement: start, reached_by: None }];
    let mut index = 0;
    while let Some(&Visit { arrangement: now, .. }) = visits.get(index) {
        let gaining = if now.cards_home() == view.cards_home() { CardSet::ALL } else { hiding };
        let to_home = (now.can_go_home() & gaining) | (now.next_home() & on_offer);
        let to_column = (now.fit_runs() | now.fit_gaps(view.rules)) & (hiding | on_offer);
        let mut progress =
            to_home.cards().map(Step::Home).chain(to_column.cards().map(Step::ToColumn));
        if let Some(last) = progress.next() {
            return Some(Route::Rearrange(steps_ending_in(last, index, &visits)));
        }
        for step in now.steps(view.rules) {
            let next = now.after(step);
            if next != start && seen.insert(next) {
                visits.push(Visit { arrangement: next, reached_by: Some((index, step)) });
            }
        }
        index += 1;
    }
    None
}

impl View {
    /// Whether a legal move is sure to leave progress possible, if it is now. `false` says nothing.
    pub(crate) fn keeps_progress_possible(&self, mv: Move) -> bool {
        let comes_round_again = || {
            let has_next_pass = self.rules.passes() != Some(self.pass);
            has_next_pass && self.drawn.is_multiple_of(self.rules.draw().into())
        };
        match mv {
            // Neither changes the cards on offer.
            Move::Redeal => true,
            Move::Draw => comes_round_again() && self.stock().iter().all(Option::is_some),
            Move::Home(_) => false,
            Move::ToColumn(card, _) => match self.source_of(card) {
                // Sending it home again would be progress.
                Ok(Source::Foundation) => true,
                // It can go back, to its parent or its gap.
                Ok(Source::Run(from, index)) => {
                    index > 0 || (card.rank() == Rank::King && self.face_down(from).is_empty())
                }
                _ => false,
            },
        }
    }
}

fn steps_ending_in(last: Step, index: usize, visits: &[Visit]) -> Vec<Step> {
    let trail = std::iter::successors(Some((index, last)), |&(from, _)| visits[from].reached_by);
    let mut steps: Vec<Step> = trail.map(|(_, step)| step).collect();
    steps.reverse();
    steps
}

/// The cards that can be on top of the waste if none is played. All later passes are alike.
fn waste_tops(view: &View) -> impl Iterator<Item = Option<Card>> {
    let has_next_pass = view.rules.passes() != Some(view.pass);
    let next_pass = if has_next_pass { &view.talon[..] } else { &[] };
    let draw = usize::from(view.rules.draw());
    let draws = view.stock().chunks(draw).chain(next_pass.chunks(draw));
    draws.chain([view.waste()]).filter_map(|cards| cards.last().copied())
}
