//! Why a file was refused.

use super::native::VERSION;
use super::scan::MOST_IN_A_RUN;
use crate::cards::{Card, ParseCardError};
use crate::table::{Column, RulesError, SetupError};
use crate::typed::{Line, prefix};

/// Why a text is no position, and on which line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{}", prefix("line", *line), self.cause_as_typed())]
pub struct ReadError {
    line: Option<usize>,
    cause: Cause,
    pub(super) writes_ten_as_10: bool,
}

impl ReadError {
    /// The cause, with each ten spelt as the file spells it.
    fn cause_as_typed(&self) -> String {
        let mut text = self.cause.to_string();
        if self.writes_ten_as_10 {
            for (ours, theirs) in [("TC", "10C"), ("TD", "10D"), ("TH", "10H"), ("TS", "10S")] {
                text = text.replace(ours, theirs);
            }
        }
        text
    }

    /// The line at fault, from 1, if the fault lies on one line.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// Whether the only fault is that some cards are unknown, so that
    /// [`PositionFile::view`](crate::PositionFile::view) would succeed.
    pub fn has_unknown_cards(&self) -> bool {
        matches!(self.cause, Cause::Setup(SetupError::Unknown(_)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("the input is over 1 MiB, and a position takes a few hundred bytes")]
    TooLarge,
    #[error("found no position: write lines like \"stock: 3C JS\" and \"2: <JD> KC\"")]
    Unrecognised,
    #[error(
        "this is version {0} of the notation, and the latest that can be read is version {VERSION}"
    )]
    Version(u32),
    #[error("version {VERSION} of the notation needs a line such as \"rules: draw 3, 3 passes\"")]
    NoRules,
    #[error(
        "found no rule at {0:?}: write them like \"draw 3, unlimited passes, no take-backs, \
         any card fills a gap\""
    )]
    UnknownRule(String),
    #[error("the rule for {0} is given twice")]
    RuleTwice(&'static str),
    #[cfg(feature = "serde")]
    #[error("they give other rules than those that are stored beside them")]
    OtherRules,
    #[error("{0:?} does not start with one of the labels {1}")]
    Label(String, &'static str),
    #[error("this was already given on line {0}: a file holds one position")]
    Repeated(usize),
    #[error("a second position starts here, after the one on line {0}: a file holds one position")]
    SecondPosition(usize),
    #[error("this is draw {0}, but line {2} says draw {1}")]
    TwoDraws(u8, u8, usize),
    #[error(
        "{0:?} looks like a setting: write \"draw: 3\", or in our notation a line such as \
         \"rules: draw 3, 3 passes\"; if it is a title, put # before it"
    )]
    StraySetting(String),
    #[error(
        "{0:?} looks like cards, but is no pile of this file; if it is a title, put # before it"
    )]
    StrayCards(String),
    #[error("the key {0:?} seems to hold a setting or cards, and a file can set only \"draw\"")]
    StrayKey(String),
    #[error(
        "a pass limit belongs to the rules, as in \"rules: 3 passes\"; \"pass:\" says which pass this is"
    )]
    PassLimit,
    #[error("{0:?} is not a usable number")]
    Number(String),
    #[error(transparent)]
    Card(#[from] ParseCardError),
    #[error("write a run of unknown cards as ??x1 to ??x{MOST_IN_A_RUN}, not {0:?}")]
    Run(String),
    #[error("there are more cards here than a deck has")]
    TooManyCards,
    #[error("the < and > around face-down cards do not pair up")]
    Brackets,
    #[error("column {0} has a face-down card on a face-up one")]
    FaceDownOnTop(Column),
    #[error("a foundation's cards are face up, so they cannot be unknown")]
    UnknownHome,
    #[error("the foundations must list each card from the ace up once, and {0} is not")]
    FoundationCard(Card),
    #[error("a Tableau line needs one | between its face-down and face-up cards, and no < or >")]
    Bar,
    #[error("a position has 7 columns, not {0}")]
    ColumnCount(usize),
    #[error("a deal has 156 digits, three for each card, and this has {0}")]
    DigitCount(usize),
    #[error("{0:?} is not a digit")]
    NotADigit(char),
    #[error("card {0} is {1}, which is not a rank from 01 to 13 and a suit from 1 to 4")]
    DigitGroup(usize, String),
    #[error("bad JSON: {0}")]
    Json(String),
    #[error("a pile must be a list of cards, such as [\"10H\", \"AS\"]")]
    JsonPile,
    #[error("the JSON needs \"tableau piles\": a list of 7 lists of cards")]
    JsonTableau,
    #[error("this is not well-formed XML, as one saved game from KPat is")]
    Xml,
    #[error("this XML is not a saved game from KPat")]
    NotKpat,
    #[error("this is KPat's legacy format: open it in KPat, and save it in the current one")]
    OldKpat,
    #[error("this is a KPat game of {0:?}, not of Klondike")]
    KpatGame(String),
    #[error("{0:?} is missing here, or is not as KPat writes it")]
    KpatAttribute(&'static str),
    #[error("the position of {0} does not match the cards under it")]
    KpatHeight(Card),
    #[error("this KPat game lacks its end or its current state: was it cut short?")]
    KpatUnfinished,
    #[error("no card is face down, yet the columns are not runs: give those a lower-case suit")]
    NoneFaceDown,
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("{0} (the other is on line {1})")]
    DoubledAcross(SetupError, usize),
    #[error(transparent)]
    Setup(#[from] SetupError),
}

impl Cause {
    pub(super) fn at(self, line: Option<usize>) -> ReadError {
        ReadError { line, cause: self, writes_ten_as_10: false }
    }

    pub(super) fn on(self, line: Line<'_>) -> ReadError {
        self.at(Some(line.number))
    }
}
