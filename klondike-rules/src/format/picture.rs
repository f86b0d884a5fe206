//! A view as a small picture, for a notebook or an article.

use crate::cards::{Card, Colour, Rank, Suit};
use crate::table::{Column, View};

// All sizes are in pixels.
const WIDTH: usize = 48;
const HEIGHT: usize = 64;
const GAP: usize = 8;
/// How much shows of a covered card: its name, or just its edge.
const NAME: usize = 22;
const EDGE: usize = 7;
const TABLE_WIDTH: usize = GAP + 7 * (WIDTH + GAP);
/// The cards in a line of the list of the stock's.
const LIST_LENGTH: usize = 9;

const PAPER: &str = r##"fill="#fff" stroke="#555""##;
const BACK: &str = r##"fill="#3b5ba5" stroke="#fff""##;
const REMEMBERED: &str = r##"fill="#c9d5f0" stroke="#fff""##;
const EMPTY: &str = r##"fill="none" stroke="#8fbfa0""##;

impl View {
    /// The table as an SVG image. Any cards that are known in the waste and the stock are listed
    /// under it, and a known face-down card is named on a pale back.
    ///
    /// ```
    /// use klondike_rules::{Deal, Rules};
    ///
    /// let picture = Deal::new(1).position(Rules::default()).view().to_svg();
    /// assert!(picture.starts_with("<svg ") && picture.contains("A♥"));
    /// ```
    pub fn to_svg(&self) -> String {
        let mut picture = Picture::default();
        picture.top_row(self);
        for column in Column::ALL {
            picture.column(self, column);
        }
        if self.waste().len() > 1 {
            picture.list("Waste", self.waste());
        }
        if self.stock().iter().any(Option::is_some) {
            picture.list("Stock", self.stock());
        }
        let (shapes, height) = (picture.shapes, picture.bottom + GAP);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{TABLE_WIDTH}\" height=\"{height}\" \
             viewBox=\"0 0 {TABLE_WIDTH} {height}\" font-family=\"sans-serif\" font-size=\"16\" \
             text-anchor=\"middle\">\n\
             <rect width=\"100%\" height=\"100%\" rx=\"8\" fill=\"#1f6b43\"/>\n{shapes}</svg>\n"
        )
    }
}

#[derive(Default)]
struct Picture {
    shapes: String,
    /// How far down it has been drawn.
    bottom: usize,
}

impl Picture {
    fn top_row(&mut self, view: &View) {
        let left = |place: usize| GAP + place * (WIDTH + GAP);
        self.shape(
            [left(0), GAP, WIDTH, HEIGHT],
            if view.stock().is_empty() { EMPTY } else { BACK },
        );
        self.text(left(0) + WIDTH / 2, GAP + 38, "#fff", &view.stock().len().to_string());
        let tops = [(1, view.waste_top())].into_iter();
        for (place, top) in tops.chain((3..).zip(Suit::ALL.map(|suit| view.foundation(suit)))) {
            match top {
                Some(card) => self.face(left(place), GAP, card),
                None => self.shape([left(place), GAP, WIDTH, HEIGHT], EMPTY),
            }
        }
    }

    fn column(&mut self, view: &View, column: Column) {
        let (x, mut y) = (GAP + column.index() * (WIDTH + GAP), HEIGHT + 3 * GAP);
        self.shape([x, y, WIDTH, HEIGHT], EMPTY);
        for known in view.face_down(column) {
            self.shape([x, y, WIDTH, HEIGHT], if known.is_some() { REMEMBERED } else { BACK });
            known.inspect(|&card| self.name(x + WIDTH / 2, y, card));
            y += if known.is_some() { NAME } else { EDGE };
        }
        for (&card, place) in view.face_up(column).iter().zip(0..) {
            self.face(x, y + place * NAME, card);
        }
    }

    fn list(&mut self, label: &str, cards: &[Option<Card>]) {
        const LABEL: usize = 60;
        const STEP: usize = (TABLE_WIDTH - GAP - LABEL) / LIST_LENGTH;
        self.text(LABEL / 2 + 2, self.bottom + GAP + 17, "#fff", label);
        for line in cards.chunks(LIST_LENGTH) {
            let y = self.bottom + GAP;
            for (known, x) in line.iter().zip((LABEL + 2..).step_by(STEP)) {
                self.shape([x, y, STEP - 1, NAME], if known.is_some() { PAPER } else { BACK });
                known.inspect(|&card| self.name(x + STEP / 2, y, card));
            }
        }
    }

    fn face(&mut self, x: usize, y: usize, card: Card) {
        self.shape([x, y, WIDTH, HEIGHT], PAPER);
        self.name(x + WIDTH / 2, y, card);
    }

    fn name(&mut self, middle: usize, top: usize, card: Card) {
        let rank = if card.rank() == Rank::Ten { "10".into() } else { card.rank().to_string() };
        let ink = if card.colour() == Colour::Red { "#c62828" } else { "#111" };
        // The selector keeps a phone from drawing the suit as an emoji.
        self.text(middle, top + 17, ink, &format!("{rank}{}\u{fe0e}", card.suit().symbol()));
    }

    fn text(&mut self, x: usize, y: usize, ink: &str, text: &str) {
        self.shapes += &format!("<text x=\"{x}\" y=\"{y}\" fill=\"{ink}\">{text}</text>\n");
    }

    fn shape(&mut self, [x, y, width, height]: [usize; 4], style: &str) {
        self.shapes += &format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"4\" {style}/>\n"
        );
        self.bottom = self.bottom.max(y + height);
    }
}
