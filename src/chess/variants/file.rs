//! From a file's text to a game's definition: what it extends, and whether all of it can be played.

use std::sync::Arc;

use toml::{Table, Value};

use super::fault::line_at;
use super::keys::{Faults, Key};
use super::{Definition, Fault, FileProblem, GameError, Library, Wanted, options, spec};
use crate::chess::rules::{Provenance, perft};

/// In bytes.
pub const LARGEST_FILE: usize = 64 * 1024;
const MOST_OPTIONS: usize = 32;
/// It keeps the checking of stated counts to seconds.
const LARGEST_PERFT: i64 = 200_000_000;
/// These are about one game alone. No option can change them, and no game inherits them.
const OWN_KEYS: [&str; 7] =
    ["title", "pgn_name", "also_called", "credit", "extends", "perft", "options"];

/// The name of the game in a file, given the file's name less its ending.
pub fn name_for(stem: &str) -> String {
    let stem = deunicode::deunicode(stem).to_lowercase();
    let words = stem.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").chars().take(40).collect()
}

impl Library {
    /// Reads and checks a game's file, which may extend any game here.
    pub fn read(&self, name: &str, text: &str) -> Result<Arc<Definition>, Vec<Fault>> {
        let placed = |faults: Vec<Fault>| {
            let placed = |it: Fault| if it.path.is_empty() { it } else { it.placed_in(text) };
            let mut faults: Vec<_> = faults.into_iter().take(50).map(placed).collect();
            faults.sort_by_key(|fault| fault.line);
            faults
        };
        let keys = resolved(text, &|parent| self.find(parent).ok().cloned())
            .map_err(|it| placed(vec![it]))?;
        let version = 1 + self.own.iter().filter(|it| it.name == name).count() as u32;
        let game = Arc::new(definition(name, version, Provenance::Own, keys));
        let faults = faults_in(&game);
        if faults.is_empty() { Ok(game) } else { Err(placed(faults)) }
    }
}

impl Definition {
    /// One that was checked, from the text of its [`keys`](Definition::keys).
    pub fn stored(name: &str, version: u32, keys: &str) -> Result<Definition, toml::de::Error> {
        Ok(definition(name, version, Provenance::Own, keys.parse()?))
    }

    /// What other programs call it in a Variant tag.
    pub fn pgn_name(&self) -> &str {
        self.keys.get("pgn_name").and_then(Value::as_str).unwrap_or(&self.name)
    }

    pub fn credit(&self) -> Option<&str> {
        self.keys.get("credit")?.as_str()
    }
}

pub(super) fn definition(name: &str, version: u32, source: Provenance, keys: Table) -> Definition {
    let title = keys.get("title").and_then(Value::as_str).unwrap_or(name).trim().into();
    Definition { name: name.into(), title, version, source, keys }
}

/// The file's keys over those of the game that it extends.
pub(super) fn resolved(
    text: &str,
    find: &dyn Fn(&str) -> Option<Arc<Definition>>,
) -> Result<Table, Fault> {
    if text.len() > LARGEST_FILE {
        return Err(Fault::new(&[], FileProblem::TooLarge));
    }
    let parsed = text.parse::<Table>();
    // A word processor curls the quotation marks and hardens the spaces.
    let straightened = || {
        text.replace(['\u{201c}', '\u{201d}', '\u{201e}'], "\"").replace('\u{a0}', " ").parse().ok()
    };
    let mut own: Table = parsed.or_else(|error| {
        let line = error.span().map(|span| line_at(text, span.start));
        straightened()
            .ok_or(Fault { line, ..Fault::new(&[], FileProblem::Syntax(error.message().into())) })
    })?;
    let Some(parent) = own.remove("extends") else { return Ok(own) };
    let fault = |problem| Fault::new(&["extends"], problem);
    let named = parent.as_str().ok_or(fault(FileProblem::Needs(Wanted::Text(80))))?;
    let words: Vec<&str> = named.split_whitespace().take(MOST_OPTIONS).collect();
    let found = (1..=words.len())
        .rev()
        .find_map(|count| Some((find(&words[..count].join(" "))?, &words[count..])));
    let (parent, chosen) = found.ok_or_else(|| fault(FileProblem::UnknownParent(named.into())))?;
    let mut keys = parent.keys.clone();
    for &option in chosen {
        let found = options::overlays(&parent).find(|it| it.0 == option);
        let (_, overlay) = found.ok_or_else(|| fault(FileProblem::UnknownOption(option.into())))?;
        overlay_on(&mut keys, overlay);
    }
    keys.retain(|key, _| !OWN_KEYS.contains(&key));
    overlay_on(&mut keys, &own);
    Ok(keys)
}

/// A table of settings is changed setting by setting, and so is each man. Any other value is replaced whole.
pub(super) fn overlay_on(keys: &mut Table, changes: &Table) {
    fn merge(keys: &mut Table, changes: &Table, depth: &dyn Fn(&str) -> u8) {
        for (name, change) in changes {
            match (keys.get_mut(name), change, depth(name)) {
                (Some(Value::Table(inner)), Value::Table(change), depth @ 1..) => {
                    merge(inner, change, &|_| depth - 1)
                }
                _ => _ = keys.insert(name.clone(), change.clone()),
            }
        }
    }
    merge(keys, changes, &|name| {
        if name == "men" { 2 } else { ["zones", "castling", "race"].contains(&name).into() }
    });
}

/// As a word of some text, or as a key within a man's table, where `moves_in` has its zones.
fn has_word(value: &Value, word: &str) -> bool {
    match value {
        Value::String(text) => text.split([' ', ',']).any(|it| it == word),
        Value::Table(table) => table.iter().any(|(key, inner)| {
            has_word(inner, word) || key == "moves_in" && inner.get(word).is_some()
        }),
        _ => false,
    }
}

fn faults_in(game: &Arc<Definition>) -> Vec<Fault> {
    let (faults, top) = (Faults::default(), Value::Table(game.keys.clone()));
    let top = Key::top(&top, &faults);
    top.get("title").text(60);
    top.get("pgn_name").text(60);
    top.get("credit").text(200);
    top.get("also_called").items(0..=8).iter().for_each(|name| _ = name.text(60));
    // Under these headings any name would pass. A zone may have such a name if a rule uses it.
    for (name, key) in ["men", "zones"].into_iter().flat_map(|it| top.get(it).entries()) {
        let mut rules =
            game.keys.iter().filter(|it| it.0 == "options" || !OWN_KEYS.contains(&it.0.as_str()));
        let is_used = rules.any(|(_, value)| has_word(value, name));
        key.refuse_if(spec::KEYS.contains(&name) && !is_used, FileProblem::Misplaced);
    }
    let options = top.get("options").entries();
    top.get("options")
        .refuse_if(options.len() > MOST_OPTIONS, FileProblem::Needs(Wanted::List(0, MOST_OPTIONS)));
    for (name, option) in &options {
        option.refuse_if(!options::can_be_named(name), FileProblem::Needs(Wanted::OptionName));
        for (name, key) in option.entries() {
            key.refuse_if(OWN_KEYS.contains(&name), FileProblem::UnknownKey(None));
        }
    }
    let stated = top.get("perft").items(0..=10);
    let stated: Vec<u64> = stated.iter().filter_map(|it| it.number(0..=LARGEST_PERFT)).collect();
    let mut faults = faults.take();
    let found = |error| if let GameError::Unplayable(faults) = error { faults } else { Vec::new() };
    match options::compile(game, &[]) {
        Err(error) => faults.extend(found(error)),
        Ok(_) if !faults.is_empty() => {}
        Ok(rules) => {
            for (name, _) in options {
                let Err(error) = options::compile(game, &[name.into()]) else { continue };
                for mut fault in found(error) {
                    fault.path.splice(..0, ["options".into(), name.into()]);
                    faults.push(fault);
                }
            }
            let wrong = (1..).zip(stated).find_map(|(depth, stated)| {
                let counted = perft(&rules, &rules.start(), depth as u32);
                (counted != stated).then_some(FileProblem::Perft { depth, stated, counted })
            });
            faults.extend(wrong.map(|problem| Fault::new(&["perft"], problem)));
        }
    }
    faults
}
