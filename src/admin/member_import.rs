//! Bringing in members from a list, in the caller's transaction.

use anyhow::{Result, ensure};

use super::member_list::{ListedMember, MemberList};
use crate::club::games::ratings;
use crate::club::members::settings;
use crate::club::{Notice, Transaction, refusal_of, secretary};
use crate::store::Player;
use crate::wording::in_english;

#[derive(Debug, serde::Serialize)]
pub struct ImportedMember {
    #[serde(flatten)]
    pub listed: ListedMember,
    pub is_new: bool,
    /// How many imported games were under his name, and are now his.
    pub old_games: usize,
    /// Why any of the list's settings could not be taken.
    pub unset: Vec<String>,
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
        if is_new
            && let Err(refusal) =
                refusal_of(secretary::add_player(tx, &listed.name, &listed.address))?
        {
            faults.push((listed.line, in_english(refusal, tx.zone).to_string()));
            continue;
        }
        let (player, mut unset) = (on_record(tx, listed)?, Vec::new());
        rated.extend(player.as_ref().map(|it| it.id).zip(listed.rating));
        let mut old_games = 0;
        // A member's own choices stand.
        if let Some(mut player) = player.filter(|_| is_new) {
            old_games = tx.store.all_games_of(player.id)?.len();
            for (name, value) in &listed.settings {
                if settings::change(tx.languages, &mut player.settings, name, value).is_err() {
                    unset.push(format!("the {name} \"{value}\" is not known"));
                }
            }
            tx.store.update_player(&player)?;
        }
        members.push(ImportedMember { listed: listed.clone(), is_new, old_games, unset });
    }
    faults.sort();
    let on_line = |(line, why): &(usize, String)| format!("line {line}: {why}");
    let mut skipped: Vec<_> = faults.iter().map(on_line).collect();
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
    skipped.extend(list.gone.iter().map(on_line));
    Ok(MemberImport { members, skipped })
}

impl MemberImport {
    pub fn welcome_letters(&self, tx: &Transaction) -> Result<()> {
        let mut players = Vec::new();
        for member in self.members.iter().filter(|member| member.is_new) {
            players.extend(on_record(tx, &member.listed)?);
        }
        tx.tell_each(&players, &Notice::Welcome);
        Ok(())
    }
}

fn on_record(tx: &Transaction, listed: &ListedMember) -> Result<Option<Player>> {
    let mut known = tx.store.players_at(&listed.address)?.into_iter();
    Ok(known.find(|it| it.name.to_lowercase() == listed.name.to_lowercase()))
}
