//! Studies on disk: stopped anywhere, resumed, retried and merged.

mod common;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use klondike_rules::{Deals, Rules};
use klondike_stats::{Report, Shard, Study, StudyError};
use tempfile::{TempDir, tempdir};

use common::{OnePass, Pessimist};

/// The study of the frozen folder, with the given budget.
fn study(max_positions: u64) -> Study {
    Study::new(Rules::default())
        .with_player("=one, \"pass\"", "1-12 solvitaire:7".parse::<Deals>().unwrap(), || OnePass)
        .with_solver("pessimist", 5..=16, || Pessimist)
        .with_versus(Rules::VEGAS_DRAW_3)
        .with_max_positions(Some(max_positions))
        .with_note("seed", 3)
}

fn frozen() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/folder-v1")
}

fn finished(study: &Study) -> TempDir {
    let folder = tempdir().unwrap();
    study.run_in(&folder).unwrap();
    folder
}

fn text(folder: impl AsRef<Path>, name: &str) -> String {
    fs::read_to_string(folder.as_ref().join(name)).unwrap()
}

fn edit(folder: impl AsRef<Path>, name: &str, change: impl FnOnce(String) -> String) {
    fs::write(folder.as_ref().join(name), change(text(&folder, name))).unwrap();
}

#[track_caller]
fn assert_same_files(one: impl AsRef<Path>, other: impl AsRef<Path>) {
    for name in ["study.json", "deals.csv"] {
        assert_eq!(text(&one, name), text(&other, name));
    }
}

#[track_caller]
fn assert_refused(result: Result<Report, StudyError>, cause: &str) {
    let error = result.unwrap_err().to_string();
    assert!(error.contains(cause) && !error.contains('\n'), "{error}");
}

/// Runs a study until just after a row, as if it were killed there.
fn stop_at(row: u64, study: Study, folder: &TempDir) {
    let study = study.with_progress(move |done, _| assert!(done <= row));
    let run = std::panic::AssertUnwindSafe(|| study.run_in(folder));
    assert!(std::panic::catch_unwind(run).is_err());
}

#[test]
fn version_1_is_still_written_and_read() {
    assert_same_files(finished(&study(6)), frozen());
    assert_eq!(Report::merge(&[frozen()]).unwrap().to_json(), study(6).run().unwrap().to_json());
}

#[test]
fn a_file_cut_at_any_byte_is_resumed() {
    let folder = finished(&study(6));
    let (whole, report) = (text(&folder, "deals.csv"), study(6).run().unwrap().to_json());
    for length in 0..=whole.len() {
        fs::write(folder.path().join("deals.csv"), &whole[..length]).unwrap();
        assert_eq!(study(6).run_in(&folder).unwrap().to_json(), report);
        assert_eq!(text(&folder, "deals.csv"), whole);
    }
}

#[test]
fn a_larger_budget_retries_only_the_undecided() {
    use klondike_rules::{Budget, Position, Solution, Solver};
    struct Counted(Arc<AtomicU64>);
    impl Solver for Counted {
        fn solve(&mut self, position: &Position, budget: &Budget) -> Solution {
            self.0.fetch_add(1, SeqCst);
            Pessimist.solve(position, budget)
        }
    }
    let (folder, searches) = (tempdir().unwrap(), Arc::new(AtomicU64::new(0)));
    let run = |max_positions| {
        let counter = Arc::clone(&searches);
        let study = Study::new(Rules::default()).with_max_positions(max_positions);
        let study = study.with_solver("a", 1..=100, move || Counted(Arc::clone(&counter)));
        let undecided = study.run_in(&folder).unwrap().count("a").unwrap().undecided;
        (searches.swap(0, SeqCst), undecided)
    };
    let (all, undecided) = run(Some(6));
    assert!(all == 100 && undecided > 0);
    assert_eq!(run(Some(6)), (0, undecided));
    assert_eq!(run(None), (undecided, 0));
}

#[test]
fn retries_that_are_stopped_end_like_a_fresh_run() {
    for stops in [[3, 9, 14], [14, 9, 3], [9, 3, 9]] {
        let folder = tempdir().unwrap();
        for (budget, row) in [2, 5, 10].into_iter().zip(stops) {
            stop_at(row, study(budget), &folder);
        }
        study(10).run_in(&folder).unwrap();
        assert_same_files(&folder, finished(&study(10)));
        assert!(!folder.path().join("earlier.csv").exists());
    }
}

#[test]
fn other_settings_are_refused_and_change_nothing() {
    let folder = finished(&study(6));
    for (other, cause) in [
        (study(5), "limit on positions is \"6\", not \"5\""),
        (study(9).with_note("seed", 4), "\"seed 3\", not \"seed 4\""),
        (study(6).with_versus(Rules::VEGAS_DRAW_1), "second rule set"),
        (study(6).with_most_cards(true), "goal"),
        (study(6).with_shard(Shard::new(1, 2).unwrap()), "shard"),
        (study(6).with_player("late", 1..=2, || OnePass), "line-up"),
    ] {
        assert_refused(other.run_in(&folder), cause);
    }
    assert_same_files(&folder, frozen());
}

#[test]
fn a_second_run_at_the_same_time_is_refused() {
    let folder = tempdir().unwrap();
    let path = folder.path().to_owned();
    let intrude = move |_, _| assert_refused(study(6).run_in(&path), "in use by another run");
    study(6).with_progress(intrude).run_in(&folder).unwrap();
    assert_same_files(&folder, frozen());
}

#[test]
fn files_saved_on_windows_read_like_clean_ones() {
    let folder = tempdir().unwrap();
    stop_at(7, study(6), &folder);
    for name in ["study.json", "deals.csv"] {
        edit(&folder, name, |text| format!("\u{feff}{}", text.replace('\n', "\r\n")));
    }
    let report = study(6).run().unwrap().to_json();
    assert_eq!(study(6).run_in(&folder).unwrap().to_json(), report);
    assert_eq!(Report::merge(&[&folder]).unwrap().to_json(), report);
}

#[test]
fn damage_is_named_and_left_alone() {
    for (name, from, to, cause) in [
        ("deals.csv", "\n3,", "\n2,", "line 4: it should be deal 3"),
        ("deals.csv", "unwinnable", "maybe", "cannot be \"maybe\""),
        ("deals.csv", ",", ";", "its first line should be deal,"),
        ("study.json", "\"version\": 1", "\"version\": 2", "its version is 2"),
        ("study.json", "\"draw\": 1", "\"draw\": 9", "from 1 to 7"),
    ] {
        let folder = finished(&study(6));
        edit(&folder, name, |text| text.replace(from, to));
        let damaged = text(&folder, name);
        assert_refused(study(6).run_in(&folder), cause);
        assert_refused(study(9).run_in(&folder), cause);
        assert_eq!(text(&folder, name), damaged);
    }
}

#[test]
fn somebody_elses_table_is_not_overwritten() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("deals.csv"), "mine").unwrap();
    assert_refused(study(6).run_in(&folder), "no study.json");
    assert_eq!(text(&folder, "deals.csv"), "mine");
}

fn shard(number: u32, of: u32, study: Study) -> TempDir {
    finished(&study.with_shard(Shard::new(number, of).unwrap()))
}

#[test]
fn merged_shards_are_exactly_the_unsharded_study() {
    for (of, most_cards) in [(3, false), (20, false), (2, true)] {
        let study = study(6).with_most_cards(most_cards);
        let shards: Vec<_> = (1..=of).rev().map(|i| shard(i, of, study.clone())).collect();
        let (merged, whole) = (tempdir().unwrap(), study.run().unwrap());
        assert_eq!(Report::merge(&shards).unwrap().to_string(), whole.to_string());
        assert_eq!(Report::merge_in(&shards, &merged).unwrap().to_json(), whole.to_json());
        assert_same_files(&merged, finished(&study));
    }
}

#[test]
fn a_merge_names_overlaps_mismatches_and_gaps() {
    let [second, fifth] = [2, 5].map(|number| shard(number, 5, study(6)));
    assert_refused(Report::merge(&[&second, &fifth, &second]), "both hold shard 2/5");
    assert_refused(Report::merge(&[&second, &shard(3, 5, study(7))]), "limit on positions");
    assert_refused(Report::merge(&[&second, &shard(3, 4, study(6))]), "\"3/4\", not \"3/5\"");

    edit(&fifth, "deals.csv", |text| text[..text.len() - 2].into());
    let gaps = "shard 1/5 is missing; shards 3/5 to 4/5 are missing; shard 5/5 in ";
    assert_refused(Report::merge(&[&second, &fifth]), gaps);
    assert_refused(Report::merge(&[&second, &fifth]), "unfinished (2 of 3 deals)");
}
