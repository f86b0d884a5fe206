//! A review blames only what the player could have known better.

mod common;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use common::{draw, game_of, rule_sets};
use klondike_bot::{Advisor, GameReview, Goal, Mark, Skill};
use klondike_rules::{
    Action, Budget, Column, Deal, Game, IllegalLine, Limit, Move, Position, PositionFile, Review,
    Rules, Scoring, Setup,
};

fn moves_of(skill: Skill, start: &Position) -> Vec<Move> {
    game_of(skill, start.clone()).into_iter().map(|(_, mv)| mv).collect()
}

fn quick_review(start: &Position, moves: &[Move]) -> Result<GameReview, IllegalLine> {
    let budget = Budget::default().with_positions(24_000 * (moves.len() as u64 + 1));
    Advisor::default().with_budget(budget).review(start, moves)
}

fn marks(review: &GameReview) -> usize {
    review.moves.iter().filter(|played| played.mark.is_some()).count()
}

#[test]
fn the_marks_follow_the_drops_and_the_priority_bot_gets_most() {
    let [expert, priority] = [Skill::Expert, Skill::Priority].map(|skill| {
        let reviews = (1..=8).map(|number| {
            let start = Deal::new(number).position(draw(3));
            let moves = moves_of(skill, &start);
            let review = quick_review(&start, &moves).unwrap();
            for (index, played) in review.moves.iter().enumerate() {
                let steps = [0.05, 0.10, 0.15].map(|least| played.before - played.after >= least);
                let mark = steps.iter().rposition(|&is_reached| is_reached);
                assert_eq!(played.mark.map(|mark| mark as usize), mark);
                assert_eq!(played.better.is_some(), played.mark.is_some());
                if let Some(better) = &played.better {
                    assert_ne!(better.moves()[0], played.mv);
                    assert!(start.after(&[&moves[..index], better.moves()].concat()).is_ok());
                }
            }
            assert_eq!(review.unjudged, 0);
            marks(&review)
        });
        reviews.sum::<usize>()
    });
    assert!(priority >= 4 && 3 * expert <= priority, "{expert} and {priority}");
}

#[test]
fn a_card_that_never_showed_changes_no_judgement() {
    let mut compared = 0;
    for (number, rules) in (1..=12).zip(rule_sets()) {
        let start = Deal::new(number).position(rules);
        let mut moves = moves_of(Skill::Priority, &start);
        moves.truncate(40);
        let end = start.after(&moves).unwrap();
        if [5, 6].iter().any(|&index| end.face_down(Column::ALL[index]).is_empty()) {
            continue;
        }
        let mut swapped = Setup::from(&start);
        let [.., sixth, seventh] = &mut swapped.face_down;
        std::mem::swap(&mut sixth[0], &mut seventh[0]);
        let [one, other] = [start, swapped.position(rules).unwrap()]
            .map(|start| quick_review(&start, &moves).unwrap());
        assert_eq!(one.moves, other.moves);
        compared += 1;
    }
    assert!(compared >= 6);
}

#[test]
fn throwing_away_a_certain_win_is_a_blunder_and_no_bad_luck() {
    let file: PositionFile = "foundations: KH KS KD TC\nwaste: KC JC\nstock: QC".parse().unwrap();
    let start = file.position(Rules::VEGAS_DRAW_1.with_take_back(false)).unwrap();
    let win = Move::parse_list("JC-F draw QC-F KC-F").unwrap();
    let kept = quick_review(&start, &win).unwrap();
    assert_eq!((kept.first_chance, kept.luck, kept.skill), (1.0, 0.0, 0.0));

    let thrown = quick_review(&start, &[Move::Draw]).unwrap();
    assert_eq!((thrown.luck, thrown.skill), (0.0, -1.0));
    assert_eq!(thrown.moves[0].mark, Some(Mark::Blunder));
    assert_eq!(thrown.moves[0].better.as_ref().unwrap().moves(), ["JC-F".parse().unwrap()]);
    assert!(matches!(thrown.verdict, Review::Lost { index: 0, .. }));
}

#[test]
fn luck_cancels_over_every_card_that_could_have_turned_up() {
    let looked = [vec![Move::Draw; 24], vec![Move::Redeal]].concat();
    let view = Deal::new(1).position(draw(1)).after(&looked).unwrap().view().clone();
    let hidden = Setup::from(&view.guess(0)).face_down.concat();
    let luck_of = |card: &_| {
        let mut setup = Setup::from(&view.guess(0));
        let top = setup.face_down[6].last_mut().unwrap().take();
        setup
            .face_down
            .iter_mut()
            .flatten()
            .filter(|other| *other == card)
            .for_each(|other| *other = top);
        *setup.face_down[6].last_mut().unwrap() = *card;
        let start = setup.position(draw(1)).unwrap();
        quick_review(&start, &["AH-F".parse().unwrap()]).unwrap().luck
    };
    let lucks: Vec<f64> = hidden.iter().map(luck_of).collect();
    assert!(lucks.iter().any(|luck| luck.abs() > 0.02), "{lucks:?}");
    assert!(lucks.iter().sum::<f64>().abs() < 1e-3, "{lucks:?}");
}

#[test]
fn an_illegal_move_is_named() {
    let moves = Move::parse_list("AH-F AH-F").unwrap();
    let error = quick_review(&Deal::new(1).position(draw(1)), &moves).unwrap_err();
    assert_eq!(error.index, 1);
}

#[test]
fn one_budget_covers_the_whole_review_and_its_solver() {
    let start = Deal::new(1).position(draw(3));
    let moves = &moves_of(Skill::Priority, &start)[..20];
    for (budget, cause) in [
        (Budget::default().with_cancel(Arc::new(AtomicBool::new(true))), Limit::Cancelled),
        (Budget::default().with_time(Duration::ZERO), Limit::Time),
        (Budget::default().with_positions(50), Limit::Positions),
    ] {
        let review = Advisor::default().with_budget(budget).review(&start, moves).unwrap();
        let verdict = &review.verdict;
        assert!(
            matches!(verdict, Review::Undecided { limit, .. } if *limit == cause),
            "{verdict:?}"
        );
        assert!(review.moves.len() == 20 && review.unjudged >= 10, "{}", review.unjudged);
        assert_eq!(marks(&review), 0);
    }
}

#[test]
fn its_chances_are_the_meters_and_the_hints_and_none_is_falsely_certain() {
    for (number, rules) in (1..=4).zip(rule_sets()) {
        let start = Deal::new(number).position(rules);
        let moves = moves_of(Skill::Priority, &start);
        let review = Advisor::default().review(&start, &moves).unwrap();
        for (index, played) in review.moves.iter().enumerate() {
            let next = start.after(&moves[..=index]).unwrap();
            assert_eq!(
                played.chance,
                Advisor::default().win_chance(next.view()),
                "{rules}\n{next}"
            );
            if let Some(hint) = Advisor::default().advise(next.view()).best() {
                assert_eq!(played.chance, hint.win_chance(), "{rules}\n{next}");
            }
            assert!(played.after > 0.0 || played.before == 0.0 || played.chance == 0.0);
            assert!(played.after < 1.0 || played.chance == 1.0);
        }
    }
}

#[test]
fn the_figures_add_up_and_a_marked_move_falls_to_the_next_chance() {
    let start = Deal::new(5).position(draw(3));
    let moves = moves_of(Skill::Priority, &start);
    let review = Advisor::default().review(&start, &moves).unwrap();
    let total = review.first_chance + review.luck + review.skill + review.revised;
    assert!((total - review.last_chance()).abs() < 1e-9);
    let mut marked = review.moves.iter().filter(|played| played.mark.is_some());
    assert!(marked.clone().all(|played| played.luck != 0.0 || played.after == played.chance));
    assert!(marked.all(|played| played.better.as_ref().unwrap().win_chance() == played.before));
    assert!(review.moves[63].mark.is_some());
}

#[test]
fn a_move_that_the_hint_gave_is_never_marked() {
    let vegas =
        (1..=4).map(|number| (number, Rules::VEGAS_DRAW_3, Scoring::Vegas, Goal::MostCards));
    let others = [24, 20, 16, 2].map(|number| (number, draw(3), Scoring::Standard, Goal::Win));
    for (number, rules, scoring, goal) in vegas.chain(others) {
        let mut game = Game::from_deal(Deal::new(number), rules).with_scoring(scoring);
        while let Some(hint) = Advisor::default().with_goal(goal).advise(game.view()).best() {
            game.act(Action::Play(hint.moves().to_vec())).unwrap();
        }
        let review = Advisor::default().review_game(&game);
        assert_eq!((marks(&review), review.skill), (0, 0.0), "deal {number}");
    }
}

#[test]
fn each_move_is_judged_on_the_cards_that_had_been_seen_by_then() {
    let start = Deal::new(5).position(draw(3));
    let moves = moves_of(Skill::Priority, &start);
    let blind = Advisor::default().review(&start, &moves[..20]).unwrap();
    let mut game = Game::new(start);
    game.act(Action::Play(moves.clone())).unwrap();
    game.act(Action::GoTo(10)).unwrap();
    game.act(Action::Play(moves[10..20].to_vec())).unwrap();

    let review = Advisor::default().review_game(&game);
    assert_eq!(review.moves[..9], blind.moves[..9]);
    assert_eq!(review.moves[9].mark, blind.moves[9].mark);
    assert_ne!(review.moves[10].before, blind.moves[10].before);
    assert!(review.moves[10..].iter().all(|played| played.luck == 0.0), "it showed nothing new");
    assert_eq!(review.last_chance(), Advisor::default().win_chance(game.view()));
}
