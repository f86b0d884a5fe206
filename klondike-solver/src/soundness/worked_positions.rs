//! The positions in docs/internals/search.md do what the page says. They are copied in
//! worked_positions.txt, which a test of the whole repository compares with the page.

use klondike_rules::{Budget, Card, Position, PositionFile, Rules};

use crate::compact::{CardId, CardSet, Layout, Play, Slots, Stances, State, Talon, Wanted};
use crate::search::{Search, Workspace};
use crate::shortcuts::{
    Bottlenecks, Choices, Finding, Shortcut, Sleepers, Switches, might_get_home,
};

/// The position under a heading.
fn text(heading: &str) -> String {
    let mut sections = include_str!("worked_positions.txt").split("## ");
    sections.find_map(|section| section.strip_prefix(heading)).unwrap().to_owned()
}

fn read(text: &str, rules: Rules) -> (Layout, State) {
    let position: Position = text.parse::<PositionFile>().unwrap().position(rules).unwrap();
    let layout = Layout::new(&position, Switches::default());
    let state = State::new(&position, &layout);
    (layout, state)
}

fn card(name: &str) -> CardId {
    name.parse::<Card>().unwrap().into()
}

fn cards(names: &str) -> CardSet {
    names.split(' ').map(card).collect()
}

/// Each step as the cards that it moves, with the cards that would sleep through it.
fn steps_and_sleepers(layout: &Layout, state: &State) -> Vec<(String, CardSet)> {
    let (mut stances, mut steps) = (Stances::default(), Vec::new());
    let (talon, slots) = (Talon::new(layout, state.stock), state.reach(layout).all());
    stances.walk(layout, state, &talon, Wanted::drawing(slots), |step| steps.push(step));
    let describe = |step| {
        let mut plays = Vec::new();
        stances.plays_of(step, &mut plays);
        let names: Vec<_> = plays.iter().map(|play| Card::from(play.card()).to_string()).collect();
        (names.join(" "), step.slept_through(layout, state).for_tableau)
    };
    steps.iter().map(describe).collect()
}

fn steps(layout: &Layout, state: &State) -> Vec<String> {
    steps_and_sleepers(layout, state).into_iter().map(|(step, _)| step).collect()
}

fn is_won(layout: Layout, state: State) -> bool {
    let mut space = Workspace::new(1 << 20);
    Search::new(layout, state, 52, &mut space)
        .run(&mut space, &mut Budget::default().start())
        .unwrap()
}

fn no_take_backs(draw: u8) -> Rules {
    Rules::default().with_take_back(false).with_draw(draw).unwrap()
}

#[test]
fn forgetting_the_columns() {
    let text = text("Forgetting the columns");
    let (layout, state) = read(&text, Rules::default());
    assert!(state.allows(state.room(&layout), Play::Home(card("QC"))));
    let hopped = text.replace("QC JH", "QC").replace("KH QS", "KH QS JH");
    assert_eq!(read(&hopped, Rules::default()).1, state);
}

#[test]
fn stances_and_repeats() {
    let (mut layout, state) = read(&text("Stances and steps"), Rules::default());
    assert_eq!(steps(&layout, &state), ["QC JH"]);
    layout.switches = Switches::without(&[Shortcut::SkipRepeats]);
    assert!(steps(&layout, &state).contains(&"KD QC JH".to_owned()));
}

#[test]
fn safe_cards_go_home() {
    let is_safe = |text: &str| {
        let (layout, state) = read(text, Rules::default());
        state.safe_plays(&layout).contains(card("JD"))
    };
    assert!(is_safe(&text("Safe cards")));
    assert!(!is_safe(&text("Safe cards").replace("8H", "7H").replace("9H", "8H 9H")));
}

#[test]
fn the_lazy_stock() {
    let (layout, state) = read(&text("The lazy stock"), Rules::default());
    assert_eq!(steps(&layout, &state), ["QC JH TS"]);
}

#[test]
fn stand_ins() {
    let (mut layout, state) = read(&text("Stand-ins"), Rules::default());
    assert_eq!(steps(&layout, &state), ["QC JH TS", "QS JH TS"]);
    layout.allow_stand_ins();
    assert_eq!(steps(&layout, &state), ["QC JH TS"]);
}

#[test]
fn demand() {
    let (layout, state) = read(&text("Demand"), Rules::default());
    assert_eq!(state.idle_cards(&layout, CardSet::EMPTY) & cards("QH QC JH"), cards("QH"));
}

#[test]
fn the_outlook() {
    let (layout, state) = read(&text("The outlook"), Rules::default());
    assert!(
        !might_get_home(&layout, &state, &Talon::UNORDERED, Sleepers::NONE).contains(card("JH"))
    );
}

#[test]
fn bottlenecks() {
    let (layout, state) = read(&text("Bottlenecks"), no_take_backs(1));
    assert_eq!(might_get_home(&layout, &state, &Talon::UNORDERED, Sleepers::NONE), CardSet::ALL);
    let mut bottlenecks =
        Bottlenecks::new(&layout, &state, (&Talon::UNORDERED, Slots::NONE), Sleepers::NONE, 52);
    assert_eq!(bottlenecks.watch(cards("JD JH")), Finding::Lost);
}

#[test]
fn sleepers() {
    let (layout, state) = read(&text("Bottlenecks"), no_take_backs(1));
    let steps = steps_and_sleepers(&layout, &state);
    let sleepers_after = |name| steps.iter().find(|(step, _)| step == name).unwrap().1;
    assert!(sleepers_after("QD").contains(card("JH")));
    assert!(!sleepers_after("JD").contains(card("JH")));
}

#[test]
fn sure_cards() {
    let choices = |text: &str, rules| {
        let (layout, state) = read(text, rules);
        let talon = Talon::new(&layout, state.stock);
        match state.choices(&layout, &talon) {
            Choices::OnlyHome(card) => Err(card),
            Choices::Drawing(slots) => Ok(talon.cards(slots)),
        }
    };
    let (text, draw_3) = (text("Sure cards"), Rules::default().with_draw(3).unwrap());
    assert_eq!(choices(&text, Rules::VEGAS_DRAW_1), Ok(cards("KH QH JH")));
    assert_eq!(choices(&text, draw_3), Ok(cards("JH QD KD")));
    assert_eq!(choices(&text.replace("JH KC KS QD KD", "KD KC KS QD JH"), draw_3), Err(card("JH")));
}

#[test]
fn stock_dominance() {
    let (layout, state) = read(&text("Stock dominance"), no_take_backs(3));
    let talon = Talon::new(&layout, state.stock);
    let refuted = state.reach(&layout).all();
    assert_eq!(talon.cards(refuted), cards("JH KC KS"));
    let one_drawn = State { waste: 1, ..state };
    assert_eq!(talon.cards(one_drawn.reach(&layout).all() - refuted), cards("9H QH"));
    assert!(!is_won(layout, state));
}

#[test]
fn relaxed_games() {
    let (real, state) = read(&text("Stock dominance"), no_take_backs(3));
    let is_won_with = |ordered| {
        let (layout, root) = real.relaxed(&state, ordered);
        is_won(layout, root)
    };
    assert_eq!([0, 2].map(is_won_with), [true, false]);
}
