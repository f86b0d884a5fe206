//! What outlives the program: the game, and the player's record.

use std::time::SystemTime;

use anyhow::Result;
use klondike_rules::{Deal, Game, Profile, Rules, Scoring};
use klondike_solver::FastSolver;
use klondike_stats::WinnableDeals;
use serde::{Deserialize, Serialize};

/// This bounds the wait, under rules that can hardly ever be won.
const MOST_DEALS_TRIED: u64 = 200_000;

/// What the next game inherits.
#[derive(Clone, Copy, Default)]
pub struct Settings {
    pub rules: Rules,
    pub scoring: Scoring,
    pub winnable_only: bool,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Session {
    pub profile: Profile,
    pub winnable_only: bool,
    /// The games of a version 1 save, which kept only their totals.
    pub unlisted: Totals,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Totals {
    pub games: usize,
    pub wins: usize,
    pub bankroll: i64,
}

impl Settings {
    /// A game of this deal, or else of a random one.
    pub fn game(self, deal: Option<Deal>) -> Result<Game> {
        let deal = deal.map_or_else(|| random_deal(self), Ok)?;
        Ok(Game::from_deal(deal, self.rules).with_scoring(self.scoring))
    }
}

/// The time in the profile, which is in microseconds since 1970.
pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_micros() as u64)
}

impl Session {
    /// A new game, which carries on the record of `earlier`.
    pub fn new(deal: Option<Deal>, settings: Settings, earlier: Option<Self>) -> Result<Self> {
        let (game, winnable_only) = (settings.game(deal)?, settings.winnable_only);
        let Some(Self { mut profile, unlisted, .. }) = earlier else {
            let (profile, unlisted) = (Profile::new(game, now()), Totals::default());
            return Ok(Self { profile, winnable_only, unlisted });
        };
        profile.deal(game, now());
        Ok(Self { profile, winnable_only, unlisted })
    }

    pub fn game(&self) -> &Game {
        self.profile.game()
    }

    pub fn settings(&self) -> Settings {
        let (rules, scoring) = (self.game().view().rules(), self.game().scoring());
        Settings { rules, scoring, winnable_only: self.winnable_only }
    }

    /// The figures for all rule sets together.
    pub fn totals(&self) -> Totals {
        let listed = self.profile.summary(|_| true);
        Totals {
            games: self.unlisted.games.saturating_add(listed.games),
            wins: self.unlisted.wins.saturating_add(listed.wins),
            bankroll: self.unlisted.bankroll.saturating_add(listed.bankroll),
        }
    }
}

fn random_deal(settings: Settings) -> Result<Deal> {
    let deal = Deal::random();
    if !settings.winnable_only {
        return Ok(deal);
    }
    let first: u64 = deal.to_string().parse()?;
    let search = WinnableDeals::new(settings.rules).with_deals(first..=first + MOST_DEALS_TRIED);
    Ok(search.first(FastSolver::default())?.deal)
}
