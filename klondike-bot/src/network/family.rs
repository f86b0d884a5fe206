//! Which network plays under which rules.

use std::sync::OnceLock;

use klondike_rules::Rules;

use super::Weights;

/// The rule sets that share a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    OneAtATime,
    MoreAtATime,
    OneAtATimeLimited,
    MoreAtATimeLimited,
}

const SHIPPED: [&[u8]; 4] = [
    include_bytes!("../../weights/draw-one.bin"),
    include_bytes!("../../weights/draw-more.bin"),
    include_bytes!("../../weights/draw-one-limited.bin"),
    include_bytes!("../../weights/draw-more-limited.bin"),
];

impl Family {
    pub(crate) const ALL: [Self; 4] =
        [Self::OneAtATime, Self::MoreAtATime, Self::OneAtATimeLimited, Self::MoreAtATimeLimited];

    pub(crate) fn of(rules: Rules) -> Self {
        Self::ALL[usize::from(rules.draw() > 1) + 2 * usize::from(rules.passes().is_some())]
    }

    pub(crate) fn name(self) -> &'static str {
        ["draw-one", "draw-more", "draw-one-limited", "draw-more-limited"][self as usize]
    }

    pub(crate) fn weights(self) -> &'static Weights {
        static WEIGHTS: [OnceLock<Weights>; 4] = [const { OnceLock::new() }; 4];
        let read = || Weights::from_bytes(SHIPPED[self as usize]).expect("they are whole");
        WEIGHTS[self as usize].get_or_init(read)
    }
}
