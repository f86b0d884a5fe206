//! The columns of `deals.csv`. Every cell is a number or a word of ours, so none needs quotes.

use std::num::ParseIntError;

use csv::StringRecord;
use klondike_rules::Deal;

use crate::study::{Outcome, Plan, Role, Row};

#[derive(Clone, Copy)]
enum Field {
    Won,
    CardsHome,
    UpperBound,
    Moves,
    Passes,
    Restarts,
    Verdict,
    Positions,
    Rival,
}

impl Field {
    fn all_for(role: Role, plan: &Plan) -> &'static [Self] {
        match role {
            Role::Player if plan.settings.tries() > 1 => {
                &[Self::Won, Self::CardsHome, Self::Moves, Self::Passes, Self::Restarts]
            }
            Role::Player => &[Self::Won, Self::CardsHome, Self::Moves, Self::Passes],
            Role::Solver => {
                let fields: &[Self] = match plan.settings.most_cards {
                    true => &[
                        Self::Verdict,
                        Self::CardsHome,
                        Self::UpperBound,
                        Self::Positions,
                        Self::Rival,
                    ],
                    false => &[Self::Verdict, Self::Positions, Self::Rival],
                };
                &fields[..fields.len() - usize::from(!plan.settings.ceiling)]
            }
        }
    }

    fn name(self) -> &'static str {
        [
            "won",
            "cards_home",
            "upper_bound",
            "moves",
            "passes",
            "restarts",
            "verdict",
            "positions",
            "rival",
        ][self as usize]
    }

    fn write(self, outcome: Outcome) -> String {
        match self {
            Self::Won => u8::from(outcome.is_won()).to_string(),
            Self::CardsHome => outcome.cards_home.to_string(),
            Self::UpperBound => outcome.upper_bound.to_string(),
            Self::Moves => outcome.moves.to_string(),
            Self::Passes => outcome.passes.to_string(),
            Self::Restarts => outcome.restarts.to_string(),
            Self::Verdict if outcome.is_won() => "winnable".into(),
            Self::Verdict if outcome.is_decided() => "unwinnable".into(),
            Self::Verdict => "undecided".into(),
            Self::Positions => outcome.positions.to_string(),
            Self::Rival if !outcome.is_won() => String::new(),
            Self::Rival => match outcome.has_rival {
                Some(true) => "paired".into(),
                Some(false) => "unpaired".into(),
                None => "undecided".into(),
            },
        }
    }

    /// Reads as much as it can. Writing the row out again shows up any cell that was wrong.
    fn read(self, cell: &str, plan: &Plan, outcome: &mut Outcome) -> Result<(), ParseIntError> {
        match self {
            Self::Won => {}
            Self::CardsHome => {
                outcome.cards_home = cell.parse::<u8>()?.min(52);
                outcome.upper_bound = outcome.cards_home;
            }
            Self::UpperBound => {
                outcome.upper_bound = cell.parse::<u8>()?.clamp(outcome.cards_home, 52)
            }
            Self::Moves => outcome.moves = cell.parse()?,
            Self::Passes => outcome.passes = cell.parse()?,
            Self::Restarts => outcome.restarts = cell.parse::<u8>()?.min(plan.settings.tries() - 1),
            Self::Verdict => {
                outcome.cards_home = if cell == "winnable" { 52 } else { 0 };
                outcome.upper_bound = if cell == "unwinnable" { 51 } else { 52 };
            }
            Self::Positions => outcome.positions = cell.parse()?,
            Self::Rival if outcome.is_won() && cell != "undecided" => {
                outcome.has_rival = Some(cell == "paired")
            }
            Self::Rival => {}
        }
        Ok(())
    }
}

const DEAL_COLUMNS: [&str; 3] = ["deal", "buried_aces", "opening_moves"];

/// A user's name follows a word of ours, so no spreadsheet takes it for a formula.
pub(super) fn header(plan: &Plan) -> Vec<String> {
    let results = plan.entrants.iter().flat_map(|entrant| {
        let fields = Field::all_for(entrant.role, plan).iter();
        fields.map(|field| format!("{}_{}", field.name(), entrant.name))
    });
    DEAL_COLUMNS.map(String::from).into_iter().chain(results).collect()
}

/// Says what is wrong with a first line that is not the plan's.
pub(super) fn check_header(plan: &Plan, cells: &StringRecord) -> Result<(), String> {
    let wanted = header(plan);
    let found = |column: usize| cells.get(column).map_or("", str::trim);
    let expected = |column: usize| wanted.get(column).map_or("", |heading| heading.trim());
    let differs = |&column: &usize| !found(column).eq_ignore_ascii_case(expected(column));
    let Some(column) = (0..wanted.len().max(cells.len())).find(differs) else { return Ok(()) };
    let found: String = found(column).chars().take(48).collect();
    Err(format!(
        "line 1: column {} is headed {found:?}, and the whole line should be {}",
        column + 1,
        wanted.join(",")
    ))
}

pub(super) fn write(plan: &Plan, row: &Row) -> Vec<String> {
    let results = plan.entrants.iter().zip(&row.outcomes).flat_map(|(entrant, outcome)| {
        let fields = Field::all_for(entrant.role, plan).iter();
        fields.map(|field| outcome.map(|outcome| field.write(outcome)).unwrap_or_default())
    });
    let facts = [row.deal.to_string(), row.buried_aces.to_string(), row.opening_moves.to_string()];
    facts.into_iter().chain(results).collect()
}

/// Reads the row that must be `deal`'s, or says what is wrong with it.
pub(super) fn read(plan: &Plan, deal: Deal, cells: &StringRecord) -> Result<Row, String> {
    let cells: Vec<String> = cells.iter().map(as_written).collect();
    let fields = plan.entrants.iter().map(|entrant| Field::all_for(entrant.role, plan).len());
    let width = DEAL_COLUMNS.len() + fields.sum::<usize>();
    if cells.len() < width || cells[width..].iter().any(|cell| !cell.is_empty()) {
        return Err(format!("it should have {width} cells, not {}", cells.len()));
    } else if cells[0] != deal.to_string() {
        let found = &cells[0];
        return Err(format!("it should be deal {deal}, not {found:?}: was it sorted or edited?"));
    }
    let wrong = |column: usize| format!("{} cannot be {:?}", header(plan)[column], &cells[column]);
    let mut columns = DEAL_COLUMNS.len()..;
    let mut outcomes = Vec::new();
    for entrant in &plan.entrants {
        let mut outcome = entrant.has(deal).then(Outcome::default);
        for (field, column) in Field::all_for(entrant.role, plan).iter().zip(&mut columns) {
            if let Some(outcome) = &mut outcome {
                field.read(&cells[column], plan, outcome).map_err(|_| wrong(column))?;
            }
        }
        outcomes.push(outcome);
    }
    let row = Row::new(deal, &deal.position(plan.settings.rules), outcomes);
    match write(plan, &row).iter().zip(&cells).position(|(ours, cell)| ours != cell) {
        Some(column) => Err(wrong(column)),
        None => Ok(row),
    }
}

/// A cell as we wrote it, before a spreadsheet padded it or pandas made 26 into 26.0.
fn as_written(cell: &str) -> String {
    let cell = cell.trim();
    cell.strip_suffix(".0").unwrap_or(cell).to_ascii_lowercase()
}
