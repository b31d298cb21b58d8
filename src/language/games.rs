//! A language as it is for one game: with the names and letters of that game's men, and the names of a club's games.

use std::sync::Arc;

use super::{ENGLISH, Language, say};
use crate::chess::notation::Alphabet;
use crate::chess::rules::{Kind, Rules};
use crate::chess::variants::Library;

impl Language {
    pub fn for_game(&self, rules: &Rules) -> &Language {
        self.adapted(Some(rules), &self.library).map_or(self, Arc::as_ref)
    }

    /// This language for that game and a club's own games. `None` if it will do as it is.
    pub fn adapted(&self, rules: Option<&Rules>, library: &Library) -> Option<&Arc<Language>> {
        let alphabet = rules.and_then(Alphabet::of);
        let called = |library: &Library| {
            Vec::from_iter(library.own.iter().flat_map(|it| it.names().map(String::from)))
        };
        let (games, mut last, mut found) = (called(library), self, None);
        while last.alphabet != alphabet || called(&last.library) != games {
            let next = last.next.get_or_init(|| {
                Arc::new(Language {
                    code: self.code.clone(),
                    shipped: self.shipped.clone(),
                    own: self.own.clone(),
                    messages: self.messages.clone(),
                    pages: self.pages.clone(),
                    alphabet: alphabet.clone(),
                    library: library.clone(),
                    ..Language::default()
                })
            });
            (last, found) = (next, Some(next));
        }
        found
    }

    pub fn alphabet(&self) -> &Alphabet {
        self.alphabet.as_ref().unwrap_or(Alphabet::usual())
    }

    /// What messages select a man by: the keyword of an ordinary one, and the name of any other.
    pub fn man_key(&self, kind: Kind) -> String {
        let own = self.own_name(kind).or(kind.keyword());
        own.map_or(kind.letter().into(), Into::into)
    }

    pub fn man(&self, kind: Kind) -> String {
        match kind.keyword().filter(|_| self.own_name(kind).is_none()) {
            Some(kind) => say!(self, "man-name", kind),
            None => self.man_key(kind),
        }
    }

    fn own_name(&self, kind: Kind) -> Option<&str> {
        let names = &self.alphabet().men.iter().find(|man| man.kind == kind)?.names;
        names.get(&self.code).or(names.get(ENGLISH)).map(String::as_str)
    }
}
