//! Whether games are won as often as their hints say.
//!
//! The luck of each card that shows is taken out of the results. It is 0 on average, however roughly
//! it is judged, so that adds no bias, and a game then tells about as much as four would.

use std::fmt;
use std::ops::RangeFrom;

use klondike_bot::Advisor;
use klondike_rules::{Budget, Deals, Move, Position, Rules, View};

const FIFTHS: usize = 5;
/// Luck is judged against this many other things that might have shown, each by a small search.
const OTHERS: usize = 8;
const ROUGH_POSITIONS: u64 = 100;

pub fn report(deals: &Deals, rules: Rules) {
    let (mut calibration, mut seeds) = (Calibration::default(), 1..);
    for deal in deals.iter() {
        let (moments, is_won) = follow_hints(deal.position(rules), &mut seeds);
        let results = moments.iter().rev().scan(f64::from(is_won), |result, (chance, luck)| {
            *result -= luck;
            Some((*chance, *result))
        });
        // A certain chance is always right, and is left out lest it flatter the rest.
        calibration.add_game(results.filter(|&(chance, _)| 0.0 < chance && chance < 1.0));
    }
    println!("{rules}: won less the chance given, in all and in each fifth: {calibration}");
}

/// The chance that each hint gave and the luck that followed it, and whether the hints won.
fn follow_hints(mut position: Position, seeds: &mut RangeFrom<u64>) -> (Vec<(f64, f64)>, bool) {
    let mut moments = Vec::new();
    while let Some(hint) = Advisor::default().advise(position.view()).best() {
        let next = position.after(hint.moves()).expect("a hint is legal");
        moments.push((hint.win_chance(), luck(position.view(), hint.moves(), next.view(), seeds)));
        position = next;
    }
    (moments, position.is_won())
}

fn luck(before: &View, moves: &[Move], after: &View, seeds: &mut RangeFrom<u64>) -> f64 {
    let other = |seed| before.guess(seed).after(moves).expect("a hint is legal whatever is hidden");
    let others: Vec<_> = seeds.take(OTHERS).map(other).collect();
    if others.iter().all(|other| other.view() == after) {
        return 0.0;
    }
    let rough = Advisor::default().with_budget(Budget::default().with_positions(ROUGH_POSITIONS));
    let total: f64 = others.iter().map(|other| rough.win_chance(other.view())).sum();
    rough.win_chance(after) - total / OTHERS as f64
}

/// For each fifth of the range, each game's count of the chances in it, and the sum of the points
/// by which their results exceeded them. It displays as the mean in all, and then for each fifth.
#[derive(Default)]
struct Calibration([Vec<(f64, f64)>; FIFTHS]);

impl Calibration {
    fn add_game(&mut self, results: impl Iterator<Item = (f64, f64)>) {
        let mut fifths = [(0.0, 0.0); FIFTHS];
        for (chance, result) in results {
            let (count, gaps) = &mut fifths[(FIFTHS as f64 * chance) as usize];
            *count += 1.0;
            *gaps += 100.0 * (result - chance);
        }
        self.0.iter_mut().zip(fifths).for_each(|(games, game)| games.push(game));
    }
}

impl fmt::Display for Calibration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whole_game = |game: usize| {
            let fifths = self.0.iter().map(|games| games[game]);
            fifths.fold((0.0, 0.0), |(count, gaps), fifth| (count + fifth.0, gaps + fifth.1))
        };
        let all = mean_gap(&Vec::from_iter((0..self.0[0].len()).map(whole_game)));
        write!(f, "{all}; {}", self.0.each_ref().map(|games| mean_gap(games)).join(", "))
    }
}

/// With a 95% margin, which allows for one game's chances sharing its result.
fn mean_gap(games: &[(f64, f64)]) -> String {
    let count: f64 = games.iter().map(|(count, _)| count).sum();
    let mean = games.iter().map(|(_, gaps)| gaps).sum::<f64>() / count;
    let squares: f64 = games.iter().map(|(count, gaps)| (gaps - count * mean).powi(2)).sum();
    format!("{mean:+.1} ± {:.1}", 1.96 * squares.sqrt() / count)
}
