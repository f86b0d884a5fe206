//! Advice is legal, ranked, honest about its chances, and never goes round in a circle.

use klondike_bot::{Advisor, Bot, Skill, Suggestion};
use klondike_rules::{
    Budget, Deal, Move, Player, Position, PositionFile, Rules, Setup, Solver, Status, View,
};
use klondike_solver::FastSolver;

fn advise(view: &View) -> Vec<Suggestion> {
    Advisor::default().advise(view).suggestions().to_vec()
}

fn draw(cards: u8) -> Rules {
    Rules::default().with_draw(cards).unwrap()
}

fn rule_sets() -> impl Iterator<Item = Rules> {
    let odd = draw(2).with_any_card_fills_gap(true).with_take_back(false);
    [
        draw(1),
        draw(3),
        Rules::VEGAS_DRAW_1,
        Rules::VEGAS_DRAW_3,
        draw(3).with_any_card_fills_gap(true),
        odd,
    ]
    .into_iter()
    .cycle()
}

/// Follows at most `moves` moves of each best suggestion, until there is none.
fn follow(
    mut position: Position,
    moves: usize,
    mut check: impl FnMut(&Position, &[Suggestion]),
) -> Position {
    for _ in 0..1_000 {
        let suggestions = advise(position.view());
        let Some(best) = suggestions.first() else { return position };
        check(&position, &suggestions);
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
            for suggestion in suggestions {
                assert!(position.after(suggestion.moves()).is_ok_and(|after| after != *position));
                assert!(
                    (0.0..=1.0).contains(&suggestion.win_chance())
                        && !suggestion.reason().is_empty()
                );
            }
        });
        // At draw 1, stock cards may still fit that would help no other card to move.
        assert!(end.view().status() != Status::Playing || rules == draw(1), "{rules}\n{end}");
        let best = FastSolver::default().most_cards(&end, &Budget::default());
        assert_eq!(best.cards_home, end.view().cards_home(), "{rules}\n{end}");
    }
}

#[test]
fn asking_again_after_every_move_ends_too() {
    let games = (1..=18)
        .zip(rule_sets())
        .map(|(number, rules)| follow(Deal::new(number).position(rules), 1, |_, _| ()));
    assert!(games.filter(Position::is_won).count() >= 4);
}

#[test]
fn a_typed_position_gets_the_advice_of_the_view_that_it_describes() {
    let typed = typed(include_str!("player-knows.txt"), draw(1));
    let looked = Deal::new(1)
        .position(draw(1))
        .after(&[vec![Move::Draw; 24], vec![Move::Redeal]].concat())
        .unwrap();
    assert_eq!(advise(&typed), advise(looked.view()));
    assert!(advise(&typed).len() > 2);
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

fn typed(text: &str, rules: Rules) -> View {
    text.parse::<PositionFile>().unwrap().view(rules).unwrap()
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
    assert!(suggestions.iter().any(|suggestion| suggestion.reason().starts_with("brings 6C")));
    assert!(suggestions.iter().all(|suggestion| !suggestion.reason().contains("stock")));
}

/// For each tenth of the range: the positions, the sum of their chances, and how many were won.
fn tenths(rules: Rules, deals: u64) -> [(u32, f64, u32); 10] {
    let mut tenths = [(0, 0.0, 0); 10];
    for number in 1..=deals {
        let mut chances = Vec::new();
        let end = follow(Deal::new(number).position(rules), usize::MAX, |_, suggestions| {
            chances.push(suggestions[0].win_chance())
        });
        for chance in chances {
            let (positions, expected, won) = &mut tenths[((chance * 10.0) as usize).min(9)];
            (*positions, *expected, *won) =
                (*positions + 1, *expected + chance, *won + u32::from(end.is_won()));
        }
    }
    tenths
}

/// Follows the advice through whole games, and compares its chances with what then happened.
#[test]
#[ignore = "takes minutes"]
fn chances_are_calibrated() {
    // Few Vegas games ever have a fair chance, so it takes more of them to tell.
    let runs = [
        (draw(1), 5_000),
        (draw(3), 5_000),
        (Rules::VEGAS_DRAW_1, 40_000),
        (Rules::VEGAS_DRAW_3, 20_000),
    ]
    .map(|(rules, deals)| (rules, std::thread::spawn(move || tenths(rules, deals))));
    let mut worst = 0.0_f64;
    for (rules, run) in runs {
        println!("{rules}");
        for (positions, expected, won) in
            run.join().unwrap().into_iter().filter(|&(positions, ..)| positions >= 1_000)
        {
            let [said, happened] =
                [expected, won.into()].map(|sum| 100.0 * sum / f64::from(positions));
            println!("{positions:8} positions: said {said:4.1}%, won {happened:4.1}%");
            worst = worst.max((said - happened).abs());
        }
    }
    assert!(worst <= 3.0, "out by {worst:.1} points");
}
