//! What a touch on a card or on the stock means.

use super::legality::Source;
use super::{Column, Move, MoveList, View};
use crate::cards::Card;

impl View {
    /// The cards that a hand lifts with this one: itself, then those that lie on it. There are
    /// none if it is out of reach, or is home and cannot be taken back.
    pub fn pick_up(&self, card: Card) -> Vec<Card> {
        match self.source_of(card) {
            Ok(Source::Run(column, index)) => self.face_up(column)[index..].to_vec(),
            Ok(Source::Waste | Source::Foundation) if !self.is_won() => vec![card],
            _ => Vec::new(),
        }
    }

    /// Every legal move of a card, the best first: home, then on to a run, then into a gap.
    ///
    /// Of two runs, one whose top card could go home comes last. Other ties go to the nearest
    /// column on the right, round the table.
    pub fn moves_of(&self, card: Card) -> MoveList {
        let mut columns = Column::ALL;
        columns.rotate_left(self.column_of(card).map_or(0, Column::index));
        columns.sort_by_key(|&column| match self.face_up(column).last() {
            Some(&top) => u8::from(self.is_next_home(top)),
            None => 2,
        });
        let moves =
            [Move::Home(card)].into_iter().chain(columns.map(|to| Move::ToColumn(card, to)));
        MoveList(moves.filter(|&mv| self.check(mv).is_ok()).collect())
    }

    /// The move for a tap on a card: the first of [`View::moves_of`], unless that would only carry
    /// a whole column to a gap. It guesses what the player means, and is no advice.
    ///
    /// ```
    /// use klondike_rules::{Deal, Rules};
    ///
    /// let position = Deal::new(1).position(Rules::default());
    /// assert_eq!(position.view().best_move("8H".parse()?), Some("8H-3".parse()?));
    /// assert_eq!(position.view().best_move("KC".parse()?), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best_move(&self, card: Card) -> Option<Move> {
        let is_whole_column =
            matches!(self.locate(card), Some((from, 0)) if self.face_down(from).is_empty());
        let fills_gap =
            |mv: Move| matches!(mv, Move::ToColumn(_, to) if self.face_up(to).is_empty());
        self.moves_of(card).first().copied().filter(|&mv| !(is_whole_column && fills_gap(mv)))
    }

    /// Like [`View::best_move`], for a player who would rather build than send cards home. A card
    /// that could do either goes on to a run, unless it lies on a parent already or no win could
    /// need it there.
    ///
    /// ```
    /// use klondike_rules::{PositionFile, Rules};
    ///
    /// let file: PositionFile = "foundations: KC JD 8H QS \n waste: KD KH QH JH TH 9H QD \n 1: KS".parse()?;
    /// let (view, queen) = (file.view(Rules::default())?, "QD".parse()?);
    /// assert_eq!(view.best_move(queen), Some("QD-F".parse()?));
    /// assert_eq!(view.best_move_to_build(queen), Some("QD-1".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best_move_to_build(&self, card: Card) -> Option<Move> {
        let lies_on_a_parent = matches!(self.locate(card), Some((_, 1..)));
        let builds =
            |mv: &Move| matches!(*mv, Move::ToColumn(_, to) if !self.face_up(to).is_empty());
        let on_a_run = self.moves_of(card).iter().copied().find(builds);
        on_a_run
            .filter(|_| !lies_on_a_parent && !self.is_needless_as_parent(card))
            .or_else(|| self.best_move(card))
    }

    /// The move for a tap on the stock: a draw, or a redeal once it is empty. If that is illegal,
    /// its refusal says why.
    pub fn stock_move(&self) -> Move {
        if self.stock().is_empty() { Move::Redeal } else { Move::Draw }
    }
}
