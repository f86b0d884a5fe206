//! Deals in increasing order with none twice, as a fair sample needs them.

use std::fmt;
use std::ops::RangeInclusive;

use klondike_rules::{Deal, Deals};

#[derive(Clone, Debug)]
pub(crate) struct DealSet {
    ranges: Vec<RangeInclusive<Deal>>,
    deals: Deals,
}

impl DealSet {
    pub(crate) fn union<'a>(lists: impl IntoIterator<Item = &'a Deals>) -> Self {
        let mut ranges: Vec<_> = lists.into_iter().flat_map(ranges_of).collect();
        ranges.sort_by_key(|range| *range.start());
        ranges.dedup_by(|later, kept| {
            let overlaps = later.start() <= kept.end();
            if overlaps {
                *kept = *kept.start()..=*kept.end().max(later.end());
            }
            overlaps
        });
        let text = ranges.iter().map(write_range).collect::<Vec<_>>().join(" ");
        Self { ranges, deals: text.parse().expect("ranges of deals read back") }
    }

    pub(crate) fn deals(&self) -> &Deals {
        &self.deals
    }

    pub(crate) fn contains(&self, deal: Deal) -> bool {
        let candidate = self.ranges.partition_point(|range| *range.end() < deal);
        self.ranges.get(candidate).is_some_and(|range| range.contains(&deal))
    }
}

impl fmt::Display for DealSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.deals.fmt(f)
    }
}

/// A list shows its ranges only as text, a word for each.
fn ranges_of(deals: &Deals) -> Vec<RangeInclusive<Deal>> {
    let range = |word: &str| {
        let deals: Deals = word.parse().ok()?;
        Some(deals.get(0)?..=deals.get(deals.len() - 1)?)
    };
    deals.to_string().split_whitespace().filter_map(range).collect()
}

fn write_range(range: &RangeInclusive<Deal>) -> String {
    let last = range.end().to_string();
    format!("{}-{}", range.start(), last.trim_start_matches(|c: char| !c.is_ascii_digit()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_union_is_sorted_and_has_no_deal_twice() {
        let lists = ["solvitaire:3-9 20-30 5 1-8", "9 22-25 solvitaire:1-4"];
        let set = DealSet::union(&lists.map(|list| list.parse().unwrap()));
        assert_eq!(set.to_string(), "1-9 20-30 solvitaire:1-9");
        assert!(set.deals().iter().all(|deal| set.contains(deal)));
        assert!(![0, 10, 19, 31].iter().any(|&number| set.contains(Deal::new(number))));
    }
}
