//! Finds a small reason for a loss, for the rules' own checker to judge.
//!
//! A few contested places are *watched*. Any other move that might be possible just makes us forget
//! the facts that it would break, while a watched one starts a new case. If no case forgets
//! everything, the position is lost, and the cases are then cut down to the facts that they need.

mod cases;
mod facts;
mod shrink;

use klondike_rules::{Budget, Limit, Position, WhyLost};

use crate::compact::CardSet;
use cases::{Watch, explore};
use facts::{Facts, Premises};

/// A longer reason is no longer one that a person would follow.
const MOST_CASES: usize = 12;
/// Each place more costs about three times as much, and explains fewer deals than the last.
const MOST_WATCHED: usize = 3;
/// How many proofs are shrunk and compared.
const MOST_TRIED: usize = 4;

/// A reason why `position` cannot be won, with as few cases and cards as could be found.
///
/// It takes milliseconds, and [`WhyLost::check`] has accepted what it returns. `None` proves
/// nothing: the position may be winnable, or lost in a way that only a search shows.
///
/// ```
/// use klondike_rules::{Deal, Rules};
///
/// let position = Deal::new(33).position(Rules::default());
/// let why = klondike_solver::why_lost(&position).expect("deal 33 has a reason");
/// println!("{}", why.explain(&position)?);
/// # Ok::<(), klondike_rules::Flaw>(())
/// ```
pub fn why_lost(position: &Position) -> Option<WhyLost> {
    why_lost_within(position, &Budget::default()).unwrap_or_default()
}

/// [`why_lost`], for a caller with a time limit or a cancel flag. Each set of places that it
/// examines counts as a position.
///
/// # Errors
///
/// The limit that stopped it.
pub fn why_lost_within(position: &Position, budget: &Budget) -> Result<Option<WhyLost>, Limit> {
    let mut meter = budget.start();
    let premises = Premises::new(position);
    let singles: Vec<Watch> = Watch::each_place(&premises).collect();
    let mut watches = vec![Watch::NOTHING];
    for _ in 0..=MOST_WATCHED {
        let mut shrunk = Vec::new();
        for &watch in &watches {
            meter.count_position()?;
            shrunk
                .extend(explore(&premises, watch).map(|cases| shrink::smallest(&premises, &cases)));
            if shrunk.len() == MOST_TRIED {
                break;
            }
        }
        let best = shrunk.into_iter().min_by_key(|cases| size(&premises, cases));
        if let Some(cases) = best.filter(|cases| cases.len() <= MOST_CASES) {
            let why = WhyLost::new(cases.iter().map(|case| premises.name(case)).collect());
            let judgement = why.check(position);
            debug_assert_eq!(judgement, Ok(()), "{why:?}\n{position}");
            return Ok(judgement.is_ok().then_some(why));
        }
        let wider = |watch: &Watch| singles.iter().filter_map(|&more| watch.and(more)).collect();
        watches = watches.iter().flat_map::<Vec<Watch>, _>(wider).collect();
    }
    Ok(None)
}

/// What makes one reason simpler than another: fewer cases, then fewer cards, then fewer facts.
fn size(premises: &Premises, cases: &[Facts]) -> (usize, u8, u8) {
    let named = || cases.iter().map(|case| premises.named(case).cards());
    let cards = named().fold(CardSet::EMPTY, |all, cards| all | cards);
    (cases.len(), cards.len(), named().map(CardSet::len).fold(0, u8::saturating_add))
}
