//! The rulings, as commands.

use anyhow::Result;
use clap::Args;
use serde_json::{Value, json};

use crate::cli::context::Context;
use crate::cli::game::game_number;
use crate::cli::view;
use crate::club::arbiters::{inquiries, rulings};
use crate::club::{GameView, RulingResult, Transaction};
use crate::ids::GameId;
use crate::language::english;
use crate::mail::arbiters::{RulingCommand, RulingFlags};
use crate::wording::{Narrator, RulingWriter, in_english};

#[derive(Args)]
pub struct RulingArguments {
    /// The game
    #[arg(value_parser = game_number)]
    id: GameId,
    #[command(flatten)]
    flags: RulingFlags,
    /// The arbiter who is ruling
    #[arg(long, value_name = "NAME")]
    by: Option<String>,
    /// Show the board and clocks before and after, and who would be told; change nothing
    #[arg(long)]
    dry_run: bool,
}

pub fn run(command: RulingCommand<RulingArguments>, context: &Context) -> Result<()> {
    let RulingArguments { id, flags, by, dry_run } = command.common();
    let mailroom = context.mailroom()?;
    let rule = || {
        let tx = &mailroom.club.tx();
        let request =
            command.request(tx, *id, flags).map_err(|error| in_english(error, tx.zone))?;
        if let Some(text) = &flags.note {
            mailroom.manage(|tx| inquiries::keep_note(tx, by.as_deref(), *id, text))?;
        }
        let result =
            mailroom.decide(|tx| rulings::rule(tx, by.as_deref(), flags.force, &request))?;
        Ok(report(tx, &result, *dry_run))
    };
    let store = &mailroom.club.store;
    let (value, text) = if *dry_run { store.dry_run(rule) } else { store.write(rule) }?;
    context.show(&value, || text)
}

fn standing(tx: &Transaction, game: &GameView) -> Value {
    let state = &game.state;
    json!({
        "status": state.status(), "ply": state.ply,
        "players": Narrator::new(game, tx.zone).player_names(),
        "seconds_left": view::seconds_left(state, tx.now),
        "deadline": state.deadline().map(|deadline| deadline.to_rfc3339()),
    })
}

fn report(tx: &Transaction, result: &RulingResult, is_dry_run: bool) -> (Value, String) {
    let writer = RulingWriter { lang: english(), zone: tx.zone, now: tx.now, frame: str::to_owned };
    let mut text = writer.outcome(result, is_dry_run);
    if is_dry_run {
        let boards = writer.before_and_after(result);
        text = format!("{boards}\n\n{text}\nThis was a dry run: nothing was changed.");
    }
    let value = json!({
        "ruling": result.after.state.last_ruling.as_ref().map(|(ruled, _)| ruled.number),
        "dry_run": is_dry_run,
        "effects": writer.effects(result),
        "told": result.told,
        "closed_cases": result.closed,
        "open_cases": result.still_open,
        "before": standing(tx, &result.before),
        "after": standing(tx, &result.after),
    });
    (value, text)
}
