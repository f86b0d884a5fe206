//! Advice is legal, ranked, honest about its chances, and never goes round in a circle.

mod common;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use common::{draw, game_of, quick_advisor, rule_sets, typed};
use klondike_bot::{Advisor, Bot, Goal, Skill, Suggestion};
use klondike_rules::{
    Budget, Card, Column, Deal, Move, Player, Position, Rules, Setup, Solver, Status, Verdict, View,
};
use klondike_solver::FastSolver;

fn advise(view: &View) -> Vec<Suggestion> {
    quick_advisor().advise(view).suggestions().to_vec()
}

/// Follows at most `moves` moves of each best suggestion, until there is none.
fn follow(
    position: Position,
    moves: usize,
    check: impl FnMut(&Position, &[Suggestion]),
) -> Position {
    follow_for(Goal::Win, position, moves, check)
}

fn follow_for(
    goal: Goal,
    mut position: Position,
    moves: usize,
    mut check: impl FnMut(&Position, &[Suggestion]),
) -> Position {
    for _ in 0..1_000 {
        let advice = quick_advisor().with_goal(goal).advise(position.view());
        let Some(best) = advice.suggestions().first() else { return position };
        check(&position, advice.suggestions());
        position = position.after(&best.moves()[..moves.min(best.moves().len())]).unwrap();
    }
    panic!("the advice loops, under {}:\n{position}", position.rules());
}

#[test]
fn every_suggestion_is_legal_and_they_end_only_when_no_progress_is_left() {
    for (number, rules) in (1..=60).zip(rule_sets()) {
        let end = follow(Deal::new(number).position(rules), usize::MAX, |position, suggestions| {
            assert!(
                suggestions.is_sorted_by(|better, worse| better.win_chance() >= worse.win_chance())
            );
            for other in &suggestions[1..] {
                assert!(!other.moves().starts_with(suggestions[0].moves()), "{suggestions:?}");
            }
            for suggestion in suggestions {
                assert!(position.after(suggestion.moves()).is_ok_and(|after| after != *position));
                assert!(
                    (0.0..=1.0).contains(&suggestion.win_chance())
                        && !suggestion.reason().is_empty()
                );
            }
        });
        assert_ne!(end.view().status(), Status::Playing, "{rules}\n{end}");
        let best = FastSolver::default().most_cards(&end, &Budget::default());
        assert_eq!(best.cards_home, end.view().cards_home(), "{rules}\n{end}");
    }
}

#[test]
fn asking_again_after_every_move_ends_too() {
    let games = (0..36).zip(rule_sets()).map(|(number, rules)| {
        let goal = [Goal::Win, Goal::MostCards][number as usize / 18];
        follow_for(goal, Deal::new(number).position(rules), 1, |_, _| ())
    });
    assert!(games.filter(Position::is_won).count() >= 4);
}

#[test]
fn a_typed_position_gets_the_advice_of_the_view_that_it_describes() {
    let typed = typed(include_str!("fixtures/player-knows.txt"), draw(1));
    let looked = Deal::new(1)
        .position(draw(1))
        .after(&[vec![Move::Draw; 24], vec![Move::Redeal]].concat())
        .unwrap();
    assert_eq!(advise(&typed), advise(looked.view()));
    assert!(!advise(&typed).is_empty());
}

#[test]
fn any_cards_may_be_unknown() {
    for (number, rules) in (1..=60).zip(rule_sets()) {
        let mut positions = Vec::new();
        follow(Deal::new(number).position(rules), usize::MAX, |position, _| {
            positions.push(position.clone())
        });
        let position = &positions[positions.len() * (number as usize % 5) / 5];
        let mut typed = Setup::from(position);
        let covered = typed.waste.len().saturating_sub(1);
        let hidden = typed
            .face_down
            .iter_mut()
            .flatten()
            .chain(&mut typed.waste[..covered])
            .chain(&mut typed.stock);
        hidden.step_by(1 + number as usize % 7).for_each(|card| *card = None);
        let suggestions = advise(&typed.view(rules).unwrap());
        assert!(!suggestions.is_empty(), "{rules}\n{typed}");
        let mv = Bot::new(Skill::Master).with_effort(30).choose(&typed.view(rules).unwrap());
        assert!(mv.is_none_or(|mv| position.view().check(mv).is_ok()));
        for suggestion in suggestions {
            assert!(
                position.after(suggestion.moves()).is_ok(),
                "{suggestion:?} under {rules}\n{typed}"
            );
        }
    }
}

#[test]
fn uncovering_an_unknown_waste_card_is_not_giving_up() {
    let text =
        "foundations: KH KS JD TC\nwaste: ?? ?? ?? ?? JC\nstock:\n1:\n2:\n3:\n4:\n5:\n6:\n7:";
    let best = &advise(&typed(text, Rules::VEGAS_DRAW_1))[0];
    assert_eq!(best.moves(), ["JC-F".parse().unwrap()]);
    assert!(best.win_chance() > 0.5);
}

#[test]
fn only_drawing_is_explained_as_drawing() {
    let text = "foundations: 4H 5S\nstock: 6C 3C 4C 5C 3D 4D 5D QC QS JC JS TC TS\n1: 7D 6S 5H\n2: <??> 7H\n\
        3: <??> <??> KC\n4: <??> <??> <??> KD\n5: <??> <??> <??> <??> KS\n6: <??> <??> <??> <??> <??> 9C\n\
        7: <??> <??> <??> <??> <??> <??> 9S";
    let suggestions = advise(&typed(text, draw(1)));
    assert!(!suggestions.is_empty());
    assert!(suggestions.iter().all(|suggestion| !suggestion.reason().contains("stock")));
}

#[test]
fn a_position_with_no_progress_gets_no_hint_and_says_why() {
    let text = "stock: 8C QC\nwaste: 7H JS 9D\nfoundations: AC 3D 2H\npass: 12\n1: KC QH JC TD\n\
        2: <??> TH 9C 8D 7C 6H 5C 4H 3S\n3: KD QS JH\n4: 3H 2S\n5: <??> <??> 6S 5H 4S\n\
        6: <??> <??> <??> <??> <??> 9H 8S 7D 6C 5D 4C\n7: <??> 8H 7S 6D 5S 4D 3C";
    let advice = Advisor::default().advise(&typed(text, draw(3)));
    assert_eq!(advice.suggestions(), []);
    assert_eq!((advice.status(), advice.is_lost()), (Status::NoProgress, true));
}

#[test]
fn lost_is_said_only_when_it_is_lost_wherever_the_hidden_cards_are() {
    let mut said_with_cards_to_play = 0;
    for (number, rules) in (1..=90).zip(rule_sets()) {
        let mut is_checked = false;
        follow(Deal::new(number).position(rules), usize::MAX, |position, suggestions| {
            let view = position.view();
            if is_checked || suggestions[0].win_chance() > 0.01 {
                return;
            }
            is_checked = quick_advisor().advise(view).is_lost();
            said_with_cards_to_play += u32::from(is_checked);
            for guess in (0..10).filter(|_| is_checked).map(|seed| view.guess(seed)) {
                let verdict = FastSolver::default().solve(&guess, &Budget::default()).verdict;
                assert_eq!(verdict, Verdict::Unwinnable, "{rules}\n{guess}");
            }
        });
    }
    assert!(said_with_cards_to_play >= 10, "{said_with_cards_to_play}");
}

#[test]
fn every_goal_and_budget_gets_a_hint_while_the_game_is_playing() {
    let cancelled = Budget::default().with_cancel(Arc::new(AtomicBool::new(true)));
    let budgets =
        [cancelled, Budget::default().with_positions(0), Budget::default().with_positions(500)];
    let goals = [Goal::Win, Goal::SurestWin, Goal::MostCards, Goal::Score];
    for (number, rules) in (0..24).zip(rule_sets()) {
        let (goal, budget) = (goals[number / 6], budgets[(number + number / 6) % 3].clone());
        let advisor = Advisor::default().with_goal(goal).with_budget(budget);
        let mut position = Deal::new(number as u64).position(rules);
        for hints in 0.. {
            assert!(hints < 500, "the advice loops, for {goal:?} under {rules}:\n{position}");
            let advice = advisor.advise(position.view());
            assert_eq!(advice.status(), position.view().status());
            assert_eq!(advice.suggestions().is_empty(), advice.status() != Status::Playing);
            let Some(best) = advice.suggestions().first() else { break };
            assert_eq!(best.cards_home().is_some(), matches!(goal, Goal::MostCards | Goal::Score));
            position = position.after(best.moves()).unwrap();
        }
    }
}

#[test]
fn a_player_who_types_only_the_screen_is_not_sent_past_every_card() {
    let mut won = 0;
    for number in 1..=12 {
        let (mut position, mut idle_draws) = (Deal::new(number).position(draw(1)), 0);
        while idle_draws < 50 {
            let mut screen = Setup::from(position.view());
            let covered = screen.waste.len().saturating_sub(1);
            screen.waste[..covered]
                .iter_mut()
                .chain(&mut screen.stock)
                .for_each(|card| *card = None);
            screen.pass = 1;
            let suggestions = advise(&screen.view(draw(1)).unwrap());
            let Some(best) = suggestions.first() else { break };
            let only_draws = best.moves().iter().all(|mv| mv.card().is_none());
            idle_draws = if only_draws { idle_draws + 1 } else { 0 };
            position = position.after(best.moves()).unwrap();
        }
        // It stops only when no card of the stock can be played.
        let view = position.view();
        let fits = |card: Card| {
            let mut tops = Column::ALL.into_iter().filter_map(|column| view.face_up(column).last());
            tops.any(|&top| card.fits_on(top))
        };
        assert!(!position.stock().iter().chain(position.waste()).copied().any(fits), "{position}");
        won += u32::from(position.is_won());
    }
    assert!(won >= 2, "{won}");
}

#[test]
fn a_card_is_not_sent_home_for_the_next_hint_to_take_back() {
    let text = "foundations: 8C 6D 9H 4S\n1: KS QH JC TH 9C 8D 7S\n2: KH QS JH TS 9D 8S\n\
        3: QC JD TC\n4: KC QD JS TD 9S\n5: 7D\n6: KD\n7: <??> 6S";
    assert_eq!(advise(&typed(text, draw(1)))[0].moves(), ["6S-5".parse().unwrap()]);

    // 6C-F has the higher value, but the hint after it would take the card back.
    let text = "waste: 6H JD TS\nfoundations: 5C 6D 3H 5S\npass: 9\n1: KD QC\n\
        2: KS QH JS TH 9S 8D 7S\n3: KH QS JH TC 9H 8C 7D\n4: KC QD JC TD 9C 8H 7C\n\
        5: <??> 9D 8S 7H 6S 5H\n6: 6C\n7:";
    let advice = Advisor::default().advise(&typed(text, draw(3)));
    assert_eq!(advice.best().unwrap().moves(), Move::parse_list("6C-3").unwrap());
}

#[test]
fn a_chance_is_0_or_1_only_when_that_is_certain() {
    let starved = Advisor::default().with_budget(Budget::default().with_positions(0));
    let open = starved.advise(&typed(include_str!("fixtures/small-chance.txt"), draw(1)));
    assert!(!open.is_lost() && open.best().unwrap().win_chance() > 0.0);

    let mut certainties = [0, 0];
    for (number, rules) in (1..=48).zip(rule_sets()) {
        let advisor = [starved.clone(), quick_advisor()][number as usize / 6 % 2].clone();
        let advisor = advisor.with_goal([Goal::Win, Goal::MostCards][number as usize / 12 % 2]);
        for (position, _) in
            game_of(Skill::Priority, Deal::new(number).position(rules)).iter().step_by(5)
        {
            let (view, advice) = (position.view(), advisor.advise(position.view()));
            let hints = advice.suggestions().iter().map(|hint| (hint.win_chance(), hint.moves()));
            for (chance, moves) in hints.chain([(advisor.win_chance(view), &[][..])]) {
                if chance > 0.0 && chance < 1.0 {
                    continue;
                }
                let guess = view.guess(number).after(moves).unwrap();
                let verdict = FastSolver::default().solve(&guess, &Budget::default()).verdict;
                assert_eq!(verdict == Verdict::Unwinnable, chance == 0.0, "{rules}\n{guess}");
                certainties[chance as usize] += 1;
            }
        }
    }
    assert!(certainties.iter().all(|&count| count >= 20), "{certainties:?}");
}
