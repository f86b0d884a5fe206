//! The game as a player drives it, short of the terminal itself.

use std::fs;
use std::path::{Path, PathBuf};

use clap::CommandFactory;
use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use klondike_rules::{Deal, Game, Move, PositionFile, Rules, Status};
use tempfile::TempDir;

use crate::app::App;
use crate::session::{Session, Settings, Totals};
use crate::sprite::{SCREEN_HEIGHT, SCREEN_WIDTH, Sprite};
use crate::{Flags, input, save};

// Frozen: every later release must open these.
const SAVE_V1: &str = include_str!("save-v1.json");
const SAVE_V1_VEGAS: &str = include_str!("save-v1-vegas.json");
const SAVE_V2: &str = include_str!("save-v2.json");
const SAVE_V3: &str = include_str!("save-v3.json");

const NEARLY_WON: &str = "foundations: KC KD JH KS\n 2: <QH> KH";

struct Sitting {
    app: App,
    folder: TempDir,
}

impl Sitting {
    fn at_deal_1() -> Self {
        let folder = TempDir::new().unwrap();
        let session = Session::new(Some(Deal::new(1)), Settings::default(), None).unwrap();
        Self { app: App::new(session, folder.path().join("save.json")), folder }
    }

    fn resuming(text: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("save.json");
        fs::write(&path, text).unwrap();
        Self { app: App::new(save::load(&path).unwrap().unwrap(), path), folder }
    }

    fn at(position: &str) -> Self {
        Self::at_deal_1().with_cards(position, Rules::default())
    }

    /// Another window, with a new game and this save.
    fn sharing(path: &Path) -> Self {
        let earlier = save::load(path).unwrap();
        let session = Session::new(Some(Deal::new(1)), Settings::default(), earlier).unwrap();
        Self { app: App::new(session, path.to_owned()), folder: TempDir::new().unwrap() }
    }

    /// The ten and the jack of hearts can go home, unless the jack is drawn on top of the ten.
    fn with_one_pass_left() -> Self {
        let text = "foundations: KC KD 9H KS\n stock: TH JH\n 1: KH\n 2: QH";
        let rules = Rules::VEGAS_DRAW_1.with_take_back(false);
        Self::at_deal_1().with_cards(text, rules)
    }

    fn with_cards(mut self, position: &str, rules: Rules) -> Self {
        let file: PositionFile = position.parse().unwrap();
        self.app.session.profile.deal(Game::new(file.position(rules).unwrap()), 0);
        self
    }

    fn send(&mut self, event: Event) {
        self.app.obey(input::command(event, &self.app.scene()).unwrap());
    }

    fn press(&mut self, keys: &str) {
        for key in keys.chars() {
            let code = if key == '\n' { KeyCode::Enter } else { KeyCode::Char(key) };
            self.send(Event::Key(code.into()));
        }
    }

    /// Follows the solver's line.
    fn win(&mut self) {
        self.press("s");
        while self.screen().contains("Enter:") {
            self.press("\n");
        }
    }

    fn click(&mut self, text: &str) {
        let sprite =
            self.app.scene().into_iter().find(|sprite| sprite.text.contains(text)).unwrap();
        let (kind, modifiers) = (MouseEventKind::Down(MouseButton::Left), KeyModifiers::NONE);
        self.send(Event::Mouse(MouseEvent { kind, column: sprite.x, row: sprite.y, modifiers }));
    }

    /// All the text on the screen, which must fit it.
    fn screen(&self) -> String {
        let scene = self.app.scene();
        for Sprite { x, y, text, .. } in &scene {
            let fits = usize::from(*x) + text.chars().count() <= SCREEN_WIDTH.into();
            assert!(fits && *y < SCREEN_HEIGHT, "{text}");
        }
        Vec::from_iter(scene.into_iter().map(|sprite| sprite.text)).join(" ")
    }

    #[track_caller]
    fn assert_played(&self, moves: &str) {
        assert_eq!(self.app.session.game().moves(), Move::parse_list(moves).unwrap());
    }

    fn load(&self) -> anyhow::Result<Option<Session>> {
        save::load(&self.path())
    }

    fn path(&self) -> PathBuf {
        self.folder.path().join("save.json")
    }
}

#[test]
fn keys_and_clicks_make_the_same_moves() {
    let mut keys = Sitting::at_deal_1();
    keys.press("7f1377 ");
    let mut mouse = Sitting::at_deal_1();
    ["A♥", "A♥", "8♥", "9♠", "K♠", "K♠", "24"].into_iter().for_each(|text| mouse.click(text));
    keys.assert_played("AH-F 8H-3 KS-1 draw");
    mouse.assert_played("AH-F 8H-3 KS-1 draw");
}

#[test]
fn an_illegal_move_is_explained() {
    let mut sitting = Sitting::at_deal_1();
    sitting.press("12");
    assert_eq!(sitting.app.message, "Not allowed: 8♥ does not fit on K♣.");
}

#[test]
fn a_restart_waits_to_be_confirmed() {
    let mut sitting = Sitting::at_deal_1();
    sitting.press(" r r");
    sitting.assert_played("draw draw");
    sitting.press("r");
    sitting.assert_played("");
}

#[test]
fn every_game_that_was_left_can_be_gone_back_to() {
    let mut sitting = Sitting::at_deal_1();
    sitting.press("7frr  nnb");
    sitting.assert_played("draw draw");
    sitting.press("b");
    sitting.assert_played("AH-F");
    assert_eq!(sitting.load().unwrap().unwrap().totals().games, 1);
}

#[test]
fn two_windows_that_take_one_game_two_ways_keep_both() {
    let mut first = Sitting::resuming(SAVE_V1);
    let mut second = Sitting::resuming(SAVE_V1);
    second.app = App::new(first.load().unwrap().unwrap(), first.path());
    first.press("13");
    second.press("  ");
    let mut later = Sitting::resuming(&fs::read_to_string(first.path()).unwrap());
    later.assert_played("AH-F draw draw");
    later.press("b");
    later.assert_played("AH-F 8H-3");
}

#[test]
fn the_solvers_line_leads_to_a_win_that_counts_once_and_sets_no_best() {
    let mut sitting = Sitting::at_deal_1();
    sitting.win();
    assert!(sitting.app.message.starts_with("You won"));
    sitting.press("uyn");
    assert_eq!(sitting.app.session.totals(), Totals { games: 1, wins: 1, bankroll: 0 });
    sitting.press("t");
    assert_eq!(
        sitting.app.message,
        "Under these rules: won 1 of 1, 1 with help. Streak 1. \
         Best: streak 1."
    );
}

#[test]
fn the_tallest_column_fits_above_the_message() {
    let sitting = Sitting::at(
        "foundations: KC QD\n 7: <KD> <KH> <QS> <JH> <TS> <9H> KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS
         stock: AH 3H 5H 7H 2S 4S 6S 8S",
    );
    let scene = sitting.app.scene();
    assert!(scene.iter().all(|sprite| sprite.on_click.is_none() || sprite.y < SCREEN_HEIGHT - 2));
    assert!(sitting.screen().contains("A♠"));
}

#[test]
fn a_finish_is_undone_in_one_go() {
    let mut sitting = Sitting::at(NEARLY_WON);
    sitting.press("22eu");
    sitting.assert_played("KH-3");
}

#[test]
fn the_player_can_go_back_to_before_the_losing_move() {
    let mut sitting = Sitting::with_one_pass_left();
    sitting.press("c");
    assert_eq!(sitting.app.message, "With every card known, the game can still be won.");
    sitting.press("\n");
    sitting.assert_played("");

    sitting.press("  c");
    sitting.press("?");
    assert!(sitting.screen().contains("never"), "{}", sitting.screen());
    sitting.press("c");
    assert!(sitting.app.message.contains("the game was lost at move 2 (draw)."));
    sitting.press("\n");
    sitting.assert_played("draw");
}

#[test]
fn following_the_hints_ends_the_game() {
    let mut sitting = Sitting::at_deal_1();
    while sitting.app.session.game().status() == Status::Playing {
        sitting.press("h");
        assert!(sitting.screen().contains("Hint 1 of") && sitting.screen().contains("Enter:"));
        while sitting.screen().contains("Enter:") {
            sitting.press("\n");
        }
        assert!(sitting.app.session.game().moves().len() < 500);
    }
    assert!(sitting.app.session.game().had_help());
}

#[test]
fn a_hint_at_vegas_plays_for_cards() {
    let mut sitting = Sitting::resuming(SAVE_V1_VEGAS);
    sitting.press("h");
    assert!(sitting.app.message.contains(" home): "), "{}", sitting.app.message);
}

#[test]
fn a_review_names_a_blunder_and_goes_back_to_it() {
    let mut sitting = Sitting::with_one_pass_left();
    sitting.press("  v");
    let page = sitting.screen();
    assert!(page.contains("the game was lost at move 2 (draw).") && !page.contains("it cost"));
    assert!(
        page.contains("1  Move 2, draw: blunder, 100% to 0% Better: 10♥ to its foundation"),
        "{page}"
    );
    sitting.press("2");
    sitting.assert_played("draw draw");
    sitting.press("v1\n");
    sitting.assert_played("draw TH-F");
}

#[test]
fn each_move_is_saved() {
    let mut sitting = Sitting::at_deal_1();
    assert_eq!(sitting.load().unwrap(), None);
    sitting.press("7f");
    assert_eq!(sitting.load().unwrap().as_ref(), Some(&sitting.app.session));
}

#[test]
fn a_save_of_version_1_opens_whole() {
    let plain = Sitting::resuming(SAVE_V1);
    plain.assert_played("AH-F");
    assert_eq!(plain.app.session.totals(), Totals { games: 1, wins: 0, bankroll: 0 });

    let mut vegas = Sitting::resuming(SAVE_V1_VEGAS);
    assert_eq!(vegas.app.session.game().deal(), Some(Deal::new(1)));
    assert_eq!(vegas.app.session.settings().rules, Rules::VEGAS_DRAW_3);
    vegas.press("y");
    vegas.assert_played("AH-F 8H-3 draw");
    assert_eq!(
        vegas.load().unwrap().unwrap().totals(),
        Totals { games: 2, wins: 1, bankroll: 208 - 47 }
    );
}

#[test]
fn a_win_that_was_undone_in_version_1_counts_once_and_sets_no_best() {
    let mut sitting = Sitting::resuming(&SAVE_V1.replace("begun", "won"));
    sitting.press(" ");
    assert_eq!(sitting.app.session.totals(), Totals { games: 1, wins: 1, bankroll: 0 });
    assert_eq!(sitting.app.session.profile.summary(|_| true).fewest_moves, None);
}

#[test]
fn versions_2_and_3_open_whole() {
    for text in [SAVE_V2, SAVE_V3] {
        let sitting = Sitting::resuming(text);
        sitting.assert_played("AH-F 8H-3 draw");
        assert_eq!(sitting.app.session.totals(), Totals { games: 2, wins: 1, bankroll: 208 - 47 });
    }
    let mut sitting = Sitting::resuming(SAVE_V2);
    let path = sitting.path();
    save::change(&mut sitting.app.session, &path, |_| ()).1.unwrap();
    assert_eq!(fs::read_to_string(path).unwrap(), SAVE_V3);
}

#[test]
fn a_win_that_version_2_kept_only_as_a_total_still_counts_once() {
    let mut save: serde_json::Value = serde_json::from_str(SAVE_V2).unwrap();
    save["dealt_at"] = serde_json::Value::Null;
    save["statistics"]["entries"] = serde_json::json!([]);
    let mut sitting = Sitting::resuming(&save.to_string());
    sitting.press(" ");
    assert_eq!(sitting.app.session.totals(), Totals { games: 1, wins: 1, bankroll: 208 });
}

#[test]
fn a_byte_order_mark_makes_no_difference() {
    let marked = Sitting::resuming(&format!("\u{feff}{SAVE_V1}"));
    assert_eq!(marked.app.session, Sitting::resuming(SAVE_V1).app.session);
}

#[test]
fn the_wins_of_windows_that_share_a_save_all_count() {
    let first = Sitting::resuming(SAVE_V1_VEGAS);
    let windows = [(); 4].map(|()| Sitting::sharing(&first.path()));
    std::thread::scope(|scope| {
        for mut window in windows {
            scope.spawn(move || window.win());
        }
    });
    assert_eq!(
        first.load().unwrap().unwrap().totals(),
        Totals { games: 6, wins: 5, bankroll: 208 - 47 }
    );
}

#[cfg(unix)]
#[test]
fn a_save_is_written_through_a_symbolic_link_even_to_a_new_file() {
    let real = Sitting::at_deal_1();
    let link = real.folder.path().join("link.json");
    std::os::unix::fs::symlink("save.json", &link).unwrap();
    let mut linked = Sitting::sharing(&link);
    linked.press("  ");
    assert!(link.is_symlink());
    assert_eq!(real.load().unwrap(), Some(linked.app.session));
}

#[test]
fn an_unreadable_save_is_an_error_and_is_left_alone() {
    let mut sitting = Sitting::at_deal_1();
    for text in [&SAVE_V1[..99], &SAVE_V1.replacen("\"version\":1", "\"version\":4", 1)] {
        fs::write(sitting.path(), text).unwrap();
        assert!(sitting.load().is_err());
        sitting.press(" ");
        assert!(sitting.app.message.starts_with("Warning: cannot save to"));
        assert_eq!(fs::read_to_string(sitting.path()).unwrap(), text);
    }
}

/// `tests/promises.rs` checks the other examples, but `cargo test` builds no `play` for it to run.
#[test]
fn every_released_flag_remains() {
    let help = Flags::command().render_help().to_string();
    let offered: Vec<_> = help.lines().filter_map(|line| line.split_whitespace().next()).collect();
    let first = PathBuf::from("tests/released");
    let later = fs::read_dir(&first).unwrap().map(|entry| entry.unwrap().path().join("flags.txt"));
    for file in later.filter(|file| file.is_file()).chain([first.join("flags.txt")]) {
        let released = fs::read_to_string(file).unwrap();
        for flag in released.lines().find_map(|line| line.strip_prefix("play ")).unwrap().split(' ')
        {
            assert!(offered.contains(&flag), "play has lost {flag}");
        }
    }
}
