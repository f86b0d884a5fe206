//! Unchecked layouts, and their validation into positions and views.

use super::view::{Buried, Run, Talon};
use super::{Column, Position, Rules, View};
use crate::cards::{Card, Suit};
use crate::typed::spaced;

/// A layout that nobody has checked yet. `None` is a card that the writer doesn't know.
///
/// ```
/// use klondike_rules::{Deal, Rules, Setup};
///
/// let mut setup = Setup::from(&Deal::new(1).position(Rules::default()));
/// setup.stock.reverse();
/// assert!(setup.position(Rules::default()).is_ok());
///
/// setup.stock.pop();
/// assert_eq!(setup.position(Rules::default()).unwrap_err().to_string(), "missing: 3C");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Setup {
    /// Each column's face-down cards, the deepest first.
    pub face_down: [Vec<Option<Card>>; 7],
    /// Each column's face-up run, the deepest first.
    pub face_up: [Vec<Card>; 7],
    /// The top card of each foundation that has one, in any order.
    pub foundations: Vec<Card>,
    /// The stock, the next card first.
    pub stock: Vec<Option<Card>>,
    /// The waste, the playable card last.
    pub waste: Vec<Option<Card>>,
    /// Which trip through the stock this is, from 1.
    pub pass: u32,
}

/// Why a layout is no Klondike position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A card appears twice. The cards that appear nowhere may be what was meant.
    #[error("{card} appears twice{}", if missing.is_empty() { String::new() } else { format!("; missing: {}", spaced(missing)) })]
    Doubled {
        /// The doubled card.
        card: Card,
        /// The absent cards, when none is marked unknown.
        missing: Vec<Card>,
    },
    /// These cards appear nowhere.
    #[error("missing: {}", spaced(.0))]
    Missing(Vec<Card>),
    /// Known and unknown cards add up to this, not to 52.
    #[error("a deck has 52 cards, and this has {0}, counting the unknown ones")]
    CardCount(usize),
    /// This many cards are unknown, where all are needed.
    #[error("{0} of the cards {verb} unknown", verb = if *.0 == 1 { "is" } else { "are" })]
    Unknown(usize),
    /// The waste's playable card is marked unknown.
    #[error("the waste's top card is face up, so it cannot be unknown")]
    UnknownWasteTop,
    /// Stock and waste hold this many cards, which is more than 24.
    #[error("stock and waste hold {0} cards, but 24 is the most")]
    StockTooLarge(usize),
    /// A column has more face-down cards than it was dealt.
    #[error("column {0} has too many cards face down: it is dealt {most}", most = .0.index())]
    TooManyFaceDown(Column),
    /// A column has face-down cards and none on top of them.
    #[error("column {0} has no face-up card on its face-down ones")]
    NothingFaceUp(Column),
    /// In this column, the first card lies face up on the second, where it doesn't fit.
    #[error("column {0} has an impossible run: {1} does not fit on {2}")]
    BrokenRun(Column, Card, Card),
    /// Two cards of one suit are both given as its foundation's top.
    #[error("{0} and {1} cannot both be on top of one foundation")]
    TwoFoundationTops(Card, Card),
    /// The pass is 0 or past the rules' limit.
    #[error("there is no pass {0} under these rules")]
    Pass(u32),
}

impl Setup {
    /// Checks the layout, all of whose cards must be known.
    ///
    /// # Errors
    ///
    /// Those of [`Setup::view`], and [`SetupError::Unknown`] if a card is unknown.
    pub fn position(&self, rules: Rules) -> Result<Position, SetupError> {
        let view = self.view(rules)?;
        match view.unknown_cards().len() {
            0 => Ok(view.guess(0)),
            unknown => Err(SetupError::Unknown(unknown)),
        }
    }

    /// Checks the layout, and makes a view that knows every card written in it.
    ///
    /// # Errors
    ///
    /// The first thing found that no game under these rules could show.
    pub fn view(&self, rules: Rules) -> Result<View, SetupError> {
        self.check_cards()?;
        self.check_talon(rules)?;
        Column::ALL.into_iter().try_for_each(|column| self.check_column(column))?;
        let mut home = [0; 4];
        for top in &self.foundations {
            home[top.suit() as usize] = top.rank().number();
        }
        Ok(View {
            rules,
            face_down: self
                .face_down
                .each_ref()
                .map(|pile| Buried::from_iter(pile.iter().copied())),
            face_up: self.face_up.each_ref().map(|run| Run::from_iter(run.iter().copied())),
            home,
            talon: Talon::from_iter(self.waste.iter().chain(&self.stock).copied()),
            drawn: self.waste.len(),
            pass: self.pass,
        })
    }

    fn check_cards(&self) -> Result<(), SetupError> {
        let mut tops = [None; 4];
        for &top in &self.foundations {
            if let Some(other) = tops[top.suit() as usize].replace(top) {
                return Err(SetupError::TwoFoundationTops(other, top));
            }
        }
        let home = Card::all().filter(|&card| Some(card) <= tops[card.suit() as usize]);
        let shown = self.face_up.iter().flatten().copied().chain(home).map(Some);
        let hidden = self.face_down.iter().flatten().chain(&self.stock).chain(&self.waste);
        let (mut counts, mut unknown) = ([0_usize; 52], 0);
        for card in shown.chain(hidden.copied()) {
            *card.map_or(&mut unknown, |card| &mut counts[card.index()]) += 1;
        }
        let missing: Vec<Card> =
            Card::all().filter(|card| unknown == 0 && counts[card.index()] == 0).collect();
        if let Some(card) = Card::all().find(|card| counts[card.index()] > 1) {
            return Err(SetupError::Doubled { card, missing });
        }
        match counts.iter().sum::<usize>() + unknown {
            52 => Ok(()),
            _ if unknown == 0 => Err(SetupError::Missing(missing)),
            total => Err(SetupError::CardCount(total)),
        }
    }

    fn check_talon(&self, rules: Rules) -> Result<(), SetupError> {
        let size = self.stock.len() + self.waste.len();
        if size > 24 {
            Err(SetupError::StockTooLarge(size))
        } else if self.waste.last() == Some(&None) {
            Err(SetupError::UnknownWasteTop)
        } else if self.pass == 0 || rules.passes().is_some_and(|limit| self.pass > limit) {
            Err(SetupError::Pass(self.pass))
        } else {
            Ok(())
        }
    }

    fn check_column(&self, column: Column) -> Result<(), SetupError> {
        let (face_down, run) = (&self.face_down[column.index()], &self.face_up[column.index()]);
        if face_down.len() > column.index() {
            Err(SetupError::TooManyFaceDown(column))
        } else if run.is_empty() && !face_down.is_empty() {
            Err(SetupError::NothingFaceUp(column))
        } else if let Some(pair) = run.windows(2).find(|pair| !pair[1].fits_on(pair[0])) {
            Err(SetupError::BrokenRun(column, pair[1], pair[0]))
        } else {
            Ok(())
        }
    }
}

impl Default for Setup {
    /// An empty table, in the first pass.
    fn default() -> Self {
        Self {
            face_down: Default::default(),
            face_up: Default::default(),
            foundations: Vec::new(),
            stock: Vec::new(),
            waste: Vec::new(),
            pass: 1,
        }
    }
}

impl From<&View> for Setup {
    fn from(view: &View) -> Self {
        Self {
            face_down: Column::ALL.map(|column| view.face_down(column).to_vec()),
            face_up: Column::ALL.map(|column| view.face_up(column).to_vec()),
            foundations: Suit::ALL.into_iter().filter_map(|suit| view.foundation(suit)).collect(),
            stock: view.stock().to_vec(),
            waste: view.waste().to_vec(),
            pass: view.pass(),
        }
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Self {
        let known = |cards: &[Card]| cards.iter().copied().map(Some).collect();
        Self {
            face_down: Column::ALL.map(|column| known(position.face_down(column))),
            stock: known(position.stock()),
            waste: known(position.waste()),
            ..Self::from(position.view())
        }
    }
}
