//! The tags and annotations of an imported game, for its page.

use itertools::Itertools;
use serde_json::{Value, json};

use super::glyphs;
use super::page::in_figures;
use crate::chess::pgn::{Annotation, Details, Tag};
use crate::game::PlayedLine;
use crate::language::{Language, say};
use crate::wording::Narrator;

/// The page shows these in its own way.
const SHOWN_ELSEWHERE: [&str; 6] = ["FEN", "Options", "PlyCount", "Result", "SetUp", "Variant"];

pub fn tags(lang: &Language, details: &Details) -> Vec<Value> {
    let shown =
        details.tags.iter().filter(|tag| tag.is_known() && !tag.is_any_of(&SHOWN_ELSEWHERE));
    let value =
        |Tag { name, value, .. }: &Tag| match details.date(name).filter(|_| name.ends_with("Date"))
        {
            // A date says 1975.??.?? for 1975.
            Some(date) if value.contains('?') => in_figures(lang, date),
            Some(date) if date.to_string().replace('-', ".") == *value => {
                say!(lang, "archive-tag-date", written = value, date = in_figures(lang, date))
            }
            _ if name == "Termination" => {
                say!(lang, "archive-termination", how = value.replace(' ', "-"), written = value)
            }
            _ => value.clone(),
        };
    shown.map(|tag| json!({"name": tag.name, "value": value(tag)})).collect()
}

/// All that is said after each ply that has a note.
pub fn by_ply(lang: &Language, details: &Details) -> Vec<(usize, String)> {
    let note = |annotations: &[(usize, Annotation)]| {
        let words = annotations.iter().map(|(_, it)| in_words(lang, it)).join(" ");
        let text = words.split_whitespace().join(" ");
        Some((annotations.first()?.0, text.replace(" )", ")"))).filter(|(_, text)| !text.is_empty())
    };
    details.annotations.chunk_by(|one, next| one.0 == next.0).filter_map(note).collect()
}

pub fn listed(narrator: &Narrator, notes: &[(usize, String)], line: &PlayedLine) -> Vec<Value> {
    let entry = |(ply, text): &(usize, String)| {
        let record =
            ply.checked_sub(1).and_then(|index| line.plies.get(index)).map(|it| &it.record);
        let after = record.map(|record| {
            let dots = if record.seat.index() == 0 { "." } else { "…" };
            format!("{}{dots} {}", record.round, narrator.shown(record))
        });
        json!({"ply": ply, "move": after, "text": text})
    };
    notes.iter().map(entry).collect()
}

fn in_words(lang: &Language, annotation: &Annotation) -> String {
    match annotation {
        Annotation::Comment(text) => without_commands(text),
        Annotation::Glyph(text) => glyphs::explained(lang, text),
        Annotation::Variation(text) => {
            let words = text.split_inclusive([' ', '\n', '(', '.']);
            glyphs::explained(lang, &String::from_iter(words.map(|it| lang.played(it))))
        }
    }
}

/// Chess programs put clock times and arrows in comments, as `[%clk 0:03:00]`.
fn without_commands(comment: &str) -> String {
    let mut parts = comment.split("[%");
    let first = parts.next();
    let rest = parts.map(|part| part.split_once(']').map_or(part, |it| it.1));
    first.into_iter().chain(rest).collect()
}
