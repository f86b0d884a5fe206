//! `train` and `study` never overwrite or lose work.

mod common;

use std::collections::BTreeMap;
use std::fs;

use klondike_bot::Weights;
use klondike_stats::durable;
use serde_json::Value;
use tempfile::{TempDir, tempdir};

use common::run_in;

const STUDY: &str = "study --bot expert --bot-deals 1-3 --solver-deals none";
const BOTH: &str = "train draw-one draw-one-limited --threads 1";

/// Every file in a folder, by name.
fn files(folder: &TempDir, name: &str) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(folder.path().join(name)).unwrap().map(Result::unwrap);
    let files = entries.filter(|entry| entry.path().is_file());
    files
        .map(|file| (file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap()))
        .collect()
}

#[track_caller]
fn assert_refused(folder: &TempDir, command: &str, cause: &str) {
    let complaint = run_in(folder, command).expect_err(command);
    assert!(complaint.contains(cause) && complaint.lines().count() == 1, "{command}: {complaint}");
}

/// A folder with two finished networks in `q`.
fn trained() -> TempDir {
    let folder = tempdir().unwrap();
    run_in(&folder, &format!("{BOTH} --games 1 --out q")).unwrap();
    folder
}

/// Stops a training just before it writes this file, by blocking the file's draft. It tidies nothing
/// on an error, so this leaves what a kill would.
#[track_caller]
fn stop_before(folder: &TempDir, command: &str, out: &str, file: &str) {
    let obstacle = folder.path().join(out).join(format!(".{file}.draft"));
    fs::create_dir_all(&obstacle).unwrap();
    assert_refused(folder, command, file);
    fs::remove_dir(obstacle).unwrap();
}

#[test]
fn finished_weights_are_replaced_only_when_asked() {
    let folder = trained();
    let before = files(&folder, "q");
    for command in [
        "train --no-take-back --games 1 --out q",
        "train draw-more draw-one-limited --games 1 --out q",
        "train draw-one --games 1 --from q/draw-one-limited.bin --out q",
    ] {
        assert_refused(&folder, command, ".bin exists already");
        assert!(files(&folder, "q") == before, "{command}");
    }
    run_in(&folder, "train draw-one --games 1 --seed 1 --out q --replace").unwrap();
    assert!(files(&folder, "q")["draw-one.bin"] != before["draw-one.bin"]);

    fs::write(folder.path().join("q/draw-more.csv"), "my own table").unwrap();
    assert_refused(&folder, "train draw-more --games 1 --out q", "draw-more.csv exists already");
}

#[test]
fn a_stopped_and_repeated_training_gives_the_bytes_of_an_uninterrupted_one() {
    for (out, flags) in [("new", ""), ("q", "--from q"), ("q", "--from q/draw-one.bin --replace")] {
        let command = format!("{BOTH} --games 64 --out {out} {flags}");
        let (whole, stopped) = (trained(), trained());
        let said = run_in(&whole, &command).unwrap();
        for network in ["draw-one", "draw-one-limited"] {
            for extension in ["csv", "checkpoint", "bin"] {
                stop_before(&stopped, &command, out, &format!("{network}.{extension}"));
            }
        }
        assert_refused(&stopped, &format!("{command} --seed 1"), "can't resume");
        assert_eq!(run_in(&stopped, &command).unwrap(), said);
        assert!(files(&stopped, out) == files(&whole, out), "{command}");
        assert_eq!(files(&whole, out).len(), 5, "two networks, their curves and the lock");
    }
}

#[test]
fn weights_that_were_put_there_during_a_stop_are_kept() {
    let (folder, command) = (trained(), "train draw-one --games 1 --from q --out q");
    stop_before(&folder, command, "q", "draw-one.bin");
    let [ours, other] = ["q/draw-one.bin", "q/draw-one-limited.bin"].map(|f| folder.path().join(f));
    fs::rename(other, ours).unwrap();
    assert_refused(&folder, command, "draw-one.bin exists already");
}

#[test]
fn one_training_at_a_time_has_a_folder() {
    let folder = trained();
    let _held = durable::try_lock(&folder.path().join("q/train.lock")).unwrap();
    assert_refused(&folder, "train draw-more --games 1 --out q", "q is in use by another run");
}

#[test]
fn a_report_replaces_no_other_file_and_is_refused_before_any_work() {
    let folder = trained();
    let at = |name: &str| folder.path().join(name);
    run_in(&folder, &format!("{STUDY} --out s --report page --chart chart")).unwrap();
    fs::hard_link(at("s/deals.csv"), at("hard")).unwrap();
    fs::write(at("mine.html"), "<!DOCTYPE html><title>My own page</title>").unwrap();
    let before = [".", "q", "s"].map(|name| files(&folder, name));
    #[cfg(unix)]
    for (link, target) in
        [("to-rows", "new/deals.csv"), ("to-later", "later"), ("here", "."), ("ring", "ring")]
    {
        std::os::unix::fs::symlink(target, at(link)).unwrap();
    }
    for (flags, cause) in [
        ("--weights q/draw-one.bin --report q/draw-one.bin", "not an earlier report"),
        ("--weights q/draw-one.bin --chart q/draw-one.bin", "not an earlier chart"),
        ("--report hard", "not an earlier report"),
        ("--report mine.html", "not an earlier report"),
        ("--report chart", "not an earlier report"),
        ("--chart page", "not an earlier chart"),
        ("--report new", "is a folder"),
        #[cfg(unix)]
        ("--report to-rows", "keeps its work in deals.csv"),
        #[cfg(unix)]
        ("--report later --chart to-later", "the same file"),
        #[cfg(unix)]
        ("--report later --chart here/later", "the same file"),
        #[cfg(unix)]
        ("--report ring/page", "does not exist"),
    ] {
        assert_refused(&folder, &format!("{STUDY} --out new {flags}"), cause);
        assert!(!at("new").exists() && [".", "q", "s"].map(|name| files(&folder, name)) == before);
    }
}

#[test]
fn an_earlier_report_is_replaced() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("page"), "").unwrap();
    for draw in [1, 2] {
        run_in(&folder, &format!("{STUDY} --draw {draw} --report page --chart chart")).unwrap();
        let written =
            files(&folder, ".").into_values().map(|file| String::from_utf8(file).unwrap());
        let are_new: Vec<_> = written.map(|text| text.contains(&format!("draw {draw},"))).collect();
        assert_eq!(are_new, [true; 2]);
    }
}

#[test]
fn a_study_names_its_weights() {
    let folder = trained();
    let name = Weights::from_bytes(&files(&folder, "q")["draw-one.bin"]).unwrap().to_string();
    for command in [&format!("{STUDY} --weights q/draw-one.bin --out s"), "study --merge s"] {
        assert!(run_in(&folder, command).unwrap().contains(&format!("With weights {name}.")));
        let json: Value = run_in(&folder, &format!("{command} --json")).unwrap().parse().unwrap();
        assert_eq!(json["notes"]["weights"], name);
    }
}
