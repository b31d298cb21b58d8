//! `fourpost report`. It may be sent to every member, so it has no address, and nothing of what a
//! case is about.

use anyhow::{Context as _, Result};
use chrono::{Months, NaiveDate};
use itertools::Itertools;
use serde_json::{Value, json};

use super::context::Context;
use super::season::SeasonReport;
use super::terminal::counted;
use crate::club::{Club, GameView, Transaction};
use crate::game::EndReason;
use crate::ids::GameId;
use crate::language::english;
use crate::time::{DAY, later};
use crate::wording::Narrator;
use crate::wording::time::date;

/// In days.
const QUIET_AFTER: i64 = 30;

/// One part of the report, for a script and for people.
struct ReportPart {
    key: &'static str,
    value: Value,
    text: String,
}

pub fn print(context: &Context, club: &Club, month: Option<&str>) -> Result<()> {
    let (tx, today) = (club.tx(), club.zone.day(club.now()));
    let (first, last) = days(month, today).context("a month is written like 2027-03")?;
    let (from, until) = tx.zone.whole_days(first, last);
    let parts = tx.store.snapshot(|| {
        let (begun, ended) =
            (tx.store.games_begun(from, until)?, tx.store.games_ended(from, until)?);
        Ok([
            games(&tx, begun, ended.len())?,
            results(&tx, &ended)?,
            tables(&tx, &ended)?,
            cases(&tx)?,
            quiet(&tx)?,
        ])
    })?;
    let mut value = json!({"from": first, "to": last});
    parts.iter().for_each(|part| value[part.key] = part.value.clone());
    let [first, last] = [first, last].map(|day| day.format("%-d %B %Y"));
    let heading = format!("{}, from {first} to {last}.", tx.config.name);
    let texts = parts.iter().map(|part| &part.text).filter(|text| !text.is_empty());
    context.show(&value, || texts.fold(heading, |all, text| all + "\n\n" + text))
}

/// The first and the last.
fn days(month: Option<&str>, today: NaiveDate) -> Option<(NaiveDate, NaiveDate)> {
    let Some(month) = month else {
        return Some((today.checked_sub_months(Months::new(1))?.succ_opt()?, today));
    };
    let first = NaiveDate::parse_from_str(&format!("{}-01", month.trim()), "%Y-%m-%d").ok()?;
    Some((first, first.checked_add_months(Months::new(1))?.pred_opt()?))
}

fn listed(heading: &str, if_none: &str, lines: &[String]) -> String {
    match lines {
        [] => if_none.into(),
        _ => lines.iter().fold(heading.to_owned(), |text, line| format!("{text}\n- {line}")),
    }
}

fn games(tx: &Transaction, begun: usize, ended: usize) -> Result<ReportPart> {
    let (playing, free) = (tx.store.live_games()?.len(), tx.store.games_with_free_seats()?);
    let mut text = format!(
        "{} began and {ended} ended. The club now has {} in play.",
        counted(begun, "game"),
        counted(playing, "game")
    );
    for game in &free {
        text += &format!("\nGame {game} has a free seat, which \"sit {game}\" takes.");
    }
    let value =
        json!({"begun": begun, "ended": ended, "playing": playing, "with_free_seats": free});
    Ok(ReportPart { key: "games", value, text })
}

fn results(tx: &Transaction, ended: &[GameId]) -> Result<ReportPart> {
    let (mut values, mut lines) = (Vec::new(), Vec::new());
    for &id in ended {
        let game = GameView::load(tx, id)?;
        let Some(verdict) = game.state.verdict.as_ref().filter(|it| it.how != EndReason::Recorded)
        else {
            continue;
        };
        let narrator = Narrator::new(&game, tx.zone);
        let (players, result) = (narrator.player_names(), narrator.verdict(verdict));
        let seated = game.state.seats().zip(&players).filter(|(_, name)| !name.is_empty());
        let seated = english()
            .list(seated.map(|(seat, name)| format!("{name} ({})", game.rules.seat_title(seat))));
        lines.push(format!("Game {id}, {}: {seated}. {result}", game.rules.title()));
        values.push(
            json!({"id": id, "game": game.rules.name(), "players": players, "result": result}),
        );
    }
    Ok(ReportPart { key: "results", value: values.into(), text: listed("Results:", "", &lines) })
}

/// Of the open seasons, and of closed ones in which a game ended.
fn tables(tx: &Transaction, ended: &[GameId]) -> Result<ReportPart> {
    let mut reports = Vec::new();
    for season in tx.store.seasons()? {
        let games = tx.store.fixtures(season.id)?;
        if !season.is_closed || games.iter().filter_map(|it| it.game).any(|it| ended.contains(&it))
        {
            reports.push(SeasonReport::new(tx, &season)?);
        }
    }
    let text = reports.iter().map(SeasonReport::in_short).join("\n\n");
    Ok(ReportPart { key: "seasons", value: reports.iter().map(SeasonReport::json).collect(), text })
}

fn cases(tx: &Transaction) -> Result<ReportPart> {
    let (mut values, mut lines) = (Vec::new(), Vec::new());
    for case in tx.store.cases(false)? {
        let since = date(english(), tx.zone, case.opened);
        lines.push(format!("Case {} in game {}, since {since}.", case.id, case.game));
        values.push(json!({"id": case.id, "game": case.game, "opened": case.opened}));
    }
    let text = listed("Open cases:", "No case is open.", &lines);
    Ok(ReportPart { key: "open_cases", value: values.into(), text })
}

/// Only for the secretary's own scripts. The text may be announced, so it names nobody as quiet.
fn quiet(tx: &Transaction) -> Result<ReportPart> {
    let mut values = Vec::new();
    for (player, last, _) in tx.store.quiet_members(later(tx.now, -QUIET_AFTER * DAY))? {
        values.push(json!({"name": tx.store.player(player)?.name, "last_mail": last}));
    }
    Ok(ReportPart { key: "quiet_members", value: values.into(), text: String::new() })
}
