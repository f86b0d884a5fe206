//! The examples against what each release printed and stored. Nothing in `released/` may be edited.

mod common;

use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::{TempDir, tempdir};

use common::{answer, json_lines, run_in};

/// The first release's files are at the top of `released/`, and each later one's in its own folder.
const FLAGS: &str =
    concat!(include_str!("released/flags.txt"), include_str!("released/fd85088/flags.txt"));
const ANSWERS: &str =
    concat!(include_str!("released/answers.jsonl"), include_str!("released/fd85088/answers.jsonl"));

/// What the first release ran to make `whole` and its two shards.
const STUDY: &str = "study --bot priority expert --bot-deals 1-12 pysol:24 --solver-deals 5-20 \
                     --seed 3 --versus --draw_3_--passes_3 --json";
const LIMITS: &str = "--max-positions 40 --max-memory 64";

/// Whether `now` has all that `released` had, with `alike` judging the plain values.
#[track_caller]
fn assert_keeps(now: &Value, released: &Value, alike: fn(&Value, &Value) -> bool, path: &str) {
    match (released, now) {
        (Value::Object(keys), Value::Object(_)) => keys.iter().for_each(|(key, value)| {
            let path = format!("{path} .{key}");
            assert_keeps(now.get(key).expect(&path), value, alike, &path);
        }),
        (Value::Array(items), Value::Array(ours)) if ours.len() >= items.len() => {
            items.iter().zip(ours).for_each(|(item, ours)| assert_keeps(ours, item, alike, path));
        }
        _ => assert!(alike(now, released), "{path} was {released}, and is {now}"),
    }
}

/// A figure is `null` where it does not apply, which may depend on how well a bot played.
fn same_type(now: &Value, released: &Value) -> bool {
    released.is_null()
        || (!released.is_array() && std::mem::discriminant(now) == std::mem::discriminant(released))
}

/// The last digits of an interval depend on the platform's logarithm.
fn same_value(now: &Value, released: &Value) -> bool {
    now.as_f64().zip(released.as_f64()).map_or(now == released, |(a, b)| (a - b).abs() < 1e-9)
}

/// `cargo test` builds `play` only as its own tests, so those check its flags.
#[test]
fn every_released_flag_remains() {
    for line in FLAGS.lines().filter(|line| !line.starts_with("play")) {
        let (example, flags) = line.split_once(' ').unwrap();
        let help = answer(&format!("{example} --help"), "");
        let offered: Vec<_> =
            help.lines().filter_map(|line| line.split_whitespace().next()).collect();
        for flag in flags.split(' ') {
            assert!(offered.contains(&flag), "{example} has lost {flag}");
        }
    }
}

/// Each list in `answers.jsonl` is cut to its first item.
#[test]
fn every_released_json_key_remains_with_its_type() {
    for line in ANSWERS.lines() {
        let released: Value = serde_json::from_str(line).unwrap();
        let command = released["command"].as_str().unwrap();
        assert_keeps(&json_lines(command, "")[0], &released["answer"], same_type, command);
    }
}

#[test]
fn train_keeps_its_released_json_keys() {
    let line = run_in(tempdir().unwrap(), "train draw-one --games 1 --out weights --json").unwrap();
    let released =
        serde_json::json!({ "network": "", "file": "", "games": 1, "wins": 0, "curve": "" });
    assert_keeps(&serde_json::from_str(&line).unwrap(), &released, same_type, "train");
}

fn released_studies() -> TempDir {
    let copy = tempdir().unwrap();
    let first = ["studies/whole", "studies/shard-1", "studies/shard-2", "studies/most-cards"];
    for study in first.iter().chain(&["fd85088/weighted"]).map(Path::new) {
        let (from, to) =
            (Path::new("tests/released").join(study), copy.path().join(study.file_name().unwrap()));
        fs::create_dir(&to).unwrap();
        for file in ["study.json", "deals.csv"] {
            fs::copy(from.join(file), to.join(file)).unwrap();
        }
    }
    copy
}

fn report(folder: &TempDir, command: &str) -> Value {
    serde_json::from_str(&run_in(folder, command).unwrap()).unwrap()
}

fn rows(folder: &TempDir, study: &str) -> String {
    fs::read_to_string(folder.path().join(study).join("deals.csv")).unwrap()
}

#[test]
fn released_folders_give_the_figures_that_they_gave() {
    let (folder, whole) = (released_studies(), include_str!("released/studies/whole.json"));
    for (command, released) in [
        (&*format!("{STUDY} {LIMITS} --out whole"), whole),
        ("study --merge whole --json", whole),
        ("study --merge shard-2 shard-1 --out merged --json", whole),
        ("study --merge most-cards --json", include_str!("released/studies/most-cards.json")),
    ] {
        let released = serde_json::from_str(released).unwrap();
        assert_keeps(&report(&folder, command), &released, same_value, command);
    }
    assert_eq!(rows(&folder, "merged"), include_str!("released/studies/whole/deals.csv"));
}

#[test]
fn a_released_folder_that_was_stopped_goes_on_and_says_who_wrote_it() {
    let folder = released_studies();
    let kept: String = rows(&folder, "shard-1").split_inclusive('\n').take(5).collect();
    fs::write(folder.path().join("shard-1/deals.csv"), format!("{kept}9,1")).unwrap();
    report(&folder, &format!("{STUDY} {LIMITS} --shard 1/2 --out shard-1"));
    assert!(rows(&folder, "shard-1").starts_with(&kept));

    let merged = report(&folder, "study --merge shard-1 shard-2 --json");
    assert_eq!([&merged["bot"]["games"], &merged["solver"]["deals"]], [13, 16]);
    assert_eq!(merged["mixed_engines"][0], "an unrecorded engine");
    assert!(merged["mixed_engines"][1].as_str().unwrap().starts_with("klondike 0."));
}

#[test]
fn a_released_folder_is_retried_with_larger_limits_only() {
    let folder = released_studies();
    let smaller =
        run_in(&folder, &format!("{STUDY} --max-positions 40 --max-memory 32 --out whole"));
    assert!(smaller.unwrap_err().contains("max-memory 64"));
    report(&folder, &format!("{STUDY} --max-positions 40 --max-memory 128 --out whole"));
    let retried = report(&folder, &format!("{STUDY} --max-positions 20000 --out whole"));
    let released: Value =
        serde_json::from_str(include_str!("released/studies/whole.json")).unwrap();
    assert_keeps(&retried["bots"], &released["bots"], same_value, "the bots' rows");
    assert!(released["solver"]["undecided"] != 0 && retried["solver"]["undecided"] == 0);
}

#[test]
fn a_released_folder_still_knows_its_weights() {
    let folder = released_studies();
    fs::copy("klondike-bot/tests/fixtures/weights-v1.bin", folder.path().join("own.bin")).unwrap();
    let study = "study --bot expert --bot-deals 1-6 --solver-deals 1-6 --out weighted --json";
    assert!(run_in(&folder, study).unwrap_err().contains("weights draw-one 6a44b0f9"));
    let resumed = report(&folder, &format!("{study} --weights own.bin"));
    assert_eq!([&resumed["bot"]["games"], &resumed["solver"]["winnable"]], [6, 5]);
    assert_eq!(rows(&folder, "weighted"), include_str!("released/fd85088/weighted/deals.csv"));
}
