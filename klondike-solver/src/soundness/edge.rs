//! Tests that need no second solver, and so reach whole deals. A win that the rules have replayed is
//! a fact, so no position is lost if one that is no easier has been won.
//!
//! A wrong rule shows only where it removes every win, so these keep to the edge between won and
//! lost: they swap a won position's cards about, and keep each swap that leaves the win about as hard.

use std::time::Instant;

use klondike_rules::{Budget, Card, Position, Setup, Solver, Suit, Verdict};

use super::positions::{Family, Positions};
use super::sample_size;
use crate::FastSolver;
use crate::shortcuts::{Mutant, Switches};

const SWAPS_IN_A_WALK: usize = 100;

/// The ways to rename the suits that keep the colours apart, as new names for `Suit::ALL`.
const RENAMINGS: [[Suit; 4]; 3] = {
    use Suit::*;
    [
        [Spades, Diamonds, Hearts, Clubs],
        [Spades, Hearts, Diamonds, Clubs],
        [Hearts, Clubs, Spades, Diamonds],
    ]
};

struct Walker {
    solver: FastSolver,
    budget: Budget,
    starts: Positions,
    /// How many losses next to a win have been cross-examined.
    losses: usize,
}

impl Walker {
    fn new(family: Family, switches: Switches) -> Self {
        Self {
            solver: FastSolver::default().with_switches(switches),
            budget: Budget::default().with_positions(100),
            starts: Positions::new(family, 4),
            losses: 0,
        }
    }

    /// Walks from one start, and returns a position that was wrongly called lost, if it meets one.
    fn walk(&mut self) -> Option<Position> {
        let mut position = self.starts.next_or_a_whole_deal();
        let mut effort = 0;
        for _ in 0..SWAPS_IN_A_WALK {
            let next = self.swapped(&position)?;
            let solution = self.solver.solve(&next, &self.budget);
            match solution.verdict {
                Verdict::Winnable(_) if 5 * solution.positions >= 4 * effort => {
                    (position, effort) = (next, solution.positions);
                }
                // Until the first win there is no edge to keep to.
                Verdict::Unwinnable if effort == 0 => position = next,
                Verdict::Unwinnable if self.is_contradicted(&next) => return Some(next),
                _ => {}
            }
        }
        None
    }

    /// The position with two of its face-down or talon cards swapped, if it has two.
    fn swapped(&mut self, position: &Position) -> Option<Position> {
        let mut setup = Setup::from(position);
        let piles = setup.face_down.iter_mut().chain([&mut setup.stock, &mut setup.waste]);
        let mut cards: Vec<_> = piles.flatten().collect();
        if cards.len() < 2 {
            return None;
        }
        let one = cards.swap_remove(self.starts.below(cards.len()));
        let other = cards.swap_remove(self.starts.below(cards.len()));
        std::mem::swap(one, other);
        Some(setup.position(position.rules()).unwrap())
    }

    /// Whether a position that is no easier than the `lost` one can be won.
    fn is_contradicted(&mut self, lost: &Position) -> bool {
        self.losses += 1;
        let mut no_easier = one_move_on(lost);
        no_easier.extend(under_stricter_rules(lost));
        no_easier.push(renamed(lost, RENAMINGS[self.losses % RENAMINGS.len()]));
        no_easier.iter().any(|position| match self.solver.solve(position, &self.budget).verdict {
            Verdict::Winnable(line) => position.after(&line).unwrap().is_won(),
            _ => false,
        })
    }
}

fn one_move_on(position: &Position) -> Vec<Position> {
    position.legal_moves().iter().map(|&mv| position.after(&[mv]).unwrap()).collect()
}

fn under_stricter_rules(position: &Position) -> impl Iterator<Item = Position> {
    let (rules, setup) = (position.rules(), Setup::from(position));
    let stricter = [
        rules.with_take_back(false),
        rules.with_any_card_fills_gap(false),
        rules
            .with_passes(Some(
                rules.passes().map_or(setup.pass + 2, |most| setup.pass.max(most - 1)),
            ))
            .unwrap(),
        rules.with_draw(rules.draw().max(2)).unwrap(),
    ];
    let changed = stricter.into_iter().filter(move |&stricter| stricter != rules);
    changed.map(move |stricter| setup.position(stricter).unwrap())
}

/// The same game with other names for its suits, which the search goes through in another way.
fn renamed(position: &Position, names: [Suit; 4]) -> Position {
    let mut setup = Setup::from(position);
    let hidden = setup.face_down.iter_mut().chain([&mut setup.stock, &mut setup.waste]);
    let shown = setup.face_up.iter_mut().chain([&mut setup.foundations]);
    for card in hidden.flatten().flatten().chain(shown.flatten()) {
        *card = Card::new(card.rank(), names[card.suit() as usize]);
    }
    setup.position(position.rules()).unwrap()
}

/// The first false loss in so many walks in each family, and how many losses were examined.
fn false_loss(switches: Switches, families: &[Family], walks: usize) -> (Option<Position>, usize) {
    let mut walkers: Vec<_> =
        families.iter().map(|&family| Walker::new(family, switches)).collect();
    let found = (0..walks).find_map(|_| walkers.iter_mut().find_map(Walker::walk));
    (found, walkers.iter().map(|walker| walker.losses).sum())
}

#[test]
fn no_loss_at_the_edge_is_contradicted() {
    let (found, examined) = false_loss(Switches::default(), &Family::ALL, sample_size(2_000) / 40);
    println!("{examined} losses at the edge were cross-examined");
    if let Some(position) = found {
        panic!("a false loss under {}:\n{position}", position.rules());
    }
    assert!(examined > 1_000);
}

#[test]
fn unsound_rules_are_caught() {
    for (rule, family) in [
        (Mutant::SafeTooSoon, Family::DrawOne),
        (Mutant::SafeWhateverItsTwin, Family::DrawOne),
        (Mutant::RepeatWhateverItsChain, Family::DrawOneNoTakeBack),
        (Mutant::AsleepAtAnyDraw, Family::DrawMore),
        (Mutant::KingsSleepThroughKings, Family::DrawOne),
        (Mutant::SureWhateverItCovers, Family::PassLimit),
        (Mutant::SureWhateverItSkips, Family::DrawMore),
    ] {
        let started = Instant::now();
        let (found, examined) = false_loss(Switches::with(rule), &[family], 2_000);
        println!("{rule:?} was caught after {examined} losses, in {:.2?}", started.elapsed());
        assert!(found.is_some(), "{rule:?}");
    }
}
