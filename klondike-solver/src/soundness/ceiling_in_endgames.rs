//! The ceiling on blind play against a plain search, where few cards are hidden.

use klondike_rules::{Budget, Card, Position, Rank, Setup, Solver, Suit};

use super::blind_play::BlindPlay;
use super::positions::{Family, Positions};
use super::sample_size;
use crate::ceiling::Rivalry;
use crate::shortcuts::{Mutant, Switches};
use crate::{DEFAULT_MEMORY, FastSolver};

/// The plain search gives up on an endgame after this many tables.
const TABLES: usize = 1_000;

/// A cramped table with the low cards home, under any rules, and only four cards unseen.
fn endgame(random: &mut Positions) -> Position {
    let rules = random.rules();
    let mut setup = Setup::default();
    let mut cards = Vec::new();
    for suit in Suit::ALL {
        let height = 5 + random.below(4);
        setup.foundations.push(Card::new(Rank::ALL[height - 1], suit));
        cards.extend(Rank::ALL[height..].iter().map(|&rank| Card::new(rank, suit)));
    }
    let mut take = |random: &mut Positions| cards.swap_remove(random.below(cards.len()));
    let in_stock = if rules.passes().is_some() { random.below(3) } else { 0 };
    setup.stock = (0..in_stock).map(|_| Some(take(random))).collect();
    for _ in in_stock..4 {
        setup.face_down[4 + random.below(3)].push(Some(take(random)));
    }
    setup.face_up = std::array::from_fn(|_| vec![take(random)]);
    setup.waste = cards.into_iter().map(Some).collect();
    let size = setup.waste.len();
    (1..size).for_each(|last| setup.waste.swap(last, random.below(last + 1)));
    setup.position(rules).unwrap()
}

/// Every position that looks like this one.
fn arrangements(position: &Position) -> Vec<Position> {
    let mut all = Vec::new();
    for guess in (0..).map(|seed| position.view().guess(seed)) {
        if !all.contains(&guess) {
            all.push(guess);
        }
        if all.len() == 24 {
            break;
        }
    }
    all
}

struct Endgames {
    random: Positions,
    plain: BlindPlay,
    solver: FastSolver,
    rivalry: Rivalry,
}

impl Endgames {
    fn new(switches: Switches) -> Self {
        let mut random = Positions::new(Family::Mixed, 20);
        Self {
            rivalry: Rivalry::new(&endgame(&mut random), switches, DEFAULT_MEMORY),
            random,
            plain: BlindPlay::default(),
            solver: FastSolver::default().with_switches(switches),
        }
    }

    fn are_rivals(&mut self, one: &Position, other: &Position) -> bool {
        let meter = &mut Budget::default().start();
        self.rivalry.first_among(one, [((), other.clone())], meter).unwrap().is_some()
    }

    /// The winnable arrangements of an endgame, of which the first two are said to be rivals. Few
    /// endgames have any, and the plain search is too slow to look for them.
    fn next_with_rivals(&mut self) -> Vec<Position> {
        loop {
            let one = endgame(&mut self.random);
            let other = one.view().guess(0);
            if one != other && self.are_rivals(&one, &other) {
                let mut games = arrangements(&one);
                games.retain(|game| self.plain.can_win(game));
                games.sort_by_key(|game| *game != one && *game != other);
                return games;
            }
        }
    }

    /// Compares pairs until so many were rivals. Says how many were not.
    fn check_pairs(&mut self, count: usize) -> Result<usize, String> {
        let (mut rivals, mut others) = (0, 0);
        while rivals < count {
            for pair @ [one, other] in self.next_with_rivals().as_chunks().0.iter().take(3) {
                let Some(won) = self.plain.most_won(pair, TABLES) else { break };
                if self.are_rivals(one, other) != (won == 1) {
                    let rules = one.rules();
                    return Err(format!(
                        "a plain search wins {won}, under {rules}:\n{one}\n{other}"
                    ));
                }
                *(if won == 1 { &mut rivals } else { &mut others }) += 1;
            }
        }
        Ok(others)
    }

    /// Checks so many ceilings. Says how many are just what the best player wins.
    fn check_ceilings(&mut self, count: usize) -> Result<usize, String> {
        let (mut checked, mut exact) = (0, 0);
        while checked < count {
            let games = self.next_with_rivals();
            // If two games are slow to search, all of them would be far slower.
            let is_small = self.plain.most_won(&games[..2], TABLES / 10).is_some();
            let best = is_small.then(|| self.plain.most_won(&games, TABLES)).flatten();
            let Some(best) = best else { continue };
            let fault = |what| Err(format!("{what}, under {}:\n{}", games[0].rules(), games[0]));
            let mut pairs = Vec::new();
            for game in &games {
                let rival = self.solver.rival(game, &Budget::default()).unwrap();
                pairs.extend(rival.map(|rival| (game.clone(), rival)));
            }
            let ceiling = games.len() - pairs.len() / 2;
            if !pairs.iter().all(|(game, rival)| pairs.contains(&(rival.clone(), game.clone()))) {
                return fault("a pairing is not mutual");
            } else if ceiling < best {
                return fault("the ceiling is below the best play");
            }
            (checked, exact) = (checked + 1, exact + usize::from(ceiling == best));
        }
        Ok(exact)
    }
}

#[test]
fn rivals_are_just_the_pairs_of_which_a_plain_search_wins_one() {
    let rivals = sample_size(2_000) / 50;
    let others = Endgames::new(Switches::default()).check_pairs(rivals).unwrap();
    println!("the plain search agrees on {rivals} pairs of rivals, and {others} other pairs");
    assert!(others > rivals / 2);
}

#[test]
fn the_ceiling_is_never_below_the_best_blind_play() {
    let endgames = sample_size(2_000) / 250;
    let exact = Endgames::new(Switches::default()).check_ceilings(endgames).unwrap();
    println!("the ceiling holds in {endgames} endgames, and is exact in {exact}");
    assert!(exact > 0);
}

#[test]
fn a_search_that_peeks_or_overlooks_a_move_is_caught() {
    use Mutant::{OverlooksDrawingToLook, OverlooksOtherStances, PeeksUnderBases};
    for mutant in [PeeksUnderBases, OverlooksOtherStances, OverlooksDrawingToLook] {
        assert!(Endgames::new(Switches::with(mutant)).check_pairs(1_000).is_err(), "{mutant:?}");
        println!("{mutant:?} {:?}", std::time::SystemTime::now());
    }
    assert!(Endgames::new(Switches::with(OverlooksDrawingToLook)).check_ceilings(100).is_err());
}
