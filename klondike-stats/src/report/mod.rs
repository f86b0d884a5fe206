//! A study's results, as numbers, text, JSON and a web page.

mod answer;
mod ceiling;
#[cfg(feature = "html")]
mod chart;
mod figures;
#[cfg(feature = "html")]
mod html;
mod json;
mod ladder;
mod published;
mod tables;
mod tally;
mod text;
mod tries;
mod worth;

use std::sync::Arc;

use crate::study::{Engines, Entrant, Plan, Role, Row};
use crate::{Confidence, Estimate, StatsError, StudyError, deals_needed};
#[cfg(feature = "folder")]
pub(crate) use figures::counted;
pub use ladder::Rung;
pub use published::Published;
pub use tally::Tally;
use tally::{Openings, Pairing, Standing};

/// What a [`Study`](crate::Study) found. It displays as plain text.
///
/// A figure is `None` if nobody has that name, or there are too few deals to make it from.
///
/// ```
/// use klondike_bot::{Bot, Skill};
/// use klondike_rules::Rules;
/// use klondike_stats::{Confidence, Study};
///
/// let report = Study::new(Rules::default())
///     .with_player("priority", 1..=200, || Bot::new(Skill::Priority))
///     .with_versus(Rules::default().with_draw(3)?)
///     .run()?
///     .with_confidence(Confidence::new(0.99)?);
/// let change = report.difference("priority_versus", "priority").unwrap();
/// assert!(change.interval.high < 0.0, "draw 3 is harder");
/// println!("{report}");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Report {
    plan: Arc<Plan>,
    openings: Openings,
    /// One for each of the plan's entrants.
    standings: Vec<Standing>,
    /// Each entrant against each one before it that the plan compares it with.
    pairings: Vec<Pairing>,
    confidence: Confidence,
    margin: Option<f64>,
    /// Empty unless the rows are a folder's.
    pub(crate) engines: Engines,
}

impl Report {
    /// Sets the confidence of every interval. The default is 95%.
    #[must_use]
    pub fn with_confidence(self, confidence: Confidence) -> Self {
        Self { confidence, ..self }
    }

    /// Also says how many deals would pin each rate and difference to this margin, a fraction.
    ///
    /// # Errors
    ///
    /// If the margin is not between 0 and 0.5.
    pub fn with_margin(self, margin: f64) -> Result<Self, StatsError> {
        deals_needed(margin, 0.5, self.confidence)?;
        Ok(Self { margin: Some(margin), ..self })
    }

    /// A player's or solver's wins and losses.
    pub fn count(&self, name: &str) -> Option<Tally> {
        Some(self.standings[self.place_of(name)?].count())
    }

    /// A player's win rate or a solver's winnability, with its Wilson interval.
    pub fn win_rate(&self, name: &str) -> Option<Estimate> {
        self.count(name)?.rate(self.confidence)
    }

    /// How much more often `name` wins than `baseline` on the deals that they share.
    pub fn difference(&self, name: &str, baseline: &str) -> Option<Estimate> {
        let (entrant, baseline) = (self.place_of(name)?, self.place_of(baseline)?);
        let pair = (entrant.max(baseline), entrant.min(baseline));
        let pairing = self.pairings.iter().find(|other| (other.entrant, other.baseline) == pair)?;
        let difference = pairing.difference(self.confidence)?;
        Some(if entrant > baseline { difference } else { difference.map(|end| -end) })
    }

    /// The mean score at -52 a deal and +5 a card. A solver has one if asked for the most cards.
    pub fn vegas_score(&self, name: &str) -> Option<Estimate> {
        let place = self.place_of(name).filter(|&place| self.counts_cards(place))?;
        self.standings[place].vegas_score(self.confidence)
    }

    /// A report on no rows yet.
    pub(crate) fn new(plan: &Arc<Plan>) -> Self {
        let entrants = plan.entrants.len();
        let pairings = (0..entrants)
            .flat_map(|i| (0..i).map(move |before| Pairing::new(i, before)))
            .filter(|it| plan.compares(&plan.entrants[it.entrant], &plan.entrants[it.baseline]));
        Self {
            plan: Arc::clone(plan),
            openings: Openings::default(),
            standings: vec![Standing::default(); entrants],
            pairings: pairings.collect(),
            confidence: Confidence::default(),
            margin: None,
            engines: Engines::default(),
        }
    }

    pub(crate) fn of(
        plan: &Arc<Plan>,
        rows: impl Iterator<Item = Result<Row, StudyError>>,
    ) -> Result<Self, StudyError> {
        let mut report = Self::new(plan);
        for row in rows {
            report.add(&row?);
        }
        Ok(report)
    }

    pub(crate) fn add(&mut self, row: &Row) {
        self.openings.add(row);
        for (standing, outcome) in self.standings.iter_mut().zip(&row.outcomes) {
            outcome.inspect(|&outcome| standing.add(row, outcome));
        }
        self.pairings.iter_mut().for_each(|pairing| pairing.add(row));
    }

    pub(crate) fn rows(&self) -> u64 {
        self.openings.deals
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.plan.entrants.iter().map(|entrant| entrant.name.as_str())
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        self.names().position(|other| other == name)
    }

    fn counts_cards(&self, place: usize) -> bool {
        self.plan.entrants[place].role == Role::Player || self.plan.settings.most_cards
    }

    /// Scores are shown where people play for them: with limited passes, or for the most cards.
    fn shows_scores(&self) -> bool {
        let settings = &self.plan.settings;
        settings.most_cards || settings.rule_sets().any(|(rules, _)| rules.passes().is_some())
    }

    fn shown_score(&self, entrant: &Entrant) -> Option<Estimate> {
        self.vegas_score(&entrant.name).filter(|_| self.shows_scores())
    }

    /// Those that were entered for their own sake, and not to measure a habit.
    fn entrants(&self) -> impl Iterator<Item = (&Entrant, &Standing)> {
        self.plan.entrants.iter().zip(&self.standings).filter(|(it, _)| it.change.is_none())
    }

    /// The entrants in this role that had any deals.
    fn active(&self, role: Role) -> impl Iterator<Item = (&Entrant, &Standing)> {
        self.entrants()
            .filter(move |(entrant, standing)| entrant.role == role && standing.count().deals() > 0)
    }

    /// Their win rates, under the first rule set or the second.
    fn rates(&self, role: Role, is_versus: bool) -> impl Iterator<Item = (&Entrant, Estimate)> {
        let entrants = self.active(role).filter(move |(entrant, _)| entrant.is_versus == is_versus);
        entrants.filter_map(|(entrant, _)| Some((entrant, self.win_rate(&entrant.name)?)))
    }

    /// The pairs with shared deals that differ in one thing only: who plays, or the rules.
    fn comparisons(&self) -> impl Iterator<Item = Comparison<'_>> {
        self.pairings.iter().filter_map(|pairing| {
            let places = [pairing.entrant, pairing.baseline];
            let [entrant, baseline] = places.map(|place| &self.plan.entrants[place]);
            let has_scores = self.shows_scores() && places.iter().all(|&i| self.counts_cards(i));
            let comparison = Comparison {
                entrant,
                baseline,
                difference: pairing.difference(self.confidence)?,
                vegas_difference: pairing.vegas_difference(self.confidence).filter(|_| has_scores),
                deals_needed: self
                    .margin
                    .map(|margin| pairing.deals_needed(margin, self.confidence)),
            };
            let differs_once =
                entrant.is_versus == baseline.is_versus || entrant.entry == baseline.entry;
            (differs_once && entrant.change.is_none()).then_some(comparison)
        })
    }

    /// The deals that the report's margin needs, at the least favourable rate that is plausible.
    fn deals_needed(&self, standing: &Standing) -> Option<u64> {
        let rates = standing.count().rate(self.confidence)?.interval;
        deals_needed(self.margin?, 0.5_f64.clamp(rates.low, rates.high), self.confidence).ok()
    }
}

struct Comparison<'a> {
    entrant: &'a Entrant,
    baseline: &'a Entrant,
    difference: Estimate,
    vegas_difference: Option<Estimate>,
    deals_needed: Option<u64>,
}
