//! Reading the cards on a line, with or without spaces between them.

use super::error::Cause;
use crate::cards::{Card, Suit};
use crate::typed::{TIMES, excerpt, is_separator};

/// The stock's size, which no pile's unknown cards can exceed.
pub(super) const MOST_IN_A_RUN: usize = 24;

/// A card as it was written. An unknown one is `None`, and always face down.
#[derive(Clone, Copy)]
pub(super) struct Written {
    pub(super) card: Option<Card>,
    pub(super) face_down: bool,
}

/// Reads cards such as `7H`, `10♦`, `??` and `<JD>`. One pair of brackets may hold several, and
/// `??x12` is twelve unknown cards.
pub(super) fn cards(text: &str) -> Result<Vec<Written>, Cause> {
    if ["-", "empty", "none"].iter().any(|nothing| nothing.eq_ignore_ascii_case(text)) {
        return Ok(Vec::new());
    }
    let (mut cards, mut in_brackets) = (Vec::new(), false);
    let mut follows_unknown = false;
    let mut rest = text.trim_start_matches(is_gap);
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '<' | '>' if in_brackets == (first == '<') => return Err(Cause::Brackets),
            '<' | '>' => {
                in_brackets = !in_brackets;
                1
            }
            '?' if rest.starts_with("??") => {
                cards.push(Written { card: None, face_down: true });
                2
            }
            _ if follows_unknown && TIMES.contains(&first) => {
                let (count, length) = run_length(rest)?;
                cards.extend(vec![Written { card: None, face_down: true }; count - 1]);
                length
            }
            _ => {
                let name = card_name(rest);
                cards.push(Written { card: Some(name.parse()?), face_down: in_brackets });
                name.len()
            }
        };
        if cards.len() > 52 {
            return Err(Cause::TooManyCards);
        }
        follows_unknown = first == '?' || (follows_unknown && first == '>');
        rest = rest[length..].trim_start_matches(is_gap);
    }
    if in_brackets { Err(Cause::Brackets) } else { Ok(cards) }
}

/// Whether a ten is written as `10S` and not as `TS`.
pub(super) fn has_a_10(text: &str) -> bool {
    let mut after_each = text.split("10").skip(1);
    after_each.any(|rest| rest.chars().next().and_then(Suit::from_char).is_some())
}

/// The count in the `x12` that `text` starts with, and the bytes that it takes.
fn run_length(text: &str) -> Result<(usize, usize), Cause> {
    let mut after_sign = text.chars();
    after_sign.next();
    let digits = after_sign.as_str();
    let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    match digits[..digits.len() - rest.len()].parse() {
        Ok(count @ 1..=MOST_IN_A_RUN) => Ok((count, text.len() - rest.len())),
        _ => Err(Cause::Run(excerpt(text.split(is_gap).next().unwrap_or(text)))),
    }
}

pub(super) fn number<T: std::str::FromStr>(text: &str) -> Result<T, Cause> {
    text.parse().map_err(|_| Cause::Number(excerpt(text)))
}

/// The card that `text` starts with, or else its first word, for the error to quote.
fn card_name(text: &str) -> &str {
    let suit = text.char_indices().take(3).find(|&(_, c)| Suit::from_char(c).is_some());
    suit.map(|(at, suit)| &text[..at + suit.len_utf8()])
        .filter(|name| name.parse::<Card>().is_ok())
        .unwrap_or_else(|| text.split(|c| is_gap(c) || c == '>').next().unwrap_or(text))
}

/// Phones follow a suit symbol with a selector that makes it an emoji.
fn is_gap(c: char) -> bool {
    is_separator(c) || matches!(c, '\u{fe0e}' | '\u{fe0f}')
}
