//! What is kept of a mail that is too large to read: its start, and any text that follows its photographs.

use std::io::{self, Read};

/// How much of a mail is kept. A mail of exactly this size has been cut, perhaps in the middle of a part.
pub const MAX_MAIL_BYTES: usize = 256 * 1024;
/// How much of that may come from its end. The rest must hold all that a mail's digest covers.
pub const END_BYTES: usize = 96 * 1024;

/// Reads a mail to its end, in bounded memory.
pub fn read(mut source: impl Read) -> io::Result<Vec<u8>> {
    let (mut raw, mut end) = (Vec::new(), Vec::new());
    source.by_ref().take(MAX_MAIL_BYTES as u64).read_to_end(&mut raw)?;
    while source.by_ref().take(1 << 20).read_to_end(&mut end)? > 0 {
        end.drain(..end.len().saturating_sub(END_BYTES));
    }
    add_end(&mut raw, &end);
    Ok(raw)
}

fn boundaries(bytes: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let starts = bytes.windows(3).enumerate().filter(|(_, three)| three == b"\n--");
    starts.filter_map(|(at, _)| {
        let mut lines = bytes[at + 1..].split(|&byte| byte == b'\n');
        let (line, next) = (lines.next()?, lines.next()?);
        next.get(..8)?.eq_ignore_ascii_case(b"content-").then_some((at, line))
    })
}

/// Whether the mail was cut, and has parts that may go on after the cut.
pub fn wants_end(start: &[u8]) -> bool {
    start.len() == MAX_MAIL_BYTES && boundaries(start).next().is_some()
}

/// Puts the whole parts in `end` over the last bytes of `start`, if there is text among them. They begin with a
/// boundary that the start has too, so no text loses the header that says what it is.
pub fn add_end(start: &mut Vec<u8>, end: &[u8]) {
    let end = &end[end.len().saturating_sub(END_BYTES)..];
    let safe = &start[..start.len().saturating_sub(END_BYTES)];
    let known: std::collections::HashSet<&[u8]> = boundaries(safe).map(|(_, line)| line).collect();
    let Some((at, _)) = boundaries(end).find(|(_, line)| known.contains(line)) else { return };
    let parts = &end[at..];
    if parts.windows(5).any(|five| five.eq_ignore_ascii_case(b"text/")) {
        start.truncate(start.len() - parts.len());
        start.extend(parts);
    }
}
