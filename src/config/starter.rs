//! The config that `fourpost init` writes: the example, filled in for the address's provider.

const EXAMPLE: &str = include_str!("../../config/fourpost.toml");

struct Provider {
    domains: &'static str,
    imap: &'static str,
    smtp: &'static str,
    /// Pieces of the example, and what this provider needs in their place.
    changes: &'static [(&'static str, &'static str)],
}

const PASSWORD_FILE: &str = "password_file = \"password\"";
const STARTTLS: (&str, &str) =
    ("port = 465\nsecurity = \"tls\"", "port = 587\nsecurity = \"starttls\"");
/// Where plus addresses are not known to work, tickets still travel three other ways.
const NO_PLUS: (&str, &str) = ("# plus_addressing = true", "plus_addressing = false");

const PROVIDERS: [Provider; 11] = [
    Provider {
        domains: "gmail.com googlemail.com",
        imap: "imap.gmail.com",
        smtp: "smtp.gmail.com",
        changes: &[("# per_day = 450", "per_day = 450")],
    },
    Provider {
        domains: "fastmail.com fastmail.fm",
        imap: "imap.fastmail.com",
        smtp: "smtp.fastmail.com",
        changes: &[],
    },
    Provider {
        domains: "outlook.com outlook.de outlook.fr hotmail.com hotmail.co.uk hotmail.de hotmail.fr \
                  live.com live.co.uk msn.com",
        imap: "outlook.office365.com",
        smtp: "smtp-mail.outlook.com",
        changes: MICROSOFT,
    },
    Provider {
        domains: "onmicrosoft.com",
        imap: "outlook.office365.com",
        smtp: "smtp.office365.com",
        changes: MICROSOFT,
    },
    Provider {
        domains: "yahoo.com yahoo.co.uk yahoo.de yahoo.fr ymail.com",
        imap: "imap.mail.yahoo.com",
        smtp: "smtp.mail.yahoo.com",
        changes: &[NO_PLUS],
    },
    Provider {
        domains: "aol.com",
        imap: "imap.aol.com",
        smtp: "smtp.aol.com",
        changes: &[NO_PLUS],
    },
    Provider {
        domains: "icloud.com me.com mac.com",
        imap: "imap.mail.me.com",
        smtp: "smtp.mail.me.com",
        changes: &[STARTTLS, NO_PLUS],
    },
    Provider {
        domains: "gmx.net gmx.de gmx.at gmx.ch",
        imap: "imap.gmx.net",
        smtp: "mail.gmx.net",
        changes: &[NO_PLUS],
    },
    Provider {
        domains: "gmx.com gmx.co.uk gmx.fr gmx.us",
        imap: "imap.gmx.com",
        smtp: "mail.gmx.com",
        changes: &[NO_PLUS],
    },
    Provider {
        domains: "web.de",
        imap: "imap.web.de",
        smtp: "smtp.web.de",
        changes: &[STARTTLS, NO_PLUS],
    },
    Provider {
        domains: "posteo.de posteo.net",
        imap: "posteo.de",
        smtp: "posteo.de",
        changes: &[],
    },
];

const MICROSOFT: &[(&str, &str)] = &[
    STARTTLS,
    ("# per_minute = 30", "per_minute = 30"),
    ("# password_command = \"pass show fourpost\"\n", "# password_file = \"token\"\n"),
    ("# auth = \"password\"\n", ""),
    (
        PASSWORD_FILE,
        "# Microsoft takes no password: this command must print an OAuth access token.\n\
         password_command = \"./access-token\"\n\
         auth = \"xoauth2\"",
    ),
];

/// The commented example. It parses, unless `address` is not a mail address.
pub fn starter(address: Option<&str>, password_file: &str) -> String {
    let address = address.unwrap_or("games@example.org").trim();
    let domain = address.rsplit('@').next().unwrap_or_default().to_lowercase();
    let serves = |known: &str| domain == known || domain.ends_with(&format!(".{known}"));
    let provider = PROVIDERS.iter().find(|it| it.domains.split_whitespace().any(serves));
    let changes = provider.map_or(&[][..], |provider| provider.changes);
    let text = changes.iter().fold(EXAMPLE.to_owned(), |text, (old, new)| text.replace(old, new));
    let (imap, smtp) = match provider {
        Some(provider) => (provider.imap.to_owned(), provider.smtp.to_owned()),
        None => (format!("imap.{domain}"), format!("smtp.{domain}")),
    };
    let set = |key: &str, value: &str| format!("{key} = {}\n", toml::Value::from(value));
    let lines = text.lines().map(|line| match line {
        "address = \"games@example.org\"" => set("address", address),
        "host = \"imap.example.org\"" => set("host", &imap),
        "host = \"smtp.example.org\"" => set("host", &smtp),
        PASSWORD_FILE => set("password_file", password_file),
        _ => format!("{line}\n"),
    });
    lines.collect()
}
