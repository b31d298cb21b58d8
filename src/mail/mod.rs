//! Everything that is about mail. A *mail* comes in; a *letter* goes out.

pub mod parse;
pub mod tickets;
pub mod transport;
