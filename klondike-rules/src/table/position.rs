//! A game with every card known: the judge of everything else.

use super::legality::Source;
use super::view::{Buried, Talon};
use super::{Column, IllegalMove, Move, MoveList, Rules, View};
use crate::cards::Card;

/// A moment in a game, with its rules and every card. It is valid by construction.
///
/// Whatever lies face up is read through [`Position::view`].
///
/// ```
/// use klondike_rules::{Deal, Rules};
///
/// let mut position = Deal::new(1).position(Rules::default());
/// position.play("AH-F".parse()?)?;
/// assert_eq!(position.view().cards_home(), 1);
///
/// let refusal = position.play("8H-2".parse()?).unwrap_err();
/// assert_eq!(refusal.to_string(), "8H does not fit on KC");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    view: View,
    face_down: [Buried<Card>; 7],
    talon: Talon<Card>,
}

/// The first illegal move of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {} ({mv}) is illegal: {cause}", index + 1)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct IllegalLine {
    /// Its index in the list, from 0.
    pub index: usize,
    /// The move.
    pub mv: Move,
    /// Why it was refused.
    pub cause: IllegalMove,
}

impl Position {
    /// Joins a view to its hidden cards, and makes it forget what a player would not have seen.
    pub(crate) fn assemble(
        mut view: View,
        face_down: [Buried<Card>; 7],
        talon: Talon<Card>,
    ) -> Self {
        view.talon = talon.iter().copied().map(Some).collect();
        view.forget_hidden_cards();
        Self { view, face_down, talon }
    }

    /// What the player can see.
    #[inline]
    pub fn view(&self) -> &View {
        &self.view
    }

    /// The rules of this game.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.view.rules
    }

    /// A column's face-down cards, the deepest first.
    #[inline]
    pub fn face_down(&self, column: Column) -> &[Card] {
        &self.face_down[column.index()]
    }

    /// The cards still to be drawn in this pass, the next one first.
    #[inline]
    pub fn stock(&self) -> &[Card] {
        &self.talon[self.view.drawn..]
    }

    /// The waste, the playable card last.
    #[inline]
    pub fn waste(&self) -> &[Card] {
        &self.talon[..self.view.drawn]
    }

    /// Whether every card is home.
    #[inline]
    pub fn is_won(&self) -> bool {
        self.view.is_won()
    }

    /// Every legal move, as [`View::legal_moves`] lists them.
    pub fn legal_moves(&self) -> MoveList {
        self.view.legal_moves()
    }

    /// Makes a move.
    ///
    /// # Errors
    ///
    /// Why the move is illegal. The position is then as it was.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        match (mv, self.view.checked_source(mv)?) {
            (Move::Home(card), Some(source)) => {
                self.lift(card, source);
                self.view.home[card.suit() as usize] += 1;
            }
            (Move::ToColumn(card, column), Some(source)) => {
                self.view.face_up[column.index()].push(card);
                if let Source::Run(from, index) = source {
                    for index in index + 1..self.view.face_up(from).len() {
                        let carried = self.view.face_up(from)[index];
                        self.view.face_up[column.index()].push(carried);
                    }
                }
                self.lift(card, source);
            }
            (Move::Draw, _) => self.draw(),
            _ => {
                self.view.drawn = 0;
                self.view.pass = self.view.pass.saturating_add(1);
            }
        }
        Ok(())
    }

    /// The position after a list of moves.
    ///
    /// # Errors
    ///
    /// The first illegal move, with its index and cause.
    pub fn after(&self, moves: &[Move]) -> Result<Self, IllegalLine> {
        let mut position = self.clone();
        for (index, &mv) in moves.iter().enumerate() {
            position.play(mv).map_err(|cause| IllegalLine { index, mv, cause })?;
        }
        Ok(position)
    }

    fn draw(&mut self) {
        let end = self.talon.len().min(self.view.drawn + usize::from(self.rules().draw()));
        for turned in self.view.drawn..end {
            self.view.talon[turned] = Some(self.talon[turned]);
        }
        self.view.drawn = end;
    }

    /// Takes away a card with everything on it, and turns up the card that this uncovers.
    #[inline(always)]
    fn lift(&mut self, card: Card, source: Source) {
        match source {
            Source::Waste => {
                self.view.drawn -= 1;
                self.view.talon.remove(self.view.drawn);
                self.talon.remove(self.view.drawn);
            }
            Source::Foundation => self.view.home[card.suit() as usize] -= 1,
            Source::Run(column, index) => {
                let face_up = &mut self.view.face_up[column.index()];
                face_up.truncate(index);
                if index == 0
                    && let Some(under) = self.face_down[column.index()].pop()
                {
                    face_up.push(under);
                    self.view.face_down[column.index()].pop();
                }
            }
        }
    }
}
