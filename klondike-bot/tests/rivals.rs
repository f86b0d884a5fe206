//! No blind player wins both of two rivals. If a bot does, it peeks, or the solver's ceiling is wrong.

use klondike_bot::{Bot, Skill};
use klondike_rules::{Budget, Deal, Player, Position, Rules, Solver};
use klondike_solver::FastSolver;

fn wins(skill: Skill, game: &Position) -> bool {
    let (mut bot, mut position) = (Bot::new(skill), game.clone());
    while let Some(mv) = bot.choose(position.view()) {
        position.play(mv).unwrap();
    }
    position.is_won()
}

#[test]
fn no_bot_wins_both_of_two_rivals() {
    let pairs = std::env::var("KLONDIKE_PAIRS").map_or(3, |count| count.parse().unwrap());
    let (mut solver, budget) = (FastSolver::default(), Budget::default().with_positions(30_000));
    let (draw_3, mut split) = (Rules::default().with_draw(3).unwrap(), 0);
    for rules in [Rules::default(), draw_3, Rules::VEGAS_DRAW_1, Rules::VEGAS_DRAW_3] {
        let deals = (1..).map(|number| Deal::new(number).position(rules));
        let rivals = deals.filter_map(|deal| Some([solver.rival(&deal, &budget).ok()??, deal]));
        for pair in rivals.take(pairs) {
            for skill in [Skill::Priority, Skill::Habits, Skill::Varied, Skill::Expert] {
                let won = pair.iter().filter(|game| wins(skill, game)).count();
                assert!(won < 2, "{skill} wins both of\n{}\n{}", pair[0], pair[1]);
                split += usize::from(skill == Skill::Expert && won == 1);
            }
        }
    }
    println!("the expert wins one game in {split} of {} pairs", 4 * pairs);
    assert!(split > 0);
}
