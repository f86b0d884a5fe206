//! Telling a title, which is skipped, from a setting or cards, which never are.
//!
//! Skipping `Draw 3 cards` as a title would give a confident answer about another game. So a line
//! that only sets the draw is used, and any other that may set a rule or hold cards is refused.

use super::error::Cause;
use super::scan;
use crate::cards::Card;
use crate::table::Move;
use crate::typed::{excerpt, is_separator};

/// Near a quantity or as a label, each of these sets a rule. The last three are common slips.
const COUNTED: &str = "draw drawcount drawing turn turning flip pass passes redeal cycle recycle \
                       reshuffle deals rounds darw drwa drw";
/// As a label, so does each of these.
const LABELS: &str = "gap space empty limit variant rule cards";
/// Each of these sets a rule wherever it stands. `N` is any quantity.
const PHRASES: &str = "take back, takeback, worry back, worryback, foundation to tableau, \
                       any card, fill gap, king only, card at a time, N at a time, \
                       by three, klondike 3, deal N, deal count, time through, once through, vegas";
/// These add nothing to a line such as `Klondike solitaire, draw 3 cards`.
const FILLERS: &str = "klondike solitaire card count at a time";
const NUMBERS: &str = "zero one two three four five six seven";
const OTHER_QUANTITIES: &str =
    "no none unlimited infinite single triple once twice second third threes iii";

/// The draw that a line sets, if it says nothing else but the deal's number.
pub(super) fn draw_in(text: &str) -> Option<u8> {
    match without_fillers(&words(text))[..] {
        ["draw" | "drawcount", count] | [count, "draw" | "drawcount"] => number(count),
        _ => None,
    }
}

/// Refuses a line that cannot safely be skipped.
pub(super) fn check(text: &str) -> Result<(), Cause> {
    if looks_like_cards(text) {
        Err(Cause::StrayCards(excerpt(text)))
    } else if looks_like_a_setting(text) {
        Err(Cause::StraySetting(excerpt(text)))
    } else {
        Ok(())
    }
}

/// A title may name a card or two, but is not made of them, nor of moves.
pub(super) fn looks_like_cards(text: &str) -> bool {
    let value = text.split_once(':').map_or(text, |(_, value)| value);
    let is_pile = scan::cards(value).is_ok_and(|cards| !cards.is_empty());
    let is_line =
        Move::parse_list(value).is_ok_and(|line| line.iter().any(|mv| mv.card().is_some()));
    let cards = text.split(is_separator).filter(|word| word.parse::<Card>().is_ok());
    is_pile || is_line || cards.count() > 4
}

fn looks_like_a_setting(text: &str) -> bool {
    let label = words(text.split_once([':', '=']).map_or("", |(label, _)| label));
    let has_a_rules_label = label.len() <= 2
        && label.first().is_some_and(|word| is_among(COUNTED, word) || is_among(LABELS, word));

    let words = words(text);
    let counts_a_rule = words.windows(words.len().clamp(1, 4)).any(|near| {
        near.iter().any(|word| is_among(COUNTED, word)) && near.iter().any(|word| is(word, "N"))
    });
    let has_phrase = |phrase: &str| {
        let mut stretches = words.windows(phrase.split(' ').count());
        stretches.any(|stretch| stretch.iter().zip(phrase.split(' ')).all(|(a, b)| is(a, b)))
    };
    // As in `Three-card solitaire`.
    let is_only_a_count = words.len() > 1
        && matches!(without_fillers(&words)[..], [count] if matches!(number(count), Some(1..=7)));
    has_a_rules_label || counts_a_rule || is_only_a_count || PHRASES.split(", ").any(has_phrase)
}

/// A line's words and numbers in lower case, less those that name a deal or a place.
fn words(text: &str) -> Vec<String> {
    let (mut spaced, mut before) = (String::new(), ' ');
    for c in text.replace('#', " game ").chars() {
        // `draw3` and `maxPasses` are each two words.
        if before.is_numeric() != c.is_numeric() || (before.is_lowercase() && c.is_uppercase()) {
            spaced.push(' ');
        }
        spaced.push(if c.is_alphanumeric() { c.to_ascii_lowercase() } else { ' ' });
        before = c;
    }
    let words: Vec<&str> = spaced.split_whitespace().collect();
    let (mut kept, mut rest) = (Vec::new(), words.as_slice());
    while let [first, others @ ..] = rest {
        rest = match rest {
            ["deal" | "game", "game", ..] => others,
            ["deal" | "game", number, after @ ..]
                if number.starts_with(char::is_numeric)
                    && !matches!(after, ["card" | "cards", ..] | ["at", "a", ..]) =>
            {
                after
            }
            ["las", "vegas", after @ ..] => after,
            _ => {
                kept.push(first.to_string());
                others
            }
        };
    }
    kept
}

fn without_fillers(words: &[String]) -> Vec<&str> {
    words.iter().map(String::as_str).filter(|word| !is_among(FILLERS, word)).collect()
}

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| is(word, listed))
}

/// Whether a word is this one or its plural.
fn is(word: &str, listed: &str) -> bool {
    match listed {
        "N" => number(word).is_some() || is_among(OTHER_QUANTITIES, word),
        _ => matches!(word.strip_prefix(listed), Some("" | "s")),
    }
}

/// A number small enough to be a setting, and not a year or a deal.
fn number(word: &str) -> Option<u8> {
    let spelt = NUMBERS.split(' ').zip(0..).find(|&(name, _)| name == word);
    spelt.map(|(_, number)| number).or_else(|| word.parse().ok().filter(|&number| number < 100))
}
