//! What can be asked of a game.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::table::Table;
use super::view::{Destination, Status, Tap, best_move, destinations};
use super::{Game, Scoring};
use crate::convert::{Result, write};
use crate::notation::{Card, Move, Moves};
use crate::position::{Position, View};
use crate::rules::Rules;

#[wasm_bindgen]
impl Game {
    /// What to draw.
    #[wasm_bindgen(getter)]
    pub fn table(&self) -> Result<Ts<Table>> {
        write(self.0.view().into())
    }

    /// What the player knows, for `advise`. That includes the cards seen before an undo.
    #[wasm_bindgen(getter)]
    pub fn view(&self) -> Result<Ts<View>> {
        write(self.0.view().into())
    }

    /// The position now, hidden cards and all, for `solve`.
    #[wasm_bindgen(getter)]
    pub fn position(&self) -> Result<Ts<Position>> {
        write(self.0.position().into())
    }

    /// The position before the first move.
    #[wasm_bindgen(getter)]
    pub fn start(&self) -> Result<Ts<Position>> {
        write(self.0.start().into())
    }

    /// The moves that lead from the start to now.
    #[wasm_bindgen(getter)]
    pub fn moves(&self) -> Result<Ts<Moves>> {
        write(Moves(self.0.moves().to_vec()))
    }

    /// The deal's number, if the game came from one.
    #[wasm_bindgen(getter)]
    pub fn deal(&self) -> Option<String> {
        self.0.deal().map(|deal| deal.to_string())
    }

    #[wasm_bindgen(getter)]
    pub fn rules(&self) -> Result<Ts<Rules>> {
        write(self.0.view().rules().into())
    }

    #[wasm_bindgen(getter)]
    pub fn status(&self) -> Result<Ts<Status>> {
        write(self.0.status().into())
    }

    /// Which trip through the stock this is, from 1.
    #[wasm_bindgen(getter)]
    pub fn pass(&self) -> u32 {
        self.0.view().pass()
    }

    #[wasm_bindgen(getter, js_name = cardsHome)]
    pub fn cards_home(&self) -> u8 {
        self.0.view().cards_home()
    }

    #[wasm_bindgen(getter)]
    pub fn scoring(&self) -> Result<Ts<Scoring>> {
        write(Scoring(self.0.scoring()))
    }

    #[wasm_bindgen(getter)]
    pub fn score(&self) -> f64 {
        self.0.score() as f64
    }

    /// The Vegas money that an old save carried over, or else 0. The bankroll is in a `Summary`.
    #[wasm_bindgen(getter, js_name = openingBankroll)]
    pub fn opening_bankroll(&self) -> f64 {
        self.0.opening_bankroll() as f64
    }

    /// The time played.
    #[wasm_bindgen(getter)]
    pub fn seconds(&self) -> f64 {
        self.0.elapsed().as_secs_f64()
    }

    #[wasm_bindgen(getter, js_name = hadHelp)]
    pub fn had_help(&self) -> bool {
        self.0.had_help()
    }

    #[wasm_bindgen(getter, js_name = canUndo)]
    pub fn can_undo(&self) -> bool {
        self.0.can_undo()
    }

    #[wasm_bindgen(getter, js_name = canRedo)]
    pub fn can_redo(&self) -> bool {
        self.0.can_redo()
    }

    /// The move that a redo would begin with.
    #[wasm_bindgen(getter, js_name = undoneMove)]
    pub fn undone_move(&self) -> Result<Option<Ts<Move>>> {
        self.0.undone_move().map(Move).map(write).transpose()
    }

    /// Whether `finish` would win. It gives away no hidden card.
    #[wasm_bindgen(getter, js_name = canFinish)]
    pub fn can_finish(&self) -> bool {
        self.0.can_finish()
    }

    /// Every legal move.
    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self) -> Result<Ts<Moves>> {
        write(Moves(self.0.view().legal_moves().to_vec()))
    }

    /// Everywhere that a card can go, the best first.
    pub fn destinations(&self, card: Ts<Card>) -> Result<Vec<Ts<Destination>>> {
        destinations(self.0.view(), card)
    }

    /// The move for a tap on a card. It guesses what the player means, and is no advice.
    #[wasm_bindgen(js_name = bestMove)]
    pub fn best_move(&self, card: Ts<Card>, tap: Option<Ts<Tap>>) -> Result<Option<Ts<Move>>> {
        best_move(self.0.view(), card, tap)
    }

    /// The move for a tap on the stock. If it is illegal, playing it throws the reason.
    #[wasm_bindgen(js_name = stockMove)]
    pub fn stock_move(&self) -> Result<Ts<Move>> {
        write(Move(self.0.view().stock_move()))
    }
}
