//! Tells luck from skill in a game that has been played.
//!
//! Each move is judged from the view before it, with the cards that it shows still unseen. What
//! those cards then add to the chance, or take from it, is luck.

use std::fmt;

use klondike_rules::{Budget, Column, IllegalLine, Move, Position, Review, Status, View};
use klondike_solver::FastSolver;

use crate::advice::ranked;
use crate::appraiser::{Appraisal, Appraiser, Footing};
use crate::unknown::{known_out_of_play, look_is_free};
use crate::{Advisor, Goal, Suggestion};

/// What the solver may spend on finding where the game became unwinnable.
const VERDICT_POSITIONS: u64 = 500_000;
/// A smaller drop than this is within the network's own unsteadiness, and counts for nothing.
const LEAST_DROP: f64 = 0.02;

/// A game, move by move: the answer of [`Advisor::review`]. Chances are from 0 to 1.
///
/// The first chance, the luck and the skill come close to adding up to the last chance. The rest
/// is the estimate being revised as the game goes on, which is nobody's doing.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct GameReview {
    /// The chance of a win before the first move.
    pub first_chance: f64,
    /// One for each move, in order.
    pub moves: Vec<ReviewedMove>,
    /// All that the cards gave as they showed, less all that they took.
    pub luck: f64,
    /// All that the moves gave away, as a negative number: 0 is faultless.
    pub skill: f64,
    /// Where the game became unwinnable, if it did. This alone uses the hidden cards, so the move
    /// that it names may have been right.
    pub verdict: Review,
}

impl GameReview {
    /// The chance of a win after the last move.
    pub fn last_chance(&self) -> f64 {
        self.moves.last().map_or(self.first_chance, |last| last.chance)
    }
}

/// One move of a [`GameReview`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The move.
    pub mv: Move,
    /// The chance of a win before it.
    pub before: f64,
    /// That chance less what the move gave away, with any card that it shows still unseen.
    pub after: f64,
    /// How much better those cards were than the average of all that they might have been.
    pub luck: f64,
    /// The chance once they have been seen, which is the next move's `before`.
    pub chance: f64,
    /// How bad the drop from `before` to `after` is, if it is 5 points or more.
    pub mark: Option<Mark>,
    /// What to play in place of a marked move.
    pub better: Option<Suggestion>,
}

/// How much of the chance a move gave away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Mark {
    /// 5 points or more.
    Inaccuracy,
    /// 10 points or more.
    Mistake,
    /// 15 points or more.
    Blunder,
}

impl Mark {
    fn of(drop: f64) -> Option<Self> {
        let marks = [(0.15, Self::Blunder), (0.10, Self::Mistake), (0.05, Self::Inaccuracy)];
        marks.into_iter().find(|&(least, _)| drop >= least).map(|(_, mark)| mark)
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["inaccuracy", "mistake", "blunder"][*self as usize])
    }
}

impl Advisor {
    /// Judges each move of a game by what it did to the chance of a win, whatever the goal.
    /// The budget is for each search, of which a move may take several.
    ///
    /// ```
    /// use klondike_bot::Advisor;
    /// use klondike_rules::{Deal, Move, Rules};
    ///
    /// let start = Deal::new(1).position(Rules::default());
    /// let review = Advisor::default().review(&start, &Move::parse_list("AH-F draw")?)?;
    /// assert!(review.moves.iter().all(|played| played.mark.is_none()));
    /// println!("the cards gave {:+.0} points", 100.0 * review.luck);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If one of the moves is illegal.
    pub fn review(&self, start: &Position, moves: &[Move]) -> Result<GameReview, IllegalLine> {
        let budget = Budget::default().with_positions(VERDICT_POSITIONS);
        let verdict = start.review(moves, &mut FastSolver::default(), &budget)?;
        let first_chance = self.win_chance(start.view());
        let (mut position, mut before, mut reviewed) = (start.clone(), first_chance, Vec::new());
        for &mv in moves {
            let next = position.after(&[mv])?;
            let played = self.review_move(position.view(), mv, next.view(), before);
            (position, before) = (next, played.chance);
            reviewed.push(played);
        }
        Ok(GameReview {
            first_chance,
            luck: reviewed.iter().fold(0.0, |sum, played| sum + played.luck),
            skill: reviewed.iter().fold(0.0, |sum, played| sum + (played.after - played.before)),
            moves: reviewed,
            verdict,
        })
    }

    /// It is given views, so it can't judge by a card that the player had not seen.
    fn review_move(&self, view: &View, mv: Move, next: &View, before: f64) -> ReviewedMove {
        let chance = self.win_chance(next);
        let expected = shows_a_card(view, next).then(|| self.expected_chance(view, &[mv]));
        let fault = self.fault(view, mv, before, expected.is_none().then_some(chance));
        let after = before - fault.as_ref().map_or(0.0, |(drop, _)| drop.min(before));
        let mark = Mark::of(before - after);
        ReviewedMove {
            mv,
            before,
            after,
            luck: expected.map_or(0.0, |expected| chance - expected),
            chance,
            mark,
            better: mark.and(fault).map(|(_, better)| better),
        }
    }

    /// What a move gave away, and the better choice. `known_after` is the chance after a move that
    /// shows nothing.
    ///
    /// The two are compared by the network's values, and again over every card that their plans
    /// might show. The player gets the benefit of the smaller drop.
    fn fault(
        &self,
        view: &View,
        mv: Move,
        before: f64,
        known_after: Option<f64>,
    ) -> Option<(f64, Suggestion)> {
        let is_free = view.safe_move() == Some(mv) || mv.card().is_none() && look_is_free(view);
        if is_free
            || before - known_after.unwrap_or(0.0) < LEAST_DROP
            || view.status() != Status::Playing
        {
            return None;
        }
        let played = self.appraisal(view, &[mv]);
        if before - f64::from(played.value) < LEAST_DROP {
            return None;
        }
        let choices = ranked(view, Goal::SurestWin, &mut Appraiser::new(&self.budget));
        let best = choices.first().filter(|best| best.moves[0] != mv)?;
        let at_first_sight =
            f64::from(self.appraisal(view, &best.moves).value) - f64::from(played.value);
        let on_reflection = self.expected_chance(view, &[&best.moves[..], &best.plan].concat())
            - self.expected_chance(view, &[&[mv], &played.plan[..]].concat());
        let drop = at_first_sight.min(on_reflection);
        (drop >= LEAST_DROP).then(|| (drop, best.suggestion(best.value)))
    }

    fn appraisal(&self, view: &View, moves: &[Move]) -> Appraisal {
        let mut appraiser = Appraiser::new(&self.budget);
        let positions = appraiser.share(2);
        appraiser.appraise(&Footing::new(view, Goal::Win, positions), moves, positions)
    }

    fn expected_chance(&self, view: &View, moves: &[Move]) -> f64 {
        Appraiser::expectation(view, moves, &self.budget)
    }
}

fn shows_a_card(view: &View, next: &View) -> bool {
    let face_down = |view: &View| -> usize {
        Column::ALL.iter().map(|&column| view.face_down(column).len()).sum()
    };
    face_down(next) < face_down(view)
        || !(known_out_of_play(next) - known_out_of_play(view)).is_empty()
}
