//! A report as one web page that needs no other file.

use klondike_rules::Rules;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::chart::{Bar, Chart};
use super::figures::{Unit, counted, grouped};
use super::tables::{TITLE, Table};
use super::tally::Standing;
use super::{Report, ladder, tries};
use crate::study::{Entrant, Role};
use crate::{Estimate, Interval};

impl Report {
    /// A self-contained page with the report's charts and tables. Needs the `html` feature.
    pub fn to_html(&self) -> String {
        let ladders = self.plan.settings.rule_sets().map(|rule_set| self.ladder_chart(rule_set));
        let everyone = self.active(Role::Player).chain(self.active(Role::Solver));
        let aces = everyone.map(|(entrant, standing)| self.aces_chart(entrant, standing));
        let effort = self.active(Role::Solver).map(|(e, standing)| effort_chart(e, standing));
        let charts = (self.worth_chart().into_iter().chain(ladders))
            .chain(self.tries_chart())
            .chain(self.difference_charts());
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (TITLE) }
                    style { (PreEscaped(include_str!("page.css"))) }
                }
                body {
                    h1 { (TITLE) }
                    p.answer { (self.answer()) }
                    @for warning in self.warnings() { p { strong { (warning) } } }
                    p { (self.preamble().join(" ")) }
                    @for chart in charts { (figure(&chart)) }
                    @for table in self.tables() { (section(&table)) }
                    @for chart in aces.chain(effort) { (figure(&chart)) }
                }
            }
        };
        page.into_string()
    }

    /// The page's first chart: what each habit is worth if the study measured any, and otherwise the
    /// win rates under its first rule set. Needs the `html` feature.
    pub fn to_svg(&self) -> String {
        let ladder = || self.ladder_chart((self.plan.settings.rules, false));
        self.worth_chart().unwrap_or_else(ladder).to_svg()
    }

    /// What the marks of these bars mean.
    fn legend(&self, bars: &[Bar]) -> String {
        let mut legend = format!("Whiskers show the {}.", self.interval_heading());
        if bars.iter().any(|bar| bar.share.is_some_and(|share| share.low < share.high)) {
            legend += " A pale stretch is what the solver left open.";
        }
        if bars.iter().any(|bar| bar.published.is_some()) {
            legend += " Dots are published figures.";
        }
        legend
    }

    fn ladder_chart(&self, rule_set: (Rules, bool)) -> Chart {
        let ladder = self.ladder_under(rule_set);
        let mut notes = ladder::references(&ladder);
        let bars = ladder.into_iter().map(|rung| {
            let mut bar = bar_of(rung.label, rung.measured, Unit::Percent);
            if let Some(published) = rung.published {
                bar.published = Some(published.rate());
                bar.figure = match rung.measured {
                    Some(_) => format!("{} (published {}%)", bar.figure, published.percent),
                    None => format!("published {}%", published.percent),
                };
            }
            bar
        });
        let bars: Vec<Bar> = bars.collect();
        notes.insert(0, self.legend(&bars));
        Chart { title: format!("Win rates: {}", rule_set.0), unit: Unit::Percent, bars, notes }
    }

    fn worth_chart(&self) -> Option<Chart> {
        let worths = self.worths().into_iter();
        let gains = worths.map(|it| (format!("{} bot: {}", it.player.name, it.habit), it.gain));
        let title = format!("Points won by each habit: {}", self.plan.settings.rules);
        self.differences_chart(title, Unit::Points, gains)
    }

    fn tries_chart(&self) -> Option<Chart> {
        let bar = |(label, rate)| bar_of(label, Some(rate), Unit::Percent);
        let bars: Vec<Bar> = self.curve_points().map(bar).collect();
        let (title, notes) = (tries::TITLE.into(), vec![self.legend(&bars)]);
        (!bars.is_empty()).then_some(Chart { title, unit: Unit::Percent, bars, notes })
    }

    /// The paired differences in win rate, and in score where that is shown.
    fn difference_charts(&self) -> impl Iterator<Item = Chart> {
        let rates = self.comparisons().map(|pair| (pair.label(), pair.difference));
        let scores =
            self.comparisons().filter_map(|pair| Some((pair.label(), pair.vegas_difference?)));
        let title = |measure| format!("Differences in {measure}");
        let charts = [
            self.differences_chart(
                title("win rate on the same deals, in points"),
                Unit::Points,
                rates,
            ),
            self.differences_chart(title("Vegas score on the same deals"), Unit::Score, scores),
        ];
        charts.into_iter().flatten()
    }

    fn differences_chart(
        &self,
        title: String,
        unit: Unit,
        differences: impl Iterator<Item = (String, Estimate)>,
    ) -> Option<Chart> {
        let bars: Vec<Bar> =
            differences.map(|(label, difference)| bar_of(label, Some(difference), unit)).collect();
        let reading = " Where whiskers cross zero, these deals do not tell the two apart.";
        let notes = vec![self.legend(&bars) + reading];
        (!bars.is_empty()).then_some(Chart { title, unit, bars, notes })
    }

    fn aces_chart(&self, entrant: &Entrant, standing: &Standing) -> Chart {
        let bar = |aces: usize| {
            let count = standing.with_buried_aces(aces..=aces);
            let label =
                format!("{}, in {}", counted(aces as u64, "ace"), counted(count.deals(), "deal"));
            bar_of(label, count.rate(self.confidence), Unit::Percent)
        };
        let bars: Vec<Bar> = (0..=4).map(bar).collect();
        Chart {
            title: format!("Win rate by aces face down: {}", entrant.name),
            unit: Unit::Percent,
            notes: vec![self.legend(&bars)],
            bars,
        }
    }
}

fn bar_of(label: String, rate: Option<Estimate>, unit: Unit) -> Bar {
    let [figure, _] = rate.map(|rate| unit.write(rate)).unwrap_or_default();
    let (share, whiskers) = rate.map(|rate| (rate.observed, rate.interval)).unzip();
    Bar { label, share, whiskers, published: None, figure }
}

fn effort_chart(entrant: &Entrant, standing: &Standing) -> Chart {
    let bar = |digits: u32| {
        let deals = standing.by_effort[digits as usize];
        let share = deals as f64 / standing.count().deals() as f64;
        let fewest = if digits == 0 { 0 } else { 10_u64.pow(digits) };
        Bar {
            label: format!(
                "{} to {}",
                grouped(fewest),
                grouped(10_u64.saturating_pow(digits + 1) - 1)
            ),
            share: Some(Interval { low: share, high: share }),
            figure: counted(deals, "deal"),
            ..Bar::default()
        }
    };
    Chart {
        title: format!("Positions searched for a deal: {}", entrant.name),
        unit: Unit::Percent,
        notes: Vec::new(),
        bars: (0..=standing.most_positions.max(1).ilog10()).map(bar).collect(),
    }
}

fn figure(chart: &Chart) -> Markup {
    let read_aloud = chart.bars.iter().map(|bar| format!("{}: {}", bar.label, bar.figure));
    html! {
        figure {
            figcaption { (chart.title) }
            // The SVG writer has escaped all text already.
            div role="img" aria-label=(read_aloud.collect::<Vec<_>>().join("; ")) {
                (PreEscaped(chart.bars_to_svg()))
            }
            @for note in &chart.notes { p { (note) } }
        }
    }
}

fn section(table: &Table) -> Markup {
    html! {
        h2 { (table.title) }
        div.wide tabindex="0" {
            table {
                @for (number, line) in table.lines.iter().enumerate() {
                    tr {
                        @for (column, cell) in line.iter().enumerate() {
                            @let is_words = table.is_words(column);
                            @if number == 0 { th.words[is_words] { (cell) } }
                            @else { td.words[is_words] { (cell) } }
                        }
                    }
                }
            }
        }
        @for note in &table.notes { p { (note) } }
    }
}
