//! What the advisor answers.

use klondike_rules::{Card, Move, Status};

use super::lesson::Method;
use super::ranking::Choice;
use super::{Lesson, Reason, Step, step};

/// What an [`Advisor`](crate::Advisor) makes of a view.
///
/// ```
/// use klondike_bot::{Advisor, percent};
/// use klondike_rules::{Deal, Rules};
///
/// let advice = Advisor::default().advise(Deal::new(3).position(Rules::default()).view());
/// assert!(!advice.is_lost());
/// for suggestion in advice.suggestions() {
///     println!("{}: {}", percent(suggestion.win_chance()), suggestion.reason());
/// }
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Advice {
    pub(super) suggestions: Vec<Suggestion>,
    pub(super) status: Status,
    pub(super) is_lost: bool,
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
///
/// ```
/// use klondike_bot::{Advisor, Reason};
/// use klondike_rules::{Deal, Rules};
///
/// let position = Deal::new(1).position(Rules::default());
/// let advice = Advisor::default().advise(position.view());
/// let hint = advice.best().expect("the game has just begun");
/// assert!(matches!(hint.reasons(), [Reason::TurnsOver { hidden: 6, .. }]));
/// assert_eq!(position.after(hint.moves())?.view().cards_home(), 1);
/// # Ok::<(), klondike_rules::IllegalLine>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Suggestion {
    moves: Vec<Move>,
    reason: String,
    reasons: Vec<Reason>,
    #[cfg_attr(feature = "serde", serde(default))]
    lesson: Option<Lesson>,
    #[cfg_attr(feature = "serde", serde(default))]
    steps: Vec<Step>,
    win_chance: f64,
    pub(super) cards_home: Option<f64>,
}

impl Suggestion {
    pub(super) fn new(choice: &Choice, win_chance: f32, method: &Method<'_>) -> Self {
        let phrases: Vec<String> = choice.reasons.iter().map(Reason::to_string).collect();
        Self {
            moves: choice.moves.clone(),
            reason: phrases.join(", "),
            reasons: choice.reasons.clone(),
            lesson: method.followed_by(&choice.moves),
            steps: step::all(method.view, &choice.moves),
            win_chance: win_chance.into(),
            cards_home: None,
        }
    }

    /// The ordinary moves to make, any drawing included. There is at least one.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The same moves, one card at a time, each with what it is for.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Why, in a short English phrase whose wording may change.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    /// Why, for an app to highlight or translate: what the moves achieve, then what that prepares.
    pub fn reasons(&self) -> &[Reason] {
        &self.reasons
    }

    /// The card that it is about, which is the first that its reasons name. A draw has none.
    pub fn card(&self) -> Option<Card> {
        self.reasons.first()?.card()
    }

    /// The habit that it follows, if it comes down to one.
    pub fn lesson(&self) -> Option<&Lesson> {
        self.lesson.as_ref()
    }

    /// The chance, from 0 to 1, of winning by these moves and the hints after them, without seeing
    /// hidden cards or undoing. It is 0 or 1 only when that is certain.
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
