//! Follows a game in another app, a typed line at a time.

use std::io::{BufRead, Read, Stdin};

use anyhow::{Context, Result, ensure};
use klondike_bot::{Advisor, TrackError};
use klondike_rules::{Move, PositionFile, Status};
use serde_json::json;

use crate::advice;
use crate::common::{RuleFlags, note, parse_position_file, print, words};
use crate::table::Table;

const HELP: &str = "Type each move, then any cards that it shows, such as `7H-3 QS` or `draw 4D` (`d 4D`).\n\
    `ok` makes the first hint, `undo` takes a line back, `table` shows all that is known, `quit` stops.";

const MOST_TABLE_LINES: usize = 200;

/// Standard input, with one line of look-ahead.
pub struct Lines {
    input: Stdin,
    put_back: Option<String>,
}

impl Lines {
    pub fn new(input: Stdin) -> Self {
        Self { input, put_back: None }
    }

    /// The next line, which is an error if it is not text. The outer error ends the input.
    fn next(&mut self) -> Result<Option<Result<String>>> {
        if let Some(line) = self.put_back.take() {
            return Ok(Some(Ok(line)));
        }
        let mut line = Vec::new();
        self.input.lock().take(PositionFile::MAX_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
        ensure!(line.len() <= PositionFile::MAX_BYTES, "a line is over 1 MiB");
        let as_text = |line| String::from_utf8(line).ok().context("that line is not UTF-8 text");
        Ok((!line.is_empty()).then(|| as_text(line)))
    }

    /// Reads a table, as far as the first move, or the first empty line after all its cards.
    pub fn table(&mut self, flags: RuleFlags) -> Result<Table> {
        note(
            "Type the table, with ?? for an unknown card and ??x12 for twelve, then an empty line.",
        );
        let parse = |text: &str| parse_position_file(text, flags).and_then(Table::of_file);
        let (mut text, mut is_checked, mut lines) = (String::new(), true, 0);
        while let Some(line) = self.next()? {
            lines += 1;
            ensure!(lines <= MOST_TABLE_LINES, "the table is over {MOST_TABLE_LINES} lines");
            let Ok(line) = line.inspect_err(|error| note(format_args!("error: {error}"))) else {
                continue;
            };
            if is_command(&line) {
                self.put_back = Some(line);
                break;
            }
            let is_blank = line.trim().is_empty();
            if is_blank && !is_checked {
                match parse(&text) {
                    Ok(table) => return Ok(table),
                    Err(error) => note(format_args!("not a whole table yet: {error:#}")),
                }
            }
            is_checked = is_blank;
            text += &line;
        }
        parse(&text).context("the table")
    }
}

fn is_command(line: &str) -> bool {
    ["ok", "undo", "table", "help", "quit"].contains(&line.trim().to_lowercase().as_str())
        || Move::parse_list_with_cards(line).is_ok_and(|entries| !entries.is_empty())
}

struct Following<'a> {
    advisor: &'a Advisor,
    table: Table,
    /// How many moves each line made.
    history: Vec<usize>,
    /// Moves as they were typed, and the last of them, which still waits for its card.
    waiting: Option<(String, Move)>,
}

/// A line that is refused changes nothing, and the next is read.
pub fn run(table: Table, mut lines: Lines, advisor: &Advisor, json: bool) -> Result<()> {
    let mut game = Following { advisor, table, history: Vec::new(), waiting: None };
    note(HELP);
    advice::print(advisor, game.table.view(), json)?;
    while game.table.view().status() != Status::Won
        && let Some(line) = lines.next().inspect_err(|_| game.leave_the_table())?
    {
        let command = line.as_ref().ok().map(|line| line.trim().to_lowercase());
        let outcome = match command.as_deref() {
            Some("") => continue,
            Some("quit" | "q") => break,
            Some("help" | "?") => {
                note(HELP);
                continue;
            }
            Some("table") => {
                let table = game.table.view().to_string();
                print(if json { json!({ "table": table }).to_string() } else { table })?;
                continue;
            }
            Some("undo") => game.undo(),
            _ => line.and_then(|line| game.enter(&line)),
        };
        match (outcome, &game.waiting) {
            (Err(error), _) => note(format_args!("error: {error:#}")),
            (Ok(()), Some((_, mv))) => note(game.question(*mv)),
            (Ok(()), None) => advice::print(advisor, game.table.view(), json)?,
        }
    }
    Ok(())
}

impl Following<'_> {
    fn enter(&mut self, line: &str) -> Result<()> {
        let text = match (line.trim().to_lowercase().strip_prefix("ok"), &self.waiting) {
            (Some(cards), _) => format!("{} {cards}", self.first_hint()?),
            (None, Some((earlier, _))) => format!("{earlier}\n{line}"),
            (None, None) => line.to_owned(),
        };
        let entries = Move::parse_list_with_cards(&text)?;
        let Some((last, earlier)) = entries.split_last() else { return Ok(()) };
        let mut table = self.table.clone().after(earlier)?;
        self.waiting = match table.play(last) {
            Err(TrackError::CardNeeded) => Some((text, last.0)),
            outcome => {
                outcome.with_context(|| last.0)?;
                self.table = table;
                self.history.push(entries.len());
                None
            }
        };
        Ok(())
    }

    fn first_hint(&self) -> Result<String> {
        let advice = self.advisor.advise(self.table.view());
        Ok(words(advice.best().context("there is no hint")?.moves()).join(" "))
    }

    fn undo(&mut self) -> Result<()> {
        if self.waiting.take().is_none() {
            let moves = self.history.pop().context("there is nothing to undo")?;
            (0..moves).for_each(|_| self.table.undo());
        }
        Ok(())
    }

    /// Input that can't be read any further must not take the game with it.
    fn leave_the_table(&self) {
        note(format_args!("To go on, save this and give it to --file:\n{}", self.table.view()));
    }

    fn question(&self, mv: Move) -> String {
        match mv {
            Move::Draw if self.table.view().rules().draw() > 1 => {
                "Which cards were drawn? Name the playable one last.".to_owned()
            }
            Move::Draw => "Which card was drawn?".to_owned(),
            _ => format!("Which card did {mv} show?"),
        }
    }
}
