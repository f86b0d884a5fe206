//! Saved games. The fixtures are frozen: every later release must load them.

use std::time::Duration;

use klondike_rules::{
    Action, Deal, Game, GameRecord, GivenAway, Limit, Move, Profile, Rank, Review, Rules, Scoring,
    Statistics, Status, Verdict, View, is_later_version,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

const SAVE: &str = include_str!("fixtures/save-v1.json");
const SAVE_V2: &str = include_str!("fixtures/save-v2.json");

fn saved_game() -> Game {
    serde_json::from_str(SAVE).unwrap()
}

#[test]
fn version_1_opens_whole() {
    let mut game = saved_game();
    assert_eq!(game.start(), &Deal::new(1).position(Rules::VEGAS_DRAW_3));
    assert_eq!((game.scoring(), game.score(), game.opening_bankroll()), (Scoring::Vegas, -47, 100));
    assert_eq!((game.elapsed(), game.had_help()), (Duration::from_millis(75_500), false));
    assert_stored_as(game.clone(), json!(game));
    assert_eq!(game.moves().len(), 2);
    game.act(Action::GoTo(9)).unwrap();
    assert_eq!(game.moves(), Move::parse_list("AH-F 8H-3 KS-1 draw").unwrap());
}

#[test]
fn earlier_versions_in_a_binary_format_open_and_are_read_no_further_than_their_end() {
    let bytes = include_bytes!("fixtures/save-v1.postcard");
    assert_eq!(postcard::from_bytes(bytes), Ok((saved_game(), "what follows")));
    let bytes = include_bytes!("fixtures/save-v2.postcard");
    assert_eq!(postcard::from_bytes(bytes), Ok((game_of_version_2(), "what follows")));
    let bytes = include_bytes!("fixtures/statistics-v1.postcard");
    assert_eq!(postcard::from_bytes(bytes), Ok((statistics_of_version_1(), "what follows")));
}

#[test]
fn a_won_game_of_version_1_keeps_its_time_bonus() {
    let game: Game = serde_json::from_str(include_str!("fixtures/save-v1-won.json")).unwrap();
    assert_eq!((game.status(), game.moves().len(), game.score()), (Status::Won, 7, 7020));
}

fn game_of_version_2() -> Game {
    let mut game = Game::from_deal(Deal::new(1), Rules::default());
    for moves in ["8H-3", "draw KS-1"] {
        game.act(Action::PlayThenAutoPlay(Move::parse_list(moves).unwrap())).unwrap();
    }
    game.act(Action::Undo).unwrap();
    game.note_help();
    game
}

#[test]
fn version_2_opens_whole() {
    assert_eq!(serde_json::from_str::<Game>(SAVE_V2).unwrap(), game_of_version_2());
}

#[test]
fn a_profile_is_frozen_with_the_latest_game_and_statistics() {
    let mut profile = Profile::new(game_of_version_2().with_scoring(Scoring::Vegas), 1_000);
    profile.pass_time(Duration::from_secs(9));
    profile.reset_bankroll();
    profile.restart(2_000);
    profile.note_solution();
    profile.act(Action::AutoPlay, 3_000).unwrap();
    profile.note_review(&profile.in_play().clone(), GivenAway::new(12, &[0, 0, 7, 0, 0, 0]));
    let text = include_str!("fixtures/profile-v1.json");
    assert_stored_as(profile, serde_json::from_str(text).unwrap());

    // Any part may be the one that a later release has changed.
    for part in ["", "/in_play", "/in_play/game", "/shelf/0/game", "/statistics"] {
        let mut later: serde_json::Value = serde_json::from_str(text).unwrap();
        later.pointer_mut(part).unwrap()["version"] = json!(9);
        assert!(is_later_version(&serde_json::from_value::<Profile>(later).unwrap_err()), "{part}");
    }
}

#[test]
fn additions_that_do_not_fit_the_game_are_refused() {
    for (field, value, cause) in [
        ("deal", json!("2"), "the saved cards are not those of deal 2"),
        ("recalled", json!({"JS": 5}), "JS is recalled at index 5, which is past the moves"),
        ("joined", json!([0]), "no move at index 0 can be joined to the one before"),
        ("joined", json!([4]), "no move at index 4 can be joined to the one before"),
    ] {
        let mut save: serde_json::Value = serde_json::from_str(SAVE_V2).unwrap();
        save[field] = value;
        assert_eq!(serde_json::from_value::<Game>(save).unwrap_err().to_string(), cause);
    }
}

fn statistics_of_version_1() -> Statistics {
    serde_json::from_str(include_str!("fixtures/statistics-v1.json")).unwrap()
}

#[test]
fn version_1_of_the_statistics_opens_whole() {
    let mut left = GameRecord::new(1_800_000_000_000, &saved_game());
    left.in_play = false;
    let in_play = GameRecord::new(1_800_000_090_000, &game_of_version_2());
    assert!(statistics_of_version_1().games().eq([&left, &in_play]));
}

/// The value is written as this JSON, and comes back from it and from a binary format.
#[track_caller]
fn assert_stored_as<T>(value: T, json: serde_json::Value)
where
    T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug,
{
    assert_eq!(serde_json::to_value(&value).unwrap(), json);
    assert_eq!(serde_json::from_value::<T>(json).unwrap(), value);
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&value).unwrap()), Ok(value));
}

#[test]
fn answers_and_events_keep_their_shape() {
    assert_stored_as(Status::NoProgress, json!("no_progress"));
    assert_stored_as(Verdict::Winnable(vec![Move::Draw]), json!({"winnable": ["draw"]}));
    assert_stored_as(Verdict::Undecided(Limit::Time), json!({"undecided": "time"}));
    assert_stored_as(Review::NeverWinnable, json!("never_winnable"));
    assert_stored_as(Rank::Queen, json!(12));
    let mut game = Game::from_deal(Deal::new(1), Rules::default());
    assert_eq!(json!(game.view().legal_moves()), json!(["AH-F", "8H-3", "3H-6", "draw"]));
    let events = json!([
        {"moved": {"mv": "AH-F", "cards": ["AH"], "from": {"column": 7}, "to": {"foundation": "H"}}},
        {"turned_up": {"card": "KS", "column": 7}},
        {"scored": {"points": 15}},
    ]);
    assert_stored_as(game.act(Action::AutoPlay).unwrap(), events);
}

#[test]
fn a_view_is_sent_without_its_hidden_cards_and_checked_on_arrival() {
    let view = saved_game().position().view().clone();
    let mut sent = json!(view);
    assert_eq!(sent["table"]["face_down"][2], json!([null, null]));
    assert_eq!(sent["table"]["stock"], json!(vec![(); 24]));
    assert_stored_as(view, sent.clone());
    sent["table"]["face_up"][0] = json!(["KC"]);
    let refusal = serde_json::from_value::<View>(sent).unwrap_err();
    assert_eq!(refusal.to_string(), "bad cards: KC appears twice");
}

#[test]
fn a_damaged_save_is_refused_with_its_cause() {
    for (from, to, cause) in [
        ("\"version\": 1,", "\"version\": 4, \"moves\": 7,", "this save is version 4"),
        ("\"draw\": 3", "\"draw\": 0", "the draw must be from 1 to 7"),
        ("\"passes\"", "\"pases\"", "unknown field `pases`"),
        ("<JD>", "<JS>", "bad cards: line 3: JS appears twice"),
        ("<JD>", "<??>", "bad cards: 1 of the cards is unknown"),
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
