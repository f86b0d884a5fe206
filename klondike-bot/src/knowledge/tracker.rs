//! Keeps up with a game that is being played somewhere else.

use klondike_rules::{Card, IllegalMove, Move, Setup, View};

use super::unseen::view_of;
use super::{known_out_of_play, stand_in};

/// What a player knows of a game in another app or on a real table, kept up from each move and the
/// cards that it shows. It remembers the stock.
///
/// ```
/// use klondike_bot::{TrackError, Tracker};
/// use klondike_rules::{Deal, Move, Rules};
///
/// let mut tracker = Tracker::new(Deal::new(1).position(Rules::default()).view().clone());
/// assert_eq!(tracker.play(Move::Draw, &[]), Err(TrackError::CardNeeded));
/// tracker.play(Move::Draw, &["3C".parse()?])?;
/// assert_eq!(tracker.view().waste_top(), Some("3C".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tracker {
    view: View,
}

/// Why a [`Tracker`] refused a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TrackError {
    /// The move is illegal.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The move leaves an unknown card on top of a pile, and that card was not named.
    #[error("it shows an unknown card, which must be named")]
    CardNeeded,
    /// More cards were named than the move shows, which is this many.
    #[error("too many cards are named: it shows {0}")]
    TooManyCards(usize),
    /// This card is known to be somewhere else.
    #[error("{0} is already somewhere else")]
    Elsewhere(Card),
    /// The first card was named where the second is known to lie.
    #[error("the card there is {1}, not {0}")]
    AnotherCard(Card, Card),
}

impl Tracker {
    /// Starts from what is known now.
    pub fn new(view: View) -> Self {
        Self { view }
    }

    /// All that is known.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// Makes a move that showed these cards: the one turned over or uncovered, or those drawn, the
    /// playable one last. Known cards may be left out, and so may those that a draw leaves covered.
    ///
    /// # Errors
    ///
    /// If the move is illegal, or the cards don't fit it or what is known. Nothing changes then.
    pub fn play(&mut self, mv: Move, shown: &[Card]) -> Result<(), TrackError> {
        self.view.check(mv)?;
        let informed = self.knowing(mv, shown)?;
        let after = stand_in(&informed).after(&[mv]).map_err(|line| line.cause)?;
        self.view = view_of(&after, known_out_of_play(&informed));
        Ok(())
    }

    /// The view before a move, with the cards that it will show written in.
    fn knowing(&self, mv: Move, shown: &[Card]) -> Result<View, TrackError> {
        let mut setup = Setup::from(&self.view);
        let spots = spots_shown(&self.view, mv, &mut setup);
        let left_out =
            spots.len().checked_sub(shown.len()).ok_or(TrackError::TooManyCards(spots.len()))?;
        for (index, (spot, &card)) in spots[left_out..].iter_mut().zip(shown).enumerate() {
            match spot.replace(card) {
                Some(known) if known != card => return Err(TrackError::AnotherCard(card, known)),
                None if self.view.pile_of(card).is_some() || shown[..index].contains(&card) => {
                    return Err(TrackError::Elsewhere(card));
                }
                _ => {}
            }
        }
        if spots.last() == Some(&None) {
            return Err(TrackError::CardNeeded);
        }
        Ok(setup.view(self.view.rules()).expect("unknown cards have filled blanks"))
    }
}

/// Where the cards lie that a legal move brings into sight.
fn spots_shown<'a>(view: &View, mv: Move, setup: &'a mut Setup) -> &'a mut [Option<Card>] {
    let last =
        |pile: &'a mut [Option<Card>]| pile.last_mut().map_or(&mut [][..], std::slice::from_mut);
    match mv.card().map(|card| (card, view.column_of(card))) {
        None if mv == Move::Draw => {
            &mut setup.stock[..view.stock().len().min(view.rules().draw().into())]
        }
        Some((card, Some(column))) if view.face_up(column)[0] == card => {
            last(&mut setup.face_down[column.index()])
        }
        Some((card, _)) if view.waste_top() == Some(card) => {
            last(&mut setup.waste[..view.waste().len() - 1])
        }
        _ => &mut [],
    }
}
