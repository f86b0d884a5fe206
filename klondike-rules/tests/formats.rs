//! Position files, clean and as people type them. The fixtures are frozen: never edit one.

use klondike_rules::{Deal, Format, Move, Position, PositionFile, Rules, Setup, WriteError};

const NATIVE: &str = include_str!("fixtures/native.txt");
const SOLVITAIRE: &str = include_str!("fixtures/solvitaire.json");
const DIGITS: &str = include_str!("fixtures/digits.txt");
const PYSOL: &str = include_str!("fixtures/pysol.txt");
const SIGODEN: &str = include_str!("fixtures/sigoden.txt");
const DEAL_1: [(Format, &str); 5] = [
    (Format::Native, NATIVE),
    (Format::Solvitaire, SOLVITAIRE),
    (Format::Digits, DIGITS),
    (Format::Pysol, PYSOL),
    (Format::Sigoden, SIGODEN),
];

fn deal_1() -> Position {
    Deal::new(1).position(Rules::default())
}

fn deal_1_after(moves: &str) -> Position {
    deal_1().after(&Move::parse_list(moves).unwrap()).unwrap()
}

#[track_caller]
fn read(text: &str) -> Position {
    text.parse::<PositionFile>().unwrap().position(Rules::default()).unwrap()
}

#[track_caller]
fn assert_refused(text: &str, start: &str) {
    let message = text.parse::<PositionFile>().unwrap_err().to_string();
    assert!(message.starts_with(start), "{message:?} should start with {start:?}");
}

#[test]
fn every_format_is_recognised_and_holds_the_same_deal() {
    for (format, text) in DEAL_1 {
        let file: PositionFile = text.parse().unwrap();
        assert_eq!((file.format(), file.notice()), (format, None));
        assert_eq!(file.position(Rules::default()), Ok(deal_1()));
        let draw = if format == Format::Sigoden { 1 } else { 3 };
        assert_eq!(file.rules(Rules::VEGAS_DRAW_3), Rules::VEGAS_DRAW_3.with_draw(draw).unwrap());
        assert_eq!(format.to_string().parse(), Ok(format));
    }
}

#[test]
fn a_deal_is_written_as_the_other_programs_write_it() {
    let bare = |text: &str| text.replace("10", "T").replace(' ', "");
    for (format, text) in &DEAL_1[1..] {
        assert_eq!(bare(&format.write(&deal_1()).unwrap()), bare(text));
    }
    assert_eq!(format!("{}\n", Setup::from(&deal_1())), NATIVE);
}

#[test]
fn rules_may_be_typed_in_any_order_and_default_to_the_standard_ones() {
    for (line, rules) in [
        ("Rules: 3 passes; Draw 3", Rules::VEGAS_DRAW_3),
        ("rules: 1 pass\nversion: 2\nDeal 1 at draw 1", Rules::VEGAS_DRAW_1),
        ("rules: no take backs", Rules::default().with_take_back(false)),
    ] {
        let file: PositionFile = format!("{NATIVE}{line}").parse().unwrap();
        assert_eq!(file.rules(Rules::VEGAS_DRAW_3.with_any_card_fills_gap(true)), rules);
    }
}

#[test]
fn doubtful_rules_are_refused_by_their_line() {
    for (lines, message) in [
        ("version: 2", "line 1: version 2 of the notation needs a line such as"),
        ("rules:", "line 1: found no rule at \"\""),
        ("rules: draw 3, jokers wild", "line 1: found no rule at \"jokers wild\""),
        ("rules: 3 passes, 1 pass", "line 1: the rule for the passes is given twice"),
        ("rules: 0 passes", "line 1: the pass limit must be at least 1"),
        ("rules: 1 pass\nrules: 1 pass", "line 2: this was already given on line 1"),
        ("rules: draw 3\ndraw: 1", "line 2: this is draw 1, but line 1 says draw 3"),
        ("rules: 1 pass\npass: 2", "line 2: there is no pass 2 under these rules"),
    ] {
        assert_refused(&format!("{lines}\n{NATIVE}"), message);
    }
}

#[test]
fn only_our_notation_tells_a_player_the_hidden_cards() {
    for position in [deal_1(), deal_1_after("AH-F draw draw")] {
        for (format, _) in DEAL_1 {
            let Ok(text) = format.write(&position) else { continue };
            let view = text.parse::<PositionFile>().unwrap().view(Rules::default()).unwrap();
            assert_eq!(view.knows_hidden_cards(), format == Format::Native);
            assert_eq!(&view == position.view(), format != Format::Native);
        }
    }
    let typed = |from: &str, to: &str| {
        let file: PositionFile = deal_1().view().to_string().replacen(from, to, 1).parse().unwrap();
        file.view(Rules::default()).unwrap().knows_hidden_cards()
    };
    assert!(typed("<??>", "<JD>") && typed("stock: ??", "stock: 3C"));
    assert!(!typed("stock: ??", "pass: 2\nstock: 3C"));
}

#[test]
fn a_later_version_is_refused_before_anything_else() {
    assert_refused(&format!("{NATIVE}jokers: 2\nversion: 3"), "line 10: this is version 3");
}

#[test]
fn titles_comments_and_line_ends_change_nothing() {
    for (_, text) in DEAL_1 {
        let dressed = format!("Deal 101: a hard one\n\n# saved today\n{text}\n\n# the end\n");
        assert_eq!(read(&dressed), deal_1());
        assert_eq!(read(&format!("```text\n{text}```")), deal_1());
        assert_eq!(read(&format!("\u{feff}{}", text.replace('\n', "\r\n"))), deal_1());
        assert_eq!(read(&dressed.replace('\n', "\r")), deal_1());
    }
}

#[test]
fn cards_may_be_typed_in_many_ways() {
    for text in [
        NATIVE.to_lowercase(),
        NATIVE.to_uppercase(),
        NATIVE.replace('T', "10"),
        NATIVE.replace('H', "♥\u{fe0f}").replace('S', "♠"),
        NATIVE.replace(' ', ", "),
        NATIVE.replace(' ', "\t"),
        NATIVE.replace(' ', ""),
        NATIVE.replace("> <", " "),
        NATIVE.replace("3:", "Column 3 :") + "waste: -\nfoundations:",
        PYSOL.to_lowercase(),
        SIGODEN.to_lowercase(),
        DIGITS.replace("04", "0\n 4"),
    ] {
        assert_eq!(read(&text), deal_1(), "{text}");
    }
}

#[test]
fn unmarked_face_down_cards_are_taken_as_dealt_with_a_notice() {
    let upper_case = SOLVITAIRE
        .to_uppercase()
        .replace("TABLEAU PILES", "tableau piles")
        .replace("STOCK", "stock");
    for text in [&upper_case, &NATIVE.replace(['<', '>'], ""), &PYSOL.replace(['<', '>'], "")] {
        let file: PositionFile = text.parse().unwrap();
        assert_eq!(file.position(Rules::default()), Ok(deal_1()));
        assert!(file.notice().unwrap().contains("as dealt"));
    }
    let mid_game = upper_case.replace("[\"8H\"]", "[]").replace("\"9S\"", "\"9S\", \"8H\"");
    assert_refused(&mid_game, "no card is face down");
}

#[test]
fn solvitaire_foundations_come_in_three_shapes() {
    let with = |field: &str| SOLVITAIRE.replace("\"Ks\", \"AH\"]]", &format!("\"KS\"]], {field}"));
    for field in [
        r#""foundations": ["AH"]"#,
        r#""foundations": [["AH"], [], [], []]"#,
        r#""foundation": [[], [], [], ["AH"]]"#,
    ] {
        assert_eq!(read(&with(field)), deal_1_after("AH-F"));
    }
    assert_refused(&with(r#""foundations": ["2H"]"#), "the foundations must list each card");
}

#[test]
fn sigoden_foundations_are_slots_and_the_waste_may_be_fanned() {
    let text =
        SIGODEN.replace("K♠|A♥", "|K♠").replace("J♠3♣", "") + "Foundation4: A♥\nWaste: 3♣|J♠";
    assert_eq!(read(&text), deal_1_after("AH-F draw draw"));
}

#[test]
fn errors_give_the_line_and_the_cause() {
    for (from, to, message) in [
        ("9S", "KC", "line 4: KC appears twice; missing: 9S (the other is on line 3)"),
        (" KH KD", "", "missing: KD KH"),
        ("9S", "9Z", "line 4: \"9Z\" is not a card"),
        ("<2C>", "2C", "line 4: column 3 has an impossible run: 9S does not fit on 2C"),
        ("<2C>", "<2C", "line 4: the < and >"),
        ("<4D>", "4D", "line 4: column 3 has a face-down card on a face-up one"),
        ("KC", "<KC>", "line 3: column 2 has too many cards face down"),
        ("3:", "2:", "line 4: this was already given on line 3"),
        ("stock", "stok", "line 1: \"stok: 3C"),
        ("stock", "passes: 3\nstock", "line 1: a pass limit belongs to the rules"),
        ("stock", "Pass 2\nstock", "line 1: \"Pass 2\" looks like a setting"),
        ("stock", "pass: 0\nstock", "line 1: there is no pass 0"),
        ("stock", "draw: 9\nstock", "line 1: the draw must be from 1 to 7"),
    ] {
        assert_refused(&NATIVE.replace(from, to), message);
    }
    let bare_column = NATIVE.replace(" KC", "").replace("9S", "9S 8H").replace("1: 8H", "1: KC");
    assert_refused(&bare_column, "line 3: column 2 has no face-up card");
    assert_refused(&DIGITS[..153], "a deal has 156 digits, three for each card, and this has 153");
    assert_refused(&DIGITS.replacen("083", "085", 1), "line 1: card 1 is 085");
    assert_refused(&DIGITS.replacen('0', "O", 1), "line 1: 'O' is not a digit");
    assert_refused(&PYSOL.replace("\n8H", ""), "a position has 7 columns, not 6");
    assert_refused(&SIGODEN.replace("J♦|", "<J♦>"), "line 3: a Tableau line needs one |");
    assert_refused(&SOLVITAIRE[..99], "line 1: bad JSON");
    assert_refused(&format!("{{\"stock\":{}", "[".repeat(100_000)), "line 1: bad JSON");
    assert_refused(&SOLVITAIRE.replace("\"9S\"", "\n\"9Z\""), "line 2: \"9Z\" is not a card");
    assert_refused("", "found no position");
}

#[test]
fn a_fault_is_told_as_it_was_typed() {
    assert_refused(&NATIVE.replace("9S", "TS"), "line 4: TS appears twice");
    assert_refused(&NATIVE.replace("9S", "TS").replace('T', "10"), "line 4: 10S appears twice");
    let one_unknown: PositionFile = NATIVE.replace("<JD>", "??").parse().unwrap();
    let fault = one_unknown.position(Rules::default()).unwrap_err();
    assert_eq!(fault.to_string(), "1 of the cards is unknown");
}

#[test]
fn unknown_cards_give_a_view_but_no_position() {
    let file: PositionFile = include_str!("fixtures/player-knows.txt").parse().unwrap();
    let looked_through = deal_1_after(&("draw ".repeat(24) + "redeal"));
    assert_eq!(file.view(Rules::default()).as_ref(), Ok(looked_through.view()));
    assert!(file.position(Rules::default()).unwrap_err().has_unknown_cards());

    let past_the_limit = file.position(Rules::VEGAS_DRAW_1).unwrap_err();
    assert_eq!((past_the_limit.has_unknown_cards(), past_the_limit.line()), (false, Some(2)));
}

#[test]
fn runs_of_unknown_cards_may_be_counted() {
    let typed = |stock: &str, column: &str| {
        format!(
            "stock: {stock}\n1: 8H\n2: ?? KC\n3: ??x2 9S\n4: ??x3 3H\n5: ??x4 QC\n6: ??x5 4S\n7: {column}"
        )
    };
    for (stock, column) in [
        ("??x24", "??x6 AH"),
        ("?? X12 ??×12", "<??>x6 AH"),
        ("??*23??", "<??x6>AH"),
        ("??x1 ??x23", "<?? ??x5> AH"),
    ] {
        let file: PositionFile = typed(stock, column).parse().unwrap();
        assert_eq!(file.view(Rules::default()).as_ref(), Ok(deal_1().view()), "{stock}");
    }
    for run in ["??x25", "??x0", "??x", "??x99999999999999999999999"] {
        assert_refused(&typed(run, ""), "line 1: write a run of unknown cards as ??x1 to ??x24");
    }
    assert_refused(&typed("3Cx2", ""), "line 1: \"x2\" is not a card");
    assert_refused(&typed("??x2x2", ""), "line 1: \"x2\" is not a card");
    assert_refused(&typed("??x12H", ""), "line 1: \"H\" is not a card");
    assert_refused(&typed(&"??x24".repeat(200_000), ""), "line 1: there are more cards here");
}

#[test]
fn solvitaires_hidden_card_is_an_unknown_one() {
    let file: PositionFile = SOLVITAIRE.replace("Jd", "##").replace("4d", "##").parse().unwrap();
    assert_eq!(file.view(Rules::default()).as_ref(), Ok(deal_1().view()));
    assert!(file.position(Rules::default()).unwrap_err().has_unknown_cards());
}

#[test]
fn digits_may_have_a_label() {
    for label in ["Deal: ", "Deal:\n", "deal 1:", "My deal\nDeal: "] {
        assert_eq!(read(&format!("{label}{DIGITS}")), deal_1());
    }
    assert_refused(&format!("Draw 3: {DIGITS}"), "line 1: \"Draw 3\" looks like a setting");
}

#[test]
fn a_line_that_sets_the_draw_is_used_in_every_format() {
    for (_, text) in DEAL_1 {
        let text = text.replace("DrawCount: 1\n", "");
        for setting in [
            "draw: 3",
            "Draw 3 cards",
            "draw = 3",
            "DrawCount 3",
            "DrawCount: 3",
            "--draw 3",
            "3-card draw",
            "Draw three at a time",
            "Klondike (draw 3), deal 37",
            "Deal #37, draw 3 # a hard one",
            "Klondike # 37: draw 3",
            "Deal 9 at draw 3\ndraw: 3",
        ] {
            let file: PositionFile = format!("A hard one\n{setting}\n{text}").parse().unwrap();
            assert_eq!(file.rules(Rules::default()).draw(), 3, "{setting}\n{text}");
            assert_eq!(file.with_rules(Rules::default()).position(Rules::default()), Ok(deal_1()));
        }
    }
    for text in [NATIVE, PYSOL, DIGITS] {
        assert_eq!(read(&format!("{text}Draw 3")).rules().draw(), 3);
    }
    assert_refused(
        &format!("Draw 3\n{SIGODEN}"),
        "line 10: this is draw 1, but line 1 says draw 3",
    );
}

#[test]
fn any_other_setting_or_cards_on_top_are_refused_by_their_line() {
    for (_, text) in DEAL_1 {
        for line in [
            "turn: 3",
            "Turn three",
            "pass = 3",
            "Passes: 3",
            "3 passes",
            "maxPasses=1",
            "no redeals",
            "second pass",
            "draw: lots",
            "darw 3",
            "drw: 3",
            "Klondike, drwa 3 cards",
            "Deal 3 cards",
            "Deal 3 cards each turn",
            "Deal three",
            "Deal 3 at a time",
            "deal count: 3",
            "Three-card solitaire",
            "https://greenfelt.net/klondike3?game=815",
            "Drawing 3",
            "Triple draw",
            "three times through the deck",
            "cycles: 3",
            "2 deals",
            "gaps: any",
            "empty columns = any",
            "Kings only",
            "foundation to tableau: no",
            "Game #37 - Vegas",
            "won at draw 1, lost at draw 3",
            "--no-take-back",
            "any card fills a gap",
            "Vegas",
            "rules: strict",
            "wast: 3C",
            "3C JS",
            "moves: AH-F draw",
        ] {
            assert_refused(&format!("My deal\n{line}\n{text}"), "line 2: ");
        }
    }
}

#[test]
fn a_real_title_still_reads() {
    for (_, text) in DEAL_1 {
        for title in [
            "Deal 3",
            "Deal: 37",
            "Game 2: a lucky draw",
            "Puzzle 3",
            "Klondike #3",
            "Game #123456",
            "Klondike, deal 3",
            "Klondike solitaire 37",
            "Round 2",
            "Wins: 3",
            "One card left",
            "My turn to win",
            "Deal by Ann, Las Vegas 2024",
            "Stuck with 7H under KS",
            "Saved 2026-01-02 10:15:00 from pysol:37500088040934891520",
            "microsoft:77282354590792486709810214282782682268794897557726454313964085421678",
            "# draw 3",
        ] {
            let file: PositionFile = format!("{title}\n{text}").parse().expect(title);
            assert_eq!(file.position(file.rules(Rules::default())), Ok(deal_1()), "{title}");
        }
    }
}

#[test]
fn a_json_key_is_used_or_refused_or_harmless() {
    let with = |entry: &str| SOLVITAIRE.replacen('{', &format!("{{\n{entry},\n"), 1);
    for entry in [r#""draw": 3"#, r#""drawCount": "3""#, r#""draw_count":3"#] {
        assert_eq!(read(&with(entry)).rules().draw(), 3);
        assert_eq!(read(&with(entry).replace('\n', "")).rules().draw(), 3);
    }
    for entry in [
        r#""passes": 3"#,
        r#""rules": {"draw": 3}"#,
        r#""Waste": ["3C"]"#,
        r#""take_back": false"#,
        r#""deal count": 3"#,
    ] {
        assert_refused(&with(entry), "line 2: the key");
    }
    assert_refused(&with(r#""stock": []"#), "line 3: this was already given on line 2");
    assert_eq!(read(&with(r#""name": "Deal 1", "seed": 1, "version": 1, "cells": []"#)), deal_1());
}

#[test]
fn two_deals_in_one_file_are_refused_in_any_pair_of_formats() {
    let deal_2 = Deal::new(2).position(Rules::default());
    let wrapped = |text: &str| {
        text.as_bytes()
            .chunks(12)
            .map(|line| str::from_utf8(line).unwrap())
            .collect::<Vec<_>>()
            .join("\n")
    };
    for first in DEAL_1.map(|(_, text)| text.to_owned()).into_iter().chain([wrapped(DIGITS)]) {
        for (format, _) in DEAL_1 {
            let both = format!("{first}{}", format.write(&deal_2).unwrap());
            assert!(both.parse::<PositionFile>().expect_err(&both).line().is_some(), "{both}");
        }
    }
    assert_refused(&format!("{DIGITS}{NATIVE}"), "line 2: a second position starts here");
    assert_refused(&SOLVITAIRE.repeat(2), "line 2: bad JSON: Text cannot contain more than one");
}

#[test]
fn a_written_draw_reads_back() {
    for draw in 1..=7 {
        let position = Deal::new(1).position(Rules::default().with_draw(draw).unwrap());
        let read_back =
            |text: String| text.parse::<PositionFile>().unwrap().rules(Rules::default());
        assert_eq!(Format::Native.write(&position).map(read_back), Ok(position.rules()));
        let sigoden = match draw {
            1 | 3 => Ok(position.rules()),
            _ => Err(WriteError::Draw(Format::Sigoden, draw)),
        };
        assert_eq!(Format::Sigoden.write(&position).map(read_back), sigoden);
    }
}

#[test]
fn the_size_limit_is_exact() {
    let padded = format!("{NATIVE}{}", "\n".repeat(PositionFile::MAX_BYTES - NATIVE.len()));
    assert_eq!(read(&padded), deal_1());
    assert_refused(&(padded + "\n"), "the input is over 1 MiB");
}

#[test]
fn a_format_refuses_what_it_cannot_hold() {
    assert_eq!(Format::Pysol.write(&deal_1_after("AH-F")), Err(WriteError::MidGame(Format::Pysol)));
    let second_pass = Move::parse_list(&("draw ".repeat(8) + "redeal")).unwrap();
    let vegas = Deal::new(1).position(Rules::VEGAS_DRAW_3).after(&second_pass).unwrap();
    assert_eq!(Format::Sigoden.write(&vegas), Err(WriteError::PassesUsed(Format::Sigoden)));
}
