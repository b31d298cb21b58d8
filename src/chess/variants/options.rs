//! A game's options: the overlays in its file, a shuffled array, and the terms and results of a negotiation.

use std::collections::BTreeMap;
use std::sync::Arc;

use toml::{Table, Value};

use super::file::overlay_on;
use super::{Definition, GameError, Meta, Rules, spec};
use crate::chess::rules::{Kind, Movement, Spec};

const TERMS: [&str; 3] = ["admit-all", "veto", "uniform"];
pub const USUAL_TERMS: Meta = Meta { proposals: 6, admit_all: false, veto: false, uniform: false };
const MOST_PROPOSALS: usize = 20;
/// These words mean something else in a challenge.
const TAKEN: &[&str] = &[
    "array",
    "proposals",
    "clock",
    "grace",
    "timeout",
    "on-timeout",
    "from",
    "moves",
    "me",
    "none",
    "random",
    "unrated",
];

/// In the file's order. One that changes nothing names the usual choice.
pub(super) fn overlays(game: &Definition) -> impl Iterator<Item = (&str, &Table)> {
    let all = game.keys.get("options").and_then(Value::as_table).into_iter().flatten();
    all.filter_map(|(name, overlay)| Some((name.as_str(), overlay.as_table()?)))
}

fn can_have(game: &Definition, key: &str) -> bool {
    let mut tables = overlays(game).map(|it| it.1).chain([&game.keys]);
    tables.any(|keys| keys.get(key).and_then(Value::as_bool) == Some(true))
}

pub(super) fn can_be_named(name: &str) -> bool {
    let key = split(name).0;
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-=".contains(c);
    name.len() <= 40
        && name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.chars().all(is_plain)
        && !TAKEN.iter().copied().chain(TERMS).any(|it| it == key)
}

/// For a list of what can be chosen.
pub fn option_names(game: &Definition) -> Vec<String> {
    let array = can_have(game, "shuffle").then_some("array=N");
    overlays(game).map(|it| it.0).chain(array).map(String::from).collect()
}

/// Whether a word is meant as an option of the game, rather than, say, a player's name. [`compile`] judges its value.
pub fn is_option(game: &Definition, word: &str) -> bool {
    let (key, value) = split(word);
    let has_key = |it: (String, Option<&str>)| it.0 == key && (value.is_some() || it.1.is_none());
    let is_term = TERMS.contains(&&*key) || key == "proposals" || way_key(&key).is_some();
    option_names(game).iter().any(|it| has_key(split(it)))
        || is_term && can_have(game, "negotiation")
}

/// An option's key in lower case, and its value as written.
fn split(option: &str) -> (String, Option<&str>) {
    let (key, value) =
        option.split_once('=').map_or((option, None), |(key, value)| (key, Some(value.trim())));
    (key.trim().to_lowercase(), value)
}

/// The seat's name and the kind in `p1.R`.
fn way_key(key: &str) -> Option<(&str, Kind)> {
    let (seat, kind) = key.split_once('.')?;
    Some((seat, Kind::named(kind)?))
}

/// In the order in which options are listed.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Choice {
    Overlay(usize),
    Array(usize),
    Term(usize),
    Proposals(usize),
    Way(String, Kind, Movement),
}

/// The choice, and its key. Two choices with the same key exclude each other.
fn read(game: &Definition, option: &str) -> Result<(String, Choice), GameError> {
    let (key, value) = split(option);
    let is_named = |name| split(name) == (key.clone(), value.map(str::to_lowercase).as_deref());
    let number = value.and_then(|it| it.parse().ok());
    let negotiates = can_have(game, "negotiation");
    let choice =
        match (overlays(game).position(|it| is_named(it.0)), &*key, way_key(&key).zip(value)) {
            (Some(at), ..) => Some(Choice::Overlay(at)),
            (_, "array", _) if can_have(game, "shuffle") => number.map(Choice::Array),
            _ if !negotiates => None,
            (_, "proposals", _) => number.filter(|&it| it <= MOST_PROPOSALS).map(Choice::Proposals),
            (.., Some(((seat, kind), text))) => {
                let way =
                    Movement::parse(text).map_err(|error| GameError::Way(option.into(), error))?;
                return Ok((format!("{seat}.{kind:?}"), Choice::Way(seat.into(), kind, way)));
            }
            _ => TERMS.into_iter().position(is_named).map(Choice::Term),
        };
    Ok((key, choice.ok_or_else(|| unknown(game, option))?))
}

fn unknown(game: &Definition, option: &str) -> GameError {
    GameError::Option { game: game.name.clone(), option: option.into(), known: option_names(game) }
}

pub fn compile(game: &Arc<Definition>, options: &[String]) -> Result<Rules, GameError> {
    let mut given: BTreeMap<String, (Choice, &str)> = BTreeMap::new();
    for option in options.iter().map(|option| option.trim()) {
        let (key, choice) = read(game, option)?;
        if let Some((_, other)) =
            given.insert(key, (choice.clone(), option)).filter(|it| it.0 != choice)
        {
            return Err(GameError::Conflict(other.into(), option.into()));
        }
    }
    let mut given: Vec<_> = given.into_values().collect();
    given.sort();
    let (mut keys, mut names) = (game.keys.clone(), Vec::new());
    for (at, (name, overlay)) in overlays(game).enumerate() {
        if !overlay.is_empty() && given.iter().any(|it| it.0 == Choice::Overlay(at)) {
            overlay_on(&mut keys, overlay);
            names.push(name.into());
        }
    }
    let array = given
        .iter()
        .find_map(|it| if let Choice::Array(number) = it.0 { Some(number) } else { None });
    let mut spec = spec::read(game, keys, can_have(game, "negotiation"), array)
        .map_err(GameError::Unplayable)?;
    spec.options = names;
    for (choice, option) in given {
        let name = apply(&mut spec, choice, option)?;
        spec.options.extend(name);
    }
    spec::checked(Rules::new(spec)).map_err(GameError::Unplayable)
}

/// Gives the choice's canonical name, unless it is the usual one.
fn apply(spec: &mut Spec, choice: Choice, option: &str) -> Result<Option<String>, GameError> {
    let unknown = unknown(&spec.definition, option);
    Ok(match (choice, &mut spec.meta) {
        (Choice::Overlay(_), _) => None,
        (Choice::Array(number), _) if number < spec.arrays => Some(format!("array={number}")),
        (Choice::Array(_), _) => return Err(unknown),
        (_, None) => return Err(GameError::NeedsMeta(option.into())),
        (Choice::Term(at), Some(meta)) => {
            *[&mut meta.admit_all, &mut meta.veto, &mut meta.uniform][at] = true;
            Some(TERMS[at].into())
        }
        (Choice::Proposals(count), Some(meta)) => {
            meta.proposals = count;
            (count != USUAL_TERMS.proposals).then(|| format!("proposals={count}"))
        }
        (Choice::Way(seat, kind, way), _) => {
            let army = spec.armies.iter_mut().find(|army| army.name == seat).ok_or(unknown)?;
            let powers = &mut army.powers[kind.index()];
            let name = (powers.way.as_ref() != Some(&way))
                .then(|| format!("{seat}.{}={way}", kind.letter()));
            (powers.strides, powers.way) = (way.strides(&spec.board), Some(way));
            name
        }
    })
}
