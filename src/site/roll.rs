//! The names under which people appear.

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use aws_lc_rs::{digest, hmac};
use data_encoding::HEXLOWER;
use deunicode::deunicode;
use icu_collator::{Collator, CollatorBorrowed};
use icu_locale_core::Locale;
use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

use super::seasons::season_path;
use crate::chess::pgn::Details;
use crate::club::games::imports::hide_players;
use crate::game::{GameState, Holder};
use crate::ids::{PlayerId, SeasonId};
use crate::language::{Language, english, say};
use crate::reading::holds_ticket;
use crate::store::{Membership, Player, text_id};
use crate::text::address::has_address;
use crate::text::person::PersonName;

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
    let ascii = deunicode(&lower).to_lowercase();
    let words = ascii.split(|c: char| !c.is_ascii_alphanumeric());
    let plain = words.filter(|word| !word.is_empty()).join("-");
    let plain: String = plain.chars().take(LONGEST_SLUG).collect();
    if plain.replace('-', " ") == lower {
        return plain;
    }
    // Some hosts leave out a file whose name starts with an underscore.
    let plain = if plain.is_empty() { "player" } else { &plain };
    format!("{plain}_{}", short_code(digest::digest(&digest::SHA256, name.as_bytes()).as_ref(), 10))
}

#[derive(Clone, Copy, PartialEq)]
enum Privacy {
    Named,
    /// `set publish off`.
    Unnamed,
    /// The club no longer has his name.
    Forgotten,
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
    alphabet: Option<CollatorBorrowed<'static>>,
    people: HashMap<PlayerId, RollEntry>,
    unnamed: Vec<PersonName>,
    /// The texts that had the full name of someone who is now forgotten.
    withheld: HashSet<i64>,
}

impl Roll {
    pub fn new(lang: Arc<Language>, withheld: HashSet<i64>) -> Self {
        let locale = lang.code.replace('_', "-").parse().unwrap_or(Locale::UNKNOWN);
        let alphabet = Collator::try_new(locale.into(), Default::default()).ok();
        Self { lang, alphabet, people: HashMap::new(), unnamed: Vec::new(), withheld }
    }

    pub fn add(&mut self, player: Player, seal: &Seal) {
        let (name, code, privacy) = match player.membership {
            Membership::Forgotten => (player.name, None, Privacy::Forgotten),
            _ if player.settings.unpublished => {
                self.unnamed.extend(player.names());
                let code = seal.of(&json!(["pseudonym", player.uid]));
                (pseudonym(&self.lang, &code), Some(code.into()), Privacy::Unnamed)
            }
            _ => (player.name, None, Privacy::Named),
        };
        self.people.insert(player.id, RollEntry { name: name.into(), code, privacy });
    }

    pub(super) fn person(&self, player: PlayerId) -> Person {
        let Some(RollEntry { name, code, .. }) = self.people.get(&player) else {
            return Person::default();
        };
        let file = code.as_ref().map_or_else(|| slug(name), |code| format!("anonymous--{code}"));
        Person { name: name.to_string(), path: Some(format!("players/{file}.html")) }
    }

    /// In the order of the club's language.
    pub(super) fn alphabetical(&self, one: &str, other: &str) -> Ordering {
        self.alphabet.as_ref().map_or_else(|| one.cmp(other), |it| it.compare(one, other))
    }

    /// By public name, since order by real name or by the day of joining would betray a pseudonym.
    pub(super) fn order(&self, one: PlayerId, other: PlayerId) -> Ordering {
        let name = |player| self.people.get(&player).map_or("", |entry| &entry.name);
        let path = |player| self.person(player).path;
        self.alphabetical(name(one), name(other)).then_with(|| path(one).cmp(&path(other)))
    }

    pub fn in_order(&self, players: &[PlayerId]) -> Vec<PlayerId> {
        players.iter().copied().sorted_by(|&one, &other| self.order(one, other)).collect()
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
        match self.people.get(&player) {
            Some(RollEntry { code: Some(code), .. }) => pseudonym(english(), code),
            Some(RollEntry { privacy: Privacy::Forgotten, .. }) => english().former_member(player),
            _ => self.name(player),
        }
    }

    /// Whether free text has an address, a ticket or the full name of someone who is not to be named.
    pub fn is_private(&self, text: &str) -> bool {
        has_address(text)
            || holds_ticket(text)
            || self.withheld.contains(&text_id(text))
            || self.unnamed.iter().any(|name| name.stands_in(text))
    }

    /// The name and the page of a game's season.
    pub fn season_link(&self, number: SeasonId, name: &str) -> Value {
        json!({"name": self.season_name(number, name), "path": season_path(number)})
    }

    pub(super) fn season_name(&self, number: SeasonId, name: &str) -> String {
        match self.is_private(name) {
            true => say!(self.lang, "archive-unnamed-season", number = number.0),
            false => name.into(),
        }
    }

    /// An imported game's tags and notes, made fit to publish.
    pub fn publish_details(&self, details: &mut Details, state: &GameState, sitters: &[PlayerId]) {
        let is_hidden = |id| self.people.get(&id).is_some_and(|it| it.privacy != Privacy::Named);
        hide_players(details, state, is_hidden);
        let has_hidden_player = sitters.iter().any(|&id| is_hidden(id));
        details.keep_from_readers(|text| has_hidden_player || self.is_private(text));
    }

    /// Their names and pages.
    pub fn people(&self, players: &[PlayerId]) -> Value {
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

    #[test]
    fn a_name_is_spelt_in_ascii_and_one_that_was_ascii_keeps_its_file() {
        for (name, start) in [
            ("Fritz Müller", "fritz-muller_"),
            ("Fritz Mu\u{308}ller", "fritz-muller_"),
            ("Łukasz Weiß", "lukasz-weiss_"),
            ("Иван Петров", "ivan-petrov_"),
            ("王芳", "wang-fang_"),
            ("???", "player_"),
        ] {
            assert!(slug(name).starts_with(start), "{}", slug(name));
        }
        assert_eq!(slug("Jo-Ann"), "jo-ann_b0eb0dea02");
    }
}
