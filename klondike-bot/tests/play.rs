//! Every bot plays legally, stops, and never acts on a card that it hasn't seen.

mod common;

use common::{draw, play};
use klondike_bot::{Advisor, Bot, Goal, Skill};
use klondike_rules::{Card, Column, Deal, Move, Position, Rules, Setup};

const SKILLS: [Skill; 6] =
    [Skill::Random, Skill::Priority, Skill::Habits, Skill::Varied, Skill::Expert, Skill::Master];

fn rule_sets() -> [Rules; 7] {
    let odd =
        draw(2).with_passes(Some(2)).unwrap().with_any_card_fills_gap(true).with_take_back(false);
    [
        draw(1),
        draw(3),
        Rules::VEGAS_DRAW_1,
        Rules::VEGAS_DRAW_3,
        draw(7).with_take_back(false),
        draw(3).with_any_card_fills_gap(true),
        odd,
    ]
}

/// The same deal, with every card that these moves never show in another of those cards' places.
/// It goes by the real piles, and not by the view, which is what is on trial.
fn with_unseen_cards_moved(start: &Position, moves: &[Move]) -> Position {
    let end = start.after(moves).unwrap();
    let mut unseen: Vec<Card> =
        Column::ALL.iter().flat_map(|&it| end.face_down(it)).copied().collect();
    if !moves.contains(&Move::Redeal) {
        unseen.extend(end.stock());
    }
    let mut setup = Setup::from(start);
    for card in setup.face_down.iter_mut().flatten().chain(&mut setup.stock).flatten() {
        if let Some(index) = unseen.iter().position(|other| other == card) {
            *card = unseen[(index + 1) % unseen.len()];
        }
    }
    setup.position(start.rules()).unwrap()
}

#[test]
fn moving_the_unseen_cards_changes_no_move_and_no_hint() {
    for skill in SKILLS {
        let mut parted_later = 0;
        for (number, rules) in (1..=14).zip(rule_sets().into_iter().cycle()) {
            let goal = if number % 2 == 0 { Goal::Win } else { Goal::MostCards };
            let bot = Bot::new(skill).with_seed(5).with_goal(goal).with_effort(4);
            let start = Deal::new(number).position(rules);
            let (moves, _) = play(bot.clone(), start.clone());
            let made = &moves[..moves.len() * (number as usize % 4) / 6];
            let other = with_unseen_cards_moved(&start, made);
            let (other_moves, _) = play(bot, other.clone());
            // The move after those is the last that is chosen before the deals can look different.
            assert_eq!(
                other_moves[..=made.len()],
                moves[..=made.len()],
                "{skill}, {number}, {rules}"
            );
            parted_later += u32::from(other_moves != moves);

            let advisor = Advisor::default().with_goal(goal);
            let [one, other] = [start, other].map(|start| start.after(made).unwrap());
            assert_eq!(advisor.advise(one.view()), advisor.advise(other.view()));
            assert_eq!(advisor.win_chance(one.view()), advisor.win_chance(other.view()));
        }
        assert!(parted_later >= 7, "{skill}: the moved cards mattered in {parted_later} games");
    }
}

#[test]
fn a_bot_can_join_any_game_midway() {
    for (number, rules) in (1..=70).zip(rule_sets().into_iter().cycle()) {
        let start = Deal::new(number).position(rules);
        let (moves, _) = play(Bot::new(Skill::Random).with_seed(number), start.clone());
        let midway = start.after(&moves[..moves.len().min(number as usize)]).unwrap();
        for skill in SKILLS {
            let bot = Bot::new(skill).with_effort(2);
            assert_eq!(play(bot.clone(), midway.clone()), play(bot, midway.clone()));
        }
    }
}

#[test]
fn the_seed_varies_the_varied_bot_and_not_the_expert() {
    let moves = |skill, seed| {
        play(Bot::new(skill).with_seed(seed), Deal::new(3).position(Rules::default())).0
    };
    assert_ne!(moves(Skill::Varied, 1), moves(Skill::Varied, 2));
    assert_eq!(moves(Skill::Expert, 1), moves(Skill::Expert, 2));
    assert_eq!(
        play(Bot::new(Skill::Master).with_effort(0), Deal::new(3).position(Rules::default())).0,
        moves(Skill::Expert, 0)
    );
}
