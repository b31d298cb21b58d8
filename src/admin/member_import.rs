//! Bringing in members from a list, in the caller's transaction.

use anyhow::{Result, ensure};

use crate::club::{self, Action, Actor, SecretaryAction, Transaction, ratings};
use crate::ids::PlayerId;
use crate::mail::parse::{ListedMember, MemberList};
use crate::wording::in_english;

#[derive(Debug, serde::Serialize)]
pub struct ImportedMember {
    #[serde(flatten)]
    pub listed: ListedMember,
    pub is_new: bool,
}

#[derive(Debug)]
pub struct MemberImport {
    pub members: Vec<ImportedMember>,
    /// Each row that was left out, with its line and the reason.
    pub skipped: Vec<String>,
}

/// Adds everyone or fails, unless it `skips_bad` rows. The list's ratings become starting ratings in
/// `rated_game`, for those who were members already too.
pub fn import(
    tx: &Transaction,
    list: &MemberList,
    rated_game: Option<&str>,
    skips_bad: bool,
) -> Result<MemberImport> {
    let (mut members, mut faults, mut rated) = (Vec::new(), list.faults.clone(), Vec::new());
    for listed in &list.members {
        let is_new = on_record(tx, listed)?.is_none();
        let (name, address) = (listed.name.clone(), listed.address.clone());
        let add = Action::Manage(SecretaryAction::AddPlayer { name, address });
        if is_new && let Err(refusal) = club::act(tx, Actor::Secretary, add, tx.now)?.reply {
            faults.push((listed.line, in_english(refusal, tx.zone).to_string()));
            continue;
        }
        rated.extend(on_record(tx, listed)?.zip(listed.rating));
        members.push(ImportedMember { listed: listed.clone(), is_new });
    }
    faults.sort();
    let skipped: Vec<_> = faults.iter().map(|(line, why)| format!("line {line}: {why}")).collect();
    let advice = if members.is_empty() {
        ""
    } else {
        " Mend these rows, or leave them out with --skip-bad."
    };
    ensure!(
        skipped.is_empty() || skips_bad && !members.is_empty(),
        "nobody was imported.{advice}\n{}",
        skipped.join("\n")
    );
    if let Some(game) = rated_game {
        ratings::start_from(tx, game, &rated)?;
    }
    Ok(MemberImport { members, skipped })
}

fn on_record(tx: &Transaction, listed: &ListedMember) -> Result<Option<PlayerId>> {
    let mut known = tx.store.players_at(&listed.address)?.into_iter();
    Ok(known.find(|it| it.name.to_lowercase() == listed.name.to_lowercase()).map(|it| it.id))
}
