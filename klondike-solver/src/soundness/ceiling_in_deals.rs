//! The ceiling on blind play, tried on whole deals. `klondike-bot` has its own bots play rivals too.

use klondike_rules::{Budget, Deal, Position, Rules, Solver, Verdict};

use super::sample_size;
use crate::ceiling::{Rivalry, Round};
use crate::shortcuts::{Mutant, Shortcut, Switches};
use crate::{DEFAULT_MEMORY, FastSolver};

/// A blind bot. It guesses the hidden cards, and follows a win for that guess while the guess holds.
fn guesser_wins(game: &Position) -> bool {
    let (mut solver, budget) = (FastSolver::default(), Budget::default().with_positions(200));
    let mut position = game.clone();
    while !position.is_won() {
        let mut guesses = (0..10).map(|seed| position.view().guess(seed));
        let plan = guesses.find_map(|guess| match solver.solve(&guess, &budget).verdict {
            Verdict::Winnable(line) => Some((guess, line)),
            _ => None,
        });
        let Some((mut guess, line)) = plan else { return false };
        for mv in line {
            guess.play(mv).and(position.play(mv)).unwrap();
            if guess.view() != position.view() {
                break;
            }
        }
    }
    true
}

/// Deals in order, each with a rival that was quick to find.
fn rivals(switches: Switches, rules: Rules) -> impl Iterator<Item = [Position; 2]> {
    (1..).filter_map(move |number| {
        let deal = Deal::new(number).position(rules);
        let rounds = Round::all_for(deal.view());
        let nearest_and_widest = rounds[..10].iter().chain(rounds.iter().rev().take(10));
        let candidates = nearest_and_widest.map(|round| ((), round.applied_to(&deal)));
        let mut rivalry = Rivalry::new(&deal, switches, DEFAULT_MEMORY);
        let meter = &mut Budget::default().with_positions(30_000).start();
        let ((), rival) = rivalry.first_among(&deal, candidates, meter).ok()??;
        Some([deal, rival])
    })
}

fn won_by_a_bot(pair: &[Position; 2]) -> usize {
    pair.iter().filter(|game| guesser_wins(game)).count()
}

/// Whether the search in step wins both, with none of the shortcuts that it uses.
fn won_without_shortcuts(pair: &[Position; 2]) -> Option<bool> {
    use Shortcut::{Demand, LazyStock, SafeCards, SkipRepeats};
    let switches = Switches::without(&[SafeCards, SkipRepeats, LazyStock, Demand]);
    Rivalry::new(&pair[0], switches, DEFAULT_MEMORY).can_win_both(pair, 50_000)
}

#[test]
fn neither_a_bot_nor_a_search_without_shortcuts_wins_both_of_two_rivals() {
    let (draw_3, count) = (Rules::default().with_draw(3).unwrap(), sample_size(1_000) / 250);
    let (mut split, mut confirmed) = (0, 0);
    for rules in [Rules::default(), draw_3, Rules::VEGAS_DRAW_1, Rules::VEGAS_DRAW_3] {
        for pair in rivals(Switches::default(), rules).take(count) {
            let (by_bot, by_search) = (won_by_a_bot(&pair), won_without_shortcuts(&pair));
            let [one, other] = &pair;
            assert!(by_bot < 2 && by_search != Some(true), "{rules}\n{one}\n{other}");
            split += by_bot;
            confirmed += usize::from(by_search.is_some());
        }
    }
    println!(
        "{count} pairs a rule set: the bot wins one game of {split}, and {confirmed} are proved again"
    );
    assert!(split > 0 && confirmed > count);
}

#[test]
fn a_bot_catches_a_search_that_overlooks_a_move() {
    let mut claimed =
        rivals(Switches::with(Mutant::OverlooksOtherStances), Rules::default()).take(200);
    assert!(claimed.any(|pair| won_by_a_bot(&pair) == 2));
}

#[test]
fn a_budget_leaves_the_pairing_undecided_or_as_it_is() {
    let (mut solver, mut paired) = (FastSolver::default(), 0);
    for deal in
        (1..=sample_size(1_500) as u64 / 100).map(|it| Deal::new(it).position(Rules::default()))
    {
        let rival = solver.rival(&deal, &Budget::default()).unwrap();
        if let Some(rival) = &rival {
            assert_eq!(solver.rival(rival, &Budget::default()), Ok(Some(deal.clone())));
            paired += 1;
        }
        for positions in [0, 1, 30, 1_000, 3_000, 20_000] {
            if let Ok(answer) = solver.rival(&deal, &Budget::default().with_positions(positions)) {
                assert_eq!(answer, rival, "with {positions} positions:\n{deal}");
            }
        }
    }
    assert!(paired > 0);
}
