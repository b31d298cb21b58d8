//! A cup's bracket, and its letters. It is a list of sentences, since a drawn tree would not fit a phone.

use itertools::Itertools;

use super::markup::bullets;
use super::seasons::{game_title, progress};
use super::{Draft, Reader};
use crate::club::SeasonTable;
use crate::game::Clock;
use crate::language::{Language, Worded, say, yes_or_no};
use crate::league::{Advancement, Bracket, Format, Tie, TieState};

pub fn rules(lang: &Language, format: Format) -> String {
    say!(lang, "cup-rules", four_way = yes_or_no(format.sides_a_game() > 2))
}

/// What a game's first letter says of its tie.
pub(super) fn game_note(lang: &Language, format: Format, is_replay: bool) -> String {
    match is_replay {
        true => say!(lang, "cup-game-replay", four_way = yes_or_no(format.sides_a_game() > 2)),
        false => say!(lang, "cup-game-first"),
    }
}

/// The paragraphs of the letter to an entrant.
pub(super) fn entry(lang: &Language, table: &SeasonTable, clock: Clock) -> Vec<String> {
    let (season, game) = (&table.name, game_title(lang, &table.title, &table.options));
    let players = table.players();
    let mut notes = vec![
        say!(lang, "cup-entry", season, game, players) + " " + &rules(lang, table.format),
        say!(lang, "cup-pace") + " " + &say!(lang, "entry-letters", clock = clock.words(lang)),
    ];
    notes.extend(table.bracket.as_ref().map(|it| in_a_letter(lang, table, it)));
    notes.push(say!(lang, "cup-standings"));
    notes
}

/// For a reader whose tie has been decided.
pub(super) fn news(reader: &Reader, table: &SeasonTable) -> Draft {
    let (lang, season, game) = (reader.lang, &table.name, reader.lang.game(&table.title));
    let Some(bracket) = &table.bracket else { return Draft::answer(String::new(), &[]) };
    let his =
        table.rows.iter().find(|row| reader.player.is_some_and(|it| row.players.contains(&it.id)));
    let side = his.and_then(|row| row.seed?.checked_sub(1));
    let is_in_doubt = |tie: &Tie| matches!(tie.state, TieState::Contested(_) | TieState::Held);
    let lead = match side.and_then(|side| bracket.last_tie_of(side)) {
        _ if side.is_some() && bracket.winner() == side => Some(say!(lang, "cup-you-won", season)),
        _ if bracket.is_decided() => None,
        Some(tie) if is_in_doubt(tie) => Some(say!(lang, "cup-you-wait", season)),
        Some(tie) if tie.outcome().is_none() => Some(say!(lang, "cup-you-through", season)),
        // He has won, but the next tie began with someone else.
        Some(tie) if tie.outcome() == Some(side) => match bracket.ties.iter().any(is_in_doubt) {
            true => Some(say!(lang, "cup-you-wait", season)),
            false => Some(say!(lang, "cup-you-passed-over", season)),
        },
        _ => Some(say!(lang, "cup-you-out", season)),
    };
    let subject = match bracket.is_decided() {
        true => say!(lang, "subject-cup-decided", game),
        false => say!(lang, "subject-cup-news", game),
    };
    let lead = lead.or_else(|| verdict(lang, season, bracket, &|side| name(lang, table, side)));
    let notes = lead.into_iter().chain([heading(lang, table), rounds(lang, table, bracket)]);
    Draft::answer(subject, &notes.collect_vec())
}

pub fn name(lang: &Language, table: &SeasonTable, side: usize) -> String {
    table.side(side).map(|row| lang.list(&row.names)).unwrap_or_default()
}

/// Who has won, once the final is decided.
pub fn verdict(
    lang: &Language,
    season: &str,
    bracket: &Bracket,
    name: &dyn Fn(usize) -> String,
) -> Option<String> {
    bracket.is_decided().then(|| match bracket.winner() {
        Some(side) => say!(lang, "cup-won", season, name = name(side)),
        None => say!(lang, "cup-not-won", season),
    })
}

fn heading(lang: &Language, table: &SeasonTable) -> String {
    let (season, game) = (&table.name, lang.game(&table.title));
    say!(lang, "bracket", season, game, progress = progress(lang, table))
}

pub(super) fn in_a_letter(lang: &Language, table: &SeasonTable, bracket: &Bracket) -> String {
    format!("{}\n\n{}", heading(lang, table), with_verdict(lang, table, bracket))
}

/// The rounds, and then the winner if there is one.
pub fn with_verdict(lang: &Language, table: &SeasonTable, bracket: &Bracket) -> String {
    let verdict = verdict(lang, &table.name, bracket, &|side| name(lang, table, side));
    [rounds(lang, table, bracket)].into_iter().chain(verdict).join("\n\n")
}

pub fn round_title(lang: &Language, bracket: &Bracket, round: usize) -> String {
    say!(lang, "bracket-round", round, to_go = bracket.rounds().saturating_sub(round))
}

pub fn awaited(lang: &Language, tie: &Tie) -> impl Iterator<Item = String> {
    tie.awaits.iter().map(|&tie| say!(lang, "bracket-awaited", tie))
}

fn rounds(lang: &Language, table: &SeasonTable, bracket: &Bracket) -> String {
    let name = |side| name(lang, table, side);
    let seeded = |side: usize| match table.side(side).is_some_and(|row| row.withdrawn) {
        true => say!(lang, "bracket-side-withdrawn", name = name(side), seed = side + 1),
        false => say!(lang, "bracket-side", name = name(side), seed = side + 1),
    };
    let line = |tie: &Tie| {
        let sides: Vec<_> =
            tie.sides.iter().copied().map(seeded).chain(awaited(lang, tie)).collect();
        let sides = match &sides[..] {
            [] => say!(lang, "bracket-nobody"),
            [one, other] => say!(lang, "bracket-against", one, other),
            _ => lang.list(sides),
        };
        let state = state(lang, tie, table.closed, &name);
        say!(lang, "bracket-tie", tie = tie.number, sides, state)
    };
    let round = |round| {
        let byes = (round == 1 && bracket.byes > 0).then(|| {
            let sides = (0..bracket.byes).map(seeded).join(", ");
            say!(lang, "bracket-byes", count = bracket.byes, sides)
        });
        let ties = bracket.ties.iter().filter(|tie| tie.round == round).map(line);
        bullets(&(round_title(lang, bracket, round) + ":"), ties.chain(byes))
    };
    (1..=bracket.rounds()).map(round).join("\n\n")
}

/// How a tie stands. Empty if it only waits for earlier ones.
pub fn state(
    lang: &Language,
    tie: &Tie,
    is_closed: bool,
    name: &dyn Fn(usize) -> String,
) -> String {
    let (game, is_replay) = (tie.games.last().map_or(0, |it| it.0), yes_or_no(tie.games.len() > 1));
    match tie.state {
        TieState::Waiting | TieState::Due(_) if is_closed => say!(lang, "tie-unplayed"),
        TieState::Waiting => String::new(),
        TieState::Due(_) => say!(lang, "tie-due"),
        TieState::Playing => say!(lang, "tie-playing", game, is_replay),
        TieState::Held => say!(lang, "tie-held"),
        TieState::Contested(_) => say!(lang, "tie-contested"),
        TieState::Decided(side, Advancement::Won) => {
            say!(lang, "tie-won", name = name(side), game, is_replay)
        }
        TieState::Decided(side, Advancement::Seeding) => {
            let games = lang.list(tie.games.iter().map(ToString::to_string));
            say!(lang, "tie-seeding", name = name(side), games)
        }
        TieState::Decided(side, Advancement::Walkover) => {
            say!(lang, "tie-walkover", name = name(side))
        }
        TieState::Empty => say!(lang, "tie-empty"),
    }
}
