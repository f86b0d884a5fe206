//! Klondike-Solver's digits: two of rank and one of suit for each card, in the order of dealing.

use super::draft::{Draft, Part};
use super::error::Cause;
use super::scan::Written;
use super::{ReadError, title};
use crate::cards::{Card, Rank, Suit};
use crate::table::{Column, Position};
use crate::typed::{Line, is_separator};

const DIGITS: usize = 3 * 52;
/// No date has this many digits, and no deal number but Microsoft's.
const MORE_THAN_A_TITLE: usize = 24;

/// Which line the digits start on. Unless they are all that the file has, a few are just a title.
pub(super) fn start(lines: &[Line<'_>], is_whole_file: bool) -> Option<usize> {
    let digits: usize = lines.iter().map(|&line| digits_in(line)).sum();
    let start = lines.iter().position(|&line| digits_in(line) > 0);
    start.filter(|_| is_whole_file || digits >= 2 * MORE_THAN_A_TITLE)
}

/// How many digits of a deal a line holds, allowing for a slip among them or words before them.
fn digits_in(line: Line<'_>) -> usize {
    let (label, text) = split_label(line.text);
    let digits = text.chars().filter(char::is_ascii_digit).count();
    let others = text.chars().filter(|&c| !is_separator(c)).count() - digits;
    let is_deal = match digits {
        _ if label.to_lowercase().ends_with("microsoft") => false,
        MORE_THAN_A_TITLE.. => others <= digits / 4,
        3.. => others == 0 && label.is_empty(),
        _ => false,
    };
    if is_deal { digits } else { 0 }
}

/// Klondike-Solver prints `Deal: ` before the digits.
fn split_label(text: &str) -> (&str, &str) {
    text.rsplit_once(':').unwrap_or(("", text))
}

/// The column and row of each of the first 28 cards.
fn row_deal() -> impl Iterator<Item = (Column, usize)> {
    (0..7).flat_map(|row| Column::ALL[row..].iter().map(move |&column| (column, row)))
}

pub(super) fn read(lines: &[Line<'_>]) -> Result<Draft, ReadError> {
    let mut digits = Vec::new();
    for (index, &line) in lines.iter().enumerate() {
        if digits.len() == DIGITS && (digits_in(line) > 0 || title::looks_like_cards(line.text)) {
            return Err(Cause::SecondPosition(lines[0].number).on(line));
        }
        let (label, text) = if index == 0 { split_label(line.text) } else { ("", line.text) };
        title::check(label).map_err(|cause| cause.on(line))?;
        for c in text.chars().filter(|&c| !is_separator(c)) {
            let digit = c.to_digit(10).ok_or_else(|| Cause::NotADigit(c).on(line))?;
            digits.push((digit as u8, line.number));
        }
    }
    if digits.len() != DIGITS {
        return Err(Cause::DigitCount(digits.len()).at(None));
    }
    let columns = row_deal().map(|(column, row)| (Part::Column(column), row < column.index()));
    let places = columns.chain(std::iter::repeat((Part::Stock, true))).zip(1..);
    let mut draft = Draft::default();
    for (group, ((pile, face_down), number)) in digits.as_chunks().0.iter().zip(places) {
        let &[(tens, line), (units, _), (suit, _)] = group;
        card(10 * tens + units, suit)
            .ok_or_else(|| Cause::DigitGroup(number, format!("{tens}{units}{suit}")))
            .and_then(|card| draft.add(pile, &[Written { card: Some(card), face_down }], line))
            .map_err(|cause| cause.at(Some(line)))?;
    }
    Ok(draft)
}

fn card(rank: u8, suit: u8) -> Option<Card> {
    Some(Card::new(Rank::new(rank)?, *Suit::ALL.get(usize::from(suit).checked_sub(1)?)?))
}

pub(super) fn write(deal: &Position) -> String {
    let columns = row_deal().map(|(column, row)| {
        deal.face_down(column).get(row).unwrap_or(&deal.view().face_up(column)[0])
    });
    let group = |card: &Card| format!("{:02}{}", card.rank().number(), card.suit() as u8 + 1);
    columns.chain(deal.stock()).map(group).collect()
}
