//! A step that can be made at two stances, one card apart, is tried only at the earlier. That loses
//! nothing, because the one card can still move afterwards.

use super::Shortcut;
use crate::compact::{Direct, Layout, State};

/// The moves from `stance` that are tried at one of the `earlier` stances instead.
///
/// There are none when any card fills a gap: both moves may need the same gap for a moment.
#[inline]
pub(crate) fn repeats<'a>(
    layout: &Layout,
    stance: &State,
    earlier: impl Iterator<Item = (&'a State, &'a Direct)>,
) -> Direct {
    let mut repeats = Direct::default();
    if layout.uses(Shortcut::SkipRepeats) && !layout.any_card_fills_gap() {
        for (state, direct) in earlier.filter(|(state, _)| state.home.is_beside(stance.home)) {
            repeats.home |= direct.home - state.loose();
            repeats.tableau |= direct.tableau - state.home;
            repeats.fits |= direct.fits;
        }
    }
    repeats
}
