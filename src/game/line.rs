//! The moves now standing, as the log records them.

use super::{Event, LogEntry, MoveRecord, Ply, Source, Start};
use crate::chess::notation::{self, Misread, Notation};
use crate::chess::rules::State;
use crate::chess::variants::Rules;

#[derive(Clone, Debug, PartialEq)]
pub struct PlayedLine {
    pub start: State,
    pub plies: Vec<Ply>,
}

impl PlayedLine {
    pub fn new(events: impl IntoIterator<Item = Event>) -> Option<Self> {
        let mut events = events.into_iter();
        let Event::Opened { board, .. } = events.next()? else { return None };
        let mut line = Self { start: *board, plies: Vec::new() };
        for event in events {
            match event {
                Event::Agreed { board, .. } => line.start = *board,
                Event::Moved(ply) => line.plies.push(*ply),
                Event::TakenBack { to_ply, .. } => line.plies.truncate(to_ply as usize),
                _ => {}
            }
        }
        Some(line)
    }

    pub fn from_log(log: &[LogEntry]) -> Option<Self> {
        Self::new(log.iter().map(|entry| entry.event.clone()))
    }

    /// The state after `ply` moves, or after all of them if there are fewer.
    pub fn board_at(&self, ply: u32) -> &State {
        self.plies.iter().take(ply as usize).next_back().map_or(&self.start, |ply| &ply.board)
    }

    pub fn records(&self) -> impl DoubleEndedIterator<Item = &MoveRecord> + ExactSizeIterator {
        self.plies.iter().map(|ply| &ply.record)
    }

    pub fn plain(&self) -> Vec<String> {
        self.records().map(|record| record.plain.clone()).collect()
    }
}

/// The first move at which today's rules and the log disagree.
pub struct ReplayFault {
    /// From 1.
    pub ply: u32,
    pub plain: String,
    /// None if the move is legal, but leads to another position.
    pub misread: Option<Misread>,
}

/// Plays the line again under today's rules.
pub fn replay(rules: &Rules, start: &Start, line: &PlayedLine) -> Result<(), ReplayFault> {
    let mut board = start.board(rules);
    for (number, ply) in (1..).zip(&line.plies) {
        let plain = &ply.record.plain;
        let fault = |misread| ReplayFault { ply: number, plain: plain.clone(), misread };
        let step = notation::read_step(rules, &board, plain, Notation::Long)
            .map_err(|misread| fault(Some(misread)))?;
        step.play(rules, &mut board);
        if ply.record.source == Source::Record && ply.board.outcome().is_none() {
            board.play_on();
        }
        if board.position() != ply.board.position() || board.outcome() != ply.board.outcome() {
            return Err(fault(None));
        }
    }
    Ok(())
}
