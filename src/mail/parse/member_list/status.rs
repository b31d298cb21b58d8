//! Whether a list says that someone in it is no member.

use super::headings::{Heading, letters, meaning};
use crate::text::fold::Phrases;

const GONE: Phrases = Phrases(
    "unsubscribed|unsubscribe|nonsubscribed|notsubscribed|optout|optedout|donotemail|donotcontact|cleaned|\
     bounced|bouncing|banned|blocked|suspended|expelled|removed|deleted|archived|inactive|lapsed|expired|\
     resigned|cancelled|canceled|former|formermember|exmember|deceased|abgemeldet|ausgetreten|gesperrt|inaktiv|\
     verstorben|gekundigt|ehemalig|desabonne|desinscrit|radie|decede|uitgeschreven|afgemeld|overleden",
);
/// These say so only under a heading that asks. Elsewhere they may be a name or a hand.
const GONE_IF_ASKED: Phrases =
    Phrases("left|dead|died|baja|austritt|austrittsdatum|unsubtime|dateleft|leavingdate");
const HINTS: Phrases = Phrases(
    "unsubscribed|banned|expelled|deceased|abgemeldet|ausgetreten|gesperrt|verstorben|decede|overleden",
);
const PRESENT: Phrases = Phrases(
    "|ok|active|subscribed|subscriber|member|owner|manager|moderator|admin|current|confirmed|paid|full|junior|\
     senior|adult|student|life|honorary|aktiv|passiv|mitglied|ehrenmitglied|angemeldet|abonniert|actif|abonne|\
     inscrit|membre|actief|lid|activo|attivo",
);
/// Headings under which a no means the same.
const IS_MEMBER: Phrases = Phrases(
    "emailmarketingconsent|consent|optin|active|subscribed|member|current|aktiv|mitglied|actif|abonne|actief",
);
const YES: Phrases = Phrases("yes|y|x|true|ja|j|wahr|oui|si");
const NO: Phrases = Phrases("no|n|false|nein|falsch|non|nee");

#[derive(PartialEq)]
pub enum Presence {
    Present,
    Gone,
    Unknown,
}

/// As "banned in 2020" does, which may or may not still hold.
pub fn hints_at_leaving(cell: &str) -> bool {
    !cell.contains('@')
        && (cell.contains('†')
            || cell.split(|c: char| !c.is_alphabetic()).any(|word| HINTS.has(&letters(word))))
}

/// What a cell under that heading says of its row.
pub fn of(heading: &str, cell: &str) -> Presence {
    let (asked, word) = (letters(heading), letters(cell));
    let is_status = meaning(heading).is_some_and(|(it, _)| it == Heading::Status);
    let says_no = NO.has(&word) || cell == "0";
    let is_marked = !says_no && cell.contains(char::is_alphanumeric);
    let asks_if_gone = GONE.has(&asked) || GONE_IF_ASKED.has(&asked);
    let asks_if_present = is_status || IS_MEMBER.has(&asked);
    if GONE.has(&word)
        || (is_status && GONE_IF_ASKED.has(&word))
        || (asks_if_gone && is_marked)
        || (asks_if_present && says_no)
    {
        Presence::Gone
    } else if hints_at_leaving(cell) || (is_status && !(PRESENT.has(&word) || YES.has(&word))) {
        Presence::Unknown
    } else {
        Presence::Present
    }
}
