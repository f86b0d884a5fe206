//! From the network's value of a line to the chance that a player who follows the hints wins.

use klondike_rules::View;

/// The network's values are those of the expert's play. Above draw 1 with no pass limit the hints
/// win some 2 games in 100 fewer, so the odds against a win are raised by this much. It was set by
/// following hints on deals from 5,000,001 up.
const LONGER_ODDS: f32 = 1.07;

/// A certainty stays as it is, and values keep their order.
pub(super) fn calibrated(view: &View, value: f32) -> f32 {
    if view.rules().draw() == 1 || view.rules().passes().is_some() {
        return value;
    }
    value / (value + LONGER_ODDS * (1.0 - value))
}
