//! The doctor's checks of the provider, the mailbox and the way out.

use anyhow::Result;

use super::Finding;
use crate::config::{Config, Incoming, Outgoing, Provider};
use crate::language::english;
use crate::server::{Mailbox, described};
use crate::store::{Checkpoint, ServerRole, Store};
use crate::text::one_line;
use crate::time::Time;
use crate::transport::{
    Cursor, Imap, PostError, RetryAdvice, check_relay, check_smtp, maildir, remedy_for,
};

/// Four fifths of Postfix's usual `mailbox_size_limit`.
const NEAR_POSTFIX_LIMIT: u64 = 40_960_000;
const WITHHELD: &str = "Later mail is still read, and this is asked for again from time to time. \
                        Open it in a mail program; if it is damaged, delete it, and ask its sender \
                        to write again.";

fn provider_of(config: &Config) -> Option<&'static Provider> {
    Provider::of_config(config).or(Provider::of_address(&config.address))
}

/// Nothing, unless the provider is a known one.
pub fn provider(config: &Config) -> Option<Finding> {
    let provider = provider_of(config)?;
    let has_limit = config.per_minute.or(config.per_hour).or(config.per_day).is_some();
    Some(if let Some(caution) = provider.caution(&config.address) {
        Finding::warning(
            "provider",
            caution,
            "docs/secretary/mailbox.md says which providers to choose.",
        )
    } else if !has_limit && matches!(config.outgoing, Outgoing::Smtp(_)) {
        let limits = provider.limits(&config.address).into_iter();
        let limits = limits.filter_map(|(key, limit)| Some(format!("{key} = {}", limit?)));
        Finding::warning(
            "provider",
            format!("{} limits sending, and no limit is set here", provider.name),
            &format!("Under [smtp], set {}.", english().list(limits)),
        )
    } else {
        Finding::ok("provider", &provider.name)
    })
}

/// A refused login is often a switch that is off at the provider, so its steps are added.
pub fn failure(config: &Config, check: &'static str, error: &anyhow::Error) -> Finding {
    let mut finding = Finding::of_post(check, error);
    let retry = error.downcast_ref::<PostError>().map(|error| error.retry);
    if let (Some(RetryAdvice::OtherLogin(_)), Some(provider), Some(remedy)) =
        (retry, provider_of(config), &mut finding.remedy)
        && !provider.steps.is_empty()
    {
        *remedy += &format!(" For {}: {}", provider.name, provider.steps.join(" "));
    }
    finding
}

/// Opens the mailbox and each of its usual folders. Nothing is stored or moved.
pub fn reading(
    config: &Config,
    store: Option<&Store>,
    now: Time,
    report: &mut dyn FnMut(Finding),
) -> Result<Option<Mailbox>> {
    let mut mailbox = Mailbox::open(&config.incoming)?;
    let known = store.map(Store::withheld_mail).transpose()?.unwrap_or_default();
    let mut withheld: Vec<_> = known.iter().map(|mail| described(&mail.place)).collect();
    let finding = match (&config.incoming, &mut mailbox) {
        (Incoming::Imap(settings), Some(Mailbox::Imap(imap))) => {
            withheld.extend(try_folders(imap, store, now)?);
            // The login works, so the daemon need wait no longer.
            store.map(|store| store.clear_back_off(ServerRole::Imap)).transpose()?;
            if settings.move_to.is_some() && imap.handled_folder().is_none() {
                let remedy = "Make it in a mail program, or change move_to under [imap].";
                Finding::failed("reading", "the folder for handled mail cannot be made", remedy)
            } else {
                let (folders, account) = (english().list(imap.folders()), &settings.account);
                Finding::ok(
                    "reading",
                    format!("{folders}, as {} at {}", account.user, account.host),
                )
            }
        }
        (Incoming::Maildir(folder), Some(Mailbox::Maildir(inbox))) => {
            inbox.list_since(&store.map(Store::maildir_stamps).transpose()?.unwrap_or_default())?;
            if let Some(newest) = inbox.list()?.last() {
                inbox.read(newest)?;
            }
            Finding::ok("reading", format!("the Maildir {}", folder.display()))
        }
        _ => by_pipe(config),
    };
    report(finding);
    if let Some(first) = withheld.first() {
        let detail = format!("the mailbox will not hand over {first} ({} in all)", withheld.len());
        report(Finding::warning("reading", detail, WITHHELD));
    }
    Ok(mailbox)
}

/// Fetches the first of each folder's unread mail. Returns what was withheld.
fn try_folders(imap: &mut Imap, store: Option<&Store>, now: Time) -> Result<Vec<String>> {
    let founded = store.map(|store| store.checkpoint(Checkpoint::Founded)).transpose()?.flatten();
    let mut withheld = Vec::new();
    for folder in imap.folders() {
        let cursor = store.map(|store| store.imap_cursor(&folder)).transpose()?.flatten();
        let batch = imap.fetch(&folder, cursor.map(Cursor::from), founded.unwrap_or(now))?;
        for (uid, why) in batch.withheld {
            withheld.push(format!("the mail with UID {uid} in {folder}: {why}"));
        }
        if imap.is_broken() {
            imap.reconnect()?;
        }
    }
    Ok(withheld)
}

fn by_pipe(config: &Config) -> Finding {
    if std::fs::metadata(&config.database).is_ok_and(|about| about.len() > NEAR_POSTFIX_LIMIT) {
        return Finding::warning(
            "reading",
            "mail is piped in, and the database nears the size that Postfix lets a pipe write",
            "Make sure that mailbox_size_limit = 0 is set in Postfix's main.cf.",
        );
    }
    Finding::ok("reading", "no mailbox; mail must be piped to `fourpost deliver`")
}

pub fn sending(config: &Config, store: Option<&Store>) -> Result<Finding> {
    let detail = match &config.outgoing {
        Outgoing::Smtp(account) => {
            check_smtp(account)?;
            store.map(|store| store.clear_back_off(ServerRole::Smtp)).transpose()?;
            let login = account
                .secret
                .as_ref()
                .map_or("with no login".into(), |_| format!("as {}", account.user));
            format!("through {}, {login}", account.host)
        }
        Outgoing::Maildir(folder) => {
            maildir::make_folders(folder).map_err(|error| PostError::maildir(folder, &error))?;
            tempfile::NamedTempFile::new_in(folder.join("tmp"))?;
            format!("to the Maildir {}", folder.display())
        }
    };
    Ok(Finding::ok("sending", detail))
}

/// A server may take the club's letter to itself, and still refuse to relay to any other domain.
pub fn relaying(config: &Config) -> Option<Finding> {
    let account = config.smtp_account()?;
    let domain = |address: &str| address.rsplit('@').next().map(str::to_lowercase);
    let outsider = config.operator.as_ref().filter(|it| domain(it) != domain(&config.address))?;
    let error = check_relay(account, &config.address, outsider).err()?;
    let detail = format!("a letter to {outsider} would not be taken: {error}");
    Some(match remedy_for(&error.to_string()) {
        Some(remedy) => Finding::failed("sending", detail, remedy),
        None => Finding::warning(
            "sending",
            detail,
            "Check operator in the config, and that this login may send to other domains.",
        ),
    })
}

/// Some limits show only in letters to outsiders, and only as a bounce.
pub fn held_up_letters(store: &Store) -> Option<Finding> {
    if let Some(pause) = store.sending_pause().ok()? {
        let remedy = remedy_for(&pause.reason)
            .unwrap_or("Ask the provider why it refuses the club's letters.".into());
        return Some(Finding::warning(
            "sending",
            format!("it is paused: {}", one_line(&pause.reason)),
            &remedy,
        ));
    }
    let letters = [store.deferred_letters().ok()?, store.failed_letters().ok()?];
    letters.iter().flatten().rev().find_map(|letter| {
        let problem = letter.problem.as_ref()?;
        let detail = format!("letter {} did not go: {}", letter.id, one_line(problem));
        Some(Finding::warning("sending", detail, &remedy_for(problem)?))
    })
}
