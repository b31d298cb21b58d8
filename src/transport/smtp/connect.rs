//! Opening an SMTP connection and logging in.

use std::error::Error as _;
use std::io;

use lettre::transport::smtp::Error;
use lettre::transport::smtp::authentication::{Credentials, Mechanism};
use lettre::transport::smtp::client::{CertificateStore, SmtpConnection, TlsParameters};
use lettre::transport::smtp::extension::ClientId;

use super::reply_of;
use crate::config::{Account, Auth, Security};
use crate::transport::error::Server;
use crate::transport::secret::Login;
use crate::transport::tls::CertificateTrust;
use crate::transport::{PostError, Result};

pub fn open(account: &Account, server: &Server) -> Result<SmtpConnection> {
    let login = Login::read(account, server)?;
    let is_plain = account.security == Security::None;
    let trust = (!is_plain).then(|| CertificateTrust::of(account, server)).transpose()?;
    // lettre takes no verifier of ours, so the certificate is checked below, before any login.
    let tls = TlsParameters::builder(account.host.clone())
        .certificate_store(CertificateStore::None)
        .dangerous_accept_invalid_certs(true)
        .dangerous_accept_invalid_hostnames(true)
        .build_rustls()
        .map_err(|error| explain(&error, server))?;
    let name = hello_name(&account.user);
    let mut connection = SmtpConnection::connect(
        (account.host.as_str(), account.port),
        Some(account.timeouts.reply),
        &name,
        (account.security == Security::Tls).then_some(&tls),
        None,
    )
    .map_err(|error| explain(&error, server))?;
    if account.security == Security::StartTls {
        if !connection.can_starttls() {
            return Err(server.no_starttls());
        }
        connection.starttls(&tls, &name).map_err(|error| explain(&error, server))?;
    }
    if let Some(trust) = trust {
        let chain = connection.certificate_chain().map_err(|error| explain(&error, server))?;
        trust.check(chain, &account.host).map_err(|error| server.tls(&error))?;
    }
    if let Some(login) = login {
        log_in(&mut connection, server, &login)?;
    }
    Ok(connection)
}

fn log_in(connection: &mut SmtpConnection, server: &Server, login: &Login) -> Result<()> {
    let mechanisms: &[Mechanism] = match login.account.auth {
        Auth::Password => &[Mechanism::Plain, Mechanism::Login],
        Auth::Xoauth2 => &[Mechanism::Xoauth2],
    };
    if connection.server_info().get_auth_mechanism(mechanisms).is_none() {
        return Err(server.error(
            "it offers no login of this kind",
            "Check auth and port under []: logins are usually taken on 465 or 587. If the server \
             needs none, remove the password.",
        ));
    }
    let credentials = Credentials::new(login.account.user.clone(), login.secret.clone());
    let Err(error) = connection.auth(mechanisms, &credentials) else { return Ok(()) };
    Err(match reply_of(&error) {
        Some(refusal) if error.is_permanent() => server.login_refused(login, &refusal),
        Some(refusal) => {
            server.fault(login.scrub(&format!("it takes no logins just now: {refusal}")))
        }
        // XOAUTH2 says no with a second prompt, which lettre takes for a fault of its own.
        None if error.is_client() => server.login_refused(login, "the secret was not accepted"),
        None => explain(&error, server).reworded(|text| login.scrub(text)),
    })
}

/// Spam filters frown on the default, `[127.0.0.1]`, which ends up in a Received header.
fn hello_name(user: &str) -> ClientId {
    let is_domain = |text: &str| {
        text.contains('.') && text.bytes().all(|b| b.is_ascii_alphanumeric() || b".-".contains(&b))
    };
    match user.rsplit_once('@') {
        Some((_, domain)) if is_domain(domain) => ClientId::Domain(domain.to_owned()),
        _ => ClientId::default(),
    }
}

pub fn explain(error: &Error, server: &Server) -> PostError {
    if let Some(refusal) = reply_of(error) {
        return server.fault(format!("it said {refusal}"));
    }
    match error.source().and_then(|source| source.downcast_ref::<io::Error>()) {
        Some(cause) => server.io(cause),
        None if error.is_response() => server.error(
            "it hung up, or its reply was not SMTP",
            "If this lasts, check host, port and security under []: SMTP is usually on 465 \
             (\"tls\") or 587 (\"starttls\").",
        ),
        None => server.unreachable(error),
    }
}
