//! A player who always takes the first hint.

use klondike_rules::{Move, Player, View};

use crate::coach::Advisor;

#[derive(Clone, Debug, Default)]
pub(super) struct Hinted {
    /// The rest of the present hint, the next move last.
    moves: Vec<Move>,
}

impl Player for Hinted {
    fn choose(&mut self, view: &View) -> Option<Move> {
        if self.moves.is_empty() {
            self.moves.extend(Advisor::default().advise(view).best()?.moves().iter().rev());
        }
        self.moves.pop()
    }
}
