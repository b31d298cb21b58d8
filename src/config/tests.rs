use super::*;

const TOP: &str = "address = 'games@club.test'\n";
const OUTBOX: &str = "[maildir]\noutbox = 'out'\n";
const IMAP: &str = "[imap]\nhost = 'mail.club.test'\npassword_file = 'password'\n";

fn parse(text: &str) -> Result<Config, ConfigError> {
    Config::parse(text, Path::new("/club"))
}

fn smtp(keys: &str) -> Account {
    match parse(&format!("{TOP}[smtp]\n{keys}")).unwrap().outgoing {
        Outgoing::Smtp(account) => account,
        other => panic!("{other:?}"),
    }
}

#[track_caller]
fn assert_refused(text: &str, words: &[&str]) {
    let line = parse(text).unwrap_err().to_string();
    assert!(words.iter().all(|word| line.contains(word)), "{line}");
    assert!(!line.contains('\n') && !line.contains("hunter2"), "{line}");
}

#[test]
fn an_address_and_a_way_out_are_enough() {
    let config = parse(&format!("{TOP}{OUTBOX}")).unwrap();
    assert_eq!(config.incoming, Incoming::Deliver);
    assert_eq!(config.outgoing, Outgoing::Maildir("/club/out".into()));
    assert_eq!(config.database, Path::new("/club/fourpost.db"));
    assert_eq!((config.name.as_str(), config.signup), ("Fourpost", Signup::Invite));
    assert_eq!([config.per_minute, config.per_hour, config.per_day], [None; 3]);
}

#[test]
fn a_local_host_may_have_an_underscore() {
    let config = parse(&format!("{TOP}operator = 'root@mail_host'\n{OUTBOX}")).unwrap();
    assert_eq!(config.operator.as_deref(), Some("root@mail_host"));
}

#[test]
fn the_example_shows_real_keys_and_their_real_defaults() {
    let example = starter(&NewClub::default());
    let plain = parse(&example).unwrap();
    let examples = [
        "site_url",
        "copy_folder",
        "publish_folder",
        "operator",
        "arbiters",
        "templates",
        "user",
        "ca_file",
        "also_read",
        "move_to",
    ];
    let rivals = ["password_env", "password_command", "inbox", "outbox"];
    let settings = example.lines().filter_map(|line| line.strip_prefix("# ")?.split_once(" = "));
    for (key, value) in settings.filter(|(key, _)| !rivals.contains(key)) {
        let line = format!("{key} = {value}");
        let config = parse(&example.replace(&format!("# {line}"), &line)).unwrap();
        assert_eq!(config != plain, examples.contains(&key) || key.starts_with("per_"), "{line}");
    }
}

#[test]
fn a_starter_knows_the_usual_providers() {
    for (address, imap_host, smtp_host, port, auth) in [
        ("a@GMail.com", "imap.gmail.com", "smtp.gmail.com", 465, Auth::Password),
        ("a@hotmail.com", "outlook.office365.com", "smtp-mail.outlook.com", 587, Auth::Xoauth2),
        (
            "a@club.onmicrosoft.com",
            "outlook.office365.com",
            "smtp.office365.com",
            587,
            Auth::Xoauth2,
        ),
        ("a@icloud.com", "imap.mail.me.com", "smtp.mail.me.com", 587, Auth::Password),
        ("o'neil@home.com", "imap.home.com", "smtp.home.com", 465, Auth::Password),
    ] {
        let config = started(address, Provider::of_address(address));
        let (Incoming::Imap(imap), Outgoing::Smtp(smtp)) = (config.incoming, config.outgoing)
        else {
            panic!("{address}")
        };
        assert_eq!(
            (&*config.address, &*imap.account.host, imap.account.auth),
            (address, imap_host, auth)
        );
        assert_eq!((&*smtp.host, smtp.port, smtp.auth), (smtp_host, port, auth));
        let by_file = smtp.secret == Some(Secret::File("/club/password".into()));
        assert_eq!(by_file, auth == Auth::Password);
    }
}

fn started(address: &str, provider: Option<&'static Provider>) -> Config {
    let name = "The \"Four\" \\ Club";
    let (address, named) = (Some(address.into()), Some(name.into()));
    let club = NewClub { address, provider, name: named, ..Default::default() };
    let config = parse(&starter(&club)).unwrap();
    assert_eq!(config.name, name);
    config
}

/// The config that a provider's preset gives for this address, and its two accounts.
fn preset(address: &str, provider: &str) -> (Config, Account, Account) {
    let config = started(address, Provider::named(provider));
    match (config.incoming.clone(), config.outgoing.clone()) {
        (Incoming::Imap(imap), Outgoing::Smtp(smtp)) => (config, imap.account, smtp),
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_preset_parses_has_a_limit_and_is_in_the_manual() {
    assert!(Provider::all().len() >= 20);
    for Provider { name, .. } in Provider::all() {
        let (config, imap, smtp) = preset("games@club.test", name);
        assert!(config.per_day.or(config.per_hour).is_some(), "{name}");
        assert_eq!((imap.secret, imap.auth, imap.ca_file), (smtp.secret, smtp.auth, smtp.ca_file));
        assert!(
            include_str!("../../docs/secretary/mailbox.md").contains(&format!("`{name}`")),
            "{name}"
        );
    }
}

#[test]
fn a_preset_suits_the_address() {
    assert_eq!(preset("a@club.test", "Zoho").1.host, "imappro.zoho.com");
    assert_eq!(preset("a@zohomail.com", "zoho").2.host, "smtp.zoho.com");
    assert_eq!(preset("a@Club.test", "cPanel").1.host, "mail.club.test");
    assert_eq!(preset("a@club.test", "Microsoft 365").0.per_day, Some(9000));
    assert_eq!(preset("a@club.onmicrosoft.com", "microsoft365").0.per_day, Some(90));
    let (config, imap, smtp) = preset("ann@icloud.com", "icloud");
    assert_eq!(
        (&*imap.user, &*smtp.user, config.plus_addressing),
        ("ann", "ann@icloud.com", false)
    );
}

#[test]
fn a_provider_is_known_by_its_domains_or_by_its_server() {
    let name = |provider: Option<&'static Provider>| provider.map(|it| it.name.as_str());
    assert_eq!(name(Provider::of_address("a@HOTMAIL.it")), Some("outlook"));
    assert_eq!(name(Provider::of_address("a@olive.de")), None);
    for (address, provider) in
        [("a@gmail.com", "gmail"), ("a@club.test", "google-workspace"), ("a@club.test", "proton")]
    {
        assert_eq!(name(Provider::of_config(&preset(address, provider).0)), Some(provider));
    }
    let postfix = parse(&format!("{TOP}[smtp]\nhost = '127.0.0.1'\nport = 25")).unwrap();
    assert_eq!(name(Provider::of_config(&postfix)), None);
}

#[test]
fn a_file_is_read_however_it_was_saved() {
    let text = format!("{TOP}name = 'Échecs €'\n{OUTBOX}").replace('\n', "\r\n");
    let marked = format!("\u{feff}{text}");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("fourpost.toml");
    for bytes in [
        text.replace("\r\n", "\r").into_bytes(),
        marked.clone().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
    ] {
        std::fs::write(&path, bytes).unwrap();
        let config = Config::load(&path).unwrap();
        assert_eq!(config.name, "Échecs €");
        assert_eq!(config.database, folder.path().join("fourpost.db"));
    }
}

#[test]
fn an_error_names_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("club.toml");
    let error = || Config::load(&path).unwrap_err().to_string();
    assert!(error().contains("club.toml: no such file; run `fourpost init`"), "{}", error());
    std::fs::write(&path, "\nadress = 'a@b'").unwrap();
    assert!(error().ends_with("club.toml, line 2: unknown key `adress`; did you mean `address`?"));
}

#[test]
fn an_unknown_key_is_refused_with_advice() {
    assert_refused(&format!("{TOP}{OUTBOX}operator = 'a@b'"), &["line 4", "`operator`", "the top"]);
    assert_refused(&format!("{TOP}per_day = 5\n{OUTBOX}"), &["`per_day`", "under [smtp]"]);
    assert_refused(&format!("{TOP}[stmp]\nhost = 'x'"), &["`stmp`", "`smtp`?"]);
    assert_refused(&format!("{TOP}[smtp]\nHost = 'x'"), &["`Host` under [smtp]", "`host`?"]);
    assert_refused(&format!("{TOP}zzz = 1"), &["`zzz`", "one of address, name"]);
    assert_refused(&format!("{TOP}[smtp]\npassword = 'hunter2'"), &["`password_file`"]);
}

#[test]
fn a_bad_value_is_refused_by_line_and_key() {
    for (setting, advice) in [
        ("leave_days = -1", "`leave_days` must be a whole number"),
        ("keep_mail_days = 99999999999999999999", ""),
        ("plus_addressing = 'no'", "true or false"),
        ("signup = 'closed'", "\"invite\" or \"open\""),
        ("operator = 'a@b, c@d'", "one bare mail address"),
        ("arbiters = ['Jo']", "Jo <jo@example.org>"),
        ("name = ''", "is empty"),
        ("name = \"a\\nBcc: b\"", "line break"),
        ("name = “Club”", "straight quotes"),
        ("name = hunter2", "key = \"text\""),
        ("database = \"C:\\club\"", "single quotes"),
        ("address = 'a@b'", "keep only one"),
        ("smtp = 'x'", "[smtp]"),
    ] {
        assert_refused(&format!("{TOP}{setting}\n{OUTBOX}"), &["line 2", advice]);
    }
    assert_refused(OUTBOX, &["`address` is missing"]);
}

#[test]
fn an_arbiters_name_defaults_to_the_local_part() {
    let arbiters = r#"arbiters = ['"Day, Jo" <jo@x.test>', 'al@y.test']"#;
    let config = parse(&format!("{TOP}{arbiters}\n{OUTBOX}")).unwrap();
    let found: Vec<_> = config.arbiters.iter().map(|it| (&*it.name, &*it.address)).collect();
    assert_eq!(found, [("Day, Jo", "jo@x.test"), ("al", "al@y.test")]);
}

#[test]
fn there_is_one_way_in_at_most_and_one_way_out() {
    let mixed = parse(&format!("{TOP}[maildir]\ninbox = '/in'\n[smtp]\nhost = 'x'")).unwrap();
    assert_eq!(mixed.incoming, Incoming::Maildir("/in".into()));
    assert!(matches!(parse(&format!("{TOP}{IMAP}{OUTBOX}")).unwrap().incoming, Incoming::Imap(_)));
    assert_refused(&format!("{TOP}{IMAP}{OUTBOX}inbox = 'in'"), &["two ways in"]);
    assert_refused(&format!("{TOP}{OUTBOX}[smtp]\nhost = 'x'"), &["two ways out"]);
    assert_refused(&format!("{TOP}{IMAP}"), &["no way out"]);
    assert_refused(&format!("{TOP}{OUTBOX}inbox = './out/'"), &["same folder"]);
    assert_refused(&format!("{TOP}{OUTBOX}{IMAP}move_to = 'Inbox'"), &["`move_to`"]);
}

#[test]
fn port_and_security_default_by_each_other() {
    for (keys, port, security) in [
        ("host = 'x'", 465, Security::Tls),
        ("host = 'x'\nport = 465", 465, Security::Tls),
        ("host = 'x'\nport = '587'", 587, Security::StartTls),
        ("host = 'x'\nport = 25", 25, Security::StartTls),
        ("host = 'x'\nsecurity = 'STARTTLS'", 587, Security::StartTls),
        ("host = 'localhost'\nport = 25", 25, Security::None),
        ("host = '[::1]'\nsecurity = 'none'", 25, Security::None),
    ] {
        let account = smtp(keys);
        assert_eq!((account.port, account.security), (port, security), "{keys}");
    }
    assert_refused(&format!("{TOP}[smtp]\nhost = 'x:587'"), &["`port`"]);
}

#[test]
fn plain_text_is_for_loopback_only() {
    for host in ["mail.club.test", "192.0.2.1", "127.0.0.1.club.test", "localhost.club.test"] {
        assert_refused(&format!("{TOP}[smtp]\nhost = '{host}'\nsecurity = 'none'"), &["loopback"]);
    }
}

#[test]
fn a_login_has_exactly_one_secret_which_is_neither_read_nor_shown() {
    assert_eq!(smtp("host = 'x'").secret, None);
    let account = smtp("host = 'x'\npassword_command = 'echo hunter2; exit 1'");
    assert_eq!(account.user, "games@club.test");
    assert!(!format!("{account:?}").contains("hunter2"));
    assert_refused(&format!("{TOP}{OUTBOX}{IMAP}password_env = 'P'"), &["keep only one"]);
    assert_refused(&format!("{TOP}{OUTBOX}[imap]\nhost = 'x'"), &["`password_file`", "missing"]);
    assert_refused(&format!("{TOP}[smtp]\nhost = 'x'\nauth = 'xoauth2'"), &["password_command"]);
}

#[test]
fn a_site_is_a_plain_web_address_of_the_published_folder() {
    let with = |url: &str| format!("{TOP}site_url = '{url}'\n{OUTBOX}");
    for url in ["https://club.test/a", "https://club.test/a/", "https://club.test/a/board.html"] {
        assert_eq!(parse(&with(url)).unwrap().site_url.unwrap(), "https://club.test/a");
    }
    for url in ["club.test", "https://", "javascript:x", "https://club.test/#a", "https://a b"] {
        assert_refused(&with(url), &["site_url", "line 2", "https://example.org/club"]);
    }
    assert_refused(&with(&format!("https://{}", "a".repeat(200))), &["at most 200"]);
}
