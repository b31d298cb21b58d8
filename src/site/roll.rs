//! The names under which people appear.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::sync::Arc;

use aws_lc_rs::{digest, hmac};
use data_encoding::HEXLOWER;
use serde::Serialize;
use serde_json::{Value, json};

use super::redact::{HiddenNames, redacted, with_marks_in};
use crate::chess::pgn::Details;
use crate::club::imports::hide_players;
use crate::game::{GameState, Holder};
use crate::ids::PlayerId;
use crate::language::{Language, english, say};

const LONGEST_SLUG: usize = 60;

/// Makes digests that tell nothing to anyone without the club's secret.
pub struct Seal(hmac::Key);

impl Seal {
    pub fn new(secret: &[u8]) -> Self {
        // A key of its own, so that nothing published can pass for a ticket's signature.
        let key = hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, secret), b"the archive's key");
        Self(hmac::Key::new(hmac::HMAC_SHA256, key.as_ref()))
    }

    pub(super) fn of(&self, value: &Value) -> String {
        short_code(hmac::sign(&self.0, value.to_string().as_bytes()).as_ref(), 20)
    }
}

fn short_code(bytes: &[u8], length: usize) -> String {
    HEXLOWER.encode(bytes).chars().take(length).collect()
}

fn pseudonym(lang: &Language, code: &str) -> String {
    say!(lang, "archive-pseudonym", id = code.to_uppercase().chars().take(6).collect::<String>())
}

/// A file name that no other name has, whatever its case. `--` is left free for pseudonyms.
pub(super) fn slug(name: &str) -> String {
    let lower = name.to_lowercase();
    let words = lower.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let plain: String = words.collect::<Vec<_>>().join("-").chars().take(LONGEST_SLUG).collect();
    if plain.replace('-', " ") == lower {
        return plain;
    }
    format!("{plain}_{}", short_code(digest::digest(&digest::SHA256, name.as_bytes()).as_ref(), 10))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Privacy {
    Named,
    /// `set publish off`.
    Unnamed,
    /// His name is already one that the club made up.
    Forgotten,
}

pub struct Member {
    pub id: PlayerId,
    pub uid: u32,
    pub name: String,
    pub privacy: Privacy,
}

/// Someone as the public sees him.
#[derive(Clone, Default, Hash, Serialize)]
pub(super) struct Person {
    pub name: String,
    /// His page.
    pub path: Option<String>,
}

struct RollEntry {
    name: Box<str>,
    /// A pseudonym and its page are named after this. Any other page is named after its player.
    code: Option<Box<str>>,
    privacy: Privacy,
}

pub struct Roll {
    /// The club's.
    pub lang: Arc<Language>,
    people: HashMap<PlayerId, RollEntry>,
    unnamed: HiddenNames,
    is_ticket: fn(&str) -> bool,
}

impl Roll {
    pub fn new(lang: Arc<Language>, is_ticket: fn(&str) -> bool) -> Self {
        Self { lang, people: HashMap::new(), unnamed: HiddenNames::default(), is_ticket }
    }

    pub fn add(&mut self, Member { id, uid, name, privacy }: Member, seal: &Seal) {
        let (name, code) = if privacy == Privacy::Unnamed {
            self.unnamed.add(id, &name);
            let code = seal.of(&json!(["pseudonym", uid]));
            (pseudonym(&self.lang, &code), Some(code.into()))
        } else {
            (name, None)
        };
        self.people.insert(id, RollEntry { name: name.into(), code, privacy });
    }

    pub(super) fn person(&self, player: PlayerId) -> Person {
        let Some(RollEntry { name, code, .. }) = self.people.get(&player) else {
            return Person::default();
        };
        let file = code.as_ref().map_or_else(|| slug(name), |code| format!("anonymous--{code}"));
        Person { name: name.to_string(), path: Some(format!("players/{file}.html")) }
    }

    /// By public name, since order by real name or by the day of joining would betray a pseudonym.
    pub(super) fn order(&self, one: PlayerId, other: PlayerId) -> Ordering {
        let letters = |player| {
            let name = self.people.get(&player).map_or("", |entry| &entry.name);
            name.chars().flat_map(char::to_lowercase)
        };
        let path = |player| self.person(player).path;
        letters(one).cmp(letters(other)).then_with(|| path(one).cmp(&path(other)))
    }

    pub fn in_order(&self, players: &[PlayerId]) -> Vec<PlayerId> {
        let mut players = players.to_vec();
        players.sort_by(|&one, &other| self.order(one, other));
        players
    }

    /// For entrants who are level. They stay in the order that the club's own lists give them, but
    /// that is the order of joining, so those with a pseudonym go first.
    pub(super) fn tie_order(&self, ones: &[PlayerId], others: &[PlayerId]) -> Ordering {
        let is_hidden = |id: &&PlayerId| {
            self.people.get(id).is_some_and(|entry| entry.privacy == Privacy::Unnamed)
        };
        match (ones.iter().find(is_hidden), others.iter().find(is_hidden)) {
            (Some(&one), Some(&other)) => self.order(one, other),
            (one, other) => other.is_some().cmp(&one.is_some()),
        }
    }

    pub(super) fn holder(&self, holder: Option<Holder>) -> Person {
        match holder {
            Some(Holder::Player(id)) => self.person(id),
            Some(Holder::Computer(_)) => {
                Person { name: say!(self.lang, "archive-computer"), path: None }
            }
            None => Person::default(),
        }
    }

    pub fn name(&self, player: PlayerId) -> String {
        self.person(player).name
    }

    /// A PGN file is the same in every language.
    pub fn name_in_pgn(&self, player: PlayerId) -> String {
        let code = self.people.get(&player).and_then(|entry| entry.code.as_ref());
        code.map_or_else(|| self.name(player), |code| pseudonym(english(), code))
    }

    /// Free text that concerns these players, made fit to publish.
    pub fn redacted(&self, text: &str, concerned: &[PlayerId]) -> String {
        with_marks_in(&self.lang, &redacted(text, &self.unnamed, concerned, self.is_ticket))
    }

    /// An imported game's tags and notes, made fit to publish in its PGN.
    pub fn publish_details(&self, details: &mut Details, state: &GameState) {
        let is_hidden = |id| self.people.get(&id).is_some_and(|it| it.privacy != Privacy::Named);
        hide_players(details, state, is_hidden);
        // The file may name a player by his address.
        details.players.iter_mut().for_each(|name| drop(name.take_if(|name| name.contains('@'))));
        let players = state.players_in_turn();
        details.rewrite(|text| redacted(text, &self.unnamed, &players, self.is_ticket));
    }

    /// None if one of the players has been forgotten, since it may tell of him without naming him.
    pub fn reason(&self, text: &str, players: &[PlayerId]) -> Option<String> {
        let is_forgotten =
            |id| self.people.get(id).is_some_and(|entry| entry.privacy == Privacy::Forgotten);
        (!players.iter().any(is_forgotten)).then(|| self.redacted(text, players))
    }

    /// All that the page of a game between these players takes from the roll, but for reasons.
    pub fn as_shown(&self, players: &[PlayerId]) -> Value {
        json!(players.iter().map(|&id| self.person(id)).collect::<Vec<_>>())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::slug;

    #[test]
    fn names_that_look_alike_get_files_of_their_own_inside_the_folder() {
        let names =
            ["Jo Ann", "Jo-Ann", "Jo/Ann", "../Jo Ann", "Jö Ann", "王芳", "李芳", "Jo  Ann"];
        let slugs: HashSet<String> = names.into_iter().map(slug).collect();
        assert_eq!(slugs.len(), names.len());
        assert!(slugs.contains("jo-ann"));
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
        assert!(slugs.iter().all(|slug| slug.chars().all(is_plain) && !slug.contains("--")));
    }
}
