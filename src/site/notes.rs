//! The tags and annotations of an imported game, for its page.

use serde_json::{Value, json};

use crate::chess::pgn::{Annotation, Details, Tag};
use crate::game::PlayedLine;

/// The page shows these in its own way.
const SHOWN_ELSEWHERE: [&str; 6] = ["FEN", "Options", "PlyCount", "Result", "SetUp", "Variant"];
/// The signs that the PGN standard's first numbered glyphs stand for.
const SIGNS: [&str; 20] = [
    "", "!", "?", "!!", "??", "!?", "?!", "□", "□", "", "=", "=", "=", "∞", "+=", "=+", "±", "∓",
    "+−", "−+",
];

pub fn tags(details: &Details) -> Vec<Value> {
    let shown =
        details.tags.iter().filter(|tag| tag.is_known() && !tag.is_any_of(&SHOWN_ELSEWHERE));
    // A date says 1975.??.?? for 1975.
    let value = |tag: &Tag| match details
        .date(&tag.name)
        .filter(|_| tag.name.ends_with("Date") && tag.value.contains('?'))
    {
        Some(date) => date.to_string(),
        None => tag.value.clone(),
    };
    shown.map(|tag| json!({"name": tag.name, "value": value(tag)})).collect()
}

/// All that is said after each ply that has a note.
pub fn by_ply(details: &Details) -> Vec<(usize, String)> {
    let note = |annotations: &[(usize, Annotation)]| {
        let words: Vec<String> = annotations.iter().map(|(_, it)| in_words(it)).collect();
        let text = words.join(" ").split_whitespace().collect::<Vec<_>>().join(" ");
        Some((annotations.first()?.0, text.replace(" )", ")"))).filter(|(_, text)| !text.is_empty())
    };
    details.annotations.chunk_by(|one, next| one.0 == next.0).filter_map(note).collect()
}

pub fn listed(notes: &[(usize, String)], line: &PlayedLine) -> Vec<Value> {
    let entry = |(ply, text): &(usize, String)| {
        let record =
            ply.checked_sub(1).and_then(|index| line.plies.get(index)).map(|it| &it.record);
        let after = record.map(|record| {
            let dots = if record.seat.index() == 0 { "." } else { "…" };
            format!("{}{dots} {}", record.round, record.long())
        });
        json!({"ply": ply, "move": after, "text": text})
    };
    notes.iter().map(entry).collect()
}

fn in_words(annotation: &Annotation) -> String {
    let text = match annotation {
        Annotation::Comment(text) => return without_commands(text),
        Annotation::Glyph(text) | Annotation::Variation(text) => text,
    };
    let sign = |part: &str| {
        let (number, rest) =
            part.split_at(part.find(|c: char| !c.is_ascii_digit()).unwrap_or(part.len()));
        match number.parse().ok().and_then(|number: usize| SIGNS.get(number)) {
            Some(sign) => format!("{sign}{rest}"),
            None if number == "146" => format!("N{rest}"),
            None => format!("${part}"),
        }
    };
    let mut parts = text.split('$');
    parts.next().map(String::from).into_iter().chain(parts.map(sign)).collect()
}

/// Chess programs put clock times and arrows in comments, as `[%clk 0:03:00]`.
fn without_commands(comment: &str) -> String {
    let mut parts = comment.split("[%");
    let first = parts.next();
    first
        .into_iter()
        .chain(parts.map(|part| part.split_once(']').map_or(part, |it| it.1)))
        .collect()
}
