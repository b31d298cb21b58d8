//! A member's settings, by the names and values that `set` takes.

use crate::chess::notation::Notation;
use crate::club::{ClubLanguages, Refusal};
use crate::store::{LetterFormat, Notify, Settings, View};
use crate::time::Zone;

pub const SETTING_NAMES: [&str; 10] = [
    "notify", "timezone", "view", "format", "notation", "confirm", "threats", "chat", "publish",
    "language",
];

const SWITCH: &[(&str, bool)] = &[("on", true), ("off", false)];
const NOTIFY: &[(&str, Notify)] =
    &[("all", Notify::All), ("turn", Notify::Turn), ("daily", Notify::Daily)];
const VIEW: &[(&str, View)] = &[("mine", View::Mine), ("fixed", View::Fixed)];
const FORMAT: &[(&str, LetterFormat)] =
    &[("html", LetterFormat::Html), ("text", LetterFormat::Text)];
const NOTATION: &[(&str, Notation)] = &[
    ("long", Notation::Long),
    ("short", Notation::Short),
    ("descriptive", Notation::Descriptive),
    ("iccf", Notation::Iccf),
    ("german", Notation::German),
];

fn choice<T: Copy>(name: &str, value: &str, choices: &[(&'static str, T)]) -> Result<T, Refusal> {
    let found = choices.iter().find(|(known, _)| *known == value).map(|&(_, chosen)| chosen);
    found.ok_or_else(|| Refusal::BadSetting {
        name: name.into(),
        choices: choices.iter().map(|&(word, _)| word.into()).collect(),
    })
}

/// Changes one setting, and returns its value in its usual spelling.
pub fn change(
    languages: &ClubLanguages,
    settings: &mut Settings,
    name: &str,
    typed: &str,
) -> Result<String, Refusal> {
    let lower = typed.to_lowercase();
    let value = match lower.as_str() {
        "yes" => "on",
        "no" => "off",
        "plain" => "text",
        "white" => "fixed",
        "own" => "mine",
        other => other,
    };
    match name {
        "notify" => settings.notify = choice(name, value, NOTIFY)?,
        "timezone" => {
            return Ok(settings.timezone.insert(Zone::named(typed)?.name().into()).clone());
        }
        "language" => return Ok(settings.language.insert(languages.chosen(typed)?).clone()),
        "view" => settings.view = choice(name, value, VIEW)?,
        "format" => settings.format = choice(name, value, FORMAT)?,
        "notation" => settings.notation = choice(name, value, NOTATION)?,
        "confirm" => settings.confirm = choice(name, value, SWITCH)?,
        "threats" => settings.threats = choice(name, value, SWITCH)?,
        "chat" => settings.chat = choice(name, value, SWITCH)?,
        "publish" => settings.unpublished = !choice(name, value, SWITCH)?,
        _ => return Err(Refusal::NoSuchSetting(name.into())),
    }
    Ok(value.into())
}

/// Each setting's name and value. `zone` is the one in force for the member.
pub fn values(
    languages: &ClubLanguages,
    settings: &Settings,
    zone: &Zone,
) -> Vec<(&'static str, String)> {
    fn word<T: PartialEq>(choices: &[(&'static str, T)], value: T) -> &'static str {
        choices.iter().find(|(_, choice)| *choice == value).map_or("", |(word, _)| word)
    }
    let language = settings.language.as_deref().and_then(|code| languages.code_of(code));
    let values: [&str; SETTING_NAMES.len()] = [
        word(NOTIFY, settings.notify),
        zone.name(),
        word(VIEW, settings.view),
        word(FORMAT, settings.format),
        word(NOTATION, settings.notation),
        word(SWITCH, settings.confirm),
        word(SWITCH, settings.threats),
        word(SWITCH, settings.chat),
        word(SWITCH, !settings.unpublished),
        language.unwrap_or(&languages.usual),
    ];
    SETTING_NAMES.into_iter().zip(values.map(String::from)).collect()
}
