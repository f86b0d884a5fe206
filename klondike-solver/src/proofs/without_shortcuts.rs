//! Each shortcut against the same search without it, on positions too hard for the plain solver.

use klondike_rules::{Budget, Deal, Position, Rules, Solver, Verdict};

use super::positions::{Family, Positions};
use super::sample_size;
use crate::FastSolver;
use crate::compact::{
    Bottlenecks, CardSet, Finding, Layout, Shortcut, Shortcuts, State, Talon, might_get_home,
};

const FAMILIES: [Family; 5] =
    [Family::DrawOne, Family::DrawMore, Family::NoTakeBack, Family::PassLimit, Family::Mixed];

fn sample(seed: u8, thinning: usize) -> impl Iterator<Item = Position> {
    FAMILIES.into_iter().flat_map(move |family| {
        Positions::new(family, seed).take(sample_size(2_000) / 5 / thinning)
    })
}

/// The positions on which toggling a shortcut changes the verdict, and how often it changes the work.
fn compare(
    shortcut: Shortcut,
    positions: impl Iterator<Item = Position>,
) -> (Vec<Position>, usize) {
    let mut usual = FastSolver::default();
    let mut other = FastSolver::default().with_shortcuts(Shortcuts::default().toggled(shortcut));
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

macro_rules! changes_only_the_work {
    ($($test:ident: $shortcut:ident,)*) => {$(
        #[test]
        fn $test() {
            let shortcut = Shortcut::$shortcut;
            // Without safe moves, an endgame has thousands of stances to walk.
            let thinning = if shortcut == Shortcut::SafeMoves { 10 } else { 1 };
            let (disputed, acted) = compare(shortcut, sample(shortcut as u8, thinning));
            assert_eq!(disputed, []);
            assert!(acted >= 20, "it acted on only {acted} positions");
        }
    )*};
}

changes_only_the_work! {
    safe_moves: SafeMoves,
    skipping_repeats: SkipRepeats,
    the_lazy_stock: LazyStock,
    stand_ins: StandIns,
    the_outlook: Outlook,
    bottlenecks: Bottlenecks,
    stock_dominance: StockDominance,
    the_relaxed_stock: RelaxedStock,
}

#[test]
fn an_unsound_rule_is_caught() {
    let deals = (1..=2_000).map(|number| {
        Deal::new(number).position(Rules::default().with_draw(1 + number as u8 % 7).unwrap())
    });
    let (disputed, _) = compare(Shortcut::UnsoundSafeMoves, deals);
    println!("caught on {} of 2,000 deals", disputed.len());
    assert!(!disputed.is_empty());
}

/// The search looks for bottlenecks only where it is in trouble. This looks everywhere along lines
/// that are known to work.
#[test]
fn no_bound_falls_short_of_a_real_line() {
    let mut solver = FastSolver::default();
    let pairs = CardSet::ALL
        .filter(|card| card.suit_index() < 2 && card.rank() < 12)
        .map(|card| card.alone().either_twin());
    let suspects: Vec<CardSet> = pairs.chain([CardSet::KINGS]).collect();
    let mut refuted_beyond_the_outlook = 0;
    for (number, start) in sample(9, 1).enumerate() {
        let best = solver.most_cards(&start, &Budget::default().with_positions(1_000));
        let position = start.after(&best.moves[..best.moves.len() * (number % 4) / 8]).unwrap();
        let layout = Layout::new(&position, Shortcuts::default());
        let state = State::new(&position, &layout).settled(&layout);
        let talon = Talon::new(&layout, state.stock);
        let bound = might_get_home(&layout, &state, &talon).len();
        assert!(bound >= best.cards_home, "{}\n{position}", position.rules());
        if !layout.any_card_fills_gap() {
            let partner = suspects[number % suspects.len()];
            let refutes = |target| {
                let mut bottlenecks = Bottlenecks::new(&layout, &state, &talon, target);
                suspects
                    .iter()
                    .flat_map(|&cards| [cards, cards | partner])
                    .any(|cards| bottlenecks.watch(cards) == Finding::Lost)
            };
            assert!(!refutes(best.cards_home), "{}\n{position}", position.rules());
            refuted_beyond_the_outlook += usize::from(bound > best.cards_home && refutes(bound));
        }
    }
    assert!(refuted_beyond_the_outlook >= 20, "{refuted_beyond_the_outlook}");
}
