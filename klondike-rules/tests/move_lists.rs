//! Lists of moves, as people type or paste them.

use klondike_rules::{Card, Move};

#[test]
fn a_list_may_be_numbered_abbreviated_or_json() {
    let moves = Move::parse_list("AH-F TD-3 draw draw redeal").unwrap();
    for text in [
        "\u{feff}1. ah-f\r\n2. 10♦–3 # why not\r\n3. DRAW x2\r\n4. R",
        r#"["AH-F","TD-3","draw","draw","redeal"]"#,
        "AH-F, TD-3, draw ×2, redeal",
        "AH-F TD-3 dx2 r",
    ] {
        assert_eq!(Move::parse_list(text).as_ref(), Ok(&moves), "{text}");
    }
    assert_eq!(Move::parse_list("draw x24"), Ok(vec![Move::Draw; 24]));
}

#[test]
fn a_mistake_is_named_with_its_number() {
    for (text, start) in [
        ("draw; 7H-8", "move 2: \"7H-8\" is not a move"),
        ("draw x2 7H", "move 3: \"7H\" is not a move"),
        ("draw x25", "move 2: \"x25\" is not a repeat"),
        ("draw x0", "move 2: \"x0\" is not a repeat"),
        ("draw x2 x2", "move 3: \"x2\" is not a repeat"),
        ("AH-F x2", "move 2: \"x2\" is not a repeat"),
        ("x99999999999999999999", "move 1: \"x9"),
    ] {
        let error = Move::parse_list(text).unwrap_err().to_string();
        assert!(error.starts_with(start), "{error}");
    }
}

#[test]
fn cards_belong_to_the_move_before_them() {
    let cards: Vec<Card> = ["3C", "JS"].map(|name| name.parse().unwrap()).into();
    let entries = Move::parse_list_with_cards("draw x2 3C\nJS");
    assert_eq!(entries, Ok(vec![(Move::Draw, Vec::new()), (Move::Draw, cards)]));
    for (text, cause) in [("3C draw", "has no move before it"), ("d 3C x2", "is not a repeat")] {
        assert!(Move::parse_list_with_cards(text).unwrap_err().to_string().contains(cause));
    }
}
