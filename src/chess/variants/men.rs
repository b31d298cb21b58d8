//! The men of a game's file: what each is called, and what he may do.

use std::collections::BTreeMap;

use super::keys::Key;
use super::zones::Zones;
use super::{FileProblem, Wanted};
use crate::chess::rules::{
    ArmySpec, Betza, Delta, Figure, Kind, ManSpec, Movement, Passage, Powers, Promotion, Squares,
    Stride,
};

const KEYS: &[&str] = &[
    "name",
    "moves",
    "figure",
    "pawn",
    "long_step",
    "first_move_from",
    "stays_in",
    "moves_in",
    "promotes_to",
    "promotes_on",
    "must_promote_on",
    "promotes_from_reserve",
    "promotion_limits",
    "drops_on",
    "restarts_count",
    "also_written",
];
/// In the order of [`Kind::ORDINARY`].
const USUAL_MOVES: [&str; 6] = ["K", "Q", "R", "B", "N", "fmW fcF"];

/// In the order of their kinds. `X = false` takes away a man that the game would inherit.
pub fn listed<'a>(top: &Key<'a>) -> Vec<(ManSpec, Key<'a>)> {
    let mut men: Vec<(ManSpec, Key)> = Vec::new();
    for (letter, key) in top.get("men").required().entries().into_iter().filter(|it| it.1.is_set())
    {
        let Some(kind) = key.read(Wanted::Letter, |_| Kind::lettered(letter.parse().ok()?)) else {
            continue;
        };
        key.allow_only(KEYS);
        let man = man(kind, &key);
        let english = |it: &ManSpec| {
            it.names.get("en").map(|it| it.to_lowercase()).or(it.keyword().map(Into::into))
        };
        let is_shared =
            english(&man).is_some() && men.iter().any(|it| english(&it.0) == english(&man));
        key.get("name").refuse_if(is_shared, FileProblem::Shared);
        men.push((man, key));
    }
    for (man, key) in &men {
        let Some(letter) = man.also_written else { continue };
        let has_it = |it: &ManSpec| {
            it.kind.letter() == letter || it.kind != man.kind && it.also_written == Some(letter)
        };
        key.get("also_written").refuse_if(men.iter().any(|it| has_it(&it.0)), FileProblem::Shared);
    }
    men.sort_by_key(|(man, _)| man.kind);
    men
}

fn betza(key: &Key) -> Betza {
    let read = |text| {
        Betza::parse(text).map_or_else(|error| key.fault(FileProblem::Movement(error)), Some)
    };
    key.read(Wanted::Text(120), |it| it.as_str().filter(|it| it.len() <= 120))
        .and_then(read)
        .unwrap_or_default()
}

fn man(kind: Kind, key: &Key) -> ManSpec {
    let names = names(kind, &key.get("name"));
    let moves = betza(key.get("moves").required());
    let is_like =
        |text: &str| Betza::parse(text).is_ok_and(|usual| sorted(&usual) == sorted(&moves));
    let is_pawn = key.get("pawn").flag().unwrap_or(kind == Kind::PAWN);
    key.get("pawn").refuse_if(is_pawn && kind == Kind::KING, FileProblem::CannotGoWith("K"));
    let is_free = !key.get("stays_in").is_set() && !key.get("moves_in").is_set();
    let compound = Kind::ORDINARY[..4].iter().find(|it| is_like(&format!("{}N", it.letter())));
    let figure = key.get("figure").read(Wanted::Figure, |value| figure(value.as_str()?, kind));
    let usual_figure = match compound {
        _ if kind.keyword().is_some() && (names.is_empty() || is_pawn || kind == Kind::KING) => {
            Figure::Ordinary(kind)
        }
        Some(&other) => Figure::Pair(other, Kind::KNIGHT),
        None => Figure::Disc(kind.letter()),
    };
    let in_zones = key.get("moves_in").entries().into_iter().map(|it| it.1);
    let all_moves = [key.get("moves")].into_iter().chain(in_zones);
    ManSpec {
        moves: all_moves.filter_map(|it| it.as_str().map(String::from)).collect(),
        kind,
        names,
        is_pawn,
        restarts_count: key.get("restarts_count").flag(),
        also_written: key
            .get("also_written")
            .read(Wanted::Letter, |it| it.as_str()?.parse().ok().filter(char::is_ascii_uppercase)),
        takes_en_passant: is_pawn || moves.0.iter().any(|term| term.has('e')),
        moves_as_usual: is_free
            && USUAL_MOVES.get(kind.index()).is_some_and(|usual| is_like(usual)),
        figure: figure.unwrap_or(usual_figure),
    }
}

/// By language, and none for an ordinary man who keeps his name.
fn names(kind: Kind, key: &Key) -> BTreeMap<String, String> {
    let given = match key.table() {
        Some(_) => {
            key.get("en").required();
            key.entries()
        }
        None if kind.keyword().is_some() => vec![("en", key.clone())],
        None => vec![("en", key.required().clone())],
    };
    let read = |(code, name): (&str, Key)| Some((code.into(), name.name(24)?.into()));
    let names: BTreeMap<String, String> = given.into_iter().filter_map(read).collect();
    if names.get("en").map(String::as_str) == kind.keyword() { BTreeMap::new() } else { names }
}

/// The terms, whatever the order in which they and their prefixes were written.
fn sorted(betza: &Betza) -> Vec<(Delta, u8, Vec<char>)> {
    let terms = betza.0.iter().map(|it| (it.leap, it.range, Vec::from_iter(it.prefixes.chars())));
    let mut terms: Vec<_> = terms.collect();
    terms.iter_mut().for_each(|term| term.2.sort_unstable());
    terms.sort();
    terms
}

fn figure(text: &str, kind: Kind) -> Option<Figure> {
    let ordinary = |letter| Kind::lettered(letter).filter(|it| it.keyword().is_some());
    match text.chars().take(3).collect::<Vec<_>>()[..] {
        _ if text == "disc" => Some(Figure::Disc(kind.letter())),
        [one] => ordinary(one).map(Figure::Ordinary),
        [one, other] => Some(Figure::Pair(ordinary(one)?, ordinary(other)?)),
        _ => outline(text).map(Figure::Outline),
    }
}

/// A path of absolute moves, lines and curves inside the box, with single spaces between its parts.
fn outline(text: &str) -> Option<String> {
    let spaced = text.chars().fold(String::new(), |all, c| {
        if c.is_alphabetic() { format!("{all} {c} ") } else { all + c.encode_utf8(&mut [0; 4]) }
    });
    let words: Vec<&str> = spaced.split([' ', ',', '\n']).filter(|word| !word.is_empty()).collect();
    let mut rest = words.iter();
    while let Some(&command) = rest.next() {
        let count =
            [("M", 2), ("L", 2), ("C", 6), ("Z", 0)].into_iter().find(|it| it.0 == command)?.1;
        (0..count).try_for_each(|_| {
            rest.next()?.parse::<f32>().ok().filter(|it| (0.0..=100.0).contains(it)).map(drop)
        })?;
    }
    (words.first() == Some(&"M")).then(|| words.join(" "))
}

/// The kinds that a text such as "QRBN" names.
pub fn kinds(key: &Key, men: &[ManSpec]) -> Option<Vec<Kind>> {
    let kind = |letter| {
        let known = men.iter().map(|man| man.kind).find(|kind| kind.letter() == letter);
        known.or_else(|| key.fault(FileProblem::NoSuchMan(letter)))
    };
    let text = key.read(Wanted::Text(64), |value| value.as_str().filter(|it| it.len() <= 64))?;
    text.chars().filter(|c| !" ,".contains(*c)).map(kind).collect()
}

/// `is_exposed` says whether a long step can be taken in passing in this game.
pub fn powers(
    key: &Key,
    man: &ManSpec,
    men: &[ManSpec],
    army: &ArmySpec,
    zones: &Zones,
    is_exposed: bool,
) -> Powers {
    let (all, zone) = (zones.board.squares(), |name| zones.read(&key.get(name)));
    let first = zone("first_move_from").unwrap_or(army.starts(man.kind));
    let (mut gaits, mut elsewhere) = (Vec::new(), all);
    for (name, moves) in key.get("moves_in").entries() {
        let named = zones.read(&zones.named.get(name));
        let squares = named.or_else(|| zones.read_text(name, &moves, true)).unwrap_or_default();
        gaits.push((squares & elsewhere, betza(&moves)));
        elsewhere = elsewhere.without(squares);
    }
    gaits.insert(0, (elsewhere, betza(&key.get("moves"))));
    let (is_exposed, mut strides) = (is_exposed && man.is_pawn, Vec::new());
    let long_step = key.get("long_step").number(1..=15).filter(|&most: &u8| most > 1);
    for (from, term) in
        gaits.iter().flat_map(|(from, betza)| betza.0.iter().map(move |term| (*from, term)))
    {
        let usable = if term.has('i') { from & first } else { from };
        for stride in term.strides(zones.board, army.side, usable) {
            let passes =
                stride.passage != Passage::Hop && (stride.jumps_in_line() || stride.moves > 1);
            let is_long_step = is_exposed && term.has('i') && passes && stride.moves > 0;
            strides.push(Stride { is_long_step, ..stride });
            let steps = stride.moves == 1 && stride.passage == Passage::Clear;
            strides.extend(long_step.filter(|_| steps).map(|moves| Stride {
                moves,
                captures: 0,
                from: from & first,
                is_long_step: is_exposed,
                ..stride
            }));
        }
    }
    if !zones.board.is_flat() {
        // Moves are listed in this order, small board by small board.
        strides.sort_by_key(|it| [it.delta[3], it.delta[2], it.delta[1], it.delta[0]]);
    }
    let is_nested = !zones.board.is_flat() && strides.iter().any(|it| it.is_long_step);
    key.get("long_step").refuse_if(is_nested, FileProblem::OnlyWith("en_passant = false"));
    let (within, promotion) = (zone("stays_in").unwrap_or(all), promotion(key, men, zones));
    let barred = if man.is_pawn {
        promotion.on | zones.ranks("1").unwrap_or_default()
    } else {
        Squares::default()
    };
    let zones = gaits[1..].iter().map(|it| it.0).collect();
    Powers {
        strides,
        zones,
        first,
        long_step: long_step.unwrap_or(1),
        way: None,
        within,
        drops_on: zone("drops_on").unwrap_or(all.without(barred)) & within,
        promotion,
    }
}

fn promotion(key: &Key, men: &[ManSpec], zones: &Zones) -> Promotion {
    let (named, mut to) = (key.get("promotes_to").of_seat(zones.seat, zones.seats), Vec::new());
    for kind in kinds(&named, men).unwrap_or_default() {
        to.extend((!to.contains(&kind)).then_some(kind));
    }
    let on = zones.read(&key.get("promotes_on")).unwrap_or(zones.side.last_rank(zones.board));
    let must_on = zones.read(&key.get("must_promote_on")).unwrap_or(on) & on;
    let limit = |(letter, most): (&str, Key)| {
        let known = men.iter().map(|man| man.kind).find(|kind| letter.parse() == Ok(kind.letter()));
        Some((known.or_else(|| most.fault(FileProblem::UnknownKey(None)))?, most.number(0..=64)?))
    };
    let limits = key.get("promotion_limits").entries().into_iter().filter_map(limit).collect();
    let is_from_reserve = key.get("promotes_from_reserve").is_true();
    if to.is_empty() || on.is_empty() {
        Promotion::default()
    } else {
        Promotion { to, on, must_on, is_from_reserve, limits }
    }
}

/// The man's movement as players could agree on it. `None` if it is of a sort that they cannot name.
pub fn way(key: &Key) -> Option<Movement> {
    let is_simple = !["stays_in", "moves_in"].iter().any(|it| key.get(it).is_set())
        && key.get("long_step").number::<u8>(1..=15).unwrap_or(1) == 1;
    Movement::parse(key.get("moves").as_str()?).ok().filter(|_| is_simple)
}
