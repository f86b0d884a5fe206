//! Lists of deals, kept as ranges so that any number of them takes no room.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use ethnum::U256;

use super::numbering::{Mistake, Numbering, after_the_word_deal};
use super::{Deal, ParseDealError};
use crate::typed::{excerpt, spaced};

/// Deals in a given order, written as numbers and inclusive ranges.
///
/// ```
/// use klondike_rules::Deals;
///
/// let deals: Deals = "17 solvitaire:1-500".parse()?;
/// assert_eq!(deals.len(), 501);
/// assert_eq!(deals.get(1), Some("solvitaire:1".parse()?));
/// assert_eq!(Deals::from(1..=1000).to_string(), "1-1000");
/// # Ok::<(), klondike_rules::ParseDealError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deals {
    spans: Vec<Span>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Span {
    first: Deal,
    /// The list indices that the span covers, from `start` up to but not including `end`.
    start: U256,
    end: U256,
}

impl Span {
    fn deal_at(self, index: U256) -> Deal {
        Deal { number: self.first.number + (index - self.start), ..self.first }
    }
}

impl Deals {
    /// How many deals there are, up to `u64::MAX`.
    pub fn len(&self) -> u64 {
        self.spans.last().map_or(0, |span| span.end.try_into().unwrap_or(u64::MAX))
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    /// The deal at an index, from 0.
    pub fn get(&self, index: u64) -> Option<Deal> {
        let index = U256::from(index);
        let span = self.spans.get(self.spans.partition_point(|span| span.end <= index))?;
        Some(span.deal_at(index))
    }

    /// The deals in order.
    pub fn iter(&self) -> impl Iterator<Item = Deal> + '_ {
        self.spans.iter().flat_map(|span| {
            let indices = std::iter::successors(Some(span.start), |index| Some(index + 1));
            indices.take_while(|&index| index < span.end).map(|index| span.deal_at(index))
        })
    }

    /// The runs of consecutive deals, in order.
    pub fn ranges(&self) -> impl Iterator<Item = RangeInclusive<Deal>> + '_ {
        self.spans.iter().map(|span| span.first..=span.deal_at(span.end - 1))
    }

    /// Every deal of these lists once, in increasing order.
    ///
    /// ```
    /// use klondike_rules::Deals;
    ///
    /// let lists = [Deals::from(20..=30), "9 22-25 1-8".parse()?];
    /// assert_eq!(Deals::union(&lists).to_string(), "1-9 20-30");
    /// # Ok::<(), klondike_rules::ParseDealError>(())
    /// ```
    pub fn union<'a>(lists: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut ranges: Vec<_> = lists.into_iter().flat_map(Self::ranges).collect();
        ranges.sort_by_key(|range| *range.start());
        let mut union = Self::default();
        for (first, last) in ranges.into_iter().map(RangeInclusive::into_inner) {
            let first_new =
                union.spans.last().map_or(first, |span| span.deal_at(span.end).max(first));
            if first_new <= last {
                union.push(first_new, last.number - first_new.number + 1);
            }
        }
        union
    }

    /// Joins neighbouring ranges, so that equal lists compare equal however they were written.
    fn push(&mut self, first: Deal, count: U256) {
        match self.spans.last_mut() {
            Some(last) if last.deal_at(last.end) == first => last.end += count,
            last => {
                let start = last.map_or(U256::ZERO, |last| last.end);
                self.spans.push(Span { first, start, end: start + count });
            }
        }
    }
}

impl From<RangeInclusive<u64>> for Deals {
    /// Our own deals with these numbers.
    fn from(numbers: RangeInclusive<u64>) -> Self {
        let mut deals = Self::default();
        if !numbers.is_empty() {
            deals
                .push(Deal::new(*numbers.start()), U256::from(numbers.end() - numbers.start()) + 1);
        }
        deals
    }
}

impl FromIterator<Deal> for Deals {
    fn from_iter<I: IntoIterator<Item = Deal>>(list: I) -> Self {
        let mut deals = Self::default();
        list.into_iter().for_each(|deal| deals.push(deal, U256::ONE));
        deals
    }
}

impl FromStr for Deals {
    type Err = ParseDealError;

    /// Reads numbers and ranges, separated by white space. A comma may end one, but cannot stand
    /// between digits, where it might be a thousands separator.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut deals = Self::default();
        for word in &words(text) {
            let (first, last) = range(word).map_err(ParseDealError)?;
            deals.push(first, last.number - first.number + 1);
        }
        Ok(deals)
    }
}

/// The first and last deals of `pysol:1-9`, or of a single number.
fn range(word: &str) -> Result<(Deal, Deal), Mistake> {
    let (numbering, range) = Numbering::split(word.strip_suffix(',').unwrap_or(word))?;
    let ends = range.split_once(['-', '–']).filter(|(first, _)| !first.is_empty());
    let (first, last) = ends.unwrap_or((range, range));
    let (first, last) = (numbering.deal(first)?, numbering.deal(last)?);
    if first <= last { Ok((first, last)) } else { Err(Mistake::Backwards(excerpt(word))) }
}

/// Splits at white space, except after a prefix, as in `pysol: # 24` or `Deal 17`.
fn words(text: &str) -> Vec<String> {
    let mut words = Vec::<String>::new();
    for word in text.split_whitespace() {
        match words.last_mut() {
            Some(prefix)
                if prefix.ends_with([':', '#']) || after_the_word_deal(prefix) == Some("") =>
            {
                prefix.push_str(word);
            }
            _ => words.push(word.to_owned()),
        }
    }
    words
}

impl fmt::Display for Deals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ranges = self.ranges().map(|range| match range.into_inner() {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}-{}", last.number),
        });
        f.pad(&spaced(ranges))
    }
}
