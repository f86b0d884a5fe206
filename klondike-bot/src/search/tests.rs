//! A plan depends on what the player knows, and on nothing else.

use klondike_rules::{Deal, Rules};
use klondike_solver::planning::Board;

use super::planner::Planner;
use super::{Judge, SearchSize};
use crate::knowledge::{Aim, KnownTable, Pending, Reshuffle, SeededRng, free_look};
use crate::network::Weights;

const SIZE: SearchSize = SearchSize::of_breadth(3);

/// Calls `check` at each table of some real games, whose cards lie as the table guesses.
fn each_table(mut check: impl FnMut(&KnownTable, &mut Judge, &mut Judge)) {
    let draw = |cards| Rules::default().with_draw(cards).unwrap();
    let odd = draw(2).with_any_card_fills_gap(true).with_take_back(false);
    let rule_sets = [draw(1), draw(3), odd, Rules::VEGAS_DRAW_1, Rules::VEGAS_DRAW_3];
    for (number, rules) in (1..=40).zip(rule_sets.into_iter().cycle()) {
        let start = Deal::new(number).position(rules);
        let mut position = start.after(&free_look(start.view()).unwrap_or_default()).unwrap();
        let mut judge = Judge::new(Weights::shipped(rules).network());
        let mut remembering = judge.clone().remembering();
        loop {
            let table = KnownTable::new(position.view(), Aim::Win);
            check(&table, &mut judge, &mut remembering);
            judge.search(&table, SIZE);
            let plan = judge.planner.plans[0];
            if plan.is_last() {
                break;
            }
            position = position.after(&judge.planner.moves(&table, plan)).unwrap();
        }
    }
}

fn values(judge: &mut Judge, table: &KnownTable) -> Vec<f32> {
    judge.search(table, SIZE);
    judge.planner.plans.iter().map(|plan| plan.value).collect()
}

#[test]
fn no_plan_depends_on_the_guess_or_on_what_a_judge_remembers() {
    let mut rng = SeededRng::new(0);
    each_table(|table, judge, remembering| {
        for aim in [Aim::Win, Aim::MostCards] {
            let mut table = table.clone();
            table.aim = aim;
            let expected = values(judge, &table);
            for guess in Reshuffle::round(table.unknown, 2, &mut rng) {
                assert_eq!(values(judge, &table.with_guess(&guess)), expected);
                assert_eq!(values(remembering, &table.with_guess(&guess)), expected);
            }
        }
    });
}

#[test]
fn an_imagined_card_turns_up_as_a_real_one_does() {
    let mut compared = 0;
    each_table(|table, judge, _| {
        let plan = judge.search(table, SIZE).0;
        if plan.is_last() {
            return;
        }
        let mut imagined = table.imagined_at(judge.planner.end(plan));
        imagined.reveal(plan.pending);
        let end = table.board.position().after(&judge.planner.moves(table, plan)).unwrap();
        let layout = |board: &Board| {
            let mut at = *board.start();
            board.settle(&mut at, imagined.on_unknown, |_| ());
            let waste = at.redeals().map(|redeals| (redeals, at.waste_size()));
            (at.face_down(), at.bases(), at.stock(), at.cleared_columns(), waste)
        };
        assert_eq!(layout(&imagined.board), layout(&Board::new(end.clone())), "{end}");
        assert_eq!(imagined.unknown, KnownTable::new(end.view(), Aim::Win).unknown, "{end}");
        compared += 1;
    });
    assert!(compared > 400, "{compared}");
}

#[test]
fn the_planner_needs_no_network() {
    let start = Deal::new(1).position(Rules::default());
    let looked = start.after(&free_look(start.view()).unwrap()).unwrap();
    let table = KnownTable::new(looked.view(), Aim::Win);
    let tallest_column = |_: &_, pending| match pending {
        Pending::Turn(depth) => f32::from(depth) / 8.0,
        _ => 0.01,
    };
    let plan = Planner::default().search(&table, SIZE, tallest_column).0;
    assert_eq!(plan.pending, Pending::Turn(6));
}
