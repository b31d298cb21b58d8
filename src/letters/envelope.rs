//! A letter's headers and MIME parts.

use anyhow::Result;
use mail_builder::MessageBuilder;
use mail_builder::headers::content_type::ContentType;
use mail_builder::headers::raw::Raw;
use mail_builder::headers::text::Text;
use mail_builder::mime::MimePart;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::club::random;
use crate::diagram::page::{self, ReplyRoute};
use crate::language::{Language, say};
use crate::store::{LetterFormat, Player};
use crate::text::address::with_ascii_domain;
use crate::time::Time;
use crate::wording::{BoardPage, Draft, Reader};

/// RFC 5321's limit on the part before the @.
const LONGEST_LOCAL_PART: usize = 64;
const ESCAPED_IN_LINKS: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'@');

pub struct Envelope<'a> {
    pub lang: &'a Language,
    pub club: &'a str,
    pub club_address: &'a str,
    pub plus_addressing: bool,
    pub name: Option<&'a str>,
    pub address: &'a str,
    pub ticket: Option<&'a str>,
    /// The uid of the game whose thread this joins.
    pub thread: Option<u32>,
    /// The Message-ID of the mail that this answers.
    pub answers: Option<&'a str>,
    /// Makes the Message-ID unique.
    pub nonce: u64,
    pub date: Time,
    pub html: bool,
    /// Whether to offer `stop`.
    pub to_member: bool,
}

impl<'a> Envelope<'a> {
    /// With no ticket, and in no thread.
    pub(super) fn to(reader: &Reader<'a>, address: &'a str) -> Self {
        let &Reader { lang, config, player, now, .. } = reader;
        Self {
            lang,
            club: &config.name,
            club_address: &config.address,
            plus_addressing: config.plus_addressing,
            name: player.map(|player| player.name.as_str()),
            address,
            ticket: None,
            thread: None,
            answers: None,
            nonce: random(),
            date: now,
            html: player.is_none_or(|player| player.settings.format == LetterFormat::Html),
            to_member: player.is_some_and(Player::is_member),
        }
    }

    fn local_and_domain(&self) -> (&str, &str) {
        self.club_address.rsplit_once('@').unwrap_or((self.club_address, "localhost"))
    }

    pub(super) fn message_id(&self) -> String {
        let (ticket, domain) = (self.ticket.unwrap_or("letter"), self.local_and_domain().1);
        format!("{ticket}.{:016x}@{domain}", self.nonce).to_lowercase()
    }

    pub(super) fn picture_id(&self) -> String {
        format!("board.{:016x}@{}", self.nonce, self.local_and_domain().1)
    }

    pub(super) fn ticket_line(&self) -> Option<String> {
        self.ticket.map(|ticket| format!("Fourpost ticket: {ticket}"))
    }

    /// The plus address, where there is a ticket and room for it.
    pub fn reply_address(&self) -> String {
        let (local, domain) = self.local_and_domain();
        match self.ticket {
            Some(ticket)
                if self.plus_addressing && local.len() + 1 + ticket.len() <= LONGEST_LOCAL_PART =>
            {
                format!("{local}+{ticket}@{domain}")
            }
            _ => self.club_address.into(),
        }
    }

    /// For the board page, whose mail must reach us as a reply would.
    pub(super) fn route(&self) -> Option<ReplyRoute<'_>> {
        let is_plussed = self.reply_address() != self.club_address;
        self.ticket.map(|ticket| ReplyRoute { address: self.club_address, is_plussed, ticket })
    }

    /// A link that starts a mail with these words and the ticket.
    pub(super) fn mailto(&self, subject: &str, words: &str) -> String {
        let body = format!("{words}\r\n\r\n{}", self.ticket_line().unwrap_or_default());
        let address = self.reply_address();
        let [address, subject, body] = [address.as_str(), subject, &body]
            .map(|text| utf8_percent_encode(text, ESCAPED_IN_LINKS));
        format!("mailto:{address}?subject={subject}&body={body}")
    }

    /// Returns the bytes without the picture, and where in them it belongs.
    pub(super) fn seal(
        &self,
        draft: &Draft,
        text: &str,
        html: Option<&str>,
    ) -> Result<(Vec<u8>, Option<usize>)> {
        let domain = self.local_and_domain().1;
        // An English subject is plain ASCII, which no program encodes or garbles.
        let subject = if self.lang.is_english() {
            &deunicode::deunicode(&draft.subject)
        } else {
            &draft.subject
        };
        let subject: String = subject.chars().filter(|&c| c != '=' && !c.is_control()).collect();
        let thread = self.thread.map(|uid| format!("game.{uid:08x}@{domain}"));
        // Outlook and SES replace the Message-ID, so the ticket stands in References too, and last.
        let ticket = self.ticket.map(|ticket| format!("{ticket}@{domain}"));
        let references: Vec<String> =
            [thread, self.answers.map(Into::into), ticket].into_iter().flatten().collect();

        let mut message = MessageBuilder::new()
            .from((self.club, self.club_address))
            .subject(subject)
            .date(self.date.timestamp())
            .message_id(self.message_id())
            .header(
                "Auto-Submitted",
                Raw::new(if self.answers.is_some() { "auto-replied" } else { "auto-generated" }),
            )
            // "All" would ask Exchange to send no bounces either.
            .header("X-Auto-Response-Suppress", Raw::new("DR, RN, NRN, OOF, AutoReply"))
            .header("Content-Language", Text::new(self.lang.code.as_str()))
            .header("X-Fourpost", Raw::new("letter"));
        let address = with_ascii_domain(self.address);
        // A name shaped like an encoded word would be decoded, and could then say anything.
        message = match self.name.filter(|name| !name.contains("=?")) {
            Some(name) => message.to((name, address.as_str())),
            None => message.to(address.as_str()),
        };
        if self.ticket.is_some() {
            message = message.reply_to((self.club.to_owned(), self.reply_address()));
        }
        if let Some(parent) = self.answers {
            message = message.in_reply_to(parent);
        }
        if !references.is_empty() {
            message = message.references(references);
        }
        if self.to_member {
            let link = format!("<mailto:{}?subject=stop>", self.reply_address());
            message = message.header("List-Unsubscribe", Raw::new(link));
        }
        let mut raw = message.body(self.parts(draft, text, html)).write_to_vec()?;
        let mark = data_encoding::BASE64.encode(&self.picture_mark());
        let at = raw.windows(mark.len()).rposition(|bytes| bytes == mark.as_bytes());
        at.into_iter().for_each(|at| drop(raw.drain(at..at + mark.len())));
        Ok((raw, at))
    }

    /// Stands in for the picture. It has the nonce in it, so nobody's words can be taken for it.
    fn picture_mark(&self) -> Vec<u8> {
        [b"picture", &self.nonce.to_be_bytes()[..]].concat()
    }

    /// The boundary comes from the nonce, so that a simulation makes the same bytes each time.
    fn multipart(&self, kind: &str) -> ContentType<'static> {
        let boundary = format!("=_{kind}_{:016x}", self.nonce);
        ContentType::new(format!("multipart/{kind}")).attribute("boundary", boundary)
    }

    fn parts<'p>(&self, draft: &'p Draft, text: &'p str, html: Option<&'p str>) -> MimePart<'p> {
        let mut body = MimePart::new("text/plain", text);
        if let Some(html) = html {
            let mut rich = MimePart::new("text/html", html);
            if draft.board.as_ref().is_some_and(|board| board.picture.is_some()) {
                let picture =
                    MimePart::new("image/png", self.picture_mark()).inline().cid(self.picture_id());
                let related = self.multipart("related");
                rich = MimePart::new(related.attribute("type", "text/html"), vec![rich, picture]);
            }
            body = MimePart::new(self.multipart("alternative"), vec![body, rich]);
        }
        let mut files = Vec::from_iter(draft.record.as_ref().map(|(name, pgn)| {
            MimePart::new("application/x-chess-pgn", pgn.as_bytes()).attachment(name.as_str())
        }));
        if let Some(BoardPage { link, file: Some((name, rules)), .. }) = &draft.page {
            let page = page::with_board(rules, &link.fragment(self.route()), self.lang);
            let kind = ContentType::new("text/html").attribute("charset", "utf-8");
            files.push(MimePart::new(kind, page).attachment(name.as_str()));
        }
        let data =
            draft.data.as_ref().map(|data| MimePart::new("application/json", data.as_bytes()));
        files.extend(data.map(|data| data.attachment(say!(self.lang, "file-of-data") + ".json")));
        if files.is_empty() {
            return body;
        }
        files.insert(0, body);
        MimePart::new(self.multipart("mixed"), files)
    }
}
