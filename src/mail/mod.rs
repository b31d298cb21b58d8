//! Everything that is about mail. A *mail* comes in; a *letter* goes out.

mod auth;
mod bounces;
pub mod compose;
mod handle;
mod mailroom;
pub mod parse;
pub mod tickets;
pub mod transport;

pub use auth::first_good_ticket;
pub use handle::handle;
pub use mailroom::{Host, Mailroom, own_template, own_templates};

/// How much of a mail is read. The sender's words come before his photographs, so a mail may be cut here, even in
/// the middle of a part.
pub const MAX_MAIL_BYTES: usize = 256 * 1024;
