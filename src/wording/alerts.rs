//! Letters to the operator and to arbiters.

use serde_json::json;

use super::Draft;
use super::markup::quoted;
use super::time::moment;
use crate::club::{Alert, Erasure, RestoreDoubt, RestoreReport, RestoreSource};
use crate::ids::GameId;
use crate::language::{Language, escaped, say};
use crate::store::{Mentions, Player, variant_name};
use crate::text::one_line;
use crate::time::Zone;

pub(super) fn letter((subject, notes): (String, Vec<String>)) -> Draft {
    Draft::club("alert", &subject, json!({ "notes": notes }))
}

/// A subject and paragraphs. One that [can wait](Alert::can_wait) has no letter of its own, and so no subject.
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
        Alert::NeverHeard => (
            say!(lang, "subject-unheard"),
            vec![say!(lang, "alert-never-heard"), say!(lang, "alert-never-heard-how")],
        ),
        Alert::Complaint(name) => {
            let name = name.clone().unwrap_or_else(|| say!(lang, "alert-someone"));
            let notes =
                vec![say!(lang, "alert-complaint", name), say!(lang, "alert-complaint-how")];
            (say!(lang, "subject-complaint"), notes)
        }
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
            vec![say!(lang, "alert-wants-to-join", address, name = escaped(name))],
        ),
        &Alert::SeasonOver { ref name, passed_over: count, .. } => {
            let mut notes = vec![say!(lang, "alert-season-over", name)];
            notes.extend((count > 0).then(|| say!(lang, "alert-season-short", count)));
            notes.push(say!(lang, "alert-season-over-how"));
            (String::new(), notes)
        }
        Alert::TieContested { name, games } => {
            let (count, games) = (games.len(), lang.list(games.iter().map(ToString::to_string)));
            let notes = vec![
                say!(lang, "alert-tie-contested", name, count, games),
                say!(lang, "alert-tie-contested-how"),
            ];
            (say!(lang, "subject-tie-contested"), notes)
        }
        Alert::Restored(report) => (say!(lang, "subject-restored"), restored(lang, zone, report)),
        Alert::Forgotten(erasure) => (say!(lang, "subject-forgotten"), erased(lang, erasure)),
        Alert::OtherAddress { name, address } => (
            say!(lang, "subject-other-address"),
            vec![say!(lang, "alert-other-address", name, address)],
        ),
        Alert::KeyMade { file } => {
            (say!(lang, "subject-key-made"), vec![say!(lang, "alert-key-made", file)])
        }
        Alert::CopyFailing { since, reason } => {
            let (since, reason) = (moment(lang, zone, *since), one_line(reason));
            let notes = vec![
                say!(lang, "alert-copy-failing", since, reason),
                say!(lang, "alert-copy-failing-how"),
            ];
            (say!(lang, "subject-copy"), notes)
        }
        Alert::CopyNotRenewed { reason } => (
            say!(lang, "subject-copy"),
            vec![say!(lang, "alert-copy-not-renewed", reason = one_line(reason))],
        ),
        Alert::CopyHadGap => (say!(lang, "subject-copy"), vec![say!(lang, "alert-copy-had-gap")]),
        Alert::ArchiveStale { reason } => (
            say!(lang, "subject-archive-stale"),
            vec![say!(lang, "alert-archive-stale", reason = one_line(reason))],
        ),
        Alert::Damaged { mail, error } => {
            let mut notes = vec![say!(lang, "alert-damaged", error = one_line(error))];
            notes.extend(mail.map(|mail| say!(lang, "alert-damaged-mail", mail = mail.0)));
            notes.push(say!(lang, "alert-damaged-how"));
            (say!(lang, "subject-damaged"), notes)
        }
    }
}

/// The texts themselves are not given, since the operator may sit in the games that they are about.
pub fn erased(lang: &Language, erasure: &Erasure) -> Vec<String> {
    let Erasure { name, addresses, pseudonym, mentions } = erasure;
    let mut notes = vec![
        say!(lang, "alert-forgotten", name, pseudonym),
        say!(lang, "alert-forgotten-mailbox", addresses = addresses.join(", ")),
    ];
    notes.extend((*mentions != Mentions::default()).then(|| say!(lang, "alert-forgotten-places")));
    for (place, ids) in &mentions.texts {
        let ids: Vec<_> = ids.iter().map(ToString::to_string).collect();
        notes.push(say!(
            lang,
            "alert-forgotten-texts",
            place = variant_name(place),
            ids = ids.join(" ")
        ));
    }
    for (kind, names) in [("season", &mentions.seasons), ("player", &mentions.guests)] {
        let rename =
            |name: &String| say!(lang, "alert-forgotten-rename", kind, name = escaped(name));
        notes.extend(names.iter().map(rename));
    }
    notes
}

fn restored(lang: &Language, zone: &Zone, report: &RestoreReport) -> Vec<String> {
    let since = moment(lang, zone, report.mail_read);
    let mut notes = vec![match report.source {
        RestoreSource::Copy => say!(lang, "alert-restored-from-copy"),
        RestoreSource::File => say!(lang, "alert-restored-from-file"),
        RestoreSource::OldDatabase => say!(lang, "alert-restored-from-database"),
    }];
    notes.push(say!(lang, "alert-restored-time", since = &since));
    notes.extend(report.doubts.iter().map(|doubt| match *doubt {
        RestoreDoubt::NoCopy => say!(lang, "alert-restored-no-copy"),
        RestoreDoubt::WrongKey => say!(lang, "alert-restored-wrong-key"),
        RestoreDoubt::GapAfter(entry) => say!(lang, "alert-restored-gap", entry),
        RestoreDoubt::SecondServer => say!(lang, "alert-restored-second-server"),
        RestoreDoubt::Damaged => say!(lang, "alert-restored-damaged"),
    }));
    notes.extend((!report.doubts.is_empty()).then(|| say!(lang, "alert-restored-missing", since)));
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
