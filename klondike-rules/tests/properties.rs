//! What holds of every reachable position, under every rule set.

use klondike_rules::{
    Action, Card, Column, Deal, Format, Game, Move, Position, PositionFile, Rules, Setup, Status,
    strategies,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};

const FORMATS: [Format; 5] =
    [Format::Native, Format::Solvitaire, Format::Digits, Format::Pysol, Format::Sigoden];

fn every_possible_move() -> impl Iterator<Item = Move> {
    let to_columns = Card::all().flat_map(|card| Column::ALL.map(|to| Move::ToColumn(card, to)));
    to_columns.chain(Card::all().map(Move::Home)).chain([Move::Draw, Move::Redeal])
}

fn sorted_cards(position: &Position) -> Vec<Card> {
    let view = position.view();
    let is_home = |card: &Card| view.foundation(card.suit()).is_some_and(|top| *card <= top);
    let mut cards: Vec<Card> = Card::all().filter(is_home).collect();
    for column in Column::ALL {
        cards.extend(position.face_down(column).iter().chain(view.face_up(column)));
    }
    cards.extend(position.stock().iter().chain(position.waste()));
    cards.sort();
    cards
}

/// The position with two of the cards that the player has never seen exchanged.
fn with_unseen_swapped(position: &Position, picks: [Index; 2]) -> Position {
    let mut setup = Setup::from(position);
    let unseen_stock = if setup.pass == 1 { &mut setup.stock[..] } else { &mut [] };
    let mut unseen: Vec<_> = setup.face_down.iter_mut().flatten().chain(unseen_stock).collect();
    if !unseen.is_empty() {
        let [a, b] = picks.map(|pick| pick.index(unseen.len()));
        (*unseen[a], *unseen[b]) = (*unseen[b], *unseen[a]);
    }
    setup.position(position.rules()).unwrap()
}

/// A good file with a few stretches replaced by scraps of the formats' own syntax.
fn damaged_file() -> impl Strategy<Value = String> {
    let scrap = r#"([<>|:#?,\[\]{}" \n\r♥️0-9ATKCHsh]|stock:|Tableau1:|Talon:|pass:|\PC){0,4}"#;
    let edits = prop::collection::vec((any::<Index>(), 0..6_usize, scrap), 1..4);
    (strategies::position(), select(&FORMATS[..]), edits).prop_map(|(position, format, edits)| {
        let fresh = || format.write(&Deal::new(1).position(Rules::default()));
        let mut text: Vec<char> =
            format.write(&position).or_else(|_| fresh()).unwrap().chars().collect();
        for (at, length, scrap) in edits {
            let start = at.index(text.len());
            text.splice(start..text.len().min(start + length), scrap.chars());
        }
        text.into_iter().collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(52),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn there_are_always_52_different_cards(position in strategies::position()) {
        for mv in position.legal_moves() {
            prop_assert!(sorted_cards(&position.after(&[mv])?).into_iter().eq(Card::all()));
        }
    }

    #[test]
    fn the_generator_and_the_check_agree_on_every_move(position in strategies::position()) {
        let generated = position.legal_moves();
        for mv in every_possible_move() {
            let times = generated.iter().filter(|&&listed| listed == mv).count();
            prop_assert_eq!(times, usize::from(position.view().check(mv).is_ok()), "{}", mv);
        }
    }

    #[test]
    fn a_refused_move_changes_nothing(position in strategies::position()) {
        let mut tried = position.clone();
        for mv in every_possible_move().filter(|&mv| position.view().check(mv).is_err()) {
            prop_assert_eq!(tried.play(mv), position.view().check(mv));
            prop_assert_eq!(&tried, &position);
        }
    }

    #[test]
    fn our_notation_round_trips(position in strategies::position()) {
        let (rules, view) = (Rules::VEGAS_DRAW_1.with_take_back(false), position.view());
        prop_assert_eq!(&position.to_string().parse::<PositionFile>()?.position(rules)?, &position);
        prop_assert_eq!(&view.to_string().parse::<PositionFile>()?.view(rules)?, view);
        for mv in position.legal_moves() {
            prop_assert_eq!(mv.to_string().parse(), Ok(mv));
        }
    }

    #[test]
    fn other_formats_round_trip_but_for_the_pass(position in strategies::position()) {
        let mut expected = Setup::from(&position);
        expected.pass = 1;
        for &format in &FORMATS[1..] {
            if let Ok(text) = format.write(&position) {
                let file: PositionFile = text.parse()?;
                let read = file.position(Rules::default())?;
                prop_assert_eq!((file.format(), &Setup::from(&read)), (format, &expected));
                prop_assert_eq!(format.keeps(position.rules()), read.rules() == position.rules());
            }
        }
    }

    #[test]
    fn a_damaged_file_is_refused_or_is_a_whole_deck(text in damaged_file()) {
        match text.parse().and_then(|file: PositionFile| file.position(Rules::default())) {
            Ok(position) => prop_assert!(sorted_cards(&position).into_iter().eq(Card::all())),
            Err(error) => prop_assert!(!error.to_string().contains('\n')),
        }
    }

    #[test]
    fn swapping_unseen_cards_changes_nothing_that_the_player_is_told(
        position in strategies::position(),
        picks in any::<[Index; 2]>(),
    ) {
        let swapped = with_unseen_swapped(&position, picks);
        prop_assert_eq!(swapped.view(), position.view());
        prop_assert_eq!(format!("{:?}", swapped.view()), format!("{:?}", position.view()));
        prop_assert_eq!(Game::new(swapped).can_finish(), Game::new(position).can_finish());
    }

    #[test]
    fn a_guess_looks_like_its_view(position in strategies::position(), seed in any::<u64>()) {
        let guess = position.view().guess(seed);
        prop_assert_eq!(guess.view(), position.view());
        prop_assert!(sorted_cards(&guess).into_iter().eq(Card::all()));
    }

    #[test]
    fn undo_and_redo_retrace_every_position_and_score(
        position in strategies::position(),
        picks in prop::collection::vec(any::<Index>(), 0..200),
    ) {
        let moment = |game: &Game| (game.position().clone(), game.score());
        let mut game = Game::new(position);
        let mut moments = vec![moment(&game)];
        for pick in picks {
            let moves = game.view().legal_moves();
            if !moves.is_empty() {
                game.play(*pick.get(&moves))?;
                moments.push(moment(&game));
            }
        }
        let end = game.clone();
        while game.undo().is_some() {
            prop_assert_eq!(&moment(&game), &moments[game.moves().len()]);
        }
        while !game.act(klondike_rules::Action::Redo)?.is_empty() {}
        prop_assert_eq!((moment(&game), game.moves()), (moment(&end), end.moves()));
    }
}

fn sample<S: Strategy>(strategy: S) -> Vec<S::Value> {
    let mut runner = TestRunner::deterministic();
    (0..500).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

#[test]
fn most_generated_positions_are_live_and_they_come_from_every_stage() {
    let (live, over): (Vec<_>, Vec<_>) = sample(strategies::position())
        .into_iter()
        .partition(|position| position.view().status() == Status::Playing);
    let mut by_quarter_home = [0; 4];
    live.iter().for_each(|live| by_quarter_home[usize::from(live.view().cards_home() / 13)] += 1);
    assert!(live.len() >= 375 && by_quarter_home.iter().all(|&count| count >= 10));
    assert!(live.iter().any(|position| position.view().pass() > 4));
    assert!(over.iter().any(Position::is_won) && !over.iter().all(Position::is_won));
}

#[test]
fn generated_games_have_moves_to_undo_and_to_redo() {
    let games = sample(strategies::game());
    let can = |action: Action| {
        let can_act = |game: &&Game| !(*game).clone().act(action.clone()).unwrap().is_empty();
        games.iter().filter(can_act).count()
    };
    assert!(can(Action::Undo) > 400 && (50..250).contains(&can(Action::Redo)));
}
