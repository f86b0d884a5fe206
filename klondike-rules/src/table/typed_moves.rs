//! Lists of moves, as people type or paste them.

use super::{Move, ParseMoveError};
use crate::cards::Card;
use crate::typed::{TIMES, content_lines, is_separator};

/// A whole pass at draw 1.
const MOST_REPEATS: usize = 24;
const BAD_REPEAT: &str = "is not a repeat of a draw: write draw ×2 to draw ×24";
const CARD_FIRST: &str = "has no move before it: write one like 7H-3";

impl Move {
    /// Reads a list of moves, separated by white space, commas or semicolons.
    ///
    /// It may be numbered or a JSON array, and have `#` comments. `d` and `r` are short for `draw`
    /// and `redeal`. `draw x7` is seven draws, and 24 is the most.
    ///
    /// ```
    /// use klondike_rules::Move;
    ///
    /// let moves = Move::parse_list("1. ah-f, 2. Draw x2  # so far so good")?;
    /// assert_eq!(moves, ["AH-F".parse()?, Move::Draw, Move::Draw]);
    /// # Ok::<(), klondike_rules::ParseMoveError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first word that is no move, with its number in the list.
    pub fn parse_list(text: &str) -> Result<Vec<Self>, ParseMoveError> {
        Ok(read(text, false)?.moves)
    }

    /// Reads a list as [`Move::parse_list`] does, in which each move may be followed by the cards
    /// that it showed. That is how to follow a game whose cards are not all known.
    ///
    /// ```
    /// use klondike_rules::Move;
    ///
    /// let moves = Move::parse_list_with_cards("8H-3 draw 3C")?;
    /// assert_eq!(moves, [("8H-3".parse()?, vec![]), (Move::Draw, vec!["3C".parse()?])]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first word that is no move or card, or a card before any move.
    pub fn parse_list_with_cards(text: &str) -> Result<Vec<(Self, Vec<Card>)>, ParseMoveError> {
        let List { moves, shown } = read(text, true)?;
        let mut entries: Vec<_> = moves.into_iter().map(|mv| (mv, Vec::new())).collect();
        shown.into_iter().for_each(|(index, card)| entries[index].1.push(card));
        Ok(entries)
    }
}

#[derive(Default)]
struct List {
    moves: Vec<Move>,
    /// Each card, after the index of the move that showed it.
    shown: Vec<(usize, Card)>,
}

fn read(text: &str, may_name_cards: bool) -> Result<List, ParseMoveError> {
    let (mut list, mut follows_a_draw) = (List::default(), false);
    for word in words(text) {
        let count = list.moves.len();
        let refuse = |mistake| ParseMoveError::new(word, mistake, Some(count + 1));
        let mv = move_in(word);
        if let Some(mv) = mv {
            list.moves.push(mv);
        } else if let Some(times) = word.strip_prefix(TIMES) {
            match times.parse() {
                Ok(times @ 1..=MOST_REPEATS) if follows_a_draw => {
                    list.moves.resize(count + times - 1, Move::Draw);
                }
                _ => return Err(refuse(BAD_REPEAT)),
            }
        } else if let Some(card) = word.parse().ok().filter(|_| may_name_cards) {
            list.shown.push((count.checked_sub(1).ok_or_else(|| refuse(CARD_FIRST))?, card));
        } else {
            return Err(refuse(ParseMoveError::NO_MOVE));
        }
        follows_a_draw = mv == Some(Move::Draw);
    }
    Ok(list)
}

/// The words of a list, less its numbering and brackets. `drawx7` is two words.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_numbering = |word: &str| {
        word.strip_suffix(['.', ')', ':']).is_some_and(|number| number.parse::<u32>().is_ok())
    };
    content_lines(text)
        .flat_map(|line| line.text.split(|c| is_separator(c) || matches!(c, '[' | ']')))
        .flat_map(|word| match word.find(TIMES).map(|at| word.split_at(at)) {
            Some((mv, times)) if move_in(mv).is_some() => [mv, times],
            _ => [word, ""],
        })
        .filter(move |word| !word.is_empty() && !is_numbering(word))
}

fn move_in(word: &str) -> Option<Move> {
    match word {
        "d" | "D" => Some(Move::Draw),
        "r" | "R" => Some(Move::Redeal),
        _ => word.parse().ok(),
    }
}
