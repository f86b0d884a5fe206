//! Saved games. The fixture is frozen: every later release must load it.

use std::time::Duration;

use klondike_rules::{Deal, Game, Move, Rules, Scoring};

const SAVE: &str = include_str!("fixtures/save-v1.json");

fn saved_game() -> Game {
    let position = Deal::new(1).position(Rules::VEGAS_DRAW_3);
    let mut game = Game::new(position).with_scoring(Scoring::Vegas).with_bankroll(100);
    for mv in Move::parse_list("AH-F 8H-3 KS-1 draw").unwrap() {
        game.play(mv).unwrap();
    }
    game.undo();
    game.undo();
    game.set_elapsed(Duration::from_millis(75_500));
    game
}

#[test]
fn version_1_is_frozen() {
    assert_eq!(serde_json::from_str::<Game>(SAVE).unwrap(), saved_game());
    assert_eq!(serde_json::to_string_pretty(&saved_game()).unwrap(), SAVE.trim_end());
}

#[test]
fn a_damaged_save_is_refused_with_its_cause() {
    for (from, to, cause) in [
        ("\"version\": 1,", "\"version\": 2, \"moves\": 7,", "this save is version 2"),
        ("\"draw\": 3", "\"draw\": 0", "the draw must be from 1 to 7"),
        ("\"passes\"", "\"pases\"", "unknown field `pases`"),
        ("<JD>", "<JS>", "bad cards: line 3: JS appears twice"),
        ("<JD>", "<??>", "bad cards: 1 of the cards are unknown"),
        ("8H-3", "8H-2", "move 2 (8H-2) is illegal: 8H does not fit on KC"),
        ("8H-3", "8H", "\"8H\" is not a move"),
        ("KS-1", "KS-F", "of the moves to redo, move 1 (KS-F) is illegal"),
        ("-47", "208", "the saved score is 208, but the moves score -47"),
        ("\"scoring\": \"vegas\",", "", "missing field `scoring`"),
    ] {
        let error = serde_json::from_str::<Game>(&SAVE.replace(from, to)).unwrap_err().to_string();
        assert!(error.starts_with(cause), "{error:?} should start with {cause:?}");
    }
}

#[test]
fn a_save_cut_short_is_refused() {
    for length in 0..SAVE.trim_end().len() {
        assert!(serde_json::from_str::<Game>(&SAVE[..length]).is_err(), "{length} bytes");
    }
}
