//! The shuffles behind deal numbers. Each must give the same cards for ever, so none of them
//! uses a library's own shuffle or range sampling, which may change between releases.
//!
//! A deck is returned in the order of a row deal: 7 cards to columns 1-7, 6 to columns 2-7 and so
//! on, then the stock from its first card.

use ethnum::U256;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use rand_mt::Mt;

use super::Suit::{Clubs, Diamonds, Hearts, Spades};
use super::{Card, Rank, Suit};

pub(crate) type Deck = [Card; 52];

pub(crate) fn native(number: u64) -> Deck {
    let mut deck = by_suit(Suit::ALL);
    chacha_shuffle(&mut deck, number, b"klondike");
    deck
}

/// Keyed apart from the deals, so that a guess never follows a deal's own shuffle.
pub(crate) fn for_guess(cards: &mut [Card], seed: u64) {
    chacha_shuffle(cards, seed, b"guessing");
}

/// Where a seed's training deals start.
pub(crate) fn training_offset(seed: u64) -> u64 {
    chacha(seed, b"training").next_u64()
}

pub(crate) fn solvitaire(number: u32) -> Deck {
    let mut twister = Mt::new(number);
    let mut deck = by_rank([Clubs, Hearts, Spades, Diamonds]);
    shuffle_down(&mut deck, |count| {
        loop {
            let pick = u64::from(twister.next_u32()) / ((1 << 32) / count);
            if pick < count {
                return pick;
            }
        }
    });
    deck[..28].reverse();
    // It deals each row from the right.
    (0..7).for_each(|row| deck[dealt_at(row, row)..=dealt_at(row, 6)].reverse());
    deck
}

pub(crate) fn greenfelt(number: u32) -> Deck {
    let mut state = u64::from(number);
    let mut deck = by_suit(Suit::ALL);
    for card in (0..52).cycle().take(7 * 52) {
        state = state * 16807 % ((1 << 31) - 1);
        deck.swap(card, (state % 52) as usize);
    }
    deck.reverse();
    deck
}

pub(crate) fn pysol(number: u128) -> Deck {
    let mut shuffled = if number < 32000 { windows_rand(number as u32) } else { python(number) };
    shuffled.reverse();
    // It deals all face-down cards first, and each row from the right.
    let face_down =
        (0..6).flat_map(|row| (row + 1..7).rev().map(move |column| dealt_at(row, column)));
    let face_up = (0..7).rev().map(|column| dealt_at(column, column));
    let mut deck = shuffled;
    for (card, index) in shuffled.into_iter().zip(face_down.chain(face_up)) {
        deck[index] = card;
    }
    deck
}

/// The number is the whole shuffle: each pick is one of its digits, in a base that falls from 52.
pub(crate) fn microsoft(mut number: U256) -> Deck {
    let mut deck = by_suit([Spades, Hearts, Clubs, Diamonds]);
    shuffle_down(&mut deck, |count| {
        let pick: U256;
        (number, pick) = number.div_rem(count.into());
        pick.as_u64()
    });
    deck.reverse();
    deck
}

/// Where a row deal takes the card in this row of this column from.
pub(crate) const fn dealt_at(row: usize, column: usize) -> usize {
    row * (13 - row) / 2 + column
}

fn windows_rand(mut state: u32) -> Deck {
    let mut deck = by_rank(Suit::ALL);
    shuffle_down(&mut deck, |count| {
        state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
        u64::from(state >> 16 & 0x7fff) % count
    });
    deck
}

fn python(number: u128) -> Deck {
    let words = (u128::BITS - number.leading_zeros()).div_ceil(32);
    let mut twister = Mt::new_with_key((0..words).map(|word| (number >> (32 * word)) as u32));
    let mut deck = by_suit([Clubs, Spades, Hearts, Diamonds]);
    shuffle_down(&mut deck, |count| {
        let bits = u64::from(twister.next_u32() >> 5) << 26 | u64::from(twister.next_u32() >> 6);
        (bits as f64 / (1_u64 << 53) as f64 * count as f64) as u64
    });
    deck
}

fn chacha(number: u64, label: &[u8; 8]) -> ChaCha8Rng {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&number.to_le_bytes());
    key[8..16].copy_from_slice(label);
    ChaCha8Rng::from_seed(key)
}

fn chacha_shuffle(cards: &mut [Card], number: u64, label: &[u8; 8]) {
    let mut words = chacha(number, label);
    shuffle_down(cards, |count| {
        loop {
            let word = u64::from(words.next_u32());
            if word < (1 << 32) - (1 << 32) % count {
                return word % count;
            }
        }
    });
}

fn shuffle_down(cards: &mut [Card], mut pick_below: impl FnMut(u64) -> u64) {
    for last in (1..cards.len()).rev() {
        cards.swap(last, pick_below(last as u64 + 1) as usize);
    }
}

fn by_suit(suits: [Suit; 4]) -> Deck {
    std::array::from_fn(|i| Card::new(Rank::ALL[i % 13], suits[i / 13]))
}

fn by_rank(suits: [Suit; 4]) -> Deck {
    std::array::from_fn(|i| Card::new(Rank::ALL[i / 4], suits[i % 4]))
}
