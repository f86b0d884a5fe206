//! What a report says, in tables that the text and the web page both show.

use klondike_rules::Rules;

use super::figures::{Unit, counted, exact_percent, grouped, mean};
use super::{Report, ladder, published};
use crate::study::Role;
use crate::{Estimate, Shard};

pub(super) const TITLE: &str = "How often can Klondike be won?";

/// The last heading of a table that has others' figures beside ours.
pub(super) const PUBLISHED: &str = "published";

pub(super) struct Table {
    pub(super) title: String,
    /// The headings, and then rows that each start with a label.
    pub(super) lines: Vec<Vec<String>>,
    pub(super) notes: Vec<String>,
}

impl Table {
    /// Leaves out any column that no row fills.
    pub(super) fn new<const N: usize>(
        title: impl Into<String>,
        headings: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) -> Self {
        let rows: Vec<_> = rows.into_iter().collect();
        let is_filled = |&column: &usize| rows.iter().any(|row| !row[column].is_empty());
        let cells = |row: &[String; N]| (0..N).filter(is_filled).map(|i| row[i].clone()).collect();
        let lines = [headings.map(String::from)].iter().chain(&rows).map(cells).collect();
        Self { title: title.into(), lines, notes: Vec::new() }
    }

    pub(super) fn with_notes(mut self, notes: impl IntoIterator<Item = String>) -> Self {
        self.notes.extend(notes);
        self
    }

    /// Labels, verdicts and published figures are words, which align left.
    pub(super) fn is_words(&self, column: usize) -> bool {
        ["", PUBLISHED].contains(&self.lines[0][column].as_str())
    }
}

fn or_blank(text: Option<impl ToString>) -> String {
    text.map(|text| text.to_string()).unwrap_or_default()
}

impl Report {
    /// The settings that the tables leave out, a sentence each.
    pub(super) fn preamble(&self) -> Vec<String> {
        let settings = &self.plan.settings;
        let entered = self.entrants().map(|(entrant, _)| entrant).filter(|it| !it.is_versus);
        let deals = entered.map(|entrant| format!("{} {}", entrant.name, entrant.deals));
        let rules = settings.rule_sets().map(|(rules, _)| rules.to_string());
        let mut lines = vec![
            format!("Rules: {}.", rules.collect::<Vec<_>>().join("; versus ")),
            format!("Deals: {}.", deals.collect::<Vec<_>>().join("; ")),
        ];
        if settings.shard != Shard::default() {
            lines.push(format!("This is shard {} of those deals.", settings.shard));
        }
        lines.extend(settings.most_cards.then(|| "The goal is the most cards home.".into()));
        lines.extend(settings.notes.iter().map(|(name, value)| format!("With {name} {value}.")));
        lines
    }

    /// What a reader must know before trusting the figures, a sentence each.
    pub(super) fn warnings(&self) -> Vec<String> {
        let (done, all) = (self.rows(), self.plan.rows());
        let unfinished = (done < all)
            .then(|| format!("Unfinished: this is {} of {}.", grouped(done), counted(all, "deal")));
        let mixed = self.engines.mixture().map(|_| {
            let stints: Vec<String> = self.engines.0.iter().map(ToString::to_string).collect();
            format!("The rows come from more than one engine: {}.", stints.join("; "))
        });
        let beaten = [false, true].into_iter().find_map(|it| self.ceiling_warning(it));
        unfinished.into_iter().chain(mixed).chain(beaten).collect()
    }

    pub(super) fn tables(&self) -> Vec<Table> {
        let ladders = self.plan.settings.rule_sets().map(|rule_set| self.win_rates(rule_set));
        let others = [
            self.ceiling_table(),
            self.tries_table(),
            self.differences(),
            self.scores(),
            self.searches(),
            self.won_games(),
            self.buried_aces(),
            self.frozen_openings(),
            self.openings(),
            self.sample_sizes(),
        ];
        ladders
            .chain(self.worth_tables())
            .chain(others)
            .filter(|table| table.lines.len() > 1)
            .collect()
    }

    pub(super) fn interval_heading(&self) -> String {
        format!("{}% interval", exact_percent(self.confidence.level()))
    }

    fn win_rates(&self, rule_set: (Rules, bool)) -> Table {
        let ladder = self.ladder_under(rule_set);
        let references = ladder::references(&ladder);
        let rows = ladder.into_iter().map(|rung| {
            let [won, interval] =
                rung.measured.map(|rate| Unit::Percent.write(rate)).unwrap_or_default();
            let deals = or_blank(rung.measured.map(|rate| grouped(rate.deals)));
            [rung.label, deals, won, interval, or_blank(rung.published)]
        });
        let headings = ["", "deals", "won", &self.interval_heading(), PUBLISHED];
        Table::new(format!("Win rates: {}", rule_set.0), headings, rows)
            .with_notes(self.gap(rule_set.1))
            .with_notes(references)
    }

    /// How far the first player is from the first solver.
    fn gap(&self, is_versus: bool) -> Option<String> {
        let (player, played) = self.rates(Role::Player, is_versus).next()?;
        let (_, known) = self.rates(Role::Solver, is_versus).next()?;
        let [gap, _] = Unit::Points.write(known.map(|rate| rate - played.observed.low));
        Some(format!("The gap from the {} bot to every card known is {gap} points.", player.name))
    }

    fn differences(&self) -> Table {
        let rows = self.comparisons().map(|comparison| {
            let [points, interval] = Unit::Points.write(comparison.difference);
            let score = Unit::Score.write_in_one(comparison.vegas_difference);
            [comparison.label(), grouped(comparison.difference.deals), points, interval, score]
        });
        let headings = ["", "deals", "points", &self.interval_heading(), "Vegas score"];
        Table::new("Differences in win rate, on the same deals", headings, rows)
    }

    fn scores(&self) -> Table {
        let rows = self.entrants().filter_map(|(entrant, standing)| {
            let [score, interval] = Unit::Score.write(self.shown_score(entrant)?);
            let unproved = (entrant.role == Role::Solver).then(|| grouped(standing.unproved));
            Some([entrant.name.clone(), score, interval, or_blank(unproved), String::new()])
        });
        let others = self.plan.settings.rule_sets().filter_map(|(rules, _)| {
            Some(
                [published::BEST_BOT, "", "", "", published::vegas_score(rules)?].map(String::from),
            )
        });
        let headings = ["", "mean", &self.interval_heading(), "not proved best", PUBLISHED];
        Table::new("Vegas scores, at -52 a deal and +5 a card", headings, rows.chain(others))
    }

    fn searches(&self) -> Table {
        let rows = self.active(Role::Solver).map(|(entrant, standing)| {
            let count = standing.count();
            let positions = (standing.positions / u128::from(count.deals())) as u64;
            let [won, lost, undecided, positions, most] =
                [count.won, count.lost, count.undecided, positions, standing.most_positions]
                    .map(grouped);
            [entrant.name.clone(), won, lost, undecided, positions, most]
        });
        let title = match self.plan.settings.max_positions {
            Some(limit) => format!("Searches, of at most {} a deal", counted(limit, "position")),
            None => "Searches, with no limit on positions".into(),
        };
        let is_open = self.entrants().any(|(_, standing)| standing.count().undecided > 0);
        let note = "A range counts the undecided as lost at one end, and as won at the other.";
        let headings = ["", "winnable", "unwinnable", "undecided", "mean positions", "most"];
        Table::new(title, headings, rows).with_notes(is_open.then(|| note.into()))
    }

    fn won_games(&self) -> Table {
        let rows = self.active(Role::Player).map(|(entrant, standing)| {
            let wins = standing.count().won;
            let [moves, passes] = [standing.moves_in_wins, standing.passes_in_wins]
                .map(|total| or_blank(mean(total, wins).map(|mean| format!("{mean:.1}"))));
            let published = published::details(entrant, &self.plan.settings)
                .map(|details| details.moves_and_passes);
            [entrant.name.clone(), grouped(wins), moves, passes, or_blank(published)]
        });
        let cut_off = self.entrants().filter(|(_, standing)| standing.cut_off > 0);
        let notes = cut_off.map(|(entrant, standing)| {
            let games = grouped(standing.cut_off);
            format!("{} never stopped in {games} of its games, which count as lost.", entrant.name)
        });
        Table::new("Won games", ["", "wins", "mean moves", "mean passes", PUBLISHED], rows)
            .with_notes(notes)
    }

    fn buried_aces(&self) -> Table {
        let entrants = self.active(Role::Player).chain(self.active(Role::Solver));
        let rows = entrants.map(|(entrant, standing)| {
            let [none, several] = [0..=0, 2..=4].map(|aces| {
                Unit::Percent.write_in_one(standing.with_buried_aces(aces).rate(self.confidence))
            });
            let published = published::details(entrant, &self.plan.settings)
                .map(|details| details.by_buried_aces);
            [entrant.name.clone(), none, several, or_blank(published)]
        });
        Table::new("Win rates by aces face down", ["", "none", "two or more", PUBLISHED], rows)
    }

    fn frozen_openings(&self) -> Table {
        let rows = self.entrants().filter_map(|(entrant, standing)| {
            let [won, interval] = Unit::Percent.write(standing.frozen.rate(self.confidence)?);
            Some([entrant.name.clone(), grouped(standing.frozen.deals()), won, interval])
        });
        let title = "Win rates after a frozen opening, in which no face-up card can move";
        Table::new(title, ["", "deals", "won", &self.interval_heading()], rows)
    }

    fn openings(&self) -> Table {
        let (openings, deals) = (self.openings, self.rows());
        let share =
            |count| Unit::Percent.write_in_one(Estimate::rate(count, deals, self.confidence));
        let aces = or_blank(mean(openings.buried_aces, deals).map(|mean| format!("{mean:.2}")));
        let rows = [
            (
                "an ace is face down",
                share(openings.with_buried_ace),
                published::DEALS_WITH_A_BURIED_ACE,
            ),
            ("mean aces face down", aces, published::MEAN_BURIED_ACES),
            (
                "no face-up card can move",
                share(openings.without_move),
                published::OPENINGS_WITHOUT_A_MOVE,
            ),
        ];
        let rows = rows.map(|(label, ours, published)| [label.into(), ours, published.into()]);
        let source =
            format!("Published figures with no source are from {}.", published::ARTICLE.name);
        Table::new(
            format!("Openings, in {}", counted(deals, "deal")),
            ["", "ours", PUBLISHED],
            rows,
        )
        .with_notes([source])
    }

    fn sample_sizes(&self) -> Table {
        let rates =
            self.entrants().map(|(e, standing)| (e.name.clone(), self.deals_needed(standing)));
        let differences = self.comparisons().map(|pair| (pair.label(), pair.deals_needed));
        let rows = rates.chain(differences).filter_map(|(label, n)| Some([label, grouped(n?)]));
        let points = exact_percent(self.margin.unwrap_or_default());
        let noun = if points == 1.0 { "point" } else { "points" };
        Table::new(format!("Deals needed for ± {points} {noun}"), ["", "deals"], rows)
    }
}

impl super::Comparison<'_> {
    pub(super) fn label(&self) -> String {
        format!("{} minus {}", self.entrant.name, self.baseline.name)
    }
}
