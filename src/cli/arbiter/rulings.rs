//! Making a ruling from the command line, and printing what it did.

use anyhow::Result;
use serde_json::{Value, json};

use super::ruling_command::{RulingArguments, RulingCommand};
use crate::cli::context::Context;
use crate::cli::view;
use crate::club::arbiters::{inquiries, rulings};
use crate::club::{GameView, RulingResult, Transaction};
use crate::language::english;
use crate::wording::{Narrator, RulingWriter, in_english};

pub fn run(command: RulingCommand, context: &Context) -> Result<()> {
    let RulingArguments { id, note, force, by, dry_run, .. } = command.common();
    let mailroom = context.mailroom()?;
    let rule = || {
        let tx = &mailroom.club.tx();
        let request = command.request(tx).map_err(|error| in_english(error, tx.zone))?;
        if let Some(text) = note {
            mailroom.decide(|tx| inquiries::keep_note(tx, by.as_deref(), *id, text))?;
        }
        let result = mailroom.decide(|tx| rulings::rule(tx, by.as_deref(), *force, &request))?;
        Ok(report(tx, &result, *dry_run))
    };
    let store = &mailroom.club.store;
    let (value, text) = store.write_unless(*dry_run, rule)?;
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
