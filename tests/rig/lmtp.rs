//! Putting mail into an IMAP server's mailboxes, as a mail server would.

use std::io::{self, BufRead, BufReader, Write};
use std::os::unix::net::UnixStream;
use std::path::Path;

pub struct Lmtp(BufReader<UnixStream>);

impl Lmtp {
    pub fn connect(socket: &Path) -> io::Result<Self> {
        let mut lmtp = Self(BufReader::new(UnixStream::connect(socket)?));
        lmtp.exchange(b"LHLO rig.test\r\n", 2)?;
        Ok(lmtp)
    }

    /// The mail is in its mailbox when this returns.
    pub fn deliver(&mut self, from: &str, to: &str, raw: &[u8]) -> io::Result<()> {
        self.exchange(format!("MAIL FROM:<{from}>\r\nRCPT TO:<{to}>\r\nDATA\r\n").as_bytes(), 3)?;
        let mut body = Vec::with_capacity(raw.len() + 16);
        for line in raw.split_inclusive(|&byte| byte == b'\n') {
            let line = line.strip_suffix(b"\n").unwrap_or(line);
            body.extend(line.first().filter(|&&byte| byte == b'.'));
            body.extend(line.strip_suffix(b"\r").unwrap_or(line));
            body.extend(b"\r\n");
        }
        body.extend(b".\r\n");
        self.exchange(&body, 1)
    }

    fn exchange(&mut self, bytes: &[u8], mut replies: usize) -> io::Result<()> {
        self.0.get_mut().write_all(bytes)?;
        while replies > 0 {
            let mut line = String::new();
            self.0.read_line(&mut line)?;
            if !line.starts_with(['2', '3']) {
                return Err(io::Error::other(format!("LMTP said {line:?}")));
            }
            replies -= usize::from(line.get(3..4) != Some("-"));
        }
        Ok(())
    }
}
