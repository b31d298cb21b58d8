//! Set starts in words, and a position as text that can be copied from a letter.

use super::markup::verbatim;
use crate::chess::rules::Game;
use crate::diagram::WIDTH;
use crate::game::Start;
use crate::language::{Language, say};

/// None for the usual start.
pub fn set_start(lang: &Language, rules: &Game, start: &Start) -> Option<String> {
    let position = start.set_board().map(|it| say!(lang, "start-position", fen = rules.fen(it)));
    let (count, moves) = (start.moves().len(), super::typed::moves(lang, start.moves()).join(", "));
    let moves = (count > 0).then(|| say!(lang, "start-moves", count, moves));
    let sentences = position.into_iter().chain(moves).chain([say!(lang, "start-unrated")]);
    (!start.is_usual()).then(|| sentences.collect::<Vec<_>>().join(" "))
}

/// In the markup of letters. A position too long for one line is broken between rows or fields.
pub(super) fn fen_block(fen: &str) -> String {
    let (men, fields) = fen.split_at(fen.find(' ').unwrap_or(fen.len()));
    let (mut lines, mut line) = (Vec::new(), String::new());
    for piece in men.split_inclusive('/').chain([fields]) {
        if line.len() + piece.len() > WIDTH {
            lines.push(std::mem::take(&mut line));
        }
        line += if line.is_empty() { piece.trim_start() } else { piece };
    }
    lines.push(line);
    verbatim(&lines.join("\n"))
}
