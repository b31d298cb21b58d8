//! Telling the server's own mail from anyone else's, by the header alone.

use mail_parser::MessageParser;

use super::copy::ClaimedLabel;
use crate::club::ClubSecret;
use crate::club::{Scope, Ticket, TicketSigner};

/// A part of the copy must never be stored, or the copy would come to hold itself.
pub fn is_part_of_the_copy(raw: &[u8]) -> bool {
    ClaimedLabel::on(raw).is_some()
}

/// The probe itself, and not a bounce or a forward of it. Some providers replace the Message-ID, so the ticket is taken from References.
pub fn is_probe(secret: &ClubSecret, raw: &[u8]) -> bool {
    let Some(header) = MessageParser::default().parse_headers(raw) else { return false };
    let ticket = header.references().as_text().and_then(|id| id.split('@').next());
    header.header("X-Fourpost").is_some()
        && ticket.is_some_and(|text| {
            matches!(Ticket::claimed(text), Some(Ticket { scope: Scope::Probe(_), .. }))
                && TicketSigner(secret).has_signed(text, 0)
        })
}
