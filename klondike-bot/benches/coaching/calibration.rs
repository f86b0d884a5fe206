//! Whether games are won as often as their hints say.

use std::fmt;

const FIFTHS: usize = 5;

/// For each fifth of the range, each game's count of the chances in it, and the sum of the points
/// by which its result exceeded them. It displays as the mean for each fifth, the lowest first.
#[derive(Default)]
pub struct Calibration([Vec<(f64, f64)>; FIFTHS]);

impl Calibration {
    /// A certain chance is always right, and is left out lest it flatter the rest.
    pub fn add_game(&mut self, chances: &[f64], is_won: bool) {
        let mut fifths = [(0.0, 0.0); FIFTHS];
        for chance in chances.iter().filter(|&&chance| chance > 0.0 && chance < 1.0) {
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
