//! The `solve` example's limits and lists of moves.

mod common;

use common::json_lines;

#[test]
fn a_list_of_moves_may_count_its_draws() {
    let [counted, spelt_out] = ["draw_x3", "draw_draw_draw"]
        .map(|moves| json_lines(&format!("solve 7 --draw 3 --each-move --moves {moves}"), ""));
    assert_eq!(counted, spelt_out);
}

/// The most memory that a command was seen to hold, in KiB.
#[cfg(target_os = "linux")]
fn peak_memory(command: &str) -> u64 {
    let (mut child, mut peak) = (common::start(command), 0);
    let path = format!("/proc/{}/status", child.id());
    while child.try_wait().unwrap().is_none() {
        let status = std::fs::read_to_string(&path).unwrap_or_default();
        let heap = status.lines().find_map(|line| line.strip_prefix("RssAnon:"));
        peak = peak.max(heap.map_or(0, |kib| kib.trim_end_matches("kB").trim().parse().unwrap()));
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    assert!(child.wait().unwrap().success(), "{command}");
    peak
}

#[test]
#[cfg(target_os = "linux")]
fn a_cap_on_memory_covers_the_whole_call() {
    const CAP_MIB: u64 = 8;
    const PROGRAM_MIB: u64 = 1;
    for question in [
        "4799 --draw 3 --shorten",
        "2 --any-card-fills-gap --shortest",
        "3 --solver plain --shorten",
    ] {
        let limits = format!("--threads 1 --max-positions 1500000 --max-memory {CAP_MIB}");
        let peak = peak_memory(&format!("solve {question} {limits}"));
        assert!(peak <= (CAP_MIB + PROGRAM_MIB) << 10, "{question}: {peak} KiB");
    }
}
