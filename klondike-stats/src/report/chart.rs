//! A chart of shares from 0 to 100%, as horizontal bars in SVG.

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::Interval;

const FONT: (&str, u32) = ("sans-serif", 17);
/// SVG text cannot be measured before it is shown, so allow this many pixels a letter.
const LETTER_WIDTH: u32 = 7;
const PLOT_WIDTH: u32 = 440;
const BAR_HEIGHT: u32 = 32;
/// The room above the bars for the title, and below them for the axis and its caption.
const HEAD: u32 = 44;
const FOOT: u32 = 56;
const MARGIN: u32 = 16;

const OURS: RGBColor = RGBColor(0x6f, 0xb1, 0xdc);
const OTHERS: RGBColor = RGBColor(0xd0, 0xd4, 0xd9);
const PUBLISHED: RGBColor = RGBColor(0xd5, 0x5e, 0x00);
const INK: RGBColor = RGBColor(0x1f, 0x23, 0x28);

/// All shares are fractions.
#[derive(Default)]
pub(super) struct Bar {
    pub(super) label: String,
    /// Solid up to the low end, and pale from there to the high.
    pub(super) share: Option<Interval>,
    pub(super) whiskers: Option<Interval>,
    pub(super) published: Option<f64>,
    /// Written after the bar.
    pub(super) figure: String,
}

pub(super) struct Chart {
    pub(super) title: String,
    pub(super) caption: String,
    pub(super) bars: Vec<Bar>,
}

impl Chart {
    pub(super) fn to_svg(&self) -> String {
        let mut svg = String::new();
        let width = self.widest(|bar| &bar.label) + PLOT_WIDTH + self.widest(|bar| &bar.figure);
        let height = HEAD + BAR_HEIGHT * self.bars.len().max(1) as u32 + FOOT;
        let canvas = SVGBackend::with_string(&mut svg, (width, height)).into_drawing_area();
        self.draw(canvas).expect("drawing into a string cannot fail");
        svg
    }

    fn widest(&self, text: impl Fn(&Bar) -> &String) -> u32 {
        let letters = self.bars.iter().map(|bar| text(bar).chars().count()).max().unwrap_or(0);
        LETTER_WIDTH * letters as u32 + 2 * MARGIN
    }

    fn draw(
        &self,
        canvas: DrawingArea<SVGBackend<'_>, Shift>,
    ) -> Result<(), Box<dyn std::error::Error>> {
        let ink = FONT.into_font().color(&INK);
        canvas.fill(&WHITE)?;
        canvas.draw_text(
            &self.title,
            &("sans-serif", 20).into_font().color(&INK),
            (MARGIN as i32, 14),
        )?;
        let mut chart = ChartBuilder::on(&canvas)
            .margin_top(HEAD)
            .margin_left(self.widest(|bar| &bar.label))
            .margin_right(self.widest(|bar| &bar.figure))
            .x_label_area_size(FOOT)
            .build_cartesian_2d(0.0..1.0, 0.0..self.bars.len().max(1) as f64)?;
        chart
            .configure_mesh()
            .disable_y_mesh()
            .max_light_lines(0)
            .x_labels(6)
            .x_label_formatter(&|share| format!("{:.0}%", 100.0 * share))
            .x_desc(&self.caption)
            .label_style(ink.clone())
            .draw()?;

        let plot = chart.plotting_area();
        for (place, bar) in self.bars.iter().rev().enumerate() {
            let y = place as f64 + 0.5;
            let band = |from, to, style| Rectangle::new([(from, y - 0.32), (to, y + 0.32)], style);
            if let Some(Interval { low, high }) = bar.share {
                plot.draw(&band(0.0, high, OURS.mix(0.35).filled()))?;
                plot.draw(&band(0.0, low, OURS.filled()))?;
            } else if let Some(published) = bar.published {
                plot.draw(&band(0.0, published, OTHERS.filled()))?;
            }
            if let Some(published) = bar.published {
                plot.draw(&Circle::new((published, y), 4, PUBLISHED.filled()))?;
            }
            if let Some(Interval { low, high }) = bar.whiskers {
                let cap = |x| [(x, y), (x, y + 0.2), (x, y - 0.2), (x, y)];
                plot.draw(&PathElement::new([cap(low), cap(high)].concat(), INK))?;
            }
            for (text, x, side) in
                [(&bar.label, -0.02, HPos::Right), (&bar.figure, 1.02, HPos::Left)]
            {
                let style = ink.pos(Pos::new(side, VPos::Center));
                canvas.draw_text(text, &style, chart.backend_coord(&(x, y)))?;
            }
        }
        Ok(canvas.present()?)
    }
}
