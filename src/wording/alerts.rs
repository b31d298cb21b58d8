//! Letters to the operator.

use itertools::Itertools;
use serde_json::json;

use super::Draft;
use super::markup::quoted;
use super::time::moment;
use crate::club::{Alert, Erasure, RestoreDoubt, RestoreReport, RestoreSource};
use crate::ids::GameId;
use crate::language::{Language, escaped, say};
use crate::store::{Mentions, Player, variant_name};
use crate::text::one_line;
use crate::time::{Time, Zone};

fn draft(subject: String, notes: Vec<String>) -> Draft {
    Draft::club("alert", &subject, json!({ "notes": notes }))
}

pub(super) fn letter(lang: &Language, zone: &Zone, alert: &Alert) -> Draft {
    draft(subject(lang, alert), alert_paragraphs(lang, zone, alert))
}

/// One that [can wait](Alert::can_wait) has no letter of its own, and so no subject.
fn subject(lang: &Language, alert: &Alert) -> String {
    use Alert::*;
    match alert {
        MailParked { .. } | MailWithheld { .. } => say!(lang, "subject-mail-parked"),
        GameStuck { .. } => say!(lang, "subject-game-stuck"),
        DigestFailed { .. } => say!(lang, "subject-digest-failed"),
        UnreadSince(_) => say!(lang, "subject-unread"),
        SendingPaused { .. } => say!(lang, "subject-sending-paused"),
        SendingWasDown { .. } => say!(lang, "subject-unsent"),
        Unheard(_) | NeverHeard => say!(lang, "subject-unheard"),
        Complaint(_) => say!(lang, "subject-complaint"),
        HeardAgain { .. } => say!(lang, "subject-heard-again"),
        ClockCorrected { .. } => say!(lang, "subject-clock-corrected"),
        UnknownBoard(_) => say!(lang, "subject-unknown-board"),
        Bounced { .. } => say!(lang, "subject-bounced"),
        LetterFailed { .. } | InvitationFailed { .. } => say!(lang, "subject-letter-failed"),
        FailsDmarc { .. } => say!(lang, "subject-fails-dmarc"),
        WantsToJoin { .. } => say!(lang, "subject-wants-to-join"),
        SeasonOver { .. } => String::new(),
        TieContested { .. } => say!(lang, "subject-tie-contested"),
        Restored(_) => say!(lang, "subject-restored"),
        Forgotten(_) => say!(lang, "subject-forgotten"),
        OtherAddress { .. } => say!(lang, "subject-other-address"),
        KeyMade { .. } => say!(lang, "subject-key-made"),
        CopyFailing { .. } | CopyNotRenewed { .. } | CopyHadGap => say!(lang, "subject-copy"),
        ArchiveStale { .. } => say!(lang, "subject-archive-stale"),
        Damaged { .. } => say!(lang, "subject-damaged"),
    }
}

/// What has happened, and then what to do about it, if there is anything.
pub fn alert_paragraphs(lang: &Language, zone: &Zone, alert: &Alert) -> Vec<String> {
    use Alert::*;
    let at = |time: &Time| moment(lang, zone, *time);
    match alert {
        MailParked { mail, why } => vec![
            say!(lang, "alert-mail-parked", mail = mail.0, why = one_line(why)),
            say!(lang, "alert-mail-parked-how", mail = mail.0),
        ],
        MailWithheld { mail, why } => vec![
            say!(lang, "alert-mail-parked", mail = mail.0, why = one_line(why)),
            say!(lang, "alert-mail-withheld-how", mail = mail.0),
        ],
        GameStuck { game, error } => vec![say!(lang, "alert-game-stuck", game = game.0, error)],
        DigestFailed { error } => vec![say!(lang, "alert-digest-failed", error)],
        UnreadSince(since) => vec![say!(lang, "alert-unread", since = at(since))],
        SendingPaused { since, reason } => vec![
            say!(lang, "alert-sending-paused", since = at(since), reason = one_line(reason)),
            say!(lang, "alert-sending-paused-how"),
        ],
        SendingWasDown { from, until } => {
            vec![say!(lang, "alert-unsent", from = at(from), until = at(until))]
        }
        Unheard(since) => {
            vec![say!(lang, "alert-unheard", since = at(since)), say!(lang, "alert-unheard-how")]
        }
        NeverHeard => vec![say!(lang, "alert-never-heard"), say!(lang, "alert-never-heard-how")],
        Complaint(name) => {
            let name = name.clone().unwrap_or_else(|| say!(lang, "alert-someone"));
            vec![say!(lang, "alert-complaint", name), say!(lang, "alert-complaint-how")]
        }
        HeardAgain { from, until } => {
            vec![say!(lang, "alert-heard-again", from = at(from), until = at(until))]
        }
        ClockCorrected { wrong, right } => {
            vec![say!(lang, "alert-clock-corrected", wrong = at(wrong), right = at(right))]
        }
        UnknownBoard(game) => {
            let what = match game {
                Some(game) => say!(lang, "alert-unknown-board", game = game.0),
                None => say!(lang, "alert-unknown-game"),
            };
            vec![what, say!(lang, "alert-unknown-board-how")]
        }
        Bounced { name, address, reason } => vec![
            say!(lang, "alert-bounced", name, address, reason),
            say!(lang, "alert-bounced-how"),
        ],
        LetterFailed { letter, reason } => vec![
            say!(lang, "alert-letter-failed", letter = letter.0, reason),
            say!(lang, "alert-letter-failed-how"),
        ],
        InvitationFailed { name, address, reason } => vec![
            say!(lang, "alert-bounced", name, address, reason),
            say!(lang, "alert-invitation-failed-how"),
        ],
        FailsDmarc { name, address } => vec![
            say!(lang, "alert-fails-dmarc", name, address),
            say!(lang, "alert-fails-dmarc-how"),
        ],
        WantsToJoin { address, name } => {
            vec![say!(lang, "alert-wants-to-join", address, name = escaped(name))]
        }
        &SeasonOver { ref name, passed_over: count, .. } => {
            let mut notes = vec![say!(lang, "alert-season-over", name)];
            notes.extend((count > 0).then(|| say!(lang, "alert-season-short", count)));
            notes.push(say!(lang, "alert-season-over-how"));
            notes
        }
        TieContested { name, games } => {
            let (count, games) = (games.len(), lang.list(games.iter().map(ToString::to_string)));
            vec![
                say!(lang, "alert-tie-contested", name, count, games),
                say!(lang, "alert-tie-contested-how"),
            ]
        }
        Restored(report) => restored(lang, zone, report),
        Forgotten(erasure) => erased(lang, erasure),
        OtherAddress { name, address } => vec![say!(lang, "alert-other-address", name, address)],
        KeyMade { file } => vec![say!(lang, "alert-key-made", file)],
        CopyFailing { since, reason } => vec![
            say!(lang, "alert-copy-failing", since = at(since), reason = one_line(reason)),
            say!(lang, "alert-copy-failing-how"),
        ],
        CopyNotRenewed { reason } => {
            vec![say!(lang, "alert-copy-not-renewed", reason = one_line(reason))]
        }
        CopyHadGap => vec![say!(lang, "alert-copy-had-gap")],
        ArchiveStale { reason } => {
            vec![say!(lang, "alert-archive-stale", reason = one_line(reason))]
        }
        Damaged { mail, error } => {
            let mut notes = vec![say!(lang, "alert-damaged", error = one_line(error))];
            notes.extend(mail.map(|mail| say!(lang, "alert-damaged-mail", mail = mail.0)));
            notes.push(say!(lang, "alert-damaged-how"));
            notes
        }
    }
}

/// The texts themselves are not given, since the operator may sit in the games that they are about.
pub fn erased(lang: &Language, erasure: &Erasure) -> Vec<String> {
    let Erasure { name, addresses, pseudonym, mentions, set_aside } = erasure;
    let mut notes = vec![
        say!(lang, "alert-forgotten", name, pseudonym),
        say!(lang, "alert-forgotten-mailbox", addresses = addresses.join(", ")),
    ];
    let files = set_aside.iter().map(|it| it.file.display().to_string());
    notes.extend(files.map(|file| say!(lang, "alert-forgotten-set-aside", file)));
    notes.extend((*mentions != Mentions::default()).then(|| say!(lang, "alert-forgotten-places")));
    for (place, ids) in &mentions.texts {
        let (place, ids) = (variant_name(place), ids.iter().join(" "));
        notes.push(say!(lang, "alert-forgotten-texts", place, ids));
    }
    for (kind, names) in [("season", &mentions.seasons), ("player", &mentions.guests)] {
        let rename =
            |name: &String| say!(lang, "alert-forgotten-rename", kind, name = escaped(name));
        notes.extend(names.iter().map(rename));
    }
    notes
}

pub fn restored(lang: &Language, zone: &Zone, report: &RestoreReport) -> Vec<String> {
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
    draft(say!(lang, "subject-probe"), vec![say!(lang, "probe")])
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
    let words = format!("{heading}\n{}", quoted(lang, words));
    draft(say!(lang, "subject-member-wrote"), vec![words, how])
}
