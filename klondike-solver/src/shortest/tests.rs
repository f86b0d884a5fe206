//! The shortest win against breadth-first search over every legal move.

mod endgames;

use std::collections::{HashSet, VecDeque};

use klondike_rules::{Budget, Deal, Move, Position, Solver, Verdict};

use super::Count;
use super::beam::{Beam, Capacity};
use super::bound::bound;
use super::guess::Guesser;
use super::layout::ExactLayout;
use super::state::ExactState;
use super::write::write_win;
use crate::FastSolver;
use crate::plain::Key;
use crate::shortcuts::{Shortcut, Switches};
use crate::soundness::sample_size;
use endgames::Endgames;

const SHORTCUTS: &[Shortcut] = Shortcut::FOR_SHORTEST;

/// Whether some win is shorter than `length`, or `None` if that takes too long to tell. It knows
/// only that each card has to go home.
fn has_shorter_win(start: &Position, count: Count, length: usize) -> Option<bool> {
    let (mut seen, mut queue) = (HashSet::new(), VecDeque::from([(start.clone(), 0)]));
    while let Some((position, made)) = queue.pop_front() {
        if position.is_won() {
            return Some(made < length);
        }
        if !seen.insert(Key::of(position.view())) {
            continue;
        }
        if seen.len() > 4_000 {
            return None;
        }
        for mv in position.legal_moves() {
            let (next, cost) = (position.after(&[mv]).unwrap(), count.of(&[mv]));
            match cost {
                _ if made + cost + 52 - usize::from(next.view().cards_home()) >= length => {}
                0 => queue.push_front((next, made)),
                _ => queue.push_back((next, made + 1)),
            }
        }
    }
    Some(false)
}

/// Checks that a search without some shortcuts finds a win as long as `line`, and none shorter. It
/// has no move to spare, so a bound that is ever too high loses the win. False if it took too long.
fn agrees(position: &Position, count: Count, line: &[Move], switched_off: &[Shortcut]) -> bool {
    let layout = ExactLayout::new(position, count, Switches::without(switched_off));
    let (start, length) = (ExactState::new(position, &layout), count.of(line));
    let (guesser, capacity) = (Guesser::new(&layout, &start, line, 0), Capacity::within(1 << 30));
    let mut beam = Beam::new(&layout, start, guesser, length as u16 + 1, usize::MAX, capacity);
    let Ok(plays) = beam.search(&mut Budget::default().with_positions(20_000).start()) else {
        return false;
    };
    let found = plays.map(|plays| count.of(&write_win(position, &plays)));
    let rules = position.rules();
    assert_eq!(found, Some(length), "without {switched_off:?}, {count:?}, {rules}\n{position}");
    true
}

/// A win that is said to be proved shortest.
fn proved(position: &Position, count: Count, positions: u64) -> Option<Vec<Move>> {
    let budget = Budget::default().with_positions(positions);
    let answer = FastSolver::default().with_count(count).shortest(position, &budget);
    let (true, Verdict::Winnable(line)) = (answer.is_proved(), answer.verdict) else { return None };
    assert_eq!(answer.lower_bound, count.of(&line), "{}\n{position}", position.rules());
    Some(line)
}

/// A real deal under random rules, with a short win.
fn short_wins(seed: u8) -> impl Iterator<Item = (Position, Vec<Move>)> {
    let (mut random, mut solver) = (Endgames::new(seed), FastSolver::default());
    let budget = Budget::default().with_positions(5_000);
    (1..).filter_map(move |number| {
        let start = Deal::new(number).position(random.rules());
        let Verdict::Winnable(line) = solver.solve(&start, &budget).verdict else { return None };
        let line = solver.shorten(&start, &line, &budget).unwrap();
        Some((start, line))
    })
}

/// How many of the shortest wins make each rare kind of move.
#[derive(Debug, Default)]
struct RareMoves {
    compared: usize,
    with_hop: usize,
    with_take_back: usize,
    with_redeal: usize,
}

impl RareMoves {
    fn add(&mut self, start: &Position, line: &[Move]) {
        let (mut position, mut hops, mut takes_back) = (start.clone(), false, false);
        for &mv in line {
            if let (Move::ToColumn(card, _), view) = (mv, position.view()) {
                hops |= view.column_of(card).is_some_and(|at| view.face_up(at)[0] != card);
                takes_back |= view.is_home(card);
            }
            position.play(mv).unwrap();
        }
        assert!(position.is_won());
        self.compared += 1;
        self.with_hop += usize::from(hops);
        self.with_take_back += usize::from(takes_back);
        self.with_redeal += usize::from(line.contains(&Move::Redeal));
    }
}

#[test]
fn breadth_first_search_agrees_with_no_shortcut_with_each_alone_and_with_all() {
    let (mut endgames, mut tally) = (Endgames::new(14), RareMoves::default());
    while tally.compared < sample_size(400) {
        let (position, count) = (endgames.position(), endgames.count());
        let Some(line) = proved(&position, count, 100_000) else { continue };
        let Some(has_shorter) = has_shorter_win(&position, count, count.of(&line)) else {
            continue;
        };
        assert!(!has_shorter, "{count:?}, {}\n{position}", position.rules());
        let all_but = |on| SHORTCUTS.iter().copied().filter(|off| off != on).collect();
        let mut choices = SHORTCUTS.iter().map(all_but).chain([Vec::new(), SHORTCUTS.to_vec()]);
        if choices.all(|switched_off| agrees(&position, count, &line, &switched_off)) {
            tally.add(&position, &line);
        }
    }
    println!("{tally:?}");
    assert!(tally.with_hop > 0 && tally.with_take_back > 0 && tally.with_redeal > 0);
}

/// This is far quicker than breadth-first search, so it reaches rarer faults.
#[test]
fn all_the_shortcuts_together_change_no_length_in_an_endgame() {
    let (mut endgames, mut compared) = (Endgames::new(20), 0);
    while compared < 20 * sample_size(400) {
        let (position, count) = (endgames.position(), endgames.count());
        if let Some(line) = proved(&position, count, 2_000) {
            let choices: [&[Shortcut]; 2] = [&[], SHORTCUTS];
            compared += usize::from(choices.iter().all(|off| agrees(&position, count, &line, off)));
        }
    }
}

/// These are beyond breadth-first search.
#[test]
fn no_shortcut_changes_the_length_in_the_middle_of_a_real_game() {
    let (mut random, mut compared) = (Endgames::new(16), [0; SHORTCUTS.len()]);
    for (start, line) in short_wins(17).take(sample_size(400) / 25) {
        let mut position = start.after(&line[..line.len() / 5 + random.below(30)]).unwrap();
        // A few careless moves make for hops and take-backs.
        for _ in 0..random.below(8) {
            let moves: Vec<Move> = position.legal_moves().into_iter().collect();
            if let Some(&mv) = moves.get(random.below(moves.len() + 1)) {
                position.play(mv).unwrap();
            }
        }
        let count = random.count();
        let Some(line) = proved(&position, count, 20_000) else { continue };
        for (&shortcut, compared) in SHORTCUTS.iter().zip(&mut compared) {
            *compared += usize::from(agrees(&position, count, &line, &[shortcut]));
        }
    }
    println!("{:?}", SHORTCUTS.iter().zip(compared).collect::<Vec<_>>());
    assert!(!compared.contains(&0));
}

#[test]
fn no_bound_is_above_the_rest_of_a_real_win() {
    for (start, line) in short_wins(15).take(sample_size(400) / 25) {
        for made in 0..line.len() {
            let position = start.after(&line[..made]).unwrap();
            for count in [Count::EveryMove, Count::FreeRedeals] {
                let layout = ExactLayout::new(&position, count, Switches::default());
                let at_least =
                    bound(&layout, &ExactState::new(&position, &layout)).map(usize::from);
                let left = count.of(&line[made..]);
                assert!(at_least.is_some_and(|at_least| at_least <= left), "{position}");
            }
        }
    }
}

#[test]
fn a_search_that_is_stopped_or_cramped_keeps_a_true_bound() {
    let (mut random, mut stopped) = (Endgames::new(18), 0);
    for (start, line) in short_wins(19).take(sample_size(400) / 50) {
        let (position, count) = (start.after(&line[..line.len() / 4]).unwrap(), random.count());
        let Some(shortest) = proved(&position, count, 50_000) else { continue };
        for (memory, positions) in [(0, 100_000), (1 << 20, 50 << random.below(8))] {
            let (mut solver, budget) =
                (FastSolver::default().with_memory(memory).with_count(count), Budget::default());
            let answer = solver.shortest(&position, &budget.with_positions(positions));
            assert!(answer.lower_bound <= count.of(&shortest), "{position}");
            assert!(answer.positions <= positions);
            stopped += usize::from(!answer.is_proved());
            if let Verdict::Winnable(line) = &answer.verdict {
                assert_eq!(answer.is_proved(), count.of(line) == answer.lower_bound, "{position}");
            }
        }
    }
    assert!(stopped > 0);
}
