//! Ranked moves for a person, each with its reasons and its chance.

mod errands;
mod ranking;
mod reason;
mod shortlist;
mod worth;

use klondike_rules::{Budget, Move, Status, View};

pub(crate) use ranking::{Choice, ranked};
pub use reason::Reason;

use crate::Goal;
use crate::appraiser::{Appraisal, Appraiser, Footing};

/// A few milliseconds' worth.
const DEFAULT_POSITIONS: u64 = 12_000;

/// Gives advice, chances and reviews from what a player knows.
///
/// ```
/// use klondike_bot::Advisor;
/// use klondike_rules::{Deal, Rules};
///
/// let position = Deal::new(1).position(Rules::default());
/// let advice = Advisor::default().advise(position.view());
/// let best = &advice.suggestions()[0];
/// assert_eq!(best.moves(), ["AH-F".parse()?]);
/// println!("{}: {:.0}%", best.reason(), 100.0 * best.win_chance());
/// # Ok::<(), klondike_rules::ParseMoveError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Advisor {
    goal: Goal,
    pub(crate) budget: Budget,
}

impl Default for Advisor {
    fn default() -> Self {
        Self { goal: Goal::Win, budget: Budget::default().with_positions(DEFAULT_POSITIONS) }
    }
}

impl Advisor {
    /// Sets what the advice plays for. The default is [`Goal::Win`], which counts a person's effort.
    #[must_use]
    pub fn with_goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// Sets what one answer may spend. The default is 12,000 positions.
    ///
    /// Any budget gets an answer, and every answer ends: a small one makes it rougher.
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Ranks the moves that make progress. With a budget of positions, the same view always gets
    /// the same advice.
    pub fn advise(&self, view: &View) -> Advice {
        let status = view.status();
        if status != Status::Playing {
            return Advice { suggestions: Vec::new(), status, is_lost: status != Status::Won };
        }
        let choices = ranked(view, self.goal, &mut Appraiser::new(&self.budget));
        let choices = shortlist::of(view, self.goal, choices);
        let suggestions: Vec<Suggestion> = match self.goal.as_learned() {
            Goal::Win => choices.iter().map(|choice| choice.suggestion(choice.value)).collect(),
            _ => self.for_cards(view, &choices),
        };
        // The search from the start is the proof, and a hopeful choice shows that it would fail.
        let is_hopeless = |suggestion: &Suggestion| suggestion.win_chance < 1e-6;
        let is_lost = suggestions.iter().all(is_hopeless) && self.win_chance(view) == 0.0;
        Advice { suggestions, status, is_lost }
    }

    /// The chance, from 0 to 1, of winning with good play from here, without seeing hidden cards or
    /// undoing. It is quicker than advice, for a meter, and is 0 only when the game is certainly lost.
    ///
    /// ```
    /// use klondike_bot::Advisor;
    /// use klondike_rules::{Deal, Rules};
    ///
    /// let chance = |rules| Advisor::default().win_chance(Deal::new(1).position(rules).view());
    /// assert!(chance(Rules::default()) > chance(Rules::VEGAS_DRAW_1));
    /// ```
    pub fn win_chance(&self, view: &View) -> f64 {
        match view.status() {
            Status::Playing => {}
            Status::Won => return 1.0,
            Status::NoLegalMove | Status::NoProgress => return 0.0,
        }
        let mut appraiser = Appraiser::new(&self.budget);
        let positions = appraiser.share(2);
        let now = appraiser.appraise(&Footing::new(view, Goal::Win, positions), &[], positions);
        if now.is_lost { 0.0 } else { f64::from(now.value).max(f64::EPSILON) }
    }

    /// Choices that were valued in cards need a second look for their chance of a win.
    fn for_cards(&self, view: &View, choices: &[Choice]) -> Vec<Suggestion> {
        let mut appraiser = Appraiser::new(&self.budget);
        let positions = appraiser.share(2 * choices.len());
        let footing = Footing::new(view, Goal::Win, positions);
        let lines: Vec<&[Move]> = choices.iter().map(|choice| &choice.moves[..]).collect();
        let wins = appraiser.appraise_each(&footing, &lines, positions);
        let suggest = |(choice, win): (&Choice, Appraisal)| Suggestion {
            cards_home: Some(52.0 * f64::from(choice.value)),
            ..choice.suggestion(win.value)
        };
        choices.iter().zip(wins).map(suggest).collect()
    }
}

/// What an [`Advisor`] makes of a view.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Advice {
    suggestions: Vec<Suggestion>,
    status: Status,
    is_lost: bool,
}

impl Advice {
    /// The first suggestion: the hint. `None` if the game is won, or no move can make progress.
    pub fn best(&self) -> Option<&Suggestion> {
        self.suggestions.first()
    }

    /// The suggestions, the best first. There are some exactly when the status is `Playing`.
    ///
    /// Each one shows a card, brings one into play, clears a column or gets more cards home, so
    /// following them never goes round in a circle.
    pub fn suggestions(&self) -> &[Suggestion] {
        &self.suggestions
    }

    /// The view's status, which says why if there is no suggestion.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether the game is certain to be lost, whatever the unknown cards are. Cards may still be
    /// playable, and are then still suggested. `false` promises nothing.
    pub fn is_lost(&self) -> bool {
        self.is_lost
    }
}

/// One thing that the player could do next.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Suggestion {
    moves: Vec<Move>,
    reason: String,
    reasons: Vec<Reason>,
    win_chance: f64,
    cards_home: Option<f64>,
}

impl Suggestion {
    /// The ordinary moves to make, any drawing included. There is at least one.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Why, in a short English phrase whose wording may change.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    /// Why, for an app to highlight or translate: what the last move does, then what that prepares.
    pub fn reasons(&self) -> &[Reason] {
        &self.reasons
    }

    /// The chance, from 0 to 1, of winning by these moves and good play after them, without seeing
    /// hidden cards or undoing.
    ///
    /// When the goal is a win it never rises down the list: a longer way that seems only a little
    /// surer is given the chance of the suggestion above it.
    pub fn win_chance(&self) -> f64 {
        self.win_chance
    }

    /// How many cards can be expected home in the end, if the goal is cards or the score.
    pub fn cards_home(&self) -> Option<f64> {
        self.cards_home
    }
}

impl Choice {
    pub(crate) fn suggestion(&self, win_value: f32) -> Suggestion {
        let phrases: Vec<String> = self.reasons.iter().map(Reason::to_string).collect();
        Suggestion {
            moves: self.moves.clone(),
            reason: phrases.join(", "),
            reasons: self.reasons.clone(),
            win_chance: win_value.into(),
            cards_home: None,
        }
    }
}
