//! What a record says beside its moves. It is stored as JSON: add variants and defaulted fields only.

use serde::{Deserialize, Serialize};

use super::date::PartialDate;
use crate::chess::rules::Seat;

/// Names the version of a club's own game.
pub const RULES_TAG: &str = "RulesDigest";
/// The tags that a program reads. They hold nobody's words.
const STRUCTURAL: [&str; 6] = ["FEN", "Options", "Result", RULES_TAG, "SetUp", "Variant"];
/// The tags that stop being true when a game goes on, or gets another result.
const ABOUT_THE_END: [&str; 4] = ["EndDate", "PlyCount", "Result", "Termination"];
/// A tag about a player is shown only if its name ends in one of these. Any other may hold his address or telephone.
const PUBLIC: [&str; 13] = [
    "elo", "rating", "diff", "grade", "dwz", "ecf", "uscf", "title", "team", "club", "country",
    "fed", "fideid",
];
/// No tag that has one of these in its name is shown.
const CONTACTS: [&str; 5] = ["address", "adresse", "anschrift", "phone", "telefon"];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Details {
    /// In seat order, as the record spells them.
    pub players: Vec<Option<String>>,
    /// In the record's order, less those that name the players.
    pub tags: Vec<Tag>,
    /// Each with the number of moves that come before it.
    pub annotations: Vec<(usize, Annotation)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tag {
    pub name: String,
    pub value: String,
    /// Whom it tells of, as WhiteElo does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub about: Option<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Annotation {
    /// `$14`, `!?` or `+-`.
    Glyph(String),
    Comment(String),
    /// As written, with its brackets, as far as its end or its next comment. Its moves are not checked.
    Variation(String),
}

impl Annotation {
    fn free_text(&self) -> Option<&str> {
        match self {
            Self::Comment(text) | Self::Variation(text) => Some(text),
            Self::Glyph(_) => None,
        }
    }
}

impl Tag {
    pub fn new(name: &str, value: impl Into<String>) -> Self {
        Self { name: name.into(), value: value.into(), about: None }
    }

    pub fn is_any_of(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.name.eq_ignore_ascii_case(name))
    }

    /// Figures, and a code such as C20, are not.
    fn free_text(&self) -> Option<&str> {
        let letters = self.value.chars().filter(|c| c.is_alphabetic());
        let is_code = self.value.is_ascii() && letters.count() < 2;
        (!is_code && !self.is_any_of(&STRUCTURAL)).then_some(&self.value)
    }

    /// False if its value only says that it is not known.
    pub fn is_known(&self) -> bool {
        is_known(&self.value)
    }
}

pub(super) fn is_known(value: &str) -> bool {
    !value.chars().all(|c| "?-. ".contains(c))
}

impl Details {
    pub fn tag(&self, name: &str) -> Option<&str> {
        let tag = self.tags.iter().find(|tag| tag.is_any_of(&[name]) && tag.is_known())?;
        Some(&tag.value)
    }

    pub fn date(&self, tag: &str) -> Option<PartialDate> {
        PartialDate::parse(self.tag(tag)?)
    }

    /// The day under which the game is filed.
    pub fn ended(&self) -> Option<PartialDate> {
        ["EndDate", "Date", "UTCDate", "EventDate"].into_iter().find_map(|tag| self.date(tag))
    }

    /// Everything that a person may have typed, but for the players' names.
    pub fn free_text(&self) -> impl Iterator<Item = &str> {
        let notes = self.annotations.iter().filter_map(|(_, annotation)| annotation.free_text());
        self.tags.iter().filter_map(Tag::free_text).chain(notes)
    }

    /// Removes each tag or note whole. Variations are kept in parts, so they go together or not at all.
    pub fn leave_out(&mut self, is_private: impl Fn(&str) -> bool) {
        self.tags.retain(|tag| !tag.free_text().is_some_and(&is_private));
        let is_variation = |it: &Annotation| matches!(it, Annotation::Variation(_));
        let goes = |it: &Annotation| it.free_text().is_some_and(&is_private);
        let variations_go = self.annotations.iter().any(|(_, it)| is_variation(it) && goes(it));
        self.annotations.retain(|(_, it)| !(goes(it) || variations_go && is_variation(it)));
    }

    /// As [`Self::leave_out`], for readers other than the secretary. The file may name a player by his address.
    pub fn keep_from_readers(&mut self, is_private: impl Fn(&str) -> bool) {
        self.players.iter_mut().for_each(|name| drop(name.take_if(|name| name.contains('@'))));
        self.tags.retain(|tag| {
            let name = tag.name.to_lowercase();
            (tag.about.is_none() || PUBLIC.iter().any(|it| name.ends_with(it)))
                && !CONTACTS.iter().any(|it| name.contains(it))
        });
        self.leave_out(is_private);
    }

    /// Removes the tags about a player, and his name in whichever seat it stands.
    pub fn remove_player(&mut self, seat: Seat) {
        self.tags.retain(|tag| tag.about != Some(seat));
        let his = self.players.get(seat.index()).cloned().flatten();
        self.players.iter_mut().filter(|name| **name == his).for_each(|name| *name = None);
    }

    /// For a game that no longer ends as its record did, and of whose moves only the first `plies` stand.
    pub fn cut_at(&mut self, plies: usize) {
        self.tags.retain(|tag| !tag.is_any_of(&ABOUT_THE_END));
        self.annotations.retain(|&(after, _)| after <= plies);
    }
}
