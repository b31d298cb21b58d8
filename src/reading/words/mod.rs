//! The sender's own words: what is left without quotes, forwards, signatures and banners.

mod echo;
mod intro;
mod quotes;
mod signature;
mod wrapping;

pub use signature::is_bare_sign_off;

use super::lines::Line;

/// What is known of a mail beside its text.
pub struct MailContext<'a> {
    /// The letter that it answers.
    pub answered: Option<&'a str>,
    /// In lower case.
    pub sender_name: &'a str,
    pub forwarded: bool,
}

/// Each line as the sender meant it, however it was wrapped.
pub fn own(lines: &[Line], context: &MailContext) -> Vec<Line> {
    let mut said = Vec::new();
    for passage in quotes::passages(lines, context) {
        let meant = wrapping::rejoin(&passage, context.sender_name);
        signature::keep_own(meant, context.sender_name, &mut said);
    }
    said
}
