//! A layout being read, which remembers the line that each part came from.

use super::ReadError;
use super::error::Cause;
use super::scan::Written;
use crate::cards::Card;
use crate::table::{Column, Rules, Setup, SetupError};

/// Something that a file may give once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Stock,
    Waste,
    Foundation(u8),
    Column(Column),
    Pass,
    Rules,
    Draw,
    Version,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Draft {
    pub(super) setup: Setup,
    /// All the rules, if the file has them. Otherwise it may have the two settings below.
    pub(super) rules: Option<Rules>,
    draw: Option<u8>,
    pub(super) forbids_take_back: bool,
    pub(super) taken_as_dealt: bool,
    pub(super) writes_ten_as_10: bool,
    part_lines: Vec<(Part, usize)>,
    card_lines: Vec<(Card, usize)>,
}

impl Draft {
    /// Records where a part is given, and refuses it a second time.
    pub(super) fn claim(&mut self, part: Part, line: usize) -> Result<(), Cause> {
        if let Some(earlier) = self.line_of(part) {
            return Err(Cause::Repeated(earlier));
        }
        self.part_lines.push((part, line));
        Ok(())
    }

    /// A title may repeat the draw, but not contradict it.
    pub(super) fn set_draw(&mut self, draw: u8, line: usize) -> Result<(), Cause> {
        Rules::default().with_draw(draw)?;
        match self.draw.replace(draw).zip(self.line_of(Part::Draw)) {
            Some((other, _)) if other == draw => Ok(()),
            Some((other, other_line)) => Err(Cause::TwoDraws(draw, other, other_line)),
            None => self.claim(Part::Draw, line),
        }
    }

    pub(super) fn set_rules(&mut self, rules: Rules, line: usize) -> Result<(), Cause> {
        self.rules = Some(rules);
        self.set_draw(rules.draw(), line)
    }

    /// The file's rules, with `fallback` for those that it does not give.
    pub(super) fn rules_over(&self, fallback: Rules) -> Rules {
        let rules = fallback.with_take_back(fallback.take_back() && !self.forbids_take_back);
        self.rules.or_else(|| rules.with_draw(self.draw?).ok()).unwrap_or(rules)
    }

    /// Adds cards to the end of a pile: the stock's last drawn, or any other pile's top.
    pub(super) fn add(&mut self, pile: Part, cards: &[Written], line: usize) -> Result<(), Cause> {
        for &Written { card, face_down } in cards {
            self.card_lines.extend(card.map(|card| (card, line)));
            match (pile, card) {
                (Part::Stock, _) => self.setup.stock.push(card),
                (Part::Waste, _) => self.setup.waste.push(card),
                (Part::Column(column), Some(card)) if !face_down => {
                    self.setup.face_up[column.index()].push(card);
                }
                (Part::Column(column), _) if self.setup.face_up[column.index()].is_empty() => {
                    self.setup.face_down[column.index()].push(card);
                }
                (Part::Column(column), _) => return Err(Cause::FaceDownOnTop(column)),
                _ => self.setup.foundations.push(card.ok_or(Cause::UnknownHome)?),
            }
        }
        Ok(())
    }

    /// Reduces foundations that list every card home to the top card of each suit.
    pub(super) fn keep_foundation_tops(&mut self) -> Result<(), Cause> {
        let home = &mut self.setup.foundations;
        home.sort();
        let tops: Vec<Card> =
            home.chunk_by(|a, b| a.suit() == b.suit()).filter_map(<[_]>::last).copied().collect();
        let is_listed_once =
            |card: &Card| home.iter().filter(|&listed| listed == card).count() == 1;
        if let Some(card) = cards_under(&tops).find(|card| !is_listed_once(card)) {
            return Err(Cause::FoundationCard(card));
        }
        *home = tops;
        Ok(())
    }

    /// Turns down all but the top cards, if the columns hold 1 to 7 and none is face down.
    pub(super) fn take_as_dealt(&mut self) {
        if self.setup.looks_dealt_face_up() {
            for (face_down, run) in self.setup.face_down.iter_mut().zip(&mut self.setup.face_up) {
                face_down.extend(run.drain(..run.len() - 1).map(Some));
            }
            self.taken_as_dealt = true;
        }
    }

    /// Puts a fault of the whole layout in the file's own terms: its lines, and its spelling.
    pub(super) fn locate(&self, error: SetupError) -> ReadError {
        let mut located = self.on_its_line(error);
        located.writes_ten_as_10 = self.writes_ten_as_10;
        located
    }

    fn on_its_line(&self, error: SetupError) -> ReadError {
        let line = match error {
            SetupError::Doubled { card, .. } => {
                let mut lines = self.lines_of(card);
                match (lines.next(), lines.next()) {
                    (Some(first), Some(second)) if first != second => {
                        return Cause::DoubledAcross(error, first).at(Some(second));
                    }
                    (first, _) => first,
                }
            }
            SetupError::BrokenRun(_, card, _) | SetupError::TwoFoundationTops(_, card) => {
                self.lines_of(card).next()
            }
            SetupError::TooManyFaceDown(column) | SetupError::NothingFaceUp(column) => {
                self.line_of(Part::Column(column))
            }
            SetupError::StockTooLarge(_) => self.line_of(Part::Stock),
            SetupError::UnknownWasteTop => self.line_of(Part::Waste),
            SetupError::Pass(_) => self.line_of(Part::Pass),
            SetupError::Missing(_) | SetupError::CardCount(_) | SetupError::Unknown(_) => None,
        };
        Cause::Setup(error).at(line)
    }

    fn line_of(&self, part: Part) -> Option<usize> {
        self.part_lines.iter().find(|(given, _)| *given == part).map(|&(_, line)| line)
    }

    fn lines_of(&self, card: Card) -> impl Iterator<Item = usize> {
        self.card_lines.iter().filter(move |(given, _)| *given == card).map(|&(_, line)| line)
    }
}

/// Every card of the foundations that have these top cards.
pub(super) fn cards_under(tops: &[Card]) -> impl Iterator<Item = Card> {
    Card::all().filter(|card| tops.iter().any(|top| top.suit() == card.suit() && card <= top))
}

impl Setup {
    pub(super) fn none_face_down(&self) -> bool {
        self.face_down.iter().all(Vec::is_empty)
    }

    pub(super) fn looks_dealt_face_up(&self) -> bool {
        self.none_face_down() && self.face_up.iter().map(Vec::len).eq(1..=7)
    }

    pub(super) fn columns_are_runs(&self) -> bool {
        self.face_up.iter().all(|run| run.is_sorted_by(|parent, card| card.fits_on(*parent)))
    }
}
