//! Deals a game, solves it, lets a bot play it blind, and measures both on many deals.

use std::io::{Write, stdout};

use klondike_bot::{Bot, Skill};
use klondike_rules::{Budget, Deal, Rules, Solver, Verdict};
use klondike_solver::FastSolver;
use klondike_stats::{Study, checked};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rules = Rules::default();
    let position = Deal::new(1).position(rules);

    let solved = match FastSolver::default().solve(&position, &Budget::default()).verdict {
        Verdict::Winnable(moves) => format!("It can be won, in {} moves.", moves.len()),
        verdict => format!("It is {verdict}."),
    };

    let game = checked::play(Bot::new(Skill::Expert), &position)?;
    let played = format!("Blind, the expert gets {} cards home.", game.end.view().cards_home());

    let report = Study::new(rules)
        .with_player("priority", 1..=1000, || Bot::new(Skill::Priority))
        .with_solver("fast", 1..=1000, FastSolver::default)
        .run()?;

    writeln!(stdout(), "{position}\n\n{solved} {played}\n\n{report}").ok();
    Ok(())
}
