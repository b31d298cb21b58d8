//! A game as the frames that step.js shows. Each position comes from the log, so no move is played again.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::chess::rules::{Kind, Man, Position, Seat};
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
        replay.add(narrator, line.start.position(), None, drawing);
        for ply in &line.plies {
            replay.add(narrator, ply.board.position(), Some(&ply.record), drawing);
        }
        replay
    }

    fn add(
        &mut self,
        narrator: &Narrator,
        position: &Position,
        record: Option<&MoveRecord>,
        drawing: &mut Drawing,
    ) {
        let checked = record.map_or(&narrator.state.setup.start.checked, |record| &record.checked);
        let seats = narrator.rules.seats().into_iter();
        let armies: Vec<_> =
            seats.map(|seat| army(narrator.lang, position, seat, checked, drawing)).collect();
        let men = drawing.men(position);
        let written = record.and_then(|record| record.written.as_ref());
        let moved = written.into_iter().flat_map(|written| [written.from, Some(written.to)]);
        // The log says who is in check, but not which of his two kings is attacked.
        let attacked_kings = |&seat: &Seat| {
            let kings = position.kings(seat);
            kings.iter().filter(move |&king| {
                kings.len() == 1 || narrator.rules.attacker(position, seat, king).is_some()
            })
        };
        self.frames.push(ReplayFrame {
            caption: match record {
                Some(record) => format!("{}. {}", record.round, narrator.recounted(record)),
                None => say!(narrator.lang, "archive-starting-position"),
            },
            lifted: self.men.difference(&men).map(|(point, _)| *point).collect(),
            placed: men.difference(&self.men).cloned().collect(),
            moved: moved.flatten().map(|square| drawing.point(square)).collect(),
            checks: checked
                .iter()
                .flat_map(attacked_kings)
                .map(|king| drawing.point(king))
                .collect(),
            armies: (armies != self.armies).then(|| armies.clone()),
        });
        (self.men, self.armies) = (men, armies);
    }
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
