//! Text as people type it, and as messages quote it back.

use std::fmt::{self, Display};

/// What starts a count, as in `draw x7` and `??x12`.
pub(crate) const TIMES: [char; 4] = ['x', 'X', '×', '*'];

/// A line with something on it, less its comment.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    /// From 1.
    pub(crate) number: usize,
    pub(crate) text: &'a str,
}

impl<'a> Line<'a> {
    /// The letters and digits before the colon, in lower case, and whatever follows it.
    pub(crate) fn labelled(self) -> Option<(String, Line<'a>)> {
        let (label, text) = self.text.split_once(':')?;
        let label = label.chars().filter(|c| c.is_alphanumeric()).collect::<String>();
        Some((label.to_lowercase(), Line { text: text.trim_matches(is_separator), ..self }))
    }
}

/// Every line, whichever system ended it. A Markdown fence around pasted text is a blank one.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    lines.map(|line| if line.starts_with("```") { "" } else { line })
}

/// The lines that hold more than separators and a `#` comment.
pub(crate) fn content_lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    lines(text).zip(1..).filter_map(|(line, number)| {
        let text = without_comment(line).trim_matches(is_separator);
        (!text.is_empty()).then_some(Line { number, text })
    })
}

/// The `#` of `Deal #37, draw 3` starts no comment, which would hide the setting.
fn without_comment(line: &str) -> &str {
    const NUMBERED: [&str; 7] =
        ["deal", "game", "klondike", "solitaire", "puzzle", "seed", "number"];
    let is_number_sign = |at: usize| {
        let before = line[..at].trim_end_matches([' ', ':']).rsplit(|c: char| !c.is_alphabetic());
        line[at + 1..].trim_start().starts_with(|c: char| c.is_ascii_digit())
            && before.take(1).any(|word| NUMBERED.iter().any(|n| n.eq_ignore_ascii_case(word)))
    };
    line.match_indices('#').find(|&(at, _)| !is_number_sign(at)).map_or(line, |(at, _)| &line[..at])
}

/// What people, editors and spreadsheets put between cards or moves.
pub(crate) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\'' | '\u{feff}' | '\u{200b}')
}

/// Enough of a user's text to recognise it in an error message.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(48).collect()
}

/// The start of a message, such as `line 3: `, if there is a number to give.
pub(crate) fn prefix(noun: &str, number: Option<usize>) -> String {
    number.map(|number| format!("{noun} {number}: ")).unwrap_or_default()
}

/// Writes text as one piece, so that a width such as `{:>6}` applies to the whole of it.
pub(crate) fn pad(f: &mut fmt::Formatter<'_>, text: fmt::Arguments<'_>) -> fmt::Result {
    if f.width().is_none() && f.precision().is_none() {
        f.write_fmt(text)
    } else {
        f.pad(&text.to_string())
    }
}

/// The items with a space between each two.
pub(crate) fn spaced(items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}
