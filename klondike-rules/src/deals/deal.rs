//! Numbered deals, ours and other programs'.

use std::fmt;
use std::str::FromStr;

use ethnum::U256;

use super::numbering::{Numbering, ParseDealError};
use crate::cards::shuffle;
use crate::table::{Buried, Position, Rules, Run, View};
use crate::typed::pad;

/// A numbered deal, which is the same cards for ever.
///
/// Our own are any `u64`, written `17`, `#17` or `Deal 17`. Other programs' take a prefix:
/// `solvitaire:22`, `greenfelt:815`, `pysol:24`, or `microsoft:` and up to 68 digits. A number may
/// be pasted as its program shows it: `pysol:#ms24`, or `https://greenfelt.net/klondike?game=815`.
///
/// ```
/// use klondike_rules::{Deal, Rules};
///
/// let position = Deal::new(1).position(Rules::default());
/// assert_eq!(position.stock()[0].to_string(), "3C");
///
/// let published: Deal = "solvitaire:22".parse()?;
/// assert_ne!(published, Deal::new(22));
/// # Ok::<(), klondike_rules::ParseDealError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Deal {
    pub(super) numbering: Numbering,
    pub(super) number: U256,
}

impl Deal {
    /// Our deal with this number.
    pub const fn new(number: u64) -> Self {
        Self { numbering: Numbering::Native, number: U256::new(number as u128) }
    }

    /// The cards as dealt, before any move.
    pub fn position(self, rules: Rules) -> Position {
        // Each numbering's range fits the type that it is cast to.
        let deck = match self.numbering {
            Numbering::Native => shuffle::native(self.number.as_u64()),
            Numbering::Solvitaire => shuffle::solvitaire(self.number.as_u32()),
            Numbering::Greenfelt => shuffle::greenfelt(self.number.as_u32()),
            Numbering::Pysol => shuffle::pysol(self.number.as_u128()),
            Numbering::Microsoft => shuffle::microsoft(self.number),
        };
        deal_in_rows(&deck, rules)
    }
}

/// Deals 52 different cards: 7 to columns 1-7, 6 to columns 2-7 and so on, then the stock.
pub(super) fn deal_in_rows(deck: &shuffle::Deck, rules: Rules) -> Position {
    let card = |row, column| deck[shuffle::dealt_at(row, column)];
    let view = View {
        rules,
        face_down: std::array::from_fn(|column| (0..column).map(|_| None).collect()),
        face_up: std::array::from_fn(|column| Run::from_iter([card(column, column)])),
        home: [0; 4],
        talon: Default::default(),
        drawn: 0,
        pass: 1,
    };
    let face_down =
        std::array::from_fn(|column| Buried::from_iter((0..column).map(|row| card(row, column))));
    Position::assemble(view, face_down, deck[28..].iter().copied().collect())
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("{}{}", self.numbering.prefix(), self.number))
    }
}

impl FromStr for Deal {
    type Err = ParseDealError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let deal = Numbering::split(text.trim()).and_then(|(whose, digits)| whose.deal(digits));
        deal.map_err(ParseDealError)
    }
}
