//! What a season's entrants are told. A table is a list of sentences, since columns fall apart in a proportional font.

use itertools::Itertools;

use super::markup::bullets;
use super::{Draft, Reader, cups, entries, typed};
use crate::chess::rules::Rules;
use crate::club::seasons::seated;
use crate::club::{SeasonRow, SeasonSection, SeasonTable, WithdrawalReport};
use crate::ids::GameId;
use crate::language::{Language, Worded, say, yes_or_no};
use crate::league::{Format, Progress};
use crate::store::Player;
use crate::store::seasons::{Fixture, Season, Withdrawal};

/// The paragraphs of the letter to an entrant.
pub(super) fn entry(
    reader: &Reader,
    season: &Season,
    table: &SeasonTable,
    rules: &Rules,
    entrants: &[Player],
    fixtures: &[Fixture],
) -> Vec<String> {
    let (lang, charter, format) = (reader.lang, &season.charter, season.charter.format);
    let his_game = |fixture: &Fixture| {
        let players = seated(fixture, entrants);
        let seat = players
            .iter()
            .position(|player| reader.player.is_some_and(|reader| reader.id == player.id))?;
        let names = |opposed: bool| {
            let others = players
                .iter()
                .enumerate()
                .filter(|&(other, _)| other != seat && format.opposes(seat, other) == opposed);
            lang.list(others.map(|(_, player)| &player.name))
        };
        let round = fixture.round;
        let seat = lang.seat(rules.seat_title(rules.seats().nth(seat)?));
        let partner = names(false);
        let opponents = names(true);
        Some(match partner.is_empty() {
            true => say!(lang, "entry-game", round, seat, opponents),
            false => say!(lang, "entry-team-game", round, seat, partner, opponents),
        })
    };
    let to_play = fixtures.iter().filter(|it| it.progress != Progress::Cancelled);
    let games = to_play.filter_map(his_game).collect_vec();
    let section = reader.player.and_then(|it| table.section_of(it.id));
    let game = game_title(lang, rules.title(), &charter.options);
    let pace = match charter.limit.filter(|&limit| limit < games.len()) {
        Some(limit) => say!(lang, "entry-limit", limit),
        None => say!(lang, "entry-no-limit"),
    };
    let mut opening =
        vec![say!(lang, "entry", season = &season.name, game, players = table.players())];
    let size = section.map_or(0, |(_, rows)| rows.len() * format.entrants_a_row());
    opening.extend(section.filter(|_| table.sections.len() > 1).map(|(it, _)| {
        match format.is_match() {
            true => say!(lang, "entry-team", team = &it.name),
            false => say!(lang, "entry-section", section = &it.name, players = size),
        }
    }));
    let mut notes = vec![
        opening.join(" ") + " " + &format.words(lang),
        pace + " " + &say!(lang, "entry-letters", clock = charter.control.clock.words(lang)),
        bullets(&say!(lang, "entry-games", count = games.len()), games),
    ];
    notes.extend(super::set_start(lang, rules, &charter.start));
    let uneven = section.and_then(|(it, _)| it.shortfall.as_ref()).map(|it| it.words(lang));
    notes.extend(uneven.map(|shortfall| say!(lang, "entry-uneven", players = size, shortfall)));
    let scoring = say!(lang, "entry-scoring", four_way = yes_or_no(format == Format::Tables));
    let tie_breaks = charter.tie_breaks.iter().map(|tie_break| tie_break.words(lang));
    notes.extend((!format.is_match()).then(|| bullets(&scoring, tie_breaks)));
    notes.push(say!(lang, "entry-standings"));
    notes
}

pub(super) fn game_title(lang: &Language, title: &str, options: &[String]) -> String {
    let (title, options) = (lang.game(title), typed::options(lang, options));
    if options.is_empty() { title } else { format!("{title} ({})", options.join(", ")) }
}

pub(super) fn table_letter(
    lang: &Language,
    table: &SeasonTable,
    changed_by: Option<GameId>,
) -> Draft {
    let subject = match table.is_final() {
        true => say!(lang, "subject-final-table", game = lang.game(&table.title)),
        false => say!(lang, "subject-season-closed", game = lang.game(&table.title)),
    };
    let lead = match changed_by {
        Some(game) => say!(lang, "table-changed", game = game.0),
        None => say!(lang, "table-closed"),
    };
    Draft::answer(subject, &[lead, ranking(lang, table)])
}

pub(super) fn withdrawal_letter(
    reader: &Reader,
    report: &WithdrawalReport,
    table: &SeasonTable,
) -> Draft {
    let (lang, is_reader) = (reader.lang, reader.player.is_some_and(|it| it.id == report.player));
    let subject = say!(lang, "subject-withdrawn", game = lang.game(&table.title));
    Draft::answer(subject, &[withdrawal(lang, report, is_reader), ranking(lang, table)])
}

/// What becomes of an entrant's played and unplayed games.
pub fn withdrawal(lang: &Language, report: &WithdrawalReport, is_reader: bool) -> String {
    let WithdrawalReport { season, name, finished, unplayed, offered, annulled, .. } = report;
    let void = yes_or_no(report.results == Withdrawal::ResultsVoid);
    let mut lines = vec![say!(lang, "withdrawal-finished", count = finished, void)];
    lines.extend(seats_given_up(lang, offered, annulled));
    let is_struck = report.results == Withdrawal::ResultsVoid && !offered.is_empty();
    lines.extend(is_struck.then(|| say!(lang, "withdrawal-playing-struck")));
    lines.push(match report.is_cup {
        true => say!(lang, "withdrawal-cup"),
        false => say!(lang, "withdrawal-unplayed", count = unplayed),
    });
    bullets(&say!(lang, "withdrawal", you = yes_or_no(is_reader), name, season), lines)
}

/// What becomes of the games that someone was playing when he was taken out.
pub fn seats_given_up(lang: &Language, offered: &[GameId], annulled: &[GameId]) -> Vec<String> {
    let offered = offered.iter().map(|game| say!(lang, "seat-offered", game = game.0));
    let (count, games) = (annulled.len(), lang.list(annulled.iter().map(ToString::to_string)));
    offered.chain((count > 0).then(|| say!(lang, "seats-annulled", count, games))).collect()
}

/// The answer to `standings`.
pub(super) fn standings(lang: &Language, tables: &[SeasonTable], others: &[String]) -> String {
    if tables.is_empty() {
        return say!(lang, "no-seasons");
    }
    let others = (!others.is_empty())
        .then(|| say!(lang, "other-seasons", seasons = lang.quotations(others)));
    tables.iter().map(|table| ranking(lang, table)).chain(others).join("\n\n")
}

pub fn ranking(lang: &Language, table: &SeasonTable) -> String {
    if let Some(entered) = &table.entries {
        return entries::listed(lang, table, entered);
    } else if let Some(bracket) = &table.bracket {
        return cups::in_a_letter(lang, table, bracket);
    }
    let line = |rows: &[SeasonRow], place: usize| {
        let (row, name) = (&rows[place], lang.list(&rows[place].names));
        if table.format.is_match() {
            return say!(lang, "table-board", board = row.rank, name, record = record(lang, row));
        } else if rows.iter().all(|row| row.played == 0) {
            return if row.withdrawn { format!("{name} ({})", remarks(lang, row)) } else { name };
        }
        let is_shared = rows.iter().filter(|other| other.rank == row.rank).count() > 1;
        let rank = say!(lang, "table-rank", rank = row.rank, shared = yes_or_no(is_shared));
        let record = record(lang, row);
        match rows.get(place + 1).and_then(|next| table.decider(row, next)) {
            Some(tie_break) => {
                say!(lang, "table-row-ahead", rank, name, record, tie_break = tie_break.to_string())
            }
            None => say!(lang, "table-row", rank, name, record),
        }
    };
    let (season, game, progress) = (&table.name, lang.game(&table.title), progress(lang, table));
    let heading =
        say!(lang, "table", is_final = yes_or_no(table.is_final()), season, game, progress);
    let list = |(section, rows): (_, &[SeasonRow])| {
        let title = section_title(lang, table, section).map(|title| format!("\n\n{title}"));
        bullets(&title.unwrap_or_default(), (0..rows.len()).map(|place| line(rows, place)))
    };
    heading + &table.parts().map(list).collect::<String>()
}

/// A team with its score, or a section's name. None for a league that is not divided.
pub fn section_title(
    lang: &Language,
    table: &SeasonTable,
    section: &SeasonSection,
) -> Option<String> {
    let SeasonSection { name, points, .. } = section;
    (table.sections.len() > 1).then(|| match table.format.is_match() {
        true => say!(lang, "table-team", name, points = *points, figure = lang.decimal(points)),
        false => say!(lang, "table-section", name),
    })
}

/// The parts whose counts are not zero.
fn tally<const N: usize>(parts: [(usize, String); N]) -> String {
    parts.into_iter().filter(|(count, _)| *count > 0).map(|(_, part)| part).join(", ")
}

/// How far the season has come.
pub fn progress(lang: &Language, table: &SeasonTable) -> String {
    if table.entries.is_some() && table.closed {
        return say!(lang, "entries-called-off");
    } else if table.entries.is_some() {
        return say!(lang, "entries-progress", count = table.players());
    } else if let Some(bracket) = &table.bracket {
        let over = bracket.ties.iter().filter(|tie| tie.outcome().is_some()).count();
        return say!(lang, "bracket-progress", over, all = bracket.ties.len());
    }
    let (over, playing, unstarted, closed) =
        (table.games_over, table.games_playing, table.games_unstarted, yes_or_no(table.closed));
    tally([
        (1, say!(lang, "progress-over", over, all = over + playing + unstarted)),
        (playing, say!(lang, "progress-playing", playing, closed)),
        (unstarted, say!(lang, "progress-unstarted", unstarted, closed)),
    ])
}

/// A row's forfeits and substitutes, if there were any.
pub fn remarks(lang: &Language, row: &SeasonRow) -> String {
    tally([
        (row.forfeits, say!(lang, "row-forfeited", count = row.forfeits)),
        (row.won_by_forfeit, say!(lang, "row-won-by-forfeit", count = row.won_by_forfeit)),
        (row.substitutions, say!(lang, "row-substituted", count = row.substitutions)),
        (row.withdrawn.into(), say!(lang, "row-withdrawn")),
    ])
}

fn record(lang: &Language, row: &SeasonRow) -> String {
    if row.played == 0 {
        return if row.withdrawn { remarks(lang, row) } else { say!(lang, "row-no-result") };
    }
    let mut results = tally([
        (row.won, say!(lang, "row-won", count = row.won)),
        (row.drawn, say!(lang, "row-drew", count = row.drawn)),
        (row.lost, say!(lang, "row-lost", count = row.lost)),
    ]);
    let remarks = remarks(lang, row);
    if !remarks.is_empty() {
        results += &format!("; {remarks}");
    }
    say!(lang, "row-points", points = row.points, figure = lang.decimal(row.points), results)
}
