//! Deals a game, solves it, lets a bot play it blind, and measures both on many deals.

use klondike_bot::{Bot, Skill};
use klondike_rules::{Budget, Deal, Rules, Solver, Verdict};
use klondike_solver::FastSolver;
use klondike_stats::{Study, checked};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rules = Rules::default();
    let position = Deal::new(1).position(rules);
    println!("{position}\n");

    match FastSolver::default().solve(&position, &Budget::default()).verdict {
        Verdict::Winnable(moves) => println!("It can be won, in {} moves.", moves.len()),
        verdict => println!("It is {verdict}."),
    }

    let game = checked::play(Bot::new(Skill::Expert), &position)?;
    println!("Playing blind, the expert gets {} cards home.\n", game.end.view().cards_home());

    let report = Study::new(rules)
        .with_player("priority", 1..=1000, || Bot::new(Skill::Priority))
        .with_solver("fast", 1..=1000, FastSolver::default)
        .run()?;
    println!("{report}");
    Ok(())
}
