//! A game as the frames that step.js shows. Each position comes from the log, so no move is played again.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::chess::rules::{Kind, Man, Position, Seat, Square, Squares};
use crate::diagram::{Drawing, DrawnMan, Point};
use crate::game::{MoveRecord, PlayedLine};
use crate::language::{Language, say};
use crate::wording::Narrator;

/// What changes from one position to the next.
#[derive(Serialize)]
pub struct ReplayFrame {
    pub caption: String,
    /// The squares that a man has left.
    lifted: Vec<Point>,
    placed: Vec<(Point, String)>,
    pub moved: Vec<Point>,
    pub checks: Vec<Point>,
    #[serde(skip_serializing_if = "Option::is_none")]
    armies: Option<Vec<ReplayArmy>>,
}

#[derive(Clone, PartialEq, Serialize)]
pub struct ReplayArmy {
    pub plight: String,
    pub reserve: Vec<String>,
}

pub struct Replay {
    /// The start, and then one for each ply.
    pub frames: Vec<ReplayFrame>,
    /// As they stand at the end, like `armies`.
    pub men: BTreeSet<(Point, String)>,
    pub armies: Vec<ReplayArmy>,
}

impl Replay {
    pub fn new(narrator: &Narrator, line: &PlayedLine, drawing: &mut Drawing) -> Self {
        let mut replay = Self { frames: Vec::new(), men: BTreeSet::new(), armies: Vec::new() };
        let plies = line.plies.iter().map(|ply| (ply.board.position(), Some(&ply.record)));
        let mut before = None;
        for (position, record) in [(line.start.position(), None)].into_iter().chain(plies) {
            replay.add(narrator, before.replace(position), position, record, drawing);
        }
        replay.men = drawing.men(line.board_at(u32::MAX).position());
        replay
    }

    fn add(
        &mut self,
        narrator: &Narrator,
        before: Option<&Position>,
        position: &Position,
        record: Option<&MoveRecord>,
        drawing: &mut Drawing,
    ) {
        let checked = record.map_or(&narrator.state.setup.start.checked, |record| &record.checked);
        let seats = narrator.rules.seats();
        let armies: Vec<_> =
            seats.map(|seat| army(narrator.lang, position, seat, checked, drawing)).collect();
        let was = |square| before.and_then(|before| drawn(before, square));
        let squares =
            position.occupied() | before.map_or_else(Squares::default, Position::occupied);
        let written = record.and_then(|record| record.written.as_ref());
        let moved = written.into_iter().flat_map(|written| [written.from, Some(written.to)]);
        // The log says who is in check, but not which of his two kings is attacked.
        let attacked_kings = |&seat: &Seat| {
            let kings = position.kings(seat);
            kings.iter().filter(move |&king| {
                kings.len() == 1 || narrator.rules.attacker(position, seat, king).is_some()
            })
        };
        let (mut lifted, mut placed) = (Vec::new(), Vec::new());
        for square in squares.iter().filter(|&it| was(it) != drawn(position, it)) {
            let point = drawing.point(square);
            lifted.extend(was(square).map(|_| point));
            placed.extend(drawn(position, square).map(|man| (point, drawing.id(man))));
        }
        let checks = checked.iter().flat_map(attacked_kings);
        self.frames.push(ReplayFrame {
            caption: match record {
                Some(record) => format!("{}. {}", record.round, narrator.recounted(record)),
                None => say!(narrator.lang, "archive-starting-position"),
            },
            lifted,
            placed,
            moved: moved.flatten().map(|square| drawing.point(square)).collect(),
            checks: checks.map(|king| drawing.point(king)).collect(),
            armies: (armies != self.armies).then(|| armies.clone()),
        });
        self.armies = armies;
    }
}

fn drawn(position: &Position, square: Square) -> Option<DrawnMan> {
    position.man_at(square).map(|man| DrawnMan { man, frozen: position.is_frozen(man.seat) })
}

fn army(
    lang: &Language,
    position: &Position,
    seat: Seat,
    checked: &[Seat],
    drawing: &mut Drawing,
) -> ReplayArmy {
    let plight = match (position.is_frozen(seat), checked.contains(&seat)) {
        _ if position.has_left(seat) => say!(lang, "archive-out"),
        (true, _) => say!(lang, "archive-frozen"),
        (false, true) => say!(lang, "archive-in-check"),
        (false, false) => String::new(),
    };
    let id = |kind: Kind| drawing.id(DrawnMan { man: Man { seat, kind }, frozen: false });
    ReplayArmy { plight, reserve: position.reserve(seat).into_iter().map(id).collect() }
}
