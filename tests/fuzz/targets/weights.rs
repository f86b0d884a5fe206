//! Weights that load can be played by, and a checkpoint that loads can be trained on from.

#![no_main]

use klondike_bot::{Bot, Goal, Skill, Training, Weights};
use klondike_rules::{Deal, Player, Rules};

const FIRST_WEIGHTS: &[u8] = include_bytes!("../../../klondike-bot/tests/fixtures/weights-v1.bin");

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    load(bytes);
    // A fuzzer would never find the checksum, and so would never get past it.
    if let Some((body, _)) = bytes.split_last_chunk::<4>() {
        load(&[body, &crc32fast::hash(body).to_le_bytes()].concat());
    }
});

fn load(bytes: &[u8]) {
    let rules = Rules::default();
    if let Ok(weights) = Weights::from_bytes(bytes) {
        assert_eq!(weights.as_bytes(), bytes);
        let mut position = Deal::new(1).position(rules);
        let mv = Bot::new(Skill::Expert).with_weights(weights).choose(position.view());
        assert!(mv.is_none_or(|mv| position.play(mv).is_ok()));
    }
    // These are the trainings of the frozen checkpoints.
    let first = Training::new(rules, Goal::Win).with_games(1);
    let second = first.clone().with_weights(Weights::from_bytes(FIRST_WEIGHTS).unwrap());
    for training in [first, second] {
        let Ok(mut trainer) = training.resume(0, bytes) else { continue };
        let saved = trainer.checkpoint();
        assert!(training.resume(0, &saved).unwrap().checkpoint() == saved);
        trainer.play(1);
        Weights::from_bytes(trainer.weights().as_bytes()).unwrap();
    }
}
