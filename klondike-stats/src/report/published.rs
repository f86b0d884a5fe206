//! Other people's figures, each with its source and only for the rules that it was measured under.

use klondike_rules::Rules;

use crate::study::{Entrant, Role, Settings};

/// Who published a figure, briefly for a table and in full for its notes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Source {
    pub(super) name: &'static str,
    pub(super) reference: &'static str,
}

pub(super) const ARTICLE: Source = Source {
    name: "free-solitaire.nz",
    reference: "The priority list: a study by free-solitaire.nz, September 2026.",
};
const BLAKE_AND_GENT: Source = Source {
    name: "Blake & Gent",
    reference: "Winnability: Blake & Gent, Journal of Artificial Intelligence Research 85, article 21, 2026.",
};
const DANG: Source = Source {
    name: "Dang et al.",
    reference: "Winnability: Dang et al., Constraint Models for Klondike, CP 2025.",
};
const LONELYBOT_AT_DRAW_1: Source = Source {
    name: "lonelybot",
    reference: "Best bot: lonelybot, in 1,500 games run by dannyboy637/klondike-solver, 2026.",
};
const LONELYBOT_AT_DRAW_3: Source =
    Source { name: "lonelybot", reference: "Best bot: lonelybot, in 15,024 games, by its README." };
const TURNBULL: Source = Source {
    name: "Turnbull",
    reference: "Best bot: Bill Turnbull's Solitaire Tester 3.2, in 10,000 games.",
};
const SOLITAIREX: Source = Source {
    name: "solitairex.io",
    reference: "People: 913,106 games at solitairex.io in 2025, as quoted by free-solitaire.nz.",
};

/// A win rate that somebody else published. It displays as its source printed it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Published {
    pub(super) percent: f64,
    decimals: usize,
    /// In points.
    margin: Option<f64>,
    source: Source,
}

impl Published {
    const fn new(percent: f64, decimals: usize, source: Source) -> Self {
        Self { percent, decimals, margin: None, source }
    }

    /// The rate, as a fraction.
    pub fn rate(self) -> f64 {
        fraction(self.percent)
    }

    /// The reach of its interval on each side, as a fraction, if the source gives one.
    pub fn margin(self) -> Option<f64> {
        self.margin.map(fraction)
    }

    /// Where it was published, in a sentence.
    pub fn source(self) -> &'static str {
        self.source.reference
    }
}

/// Rounding takes off the dust of dividing a printed percentage.
fn fraction(percent: f64) -> f64 {
    (percent * 1e6).round() / 1e8
}

impl std::fmt::Display for Published {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { percent, decimals, margin, source } = *self;
        write!(f, "{percent:.decimals$}%")?;
        if let Some(margin) = margin {
            write!(f, " ± {margin:.decimals$}")?;
        }
        write!(f, " ({})", source.name)
    }
}

/// Winnability and its margin for draws 1 to 7, with take-backs and then without. All are Blake and
/// Gent's but the first, for which Dang and others have a narrower margin.
const WINNABLE: [[(f64, f64); 2]; 7] = [
    [(90.454, 0.090), (90.204, 0.093)],
    [(88.620, 0.135), (88.289, 0.112)],
    [(81.945, 0.084), (81.524, 0.089)],
    [(69.337, 0.098), (68.723, 0.095)],
    [(53.434, 0.099), (52.638, 0.099)],
    [(35.854, 0.095), (34.982, 0.094)],
    [(23.779, 0.084), (22.952, 0.083)],
];
const WINNABLE_AT_DRAW_3_WITH_ANY_CARD_IN_A_GAP: (f64, f64) = (94.959, 0.045);

/// What the article says of its bot at draw 1, besides the win rate.
pub(super) struct PriorityDetails {
    pub(super) moves_and_passes: &'static str,
    pub(super) by_buried_aces: &'static str,
}

pub(super) const DEALS_WITH_A_BURIED_ACE: &str = "88%";
pub(super) const MEAN_BURIED_ACES: &str = "1.6";
pub(super) const OPENINGS_WITHOUT_A_MOVE: &str = "8.6%";

pub(super) fn win_rate(entrant: &Entrant, settings: &Settings) -> Option<Published> {
    if entrant.role == Role::Solver {
        return winnability(entrant.rules);
    }
    match priority_draw(entrant, settings)? {
        1 => Some(Published { margin: Some(1.0), ..Published::new(42.3, 1, ARTICLE) }),
        3 => Some(Published::new(10.6, 1, ARTICLE)),
        _ => None,
    }
}

pub(super) fn details(entrant: &Entrant, settings: &Settings) -> Option<PriorityDetails> {
    (priority_draw(entrant, settings)? == 1).then_some(PriorityDetails {
        moves_and_passes: "126 and 2.3",
        by_buried_aces: "44.5% and 41.6%",
    })
}

/// The players that are in no study, each with a label.
pub(super) fn other_players(rules: Rules) -> impl Iterator<Item = (&'static str, Published)> {
    // The source does not give its rules, so people are shown under the usual ones.
    let people = (rules == Rules::default()).then_some(Published::new(44.8, 1, SOLITAIREX));
    let best_bot = match (usual_draw(rules), rules) {
        (Some(1), _) => Some(Published::new(68.9, 1, LONELYBOT_AT_DRAW_1)),
        (Some(3), _) => Some(Published::new(47.58, 2, LONELYBOT_AT_DRAW_3)),
        (_, Rules::VEGAS_DRAW_1) => Some(Published::new(4.7, 1, TURNBULL)),
        (_, Rules::VEGAS_DRAW_3) => Some(Published::new(8.6, 1, TURNBULL)),
        _ => None,
    };
    let players = [("people (draw and undo not stated)", people), (BEST_BOT, best_bot)];
    players.into_iter().filter_map(|(label, rate)| Some((label, rate?)))
}

pub(super) const BEST_BOT: &str = "others' best bot";

/// The best mean score that others have published for blind play.
pub(super) fn vegas_score(rules: Rules) -> Option<&'static str> {
    match rules {
        Rules::VEGAS_DRAW_1 => Some("-2.97 at draw 1 (Turnbull)"),
        Rules::VEGAS_DRAW_3 => Some("-1.64 at draw 3 (Turnbull)"),
        _ => None,
    }
}

fn winnability(rules: Rules) -> Option<Published> {
    let (percent, margin) = match (rules.passes(), rules.any_card_fills_gap(), rules.take_back()) {
        (None, false, take_back) => {
            WINNABLE[usize::from(rules.draw()) - 1][usize::from(!take_back)]
        }
        (None, true, true) if rules.draw() == 3 => WINNABLE_AT_DRAW_3_WITH_ANY_CARD_IN_A_GAP,
        _ => return None,
    };
    let source = if rules == Rules::default() { DANG } else { BLAKE_AND_GENT };
    Some(Published { margin: Some(margin), ..Published::new(percent, 3, source) })
}

/// The draw, if this is the article's bot under the article's other rules.
fn priority_draw(entrant: &Entrant, settings: &Settings) -> Option<u8> {
    let is_priority =
        settings.published_priority.as_ref() == Some(&settings.entries[entrant.entry].name);
    usual_draw(entrant.rules)
        .filter(|_| entrant.role == Role::Player && is_priority && settings.tries() == 1)
}

/// The draw, if nothing else differs from the default rules.
fn usual_draw(rules: Rules) -> Option<u8> {
    (Rules::default().with_draw(rules.draw()) == Ok(rules)).then_some(rules.draw())
}
