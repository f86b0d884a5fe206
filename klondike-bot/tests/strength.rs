//! The bots are as strong as the manual says. The deals are fixed, so every run gives the same result.

mod common;

use common::{cards_home, draw, wins};
use klondike_bot::{Bot, Goal, Skill, Weights};
use klondike_rules::{Rules, Scoring};

#[test]
fn each_rung_of_the_ladder_wins_more() {
    for rules in [draw(1), draw(3)] {
        let ladder = [Skill::Random, Skill::Priority, Skill::Varied]
            .map(|skill| wins(&Bot::new(skill), rules, 200));
        assert!(ladder[0] + 10 < ladder[1] && ladder[1] + 40 < ladder[2], "{rules}: {ladder:?}");
    }
}

/// With good weights it takes thousands of deals to measure the gap, which a study does. Untrained
/// ones leave the master far more to put right.
#[test]
fn the_master_beats_the_expert() {
    let untrained = Weights::from_bytes(include_bytes!("fixtures/weights-v1.bin")).unwrap();
    let bots = [Bot::new(Skill::Expert), Bot::new(Skill::Master).with_effort(4)];
    let [expert, master] = bots.map(|bot| wins(&bot.with_weights(untrained.clone()), draw(1), 100));
    assert!(master > expert + 5, "{master} to {expert}");
}

// Each floor is the published figure, less two standard errors of a sample of this size.

#[test]
fn the_network_for_draw_1_keeps_its_strength() {
    let won = wins(&Bot::new(Skill::Expert), draw(1), 2_000);
    assert!(won >= 1_505, "{won}");
}

#[test]
fn the_network_for_higher_draws_keeps_its_strength() {
    let won = wins(&Bot::new(Skill::Expert), draw(3), 600);
    assert!(won >= 311, "{won}");
}

#[test]
fn the_networks_for_vegas_keep_their_strength() {
    let bot = Bot::new(Skill::Expert).with_goal(Goal::MostCards);
    for (rules, deals, floor) in
        [(Rules::VEGAS_DRAW_1, 1_000, -2.0), (Rules::VEGAS_DRAW_3, 700, 14.6)]
    {
        let scores = cards_home(&bot, rules, deals).into_iter().map(Scoring::vegas_score);
        let mean = scores.map(|score| score as f64).sum::<f64>() / deals as f64;
        assert!(mean >= floor, "{rules}: {mean}");
    }
}
