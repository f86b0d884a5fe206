//! The programs whose deal numbers we read, and how people write those numbers.

use std::ops::RangeInclusive;

use ethnum::U256;

use super::Deal;
use crate::typed::excerpt;

/// Whose numbers a deal has. A sorted list of deals is stored in this order, so add to the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Numbering {
    Native,
    Solvitaire,
    Greenfelt,
    Pysol,
    Microsoft,
}

/// PySolFC deals these alike with `ms` before them and without. Above them, `ms` means other cards.
const PYSOL_MS_NUMBERS: RangeInclusive<U256> = U256::ONE..=U256::new(31_999);

/// Text that names no deal or range of deals.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ParseDealError(pub(super) Mistake);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Mistake {
    #[error("{0:?} is no known numbering: use none, solvitaire:, greenfelt:, pysol: or microsoft:")]
    Prefix(String),
    #[error("{0:?} is not a deal number from {first} to {last}", first = .1.start(), last = .1.end())]
    Number(String, Box<RangeInclusive<U256>>),
    #[error("the range {0:?} runs backwards")]
    Backwards(String),
    #[error("{0:?} is not a deal's number, nor a link like greenfelt.net/klondike?game=815")]
    Link(String),
    /// A deal is only cards, and would lose the draw.
    #[error("this link is to a game at draw 3: give the deal as greenfelt:{0}, and set the draw")]
    DrawInLink(String),
    #[error(
        "{0:?} may be another program's: write pysol:{0} for PySolFC's, or only digits for ours"
    )]
    NoPrefix(String),
}

impl Numbering {
    pub(super) fn prefix(self) -> &'static str {
        ["", "solvitaire:", "greenfelt:", "pysol:", "microsoft:"][self as usize]
    }

    fn numbers(self) -> RangeInclusive<U256> {
        match self {
            Self::Native => U256::ZERO..=u64::MAX.into(),
            Self::Solvitaire => U256::ZERO..=u32::MAX.into(),
            Self::Greenfelt => U256::ONE..=U256::new((1 << 31) - 2),
            Self::Pysol => U256::ONE..=U256::new(10_u128.pow(20)),
            Self::Microsoft => U256::ZERO..=(1..=52).map(U256::new).product::<U256>() - 1,
        }
    }

    /// Splits `solvitaire:17`, `Deal 17` or a link to a game into its numbering and the rest.
    pub(super) fn split(text: &str) -> Result<(Self, &str), Mistake> {
        let text = after_the_word_deal(text).unwrap_or(text);
        if text.contains('/') {
            return Ok((Self::Greenfelt, game_in_link(text)?));
        }
        let Some(colon) = text.find(':') else { return Ok((Self::Native, text)) };
        let (prefix, rest) = text.split_at(colon + 1);
        [Self::Solvitaire, Self::Greenfelt, Self::Pysol, Self::Microsoft]
            .into_iter()
            .find(|numbering| numbering.prefix().eq_ignore_ascii_case(prefix))
            .map(|numbering| (numbering, rest))
            .ok_or_else(|| Mistake::Prefix(excerpt(prefix)))
    }

    /// Reads a number as its program shows it. PySolFC's status bar has `# 00024` or `#ms24`,
    /// which are never taken for ours.
    pub(super) fn deal(self, text: &str) -> Result<Deal, Mistake> {
        let digits = text.trim_start().trim_start_matches('#').trim_start();
        let is_padded = text.starts_with('#') && digits.starts_with('0') && digits != "0";
        let (digits, numbers) = match (self, after_ignoring_case("ms", digits)) {
            (Self::Native, ms) if ms.is_some() || is_padded => {
                return Err(Mistake::NoPrefix(excerpt(text)));
            }
            (Self::Pysol, Some(digits)) => (digits, PYSOL_MS_NUMBERS),
            _ => (digits, self.numbers()),
        };
        match digits.parse() {
            Ok(number) if numbers.contains(&number) => Ok(Deal { numbering: self, number }),
            _ => Err(Mistake::Number(excerpt(text), numbers.into())),
        }
    }
}

/// What follows `Deal`, `Deal:` or `Deals`.
pub(super) fn after_the_word_deal(text: &str) -> Option<&str> {
    let rest = after_ignoring_case("deals", text).or_else(|| after_ignoring_case("deal", text))?;
    Some(rest.strip_prefix(':').unwrap_or(rest).trim_start())
}

fn after_ignoring_case<'a>(prefix: &str, text: &'a str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// The number in a link such as `https://greenfelt.net/klondike?game=815`.
fn game_in_link(link: &str) -> Result<&str, Mistake> {
    let address = link.split_once("://").map_or(link, |(_, address)| address);
    let (page, query) = address.split_once('?').unwrap_or((address, ""));
    let game = query.split(['&', '#']).find_map(|field| field.strip_prefix("game="));
    match (page.to_lowercase().trim_start_matches("www.").trim_end_matches('/'), game) {
        ("greenfelt.net/klondike", Some(game)) => Ok(game),
        ("greenfelt.net/klondike3", Some(game)) => Err(Mistake::DrawInLink(excerpt(game))),
        _ => Err(Mistake::Link(excerpt(link))),
    }
}
