//! Pins the network's inputs. If this fails, the shipped weights no longer mean what they did:
//! undo the change, or train again and copy the new fingerprint from the failure.

use std::fmt::Write;

use klondike_rules::{Deal, Player, Rules};
use klondike_solver::planning::{CardSet, StepFinder};

use super::{FINGERPRINT, Features};
use crate::knowledge::{Aim, KnownTable, Pending};
use crate::players::{Bot, Skill};

/// The features of the table, and of each step from it, as the planner would ask for them.
fn inputs(table: &KnownTable) -> Vec<Features> {
    let (board, start) = (&table.board, table.board.start());
    let order = board.stock_order(start);
    let slots = table.known_reach(start, &order).slots;
    let mut inputs = vec![Features::new(table, start, Pending::Draw)];
    StepFinder::default().list(board, start, (&order, slots), |step| {
        let (pending, mut after) = table.outcome(start, &order, &step);
        board.settle(&mut after, table.on_unknown, |_| ());
        inputs.push(Features::new(table, &after, pending));
    });
    inputs
}

fn mix(sum: u64, value: u64) -> u64 {
    (sum ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(31)
}

fn checksum(sum: u64, features: &Features) -> u64 {
    let number = |cards: &CardSet| cards.map(|card| 1 << card.index()).sum();
    let facts = features.facts.map(u64::from);
    features.planes.iter().map(number).chain(facts).fold(sum, mix)
}

#[test]
fn the_inputs_are_those_that_the_networks_were_trained_on() {
    let draw = |cards| Rules::default().with_draw(cards).unwrap();
    let mut lines = String::new();
    for (rules, aim) in [
        (draw(1), Aim::Win),
        (draw(3), Aim::Win),
        (draw(5).with_take_back(false), Aim::Win),
        (draw(2).with_any_card_fills_gap(true), Aim::Win),
        (Rules::VEGAS_DRAW_1, Aim::MostCards),
        (Rules::VEGAS_DRAW_3, Aim::MostCards),
    ] {
        let (mut states, mut sum) = (0, 0);
        for number in 1..=20 {
            // The priority bot leads the way, since its moves don't depend on a network.
            let (mut position, mut bot) =
                (Deal::new(number).position(rules), Bot::new(Skill::Priority));
            while let Some(mv) = bot.choose(position.view()) {
                let inputs = inputs(&KnownTable::new(position.view(), aim));
                (states, sum) = (states + inputs.len(), inputs.iter().fold(sum, checksum));
                position.play(mv).unwrap();
            }
        }
        writeln!(lines, "{states:6} {sum:016x} {rules}").unwrap();
    }
    let fingerprint = crc32fast::hash(lines.as_bytes());
    assert_eq!(fingerprint, FINGERPRINT, "it is now {fingerprint:#x}, of:\n{lines}");
}
