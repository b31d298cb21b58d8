//! What entrants are told. A table is a list of sentences, since columns fall apart in a proportional font.

use anyhow::Result;

use super::{SeasonRow, SeasonTable, seated};
use crate::chess::variants::Game;
use crate::language::{Worded, english};
use crate::league::{Format, TieBreak};
use crate::service::{Desk, decline};
use crate::store::Player;
use crate::store::seasons::{Fixture, Season};
use crate::wording::{bullets, listed, one_line};

const MOST_TABLES_IN_A_LETTER: usize = 5;
const MOST_SEASONS_NAMED: usize = 10;

/// "1 game", "2 games"
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Goes in the first letter of each game.
pub fn aside(season: &Season, fixture: &Fixture) -> String {
    format!("This game counts for the season \"{}\", in its round {}.", season.name, fixture.round)
}

/// The letter to the entrant in this place.
pub fn entry(
    season: &Season,
    game: &Game,
    entrants: &[Player],
    fixtures: &[Fixture],
    place: usize,
) -> Vec<String> {
    let (charter, format) = (&season.charter, season.charter.format);
    let his = |fixture: &Fixture| {
        let seat = fixture.places.iter().position(|&seated| seated == place)?;
        let (players, title) =
            (seated(fixture, entrants), game.seat_title(*game.seats().get(seat)?));
        let names = |opposed: bool| {
            let others = players.iter().enumerate().filter(|&(other, _)| other != seat);
            let wanted = others.filter(|&(other, _)| format.opposes(seat, other) == opposed);
            listed(wanted.map(|(_, player)| &player.name))
        };
        let (partner, opponents) = (names(false), names(true));
        let with = if partner.is_empty() { partner } else { format!(" with {partner},") };
        Some(format!("Round {}: {title},{with} against {opponents}.", fixture.round))
    };
    let games: Vec<String> = fixtures.iter().filter_map(his).collect();
    let options = match charter.options.as_slice() {
        [] => String::new(),
        options => format!(" ({})", options.join(", ")),
    };
    let pace = match charter.limit.filter(|&limit| limit < games.len()) {
        Some(limit) => format!(
            "You play at most {} at a time, and the next starts by itself when all its players \
             have room.",
            counted(limit, "game")
        ),
        None => "All your games start now.".into(),
    };
    let draw = if format == Format::Tables { "a quarter" } else { "a half" };
    let mut notes = vec![
        format!(
            "You are entered in \"{}\", a season of {}{options} for {} players. {}",
            season.name,
            game.title(),
            entrants.len(),
            format.words(english())
        ),
        format!(
            "{pace} Each game has its own letters: send your moves in answer to those, not to \
             this one. The clock is {}.",
            charter.control.clock.in_words()
        ),
        bullets(&format!("You have {}:", counted(games.len(), "game")), games),
    ];
    notes.extend(season.shortfall.iter().map(|shortfall| {
        format!("With {} players the schedule is not quite even. {shortfall}", entrants.len())
    }));
    notes.push(bullets(
        &format!("A win scores 1 point and a draw {draw}. Ties are broken by, in this order:"),
        charter.tie_breaks.iter().map(|tie_break| tie_break.words(english())),
    ));
    notes.push("You can reply \"standings\" for the table.".into());
    notes
}

impl SeasonTable {
    /// How far the season has come.
    pub fn progress_in_words(&self) -> String {
        let (over, playing, unstarted) =
            (self.games_over, self.games_playing, self.games_unstarted);
        let mut parts =
            vec![format!("{over} of {} over", counted(over + playing + unstarted, "game"))];
        match self.closed {
            true => parts.extend((playing > 0).then(|| format!("{playing} still to be decided"))),
            false => parts.extend((playing > 0).then(|| format!("{playing} being played"))),
        }
        let fate = if self.closed { "never started" } else { "still to start" };
        parts.extend((unstarted > 0).then(|| format!("{unstarted} {fate}")));
        parts.join(", ")
    }

    /// The tie-break that puts this row ahead of the next, if one does.
    fn decider(&self, row: &SeasonRow, next: &SeasonRow) -> Option<TieBreak> {
        let mut figures = self.tie_breaks.iter().zip(row.tie_breaks.iter().zip(&next.tie_breaks));
        let (&tie_break, _) = figures.find(|(_, (his, other))| his != other)?;
        (row.points == next.points).then_some(tie_break)
    }
}

impl SeasonRow {
    /// Forfeits and substitutes, if there were any.
    pub fn marks(&self) -> String {
        let marks = [
            (self.forfeits, "forfeited"),
            (self.won_by_forfeit, "won by forfeit"),
            (self.substitutions, "with a substitute"),
        ];
        let marks = marks.iter().filter(|(count, _)| *count > 0);
        marks.map(|(count, what)| format!("{count} {what}")).collect::<Vec<_>>().join(", ")
    }

    fn record_in_words(&self) -> String {
        if self.played == 0 {
            return "no result yet".into();
        }
        let results = [("won", self.won), ("drew", self.drawn), ("lost", self.lost)];
        let results = results.iter().filter(|(_, count)| *count > 0);
        let results: Vec<_> = results.map(|(verb, count)| format!("{verb} {count}")).collect();
        let unit = if self.points == 1.0 { "point" } else { "points" };
        let marks =
            if self.marks().is_empty() { String::new() } else { format!("; {}", self.marks()) };
        format!("{} {unit} ({}{marks})", self.points, results.join(", "))
    }
}

impl Desk<'_> {
    pub(super) fn table_in_words(&self, table: &SeasonTable) -> Result<String> {
        let mut lines = Vec::new();
        for (place, row) in table.rows.iter().enumerate() {
            let name = self.row_name(row)?;
            let is_shared = table.rows.iter().filter(|other| other.rank == row.rank).count() > 1;
            let decider = table.rows.get(place + 1).and_then(|next| table.decider(row, next));
            lines.push(match table.rows.iter().any(|row| row.played > 0) {
                false => name,
                true => format!(
                    "No. {}{}: {name}, {}{}.",
                    row.rank,
                    if is_shared { " (shared)" } else { "" },
                    row.record_in_words(),
                    decider.map(|decider| format!(", ahead on {decider}")).unwrap_or_default()
                ),
            });
        }
        let what = if table.is_final() { "final table" } else { "table" };
        let (name, title, progress) = (&table.name, &table.title, table.progress_in_words());
        Ok(bullets(&format!("The {what} of \"{name}\" ({title}), with {progress}:"), lines))
    }

    /// The answer to `standings`, in the markup of letters.
    pub(in crate::service) fn standings_in_words(&self, name: Option<&str>) -> Result<String> {
        let all = self.store.seasons()?;
        let Some(newest) = all.first() else {
            return Ok("The club has not held a season yet.".into());
        };
        let mut shown: Vec<&Season> = match name {
            Some(name) => answering_to(&all, name),
            None if all.iter().all(|season| season.is_closed) => vec![newest],
            None => all.iter().filter(|season| !season.is_closed).collect(),
        };
        shown.truncate(MOST_TABLES_IN_A_LETTER);
        let others = all.iter().filter(|season| shown.iter().all(|shown| shown.id != season.id));
        let others =
            listed(others.take(MOST_SEASONS_NAMED).map(|season| format!("\"{}\"", season.name)));
        if shown.is_empty() {
            return decline(format!("No season goes by that name. You can ask for {others}."));
        }
        let tables = shown.iter().map(|season| self.table_in_words(&self.season_table(season)?));
        let mut paragraphs = tables.collect::<Result<Vec<_>>>()?;
        if name.is_none() && !others.is_empty() {
            paragraphs.push(format!(
                "For another season, put a word or two of its name after \"standings\": {others}."
            ));
        }
        Ok(paragraphs.join("\n\n"))
    }
}

/// The season of that name; or else those with these words in their names, or of that game.
fn answering_to<'a>(seasons: &'a [Season], asked: &str) -> Vec<&'a Season> {
    let asked = one_line(asked).to_lowercase();
    if let Some(named) = seasons.iter().find(|season| season.name.to_lowercase() == asked) {
        return vec![named];
    }
    let answers = |season: &&Season| {
        let name = season.name.to_lowercase();
        season.charter.variant == asked || asked.split(' ').all(|word| name.contains(word))
    };
    seasons.iter().filter(answers).collect()
}
