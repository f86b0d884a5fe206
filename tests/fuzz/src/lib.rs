//! What must hold of any text that is given to the reader of position files.

use klondike_rules::{Format, Position, PositionFile, Rules, Setup};
use libfuzzer_sys::Corpus;

const WRITTEN: [Format; 5] =
    [Format::Native, Format::Solvitaire, Format::Digits, Format::Pysol, Format::Sigoden];

/// Checks a text. One in another format is not kept, so that each target stays with its reader.
pub fn read(format: Format, text: &str) -> Corpus {
    let file: PositionFile = match text.parse() {
        Ok(file) => file,
        Err(error) => {
            assert!(!error.to_string().contains(['\n', '\r']), "{error:?}");
            let lines = 1..=text.split(['\n', '\r']).count();
            assert!(error.line().is_none_or(|line| lines.contains(&line)), "{error:?}");
            return Corpus::Keep;
        }
    };
    let view = file.view(Rules::default()).expect("a file that is read has a view");
    assert!(file.format() == Format::Native || !view.knows_hidden_cards());
    assert_eq!(parse(&view.to_string()).view(Rules::VEGAS_DRAW_3).as_ref(), Ok(&view));

    let from_windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_eq!(parse(&from_windows).view(Rules::default()), Ok(view));

    match file.position(Rules::default()) {
        Ok(position) => WRITTEN.into_iter().for_each(|format| round_trip(format, &position)),
        Err(error) => assert!(error.has_unknown_cards(), "{error}"),
    }
    if file.format() == format { Corpus::Keep } else { Corpus::Reject }
}

fn round_trip(format: Format, position: &Position) {
    let Ok(text) = format.write(position) else { return assert_ne!(format, Format::Native) };
    let read = parse(&text).position(Rules::default()).expect("what we write can be read");
    let mut cards = Setup::from(position);
    if format != Format::Native {
        cards.pass = 1;
    }
    assert_eq!(Setup::from(&read), cards, "{format}");
    assert_eq!(read.rules() == position.rules(), format.keeps(position.rules()), "{format}");
}

fn parse(text: &str) -> PositionFile {
    text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"))
}
