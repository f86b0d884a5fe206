//! Dealing, move generation, bot games, and the search on easy, lost and hard deals.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use klondike_bot::{Bot, Skill};
use klondike_rules::{Budget, Deal, Position, Rules, Solver, Verdict};
use klondike_solver::FastSolver;
use klondike_stats::checked;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    dealing(&mut criterion);
    move_generation(&mut criterion);
    for draw in [1, 3] {
        let rules = Rules::default().with_draw(draw).expect("a valid draw");
        bot_games(&mut criterion, rules);
        searches(&mut criterion, rules);
    }
    criterion.final_summary();
}

/// Times a job on all of the inputs, and reports how many it does a second.
fn bench<I, O>(
    criterion: &mut Criterion,
    [group, name]: [&str; 2],
    inputs: &[I],
    mut job: impl FnMut(&I) -> O,
) {
    let mut group = criterion.benchmark_group(group);
    group.sample_size(10).throughput(Throughput::Elements(inputs.len() as u64));
    group.bench_function(name, |bencher| {
        bencher.iter(|| inputs.iter().for_each(|input| drop(black_box(job(black_box(input))))));
    });
}

fn positions(numbers: impl IntoIterator<Item = u64>, rules: Rules) -> Vec<Position> {
    numbers.into_iter().map(|number| Deal::new(number).position(rules)).collect()
}

fn dealing(criterion: &mut Criterion) {
    let deals: Vec<Deal> = (1..=100).map(Deal::new).collect();
    bench(criterion, ["rules", "dealing"], &deals, |deal| deal.position(Rules::default()));
}

fn move_generation(criterion: &mut Criterion) {
    let mut moments = Vec::new();
    for start in positions(1..=10, Rules::default()) {
        let moves = checked::play(Bot::new(Skill::Priority), &start).expect("a fair game").moves;
        moments.extend((0..moves.len()).flat_map(|played| start.after(&moves[..played])));
    }
    bench(criterion, ["rules", "legal moves"], &moments, Position::legal_moves);
}

fn bot_games(criterion: &mut Criterion, rules: Rules) {
    let (group, starts) = (format!("bot draw {}", rules.draw()), positions(1..=20, rules));
    for skill in [Skill::Random, Skill::Priority, Skill::Expert] {
        let play = |start: &Position| checked::play(Bot::new(skill), start);
        bench(criterion, [&group, &skill.to_string()], &starts, play);
    }
}

fn searches(criterion: &mut Criterion, rules: Rules) {
    let (group, mut solver) = (format!("search draw {}", rules.draw()), FastSolver::default());
    for (kind, numbers) in deals_by_kind(rules.draw()) {
        bench(criterion, [&group, kind], &positions(numbers, rules), |position| {
            let verdict = solver.solve(position, &Budget::default()).verdict;
            assert_eq!(verdict == Verdict::Unwinnable, kind == "lost");
        });
    }
}

/// Fixed lists, so that timings stay comparable as the solver changes. The hard ones are winnable.
fn deals_by_kind(draw: u8) -> [(&'static str, [u64; 5]); 3] {
    match draw {
        1 => [
            ("easy", [1, 3, 4, 5, 6]),
            ("lost", [2, 9, 33, 36, 53]),
            ("hard", [152, 298, 1190, 1377, 1455]),
        ],
        _ => [
            ("easy", [1, 3, 4, 5, 7]),
            ("lost", [2, 9, 28, 33, 36]),
            ("hard", [35, 48, 87, 113, 125]),
        ],
    }
}
