//! A player's statistics, and two windows that share them.

use std::collections::BTreeMap;
use std::time::Duration;

use klondike_rules::{Deal, Game, GameRecord, Rules, Scoring, Stage, Statistics, Summary};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

fn record(dealt_at: u64, stage: Stage) -> GameRecord {
    let mut record = GameRecord::new(dealt_at, &Game::from_deal(Deal::new(1), Rules::default()));
    record.stage = stage;
    record
}

fn of(records: impl IntoIterator<Item = GameRecord>) -> Statistics {
    let mut statistics = Statistics::default();
    records.into_iter().for_each(|record| statistics.record(record));
    statistics
}

/// `W` is a win, `b` a game that was begun, and `.` a deal that was not touched.
fn history(letters: &str) -> Statistics {
    of(letters.chars().zip(0..).map(|(letter, time)| match letter {
        'W' => record(time, Stage::Won),
        'b' => record(time, Stage::Begun),
        _ => record(time, Stage::Dealt),
    }))
}

fn total(statistics: &Statistics) -> Summary {
    statistics.summary(|_| true)
}

#[test]
fn a_streak_ends_when_a_game_is_given_up() {
    for (letters, expected) in [
        ("WWWbW", (5, 4, 1, 3)),
        ("WWb", (3, 2, 2, 2)),
        ("WWb.", (3, 2, 0, 2)),
        ("W..W.", (2, 2, 2, 2)),
    ] {
        let Summary { games, wins, streak, best_streak, .. } = total(&history(letters));
        assert_eq!((games, wins, streak, best_streak), expected, "{letters}");
    }
}

#[test]
fn bests_and_help_are_kept_for_each_rule_set() {
    let game = |time, stage, rules, (moves, seconds, score), had_help| {
        let mut game = record(time, stage);
        (game.rules, game.moves, game.score, game.had_help) = (rules, moves, score, had_help);
        game.elapsed = Duration::from_secs(seconds);
        game
    };
    let (usual, other) = (Rules::default(), Rules::VEGAS_DRAW_1);
    let statistics = of([
        game(1, Stage::Won, usual, (120, 200, 500), true),
        game(2, Stage::Won, other, (90, 90, 700), false),
        game(3, Stage::Won, usual, (130, 150, 400), false),
        game(4, Stage::Begun, usual, (5, 5, 600), true),
    ]);
    let [(first, summary), (second, _)] = &statistics.by_rules()[..] else { panic!() };
    assert_eq!((*first, *second, summary.games, summary.wins), (usual, other, 3, 2));
    assert_eq!((summary.games_with_help, summary.wins_with_help, summary.bankroll), (2, 1, 0));
    assert_eq!(
        (summary.fewest_moves, summary.best_time),
        (Some(120), Some(Duration::from_secs(150)))
    );
    assert_eq!(summary.best_scores, BTreeMap::from([(Scoring::Standard, 500)]));
    assert_eq!(statistics.summary(|game| !game.had_help).games, 2);
}

#[test]
fn a_score_is_a_best_only_once_its_game_has_ended() {
    let bests = ["b", "b.", "W"].map(|letters| total(&history(letters)).best_scores.len());
    assert_eq!(bests, [0, 1, 1]);
}

#[test]
fn a_vegas_deal_is_paid_for_once_even_if_it_is_skipped() {
    let mut game = Game::from_deal(Deal::new(1), Rules::VEGAS_DRAW_3).with_scoring(Scoring::Vegas);
    let mut statistics = of([GameRecord::new(1, &game), GameRecord::new(2, &game)]);
    let mut figures = |game: &Game| {
        statistics.record(GameRecord::new(2, game));
        (total(&statistics).games, total(&statistics).bankroll)
    };
    assert_eq!(figures(&game), (0, -104));
    game.auto_play();
    assert_eq!(figures(&game), (1, -99));
    game.restart();
    assert_eq!(figures(&game), (1, -104));
}

#[test]
fn a_win_stands_whatever_is_done_afterwards() {
    let mut replayed = record(0, Stage::Won);
    (replayed.score, replayed.had_help) = (9_000, true);
    assert_eq!(of([record(0, Stage::Won), record(0, Stage::Begun), replayed]), history("W"));
}

#[test]
fn two_windows_both_count_and_a_shared_game_counts_once() {
    let (mut left, mut right) = (history("Wb"), history("Wb"));
    let mut peeked = record(1, Stage::Begun);
    peeked.had_help = true;
    [record(1, Stage::Won), record(5, Stage::Won)].into_iter().for_each(|game| left.record(game));
    [peeked, record(6, Stage::Won)].into_iter().for_each(|game| right.record(game));
    left.merge(&right);
    let Summary { games, wins, wins_with_help, .. } = total(&left);
    assert_eq!((games, wins, wins_with_help), (4, 4, 0));
}

#[test]
fn a_streak_follows_the_last_moves_and_not_the_deals() {
    let mut statistics = history("bb");
    [record(0, Stage::Won), record(2, Stage::Won)].into_iter().for_each(|it| statistics.record(it));
    assert_eq!(total(&statistics).streak, 2);
}

#[test]
fn the_order_of_merges_makes_no_difference() {
    let mut rng = SmallRng::seed_from_u64(52);
    let mut window = || {
        of((0..12).map(|_| {
            let stage =
                [Stage::Dealt, Stage::Begun, Stage::Begun, Stage::Won][rng.random_range(0..4)];
            let mut game = record(rng.random_range(0..6), stage);
            game.score = rng.random_range(0..3);
            game.had_help = stage != Stage::Dealt && rng.random_ratio(1, 4);
            game
        }))
    };
    let merged = |windows: &[&Statistics]| {
        let mut all = Statistics::default();
        windows.iter().for_each(|window| all.merge(window));
        all
    };
    for _ in 0..200 {
        let [a, b, c] = [window(), window(), window()];
        assert_eq!(merged(&[&a, &b, &c]), merged(&[&c, &merged(&[&b, &a]), &c, &a]));
    }
}

#[test]
fn averages_are_of_wins_that_were_not_practice_and_a_game_in_play_has_not_ended() {
    let game = |time, stage, moves, is_practice| {
        let mut game = record(time, stage);
        (game.moves, game.is_practice) = (moves, is_practice);
        game.elapsed = Duration::from_secs(moves as u64);
        game
    };
    let summary = total(&of([
        game(1, Stage::Won, 100, false),
        game(2, Stage::Begun, 7, false),
        game(3, Stage::Won, 60, true),
        game(4, Stage::Won, 121, false),
        game(5, Stage::Begun, 1, false),
    ]));
    assert_eq!((summary.games, summary.games_ended, summary.average_moves), (5, 4, Some(111)));
    assert_eq!(summary.average_time, Some(Duration::from_millis(110_500)));
    assert_eq!(total(&history("b")).average_time, None);
}
