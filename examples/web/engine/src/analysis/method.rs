//! The method that a person can learn: its moves, and a table for each of its habits.

use js_sys::Number;
use klondike_bot as bot;
use klondike_rules::Move;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::lesson::Habit;
use crate::convert::{Result, read, read_number, write};
use crate::position::{Position, View};

/// What the method plays next, with any draws, and the habit that says so.
#[derive(Tsify, Serialize)]
pub struct MethodMoves {
    habit: Habit,
    moves: Vec<Move>,
}

/// Asks the six habits what to play. There is no answer if they have won, or give up.
#[wasm_bindgen(js_name = methodMoves)]
pub fn method_moves(view: Ts<View>) -> Result<Option<Ts<MethodMoves>>> {
    let next = bot::Habit::next_moves(&read(view)?.try_into()?);
    next.map(|(habit, moves)| write(MethodMoves { habit: habit.into(), moves })).transpose()
}

/// A habit, and a small table on which it chooses the next move.
#[derive(Tsify, Serialize)]
pub struct HabitExample {
    habit: Habit,
    /// The habit as an English sentence, whose wording may change.
    text: String,
    /// The table, with its unknown cards filled in so that it can be played.
    position: Position,
}

/// The table that shows a habit, with its unknown cards shuffled by `seed`.
#[wasm_bindgen(js_name = habitExample)]
pub fn habit_example(habit: Ts<Habit>, seed: &Number) -> Result<Ts<HabitExample>> {
    let (habit, seed) = (read(habit)?, read_number(seed, "seed")?);
    let named = bot::Habit::ALL.into_iter().find(|&each| Habit::from(each) == habit);
    let named = named.expect("each name is a habit's");
    write(HabitExample {
        habit,
        text: named.to_string(),
        position: (&named.example().guess(seed)).into(),
    })
}
