//! The moves worth branching on: those that bring a new card into play.
//!
//! Sending a loose card home and taking a card back bring in nothing. They only lead to other
//! *stances* of one state, which are all walked here. A *step* is a base moving, a stock card being
//! played or a stand-in being decided, from any stance. No step can be undone, so no search comes
//! round in a circle.

use super::{CardSet, Layout, Play, Reach, Room, Slots, State, Talon};
use crate::shortcuts::{LazyStock, Sleepers, Supply, repeats, worth_taking_back};

/// A step, and how to take it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    /// The stance that it starts from, for [`Stances::plays_of`].
    stance: usize,
    supply: Supply,
    pub(crate) play: Play,
    /// The state just after it, not yet settled.
    pub(crate) next: State,
    /// The stance's face-up cards, and the cards that would sleep all the way to it.
    pub(crate) stance_up: CardSet,
    pub(crate) undisturbed: Sleepers,
}

impl Step {
    /// Whether it is a single move from the state walked.
    #[inline]
    pub(crate) fn is_direct(&self) -> bool {
        self.stance == 0 && self.supply.is_none()
    }
}

/// What all the steps from one stance share.
struct Departure<'a> {
    layout: &'a Layout,
    talon: &'a Talon,
    reach: Reach,
    drawn: CardSet,
    stance: usize,
    up: CardSet,
    undisturbed: Sleepers,
}

impl Departure<'_> {
    /// The step that makes `play`, once `supply` has made the stance into `supplied`.
    #[inline(always)]
    fn step(&self, supply: Supply, supplied: State, play: Play) -> Step {
        let Self { layout, talon, reach, drawn, stance, up, undisturbed } = *self;
        let mut next = supplied.after(layout, play);
        if drawn.contains(play.card()) {
            next.draw_to(talon.slot(play.card()), reach);
        }
        Step { stance, supply, play, next, stance_up: up, undisturbed }
    }
}

#[derive(Clone, Copy, Debug)]
struct Stance {
    state: State,
    /// The stance that this one was reached from, and how.
    from: Option<(usize, Play)>,
    direct: Direct,
    /// The cards that would sleep all the way here.
    undisturbed: Sleepers,
}

impl Stance {
    #[inline]
    fn new(state: State, from: Option<(usize, Play)>) -> Self {
        Self { state, from, direct: Direct::default(), undisturbed: Sleepers::NONE }
    }
}

/// The cards that can move at once.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Direct {
    pub(crate) home: CardSet,
    pub(crate) tableau: CardSet,
    /// Every card that has a place, whether or not it can get there.
    pub(crate) fits: CardSet,
}

/// The stances of the state last walked. It keeps its memory from one walk to the next.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stances(Vec<Stance>);

impl Stances {
    /// Offers every step from `state`. Of the talon, only the cards in `slots` are tried, and no
    /// card is moved while it is `asleep`.
    #[inline]
    pub(crate) fn walk(
        &mut self,
        layout: &Layout,
        state: &State,
        talon: &Talon,
        slots: Slots,
        asleep: Sleepers,
        mut offer: impl FnMut(Step),
    ) {
        let settled_for_good = state.home - worth_taking_back(layout, state.home);
        let (reach, drawn) = (state.reach(layout), talon.cards(slots));
        let stock = drawn | (state.stock & layout.free).only_if(!layout.stock_is_lazy());
        let entering = state.locked | state.stock;
        self.0.clear();
        self.0.push(Stance::new(*state, None));
        let mut stance = 0;
        while let Some(&Stance { state, from, .. }) = self.0.get(stance) {
            let room = state.room(layout);
            let takeable = (state.home.top_cards() - settled_for_good).only_if(layout.take_back);
            let direct = direct_moves(&state, room, stock, takeable);
            let earlier = self.0[..stance].iter().map(|earlier| (&earlier.state, &earlier.direct));
            let repeats = repeats(layout, &state, earlier);
            let here = Sleepers::possible(&state, room.fits);
            let undisturbed = from.map_or(here, |(from, _)| here & self.0[from].undisturbed);
            (self.0[stance].direct, self.0[stance].undisturbed) = (direct, undisturbed);

            let departure =
                Departure { layout, talon, reach, drawn, stance, up: state.up, undisturbed };
            let awake = entering - (asleep & undisturbed).cards();
            for card in (direct.home & awake) - repeats.home {
                offer(departure.step(Supply::NONE, state, Play::Home(card)));
            }
            for card in (direct.tableau & awake) - repeats.tableau {
                offer(departure.step(Supply::NONE, state, Play::Tableau(card)));
            }
            if layout.stock_is_lazy() {
                let lazy = LazyStock::new(layout, &state, room, drawn);
                lazy.offer(takeable, repeats, |supply, play| {
                    offer(departure.step(supply, supply.played(layout, state), play));
                });
            }

            (direct.home - entering).for_each(|card| self.add(layout, stance, Play::Home(card)));
            (direct.tableau - entering)
                .for_each(|card| self.add(layout, stance, Play::Tableau(card)));
            stance += 1;
        }
    }

    /// The states of the last walk, in the order of their numbers.
    fn states(&self) -> impl Iterator<Item = &State> {
        self.0.iter().map(|stance| &stance.state)
    }

    /// The stance of the last walk that gets most cards home with no further step.
    pub(crate) fn most_home(&self, layout: &Layout) -> (usize, &State) {
        let home = |(_, state): &(usize, &State)| {
            std::cmp::Reverse(state.home_with_free_stock(layout).len())
        };
        self.states().enumerate().min_by_key(home).expect("a state is its own first stance")
    }

    /// Adds the plays that send the most cards home from `state` with no further choice.
    pub(crate) fn finish(&mut self, layout: &Layout, state: &State, plays: &mut Vec<Play>) {
        let rest = if state.plays_itself_out() {
            CardSet::ALL - state.home
        } else {
            self.walk(layout, state, &Talon::UNORDERED, Slots::NONE, Sleepers::NONE, |_| ());
            let (stance, best) = self.most_home(layout);
            self.plays_to(stance, plays);
            best.home_with_free_stock(layout) - best.home
        };
        let start = plays.len();
        plays.extend(rest.map(Play::Home));
        plays[start..].sort_by_key(|play| play.card().rank());
    }

    /// Adds the plays that lead to a stance of the last walk.
    fn plays_to(&self, mut stance: usize, plays: &mut Vec<Play>) {
        let start = plays.len();
        while let Some((from, play)) = self.0[stance].from {
            plays.push(play);
            stance = from;
        }
        plays[start..].reverse();
    }

    /// Adds all the plays of a step of the last walk.
    pub(crate) fn plays_of(&self, step: &Step, plays: &mut Vec<Play>) {
        self.plays_to(step.stance, plays);
        plays.extend(step.supply.plays());
        plays.push(step.play);
    }

    #[inline]
    fn add(&mut self, layout: &Layout, from: usize, play: Play) {
        let state = self.0[from].state.after(layout, play);
        if self.0.iter().all(|known| known.state.home != state.home) {
            self.0.push(Stance::new(state, Some((from, play))));
        }
    }
}

#[inline]
fn direct_moves(state: &State, room: Room, stock: CardSet, takeable: CardSet) -> Direct {
    Direct {
        home: state.home.next_cards() & ((room.uncovered - state.stand_ins) | stock),
        fits: room.fits,
        tableau: room.fits & (state.bases() | stock | takeable),
    }
}
