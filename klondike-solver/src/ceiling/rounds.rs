//! The ways of exchanging hidden cards that are tried, the likeliest to make a rival first.

use klondike_rules::{Card, Column, Position, Setup, View};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::compact::{UNLIMITED, redeals_left};

/// How many rounds mix the stock's cards with the columns', and how many swaps each makes.
const MIXED_ROUNDS: usize = 100;
const SWAPS_IN_A_MIX: usize = 3;

/// Where a hidden card lies.
#[derive(Clone, Copy, Debug)]
enum Spot {
    FaceDown(Column, usize),
    Stock(usize),
}

impl Spot {
    fn of(self, setup: &mut Setup) -> &mut Option<Card> {
        match self {
            Self::FaceDown(column, index) => &mut setup.face_down[column.index()][index],
            Self::Stock(index) => &mut setup.stock[index],
        }
    }
}

/// Swaps of hidden cards, none of which moves twice. So a round done twice changes nothing.
#[derive(Clone, Debug)]
pub(crate) struct Round(Vec<[Spot; 2]>);

impl Round {
    /// The rounds for all positions that have this view.
    pub(crate) fn all_for(view: &View) -> Vec<Self> {
        let random = &mut ChaCha8Rng::from_seed([0; 32]);
        let mut rounds = shuffled(stretches(view, 1), random);
        rounds.extend(shuffled((2..6).flat_map(|length| stretches(view, length)), random));
        // With passes to spare, a player sees the whole stock before choosing anything.
        if view.pass() == 1 && redeals_left(view) < UNLIMITED && !view.stock().is_empty() {
            rounds.extend((0..MIXED_ROUNDS).filter_map(|_| mix(view, random)));
        }
        rounds
    }

    pub(crate) fn applied_to(&self, position: &Position) -> Position {
        let mut setup = Setup::from(position);
        for &[one, other] in &self.0 {
            let card = *one.of(&mut setup);
            *one.of(&mut setup) = std::mem::replace(other.of(&mut setup), card);
        }
        setup.position(position.rules()).expect("hidden cards may lie in any order")
    }
}

/// Every exchange of so many face-down cards in a row with as many in another column.
fn stretches(view: &View, length: usize) -> Vec<Round> {
    let starts_in = |column| {
        let starts = (view.face_down(column).len() + 1).saturating_sub(length);
        (0..starts).map(move |start| (column, start))
    };
    let starts: Vec<(Column, usize)> = Column::ALL.into_iter().flat_map(starts_in).collect();
    let pairs = starts.iter().flat_map(|&one| starts.iter().map(move |&other| [one, other]));
    let exchange = |pair: [(Column, usize); 2]| {
        let swap = |offset| pair.map(|(column, start)| Spot::FaceDown(column, start + offset));
        Round((0..length).map(swap).collect())
    };
    pairs.filter(|[one, other]| one.0.index() < other.0.index()).map(exchange).collect()
}

/// A few swaps anywhere but in the first third of the stock, which shows too soon to matter.
fn mix(view: &View, random: &mut ChaCha8Rng) -> Option<Round> {
    let spots_in =
        |column| (0..view.face_down(column).len()).map(move |it| Spot::FaceDown(column, it));
    let stock = (view.stock().len() / 3..view.stock().len()).map(Spot::Stock);
    let spots = shuffled(Column::ALL.into_iter().flat_map(spots_in).chain(stock), random);
    let swaps: Vec<[Spot; 2]> = spots.as_chunks().0.iter().copied().take(SWAPS_IN_A_MIX).collect();
    (!swaps.is_empty()).then_some(Round(swaps))
}

fn shuffled<T>(items: impl IntoIterator<Item = T>, random: &mut ChaCha8Rng) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort_by_cached_key(|_| random.next_u32());
    items
}
