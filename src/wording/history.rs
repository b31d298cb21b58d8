//! Lists of moves: those played, and those that could be.

use std::collections::BTreeMap;

use super::markup::bullets;
use super::narrator::Narrator;
use crate::chess::notation::{self, Notation};
use crate::chess::rules::{Move, State};
use crate::chess::variants::Game;
use crate::game::PlayedLine;
use crate::text::capitalised;

/// The moves so far, a round to a line.
pub fn history(narrator: &Narrator, line: &PlayedLine) -> String {
    let mut rounds: Vec<(u32, Vec<String>)> = Vec::new();
    for record in line.records() {
        let lost =
            record.lost_turns.iter().map(|&seat| format!("({} lost a turn)", narrator.title(seat)));
        let entries = [narrator.shown(record)].into_iter().chain(lost);
        match rounds.last_mut() {
            Some((round, moves)) if *round == record.round => moves.extend(entries),
            _ => rounds.push((record.round, entries.collect())),
        }
    }
    if rounds.is_empty() {
        return "No move has been made yet.".into();
    }
    bullets(
        "The moves so far:",
        rounds.into_iter().map(|(round, moves)| format!("Round {round}: {}", moves.join(", "))),
    )
}

/// These moves, a man to a line.
pub fn legal_moves(game: &Game, state: &State, moves: &[Move], notation: Notation) -> Vec<String> {
    let mut by_man: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for &legal in moves {
        let man = legal
            .from()
            .and_then(|from| Some((state.position().man_at(from)?.kind, game.square_name(from))));
        let man = man.map_or("From the reserve".into(), |(kind, square)| {
            capitalised(&format!("the {} on {square}", kind.keyword()))
        });
        let shown = match notation {
            Notation::Long => notation::long(game, state, legal),
            _ => notation::write(game, state, legal).shown(notation),
        };
        by_man.entry(man).or_default().push(shown);
    }
    by_man.into_iter().map(|(man, moves)| format!("{man}: {}", moves.join(", "))).collect()
}
