//! Our notation as each release wrote it. Every later release must read these: never edit one.

use klondike_rules::{Deal, Move, Position, PositionFile, Rules};

fn deal_1_after(rules: Rules, moves: &str) -> Position {
    let moves = Move::parse_list(&format!("AH-F 8H-3 KS-1 3H-6 {moves}")).unwrap();
    Deal::new(1).position(rules).after(&moves).unwrap()
}

fn file(text: &str) -> PositionFile {
    text.parse().unwrap()
}

#[test]
fn version_1_leaves_the_rules_to_its_reader() {
    let rules = Rules::VEGAS_DRAW_3;
    let played = deal_1_after(rules, "draw draw");
    assert_eq!(file(include_str!("fixtures/view-v1.txt")).view(rules).as_ref(), Ok(played.view()));
    assert_eq!(file(include_str!("fixtures/position-v1.txt")).position(rules), Ok(played));
}

#[test]
fn version_1_may_give_the_draw() {
    let played = deal_1_after(Rules::default().with_draw(3).unwrap(), "draw x8 redeal draw");
    let file = file(include_str!("fixtures/mid-game-v1.txt"));
    assert_eq!(file.position(Rules::default()), Ok(played));
}

#[test]
fn version_2_holds_every_rule() {
    let unusual = Rules::VEGAS_DRAW_3.with_take_back(false).with_any_card_fills_gap(true);
    let (position, text) =
        (deal_1_after(unusual, "draw x8 redeal draw"), include_str!("fixtures/position-v2.txt"));
    assert!(position.to_string().lines().eq(text.lines()), "{position}");
    assert_eq!(file(text).position(Rules::default()), Ok(position));

    let (position, text) =
        (deal_1_after(Rules::default(), "draw draw"), include_str!("fixtures/view-v2.txt"));
    assert!(position.view().to_string().lines().eq(text.lines()), "{}", position.view());
    assert_eq!(file(text).view(unusual).as_ref(), Ok(position.view()));
}

#[cfg(feature = "serde")]
#[test]
fn a_stored_position_is_our_notation_with_nothing_assumed() {
    let position = Deal::new(1).position(Rules::default());
    let load = |cards: &str| {
        let stored = serde_json::json!({ "rules": Rules::default(), "cards": cards });
        serde_json::from_value::<Position>(stored).map_err(|error| error.to_string())
    };
    let native = include_str!("fixtures/native.txt");
    assert_eq!(load(native), Ok(position));
    for (cards, cause) in [
        (include_str!("fixtures/digits.txt"), "does not start with one of the labels"),
        (&format!("My deal\n{native}"), "does not start with one of the labels"),
        (&native.replace(['<', '>'], ""), "impossible run"),
        (&format!("draw: 3\n{native}"), "other rules"),
    ] {
        assert!(load(cards).unwrap_err().contains(cause), "{cards}");
    }
}
