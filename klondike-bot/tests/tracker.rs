//! A tracker that is told each card as it shows knows what the player knows.

mod common;

use common::{draw, game_of, rule_sets, typed};
use klondike_bot::{Bot, Skill, TrackError, Tracker};
use klondike_rules::{Action, Card, Deal, Event, Game, Move, Player, Position, Rules};

fn cards(text: &str) -> Vec<Card> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn shown(before: &Position, mv: Move) -> Vec<Card> {
    let view = before.view();
    match mv.card().and_then(|card| view.column_of(card)) {
        Some(column) if mv.card() == Some(view.face_up(column)[0]) => {
            before.face_down(column).last().into_iter().copied().collect()
        }
        None if mv == Move::Draw => {
            before.stock().iter().take(view.rules().draw().into()).copied().collect()
        }
        _ => Vec::new(),
    }
}

#[test]
fn it_keeps_up_with_whole_games() {
    for (number, rules) in (1..=36).zip(rule_sets()) {
        let skill = [Skill::Random, Skill::Expert][number as usize / 6 % 2];
        let start = Deal::new(number).position(rules);
        let mut tracker = Tracker::new(start.view().clone());
        for (position, mv) in game_of(skill, start) {
            tracker.play(mv, &shown(&position, mv)).unwrap();
            assert_eq!(tracker.view(), position.after(&[mv]).unwrap().view());
        }
    }
}

#[test]
fn covered_cards_can_be_named_when_they_are_uncovered() {
    let mut tracker = Tracker::new(typed("foundations: KH KS KD 9C\nstock: ??x4", draw(3)));
    tracker.play(Move::Draw, &cards("TC")).unwrap();
    let home = "TC-F".parse().unwrap();
    assert_eq!(tracker.play(home, &[]), Err(TrackError::CardNeeded));
    tracker.play(home, &cards("KC")).unwrap();
    assert_eq!(tracker.view().waste(), [None, Some(cards("KC")[0])]);
}

#[test]
fn cards_that_cannot_be_right_are_refused_and_change_nothing() {
    let start = Tracker::new(typed("foundations: KH KS KD 9C\nstock: QC ??x3", draw(3)));
    let card = |text| cards(text)[0];
    for (named, error) in [
        ("", TrackError::CardNeeded),
        ("QC TC JC KC", TrackError::TooManyCards(3)),
        ("AH", TrackError::Elsewhere(card("AH"))),
        ("QC", TrackError::Elsewhere(card("QC"))),
        ("TC TC", TrackError::Elsewhere(card("TC"))),
        ("KC TC JC", TrackError::AnotherCard(card("KC"), card("QC"))),
    ] {
        let mut tracker = start.clone();
        assert_eq!(tracker.play(Move::Draw, &cards(named)), Err(error));
        assert_eq!(tracker, start);
    }
    assert!(matches!(start.clone().play(Move::Redeal, &[]), Err(TrackError::Illegal(_))));
}

#[test]
fn after_an_undo_it_knows_what_a_game_knows() {
    for (number, rules) in (1..=18).zip(rule_sets()) {
        let mut game = Game::from_deal(Deal::new(number), rules);
        let mut tracker = Tracker::new(game.view().clone());
        for step in 1..150 {
            if step % 13 > 8 {
                assert_eq!(tracker.undo(), game.undo());
            } else if let Some(mv) = Bot::new(Skill::Priority).choose(game.view()) {
                let shown = |event| match event {
                    Event::Moved { mv: Move::Draw, cards, .. } => cards,
                    Event::TurnedUp { card, .. } => vec![card],
                    _ => Vec::new(),
                };
                let events = game.act(Action::Play(vec![mv])).unwrap();
                tracker.play(mv, &events.into_iter().flat_map(shown).collect::<Vec<_>>()).unwrap();
            }
            assert_eq!(tracker.view(), game.view());
        }
    }
}

#[test]
fn a_card_that_was_mistyped_and_undone_can_be_corrected() {
    let start = Deal::new(1).position(Rules::default());
    let mut tracker = Tracker::new(start.view().clone());
    let (ace_home, [right, wrong]) = ("AH-F".parse().unwrap(), ["KS", "3C"].map(|it| it.parse()));
    tracker.play(ace_home, &[wrong.clone().unwrap()]).unwrap();
    tracker.undo();
    let mut drawing = tracker.clone();
    assert_eq!(drawing.play(Move::Draw, &[wrong.unwrap()]), Ok(()));
    assert_eq!(drawing.view(), start.after(&[Move::Draw]).unwrap().view());
    tracker.play(ace_home, &[right.unwrap()]).unwrap();
    tracker.undo();
    assert_eq!(tracker.play(ace_home, &[]), Ok(()));
    assert_eq!(tracker.view(), start.after(&[ace_home]).unwrap().view());
}

#[test]
fn it_says_which_cards_to_ask_for_and_has_a_position_once_one_is_left() {
    let mut tracker = Tracker::new(typed("foundations: KH KS KD 9C\nstock: QC ??x3", draw(3)));
    assert_eq!(tracker.cards_shown_by(Move::Draw), Ok(vec![Some(cards("QC")[0]), None, None]));
    assert!(tracker.cards_shown_by(Move::Redeal).is_err());
    assert_eq!(tracker.position(), None);
    tracker.play(Move::Draw, &cards("KC TC")).unwrap();
    assert_eq!(tracker.position().unwrap().stock(), cards("JC"));
}
