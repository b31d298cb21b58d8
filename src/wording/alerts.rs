//! Letters to the operator and to arbiters.

use std::collections::BTreeSet;

use serde_json::json;

use super::Draft;
use super::markup::quoted;
use super::time::moment;
use crate::club::Alert;
use crate::club::recovery::RestoreReport;
use crate::ids::GameId;
use crate::language::{Language, say};
use crate::store::Player;
use crate::text::one_line;
use crate::time::Zone;

pub(super) fn letter((subject, notes): (String, Vec<String>)) -> Draft {
    Draft::club("alert", &subject, json!({ "notes": notes }))
}

/// A subject and paragraphs.
pub fn alert(lang: &Language, zone: &Zone, alert: &Alert) -> (String, Vec<String>) {
    match alert {
        Alert::MailParked { mail, why } => (
            say!(lang, "subject-mail-parked"),
            vec![
                say!(lang, "alert-mail-parked", mail = mail.0, why = one_line(why)),
                say!(lang, "alert-mail-parked-how", mail = mail.0),
            ],
        ),
        Alert::MailWithheld { mail, why } => (
            say!(lang, "subject-mail-parked"),
            vec![
                say!(lang, "alert-mail-parked", mail = mail.0, why = one_line(why)),
                say!(lang, "alert-mail-withheld-how", mail = mail.0),
            ],
        ),
        Alert::GameStuck { game, error } => (
            say!(lang, "subject-game-stuck"),
            vec![say!(lang, "alert-game-stuck", game = game.0, error)],
        ),
        Alert::DigestFailed { error } => {
            (say!(lang, "subject-digest-failed"), vec![say!(lang, "alert-digest-failed", error)])
        }
        Alert::UnreadSince(since) => (
            say!(lang, "subject-unread"),
            vec![say!(lang, "alert-unread", since = moment(lang, zone, *since))],
        ),
        Alert::SendingPaused { since, reason } => (
            say!(lang, "subject-sending-paused"),
            vec![
                say!(
                    lang,
                    "alert-sending-paused",
                    since = moment(lang, zone, *since),
                    reason = one_line(reason)
                ),
                say!(lang, "alert-sending-paused-how"),
            ],
        ),
        Alert::SendingWasDown { from, until } => {
            let [from, until] = [from, until].map(|&at| moment(lang, zone, at));
            (say!(lang, "subject-unsent"), vec![say!(lang, "alert-unsent", from, until)])
        }
        Alert::Unheard(since) => (
            say!(lang, "subject-unheard"),
            vec![
                say!(lang, "alert-unheard", since = moment(lang, zone, *since)),
                say!(lang, "alert-unheard-how"),
            ],
        ),
        Alert::HeardAgain { from, until } => {
            let [from, until] = [from, until].map(|&at| moment(lang, zone, at));
            (say!(lang, "subject-heard-again"), vec![say!(lang, "alert-heard-again", from, until)])
        }
        Alert::ClockCorrected { wrong, right } => {
            let [wrong, right] = [wrong, right].map(|&at| moment(lang, zone, at));
            (
                say!(lang, "subject-clock-corrected"),
                vec![say!(lang, "alert-clock-corrected", wrong, right)],
            )
        }
        Alert::UnknownBoard(game) => {
            let what = match game {
                Some(game) => say!(lang, "alert-unknown-board", game = game.0),
                None => say!(lang, "alert-unknown-game"),
            };
            (say!(lang, "subject-unknown-board"), vec![what, say!(lang, "alert-unknown-board-how")])
        }
        Alert::Bounced { name, address, reason } => (
            say!(lang, "subject-bounced"),
            vec![
                say!(lang, "alert-bounced", name, address, reason),
                say!(lang, "alert-bounced-how"),
            ],
        ),
        Alert::LetterFailed { letter, reason } => (
            say!(lang, "subject-letter-failed"),
            vec![
                say!(lang, "alert-letter-failed", letter = letter.0, reason),
                say!(lang, "alert-letter-failed-how"),
            ],
        ),
        Alert::FailsDmarc { name, address } => (
            say!(lang, "subject-fails-dmarc"),
            vec![
                say!(lang, "alert-fails-dmarc", name, address),
                say!(lang, "alert-fails-dmarc-how"),
            ],
        ),
        Alert::WantsToJoin { address, name } => (
            say!(lang, "subject-wants-to-join"),
            vec![say!(lang, "alert-wants-to-join", address, name = crate::language::escaped(name))],
        ),
        &Alert::SeasonOver { ref name, passed_over: count, .. } => {
            let mut notes = vec![say!(lang, "alert-season-over", name)];
            notes.extend((count > 0).then(|| say!(lang, "alert-season-short", count)));
            notes.push(say!(lang, "alert-season-over-how"));
            (say!(lang, "subject-season-over"), notes)
        }
        Alert::TieContested { name, games } => {
            let (count, games) = (games.len(), lang.list(games.iter().map(ToString::to_string)));
            let notes = vec![
                say!(lang, "alert-tie-contested", name, count, games),
                say!(lang, "alert-tie-contested-how"),
            ];
            (say!(lang, "subject-tie-contested"), notes)
        }
        Alert::Restored(report) => (say!(lang, "subject-restored"), restored(lang, report)),
        Alert::Damaged { mail, error } => {
            let mut notes = vec![say!(lang, "alert-damaged", error = one_line(error))];
            notes.extend(mail.map(|mail| say!(lang, "alert-damaged-mail", mail = mail.0)));
            notes.push(say!(lang, "alert-damaged-how"));
            (say!(lang, "subject-damaged"), notes)
        }
    }
}

fn restored(lang: &Language, report: &RestoreReport) -> Vec<String> {
    fn listed<T: ToString>(lang: &Language, items: &BTreeSet<T>) -> Option<String> {
        (!items.is_empty()).then(|| lang.list(items.iter().map(T::to_string)))
    }
    let games = |games| listed(lang, games);
    let differences = [
        games(&report.broken_games).map(|games| say!(lang, "alert-restored-broken", games)),
        games(&report.unchecked_games).map(|games| say!(lang, "alert-restored-unchecked", games)),
        games(&report.lost_games).map(|games| say!(lang, "alert-restored-games", games)),
        games(&report.lost_rulings).map(|games| say!(lang, "alert-restored-rulings", games)),
        games(&report.renumbered_games).map(|games| say!(lang, "alert-restored-numbers", games)),
        listed(lang, &report.changed_members)
            .map(|it| say!(lang, "alert-restored-members", names = it)),
        listed(lang, &report.unknown_writers)
            .map(|it| say!(lang, "alert-restored-lost", writers = it)),
        listed(lang, &report.mail_set_aside).map(|mail| say!(lang, "alert-restored-mail", mail)),
    ];
    let mut notes = vec![say!(lang, "alert-restored", count = report.games_resent)];
    notes.extend(differences.into_iter().flatten());
    notes.push(match report.is_compared {
        true => say!(lang, "alert-restored-compared"),
        false => say!(lang, "alert-restored-how"),
    });
    notes
}

pub(super) fn probe(lang: &Language) -> Draft {
    letter((say!(lang, "subject-probe"), vec![say!(lang, "probe")]))
}

pub(super) fn from_member(
    lang: &Language,
    from: &Player,
    game: Option<GameId>,
    words: &str,
) -> Draft {
    let heading = match game {
        Some(game) => say!(lang, "member-wrote-about", name = &from.name, game = game.0),
        None => say!(lang, "member-wrote", name = &from.name),
    };
    let how = say!(lang, "member-wrote-how", address = &from.address);
    letter((
        say!(lang, "subject-member-wrote"),
        vec![format!("{heading}\n{}", quoted(lang, words)), how],
    ))
}
