//! What the examples share: their flags, and how they start and end.

#![allow(dead_code, unused_imports, reason = "each example uses only some of this")]

mod flags;
mod input;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use klondike_rules::{Move, Rules};

pub use flags::{BotFlags, MaxPositions, RuleFlags, RunFlags, SolverFlags, read_weights};
pub use input::{
    Input, note_lost_rules, parse_deals, parse_position_file, read_position_file, read_text,
};

/// Parses the flags and runs an example. An error is one line, and a closed pipe is no error.
pub fn main<F: Parser>(run: impl FnOnce(F) -> anyhow::Result<()>) -> ExitCode {
    let outcome = match F::try_parse() {
        Ok(flags) => run(flags),
        Err(error) if error.use_stderr() => Err(anyhow::anyhow!(one_line(&error))),
        Err(help) => help.print().map_err(Into::into),
    };
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            note(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// The cause from one of clap's errors, without the usage that follows it.
pub fn one_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let cause = text.trim_start_matches("error: ").lines().take_while(|line| !line.is_empty());
    cause.map(str::trim).collect::<Vec<_>>().join(" ")
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

/// Writes a line to standard output. Unlike `println!`, it does not panic on a closed pipe.
pub fn print(line: impl std::fmt::Display) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{line}")?)
}

/// Writes a line to standard error, if anyone is listening.
pub fn note(line: impl std::fmt::Display) {
    writeln!(io::stderr(), "{line}").ok();
}

/// A bar on standard error, drawn only on a terminal, that leaves nothing behind.
pub fn progress_bar() -> ProgressBar {
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} deals, {eta} left");
    ProgressBar::no_length()
        .with_style(style.expect("the template is valid"))
        .with_finish(ProgressFinish::AndClear)
}

/// Moves a bar on. Its first call may come midway, which says nothing about the speed.
pub fn advance(bar: &ProgressBar, done: u64, total: u64) {
    if bar.length().is_none() {
        bar.update(|state| {
            state.set_len(total);
            state.set_pos(done);
        });
        bar.reset_eta();
    }
    bar.set_position(done);
}

/// Moves in our notation.
pub fn words(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}

/// A line of play, to go under an answer: `2 moves: AH-F draw`.
pub fn line_of_play(moves: &[Move]) -> String {
    format!("\n  {}: {}", counted(moves.len(), "move"), words(moves).join(" "))
}

/// `1 move`, `2 moves`
pub fn counted(count: impl ToString, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// Opens an answer for a person with its rules, so that it cannot be taken for another game's.
pub fn state_rules(rules: Rules, run: RunFlags) -> anyhow::Result<()> {
    if run.json { Ok(()) } else { print(format_args!("Rules: {rules}")) }
}
