//! The hint example, run as a user runs it.

mod common;

use std::io::Write;

use common::{answer, json_lines, run, start};
use klondike_rules::{Deal, Format, Rules};

/// Deal 1, as it looks.
const TABLE: &str = "stock: ??x24\n1: 8H\n2: <??> KC\n3: <??x2> 9S\n4: <??x3> 3H\n5: <??x4> QC\n\
    6: <??x5> 4S\n7: <??x6> AH\n";

#[test]
fn a_typed_game_gets_the_advice_of_its_deal() {
    let dealt = json_lines("hint 1 --moves AH-F_draw_×2", "");
    assert_eq!(json_lines("hint --file - --moves AH-F_KS_draw_3C_d_js", TABLE), dealt);
    let followed = json_lines("hint --follow", &format!("{TABLE}\nah-f\nks\r\nd 3c\ndraw JS\n"));
    assert_eq!(followed.len(), 4);
    assert_eq!(followed[3], dealt[0]);
}

#[test]
fn a_refused_line_changes_nothing_and_undo_takes_one_back() {
    let lines = "AH-F 8H\nbanana\nKC-1\nundo\ndraw ×99\nAH-F KS\nundo\nquit\nAH-F KS\n";
    let output = run("hint --follow --json", &format!("{TABLE}{lines}"));
    let [answers, notes] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    let answers: Vec<&str> = answers.lines().collect();
    let knowing_the_king = answer("hint --file - --json", &TABLE.replace("<??x6>", "<??x5> <KS>"));
    assert_eq!((answers.len(), answers[2]), (3, knowing_the_king.trim_end()));
    for cause in ["8H is already", "banana", "does not fit", "nothing to undo", "draw ×24"] {
        assert!(notes.contains(cause), "{cause} in {notes}");
    }
}

#[test]
fn an_undo_remembers_the_cards_of_a_deal_as_it_does_typed_ones() {
    let dealt = json_lines("hint 1 --follow", "AH-F draw\nundo\n");
    assert_eq!(dealt, json_lines("hint --follow", &format!("{TABLE}\nAH-F KS draw 3C\nundo\n")));
    assert_eq!([0, 2].map(|line| dealt[line]["uses_hidden_cards"] == true), [false, true]);
}

#[test]
fn taking_every_hint_ends_the_game() {
    let answers = json_lines("hint 2 --draw 3 --follow --max-positions 500", &"ok\n".repeat(200));
    assert_ne!(answers.last().unwrap()["status"], "playing");
}

#[test]
fn a_review_lists_each_move_and_the_totals() {
    let text = answer("hint 1 --review --moves AH-F_draw_draw_8H-3", "");
    for part in [
        "Rules: draw 1",
        "1  AH-F",
        "2  draw ×2",
        "4  8H-3",
        "Luck: ",
        "Skill: ",
        "can still be won",
    ] {
        assert!(text.contains(part), "{part} in {text}");
    }
    let review = &json_lines("hint 1 --review --moves AH-F_draw", "")[0];
    assert_eq!(review["moves"][0]["chance"], review["moves"][1]["before"]);
}

#[test]
fn bad_input_gets_its_cause_and_no_answer() {
    for (line, cause) in [
        ("hint --file - --moves AH-F", "move 1 (AH-F): it shows an unknown card"),
        ("hint --file - --moves AH-F_KS --review", "a review needs every card"),
        ("hint 1 --moves AH-F_AH-F --review", "move 2 (AH-F) is illegal: AH is already home"),
        ("hint 1 --moves AH-F_9D", "the card there is KS, not 9D"),
        ("hint 1 --moves 8S", "has no move before it"),
    ] {
        let output = run(line, TABLE);
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && output.stdout.is_empty(), "{line}");
        assert!(complaint.contains(cause), "{line}: {complaint}");
    }
}

#[test]
fn a_line_that_is_not_text_is_refused_and_the_game_goes_on() {
    let mut hint = start("hint --follow --json");
    let lines = [b"caf\xe9\n", TABLE.as_bytes(), b"\nAH-F KS\ndraw \xd72\ndraw 3C\n"].concat();
    hint.stdin.take().unwrap().write_all(&lines).unwrap();
    let output = hint.wait_with_output().unwrap();
    let [answers, notes] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(output.status.success() && notes.matches("not UTF-8").count() == 2, "{notes}");
    let expected = answer("hint 1 --moves AH-F_draw --json", "");
    assert_eq!(answers.lines().last(), expected.lines().next());
}

#[test]
fn a_line_past_the_limit_ends_the_input_and_leaves_the_table() {
    let output = run("hint 1 --follow", &format!("AH-F\n{}", "x".repeat(2 << 20)));
    let notes = String::from_utf8(output.stderr).unwrap();
    assert!(notes.contains("foundations: AH") && notes.contains("over 1 MiB"), "{notes}");
}

#[test]
fn hidden_cards_are_used_only_if_they_were_typed_and_then_it_is_said() {
    let deal = Deal::new(1).position(Rules::default());
    let blind = json_lines("hint 1 --moves AH-F_draw", "");
    assert_eq!(blind[0]["uses_hidden_cards"], false);
    for format in [Format::Pysol, Format::Solvitaire] {
        let file = format.write(&deal).unwrap();
        assert_eq!(json_lines("hint --file - --moves AH-F_draw", &file), blind, "{format}");
        assert!(!answer("hint --file -", &file).contains("you typed"));
    }
    let typed = deal.to_string();
    assert_eq!(json_lines("hint --file -", &typed)[0]["uses_hidden_cards"], true);
    assert!(answer("hint --file -", &typed).contains("face-down cards that you typed"));
}
