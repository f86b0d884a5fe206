//! The page "How to win" shows the bot's own sentences, tables and moves.

use std::fs;

use klondike_bot::Habit;
use klondike_rules::Move;

const PAGE: &str = include_str!("../docs/guides/how-to-win.md");

/// Each habit's moves on its table, and the move that the page warns against.
const MOVES: [(&str, &str); 6] = [
    ("6S-F", "9D-F"),
    ("draw", "TS-7"),
    ("draw draw QH-1 JS-1", "9D-5"),
    ("QD-1", "QH-1"),
    ("draw draw 9D-5", "QH-1"),
    ("9D-5", "draw"),
];

#[test]
fn the_page_gives_the_bots_own_sentences() {
    for (habit, number) in Habit::ALL.into_iter().zip(1..) {
        assert!(PAGE.contains(&format!("{number}. {habit}\n")), "{habit}");
    }
}

#[test]
fn on_each_table_its_habit_plays_what_the_page_says() {
    for (habit, (right, tempting)) in Habit::ALL.into_iter().zip(MOVES) {
        let (table, right) = (habit.example(), Move::parse_list(right).unwrap());
        assert_eq!(Habit::next_moves(&table), Some((habit, right)));
        assert_eq!(table.check(tempting.parse().unwrap()), Ok(()), "{habit}");
    }
}

/// Set `KLONDIKE_REDRAW` to draw them again.
#[test]
fn each_picture_shows_its_habits_table() {
    for (habit, number) in Habit::ALL.into_iter().zip(1..) {
        let (name, picture) = (format!("habits/{number}.svg"), habit.example().to_svg());
        let path = format!("docs/guides/{name}");
        if std::env::var_os("KLONDIKE_REDRAW").is_some() {
            fs::write(&path, &picture).unwrap();
        }
        assert!(PAGE.contains(&name), "{name}");
        assert_eq!(fs::read_to_string(path).unwrap().replace('\r', ""), picture, "{name}");
    }
}
