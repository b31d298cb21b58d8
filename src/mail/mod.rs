//! Everything that is about mail. A *mail* comes in; a *letter* goes out.

pub mod parse;
pub mod tickets;
pub mod transport;

/// How much of a mail is read. The sender's words come before his photographs, so a mail may be cut here, even in
/// the middle of a part.
pub const MAX_MAIL_BYTES: usize = 256 * 1024;
