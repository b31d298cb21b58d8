//! The moves now standing, as the log records them.

use super::moves::advance;
use super::{Event, LogEntry, MoveRecord, Ply};
use crate::chess::notation::{self, Notation};
use crate::chess::rules::State;
use crate::chess::variants::Game;
use crate::language::{Worded, english};

#[derive(Clone, Debug, PartialEq)]
pub struct PlayedLine {
    pub start: State,
    pub plies: Vec<Ply>,
}

impl PlayedLine {
    pub fn new<'a>(events: impl IntoIterator<Item = &'a Event>) -> Option<Self> {
        let mut events = events.into_iter();
        let Event::Opened { board, .. } = events.next()? else { return None };
        let mut line = Self { start: (**board).clone(), plies: Vec::new() };
        for event in events {
            match event {
                Event::Agreed { board, .. } => line.start = (**board).clone(),
                Event::Moved(ply) => line.plies.push((**ply).clone()),
                Event::TakenBack { to_ply, .. } => line.plies.truncate(*to_ply as usize),
                _ => {}
            }
        }
        Some(line)
    }

    pub fn from_log(log: &[LogEntry]) -> Option<Self> {
        Self::new(log.iter().map(|entry| &entry.event))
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

/// Plays the line again under today's rules, and names the first move where they and the log part.
pub fn replay(rules: &Game, line: &PlayedLine) -> Result<(), String> {
    let mut board = rules.start();
    for (number, ply) in (1..).zip(&line.plies) {
        let plain = &ply.record.plain;
        let step =
            notation::read_step(rules, &board, plain, Notation::Long).map_err(|misread| {
                format!("ply {number}, {plain}, is not legal: {}", misread.words(english()))
            })?;
        advance(rules, &mut board, step, ply.record.source);
        if board.position() != ply.board.position() || board.outcome() != ply.board.outcome() {
            return Err(format!(
                "ply {number}, {plain}, leads to another position than the log records"
            ));
        }
    }
    Ok(())
}
