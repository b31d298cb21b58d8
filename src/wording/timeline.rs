//! A game's log and timeline, a line for each thing that happened.

use serde::Serialize;
use serde_json::Value;

use super::Narrator;
use super::rulings::arbiter_name;
use crate::club::{Clearance, Happening, Timeline};
use crate::game::Event;
use crate::language::{Language, Worded, say, yes_or_no};
use crate::store::{
    Handling, LetterRow, LetterStatus, MailRow, MailStatus, Outcome, PrivateNote, variant_name,
};
use crate::text::one_line;
use crate::time::{Time, Zone};

/// Scripts read these keys.
#[derive(Serialize)]
pub struct LogLine {
    pub at: Time,
    pub kind: String,
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub r#move: Option<String>,
}

impl LogLine {
    pub fn dated(&self, zone: &Zone) -> String {
        format!("{}  {}", zone.in_figures(self.at), self.text)
    }
}

impl Narrator<'_> {
    /// Private talk is shown only if asked for.
    pub fn log_line(&self, at: Time, event: &Event, with_private: bool) -> LogLine {
        let (text, played) = match event {
            Event::Said { to: Some(_), .. } if !with_private => {
                (say!(self.lang, "timeline-private-talk"), None)
            }
            Event::Moved(ply) => {
                let (round, what) = (ply.record.round, self.event(event));
                (say!(self.lang, "timeline-move", round, what), Some(ply.record.plain.clone()))
            }
            _ => (self.event(event), None),
        };
        let kind = match serde_json::to_value(event).unwrap_or_default() {
            Value::Object(fields) => fields.keys().next().cloned().unwrap_or_default(),
            name => name.as_str().unwrap_or_default().to_owned(),
        };
        LogLine { at, kind, text: one_line(&text), r#move: played }
    }

    /// A letter gives a member's name in place of his address, so it has `by_name`.
    pub fn timeline(&self, timeline: &Timeline, by_name: bool) -> Vec<LogLine> {
        let with_private = timeline.clearance == Clearance::Private;
        let line = |&(at, ref happening): &(Time, Happening)| {
            let (kind, text) = match happening {
                Happening::Event(event) => return self.log_line(at, event, with_private),
                Happening::Mail(mail, name) => (
                    "mail".into(),
                    self.mail_line(mail, name.as_deref().filter(|_| by_name), timeline.clearance),
                ),
                Happening::Letter(letter, to) => ("letter".into(), self.letter_line(letter, to)),
                Happening::Note(PrivateNote { kind, by, text, .. }, name) => {
                    let (kind, signed) = (variant_name(kind), yes_or_no(!by.is_empty()));
                    let by = arbiter_name(self.lang, by);
                    let text =
                        say!(self.lang, "timeline-note", kind = &kind, signed, by, name, text);
                    (kind, text)
                }
            };
            LogLine { at, kind, text: one_line(&text), r#move: None }
        };
        timeline.entries.iter().map(line).collect()
    }

    fn mail_line(&self, mail: &MailRow, name: Option<&str>, clearance: Clearance) -> String {
        let (lang, zone, handling) = (self.lang, self.zone, &mail.handling);
        let outcome = handling.words(lang);
        let read = match handling.reading.as_str() {
            _ if clearance == Clearance::Player => say!(lang, "timeline-mail-unseen"),
            _ if handling.is_private && clearance != Clearance::Private => {
                say!(lang, "timeline-mail-private")
            }
            _ if mail.status == MailStatus::Parked => {
                say!(lang, "timeline-mail-parked", outcome = &handling.detail)
            }
            "" if handling.outcome == Outcome::Done => say!(lang, "timeline-mail-erased", outcome),
            "" => say!(lang, "timeline-mail-no-command", outcome),
            lines => say!(lang, "timeline-mail-read", lines = lines.replace('\n', " / "), outcome),
        };
        let sender = name.or(handling.sender.as_deref()).filter(|sender| !sender.is_empty());
        let sender = sender.map_or_else(|| say!(lang, "timeline-unknown-sender"), Into::into);
        let claimed =
            handling.claimed.map_or_else(|| say!(lang, "case-no-date"), |at| zone.in_figures(at));
        let arrived = zone.in_figures(mail.arrived);
        let mut parts =
            vec![say!(lang, "timeline-mail", mail = mail.id.0, sender, claimed, arrived), read];
        parts.extend(handling.is_suspect.then(|| say!(lang, "timeline-mail-suspect")));
        parts.join(" ")
    }

    fn letter_line(&self, letter: &LetterRow, to: &str) -> String {
        let lang = self.lang;
        let status = say!(lang, "timeline-letter-status", status = variant_name(letter.status));
        let sent = letter.sent.map(|at| self.zone.in_figures(at));
        let status = match sent.filter(|sent| *sent != self.zone.in_figures(letter.queued)) {
            _ if letter.status != LetterStatus::Sent => status.to_uppercase(),
            Some(at) => say!(lang, "timeline-sent-later", at),
            None => status,
        };
        let status = letter.problem.iter().fold(status, |status, why| format!("{status} ({why})"));
        let subject = &letter.subject;
        let line = say!(lang, "timeline-letter", letter = letter.id.0, to, status, subject);
        // The subject may be erased, or not for this reader.
        line.trim_end_matches([':', ' ']).into()
    }
}

impl Worded for Outcome {
    fn words(&self, lang: &Language) -> String {
        say!(lang, "timeline-outcome", kind = variant_name(self))
    }
}

impl Worded for Handling {
    fn words(&self, lang: &Language) -> String {
        match (self.outcome, self.detail.as_str()) {
            (Outcome::Unhandled, detail) => detail.into(),
            (outcome, "") => outcome.words(lang),
            (outcome, log) => {
                say!(lang, "timeline-outcome-log", summary = outcome.words(lang), log)
            }
        }
    }
}
