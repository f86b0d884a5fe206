//! Which network plays under which rules.

use klondike_rules::Rules;

/// The rule sets that share a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    OneAtATime,
    MoreAtATime,
    OneAtATimeLimited,
    MoreAtATimeLimited,
}

impl Family {
    pub(crate) const ALL: [Self; 4] =
        [Self::OneAtATime, Self::MoreAtATime, Self::OneAtATimeLimited, Self::MoreAtATimeLimited];

    pub(crate) fn of(rules: Rules) -> Self {
        Self::ALL[usize::from(rules.draw() > 1) + 2 * usize::from(rules.passes().is_some())]
    }

    pub(crate) fn name(self) -> &'static str {
        ["draw-one", "draw-more", "draw-one-limited", "draw-more-limited"][self as usize]
    }
}
