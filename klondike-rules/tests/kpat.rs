//! A game that KPat 22.12 saved at draw 3, after `PLAYED` and one more draw that was undone.

use klondike_rules::{Column, Format, Move, Position, PositionFile, Rules};

const SAVE: &str = include_str!("fixtures/kpat.xml");
const PLAYED: &str = "AS-F 2H-6 3C-3 draw draw draw draw draw draw draw draw redeal draw";
const CURRENT: &str = r#" current="true""#;

fn read(text: &str) -> Position {
    let file: PositionFile = text.parse().unwrap();
    assert_eq!(file.format(), Format::Kpat);
    file.position(Rules::default()).unwrap()
}

#[test]
fn a_save_holds_what_kpat_showed() {
    let position = read(SAVE);
    let tops =
        Column::ALL.map(|column| position.view().face_up(column).last().unwrap().to_string());
    assert_eq!(tops, ["QS", "5C", "2H", "8D", "8S", "6D", "TD"]);
    let text = position.to_string();
    assert!(text.contains(" 6C\nfoundations: AS\npass: 2\n"), "{text}");
}

#[test]
fn its_moves_lead_from_its_deal_to_its_current_state() {
    let undone = SAVE.replace(CURRENT, "").replacen("<state", &format!("<state{CURRENT}"), 1);
    assert_eq!(read(&undone).after(&Move::parse_list(PLAYED).unwrap()).unwrap(), read(SAVE));
}

#[test]
fn its_view_holds_only_what_the_player_has_seen() {
    let view = SAVE.parse::<PositionFile>().unwrap().view(Rules::default()).unwrap();
    assert_eq!(&view, read(SAVE).view());
    assert!(!view.knows_hidden_cards());
}

#[test]
fn it_gives_the_draw_and_allows_take_backs_only_at_draw_1() {
    assert_eq!(read(SAVE).rules(), Rules::default().with_take_back(false).with_draw(3).unwrap());
    assert_eq!(read(&SAVE.replace(r#"options="3""#, r#"options="1""#)).rules(), Rules::default());
}

#[test]
fn a_title_and_windows_line_ends_change_nothing() {
    assert_eq!(read(&format!("\u{feff}My game\n\n{SAVE}").replace('\n', "\r\n")), read(SAVE));
}

#[test]
fn anything_else_from_kpat_is_refused_with_its_cause() {
    for (text, cause) in [
        (SAVE.replace("klondike", "spider"), "a KPat game of \"spider\""),
        (SAVE.replace(CURRENT, ""), "lacks its end or its current state"),
        (SAVE[..SAVE.rfind("<state").unwrap()].into(), "was it cut short?"),
        (SAVE.replacen("play0", "play7", 1), "\"pile\" is missing here"),
        (SAVE.repeat(2), "as one saved game from KPat is"),
        ("<!DOCTYPE kpat>\n<dealer id=\"0\"></dealer>".into(), "KPat's legacy format"),
        ("<?xml version=\"1.0\"?>\n<svg/>".into(), "not a saved game from KPat"),
    ] {
        let error = text.parse::<PositionFile>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
