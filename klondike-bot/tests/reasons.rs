//! Each reason is true of the real cards, as the plain rules judge them.

mod common;

use common::{draw, game_of, quick_advisor, rule_sets};
use klondike_bot::{Advisor, Goal, Reason, Skill, Suggestion};
use klondike_rules::{Budget, Card, Deal, Move, Position, Solver, Verdict};
use klondike_solver::FastSolver;

/// The cards that drawing alone can offer.
fn within_reach(position: &Position) -> Vec<Card> {
    let (mut position, mut cards) = (position.clone(), Vec::new());
    for _ in 0..50 {
        cards.extend(position.view().waste_top());
        position.play(position.view().stock_move()).ok();
    }
    cards
}

fn is_true(reason: Reason, start: &Position, suggestion: &Suggestion) -> bool {
    let (&last, earlier) = suggestion.moves().split_last().unwrap();
    let (before, after) = (start.after(earlier).unwrap(), start.after(suggestion.moves()).unwrap());
    let unknown =
        |position: &Position| position.view().stock().iter().filter(|card| card.is_none()).count();
    let draws_unknown = last == Move::Draw && unknown(&after) < unknown(start);
    match reason {
        Reason::DrawsUnknown => draws_unknown,
        Reason::FreeLook => {
            let still = within_reach(&after);
            draws_unknown && within_reach(start).iter().all(|card| still.contains(card))
        }
        Reason::SafeHome { card } => before.view().safe_move() == Some(Move::Home(card)),
        Reason::SendsHome { card } => !start.view().is_home(card) && after.view().is_home(card),
        Reason::TurnsOver { card, column, hidden } => {
            let counts = [&before, &after].map(|position| position.face_down(column).len() as u8);
            last.card() == Some(card) && counts == [hidden, hidden - 1]
        }
        Reason::EmptiesColumn { card, column } => {
            before.view().face_up(column).first() == Some(&card)
                && after.view().face_up(column).is_empty()
        }
        Reason::BringsIntoPlay { card, column } => {
            before.view().waste_top() == Some(card) && last == Move::ToColumn(card, column)
        }
        Reason::PreparesTurn { card, column } => {
            !after.face_down(column).is_empty() && after.view().face_up(column)[0] == card
        }
        Reason::BringsWithinReach { card } => {
            !within_reach(start).contains(&card) && within_reach(&after).contains(&card)
        }
        Reason::KeepsWin => (0..3).all(|seed| {
            let guess = start.view().guess(seed).after(suggestion.moves()).unwrap();
            let verdict = FastSolver::default().solve(&guess, &Budget::default()).verdict;
            matches!(verdict, Verdict::Winnable(_))
        }),
        _ => panic!("{reason:?} has no check"),
    }
}

#[test]
fn every_reason_of_every_suggestion_is_true() {
    let mut kinds = std::collections::HashSet::new();
    for (number, rules) in (1..=72).zip(rule_sets()) {
        // The priority bot plays before it has seen the stock, which the expert never does.
        let skill = [Skill::Priority, Skill::Expert][number as usize / 6 % 2];
        let goal = [Goal::Win, Goal::SurestWin, Goal::MostCards][number as usize / 12 % 3];
        for (position, _) in game_of(skill, Deal::new(number).position(rules)).iter().step_by(2) {
            for suggestion in quick_advisor().with_goal(goal).advise(position.view()).suggestions()
            {
                assert!(!suggestion.reason().contains("in column"), "a page numbers none");
                for &reason in suggestion.reasons() {
                    let is_true = is_true(reason, position, suggestion);
                    assert!(is_true, "{reason:?} of {suggestion:?} under {rules}\n{position}");
                    kinds.insert(std::mem::discriminant(&reason));
                }
            }
        }
    }
    assert_eq!(kinds.len(), 10);
}

fn calls_a_look_free(advisor: Advisor, position: &Position) -> bool {
    let advice = advisor.advise(position.view());
    advice.suggestions().iter().any(|suggestion| suggestion.reasons().contains(&Reason::FreeLook))
}

#[test]
fn a_look_that_buries_a_card_is_not_called_free() {
    let moves = Move::parse_list("AS-F draw AC-F AH-F 5D-6 draw draw draw draw draw draw").unwrap();
    let position = Deal::new(7).position(draw(3)).after(&moves).unwrap();
    assert!(!calls_a_look_free(Advisor::default(), &position));
}

#[test]
fn no_look_is_free_when_a_redeal_costs_points() {
    let mut starts = (1..).map(|number| Deal::new(number).position(draw(1)));
    let stuck = starts.find(|start| start.legal_moves().len() == 1).unwrap();
    assert!(calls_a_look_free(Advisor::default(), &stuck));
    assert!(!calls_a_look_free(Advisor::default().with_goal(Goal::Score), &stuck));
}

#[test]
fn a_long_hint_names_a_card_that_it_gains_and_gives_each_step_a_purpose() {
    let text = "stock: QC 9S 9D\nfoundations: 2C 5D 4S\npass: 9\n1: KC QD JC TD 9C 8H 7S 6D 5C\n\
        2: KH QS JH TS 9H 8S 7D 6C\n3: 4H 3C 2H\n4: <??> 7H 6S 5H 4C 3H\n5: <??> QH JS\n\
        6: <??x2> 8D 7C\n7: <??x4> 6H";
    let advice = Advisor::default().advise(&common::typed(text, draw(3)));
    let hint = advice.best().unwrap();
    assert_eq!(hint.reason(), "sends 5C home, on the way to turning over the card under 7H");
    assert!(hint.steps().iter().flat_map(|step| &step.moves).eq(hint.moves()));
    let purposes: Vec<&str> = hint.steps().iter().map(|step| &*step.purpose).collect();
    for purpose in ["takes 5D back, to hold 4S", "uncovers 3C", "puts 5D home again"] {
        assert!(purposes.contains(&purpose), "{purposes:?}");
    }
}
