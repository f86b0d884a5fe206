//! The baseline: any legal move.

use klondike_rules::{Move, Player, View};

use crate::knowledge::{SeededRng, face_down};

/// It stops after this many moves in a row that set no new record of progress. Set by judgement.
const PATIENCE: u32 = 200;

#[derive(Clone, Debug)]
pub(super) struct Random {
    rng: SeededRng,
    most_home: u8,
    fewest_out_of_play: usize,
    idle_moves: u32,
}

impl Random {
    pub(super) fn new(seed: u64) -> Self {
        Self { rng: SeededRng::new(seed), most_home: 0, fewest_out_of_play: 52, idle_moves: 0 }
    }
}

impl Player for Random {
    fn choose(&mut self, view: &View) -> Option<Move> {
        let out_of_play = face_down(view).count() + view.stock().len() + view.waste().len();
        if view.cards_home() > self.most_home || out_of_play < self.fewest_out_of_play {
            self.most_home = self.most_home.max(view.cards_home());
            self.fewest_out_of_play = out_of_play;
            self.idle_moves = 0;
        }
        if self.idle_moves == PATIENCE {
            return None;
        }
        self.idle_moves += 1;
        let moves = view.legal_moves();
        moves.get(self.rng.below(moves.len())).copied()
    }
}
