//! Deals that are proved winnable, on demand.

use std::num::NonZeroUsize;

use klondike_rules::{Budget, Deal, Deals, Limit, Move, Rules, Solver, Verdict};

use crate::checked::{self, Foul};
use crate::study::{DEFAULT_POSITIONS, budget_of};
use crate::{Batch, Grade, Grader, Rating};

/// Some rule sets have almost no winnable deal. A search ends after this many in a row without one,
const MOST_UNWON: u32 = 1_000_000;
/// or this many winnable deals in a row of other grades.
const MOST_OF_OTHER_GRADES: u32 = 2_000;
/// A day's deals are this far apart, so that each number ends in the date. It can never change.
const DAILY_STEP: u64 = 100_000_000;

/// Why there is no winnable deal to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FindError {
    /// The search gave up, or had no more deals to try.
    #[error("found no such deal under these rules")]
    NoneFound,
    /// The date is not in the calendar, or not in the years 1 to 9999.
    #[error("there is no such day")]
    NoSuchDay,
    /// This deal may be the day's, but the solver hit this limit before it knew.
    #[error("deal {0} is undecided, so the day's deal is not known (limit: {1})")]
    Undecided(Deal, Limit),
    /// The rules refused a line of the solver or a move of the grader.
    #[error(transparent)]
    Foul(#[from] Foul),
}

/// A deal with the proof that it can be won.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct WinnableDeal {
    /// The deal.
    pub deal: Deal,
    /// A winning line, checked by the rules.
    pub moves: Vec<Move>,
    /// Its difficulty, if the search has a grader.
    pub rating: Option<Rating>,
}

impl WinnableDeal {
    /// The winnable deal of a calendar day: the same for everyone, with any solver, for ever.
    ///
    /// It is the first that can be won of [`Deal::of_the_day`] and the deals 100,000,000,
    /// 200,000,000 and so on after it. The budget covers the whole call.
    ///
    /// ```
    /// use klondike_rules::{Budget, Deal, Rules};
    /// use klondike_solver::FastSolver;
    /// use klondike_stats::WinnableDeal;
    ///
    /// let (rules, budget) = (Rules::default(), Budget::default());
    /// let daily = WinnableDeal::of_the_day((2026, 12, 29), rules, FastSolver::default(), &budget)?;
    /// assert_eq!(daily.deal, Deal::new(1_2026_12_29), "deal 20261229 cannot be won");
    /// # Ok::<(), klondike_stats::FindError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no such day; if a deal is left undecided, since passing over it would give
    /// different players different deals; if none of a million can be won; or on a [`Foul`].
    pub fn of_the_day(
        (year, month, day): (u32, u32, u32),
        rules: Rules,
        mut solver: impl Solver,
        budget: &Budget,
    ) -> Result<Self, FindError> {
        let date = Deal::of_the_day(year, month, day).ok_or(FindError::NoSuchDay)?;
        let date: u64 = date.to_string().parse().expect("a day's number is its date");
        let mut meter = budget.start();
        for deal in (0..MOST_UNWON.into()).map(|steps: u64| Deal::new(date + steps * DAILY_STEP)) {
            let solution = checked::solve(&mut solver, &deal.position(rules), &meter.remaining())?;
            match solution.verdict {
                Verdict::Winnable(moves) => return Ok(Self { deal, moves, rating: None }),
                Verdict::Unwinnable => meter.count_positions(solution.positions),
                Verdict::Undecided(limit) => Err(limit),
            }
            .map_err(|limit| FindError::Undecided(deal, limit))?;
        }
        Err(FindError::NoneFound)
    }
}

/// A search for winnable deals, which finds the same ones at any thread count.
///
/// ```
/// use klondike_rules::Rules;
/// use klondike_solver::FastSolver;
/// use klondike_stats::WinnableDeals;
///
/// let rules = Rules::default();
/// let found = WinnableDeals::new(rules).with_seed(7).first(FastSolver::default())?;
/// assert!(found.deal.position(rules).after(&found.moves)?.is_won());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct WinnableDeals {
    rules: Rules,
    candidates: Deals,
    budget: Budget,
    grading: Option<(Grader, Option<Grade>)>,
    threads: NonZeroUsize,
}

impl WinnableDeals {
    /// A search under these rules from seed 0, without grades, on the caller's thread.
    pub fn new(rules: Rules) -> Self {
        let budget = budget_of(Some(DEFAULT_POSITIONS));
        Self { rules, candidates: candidates(0), budget, grading: None, threads: NonZeroUsize::MIN }
    }

    /// Tries the deals that this seed stands for. Seed 0 stands for 1, 2, 3 and so on.
    pub fn with_seed(self, seed: u64) -> Self {
        self.with_deals(candidates(seed))
    }

    /// Tries these deals, in place of a seed's.
    pub fn with_deals(self, deals: impl Into<Deals>) -> Self {
        Self { candidates: deals.into(), ..self }
    }

    /// Passes over a deal that takes more positions; `None` is no limit. The default is 150,000.
    pub fn with_max_positions(self, positions: Option<u64>) -> Self {
        Self { budget: budget_of(positions), ..self }
    }

    /// Rates each winnable deal, and if a grade is `wanted`, passes over those of other grades.
    pub fn with_grader(self, grader: Grader, wanted: Option<Grade>) -> Self {
        Self { grading: Some((grader, wanted)), ..self }
    }

    /// Uses this many threads, which work ahead of what has been taken.
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// The first deal that [`find`](Self::find) would give, searched for on the caller's thread.
    ///
    /// # Errors
    ///
    /// If the search ends without one, or on a [`Foul`].
    pub fn first(&self, mut solver: impl Solver) -> Result<WinnableDeal, FindError> {
        let tries = self.candidates.iter().map(|deal| self.try_deal(deal, &mut solver).transpose());
        Ok(finds(tries, self.wanted()).next().ok_or(FindError::NoneFound)??)
    }

    /// The deals, in order. Each thread makes one solver and reuses it.
    ///
    /// They end with the deals to try, or after a million in a row with no win found, or after
    /// 2,000 winnable ones in a row that are not of the wanted grade.
    ///
    /// # Errors
    ///
    /// An item is an error if the rules refuse a line of the solver or a move of the grader.
    pub fn find<S, F>(self, new_solver: F) -> impl Iterator<Item = Result<WinnableDeal, Foul>>
    where
        S: Solver,
        F: Fn() -> S + Send + Sync + 'static,
    {
        let wanted = self.wanted();
        let batch = Batch::new(self.candidates.clone()).with_threads(self.threads);
        let tries = batch.run(move || {
            let (search, mut solver) = (self.clone(), new_solver());
            move |deal| search.try_deal(deal, &mut solver).transpose()
        });
        finds(tries, wanted)
    }

    fn wanted(&self) -> Option<Grade> {
        self.grading.as_ref().and_then(|&(_, wanted)| wanted)
    }

    fn try_deal(&self, deal: Deal, solver: &mut impl Solver) -> Result<Option<WinnableDeal>, Foul> {
        let position = deal.position(self.rules);
        let Verdict::Winnable(moves) = checked::solve(solver, &position, &self.budget)?.verdict
        else {
            return Ok(None);
        };
        let rating = self.grading.as_ref().map(|(grader, _)| grader.rate(&position)).transpose()?;
        Ok(Some(WinnableDeal { deal, moves, rating }))
    }
}

/// Fibonacci hashing starts neighbouring seeds far apart, and below 2^39, where no bot has trained.
fn candidates(seed: u64) -> Deals {
    let first = 1 + (seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 25);
    Deals::from(first..=u64::MAX)
}

/// The winnable deals of the wanted grade among some tries, until the search gives up.
fn finds(
    tries: impl Iterator<Item = Option<Result<WinnableDeal, Foul>>>,
    wanted: Option<Grade>,
) -> impl Iterator<Item = Result<WinnableDeal, Foul>> {
    let of_wanted_grade = until_drought(tries, MOST_UNWON).map(move |found| match &found {
        Ok(deal) if wanted.is_some() && wanted != deal.rating.map(Rating::grade) => None,
        _ => Some(found),
    });
    until_drought(of_wanted_grade, MOST_OF_OTHER_GRADES)
}

/// The finds among some tries, up to the first run of `patience` tries without one.
fn until_drought<T>(
    mut tries: impl Iterator<Item = Option<T>>,
    patience: u32,
) -> impl Iterator<Item = T> {
    std::iter::from_fn(move || tries.by_ref().take(patience as usize).flatten().next()).fuse()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_that_finds_nothing_ends() {
        let tries = [None, Some(1), None, None, Some(2)].into_iter().chain(std::iter::repeat(None));
        assert!(until_drought(tries, 3).eq([1, 2]));
    }

    #[test]
    fn a_seed_stands_for_the_same_deals_for_ever() {
        let first = |seed| candidates(seed).get(0).unwrap().to_string();
        assert_eq!([0, 1].map(first), ["1", "339767778496"]);
    }
}
