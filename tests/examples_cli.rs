//! The examples, run as a user runs them. `cargo test` builds them first.

mod common;

use std::io::{BufRead, BufReader};

use klondike_rules::{Deal, Format, Move, Position, Rules};
use serde_json::{Value, json};

use common::{answer, json_lines, run, start};

fn replay(start: &Position, moves: &Value) -> Position {
    start.after(&Move::parse_list(&moves.to_string()).unwrap()).unwrap()
}

fn dealt(line: &Value, rules: Rules) -> Position {
    line["deal"].as_str().unwrap().parse::<Deal>().unwrap().position(rules)
}

#[test]
fn the_default_study_decides_every_deal() {
    let report = &json_lines("study", "")[0];
    let (bot, solver) = (&report["bot"], &report["solver"]);
    assert_eq!([&bot["name"], &bot["games"]], [&json!("priority"), &json!(10_000)]);
    assert!((4080..=4380).contains(&bot["wins"].as_u64().unwrap()));
    assert_eq!([1, 2].map(|place| &report["bots"][place]["name"]), ["expert", "habits"]);
    assert_eq!([&solver["deals"], &solver["winnable"], &solver["undecided"]], [1000, 902, 0]);
    // Wilson's interval for 902 of 1,000, worked out separately.
    let interval = [0, 1].map(|end| format!("{:.4}", solver["interval"][end].as_f64().unwrap()));
    assert_eq!(interval, ["0.8820", "0.9189"]);
}

#[test]
fn a_study_compares_two_rule_sets() {
    let flags = "--bot priority --bot-deals 1-300 --solver-deals none --versus --draw_3";
    let report = &json_lines(&format!("study {flags} --confidence 99.9%"), "")[0];
    assert_eq!([&report["solver"], &report["confidence"]], [&Value::Null, &json!(0.999)]);
    assert_eq!(report["versus"]["bot"]["games"], 300);
    assert!(report["comparisons"][0]["win_rate"]["interval"][1].as_f64().unwrap() < 0.0);
}

#[test]
fn solve_and_bot_print_lines_in_order_that_replay() {
    for (example, key, win) in
        [("solve", "verdict", json!("winnable")), ("bot", "won", json!(true))]
    {
        let lines = json_lines(&format!("{example} 9 1-30 solvitaire:2 --threads 3"), "");
        assert_eq!([0, 30, 31].map(|i| &lines[i]["deal"]), ["9", "30", "solvitaire:2"]);
        for line in &lines {
            let end = replay(&dealt(line, Rules::default()), &line["moves"]);
            assert_eq!(end.is_won(), line[key] == win, "{line}");
        }
    }
}

#[test]
fn most_cards_counts_the_cards_of_its_line() {
    for command in ["bot", "solve --max-positions 2000"] {
        for line in json_lines(&format!("{command} 1-5 --passes 1 --most-cards"), "") {
            let end = replay(&dealt(&line, Rules::VEGAS_DRAW_1), &line["moves"]);
            assert_eq!(line["cards_home"], end.view().cards_home());
        }
    }
}

#[test]
fn shortened_lines_win_in_fewer_moves() {
    let lengths = ["solve 3-6", "solve 3-6 --shorten --max-positions 100000"].map(|command| {
        let length = |line: &Value| {
            assert!(replay(&dealt(line, Rules::default()), &line["moves"]).is_won());
            line["moves"].as_array().unwrap().len()
        };
        json_lines(command, "").iter().map(length).sum::<usize>()
    });
    assert!(lengths[1] < lengths[0], "{lengths:?}");
}

#[test]
fn the_shortest_win_is_proved_or_bounded() {
    let length = |line: &Value, is_counted: fn(&&Value) -> bool| {
        assert!(replay(&dealt(line, Rules::default()), &line["moves"]).is_won());
        line["moves"].as_array().unwrap().iter().filter(is_counted).count() as u64
    };
    // KSolve finds the same minimum.
    let free = &json_lines("solve 6 --shortest --free-redeals", "")[0];
    assert_eq!(length(free, |mv| *mv != "redeal"), 101);
    assert_eq!([&free["proved"], &free["lower_bound"]], [&json!(true), &json!(101)]);

    let lines = json_lines("solve 6 33 --shortest --why", "");
    assert_eq!(lines[0]["lower_bound"], length(&lines[0], |_| true));
    assert_eq!([&lines[1]["proved"], &lines[1]["lower_bound"]], [&json!(true), &Value::Null]);
    assert!(lines[1]["why"].is_object());

    for (flag, limit) in [("--max-positions 5000", "positions"), ("--max-memory 1", "memory")] {
        let stopped = &json_lines(&format!("solve 8 --shortest {flag}"), "")[0];
        assert_eq!([&stopped["proved"], &stopped["limit"]], [&json!(false), &json!(limit)]);
        assert!(
            (76..length(stopped, |_| true)).contains(&stopped["lower_bound"].as_u64().unwrap())
        );
    }
}

#[test]
fn solve_names_the_limit_that_it_hit() {
    for (flag, limit) in [("--max-positions 1", "positions"), ("--max-seconds 0", "time")] {
        let line = &json_lines(&format!("solve 1 --solver plain {flag}"), "")[0];
        assert_eq!([&line["verdict"], &line["limit"]], ["undecided", limit]);
    }
}

#[test]
fn solve_answers_questions_about_a_game() {
    let illegal = &json_lines("solve 1 --check --moves AH-F_8H-2", "")[0];
    assert_eq!([&illegal["move"], &illegal["cause"]], ["8H-2", "8H does not fit on KC"]);
    assert_eq!(json_lines("solve 1 --each-move", "")[0]["choices"][0]["move"], "AH-F");

    let games = json_lines("bot 1-30", "");
    let lost_on_the_way = games.iter().find_map(|game| {
        let command = format!("solve {} --review --moves-file -", game["deal"].as_str().unwrap());
        let review = json_lines(&command, &game["moves"].to_string()).remove(0);
        Some((game, review["winnable_after"].as_u64()? as usize, review))
    });
    let (game, good_moves, review) = lost_on_the_way.unwrap();
    let kept = Value::from(&game["moves"].as_array().unwrap()[..good_moves]);
    assert!(replay(&replay(&dealt(game, Rules::default()), &kept), &review["instead"]).is_won());
}

#[test]
fn a_files_own_draw_applies_unless_a_flag_overrides_it() {
    let position = Deal::new(1).position(Rules::default().with_draw(3).unwrap());
    let file = Format::Sigoden.write(&position).unwrap();
    let moves = |line, input| json_lines(line, input)[0]["moves"].clone();
    assert_eq!(moves("bot --file -", &file), moves("bot 1 --draw 3", ""));
    assert_eq!(moves("bot --file - --draw 1", &file), moves("bot 1", ""));
}

#[test]
fn deals_converts_there_and_back() {
    let native = answer("deals 1 --convert native", "");
    for format in ["solvitaire", "digits", "pysol", "sigoden"] {
        let foreign = answer(&format!("deals --file - --convert {format}"), &native);
        assert_eq!(answer("deals --file - --convert native", &foreign), native);
    }
}

#[test]
fn deals_finds_graded_deals_with_their_lines() {
    let lines = json_lines("deals --seed 5 --count 3 --grade easy", "");
    assert_eq!(lines.len(), 3);
    for line in lines {
        assert_eq!(line["grade"], "easy");
        assert!(replay(&dealt(&line, Rules::default()), &line["moves"]).is_won());
    }
}

#[test]
fn grades_predict_a_bot_that_took_no_part() {
    let grades = json_lines("deals --count 150 --check-grades priority", "");
    let (easy, very_hard) = (&grades[0], grades.last().unwrap());
    assert_eq!([&easy["grade"], &very_hard["grade"]], ["easy", "very-hard"]);
    assert!(easy["interval"][0].as_f64() > very_hard["interval"][1].as_f64());
}

#[test]
fn bad_input_gets_one_line_with_its_cause() {
    let unknown = Deal::new(1).position(Rules::default()).to_string().replace("<JD>", "<??>");
    let unknown = unknown.replace("<4D>", "<??>");
    for (line, input, cause) in [
        ("solve", "", "no deals"),
        ("solve 9-1", "", "backwards"),
        ("solve 1 --draw 8", "", "from 1 to 7"),
        ("solve 1 --threads 0", "", "--threads"),
        ("solve 1 --max-seconds nan", "", "--max-seconds"),
        ("solve 1 --moves KS-F", "", "move 1 (KS-F) is illegal"),
        ("solve --file -", &unknown, "hint"),
        ("solve --file -", &"é".repeat(600_000), "over 1 MiB"),
        ("bot --file nowhere", "", "nowhere"),
        ("bot 1 --bot best", "", "no such bot"),
        ("study --bot-deals none --solver-deals none", "", "no deals"),
        ("study --shard 0/4", "", "I from 1 to N"),
        ("study --confidence 95", "", "between 0 and 1"),
        ("study --versus --draw_0", "", "from 1 to 7"),
        ("study --report nowhere/page.html", "", "does not exist"),
        ("study --merge a --draw 3", "", "cannot be used with"),
        ("deals --grade trivial", "", "no such grade"),
        ("deals 1-2 --count 3", "", "found only"),
    ] {
        let output = run(line, input);
        let error = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{line}: {error}");
        assert!(error.contains(cause) && error.lines().count() == 1, "{line}: {error}");
    }
}

#[test]
fn a_closed_pipe_ends_a_run_quietly() {
    for line in ["bot 1-99999999999", "solve 1-99999999999", "deals --count 99999999"] {
        let mut child = start(line);
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{line}");
    }
}

#[test]
fn the_short_examples_report() {
    assert!(answer("quickstart", "").contains("It can be won"));
    assert!(answer("custom_bot", "").contains("priority minus greedy"));
}

#[test]
fn a_study_measures_habits_and_tries() {
    let folder = tempfile::tempdir().unwrap();
    let study = "study --habits --bot-deals 1-6 --solver-deals none --chart worth.svg";
    let text = common::run_in(&folder, &format!("{study} --out rows")).unwrap();
    assert!(text.contains("What each habit is worth to the priority bot, in 6 deals"), "{text}");
    assert_eq!(common::run_in(&folder, "study --merge rows --chart worth.svg"), Ok(text));
    let chart = std::fs::read_to_string(folder.path().join("worth.svg")).unwrap();
    assert!(chart.contains("habits bot: dig the tallest column"));
    assert!(
        common::run_in(&folder, &format!("{study} --bot expert")).unwrap_err().contains("needs")
    );

    let report = &json_lines("study --tries 3 --bot-deals 1-20 --solver-deals none", "")[0];
    assert_eq!(
        (&report["bot"]["name"], &report["bot"]["tries"][2]["tries"]),
        (&"expert".into(), &3.into())
    );
    assert!(common::run_in(&folder, "study --tries 0").unwrap_err().contains("from 1 to 255"));
}
