//! What the review makes of the bots' games.

use klondike_bot::{Advisor, Bot, Mark, Skill};
use klondike_rules::{Deals, Move, Player, Position, Rules};

use crate::draw;
use crate::sample::{Sample, Timings};

pub fn marks(deals: &Deals) {
    for rules in [draw(1), draw(3)] {
        report(deals, rules, Skill::Expert);
        report(deals, rules, Skill::Priority);
    }
}

pub fn vegas_marks(deals: &Deals) {
    for rules in [Rules::VEGAS_DRAW_1, Rules::VEGAS_DRAW_3] {
        report(deals, rules, Skill::Expert);
        report(deals, rules, Skill::Priority);
    }
}

fn report(deals: &Deals, rules: Rules, skill: Skill) {
    let mut marks = [Mark::Inaccuracy, Mark::Mistake, Mark::Blunder].map(|mark| (mark, 0));
    let [mut marks_in_a_game, mut luck, mut given_away, mut revised]: [Sample; 4] =
        Default::default();
    let (mut timings, mut with_a_lesson) = (Timings::default(), 0);
    for start in deals.iter().map(|deal| deal.position(rules)) {
        let moves = game_of(skill, start.clone());
        let review = timings.time(|| Advisor::default().review(&start, &moves));
        let review = review.expect("a bot's moves are legal");
        let marked = || review.moves.iter().filter_map(|played| played.mark);
        for (mark, count) in &mut marks {
            *count += marked().filter(|given| given == mark).count();
        }
        marks_in_a_game.add(marked().count() as f64);
        luck.add(100.0 * review.luck);
        given_away.add(100.0 * review.skill);
        revised.add(100.0 * review.revised);
        with_a_lesson += review.habits.iter().map(|habit| habit.moves).sum::<usize>();
    }
    println!("{rules}; the {skill} bot");
    println!(
        "  marks in a game {marks_in_a_game:.2}; in all {marks:?}; {with_a_lesson} name a habit"
    );
    println!("  points: skill {given_away}, luck {luck}, revised {revised}; {timings}");
}

fn game_of(skill: Skill, mut position: Position) -> Vec<Move> {
    let (mut bot, mut moves) = (Bot::new(skill), Vec::new());
    while let Some(mv) = bot.choose(position.view()) {
        position.play(mv).expect("a bot's move is legal");
        moves.push(mv);
    }
    moves
}
