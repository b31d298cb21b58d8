//! The secretary's weekly letter, and the answers to his orders.

use anyhow::Result;
use itertools::Itertools;

use super::markup::{bullets, quoted};
use super::seasons::{seats_given_up, withdrawal};
use super::time::moment;
use super::{Draft, Reader, alerts, help, refusal};
use crate::club::{OrderResult, SecretaryAnswer, Week};
use crate::language::{Language, say, yes_or_no};
use crate::text::one_line;

/// A longer list says how many more there are.
const MOST_MISHAPS: usize = 30;

pub(super) fn week(reader: &Reader, week: &Week) -> Draft {
    let (lang, zone) = (reader.lang, reader.zone);
    let mut needs = Vec::from_iter(week.cases.iter().map(|&(game, since)| {
        say!(lang, "week-case", game = game.0, since = moment(lang, zone, since))
    }));
    needs.extend(week.vacancies.iter().map(|game| say!(lang, "week-vacancy", game = game.0)));
    needs.extend(
        (week.parked_mail > 0).then(|| say!(lang, "week-parked", count = week.parked_mail)),
    );
    needs.extend(week.unreachable.iter().map(|name| say!(lang, "week-unreachable", name)));
    needs.extend(week.silent.iter().map(|name| say!(lang, "week-silent", name)));
    needs.extend(
        week.alerts.iter().map(|alert| alerts::alert_paragraphs(lang, zone, alert).join(" ")),
    );

    let mut news = Vec::from_iter(week.mishaps.iter().take(MOST_MISHAPS).map(|(game, season)| {
        let narrator = reader.narrator(game);
        let (players, result) = (lang.list(narrator.player_names()), narrator.whose_turn());
        match season {
            Some(season) => {
                say!(lang, "week-season-game", game = game.id.0, season, players, result)
            }
            None => say!(lang, "week-game", game = game.id.0, players, result),
        }
    }));
    let more = week.mishaps.len().saturating_sub(MOST_MISHAPS);
    news.extend((more > 0).then(|| say!(lang, "week-more", count = more)));
    let (count, names) = (week.newcomers.len(), lang.list(&week.newcomers));
    news.extend((count > 0).then(|| say!(lang, "week-newcomers", count, names)));
    news.extend((week.finished > 0).then(|| say!(lang, "week-finished", count = week.finished)));

    let mut notes = vec![match needs.is_empty() {
        true => say!(lang, "week-needs-nothing"),
        false => bullets(&say!(lang, "week-needs"), needs),
    }];
    notes.extend((!news.is_empty()).then(|| bullets(&say!(lang, "week-news"), news)));
    notes.push(say!(lang, "week-how"));
    Draft::plain(say!(lang, "subject-week", needs = yes_or_no(week.needs_him())), &notes)
}

pub(super) fn answer(reader: &Reader, answer: &SecretaryAnswer) -> Result<Draft> {
    let lang = reader.lang;
    let listed = |lead: String, results: &[OrderResult]| {
        Vec::from_iter([lead].into_iter().chain(results.iter().map(|it| result(lang, it))))
    };
    let notes = match answer {
        SecretaryAnswer::Proposed { results, unread, .. } => {
            let mut notes = listed(say!(lang, "orders-proposed"), results);
            let unread = Some(unread.join("\n")).filter(|it| !it.is_empty());
            notes.extend(unread.map(|it| say!(lang, "orders-unread") + "\n" + &quoted(lang, &it)));
            notes.push(say!(lang, "orders-confirm"));
            let subject = say!(lang, "subject-orders-proposed");
            return Ok(Draft::plain(subject, &notes).asking_yes_or_no(lang));
        }
        SecretaryAnswer::Done(results) => listed(say!(lang, "orders-done"), results),
        SecretaryAnswer::Dropped => vec![say!(lang, "orders-dropped")],
        SecretaryAnswer::Refused(why) => {
            vec![one_line(&refusal(lang, reader.zone, why)), say!(lang, "orders-dropped")]
        }
        SecretaryAnswer::Help => vec![help::page(reader, "secretary")?],
    };
    Ok(Draft::plain(say!(lang, "subject-orders"), &notes))
}

fn result(lang: &Language, result: &OrderResult) -> String {
    match result {
        OrderResult::Announced { words, readers } => {
            say!(lang, "order-announce", count = readers) + "\n" + &quoted(lang, words)
        }
        OrderResult::Invited { name, address } => say!(lang, "order-invite", name, address),
        OrderResult::Retired { name, gets_a_letter, report } => {
            let mut games = seats_given_up(lang, &report.offered, &report.annulled);
            games.extend(
                report.forfeited.iter().map(|it| say!(lang, "order-lost-lately", game = it.0)),
            );
            let heading = say!(lang, "order-retire", name, letter = yes_or_no(*gets_a_letter));
            let seasons = report.seasons.iter().map(|it| withdrawal(lang, it, false));
            [bullets(&heading, games)].into_iter().chain(seasons).join("\n\n")
        }
        OrderResult::Replaced { old, new, season, games } => {
            say!(lang, "order-replace", old, new, season, count = games)
        }
        OrderResult::Closed { season, unfinished, unstarted } => {
            let heading = say!(lang, "order-close", season);
            let left = [
                (*unfinished > 0).then(|| say!(lang, "order-close-unfinished", count = unfinished)),
                (*unstarted > 0).then(|| say!(lang, "order-close-unstarted", count = unstarted)),
            ];
            bullets(&heading, left.into_iter().flatten())
        }
    }
}
