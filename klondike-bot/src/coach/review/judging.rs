//! Judges a game's moves in turn. It is given only views, so it can't judge by a card that the
//! player had not seen.

use klondike_rules::{Move, View};

use super::{Mark, ReviewedMove};
use crate::coach::advisor::{Hint, hint};
use crate::coach::analysis::Analysis;
use crate::coach::lesson::Method;
use crate::coach::{Suggestion, drawback};
use crate::knowledge::{Goal, look_is_free, unknown_count};
use crate::search::{mean, uncertain};

/// A smaller drop than this is within the network's own unsteadiness, and counts for nothing. Set by
/// judgement.
const LEAST_DROP: f32 = 0.02;

pub(super) struct Reviewer {
    pub(super) analysis: Analysis,
    /// The goal of the hints that the player may have been given.
    goal: Goal,
    view: View,
    /// The hint in that view, whose chance is the view's.
    pub(super) hint: Hint,
    /// What is left of each earlier hint that the moves have followed so far.
    hinted_lines: Vec<Vec<Move>>,
}

impl Reviewer {
    pub(super) fn new(mut analysis: Analysis, goal: Goal, view: View) -> Self {
        let hint = hint(&view, Goal::Win, &mut analysis);
        Self { analysis, goal, view, hint, hinted_lines: Vec::new() }
    }

    /// Judges a move that led to the `next` view, and says whether the budget lasted. If not, the
    /// move has no luck or mark, since a starved search might blame a good one.
    pub(super) fn judge(&mut self, mv: Move, next: View) -> (ReviewedMove, bool) {
        let next_hint = hint(&next, Goal::Win, &mut self.analysis);
        let unjudged = ReviewedMove::unjudged(mv, self.hint.chance, next_hint.chance);
        let judged = (!self.analysis.is_spent()).then(|| self.weigh(unjudged.clone(), &next));
        let judged = judged.filter(|_| !self.analysis.is_spent());
        (self.view, self.hint) = (next, next_hint);
        let is_judged = judged.is_some();
        let mut played = judged.unwrap_or(unjudged);
        played.revised = played.chance - played.after - played.luck;
        (played, is_judged)
    }

    fn weigh(&mut self, mut played: ReviewedMove, next: &View) -> ReviewedMove {
        let (mv, before) = (played.mv, self.hint.chance);
        let mut expected = played.chance as f32;
        // The next view may also know cards from moves that were made later, and undone.
        if unknown_count(next) < unknown_count(&self.view) {
            expected = mean(&self.analysis.outcomes(&self.view, &[mv]));
            // Both sides are valued in the same way, so that luck is 0 on average.
            played.luck = (self.analysis.searched_chance(next) - expected).into();
        }
        if self.follows_a_hint(mv) || before - expected < LEAST_DROP {
            return played;
        }
        let Some(best) = self.hint.best.clone() else { return played };
        let line = [&best.moves[..], &best.plan].concat();
        let Some(drawback) = drawback::of(&self.view, mv, &line) else { return played };
        let drop = self.confirmed_drop(mv, &line).min(before - expected);
        if Mark::of(drop.into()).is_none() {
            if drop >= LEAST_DROP {
                played.after = uncertain(before - drop).into();
            }
            return played;
        }
        // The figures of a marked move are those that the player sees on the meter.
        played.after = expected.into();
        played.mark = Mark::of(played.before - played.after);
        let method = Method::at(&self.view);
        played.lesson = method.broken_by(mv, &best.moves);
        played.better = Some(Suggestion::new(&best, before, &method));
        played.drawback = Some(drawback);
        played
    }

    fn follows_a_hint(&mut self, mv: Move) -> bool {
        let other =
            (self.goal != Goal::Win).then(|| hint(&self.view, self.goal, &mut self.analysis));
        let hints = [self.hint.best.clone(), other.and_then(|hint| hint.best)];
        self.hinted_lines.extend(hints.into_iter().flatten().map(|best| best.moves));
        self.hinted_lines.retain_mut(|line| !line.is_empty() && line.remove(0) == mv);
        !self.hinted_lines.is_empty()
    }

    /// What a move gives away against the hint's `line`. The two are compared by the network's
    /// values, and again over every card that their plans might show. The player gets the benefit
    /// of the smaller drop.
    fn confirmed_drop(&mut self, mv: Move, line: &[Move]) -> f32 {
        let Self { analysis, view, hint, .. } = self;
        if view.is_safe(mv) || mv.card().is_none() && look_is_free(view) {
            return 0.0;
        }
        let played = analysis.appraise_one(view, &[mv]);
        let at_first_sight = hint.chance - played.value;
        if at_first_sight < LEAST_DROP {
            return 0.0;
        }
        let mut expected = |line: &[Move]| mean(&analysis.outcomes(view, line));
        at_first_sight.min(expected(line) - expected(&[&[mv], &played.plan[..]].concat()))
    }
}
