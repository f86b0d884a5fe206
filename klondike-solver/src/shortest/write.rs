//! Turns plays into ordinary moves, which the plain rules judge.

use klondike_rules::{Card, Column, Move, Position};

use super::state::{ExactPlay, To};
use crate::compact::{CardId, Play};
use crate::line::MoveWriter;

/// The moves of a win.
pub(super) fn write_win(start: &Position, plays: &[ExactPlay]) -> Vec<Move> {
    let mut writer = MoveWriter::new(start.clone(), &[]);
    for (index, &ExactPlay(card, to)) in plays.iter().enumerate() {
        let ending_in = |last| column_ending_in(writer.position(), last);
        let column = match to {
            To::Home => {
                writer.write(Play::Home(card));
                continue;
            }
            To::Parent => {
                let wanted = better_parent(card, &plays[index + 1..]).into_iter();
                wanted.chain(card.parents()).find_map(|parent| ending_in(Some(parent)))
            }
            To::Gap => ending_in(None),
        };
        writer.draw_to(card.into());
        writer.make(Move::ToColumn(card.into(), column.expect("the state counted a place")));
    }
    assert!(writer.position().is_won(), "a winning path writes out as a win");
    writer.into_moves()
}

/// The parent for `card` that saves a hop when the first of the two goes home, if it matters.
fn better_parent(card: CardId, later: &[ExactPlay]) -> Option<CardId> {
    let (pair, mut children) = (card.alone().either_twin(), card.alone());
    for &ExactPlay(other, to) in later {
        if to == To::Home && card.parents().contains(other) {
            return Some(if children.contains(card) { other.twin() } else { other });
        }
        children = (children - other.alone()) | (other.alone() & pair).only_if(to == To::Parent);
        if children.is_empty() {
            break;
        }
    }
    None
}

fn column_ending_in(position: &Position, last: Option<CardId>) -> Option<Column> {
    let end = |column: Column| position.view().face_up(column).last().copied();
    Column::ALL.into_iter().find(|&column| end(column) == last.map(Card::from))
}
