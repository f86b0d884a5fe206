//! Positions as text: our notation, and five other programs' files. Also a view as a picture.

mod digits;
mod draft;
mod error;
mod file;
mod kpat;
mod native;
mod picture;
mod pysol;
mod recognise;
mod scan;
mod sigoden;
mod solvitaire;
mod title;

use std::fmt;
use std::str::FromStr;

pub use error::ReadError;
pub use file::PositionFile;
#[cfg(feature = "serde")]
pub(crate) use file::stored_position;

use crate::table::{Column, Position, Rules};
use crate::typed::excerpt;

/// A way to write a position down. [`PositionFile`] reads them all.
///
/// ```
/// use klondike_rules::{Deal, Format, Rules};
///
/// let mut position = Deal::new(1).position(Rules::default());
/// let format: Format = "digits".parse()?;
/// assert!(format.write(&position)?.starts_with("083112042"));
///
/// position.play("draw".parse()?)?;
/// assert!(format.write(&position).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Our notation, which holds any position with all its rules.
    #[default]
    Native,
    /// The JSON of Solvitaire and lonelybot.
    Solvitaire,
    /// The 156 digits of Klondike-Solver and MinimalKlondike. It holds only a fresh deal.
    Digits,
    /// PySolFC's text. It holds only a fresh deal.
    Pysol,
    /// The labelled lines of sigoden/klondike.
    Sigoden,
    /// KPat's saved games, which are read but not written.
    Kpat,
}

/// A position that a format cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format holds only a fresh deal.
    #[error("the {0} format holds only a fresh deal, and this game has begun")]
    MidGame(Format),
    /// Passes are limited and some are used, which the format cannot record.
    #[error("the {0} format cannot record the passes already used")]
    PassesUsed(Format),
    /// Columns of 1 to 7 cards, all face up, would read back as a fresh deal.
    #[error("in the {0} format, this position would be mistaken for a fresh deal")]
    Ambiguous(Format),
    /// The format gives a draw, and its program has no such one.
    #[error("the {0} format has only draw 1 and draw 3, not draw {1}")]
    Draw(Format, u8),
    /// The format is read but not written.
    #[error("the {0} format can be read, but not written")]
    ReadOnly(Format),
}

impl Format {
    const ALL: [Self; 6] =
        [Self::Native, Self::Solvitaire, Self::Digits, Self::Pysol, Self::Sigoden, Self::Kpat];

    /// The text of a file that holds `position`, ending in a line break.
    ///
    /// Only our notation holds every rule. Ask [`Format::keeps`] before you hand on a file in
    /// another format, and pass the rules along with it if it does not.
    ///
    /// # Errors
    ///
    /// If the format cannot hold the position, or would give a draw that its program lacks.
    pub fn write(self, position: &Position) -> Result<String, WriteError> {
        let passes_used = position.rules().passes().is_some() && position.view().pass() > 1;
        let draw = position.rules().draw();
        let text = match self {
            Self::Native => position.to_string(),
            Self::Kpat => return Err(WriteError::ReadOnly(self)),
            Self::Sigoden if !matches!(draw, 1 | 3) => return Err(WriteError::Draw(self, draw)),
            _ if passes_used => return Err(WriteError::PassesUsed(self)),
            Self::Digits | Self::Pysol if !is_fresh(position) => {
                return Err(WriteError::MidGame(self));
            }
            Self::Digits => digits::write(position),
            Self::Pysol => pysol::write(position),
            Self::Solvitaire => solvitaire::write(position)?,
            Self::Sigoden => sigoden::write(position),
        };
        Ok(text + "\n")
    }

    /// Whether a file written under these rules is read back under them, if its reader falls back
    /// on the default rules.
    ///
    /// ```
    /// use klondike_rules::{Format, Rules};
    ///
    /// assert!(Format::Native.keeps(Rules::VEGAS_DRAW_3));
    /// assert!(!Format::Sigoden.keeps(Rules::VEGAS_DRAW_3));
    /// ```
    pub fn keeps(self, rules: Rules) -> bool {
        match self {
            Self::Native => true,
            Self::Sigoden => rules.with_draw(1) == Ok(Rules::default()),
            _ => rules == Rules::default(),
        }
    }

    fn name(self) -> &'static str {
        ["native", "solvitaire", "digits", "pysol", "sigoden", "kpat"][self as usize]
    }
}

fn is_fresh(position: &Position) -> bool {
    let as_dealt = |column: Column| {
        position.face_down(column).len() == column.index()
            && position.view().face_up(column).len() == 1
    };
    position.stock().len() == 24 && Column::ALL.into_iter().all(as_dealt)
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Text that names no format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a format: choose from {names}", names = Format::ALL.map(Format::name).join(", "))]
pub struct ParseFormatError(String);

impl FromStr for Format {
    type Err = ParseFormatError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |format: &Self| format.name().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(named).ok_or_else(|| ParseFormatError(excerpt(text)))
    }
}
