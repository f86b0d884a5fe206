//! A game's review, written for a person or as JSON.

use anyhow::Result;
use klondike_bot::{GameReview, ReviewedMove, percent, points};
use klondike_rules::{Move, Review};

use crate::advice::briefly;
use crate::common::{self, counted};

pub fn print(review: &GameReview, json: bool) -> Result<()> {
    if json {
        return common::print(serde_json::to_string(review)?);
    }
    let fatal = match review.verdict {
        Review::Lost { index, .. } => Some(index),
        _ => None,
    };
    let numbered: Vec<(usize, &ReviewedMove)> = review.moves.iter().enumerate().collect();
    let is_routine = |&(index, played): &(usize, &ReviewedMove)| {
        played.mv == Move::Draw && played.after == played.before && Some(index) != fatal
    };
    if !numbered.is_empty() {
        common::print("\n      move      before  after  luck  revised")?;
    }
    for run in numbered.chunk_by(|one, next| is_routine(one) && is_routine(next)) {
        let first = run[0].0;
        let remark = if Some(first) == fatal { "  <- here it became unwinnable" } else { "" };
        let row = row(&review.moves[first..first + run.len()]) + remark;
        common::print(format_args!("{:4}  {}", first + 1, row.trim_end()))?;
        fault(run[0].1).into_iter().try_for_each(common::print)?;
    }
    common::print(format_args!("\n{}", summary(review)))
}

/// One move, or a run of draws that give nothing away.
fn row(run: &[ReviewedMove]) -> String {
    let moves: Vec<Move> = run.iter().map(|played| played.mv).collect();
    let change = |part: fn(&ReviewedMove) -> f64| {
        Some(points(run.iter().map(part).sum())).filter(|points| points != "0").unwrap_or_default()
    };
    let (luck, revised) = (change(|played| played.luck), change(|played| played.revised));
    let (before, after) = (percent(run[0].before), percent(run[0].after));
    let mark = run[0].mark.map(|mark| format!("  {mark}")).unwrap_or_default();
    format!("{:<9} {before:>6} {after:>6} {luck:>5} {revised:>8}{mark}", briefly(&moves))
}

/// The lines under a marked move.
fn fault(played: &ReviewedMove) -> Option<String> {
    let (fault, better) = played.fault_text().zip(played.better.as_ref())?;
    let (moves, reason) = (briefly(better.moves()), better.reason());
    Some(format!("        {fault}\n        Better: {moves}, which {reason}."))
}

fn summary(review: &GameReview) -> String {
    let marks = review.moves.iter().filter(|played| played.mark.is_some()).count();
    let unjudged = match review.unjudged {
        0 => String::new(),
        moves => format!(
            "Raise --max-positions: it left the last {} unjudged.\n",
            counted(moves, "move")
        ),
    };
    let habit = review.habit_text().map(|text| text + "\n").unwrap_or_default();
    format!(
        "The chance of a win was {} at the start, and {} after {}. In points of that chance:\n\
         Luck: {} from the cards that showed.\n\
         Skill: {} from the moves, with {}.\n\
         The rest: {} from the estimate being revised as the game went on.\n{habit}{unjudged}{}",
        percent(review.first_chance),
        percent(review.last_chance()),
        counted(review.moves.len(), "move"),
        points(review.luck),
        points(review.skill),
        counted(marks, "mark"),
        points(review.revised),
        review.verdict_text(),
    )
}
