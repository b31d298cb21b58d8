//! Bringing a club back, to the newest state that its copy, a backup or its old database can prove.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use crate::club::{Club, ClubSecret, RestoreDoubt, RestoreReport, RestoreSource, restore};
use crate::config::Config;
use crate::reading;
use crate::server::copy::{EntryChain, FolderSurvey, club_mark};
use crate::server::{Host, Lock, Mailroom};
use crate::store::{DraftDatabase, ReadOnlyStore, Recency, Rows, Store};
use crate::time::Time;
use crate::time::jumps::ClockBehind;
use crate::transport::open_folder;

const FOR_OTHER_PROCESSES: Duration = Duration::from_secs(30);

/// What the copy's folder has for the club that is being restored.
#[derive(Default)]
struct FoundCopy {
    chain: Option<EntryChain>,
    /// The highest number of any entry that the key vouches for.
    highest: u32,
    /// The same, of the club's own entries whose last part was written.
    highest_finished: u32,
    is_locked: bool,
    is_forked: bool,
}

fn mark_of(store: &Store) -> Result<[u8; 4]> {
    Ok(club_mark(&ClubSecret::new(&store.secret()?)))
}

/// The copy of the club that has this mark, or else of the club that wrote last.
fn find_copy(config: &Config, club: Option<[u8; 4]>) -> Result<FoundCopy> {
    let Some(place) = config.copy_place() else { return Ok(FoundCopy::default()) };
    let mut folder = open_folder(&place)?;
    let survey = FolderSurvey::take(&mut *folder, &config.key_file)?;
    ensure!(survey.withheld == 0, "{} of the mails in {place} cannot be read", survey.withheld);
    let Some(last) = survey.labels().last() else {
        return Ok(FoundCopy { is_locked: survey.is_locked(None), ..FoundCopy::default() });
    };
    let club = club.unwrap_or(last.club);
    let ends: Vec<_> = survey.labels().filter(|it| it.club == club && it.is_last).collect();
    Ok(FoundCopy {
        chain: survey.newest(&mut *folder, club)?,
        highest: last.number,
        highest_finished: ends.last().map_or(0, |end| end.number),
        is_locked: survey.is_locked(Some(club)),
        is_forked: ends.windows(2).any(|it| it[0].number == it[1].number && it[0].id != it[1].id),
    })
}

fn why_there_is_no_copy(config: &Config, found: &FoundCopy) -> String {
    const OR_FILE: &str = "`fourpost restore FILE` starts from a backup";
    let (key, is_key_there) = (config.key_file.display(), config.key_file.exists());
    match config.copy_place() {
        None => {
            format!("this club keeps no copy, since it has no mailbox or copy_folder; {OR_FILE}")
        }
        Some(place) if found.is_locked && is_key_there => {
            format!("{key} does not open the copy in {place}; put the club's own key there")
        }
        Some(place) if found.is_locked => {
            format!("{key} is missing, and the copy in {place} cannot be read without it")
        }
        Some(place) if found.highest > 0 => {
            format!(
                "the snapshot in {place} is missing or altered; look in the Trash, or {OR_FILE}"
            )
        }
        Some(place) => format!("there is no copy in {place}; {OR_FILE}"),
    }
}

/// Adds to the rebuilt club what a damaged database had not yet copied: all of it, or nothing.
fn salvage_changes(old: &Store, chain: &EntryChain, rebuilt: &Store) -> Result<()> {
    let state = old.copy_state()?;
    let is_at_head =
        state.head.is_some_and(|it| [Some(chain.head.id), chain.head.previous].contains(&Some(it)));
    if !(is_at_head && state.can_extend && old.copy_entries()?.contains_key(&chain.head.id)) {
        bail!("the old database does not go on from the copy");
    }
    let mut rows = Vec::new();
    old.snapshot(|| old.write_rows(Rows::Changed, &mut rows))?;
    rebuilt.write(|| rebuilt.read_rows(&rows[..]).and_then(|()| rebuilt.verify()))
}

/// Mail that came by `deliver` is in no mailbox. Whatever cannot be read is passed over.
fn salvage_mail(old: &Store, club: &Club, since: Time) -> Result<()> {
    for id in old.mail_since(since).unwrap_or_default() {
        let mail = old.stored_mail(id).ok().flatten();
        if let Some(mail) = mail.filter(|mail| reading::digest(&mail.raw) == mail.digest) {
            club.store.add_mail(&mail.digest, &mail.raw, mail.arrived, mail.is_junk)?;
        }
    }
    Ok(())
}

/// Whether its letters have been going out though it could not write the copy.
fn has_gone_on_alone(old: &Store) -> bool {
    let (trouble, last_run) =
        (old.copy_state().ok().and_then(|it| it.trouble), old.read_until().ok().flatten());
    trouble.zip(last_run).is_some_and(|(trouble, at)| trouble.is_overdue(at))
}

/// Puts the newest state in the draft, and says where it came from and how far it had come.
fn choose(
    draft: &DraftDatabase,
    found: &FoundCopy,
    file: Option<&Store>,
    old: Option<&Store>,
    doubts: &mut Vec<RestoreDoubt>,
) -> Result<(RestoreSource, Recency)> {
    let rebuilt = found.chain.as_ref().map(|chain| chain.rebuild(draft.path())).transpose()?;
    let club = file.or(rebuilt.as_ref()).map(mark_of).transpose()?;
    // The empty database that follows a loss is another club's.
    let old = old.filter(|old| !mark_of(old).is_ok_and(|mark| Some(mark) != club));
    let sound = old.filter(|old| old.verify().is_ok() && !old.has_unreadable_text());
    if let (Some(old), None, Some(chain), Some(rebuilt)) = (old, sound, &found.chain, &rebuilt)
        && let Err(error) = salvage_changes(old, chain, rebuilt)
    {
        tracing::warn!("the old database's last changes cannot be taken: {error:#}");
        doubts.push(RestoreDoubt::Damaged);
    }
    let mut newest = None;
    // Of two that have come equally far, the later in this list is taken.
    for (source, store) in [
        (RestoreSource::File, file),
        (RestoreSource::Copy, rebuilt.as_ref()),
        (RestoreSource::OldDatabase, sound),
    ] {
        let Some(store) = store else { continue };
        let recency = store.recency()?;
        if newest.is_none_or(|(_, best)| recency >= best) {
            newest = Some((source, recency));
        }
    }
    let (mut source, mut recency) = newest.context("there is nothing to restore from")?;
    // A second server, even a rehearsal, locks this one out of the copy, so its entries' numbers prove nothing.
    let is_forked = source == RestoreSource::Copy
        && sound.is_some_and(|old| old.has_uncopied_news().unwrap_or(false));
    if let Some(old) = sound.filter(|old| is_forked && has_gone_on_alone(old))
        && let rows = old.recency()?.rows
        && rows > recency.rows
    {
        (source, recency.rows) = (RestoreSource::OldDatabase, rows);
    }
    // Each may have what the other lacks, and going on from the database would delete the copy.
    ensure!(
        !(source == RestoreSource::OldDatabase && found.is_locked && rebuilt.is_some()),
        "nothing was restored, since the database has been running with another key than this copy's, and \
         either may have work that the other lacks. To go back to the copy, move the database's files \
         away and restore again. To keep the database, put back the key that it has been running with"
    );
    drop(rebuilt);
    match source {
        // It was rebuilt in the draft itself.
        RestoreSource::Copy => None,
        RestoreSource::File => file,
        RestoreSource::OldDatabase => sound,
    }
    .map_or(Ok(()), |store| draft.fill_from(store))?;

    if found.is_forked || is_forked {
        doubts.push(RestoreDoubt::SecondServer);
    }
    if found.highest_finished > recency.entry {
        doubts.push(RestoreDoubt::GapAfter(recency.entry));
    } else if found.is_locked && source != RestoreSource::OldDatabase {
        doubts.push(RestoreDoubt::WrongKey);
    } else if source == RestoreSource::File && found.chain.is_none() {
        doubts.push(RestoreDoubt::NoCopy);
    }
    Ok((source, recency))
}

/// Also returns where the database that was there has been kept.
pub fn restore(
    config: &Config,
    file: Option<&Path>,
    host: Host,
) -> Result<(RestoreReport, Option<PathBuf>)> {
    let database = &config.database;
    database.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    let _no_daemon = Lock::daemon(database)?;
    let _no_others = Lock::sending(database, FOR_OTHER_PROCESSES)?
        .zip(Lock::copying(database, FOR_OTHER_PROCESSES)?)
        .context("another Fourpost command is at work; try again")?;
    let open = |file: &Path| {
        ReadOnlyStore::open(file)
            .and_then(|backup| backup.store.verify_file().map(|()| backup))
            .with_context(|| format!("cannot restore from {}", file.display()))
    };
    let (file, old) = (file.map(open).transpose()?, ReadOnlyStore::open(database).ok());
    let [backup, old_store] = [&file, &old].map(|it| it.as_ref().map(|it| &it.store));
    // The database that follows a loss has no games, and a damaged one may show any secret.
    if let Some((backup, old)) = backup.zip(old_store)
        && mark_of(old).is_ok_and(|mark| mark_of(backup).is_ok_and(|other| other != mark))
        && old.count_games_in_play(1).is_ok_and(|count| count > 0)
        && old.verify().is_ok()
    {
        bail!(
            "nothing was restored, since that is the backup of another club, and this one has games in play. \
             To replace it all the same, first move {} away",
            database.display()
        );
    }
    let found = find_copy(config, backup.map(mark_of).transpose()?)
        .context("nothing was restored, since the copy may be newer and cannot be read")?;
    // A nightly job may have backed up the empty database that follows a loss.
    ensure!(
        !(found.highest > 0
            && found.chain.is_none()
            && backup.is_some_and(|it| it.is_new().unwrap_or(false))),
        "nothing was restored, since that is the backup of a database that was never used, and the copy is of \
         another; `fourpost restore` with no file brings that one back"
    );
    if backup.is_none() && found.chain.is_none() {
        bail!("{}", why_there_is_no_copy(config, &found));
    }

    let (draft, mut doubts) = (DraftDatabase::beside(database), Vec::new());
    let (source, recency) = choose(&draft, &found, backup, old_store, &mut doubts)?;
    let mailroom =
        Mailroom::open(Config { database: draft.path().into(), ..config.clone() }, host)?;
    let (club, store) = (&mailroom.club, &mailroom.club.store);
    let mail_read = store.read_until()?.unwrap_or_default();
    let report = RestoreReport { source, mail_read, doubts };
    store.start_copy_afresh(recency.entry, found.highest)?;
    // The server names a wrong clock, and `clock --accept` needs the database to be in place.
    mailroom.check_clock().or_else(|error| error.downcast::<ClockBehind>().map(drop))?;
    mailroom.write(|tx| {
        old_store.map_or(Ok(()), |old| salvage_mail(old, club, report.mail_read))?;
        restore::resume(tx, report.clone())
    })?;
    let now = club.now();
    drop((mailroom, old));
    let set_aside = draft.put_in_place(database, now)?;
    Store::open(database, now)?.note_set_aside(database, now)?;
    Ok((report, set_aside))
}
