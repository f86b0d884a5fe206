//! A *safe* card is one that the tableau can do without. It goes home when it can, and stays there.
//!
//! A card is only ever wanted for what may lie on it. If the other colour is home to two ranks
//! below it and its twin's suit to three below, all of that can go home instead (Blake & Gent).

#[cfg(test)]
use super::Mutant;
use super::Shortcut;
use crate::compact::{CardSet, Layout};

/// The cards that are safe under any rules, once they can go home.
#[inline]
pub(crate) fn safe_by_rank(home: CardSet) -> CardSet {
    children_home(home).one_higher() & home.twins().one_higher().one_higher().one_higher()
}

/// Without take-backs it is also enough that both of a card's children are home, for good.
#[inline]
pub(crate) fn safe_cards(layout: &Layout, home: CardSet) -> CardSet {
    let safe = safe_by_rank(home) | children_home(home).only_if(!layout.take_back);
    #[cfg(test)]
    let safe = safe
        | safe.one_higher().only_if(layout.switches.has(Mutant::SafeTooSoon))
        | children_home(home)
            .one_higher()
            .only_if(layout.switches.has(Mutant::SafeWhateverItsTwin));
    safe.only_if(layout.uses(Shortcut::SafeCards))
}

/// The cards at home that a line may have to take back.
#[inline]
pub(crate) fn worth_taking_back(layout: &Layout, home: CardSet) -> CardSet {
    (home - safe_cards(layout, home)).only_if(layout.take_back)
}

/// The cards that have no child left in play.
#[inline]
fn children_home(home: CardSet) -> CardSet {
    home.both_twins().other_colour().one_higher()
}
