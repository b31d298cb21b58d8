//! One member's data, for `player export` and `my data`.

use anyhow::Result;
use serde_json::{Value, json};

use crate::club::{LoadedGame, Transaction};
use crate::game::condition_line;
use crate::language::{Worded, english};
use crate::reading::shown::{mail_text, without_codes};
use crate::store::Player;
use crate::text::address::blotted;
use crate::wording;

/// It has no ticket, and no other member's address.
pub fn personal_data(tx: &Transaction, player: &Player) -> Result<Value> {
    let store = tx.store;
    let game = |id| {
        let game = LoadedGame::load(tx, id)?;
        let conditions: Vec<_> =
            game.update.plans.of(player.id).iter().map(|it| condition_line(it)).collect();
        let status = game.state().status();
        let pgn = wording::pgn(&game.score(store)?, &tx.config.name, tx.zone);
        Ok(json!({"id": id, "status": status, "conditional_moves": conditions, "pgn": pgn}))
    };
    let mut ids = store.all_games_of(player.id)?;
    ids.sort_unstable();
    let mut mail = Vec::new();
    for row in store.mail_of(player.id)? {
        let handling = &row.handling;
        mail.push(json!({
            "id": row.id, "arrived_at": row.arrived, "sender": handling.sender,
            "game": handling.game, "read": handling.reading, "outcome": handling.words(english()),
            "text": mail_text(store, &row)?,
        }));
    }
    let mut data = Value::Object(store.records_of(player.id)?);
    data["games"] = ids.into_iter().map(game).collect::<Result<_>>()?;
    (data["name"], data["status"]) = (json!(player.name), json!(player.membership));
    (data["settings"], data["mail"]) = (json!(player.settings), mail.into());
    (data["club"], data["exported_at"]) = (json!(tx.config.name), json!(tx.now));
    clean(&mut data, &store.addresses_of_others(player.id)?);
    Ok(data)
}

fn clean(value: &mut Value, others: &[String]) {
    match value {
        Value::String(text) => {
            let hidden = blotted(text.as_bytes(), others);
            *text = without_codes(&String::from_utf8_lossy(
                hidden.as_deref().unwrap_or(text.as_bytes()),
            ));
        }
        Value::Array(items) => items.iter_mut().for_each(|item| clean(item, others)),
        Value::Object(fields) => fields.values_mut().for_each(|field| clean(field, others)),
        Value::Null | Value::Bool(_) | Value::Number(_) => {}
    }
}
