//! The tables that say how mail comes and goes: `[imap]`, `[smtp]` and `[maildir]`.

use std::net::IpAddr;

use super::table::ConfigTable;
use super::{Account, Auth, ImapSettings, Incoming, Outgoing, Result, Secret, Security, Timeouts};

/// A protocol's customary ports.
struct Ports {
    tls: u16,
    starttls: u16,
    plain: u16,
}

const IMAP_PORTS: Ports = Ports { tls: 993, starttls: 143, plain: 143 };
const SMTP_PORTS: Ports = Ports { tls: 465, starttls: 587, plain: 25 };

pub fn routes(top: &ConfigTable<'_>, address: &str) -> Result<(Incoming, Outgoing)> {
    let maildir = top.section("maildir")?;
    let folder = |key| maildir.as_ref().map_or(Ok(None), |maildir| maildir.path(key));
    let (inbox, outbox) = (folder("inbox")?, folder("outbox")?);
    let refuse = |key, advice| maildir.as_ref().unwrap_or(top).error_at(key, advice);
    if inbox.is_some() && inbox == outbox {
        return Err(refuse("outbox", "`inbox` and `outbox` are the same folder; change one"));
    }
    let incoming = match (top.section("imap")?, inbox) {
        (Some(imap), None) => Incoming::Imap(imap_settings(&imap, address)?),
        (None, Some(inbox)) => Incoming::Maildir(inbox),
        (None, None) => Incoming::Deliver,
        (Some(_), Some(_)) => {
            return Err(refuse(
                "inbox",
                "mail has two ways in; remove [imap] or [maildir]'s `inbox`",
            ));
        }
    };
    let outgoing = match (top.section("smtp")?, outbox) {
        (Some(smtp), None) => Outgoing::Smtp(account(&smtp, address, &SMTP_PORTS)?),
        (None, Some(outbox)) => Outgoing::Maildir(outbox),
        (None, None) => {
            return Err(refuse(
                "outbox",
                "letters have no way out; add [smtp], or `outbox` under [maildir]",
            ));
        }
        (Some(_), Some(_)) => {
            return Err(refuse(
                "outbox",
                "letters have two ways out; remove [smtp] or [maildir]'s `outbox`",
            ));
        }
    };
    Ok((incoming, outgoing))
}

fn imap_settings(imap: &ConfigTable<'_>, address: &str) -> Result<ImapSettings> {
    let account = account(imap, address, &IMAP_PORTS)?;
    if account.secret.is_none() {
        return Err(
            imap.error("password_file", "is missing; add it, or password_env or password_command")
        );
    }
    let also_read = imap.texts("also_read")?;
    let move_to = imap.text("move_to")?;
    let is_read =
        |name: &str| also_read.iter().chain(&["INBOX"]).any(|it| it.eq_ignore_ascii_case(name));
    if move_to.is_some_and(is_read) {
        return Err(imap.error("move_to", "is a folder that mail is read from; name another"));
    }
    Ok(ImapSettings {
        account,
        junk: imap.switch("junk")?.unwrap_or(true),
        also_read: also_read.into_iter().map(str::to_owned).collect(),
        move_to: move_to.map(str::to_owned),
    })
}

fn account(section: &ConfigTable<'_>, address: &str, ports: &Ports) -> Result<Account> {
    let host = host(section)?;
    let secret = secret(section)?;
    let auths = [("password", Auth::Password), ("xoauth2", Auth::Xoauth2)];
    let auth = section.choice("auth", &auths)?;
    if auth.is_some() && secret.is_none() {
        return Err(section.error("auth", "needs a secret; add password_command or password_file"));
    }
    let port = section.number("port", 1..=u16::MAX.into())?.and_then(|it| u16::try_from(it).ok());
    let securities =
        [("tls", Security::Tls), ("starttls", Security::StartTls), ("none", Security::None)];
    let security = section.choice("security", &securities)?.unwrap_or(match port {
        // This machine's own mail server seldom has a certificate that could be verified.
        Some(25) if is_loopback(host) => Security::None,
        Some(port) if port != ports.tls => Security::StartTls,
        _ => Security::Tls,
    });
    if security == Security::None && !is_loopback(host) {
        return Err(section.error(
            "security",
            "may be \"none\" only on loopback (localhost, 127.0.0.1, ::1); use \"tls\" or \"starttls\"",
        ));
    }
    Ok(Account {
        host: host.to_owned(),
        port: port.unwrap_or(match security {
            Security::Tls => ports.tls,
            Security::StartTls => ports.starttls,
            Security::None => ports.plain,
        }),
        security,
        user: section.text("user")?.unwrap_or(address).to_owned(),
        secret,
        auth: auth.unwrap_or(Auth::Password),
        ca_file: section.path("ca_file")?,
        timeouts: Timeouts::default(),
    })
}

fn host<'a>(section: &ConfigTable<'a>) -> Result<&'a str> {
    let host = section.text("host")?;
    let host = host.ok_or_else(|| section.error("host", "is missing; add the server's name"))?;
    let bare = host.strip_prefix('[').and_then(|it| it.strip_suffix(']')).unwrap_or(host);
    if bare.parse::<IpAddr>().is_err() && bare.contains([':', '/', '@', ' ']) {
        return Err(section.error(
            "host",
            "must be a bare name such as mail.example.org; the port goes in `port`",
        ));
    }
    Ok(bare)
}

fn secret(section: &ConfigTable<'_>) -> Result<Option<Secret>> {
    let file = section.path("password_file")?.map(Secret::File);
    let env = section.text("password_env")?.map(|name| Secret::Env(name.to_owned()));
    let command = section
        .command("password_command")?
        .map(|line| Secret::Command { line: line.to_owned(), folder: section.folder.to_owned() });
    let mut given = [file, env, command].into_iter().flatten();
    match (given.next(), given.next()) {
        (Some(first), Some(second)) => {
            let advice = format!("is given as well as `{}`; keep only one", first.key());
            Err(section.error(second.key(), advice))
        }
        (only, _) => Ok(only),
    }
}

fn is_loopback(host: &str) -> bool {
    host.eq_ignore_ascii_case("localhost")
        || host.parse::<IpAddr>().is_ok_and(|address| address.to_canonical().is_loopback())
}
