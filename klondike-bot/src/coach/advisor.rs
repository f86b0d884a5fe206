//! The coach's front door.

use klondike_rules::{Budget, Move, Status, View};

use super::analysis::Analysis;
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
/// assert_eq!(hint.reason(), "turns a card over in column 7, which hides 6");
/// # Ok::<(), klondike_rules::ParseMoveError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Advisor {
    goal: Goal,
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
        let mut analysis = self.analysis_of(view);
        let choices = shortlist::of(view, self.goal, ranked(view, self.goal, &mut analysis));
        let chances = self.win_chances(view, &choices, &mut analysis);
        // The search from the start is the proof, and a hopeful choice shows that it would fail.
        let is_lost = chances.iter().all(|&chance| chance < shortlist::HOPELESS)
            && analysis.win_chance(view) == 0.0;
        let suggest = |(choice, chance): (&Choice, f32)| {
            let chance = if is_lost { 0.0 } else { still_possible(chance) };
            let mut suggestion = Suggestion::new(choice, chance);
            suggestion.cards_home =
                (self.goal.aim() == Aim::MostCards).then(|| 52.0 * f64::from(choice.value));
            suggestion
        };
        Advice { suggestions: choices.iter().zip(chances).map(suggest).collect(), status, is_lost }
    }

    /// The chance, from 0 to 1, of winning with good play from here, without seeing hidden cards or
    /// undoing. It is quicker than advice, for a meter, and is 0 or 1 only when that is certain.
    ///
    /// ```
    /// use klondike_bot::Advisor;
    /// use klondike_rules::{Deal, Rules};
    ///
    /// let chance = |rules| Advisor::default().win_chance(Deal::new(1).position(rules).view());
    /// assert!(chance(Rules::default()) > chance(Rules::VEGAS_DRAW_1));
    /// ```
    pub fn win_chance(&self, view: &View) -> f64 {
        self.analysis_of(view).win_chance(view).into()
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

    /// Choices that were valued in cards must be valued again for their chance of a win.
    fn win_chances(&self, view: &View, choices: &[Choice], analysis: &mut Analysis) -> Vec<f32> {
        if self.goal.aim() == Aim::Win {
            return choices.iter().map(|choice| choice.value).collect();
        }
        let lines: Vec<&[Move]> = choices.iter().map(|choice| &choice.moves[..]).collect();
        let question = analysis.question(view, Aim::Win, 2 * lines.len());
        analysis.appraise(&question, &lines).iter().map(|ahead| ahead.value).collect()
    }
}
