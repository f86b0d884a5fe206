//! Running totals of a study's rows. They are all whole numbers, and take no more room as they grow.

use std::collections::BTreeMap;

use klondike_rules::Scoring;

use crate::checked::MOST_MOVES;
use crate::interval::{PairedWins, Sums};
use crate::study::{Outcome, Row};
use crate::{Confidence, Estimate};

/// How a player or solver did on some deals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The games won, or the deals proved winnable.
    pub won: u64,
    /// The games lost, or the deals proved unwinnable.
    pub lost: u64,
    /// The deals on which a solver hit a limit.
    pub undecided: u64,
}

impl Tally {
    /// All three together.
    pub fn deals(self) -> u64 {
        self.won + self.lost + self.undecided
    }

    fn add(&mut self, outcome: Outcome) {
        self.won += u64::from(outcome.is_won());
        self.lost += u64::from(outcome.is_decided() && !outcome.is_won());
        self.undecided += u64::from(!outcome.is_decided());
    }

    pub(super) fn rate(self, confidence: Confidence) -> Option<Estimate> {
        let wins = [self.won, self.won + self.undecided];
        Estimate::spanning(wins.map(|wins| Estimate::rate(wins, self.deals(), confidence)))
    }
}

/// One entrant's totals. A pair of anything is its worst case and its best.
#[derive(Clone, Debug, Default)]
pub(super) struct Standing {
    by_buried_aces: [Tally; 5],
    /// The deals in which no face-up card can move at the start.
    pub(super) frozen: Tally,
    pub(super) wins_by_restarts: BTreeMap<u8, u64>,
    pub(super) moves_in_wins: u64,
    pub(super) passes_in_wins: u64,
    pub(super) cut_off: u64,
    cards_home: [Sums; 2],
    pub(super) unproved: u64,
    /// The deals that were paired with a rival, and those that were found to have none.
    pub(super) paired: u64,
    pub(super) unpaired: u64,
    pub(super) positions: u128,
    pub(super) most_positions: u64,
    /// The deals whose count of positions has 1 digit, 2 digits, and so on.
    pub(super) by_effort: [u64; 20],
}

impl Standing {
    pub(super) fn add(&mut self, row: &Row, outcome: Outcome) {
        self.by_buried_aces[row.buried_aces].add(outcome);
        if row.opening_moves == 0 {
            self.frozen.add(outcome);
        }
        if outcome.is_won() {
            *self.wins_by_restarts.entry(outcome.restarts).or_default() += 1;
            self.moves_in_wins += u64::from(outcome.moves);
            self.passes_in_wins += u64::from(outcome.passes);
        } else {
            self.cut_off += u64::from(outcome.moves as usize == MOST_MOVES);
        }
        for (sums, cards) in self.cards_home.iter_mut().zip(outcome.bounds()) {
            sums.add(cards.into());
        }
        self.unproved += u64::from(!outcome.is_proved());
        self.paired += u64::from(outcome.has_rival == Some(true));
        self.unpaired += u64::from(outcome.has_rival == Some(false));
        self.positions += u128::from(outcome.positions);
        self.most_positions = self.most_positions.max(outcome.positions);
        self.by_effort[outcome.positions.max(1).ilog10() as usize] += 1;
    }

    pub(super) fn count(&self) -> Tally {
        self.with_buried_aces(0..=4)
    }

    pub(super) fn with_buried_aces(&self, aces: std::ops::RangeInclusive<usize>) -> Tally {
        self.by_buried_aces[aces].iter().fold(Tally::default(), |sum, count| Tally {
            won: sum.won + count.won,
            lost: sum.lost + count.lost,
            undecided: sum.undecided + count.undecided,
        })
    }

    pub(super) fn vegas_score(&self, confidence: Confidence) -> Option<Estimate> {
        let cards = Estimate::spanning(self.cards_home.map(|sums| sums.mean(confidence)))?;
        Some(cards.map(|cards| VEGAS_CARD * cards.clamp(0.0, 52.0) - VEGAS_STAKE))
    }
}

const VEGAS_STAKE: f64 = -Scoring::vegas_score(0) as f64;
const VEGAS_CARD: f64 = Scoring::vegas_score(1) as f64 + VEGAS_STAKE;

/// One entrant against another, on the deals that they share.
#[derive(Clone, Debug)]
pub(super) struct Pairing {
    pub(super) entrant: usize,
    pub(super) baseline: usize,
    wins: [PairedWins; 2],
    extra_cards: [Sums; 2],
}

impl Pairing {
    pub(super) fn new(entrant: usize, baseline: usize) -> Self {
        Self { entrant, baseline, wins: Default::default(), extra_cards: Default::default() }
    }

    pub(super) fn add(&mut self, row: &Row) {
        let [Some(ours), Some(theirs)] = [self.entrant, self.baseline].map(|i| row.outcomes[i])
        else {
            return;
        };
        // Our worst case meets their best, and our best their worst.
        let cases = ours.bounds().into_iter().zip(theirs.bounds().into_iter().rev());
        for (case, (ours, theirs)) in cases.enumerate() {
            self.wins[case].add(ours == 52, theirs == 52);
            self.extra_cards[case].add(i64::from(ours) - i64::from(theirs));
        }
    }

    pub(super) fn difference(&self, confidence: Confidence) -> Option<Estimate> {
        Estimate::spanning(self.wins.map(|wins| wins.difference(confidence)))
    }

    pub(super) fn vegas_difference(&self, confidence: Confidence) -> Option<Estimate> {
        let cards = Estimate::spanning(self.extra_cards.map(|sums| sums.mean(confidence)))?;
        Some(cards.map(|cards| VEGAS_CARD * cards.clamp(-52.0, 52.0)))
    }

    pub(super) fn deals_needed(&self, margin: f64, confidence: Confidence) -> u64 {
        let [worst, best] = self.wins.map(|wins| wins.deals_needed(margin, confidence));
        worst.max(best)
    }
}

/// Totals about the cards as dealt.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Openings {
    pub(super) deals: u64,
    pub(super) with_buried_ace: u64,
    pub(super) buried_aces: u64,
    pub(super) without_move: u64,
}

impl Openings {
    pub(super) fn add(&mut self, row: &Row) {
        self.deals += 1;
        self.with_buried_ace += u64::from(row.buried_aces > 0);
        self.buried_aces += row.buried_aces as u64;
        self.without_move += u64::from(row.opening_moves == 0);
    }
}
