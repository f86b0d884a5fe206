//! Which games count as rivals: those that can be proved so with a fixed effort.
//!
//! The answer for two games must be the same from either end, or a pairing would not be mutual. So a
//! proof starts afresh, with the two in a fixed order, and no caller's budget can make it say no.

use klondike_rules::{Column, Limit, Meter, Position};

use super::in_step::can_win_both;
use super::oracle::{Game, Oracle};
use crate::shortcuts::{Relaxations, Switches};

/// The positions for winning one game.
const TO_WIN: u64 = 20_000;
/// The positions for a quick look for a way to win both. It changes only the time taken.
const TO_RULE_OUT: u64 = 3_000;
/// The positions for playing two relaxed games in step, and for the two real ones.
const IN_RELAXED_GAMES: u64 = 20_000;
const IN_REAL_GAMES: u64 = 100_000;

#[derive(Debug)]
pub(crate) struct Rivalry {
    switches: Switches,
    /// For the game whose rival is sought. It keeps what it learns from one candidate to the next.
    seeker: Oracle,
    fresh: [Oracle; 2],
}

impl Rivalry {
    pub(crate) fn new(position: &Position, switches: Switches, memory: usize) -> Self {
        let oracle = || Oracle::new(Game::new(position, switches), memory / 4);
        Self { switches, seeker: oracle(), fresh: [oracle(), oracle()] }
    }

    /// The first of the candidates that is a rival, with its label. All must look like `position`.
    pub(crate) fn first_among<T>(
        &mut self,
        position: &Position,
        candidates: impl IntoIterator<Item = (T, Position)>,
        meter: &mut Meter,
    ) -> Result<Option<(T, Position)>, Limit> {
        self.seeker.take_up(Game::new(position, self.switches));
        if within(TO_WIN, meter, |meter| self.seeker.wins(meter))? != Some(true) {
            return Ok(None);
        }
        for (label, other) in candidates {
            if self.might_be_a_rival(&other, meter)? && self.proves([position, &other], meter)? {
                return Ok(Some((label, other)));
            }
        }
        Ok(None)
    }

    /// Whether another game can be won, and no way is found to win both it and the seeker's.
    fn might_be_a_rival(&mut self, other: &Position, meter: &mut Meter) -> Result<bool, Limit> {
        let (game, [oracle, _]) = (Game::new(other, self.switches), &mut self.fresh);
        oracle.take_up(game.clone());
        let quick_look = |meter: &mut Meter| can_win_both([&mut self.seeker, oracle], meter);
        if within(TO_RULE_OUT, meter, quick_look)? == Some(true) {
            return Ok(false);
        }
        oracle.take_up(game);
        Ok(within(TO_WIN, meter, |meter| oracle.wins(meter))? == Some(true))
    }

    /// Whether nobody wins both. If that holds in relaxed games, it does in the real ones.
    fn proves(&mut self, mut pair: [&Position; 2], meter: &mut Meter) -> Result<bool, Limit> {
        pair.sort_by_key(|position| {
            (Column::ALL.map(|it| position.face_down(it)), position.stock())
        });
        let games = pair.map(|position| Game::new(position, self.switches));
        // Freeing a talon's cards would show the player which game this is, if the talons differ.
        if pair[0].stock() == pair[1].stock() {
            let mut relaxations = Relaxations::of(&games[0].layout);
            while let Some(ordered) = relaxations.next() {
                let relaxed = games.each_ref().map(|game| game.relaxed(ordered));
                match self.play_in_step(relaxed, IN_RELAXED_GAMES, meter)? {
                    Some(true) => {}
                    // If this was too hard, so would a stricter game be.
                    outcome => return Ok(outcome == Some(false)),
                }
            }
        }
        Ok(self.play_in_step(games, IN_REAL_GAMES, meter)? == Some(false))
    }

    #[cfg(test)]
    pub(crate) fn can_win_both(&mut self, pair: &[Position; 2], positions: u64) -> Option<bool> {
        let games = pair.each_ref().map(|position| Game::new(position, self.switches));
        self.play_in_step(games, positions, &mut klondike_rules::Budget::default().start()).unwrap()
    }

    fn play_in_step(
        &mut self,
        games: [Game; 2],
        positions: u64,
        meter: &mut Meter,
    ) -> Result<Option<bool>, Limit> {
        self.fresh.iter_mut().zip(games).for_each(|(oracle, game)| oracle.take_up(game));
        within(positions, meter, |meter| can_win_both(self.fresh.each_mut(), meter))
    }
}

/// A search's answer, or `None` if it needs more than so many positions. It is an error if the
/// caller's own limits stop it sooner.
fn within(
    positions: u64,
    meter: &mut Meter,
    search: impl FnOnce(&mut Meter) -> Result<bool, Limit>,
) -> Result<Option<bool>, Limit> {
    let mut share = meter.remaining().at_most(positions).start();
    let answer = search(&mut share);
    meter.count_positions(share.positions())?;
    match answer {
        Err(Limit::Positions) if share.positions() == positions => Ok(None),
        answer => answer.map(Some),
    }
}
