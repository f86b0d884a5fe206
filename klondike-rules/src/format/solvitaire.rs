//! The JSON of Solvitaire and lonelybot. A lower-case suit is face down, and the stock is written
//! from its last card.

use jsonc_parser::ast::{ObjectProp, Value};
use jsonc_parser::common::Ranged;
use jsonc_parser::{CollectOptions, ParseOptions, parse_to_ast};

use super::draft::{Draft, Part, cards_under};
use super::error::Cause;
use super::scan::Written;
use super::{Format, ReadError, WriteError, title};
use crate::cards::Card;
use crate::table::{Column, Position, Setup};
use crate::typed::excerpt;

const TABLEAU: &str = "tableau piles";

pub(super) fn read(text: &str) -> Result<Draft, ReadError> {
    let json = parse_to_ast(text, &CollectOptions::default(), &ParseOptions::default())
        .map_err(|error| Cause::Json(error.kind().to_string()).at(Some(error.line_display())))?;
    let json = json.value.as_ref().and_then(Value::as_object);
    let json =
        json.filter(|json| json.get(TABLEAU).is_some()).ok_or(Cause::JsonTableau.at(None))?;

    let line_ends = text.match_indices('\n').map(|(at, _)| at).collect();
    let mut reader = Reader { text, line_ends, draft: Draft::default() };
    json.properties.iter().try_for_each(|entry| reader.entry(entry))?;

    let mut draft = reader.draft;
    draft.setup.stock.reverse();
    draft.keep_foundation_tops().map_err(|cause| cause.at(None))?;
    draft.take_as_dealt();
    if draft.setup.none_face_down() && !draft.setup.columns_are_runs() {
        return Err(Cause::NoneFaceDown.at(None));
    }
    Ok(draft)
}

struct Reader<'a> {
    text: &'a str,
    line_ends: Vec<usize>,
    draft: Draft,
}

impl Reader<'_> {
    fn entry(&mut self, entry: &ObjectProp<'_>) -> Result<(), ReadError> {
        let (line, value) = (self.line_of(entry), &entry.value);
        let piles = value.as_array().map(|list| list.elements.as_slice());
        let piles = piles.filter(|piles| piles.iter().all(|pile| pile.as_array().is_some()));
        match (entry.name.as_str(), piles) {
            ("stock", _) => self.pile(Part::Stock, value),
            ("waste", _) => self.pile(Part::Waste, value),
            (TABLEAU, None) => Err(Cause::JsonTableau.at(Some(line))),
            (TABLEAU, Some(piles)) if piles.len() != 7 => {
                Err(Cause::ColumnCount(piles.len()).at(Some(line)))
            }
            (TABLEAU, Some(piles)) => {
                let mut columns = Column::ALL.map(Part::Column).into_iter().zip(piles);
                columns.try_for_each(|(column, cards)| self.pile(column, cards))
            }
            // They come as a list for each pile, or as one list of every card.
            ("foundations" | "foundation", Some(piles)) if piles.len() <= 4 => {
                let mut slots = (1..=4).map(Part::Foundation).zip(piles);
                slots.try_for_each(|(slot, cards)| self.pile(slot, cards))
            }
            ("foundations" | "foundation", _) => self.pile(Part::Foundation(0), value),
            (key, _) => self.other_key(key, value, line).map_err(|cause| cause.at(Some(line))),
        }
    }

    /// Uses a key that sets the draw, and skips one that is as harmless as a title.
    fn other_key(&mut self, key: &str, value: &Value<'_>, line: usize) -> Result<(), Cause> {
        let entry = format!("{key}: {}", &self.text[value.start()..value.end()]);
        let entry = entry.replace(['[', ']', '{', '}', '"'], " ");
        match title::draw_in(&entry) {
            Some(draw) => self.draft.set_draw(draw, line),
            None => title::check(&entry).map_err(|_| Cause::StrayKey(excerpt(key))),
        }
    }

    fn pile(&mut self, pile: Part, cards: &Value<'_>) -> Result<(), ReadError> {
        let line = self.line_of(cards);
        self.draft.claim(pile, line).map_err(|cause| cause.at(Some(line)))?;
        let cards = match cards {
            Value::NullKeyword(_) => return Ok(()),
            Value::Array(cards) if cards.elements.len() <= 52 => &cards.elements,
            _ => return Err(Cause::JsonPile.at(Some(line))),
        };
        cards.iter().try_for_each(|card| {
            let line = self.line_of(card);
            let name = card.as_string_lit().ok_or(Cause::JsonPile);
            name.and_then(|name| self.draft.add(pile, &[written(&name.value)?], line))
                .map_err(|cause| cause.at(Some(line)))
        })
    }

    fn line_of(&self, node: &impl Ranged) -> usize {
        1 + self.line_ends.partition_point(|&end| end < node.start())
    }
}

fn written(name: &str) -> Result<Written, Cause> {
    Ok(match name.trim() {
        "??" | "##" => Written { card: None, face_down: true },
        name => {
            Written { card: Some(name.parse()?), face_down: name.ends_with(char::is_lowercase) }
        }
    })
}

pub(super) fn write(position: &Position) -> Result<String, WriteError> {
    let setup = Setup::from(position);
    if setup.looks_dealt_face_up() {
        return Err(WriteError::Ambiguous(Format::Solvitaire));
    }
    let columns = Column::ALL.map(|column| {
        let face_down = position.face_down(column).iter().map(|&card| face_down_name(card));
        list(face_down.chain(position.view().face_up(column).iter().copied().map(name)))
    });
    let stock = list(position.stock().iter().rev().copied().map(name));
    let mut json = format!(r#"{{"{TABLEAU}":[{}],"stock":{stock}"#, columns.join(","));
    if !position.waste().is_empty() {
        json += &format!(r#","waste":{}"#, list(position.waste().iter().copied().map(name)));
    }
    if !setup.foundations.is_empty() {
        json += &format!(r#","foundations":{}"#, list(cards_under(&setup.foundations).map(name)));
    }
    Ok(json + "}")
}

/// No card's name needs escaping.
fn list(names: impl Iterator<Item = String>) -> String {
    format!("[{}]", names.map(|name| format!("\"{name}\"")).collect::<Vec<_>>().join(","))
}

fn name(card: Card) -> String {
    card.to_string().replace('T', "10")
}

fn face_down_name(card: Card) -> String {
    let mut name = name(card);
    let suit = name.len() - 1;
    name[suit..].make_ascii_lowercase();
    name
}
