//! Studies on disk: stopped anywhere, resumed, retried and merged.

mod common;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};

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

fn copy_of_frozen() -> TempDir {
    let folder = tempdir().unwrap();
    for name in ["study.json", "deals.csv"] {
        fs::copy(frozen().join(name), folder.path().join(name)).unwrap();
    }
    folder
}

#[test]
fn a_finished_folder_of_version_1_is_read_and_left_as_it_is() {
    let (folder, report) = (copy_of_frozen(), study(6).run().unwrap().to_json());
    assert_eq!(Report::merge(&[frozen()]).unwrap().to_json(), report);
    assert_eq!(study(6).run_in(&folder).unwrap().to_json(), report);
    assert_same_files(&folder, frozen());
}

#[test]
fn version_2_is_still_read() {
    let frozen_2 = frozen().with_file_name("folder-v2");
    assert_eq!(Report::merge(&[frozen_2]).unwrap().to_json(), study(6).run().unwrap().to_json());
}

#[test]
fn version_3_is_still_written_and_read() {
    let frozen_3 = frozen().with_file_name("folder-v3");
    let with_habit = study(6).with_habit_dropped("=one, \"pass\"", "nothing", || OnePass);
    let study = with_habit.clone().with_tries(2.try_into().unwrap()).with_ceiling(true);
    let study = study.with_engine("frozen");
    let folder = finished(&study);
    assert_same_files(&folder, &frozen_3);
    assert_eq!(Report::merge(&[frozen_3]).unwrap().to_json(), study.run().unwrap().to_json());
    assert_refused(with_habit.run_in(&folder), "its number of tries is \"2\", not \"1\"");
}

fn mixture(report: Result<Report, StudyError>) -> Option<String> {
    let text = report.unwrap().to_string();
    let line = text
        .lines()
        .find_map(|line| line.strip_prefix("The rows come from more than one engine: "));
    line.map(String::from)
}

#[test]
fn a_folder_of_version_1_is_resumed_and_retried() {
    let (folder, new) = (copy_of_frozen(), |budget| study(budget).with_engine("new"));
    edit(&folder, "deals.csv", |text| text[..text.find("\n9,").unwrap() + 4].into());
    let resumed = "an unrecorded engine wrote those from deal 1; new wrote those from deal 9";
    assert_eq!(mixture(new(6).run_in(&folder)), Some(format!("{resumed}.")));
    assert_eq!(text(&folder, "deals.csv"), text(frozen(), "deals.csv"));

    let retried = format!("{resumed}; new retried those from deal 1.");
    assert_eq!(mixture(new(13).run_in(&folder)), Some(retried));
    assert_eq!(text(&folder, "deals.csv"), text(finished(&new(13)), "deals.csv"));
}

#[test]
fn only_an_engine_that_wrote_rows_is_reported() {
    let (folder, by) = (tempdir().unwrap(), |engine| study(6).with_engine(engine));
    stop_at(0, by("idle"), &folder);
    stop_at(4, by("old"), &folder);
    stop_at(8, by("old"), &folder);
    let both = Some("old wrote those from deal 1; new wrote those from deal 9.".into());
    assert_eq!(mixture(by("new").run_in(&folder)), both);
    assert_eq!(mixture(by("late").run_in(&folder)), both);
    assert!(
        Report::merge(&[&folder]).unwrap().to_json().contains(r#""mixed_engines":["new","old"]"#)
    );

    fs::remove_file(folder.path().join("deals.csv")).unwrap();
    assert_eq!(mixture(by("late").run_in(&folder)), None);
}

#[test]
fn a_merge_keeps_each_shards_engine() {
    let shards =
        [(1, "a"), (2, "a"), (3, "b")].map(|(i, by)| shard(i, 3, study(6).with_engine(by)));
    let expected = "a wrote those from deal 1 in shard 1/3; a wrote those from deal 2 in shard 2/3; \
                    b wrote those from deal 3 in shard 3/3.";
    let whole = tempdir().unwrap();
    for report in
        [Report::merge(&shards), Report::merge_in(&shards, &whole), Report::merge(&[&whole])]
    {
        assert_eq!(mixture(report).as_deref(), Some(expected));
    }
}

#[test]
fn a_cancelled_study_keeps_its_rows_and_resumes() {
    let (folder, flag) = (tempdir().unwrap(), Arc::new(AtomicBool::new(false)));
    let cancelled = study(6).with_cancel(Arc::clone(&flag));
    let cancelled = cancelled.with_progress(move |done, _| flag.store(done == 5, SeqCst));
    assert!(matches!(cancelled.run_in(&folder), Err(StudyError::Cancelled)));
    assert_eq!(text(&folder, "deals.csv").lines().count(), 1 + 5);
    study(6).run_in(&folder).unwrap();
    assert_same_files(&folder, finished(&study(6)));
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
    let run = |max_positions, memory| {
        let counter = Arc::clone(&searches);
        let study = Study::new(Rules::default()).with_max_positions(max_positions);
        let study = study.with_solver("a", 1..=100, move || Counted(Arc::clone(&counter)));
        let report = study.with_limit_note("memory", memory, 256).run_in(&folder).ok()?;
        Some((searches.swap(0, SeqCst), report.count("a")?.undecided))
    };
    let (all, undecided) = run(Some(6), Some(64)).unwrap();
    assert!(all == 100 && undecided > 0);
    assert_eq!(run(Some(6), Some(64)), Some((0, undecided)));
    assert_eq!(run(Some(6), None), Some((undecided, undecided)));
    assert_eq!(run(Some(6), Some(256)), Some((0, undecided)));
    assert_eq!(run(None, Some(64)), None, "less memory is refused");
    assert_eq!(run(Some(6), Some(1024)), Some((undecided, undecided)));
    assert_eq!(run(None, Some(1024)), Some((undecided, 0)));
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
    assert_same_files(&folder, finished(&study(6)));
}

#[test]
fn a_second_run_at_the_same_time_is_refused() {
    let folder = tempdir().unwrap();
    let path = folder.path().to_owned();
    let intrude = move |_, _| assert_refused(study(6).run_in(&path), "in use by another run");
    study(6).with_progress(intrude).run_in(&folder).unwrap();
    assert_same_files(&folder, finished(&study(6)));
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
fn rows_saved_by_a_spreadsheet_are_read_and_resumed() {
    let study = Study::new(Rules::default()).with_player("a", 1..=9, || OnePass);
    let study = study.with_solver("b", 3..=12, || Pessimist);
    let report = study.run().unwrap().to_json();
    let savings: [fn(&str) -> String; 6] = [
        |line| line.replace(',', ";"),
        |line| line.replace(',', "\t"),
        |line| format!("\"{}\"", line.replace(',', "\";\"")),
        |line| line.replace(',', ", ").to_uppercase(),
        |line| line.replace(",1,", ",1.0,"),
        |line| format!("{line},,\n,,,"),
    ];
    for save in savings {
        let folder = tempdir().unwrap();
        stop_at(7, study.clone(), &folder);
        edit(&folder, "deals.csv", |text| text.lines().map(|line| save(line) + "\r\n").collect());
        assert_eq!(study.run_in(&folder).unwrap().to_json(), report);
        assert_eq!(Report::merge(&[&folder]).unwrap().to_json(), report);
    }
}

#[test]
fn damage_is_named_and_left_alone() {
    for (name, from, to, cause) in [
        ("deals.csv", "\n3,", "\n2,", "line 4: it should be deal 3"),
        ("deals.csv", "unwinnable", "maybe", "cannot be \"maybe\""),
        ("deals.csv", "deal,", "My study\ndeal,", "line 1: column 1 is headed \"My study\""),
        ("deals.csv", "\n3,2,", "\n3,", "line 4: it should have 15 cells, not 14"),
        ("deals.csv", "\n7,0,3,0,11,", "\n7,0,3,1,52,", "line 8: pessimist is wrong about deal 7"),
        ("study.json", "\"version\": 3", "\"version\": 4", "its version is 4"),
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

#[test]
fn the_longest_deal_numbers_are_sharded_resumed_and_merged() {
    let stem = "7728235459079248670981021428278268226879489755772645431396408542167";
    let deals: Deals = format!("microsoft:{stem}1-{stem}9 3 microsoft:{stem}5").parse().unwrap();
    let study = Study::new(Rules::default()).with_player("a", deals, || OnePass);
    let (stopped, merged) = (tempdir().unwrap(), tempdir().unwrap());
    stop_at(4, study.clone(), &stopped);
    assert_eq!(study.run_in(&stopped).unwrap().count("a").unwrap().deals(), 10);
    Report::merge_in(&[1, 2, 3].map(|i| shard(i, 3, study.clone())), &merged).unwrap();
    assert_same_files(&stopped, &merged);
    assert!(text(&merged, "deals.csv").contains(&format!("\nmicrosoft:{stem}9,")));
}
