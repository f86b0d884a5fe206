//! Positions from random play, with gaps, uneven foundations and a misaligned waste.

use klondike_rules::{Budget, Deal, Move, Position, Rules, Solver, Verdict, View};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::FastSolver;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Family {
    DrawOne,
    DrawMore,
    NoTakeBack,
    AnyCard,
    PassLimit,
    Mixed,
    /// Where the lazy stock has most to get right.
    DrawOneNoTakeBack,
}

impl Family {
    pub(crate) const ALL: [Self; 7] = [
        Self::DrawOne,
        Self::DrawMore,
        Self::NoTakeBack,
        Self::DrawOneNoTakeBack,
        Self::AnyCard,
        Self::PassLimit,
        Self::Mixed,
    ];
}

pub(crate) struct Positions {
    family: Family,
    random: ChaCha8Rng,
    solver: FastSolver,
    waiting: Vec<Position>,
}

impl Positions {
    pub(crate) fn new(family: Family, seed: u8) -> Self {
        let mut key = [seed; 32];
        key[0] = family as u8;
        Self {
            family,
            random: ChaCha8Rng::from_seed(key),
            solver: FastSolver::default(),
            waiting: Vec::new(),
        }
    }

    pub(crate) fn below(&mut self, count: usize) -> usize {
        self.random.next_u32() as usize % count
    }

    pub(crate) fn rules(&mut self) -> Rules {
        let any_draw = [1, 1, 1, 2, 3, 3, 3, 4, 5, 6, 7][self.below(11)];
        let limit = Some(1 + self.below(4) as u32);
        let (draw, passes, take_back, any_card) = match self.family {
            Family::DrawOne => (1, None, true, false),
            Family::DrawMore => (any_draw.max(2), None, true, false),
            Family::NoTakeBack => (any_draw, None, false, false),
            Family::DrawOneNoTakeBack => (1, None, false, false),
            Family::AnyCard => (any_draw, None, true, true),
            Family::PassLimit => (any_draw, limit, true, false),
            Family::Mixed => (
                any_draw,
                limit.filter(|_| self.below(3) > 0),
                self.below(2) == 0,
                self.below(2) == 0,
            ),
        };
        let rules = Rules::default().with_take_back(take_back).with_any_card_fills_gap(any_card);
        rules.with_draw(draw).unwrap().with_passes(passes).unwrap()
    }

    pub(crate) fn next_or_a_whole_deal(&mut self) -> Position {
        match self.below(3) {
            0 => Deal::new(self.random.next_u64()).position(self.rules()),
            _ => self.next().unwrap(),
        }
    }

    /// Follows the deal's best line for a while, and then plays carelessly. That leaves many
    /// positions near the edge between won and lost, where a wrong shortcut would show.
    fn play_a_deal(&mut self) {
        let start = Deal::new(self.random.next_u64()).position(self.rules());
        let line = match self.solver.solve(&start, &Budget::default().with_positions(300)).verdict {
            Verdict::Winnable(line) => line,
            _ => Vec::new(),
        };
        // Deals with no known line are mostly lost, and would otherwise be too few.
        for _ in 0..if line.is_empty() { 6 } else { 1 } {
            let mut position = start.after(&line[..self.below(line.len() * 2 / 3 + 1)]).unwrap();
            let whimsy = 2 + self.below(8);
            for _ in 0..self.below(if line.is_empty() { 160 } else { 80 }) {
                let moves = position.legal_moves();
                let Some(&eager) = moves.iter().max_by_key(|&&mv| eagerness(position.view(), mv))
                else {
                    break;
                };
                let mv =
                    if self.below(whimsy) == 0 { moves[self.below(moves.len())] } else { eager };
                position.play(mv).unwrap();
            }
            if !position.is_won() && !self.waiting.contains(&position) {
                self.waiting.push(position);
            }
        }
    }
}

fn eagerness(view: &View, mv: Move) -> u8 {
    let is_base = |card| {
        view.column_of(card)
            .is_some_and(|at| view.face_up(at)[0] == card && !view.face_down(at).is_empty())
    };
    match mv {
        Move::Home(_) => 4,
        Move::ToColumn(card, _) if is_base(card) => 3,
        Move::ToColumn(card, _) if view.waste_top() == Some(card) => 2,
        Move::Draw | Move::Redeal => 1,
        Move::ToColumn(..) => 0,
    }
}

impl Iterator for Positions {
    type Item = Position;

    fn next(&mut self) -> Option<Position> {
        while self.waiting.is_empty() {
            self.play_a_deal();
        }
        self.waiting.pop()
    }
}
