//! A record as text.

use super::read::USUAL_GAME;
use super::result::{self, RecordedResult};
use super::{Annotation, RULES_TAG, Record, Tag};
use crate::chess::rules::{Rules, Seat, State};
use crate::text::{capitalised, is_control};

const WIDTH: usize = 79;
pub const LOST_TURN: &str = "--";
/// The standard has no result for this, so the Termination tag says it.
pub const BOTH_LOST: &str = "double forfeit";

/// Runs no rules: the game gives only its seats and its start. The text ends with a blank line, so records can be joined.
pub fn write(rules: &Rules, record: &Record) -> String {
    let mut items = move_text(rules, record);
    items.push(result::written(rules, &record.result));
    format!("{}\n{}\n\n", tags(rules, record).iter().map(tag).collect::<String>(), wrapped(&items))
}

/// The standard's roster, then the record's other tags, then whatever more a reader needs.
fn tags(rules: &Rules, record: &Record) -> Vec<Tag> {
    let details = &record.details;
    let mut others = details.tags.clone();
    let mut take = |name: &str| {
        let at = others.iter().position(|tag| tag.is_any_of(&[name]))?;
        Some(others.remove(at).value)
    };
    let roster = [("Event", "?"), ("Site", "?"), ("Date", "????.??.??"), ("Round", "?")];
    let mut tags = Vec::from(
        roster.map(|(name, unknown)| Tag::new(name, take(name).unwrap_or_else(|| unknown.into()))),
    );
    for seat in rules.seats() {
        let player = details.players.get(seat.index()).and_then(Option::as_deref);
        tags.push(Tag::new(&tag_name(rules.seat_name(seat)), player.unwrap_or("?")));
    }
    take("Result");
    tags.push(Tag::new("Result", result::written(rules, &record.result)));
    // A Meta game gains options after it has begun.
    take("Options");
    let shuffled = (rules.arrays() > 0).then(|| rules.start());
    let position = record.start.as_ref().or(shuffled.as_ref()).map(|start| rules.fen(start));
    let variant = rules.definition().pgn_name();
    for (name, value) in [
        ("Options", Some(record.options.join(" ")).filter(|options| !options.is_empty())),
        (RULES_TAG, rules.definition().digest()),
        ("SetUp", position.as_ref().map(|_| "1".into())),
        ("FEN", position),
        ("Termination", (record.result == RecordedResult::BothLost).then(|| BOTH_LOST.into())),
        ("Variant", (variant != USUAL_GAME).then(|| variant.into())),
    ] {
        let is_given = others.iter().any(|tag| tag.is_any_of(&[name]) && tag.is_known());
        if let Some(value) = value.filter(|_| !is_given) {
            others.retain(|tag| !tag.is_any_of(&[name]));
            // The standard orders further tags by name.
            let at = others.iter().position(|tag| tag.name.as_str() > name && name == "Options");
            others.insert(at.unwrap_or(others.len()), Tag::new(name, value));
        }
    }
    [tags, others].concat()
}

fn tag(Tag { name, value, .. }: &Tag) -> String {
    let escaped = value.replace('\\', "\\\\").replace('"', "\\\"").replace(is_control, " ");
    format!("[{name} \"{escaped}\"]\n")
}

/// `white-a` becomes `WhiteA`.
fn tag_name(seat: &str) -> String {
    seat.split('-').map(capitalised).collect()
}

/// Every turn up to the last move, with the annotations. A move has its number if it begins a round, or follows no move.
fn move_text(rules: &Rules, record: &Record) -> Vec<String> {
    let seats = rules.seat_count() as u64;
    let turn_of =
        |round: u32, seat: Seat| u64::from(round.saturating_sub(1)) * seats + seat.index() as u64;
    let first_turn = |start: &State| turn_of(start.round(), start.position().turn());
    let mut next = record.start.as_ref().map_or_else(|| first_turn(&rules.start()), first_turn);
    let (mut items, mut needs_number) = (Vec::new(), true);
    let mut notes = record.details.annotations.iter().peekable();
    for (ply, entry) in record.moves.iter().enumerate() {
        while let Some((_, note)) = notes.next_if(|(after, _)| *after <= ply) {
            needs_number |= !matches!(note, Annotation::Glyph(_));
            annotate(&mut items, note);
        }
        if entry.plain.ends_with("-out") {
            items.push(entry.text.clone());
            continue;
        }
        let own = turn_of(entry.round, entry.seat);
        for turn in next.max(own.saturating_sub(2 * seats)).min(own)..=own {
            let number = turn / seats + 1;
            let text = if turn == own { &entry.text } else { LOST_TURN };
            items.push(match (turn % seats, std::mem::take(&mut needs_number)) {
                (0, _) => format!("{number}. {text}"),
                (_, true) => format!("{number}... {text}"),
                (_, false) => text.into(),
            });
        }
        next = own + 1;
    }
    notes.for_each(|(_, note)| annotate(&mut items, note));
    items
}

fn annotate(items: &mut Vec<String>, annotation: &Annotation) {
    let text = match annotation {
        Annotation::Comment(text) => &format!("{{{text}}}"),
        Annotation::Glyph(text) | Annotation::Variation(text) => text,
    };
    for (index, word) in text.split(' ').enumerate() {
        // At the start of a line, % would hide the line from other programs, and [ would look like a tag.
        let (joins, gap) = match (index, items.last()) {
            (0, Some(last)) if word.starts_with(['!', '?']) => (
                last.ends_with(|c: char| c.is_alphanumeric() || "+#".contains(c))
                    && !last.starts_with('$'),
                "",
            ),
            (0, Some(last)) => (word.starts_with(')') || last.ends_with('('), ""),
            _ => (word.starts_with(['%', '[']), " "),
        };
        match items.last_mut().filter(|_| joins) {
            Some(last) => last.extend([gap, word]),
            None => items.push(word.into()),
        }
    }
}

fn wrapped(items: &[String]) -> String {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut().filter(|line| line.len() + 1 + item.len() <= WIDTH) {
            Some(line) => line.extend([" ", item]),
            None => lines.push(item.clone()),
        }
    }
    lines.join("\n")
}
