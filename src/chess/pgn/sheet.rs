//! One game of a file, as written.

use super::Annotation;
use super::details::is_known;
use super::result::WrittenResult;

/// Something written, with its line.
#[derive(Clone, Copy)]
pub struct At<T> {
    pub line: usize,
    pub item: T,
}

/// One game, not yet checked against any rules.
#[derive(Default)]
pub struct Sheet<'a> {
    pub tags: Vec<At<(&'a str, String)>>,
    pub moves: Vec<At<String>>,
    /// Each with the number of `moves` before it.
    pub annotations: Vec<(usize, Annotation)>,
    pub result: Option<At<WrittenResult>>,
    /// The last move number written.
    pub number: u32,
}

impl Sheet<'_> {
    /// A tag's value, unless that says it is unknown.
    pub fn known(&self, name: &str) -> Option<At<&str>> {
        self.tag(name).filter(|value| is_known(value.item))
    }

    pub fn tag(&self, name: &str) -> Option<At<&str>> {
        let tag = self.tags.iter().find(|tag| tag.item.0.eq_ignore_ascii_case(name))?;
        Some(At { line: tag.line, item: tag.item.1.trim() })
    }
}
