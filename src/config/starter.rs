//! The config that `fourpost init` writes: the example, filled in for a provider.

use toml::Value;

use super::providers::{PresetServer, Provider};

const EXAMPLE: &str = include_str!("../../config/fourpost.toml");

/// A key, and its value; with none, the example's line for that key is switched off.
type StarterSetting = (&'static str, Option<Value>);

pub const PASSWORD_FILE: &str = "password";

/// What a secretary has said of his new club.
#[derive(Default)]
pub struct NewClub {
    pub address: Option<String>,
    /// With none, the servers' names are guessed from the address.
    pub provider: Option<&'static Provider>,
    pub name: Option<String>,
    pub operator: Option<String>,
    pub timezone: Option<String>,
    pub language: Option<String>,
}

/// The commented example. It parses, if each answer is sound.
pub fn starter(club: &NewClub) -> String {
    let address = club.address.as_deref().unwrap_or("games@example.org").trim();
    let mut guess = Provider::default();
    (guess.imap.host, guess.smtp.host) = ("imap.DOMAIN".into(), "smtp.DOMAIN".into());
    let provider = club.provider.unwrap_or(&guess);

    let answers = [
        ("name", &club.name),
        ("operator", &club.operator),
        ("timezone", &club.timezone),
        ("language", &club.language),
    ];
    let mut top = vec![("address", Some(address.into()))];
    top.extend(answers.map(|(key, answer)| (key, answer.clone().map(Value::from))));
    top.extend(provider.plus_addressing.map(|is_on| ("plus_addressing", Some(is_on.into()))));
    let imap = account(provider, &provider.imap, address);
    let mut smtp = account(provider, &provider.smtp, address);
    smtp.extend(provider.limits(address).map(|(key, limit)| (key, limit.map(Value::from))));

    let notes = provider.caution(address).into_iter().chain(&provider.steps);
    let notes = notes.map(|note| textwrap::indent(&textwrap::fill(note, 96), "# ") + "\n");
    let mut text = notes.collect::<String>();
    if !text.is_empty() {
        text += "\n";
    }
    let mut settings = &top;
    for line in EXAMPLE.lines() {
        match line {
            "[imap]" => settings = &imap,
            "[smtp]" => settings = &smtp,
            _ => {}
        }
        let bare = line.trim_start_matches("# ");
        let key = bare.split_once(" = ").map(|(key, _)| key);
        text += &match settings.iter().find(|(known, _)| Some(*known) == key) {
            Some((key, Some(value))) => format!("{key} = {value}\n"),
            Some((_, None)) => format!("# {bare}\n"),
            None => format!("{line}\n"),
        };
    }
    text
}

fn account(provider: &Provider, server: &PresetServer, address: &str) -> Vec<StarterSetting> {
    let (local_part, domain) = address.rsplit_once('@').unwrap_or_default();
    let host = server.host_for_own_domain.as_ref().filter(|_| !provider.owns(address));
    let host = host.unwrap_or(&server.host).replace("DOMAIN", &domain.to_lowercase());
    let is_token = provider.takes_token;
    let mut settings = vec![
        ("host", Some(host.into())),
        ("user", server.user_is_local_part.then(|| local_part.into())),
        ("password_file", (!is_token).then(|| PASSWORD_FILE.into())),
        ("password_command", is_token.then(|| "./access-token".into())),
        ("auth", is_token.then(|| "xoauth2".into())),
        ("ca_file", server.ca_file.clone().map(Value::from)),
    ];
    settings.extend(server.port.map(|port| ("port", Some(i64::from(port).into()))));
    settings.extend(server.security.clone().map(|name| ("security", Some(name.into()))));
    settings
}
