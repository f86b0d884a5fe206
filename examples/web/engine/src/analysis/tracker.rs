//! Entering a game that is played somewhere else, and keeping up with it.

use klondike_bot::Tracker;
use klondike_rules::{self as lib, Setup};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::convert::{Result, read, write};
use crate::notation::{Card, Move, Pile};
use crate::position::{Layout, Position, View};

/// The cards that could be written next on a pile of a layout, which need not be whole yet. For
/// the stock or the waste, they are all the cards that it doesn't name.
#[wasm_bindgen(js_name = cardsFor)]
pub fn cards_for(layout: Ts<Layout>, pile: Ts<Pile>) -> Result<Vec<Ts<Card>>> {
    let cards = Setup::from(read(layout)?).cards_for(read(pile)?.try_into()?);
    cards.into_iter().map(Card).map(write).collect()
}

/// Brings a layout to 52 cards, by adding unknown ones to the stock or taking them away.
#[wasm_bindgen(js_name = completeLayout)]
pub fn complete_layout(layout: Ts<Layout>) -> Result<Ts<Layout>> {
    let mut setup = Setup::from(read(layout)?);
    setup.complete_the_deck();
    write(setup.into())
}

/// Something that happened in a game elsewhere.
#[derive(Tsify, Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "a move with its cards, or a count to go back")]
pub enum TrackerStep {
    /// A move, and the cards that it showed, the playable one last. Known cards may be left out,
    /// and so may those that a draw leaves covered.
    Move { r#move: lib::Move, cards: Vec<lib::Card> },
    /// So many moves were undone. The cards that they showed stay known.
    Back { back: usize },
}

/// Steps, the earliest first.
#[derive(Tsify, Deserialize)]
pub struct TrackerSteps(Vec<TrackerStep>);

/// How a game elsewhere stands.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Tracked {
    /// All that is known, for `advise`.
    view: View,
    /// The moves that have not been undone.
    moves: Vec<lib::Move>,
    is_won: bool,
    /// The position before the first move, once every card is known.
    start: Option<Position>,
    /// The position now, once every card is known.
    position: Option<Position>,
}

/// Follows a game from a view. It throws if a move is illegal, or a card is known to be elsewhere.
#[wasm_bindgen]
pub fn track(start: Ts<View>, steps: Ts<TrackerSteps>) -> Result<Ts<Tracked>> {
    let (mut tracker, mut moves) = (Tracker::new(read(start)?.try_into()?), Vec::new());
    for step in read(steps)?.0 {
        match step {
            TrackerStep::Move { r#move, cards } => {
                tracker.play(r#move, &cards)?;
                moves.push(r#move);
            }
            TrackerStep::Back { back } => (0..back).try_for_each(|_| {
                tracker.undo();
                moves.pop().map(drop).ok_or_else(|| JsError::new("there is no move to undo"))
            })?,
        }
    }
    let (view, position) = (tracker.view().clone(), tracker.position());
    let start = position.as_ref().and_then(|_| {
        moves.iter().for_each(|_| _ = tracker.undo());
        tracker.position()
    });
    write(Tracked {
        view: (&view).into(),
        moves,
        is_won: view.is_won(),
        start: start.as_ref().map(Into::into),
        position: position.as_ref().map(Into::into),
    })
}

/// The cards that a move brings into sight, the playable one last, with `null` for an unknown one.
#[derive(Tsify, Serialize)]
pub struct CardsShown(#[tsify(type = "(Card | null)[]")] Vec<Option<lib::Card>>);

/// What a move would turn over, uncover or draw. It throws if the move is illegal.
#[wasm_bindgen(js_name = cardsShown)]
pub fn cards_shown(
    view: Ts<View>,
    #[wasm_bindgen(js_name = "move")] mv: Ts<Move>,
) -> Result<Ts<CardsShown>> {
    write(CardsShown(Tracker::new(read(view)?.try_into()?).cards_shown_by(read(mv)?.0)?))
}
