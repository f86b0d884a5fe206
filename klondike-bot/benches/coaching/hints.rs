//! What happens to a player who always takes the first hint.

use klondike_bot::{Advisor, Goal, Reason, Suggestion};
use klondike_rules::{Card, Deal, Deals, Game, Move, Rules, Scoring, Setup, View};

use crate::draw;
use crate::sample::{Sample, Timings};

/// Far more than any game takes that does not go round in a circle.
const MOST_MOVES: usize = 2_000;

pub fn natural(deals: &Deals, cards: u8) {
    report(deals, draw(cards), Goal::Win);
}

pub fn vegas(deals: &Deals) {
    for rules in [Rules::VEGAS_DRAW_1, Rules::VEGAS_DRAW_3] {
        report(deals, rules, Goal::Win);
        report(deals, rules, Goal::MostCards);
    }
}

pub fn goals(deals: &Deals) {
    for rules in [draw(1), draw(3)] {
        for goal in [Goal::Win, Goal::SurestWin, Goal::MostCards, Goal::Score] {
            report(deals, rules, goal);
        }
    }
}

/// The advisor is told only the cards on screen. The player gives up after two idle redeals.
pub fn from_the_screen(deals: &Deals) {
    for rules in [draw(1), draw(3)] {
        let mut tally = Tally::default();
        for deal in deals.iter() {
            let mut game = Game::from_deal(deal, rules);
            while idle_redeals(game.moves()) < 2
                && let Some(hint) = tally.first_hint(Goal::Win, &on_screen(game.view()))
            {
                assert!(game.moves().len() < MOST_MOVES, "deal {deal} circles: {rules}");
                play(&mut game, &hint);
            }
            tally.add(&game);
        }
        println!("{rules}, from the screen alone");
        tally.print_games();
    }
}

/// Each goal in each rule set gets a deal of its own, so 672 deals are enough.
pub fn in_every_rule_set(deals: &Deals) {
    let mut deals = deals.iter();
    for goal in [Goal::Win, Goal::SurestWin, Goal::MostCards, Goal::Score] {
        let mut tally = Tally::default();
        rule_sets().zip(&mut deals).for_each(|(rules, deal)| tally.follow(deal, rules, goal));
        println!("{} rule sets; goal {goal:?}", tally.won.count());
        tally.print_hints();
    }
}

fn rule_sets() -> impl Iterator<Item = Rules> {
    let limits = [None, Some(1), Some(2), Some(3), Some(10), Some(30)];
    (1..=7)
        .flat_map(move |cards| limits.map(|passes| draw(cards).with_passes(passes)))
        .map(|rules| rules.expect("no limit is 0"))
        .flat_map(|rules| [rules, rules.with_take_back(false)])
        .flat_map(|rules| [rules, rules.with_any_card_fills_gap(true)])
}

fn report(deals: &Deals, rules: Rules, goal: Goal) {
    let mut tally = Tally::default();
    deals.iter().for_each(|deal| tally.follow(deal, rules, goal));
    println!("{rules}; goal {goal:?}");
    tally.print_games();
    tally.print_hints();
}

#[derive(Default)]
struct Tally {
    won: Sample,
    moves_in_a_win: Sample,
    passes_in_a_win: Sample,
    standard_score: Sample,
    vegas_score: Sample,
    card_moves_in_a_hint: Sample,
    undone_hints: usize,
    hints_with_a_lesson: Sample,
    timings: Timings,
}

impl Tally {
    fn first_hint(&mut self, goal: Goal, view: &View) -> Option<Suggestion> {
        let advice = self.timings.time(|| Advisor::default().with_goal(goal).advise(view));
        let hint = advice.best()?;
        self.card_moves_in_a_hint.add(hint.moves().iter().filter_map(|mv| mv.card()).count() as u8);
        self.hints_with_a_lesson.add(100 * u8::from(hint.lesson().is_some()));
        Some(hint.clone())
    }

    fn follow(&mut self, deal: Deal, rules: Rules, goal: Goal) {
        let mut game = Game::from_deal(deal, rules);
        let mut only_sent_home = None;
        while let Some(hint) = self.first_hint(goal, game.view()) {
            let takes_back = |card| hint.moves().iter().any(|mv| mv.card() == Some(card));
            self.undone_hints += usize::from(only_sent_home.is_some_and(takes_back));
            only_sent_home = only_sends_home(game.view(), &hint);
            assert!(game.moves().len() < MOST_MOVES, "deal {deal} circles: {rules}; goal {goal:?}");
            play(&mut game, &hint);
        }
        self.add(&game);
    }

    fn add(&mut self, game: &Game) {
        let end = game.view();
        self.won.add(100 * u8::from(end.is_won()));
        self.standard_score.add(game.score() as f64);
        self.vegas_score.add(Scoring::vegas_score(end.cards_home()) as f64);
        if end.is_won() {
            self.moves_in_a_win.add(game.moves().len() as f64);
            self.passes_in_a_win.add(end.pass());
        }
    }

    fn print_games(&self) {
        let Self { won, moves_in_a_win, passes_in_a_win, standard_score, vegas_score, .. } = self;
        println!("  won {won}%, in {moves_in_a_win} moves and {passes_in_a_win} passes");
        println!("  standard score {standard_score:.0}, Vegas score {vegas_score}");
    }

    fn print_hints(&self) {
        let [usual, most] = [99, 100].map(|percent| self.card_moves_in_a_hint.percentile(percent));
        println!("  card moves in a hint: 99th percentile {usual}, most {most}; {}", self.timings);
        println!("  hints that the next undid: {}", self.undone_hints);
        println!("  hints that name a habit: {:.0}%", self.hints_with_a_lesson.mean());
    }
}

/// The card, if all that a hint does is to send it home from a column. No other can be undone.
fn only_sends_home(view: &View, hint: &Suggestion) -> Option<Card> {
    match hint.reasons()[0] {
        Reason::SendsHome { card } | Reason::SafeHome { card } => {
            view.column_of(card).map(|_| card)
        }
        _ => None,
    }
}

fn play(game: &mut Game, hint: &Suggestion) {
    hint.moves().iter().for_each(|&mv| game.play(mv).expect("a hint is legal"));
}

fn idle_redeals(moves: &[Move]) -> usize {
    moves
        .iter()
        .rev()
        .take_while(|mv| mv.card().is_none())
        .filter(|&&mv| mv == Move::Redeal)
        .count()
}

fn on_screen(view: &View) -> View {
    let mut setup = Setup::from(view);
    let covered = setup.waste.len().saturating_sub(view.rules().draw().into());
    setup.waste[..covered].fill(None);
    setup.stock.fill(None);
    setup.pass = 1;
    setup.view(view.rules()).expect("cards have only been forgotten")
}
