//! Training is repeatable and resumable, and what it stores opens or is clearly refused.

mod common;

use common::{draw, game_of, play, wins};
use klondike_bot::{Bot, CheckpointError, Goal, Skill, Trainer, Training, Weights, WeightsError};
use klondike_rules::{Deal, Player, Rules};

/// Written by `frozen_training().start(0)`: the checkpoint before its one game, and the weights after.
const WEIGHTS_V1: &[u8] = include_bytes!("fixtures/weights-v1.bin");
const WEIGHTS_V2: &[u8] = include_bytes!("fixtures/weights-v2.bin");
const CHECKPOINT_V1: &[u8] = include_bytes!("fixtures/checkpoint-v1.bin");
/// Written by `frozen_second_stage().start(0)`, before its one game.
const CHECKPOINT_V2: &[u8] = include_bytes!("fixtures/checkpoint-v2.bin");

fn frozen_training() -> Training {
    Training::new(Rules::default(), Goal::Win).with_games(1)
}

fn frozen_second_stage() -> Training {
    frozen_training().with_weights(Weights::from_bytes(WEIGHTS_V1).unwrap())
}

/// A file with some bytes replaced, and a checksum to match.
fn rewritten(file: &[u8], place: usize, bytes: &[u8]) -> Vec<u8> {
    let mut body = file[..file.len() - 4].to_vec();
    body[place..][..bytes.len()].copy_from_slice(bytes);
    [&body[..], &crc32fast::hash(&body).to_le_bytes()].concat()
}

fn trained(training: &Training, seed: u64) -> Trainer {
    let mut trainer = training.start(seed);
    trainer.play(trainer.games_left());
    trainer
}

fn expert(weights: &Weights) -> Bot {
    Bot::new(Skill::Expert).with_weights(weights.clone())
}

/// The checksums pin down the arithmetic, whichever vector instructions do it.
#[test]
fn training_gives_the_same_weights_everywhere() {
    let checksums = Training::all().map(|training| {
        // The rest of a file is its header and its own checksum.
        let weights = trained(&training.with_games(100), 0).weights();
        let body = &weights.as_bytes()[23..weights.as_bytes().len() - 4];
        crc32fast::hash(&[&WEIGHTS_V1[..19], body].concat())
    });
    assert_eq!(checksums.collect::<Vec<_>>(), [0x1f2dc47b, 0x21d4d164, 0x8d931b68, 0x5326c499]);
}

#[test]
fn so_does_the_second_stage() {
    let training = frozen_second_stage().with_games(300);
    assert_eq!(trained(&training, 0).weights().to_string(), "draw-one d4efaf72");
}

#[test]
fn the_second_stage_goes_on_learning() {
    let training = Training::new(Rules::default(), Goal::Win);
    let first = trained(&training.clone().with_games(2_000), 0).weights();
    let mut trainer = training.with_weights(first).with_games(100_000).start(1);
    let curve: Vec<_> = (0..5).map(|_| trainer.play(1_280)).collect();
    assert!(curve[4].strength > curve[0].strength + 0.02, "{curve:?}");
}

#[test]
fn training_from_nothing_learns_to_win() {
    let mut trainer = Training::new(Rules::default(), Goal::Win).with_games(6_000).start(0);
    let curve: Vec<_> = (0..10).map(|_| trainer.play(600)).collect();
    assert!(curve[9].strength > curve[0].strength + 0.02, "{curve:?}");
    assert_eq!(curve.iter().map(|point| point.games).sum::<u64>(), 6_000);
    assert_eq!(curve.iter().map(|point| point.wins).sum::<u64>(), trainer.wins());
    assert_eq!(trainer.play(1).games, 0);
}

#[test]
fn a_resumed_training_ends_as_an_unbroken_one() {
    let rules = Rules::VEGAS_DRAW_3.with_take_back(false);
    let first = Training::new(rules, Goal::MostCards).with_games(70);
    for training in [first.clone(), first.with_weights(Weights::shipped(rules)).with_games(300)] {
        let mut trainer = training.start(7);
        while trainer.games_left() > 0 {
            trainer.play(20);
            trainer = training.resume(7, &trainer.checkpoint()).unwrap();
        }
        let unbroken = trained(&training, 7);
        assert_eq!(trainer.weights().as_bytes(), unbroken.weights().as_bytes());
        assert_eq!(trainer.wins(), unbroken.wins());
    }
}

#[test]
fn a_checkpoint_resumes_no_other_training() {
    let rules = Rules::default();
    let others = [
        frozen_training().with_games(2),
        frozen_training().with_weights(Weights::shipped(rules)),
        Training::new(rules, Goal::MostCards).with_games(1),
        Training::new(rules.with_take_back(false), Goal::Win).with_games(1),
        Training::all().next().unwrap().with_games(1),
    ];
    let refusal = |training: &Training, seed| training.resume(seed, CHECKPOINT_V1).unwrap_err();
    assert!(others.iter().all(|other| refusal(other, 0) == CheckpointError::OtherTraining));
    assert_eq!(refusal(&frozen_training(), 1), CheckpointError::OtherTraining);
}

#[test]
fn files_of_every_version_open() {
    let weights = Weights::from_bytes(WEIGHTS_V1).unwrap();
    assert!(
        weights.are_trained_for(Rules::default()) && !weights.are_trained_for(Rules::VEGAS_DRAW_1)
    );
    let game = |weights| play(expert(weights), Deal::new(1).position(Rules::default())).0;
    assert!(game(&weights).len() > 24);
    assert_eq!(game(&weights), game(&Weights::from_bytes(WEIGHTS_V2).unwrap()));

    let mut trainer = frozen_training().resume(0, CHECKPOINT_V1).unwrap();
    assert_eq!((trainer.games_played(), trainer.games_left()), (0, 1));
    trainer.play(1);
    assert!(trainer.weights().as_bytes() == WEIGHTS_V2);

    let trainer = frozen_second_stage().resume(0, CHECKPOINT_V2).unwrap();
    assert_eq!((trainer.games_played(), trainer.games_left()), (0, 1));
    assert!(trainer.checkpoint() == CHECKPOINT_V2);
    assert!(frozen_second_stage().start(0).checkpoint() == CHECKPOINT_V2);
}

/// Version 1 knew no second stage, so a run from weights had the first one's pace and usual games.
#[test]
fn an_old_run_from_weights_goes_on_as_it_began() {
    let (checksum, games) = (&WEIGHTS_V1[WEIGHTS_V1.len() - 4..], 4_000_000_u64.to_le_bytes());
    let old = rewritten(CHECKPOINT_V1, 31, &[checksum, &games].concat());
    let training = Training::new(Rules::default(), Goal::Win);
    let from_weights = training.clone().with_weights(Weights::from_bytes(WEIGHTS_V1).unwrap());
    let saved_again = from_weights.resume(0, &old).unwrap().checkpoint();
    let [resumed, unbroken] = [from_weights.resume(0, &saved_again).unwrap(), training.start(0)]
        .map(|mut trainer| (trainer.play(64), trainer.games_left(), trainer.weights().to_string()));
    assert_eq!(resumed, unbroken);
}

#[test]
fn other_files_are_refused_with_their_cause() {
    let changed = |file: &[u8], place: usize| {
        let mut file = file.to_vec();
        file[place] ^= 3;
        file
    };
    let refusal = |file: &[u8]| Weights::from_bytes(file).unwrap_err();
    assert_eq!(refusal(b""), WeightsError::NotWeights);
    assert_eq!(refusal(CHECKPOINT_V1), WeightsError::NotWeights);
    assert_eq!(refusal(&changed(WEIGHTS_V1, 18)), WeightsError::Version(769));
    assert_eq!(refusal(&rewritten(WEIGHTS_V2, 19, &[0])), WeightsError::OtherInputs);
    assert_eq!(refusal(&changed(WEIGHTS_V1, 9_000)), WeightsError::Damaged);
    assert_eq!(refusal(&[WEIGHTS_V1, b"\n"].concat()), WeightsError::Damaged);
    for length in (17..30).chain([WEIGHTS_V1.len() - 1]) {
        assert_eq!(refusal(&WEIGHTS_V1[..length]), WeightsError::Damaged);
    }

    let refusal = |file: &[u8]| frozen_training().resume(0, file).unwrap_err();
    assert_eq!(refusal(WEIGHTS_V1), CheckpointError::NotCheckpoint);
    assert_eq!(refusal(&rewritten(CHECKPOINT_V2, 20, &[3])), CheckpointError::Version(3));
    assert_eq!(refusal(&rewritten(CHECKPOINT_V2, 22, &[2])), CheckpointError::Damaged);
    assert_eq!(refusal(CHECKPOINT_V2), CheckpointError::OtherTraining);
    // The file ends with the last number of the last axis.
    let stretched = rewritten(CHECKPOINT_V2, CHECKPOINT_V2.len() - 8, &1e9_f32.to_le_bytes());
    assert_eq!(frozen_second_stage().resume(0, &stretched).unwrap_err(), CheckpointError::Damaged);
    assert_eq!(refusal(&CHECKPOINT_V1[..5_000]), CheckpointError::Damaged);
}

#[test]
fn a_bot_plays_by_the_weights_that_it_is_given() {
    let rules = Rules::default();
    let shipped = Weights::from_bytes(Weights::shipped(rules).as_bytes()).unwrap();
    let game = |bot| play(bot, Deal::new(1).position(rules));
    assert_eq!(game(expert(&shipped)), game(Bot::new(Skill::Expert)));

    let untrained = Weights::from_bytes(WEIGHTS_V1).unwrap();
    assert!(wins(&expert(&untrained), rules, 100) + 5 < wins(&expert(&shipped), rules, 100));
}

/// Once a waste card has been played, a look is no longer free, and the bot must weigh its moves.
#[test]
fn a_bot_that_joins_midway_plays_by_them_too() {
    let untrained = Weights::from_bytes(WEIGHTS_V1).unwrap();
    let differs = |number: u64| {
        let game = game_of(Skill::Priority, Deal::new(number).position(draw(3)));
        let mut views = game.iter().map(|(position, _)| position.view());
        let out_of_step =
            views.find(|view| view.stock().contains(&None) && view.waste().len() % 3 > 0);
        out_of_step.is_some_and(|view| {
            expert(&untrained).choose(view) != Bot::new(Skill::Expert).choose(view)
        })
    };
    assert!((1..=60).any(differs));
}

#[test]
fn the_shipped_weights_are_under_a_megabyte() {
    let rule_sets = [draw(1), draw(3), Rules::VEGAS_DRAW_1, Rules::VEGAS_DRAW_3];
    assert!(rule_sets.iter().all(|&rules| Weights::shipped(rules).are_trained_for(rules)));
    let sizes = rule_sets.map(|rules| Weights::shipped(rules).as_bytes().len());
    assert!(sizes.iter().sum::<usize>() < 1_000_000, "{sizes:?}");
}
