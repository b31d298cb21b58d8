//! Someone's mail program: just enough IMAP to read, file and tamper with a mailbox.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use chrono::{DateTime, Utc};

use super::{HOST, PASSWORD};

pub struct Client(BufReader<TcpStream>);

impl Client {
    pub(super) fn log_in(port: u16, user: &str) -> Self {
        let stream = TcpStream::connect((HOST, port)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let mut client = Self(BufReader::new(stream));
        client.command(&format!("LOGIN {user} {PASSWORD}"));
        client
    }

    /// Every mail in the folder, oldest first. None is marked as read.
    pub fn mails(&mut self, folder: &str) -> Vec<Vec<u8>> {
        self.command(&format!("EXAMINE \"{folder}\""));
        self.exchange(b"UID FETCH 1:* BODY.PEEK[]").1
    }

    /// The UIDs of the mails that match an IMAP search key, such as `ALL` or `SEEN`.
    pub fn search(&mut self, folder: &str, key: &str) -> Vec<u32> {
        self.command(&format!("EXAMINE \"{folder}\""));
        let reply = self.command(&format!("UID SEARCH {key}"));
        let found = reply.lines().find_map(|line| line.strip_prefix("* SEARCH")).unwrap();
        found.split_whitespace().map(|uid| uid.parse().unwrap()).collect()
    }

    /// Files a mail as if it had arrived then.
    pub fn append(&mut self, folder: &str, raw: &[u8], arrived: DateTime<Utc>) {
        let date = arrived.format("%d-%b-%Y %T +0000");
        let head = format!("APPEND \"{folder}\" \"{date}\" {{{}+}}\r\n", raw.len());
        self.exchange(&[head.as_bytes(), raw].concat());
    }

    /// `uids` is an IMAP set such as `3` or `1:*`, and `flag` is such as `\Seen`.
    pub fn flag(&mut self, folder: &str, uids: &str, flag: &str) {
        self.command(&format!("SELECT \"{folder}\""));
        self.command(&format!("UID STORE {uids} +FLAGS ({flag})"));
    }

    pub fn move_mail(&mut self, folder: &str, uids: &str, to: &str) {
        self.command(&format!("SELECT \"{folder}\""));
        self.command(&format!("UID MOVE {uids} \"{to}\""));
    }

    pub fn delete(&mut self, folder: &str, uids: &str) {
        self.flag(folder, uids, "\\Deleted");
        self.command(&format!("UID EXPUNGE {uids}"));
    }

    /// Runs any command, which must succeed, and returns the server's lines.
    pub fn command(&mut self, command: &str) -> String {
        self.exchange(command.as_bytes()).0
    }

    /// The reply's lines, and its literals.
    fn exchange(&mut self, command: &[u8]) -> (String, Vec<Vec<u8>>) {
        self.0.get_mut().write_all(&[b"t ", command, b"\r\n"].concat()).unwrap();
        let (mut lines, mut literals) = (String::new(), Vec::new());
        loop {
            let mut line = String::new();
            assert!(self.0.read_line(&mut line).unwrap() > 0, "the server hung up after {lines}");
            if let Some(verdict) = line.strip_prefix("t ") {
                assert!(verdict.starts_with("OK"), "the server said {verdict}");
                return (lines, literals);
            }
            if let Some((_, length)) = line.strip_suffix("}\r\n").and_then(|it| it.rsplit_once('{'))
            {
                let mut literal = vec![0; length.parse().unwrap()];
                self.0.read_exact(&mut literal).unwrap();
                literals.push(literal);
            }
            lines += &line;
        }
    }
}
