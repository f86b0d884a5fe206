//! A game's history, score, status and automatic moves.

use std::time::Duration;

use klondike_rules::{Action, Deal, Game, Move, PositionFile, Rules, Scoring, Status};

const LAST_CARDS: &str = "foundations: KC KD JH JS\n stock: KH QH KS\n 1: QS";

fn game(text: &str, rules: Rules) -> Game {
    Game::new(text.parse::<PositionFile>().unwrap().position(rules).unwrap())
}

fn draw(cards: u8) -> Rules {
    Rules::default().with_draw(cards).unwrap()
}

/// Makes the moves, and gives the score after them.
#[track_caller]
fn play(game: &mut Game, moves: &str) -> i64 {
    Move::parse_list(moves).unwrap().into_iter().for_each(|mv| game.play(mv).unwrap());
    game.score()
}

#[test]
fn standard_scoring_pays_for_each_kind_of_move() {
    let text = "foundations: KC JD JH QS\n waste: KD QH\n 2: <KH> QD\n 3: KS";
    let mut game = game(text, Rules::default());
    assert_eq!(play(&mut game, "QD-F"), 15, "home, and a card turned up");
    assert_eq!(play(&mut game, "QH-3"), 20, "waste to column");
    assert_eq!(play(&mut game, "KH-1"), 20, "column to column");
    assert_eq!(play(&mut game, "QS-1"), 5, "a take-back");
    assert_eq!(play(&mut game, "redeal"), 0, "never below 0");
    assert_eq!(play(&mut game, "QS-F"), 10, "no debt is carried");
}

#[test]
fn a_pass_costs_100_at_draw_1_and_20_after_the_third_at_draw_3() {
    let text =
        "foundations: KC KD QH 2S\n waste: KH\n 1: KS\n stock: 3S 4S 5S 6S 7S 8S 9S TS JS QS";
    let mut rich = game(text, draw(1));
    let spades = "3456789TJQK".chars().map(|rank| format!("draw {rank}S-F ")).collect::<String>();
    assert_eq!(play(&mut rich, &spades.replace("draw KS", "KS")), 110);
    assert_eq!(play(&mut rich, "redeal"), 10);

    let mut game = game("foundations: KC QD QH QS\n waste: KH\n 1: KS\n 2: KD", draw(3));
    assert_eq!(play(&mut game, "KS-F KD-F redeal draw redeal draw"), 20);
    assert_eq!(play(&mut game, "redeal"), 0);
}

#[test]
fn time_costs_points_and_a_win_earns_a_bonus() {
    let timed = |seconds| {
        let mut game = game(LAST_CARDS, draw(1)).with_scoring(Scoring::Timed);
        game.set_elapsed(Duration::from_secs(seconds));
        let first = play(&mut game, "QS-F");
        play(&mut game, "draw draw QH-F KH-F draw KS-F");
        game.set_elapsed(Duration::from_secs(9999));
        (first, game.score())
    };
    assert_eq!(timed(30), (4, 34));
    assert_eq!(timed(100), (0, 20 + 7000));
    assert_eq!(timed(u64::MAX), (0, 0));
}

#[test]
fn a_vegas_win_nets_208() {
    let mut game = game(LAST_CARDS, draw(1)).with_scoring(Scoring::Vegas);
    assert_eq!(play(&mut game, "KC-2"), 183);
    game.act(Action::Finish).unwrap();
    assert_eq!(game.score(), 208);
    game.restart();
    assert_eq!((game.score(), game.moves(), game.can_redo()), (188, &[][..], false));
}

#[test]
fn setting_the_clock_back_makes_a_game_practice() {
    let mut game = game(LAST_CARDS, draw(1));
    play(&mut game, "draw");
    game.set_elapsed(Duration::from_secs(9));
    assert!(!game.is_practice());
    game.set_elapsed(Duration::ZERO);
    assert!(game.is_practice());
}

#[test]
fn a_vegas_move_is_worth_only_the_card_that_it_sends_home_or_takes_back() {
    let game = game(LAST_CARDS, draw(1));
    let points = |mv: &str| Scoring::Vegas.points(game.view(), mv.parse().unwrap());
    assert_eq!(["QS-F", "KC-2", "JH-1", "draw"].map(points), [5, -5, -5, 0]);
    let dealt = Deal::new(1).position(draw(1));
    assert_eq!(Scoring::Vegas.points(dealt.view(), "8H-3".parse().unwrap()), 0);
}

#[test]
fn only_a_legal_move_ends_the_chance_to_redo() {
    let mut game = Game::new(Deal::new(1).position(Rules::default()));
    assert_eq!((game.undo(), game.can_redo()), (None, false));
    play(&mut game, "draw");
    assert_eq!(game.undo(), Some(Move::Draw));
    assert!(game.play(Move::Redeal).is_err() && game.can_redo());
    play(&mut game, "AH-F");
    assert!(!game.can_redo());
}

#[test]
fn auto_play_leaves_the_waste_alone_where_its_order_matters() {
    let text = "foundations: KC KD JH JS\n waste: KH KS QH\n 1: QS";
    assert_eq!(game(text, draw(1)).auto_play().len(), 4);
    assert_eq!(game(text, draw(3)).auto_play(), ["QS-F".parse().unwrap()]);
}

#[test]
fn a_card_is_safe_exactly_when_the_other_foundations_are_high_enough() {
    let is_safe = |foundations: &str, unknown: u8, take_back: bool| {
        let text = format!("foundations: 9H {foundations}\n stock: ??x{unknown}\n 1: TH");
        let view = text.parse::<PositionFile>().unwrap().view(draw(1).with_take_back(take_back));
        view.unwrap().safe_move().is_some()
    };
    for take_back in [true, false] {
        assert!(is_safe("7D 8C 8S", 19, take_back));
        assert!(!is_safe("6D 8C 8S", 20, take_back), "a nine might have to hold 8D");
        assert!(!is_safe("9D 7C 9S", 17, take_back), "9C might have nowhere else to go");
        assert!(!is_safe("9D 9C 7S", 17, take_back));
        assert!(!is_safe("2D 9C 8S", 23, take_back));
        assert_eq!(is_safe("2D 9C 9S", 22, take_back), !take_back, "a nine might come back");
    }
}

#[test]
fn a_finish_is_offered_only_when_the_view_proves_it() {
    assert!(game(LAST_CARDS, draw(1)).can_finish(), "any order wins");

    let mut unseen = game(LAST_CARDS, draw(2));
    assert!(!unseen.can_finish() && unseen.act(Action::Finish).unwrap().is_empty(), "it is unseen");
    play(&mut unseen, "draw draw");
    assert!(unseen.can_finish());
    unseen.act(Action::Finish).unwrap();
    assert_eq!((unseen.status(), unseen.can_finish()), (Status::Won, false));

    let slow = "foundations: KC KD 7H KS\n stock: QH TH 8H KH JH 9H";
    assert!(game(slow, draw(1)).can_finish(), "it takes three passes");

    let buried = "foundations: KC KD JH KS\n waste: QH KH";
    assert!(!game(buried, draw(3)).can_finish(), "the queen never comes up");
}

#[test]
fn status_tells_a_dead_end_from_idle_moves() {
    let text = "foundations: KC KD 9H KS\n waste: TH JH\n 2: <KH> QH";
    let stuck = Rules::VEGAS_DRAW_1.with_take_back(false);
    assert_eq!(game(text, stuck).status(), Status::NoLegalMove);
    assert_eq!(game(text, draw(3).with_take_back(false)).status(), Status::NoProgress);
    assert_eq!(game(text, draw(3)).status(), Status::Playing, "a black king can come back");
    assert_eq!(game(text, draw(1).with_take_back(false)).status(), Status::Playing);
}
