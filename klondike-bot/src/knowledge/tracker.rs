//! Keeps up with a game that is being played somewhere else.

use std::mem::replace;

use klondike_rules::{Card, Column, IllegalMove, Move, Pile, Position, Setup, View};

use super::unseen::view_of;
use super::{known_out_of_play, stand_in};

/// What a player knows of a game in another app or on a real table, kept up from each move and the
/// cards that it shows. It remembers the stock, and the cards of moves that are undone.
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
    /// What would be known if the moves that were undone had never been made.
    unaided: View,
    /// Each move, with what was known unaided before it.
    history: Vec<(View, Move)>,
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
        Self { unaided: view.clone(), view, history: Vec::new() }
    }

    /// All that is known.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// The position, for a solver, once no card is left in doubt. The last unknown card is the one
    /// that is nowhere else.
    pub fn position(&self) -> Option<Position> {
        let unknown = Setup::from(&self.view).cards_for(Pile::Stock);
        (unknown.len() <= 1).then(|| stand_in(&self.view))
    }

    /// The cards that a move would turn over, uncover or draw, the playable one last. Those that
    /// are `None` are the ones to ask for.
    ///
    /// # Errors
    ///
    /// If the move is illegal.
    pub fn cards_shown_by(&self, mv: Move) -> Result<Vec<Option<Card>>, IllegalMove> {
        self.view.check(mv)?;
        Ok(spots_shown(&self.view, mv, &mut Setup::from(&self.view)).to_vec())
    }

    /// Makes a move that showed these cards: the one turned over or uncovered, or those drawn, the
    /// playable one last. Known cards may be left out, and so may those that a draw leaves covered.
    ///
    /// # Errors
    ///
    /// If the move is illegal, or the cards don't fit it or what is known. Nothing changes then.
    pub fn play(&mut self, mv: Move, shown: &[Card]) -> Result<(), TrackError> {
        self.view.check(mv)?;
        let informed = knowing(&self.view, mv, shown)
            .or_else(|error| knowing(&self.unaided, mv, shown).map_err(|_| error))?;
        let after = stand_in(&informed).after(&[mv]).map_err(|line| line.cause)?;
        self.view = view_of(&after, known_out_of_play(&informed));
        let shown = spots_shown(&informed, mv, &mut Setup::from(&informed)).to_vec();
        let unaided = known_out_of_play(&self.unaided) | shown.into_iter().flatten().collect();
        self.history.push((replace(&mut self.unaided, view_of(&after, unaided)), mv));
        Ok(())
    }

    /// Takes the last move back, and returns it. The cards that it showed stay known.
    ///
    /// One of them may have been mistyped. So if a later move names a card that contradicts them,
    /// they are forgotten and that move is believed.
    pub fn undo(&mut self) -> Option<Move> {
        let (before, mv) = self.history.pop()?;
        let (now, mut setup) = (&self.view, Setup::from(&before));
        for (column, spots) in Column::ALL.into_iter().zip(&mut setup.face_down) {
            let turned = now.face_up(column).first().copied();
            let cards = now.face_down(column).iter().copied().chain([turned]);
            spots.iter_mut().zip(cards).for_each(|(spot, card)| *spot = card);
        }
        let talon = setup.waste.iter_mut().chain(&mut setup.stock);
        let played = mv.card().filter(|&card| before.waste_top() == Some(card));
        let stayed = talon.filter(|spot| spot.is_none() || **spot != played);
        stayed.zip(now.waste().iter().chain(now.stock())).for_each(|(spot, &card)| *spot = card);
        self.view = setup.view(before.rules()).expect("the cards are back where they were");
        self.unaided = before;
        Some(mv)
    }
}

/// The view before a move, with the cards that it will show written in.
fn knowing(view: &View, mv: Move, shown: &[Card]) -> Result<View, TrackError> {
    let mut setup = Setup::from(view);
    let spots = spots_shown(view, mv, &mut setup);
    let left_out =
        spots.len().checked_sub(shown.len()).ok_or(TrackError::TooManyCards(spots.len()))?;
    for (index, (spot, &card)) in spots[left_out..].iter_mut().zip(shown).enumerate() {
        match spot.replace(card) {
            Some(known) if known != card => return Err(TrackError::AnotherCard(card, known)),
            None if view.pile_of(card).is_some() || shown[..index].contains(&card) => {
                return Err(TrackError::Elsewhere(card));
            }
            _ => {}
        }
    }
    if spots.last() == Some(&None) {
        return Err(TrackError::CardNeeded);
    }
    Ok(setup.view(view.rules()).expect("unknown cards have filled blanks"))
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
