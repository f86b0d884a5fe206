//! The game that is being advised on.

use anyhow::Result;
use klondike_bot::{TrackError, Tracker};
use klondike_rules::{Card, Game, Move, Position, PositionFile, Rules, Setup, View};

#[derive(Clone)]
pub enum Table {
    /// Every card is here, and shows when its time comes.
    Dealt(Box<Game>),
    /// The player names each unknown card as it shows.
    Typed(Box<Tracker>),
}

/// A move, and the cards that were named after it.
pub type Entry = (Move, Vec<Card>);

impl Table {
    pub fn dealt(position: Position) -> Self {
        Self::Dealt(Box::new(Game::new(position)))
    }

    /// Another program's file holds cards that the player has not seen. They stay out of the view.
    pub fn of_file((file, rules): (PositionFile, Rules)) -> Result<Self> {
        let view = file.view(rules)?;
        Ok(match file.position(rules) {
            Ok(position) if *position.view() == view => Self::dealt(position),
            _ => Self::Typed(Box::new(Tracker::new(view))),
        })
    }

    pub fn view(&self) -> &View {
        match self {
            Self::Dealt(game) => game.view(),
            Self::Typed(tracker) => tracker.view(),
        }
    }

    pub fn after(mut self, entries: &[Entry]) -> Result<Self> {
        for (entry, number) in entries.iter().zip(1..) {
            self.play(entry).map_err(|error| {
                let how = if matches!(error, TrackError::Illegal(_)) { " is illegal" } else { "" };
                anyhow::Error::new(error).context(format!("move {number} ({}){how}", entry.0))
            })?;
        }
        Ok(self)
    }

    pub fn play(&mut self, (mv, shown): &Entry) -> Result<(), TrackError> {
        match self {
            Self::Typed(tracker) => tracker.play(*mv, shown),
            Self::Dealt(game) => {
                if !shown.is_empty() {
                    // A card that is named anyway may show that this is the wrong deal.
                    let all_known = Setup::from(game.position()).view(game.view().rules());
                    Tracker::new(all_known.expect("it is a position's")).play(*mv, shown)?;
                }
                Ok(game.play(*mv)?)
            }
        }
    }

    /// Takes a move back, and remembers the cards that it showed.
    pub fn undo(&mut self) {
        match self {
            Self::Dealt(game) => game.undo(),
            Self::Typed(tracker) => tracker.undo(),
        };
    }
}
