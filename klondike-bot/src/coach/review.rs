//! Tells luck from skill in a game that has been played.
//!
//! Each move is judged from the view before it, with the cards that it shows still unseen. What
//! those cards then add to the chance, or take from it, is luck.

use std::fmt;

use klondike_rules::{Budget, IllegalLine, Move, Position, Review, Status, View};
use klondike_solver::FastSolver;

use super::advisor::DEFAULT_POSITIONS;
use super::analysis::Analysis;
use super::ranking::ranked;
use super::{Advisor, Suggestion};
use crate::knowledge::{Goal, face_down, known_out_of_play, look_is_free};
use crate::search::{luck, mean, still_possible, uncertain};

// These were set by judgement.
/// The most that the solver may spend on finding where the game became unwinnable.
const VERDICT_POSITIONS: u64 = 500_000;
/// A smaller drop than this is within the network's own unsteadiness, and counts for nothing.
const LEAST_DROP: f32 = 0.02;
/// A budget's positions are divided as if each move raised this many questions. Most raise fewer,
/// which leaves room for the hard ones and for the solver.
const QUESTIONS_PER_MOVE: u64 = 16;

/// A game, move by move: the answer of [`Advisor::review`]. Chances are from 0 to 1.
///
/// The first chance, the luck and the skill come close to adding up to the last chance. The rest
/// is the estimate being revised as the game goes on, which is nobody's doing.
///
/// ```
/// use klondike_bot::{Advisor, percent, points};
/// use klondike_rules::{Deal, Move, Rules};
///
/// let start = Deal::new(1).position(Rules::default());
/// let review = Advisor::default().review(&start, &Move::parse_list("AH-F draw")?)?;
/// assert!(review.moves.iter().all(|played| played.mark.is_none()));
/// println!("{}, with luck of {}", percent(review.last_chance()), points(review.luck));
/// println!("{}", review.verdict_text());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    /// How many of the last moves the budget did not reach. Each has a rough chance, and no luck or
    /// mark. It is 0 unless [a budget was set](Advisor::with_budget).
    #[cfg_attr(feature = "serde", serde(default))]
    pub unjudged: usize,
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
    /// A [budget](Self::with_budget) covers the whole review, so allow some 200,000 positions a move.
    ///
    /// [`GameReview`] has an example.
    ///
    /// # Errors
    ///
    /// If one of the moves is illegal.
    pub fn review(&self, start: &Position, moves: &[Move]) -> Result<GameReview, IllegalLine> {
        start.after(moves)?;
        let questions = QUESTIONS_PER_MOVE * (moves.len() as u64 + 1);
        let (budget, for_each) = match self.budget.clone() {
            Some(budget) => (budget.clone(), budget.positions().map(|all| all / questions)),
            None => (Budget::default(), Some(DEFAULT_POSITIONS)),
        };
        let mut analysis = Analysis::new(&self.weights_for(start.view()), &budget, for_each);

        let first_chance = analysis.win_chance(start.view());
        let (mut position, mut before) = (start.clone(), first_chance);
        let (mut reviewed, mut unjudged) = (Vec::new(), 0);
        for &mv in moves {
            let next = position.after(&[mv])?;
            let chance = analysis.win_chance(next.view());
            let views = (position.view(), next.view());
            let judged = judge_move(&mut analysis, mv, views, (before, chance));
            unjudged += usize::from(judged.is_none());
            reviewed.push(judged.unwrap_or(ReviewedMove::unjudged(mv, before, chance)));
            (position, before) = (next, chance);
        }
        let left = analysis.meter.remaining().at_most(VERDICT_POSITIONS);
        Ok(GameReview {
            first_chance: first_chance.into(),
            luck: reviewed.iter().fold(0.0, |sum, played| sum + played.luck),
            skill: reviewed.iter().fold(0.0, |sum, played| sum + (played.after - played.before)),
            moves: reviewed,
            verdict: start.review(moves, &mut FastSolver::default(), &left)?,
            unjudged,
        })
    }
}

impl ReviewedMove {
    /// A move that is not known to have given anything away.
    fn unjudged(mv: Move, before: f32, chance: f32) -> Self {
        // A certain win stays certain only if the next chance says so.
        let after = if before == 1.0 && chance < 1.0 { uncertain(before) } else { before };
        let [before, after, chance] = [before, after, chance].map(f64::from);
        Self { mv, before, after, luck: 0.0, chance, mark: None, better: None }
    }
}

/// It is given views, so it can't judge by a card that the player had not seen. `None` if the budget
/// runs out, since a starved search might blame a good move.
fn judge_move(
    analysis: &mut Analysis,
    mv: Move,
    (view, next): (&View, &View),
    (before, chance): (f32, f32),
) -> Option<ReviewedMove> {
    if analysis.is_spent() {
        return None;
    }
    let mut played = ReviewedMove::unjudged(mv, before, chance);
    let outcomes = shows_a_card(view, next).then(|| analysis.outcomes(view, &[mv]));
    played.luck = outcomes.as_ref().map_or(0.0, |outcomes| luck(chance, outcomes).into());
    let may_have_dropped = before - if outcomes.is_some() { 0.0 } else { chance } >= LEAST_DROP;
    if may_have_dropped && let Some((drop, better)) = fault(analysis, view, mv, before) {
        let is_lost = chance == 0.0 && outcomes.iter().flatten().all(|&outcome| outcome == 0.0);
        let after = (before - drop).max(0.0);
        played.after = if is_lost { after } else { uncertain(after) }.into();
        played.mark = Mark::of(played.before - played.after);
        played.better = played.mark.map(|_| better);
    }
    (!analysis.is_spent()).then_some(played)
}

/// What a move gave away, and the better choice.
///
/// The two are compared by the network's values, and again over every card that their plans might
/// show. The player gets the benefit of the smaller drop.
fn fault(analysis: &mut Analysis, view: &View, mv: Move, before: f32) -> Option<(f32, Suggestion)> {
    let is_free = view.safe_move() == Some(mv) || mv.card().is_none() && look_is_free(view);
    if is_free || view.status() != Status::Playing {
        return None;
    }
    let played = analysis.appraise_one(view, &[mv]);
    if before - played.value < LEAST_DROP {
        return None;
    }
    let choices = ranked(view, Goal::SurestWin, analysis);
    let best = choices.first().filter(|best| best.moves[0] != mv)?;
    let at_first_sight = analysis.appraise_one(view, &best.moves).value - played.value;
    let mut expected = |line: [&[Move]; 2]| mean(&analysis.outcomes(view, &line.concat()));
    let on_reflection = expected([&best.moves, &best.plan]) - expected([&[mv], &played.plan]);
    let drop = at_first_sight.min(on_reflection);
    (drop >= LEAST_DROP).then(|| (drop, Suggestion::new(best, still_possible(best.value))))
}

fn shows_a_card(view: &View, next: &View) -> bool {
    face_down(next).count() < face_down(view).count()
        || !(known_out_of_play(next) - known_out_of_play(view)).is_empty()
}
