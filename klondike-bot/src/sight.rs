//! A view, in the solver's compact terms.
//!
//! The compact state needs a card in every place, so the unknown ones are filled in with a guess
//! that depends on the view alone. Plans stop before a guessed card would show.

use klondike_rules::{Column, Move, Position, View};
use klondike_solver::compact::{
    CardId, CardSet, Keep, Layout, Play, Shortcuts, State, Talon, UNLIMITED, drop_round_trips,
    write_plays,
};

use crate::Goal;
use crate::brain::Pending;
use crate::unknown::{draws_to_unknown, known_out_of_play};

#[derive(Clone, Debug)]
pub(crate) struct Sight {
    pub(crate) guess: Position,
    pub(crate) layout: Layout,
    pub(crate) root: State,
    pub(crate) goal: Goal,
    /// The cards whose places are guessed.
    pub(crate) unknown: CardSet,
    /// The cards that lie directly on an unknown one.
    pub(crate) lids: CardSet,
    depths: [u8; 64],
}

impl Sight {
    pub(crate) fn new(view: &View, goal: Goal) -> Self {
        let guess = view.guess(0);
        let layout = Layout::new(&guess, Shortcuts::default());
        let root = root_of(&guess, &layout);
        let unknown = CardSet::ALL - root.home - root.up - known_out_of_play(view);
        // A single unknown card can only be the one that is missing.
        let unknown = unknown.only_if(unknown.len() > 1);
        let lids = root.locked.filter(|&card| layout.under(card).meets(unknown)).collect();
        let mut depths = [0; 64];
        for column in Column::ALL {
            let cards = guess.face_down(column).iter().chain(view.face_up(column).first());
            cards.zip(0..).for_each(|(&card, depth)| depths[CardId::from(card).index()] = depth);
        }
        Self { guess, layout, root, goal, unknown, lids, depths }
    }

    /// The sight after moves that show nothing new.
    pub(crate) fn after(&self, moves: &[Move]) -> Self {
        let guess = self.guess.after(moves).expect("a plan is legal");
        let layout = Layout::new(&guess, Shortcuts::default());
        Self { root: root_of(&guess, &layout), layout, guess, ..*self }
    }

    /// How many cards lie under a locked card.
    #[inline]
    pub(crate) fn depth(&self, card: CardId) -> u8 {
        self.depths[card.index()]
    }

    /// Says whether `play` shows a guessed card, and if it has turned one up in `next`, turns it back.
    #[inline]
    pub(crate) fn hide_guess(
        &self,
        before: &State,
        talon: &Talon,
        play: Play,
        next: &mut State,
    ) -> Pending {
        let from_waste = !self.layout.stock_is_set && before.stock.contains(play.card());
        if from_waste
            && next.waste > 0
            && self.unknown.contains(talon.card(u32::from(next.waste) - 1))
        {
            return Pending::Uncover;
        }
        if !(self.lids & before.locked).contains(play.card()) {
            return Pending::Nothing;
        }
        let turned = self.layout.under(play.card());
        (next.up, next.locked, next.cleared) =
            (next.up - turned, next.locked | turned, before.cleared);
        Pending::Turn(self.depth(play.card()))
    }

    /// The talon's places that can be played without drawing an unknown card first, and whether
    /// such a card can be drawn.
    #[inline]
    pub(crate) fn known_reach(&self, state: &State, talon: &Talon) -> (u32, bool) {
        let reach = state.reach(&self.layout);
        let unknown = talon.places(state.stock & self.unknown);
        let before_first = |places: u32| places.wrapping_sub(1) & !places;
        match unknown >> state.waste << state.waste {
            0 => (
                (reach.now & !unknown) | (reach.later & before_first(unknown)),
                unknown != 0 && state.redeals > 0,
            ),
            ahead => (reach.now & !unknown & before_first(ahead), true),
        }
    }

    /// The ordinary moves of a plan from the root, and of the draws that end it if one is pending.
    pub(crate) fn moves(&self, mut plays: Vec<Play>, pending: Pending) -> Vec<Move> {
        drop_round_trips(&self.layout, self.root, &mut plays);
        // The others may be reordered, but nothing may follow a guessed card's turning up.
        let turning = plays.pop_if(|_| matches!(pending, Pending::Turn(_)));
        let mut scribe =
            write_plays(&self.guess, &self.layout, self.root, plays, Keep::CardsAndWaste);
        turning.into_iter().for_each(|play| scribe.write(play));
        let draws = if pending == Pending::Draw {
            draws_to_unknown(scribe.position(), self.unknown)
        } else {
            Vec::new()
        };
        [scribe.into_moves(), draws].concat()
    }
}

/// Keeps a high pass limit from reading as none, which its network never met in training.
fn root_of(position: &Position, layout: &Layout) -> State {
    let mut root = State::new(position, layout);
    if position.rules().passes().is_some() {
        root.redeals = root.redeals.min(UNLIMITED - 1);
    }
    root
}
