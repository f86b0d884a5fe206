//! Pairs rivals off, so that no game is counted twice.
//!
//! In each round every game meets the one that the round's swaps make of it. If they are rivals and
//! neither has one yet, they become partners. That defines one pairing of all the games that there
//! are, and a game's part in it can be worked out from the few games near it.

use std::collections::HashMap;
use std::hash::BuildHasherDefault;

use ahash::AHasher;
use klondike_rules::{Limit, Meter, Position};

use super::rivalry::Rivalry;
use super::rounds::Round;
use crate::shortcuts::Switches;

/// What is known of a game: that it has no partner before a round, and perhaps whom it gets in that one.
#[derive(Clone, Debug, Default)]
struct Progress {
    round: usize,
    partner: Option<Position>,
}

/// The pairing of all the positions that have one view.
#[derive(Debug)]
pub(crate) struct Matching {
    rounds: Vec<Round>,
    rivalry: Rivalry,
    known: HashMap<Position, Progress, BuildHasherDefault<AHasher>>,
}

impl Matching {
    pub(crate) fn new(position: &Position, switches: Switches, memory: usize) -> Self {
        Self {
            rounds: Round::all_for(position.view()),
            rivalry: Rivalry::new(position, switches, memory),
            known: HashMap::default(),
        }
    }

    pub(crate) fn partner(
        &mut self,
        position: &Position,
        meter: &mut Meter,
    ) -> Result<Option<Position>, Limit> {
        self.partner_before(self.rounds.len(), position, meter)
    }

    /// The partner that a game has before round `end`. Each call that it makes has an earlier end.
    fn partner_before(
        &mut self,
        end: usize,
        position: &Position,
        meter: &mut Meter,
    ) -> Result<Option<Position>, Limit> {
        let mut progress = self.known.get(position).cloned().unwrap_or_default();
        while progress.round < end && progress.partner.is_none() {
            let met = (progress.round..end).map(|it| (it, self.rounds[it].applied_to(position)));
            progress = match self.rivalry.first_among(position, met, meter)? {
                None => Progress { round: end, partner: None },
                Some((round, rival)) => {
                    self.known.insert(position.clone(), Progress { round, partner: None });
                    match self.partner_before(round, &rival, meter)? {
                        None => Progress { round, partner: Some(rival) },
                        Some(_) => Progress { round: round + 1, partner: None },
                    }
                }
            };
            self.known.insert(position.clone(), progress.clone());
        }
        Ok(progress.partner.filter(|_| progress.round < end))
    }
}
