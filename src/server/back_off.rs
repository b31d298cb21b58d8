//! Leaving a mail server alone when it has refused the login or asked for a rest, so that the club
//! is not banned. It is kept in the database, and so holds across restarts and runs from cron.

use anyhow::{Result, bail};

use crate::club::Club;
use crate::config::{Auth, CopyPlace};
use crate::store::{BackOff, ServerRole, Store};
use crate::time::{HOUR, Time, later};
use crate::transport::{PostError, RetryAdvice, login_fingerprint};

/// A token may differ at every try, so a new one earns a try only this often in a row.
const MOST_TOKENS_REFUSED: u32 = 3;

/// The IMAP server was not tried.
#[derive(Debug, thiserror::Error)]
#[error("{reason}; it is left alone until {until}{or_sooner}")]
pub struct BackingOff {
    reason: String,
    until: String,
    or_sooner: &'static str,
}

/// Does `work` with the mailbox, unless its IMAP server must be left alone.
pub fn with_imap<T>(club: &Club, work: impl FnOnce() -> Result<T>) -> Result<T> {
    let server = ServerRole::Imap;
    if let Some(it) = in_force(club, server)? {
        let or_sooner = it
            .login
            .map_or("", |_| ", or until the secret changes or `fourpost doctor` can log in");
        bail!(BackingOff { reason: it.reason, until: club.zone.in_figures(it.until), or_sooner });
    }
    let worked = work();
    if let Some(error) = worked.as_ref().err().and_then(|it| it.downcast_ref::<PostError>()) {
        note_error(&club.store, server, error, club.now())?;
    }
    worked
}

/// The back-off that forbids a connection now, if there is one.
pub fn in_force(club: &Club, server: ServerRole) -> Result<Option<BackOff>> {
    let account = match server {
        ServerRole::Imap => club.config.imap_account(),
        ServerRole::Smtp => club.config.smtp_account(),
    };
    let Some(account) = account else { return Ok(None) };
    let has_new_login = |back_off: &BackOff| {
        back_off.login.is_some_and(|refused| {
            (account.auth == Auth::Password || back_off.refusals < MOST_TOKENS_REFUSED)
                && login_fingerprint(account).is_some_and(|login| login != refused)
        })
    };
    // One that began in the future was set by a wrong clock.
    let is_running = |back_off: &BackOff| (back_off.began..back_off.until).contains(&club.now());
    Ok(club.store.back_off(server)?.filter(|it| is_running(it) && !has_new_login(it)))
}

/// Begins a back-off, if the error calls for one.
pub fn note_error(store: &Store, server: ServerRole, error: &PostError, now: Time) -> Result<()> {
    let refusals = store.back_off(server)?.map_or(0, |last| last.refusals);
    let (length, login, refusals) = match error.retry {
        RetryAdvice::Soon | RetryAdvice::Slowly => return Ok(()),
        // Our clock counts whole seconds, so both ends are rounded up.
        RetryAdvice::After(length) => (length.as_secs() as i64 + 2, None, refusals),
        RetryAdvice::OtherLogin(login) => (HOUR, Some(login), refusals.saturating_add(1)),
    };
    let (until, reason) = (later(now, length), error.to_string());
    store.set_back_off(server, &BackOff { began: now, until, reason, login, refusals })
}

/// As [`with_imap`], if the copy is kept on that server.
pub fn with_place<T>(
    club: &Club,
    place: &CopyPlace,
    work: impl FnOnce() -> Result<T>,
) -> Result<T> {
    match place {
        CopyPlace::Imap(_) => with_imap(club, work),
        CopyPlace::Disk(_) => work(),
    }
}
