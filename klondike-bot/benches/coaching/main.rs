//! The figures for hints and reviews in docs/results.md, on one thread.
//!
//! `cargo bench -p klondike-bot --bench coaching -- FIGURE DEALS`, such as `hints 1-1000`.

mod calibration;
mod hints;
mod reviews;
mod sample;

use std::error::Error;

use klondike_rules::{Deals, Rules};

type Figure = (&'static str, fn(&Deals));

const FIGURES: [Figure; 13] = [
    ("hints", |deals| [1, 3].into_iter().for_each(|cards| hints::natural(deals, cards))),
    ("draw-3", |deals| hints::natural(deals, 3)),
    ("chances-1", |deals| calibration::report(deals, draw(1))),
    ("chances-2", |deals| calibration::report(deals, draw(2))),
    ("chances-3", |deals| calibration::report(deals, draw(3))),
    ("chances-vegas-1", |deals| calibration::report(deals, Rules::VEGAS_DRAW_1)),
    ("chances-vegas-3", |deals| calibration::report(deals, Rules::VEGAS_DRAW_3)),
    ("vegas", hints::vegas),
    ("goals", hints::goals),
    ("screen", hints::from_the_screen),
    ("rule-sets", hints::in_every_rule_set),
    ("marks", reviews::marks),
    ("vegas-marks", reviews::vegas_marks),
];

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let names = FIGURES.map(|(name, _)| name).join(", ");
    let usage = || format!("give one of {names}, and then deals such as 1-1000");
    let [name, deals] = &words[..] else { return Err(usage().into()) };
    let (_, measure) = FIGURES.iter().find(|(known, _)| known == name).ok_or_else(usage)?;
    measure(&deals.parse()?);
    Ok(())
}

fn draw(cards: u8) -> Rules {
    Rules::default().with_draw(cards).expect("it is from 1 to 7")
}
