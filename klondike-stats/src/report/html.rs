//! A report as one web page that needs no other file.

use klondike_rules::Rules;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::Report;
use super::chart::{Bar, Chart};
use super::figures::{Unit, grouped};
use super::tables::{TITLE, Table};
use super::tally::Standing;
use crate::study::{Entrant, Role};
use crate::{Estimate, Interval};

impl Report {
    /// A self-contained page with the report's charts and tables. Needs the `html` feature.
    pub fn to_html(&self) -> String {
        let ladders = self.plan.settings.rule_sets().map(|rule_set| self.ladder_chart(rule_set));
        let everyone = self.active(Role::Player).chain(self.active(Role::Solver));
        let aces = everyone.map(|(entrant, standing)| self.aces_chart(entrant, standing));
        let effort = self.active(Role::Solver).map(|(e, standing)| effort_chart(e, standing));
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
                    p { (self.preamble().join(" ")) }
                    @for chart in ladders { (figure(&chart)) }
                    @for table in self.tables() { (section(&table)) }
                    h2 { "Buried aces and solver effort" }
                    @for chart in aces.chain(effort) { (figure(&chart)) }
                }
            }
        };
        page.into_string()
    }

    /// The chart of win rates under the study's first rule set. Needs the `html` feature.
    pub fn to_svg(&self) -> String {
        self.ladder_chart((self.plan.settings.rules, false)).to_svg()
    }

    fn ladder_chart(&self, rule_set: (Rules, bool)) -> Chart {
        let bars = self.ladder(rule_set).into_iter().map(|rung| {
            let mut bar = rate_bar(rung.label, rung.ours);
            if let Some(published) = rung.published {
                bar.published = Some(published.percent / 100.0);
                bar.figure = match rung.ours {
                    Some(_) => format!("{} (published: {}%)", bar.figure, published.percent),
                    None => published.to_string(),
                };
            }
            bar
        });
        Chart {
            title: format!("Win rates: {}", rule_set.0),
            caption: format!("whiskers: {}; dots: published figures", self.interval_heading()),
            bars: bars.collect(),
        }
    }

    fn aces_chart(&self, entrant: &Entrant, standing: &Standing) -> Chart {
        let bar = |aces: usize| {
            let count = standing.with_buried_aces(aces..=aces);
            rate_bar(
                format!("{aces} (in {} deals)", grouped(count.deals())),
                count.rate(self.confidence),
            )
        };
        Chart {
            title: format!("Win rate by aces face down: {}", entrant.name),
            caption: format!("whiskers: {}", self.interval_heading()),
            bars: (0..=4).map(bar).collect(),
        }
    }
}

fn rate_bar(label: String, rate: Option<Estimate>) -> Bar {
    let [figure, _] = rate.map(|rate| Unit::Percent.write(rate)).unwrap_or_default();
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
            figure: grouped(deals),
            ..Bar::default()
        }
    };
    Chart {
        title: format!("Positions searched for a deal: {}", entrant.name),
        caption: "share of deals, and their number".into(),
        bars: (0..=standing.most_positions.max(1).ilog10()).map(bar).collect(),
    }
}

fn figure(chart: &Chart) -> Markup {
    // The SVG writer has escaped all text already.
    html! { figure role="img" aria-label=(chart.title) { (PreEscaped(chart.to_svg())) } }
}

fn section(table: &Table) -> Markup {
    html! {
        h2 { (table.title) }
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
        @for note in &table.notes { p { (note) } }
    }
}
