//! The page that tells luck from skill in the game so far.

use klondike_bot::{GameReview, ReviewedMove, Suggestion, percent, points};
use klondike_rules::Column;

use crate::input::{Command, Spot};
use crate::sprite::{Look, SCREEN_HEIGHT, Sprite};
use crate::words::{describe, with_symbols};

const CHART_WIDTH: usize = 72;
const CHART_HEIGHT: usize = 4;
const MOST_SLIPS: usize = 3;

/// The marked moves that gave away most, in the order of play, each with its index in the game.
pub fn slips(review: &GameReview) -> Vec<(usize, &ReviewedMove)> {
    let cost = |played: &ReviewedMove| played.before - played.after;
    let mut slips: Vec<_> =
        review.moves.iter().enumerate().filter(|(_, played)| played.mark.is_some()).collect();
    slips.sort_by(|(_, a), (_, b)| cost(b).total_cmp(&cost(a)));
    slips.truncate(MOST_SLIPS);
    slips.sort_by_key(|&(index, _)| index);
    slips
}

pub fn sprites(review: &GameReview) -> Vec<Sprite> {
    let chances: Vec<f64> =
        [review.first_chance].into_iter().chain(review.moves.iter().map(|m| m.chance)).collect();
    let heading = format!(
        "Your chance of a win, on what you could see: {} at the start, and {} now",
        percent(review.first_chance),
        percent(review.last_chance()),
    );
    let totals = format!(
        "In points: luck {} from the cards, skill {} from your moves, {} revised.",
        points(review.luck),
        points(review.skill),
        points(review.revised),
    );
    let mut sprites = vec![Sprite::new(1, 0, heading, Look::Strong)];
    sprites.extend(chart(&chances).zip(2..).map(|(row, y)| Sprite::new(1, y, row, Look::Plain)));
    sprites.push(Sprite::new(1, 7, totals, Look::Plain));
    sprites.extend(Sprite::paragraph(8, &with_symbols(review.verdict_text()), Look::Plain));
    sprites.extend(review.habit_text().map(|text| Sprite::new(1, 10, text, Look::Plain)));

    let slips = slips(review);
    for ((&(index, played), key), y) in slips.iter().zip(Column::ALL).zip((11..).step_by(4)) {
        let go_back = Command::Touch(Spot::Column(key, None));
        let [what, better] = slip(index, played);
        sprites
            .push(Sprite::new(1, y, format!("{key}  {what}"), Look::Strong).clicked_for(go_back));
        sprites.push(Sprite::new(4, y + 1, better, Look::Plain).clicked_for(go_back));
        let fault = with_symbols(played.fault_text().unwrap_or_default());
        let lines = textwrap::wrap(&fault, CHART_WIDTH).into_iter().zip(y + 2..y + 4);
        sprites.extend(lines.map(|(line, y)| Sprite::new(4, y, line, Look::Plain)));
    }
    let footer = match slips[..] {
        [] => "No move gave away 5 points or more. Esc returns to the game.",
        _ => "Press a move's number on the left to try it again. Esc returns to the game.",
    };
    let footer = Sprite::new(1, SCREEN_HEIGHT - 1, footer, Look::Faint);
    sprites.push(footer.clicked_for(Command::PutDown));
    sprites
}

/// Rows of bars, the top row first. The game is stretched or sampled to fit.
fn chart(chances: &[f64]) -> impl Iterator<Item = String> {
    const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let bar = |x: usize| chances[((x + 1) * chances.len() - 1) / CHART_WIDTH];
    (0..CHART_HEIGHT).rev().map(move |row| {
        let eighths = |x| (8.0 * (bar(x) * CHART_HEIGHT as f64 - row as f64)).clamp(0.0, 8.0);
        let bars: String = (0..CHART_WIDTH).map(|x| EIGHTHS[eighths(x).round() as usize]).collect();
        format!("{:>3}%│{bars}", 100 * (row + 1) / CHART_HEIGHT)
    })
}

fn slip(index: usize, played: &ReviewedMove) -> [String; 2] {
    let mark = played.mark.map(|mark| mark.to_string()).unwrap_or_default();
    let (before, after) = (percent(played.before), percent(played.after));
    let what = format!("Move {}, {}: {mark}, {before} to {after}", index + 1, describe(played.mv));
    let better = match *played.better.as_ref().map_or(&[][..], Suggestion::moves) {
        [] => String::new(),
        [only] => format!("Better: {}", describe(only)),
        [first, .., last] if first == last => format!("Better: {}, and again", describe(first)),
        [first, .., last] => format!("Better: {}, leading to {}", describe(first), describe(last)),
    };
    [what, better]
}
