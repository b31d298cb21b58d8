//! What makes two deliveries the same mail.

use aws_lc_rs::digest::{Context, SHA256};

use super::headers::Headers;

/// The fields that the sender's program wrote and that no server on the way has cause to touch.
const AUTHORED: [&str; 8] =
    ["from", "to", "cc", "subject", "date", "message-id", "in-reply-to", "references"];

/// Small enough to lie inside the read limit even with CR LF line ends and a long trail.
const BODY_BYTES: usize = 96 * 1024;

/// The same for every delivery of one mail, whatever trace fields and line ends it has gained.
pub fn digest(raw: &[u8]) -> [u8; 32] {
    let (headers, body) = Headers::split(super::within_limit(raw));
    let mut hash = Context::new(&SHA256);
    for name in AUTHORED {
        for value in headers.raw(name) {
            hash.update(name.as_bytes());
            for word in value.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()) {
                hash.update(b" ");
                hash.update(word);
            }
            hash.update(b"\n");
        }
    }
    hash.update(b"\n");
    let lines = body.split_inclusive(|&byte| byte == b'\n').map(without_mbox_escape);
    let body: Vec<u8> =
        lines.flatten().copied().filter(|&byte| byte != b'\r').take(BODY_BYTES).collect();
    hash.update(body.trim_ascii_end());
    let mut out = [0; 32];
    out.copy_from_slice(hash.finish().as_ref());
    out
}

fn without_mbox_escape(line: &[u8]) -> &[u8] {
    let bare = &line[line.iter().take_while(|&&byte| byte == b'>').count()..];
    if bare.starts_with(b"From ") { bare } else { line }
}
