//! Puts back what the compact state leaves out: the columns, the hops and the drawing.

use klondike_rules::{Card, Column, Move, Position};

use crate::compact::{CardId, Play};

/// Makes plays on a real position, so that the plain rules judge every move that it writes.
#[derive(Debug)]
pub(crate) struct MoveWriter {
    position: Position,
    moves: Vec<Move>,
    /// When each card is due to go home.
    due_home: [usize; 64],
}

impl MoveWriter {
    /// The `plan` only helps it to choose between twins.
    pub(crate) fn new(position: Position, plan: &[Play]) -> Self {
        let mut due_home = [usize::MAX; 64];
        for (time, play) in plan.iter().enumerate() {
            if let Play::Home(card) = play {
                due_home[card.index()] = time;
            }
        }
        Self { position, moves: Vec::with_capacity(3 * plan.len()), due_home }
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
                if let Some(child) = self.covering(card) {
                    self.place(child);
                }
                self.make(Move::Home(card));
            }
        }
    }

    /// Brings a card to the top of the waste, if it is in the talon.
    #[inline]
    pub(crate) fn draw_to(&mut self, card: Card) {
        if !self.position.stock().contains(&card) && !self.position.waste().contains(&card) {
            return;
        }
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
        let tops = Column::ALL.into_iter().filter_map(|column| {
            let parent =
                self.position.view().face_up(column).last().filter(|&&top| card.fits_on(top))?;
            Some((self.due_home[CardId::from(*parent).index()], column))
        });
        tops.max().map(|(_, column)| column)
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

    pub(crate) fn make(&mut self, mv: Move) {
        self.position.play(mv).expect("a legal play is made of legal moves");
        self.moves.push(mv);
    }
}
