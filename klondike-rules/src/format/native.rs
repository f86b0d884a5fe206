//! Our notation: a labelled line for each pile, with `<..>` around face-down cards.
//!
//! Version 2 adds the `rules:` line. Version 1 has at most a draw, and leaves the rest to its reader.

use std::fmt;

use super::draft::{Draft, Part};
use super::error::Cause;
use super::{ReadError, scan};
use crate::cards::Card;
use crate::table::{Column, Position, Rules, Setup, View};
use crate::typed::{Line, excerpt, is_separator, pad, spaced};

pub(super) const VERSION: u32 = 2;
const LABELS: &str = "stock:, waste:, foundations:, 1: to 7:, pass:, rules:, draw: or version:";
/// Easily typed for `pass`, and too dangerous to skip as a title.
const PASS_LIMIT: &str = "passes";

pub(super) fn is_label(label: &str) -> bool {
    part(label).is_some() || label == PASS_LIMIT
}

pub(super) fn is_pile_label(label: &str) -> bool {
    !matches!(part(label), None | Some(Part::Pass | Part::Rules | Part::Draw | Part::Version))
}

fn part(label: &str) -> Option<Part> {
    Some(match label {
        "stock" => Part::Stock,
        "waste" => Part::Waste,
        "foundations" | "foundation" => Part::Foundation(0),
        "pass" => Part::Pass,
        "rules" => Part::Rules,
        "draw" => Part::Draw,
        "version" => Part::Version,
        _ => Part::Column(Column::new(label.trim_start_matches("column").parse().ok()?)?),
    })
}

/// Reads exactly what the lines say. Each must have its label.
pub(super) fn read(lines: &[Line<'_>]) -> Result<Draft, ReadError> {
    let has_label = |wanted: &'static str| {
        move |line: &&Line<'_>| line.labelled().is_some_and(|(label, _)| label == wanted)
    };
    // A later version may differ on any line, so its number is the first thing to complain about.
    let (versions, others): (Vec<&Line<'_>>, Vec<_>) = lines.iter().partition(has_label("version"));
    let has_rules = others.iter().any(has_label("rules"));
    let mut draft = Draft::default();
    for &line in versions.into_iter().chain(others) {
        read_line(&mut draft, line, has_rules).map_err(|cause| cause.on(line))?;
    }
    Ok(draft)
}

fn read_line(draft: &mut Draft, line: Line<'_>, has_rules: bool) -> Result<(), Cause> {
    let unlabelled = || Cause::Label(excerpt(line.text), LABELS);
    let (label, value) = line.labelled().ok_or_else(unlabelled)?;
    if label == PASS_LIMIT {
        return Err(Cause::PassLimit);
    }
    let part = part(&label).ok_or_else(unlabelled)?;
    if part != Part::Draw {
        draft.claim(part, line.number)?;
    }
    match part {
        Part::Version => match scan::number(value.text)? {
            VERSION if !has_rules => return Err(Cause::NoRules),
            1..=VERSION => {}
            other => return Err(Cause::Version(other)),
        },
        Part::Pass => draft.setup.pass = scan::number(value.text)?,
        Part::Rules => draft.set_rules(rules(value.text)?, line.number)?,
        Part::Draw => draft.set_draw(scan::number(value.text)?, line.number)?,
        pile => draft.add(pile, &scan::cards(value.text)?, line.number)?,
    }
    Ok(())
}

/// Reads rules as they display themselves, in any order. One that is left out is the default.
fn rules(text: &str) -> Result<Rules, Cause> {
    let text = text.to_lowercase().replace("take-backs", "take backs");
    let words: Vec<&str> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
    let (mut rules, mut given, mut rest) = (Rules::default(), Vec::new(), words.as_slice());
    while given.is_empty() || !rest.is_empty() {
        let rule: &str;
        (rule, rules, rest) = match rest {
            ["draw", cards, rest @ ..] => {
                ("the draw", rules.with_draw(scan::number(cards)?)?, rest)
            }
            ["unlimited", "passes", rest @ ..] => ("the passes", rules.with_passes(None)?, rest),
            [limit, "pass" | "passes", rest @ ..] => {
                ("the passes", rules.with_passes(Some(scan::number(limit)?))?, rest)
            }
            ["take", "backs", rest @ ..] => ("take-backs", rules.with_take_back(true), rest),
            ["no", "take", "backs", rest @ ..] => ("take-backs", rules.with_take_back(false), rest),
            ["kings", "fill", "gaps", rest @ ..] => {
                ("gaps", rules.with_any_card_fills_gap(false), rest)
            }
            ["any", "card", "fills", "a", "gap", rest @ ..] => {
                ("gaps", rules.with_any_card_fills_gap(true), rest)
            }
            _ => return Err(Cause::UnknownRule(excerpt(&rest.join(" ")))),
        };
        if given.contains(&rule) {
            return Err(Cause::RuleTwice(rule));
        }
        given.push(rule);
    }
    Ok(rules)
}

/// A column's cards as both we and PySolFC write them.
pub(super) fn column_text(setup: &Setup, column: Column) -> String {
    let face_down = setup.face_down[column.index()].iter().map(|card| format!("<{}>", name(card)));
    spaced(face_down.chain(setup.face_up[column.index()].iter().map(Card::to_string)))
}

fn name(card: &Option<Card>) -> String {
    card.map_or_else(|| "??".to_owned(), |card| card.to_string())
}

impl fmt::Display for Setup {
    /// The cards in our notation, with no rules and no line break at the end.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = vec![format!("stock: {}", spaced(self.stock.iter().map(name)))];
        if !self.waste.is_empty() {
            lines.push(format!("waste: {}", spaced(self.waste.iter().map(name))));
        }
        if !self.foundations.is_empty() {
            lines.push(format!("foundations: {}", spaced(&self.foundations)));
        }
        if self.pass != 1 {
            lines.push(format!("pass: {}", self.pass));
        }
        lines.extend(Column::ALL.map(|column| format!("{column}: {}", column_text(self, column))));
        f.pad(&lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n"))
    }
}

fn write(f: &mut fmt::Formatter<'_>, rules: Rules, cards: &Setup) -> fmt::Result {
    pad(f, format_args!("version: {VERSION}\nrules: {rules}\n{cards}"))
}

impl fmt::Display for View {
    /// Our notation, with the rules, and `??` for each unknown card.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(f, self.rules(), &self.into())
    }
}

impl fmt::Display for Position {
    /// Our notation, with the rules and every card.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(f, self.rules(), &self.into())
    }
}
