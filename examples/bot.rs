//! A bot plays deals without seeing their hidden cards.

mod common;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use klondike_bot::Skill;
use klondike_rules::Position;
use klondike_stats::checked;
use serde_json::json;

use common::{BotFlags, Input, RunFlags, counted, words};

/// A bot plays deals without seeing their hidden cards.
#[derive(Parser, Clone)]
struct Flags {
    #[command(flatten)]
    input: Input,
    /// Which bot: random, priority, habits, varied, expert or master
    #[arg(long = "bot", value_name = "NAME", default_value_t)]
    skill: Skill,
    #[command(flatten)]
    bot: BotFlags,
    #[command(flatten)]
    run: RunFlags,
}

fn main() -> ExitCode {
    common::main(|Flags { input, skill, bot, run }| {
        input.print_each(run, move || move |name, start| play(name, &start, skill, bot, run))
    })
}

fn play(
    name: &str,
    start: &Position,
    skill: Skill,
    bot: BotFlags,
    run: RunFlags,
) -> Result<String> {
    bot.check_weights(start.rules())?;
    let game = checked::play(bot.bot(skill), start)?;
    let (won, cards_home) = (game.end.is_won(), game.end.view().cards_home());
    let moves = words(&game.moves);
    if run.json {
        let mut line = json!({ "deal": name, "won": won, "moves": moves });
        if bot.most_cards {
            line["cards_home"] = cards_home.into();
        }
        return Ok(line.to_string());
    }
    let outcome = if won { "won".into() } else { format!("lost, {cards_home} of 52 home") };
    Ok(format!("{name}: {outcome}, after {}\n  {}", counted(moves.len(), "move"), moves.join(" ")))
}
