//! Everything that is about mail. A *mail* comes in; a *letter* goes out.

mod arbiters;
mod auth;
mod bounces;
pub mod compose;
pub mod excerpt;
mod export;
mod handle;
mod mailroom;
pub mod parse;
pub mod sender_language;
mod shown;
pub mod tickets;
pub mod transport;
mod understand;

pub use excerpt::MAX_MAIL_BYTES;
pub use export::personal_data;
pub use handle::handle;
pub use mailroom::{Host, Mailroom};
