//! The options of Corner Chess.

use std::collections::BTreeMap;

use super::{GameError, split_option};
use crate::chess::rules::{Kind, Meta, Movement};

const FLAGS: [&str; 8] =
    ["king-pawns", "no-promotion", "orthodox", "king-race", "meta", "admit-all", "veto", "uniform"];
const USUAL_PROPOSALS: usize = 6;
const MOST_PROPOSALS: usize = 20;

pub struct Options {
    pub players: usize,
    king_pawns: bool,
    pub no_promotion: bool,
    orthodox: bool,
    pub king_race: bool,
    pub meta: Option<Meta>,
    agreed: BTreeMap<(usize, Kind), Movement>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Players,
    Flag(&'static str),
    Proposals,
    Way(usize, Kind),
}

#[derive(Clone, PartialEq, Eq)]
enum Value {
    On,
    Number(usize),
    Way(Movement),
}

impl Options {
    pub fn parse(options: &[&str]) -> Result<Options, GameError> {
        let mut given: BTreeMap<Key, (Value, &str)> = BTreeMap::new();
        for &option in options {
            let (key, value) = read(option)?;
            if let Some((_, other)) =
                given.insert(key, (value.clone(), option)).filter(|(earlier, _)| *earlier != value)
            {
                return Err(GameError::Conflict(other.into(), option.into()));
            }
        }
        let flag = |name| given.contains_key(&Key::Flag(name));
        let number = |key, usual| {
            if let Some((Value::Number(number), _)) = given.get(&key) { *number } else { usual }
        };
        let players = number(Key::Players, 4);
        let mut agreed = BTreeMap::new();
        for (key, (value, option)) in &given {
            if !flag("meta")
                && matches!(
                    key,
                    Key::Flag("admit-all" | "veto" | "uniform") | Key::Proposals | Key::Way(..)
                )
            {
                return Err(GameError::NeedsMeta(option.to_string()));
            }
            match (*key, value) {
                (Key::Way(seat, _), _) if seat >= players => return Err(unknown(option)),
                (Key::Way(seat, kind), Value::Way(way)) => agreed.insert((seat, kind), way.clone()),
                _ => None,
            };
        }
        let meta = flag("meta").then(|| Meta {
            proposals: number(Key::Proposals, USUAL_PROPOSALS),
            admit_all: flag("admit-all"),
            veto: flag("veto"),
            uniform: flag("uniform"),
        });
        let (king_pawns, no_promotion) = (flag("king-pawns"), flag("no-promotion"));
        Ok(Options {
            players,
            king_pawns,
            no_promotion,
            orthodox: flag("orthodox"),
            king_race: flag("king-race"),
            meta,
            agreed,
        })
    }

    /// The way in force: the agreed one, or else the usual.
    pub fn way(&self, seat: usize, kind: Kind) -> Movement {
        self.agreed.get(&(seat, kind)).cloned().unwrap_or_else(|| self.usual_way(kind))
    }

    fn usual_way(&self, kind: Kind) -> Movement {
        let words = match kind {
            Kind::Rook if !self.orthodox => "rook+knight",
            Kind::Bishop if !self.orthodox => "bishop+knight",
            Kind::Pawn if self.king_pawns => "king",
            _ => kind.keyword(),
        };
        Movement::parse(words).unwrap_or_default()
    }

    pub fn canonical(&self) -> Vec<String> {
        let meta = |is_on: fn(Meta) -> bool| self.meta.is_some_and(is_on);
        let flags = [
            self.king_pawns,
            self.no_promotion,
            self.orthodox,
            self.king_race,
            self.meta.is_some(),
        ]
        .into_iter()
        .chain([
            meta(|meta| meta.admit_all),
            meta(|meta| meta.veto),
            meta(|meta| meta.uniform),
        ]);
        let mut options = Vec::from_iter((self.players == 2).then(|| "players=2".to_string()));
        options.extend(
            FLAGS.iter().zip(flags).filter(|(_, is_on)| *is_on).map(|(flag, _)| flag.to_string()),
        );
        let proposals =
            self.meta.map(|meta| meta.proposals).filter(|&proposals| proposals != USUAL_PROPOSALS);
        options.extend(proposals.map(|proposals| format!("proposals={proposals}")));
        let unusual = self.agreed.iter().filter(|&(&(_, kind), way)| *way != self.usual_way(kind));
        options.extend(
            unusual.map(|((seat, kind), way)| format!("p{}.{}={way}", seat + 1, kind.letter())),
        );
        options
    }
}

/// Whether this is what comes before the `=` of an option, or is one that has none.
pub fn is_key(text: &str) -> bool {
    key(text).is_some()
}

fn key(text: &str) -> Option<Key> {
    match text {
        "players" => Some(Key::Players),
        "proposals" => Some(Key::Proposals),
        _ => FLAGS.into_iter().find(|&flag| flag == text).map(Key::Flag).or_else(|| {
            let (seat, kind) = text.strip_prefix('p')?.split_once('.')?;
            Some(Key::Way(seat.parse::<usize>().ok()?.checked_sub(1)?, Kind::named(kind)?))
        }),
    }
}

fn read(option: &str) -> Result<(Key, Value), GameError> {
    let (name, text) = split_option(option);
    let key = key(&name).ok_or_else(|| unknown(option))?;
    let value = match (key, text, text.and_then(|text| text.parse().ok())) {
        (Key::Flag(_), None, _) => Value::On,
        (Key::Players, _, Some(number @ (2 | 4)))
        | (Key::Proposals, _, Some(number @ 0..=MOST_PROPOSALS)) => Value::Number(number),
        (Key::Way(..), Some(text), _) => {
            Value::Way(Movement::parse(text).map_err(|error| GameError::Way(option.into(), error))?)
        }
        _ => return Err(unknown(option)),
    };
    Ok((key, value))
}

fn unknown(option: &str) -> GameError {
    GameError::Option { game: "corner", option: option.into() }
}
