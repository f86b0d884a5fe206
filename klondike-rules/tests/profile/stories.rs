//! One thing that a player might do, for each test.

use std::time::Duration;

use klondike_rules::{Action, Game, GivenAway, PositionFile, Profile, Rules, Scoring, Summary};

use crate::{dealt, reloaded, towards_win, winning_line};

/// The clock stands still, so that no order can come from it.
const NOW: u64 = 1_000;

#[derive(Clone)]
struct Player(Profile, Scoring);

impl Player {
    fn scoring(scoring: Scoring) -> Self {
        Self(Profile::new(dealt(1, scoring), NOW), scoring)
    }

    fn new() -> Self {
        Self::scoring(Scoring::Standard)
    }

    fn deals(&mut self, number: u64) -> &mut Self {
        self.0.deal(dealt(number, self.1), NOW);
        self
    }

    fn does(&mut self, action: Action) -> &mut Self {
        self.0.act(action, NOW).unwrap();
        self
    }

    fn draws(&mut self) -> &mut Self {
        self.does(Action::Play(vec![self.0.game().view().stock_move()]))
    }

    fn plays(&mut self, moves: usize) -> &mut Self {
        self.does(towards_win(self.0.game(), moves).unwrap())
    }

    fn waits(&mut self, seconds: u64) -> &mut Self {
        self.0.pass_time(Duration::from_secs(seconds));
        self
    }

    fn wins(&mut self) -> &mut Self {
        self.plays(usize::MAX)
    }

    fn total(&self) -> Summary {
        self.0.summary(|_| true)
    }

    fn moves(&self) -> usize {
        self.0.game().moves().len()
    }
}

#[test]
fn a_backup_from_after_a_reset_takes_nothing_away() {
    let (mut here, mut there) = (Player::new(), Player::new());
    here.wins().deals(2).draws();
    there.0.import(&here.0);
    there.deals(3).0.reset_statistics();
    here.0.import(&there.draws().0);
    assert_eq!((here.total().games, here.total().wins), (3, 1));
}

#[test]
fn an_import_undoes_a_reset() {
    let mut player = Player::scoring(Scoring::Vegas);
    let before = player.wins().deals(2).draws().deals(3).deals(1).plays(5).clone();
    player.0.reset_statistics();
    player.0.reset_bankroll();
    assert_eq!((player.total().games, player.total().bankroll), (1, 0));
    player.0.import(&before.0);
    assert_eq!((player.total(), player.0.shelf().len()), (before.total(), 2));
}

#[test]
fn a_game_goes_on_from_where_it_was_played_furthest() {
    let mut here = Player::new();
    let (early, mut there) = (here.plays(2).clone(), Player::new());
    there.0.import(&early.0);
    assert!(!here.0.import(&there.plays(10).0));
    assert!(!here.0.import(&early.0));
    assert_eq!((here.moves(), here.total().games, here.0.shelf()), (12, 1, &[][..]));
}

#[test]
fn a_game_that_went_two_ways_keeps_both_and_counts_once() {
    let mut here = Player::new();
    let mut there = here.plays(1).clone();
    here.does(Action::Play(vec!["3H-6".parse().unwrap()]));
    assert!(here.0.import(&there.plays(3).plays(3).0));
    assert_eq!((here.moves(), here.total().games), (7, 1));
    here.0.resume(0);
    assert_eq!(here.moves(), 2);
}

#[test]
fn an_import_in_mid_game_can_be_gone_back_from() {
    let mut here = Player::new();
    let game = here.deals(2).draws().0.game().clone();
    assert!(here.0.import(&Player::new().plays(3).0));
    here.0.resume(0);
    assert_eq!(here.0.game(), &game);
}

#[test]
fn streaks_follow_the_order_in_which_games_ended() {
    let mut player = Player::new();
    player.plays(1).deals(2).draws().0.resume(0);
    assert_eq!(player.wins().deals(1).wins().total().streak, 2);

    // A look at the lost game doesn't make it end again.
    player.0.resume(1);
    assert_eq!(player.0.game().deal(), dealt(2, player.1).deal());
    assert_eq!(player.deals(3).total().streak, 2);
    assert_eq!(player.draws().deals(4).total().streak, 0);
    player.0.resume(0);
    assert_eq!(player.total().streak, 2);
}

#[test]
fn a_streak_moves_to_a_new_device_with_the_game_under_way() {
    let mut new = Player(Profile::new(dealt(9, Scoring::Vegas), 100 * NOW), Scoring::Vegas);
    new.0.import(&Player::new().wins().deals(1).wins().deals(2).draws().0);
    assert_eq!((new.total().streak, new.total().bankroll, new.moves()), (2, 0, 1));
}

#[test]
fn a_game_from_before_a_reset_counts_when_it_is_played_again() {
    let mut player = Player::new();
    player.plays(3).deals(2).0.reset_statistics();
    player.0.open(dealt(1, player.1), NOW);
    assert_eq!((player.moves(), player.wins().total().wins), (3, 1));
}

#[test]
fn a_reset_leaves_only_an_unfinished_game_in_play() {
    let mut player = Player::new();
    player.plays(3).deals(1).wins().deals(2).draws().0.resume(1);
    player.0.reset_statistics();
    assert_eq!((player.total().games, player.total().wins), (1, 0));
    player.wins().0.reset_statistics();
    player.0.take_up(player.0.in_play().clone());
    assert_eq!(player.deals(3).total(), Summary::default());
}

#[test]
fn a_fresh_bankroll_starts_from_nothing_whatever_is_in_play() {
    let mut player = Player::scoring(Scoring::Vegas);
    player.plays(1).deals(2).draws().deals(1).wins().0.reset_bankroll();
    assert_eq!(player.total().bankroll, 0);
    player.0.resume(1);
    assert_eq!(player.total().bankroll, 0);
    player.0.reset_bankroll();
    assert_eq!(player.wins().total().bankroll, 5 * 51);
}

#[test]
fn going_back_from_a_new_vegas_deal_costs_nothing_but_skipping_it_does() {
    let mut player = Player::scoring(Scoring::Vegas);
    assert_eq!(player.plays(1).deals(2).total().bankroll, -47 - 52);
    player.0.resume(0);
    assert_eq!(player.total().bankroll, -47);
    assert_eq!(player.deals(2).deals(3).total().bankroll, -47 - 104);
}

#[test]
fn a_restart_keeps_the_game_as_it_was() {
    let mut player = Player::new();
    assert!(player.plays(20).waits(60).0.restart(NOW));
    assert_eq!((player.moves(), player.0.game().elapsed()), (0, Duration::ZERO));
    player.draws().0.resume(0);
    assert_eq!((player.moves(), player.0.game().elapsed().as_secs()), (20, 60));
    assert_eq!(player.total().games, 1);
}

#[test]
fn redo_after_a_restart_brings_back_the_time_with_the_moves() {
    let mut player = Player::new();
    player.plays(20).waits(60).0.restart(NOW);
    assert!(player.0.can_redo());
    let total = player.does(Action::Redo).wins().total();
    assert_eq!((total.best_time, total.wins_with_help), (Some(Duration::from_secs(60)), 1));
}

#[test]
fn no_best_comes_from_a_solution_or_a_clock_that_was_reset() {
    let practice: [fn(&mut Player); 4] = [
        |player| player.0.note_solution(),
        |player| _ = player.0.restart(NOW),
        // What a later try shows is still known in the earlier one.
        |player| {
            player.0.restart(NOW);
            player.0.note_solution();
            player.0.resume(0);
        },
        |player| {
            player.0.restart(NOW);
            player.plays(50).waits(600).0.resume(0);
        },
    ];
    for practise in practice {
        let mut player = Player::new();
        practise(player.plays(1).waits(5));
        let Summary { wins, best_time, fewest_moves, best_scores, .. } = player.wins().total();
        assert_eq!((wins, best_time, fewest_moves, best_scores.len()), (1, None, None, 0));
    }
}

#[test]
fn a_game_that_is_left_when_it_is_certain_is_won() {
    let mut player = Player::new();
    player.plays(winning_line().len() - 3);
    assert_eq!((player.total().wins, player.deals(2).total().wins), (0, 1));
}

#[test]
fn an_undo_is_help() {
    assert_eq!(Player::new().plays(1).does(Action::Undo).wins().total().wins_with_help, 1);
    assert_eq!(Player::new().wins().does(Action::Undo).wins().total().wins_with_help, 0);
}

#[test]
fn a_game_that_was_saved_apart_leaves_no_undone_moves_on_the_shelf() {
    let mut player = Player::new();
    let mut stored = player.plays(1).0.clone();
    stored.take_up(player.does(Action::Undo).draws().0.in_play().clone());
    assert_eq!(stored, player.0);
}

#[test]
fn the_longer_copy_of_a_game_wins_even_if_the_shorter_was_played_later() {
    let (mut longer, mut shorter) = (Player::new(), Player::new());
    longer.plays(12);
    shorter.plays(1).plays(1).plays(1);
    let backups = (longer.clone(), shorter.clone());
    longer.0.import(&backups.1.0);
    shorter.0.import(&backups.0.0);
    assert_eq!((longer.moves(), shorter.moves()), (12, 12));
}

#[test]
fn a_clock_that_was_ahead_does_not_make_two_devices_games_one() {
    let mut here = Player(Profile::new(dealt(1, Scoring::Vegas), 99 * NOW), Scoring::Vegas);
    let mut there = here.draws().clone();
    there.0.deal(dealt(2, Scoring::Standard), 2 * NOW);
    here.deals(2).draws().draws().0.import(&there.draws().0);
    assert_eq!(here.total().games, 3);
}

#[test]
fn a_backup_does_not_bring_back_a_deal_that_was_skipped() {
    let mut player = Player::scoring(Scoring::Vegas);
    let backup = player.0.clone();
    let before = player.deals(2).0.clone();
    player.0.import(&backup);
    assert_eq!(player.0, before);
}

#[test]
fn a_forgotten_loss_does_not_return_with_its_game() {
    let mut player = Player::scoring(Scoring::Vegas);
    player.plays(1).deals(2).0.reset_statistics();
    player.0.resume(0);
    assert_eq!((player.total().games, player.total().bankroll), (1, 0));
}

#[test]
fn a_look_at_a_lost_game_does_not_join_the_streaks_around_it() {
    let mut player = Player::new();
    player.wins().deals(2).draws().deals(1).wins().0.resume(0);
    assert_eq!(player.total().best_streak, 1);
}

#[test]
fn a_solution_is_not_forgotten_by_opening_the_deal_again() {
    let mut player = Player::new();
    player.0.note_solution();
    player.deals(2).0.open(dealt(1, Scoring::Standard), NOW);
    assert_eq!(player.wins().total().fewest_moves, None);
}

#[test]
fn a_typed_position_is_kept_but_is_in_no_figure() {
    let file: PositionFile = "foundations: KC KD KH QS\n1: KS".parse().unwrap();
    let mut player = Player::new();
    player.0.deal(Game::new(file.position(Rules::default()).unwrap()), NOW);
    player.deals(2).0.resume(0);
    assert!(player.does(Action::Finish).0.game().view().is_won());
    assert_eq!(player.total(), Summary::default());
}

#[test]
fn a_full_shelf_gives_up_a_finished_game_first_and_nothing_to_an_import() {
    let mut player = Player::new();
    player.draws().deals(1).wins();
    (2..=201).for_each(|number| _ = player.deals(number).draws());
    let shelf = player.0.shelf();
    assert_eq!((shelf.len(), shelf[199].game().moves().len()), (200, 1));
    assert!(shelf.iter().all(|kept| !kept.game().view().is_won()));

    let mut other = Player(Profile::new(dealt(300, player.1), 9 * NOW), player.1);
    other.draws().0.import(&reloaded(&player.0));
    assert_eq!((other.0.shelf().len(), other.total().games), (201, 203));

    // It is the last on the shelf, but not the oldest.
    let mut latest = Player(Profile::new(dealt(400, player.1), 99 * NOW), player.1);
    player.0.import(&latest.draws().deals(401).0);
    let shelf = player.deals(3).0.shelf();
    assert!(shelf.iter().any(|kept| kept.game().deal() == dealt(400, Scoring::Vegas).deal()));
}

#[test]
fn a_review_is_shared_by_an_import_and_dropped_when_its_game_goes_on() {
    let given_away = GivenAway::new(9, &[]);
    let reviews = |player: &Player| {
        Vec::from_iter(player.0.statistics().games().map(|game| game.given_away.is_some()))
    };
    let mut here = Player::new();
    let mut there = here.wins().deals(2).draws().deals(3).draws().clone();
    let ended = Vec::from_iter(here.0.unreviewed().cloned());
    here.0.note_review(&ended[0], given_away.clone());
    there.0.note_review(&ended[1], given_away.clone());
    assert_eq!(
        (reviews(&here), reviews(&there)),
        (vec![false, true, false], vec![true, false, false])
    );

    here.0.import(&reloaded(&there.0));
    there.0.import(&here.0);
    assert_eq!(here.0.statistics(), there.0.statistics());
    assert_eq!(reviews(&here), [true, true, false]);

    here.0.resume(0);
    here.draws().0.note_review(&ended[0], given_away);
    here.0.import(&there.0);
    assert_eq!(reviews(&here), [true, false, false]);
}
