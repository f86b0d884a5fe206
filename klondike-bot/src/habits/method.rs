//! The method, habit by habit. `tips` lets a study switch its parts off.
//!
//! Every series of moves that a habit makes turns a card over, takes one from the stock or leaves
//! more at home. Drawing ends too, when the stock is known or the passes run out. So it always stops.

use klondike_rules::{Column, Move, View};
use klondike_solver::planning::has_plenty_of_redeals;

use super::way::Found;
use super::{Habit, Tip, Tips, Way, is_next_home};

/// The first habit that has something to say, with its moves.
pub(crate) fn next_moves(view: &View, tips: Tips) -> Option<(Habit, Vec<Move>)> {
    let now = Way::starting_at(view, tips);
    let by = |habit: Habit| move |moves| (habit, moves);
    (send_a_safe_card_home(view, &now, tips).map(by(Habit::SendSafeCardsHome)))
        .or_else(|| look_through_the_stock(view, tips).map(by(Habit::LookThroughTheStock)))
        .or_else(|| turn_a_card_over(view, tips))
        .or_else(|| use_every_pass(view, &now, tips).map(by(Habit::UseEveryPass)))
        .or_else(|| play_the_last_card(view, tips).map(by(Habit::WhenStuckPlayTheLastCard)))
}

fn send_a_safe_card_home(view: &View, now: &Way, tips: Tips) -> Option<Vec<Move>> {
    let is_wanted = |mv: &Move| {
        tips.has(Tip::SendSafeCardsHome) && mv.card().is_some_and(|card| tips.is_prompt_with(card))
    };
    if let Some(mv) = view.safe_move().filter(is_wanted) {
        return Some(vec![mv]);
    }
    let next_home = now.stock_in_reach().filter(|&card| is_next_home(view, card));
    let safe = next_home.filter_map(|card| {
        let drawn = now.drawing_to(card)?;
        Some([drawn.moves(), &[drawn.view().safe_move().filter(is_wanted)?]].concat())
    });
    safe.min_by_key(Vec::len)
}

fn look_through_the_stock(view: &View, tips: Tips) -> Option<Vec<Move>> {
    tips.is_looking_through_the_stock(view).then(|| vec![view.stock_move()])
}

fn turn_a_card_over(view: &View, tips: Tips) -> Option<(Habit, Vec<Move>)> {
    let counts_points = tips.has(Tip::ChooseTheBestWay);
    let ways = ways_to_turn(
        view,
        if counts_points { tips } else { tips.without(Tip::DigTheTallestColumn) },
    );
    let habit = if ways.len() > 1 { Habit::ChooseTheBestWay } else { Habit::TurnACardOver };
    let (_, best) = ways.into_iter().min_by_key(|(points, moves)| {
        (counts_points.then_some(-points), moves.iter().filter_map(|mv| mv.card()).count())
    })?;
    Some((habit, best))
}

/// Every way to turn a card over, with its points.
pub(crate) fn ways_to_turn(view: &View, tips: Tips) -> Vec<(isize, Vec<Move>)> {
    let (now, mut ways) = (Way::starting_at(view, tips), Vec::new());
    for (column, face_down) in tips.columns_to_dig(view) {
        now.to_move(view.face_up(column)[0], &mut |way| {
            let points = face_down + way.playable_stock_cards(column);
            ways.push((points as isize - way.stock_plays() as isize, way.moves().to_vec()));
        });
    }
    ways
}

fn use_every_pass(view: &View, now: &Way, tips: Tips) -> Option<Vec<Move>> {
    if has_plenty_of_redeals(view) {
        return None;
    }
    let showing = view.waste_top().filter(|_| !tips.holds_stock_cards_back(view));
    let play = showing.and_then(|card| shortest(|found| now.to_move(card, found)));
    play.or_else(|| view.check(view.stock_move()).is_ok().then(|| vec![view.stock_move()]))
}

fn play_the_last_card(view: &View, tips: Tips) -> Option<Vec<Move>> {
    let now = Way::starting_at(view, tips.when_stuck());
    let from_stock = |card| shortest(|found| now.to_move(card, found));
    let to_home = |&card| {
        shortest(|found| {
            now.to_send_home(card, &mut |way| {
                if way.view().cards_home() > view.cards_home() {
                    found(way);
                }
            });
        })
    };
    let mut stock_plays = now.stock_in_reach().filter_map(from_stock);
    let face_up = Column::ALL.into_iter().flat_map(|column| view.face_up(column));
    (if tips.has(Tip::PlayTheLastStockCard) { stock_plays.next_back() } else { stock_plays.next() })
        .or_else(|| face_up.filter_map(to_home).min_by_key(Vec::len))
}

/// The moves of the way with the fewest card moves, of those that a search finds.
fn shortest(search: impl FnOnce(Found<'_>)) -> Option<Vec<Move>> {
    let mut ways = Vec::new();
    search(&mut |way| ways.push((way.card_moves(), way.moves().to_vec())));
    ways.into_iter().min_by_key(|&(card_moves, _)| card_moves).map(|(_, moves)| moves)
}
