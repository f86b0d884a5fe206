//! What the network is told about a state. Hidden cards are told apart by nothing but being hidden.

use klondike_solver::compact::{CardSet, Room, State, Talon, UNLIMITED, worth_taking_back};

use crate::Goal;
use crate::sight::Sight;

/// How many sets of cards describe a state.
pub(super) const PLANES: usize = 64;
/// How many yes-or-no facts describe the table as a whole.
pub(super) const FACTS: usize = 128;

/// What the player is about to learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pending {
    Nothing,
    /// The top one of this many face-down cards.
    Turn(u8),
    /// The next cards of the stock.
    Draw,
    /// A waste card that a typed position left unknown.
    Uncover,
}

#[derive(Clone, Debug)]
pub(crate) struct Features {
    pub(super) planes: [CardSet; PLANES],
    pub(super) facts: u128,
    pub(super) goal: Goal,
    /// The share of the goal that is in hand already.
    pub(super) banked: f32,
}

// Where each group of planes starts, after the plain ones of `describe_tableau`.
const BASE_DEPTH: usize = 23;
const FRESH_PASS: usize = BASE_DEPTH + 7;
const COVER_RANK: usize = FRESH_PASS + 13;
const WASTE_DEPTH: usize = COVER_RANK + 5;
const TALON_RELATIONS: usize = WASTE_DEPTH + 7;

impl Features {
    pub(super) const NONE: Self =
        Self { planes: [CardSet::EMPTY; PLANES], facts: 0, goal: Goal::Win, banked: 0.0 };

    #[inline]
    pub(crate) fn new(sight: &Sight, state: &State, pending: Pending) -> Self {
        let banked =
            if sight.goal == Goal::MostCards { f32::from(state.home.len()) / 52.0 } else { 0.0 };
        let mut features = Self { goal: sight.goal, banked, ..Self::NONE };
        let room = state.room(&sight.layout);
        let stock = state.stock - sight.unknown;
        let playable = room.fits | state.home.next_cards();
        let reachable = if sight.layout.stock_is_set {
            stock
        } else {
            features.describe_talon(sight, state, playable)
        };
        features.describe_tableau(sight, state, room, reachable);
        features.describe_table(sight, state, pending, (reachable & playable).len());
        features
    }

    #[inline]
    fn describe_tableau(&mut self, sight: &Sight, state: &State, room: Room, reachable: CardSet) {
        let hidden = (state.locked - state.up) | (state.stock & sight.unknown);
        let (stock, bases, next) = (state.stock - hidden, state.bases(), state.home.next_cards());
        let hosted_by = |parents: CardSet| parents.either_twin().children();
        // The cards that would fit once parents had been fetched from the stock.
        let mut hosted = room.fits;
        while !(hosted_by(hosted & reachable) - hosted).is_empty() {
            hosted |= hosted_by(hosted & reachable);
        }
        let built = state.home.built_up_with(reachable | room.uncovered);
        let plain: [CardSet; BASE_DEPTH] = [
            worth_taking_back(&sight.layout, state.home),
            hidden,
            stock,
            state.loose(),
            state.up - room.uncovered,
            room.fits & hidden,
            room.fits & reachable,
            room.fits & (stock - reachable),
            hosted & bases,
            (hosted - room.fits) & hidden,
            (hosted - room.fits) & stock,
            next & hidden,
            next & stock,
            next & state.up,
            built - state.home,
            built.next_cards() & hidden,
            hidden.both_twins(),
            bases & hosted_by(hidden),
            bases & hosted_by(stock),
            hidden - hosted - hosted_by(hidden | stock),
            (stock | bases) - hosted - hosted_by(hidden | stock),
            state.up.both_twins(),
            (hidden | bases) & state.up.twins(),
        ];
        self.planes[..BASE_DEPTH].copy_from_slice(&plain);
        for base in bases {
            self.planes[BASE_DEPTH + usize::from(sight.depth(base))] |= base.alone();
        }
    }

    /// Describes the order of the known stock cards, and returns those that drawing can reach.
    #[inline]
    fn describe_talon(&mut self, sight: &Sight, state: &State, playable: CardSet) -> CardSet {
        let (layout, known) = (&sight.layout, state.stock - sight.unknown);
        let talon = Talon::new(layout, state.stock);
        let (reach, size, draw) = (state.reach(layout), state.stock_size, layout.turns.draw);
        let (mut turn, mut short_of_stop) = (0, draw - 1);
        let mut playable_places = 0;
        let mut under_higher = CardSet::EMPTY;
        for place in 0..size {
            let card = talon.card(place.into());
            if known.contains(card) {
                playable_places |= u32::from(playable.contains(card)) << place;
                let depth = usize::from(short_of_stop.min(size - 1 - place).min(3));
                let stage = [0, 1, 2, 2, 3][turn.min(4)];
                self.planes[FRESH_PASS + (4 * depth + stage).min(12)] |= card.alone();
                let cover = talon.card(u32::from(place) + 1);
                let in_waste = state.redeals != UNLIMITED && place < state.waste;
                if known.contains(cover) && place + 1 < size && (depth > 0 || in_waste) {
                    let band = [0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4][usize::from(cover.rank())];
                    self.planes[COVER_RANK + band] |= card.alone();
                    under_higher |= card.alone().only_if(cover.lower_in_suit().contains(card));
                }
                if in_waste {
                    let depth =
                        [0, 1, 2, 3, 4, 4, 5, 5, 5, 6][usize::from(state.waste - 1 - place).min(9)];
                    self.planes[WASTE_DEPTH + depth] |= card.alone();
                }
            }
            (turn, short_of_stop) =
                if short_of_stop == 0 { (turn + 1, draw - 1) } else { (turn, short_of_stop - 1) };
        }
        let at_hand = playable_places & reach.all();
        let shifted = layout.turns.possible_stops(at_hand, size) & !reach.all();
        let relations = [
            reach.now,
            reach.later,
            reach.now & !layout.turns.stops(0, size),
            playable_places >> 1,
            at_hand >> 1,
            shifted,
            shifted & playable_places,
            at_hand >> 1 & playable_places,
        ];
        for (plane, places) in self.planes[TALON_RELATIONS..].iter_mut().zip(relations) {
            *plane = talon.cards(places) & known;
        }
        self.planes[PLANES - 1] = under_higher;
        self.planes[TALON_RELATIONS] | self.planes[TALON_RELATIONS + 1]
    }

    #[inline]
    fn describe_table(&mut self, sight: &Sight, state: &State, pending: Pending, stock_plays: u8) {
        let layout = &sight.layout;
        let limited = state.redeals != UNLIMITED;
        let pending = match pending {
            Pending::Nothing => 0,
            Pending::Turn(depth) => depth,
            Pending::Draw | Pending::Uncover => 7,
        };
        // Each is a count, and how many values of it are told apart.
        let counts = [
            (pending, 8),
            ((state.locked - state.up).len(), 22),
            (state.stock_size, 25),
            (if limited { 1 + state.stock_size - state.waste } else { 0 }, 26),
            (state.cleared.saturating_sub(state.loose().count_kings()), 5),
            (state.cleared, 8),
            (stock_plays, 7),
            (state.redeals, 6),
            (layout.turns.draw - 1, 7),
            (u8::from(layout.take_back), 2),
            (u8::from(layout.any_card_fills_gap()), 2),
            (u8::from(state.stock.meets(sight.unknown)), 2),
            (sight.goal as u8, 2),
        ];
        let mut first = 0;
        for (count, values) in counts {
            self.facts |= 1 << (first + count.min(values - 1));
            first += values;
        }
    }
}
