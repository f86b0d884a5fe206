//! Random play on two devices with two tabs each, beside a model that keeps a plain ledger.

use std::collections::BTreeMap;
use std::time::Duration;

use klondike_rules::{Action, Game, KeptGame, Move, Profile, Scoring};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use crate::{dealt, reloaded, towards_win};

/// What the model knows of a game.
#[derive(Clone, Debug, Default)]
struct Entry {
    is_begun: bool,
    last_move_at: u64,
    moves: usize,
    is_left: bool,
    /// The moves of its win.
    win: Option<usize>,
    is_practice: bool,
    vegas_score: i64,
    /// What was written off, each time that the bankroll was reset.
    write_offs: Vec<i64>,
}

/// The games by the time of their dealing.
#[derive(Clone, Debug, Default)]
struct Ledger(BTreeMap<u64, Entry>);

impl Ledger {
    fn note(&mut self, id: u64, game: &Game, moved_at: u64) {
        let entry = self.0.entry(id).or_default();
        if entry.win.is_none() {
            entry.is_left = false;
            entry.is_begun |= game.can_undo() || game.can_redo();
            let is_news = entry.last_move_at > 0 && entry.moves != game.moves().len();
            entry.last_move_at = (entry.last_move_at + u64::from(is_news)).max(moved_at);
            entry.moves = game.moves().len();
            entry.win = game.view().is_won().then_some(game.moves().len());
            entry.is_practice |= game.is_practice();
            entry.vegas_score = if game.scoring() == Scoring::Vegas { game.score() } else { 0 };
        }
    }

    fn leave_all_but(&mut self, next: u64) {
        self.0.values_mut().for_each(|entry| entry.is_left = true);
        self.0.retain(|&id, entry| entry.is_begun || entry.vegas_score != 0 || id == next);
    }

    fn refund_untouched(&mut self, in_play: u64) {
        self.0.retain(|&id, entry| entry.is_begun || entry.is_left || id == in_play);
    }

    fn import(&mut self, backup: &Self) {
        for (&id, theirs) in &backup.0 {
            let ours = self.0.entry(id).or_insert_with(|| theirs.clone());
            let write_offs =
                [&ours.write_offs, &theirs.write_offs].map(|all| (all.len(), all.last().copied()));
            let keeps_ours = match (ours.win, theirs.win) {
                (None, None) => ours.last_move_at >= theirs.last_move_at,
                (Some(_), Some(_)) => ours.last_move_at <= theirs.last_move_at,
                (ours, _) => ours.is_some(),
            };
            let (mut kept, other) =
                if keeps_ours { (ours.clone(), theirs) } else { (theirs.clone(), &*ours) };
            if kept.win.is_none() {
                kept.is_begun |= other.is_begun;
                kept.is_practice |= other.is_practice;
                kept.is_left |= other.is_left && other.last_move_at == kept.last_move_at;
            }
            let earlier = if write_offs[0] <= write_offs[1] { &*ours } else { theirs };
            kept.write_offs = earlier.write_offs.clone();
            *ours = kept;
        }
    }

    /// Games, wins, the streak, the best streak, the fewest moves and the bankroll.
    fn figures(&self) -> (usize, usize, usize, usize, Option<usize>, i64) {
        let mut begun = Vec::from_iter(self.0.values().filter(|entry| entry.is_begun));
        begun.sort_by_key(|entry| entry.last_move_at);
        let letter =
            |entry: &&Entry| entry.win.map_or(if entry.is_left { 'L' } else { '?' }, |_| 'W');
        let results = String::from_iter(begun.iter().map(letter));
        let streaks = Vec::from_iter(results.trim_end_matches('?').split(['L', '?']).map(str::len));
        let banked = |entry: &Entry| entry.vegas_score - entry.write_offs.last().unwrap_or(&0);
        (
            begun.len(),
            results.matches('W').count(),
            *streaks.last().unwrap(),
            *streaks.iter().max().unwrap(),
            begun.iter().filter(|entry| !entry.is_practice).filter_map(|entry| entry.win).min(),
            self.0.values().map(banked).sum(),
        )
    }
}

/// A browser's storage: the whole profile, and the game in play by itself.
#[derive(Clone, PartialEq)]
struct Storage(String, String);

impl Storage {
    fn of(profile: &Profile) -> Self {
        let in_play = serde_json::to_string(profile.in_play()).unwrap();
        Self(serde_json::to_string(profile).unwrap(), in_play)
    }

    fn load(&self) -> Profile {
        let mut profile: Profile = serde_json::from_str(&self.0).unwrap();
        profile.take_up(serde_json::from_str::<KeptGame>(&self.1).unwrap());
        profile
    }
}

struct Device {
    storage: Storage,
    /// Each tab's profile, and the storage as that tab last saw it.
    tabs: [(Profile, Storage); 2],
    ledger: Ledger,
}

fn id_of(kept: &KeptGame) -> u64 {
    kept.record().dealt_at
}

/// The moves of each game that can be had back, with those that can be redone.
fn lines(profile: &Profile) -> Vec<(u64, Vec<Move>, bool)> {
    let line = |kept: &KeptGame| {
        let mut game = kept.game().clone();
        game.act(Action::GoTo(usize::MAX)).unwrap();
        (id_of(kept), game.moves().to_vec(), kept.game().view().is_won())
    };
    [profile.in_play()].into_iter().chain(profile.shelf()).map(line).collect()
}

impl Device {
    fn new(now: u64) -> Self {
        let profile = Profile::new(dealt(1, Scoring::Vegas), now);
        let (storage, mut ledger) = (Storage::of(&profile), Ledger::default());
        ledger.note(now, profile.game(), now);
        Self { tabs: [(); 2].map(|()| (profile.clone(), storage.clone())), storage, ledger }
    }

    /// Does one random thing in one tab.
    fn step(&mut self, rng: &mut SmallRng, now: u64, backups: &mut Vec<(Profile, Ledger)>) {
        let Self { storage, tabs, ledger } = self;
        let (profile, seen) = &mut tabs[rng.random_range(0..2)];
        if seen != storage {
            *profile = storage.load();
        }
        let (id, before) = (id_of(profile.in_play()), profile.game().clone());
        let mut must_stay = lines(profile);
        let (mut moved_at, mut stores_all) = (None, true);

        let mut has_left = false;

        let choice = rng.random_range(0..20);
        match choice {
            0..8 => {
                let draw = Action::Play(vec![before.view().stock_move()]);
                let action = match choice {
                    0..3 => towards_win(&before, rng.random_range(1..20)).unwrap_or(draw),
                    3..5 => towards_win(&before, usize::MAX).unwrap_or(Action::GoTo(0)),
                    5 => draw,
                    6 => Action::Undo,
                    _ => Action::Redo,
                };
                if action == Action::Redo && profile.can_redo() && !before.can_redo() {
                    // It resumes the game as it was before a restart.
                    ledger.leave_all_but(id);
                }
                profile.pass_time(Duration::from_secs(3));
                moved_at = profile.act(action, now).is_ok_and(|it| !it.is_empty()).then_some(now);
                // A new move does away with those that were undone, as it should.
                let stored = lines(&serde_json::from_str(&storage.0).unwrap());
                must_stay.remove(0);
                must_stay.retain(|line| stored[1..].contains(line));
                stores_all = profile.game().view().is_won();
            }
            8 => {
                profile.note_solution();
                stores_all = false;
            }
            9..12 => {
                let scoring = [Scoring::Vegas, Scoring::Standard][rng.random_range(0..2)];
                has_left = profile.deal(dealt(rng.random_range(1..4) / 3 + 1, scoring), now);
                ledger.leave_all_but(now);
                moved_at = Some(now);
            }
            12 => {
                has_left = profile.restart(now);
                moved_at = has_left.then_some(now);
            }
            13 | 14 if !profile.shelf().is_empty() => {
                let index = rng.random_range(0..profile.shelf().len());
                let wanted = profile.shelf()[index].clone();
                has_left = profile.resume(index) || id_of(&wanted) == id;
                assert_eq!(profile.game().moves(), wanted.game().moves());
                assert_eq!(profile.game().elapsed(), wanted.game().elapsed());
                if !wanted.game().view().is_won() && wanted.game().scoring() == Scoring::Vegas {
                    let write_offs = vec![wanted.game().score()];
                    ledger
                        .0
                        .entry(id_of(&wanted))
                        .or_insert(Entry { write_offs, ..Entry::default() });
                }
                ledger.refund_untouched(id_of(&wanted));
                ledger.leave_all_but(id_of(&wanted));
            }
            15 if rng.random_bool(0.5) => {
                profile.reset_statistics();
                ledger.0.retain(|&other, entry| other == id && entry.win.is_none());
                must_stay.retain(|&(.., is_won)| !is_won);
            }
            15 => {
                profile.reset_bankroll();
                ledger.0.values_mut().for_each(|entry| entry.write_offs.push(entry.vegas_score));
            }
            16 | 17 => backups.push((reloaded(profile), ledger.clone())),
            18 | 19 if !backups.is_empty() => {
                let (backup, its_ledger) = &backups[rng.random_range(0..backups.len())];
                let earlier = profile.summary(|_| true);
                has_left = profile.import(backup);
                let (later, once) = (profile.summary(|_| true), profile.clone());
                assert!(later.games >= earlier.games && later.wins >= earlier.wins);
                profile.import(backup);
                assert_eq!((profile.summary(|_| true), lines(profile)), (later, lines(&once)));
                must_stay.extend(lines(backup));
                ledger.import(its_ledger);
                ledger.refund_untouched(id_of(profile.in_play()));
            }
            _ => {}
        }

        if has_left && before.can_finish() {
            let mut finished = before;
            finished.act(Action::Finish).unwrap();
            ledger.note(id, &finished, 0);
        }
        let in_play = profile.in_play();
        let is_forgotten_win = profile.game().view().is_won() && moved_at.is_none();
        if !is_forgotten_win || ledger.0.contains_key(&id_of(in_play)) {
            ledger.note(
                id_of(in_play),
                profile.game(),
                moved_at.unwrap_or(in_play.record().played_at),
            );
        }

        let stored = Storage::of(profile);
        *storage = if stores_all { stored } else { Storage(storage.0.clone(), stored.1) };
        *seen = storage.clone();

        for profile in [&*profile, &storage.load()] {
            let it = profile.summary(|_| true);
            let figures =
                (it.games, it.wins, it.streak, it.best_streak, it.fewest_moves, it.bankroll);
            assert_eq!(figures, ledger.figures(), "after choice {choice} at {now}");
            let kept = lines(profile);
            for (id, line, _) in must_stay.iter().filter(|(_, line, _)| !line.is_empty()) {
                let is_kept = kept.iter().any(|kept| kept.0 == *id && kept.1.starts_with(line));
                assert!(is_kept, "choice {choice} at {now} lost game {id}");
            }
        }
    }
}

#[test]
fn the_record_is_the_models_and_no_game_is_lost() {
    for seed in 0..100 {
        println!("seed {seed}");
        let mut rng = SmallRng::seed_from_u64(seed);
        let (mut devices, mut backups) = ([Device::new(1), Device::new(2)], Vec::new());
        for step in 1..=80 {
            devices[rng.random_range(0..2)].step(&mut rng, 1_000 * step, &mut backups);
        }
    }
}
