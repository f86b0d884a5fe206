//! A player knows each card that they have seen, and no other.

use std::collections::BTreeSet;

use klondike_rules::{
    Action, Card, Column, Deal, Event, Game, Move, Position, Profile, Rules, SeenCards, Setup,
    View, strategies,
};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

/// The cards that lie face up, in a column or in the waste.
fn face_up(position: &Position) -> Vec<Card> {
    let runs = Column::ALL.into_iter().flat_map(|column| position.view().face_up(column));
    runs.chain(position.waste()).copied().collect()
}

/// The whole position, with every other card blanked out.
fn knowing_only(position: &Position, cards: &BTreeSet<Card>) -> View {
    let mut setup = Setup::from(position);
    for spot in setup.face_down.iter_mut().flatten().chain(&mut setup.stock) {
        *spot = spot.filter(|card| cards.contains(card));
    }
    setup.view(position.rules()).unwrap()
}

#[derive(Clone, Debug)]
enum Input {
    Play(Index),
    Act(Action),
    Restart,
    Reload,
}

fn input() -> impl Strategy<Value = Input> {
    prop_oneof![
        24 => any::<Index>().prop_map(Input::Play),
        2 => Just(Input::Act(Action::Undo)),
        2 => Just(Input::Act(Action::Redo)),
        2 => Just(Input::Act(Action::AutoPlay)),
        2 => (0..60_usize).prop_map(|moves| Input::Act(Action::GoTo(moves))),
        1 => Just(Input::Restart),
        1 => Just(Input::Reload),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_remembered_view_holds_exactly_the_cards_that_earlier_tries_showed(
        (number, rules) in (any::<u64>(), strategies::rules()),
        tries in prop::collection::vec(prop::collection::vec(any::<Index>(), 0..80), 1..4),
    ) {
        let (mut seen, mut shown) = (SeenCards::default(), BTreeSet::new());
        for picks in tries {
            let mut position = Deal::new(number).position(rules);
            for pick in picks {
                shown.extend(face_up(&position));
                prop_assert_eq!(seen.view_of(&position), knowing_only(&position, &shown));
                let moves = position.legal_moves();
                if !moves.is_empty() {
                    position.play(*pick.get(&moves)).unwrap();
                }
            }
            shown.extend(face_up(&position));
            seen.add(position.view());
        }
    }

    /// The model learns a card only from the events that a screen is given.
    #[test]
    fn a_game_knows_exactly_what_was_on_screen_now_and_at_each_move(
        (number, rules) in (any::<u64>(), strategies::rules()),
        inputs in prop::collection::vec(input(), 0..120),
    ) {
        let mut game = Game::from_deal(Deal::new(number), rules);
        let mut shown = BTreeSet::from_iter(face_up(game.position()));
        // What had been shown when each move of the history was first made.
        let mut shown_before: Vec<BTreeSet<Card>> = Vec::new();
        for input in inputs {
            let (legal, played) = (game.position().legal_moves(), game.moves().len());
            let action = match input {
                Input::Play(pick) if !legal.is_empty() => Action::Play(vec![*pick.get(&legal)]),
                Input::Act(action) => action,
                Input::Restart => {
                    game.restart();
                    Action::GoTo(0)
                }
                _ => {
                    let loaded = serde_json::from_value(serde_json::json!(game)).unwrap();
                    prop_assert_eq!(&game, &loaded);
                    let bytes = postcard::to_allocvec(&game).unwrap();
                    prop_assert_eq!(postcard::from_bytes(&bytes), Ok(loaded));
                    continue;
                }
            };
            let is_new = matches!(action, Action::Play(_) | Action::AutoPlay);
            let events = game.act(action).unwrap();
            if is_new && !events.is_empty() {
                shown_before.truncate(played);
            }
            for event in events {
                match event {
                    Event::Moved { cards, .. } => {
                        shown_before.extend(is_new.then(|| shown.clone()));
                        shown.extend(cards);
                    }
                    Event::TurnedUp { card, .. } => shown.extend([card]),
                    _ => {}
                }
            }
            prop_assert_eq!(game.view(), &knowing_only(game.position(), &shown));
        }
        let mut position = game.start().clone();
        prop_assert_eq!(game.earlier_views().count(), game.moves().len());
        for ((view, shown), &mv) in game.earlier_views().zip(&shown_before).zip(game.moves()) {
            prop_assert_eq!(view, knowing_only(&position, shown));
            position.play(mv).unwrap();
        }
    }
}

fn knows(game: &Game, card: &str) -> bool {
    game.view().pile_of(card.parse().unwrap()).is_some()
}

#[test]
fn a_refused_line_shows_nothing() {
    let mut game = Game::from_deal(Deal::new(1), Rules::default());
    assert!(game.act(Action::Play(Move::parse_list("AH-F draw AH-F").unwrap())).is_err());
    assert_eq!(game.view(), game.start().view());
}

#[test]
fn an_older_save_knows_what_its_moves_showed() {
    let game: Game = serde_json::from_str(include_str!("fixtures/save-v2.json")).unwrap();
    assert!(game.view().waste().is_empty(), "its draw has been undone");
    assert!(knows(&game, "3C") && !knows(&game, "JS"));
}

#[test]
fn each_try_at_a_game_knows_the_cards_of_the_others_but_a_new_game_does_not() {
    let deal = || Game::from_deal(Deal::new(1), Rules::default());
    let mut profile = Profile::new(deal(), 0);
    profile.act(Action::AutoPlay, 1).unwrap();
    profile.restart(2);
    assert!(knows(profile.game(), "KS"));
    profile.act(Action::Play(vec![Move::Draw]), 3).unwrap();
    profile.resume(0);
    assert!(knows(profile.game(), "3C"));
    assert!(profile.game().earlier_views().eq([deal().view().clone()]));
    profile.deal(deal(), 4);
    assert!(!knows(profile.game(), "KS"));
}
