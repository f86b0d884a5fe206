//! A chart of horizontal bars in SVG. Each bar's words stand above it, so that it fits a phone.

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::figures::Unit;
use crate::Interval;

const FONT: (&str, u32) = ("sans-serif", 17);
/// SVG text cannot be measured before it is shown, so allow this many pixels a letter.
const LETTER_WIDTH: u32 = 8;
const LEAST_WIDTH: u32 = 400;
/// The height of a bar with its words.
const ROW: u32 = 46;
const LINE: u32 = 20;
const AXIS: u32 = 28;
const MARGIN: u32 = 22;

const OURS: RGBColor = RGBColor(0x6f, 0xb1, 0xdc);
const OTHERS: RGBColor = RGBColor(0xd0, 0xd4, 0xd9);
const PUBLISHED: RGBColor = RGBColor(0xd5, 0x5e, 0x00);
const INK: RGBColor = RGBColor(0x1f, 0x23, 0x28);

/// Rates and their differences are fractions.
#[derive(Default)]
pub(super) struct Bar {
    pub(super) label: String,
    /// Solid from zero as far as is certain, and pale from there to the other end.
    pub(super) share: Option<Interval>,
    pub(super) whiskers: Option<Interval>,
    pub(super) published: Option<f64>,
    pub(super) figure: String,
}

pub(super) struct Chart {
    pub(super) title: String,
    /// Percentages run from 0 to 100, and the other units on either side of zero.
    pub(super) unit: Unit,
    pub(super) bars: Vec<Bar>,
    /// What the marks mean, and where figures come from, a sentence each.
    pub(super) notes: Vec<String>,
}

type Canvas<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), Box<dyn std::error::Error>>;

impl Chart {
    /// The bars alone, for a page that sets the title and the notes as its own text.
    pub(super) fn bars_to_svg(&self) -> String {
        svg((self.width(), self.height()), |canvas| self.draw_bars(canvas))
    }

    /// A picture that stands alone.
    pub(super) fn to_svg(&self) -> String {
        let (head, foot) = (2 * LINE, LINE * (self.notes.len() as u32 + 1));
        let width =
            self.notes.iter().chain([&self.title]).map(|text| width_of(text.chars().count()));
        let width = width.fold(self.width(), u32::max);
        svg((width, head + self.height() + foot), |canvas| {
            let title = ("sans-serif", 19).into_font().color(&INK);
            canvas.draw_text(&self.title, &title, (MARGIN as i32, 14))?;
            for (note, line) in self.notes.iter().zip(0..) {
                let top = head + self.height() + LINE * line + LINE / 2;
                let small = ("sans-serif", 15).into_font().color(&INK);
                canvas.draw_text(note, &small, (MARGIN as i32, top as i32))?;
            }
            self.draw_bars(&canvas.margin(head, foot, 0, 0))
        })
    }

    fn width(&self) -> u32 {
        let letters = |bar: &Bar| bar.label.chars().count() + bar.figure.chars().count() + 2;
        self.bars.iter().map(letters).map(width_of).fold(LEAST_WIDTH, u32::max)
    }

    fn height(&self) -> u32 {
        ROW * self.bars.len().max(1) as u32 + AXIS
    }

    fn range(&self) -> Interval {
        if self.unit == Unit::Percent {
            return Interval { low: 0.0, high: 1.0 };
        }
        let ends = self.bars.iter().flat_map(|bar| bar.whiskers).flat_map(|w| [w.low, w.high]);
        let (low, high) =
            ends.fold((0.0_f64, 0.0_f64), |(low, high), end| (low.min(end), high.max(end)));
        // Two players that score alike on every deal have an interval of no width.
        let room = if low < high { 0.05 * (high - low) } else { 1.0 };
        Interval { low: low - room, high: high + room }
    }

    fn tick(&self, value: f64) -> String {
        let value = if self.unit == Unit::Score { value } else { 100.0 * value };
        // Adding zero drops the sign of a negative one.
        let rounded = (value * 1e6).round() / 1e6 + 0.0;
        match self.unit {
            Unit::Percent => format!("{rounded}%"),
            _ if rounded > 0.0 => format!("+{rounded}"),
            _ => rounded.to_string(),
        }
    }

    fn draw_bars(&self, canvas: &Canvas<'_>) -> Drawn {
        let (ink, range) = (FONT.into_font().color(&INK), self.range());
        let mut chart = ChartBuilder::on(canvas)
            .margin_left(MARGIN)
            .margin_right(MARGIN)
            .x_label_area_size(AXIS)
            .build_cartesian_2d(range.low..range.high, 0.0..self.bars.len().max(1) as f64)?;
        chart
            .configure_mesh()
            .disable_mesh()
            .x_labels(7)
            .x_label_formatter(&|&share| self.tick(share))
            .label_style(ink.clone())
            .draw()?;

        let plot = chart.plotting_area();
        for (bar, row) in self.bars.iter().rev().zip(0..) {
            let (y, words) = (f64::from(row) + 0.32, f64::from(row) + 0.72);
            let band = |from, to, style| Rectangle::new([(from, y - 0.17), (to, y + 0.17)], style);
            plot.draw(&band(range.low, range.high, OTHERS.mix(0.25).filled()))?;
            if let Some(Interval { low, high }) = bar.share {
                plot.draw(&band(low.min(0.0), high.max(0.0), OURS.mix(0.35).filled()))?;
                plot.draw(&band(0.0, 0.0_f64.clamp(low, high), OURS.filled()))?;
            } else if let Some(published) = bar.published {
                plot.draw(&band(0.0, published, OTHERS.filled()))?;
            }
            if self.unit != Unit::Percent {
                plot.draw(&PathElement::new(
                    [(0.0, y - 0.26), (0.0, y + 0.26)],
                    INK.stroke_width(2),
                ))?;
            }
            if let Some(published) = bar.published {
                plot.draw(&Circle::new((published, y), 4, PUBLISHED.filled()))?;
            }
            if let Some(Interval { low, high }) = bar.whiskers {
                let cap = |x| [(x, y), (x, y + 0.12), (x, y - 0.12), (x, y)];
                plot.draw(&PathElement::new([cap(low), cap(high)].concat(), INK))?;
            }
            for (text, x, side) in
                [(&bar.label, range.low, HPos::Left), (&bar.figure, range.high, HPos::Right)]
            {
                let style = ink.pos(Pos::new(side, VPos::Center));
                plot.draw(&Text::new(text.clone(), (x, words), style))?;
            }
        }
        Ok(())
    }
}

fn width_of(letters: usize) -> u32 {
    LETTER_WIDTH * letters as u32 + 2 * MARGIN
}

fn svg(size: (u32, u32), draw: impl FnOnce(&Canvas<'_>) -> Drawn) -> String {
    let mut svg = String::new();
    let paint = |canvas: Canvas<'_>| -> Drawn {
        canvas.fill(&WHITE)?;
        draw(&canvas)?;
        Ok(canvas.present()?)
    };
    paint(SVGBackend::with_string(&mut svg, size).into_drawing_area())
        .expect("drawing into a string cannot fail");
    svg
}
