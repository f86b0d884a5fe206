//! The cards that were seen in an earlier try are put to use.

mod common;

use common::draw;
use klondike_bot::{Advisor, Bot, Skill};
use klondike_rules::{Action, Budget, Deal, Game, Player, Review, SeenCards};
use klondike_solver::FastSolver;

/// The expert plays the same view in the same way, so only what it remembers can change a result.
#[test]
fn the_expert_wins_on_a_second_try_many_deals_that_it_lost() {
    for rules in [draw(1), draw(3)] {
        let (mut lost, mut saved) = (0, 0);
        for number in 1..=150 {
            let mut seen = SeenCards::default();
            let mut wins = || {
                let (mut position, mut bot) =
                    (Deal::new(number).position(rules), Bot::new(Skill::Expert));
                while let Some(mv) = bot.choose(&seen.view_of(&position)) {
                    position.play(mv).unwrap();
                }
                seen.add(position.view());
                position.is_won()
            };
            if !wins() {
                lost += 1;
                saved += u32::from(wins());
            }
        }
        assert!(6 * saved >= lost, "{rules}: {saved} of {lost}");
    }
}

#[test]
fn back_at_the_last_winnable_moment_the_hint_changes_or_says_that_it_cannot_know() {
    let (mut changed, mut repeated) = (0, 0);
    for number in 1..=60 {
        let mut game = Game::from_deal(Deal::new(number), draw(1));
        let advisor = common::quick_advisor();
        while let Some(hint) = advisor.advise(game.view()).best() {
            game.act(Action::Play(hint.moves().to_vec())).unwrap();
        }
        let review =
            game.start().review(game.moves(), &mut FastSolver::default(), &Budget::default());
        let Review::Lost { index, mv, .. } = review.unwrap() else { continue };
        game.act(Action::GoTo(index)).unwrap();
        let advice = Advisor::default().advise(game.view());
        let repeats = advice.best().unwrap().moves()[0] == mv;
        assert_eq!(advice.repeat_text(game.undone_move().unwrap()).is_some(), repeats);
        *(if repeats { &mut repeated } else { &mut changed }) += 1;
    }
    assert!(changed >= 3, "{changed} and {repeated}");
}
