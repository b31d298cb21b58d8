//! The games, each stated as its differences from ordinary chess.

mod chess;
mod corner;
mod corner_options;
mod double;
mod four_handed;
mod orthodox;
mod tess;
mod vierschach;

use std::sync::LazyLock;

pub use crate::chess::rules::{Meta, Rules, Talk};
use crate::chess::rules::{MovementError, Spec};

pub const NAMES: [&str; 6] = ["chess", "four-handed", "vierschach", "double", "corner", "tess"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameError {
    Unknown(String),
    Option { game: &'static str, option: String },
    Conflict(String, String),
    NeedsMeta(String),
    Way(String, MovementError),
}

/// Compiles a game. Its name may be in any case, or be its title.
pub fn load(name: &str, options: &[String]) -> Result<Rules, GameError> {
    let options: Vec<&str> = options.iter().map(|option| option.trim()).collect();
    spec(name, &options).map(Rules::new)
}

/// One game for each board and set of seats that there is.
pub fn every_table() -> Vec<Rules> {
    let usual = NAMES.into_iter().map(|name| spec(name, &[]));
    usual.chain([spec("corner", &["players=2"])]).flatten().map(Rules::new).collect()
}

fn spec(name: &str, options: &[&str]) -> Result<Spec, GameError> {
    let without_options = |spec: Spec| match options.first() {
        Some(option) => Err(GameError::Option { game: spec.name, option: option.to_string() }),
        None => Ok(spec),
    };
    match canonical_name(name) {
        Some("chess") => without_options(chess::spec()),
        Some("four-handed") => without_options(four_handed::spec()),
        Some("vierschach") => without_options(vierschach::spec()),
        Some("double") => without_options(double::spec()),
        Some("corner") => corner::spec(options),
        Some("tess") => tess::spec(options),
        _ => Err(GameError::Unknown(name.chars().take(40).collect())),
    }
}

/// The name and the title of each seat of every game, for reading a command before its game is known.
pub fn all_seats() -> &'static [(String, String)] {
    static SEATS: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
        let armies = NAMES.iter().flat_map(|name| spec(name, &[])).flat_map(|spec| spec.armies);
        armies.map(|army| (army.name, army.title)).collect()
    });
    &SEATS
}

/// The entry in [`NAMES`] for a name as people write it: "Four Handed Chess", "TessChess".
pub fn canonical_name(name: &str) -> Option<&'static str> {
    let bare: String = name.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect();
    let stem = match bare.strip_suffix("chess").unwrap_or(&bare) {
        "" | "ordinary" | "standard" if !bare.is_empty() => "chess",
        "4handed" => "fourhanded",
        stem => stem,
    };
    NAMES.into_iter().find(|name| name.replace('-', "") == stem)
}

/// Whether a word is meant as an option of the game, rather than, say, a player's name. [`load`] judges its value.
pub fn is_option(name: &str, word: &str) -> bool {
    let key = split_option(word).0;
    match canonical_name(name) {
        Some("corner") => corner_options::is_key(&key),
        Some("tess") => key == "setup" && word.contains('='),
        _ => false,
    }
}

/// An option's key in lower case, and its value as written.
fn split_option(option: &str) -> (String, Option<&str>) {
    let (key, value) =
        option.split_once('=').map_or((option, None), |(key, value)| (key, Some(value.trim())));
    (key.trim().to_lowercase(), value)
}

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
