//! Which games a network learns from.

use klondike_rules::Rules;

use crate::knowledge::{Aim, SeededRng};
use crate::network::Family;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lessons {
    /// Mostly the family's usual rules, and now and then each of its others.
    Mixed(Family),
    Only(Rules, Aim),
}

impl Lessons {
    pub(super) fn family(self) -> Family {
        match self {
            Self::Mixed(family) => family,
            Self::Only(rules, _) => Family::of(rules),
        }
    }

    pub(super) fn pick(self, rng: &mut SeededRng) -> (Rules, Aim) {
        match self {
            Self::Mixed(family) => pick_from(family, rng),
            Self::Only(rules, aim) => (rules, aim),
        }
    }
}

/// The shares were set by judgement.
fn pick_from(family: Family, rng: &mut SeededRng) -> (Rules, Aim) {
    let (draw, passes) = match family {
        Family::OneAtATime => (1, None),
        Family::MoreAtATime => (3, None),
        Family::OneAtATimeLimited => (1, Some(1)),
        Family::MoreAtATimeLimited => (3, Some(3)),
    };
    let other_draw = [2, 2, 2, 2, 4, 4, 5, 6, 7][rng.below(9)];
    let draw = if draw > 1 && rng.below(8) == 0 { other_draw } else { draw };
    let other_passes = [1, 2, 2, 3, 3, 3, 3, 4, 5, 6][rng.below(10)];
    let is_usual = rng.below(8) > 0;
    let passes = passes.map(|usual| if is_usual { usual } else { other_passes });
    let rules = Rules::default().with_draw(draw).and_then(|rules| rules.with_passes(passes));
    let rules = rules
        .expect("both are in range")
        .with_take_back(rng.below(16) > 0)
        .with_any_card_fills_gap(rng.below(100) == 0);
    let for_cards_in_100 = match (passes, is_usual) {
        (None, _) => 4,
        (Some(_), true) => 70,
        (Some(_), false) => 25,
    };
    (rules, if rng.below(100) < for_cards_in_100 { Aim::MostCards } else { Aim::Win })
}
