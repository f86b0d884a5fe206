//! A step that can be made at two stances, one card apart, is tried only at the earlier. That loses
//! nothing, because the one card can still move afterwards.

use super::Shortcut;
use crate::compact::{CardSet, Direct, Layout};

/// The steps from the stance with these cards `home` that are tried at an `earlier` one instead.
///
/// There are none when any card fills a gap: both moves may need the same gap for a moment.
#[inline]
pub(crate) fn repeats<'a>(
    layout: &Layout,
    home: CardSet,
    earlier: impl Iterator<Item = (CardSet, &'a Direct)>,
) -> Direct {
    let mut repeats = Direct::default();
    if layout.uses(Shortcut::SkipRepeats) && !layout.any_card_fills_gap() {
        for (other, direct) in earlier {
            let is_beside = other.is_beside(home);
            repeats.home |= direct.home.only_if(is_beside);
            repeats.tableau |= direct.tableau.only_if(is_beside);
            repeats.fits |= direct.fits.only_if(is_beside);
        }
    }
    repeats
}
