//! Reading a file in any format.

use std::str::FromStr;

use super::draft::Draft;
use super::error::Cause;
use super::recognise::{is_pile, recognise};
use super::{Format, ReadError, digits, kpat, native, pysol, scan, sigoden, solvitaire, title};
use crate::table::{Position, Rules, View};
use crate::typed::{self, Line, content_lines};

/// A position read from text in any [`Format`]. Some of its cards may be unknown.
///
/// ```
/// use klondike_rules::{Deal, PositionFile, Rules};
///
/// let position = Deal::new(1).position(Rules::VEGAS_DRAW_3);
/// let file: PositionFile = position.to_string().parse()?;
/// // Our notation has all its rules, so the fallback plays no part.
/// assert_eq!(file.position(Rules::default())?, position);
///
/// let typo = position.to_string().replace("9S", "9Z").parse::<PositionFile>();
/// assert_eq!(typo.unwrap_err().line(), Some(6));
/// # Ok::<(), klondike_rules::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct PositionFile {
    format: Format,
    draft: Draft,
}

impl PositionFile {
    /// Longer text is refused unread.
    pub const MAX_BYTES: usize = 1 << 20;

    /// The format that was recognised.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The file's rules, with `fallback` for any that it does not give.
    pub fn rules(&self, fallback: Rules) -> Rules {
        self.draft.rules_over(fallback)
    }

    /// The same cards under these rules, whatever the file says.
    #[must_use]
    pub fn with_rules(mut self, rules: Rules) -> Self {
        self.draft.rules = Some(rules);
        self
    }

    /// What the reader had to assume, which a user should be told.
    pub fn notice(&self) -> Option<&str> {
        let as_dealt = "no card is marked face down, so took the face-down cards as dealt";
        self.draft.taken_as_dealt.then_some(as_dealt)
    }

    /// The position under the [file's rules](Self::rules). Every card must be known.
    ///
    /// # Errors
    ///
    /// If a card is unknown, or the file's pass is beyond the rules' limit.
    pub fn position(&self, fallback: Rules) -> Result<Position, ReadError> {
        self.draft.setup.position(self.rules(fallback)).map_err(|error| self.draft.locate(error))
    }

    /// What the player knows, under the [file's rules](Self::rules).
    ///
    /// Our notation has `??` for an unknown card, so every card that it names is known:
    /// see [`View::knows_hidden_cards`]. Another program's file names the cards that its player
    /// has never seen, and this view leaves those out.
    ///
    /// # Errors
    ///
    /// If the file's pass is beyond the rules' limit.
    pub fn view(&self, fallback: Rules) -> Result<View, ReadError> {
        let view = self.draft.setup.view(self.rules(fallback));
        let mut view = view.map_err(|error| self.draft.locate(error))?;
        if self.format != Format::Native {
            view.forget_hidden_cards();
        }
        Ok(view)
    }
}

/// Reads the cards of a save: our notation alone, with no title and nothing assumed.
#[cfg(feature = "serde")]
pub(crate) fn stored_position(cards: &str, rules: Rules) -> Result<Position, ReadError> {
    let draft = native::read(&Vec::from_iter(content_lines(cards)))?;
    if draft.rules_over(rules) != rules {
        return Err(Cause::OtherRules.at(None));
    }
    draft.setup.position(rules).map_err(|error| draft.locate(error))
}

impl FromStr for PositionFile {
    type Err = ReadError;

    /// Refuses a layout that is no position, whatever the fallback rules.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.len() > Self::MAX_BYTES {
            return Err(Cause::TooLarge.at(None));
        }
        let (draws, lines) = split_off_draws(text);
        let (format, start) = recognise(&lines).ok_or(Cause::Unrecognised.at(None))?;
        let (title, body) = lines.split_at(start);
        let first = body[0].number;
        let mut draft = match format {
            Format::Native => native::read(body),
            Format::Solvitaire => solvitaire::read(&from_line(text, first)),
            Format::Digits => digits::read(body),
            Format::Pysol => pysol::read(body),
            Format::Sigoden => sigoden::read(body),
            Format::Kpat => kpat::read(&from_line(text, first)),
        }?;
        draft.writes_ten_as_10 = body.iter().any(|line| scan::has_a_10(line.text));
        if format == Format::Native && !draft.setup.columns_are_runs() {
            draft.take_as_dealt();
        }
        for (line, draw) in draws {
            draft.set_draw(draw, line.number).map_err(|cause| cause.on(line))?;
        }
        title
            .iter()
            .try_for_each(|&line| title::check(line.text).map_err(|cause| cause.on(line)))?;
        let file = Self { format, draft };
        file.view(Rules::default())?;
        Ok(file)
    }
}

/// The lines that set the draw, which any format may have, and the other lines.
fn split_off_draws(text: &str) -> (Vec<(Line<'_>, u8)>, Vec<Line<'_>>) {
    let (mut draws, mut others) = (Vec::new(), Vec::new());
    for line in content_lines(text) {
        let may_be_a_setting = !line.text.contains(['{', '<']) && !is_pile(line);
        match may_be_a_setting.then(|| title::draw_in(line.text)).flatten() {
            Some(draw) => draws.push((line, draw)),
            None => others.push(line),
        }
    }
    (draws, others)
}

/// The text for a parser of JSON or XML. Its title and comments are left blank, so that line
/// numbers hold.
fn from_line(text: &str, first: usize) -> String {
    let lines = typed::lines(text).zip(1..).map(|(line, number)| {
        let line = line.trim_start_matches('\u{feff}').trim_start();
        if number < first || line.starts_with('#') { "" } else { line }
    });
    lines.collect::<Vec<_>>().join("\n")
}
