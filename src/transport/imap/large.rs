//! Fetching the end of a large mail, where a move may stand below a photograph.

use super::Imap;
use super::response::Response;
use crate::transport::MAX_MAIL_BYTES;
use crate::transport::excerpt::{self, END_BYTES};

impl Imap {
    /// A failure must not hold up the mail, whose sender is told that it was cut.
    pub(super) fn add_end(&mut self, uid: u32, raw: &mut Vec<u8>) {
        if excerpt::wants_end(raw)
            && let Some(end) = self.fetch_end(uid)
        {
            excerpt::add_end(raw, &end);
        }
    }

    fn fetch_end(&mut self, uid: u32) -> Option<Vec<u8>> {
        let replies = self.session.run(&[format!("UID FETCH {uid} (UID RFC822.SIZE)")]).ok()?;
        let size = replies.data.iter().find_map(|response| match response {
            Response::Size(size) => Some(*size as usize),
            _ => None,
        })?;
        // Exchange only estimates the size, so more is asked for than there should be.
        let from = size.saturating_sub(END_BYTES).max(MAX_MAIL_BYTES);
        let command = format!("UID FETCH {uid} (UID BODY.PEEK[]<{from}.{MAX_MAIL_BYTES}>)");
        Some(self.session.run(&[command]).ok()?.mails().remove(&uid)?.raw)
    }
}
