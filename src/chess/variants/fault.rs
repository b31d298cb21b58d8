//! What can be wrong with a game's file.

use toml::de::{DeTable, DeValue};

use crate::chess::rules::{FenError, MovementError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The keys that lead to it, such as `["men", "A", "moves"]`. A place in a list counts from 1.
    pub path: Vec<String>,
    /// None if the key is not in the file itself.
    pub line: Option<usize>,
    pub problem: FileProblem,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileProblem {
    TooLarge,
    /// With the TOML reader's own words.
    Syntax(String),
    /// With the key that may be meant.
    UnknownKey(Option<&'static str>),
    /// A key of the whole game stands under a heading.
    Misplaced,
    Missing,
    Needs(Wanted),
    UnknownParent(String),
    /// An option of the game that it extends.
    UnknownOption(String),
    NoSuchMan(char),
    NotAZone(String),
    Movement(MovementError),
    Position(FenError),
    StartIsOver,
    /// Another seat or man has the same.
    Shared,
    /// It cannot be played with the setting that is given, as a file would write it.
    CannotGoWith(&'static str),
    /// It can be played only with this setting.
    OnlyWith(&'static str),
    TooManyKings(usize),
    TooManyDirections(usize),
    Perft {
        depth: usize,
        stated: u64,
        counted: u64,
    },
}

/// What a value should have been.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// On one line, and of at most so many characters.
    Text(usize),
    /// The same, with letters, digits, spaces and hyphens only.
    Name(usize),
    Number(i64, i64),
    TrueOrFalse,
    Table,
    /// Of so many items.
    List(usize, usize),
    OneOf(Vec<&'static str>),
    Board,
    /// Not a table of seats.
    OneZone,
    /// So many letters.
    Files(usize),
    Letter,
    King,
    Figure,
    OptionName,
    /// The men and the seat on move, with no more than castling and reserves.
    PlainStart,
    Shuffle,
    SimpleMoves,
}

impl Fault {
    pub fn new(path: &[&str], problem: FileProblem) -> Fault {
        Fault { path: path.iter().map(|&key| key.into()).collect(), line: None, problem }
    }

    /// With the line of as much of its path as the text has.
    pub(super) fn placed_in(self, text: &str) -> Fault {
        let Ok(table) = DeTable::parse(text) else { return self };
        let (top, mut offset) = (DeValue::Table(table.into_inner()), None);
        self.path.iter().try_fold(&top, |value, key| {
            let inner = value
                .get(key.as_str())
                .or_else(|| value.get(key.parse::<usize>().ok()?.checked_sub(1)?))?;
            offset = Some(inner.span().start);
            Some(inner.get_ref())
        });
        Fault { line: offset.map(|offset| line_at(text, offset)), ..self }
    }
}

pub(super) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
