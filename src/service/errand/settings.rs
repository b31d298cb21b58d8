//! `set`, and showing the settings.

use anyhow::Result;
use chrono::Datelike;

use super::Errand;
use crate::chess::notation::Notation;
use crate::service::{decline, declined};
use crate::store::{LetterFormat, Notify, Settings, View, variant_name};
use crate::time::Zone;
use crate::wording::{bullets, listed};

const SWITCH: [(&str, bool); 2] = [("on", true), ("off", false)];

fn choice<T: Copy>(name: &str, value: &str, choices: &[(&str, T)]) -> Result<T> {
    let words = || choices.iter().map(|(word, _)| *word).collect::<Vec<_>>().join(", ");
    let found = choices.iter().find(|(known, _)| *known == value);
    found.map_or_else(
        || decline(format!("The setting {name} can be one of: {}.", words())),
        |&(_, chosen)| Ok(chosen),
    )
}

/// Changes one setting, and returns its value as it should be echoed.
fn change(settings: &mut Settings, name: &str, value: &str) -> Result<String> {
    use Notation::*;
    let (typed, lower) = (value, value.to_lowercase());
    let value = match lower.as_str() {
        "yes" => "on",
        "no" => "off",
        "plain" => "text",
        "white" => "fixed",
        "own" => "mine",
        other => other,
    };
    match name {
        "notify" => {
            settings.notify = choice(
                name,
                value,
                &[("all", Notify::All), ("turn", Notify::Turn), ("daily", Notify::Daily)],
            )?
        }
        "view" => {
            settings.view = choice(name, value, &[("mine", View::Mine), ("fixed", View::Fixed)])?
        }
        "format" => {
            settings.format =
                choice(name, value, &[("html", LetterFormat::Html), ("text", LetterFormat::Text)])?
        }
        "notation" => {
            let all = [
                ("long", Long),
                ("short", Short),
                ("descriptive", Descriptive),
                ("iccf", Iccf),
                ("german", German),
            ];
            settings.notation = choice(name, value, &all)?;
        }
        "confirm" => settings.confirm = choice(name, value, &SWITCH)?,
        "publish" => settings.unpublished = !choice(name, value, &SWITCH)?,
        "timezone" => {
            return Ok(settings
                .timezone
                .insert(Zone::named(typed).map_err(declined)?.name().into())
                .clone());
        }
        _ => {
            return decline(format!(
                "There is no setting {name:?}. They are notify, timezone, view, format, notation, \
                 confirm and publish."
            ));
        }
    }
    Ok(value.into())
}

impl Errand<'_> {
    pub(super) fn set(&mut self, name: &str, value: &str) -> Result<()> {
        let (name, mut settings) = (name.to_lowercase(), self.player.settings.clone());
        let value = change(&mut settings, &name, value.trim())?;
        self.has_changed |= settings != self.player.settings;
        self.player.settings = settings;
        self.desk.store.update_player(&self.player)?;
        self.note(format!("Your setting {name} is now {value}."));
        Ok(())
    }

    pub(super) fn settings_in_words(&self) -> Result<String> {
        let (desk, player, settings) = (self.desk, &self.player, &self.player.settings);
        let (zone, on_or_off) =
            (desk.zone_of(player), |is_on| if is_on { "on" } else { "off" }.to_owned());
        let values = [
            ("notify", variant_name(settings.notify)),
            ("timezone", zone.name().to_owned()),
            ("view", variant_name(settings.view)),
            ("format", variant_name(settings.format)),
            ("notation", variant_name(settings.notation)),
            ("confirm", on_or_off(settings.confirm)),
            ("publish", on_or_off(!settings.unpublished)),
        ];
        let addresses =
            listed(desk.store.addresses(player.id)?.into_iter().map(|address| address.address));
        let year = zone.day(desk.now).year();
        let lines =
            values.into_iter().map(|(name, value)| format!("Your {name} is {value}.")).chain([
                format!(
                    "You can write from {addresses}, and our letters go to {}.",
                    player.address
                ),
                format!("Days of leave left for {year}: {}.", desk.leave_left(player, year)?),
            ]);
        Ok(bullets(&format!("Your settings, {}:", player.name), lines))
    }
}
