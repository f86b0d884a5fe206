//! What a player can do to a game.

use std::time::Duration;

use js_sys::Number;
use klondike_rules::{self as lib, Action};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Game;
use super::events::GameEvent;
use crate::convert::{Result, read, read_number, read_or_default};
use crate::notation::{Move, Moves};

/// What follows a move.
#[derive(Tsify, Deserialize, Default)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct PlayOptions {
    /// Also sends home the cards that no win can need, as part of the same action.
    auto_play: bool,
}

#[wasm_bindgen]
impl Game {
    /// Makes a move. An illegal one throws its cause, and changes nothing.
    pub fn play(
        &mut self,
        mv: Ts<Move>,
        options: Option<Ts<PlayOptions>>,
    ) -> Result<Vec<Ts<GameEvent>>> {
        self.play_with(vec![read(mv)?.0], options)
    }

    /// Makes several moves as one action, or none of them if one is illegal.
    #[wasm_bindgen(js_name = playAll)]
    pub fn play_all(
        &mut self,
        moves: Ts<Moves>,
        options: Option<Ts<PlayOptions>>,
    ) -> Result<Vec<Ts<GameEvent>>> {
        self.play_with(read(moves)?.0, options)
    }

    /// Sends home the cards that no win can need.
    #[wasm_bindgen(js_name = autoPlay)]
    pub fn auto_play(&mut self) -> Result<Vec<Ts<GameEvent>>> {
        self.act(Action::AutoPlay)
    }

    /// Plays to the last king, if `canFinish`.
    pub fn finish(&mut self) -> Result<Vec<Ts<GameEvent>>> {
        self.act(Action::Finish)
    }

    /// Takes back the last action, its automatic moves included.
    pub fn undo(&mut self) -> Result<Vec<Ts<GameEvent>>> {
        self.act(Action::Undo)
    }

    /// Does the last undone action again.
    pub fn redo(&mut self) -> Result<Vec<Ts<GameEvent>>> {
        self.act(Action::Redo)
    }

    /// Undoes or redoes until this many moves are played, or as near as the history goes.
    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, moves: &Number) -> Result<Vec<Ts<GameEvent>>> {
        self.act(Action::GoTo(read_number(moves, "moves")?))
    }

    /// Starts the same deal again, with no history and no time played. It is not paid for twice.
    pub fn restart(&mut self) {
        self.0.restart();
    }

    /// Notes that the player had help, for the statistics. It doesn't count once the game is over.
    #[wasm_bindgen(js_name = noteHelp)]
    pub fn note_help(&mut self) {
        self.0.note_help();
    }

    /// A game reads no clock, so set this before each move. It stands still after a win.
    #[wasm_bindgen(setter)]
    pub fn set_seconds(&mut self, seconds: &Number) -> Result<()> {
        self.0.set_elapsed(read_seconds(seconds)?);
        Ok(())
    }

    fn play_with(
        &mut self,
        moves: Vec<lib::Move>,
        options: Option<Ts<PlayOptions>>,
    ) -> Result<Vec<Ts<GameEvent>>> {
        let PlayOptions { auto_play } = read_or_default(options)?;
        self.act(if auto_play { Action::PlayThenAutoPlay(moves) } else { Action::Play(moves) })
    }

    fn act(&mut self, action: Action) -> Result<Vec<Ts<GameEvent>>> {
        GameEvent::write_all(self.0.act(action)?)
    }
}

pub(super) fn read_seconds(seconds: &Number) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(read_number(seconds, "seconds")?)?)
}
