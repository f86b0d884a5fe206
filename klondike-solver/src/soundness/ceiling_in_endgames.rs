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

/// The same game with some of the waste's cards yet to be drawn, in front of the stock.
fn with_undrawn(game: &Position, cards: usize) -> Position {
    let mut setup = Setup::from(game);
    let undrawn = setup.waste.split_off(setup.waste.len().saturating_sub(cards));
    setup.stock.splice(..0, undrawn);
    setup.position(game.rules()).unwrap()
}

fn are_rivals(rivalry: &mut Rivalry, one: &Position, other: &Position) -> bool {
    let meter = &mut Budget::default().start();
    rivalry.first_among(one, [((), other.clone())], meter).unwrap().is_some()
}

struct Endgames {
    random: Positions,
    plain: BlindPlay,
    solver: FastSolver,
    rivalry: Rivalry,
    /// Picks the endgames that are worth a plain search.
    proposer: Rivalry,
}

impl Endgames {
    fn new(switches: Switches) -> Self {
        let mut random = Positions::new(Family::Mixed, 20);
        let first = endgame(&mut random);
        Self {
            rivalry: Rivalry::new(&first, switches, DEFAULT_MEMORY),
            proposer: Rivalry::new(&first, switches, DEFAULT_MEMORY),
            random,
            plain: BlindPlay::default(),
            solver: FastSolver::default().with_switches(switches),
        }
    }

    /// The winnable arrangements of an endgame, of which the first two are said to be rivals. Few
    /// endgames have any, and the plain search is too slow to look for them.
    fn next_with_rivals(&mut self, undrawn: usize) -> Vec<Position> {
        loop {
            let start = endgame(&mut self.random);
            let [one, other] = [&start, &start.view().guess(0)].map(|it| with_undrawn(it, undrawn));
            if one != other && are_rivals(&mut self.proposer, &one, &other) {
                let mut games: Vec<_> =
                    arrangements(&start).iter().map(|it| with_undrawn(it, undrawn)).collect();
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
            let undrawn = self.random.below(14);
            for pair @ [one, other] in self.next_with_rivals(undrawn).as_chunks().0.iter().take(3) {
                let Some(won) = self.plain.most_won(pair, TABLES) else { break };
                if are_rivals(&mut self.rivalry, one, other) != (won == 1) {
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
            let games = self.next_with_rivals(0);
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
    let rivals = sample_size(2_000) / 100;
    let others = Endgames::new(Switches::default()).check_pairs(rivals).unwrap();
    println!("the plain search agrees on {rivals} pairs of rivals, and {others} other pairs");
    assert!(others > rivals / 2);
}

#[test]
fn the_ceiling_is_never_below_the_best_blind_play() {
    let endgames = sample_size(2_000) / 500;
    let exact = Endgames::new(Switches::default()).check_ceilings(endgames).unwrap();
    println!("the ceiling holds in {endgames} endgames, and is exact in {exact}");
    assert!(exact > 0);
}

#[test]
fn a_search_that_peeks_is_caught() {
    let mut endgames = Endgames::new(Switches::with(Mutant::PeeksUnderBases));
    // It would hardly ever propose a pair by itself.
    endgames.proposer = Endgames::new(Switches::default()).proposer;
    assert!(endgames.check_pairs(100).is_err());
}

#[test]
fn a_search_that_overlooks_a_move_is_caught() {
    let with = |mutant| Endgames::new(Switches::with(mutant));
    assert!(with(Mutant::OverlooksDrawingToLook).check_pairs(100).is_err());
    assert!(with(Mutant::OverlooksOtherStances).check_pairs(100).is_err());
    assert!(with(Mutant::OverlooksOtherStances).check_ceilings(100).is_err());
}
