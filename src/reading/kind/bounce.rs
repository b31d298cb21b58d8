//! Delivery reports: those of RFC 3464, and the prose that other servers send.

use super::{Bounce, MailKind, has_null_return_path, sender_box};
use crate::language::word_list;
use crate::reading::headers::{Headers, safe_id};
use crate::reading::lines::Line;
use crate::reading::mail::Mail;
use crate::reading::mime::{MimePart, MimeParts};
use crate::reading::subject;
use crate::reading::tickets::holds_ticket;
use crate::text::fold::{clip, fold};
use crate::text::tidy;

/// Enhanced status codes (RFC 3463), without their first digit.
const STATUS_MEANINGS: [(&str, &str); 6] = [
    (".1.1", "no such mailbox"),
    (".1.2", "no such domain"),
    (".2.1", "mailbox disabled"),
    (".2.2", "mailbox full"),
    (".4.7", "the server gave up trying"),
    (".7.1", "refused by the server's policy"),
];
const MAX_REASON: usize = 300;

/// A bounce, or automatic mail if the report is of success.
pub fn report(mail: &Mail, headers: &Headers, parts: &MimeParts) -> Option<MailKind> {
    let status = parts.own().find(|part| part.kind.ends_with("delivery-status"));
    let subject = fold(&mail.subject).to_lowercase();
    // What follows a colon may be our own subject.
    let heading = subject::before_reply_prefix(&subject);
    let heading = if subject::is_tagged(heading) {
        heading.split(':').next().unwrap_or(heading)
    } else {
        heading
    };
    if status.is_none() && !is_prose_report(mail, headers, parts, heading) {
        return None;
    }
    let notice = notice(mail);
    let prose = format!("{heading} {}", joined(&notice));
    let shown = || mail.plain.iter().map(|line| line.typed.as_str()).collect::<Vec<_>>().join("\n");
    let fields = status.map_or_else(shown, |part| part.text.clone());
    let field = |name: &str| values(&fields, name).next();
    let actions: Vec<String> =
        values(&fields, "action").map(|action| action.to_lowercase()).collect();
    let acted = |action: &str| actions.iter().any(|given| given.starts_with(action));
    let gave_up = word_list("robot_gave_up").occur_in(&prose);
    let reads_as_delivered = word_list("robot_delivered").occur_in(&prose)
        && !gave_up
        && !word_list("robot_causes").occur_in(&prose);
    let permanent = if acted("fail") || acted("delay") {
        acted("fail")
    } else if acted("deliver") || acted("relay") || acted("expand") || reads_as_delivered {
        return Some(MailKind::Automatic("it reports a delivery".into()));
    } else {
        gave_up || !word_list("robot_still_trying").occur_in(&prose)
    };

    let diagnosis = field("diagnostic-code")
        .map(|code| code.split_once(';').map_or(code.as_str(), |(_, text)| text).to_owned());
    let said = diagnosis.filter(|text| !text.trim().is_empty()).or_else(|| cause(&notice));
    let said = said.or_else(|| field("status")).unwrap_or_else(|| mail.subject.clone());
    let reason = explained(said, field("status"));
    Some(MailKind::Bounce(Bounce {
        permanent,
        letter_id: letter_id(headers, parts),
        reason: clip(&tidy(&reason), MAX_REASON).to_owned(),
    }))
}

/// Whether a mail with no status part is a delivery report all the same.
fn is_prose_report(mail: &Mail, headers: &Headers, parts: &MimeParts, heading: &str) -> bool {
    let report_type =
        parts.own().find_map(|part| part.parameter("report-type")).map(str::to_lowercase);
    let declared = report_type.as_deref() == Some("delivery-status");
    if declared || headers.has("x-failed-recipients") || headers.has("x-ms-exchange-message-is-ndr")
    {
        return true;
    }
    let titled = word_list("robot_undelivered").occur_in(heading);
    // Some vacation replies come from the daemon; and Sieve's refusal has the form of a receipt.
    if word_list("robot_automatic").occur_in(heading)
        || word_list("robot_out_of_office").occur_in(heading)
        || (report_type.is_some() && !titled)
    {
        return false;
    }
    let name = sender_box(mail, headers);
    if word_list("bounce_daemons").has(&name)
        || word_list("bounce_sender_names").begin(&mail.sender_name)
    {
        return true;
    }
    // A postmaster may be a player too, so no one of these signs is enough.
    let official = name == "postmaster" || name.starts_with("noreply") || mail.from.is_empty();
    let unattended = has_null_return_path(headers)
        || headers.lower("auto-submitted").is_some_and(|value| value.starts_with("auto"));
    // Whatever its language, a program that hands our letter back has not delivered it.
    let is_ours =
        |part: &MimePart| part.attached && part.text.to_lowercase().contains("\nx-fourpost:");
    let is_program = official || has_null_return_path(headers) || name.contains("daemon");
    let returns = parts.own().any(is_ours)
        || (name.contains("daemon") && parts.all().any(|part| part.enclosed));
    let is_replying =
        !subject::is_fresh(&mail.subject) && heading.is_empty() && name == "postmaster";
    if returns
        && (is_program || titled)
        && !word_list("robot_complaint").occur_in(heading)
        && !is_replying
        && !mail.understand(None).is_deliberate
    {
        return true;
    }
    if !titled && !official && !unattended {
        return false;
    }
    let text = joined(&notice(mail));
    let worded = word_list("robot_undelivered").occur_in(&text)
        && word_list("robot_your_message").occur_in(&text)
        && (text.contains('@') || (titled && parts.all().any(|part| part.enclosed)));
    let coded = has_reply_code(&text) && text.contains('@');
    let fresh = subject::is_fresh(&mail.subject);
    (titled && (official || unattended || worded || coded))
        || (worded && (unattended || fresh))
        || (coded && official && (unattended || fresh))
}

fn joined(lines: &[&Line]) -> String {
    lines.iter().map(|line| line.lower.as_str()).collect::<Vec<_>>().join(" ")
}

/// The report's own lines, without the copy of our letter.
fn notice(mail: &Mail) -> Vec<&Line> {
    let copy = |line: &Line| {
        // A notice may speak of "the original message" without going on to show it.
        let set_apart = line.lower.starts_with(['-', '=', '*'])
            || line.lower.ends_with([':', '-'])
            || line.lower.contains("follow");
        let announces = set_apart && word_list("robot_copy_follows").occur_in(&line.lower);
        announces
            || word_list("bounce_header_start").begin(&line.lower)
            || line.lower.contains("+---+")
    };
    let opening = mail.lines().iter().filter(|line| !line.is_blank()).take(80);
    opening.take_while(|line| line.lower.len() < 2000 && !copy(line)).collect()
}

/// The unfolded values of every field of that name, wherever in the text it stands.
fn values<'a>(text: &'a str, name: &'a str) -> impl Iterator<Item = String> {
    let mut lines = text.lines().peekable();
    std::iter::from_fn(move || {
        let named = |line: &'a str| {
            line.split_once(':')
                .filter(|(key, _)| key.trim_start_matches(['>', ' ']).eq_ignore_ascii_case(name))
        };
        let mut value = lines.find_map(named)?.1.to_owned();
        while let Some(more) = lines.next_if(|line| line.starts_with([' ', '\t'])) {
            value.push_str(more);
        }
        Some(tidy(&value))
    })
}

fn has_reply_code(line: &str) -> bool {
    line.split([' ', '-', ':', '(', ')', '#', '[', ']']).any(|word| match word.as_bytes() {
        [b'4' | b'5', b'0'..=b'5', b'0'..=b'4'] => true,
        [b'4' | b'5', b'.', b'0'..=b'7', b'.', rest @ ..] => {
            (1..=3).contains(&rest.len()) && rest.iter().all(u8::is_ascii_digit)
        }
        _ => false,
    })
}

/// The line with the reply code, and the lines after it up to one that names a cause, since long replies are wrapped.
fn cause(notice: &[&Line]) -> Option<String> {
    let names_cause = |line: &&Line| word_list("robot_causes").occur_in(&line.lower);
    let start = notice
        .iter()
        .position(|line| has_reply_code(&line.lower))
        .or_else(|| notice.iter().position(names_cause))?;
    let more = notice[start..].iter().take(4).position(names_cause).unwrap_or(0);
    let said: Vec<&str> = notice[start..=start + more].iter().map(|it| it.typed.as_str()).collect();
    Some(said.join(" "))
}

/// Adds what the status code means, if the report's own words name no cause.
fn explained(reason: String, status: Option<String>) -> String {
    let codes = format!("{} {reason}", status.unwrap_or_default());
    let numbers = || codes.split(|c: char| !c.is_ascii_digit() && c != '.');
    let has = |code: &str| numbers().any(|number| number.get(1..) == Some(code));
    match STATUS_MEANINGS.iter().find(|(code, _)| has(code)) {
        Some((_, meaning)) if !word_list("robot_causes").occur_in(&reason.to_lowercase()) => {
            format!("{meaning}: {reason}")
        }
        _ => reason,
    }
}

fn letter_id(headers: &Headers, parts: &MimeParts) -> Option<String> {
    let ids = parts.all().flat_map(|part| values(&part.text, "message-id"));
    let returned = ids.filter_map(|value| safe_id(&value));
    let all: Vec<String> = returned.take(8).chain(headers.id("in-reply-to")).collect();
    all.iter().find(|id| holds_ticket(id)).or(all.first()).cloned()
}
