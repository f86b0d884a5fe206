//! Confidence intervals for rates, paired differences and means.

use statrs::distribution::{ContinuousCDF, Normal, StudentsT};

/// A number that no statistic can be made from.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum StatsError {
    /// A rate of no games.
    #[error("there is no rate without at least one game")]
    NoGames,
    /// More wins than games, or a rate outside 0 to 1.
    #[error("a rate must be from 0 to 1, not {0}")]
    Rate(f64),
    /// A confidence level that is not between 0 and 1.
    #[error("the confidence must be between 0 and 1, not {0}")]
    Confidence(f64),
    /// A margin that is not between 0 and a half.
    #[error("the margin must be between 0 and 0.5, not {0}")]
    Margin(f64),
}

/// How often an interval should hold the true value. The default is 95%.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Confidence(f64);

impl Confidence {
    /// A level strictly between 0 and 1, such as 0.99.
    ///
    /// # Errors
    ///
    /// If the level is outside that range.
    pub fn new(level: f64) -> Result<Self, StatsError> {
        if 0.0 < level && level < 1.0 {
            Ok(Self(level))
        } else {
            Err(StatsError::Confidence(level))
        }
    }

    pub(crate) fn level(self) -> f64 {
        self.0
    }

    /// The standard errors on each side of the middle that hold this much of a distribution.
    fn quantile(self, distribution: impl ContinuousCDF<f64, f64>) -> f64 {
        distribution.inverse_cdf((1.0 - self.0) / 2.0).abs()
    }

    fn z(self) -> f64 {
        self.quantile(Normal::standard())
    }
}

impl Default for Confidence {
    fn default() -> Self {
        Self(0.95)
    }
}

/// The values from `low` to `high`. Rates are fractions, not percentages.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    /// The lower end.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

impl Interval {
    fn around(middle: f64, margin: f64) -> Self {
        Self { low: middle - margin, high: middle + margin }
    }

    fn map(self, change: impl Fn(f64) -> f64) -> Self {
        let (one, other) = (change(self.low), change(self.high));
        Self { low: one.min(other), high: one.max(other) }
    }
}

/// A figure measured on some deals, of which a solver may have left a few open.
///
/// ```
/// use klondike_bot::{Bot, Skill};
/// use klondike_rules::Rules;
/// use klondike_stats::Study;
///
/// let study = Study::new(Rules::default()).with_player("bot", 1..=100, || Bot::new(Skill::Priority));
/// let rate = study.run()?.win_rate("bot").expect("it has played");
/// assert_eq!((rate.deals, rate.observed.low), (100, rate.observed.high));
/// assert!(rate.interval.low < rate.observed.low && rate.observed.high < rate.interval.high);
/// # Ok::<(), klondike_stats::StudyError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// How many deals it rests on.
    pub deals: u64,
    /// The figure on those deals, with the open ones counted each way. If none is, the ends agree.
    pub observed: Interval,
    /// Where the figure for all deals lies, whichever way the open ones would go.
    pub interval: Interval,
}

impl Estimate {
    fn new(deals: u64, observed: f64, interval: Interval) -> Self {
        Self { deals, observed: Interval::around(observed, 0.0), interval }
    }

    pub(crate) fn rate(wins: u64, deals: u64, confidence: Confidence) -> Option<Self> {
        Some(Self::new(deals, wins as f64 / deals as f64, wilson(wins, deals, confidence).ok()?))
    }

    /// A rate in which a deal may count as half a win. Halves only lower the variance, so Wilson's
    /// interval is a little wider than it need be.
    pub(crate) fn rate_in_halves(halves: u64, deals: u64, confidence: Confidence) -> Option<Self> {
        let rate = halves as f64 / (2 * deals) as f64;
        (deals > 0).then(|| Self::new(deals, rate, wilson_around(rate, deals, confidence)))
    }

    /// From the low ends of the worst case to the high ends of the best.
    pub(crate) fn spanning([worst, best]: [Option<Self>; 2]) -> Option<Self> {
        let (worst, best) = (worst?, best?);
        Some(Self {
            deals: worst.deals,
            observed: Interval { low: worst.observed.low, high: best.observed.high },
            interval: Interval { low: worst.interval.low, high: best.interval.high },
        })
    }

    pub(crate) fn map(self, change: impl Fn(f64) -> f64) -> Self {
        Self { observed: self.observed.map(&change), interval: self.interval.map(&change), ..self }
    }
}

/// The Wilson score interval for a rate of `wins` in `games`.
///
/// ```
/// use klondike_stats::{Confidence, wilson};
///
/// let rate = wilson(4230, 10_000, Confidence::default())?;
/// assert_eq!(format!("{:.3} to {:.3}", rate.low, rate.high), "0.413 to 0.433");
/// assert_eq!(wilson(0, 10, Confidence::new(0.99)?)?.low, 0.0);
/// assert!(wilson(0, 0, Confidence::default()).is_err());
/// # Ok::<(), klondike_stats::StatsError>(())
/// ```
///
/// # Errors
///
/// If there are no games, or more wins than games.
pub fn wilson(wins: u64, games: u64, confidence: Confidence) -> Result<Interval, StatsError> {
    let rate = wins as f64 / games as f64;
    if games == 0 {
        Err(StatsError::NoGames)
    } else if wins > games {
        Err(StatsError::Rate(rate))
    } else {
        Ok(wilson_around(rate, games, confidence))
    }
}

fn wilson_around(rate: f64, games: u64, confidence: Confidence) -> Interval {
    let (n, z) = (games as f64, confidence.z());
    let middle = (n * rate + z * z / 2.0) / (n + z * z);
    let margin = z * (n * rate * (1.0 - rate) + z * z / 4.0).sqrt() / (n + z * z);
    // Rounding must not push the rate itself out, as it could at 0 and 1.
    Interval { low: (middle - margin).clamp(0.0, rate), high: (middle + margin).clamp(rate, 1.0) }
}

/// How many deals make the Wilson interval of `rate` reach no more than `margin` from its middle.
///
/// If the rate is unknown, pass 0.5, which needs the most.
///
/// ```
/// use klondike_stats::{Confidence, deals_needed};
///
/// assert_eq!(deals_needed(0.01, 0.5, Confidence::default()), Ok(9600));
/// ```
///
/// # Errors
///
/// If the margin is not between 0 and 0.5, or the rate is not from 0 to 1.
pub fn deals_needed(margin: f64, rate: f64, confidence: Confidence) -> Result<u64, StatsError> {
    if !(0.0 < margin && margin < 0.5) {
        return Err(StatsError::Margin(margin));
    } else if !(0.0..=1.0).contains(&rate) {
        return Err(StatsError::Rate(rate));
    }
    // The margin in `wilson` is a quadratic equation in the number of games. This is its root.
    let square = margin * margin;
    let slope = rate * (1.0 - rate) - 2.0 * square;
    let root = (slope + (slope * slope + square * (1.0 - 4.0 * square)).sqrt()) / (2.0 * square);
    Ok((confidence.z().powi(2) * root).ceil().max(1.0) as u64)
}

/// Two win rates on the same deals. Only deals that one side won and the other lost tell them apart.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PairedWins {
    deals: u64,
    gained: u64,
    lost: u64,
}

impl PairedWins {
    pub(crate) fn add(&mut self, won: bool, other_won: bool) {
        self.deals += 1;
        self.gained += u64::from(won && !other_won);
        self.lost += u64::from(other_won && !won);
    }

    /// The difference of the rates, with its adjusted Wald interval.
    pub(crate) fn difference(self, confidence: Confidence) -> Option<Estimate> {
        let (middle, variance) = self.adjusted();
        let margin = confidence.z() * (variance / (self.deals + 2) as f64).sqrt();
        let interval = Interval::around(middle, margin).map(|end| end.clamp(-1.0, 1.0));
        let observed = (self.gained as f64 - self.lost as f64) / self.deals as f64;
        (self.deals > 0).then(|| Estimate::new(self.deals, observed, interval))
    }

    pub(crate) fn deals_needed(self, margin: f64, confidence: Confidence) -> u64 {
        let (_, variance) = self.adjusted();
        ((confidence.z() / margin).powi(2) * variance).ceil() as u64
    }

    /// Mean and variance with a made-up gain and loss, so that a few agreeing deals prove nothing.
    fn adjusted(self) -> (f64, f64) {
        let share = |count: u64| (count + 1) as f64 / (self.deals + 2) as f64;
        let mean = share(self.gained) - share(self.lost);
        (mean, share(self.gained) + share(self.lost) - mean * mean)
    }
}

/// Sums of whole numbers, which unlike floats come to the same in any order.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sums {
    count: u64,
    sum: i64,
    squares: i64,
}

impl Sums {
    pub(crate) fn add(&mut self, value: i64) {
        self.count += 1;
        self.sum += value;
        self.squares += value * value;
    }

    /// The mean with Student's interval, which takes at least two values.
    pub(crate) fn mean(self, confidence: Confidence) -> Option<Estimate> {
        let n = self.count as f64;
        // Beyond this, Student's quantile no longer changes, and computing it loses precision.
        let student = StudentsT::new(0.0, 1.0, (n - 1.0).min(10_000.0)).ok()?;
        let mean = self.sum as f64 / n;
        let variance = (self.squares as f64 - n * mean * mean).max(0.0) / (n - 1.0);
        let margin = confidence.quantile(student) * (variance / n).sqrt();
        Some(Estimate::new(self.count, mean, Interval::around(mean, margin)))
    }
}

#[cfg(test)]
mod tests {
    use statrs::distribution::{Binomial, Discrete};

    use super::*;

    const USUAL: Confidence = Confidence(0.95);

    #[track_caller]
    fn assert_near(interval: Interval, low: f64, high: f64) {
        let error = (interval.low - low).abs().max((interval.high - high).abs());
        assert!(error < 1e-4, "{interval:?} is not {low} to {high}");
    }

    #[test]
    fn wilson_matches_worked_examples() {
        assert_near(wilson(81, 263, USUAL).unwrap(), 0.2553, 0.3662);
        assert_near(wilson(0, 20, USUAL).unwrap(), 0.0, 0.1611);
        assert_near(wilson(29, 29, USUAL).unwrap(), 0.8830, 1.0);
        assert_near(wilson(50, 100, Confidence(0.99)).unwrap(), 0.3753, 0.6247);
    }

    #[test]
    fn wilson_reaches_exactly_0_and_1() {
        for games in (1..2000).chain([u64::MAX]) {
            for confidence in [1e-300, 0.5, 0.95, 1.0 - f64::EPSILON].map(Confidence) {
                assert_eq!(wilson(0, games, confidence).unwrap().low, 0.0);
                assert_eq!(wilson(games, games, confidence).unwrap().high, 1.0);
            }
        }
    }

    #[test]
    fn impossible_numbers_are_refused() {
        assert_eq!(wilson(0, 0, USUAL), Err(StatsError::NoGames));
        assert_eq!(wilson(3, 2, USUAL), Err(StatsError::Rate(1.5)));
        for bad in [0.0, 1.0, -0.5, 95.0, f64::NAN] {
            assert!(Confidence::new(bad).is_err());
            assert!(deals_needed(bad, 0.5, USUAL).is_err());
        }
    }

    #[test]
    fn the_deals_needed_give_the_margin_asked_for() {
        for rate in [0.0, 0.42, 0.9, 1.0] {
            let deals = deals_needed(0.001, rate, USUAL).unwrap();
            let interval = wilson((rate * deals as f64).round() as u64, deals, USUAL).unwrap();
            assert!((interval.high - interval.low - 0.002).abs() < 2e-6, "{rate}: {interval:?}");
        }
    }

    #[test]
    fn the_paired_interval_covers_the_truth_as_often_as_it_says() {
        let deals = 100;
        for (gain, loss) in [(0.35, 0.03), (0.1, 0.1), (0.48, 0.0), (0.02, 0.0)] {
            let mut coverage = 0.0;
            for gained in 0..=deals {
                let chance = Binomial::new(gain, deals).unwrap().pmf(gained);
                let losses = Binomial::new(loss / (1.0 - gain), deals - gained).unwrap();
                for lost in 0..=deals - gained {
                    let paired = PairedWins { deals, gained, lost };
                    let Interval { low, high } = paired.difference(USUAL).unwrap().interval;
                    if (low..=high).contains(&(gain - loss)) {
                        coverage += chance * losses.pmf(lost);
                    }
                }
            }
            assert!(coverage > 0.935, "{gain}, {loss}: {coverage}");
        }
    }

    #[test]
    fn a_mean_has_students_interval() {
        let mut sums = Sums::default();
        sums.add(1);
        assert_eq!(sums.mean(USUAL), None);
        (2..=5).for_each(|value| sums.add(value));
        assert_near(sums.mean(USUAL).unwrap().interval, 1.0368, 4.9632);

        let many = Sums { count: 100_000_000, sum: 0, squares: 10_000_000_000_000_000 / 100 };
        assert_near(many.mean(USUAL).unwrap().interval, -0.196, 0.196);
    }
}
