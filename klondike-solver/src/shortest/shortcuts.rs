//! The rules that prune this search, so that tests can switch each one off.

/// Each has its argument in docs/internals/proofs.md.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shortcut {
    /// A safe card in a column goes home at once.
    SafeGoesHome,
    /// At draw 1, a safe card is never drawn past.
    SafeIsNotPassed,
    /// A safe card is never taken back.
    SafeStaysHome,
    /// A step is not tried after a loose move that does nothing for it.
    StepsComeFirst,
    /// A take-back adds two moves to the bound.
    TakeBacksCost,
    /// The bound counts the cards that must be drawn again, and finds dead ends.
    Passes,
    /// The bound counts cards that wait for each other.
    Deadlocks,
}
