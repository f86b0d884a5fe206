//! Whether games are won as often as their hints say.

use std::fmt;

use klondike_bot::Advisor;
use klondike_rules::{Deals, Position, Rules, View};

const FIFTHS: usize = 5;
/// Few games pass through chances below this, and one lucky win would sway all of its own. So every
/// third such view is played out afresh, with its hidden cards dealt again.
const RARE: f64 = 0.4;

pub fn report(deals: &Deals, rules: Rules) {
    let (mut calibration, mut seeds) = (Calibration::default(), 1..);
    for deal in deals.iter() {
        let (moments, is_won) = follow_hints(deal.position(rules));
        let results = moments.iter().enumerate().filter_map(|(index, (view, chance))| {
            let mut afresh = || follow_hints(view.guess(seeds.next().unwrap_or(0))).1;
            match *chance {
                // A certain chance is always right, and is left out lest it flatter the rest.
                0.0 | 1.0 => None,
                ..RARE => (index % 3 == 0).then(|| (*chance, afresh())),
                _ => Some((*chance, is_won)),
            }
        });
        calibration.add_game(results);
    }
    println!("{rules}: won less the chance given, in each fifth: {calibration}");
}

/// Each view with the chance that its hint gave, and whether the hints won.
fn follow_hints(mut position: Position) -> (Vec<(View, f64)>, bool) {
    let mut moments = Vec::new();
    while let Some(hint) = Advisor::default().advise(position.view()).best() {
        moments.push((position.view().clone(), hint.win_chance()));
        position = position.after(hint.moves()).expect("a hint is legal");
    }
    (moments, position.is_won())
}

/// For each fifth of the range, each game's count of the chances in it, and the sum of the points
/// by which their results exceeded them. It displays as the mean for each fifth, the lowest first.
#[derive(Default)]
struct Calibration([Vec<(f64, f64)>; FIFTHS]);

impl Calibration {
    fn add_game(&mut self, results: impl Iterator<Item = (f64, bool)>) {
        let mut fifths = [(0.0, 0.0); FIFTHS];
        for (chance, is_won) in results {
            let (count, gaps) = &mut fifths[(FIFTHS as f64 * chance) as usize];
            *count += 1.0;
            *gaps += 100.0 * (f64::from(is_won) - chance);
        }
        self.0.iter_mut().zip(fifths).for_each(|(games, game)| games.push(game));
    }
}

impl fmt::Display for Calibration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.each_ref().map(|games| mean_gap(games)).join(", "))
    }
}

/// With a 95% margin, which allows for one game's chances sharing its result.
fn mean_gap(games: &[(f64, f64)]) -> String {
    let count: f64 = games.iter().map(|(count, _)| count).sum();
    let mean = games.iter().map(|(_, gaps)| gaps).sum::<f64>() / count;
    let squares: f64 = games.iter().map(|(count, gaps)| (gaps - count * mean).powi(2)).sum();
    format!("{mean:+.1} ± {:.1}", 1.96 * squares.sqrt() / count)
}
