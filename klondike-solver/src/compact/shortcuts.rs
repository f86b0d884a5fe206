//! Switches for the pruning rules, so that each can be tested against a search without it.

/// A pruning rule. Its argument is in docs/internals/search.md, and in short where it acts.
///
/// Those that only tests have are wrong on purpose, to show that the tests would notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shortcut {
    SafeMoves,
    SkipRepeats,
    LazyStock,
    StandIns,
    Outlook,
    Bottlenecks,
    Sleepers,
    SureCards,
    #[cfg_attr(not(test), expect(dead_code, reason = "only tests can do without it"))]
    StockDominance,
    RelaxedStock,
    /// Calls a card safe one rank too soon.
    #[cfg(test)]
    SafeTooSoon,
    /// Calls a card safe without looking at its twin's suit.
    #[cfg(test)]
    SafeWhateverItsTwin,
    /// Takes a move on to a lazy chain for a repeat of the same card's move without it.
    #[cfg(test)]
    RepeatWhateverItsChain,
    /// Lets a talon card fall asleep although playing it would shift the next pass's stops.
    #[cfg(test)]
    AsleepAtAnyDraw,
    /// Lets a king sleep on when one of the other colour takes its gap.
    #[cfg(test)]
    KingsSleepThroughKings,
    /// Lets a card sleep on when the step that takes its parent away turns up another.
    #[cfg(test)]
    AsleepWhileItFits,
    /// Calls a card sure although the one that it covers at home may be wanted back.
    #[cfg(test)]
    SureWhateverItCovers,
    /// Draws on to a sure last card, past stops that the next pass won't have.
    #[cfg(test)]
    SureWhateverItSkips,
}

/// A set of [`Shortcut`]s. The default is all the sound ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shortcuts(u32);

impl Default for Shortcuts {
    fn default() -> Self {
        Self((2 << Shortcut::RelaxedStock as u8) - 1)
    }
}

impl Shortcuts {
    /// Only a test can change the set, so nothing else pays for asking.
    #[inline]
    pub(crate) fn has(self, shortcut: Shortcut) -> bool {
        !cfg!(test) || self.0 & 1 << shortcut as u8 != 0
    }

    #[cfg(test)]
    pub(crate) fn toggled(self, shortcut: Shortcut) -> Self {
        Self(self.0 ^ 1 << shortcut as u8)
    }
}
