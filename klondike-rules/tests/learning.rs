//! The numbers that a learner is given say all that the view does, and keep their meaning.

use klondike_rules::learning::*;
use klondike_rules::{Card, Deal, Move, Rules, Setup, Status, View};

fn rule_sets() -> [Rules; 4] {
    let loose = Rules::default().with_any_card_fills_gap(true).with_take_back(false);
    let draw_3 = Rules::default().with_draw(3).unwrap();
    [Rules::default(), draw_3, Rules::VEGAS_DRAW_3, loose.with_draw(2).unwrap()]
}

/// Plays seeded games that favour going home, and shows `look` each step.
fn play(rules: Rules, reward: Reward, mut look: impl FnMut(&Environment, i64)) {
    let mut environment = Environment::new(rules, reward, 1);
    for _ in 0..20 {
        let mut total = 0;
        while !environment.is_over() && environment.steps() < 300 {
            let moves = environment.view().legal_moves();
            let pick = (environment.steps() as usize).pow(2) / 7 % moves.len();
            let mv = if matches!(moves[0], Move::Home(_)) { moves[0] } else { moves[pick] };
            total += environment.step(mv).reward;
            look(&environment, total);
        }
        environment.next_game();
    }
}

/// Reads an observation as its documentation says to.
fn cards_in(numbers: &[u8]) -> Setup {
    let from_the_top = |pile: u8, size: u8| -> Vec<Option<Card>> {
        let lies_at = |card: &Card| (numbers[card.index()], numbers[52 + card.index()]);
        (0..size).map(|depth| Card::all().find(|card| lies_at(card) == (pile, depth))).collect()
    };
    let mut setup = Setup::default();
    for column in 0..7 {
        setup.face_down[column] = vec![None; numbers[104 + column].into()];
        setup.face_up[column] =
            from_the_top(column as u8 + 1, 13).into_iter().rev().flatten().collect();
    }
    setup.stock = from_the_top(8, numbers[111]);
    setup.waste = from_the_top(9, numbers[112]).into_iter().rev().collect();
    let tops_a_foundation =
        |card: &Card| numbers[card.index()] == 10 && numbers[52 + card.index()] == 0;
    setup.foundations = Card::all().filter(tops_a_foundation).collect();
    setup
}

#[test]
fn the_view_can_be_read_back_from_its_observation() {
    for rules in rule_sets() {
        play(rules, Reward::Win, |environment, _| {
            let (view, numbers) = (environment.view(), environment.observe().numbers);
            assert!(numbers.iter().zip(observation_ranges()).all(|(&number, end)| number < end));
            let mut read = cards_in(&numbers);
            read.pass = rules.passes().map_or(view.pass(), |all| all - u32::from(numbers[113]));
            assert_eq!(read, Setup::from(view));
        });
    }
}

#[test]
fn the_mask_allows_just_what_the_rules_do() {
    let allowed = |view: &View| MOVES.map(|mv| view.check(mv).is_ok());
    for rules in rule_sets() {
        play(rules, Reward::Win, |environment, _| {
            assert_eq!(observe(environment.view()).action_mask, allowed(environment.view()));
            assert!(environment.observe().action_mask.contains(&true));
        });
    }
}

#[test]
fn any_move_ends_the_game_just_when_it_leaves_no_progress() {
    let mut endings = 0;
    for rules in rule_sets() {
        play(rules, Reward::Win, |environment, _| {
            for mv in environment.view().legal_moves() {
                let mut next = environment.clone();
                next.step(mv);
                assert_eq!(next.is_over(), next.view().status() != Status::Playing);
                endings += usize::from(next.is_over());
            }
        });
    }
    assert!(endings > 20);
}

#[test]
fn rewards_add_up_to_what_they_are_named_for() {
    let home = |environment: &Environment| i64::from(environment.view().cards_home());
    let rules = Rules::default();
    play(rules, Reward::Win, |game, total| assert_eq!(total, home(game) / 52));
    play(rules, Reward::Cards, |game, total| assert_eq!(total, home(game)));
    play(rules, Reward::Vegas, |game, total| assert_eq!(total, 5 * home(game) - 52));
}

#[test]
fn only_the_last_move_of_a_win_is_paid() {
    let mut environment = Environment::new(Rules::default(), Reward::Win, 0);
    environment.start(Deal::new(1));
    let moves = Move::parse_list(include_str!("fixtures/deal-1-win.txt")).unwrap();
    let mut rewards: Vec<i64> = moves.iter().map(|&mv| environment.step(mv).reward).collect();
    assert!(environment.is_over() && rewards.pop() == Some(1));
    assert!(rewards.iter().all(|&reward| reward == 0));
}

#[test]
fn an_illegal_move_takes_a_step_and_moves_nothing() {
    let mut environment = Environment::new(Rules::default(), Reward::Cards, 0);
    let before = environment.view().clone();
    let step = environment.step(Move::Redeal);
    assert_eq!((step.was_illegal, step.reward), (true, 0));
    assert_eq!((environment.view(), environment.steps()), (&before, 1));
}

#[test]
fn actions_and_training_deals_keep_their_numbers() {
    assert!(MOVES.iter().enumerate().all(|(action, &mv)| action_of(mv) == action));
    let some = [0, 1, 2, 3, 10, 417].map(|action| MOVES[action].to_string());
    assert_eq!(some, ["draw", "redeal", "AC-F", "AC-1", "2C-F", "KS-7"]);
    let deals = [(0, 0), (0, 1), (1, 0)].map(|(seed, game)| Deal::for_training(seed, game));
    assert_eq!(
        deals.map(|deal| deal.to_string()),
        ["9359838935075607604", "9359838935075607605", "15978448212531250243"]
    );
}
