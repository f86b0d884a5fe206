//! Where the expert throws away deals that can be won, and whether more thought would have helped.
//!
//! `cargo bench -p klondike-bot --bench losses -- DEALS`, on one thread.

use std::error::Error;

use klondike_bot::{Bot, Skill};
use klondike_rules::{Budget, Deals, Move, Player, Position, Review, Rules, Solver, Verdict};
use klondike_solver::FastSolver;

const SOLVER_POSITIONS: u64 = 50_000;

/// The move after which a game could no longer be won.
struct Slip {
    face_down: usize,
    is_from_the_stock: bool,
    /// Whether the master, in the expert's place since the last card turned over, turns the next
    /// over with the game still winnable.
    master_avoids_it: bool,
}

fn main() -> Result<(), Box<dyn Error>> {
    let deals = std::env::args().skip(1).find(|word| word != "--bench");
    let deals: Deals = deals.ok_or("give deals, such as 1-300")?.parse()?;
    for rules in [Rules::default(), Rules::default().with_draw(3)?] {
        let slips: Vec<Slip> =
            deals.iter().filter_map(|deal| slip(&deal.position(rules))).collect();
        let share = |holds: fn(&Slip) -> bool| {
            100.0 * slips.iter().filter(|slip| holds(slip)).count() as f64 / slips.len() as f64
        };
        println!("{rules}: {} games lost by a move that the solver found", slips.len());
        println!("  with 14 or more cards face down: {:.0}%", share(|slip| slip.face_down >= 14));
        println!("  with 6 or fewer: {:.0}%", share(|slip| slip.face_down <= 6));
        println!("  by playing a stock card: {:.0}%", share(|slip| slip.is_from_the_stock));
        println!("  avoided by the master: {:.0}%", share(|slip| slip.master_avoids_it));
    }
    Ok(())
}

fn slip(start: &Position) -> Option<Slip> {
    let (mut solver, budget) =
        (FastSolver::default(), Budget::default().with_positions(SOLVER_POSITIONS));
    let (moves, after): (Vec<Move>, Vec<Position>) =
        game(Bot::new(Skill::Expert), start.clone()).unzip();
    let Ok(Review::Lost { index, mv, .. }) = start.review(&moves, &mut solver, &budget) else {
        return None;
    };
    let before = index.checked_sub(1).map_or(start, |last| &after[last]);
    let hidden = face_down(before);
    let choice =
        [start].into_iter().chain(&after).find(|position| face_down(position) == hidden)?;
    let mut masters = game(Bot::new(Skill::Master), choice.clone()).map(|(_, position)| position);
    let next = masters.find(|position| face_down(position) < hidden || position.is_won());
    let is_winnable = |next| matches!(solver.solve(&next, &budget).verdict, Verdict::Winnable(_));
    Some(Slip {
        face_down: hidden,
        is_from_the_stock: mv.card().is_some() && mv.card() == before.view().waste_top(),
        master_avoids_it: next.is_some_and(is_winnable),
    })
}

/// Each move of a bot's game, with the position after it.
fn game(mut bot: Bot, mut position: Position) -> impl Iterator<Item = (Move, Position)> {
    std::iter::from_fn(move || {
        let mv = bot.choose(position.view())?;
        position.play(mv).expect("a bot's move is legal");
        Some((mv, position.clone()))
    })
}

fn face_down(position: &Position) -> usize {
    klondike_rules::Column::ALL.into_iter().map(|column| position.face_down(column).len()).sum()
}
