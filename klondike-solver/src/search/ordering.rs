//! Which step to try first.

use crate::compact::{CardSet, Layout, Play, State, Step, safe_cards};

#[derive(Debug)]
pub(super) struct Ordering {
    depth: [i32; 64],
    noise: i32,
    random: u64,
}

impl Ordering {
    pub(super) fn new(layout: &Layout, root: &State) -> Self {
        let mut depth = [0; 64];
        for base in root.bases() {
            let mut column = arrayvec::ArrayVec::<_, 7>::new();
            let mut next = Some(base);
            while let Some(card) = next {
                column.push(card);
                next = layout.under(card).next();
            }
            for (height, card) in column.iter().rev().enumerate() {
                depth[card.index()] = height as i32;
            }
        }
        Self { depth, noise: 0, random: 1 }
    }

    pub(super) fn shake(&mut self) {
        self.noise = 300;
    }

    #[inline]
    pub(super) fn promise(
        &mut self,
        layout: &Layout,
        state: &State,
        step: &Step,
        settled: &State,
    ) -> i32 {
        let card = step.play.card();
        let mut score = 0;
        for card in state.locked - settled.locked {
            score += 100 + 20 * self.depth[card.index()];
        }
        score -= 30 * i32::from(state.stock_size - step.next.stock_size);
        if let Play::Home(_) = step.play
            && !safe_cards(layout, step.next.home).contains(card)
        {
            score -= 40;
        }
        let _ = CardSet::EMPTY;
        self.random =
            self.random.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        score + ((self.random >> 48) as i32 * self.noise >> 16)
    }
}
