//! The planes that say how hard it would be to bring each known card of an ordered stock in reach.
//!
//! A card comes within reach when the cards on it are played, or when earlier ones are and it moves up.

use klondike_solver::planning::{CardSet, Slots, StockOrder};

use super::Prospects;

pub(super) const PLANES: usize = 14;

/// `playable` are the cards that have a place as things are.
#[inline(always)]
pub(super) fn planes(
    order: &StockOrder,
    prospects: &Prospects,
    playable: CardSet,
) -> [CardSet; PLANES] {
    let slots = |cards: CardSet| order.slots(cards & prospects.stock);
    let (all, in_prospect) = (slots(CardSet::ALL), slots(prospects.reached));
    let [now, soon, likely, perhaps] = prospects.by_ease(playable).map(slots);
    let hard = all - now - soon - likely - perhaps;
    let in_reach = all & (order.reached_now() | order.reached_later());
    let (buried, stuck) = (all - in_reach, all - in_prospect);
    let under = |covers: Slots| covers.one_earlier();
    let buried_deep = buried & under(buried);

    // Playing a card moves each later one up, so that the draws stop at other cards.
    let sure_plays = in_prospect & (now | soon);
    let likely_plays = sure_plays | in_prospect & likely;
    let possible_plays = in_prospect - hard;
    let not_freed_by = |plays: Slots| buried - order.reached_afresh(plays);
    let before_any = |plays: Slots| plays.before_all();
    let third_possible_play = { possible_plays }.nth(2);
    let after_under_three_plays = third_possible_play.map_or(all, |third| Slots::before(third + 1));
    let just_after_a_stuck_card: Slots = stuck.map(|slot| slot + 1).collect();

    let described = [
        // How soon the card on it could be played.
        buried & under(soon),
        buried & under(likely),
        buried & under(perhaps),
        buried & under(hard),
        // How soon the card on that one could.
        buried_deep & under(under(now | soon)),
        buried_deep & under(under(hard)),
        // Whether playing earlier cards could bring it within reach.
        not_freed_by(possible_plays),
        not_freed_by(likely_plays),
        buried & before_any(sure_plays),
        buried & after_under_three_plays,
        // Whether that could take it out of reach.
        in_reach - before_any(sure_plays),
        in_reach & before_any(possible_plays),
        // Whether a neighbour can never be reached.
        all & under(stuck),
        all & just_after_a_stuck_card,
    ];
    let mut planes = [CardSet::EMPTY; PLANES];
    for (plane, slots) in planes.iter_mut().zip(described) {
        *plane = order.cards(slots);
    }
    planes
}
