//! The best blind play over a few positions that look the same, by trying every legal move.

use std::collections::HashSet;

use klondike_rules::{Budget, Position};

use crate::FastSolver;
use crate::plain::Key;

/// Knows no shortcut while a card is in doubt. It asks the solver only about a single position.
#[derive(Default)]
pub(super) struct BlindPlay {
    solver: FastSolver,
    tables_left: usize,
}

impl BlindPlay {
    /// The most of these games that one player can win, unless that takes more than so many tables.
    pub(super) fn most_won(&mut self, games: &[Position], tables: usize) -> Option<usize> {
        self.tables_left = tables;
        self.best(games.to_vec())
    }

    pub(super) fn can_win(&mut self, game: &Position) -> bool {
        self.solver.is_winnable(game, &Budget::default()).unwrap()
    }

    /// Tries every table that can be reached before a move tells some of the games apart.
    fn best(&mut self, mut games: Vec<Position>) -> Option<usize> {
        games.retain(|game| self.can_win(game));
        let (winnable, mut best) = (games.len(), games.len().min(1));
        let (mut visited, mut waiting) = (HashSet::new(), vec![games]);
        while let Some(games) = waiting.pop().filter(|_| best < winnable) {
            for mv in games[0].legal_moves() {
                let next = games.iter().map(|game| game.after(&[mv]).unwrap());
                let mut groups = by_view(next);
                if groups.len() > 1 {
                    let won = groups.into_iter().map(|group| self.best(group));
                    best = best.max(won.sum::<Option<usize>>()?);
                } else if visited.insert(Key::of(groups[0][0].view())) {
                    self.tables_left = self.tables_left.checked_sub(1)?;
                    let games = groups.remove(0);
                    if games.iter().filter(|game| self.can_win(game)).count() > best {
                        waiting.push(games);
                    }
                }
            }
        }
        Some(best)
    }
}

fn by_view(games: impl Iterator<Item = Position>) -> Vec<Vec<Position>> {
    let mut groups: Vec<Vec<Position>> = Vec::new();
    for game in games {
        match groups.iter_mut().find(|group| group[0].view() == game.view()) {
            Some(group) => group.push(game),
            None => groups.push(vec![game]),
        }
    }
    groups
}
