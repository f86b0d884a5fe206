//! Puts back what the compact state leaves out: the columns, the hops and the drawing.

use std::hint::select_unpredictable;

use klondike_rules::{Card, Column, IllegalMove, Move, Position};

use crate::compact::{CardId, CardSet, Play};

/// Makes plays on a real position, so that the plain rules judge every move that it writes.
#[derive(Debug)]
pub(crate) struct MoveWriter {
    position: Position,
    moves: Vec<Move>,
    /// When each card is due to go home, counting from 1.
    due_home: [u32; 64],
    /// The cards that are still in the talon.
    talon: CardSet,
}

impl MoveWriter {
    /// The `plan` only helps it to choose between twins.
    pub(crate) fn new(position: Position, plan: &[Play]) -> Self {
        let mut due_home = [u32::MAX; 64];
        for (play, time) in plan.iter().zip(1..) {
            let due = &mut due_home[play.card().index()];
            *due = select_unpredictable(play.is_home(), time, *due);
        }
        let talon = position.waste().iter().chain(position.stock()).copied().collect();
        Self { position, moves: Vec::with_capacity(3 * plan.len()), due_home, talon }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn into_moves(self) -> Vec<Move> {
        self.moves
    }

    /// Whether a run has to be moved off the card first.
    pub(crate) fn needs_hop(&self, play: Play) -> bool {
        matches!(play, Play::Home(card) if self.covering(card.into()).is_some())
    }

    /// Writes the moves of a play that is legal in the compact state.
    pub(crate) fn write(&mut self, play: Play) {
        let card = Card::from(play.card());
        self.draw_to(card);
        match play {
            Play::Tableau(_) => self.place(card),
            Play::Home(_) => {
                if self.try_to_make(Move::Home(card)).is_err() {
                    self.place(self.covering(card).expect("only a cover stops a legal play"));
                    self.make(Move::Home(card));
                }
            }
        }
    }

    /// Brings a card that is about to be played to the top of the waste, if it is in the talon.
    #[inline]
    pub(crate) fn draw_to(&mut self, card: Card) {
        let id = CardId::from(card);
        if !self.talon.contains(id) {
            return;
        }
        self.talon -= id.alone();
        let last_pass = self.position.view().pass().saturating_add(1);
        while self.position.waste().last() != Some(&card) {
            assert!(self.position.view().pass() <= last_pass, "drawing does not reach {card}");
            self.make(if self.position.stock().is_empty() { Move::Redeal } else { Move::Draw });
        }
    }

    fn covering(&self, card: Card) -> Option<Card> {
        let view = self.position.view();
        view.face_up(view.column_of(card)?)
            .iter()
            .skip_while(|&&other| other != card)
            .nth(1)
            .copied()
    }

    fn place(&mut self, card: Card) {
        let column = self.free_parent(card).unwrap_or_else(|| self.gap());
        self.make(Move::ToColumn(card, column));
    }

    /// Of two free parents, the one that stays longer, which saves a hop.
    fn free_parent(&self, card: Card) -> Option<Column> {
        let parents = CardId::from(card).parents();
        let mut best = (0, Column::ALL[0]);
        for column in Column::ALL {
            let Some(&top) = self.position.view().face_up(column).last() else { continue };
            let top = CardId::from(top);
            let stay = select_unpredictable(parents.contains(top), self.due_home[top.index()], 0);
            best = select_unpredictable(stay >= best.0, (stay, column), best);
        }
        (best.0 > 0).then_some(best.1)
    }

    /// An empty column, made if need be by moving a run out of its gap on to a parent.
    fn gap(&mut self) -> Column {
        let view = self.position.view();
        let mut cleared =
            Column::ALL.into_iter().filter(|&column| view.face_down(column).is_empty());
        if let Some(empty) = cleared.clone().find(|&column| view.face_up(column).is_empty()) {
            return empty;
        }
        let hop = cleared.find_map(|column| {
            let run = view.face_up(column)[0];
            Some((column, Move::ToColumn(run, self.free_parent(run)?)))
        });
        let (column, hop) = hop.expect("the compact state counted a gap");
        self.make(hop);
        column
    }

    #[inline]
    pub(crate) fn make(&mut self, mv: Move) {
        self.try_to_make(mv).expect("a legal play is made of legal moves");
    }

    #[inline]
    fn try_to_make(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.position.play(mv).map(|()| self.moves.push(mv))
    }
}
