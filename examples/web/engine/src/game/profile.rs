//! Everything that an app keeps of one player.

use js_sys::{Date, JsString, Number};
use klondike_rules::{self as lib, KeptGame, Move};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::events::GameEvent;
use super::play::read_seconds;
use super::statistics::{GameFilter, GameRecord, GivenAway, Statistics, Summary};
use super::{Game, saves};
use crate::convert::{Result, read, read_number, read_options, read_or_default, write};

/// One input from the player. Each is like the `Game` call of its name.
#[derive(Tsify, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    Play(Vec<Move>),
    PlayThenAutoPlay(Vec<Move>),
    AutoPlay,
    Finish,
    Undo,
    Redo,
    GoTo(usize),
}

impl From<Action> for lib::Action {
    fn from(action: Action) -> Self {
        match action {
            Action::Play(moves) => Self::Play(moves),
            Action::PlayThenAutoPlay(moves) => Self::PlayThenAutoPlay(moves),
            Action::AutoPlay => Self::AutoPlay,
            Action::Finish => Self::Finish,
            Action::Undo => Self::Undo,
            Action::Redo => Self::Redo,
            Action::GoTo(moves) => Self::GoTo(moves),
        }
    }
}

/// A game apart from any profile: what `Game.save` gave, and when it was dealt.
#[derive(Tsify, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SavedGame {
    dealt_at: u64,
    save: String,
}

impl SavedGame {
    fn open(self) -> Result<KeptGame> {
        Ok(KeptGame::new(self.dealt_at, serde_json::from_str(&self.save)?))
    }
}

/// Saved games, the last one left first.
#[derive(Tsify, Deserialize)]
pub struct SavedGames(Vec<SavedGame>);

/// A player's game in play, a shelf of the games that they left, and their statistics. No new
/// deal, restart or import destroys a game, and each game counts once.
///
/// `deal`, `open`, `resume`, `restart` and `import` say whether the game that was in play went on
/// the shelf, from where `resume(0)` brings it back.
#[wasm_bindgen]
pub struct Profile(lib::Profile);

fn now() -> u64 {
    Date::now() as u64
}

#[wasm_bindgen]
impl Profile {
    /// A new player, with a copy of their first game.
    #[wasm_bindgen(js_name = fromGame)]
    pub fn from_game(game: &Game) -> Self {
        Self(lib::Profile::new(game.0.clone(), now()))
    }

    /// A player whose games and statistics were kept apart. The first game is the one in play.
    #[wasm_bindgen(js_name = fromParts)]
    pub fn from_parts(games: Ts<SavedGames>, statistics: &Statistics) -> Result<Self> {
        let mut games = read(games)?.0.into_iter().map(SavedGame::open);
        let in_play = games.next().ok_or_else(|| JsError::new("a profile needs a game"))??;
        let shelf = games.collect::<Result<_>>()?;
        Ok(Self(lib::Profile::from_parts(in_play, shelf, statistics.0.clone())))
    }

    /// Opens a save, and throws as `Game.load` does.
    pub fn load(save: &JsString) -> std::result::Result<Self, JsValue> {
        saves::load(save).map(Self)
    }

    /// Everything as JSON, which every later release opens.
    pub fn save(&self) -> Result<String> {
        saves::save(&self.0)
    }

    /// Makes `JSON.stringify` give the save.
    #[wasm_bindgen(js_name = toJSON, unchecked_return_type = "unknown")]
    pub fn to_json(&self) -> std::result::Result<JsValue, JsValue> {
        js_sys::JSON::parse(&self.save()?)
    }

    /// The game in play alone, which is quick enough to store after every move. Store the whole
    /// `save` too after a win, and after any call but `act`, `passTime`, `noteHelp` and `noteSolution`.
    #[wasm_bindgen(js_name = saveInPlay)]
    pub fn save_in_play(&self) -> Result<String> {
        saves::save(self.0.in_play())
    }

    /// Brings the profile up to date with what `saveInPlay` gave.
    #[wasm_bindgen(js_name = takeUp)]
    pub fn take_up(&mut self, save: &JsString) -> std::result::Result<(), JsValue> {
        self.0.take_up(saves::load(save)?);
        Ok(())
    }

    /// A copy of the game in play, to ask questions of. Moves go through `act`.
    #[wasm_bindgen(getter)]
    pub fn game(&self) -> Game {
        Game(self.0.game().clone())
    }

    /// The times and figures of the game in play.
    #[wasm_bindgen(getter, js_name = inPlay)]
    pub fn in_play(&self) -> Result<Ts<GameRecord>> {
        write((&self.0.in_play().record()).into())
    }

    /// The games that can be resumed, the last one left first.
    #[wasm_bindgen(getter)]
    pub fn shelf(&self) -> Result<Vec<Ts<GameRecord>>> {
        self.0.shelf().iter().map(|kept| write((&kept.record()).into())).collect()
    }

    /// A copy of the record of every game.
    #[wasm_bindgen(getter)]
    pub fn statistics(&self) -> Statistics {
        Statistics(self.0.statistics().clone())
    }

    /// The figures for all games that began from a deal, or for those that pass a filter.
    pub fn summary(&self, filter: Option<Ts<GameFilter>>) -> Result<Ts<Summary>> {
        let filter = read_or_default(filter)?;
        write(self.0.summary(|game| filter.passes(game)).into())
    }

    /// Carries out an action and records it. An illegal move throws its cause, and changes nothing.
    pub fn act(&mut self, action: Ts<Action>) -> Result<Vec<Ts<GameEvent>>> {
        GameEvent::write_all(self.0.act(read(action)?.into(), now())?)
    }

    /// Whether `"redo"` would do anything. Straight after a restart, it brings the game back.
    #[wasm_bindgen(getter, js_name = canRedo)]
    pub fn can_redo(&self) -> bool {
        self.0.can_redo()
    }

    /// Adds to the game's time, which runs from the first move to the win.
    #[wasm_bindgen(js_name = passTime)]
    pub fn pass_time(&mut self, seconds: &Number) -> Result<()> {
        self.0.pass_time(read_seconds(seconds)?);
        Ok(())
    }

    /// Notes that the player had help, such as a hint.
    #[wasm_bindgen(js_name = noteHelp)]
    pub fn note_help(&mut self) {
        self.0.note_help();
    }

    /// Notes that the player was shown a solution, after which the game sets no best.
    #[wasm_bindgen(js_name = noteSolution)]
    pub fn note_solution(&mut self) {
        self.0.note_solution();
    }

    /// Those of the latest games that have ended and have no review noted, for `reviewGame`.
    #[wasm_bindgen(getter)]
    pub fn unreviewed(&self) -> Result<Vec<Ts<SavedGame>>> {
        let saved = |kept: &KeptGame| {
            write(SavedGame { dealt_at: kept.record().dealt_at, save: saves::save(kept.game())? })
        };
        self.0.unreviewed().map(saved).collect()
    }

    /// Adds what a review found to that game's record, unless it has had other moves since.
    #[wasm_bindgen(js_name = noteReview)]
    pub fn note_review(
        &mut self,
        game: Ts<SavedGame>,
        #[wasm_bindgen(js_name = givenAway)] given_away: Ts<GivenAway>,
    ) -> Result<()> {
        self.0.note_review(&read_options(game)?.open()?, read(given_away)?.0);
        Ok(())
    }

    /// Leaves the game in play for a copy of this one.
    pub fn deal(&mut self, game: &Game) -> bool {
        self.0.deal(game.0.clone(), now())
    }

    /// Carries on with an unfinished game that has this one's cards, rules and scoring, as a link
    /// to a deal should. If there is none, it deals this one.
    pub fn open(&mut self, game: &Game) -> bool {
        self.0.open(game.0.clone(), now())
    }

    /// Leaves the game in play for the one at this place on the shelf.
    pub fn resume(&mut self, index: &Number) -> Result<bool> {
        match read_number(index, "index")? {
            index if index < self.0.shelf().len() => Ok(self.0.resume(index)),
            _ => Err(JsError::new("the shelf has no game at that index")),
        }
    }

    /// Starts the same deal again. It is still one game, which has had help.
    pub fn restart(&mut self) -> bool {
        self.0.restart(now())
    }

    /// Adds the games and statistics of a backup, and takes nothing away.
    pub fn import(&mut self, backup: &Self) -> bool {
        self.0.import(&backup.0)
    }

    /// Forgets every game but an unfinished one in play. Importing an earlier backup undoes this.
    #[wasm_bindgen(js_name = resetStatistics)]
    pub fn reset_statistics(&mut self) {
        self.0.reset_statistics();
    }

    /// Starts the Vegas bankroll again from nothing.
    #[wasm_bindgen(js_name = resetBankroll)]
    pub fn reset_bankroll(&mut self) {
        self.0.reset_bankroll();
    }
}
