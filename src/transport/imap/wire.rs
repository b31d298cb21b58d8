//! The bytes of an IMAP connection: TCP, TLS, and cutting the stream into responses.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::Arc;
use std::time::Duration;

use rustls::pki_types::ServerName;
use rustls::{ClientConnection, StreamOwned};
use socket2::{SockRef, TcpKeepalive};

use crate::config::Account;
use crate::transport::MAX_MAIL_BYTES;
use crate::transport::tls::CertificateTrust;

/// The longest that one read blocks, and so how soon a request to stop is seen.
const TICK: Duration = Duration::from_millis(100);
/// Shows a dead link within a minute, and keeps routers from forgetting a quiet one, with no
/// command for the provider to count.
const KEEP_ALIVE: TcpKeepalive =
    TcpKeepalive::new().with_time(Duration::from_secs(20)).with_interval(Duration::from_secs(4));
/// Room for a SEARCH response that lists a million mails.
const MAX_RESPONSE_BYTES: usize = 8 << 20;

trait Stream: Read + Write + Send {}
impl<T: Read + Write + Send> Stream for T {}

pub struct Wire {
    socket: TcpStream,
    stream: Box<dyn Stream>,
    framer: Framer,
}

/// What one read brought.
pub enum Heard {
    Response(Vec<u8>),
    Part,
    Nothing,
}

impl Wire {
    pub fn connect(account: &Account) -> io::Result<Self> {
        let mut socket = Err(io::Error::other("the name has no address"));
        for address in (account.host.as_str(), account.port).to_socket_addrs()? {
            socket =
                socket.or_else(|_| TcpStream::connect_timeout(&address, account.timeouts.reply));
        }
        let socket = socket?;
        socket.set_nodelay(true)?;
        SockRef::from(&socket).set_tcp_keepalive(&KEEP_ALIVE)?;
        socket.set_read_timeout(Some(TICK))?;
        socket.set_write_timeout(Some(account.timeouts.reply))?;
        Ok(Self { stream: Box::new(socket.try_clone()?), socket, framer: Framer::default() })
    }

    pub fn encrypt(&mut self, account: &Account, trust: CertificateTrust) -> io::Result<()> {
        let config = trust.into_client_config().map_err(io::Error::other)?;
        let name = ServerName::try_from(account.host.clone()).map_err(io::Error::other)?;
        let mut session =
            ClientConnection::new(Arc::new(config), name).map_err(io::Error::other)?;
        self.socket.set_read_timeout(Some(account.timeouts.reply))?;
        while session.is_handshaking() {
            session.complete_io(&mut self.socket)?;
        }
        self.socket.set_read_timeout(Some(TICK))?;
        self.stream = Box::new(StreamOwned::new(session, self.socket.try_clone()?));
        // Whatever came in plain text must not pass for part of the encrypted session.
        self.framer = Framer::default();
        Ok(())
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.stream.write_all(bytes)?;
        self.stream.flush()
    }

    /// Blocks for one [`TICK`] at most.
    pub fn read(&mut self) -> io::Result<Heard> {
        if let Some(response) = self.framer.next()? {
            return Ok(Heard::Response(response));
        }
        let mut piece = [0; 16 * 1024];
        match self.stream.read(&mut piece) {
            Ok(0) => Err(ErrorKind::UnexpectedEof.into()),
            Ok(count) => {
                self.framer.unread.extend_from_slice(&piece[..count]);
                Ok(self.framer.next()?.map_or(Heard::Part, Heard::Response))
            }
            Err(error) => match error.kind() {
                ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted => {
                    Ok(Heard::Nothing)
                }
                _ => Err(error),
            },
        }
    }
}

/// Joins lines and literals into responses. It also mends the two things that would make a mail
/// unreadable for ever, and so block all behind it: NUL bytes, and a length beyond what was asked.
#[derive(Default)]
struct Framer {
    unread: Vec<u8>,
    response: Vec<u8>,
    line: Vec<u8>,
    /// Bytes of the current literal still to come: first those to keep, then those to drop.
    keep: usize,
    drop: usize,
}

impl Framer {
    fn next(&mut self) -> io::Result<Option<Vec<u8>>> {
        loop {
            if self.response.len() + self.line.len() > MAX_RESPONSE_BYTES {
                return Err(io::Error::new(ErrorKind::InvalidData, "a reply has no end"));
            }
            if self.unread.is_empty() {
                return Ok(None);
            } else if self.keep > 0 {
                let count = self.keep.min(self.unread.len());
                // 0x80 is what Dovecot itself sends for NUL.
                let bytes = self.unread.drain(..count).map(|b| if b == 0 { 0x80 } else { b });
                self.response.extend(bytes);
                self.keep -= count;
            } else if self.drop > 0 {
                self.drop -= self.unread.drain(..self.drop.min(self.unread.len())).len();
            } else if let Some(end) = self.unread.iter().position(|&b| b == b'\n') {
                self.line.extend(self.unread.drain(..=end));
                if self.end_line() {
                    return Ok(Some(std::mem::take(&mut self.response)));
                }
            } else {
                self.line.append(&mut self.unread);
            }
        }
    }

    /// Whether the line also ends the response.
    fn end_line(&mut self) -> bool {
        let line = std::mem::take(&mut self.line);
        let line = line.trim_ascii_end();
        let may_have_literal = !self.response.is_empty() || !is_free_text(line);
        match announced_literal(line).filter(|_| may_have_literal) {
            Some((before, length)) => {
                self.keep = length.min(MAX_MAIL_BYTES);
                self.drop = length - self.keep;
                self.response.extend(before);
                self.response.extend(format!("{{{}}}\r\n", self.keep).bytes());
                false
            }
            None => {
                self.response.extend(line);
                self.response.extend(b"\r\n");
                true
            }
        }
    }
}

/// A status line, in which a closing `{5}` is only text.
fn is_free_text(line: &[u8]) -> bool {
    let mut words = line.split(|&b| b == b' ');
    let (tag, word) = (words.next(), words.next().unwrap_or_default());
    tag != Some(b"*")
        || ["OK", "NO", "BAD", "BYE"].iter().any(|s| word.eq_ignore_ascii_case(s.as_bytes()))
}

pub fn announced_literal(line: &[u8]) -> Option<(&[u8], usize)> {
    let line = line.strip_suffix(b"}")?;
    let (before, length) = line.split_at(line.iter().rposition(|&b| b == b'{')?);
    Some((before, str::from_utf8(length.get(1..)?).ok()?.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::transport::imap::response::Response;

    fn responses(bytes: &[u8], piece: usize) -> Vec<Response> {
        let (mut framer, mut all) = (Framer::default(), Vec::new());
        for piece in bytes.chunks(piece) {
            framer.unread.extend(piece);
            while let Some(response) = framer.next().unwrap() {
                all.push(Response::parse(&response));
            }
        }
        all
    }

    fn fetch(body: &[u8]) -> Vec<u8> {
        let head = format!("* 1 FETCH (BODY[]<0> {{{}}}\r\n", body.len());
        let tail = b" UID 7 INTERNALDATE \" 2-Mar-2026 10:00:00 -0800\")\r\n* 2 EXISTS\r\n";
        [head.as_bytes(), body, tail].concat()
    }

    fn body(responses: &[Response]) -> &[u8] {
        let [Response::Mail(7, mail), Response::Exists(2)] = responses else {
            panic!("{responses:?}")
        };
        assert_eq!(mail.arrived.unwrap().to_rfc3339(), "2026-03-02T18:00:00+00:00");
        &mail.raw
    }

    #[test]
    fn a_mail_that_imitates_the_server_stays_a_mail_however_it_is_cut() {
        let raw = b"f1 OK done\r\n* BYE {3}\r\n";
        for piece in 1..90 {
            assert_eq!(body(&responses(&fetch(raw), piece)), raw);
        }
    }

    #[test]
    fn a_mail_with_nul_bytes_is_still_read() {
        assert_eq!(body(&responses(&fetch(b"a\0b"), 999)), b"a\x80b");
    }

    #[test]
    fn a_server_that_sends_the_whole_of_a_huge_mail_is_cut_short() {
        let huge = fetch(&vec![b'x'; 2 * MAX_RESPONSE_BYTES]);
        assert_eq!(body(&responses(&huge, 16_000)).len(), MAX_MAIL_BYTES);
    }

    #[test]
    fn a_status_line_may_hold_anything() {
        let heard = responses(b"* OK see {5}\r\nf1 no \xe9chec {2}\nf2 OK\r\n", 999);
        assert!(
            matches!(
                heard[..],
                [
                    Response::Ok(_),
                    Response::Done { ok: false, .. },
                    Response::Done { ok: true, .. }
                ]
            ),
            "{heard:?}"
        );
    }

    #[test]
    fn a_line_without_end_is_refused() {
        let mut framer = Framer { unread: vec![b'x'; MAX_RESPONSE_BYTES + 1], ..Framer::default() };
        assert!(framer.next().is_err());
    }

    proptest! {
        #[test]
        fn a_garbled_reply_never_yields_more_responses_than_lines(at in 0..70usize, junk: Vec<u8>) {
            let mut bytes = fetch(b"e4");
            bytes.splice(at..at + 1, junk);
            let lines = bytes.iter().filter(|&&byte| byte == b'\n').count();
            prop_assert!(responses(&bytes, 7).len() <= lines);
        }
    }
}
