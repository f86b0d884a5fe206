//! The examples say which game they answered for, and never overwrite or mix a study's work.

mod common;

use std::fs;

use klondike_rules::{Deal, Format, Rules, Setup};
use tempfile::tempdir;

use common::{answer, run, run_in};

#[test]
fn an_answer_for_a_person_states_its_rules() {
    let study = "study --bot priority --bot-deals 1 --solver-deals none";
    for command in [
        "solve 1",
        "solve 1 --each-move",
        "bot 1",
        "hint 1",
        "deals 1",
        "deals 1 --check-grades random",
        study,
    ] {
        let text = answer(&format!("{command} --draw 2 --any-card-fills-gap"), "");
        assert!(text.contains("Rules: draw 2, unlimited passes, take-backs, any card"), "{text}");
    }
}

#[test]
fn a_setting_on_top_of_a_file_decides_the_verdict() {
    let deal = Setup::from(&Deal::new(37).position(Rules::default()));
    assert!(answer("solve --file -", &deal.to_string()).contains("-: winnable"));
    let text = answer("solve --file -", &format!("Draw 3 cards\n{deal}"));
    assert!(text.starts_with("Rules: draw 3,") && text.contains("-: unwinnable"), "{text}");
}

#[test]
fn our_notation_carries_every_rule_from_one_program_to_another() {
    let one_pass = answer("deals 1 --passes 1 --convert native", "");
    assert!(answer("solve --file -", &one_pass).contains("-: unwinnable"));
    let file = answer("deals 1 --draw 2 --no-take-back --any-card-fills-gap --convert native", "");
    for example in ["solve", "bot", "hint"] {
        let rules = "Rules: draw 2, unlimited passes, no take-backs, any card fills a gap";
        assert!(answer(&format!("{example} --file -"), &file).starts_with(rules), "{example}");
    }
}

#[test]
fn a_flag_overrides_its_own_rule_of_a_file_and_says_so() {
    let file = answer("deals 1 --draw 3 --passes 3 --convert native", "");
    let overridden = run("bot --file - --passes 2", &file);
    assert!(overridden.stdout.starts_with(b"Rules: draw 3, 2 passes,"));
    let note = String::from_utf8(overridden.stderr).unwrap();
    assert!(note.contains("overrides the file's rules, which are: draw 3, 3 passes"), "{note}");
    assert!(run("bot --file - --passes 3", &file).stderr.is_empty());
}

#[test]
fn deals_and_moves_are_typed_alike_everywhere() {
    let deal = "microsoft:77282354590792486709810214282782682268794897557726454313964085421678";
    for example in ["solve --check", "hint"] {
        for deal in ["Deal_7", "#7", deal] {
            assert!(answer(&format!("{example} {deal} --moves d_x7"), "").starts_with("Rules:"));
        }
    }
    let folder = tempdir().unwrap();
    let study = format!("study --bot priority --bot-deals 3 {deal} --solver-deals none --out s");
    assert_eq!(run_in(&folder, &study).unwrap(), run_in(&folder, "study --merge s").unwrap());
    assert!(fs::read_to_string(folder.path().join("s/deals.csv")).unwrap().contains(deal));
}

#[test]
fn one_of_anything_is_singular() {
    let last_card = "foundations: QC KD KH KS\n3: KC";
    assert!(answer("solve --file -", last_card).contains("1 move: KC-F"));
    assert!(answer("bot --file -", last_card).contains("after 1 move\n"));
    assert!(answer("solve 1 --solver plain --max-positions 1", "").contains("(1 position,"));
    assert!(run("deals 1-2 --count 2", "").stderr.ends_with(b"found only 1 such deal\n"));
}

#[test]
fn a_conversion_keeps_each_rule_or_says_that_it_cannot() {
    let complaint = |line: &str, input: &str| String::from_utf8(run(line, input).stderr).unwrap();
    let draw_3 = Deal::new(1).position(Rules::default().with_draw(3).unwrap());
    let file = Format::Sigoden.write(&draw_3).unwrap();
    assert!(answer("deals --file - --convert native", &file).contains("rules: draw 3,"));
    assert_eq!(complaint("deals --file - --convert native", &file), "");
    assert!(complaint("deals --file - --convert digits", &file).ends_with("with --draw 3\n"));
    assert_eq!(complaint("deals 1-9 --convert native --draw 3 --passes 2", ""), "");
    assert!(complaint("deals 1-9 --convert sigoden --passes 2", "").ends_with("with --passes 2\n"));

    let refused = run("deals 1 --convert sigoden --draw 2", "");
    assert!(!refused.status.success() && refused.stdout.is_empty());
}

#[test]
fn a_report_never_overwrites_a_study() {
    let folder = tempdir().unwrap();
    let study = "study --bot priority --bot-deals 1-5 --solver-deals none --out s";
    run_in(&folder, study).unwrap();
    let files =
        || ["s/deals.csv", "s/study.json"].map(|name| fs::read(folder.path().join(name)).unwrap());
    let before = files();
    #[cfg(unix)]
    std::os::unix::fs::symlink("s/deals.csv", folder.path().join("link.html")).unwrap();
    for (command, cause) in [
        (&*format!("{study} --report s/deals.csv"), "keeps its work in deals.csv"),
        (&format!("{study} --chart s/../s/study.json"), "keeps its work in study.json"),
        ("study --merge s --report s/earlier.csv", "keeps its work in earlier.csv"),
        #[cfg(unix)]
        ("study --merge s --report link.html", "keeps its work in deals.csv"),
        ("study --merge s --report s", "is a folder"),
        ("study --merge s --report page --chart ./page", "the same file"),
    ] {
        assert!(run_in(&folder, command).unwrap_err().contains(cause), "{command}");
    }
    run_in(&folder, &format!("{study} --report s/page.html")).unwrap();
    assert_eq!(files(), before);
}

#[test]
fn a_folder_is_never_shared_between_weights() {
    let folder = tempdir().unwrap();
    let succeed = |command: &str| run_in(&folder, command).unwrap();
    succeed("train draw-one --games 1 --seed 1 --out one");
    succeed("train draw-one --games 1 --seed 2 --out other");
    let study = "study --bot expert --bot-deals 1-4 --solver-deals none";
    let first = format!("{study} --shard 1/2 --out first");
    let report = succeed(&format!("{first} --weights one/draw-one.bin"));
    succeed(&format!("{study} --shard 2/2 --out second --weights other/draw-one.bin"));

    // It is the file's content that counts, and not its name.
    let [one, other, moved] = ["one/draw-one.bin", "other/draw-one.bin", "moved.bin"]
        .map(|name| folder.path().join(name));
    fs::rename(&one, moved).unwrap();
    fs::rename(other, one).unwrap();
    assert_eq!(succeed(&format!("{first} --weights moved.bin")), report);
    for command in
        [&format!("{first} --weights one/draw-one.bin"), &first, "study --merge first second"]
    {
        let complaint = run_in(&folder, command).unwrap_err();
        assert!(complaint.contains("a different study") && complaint.contains("weights draw-one"));
    }
}
