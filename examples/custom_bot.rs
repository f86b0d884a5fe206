//! A player of your own, measured against ours on the same deals.

use std::io::Write;

use klondike_bot::{Bot, Skill};
use klondike_rules::{Move, Player, Rules, View};
use klondike_stats::Study;

/// Makes the most appealing move, and stops after going through the stock in vain.
#[derive(Default)]
struct Greedy {
    idle_moves: u32,
}

impl Player for Greedy {
    fn choose(&mut self, view: &View) -> Option<Move> {
        let rated = view.legal_moves().into_iter().filter_map(|mv| Some((mv, appeal(view, mv)?)));
        let (best, _) = rated.max_by_key(|&(_, appeal)| appeal)?;
        self.idle_moves = if best.card().is_some() { 0 } else { self.idle_moves + 1 };
        (self.idle_moves <= 50).then_some(best)
    }
}

/// Higher is better. A move that could lead round in circles has none.
fn appeal(view: &View, mv: Move) -> Option<usize> {
    match mv {
        Move::Home(_) => Some(10),
        Move::Draw | Move::Redeal => Some(0),
        Move::ToColumn(card, _) if view.waste_top() == Some(card) => Some(1),
        Move::ToColumn(card, to) => {
            let from = view.column_of(card).filter(|&from| view.face_up(from)[0] == card)?;
            let hidden = view.face_down(from).len();
            (hidden > 0 || !view.face_up(to).is_empty()).then_some(2 + hidden)
        }
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let report = Study::new(Rules::default())
        .with_player("greedy", 1..=2000, Greedy::default)
        .with_player("priority", 1..=2000, || Bot::new(Skill::Priority))
        .with_player("expert", 1..=2000, || Bot::new(Skill::Expert))
        .run()?;
    writeln!(std::io::stdout(), "{report}").ok();
    Ok(())
}
