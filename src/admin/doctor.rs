//! Checks a club's set-up, part by part, and says how to mend each fault.

use std::fmt::Display;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use super::round_trip::RoundTrip;
use super::status::{ANOTHER_DISK, SAME_DISK};
use super::{clocks, mail_checks, templates};
use crate::club::Club;
use crate::config::{Config, Outgoing, Secret};
use crate::server::copy::{Copier, is_on_same_disk};
use crate::server::{Host, Mailroom};
use crate::store::{CopyConflict, Store, side_files};
use crate::text::address::same_address;
use crate::text::capitalised;
use crate::time::{Time, Zone};
use crate::transport::PostError;

const USUAL_WAIT: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Ok,
    Skipped,
    Warning,
    Failed,
}

#[derive(Serialize)]
pub struct Finding {
    pub check: &'static str,
    pub result: Grade,
    pub detail: String,
    pub remedy: Option<String>,
}

impl Finding {
    pub fn ok(check: &'static str, detail: impl Display) -> Self {
        Self { check, result: Grade::Ok, detail: format!("{detail:#}"), remedy: None }
    }

    pub fn failed(check: &'static str, detail: impl Display, remedy: impl Into<String>) -> Self {
        Self { result: Grade::Failed, remedy: Some(remedy.into()), ..Self::ok(check, detail) }
    }

    pub(super) fn warning(check: &'static str, detail: impl Display, remedy: &str) -> Self {
        Self { result: Grade::Warning, ..Self::failed(check, detail, remedy) }
    }

    fn skipped(check: &'static str, detail: &str) -> Self {
        Self { result: Grade::Skipped, ..Self::ok(check, detail) }
    }

    pub(super) fn of_post(check: &'static str, error: &anyhow::Error) -> Self {
        let remedy = error.downcast_ref::<PostError>().map(PostError::remedy);
        let usual = "Check that this user may write there, and that the disk has room.";
        Self::failed(check, error, remedy.unwrap_or(usual.into()))
    }
}

/// Reports each finding as it is made. `wait` is for the test mail, if not the usual time.
pub fn examine(
    config: &Config,
    host: Host,
    wait: Option<Duration>,
    report: &mut dyn FnMut(Finding),
) {
    let now = (host.now)();
    report(operator(config));
    report(match Zone::named(&config.timezone).map_err(anyhow::Error::from) {
        Ok(zone) => Finding::ok("time zone", zone.name()),
        Err(error) => Finding::failed(
            "time zone",
            error,
            "Set timezone to a name such as \"Europe/London\". If it is one, install the tzdata \
             package.",
        ),
    });
    templates::examine(config).into_iter().for_each(&mut *report);
    let store = database(config, now, report);
    if store.is_some() {
        clock(config, now).into_iter().for_each(&mut *report);
    }
    config.publish_folder.iter().map(|folder| site(folder)).for_each(&mut *report);
    password_files(config).iter().map(|file| password_file(file)).for_each(&mut *report);

    mail_checks::provider(config).into_iter().for_each(&mut *report);
    let mailbox = mail_checks::reading(config, store.as_ref(), now, report);
    if let Err(error) = &mailbox {
        report(mail_checks::failure(config, "reading", error));
    }
    let is_copy_in_reach = mailbox.is_ok() || config.copy_folder.is_some();
    // A fault that keeps the club from opening has a finding of its own.
    let mailroom = store.as_ref().and_then(|_| Mailroom::open(config.clone(), host).ok());
    match mailroom.filter(|_| is_copy_in_reach) {
        Some(mailroom) => copy(&mailroom).into_iter().for_each(&mut *report),
        None => report(Finding::skipped("copy", "it needs the club to open, and reading to work")),
    }
    let way_out = mail_checks::sending(config, store.as_ref())
        .unwrap_or_else(|error| mail_checks::failure(config, "sending", &error));
    let can_send = way_out.result == Grade::Ok;
    report(way_out);
    let relaying = can_send.then(|| mail_checks::relaying(config)).flatten();
    let held_up = store.as_ref().and_then(mail_checks::held_up_letters);
    relaying.into_iter().chain(held_up).for_each(&mut *report);

    let found = match (store, mailbox) {
        (Some(_), Ok(_)) if wait.is_none() && matches!(config.outgoing, Outgoing::Maildir(_)) => {
            vec![Finding::skipped(
                "round trip",
                "letters are left in a Maildir; if a program posts them from there, test it with \
                 --wait 60",
            )]
        }
        (Some(store), Ok(mailbox)) if can_send => {
            RoundTrip { config, store: &store, mailbox, now }.make(wait.unwrap_or(USUAL_WAIT))
        }
        _ => vec![Finding::skipped(
            "round trip",
            "it needs the database, reading and sending to work",
        )],
    };
    found.into_iter().for_each(report);
}

fn copy(mailroom: &Mailroom) -> Vec<Finding> {
    const CHECK: &str = "copy";
    let config = &mailroom.club.config;
    let Some(place) = config.copy_place() else {
        let detail = "none is kept, since there is no mailbox";
        return vec![Finding::warning(CHECK, detail, ANOTHER_DISK)];
    };
    let key = config.key_file.display();
    let proof = match Copier::for_one_run().prove(mailroom) {
        Ok(false) => Finding::ok(CHECK, format!("written to {place}, and read back with {key}")),
        Ok(true) => Finding::warning(
            CHECK,
            format!("a part of it in {place} had been altered, so it has been made anew"),
            "See that no other program changes the mail in that folder.",
        ),
        Err(error) => match error.downcast_ref::<CopyConflict>() {
            Some(conflict) => Finding::failed(
                CHECK,
                format!("this database must not write to {place}"),
                capitalised(&format!("{conflict}.")),
            ),
            None => Finding::of_post(CHECK, &error),
        },
    };
    let is_open = mode(&config.key_file) & 0o077 != 0;
    let detail = format!("the mode of {key} lets others read it");
    let open = is_open.then(|| Finding::warning(CHECK, detail, &format!("chmod 600 {key}")));
    let near = is_on_same_disk(config).then(|| Finding::warning(CHECK, SAME_DISK, ANOTHER_DISK));
    [proof].into_iter().chain(open).chain(near).collect()
}

fn clock(config: &Config, now: Time) -> Vec<Finding> {
    // A bad time zone has a finding of its own.
    let Ok(zone) = Zone::named(&config.timezone) else { return Vec::new() };
    Club::open(config.clone(), zone, Default::default(), Arc::new(move || now))
        .and_then(|club| clocks::examine(&club.tx()))
        .unwrap_or_else(|error| vec![Finding::of_post("clock", &error)])
}

fn operator(config: &Config) -> Finding {
    match &config.operator {
        Some(address) if same_address(address, &config.address) => Finding::warning(
            "alerts",
            "they go to the club's own mailbox",
            "Set operator to an address that you read.",
        ),
        Some(address) => Finding::ok("alerts", format!("they go to {address}")),
        None => Finding::warning(
            "alerts",
            "they go only to the log",
            "Set operator to your own address. Do not count on cron's own mail, which needs a mail \
             server on this machine.",
        ),
    }
}

fn site(folder: &Path) -> Finding {
    let name = folder.display();
    match fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder)) {
        Ok(_) => Finding::ok("web site", format!("it is kept in {name}")),
        Err(error) => Finding::failed(
            "web site",
            format!("cannot write to {name}: {error}"),
            "Make that folder and give it to the user that Fourpost runs as, or change \
             publish_folder.",
        ),
    }
}

fn mode(path: &Path) -> u32 {
    fs::metadata(path).map_or(0, |about| about.permissions().mode())
}

fn database(config: &Config, now: Time, report: &mut dyn FnMut(Finding)) -> Option<Store> {
    const RESTORE: &str = "Stop the daemon, and run `fourpost restore`.";
    const USUAL: &str = "Check that this user may write to it and its folder, that the disk has \
                         room, and that no newer Fourpost has used it. If it is damaged, \
                         `fourpost restore` brings the club back.";
    let path = &config.database;
    let open = || {
        let store = Store::open(path, now)?;
        store.try_writing()?;
        store.damage().map(|damage| (store, damage.into_iter().next()))
    };
    let (store, finding) = match open() {
        Ok((_, Some(first))) => {
            (None, Finding::failed("database", format!("it is damaged: {first}"), RESTORE))
        }
        Ok((store, None)) => (Some(store), Finding::ok("database", path.display())),
        Err(error) => (None, Finding::failed("database", error, USUAL)),
    };
    report(finding);
    for file in side_files(path).iter().filter(|file| file.is_file() && mode(file) & 0o077 != 0) {
        report(Finding::failed(
            "database",
            format!("other users may open {}, and with it move for any player", file.display()),
            format!("chmod 600 {}", file.display()),
        ));
    }
    store
}

fn password_files(config: &Config) -> Vec<&PathBuf> {
    let mut files = Vec::new();
    for account in config.accounts() {
        // One that is missing shows at the login.
        if let Some(Secret::File(file)) = &account.secret
            && file.exists()
        {
            files.push(file);
        }
    }
    files.dedup();
    files
}

fn password_file(file: &Path) -> Finding {
    let real = file.canonicalize().unwrap_or_else(|_| file.to_owned());
    let is_within_reach = real.ancestors().skip(1).all(|folder| mode(folder) & 0o001 != 0);
    let (name, remedy) = (file.display(), format!("chmod 600 {}", file.display()));
    match mode(file) {
        mode if mode & 0o004 != 0 && is_within_reach => {
            Finding::failed("password", format!("every user can read {name}"), remedy)
        }
        mode if mode & 0o044 != 0 => {
            let detail = format!("the mode of {name} lets others read it");
            Finding::warning("password", detail, &remedy)
        }
        _ => Finding::ok("password", format!("{name} is private")),
    }
}
