//! The names under which people appear.

use std::collections::HashMap;

use aws_lc_rs::{digest, hmac};
use data_encoding::HEXLOWER;
use serde::Serialize;
use serde_json::{Value, json};

use super::redact::{HiddenNames, redacted};
use crate::game::Holder;
use crate::ids::PlayerId;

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
#[derive(Clone, Default, Serialize)]
pub(super) struct Person {
    pub name: String,
    /// His page.
    pub path: Option<String>,
}

impl Person {
    /// Order by real name or by the day of joining would betray a pseudonym.
    pub fn sort_key(&self) -> (String, Option<String>) {
        (self.name.to_lowercase(), self.path.clone())
    }
}

pub struct Roll {
    people: HashMap<PlayerId, (Person, Privacy)>,
    unnamed: HiddenNames,
    is_ticket: fn(&str) -> bool,
}

impl Roll {
    pub fn new(members: Vec<Member>, seal: &Seal, is_ticket: fn(&str) -> bool) -> Self {
        let (mut people, mut unnamed) = (HashMap::new(), HiddenNames::default());
        for Member { id, uid, name, privacy } in members {
            let (name, file) = if privacy == Privacy::Unnamed {
                unnamed.add(id, &name);
                let code = seal.of(&json!(["pseudonym", uid]));
                let shown: String = code.to_uppercase().chars().take(6).collect();
                (format!("Anonymous {shown}"), format!("anonymous--{code}"))
            } else {
                let file = slug(&name);
                (name, file)
            };
            people
                .insert(id, (Person { name, path: Some(format!("players/{file}.html")) }, privacy));
        }
        Self { people, unnamed, is_ticket }
    }

    pub(super) fn person(&self, player: PlayerId) -> Person {
        self.people.get(&player).map(|(person, _)| person.clone()).unwrap_or_default()
    }

    pub(super) fn holder(&self, holder: Option<Holder>) -> Person {
        match holder {
            Some(Holder::Player(id)) => self.person(id),
            Some(Holder::Computer(_)) => Person { name: "computer".into(), path: None },
            None => Person::default(),
        }
    }

    pub fn name(&self, player: PlayerId) -> String {
        self.person(player).name
    }

    /// Free text that concerns these players, made fit to publish.
    pub(super) fn redacted(&self, text: &str, concerned: &[PlayerId]) -> String {
        redacted(text, &self.unnamed, concerned, self.is_ticket)
    }

    /// None if one of the players has been forgotten, since his name is no longer there to look for.
    pub fn reason(&self, text: &str, players: &[PlayerId]) -> Option<String> {
        let is_forgotten =
            |id| self.people.get(id).is_some_and(|(_, privacy)| *privacy == Privacy::Forgotten);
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
