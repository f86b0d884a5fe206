//! Which step to try first. Nothing here can change a verdict.
//!
//! The weights are round numbers near those that a search for the fewest positions found, on deals
//! from 2^30 up. Finer rules gain nothing: nearly all the time goes on refuting.

use crate::compact::{Layout, Play, State, Step, safe_cards};

const MOVES_A_BASE: i32 = 150;
const FOR_EACH_CARD_UNDER_IT: i32 = 90;
const SAFELY_HOME: i32 = 700;
const TAKES_A_PLACE: i32 = -130;
const FOR_EACH_STOCK_CARD: i32 = -100;
/// A late card leaves the order of the earlier ones alone.
const FOR_EACH_PLACE_IN_THE_TALON: i32 = 5;
const USES_A_REDEAL: i32 = -400;
const NOISE: i32 = 700;

#[derive(Debug)]
pub(super) struct Ordering {
    depths: [u8; 64],
    noise: i32,
    random: u64,
}

impl Ordering {
    pub(super) fn new(layout: &Layout, root: &State) -> Self {
        let mut depths = [0; 64];
        for card in root.locked {
            depths[card.index()] = layout.all_under(card).count() as u8;
        }
        Self { depths, noise: 0, random: 1 }
    }

    /// From now on, blurs the order.
    pub(super) fn shake(&mut self) {
        self.noise = NOISE;
    }

    /// Higher is tried sooner.
    #[inline]
    pub(super) fn promise(&mut self, layout: &Layout, state: &State, step: &Step) -> i32 {
        let (card, next) = (step.play.card(), &step.next);
        let source = if state.locked.contains(card) {
            MOVES_A_BASE + FOR_EACH_CARD_UNDER_IT * i32::from(self.depths[card.index()])
        } else {
            FOR_EACH_PLACE_IN_THE_TALON * i32::from(next.waste)
                + USES_A_REDEAL * i32::from(state.redeals - next.redeals)
        };
        let target = match step.play {
            Play::Home(_) => SAFELY_HOME * i32::from(safe_cards(layout, next.home).contains(card)),
            Play::Tableau(_) => TAKES_A_PLACE,
        };
        source
            + target
            + FOR_EACH_STOCK_CARD * i32::from(state.stock_size - next.stock_size)
            + self.blur()
    }

    /// From Knuth's linear congruential generator, which is the same on every platform.
    #[inline]
    fn blur(&mut self) -> i32 {
        self.random = self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        ((self.random >> 48) as i32 * self.noise) >> 16
    }
}
