//! Ranked moves for a person, each with its reason and its chance.

mod known_stock;
mod reason;
mod unseen_stock;

use klondike_rules::{Move, Rules, View};

use crate::brain::Family;
use crate::unknown::free_look;

/// Gives advice from what a player knows, as the expert would play it.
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
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Advisor {}

impl Advisor {
    /// Ranks the moves that make progress. The same view always gets the same advice.
    pub fn advise(&self, view: &View) -> Advice {
        let mut suggestions = match free_look(view) {
            _ if view.is_won() => Vec::new(),
            Some(look) => unseen_stock::suggestions(view, look),
            None => known_stock::suggestions(view),
        };
        for suggestion in &mut suggestions {
            suggestion.win_chance = calibrated(suggestion.win_chance, view.rules());
        }
        Advice { suggestions }
    }
}

/// Under a pass limit, the networks' odds are out by a steady factor, fitted on deals from 2^41 up.
fn calibrated(chance: f32, rules: Rules) -> f32 {
    let factor = match Family::of(rules) {
        Family::OneAtATime | Family::MoreAtATime => return chance,
        Family::OneAtATimeLimited => 1.05,
        Family::MoreAtATimeLimited => 0.82,
    };
    // In this form every step is monotonic, so rounding can't reorder the suggestions.
    factor / (factor + (chance.recip() - 1.0))
}

/// What an [`Advisor`] makes of a view.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    suggestions: Vec<Suggestion>,
}

impl Advice {
    /// The suggestions, the best first. There are none when no move can make progress.
    ///
    /// Each one shows a card, brings one into play or gets one home for good, so following them
    /// never goes round in a circle.
    pub fn suggestions(&self) -> &[Suggestion] {
        &self.suggestions
    }
}

/// One thing that the player could do next.
#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    moves: Vec<Move>,
    reason: String,
    win_chance: f32,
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

    /// The chance, from 0 to 1, of winning by these moves and good play after them, without seeing
    /// hidden cards or undoing.
    pub fn win_chance(&self) -> f64 {
        self.win_chance.into()
    }
}
