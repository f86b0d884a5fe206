//! From the network's value of a line to the chance that a player who follows the hints wins.

use klondike_rules::View;

pub(super) fn calibrated(_view: &View, value: f32) -> f32 {
    value
}
