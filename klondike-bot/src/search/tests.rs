//! A plan depends on what the player knows and on nothing else, and close plans get a fair trial.

use klondike_rules::{Deal, Rules};
use klondike_solver::planning::Board;

use super::contender::Contender;
use super::planner::Planner;
use super::race::drop_the_hopeless;
use super::tuning::{MASTER, RACE_WITH_A_SET, Race, SecondLook};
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

fn opening(deal: u64) -> KnownTable {
    let start = Deal::new(deal).position(Rules::default());
    let looked = start.after(&free_look(start.view()).unwrap()).unwrap();
    KnownTable::new(looked.view(), Aim::Win)
}

#[test]
fn the_planner_needs_no_network() {
    let table = opening(1);
    let tallest_column = |_: &_, pending| match pending {
        Pending::Turn(depth) => f32::from(depth) / 8.0,
        _ => 0.01,
    };
    let plan = Planner::default().search(&table, SIZE, tallest_column).0;
    assert_eq!(plan.pending, Pending::Turn(6));
}

/// An opening's three best plans, after a second look that drops none.
fn three_contenders() -> (Judge, Vec<Contender>) {
    let mut judge = Judge::new(Weights::shipped(Rules::default()).network());
    let has_three_plans = |table: &KnownTable| {
        judge.search(table, SIZE);
        judge.planner.plans.iter().filter(|plan| !plan.is_last()).count() >= 3
    };
    let table = (1..100).map(opening).find(has_three_plans).unwrap();
    let contender = |&plan| Contender::new(plan, table.imagined_at(judge.planner.end(plan)));
    let mut field = Vec::from_iter(judge.planner.plans[..3].iter().map(contender));
    let look = SecondLook { margin_after_glances: 1e6, ..MASTER };
    look.take(&mut judge, &mut field, &mut SeededRng::new(0));
    assert_eq!(field.len(), 3);
    (judge, field)
}

#[test]
fn a_second_look_tries_every_plan_on_the_same_cards_in_the_same_order() {
    let (_, field) = three_contenders();
    let unknown = field[0].table.unknown;
    let shown = |contender: &Contender| {
        Vec::from_iter(contender.outcomes.iter().flat_map(|outcome| unknown - outcome.unknown))
    };
    assert_eq!(shown(&field[0]).len(), usize::from(unknown.len()));
    assert!(field.iter().all(|other| shown(other) == shown(&field[0])));
}

#[test]
fn a_plan_stays_in_the_race_only_if_it_could_gain_enough() {
    let (_, mut field) = three_contenders();
    let results = [(0.59, [0.49, 0.69]), (0.6, [0.5, 0.7]), (0.57, [0.9, 0.24])];
    for (contender, (worth, rollouts)) in field.iter_mut().zip(results) {
        (contender.worth, contender.rollouts) = (worth, rollouts.into());
    }
    let mut left_at = |cost| {
        drop_the_hopeless(&mut field, 25.0, cost);
        Vec::from_iter(field.iter().map(|contender| contender.worth))
    };
    // The closer plan trails by the same on every guess, so it will never lead.
    assert_eq!(left_at(0.01), [0.6, 0.57]);
    assert_eq!(left_at(0.2), [0.6]);
}

#[test]
fn the_effort_caps_the_rollouts() {
    for effort in [0, 3, 11] {
        let (mut judge, mut field) = three_contenders();
        let endless = Race { price: -1e3, ..RACE_WITH_A_SET };
        endless.run(&mut judge, &mut field, effort, &mut SeededRng::new(0));
        assert_eq!(Vec::from_iter(field.iter().map(|it| it.rollouts.len())), [effort; 3]);
    }
}
