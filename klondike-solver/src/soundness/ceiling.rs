//! The tests that stand behind the ceiling on blind play.

use klondike_bot::{Bot, Skill};
use klondike_rules::{Budget, Card, Deal, Player, Position, Rank, Rules, Setup, Solver, Suit};

use super::blind_play::BlindPlay;
use super::positions::{Family, Positions};
use super::sample_size;
use crate::ceiling::{Rivalry, Round};
use crate::shortcuts::{Mutant, Switches};
use crate::{DEFAULT_MEMORY, FastSolver};

/// The plain search gives up on an endgame after this many tables.
const TABLES: usize = 2_000;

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

fn are_rivals(rivalry: &mut Rivalry, one: &Position, other: &Position) -> bool {
    let meter = &mut Budget::default().start();
    rivalry.first_among(one, [((), other.clone())], meter).unwrap().is_some()
}

#[derive(Debug, Default)]
struct Tally {
    endgames: usize,
    /// The endgames whose ceiling is below the games that can be won.
    lowered: usize,
    pairs: usize,
    rivals: usize,
}

/// Checks endgames until so many have had their ceiling lowered, or one shows a fault.
fn check_endgames(switches: Switches, lowered: usize) -> Result<Tally, String> {
    let (mut random, mut plain) = (Positions::new(Family::Mixed, 20), BlindPlay::default());
    let (mut solver, mut tally) = (FastSolver::default().with_switches(switches), Tally::default());
    while tally.lowered < lowered {
        let mut games = arrangements(&endgame(&mut random));
        games.retain(|game| plain.can_win(game));
        let Some(best) = plain.most_won(&games, TABLES).filter(|_| games.len() > 1) else {
            continue;
        };
        let fault =
            |what: &str, game: &Position| Err(format!("{what}, under {}:\n{game}", game.rules()));

        let partners: Vec<_> =
            games.iter().map(|game| solver.rival(game, &Budget::default()).unwrap()).collect();
        for (game, partner) in games.iter().zip(&partners) {
            let mutual = |(other, theirs): (&Position, &Option<Position>)| {
                partner.as_ref() == Some(other) && theirs.as_ref() == Some(game)
            };
            if partner.is_some() && !games.iter().zip(&partners).any(mutual) {
                return fault("a pairing is not mutual", game);
            }
        }
        let paired = partners.iter().flatten().count();
        if games.len() - paired / 2 < best {
            return fault("the ceiling is below the best play", &games[0]);
        }
        tally.endgames += 1;
        tally.lowered += usize::from(paired > 0);

        // Where one player wins every game, no two are rivals, and the pairing has just said so.
        if best == games.len() {
            continue;
        }
        let rivalry = &mut Rivalry::new(&games[0], switches, DEFAULT_MEMORY);
        for (index, one) in games.iter().enumerate() {
            let other = &games[(index + 1 + random.below(games.len() - 1)) % games.len()];
            let Some(won) = plain.most_won(&[one.clone(), other.clone()], TABLES) else { continue };
            if are_rivals(rivalry, one, other) != (won == 1) {
                return fault(&format!("a plain search wins {won} of this and\n{other}"), one);
            }
            tally.pairs += 1;
            tally.rivals += usize::from(won == 1);
        }
    }
    Ok(tally)
}

#[test]
fn in_endgames_rivals_and_ceilings_agree_with_a_plain_search() {
    let tally = check_endgames(Switches::default(), sample_size(2_000) / 100).unwrap();
    println!("{tally:?}");
    assert!(tally.rivals >= tally.lowered && tally.pairs > 2 * tally.rivals, "{tally:?}");
}

#[test]
fn endgames_catch_a_search_that_peeks_or_overlooks_a_move() {
    for mutant in
        [Mutant::PeeksUnderBases, Mutant::OverlooksOtherStances, Mutant::OverlooksDrawingToLook]
    {
        let fault = check_endgames(Switches::with(mutant), 1_000).expect_err("it is unsound");
        println!("{mutant:?} was caught: {}", fault.lines().next().unwrap());
    }
}

fn wins(mut bot: Bot, game: &Position) -> bool {
    let mut position = game.clone();
    while let Some(mv) = bot.choose(position.view()) {
        position.play(mv).unwrap();
    }
    position.is_won()
}

/// Has bots play so many pairs of rivals. Says how many pairs cost the expert just one game.
fn check_bots(switches: Switches, rules: Rules, pairs: usize) -> Result<usize, String> {
    let deals = (1..).map(|number| Deal::new(number).position(rules));
    let rivals = deals.filter_map(|deal| {
        let near = Round::all_for(deal.view());
        // The last rounds are the widest.
        let near = near[..10].iter().chain(near.iter().rev().take(10));
        let candidates = near.map(|round| ((), round.applied_to(&deal)));
        let meter = &mut Budget::default().with_positions(30_000).start();
        let found =
            Rivalry::new(&deal, switches, DEFAULT_MEMORY).first_among(&deal, candidates, meter);
        found.ok().flatten().map(|((), rival)| [deal, rival])
    });
    let mut split = 0;
    for pair in rivals.take(pairs) {
        for skill in [Skill::Priority, Skill::Habits, Skill::Varied, Skill::Expert] {
            let won = pair.iter().filter(|game| wins(Bot::new(skill), game)).count();
            if won == 2 {
                return Err(format!("{skill} wins both, under {rules}:\n{}\n{}", pair[0], pair[1]));
            }
            split += usize::from(skill == Skill::Expert && won == 1);
        }
    }
    Ok(split)
}

#[test]
fn no_bot_wins_both_of_two_rivals() {
    let (draw_3, pairs) = (Rules::default().with_draw(3).unwrap(), sample_size(1_000) / 200);
    let splits = [Rules::default(), draw_3, Rules::VEGAS_DRAW_1, Rules::VEGAS_DRAW_3]
        .map(|rules| check_bots(Switches::default(), rules, pairs).unwrap());
    println!("of {pairs} pairs under each rule set, the expert wins one game in {splits:?}");
    assert!(splits.iter().sum::<usize>() > pairs);
}

#[test]
fn bots_catch_a_search_that_overlooks_a_move() {
    let switches = Switches::with(Mutant::OverlooksOtherStances);
    assert!(check_bots(switches, Rules::default(), 1_000).is_err());
}

#[test]
fn a_budget_leaves_the_pairing_undecided_or_as_it_is() {
    let (mut solver, mut paired) = (FastSolver::default(), 0);
    for deal in
        (1..=sample_size(1_500) as u64 / 100).map(|it| Deal::new(it).position(Rules::default()))
    {
        let rival = solver.rival(&deal, &Budget::default()).unwrap();
        if let Some(rival) = &rival {
            assert_eq!(solver.rival(rival, &Budget::default()), Ok(Some(deal.clone())));
            paired += 1;
        }
        for positions in [0, 1, 30, 1_000, 3_000, 20_000] {
            if let Ok(answer) = solver.rival(&deal, &Budget::default().with_positions(positions)) {
                assert_eq!(answer, rival, "with {positions} positions:\n{deal}");
            }
        }
    }
    assert!(paired > 0);
}
