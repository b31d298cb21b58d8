//! From a bare connection to a session that is encrypted and logged in.

use super::response::Response;
use super::session::{Session, quoted};
use crate::config::{Account, Auth, Security};
use crate::transport::Result;
use crate::transport::error::Server;
use crate::transport::secret::Login;

const ID: &str =
    concat!(r#"ID ("name" "Fourpost" "version" ""#, env!("CARGO_PKG_VERSION"), r#"")"#);

pub fn open(account: &Account) -> Result<Session> {
    let login = Login::read(account, &Server::new("imap", account))?;
    let mut session = Session::connect(account)?;
    if account.security == Security::Tls {
        session.encrypt(account)?;
    }
    let needs_login = match session.hear(None)? {
        Some(Response::Ok(_)) => true,
        Some(Response::PreAuth) => false,
        _ => {
            return Err(session.server.error(
                "it does not speak IMAP",
                "Check host and port under []: IMAP is usually on 993 or 143.",
            ));
        }
    };
    session.learn_capabilities()?;
    if account.security == Security::StartTls {
        if !needs_login || !session.offers("STARTTLS") {
            return Err(session.server.no_starttls());
        }
        session.require("STARTTLS")?;
        session.encrypt(account)?;
        session.learn_capabilities()?;
    }
    if let Some(login) = login.filter(|_| needs_login) {
        log_in(&mut session, &login)?;
        session.learn_capabilities()?;
    }
    // 163.com opens no folder for a program that has not named itself. Others may refuse the command.
    session.run(&[ID])?;
    Ok(session)
}

fn log_in(session: &mut Session, login: &Login) -> Result<()> {
    let (command, answer) = match login.account.auth {
        Auth::Xoauth2 => ("AUTHENTICATE XOAUTH2".to_owned(), login.xoauth2()),
        Auth::Password if session.offers("AUTH=PLAIN") => {
            ("AUTHENTICATE PLAIN".to_owned(), login.plain())
        }
        Auth::Password if session.offers("LOGINDISABLED") => {
            return Err(session.server.login_refused(login, "it takes no password here"));
        }
        Auth::Password => {
            let (user, secret) = (quoted(&login.account.user), quoted(&login.secret));
            (format!("LOGIN {user} {secret}"), String::new())
        }
    };
    session.forget_capabilities();
    let refusal = match session.run_prompted(&command, answer.as_bytes()) {
        Ok(None) => return Ok(()),
        Ok(Some(text)) => text,
        // Some servers hang up on a wrong password.
        Err(error) if error.to_string().contains("[AUTHENTICATIONFAILED]") => {
            "[AUTHENTICATIONFAILED], and it hung up".to_owned()
        }
        Err(error) => return Err(error.reworded(|text| login.scrub(text))),
    };
    Err(session.server.login_refused(login, &refusal))
}
