//! How the server is doing.

use anyhow::Result;
use serde::Serialize;

use super::{Grade, clocks};
use crate::club::Club;
use crate::club::delivery::allowance::Allowance;
use crate::club::evidence::round_trip;
use crate::config::{CopyPlace, Secret};
use crate::server::Lock;
use crate::server::copy::is_on_same_disk;
use crate::store::queue::Backlog;
use crate::store::{
    Case, CaseKind, Checkpoint, CopyConflict, CopyState, ServerRole, SetAside, is_machine_fault,
};
use crate::text::capitalised;
use crate::time::{DAY, HOUR, Seconds, Time, later};

/// A club may be run by an hourly cron job alone, so nothing shorter than two of its rounds is a fault.
const LEAST_PATIENCE: Seconds = 2 * HOUR;

const ASK_DOCTOR: &str = "`fourpost doctor` says what to do.";
const NEW_DATABASE: &str = "The server has not yet run on this database. If the club has run before, \
                            its database is lost: run `fourpost restore`.";
pub(super) const SAME_DISK: &str =
    "the copy is on the same disk as the database, and would be lost with it";
pub(super) const ANOTHER_DISK: &str =
    "Set copy_folder to a folder on another disk, and see that it is mounted.";
const NO_COPY: &str = "The club keeps no copy, so it would be lost with this machine. Set \
                       copy_folder in the config to a folder on another disk.";

#[derive(Serialize)]
pub struct Status {
    pub healthy: bool,
    pub problems: Vec<Problem>,
    /// These need thought, but nothing is broken.
    pub warnings: Vec<Problem>,
    pub allowances: Vec<Allowance>,
    pub daemon_running: bool,
    /// All mail that had arrived by then has been collected.
    pub mail_read: Option<Time>,
    pub sending_down_since: Option<Time>,
    pub last_backup: Option<Time>,
    pub last_copy: Option<Time>,
    /// The copy holds all but routine, such as the time of the last run.
    pub copy_up_to_date: bool,
    /// The old databases that `restore` and upgrades have kept.
    pub set_aside: Vec<SetAside>,
    #[serde(flatten)]
    pub backlog: Backlog,
}

#[derive(Serialize)]
pub struct Problem {
    /// For scripts; it stays the same from release to release.
    pub kind: &'static str,
    pub text: String,
}

pub fn status(club: &Club) -> Result<Status> {
    let daemon_running = Lock::is_daemon_running(&club.config.database);
    club.store.snapshot(|| {
        let backlog = club.store.backlog()?;
        let (mut problems, mut warnings) = (problems(club, &backlog)?, Vec::new());
        for (kind, finding) in clocks::findings(&club.tx())? {
            let text =
                format!("{}. {}", capitalised(&finding.detail), finding.remedy.unwrap_or_default());
            let list = if finding.result == Grade::Failed { &mut problems } else { &mut warnings };
            list.push(Problem { kind, text });
        }
        let allowances = Allowance::all(&club.tx())?;
        warnings.extend(allowances.iter().filter_map(outgrowing).chain(old_cases(club)?));
        if club.store.is_new()? && club.config.key_file.exists() {
            warnings.push(Problem { kind: "new_database", text: NEW_DATABASE.into() });
        }
        let copy = club.store.copy_state()?;
        match club.config.copy_place() {
            Some(place) => problems.extend(copy_problem(club, &place, &copy)),
            None => warnings.push(Problem { kind: "no_copy", text: NO_COPY.into() }),
        }
        if is_on_same_disk(&club.config) {
            let text = format!("{}. {ANOTHER_DISK}", capitalised(SAME_DISK));
            warnings.push(Problem { kind: "copy_on_same_disk", text });
        }
        Ok(Status {
            healthy: problems.is_empty(),
            problems,
            warnings,
            allowances,
            daemon_running,
            mail_read: club.store.checkpoint(Checkpoint::Read)?,
            sending_down_since: club.store.checkpoint(Checkpoint::SendingDown)?,
            last_backup: club.store.checkpoint(Checkpoint::BackedUp)?,
            last_copy: copy.copied,
            copy_up_to_date: copy.can_extend && !club.store.has_uncopied_news()?,
            set_aside: club.store.set_aside(&club.config.database, club.now())?,
            backlog,
        })
    })
}

fn problems(club: &Club, backlog: &Backlog) -> Result<Vec<Problem>> {
    let (store, now) = (&club.store, club.now());
    let patience = (i64::from(club.config.outage_hours) * HOUR).max(LEAST_PATIENCE);
    let stale = |at: Option<Time>, after| at.filter(|&at| later(at, after) < now);
    let time = |at| club.zone.in_figures(at);
    let mut found = Vec::new();
    let mut add = |kind, text| found.push(Problem { kind, text });

    if store.checkpoint(Checkpoint::Restored)?.is_some() {
        let text = "The mailbox has not been read since the restore. Start `fourpost serve`.";
        add("restore_unfinished", text.into());
    }
    let read = store.read_until()?;
    if let Some(since) = stale(read, patience).map(time) {
        let advice = "Start `fourpost serve`; if it is running, try `fourpost doctor`.";
        add("mailbox_unread", format!("No mail has been read since {since}. {advice}"));
    }
    if let Some(reason) = refused_login(club)? {
        add("login_refused", format!("{reason}. {ASK_DOCTOR}"));
    }
    if let Some(why) = unreadable_password(club, stale(read, LEAST_PATIENCE).is_some()) {
        add("password_unreadable", format!("The password cannot be read: {why}. {ASK_DOCTOR}"));
    }
    let cases = store.cases(false)?;
    if let Some(Case { id, .. }) = cases.first()
        && !is_an_arbiter_in_reach(club)?
    {
        let text = format!(
            "Case {id} is open, and no letter reaches an arbiter. Put a working address in operator or \
             arbiters in the config. `fourpost arbiter case {id}` shows the case."
        );
        add("case_unheard", text);
    }
    if let Some(since) = store.checkpoint(Checkpoint::SendingDown)?.map(time) {
        let why = match store.sending_pause()? {
            Some(pause) => format!(
                "Different addresses were refused in a row, so one letter at a time is tried. \
                 The last refusal: {}",
                pause.reason
            ),
            None => "`fourpost doctor` says why.".into(),
        };
        add("sending_down", format!("Sending has been down since {since}. {why}"));
    }
    if let Some(since) = round_trip::unheard_since(&club.tx())?.map(time) {
        let advice = "The provider may be throwing letters away. Try `fourpost doctor`.";
        add("mail_unheard", format!("Our test mails have not come back since {since}. {advice}"));
    }
    if let Some(Case { id, game, .. }) = cases.iter().find(|it| it.kind == CaseKind::UnknownBoard) {
        let text = format!(
            "A mail answers a board that game {game} never reached, so a second server may be \
             running. See `fourpost arbiter case {id}`."
        );
        add("unknown_board", text);
    }
    for (kind, what, count) in [
        ("parked_mail", "Mail that is parked", backlog.parked_mail),
        ("failed_letters", "Letters that failed or bounced", backlog.failed_letters),
    ] {
        if count > 0 {
            add(kind, format!("{what}: {count}. See `fourpost queue list`."));
        }
    }
    let oldest_mail = store.oldest_pending_mail()?.map(|(_, arrived)| arrived);
    if let Some(since) = stale(oldest_mail, LEAST_PATIENCE).map(time) {
        let advice = "Look at the daemon's log, and at the free space on the disk.";
        add("mail_waiting", format!("Mail has been waiting to be handled since {since}. {advice}"));
    }
    if let Some(since) = stale(store.oldest_waiting_letter()?, patience).map(time) {
        let advice = "See `fourpost queue list`, and per_day in the config.";
        add("letters_waiting", format!("Letters have been waiting to go since {since}. {advice}"));
    }
    // Looking for damage takes time, so it is done only to explain work that is stuck.
    let is_stuck = |it: &Problem| {
        it.kind.ends_with("_waiting") || ["mailbox_unread", "parked_mail"].contains(&it.kind)
    };
    if found.iter().any(is_stuck) && store.verify_rows().is_err_and(|it| !is_machine_fault(&it)) {
        let text = "The database is damaged. Stop the server, and run `fourpost restore`.".into();
        found.insert(0, Problem { kind: "restore_needed", text });
    }
    Ok(found)
}

/// A fault that may pass by itself counts only once letters have stopped waiting for it.
fn copy_problem(club: &Club, place: &CopyPlace, copy: &CopyState) -> Option<Problem> {
    let trouble = copy.trouble.as_ref();
    let Some(trouble) = trouble.filter(|it| it.conflict.is_some() || it.is_overdue(club.now()))
    else {
        let text =
            format!("The copy in {place} cannot be renewed: {}.", copy.not_renewed.as_ref()?);
        return Some(Problem { kind: "copy_failing", text });
    };
    let kind = match trouble.conflict {
        Some(CopyConflict::OtherDatabase) => "restore_needed",
        Some(CopyConflict::SecondServer) => "second_server",
        Some(CopyConflict::WrongKey) | None => "copy_failing",
    };
    let (since, reason) = (club.zone.in_figures(trouble.since), &trouble.reason);
    Some(Problem {
        kind,
        text: format!("No copy has been written to {place} since {since}: {reason}."),
    })
}

/// A warning for each case that has been open for over a week.
fn old_cases(club: &Club) -> Result<Vec<Problem>> {
    let (now, mut open) = (club.now(), club.store.cases(false)?);
    open.retain(|case| later(case.opened, 7 * DAY) < now);
    let warning = |case: Case| Problem {
        kind: "case_waiting",
        text: format!(
            "Case {id} in game {} has waited {} days for an arbiter. `fourpost arbiter case {id}` \
             shows it.",
            case.game,
            (now - case.opened).num_days(),
            id = case.id
        ),
    };
    Ok(open.into_iter().map(warning).collect())
}

fn is_an_arbiter_in_reach(club: &Club) -> Result<bool> {
    for arbiter in club.config.arbiters_or_operator() {
        if !club.store.last_letter_failed(&arbiter.address)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A variable or a command may work for the server and not for us, so those count only once mail goes unread.
fn unreadable_password(club: &Club, is_unread: bool) -> Option<String> {
    club.config.accounts().find_map(|account| {
        let secret =
            account.secret.as_ref().filter(|it| is_unread || matches!(it, Secret::File(_)))?;
        secret.read(account.timeouts.reply).err()
    })
}

fn refused_login(club: &Club) -> Result<Option<String>> {
    let imap = club.config.imap_account().map(|_| ServerRole::Imap);
    let smtp = club.config.smtp_account().map(|_| ServerRole::Smtp);
    for server in imap.into_iter().chain(smtp) {
        if let Some(refused) = club.store.back_off(server)?.filter(|it| it.login.is_some()) {
            return Ok(Some(refused.reason));
        }
    }
    Ok(None)
}

/// Warns from four fifths of a limit on, or sooner if letters already have to wait for it.
fn outgrowing(allowance: &Allowance) -> Option<Problem> {
    let Allowance { name, limit, spent, .. } = *allowance;

    let is_near =
        spent > 0 && (allowance.is_short() || u64::from(spent) * 5 >= u64::from(limit) * 4);
    let text = format!(
        "The club is outgrowing {name}: {spent} of {limit} letters are spent. When room is short, turn letters \
         go first and the rest wait. Ask players to `set notify turn`, or move to a provider that allows more."
    );
    (is_near && !allowance.is_only_a_pace()).then_some(Problem { kind: "allowance_short", text })
}
