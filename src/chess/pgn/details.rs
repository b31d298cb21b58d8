//! What a record says beside its moves. It is stored as JSON: add variants and defaulted fields only.

use serde::{Deserialize, Serialize};

use super::date::PartialDate;
use crate::chess::rules::Seat;

/// The tags that a program reads. They hold nobody's words.
const STRUCTURAL: [&str; 8] =
    ["Date", "EndDate", "EventDate", "FEN", "Options", "Result", "SetUp", "Variant"];
/// The tags that stop being true when a game goes on, or gets another result.
const ABOUT_THE_END: [&str; 4] = ["EndDate", "PlyCount", "Result", "Termination"];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Details {
    /// In seat order, as the record spells them.
    pub players: Vec<Option<String>>,
    /// The record's spellings of players who now go by other names. They are kept only to be masked.
    pub spellings: Vec<(Seat, String)>,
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

impl Tag {
    pub fn new(name: &str, value: impl Into<String>) -> Self {
        Self { name: name.into(), value: value.into(), about: None }
    }

    pub fn is_any_of(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.name.eq_ignore_ascii_case(name))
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

    /// Rewrites everything that a person may have typed, but for the players' names.
    pub fn rewrite(&mut self, change: impl Fn(&str) -> String) {
        let tags = self.tags.iter_mut().filter(|tag| !tag.is_any_of(&STRUCTURAL));
        let notes = self.annotations.iter_mut().filter_map(|(_, annotation)| match annotation {
            Annotation::Comment(text) | Annotation::Variation(text) => Some(text),
            Annotation::Glyph(_) => None,
        });
        for text in tags.map(|tag| &mut tag.value).chain(notes) {
            *text = change(text);
        }
    }

    /// From now on the players go by the club's names for them.
    pub fn drop_spellings(&mut self) {
        let named = self.players.drain(..).enumerate();
        self.spellings.extend(named.filter_map(|(index, name)| Some((Seat::new(index), name?))));
    }

    /// Removes the tags about a player and his name, in whichever seat it stands. Returns its spellings.
    pub fn take_player(&mut self, seat: Seat) -> Vec<String> {
        self.tags.retain(|tag| tag.about != Some(seat));
        let mut names: Vec<_> =
            self.spellings.extract_if(.., |it| it.0 == seat).map(|it| it.1).collect();
        names.extend(self.players.get(seat.index()).cloned().flatten());
        self.players.iter_mut().for_each(|name| drop(name.take_if(|name| names.contains(name))));
        names
    }

    /// For a game that no longer ends as its record did, and of whose moves only the first `plies` stand.
    pub fn cut_at(&mut self, plies: usize) {
        self.tags.retain(|tag| !tag.is_any_of(&ABOUT_THE_END));
        self.annotations.retain(|&(after, _)| after <= plies);
    }
}
