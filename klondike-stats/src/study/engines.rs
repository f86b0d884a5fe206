//! Which engine wrote which of a folder's rows.

use std::fmt;

use klondike_rules::Deal;

use super::Shard;

/// One engine's turn at a folder. It lasts until the shard's next one, or to the last row.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "folder", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Stint {
    pub(crate) engine: String,
    #[cfg_attr(feature = "folder", serde(with = "crate::folder::as_text"))]
    pub(crate) shard: Shard,
    pub(crate) from_deal: Deal,
    /// Whether it worked only on what earlier stints had left open.
    #[cfg_attr(feature = "folder", serde(rename = "retry"))]
    pub(crate) is_retry: bool,
}

impl fmt::Display for Stint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = if self.is_retry { "retried" } else { "wrote" };
        write!(f, "{} {verb} those from deal {}", self.engine, self.from_deal)?;
        if self.shard != Shard::default() {
            write!(f, " in shard {}", self.shard)?;
        }
        Ok(())
    }
}

/// The stints, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Engines(pub(crate) Vec<Stint>);

impl Engines {
    /// Each engine's name once, if there are several.
    pub(crate) fn mixture(&self) -> Option<Vec<&str>> {
        let mut names: Vec<&str> = self.0.iter().map(|stint| stint.engine.as_str()).collect();
        names.sort_unstable();
        names.dedup();
        (names.len() > 1).then_some(names)
    }
}

#[cfg(feature = "folder")]
impl Engines {
    /// Forgets the stints that were to start at `next` or later, and so left no row.
    pub(crate) fn keep_before(&mut self, next: Deal) {
        self.0.retain(|stint| stint.from_deal < next);
    }

    /// Adds a stint, unless its engine has been the only one or is merely going on.
    pub(crate) fn push(&mut self, stint: Stint) {
        let is_same = |other: &Stint| other.engine == stint.engine;
        let goes_on = |last: &Stint| {
            is_same(last)
                && (self.0.iter().all(is_same)
                    || (last.shard == stint.shard && last.from_deal <= stint.from_deal))
        };
        if !self.0.last().is_some_and(goes_on) {
            self.0.push(stint);
        }
    }

    /// Adds the stints that are not here yet.
    pub(crate) fn include(&mut self, mut others: Self) {
        others.0.retain(|stint| !self.0.contains(stint));
        self.0.append(&mut others.0);
    }

    /// The stints of all shards. A single engine's become the one that an unsharded run has.
    pub(crate) fn join<'a>(shards: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut all = Self(shards.into_iter().flat_map(|shard| shard.0.clone()).collect());
        if all.mixture().is_none() {
            all.0.truncate(1);
            all.0.iter_mut().for_each(|stint| stint.shard = Shard::default());
        }
        all
    }
}
