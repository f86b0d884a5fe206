//! The search for one way of playing that wins two games which look the same.
//!
//! It takes the same steps in both until they part. After that the player knows which game this is,
//! so each is an ordinary solve.

use klondike_rules::{Limit, Meter};

use super::differences::Differences;
use super::oracle::{Oracle, StateSet};
use crate::compact::{Stances, State, Step, Talon, Wanted};
#[cfg(test)]
use crate::shortcuts::Mutant;

/// Whether some player wins both games.
pub(super) fn can_win_both(oracles: [&mut Oracle; 2], meter: &mut Meter) -> Result<bool, Limit> {
    let (root, differences) =
        (oracles[0].game.root, Differences::between(&oracles[0].game, &oracles[1].game));
    let (visited, stances) = (StateSet::default(), Stances::default());
    InStep { oracles, differences, leader: 0, visited, stances, meter }.wins_both_from(root)
}

/// What the player of both games can do next.
struct Choice {
    next: [State; 2],
    parts: bool,
    promise: i32,
}

struct InStep<'a> {
    oracles: [&'a mut Oracle; 2],
    differences: Differences,
    /// The game that was lost last. It is asked first, and its wins are followed.
    leader: usize,
    visited: StateSet,
    stances: Stances,
    meter: &'a mut Meter,
}

impl InStep<'_> {
    /// From a state of the first game, which has not parted from the second.
    fn wins_both_from(&mut self, mut state: State) -> Result<bool, Limit> {
        let layout = &self.oracles[0].game.layout;
        state.settle_except(layout, self.differences.covers, |_| ());
        // No step can be undone, so a state that was visited has been refuted.
        if !self.visited.insert(layout, &state) {
            return Ok(false);
        }
        self.meter.count_position()?;
        let states = self.differences.both(state);
        #[cfg(test)]
        if layout.switches.has(Mutant::PeeksUnderBases) && state.up.meets(self.differences.covers) {
            return self.wins_each(states);
        }
        // The other game is asked about only once a choice has failed, which most never do.
        if !self.wins(self.leader, states)? {
            return Ok(false);
        }
        let mut choices = self.choices(states);
        while let Some(Choice { next, parts, .. }) = self.take_best(&mut choices) {
            if if parts { self.wins_each(next)? } else { self.wins_both_from(next[0])? } {
                return Ok(true);
            }
            if !self.wins_each(states)? {
                break;
            }
        }
        Ok(false)
    }

    /// Every step, listed with no look at a hidden card, and drawing on to see one that differs.
    fn choices(&mut self, [state, mirror]: [State; 2]) -> Vec<Choice> {
        let [first, second] = &self.oracles;
        let layout = &first.game.layout;
        let talon = Talon::new(layout, state.stock);
        let slots = self.differences.slots_in_step(layout, &state);
        let idle = state.idle_cards(layout, talon.cards(slots));
        let mut steps = Vec::new();
        let wanted = Wanted { idle, ..Wanted::drawing(slots) };
        #[cfg(test)]
        let wanted = match layout.switches.has(Mutant::OverlooksOtherStances) {
            true => Wanted { stage: crate::compact::Stage::First, ..wanted },
            false => wanted,
        };
        self.stances.walk(layout, &state, &talon, wanted, |step| steps.push(step));

        let choice = |step: &Step| {
            let parts = self.differences.covers.contains(step.play.card());
            let mut next = self.differences.both(step.next);
            if parts {
                let mut plays = Vec::new();
                self.stances.plays_of(step, &mut plays);
                next[1] =
                    plays.iter().fold(mirror, |it, &play| it.after(&second.game.layout, play));
            }
            Choice { next, parts, promise: first.promise(&state, step) }
        };
        let drawn = self.differences.drawn_until_parted(layout, &state);
        #[cfg(test)]
        let drawn = drawn.filter(|_| !layout.switches.has(Mutant::OverlooksDrawingToLook));
        let looking =
            |it| Choice { next: self.differences.both(it), parts: true, promise: i32::MAX };
        steps.iter().map(choice).chain(drawn.map(looking)).collect()
    }

    fn take_best(&self, choices: &mut Vec<Choice>) -> Option<Choice> {
        let merit = |Choice { next, parts, promise }: &Choice| {
            (*parts, self.oracles[self.leader].has_won_from(next[self.leader]), *promise)
        };
        let best = (0..choices.len()).max_by_key(|&index| merit(&choices[index]))?;
        Some(choices.swap_remove(best))
    }

    /// Whether each game could be won by a player who knew which it was.
    fn wins_each(&mut self, states: [State; 2]) -> Result<bool, Limit> {
        for game in [self.leader, 1 - self.leader] {
            if !self.wins(game, states)? {
                self.leader = game;
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn wins(&mut self, game: usize, states: [State; 2]) -> Result<bool, Limit> {
        self.oracles[game].wins_from(states[game], self.meter)
    }
}
