//! The config that `fourpost init` writes: the example, filled in for a provider.

use toml::Value;

use super::providers::{PresetServer, Provider};

const EXAMPLE: &str = include_str!("../../config/fourpost.toml");

/// A key, and its value; with none, the example's line for that key is switched off.
type StarterSetting = (&'static str, Option<Value>);

/// The commented example. It parses, unless `address` is not a mail address.
/// With no provider, the servers' names are guessed from the address.
pub fn starter(
    address: Option<&str>,
    operator: Option<&str>,
    provider: Option<&Provider>,
    password_file: &str,
) -> String {
    let address = address.unwrap_or("games@example.org").trim();
    let mut guess = Provider::default();
    (guess.imap.host, guess.smtp.host) = ("imap.DOMAIN".into(), "smtp.DOMAIN".into());
    let provider = provider.unwrap_or(&guess);

    let mut top = vec![("address", Some(address.into())), ("operator", operator.map(Value::from))];
    top.extend(provider.plus_addressing.map(|is_on| ("plus_addressing", Some(is_on.into()))));
    let imap = account(provider, &provider.imap, address, password_file);
    let mut smtp = account(provider, &provider.smtp, address, password_file);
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

fn account(
    provider: &Provider,
    server: &PresetServer,
    address: &str,
    password_file: &str,
) -> Vec<StarterSetting> {
    let (local_part, domain) = address.rsplit_once('@').unwrap_or_default();
    let host = server.host_for_own_domain.as_ref().filter(|_| !provider.owns(address));
    let host = host.unwrap_or(&server.host).replace("DOMAIN", &domain.to_lowercase());
    let is_token = provider.takes_token;
    let mut settings = vec![
        ("host", Some(host.into())),
        ("user", server.user_is_local_part.then(|| local_part.into())),
        ("password_file", (!is_token).then(|| password_file.into())),
        ("password_command", is_token.then(|| "./access-token".into())),
        ("auth", is_token.then(|| "xoauth2".into())),
        ("ca_file", server.ca_file.clone().map(Value::from)),
    ];
    settings.extend(server.port.map(|port| ("port", Some(i64::from(port).into()))));
    settings.extend(server.security.clone().map(|name| ("security", Some(name.into()))));
    settings
}
