//! The game as a player drives it, short of the terminal itself.

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use klondike_rules::{Deal, Game, Move, PositionFile, Rules};
use tempfile::TempDir;

use crate::app::App;
use crate::input;
use crate::session::{Session, Settings};
use crate::sprite::{SCREEN_HEIGHT, SCREEN_WIDTH};

const SAVE_V1: &str = include_str!("save-v1.json");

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

    fn at(position: &str) -> Self {
        let mut sitting = Self::at_deal_1();
        let file: PositionFile = position.parse().unwrap();
        sitting.app.session.game = Game::new(file.position(Rules::default()).unwrap());
        sitting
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

    fn click(&mut self, text: &str) {
        let sprite =
            self.app.scene().into_iter().find(|sprite| sprite.text.contains(text)).unwrap();
        let (kind, modifiers) = (MouseEventKind::Down(MouseButton::Left), KeyModifiers::NONE);
        self.send(Event::Mouse(MouseEvent { kind, column: sprite.x, row: sprite.y, modifiers }));
    }

    #[track_caller]
    fn assert_played(&self, moves: &str) {
        assert_eq!(self.app.session.game.moves(), Move::parse_list(moves).unwrap());
    }

    fn load(&self) -> anyhow::Result<Option<Session>> {
        Session::load(&self.folder.path().join("save.json"))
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
    assert_eq!(sitting.app.message, "Not allowed: 8H does not fit on KC.");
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
fn the_solvers_line_leads_to_a_win_that_counts_once() {
    let mut sitting = Sitting::at("foundations: KC KD JH KS\n 2: <QH> KH");
    sitting.press("s\n\n\n");
    assert!(sitting.app.message.starts_with("You won"));
    sitting.press("uyn");
    assert_eq!((sitting.app.session.wins(), sitting.app.session.games()), (1, 1));
}

#[test]
fn the_tallest_column_fits_above_the_message() {
    let sitting = Sitting::at(
        "foundations: KC QD\n 7: <KD> <KH> <QS> <JH> <TS> <9H> KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS
         stock: AH 3H 5H 7H 2S 4S 6S 8S",
    );
    let scene = sitting.app.scene();
    assert!(
        scene
            .iter()
            .all(|sprite| sprite.y < SCREEN_HEIGHT && !sprite.covers(SCREEN_WIDTH, sprite.y))
    );
    assert!(scene.iter().all(|sprite| sprite.on_click.is_none() || sprite.y < SCREEN_HEIGHT - 2));
    assert!(scene.iter().any(|sprite| sprite.text.contains("A♠")));
}

#[test]
fn each_move_is_saved_in_the_frozen_format() {
    let mut sitting = Sitting::at_deal_1();
    assert_eq!(sitting.load().unwrap(), None);
    sitting.press("7f");
    assert_eq!(sitting.load().unwrap().as_ref(), Some(&sitting.app.session));
    assert_eq!(serde_json::from_str::<Session>(SAVE_V1).unwrap(), sitting.app.session);
}

#[test]
fn an_unreadable_save_is_an_error_and_not_a_fresh_start() {
    let sitting = Sitting::at_deal_1();
    for text in [&SAVE_V1[..99], &SAVE_V1.replacen("\"version\":1", "\"version\":2", 1)] {
        std::fs::write(sitting.folder.path().join("save.json"), text).unwrap();
        assert!(sitting.load().is_err());
    }
}
