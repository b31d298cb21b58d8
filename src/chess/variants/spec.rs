//! A game's keys, with its options laid over them, read into a [`Spec`].

use std::sync::Arc;

use toml::{Table, Value};

use super::keys::{Faults, Key};
use super::zones::{self, Zones};
use super::{
    Definition, Fault, FileProblem, Rules, Talk, Wanted, army, laws, men, options, shuffle,
};
use crate::chess::rules::{Castling, Kind, Position, Seat, Spec, Squares};

pub const KEYS: &[&str] = &[
    "title",
    "also_called",
    "credit",
    "extends",
    "perft",
    "options",
    "board",
    "files",
    "holes",
    "a1_is_light",
    "zones",
    "seats",
    "teams",
    "men",
    "start",
    "shuffle",
    "reserve",
    "placements",
    "home",
    "castling",
    "en_passant",
    "drops",
    "captures_to_hand",
    "must_capture",
    "explosions",
    "kings",
    "checkmate",
    "stalemate",
    "no_checks",
    "no_facing_kings",
    "checks_to_win",
    "race",
    "lose_without",
    "win_without",
    "bare_king_loses",
    "promotions_last",
    "quiet_rounds",
    "repetitions",
    "arbiter_judges_repetition",
    "shaded",
    "river",
    "pgn_name",
    "talk",
    "negotiation",
];
const TALK: [(&str, Talk); 3] =
    [("open", Talk::Open), ("banned", Talk::Banned), ("private", Talk::Private)];
const SIDEWAYS: FileProblem = FileProblem::CannotGoWith("side = \"west\"");
/// Of all the kinds of one army together. TessChess has 300.
const MOST_DIRECTIONS: usize = 1024;

/// With `has_ways`, each man's movement must be one that players could agree on. `array` is that of a shuffled start.
pub fn read(
    definition: &Arc<Definition>,
    keys: Table,
    has_ways: bool,
    array: Option<usize>,
) -> Result<Spec, Vec<Fault>> {
    let (faults, top) = (Faults::default(), Value::Table(keys));
    let spec = spec(definition, &Key::top(&top, &faults), has_ways, array);
    let faults = faults.take();
    spec.filter(|_| faults.is_empty()).ok_or(faults)
}

/// The start must be a position that a game can be in, and go on from.
pub fn checked(rules: Rules) -> Result<Rules, Vec<Fault>> {
    let problem = match rules.check_start() {
        Ok(true) => return Ok(rules),
        Ok(false) => FileProblem::StartIsOver,
        Err(error) => FileProblem::Position(error.into()),
    };
    Err(vec![Fault::new(&["start"], problem)])
}

fn spec(
    definition: &Arc<Definition>,
    top: &Key,
    has_ways: bool,
    array: Option<usize>,
) -> Option<Spec> {
    top.allow_only(KEYS);
    let (armies, (men, keys)): (_, (Vec<_>, Vec<_>)) =
        (army::armies(top), men::listed(top).into_iter().unzip());
    let (laws, talk) = (laws::read(top, &men), top.get("talk").choice(&TALK).unwrap_or(Talk::Open));
    let mut spec = Spec {
        definition: definition.clone(),
        options: Vec::new(),
        board: zones::board(top)?,
        men,
        armies,
        laws,
        talk,
        first: Seat::new(0),
        arrays: 0,
        shaded: None,
        river: None,
        castling: None,
        en_passant: Squares::default(),
        placements: top.get("placements").number(0..=64).unwrap_or(0),
        meta: top.get("negotiation").is_true().then_some(options::USUAL_TERMS),
    };
    spec.castling = castling(&top.get("castling"), &spec);
    start(top, &mut spec);
    if top.get("shuffle").is_true() {
        let arrays = shuffle::shuffle(&mut spec, array);
        spec.arrays = top.get("shuffle").read(Wanted::Shuffle, |_| arrays).unwrap_or(0);
        spec.castling.iter_mut().for_each(|it| (it.is_written_onto_rook, it.only) = (true, None));
    }
    for seat in spec.seats() {
        read_zones_and_powers(top, &keys, &mut spec, seat, has_ways);
    }
    let river = top.get("river");
    spec.river = river.number(1..=spec.board.height() as i64 - 1);
    let is_across =
        spec.board.is_flat() && spec.armies.iter().all(|army| army.side.forward()[1] != 0);
    river.refuse_if(spec.river.is_some() && !is_across, SIDEWAYS);
    laws::check(top, &spec);
    Some(spec)
}

/// Everything that depends on where the seat sits. `men` has the key of each of the game's men.
fn read_zones_and_powers(top: &Key, men: &[Key], spec: &mut Spec, seat: Seat, has_ways: bool) {
    let (seats, board, army) = (&seat_names(spec), &spec.board, &mut spec.armies[seat.index()]);
    let zones = Zones {
        board,
        named: top.get("zones"),
        seats,
        seat: &seats[seat.index()],
        side: army.side,
    };
    zones.named.entries().iter().for_each(|(_, zone)| _ = zones.read(zone));
    let passing = top.get("en_passant");
    let passed = match passing.value.map(Value::as_bool) {
        None | Some(Some(true)) => board.squares(),
        Some(Some(false)) => Squares::default(),
        Some(None) => zones.read(&passing).unwrap_or_default(),
    };
    let differs = seat.index() > 0 && passed.is_empty() != spec.en_passant.is_empty();
    passing.refuse_if(differs || passing.table().is_some(), FileProblem::Needs(Wanted::OneZone));
    spec.en_passant = spec.en_passant | passed;
    let (home, places) = (top.get("home"), spec.placements > 0);
    home.refuse_if(places && home.value.is_none(), FileProblem::Missing);
    army.home = zones.read(&home).filter(|_| places).unwrap_or_default();
    let shaded = top.get("shaded");
    if let Some(squares) = zones.read(&shaded) {
        let name = shaded.as_str().filter(|&it| zones.named.get(it).is_set()).unwrap_or_default();
        let (_, all) = spec.shaded.get_or_insert((name.chars().take(24).collect(), squares));
        *all = *all | squares;
    }
    army.goal = zones.read(&top.get("race").get("to")).unwrap_or_default();
    let is_small = board.is_flat() && board.width().max(board.height()) <= 8;
    for (man, key) in spec.men.iter().zip(men) {
        let mut powers =
            men::powers(key, man, &spec.men, army, &zones, !spec.en_passant.is_empty());
        if has_ways {
            let way = men::way(key).filter(|_| is_small && man.keyword().is_some());
            let way = key.read(Wanted::SimpleMoves, |_| way).unwrap_or_default();
            let is_there = army.reserve.contains(&man.kind) || !army.starts(man.kind).is_empty();
            (powers.strides, powers.way) = (way.strides(board), is_there.then_some(way));
        }
        army.powers[man.kind.index()] = powers;
    }
    let directions: usize = army.powers.iter().map(|powers| powers.strides.len()).sum();
    let too_many = FileProblem::TooManyDirections(MOST_DIRECTIONS);
    top.get("men").refuse_if(directions > MOST_DIRECTIONS, too_many);
}

fn seat_names(spec: &Spec) -> Vec<String> {
    spec.armies.iter().map(|army| army.name.clone()).collect()
}

fn castling(key: &Key, spec: &Spec) -> Option<Castling> {
    if key.table().is_some() {
        key.allow_only(&["with", "king_lands_on", "onto_rook"]);
    } else if !key.is_true() {
        return None;
    }
    let has_row = spec.board.is_flat() && spec.armies.iter().all(|army| !army.side.is_corner());
    key.refuse_if(!has_row, FileProblem::OnlyWith("board = \"AxB\", side = \"south\""));
    let with = men::kinds(&key.get("with"), &spec.men).map_or(Some(Kind::ROOK), |kinds| {
        key.get("with").read(Wanted::Letter, |_| {
            kinds.first().copied().filter(|&it| kinds.len() == 1 && it != Kind::KING)
        })
    })?;
    let lands_on = key.get("king_lands_on");
    let column = |file: &Key| {
        file.read(Wanted::Files(1), |it| {
            spec.board.axes()[0].iter().position(|own| Some(&**own) == it.as_str())
        })
    };
    let columns =
        lands_on.items(2..=2).iter().filter_map(column).collect::<Vec<_>>().try_into().ok();
    let is_sideways = spec.armies.iter().any(|army| army.side.forward()[0] != 0);
    lands_on.refuse_if(columns.is_some() && is_sideways, SIDEWAYS);
    let lands_on = columns.map(|[one, other]: [usize; 2]| [one.min(other), one.max(other)]);
    let is_written_onto_rook = key.get("onto_rook").is_true();
    Some(Castling { with, lands_on, is_written_onto_rook, only: None })
}

/// Gives each army its men and its reserve. The start may have any field of a set position that a new game could have.
fn start(top: &Key, spec: &mut Spec) -> Option<()> {
    let names = seat_names(spec);
    for army in &mut spec.armies {
        army.reserve = men::kinds(&top.get("reserve").of_seat(&army.name, &names), &spec.men)
            .unwrap_or_default();
    }
    let key = top.get("start");
    let text = key.required().read(Wanted::PlainStart, Value::as_str)?;
    let read = spec
        .read_men(text)
        .or_else(|error| spec.read_men(&format!("{text} {}", names[0])).or(Err(error)));
    let (mut position, fields) =
        read.map_or_else(|error| key.fault(FileProblem::Position(error)), Some)?;
    spec.first = position.turn();
    position
        .men()
        .for_each(|(square, man)| spec.armies[man.seat.index()].men.push((square, man.kind)));
    let (named, plain): (Vec<_>, Vec<_>) = fields.iter().partition(|field| field.contains('='));
    let mut is_plain =
        plain.iter().skip(1).zip(["-", "0", "1", ""]).all(|(given, usual)| *given == usual);
    for field in named {
        is_plain &= match field.split_once('=') {
            Some(("reserve", reserves)) => reserves_from(spec, &mut position, reserves).is_some(),
            Some(("place", count)) => count.parse().map(|count| spec.placements = count).is_ok(),
            _ => false,
        };
    }
    if let Some(rights) = plain.first() {
        let rooks = rooks_named(spec, &position, rights);
        is_plain &= rooks.is_some();
        spec.castling.iter_mut().for_each(|castling| castling.only = rooks);
    }
    key.read(Wanted::PlainStart, |_| is_plain.then_some(()))
}

fn reserves_from(spec: &mut Spec, position: &mut Position, text: &str) -> Option<()> {
    spec.read_reserves(position, text)?;
    for seat in spec.seats() {
        spec.armies[seat.index()].reserve = position.reserve(seat);
    }
    Some(())
}

/// The squares in a field of castling rights. `K` stands for all that lie to the right of the first seat's king.
fn rooks_named(spec: &Spec, position: &Position, rights: &str) -> Option<Squares> {
    let wing = |letter: char| {
        let king = position.kings(Seat::new(letter.is_lowercase().into())).iter().next();
        let side = [('K', std::cmp::Ordering::Greater), ('Q', std::cmp::Ordering::Less)];
        let side = side.into_iter().find(|it| it.0 == letter.to_ascii_uppercase())?.1;
        Some(spec.board.squares().such_that(|it| {
            king.is_some_and(|king| it.row() == king.row() && it.cmp(&king) == side)
        }))
    };
    let named = |item: &str| match spec.board.named(item) {
        Some(rook) => Some(Squares::only(rook)),
        None => item.chars().filter(|&c| c != '-').map(wing).collect(),
    };
    rights.split(',').map(named).collect()
}
