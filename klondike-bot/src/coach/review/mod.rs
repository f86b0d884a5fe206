//! Tells luck from skill in a game that has been played.
//!
//! Each move is judged from the view before it, with the cards that it shows still unseen. What
//! those cards then add to the chance, or take from it, is luck.

mod judging;

use std::fmt;

use klondike_rules::{Budget, Game, IllegalLine, Move, Position, Review, Scoring};
use klondike_solver::FastSolver;

use super::advisor::DEFAULT_POSITIONS;
use super::analysis::Analysis;
use super::{Advisor, Drawback, Lesson, Suggestion};
use crate::habits::Habit;
use crate::knowledge::Goal;
use crate::search::uncertain;
use judging::Reviewer;

// These were set by judgement.
/// The most that the solver may spend on finding where the game became unwinnable.
const VERDICT_POSITIONS: u64 = 500_000;
/// A budget's positions are divided as if each move raised this many questions. Most raise fewer,
/// which leaves room for the hard ones and for the solver.
const QUESTIONS_PER_MOVE: u64 = 16;

/// A game, move by move: the answer of [`Advisor::review`]. Chances are from 0 to 1.
///
/// The first chance, the luck, the skill and what was revised add up to the last chance.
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
    /// All that the moves gave away, as a negative number: 0 if no slip was found.
    pub skill: f64,
    /// All that the estimate was revised by as the game went on, with any slip too small to find.
    #[cfg_attr(feature = "serde", serde(default))]
    pub revised: f64,
    /// The habits that the marked moves broke, the costliest first.
    #[cfg_attr(feature = "serde", serde(default))]
    pub habits: Vec<HabitCost>,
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

/// What breaking one habit cost in a [`GameReview`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct HabitCost {
    /// The habit.
    pub habit: Habit,
    /// The chance that its marked moves gave away in all, as a positive number.
    pub cost: f64,
    /// How many moves those are.
    pub moves: usize,
}

/// One move of a [`GameReview`]. `after`, `luck` and `revised` add up to `chance`.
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
    /// What the estimate then changed by, through no card and no fault.
    #[cfg_attr(feature = "serde", serde(default))]
    pub revised: f64,
    /// The chance once they have been seen, which is the next move's `before`.
    pub chance: f64,
    /// How bad the drop from `before` to `after` is, if it is 5 points or more.
    pub mark: Option<Mark>,
    /// What to play in place of a marked move: the hint that would have been given.
    pub better: Option<Suggestion>,
    /// What a marked move gave away.
    #[cfg_attr(feature = "serde", serde(default))]
    pub drawback: Option<Drawback>,
    /// The habit that a marked move broke, if it comes down to one.
    #[cfg_attr(feature = "serde", serde(default))]
    pub lesson: Option<Lesson>,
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
    /// The least drop that earns a mark.
    pub(in crate::coach) const LEAST_DROP: f64 = 0.05;

    fn of(drop: f64) -> Option<Self> {
        let marks =
            [(0.15, Self::Blunder), (0.10, Self::Mistake), (Self::LEAST_DROP, Self::Inaccuracy)];
        marks.into_iter().find(|&(least, _)| drop >= least).map(|(_, mark)| mark)
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["inaccuracy", "mistake", "blunder"][*self as usize])
    }
}

impl Advisor {
    /// Judges each move of a game by what it did to the chance of a win, whatever the goal. A move
    /// that this advisor's hint gave is never marked.
    /// A [budget](Self::with_budget) covers the whole review, so allow some 200,000 positions a move.
    ///
    /// [`GameReview`] has an example.
    ///
    /// # Errors
    ///
    /// If one of the moves is illegal.
    pub fn review(&self, start: &Position, moves: &[Move]) -> Result<GameReview, IllegalLine> {
        start.after(moves)?;
        let mut game = Game::new(start.clone());
        moves.iter().for_each(|&mv| game.play(mv).expect("it has just been checked"));
        Ok(self.review_game(&game))
    }

    /// [Reviews](Self::review) a game's moves, each on what the player knew when they made it. That
    /// includes the cards that they had seen before an undo. Under Vegas scoring, the hints that are
    /// never marked include those for [`Goal::MostCards`].
    pub fn review_game(&self, game: &Game) -> GameReview {
        let questions = QUESTIONS_PER_MOVE * (game.moves().len() as u64 + 1);
        let (budget, for_each) = match self.budget.clone() {
            Some(budget) => (budget.clone(), budget.positions().map(|all| all / questions)),
            None => (Budget::default(), Some(DEFAULT_POSITIONS)),
        };
        let analysis = Analysis::new(&self.weights_for(game.view()), &budget, for_each);
        let goal = match (self.goal, game.scoring()) {
            (Goal::Win, Scoring::Vegas) => Goal::MostCards,
            (goal, _) => goal,
        };
        let mut views = game.earlier_views().chain([game.view().clone()]);
        let mut reviewer =
            Reviewer::new(analysis, goal, views.next().expect("there is a last one"));
        let first_chance = reviewer.hint.chance.into();
        let judged = game.moves().iter().zip(views).map(|(&mv, next)| reviewer.judge(mv, next));
        let (moves, are_judged): (Vec<ReviewedMove>, Vec<bool>) = judged.unzip();

        let left = reviewer.analysis.meter.remaining().at_most(VERDICT_POSITIONS);
        let verdict = game.start().review(game.moves(), &mut FastSolver::default(), &left);
        let total =
            |part: fn(&ReviewedMove) -> f64| moves.iter().fold(0.0, |sum, it| sum + part(it));
        GameReview {
            first_chance,
            luck: total(|played| played.luck),
            skill: total(|played| played.after - played.before),
            revised: total(|played| played.revised),
            habits: habit_costs(&moves),
            verdict: verdict.expect("a game's own moves are legal"),
            unjudged: are_judged.iter().filter(|&&is_judged| !is_judged).count(),
            moves,
        }
    }
}

impl ReviewedMove {
    /// A move that is not known to have given anything away.
    fn unjudged(mv: Move, before: f32, chance: f32) -> Self {
        // A certain win stays certain only if the next chance says so.
        let after = if before == 1.0 && chance < 1.0 { uncertain(before) } else { before };
        let [before, after, chance] = [before, after, chance].map(f64::from);
        let (mark, better, drawback, lesson) = Default::default();
        Self { mv, before, after, luck: 0.0, revised: 0.0, chance, mark, better, drawback, lesson }
    }
}

fn habit_costs(moves: &[ReviewedMove]) -> Vec<HabitCost> {
    let cost_of = |habit: Habit| {
        let broke_it = |it: &&ReviewedMove| it.lesson.as_ref().is_some_and(|it| it.habit == habit);
        let drops = moves.iter().filter(broke_it).map(|played| played.before - played.after);
        HabitCost { habit, cost: drops.clone().sum(), moves: drops.count() }
    };
    let mut costs = Habit::ALL.map(cost_of).to_vec();
    costs.retain(|cost| cost.moves > 0);
    costs.sort_by(|left, right| right.cost.total_cmp(&left.cost));
    costs
}
