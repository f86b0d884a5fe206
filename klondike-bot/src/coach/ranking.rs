//! Weighs each candidate by where it leads and what it takes.

use klondike_rules::{Card, Move, Status, View};

use super::analysis::{Analysis, Appraisal, Tables};
use super::candidates::{self, Candidate, first_gain};
use super::reason::{self, Reason};
use super::worth::{is_look, worth};
use crate::knowledge::{Aim, Goal, face_down, is_forgetful, unknown_count, view_after};

// These were set by judgement.
/// Only this many candidates, the likeliest at a glance, are looked into.
const MOST_CANDIDATES: usize = 12;
/// A candidate with more card moves than this is given in parts, where it can be.
const MOST_CARD_MOVES: usize = 4;
/// A candidate that keeps this share of the best one's worth may well be the next hint.
const CLOSE_SHARE: f32 = 0.99;

/// A candidate that has been weighed.
#[derive(Clone, Debug)]
pub(super) struct Choice {
    pub(super) moves: Vec<Move>,
    /// What would follow, as far as the next unknown card.
    pub(super) plan: Vec<Move>,
    pub(super) reasons: Vec<Reason>,
    /// The expected share of the aim.
    pub(super) value: f32,
    /// The value less what it costs.
    worth: f32,
}

/// The choices in a game that is still playing, the best first. There is at least one.
pub(super) fn ranked(view: &View, goal: Goal, analysis: &mut Analysis) -> Vec<Choice> {
    let mut choices = by_worth(view, goal, analysis);
    if goal == Goal::Win
        && let Some(index) = keeps_the_card_down(view, &choices, analysis)
    {
        choices[..=index].rotate_right(1);
    }
    if must_play_first(view, &choices) {
        choices.sort_by_key(|choice| is_look(view, &choice.moves));
    }
    choices
}

fn by_worth(view: &View, goal: Goal, analysis: &mut Analysis) -> Vec<Choice> {
    let mut candidates = candidates::all(view);
    // A lone draw needs its chance too, but no more guesses than the meter takes.
    let question = analysis.question(view, goal.aim(), candidates.len().clamp(2, MOST_CANDIDATES));
    if candidates.len() > MOST_CANDIDATES {
        candidates = likeliest(view, goal, candidates, |moves| analysis.glance(&question, moves));
    }
    let searched = candidates.iter().filter(|candidate| candidate.final_cards_home.is_none());
    let lines: Vec<&[Move]> = searched.map(|candidate| &candidate.moves[..]).collect();
    let mut appraisals = analysis.appraise(&question, &lines).into_iter();
    let choice = |candidate: Candidate| {
        let ahead = match candidate.final_cards_home {
            Some(cards) => giving_up(goal, cards),
            None => appraisals.next().expect("each line is appraised"),
        };
        weigh(view, goal, &question.tables, candidate, ahead)
    };
    let mut choices: Vec<Choice> = candidates.into_iter().map(choice).collect();
    choices.sort_by(|left, right| right.worth.total_cmp(&left.worth));
    choices
}

/// If the best choice sends home a card that the next hint might take back, the choice that goes
/// straight to where that would lead.
fn keeps_the_card_down(view: &View, choices: &[Choice], analysis: &mut Analysis) -> Option<usize> {
    let best = &choices[0];
    let Reason::SendsHome { card } = best.reasons[0] else { return None };
    face_down(view).next().filter(|_| view.rules().take_back())?;
    let placed = |choice: &Choice| match choice.moves.last() {
        Some(&Move::ToColumn(card, column)) => Some((card, column)),
        _ => None,
    };
    let builds_on_it = |choice: &Choice| {
        placed(choice)
            .is_some_and(|(child, to)| child.fits_on(card) && view.column_of(card) == Some(to))
    };
    let is_close = |rival: &Choice| rival.worth >= CLOSE_SHARE * best.worth;
    choices.iter().position(|rival| is_close(rival) && builds_on_it(rival)).or_else(|| {
        // A waste card that this uncovers would be only a stand-in.
        let after = Some(view_after(view, &best.moves));
        let after = after.filter(|after| unknown_count(after) == unknown_count(view))?;
        let next = next_if_it_takes_back(&after, card, analysis)?;
        let placing =
            |card| choices.iter().position(|it| placed(it).is_some_and(|it| it.0 == card));
        placing(card).or_else(|| placing(next.moves.last()?.card()?))
    })
}

/// The best choice in a view, if it takes this card back. Few views have such a choice to weigh.
fn next_if_it_takes_back(view: &View, card: Card, analysis: &mut Analysis) -> Option<Choice> {
    let takes_it_back = |moves: &[Move]| moves.iter().any(|mv| mv.card() == Some(card));
    let may = view.status() == Status::Playing
        && candidates::all(view).iter().any(|candidate| takes_it_back(&candidate.moves));
    let best = may.then(|| by_worth(view, Goal::Win, analysis).swap_remove(0));
    best.filter(|best| takes_it_back(&best.moves))
}

/// Someone who won't remember the stock gains nothing by a look, and might be sent past the same
/// card for ever. The first draw of a pass does not show whether they will, so its card is played
/// once the columns have no move left.
fn must_play_first(view: &View, choices: &[Choice]) -> bool {
    let is_first_draw = view.waste().len() <= view.rules().draw().into();
    let mut played = choices.iter().filter_map(|choice| choice.moves.last()?.card());
    is_forgetful(view) || is_first_draw && played.all(|card| Some(card) == view.waste_top())
}

/// The most promising candidates at a glance. A safe move and a draw are always kept.
fn likeliest(
    view: &View,
    goal: Goal,
    candidates: Vec<Candidate>,
    mut glance: impl FnMut(&[Move]) -> f32,
) -> Vec<Candidate> {
    let safe = view.safe_move();
    let rough = |candidate: Candidate| match candidate.moves[..] {
        [only] if Some(only) == safe => (f32::MAX, candidate),
        [.., Move::Draw] => (f32::MAX, candidate),
        _ => (worth(view, goal, &candidate.moves, &[], &[], glance(&candidate.moves)), candidate),
    };
    let mut candidates: Vec<(f32, Candidate)> = candidates.into_iter().map(rough).collect();
    candidates.sort_by(|left, right| right.0.total_cmp(&left.0));
    candidates.into_iter().take(MOST_CANDIDATES).map(|(_, candidate)| candidate).collect()
}

/// The value of sending home what can still go, which ends with so many `cards` there. It is not
/// searched: a search would take the cards back again, and credit this candidate with what follows.
fn giving_up(goal: Goal, cards: u8) -> Appraisal {
    let counts = cards == 52 || goal.aim() == Aim::MostCards;
    Appraisal::of_value(if counts { f32::from(cards) / 52.0 } else { 0.0 })
}

/// Gives a candidate its reasons and its worth. A long one is cut after its first new card home.
fn weigh(
    view: &View,
    goal: Goal,
    tables: &Tables,
    candidate: Candidate,
    ahead: Appraisal,
) -> Choice {
    let is_long = candidate.moves.iter().filter_map(|mv| mv.card()).count() > MOST_CARD_MOVES;
    let part = if is_long { first_gain(view, &candidate.moves) } else { &candidate.moves };
    let rest = &candidate.moves[part.len()..];
    let mut reasons = reason::of(view, tables, &candidate, &ahead);
    // Giving up comes last where cards can come back: the candidate that is left might want them, and
    // someone who asks again after its take-back would be told to give up once more.
    let gives_up =
        candidate.final_cards_home.is_some_and(|cards| cards < 52) && view.rules().take_back();
    let worth = match gives_up {
        true => f32::MIN,
        false => worth(view, goal, &candidate.moves, &ahead.plan, &reasons, ahead.value),
    };
    if !rest.is_empty() {
        reasons = reason::of_part(view, part, reasons);
    }
    // Coming round again costs points.
    if goal == Goal::Score && reasons[0] == Reason::FreeLook {
        reasons[0] = Reason::DrawsUnknown;
    }
    let plan = [rest, &ahead.plan].concat();
    Choice { moves: part.to_vec(), plan, reasons, value: ahead.value, worth }
}
