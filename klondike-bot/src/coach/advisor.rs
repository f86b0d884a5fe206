//! The coach's front door.

use klondike_rules::{Budget, Move, Status, View};

use super::analysis::Analysis;
use super::lesson::Method;
use super::ranking::{Choice, ranked};
use super::{Advice, Suggestion, shortlist};
use crate::knowledge::{Aim, Goal};
use crate::network::Weights;
use crate::search::still_possible;

/// What one view gets when no budget is set: a few milliseconds' worth. Set by judgement.
pub(super) const DEFAULT_POSITIONS: u64 = 12_000;

/// Gives advice, chances and reviews from what a player knows.
///
/// ```
/// use klondike_bot::Advisor;
/// use klondike_rules::{Deal, Rules};
///
/// let position = Deal::new(1).position(Rules::default());
/// let advice = Advisor::default().advise(position.view());
/// let hint = advice.best().expect("the game has just begun");
/// assert_eq!(hint.moves(), ["AH-F".parse()?]);
/// assert_eq!(hint.reason(), "turns over one of the 6 cards under AH");
/// # Ok::<(), klondike_rules::ParseMoveError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Advisor {
    pub(super) goal: Goal,
    pub(super) budget: Option<Budget>,
    weights: Option<Weights>,
}

impl Advisor {
    /// Sets what the advice plays for. The default is [`Goal::Win`], which counts a person's effort.
    #[must_use]
    pub fn with_goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// Sets what one call may spend in all, its solvers included. Without it, advice or a chance gets
    /// 12,000 positions, and a review gets that many for each question that it asks about a move.
    ///
    /// Any budget gets an answer, and every answer ends: a small one makes it rougher.
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> Self {
        Self { budget: Some(budget), ..self }
    }

    pub(crate) fn with_weights(self, weights: Weights) -> Self {
        Self { weights: Some(weights), ..self }
    }

    /// Ranks the moves that make progress. With a budget of positions, the same view always gets
    /// the same advice.
    pub fn advise(&self, view: &View) -> Advice {
        let status = view.status();
        if status != Status::Playing {
            return Advice { suggestions: Vec::new(), status, is_lost: status != Status::Won };
        }
        let choices = shortlisted(view, self.goal, &mut self.analysis_of(view));
        let method = Method::at(view);
        let suggest = |(choice, chance): &(Choice, f32)| {
            let mut suggestion = Suggestion::new(choice, *chance, &method);
            suggestion.cards_home =
                (self.goal.aim() == Aim::MostCards).then(|| 52.0 * f64::from(choice.value));
            suggestion
        };
        let is_lost = choices[0].1 == 0.0;
        Advice { suggestions: choices.iter().map(suggest).collect(), status, is_lost }
    }

    /// The chance, from 0 to 1, of winning by following the hints from here, without seeing hidden
    /// cards or undoing. It is that of the best suggestion for [`Goal::Win`], whatever the goal, and
    /// is 0 or 1 only when that is certain.
    ///
    /// ```
    /// use klondike_bot::Advisor;
    /// use klondike_rules::{Deal, Rules};
    ///
    /// let chance = |rules| Advisor::default().win_chance(Deal::new(1).position(rules).view());
    /// assert!(chance(Rules::default()) > chance(Rules::VEGAS_DRAW_1));
    /// ```
    pub fn win_chance(&self, view: &View) -> f64 {
        hint(view, Goal::Win, &mut self.analysis_of(view)).chance.into()
    }

    /// The analysis for a call that asks about one view.
    fn analysis_of(&self, view: &View) -> Analysis {
        let default = || Budget::default().with_positions(DEFAULT_POSITIONS);
        let budget = self.budget.clone().unwrap_or_else(default);
        Analysis::new(&self.weights_for(view), &budget, budget.positions())
    }

    pub(super) fn weights_for(&self, view: &View) -> Weights {
        self.weights.clone().unwrap_or_else(|| Weights::shipped(view.rules()))
    }
}

/// The first suggestion in a view. The meter and the review take their chances from here, so that
/// they agree with the hint.
pub(super) struct Hint {
    /// `None` if the game is over.
    pub(super) best: Option<Choice>,
    pub(super) chance: f32,
}

pub(super) fn hint(view: &View, goal: Goal, analysis: &mut Analysis) -> Hint {
    if view.status() != Status::Playing {
        return Hint { best: None, chance: view.is_won().into() };
    }
    let choices = analysis.as_one_question(|analysis| shortlisted(view, goal, analysis));
    let (best, chance) = choices.into_iter().next().expect("the game is still playing");
    Hint { best: Some(best), chance }
}

/// The choices to show in a game that is still playing, each with its chance of a win.
fn shortlisted(view: &View, goal: Goal, analysis: &mut Analysis) -> Vec<(Choice, f32)> {
    let choices = shortlist::of(view, goal, ranked(view, goal, analysis));
    let values = win_values(view, goal, &choices, analysis);
    // The search from the start is the proof, and a hopeful choice shows that it would fail.
    let is_lost = values.iter().all(|&value| value < shortlist::HOPELESS)
        && analysis.searched_chance(view) == 0.0;
    let chance = |value| if is_lost { 0.0 } else { still_possible(value) };
    choices.into_iter().zip(values.into_iter().map(chance)).collect()
}

/// Choices that were valued in cards must be valued again for their chance of a win.
fn win_values(view: &View, goal: Goal, choices: &[Choice], analysis: &mut Analysis) -> Vec<f32> {
    if goal.aim() == Aim::Win {
        return choices.iter().map(|choice| choice.value).collect();
    }
    let lines: Vec<&[Move]> = choices.iter().map(|choice| &choice.moves[..]).collect();
    let question = analysis.question(view, Aim::Win, 2 * lines.len());
    analysis.appraise(&question, &lines).iter().map(|ahead| ahead.value).collect()
}
