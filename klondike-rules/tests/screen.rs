//! What a front end asks of the library: touches, actions and their events.

use std::collections::HashMap;

use klondike_rules::{
    Action, Card, Colour, Column, Deal, Event, Game, IllegalMove, Move, Pile, Position,
    PositionFile, Rules, Scoring, Suit, View,
};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

fn position(text: &str, rules: Rules) -> Position {
    text.parse::<PositionFile>().unwrap().position(rules).unwrap()
}

fn card(name: &str) -> Card {
    name.parse().unwrap()
}

fn cards(names: &str) -> Vec<Card> {
    names.split_whitespace().map(card).collect()
}

fn moves(text: &str) -> Vec<Move> {
    Move::parse_list(text).unwrap()
}

fn draw(cards: u8) -> Rules {
    Rules::default().with_draw(cards).unwrap()
}

/// A screen that is told nothing but events. A face-down card is `None`.
#[derive(Debug, PartialEq)]
struct Screen {
    piles: HashMap<Pile, Vec<Option<Card>>>,
    score: i64,
}

impl Screen {
    fn of(game: &Game) -> Self {
        let view = game.position().view();
        let mut piles = HashMap::from([
            (Pile::Stock, vec![None; view.stock().len()]),
            (Pile::Waste, view.waste().to_vec()),
        ]);
        for suit in Suit::ALL {
            let home = Card::all().filter(|&card| card.suit() == suit && view.is_home(card));
            piles.insert(Pile::Foundation(suit), home.map(Some).collect());
        }
        for column in Column::ALL {
            let run = view.face_up(column).iter().copied().map(Some);
            piles.insert(
                Pile::Column(column),
                view.face_down(column).iter().copied().chain(run).collect(),
            );
        }
        Self { piles, score: game.score() }
    }

    fn show(&mut self, event: Event) {
        match event {
            Event::Moved { cards, from, to, .. } => {
                let source = self.pile(from);
                let lifted = source.split_off(source.len() - cards.len());
                let shown = cards.iter().map(|&card| (to != Pile::Stock).then_some(card));
                match (from, to) {
                    (Pile::Stock, _) => {}
                    (_, Pile::Stock) => assert!(lifted.iter().flatten().rev().eq(&cards)),
                    _ => assert!(lifted.iter().flatten().eq(&cards)),
                }
                self.pile(to).extend(shown);
            }
            Event::TurnedUp { card, column } => assert_eq!(self.top(column).replace(card), None),
            Event::TurnedDown { card, column } => assert_eq!(self.top(column).take(), Some(card)),
            Event::Scored { points } => self.score += points,
            other => panic!("{other:?}"),
        }
    }

    fn pile(&mut self, pile: Pile) -> &mut Vec<Option<Card>> {
        self.piles.get_mut(&pile).unwrap()
    }

    fn top(&mut self, column: Column) -> &mut Option<Card> {
        self.pile(Pile::Column(column)).last_mut().unwrap()
    }
}

#[test]
fn the_events_alone_keep_a_screen_true() {
    let mut rng = SmallRng::seed_from_u64(52);
    for number in 0..42 {
        let rules = draw(1 + number % 7).with_any_card_fills_gap(number % 2 == 0);
        let scoring = [Scoring::Standard, Scoring::Timed, Scoring::Vegas][usize::from(number) % 3];
        let mut game = Game::from_deal(Deal::new(number.into()), rules).with_scoring(scoring);
        let mut screen = Screen::of(&game);
        for _ in 0..300 {
            let chosen = Vec::from_iter(game.view().legal_moves().choose(&mut rng).copied());
            let action = match rng.random_range(0..20) {
                0 | 1 => Action::Undo,
                2 => Action::Redo,
                3 => Action::GoTo(game.moves().len().saturating_sub(rng.random_range(0..5))),
                4 => Action::AutoPlay,
                5 => Action::Finish,
                6..10 => Action::PlayThenAutoPlay(chosen),
                _ => Action::Play(chosen),
            };
            game.act(action).unwrap().into_iter().for_each(|event| screen.show(event));
            assert_eq!(screen, Screen::of(&game));
        }
    }
}

#[test]
fn a_move_and_its_undoing_tell_their_events_in_order() {
    let mut game = Game::from_deal(Deal::new(1), Rules::default());
    let (mv, column, home) = (moves("AH-F")[0], Column::ALL[6], Pile::Foundation(Suit::Hearts));
    assert_eq!(
        game.act(Action::Play(vec![mv])).unwrap(),
        [
            Event::Moved { mv, cards: cards("AH"), from: Pile::Column(column), to: home },
            Event::TurnedUp { card: card("KS"), column },
            Event::Scored { points: 15 },
        ]
    );
    assert_eq!(
        game.act(Action::Undo).unwrap(),
        [
            Event::TurnedDown { card: card("KS"), column },
            Event::Moved { mv, cards: cards("AH"), from: home, to: Pile::Column(column) },
            Event::Scored { points: -15 },
        ]
    );
}

/// Does each action, and gives the count of moves after each.
fn counts<const N: usize>(game: &mut Game, actions: [Action; N]) -> [usize; N] {
    actions.map(|action| {
        game.act(action).unwrap();
        game.moves().len()
    })
}

#[test]
fn an_action_is_undone_and_redone_whole() {
    use Action::{GoTo, Play, PlayThenAutoPlay, Redo, Undo};
    let mut game = Game::from_deal(Deal::new(1), Rules::default());
    let actions = [Play(moves("draw")), PlayThenAutoPlay(moves("8H-3")), Play(moves("draw KS-1"))];
    assert_eq!(counts(&mut game, actions), [1, 3, 5]);
    assert_eq!(counts(&mut game, [Undo, Undo, Undo, Undo]), [3, 1, 0, 0]);
    assert_eq!(counts(&mut game, [Redo, Redo, Redo, Redo]), [1, 3, 5, 5]);
    assert_eq!(
        counts(&mut game, [GoTo(2), Redo, GoTo(usize::MAX), GoTo(4), Undo]),
        [2, 3, 5, 4, 3]
    );

    // New moves take over the indices of an action that was undone, but not its grouping.
    assert_eq!(counts(&mut game, [Play(moves("draw")), Play(moves("draw")), Undo]), [4, 5, 4]);
    game.act(GoTo(2)).unwrap();
    game.play(Move::Draw).unwrap();
    assert_eq!(counts(&mut game, [Undo]), [2]);
}

#[test]
fn automatic_moves_are_grouped_however_they_are_made() {
    let text = "foundations: KC KD JH JS\n stock: KH QH KS\n 1: QS";
    let mut game = Game::new(position(text, draw(1)));
    game.play(Move::Draw).unwrap();
    assert_eq!(game.auto_play(), moves("QS-F"));
    assert_eq!(counts(&mut game, [Action::Finish]), [7]);
    assert_eq!([(); 3].map(|()| game.undo().unwrap()), moves("draw QS-F draw")[..]);

    let own =
        [Action::Play(moves("draw")), Action::AutoPlay, Action::Finish, Action::Undo, Action::Undo];
    assert_eq!(counts(&mut game, own), [1, 2, 7, 2, 1]);
}

#[test]
fn an_action_that_is_refused_or_idle_changes_nothing() {
    let mut game = Game::from_deal(Deal::new(1), Rules::default());
    counts(&mut game, [Action::AutoPlay, Action::Play(moves("draw")), Action::Undo]);
    let before = game.clone();
    for play in [Action::Play, Action::PlayThenAutoPlay] {
        assert_eq!(game.act(play(moves("8H-3 AH-F"))), Err(IllegalMove::AlreadyHome(card("AH"))));
    }
    for idle in [Action::AutoPlay, Action::Finish, Action::Play(Vec::new()), Action::GoTo(1)] {
        assert_eq!(game.act(idle), Ok(Vec::new()));
    }
    assert_eq!(game, before);
}

#[test]
fn a_card_that_is_taken_back_is_not_sent_straight_home() {
    let mut game = Game::new(position("foundations: KC KD JH KS\n waste: QH KH", draw(3)));
    game.act(Action::PlayThenAutoPlay(moves("KC-1"))).unwrap();
    assert_eq!(game.moves(), moves("KC-1"));
    assert_eq!(game.view().safe_move(), Some(Move::Home(card("KC"))));
}

const CHOICES: &str = "
    foundations: QC JD TH TS
    1: KC
    2: KH QS JH
    4: <JS> QD
    5: KS
    waste: QH KD";

fn choices(rules: Rules) -> View {
    position(CHOICES, rules).view().clone()
}

#[test]
fn a_cards_moves_come_best_first() {
    let view = choices(Rules::default().with_any_card_fills_gap(true));
    assert_eq!(*view.moves_of(card("QD")), moves("QD-F QD-5 QD-1 QD-6 QD-7 QD-3"));
    assert_eq!(view.best_move(card("QD")), Some(Move::Home(card("QD"))));
    for card in Card::all() {
        let legal = view.legal_moves().into_iter().filter(|mv| mv.card() == Some(card));
        assert_eq!(view.moves_of(card).len(), legal.count());
    }
    let blocked = position(&CHOICES.replace("1: KC", "1: KS").replace("5: KS", "5: KC"), draw(1));
    assert_eq!(*blocked.view().moves_of(card("QD")), moves("QD-F QD-1 QD-5"), "KC is next home");
}

#[test]
fn a_tap_that_would_rather_build_still_lets_every_card_get_home() {
    let tap = |hearts: &str, columns: &str| {
        let text = format!("foundations: QC JD QS {hearts}\n 1: KS\n {columns}");
        position(&text, Rules::default()).view().best_move_to_build(card("QD")).unwrap().to_string()
    };
    let needed = "8H\n waste: KD KH QH JH TH 9H";
    assert_eq!(tap(needed, "3: <KC> QD"), "QD-1");
    assert_eq!(tap(needed, "3: KC QD"), "QD-F", "or taps would pass it between the kings for ever");
    assert_eq!(tap("KH\n waste: KD", "3: <KC> QD"), "QD-F", "no card can need it");
}

#[test]
fn a_tap_does_not_carry_a_whole_column_to_a_gap() {
    let view = choices(Rules::default());
    assert_eq!((view.moves_of(card("KH")).len(), view.best_move(card("KH"))), (3, None));
    assert_eq!(view.best_move(card("KD")), Some(moves("KD-3")[0]));
    let hiding = position("foundations: KC KD JH KS\n 2: <QH> KH", Rules::default());
    assert_eq!(hiding.view().best_move(card("KH")), Some(moves("KH-3")[0]));
    let whole = Deal::new(1).position(Rules::default());
    assert_eq!(whole.view().best_move(card("8H")), Some(moves("8H-3")[0]));
}

#[test]
fn a_hand_lifts_only_what_may_move() {
    let view = choices(Rules::default());
    for (touched, lifted) in
        [("QS", "QS JH"), ("KD", "KD"), ("QC", "QC"), ("QH", ""), ("JC", ""), ("JS", "")]
    {
        assert_eq!(view.pick_up(card(touched)), cards(lifted), "{touched}");
    }
    assert_eq!(choices(Rules::default().with_take_back(false)).pick_up(card("QC")), []);
    assert_eq!(position("foundations: KC KD KH KS", draw(1)).view().pick_up(card("KC")), []);
}

#[test]
fn a_view_knows_the_pile_of_a_card_only_once_it_has_been_seen() {
    let view = choices(Rules::default());
    assert_eq!(view.pile_of(card("2C")), Some(Pile::Foundation(Suit::Clubs)));
    assert_eq!(view.pile_of(card("QH")), Some(Pile::Waste));
    assert_eq!(view.pile_of(card("QS")), Some(Pile::Column(Column::ALL[1])));
    assert_eq!(view.pile_of(card("JS")), None);
    let typed = CHOICES.replace("waste", "stock").parse::<PositionFile>().unwrap();
    let typed = typed.view(Rules::default()).unwrap();
    assert_eq!(typed.pile_of(card("JS")), Some(Pile::Column(Column::ALL[3])));
    assert_eq!(typed.pile_of(card("QH")), Some(Pile::Stock));
    assert_eq!((view.stock_move(), typed.stock_move()), (Move::Redeal, Move::Draw));
}

#[test]
fn the_fan_is_as_wide_as_a_draw() {
    let fan = |size, played| {
        Deal::new(1).position(draw(size)).after(&moves(played)).unwrap().view().waste_fan()
    };
    assert_eq!(fan(3, ""), []);
    assert_eq!(fan(1, "draw draw"), cards("JS"));
    assert_eq!(fan(3, "draw draw"), cards("2D TD 9D"));
    assert_eq!(fan(5, "draw"), cards("3C JS 7C 2D TD"));
    assert_eq!(fan(3, "8H-3 draw 7C-3"), cards("3C JS"));
}

#[test]
fn a_game_keeps_its_deal_and_its_help_through_a_restart() {
    let deal: Deal = "greenfelt:815".parse().unwrap();
    let mut game = Game::from_deal(deal, draw(3));
    assert_eq!((game.start(), game.had_help()), (&deal.position(draw(3)), false));
    game.note_help();
    game.restart();
    assert_eq!((game.deal(), game.had_help()), (Some(deal), true));
    let mut won = Game::new(position("foundations: KC KD KH KS", draw(1)));
    won.note_help();
    assert!(!won.had_help());
}

#[test]
fn every_day_of_the_calendar_has_its_own_deal() {
    let days = |year| {
        (0..=13)
            .map(move |month| (0..=32).filter_map(|day| Deal::of_the_day(year, month, day)).count())
    };
    assert!(days(2027).eq([0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31, 0]));
    let lengths = [0, 2000, 2028, 2100, 9999, u32::MAX].map(|year| days(year).sum::<usize>());
    assert_eq!(lengths, [0, 366, 366, 365, 365, 0]);
    assert_eq!(Deal::of_the_day(2027, 1, 31), Some(Deal::new(20_270_131)));
}

#[test]
fn a_card_has_an_index_and_a_colour() {
    assert!(Card::all().map(Card::index).eq(0..52));
    assert_eq!((card("7H").colour(), card("7C").colour()), (Colour::Red, Colour::Black));
}

#[test]
fn a_width_pads_the_whole_of_a_value() {
    let (mv, deal) = (moves("7H-F")[0], "pysol:24".parse::<Deal>().unwrap());
    assert_eq!(format!("{:>4}|{mv:<6}|{deal:^10}|", card("7H")), "  7H|7H-F  | pysol:24 |");
    assert_eq!(
        format!("{:>5}|{:>7}|{:>5}", Move::Draw, Move::Redeal, moves("7H-3")[0]),
        " draw| redeal| 7H-3"
    );
    assert_eq!(
        format!("{:>3}|{:6}|{:.6}", Column::ALL[0], Scoring::Vegas, draw(3)),
        "  1|Vegas |draw 3"
    );
    assert_eq!(format!("{:>80}", draw(3)).len(), 80);
}
