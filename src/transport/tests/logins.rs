//! Certificates, passwords and tokens, for IMAP and SMTP alike.

use std::fs;

use rig::{Act, PASSWORD, Proxy, ScriptedSmtp, Stage};

use super::*;
use crate::transport::error::Server;
use crate::transport::secret::Login;

/// Logs in by IMAP and by SMTP, each with TLS and with STARTTLS.
fn every_way(dovecot: &Dovecot, change: impl Fn(&mut Account)) -> [Result<(), PostError>; 4] {
    let account = |port, security| {
        let mut account = login(dovecot, port, security);
        change(&mut account);
        account
    };
    let imap = |port, security| Imap::connect(&reading(account(port, security))).map(drop);
    [
        imap(dovecot.ports.imaps, Security::Tls),
        imap(dovecot.ports.imap, Security::StartTls),
        check_smtp(&account(dovecot.ports.smtps, Security::Tls)),
        check_smtp(&account(dovecot.ports.smtp, Security::StartTls)),
    ]
}

#[track_caller]
fn assert_fails(result: Result<(), PostError>, cause: &str, remedy: &str) {
    let error = result.unwrap_err();
    let line = error.to_string();
    assert!(line.contains(" server ") && line.contains(cause) && !line.contains('\n'), "{line}");
    assert!(error.remedy().contains(remedy), "{line}: {}", error.remedy());
    assert!(!format!("{error:?}").contains("hunter2"), "{error:?}");
}

fn command(line: &str) -> Secret {
    Secret::Command { line: line.to_owned(), folder: std::env::temp_dir() }
}

fn read(secret: Secret) -> Result<String, PostError> {
    let mut account = Account { secret: Some(secret), ..account(1) };
    account.timeouts.reply = BRIEF;
    Login::read(&account, &Server::new("imap", &account)).map(|login| login.unwrap().secret)
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn a_password_or_a_token_logs_in_every_way() {
    let dovecot = Dovecot::start();
    every_way(&dovecot, |_| {}).into_iter().for_each(Result::unwrap);
    let by_token = every_way(&dovecot, |account| {
        account.auth = Auth::Xoauth2;
        account.secret = Some(command(&format!("echo {PASSWORD}")));
    });
    by_token.into_iter().for_each(Result::unwrap);
    assert_eq!(dovecot.log().matches("method=XOAUTH2").count(), 4);
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn a_wrong_password_or_token_is_explained_and_not_shown() {
    let dovecot = Dovecot::start();
    for (auth, remedy) in [(Auth::Password, "app password"), (Auth::Xoauth2, "access token")] {
        let wrong = |it: &mut Account| (it.auth, it.secret) = (auth, Some(command("echo hunter2")));
        for result in every_way(&dovecot, wrong) {
            assert_fails(result, "login as games@club.test was refused", remedy);
        }
    }
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn a_certificate_must_have_a_known_authority_and_the_right_name() {
    let dovecot = Dovecot::start();
    for result in every_way(&dovecot, |account| account.ca_file = None) {
        assert_fails(result, "certificate", "ca_file");
    }
    for result in every_way(&dovecot, |account| account.host = "localhost".to_owned()) {
        assert_fails(result, "certificate is not trusted", "Set host");
    }
    for result in every_way(&dovecot, |account| account.ca_file = Some(dovecot.password_file())) {
        assert_fails(result, "holds no certificate", "ca_file");
    }
    assert!(!dovecot.log().contains("Login:"));
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn a_certificate_that_is_itself_in_ca_file_is_trusted() {
    let mut dovecot = Dovecot::start();
    let file = |name: &str| dovecot.ca_file().with_file_name(name);
    let former = file("former.pem");
    fs::copy(file("server.pem"), &former).unwrap();
    // Like Proton Bridge, it now shows a self-signed certificate that is marked as an authority.
    fs::copy(file("ca.pem"), file("server.pem")).unwrap();
    fs::copy(file("ca.key"), file("server.key")).unwrap();
    dovecot.restart();
    for result in every_way(&dovecot, |account| account.ca_file = Some(former.clone())) {
        assert_fails(result, "certificate is not trusted", "self-signed");
    }
    assert!(!dovecot.log().contains("Login:"));
    every_way(&dovecot, |_| {}).into_iter().for_each(Result::unwrap);
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn security_that_does_not_suit_the_port_is_explained() {
    let dovecot = Dovecot::start();
    let swapped = every_way(&dovecot, |account| {
        account.timeouts.reply = BRIEF;
        account.security =
            if account.security == Security::Tls { Security::StartTls } else { Security::Tls };
    });
    swapped.into_iter().for_each(|result| assert_fails(result, "", "\"starttls\""));
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn without_starttls_on_offer_no_password_is_sent() {
    let dovecot = Dovecot::start();
    let (imap, smtp) = (Proxy::to(dovecot.ports.imap), Proxy::to(dovecot.ports.smtp));
    [&imap, &smtp].iter().for_each(|proxy| proxy.replace("STARTTLS", "XNOTHING"));
    let account = |proxy: &Proxy| login(&dovecot, proxy.port(), Security::StartTls);
    assert_fails(Imap::connect(&reading(account(&imap))).map(drop), "STARTTLS", "[imap]");
    assert_fails(check_smtp(&account(&smtp)), "STARTTLS", "[smtp]");
    assert!(![imap.take_sent(), smtp.take_sent()].concat().concat().contains("AUTH"));
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn a_server_without_sasl_gets_a_plain_login() {
    let dovecot = Dovecot::start();
    let proxy = Proxy::to(dovecot.ports.imap);
    proxy.replace("AUTH=", "X=");
    Imap::connect(&settings(&dovecot, proxy.port())).unwrap();
    assert!(proxy.take_sent().concat().contains(" LOGIN "));
}

#[test]
fn a_server_that_quotes_the_login_does_not_get_it_into_the_log() {
    let server = ScriptedSmtp::start();
    let account = Account { secret: Some(command("echo hunter2")), ..account(server.port()) };
    let sent = Login { account: &account, secret: "hunter2".to_owned() }.plain();
    server.once(Stage::Auth, Act::reply(&format!("535 not hunter2 in {}", &sent[..30])));
    let error = check_smtp(&account).unwrap_err();
    assert!(error.to_string().ends_with("535 not [secret] in [secret]"), "{error}");
    assert!(!format!("{account:?}").contains("hunter2"));
}

#[test]
fn a_password_file_is_read_however_it_was_saved() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let utf16: Vec<u8> = "\u{feff} pä ss \r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let forms = [" pä ss ", " pä ss \n\n", "\u{feff} pä ss \r\n"].map(str::as_bytes);
    for bytes in forms.into_iter().chain([&utf16[..], b" p\xe4 ss \r\n"]) {
        fs::write(&file, bytes).unwrap();
        assert_eq!(read(Secret::File(file.path().to_owned())).unwrap(), " pä ss ");
    }
}

#[test]
fn a_command_or_a_variable_gives_its_first_line() {
    assert_eq!(read(command("printf 'one\\nurl: two\\n'")).unwrap(), "one");
    assert_eq!(read(command("printf one")).unwrap(), "one");
    assert_eq!(read(command("sleep 3 & echo one")).unwrap(), "one");
    assert_eq!(read(Secret::Env("PATH".to_owned())).unwrap(), std::env::var("PATH").unwrap());
}

#[test]
fn a_secret_that_cannot_be_had_is_explained() {
    let folder = tempfile::tempdir().unwrap();
    let cases = [
        (Secret::File(folder.path().join("absent")), "absent cannot be read", "that file"),
        (Secret::Env("FOURPOST_UNSET".to_owned()), "FOURPOST_UNSET", "variable"),
        (command("echo hunter2; echo hunter2 >&2; exit 3"), "failed (exit status: 3)", "by hand"),
        (command("true"), "gives nothing", "by hand"),
        (command("exec sleep 60"), "did not finish", "by hand"),
    ];
    for (secret, cause, remedy) in cases {
        assert_fails(read(secret).map(drop), cause, remedy);
    }
}
