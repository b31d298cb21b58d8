//! A record as text.

use super::{Record, RecordedMove, result};
use crate::chess::rules::Game;
use crate::text::{capitalised, is_control};

const WIDTH: usize = 79;
pub const LOST_TURN: &str = "--";

/// Runs no rules: the game gives only its seats. The text ends with a blank line, so records can be joined.
pub fn write(game: &Game, record: &Record) -> String {
    let result = result::written(game, record.winners.as_deref());
    let known = |text: Option<&String>| {
        text.filter(|text| !text.is_empty()).cloned().unwrap_or_else(|| "?".into())
    };
    let date =
        record.date.map_or_else(|| "????.??.??".into(), |date| date.format("%Y.%m.%d").to_string());
    let mut text =
        tag("Event", &known(Some(&record.event))) + &tag("Site", &known(Some(&record.site)));
    text += &(tag("Date", &date) + &tag("Round", &known(record.round.as_ref())));
    for seat in game.seats() {
        let player = record.players.get(seat.index()).and_then(Option::as_ref);
        text += &tag(&tag_name(game.seat_name(seat)), &known(player));
    }
    text += &tag("Result", &result);
    let further = [
        ("Options", Some(record.options.join(" "))),
        ("Termination", record.termination.clone()),
        (
            "Variant",
            Some(record.variant.clone()).filter(|variant| variant != super::read::USUAL_GAME),
        ),
    ];
    for (name, value) in further {
        text.extend(value.filter(|value| !value.is_empty()).map(|value| tag(name, &value)));
    }
    let mut items = numbered(game, &record.moves);
    items.push(result);
    format!("{text}\n{}\n\n", wrapped(&items))
}

fn tag(name: &str, value: &str) -> String {
    format!(
        "[{name} \"{}\"]\n",
        value.replace('\\', "\\\\").replace('"', "\\\"").replace(is_control, " ")
    )
}

/// `white-a` becomes `WhiteA`.
fn tag_name(seat: &str) -> String {
    seat.split('-').map(capitalised).collect()
}

/// Every turn up to the last move, the first of each round with its number.
fn numbered(game: &Game, moves: &[RecordedMove]) -> Vec<String> {
    let seats = game.seat_count() as u64;
    let item = |turn: u64, text: &str| match turn % seats {
        0 => format!("{}. {text}", turn / seats + 1),
        _ => text.into(),
    };
    let (mut items, mut next) = (Vec::new(), 0);
    for entry in moves {
        if entry.plain.ends_with("-out") {
            items.push(entry.text.clone());
            continue;
        }
        let turn = u64::from(entry.round.saturating_sub(1)) * seats + entry.seat.index() as u64;
        items.extend(
            (next.max(turn.saturating_sub(2 * seats))..turn).map(|lost| item(lost, LOST_TURN)),
        );
        items.push(item(turn, &entry.text));
        next = turn + 1;
    }
    items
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
