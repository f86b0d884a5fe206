//! Each shortcut against the same search without it, on positions too hard for the plain solver.

use klondike_rules::{Budget, Deal, Position, Rules, Solver, Verdict};

use super::positions::{Family, Positions};
use super::sample_size;
use crate::FastSolver;
use crate::shortcuts::{Mutant, Shortcut, Switches};

const FAMILIES: [Family; 5] =
    [Family::DrawOne, Family::DrawMore, Family::NoTakeBack, Family::PassLimit, Family::Mixed];

pub(crate) fn sample(seed: u8, thinning: usize) -> impl Iterator<Item = Position> {
    FAMILIES.into_iter().flat_map(move |family| {
        Positions::new(family, seed).take(sample_size(2_000) / 5 / thinning)
    })
}

pub(crate) fn every_opening() -> impl Iterator<Item = Position> {
    let draws = [1, 3].map(|draw| Rules::default().with_draw(draw).unwrap());
    let rule_sets = draws.into_iter().flat_map(|rules| {
        [rules, rules.with_take_back(false), rules.with_passes(Some(3)).unwrap()]
    });
    let deals = (1..).map(Deal::new).zip(rule_sets.cycle());
    deals.map(|(deal, rules)| deal.position(rules))
}

/// Some shortcuts seldom act but in a long search, or with a full stock.
pub(crate) fn openings(thinning: usize) -> impl Iterator<Item = Position> {
    every_opening().take(sample_size(2_000) * 3 / 10 / thinning)
}

/// The positions on which two searches reach different verdicts, and how often their work differs.
fn compare(
    switches: [Switches; 2],
    positions: impl Iterator<Item = Position>,
) -> (Vec<Position>, usize) {
    let [mut usual, mut other] = switches.map(|set| FastSolver::default().with_switches(set));
    let budget = Budget::default().with_positions(5_000);
    let (mut disputed, mut acted) = (Vec::new(), 0);
    for position in positions {
        let (one, two) = (usual.solve(&position, &budget), other.solve(&position, &budget));
        acted += usize::from(one.positions != two.positions);
        if let (Verdict::Winnable(_), Verdict::Unwinnable)
        | (Verdict::Unwinnable, Verdict::Winnable(_)) = (one.verdict, two.verdict)
        {
            disputed.push(position);
        }
    }
    (disputed, acted)
}

#[test]
fn each_shortcut_changes_only_the_work() {
    for &shortcut in Shortcut::FOR_VERDICTS {
        let off_in_both: &[Shortcut] = match shortcut {
            // Doing without it takes the bits of the key that stand-ins use.
            Shortcut::StockDominance => &[Shortcut::StandIns],
            _ => &[],
        };
        let switches = [off_in_both, &[off_in_both, &[shortcut]].concat()].map(Switches::without);
        // Without safe cards, an endgame has thousands of stances to walk.
        let thinning = if shortcut == Shortcut::SafeCards { 10 } else { 1 };
        let positions = sample(shortcut as u8, thinning).chain(openings(thinning));
        let (disputed, acted) = compare(switches, positions);
        println!("{shortcut:?} changed the work on {acted} positions");
        assert_eq!(disputed, [], "{shortcut:?}");
        assert!(acted >= 20, "{shortcut:?} acted on only {acted} positions");
    }
}

#[test]
fn unsound_rules_are_caught() {
    for rule in [Mutant::SafeTooSoon, Mutant::SafeWhateverItsTwin] {
        let switches = [Switches::default(), Switches::with(rule)];
        let (disputed, _) = compare(switches, sample(0, 1).chain(openings(1)));
        println!("{rule:?} was caught on {} positions", disputed.len());
        assert!(!disputed.is_empty());
    }
}
