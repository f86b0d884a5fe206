//! Rule sets.

use std::fmt;

/// Which Klondike is being played.
///
/// The default is draw 1 with unlimited passes, take-backs allowed, and only kings into a gap.
///
/// ```
/// use klondike_rules::Rules;
///
/// let rules = Rules::default().with_draw(3)?.with_passes(Some(3))?;
/// assert_eq!(rules, Rules::VEGAS_DRAW_3);
/// assert_eq!(rules.to_string(), "draw 3, 3 passes, take-backs, kings fill gaps");
/// assert_eq!(format!("{rules:#}"), "draw 3, 3 passes");
/// # Ok::<(), klondike_rules::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    draw: u8,
    passes: Option<u32>,
    take_back: bool,
    any_card_fills_gap: bool,
}

/// A setting outside its range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The draw was not from 1 to 7.
    #[error("the draw must be from 1 to 7, not {0}")]
    Draw(u8),
    /// The pass limit was 0.
    #[error("the pass limit must be at least 1")]
    NoPasses,
}

impl Rules {
    const STANDARD: Self =
        Self { draw: 1, passes: None, take_back: true, any_card_fills_gap: false };

    /// Draw 1 with a single pass.
    pub const VEGAS_DRAW_1: Self = Self { passes: Some(1), ..Self::STANDARD };

    /// Draw 3 with three passes.
    pub const VEGAS_DRAW_3: Self = Self { draw: 3, passes: Some(3), ..Self::STANDARD };

    /// The rules of Vegas at any draw: one pass below draw 3, and three passes from draw 3 up.
    ///
    /// ```
    /// use klondike_rules::Rules;
    ///
    /// assert_eq!(Rules::vegas(3), Ok(Rules::VEGAS_DRAW_3));
    /// assert_eq!(Rules::vegas(2).map(Rules::passes), Ok(Some(1)));
    /// ```
    ///
    /// # Errors
    ///
    /// [`RulesError::Draw`] unless the draw is from 1 to 7.
    pub fn vegas(draw: u8) -> Result<Self, RulesError> {
        if draw < 3 { Self::VEGAS_DRAW_1 } else { Self::VEGAS_DRAW_3 }.with_draw(draw)
    }

    /// Turns this many cards at a time, from 1 to 7.
    ///
    /// # Errors
    ///
    /// [`RulesError::Draw`] for any other number.
    pub fn with_draw(self, draw: u8) -> Result<Self, RulesError> {
        if (1..=7).contains(&draw) {
            Ok(Self { draw, ..self })
        } else {
            Err(RulesError::Draw(draw))
        }
    }

    /// Limits the trips through the stock, the first included; `None` is no limit.
    ///
    /// # Errors
    ///
    /// [`RulesError::NoPasses`] for a limit of 0.
    pub fn with_passes(self, passes: Option<u32>) -> Result<Self, RulesError> {
        if passes == Some(0) { Err(RulesError::NoPasses) } else { Ok(Self { passes, ..self }) }
    }

    /// Allows or forbids moving a card from its foundation back to a column.
    #[must_use]
    pub const fn with_take_back(self, take_back: bool) -> Self {
        Self { take_back, ..self }
    }

    /// Lets any card or run into an empty column, or only a king.
    #[must_use]
    pub const fn with_any_card_fills_gap(self, any_card_fills_gap: bool) -> Self {
        Self { any_card_fills_gap, ..self }
    }

    /// How many cards a draw turns.
    pub const fn draw(self) -> u8 {
        self.draw
    }

    /// The limit on trips through the stock, if there is one.
    pub const fn passes(self) -> Option<u32> {
        self.passes
    }

    /// Whether a card may come back from its foundation.
    pub const fn take_back(self) -> bool {
        self.take_back
    }

    /// Whether any card may fill an empty column.
    pub const fn any_card_fills_gap(self) -> bool {
        self.any_card_fills_gap
    }

    /// Whether drawing can bring up any stock card at any time, so that their order is moot.
    pub(crate) const fn whole_stock_is_in_reach(self) -> bool {
        self.draw == 1 && self.passes.is_none()
    }

    /// Each rule but the draw. Our notation stores these words, so they must not change.
    fn in_words(self) -> [String; 3] {
        let passes = match self.passes {
            None => "unlimited passes".to_owned(),
            Some(1) => "1 pass".to_owned(),
            Some(passes) => format!("{passes} passes"),
        };
        let take_backs = if self.take_back { "take-backs" } else { "no take-backs" };
        let gaps = if self.any_card_fills_gap { "any card fills a gap" } else { "kings fill gaps" };
        [passes, take_backs.to_owned(), gaps.to_owned()]
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl fmt::Display for Rules {
    /// The words of our notation's `rules:` line. `{:#}` gives only the draw and what is unusual.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let usual = Self::STANDARD.in_words();
        let words = self.in_words().into_iter().filter(|w| !(f.alternate() && usual.contains(w)));
        let words: Vec<String> = words.collect();
        f.pad(&[vec![format!("draw {}", self.draw)], words].concat().join(", "))
    }
}
