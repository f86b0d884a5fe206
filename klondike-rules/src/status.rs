//! Whether a game is over, judged from the player's view.

use std::collections::{HashSet, VecDeque};
use std::fmt;

use crate::view::Run;
use crate::{Card, Column, View};

/// How a game stands, from what the player can see.
///
/// *Progress* is turning a card up, playing a card from the waste, bringing an unknown card to
/// the top of the waste, or having more cards home than now. No game is won without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// Some series of moves makes progress. The game may still be unwinnable.
    Playing,
    /// Every card is home.
    Won,
    /// No move is legal.
    NoLegalMove,
    /// Some moves are legal, but no series of them makes progress.
    NoProgress,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::NoLegalMove => "no legal move",
            Self::NoProgress => "no progress possible",
        })
    }
}

impl View {
    /// How the game stands. The answer is exact: it looks down every series of moves.
    pub fn status(&self) -> Status {
        if self.is_won() {
            Status::Won
        } else if self.legal_moves().is_empty() {
            Status::NoLegalMove
        } else if self.can_progress() {
            Status::Playing
        } else {
            Status::NoProgress
        }
    }

    /// Until a waste card is played, drawing and moving on the table don't affect each other.
    /// So this lists the cards that drawing can offer, and searches the table alone.
    fn can_progress(&self) -> bool {
        let Some(on_offer) = self.waste_tops().collect::<Option<Vec<Card>>>() else { return true };
        let mut seen = HashSet::from([self.table()]);
        // The search stops before any card turns up, so the guess is never looked at.
        let mut queue = VecDeque::from([self.guess(0)]);
        while let Some(position) = queue.pop_front() {
            let view = position.view();
            if view.cards_home() > self.cards_home() || on_offer.iter().any(|&c| view.has_place(c))
            {
                return true;
            }
            for mv in view.legal_moves().into_iter().filter(|mv| mv.card().is_some()) {
                if view.turns_a_card_up(mv) {
                    return true;
                }
                let next = position.after(&[mv]).expect("a generated move is legal");
                if seen.insert(next.view().table()) {
                    queue.push_back(next);
                }
            }
        }
        false
    }

    /// The cards that can be on top of the waste if none is played. All later passes are alike.
    fn waste_tops(&self) -> impl Iterator<Item = Option<Card>> {
        let has_next_pass = self.rules.passes() != Some(self.pass);
        let next_pass = if has_next_pass { &self.talon[..] } else { &[] };
        let draw = usize::from(self.rules.draw());
        let draws = self.stock().chunks(draw).chain(next_pass.chunks(draw));
        draws.chain([self.waste()]).filter_map(|cards| cards.last().copied())
    }

    fn has_place(&self, card: Card) -> bool {
        self.is_next_home(card) || Column::ALL.iter().any(|&to| self.check_fit(card, to).is_ok())
    }

    /// The face-up runs, in an order that ignores which gap a king is in.
    fn table(&self) -> [Run; 7] {
        let mut runs = self.face_up.clone();
        runs.sort_unstable();
        runs
    }
}
