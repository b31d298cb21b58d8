//! The sender's own words: what is left without quotes, forwards, signatures and banners.

mod echo;
mod intro;
mod quotes;
mod signature;
mod wrapping;

use super::grammar::Parsed;
use super::lines::Line;

/// One line as the sender meant it, however it was wrapped.
pub struct Said {
    pub line: Line,
    pub parsed: Parsed,
}

/// What is known of a mail beside its text.
pub struct Context<'a> {
    /// The letter that it answers.
    pub answered: Option<&'a str>,
    /// In lower case.
    pub sender_name: &'a str,
    pub forwarded: bool,
}

pub fn own(lines: &[Line], context: &Context) -> Vec<Said> {
    let mut said = Vec::new();
    for passage in quotes::passages(lines, context) {
        signature::keep_own(
            wrapping::unwrap(&passage, context.sender_name),
            context.sender_name,
            &mut said,
        );
    }
    said
}
