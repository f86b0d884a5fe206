//! How tests switch a shortcut off, or put a wrong one in its place. Outside tests there is no switch.

/// Declares the shortcuts and lists them, so that none can be left out of the tests that go through
/// the lists.
macro_rules! shortcuts {
    (verdicts: $($verdict:ident),+; shortest: $($shortest:ident),+;) => {
        /// A rule that prunes a search.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Shortcut {
            $($verdict,)+
            $($shortest,)+
        }

        #[cfg(test)]
        impl Shortcut {
            /// Those of the search for a verdict, which must lose no win.
            pub(crate) const FOR_VERDICTS: &[Self] = &[$(Self::$verdict),+];
            /// Those of the search for the shortest win, which must make no win longer.
            pub(crate) const FOR_SHORTEST: &[Self] = &[$(Self::$shortest),+];
        }
    };
}

shortcuts! {
    verdicts: SafeCards, SkipRepeats, LazyStock, Demand, StandIns, Outlook, Bottlenecks,
        SleepSets, SureCards, StockDominance, FirstDraws, RelaxedGames;
    shortest: SafeGoesHome, SafeIsNotPassed, SafeStaysHome, StepsComeFirst, TakeBacksCost, Passes,
        Deadlocks;
}

/// A shortcut that is wrong on purpose, to show that the tests would notice.
#[cfg(test)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mutant {
    /// Calls a card safe one rank too soon.
    SafeTooSoon,
    /// Calls a card safe without looking at its twin's suit.
    SafeWhateverItsTwin,
    /// Takes a move on to a lazy chain for a repeat of the same card's move without it.
    RepeatWhateverItsChain,
    /// Takes no card back for the sake of a run that has to hop off its twin.
    NoDemandForATwin,
    /// Clears no column for a king that is free.
    NoGapForAFreeKing,
    /// Leaves a slot out of the outlook for good, although only its play as the first was refuted.
    RefutedSlotsStayShut,
    /// Lets a talon card fall asleep although playing it would shift the next pass's stops.
    AsleepAtAnyDraw,
    /// Lets a king sleep on when one of the other colour takes its gap.
    KingsSleepThroughKings,
    /// Lets a card sleep on when the step that takes its parent away turns up another.
    AsleepWhileItFits,
    /// Calls a card sure although the one that it covers at home may be wanted back.
    SureWhateverItCovers,
    /// Draws on to a sure last card, past stops that the next pass won't have.
    SureWhateverItSkips,
    /// Lets the player of two games see under a face-up card before moving it.
    PeeksUnderBases,
    /// Lets the player of two games take steps from no other stance.
    OverlooksOtherStances,
    /// Never lets the player of two games draw just to see the cards.
    OverlooksDrawingToLook,
}

/// By default every shortcut is on, and there is no mutant.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Switches {
    #[cfg(test)]
    off: u64,
    #[cfg(test)]
    mutant: Option<Mutant>,
}

#[cfg(not(test))]
impl Switches {
    #[inline]
    pub(crate) fn is_on(self, _: Shortcut) -> bool {
        true
    }
}

#[cfg(test)]
impl Switches {
    pub(crate) fn is_on(self, shortcut: Shortcut) -> bool {
        self.off & 1 << shortcut as u8 == 0
    }

    pub(crate) fn has(self, mutant: Mutant) -> bool {
        self.mutant == Some(mutant)
    }

    pub(crate) fn without(shortcuts: &[Shortcut]) -> Self {
        let off = shortcuts.iter().fold(0, |off, &shortcut| off | 1 << shortcut as u8);
        Self { off, mutant: None }
    }

    pub(crate) fn with(mutant: Mutant) -> Self {
        Self { off: 0, mutant: Some(mutant) }
    }
}
