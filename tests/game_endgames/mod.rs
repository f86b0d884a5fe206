//! Random endgames, small enough to search to the end with no shortcut.

use klondike_rules::{Card, Position, Rank, Rules, Setup, Suit, strategies};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Seeded, and as long as `PROPTEST_CASES` asks.
pub fn config() -> ProptestConfig {
    let config = ProptestConfig::default();
    ProptestConfig { rng_seed: RngSeed::Fixed(52), failure_persistence: None, ..config }
}

/// Uneven foundations, with the other cards scattered over the stock and the columns.
pub fn endgame() -> impl Strategy<Value = Position> {
    let cards = Just(Card::all().collect::<Vec<_>>()).prop_shuffle();
    let homes = prop::array::uniform4(5..=11_u8);
    let columns = prop::array::uniform7(1..=4_usize);
    (strategies::rules(), cards, homes, columns, 0..=8_usize).prop_map(
        |(rules, cards, homes, columns, talon)| lay_out(rules, cards, homes, columns, talon),
    )
}

fn lay_out(
    rules: Rules,
    mut cards: Vec<Card>,
    homes: [u8; 4],
    columns: [usize; 7],
    talon: usize,
) -> Position {
    let mut setup = Setup::default();
    let top = |suit: Suit| Card::new(Rank::new(homes[suit as usize]).unwrap(), suit);
    setup.foundations = Suit::ALL.map(top).to_vec();
    cards.retain(|&card| card > top(card.suit()));
    setup.waste = take(&mut cards, talon / 2).map(Some).collect();
    setup.stock = take(&mut cards, talon - talon / 2).map(Some).collect();
    for (column, size) in columns.into_iter().enumerate().rev() {
        setup.face_up[column] = take(&mut cards, 1).collect();
        setup.face_down[column] = take(&mut cards, column.min(size - 1)).map(Some).collect();
    }
    setup.stock.extend(cards.into_iter().map(Some));
    setup.position(rules).unwrap()
}

fn take(cards: &mut Vec<Card>, count: usize) -> impl Iterator<Item = Card> {
    cards.drain(..count.min(cards.len()))
}
