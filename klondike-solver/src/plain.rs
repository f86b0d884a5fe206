//! The search with no shortcuts, against which every shortcut is tested.

use std::collections::HashSet;
use std::hash::BuildHasherDefault;

use ahash::AHasher;
use klondike_rules::{
    BestLine, Budget, Column, Limit, Meter, Move, Position, Solution, Solver, Suit, Verdict, View,
};

type Visited = HashSet<Key, BuildHasherDefault<AHasher>>;

// What an item is counted as. Real sizes differ by platform, and the limit must not.
const BYTES_IN_THE_SET: usize = 47;
const BYTES_ON_THE_PATH: usize = 640;
const BYTES_UNTRIED: usize = 4;
const _: () = assert!(
    (size_of::<Key>() + 1) * 8 / 7 <= BYTES_IN_THE_SET
        && size_of::<Visit>() <= BYTES_ON_THE_PATH
        && size_of::<Move>() <= BYTES_UNTRIED
);

/// A depth-first search over every legal move, with a set of visited positions.
///
/// It is slow, and simple enough to trust. It answers [`Limit::Memory`] when its set is full.
///
/// ```
/// use klondike_rules::{Budget, Deal, Limit, Rules, Solver, Verdict};
/// use klondike_solver::PlainSolver;
///
/// let position = Deal::new(1).position(Rules::default());
/// let solution = PlainSolver::default().solve(&position, &Budget::default().with_positions(10));
/// assert_eq!(solution.verdict, Verdict::Undecided(Limit::Positions));
/// ```
#[derive(Debug)]
pub struct PlainSolver {
    memory: usize,
    visited: Visited,
    path: Vec<Visit>,
    /// The moves still to try from each position on the path, the next one last.
    untried: Vec<Move>,
}

#[derive(Debug)]
struct Visit {
    position: Position,
    trying: Move,
    first_untried: usize,
}

/// Tells apart any two positions of one game, except by the order of their columns.
///
/// Face-down cards and the stock keep their order, so the cards elsewhere determine them.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Key {
    columns: [u32; 7],
    home: [u8; 4],
    waste: u32,
    limited_pass: u32,
}

impl Key {
    pub(crate) fn of(view: &View) -> Self {
        let mut columns = Column::ALL.map(|column| {
            let Some((first, rest)) = view.face_up(column).split_first() else { return 0 };
            let base = u32::from(first.rank().number()) << 2 | first.suit() as u32;
            let start = 1 << 9 | (view.face_down(column).len() as u32) << 6 | base;
            // A card's parent gives its rank and colour, which leaves one bit.
            rest.iter().fold(start, |code, card| code << 1 | u32::from(card.suit() >= Suit::Hearts))
        });
        columns.sort_unstable();
        Self {
            columns,
            home: Suit::ALL.map(|suit| view.foundation(suit).map_or(0, |top| top.rank().number())),
            waste: view.waste().len() as u32,
            limited_pass: view.rules().passes().map_or(0, |_| view.pass()),
        }
    }
}

impl Default for PlainSolver {
    fn default() -> Self {
        let memory = crate::DEFAULT_MEMORY;
        Self { memory, visited: Visited::default(), path: Vec::new(), untried: Vec::new() }
    }
}

impl PlainSolver {
    /// Caps the search's memory, in bytes. The default is 256 MiB.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..Self::default() }
    }

    /// Visits every position that can be reached, or stops at a win, and keeps the best in `best`.
    fn search(&mut self, root: &Position, meter: &mut Meter, best: &mut Best) -> Result<(), Limit> {
        self.visited.clear();
        self.path.clear();
        self.untried.clear();
        let mut next = Some(root.clone());
        while let Some(position) = next {
            if self.visited.insert(Key::of(position.view())) {
                if position.view().cards_home() > best.cards_home {
                    best.cards_home = position.view().cards_home();
                    best.moves = self.path.iter().map(|visit| visit.trying).collect();
                }
                if position.is_won() {
                    break;
                }
                meter.count_position()?;
                self.check_memory()?;
                self.enter(position);
            }
            next = self.advance();
        }
        Ok(())
    }

    fn enter(&mut self, position: Position) {
        let first_untried = self.untried.len();
        self.untried.extend(position.legal_moves());
        self.untried[first_untried..].sort_by_key(|&mv| promise(position.view(), mv));
        self.path.push(Visit { position, trying: Move::Draw, first_untried });
    }

    /// The position after the next untried move, backing up as far as it takes to find one.
    fn advance(&mut self) -> Option<Position> {
        while self.path.last()?.first_untried == self.untried.len() {
            self.path.pop();
        }
        let visit = self.path.last_mut()?;
        visit.trying = self.untried.pop()?;
        let mut position = visit.position.clone();
        position.play(visit.trying).expect("a generated move is legal");
        Some(position)
    }

    fn check_memory(&self) -> Result<(), Limit> {
        let set = self.visited.len() * BYTES_IN_THE_SET;
        let path = self.path.len() * BYTES_ON_THE_PATH + self.untried.len() * BYTES_UNTRIED;
        // While a collection doubles, it holds its old and new room at once.
        if 3 * (set + path) > self.memory { Err(Limit::Memory) } else { Ok(()) }
    }
}

/// Higher is tried sooner. No move is left out.
fn promise(view: &View, mv: Move) -> usize {
    match mv {
        Move::Home(_) => 20,
        Move::Draw | Move::Redeal => 2,
        Move::ToColumn(card, _) if view.waste_top() == Some(card) => 3,
        Move::ToColumn(card, _) => match view.column_of(card) {
            Some(from) if view.face_up(from)[0] == card => 4 + view.face_down(from).len(),
            Some(_) => 1,
            None => 0,
        },
    }
}

struct Best {
    moves: Vec<Move>,
    cards_home: u8,
}

impl Solver for PlainSolver {
    fn solve(&mut self, position: &Position, budget: &Budget) -> Solution {
        let mut meter = budget.start();
        let mut best = Best { moves: Vec::new(), cards_home: position.view().cards_home().max(51) };
        let verdict = match self.search(position, &mut meter, &mut best) {
            Ok(()) if best.cards_home == 52 => Verdict::Winnable(best.moves),
            Ok(()) => Verdict::Unwinnable,
            Err(limit) => Verdict::Undecided(limit),
        };
        Solution::new(verdict, &meter)
    }

    fn most_cards(&mut self, position: &Position, budget: &Budget) -> BestLine {
        let mut meter = budget.start();
        let mut best = Best { moves: Vec::new(), cards_home: position.view().cards_home() };
        let limit = self.search(position, &mut meter, &mut best).err();
        let mut line = BestLine::new(best.moves, best.cards_home, &meter);
        line.limit = limit;
        if limit.is_none() {
            line.upper_bound = line.cards_home;
        }
        line
    }
}
