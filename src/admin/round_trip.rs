//! A real letter to our own plus address, and the wait for it to come back.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use anyhow::Result;
use serde_json::json;

use super::{Finding, clocks};
use crate::club::{ClubSecret, NOBODY, Scope, Ticket, random};
use crate::config::{Config, Incoming};
use crate::ids::MailId;
use crate::language::{Languages, english};
use crate::letters::{Envelope, Renderer};
use crate::reading::{self, MailKind};
use crate::server::Mailbox;
use crate::store::Store;
use crate::text::one_line;
use crate::time::{DAY, Time, later};
use crate::transport::{self, Cursor, INBOX, SendError, remedy_for};
use crate::wording::Draft;

const CHECK: &str = "round trip";
const BETWEEN_LOOKS: Duration = Duration::from_millis(500);
const WITHOUT_PLUS: &str = "If the provider has no plus addresses, set plus_addressing = false; \
                            in Postfix, set recipient_delimiter = +.";

pub struct RoundTrip<'a> {
    pub config: &'a Config,
    pub store: &'a Store,
    pub mailbox: Option<Mailbox>,
    pub now: Time,
}

/// What was there before the letter went.
#[derive(Default)]
struct Seen {
    last_stored: MailId,
    cursors: HashMap<String, Cursor>,
    files: HashSet<String>,
    /// The date that the mail server gave the letter when it came back.
    came_back: Option<Time>,
}

/// A mail, and the IMAP folder that it lay in if that is not INBOX.
type ReturnedMail = (Vec<u8>, Option<String>);

impl RoundTrip<'_> {
    /// The journey also shows whether the mail server's clock agrees with ours.
    pub fn make(mut self, wait: Duration) -> Vec<Finding> {
        let mut seen = Seen::default();
        let trip = self
            .send_and_wait(&mut seen, wait)
            .unwrap_or_else(|error| Finding::of_post(CHECK, &error));
        let clock = seen.came_back.and_then(|at| clocks::mail_clock((at - self.now).num_seconds()));
        [trip].into_iter().chain(clock).collect()
    }

    fn send_and_wait(&mut self, seen: &mut Seen, wait: Duration) -> Result<Finding> {
        // Not a probe's ticket: the daemon would take that for proof that all earlier mail has been read.
        let ticket = Ticket { holder: NOBODY, scope: Scope::Request((random() as i64).into()) };
        let ticket = ClubSecret::new(&self.store.secret()?).sign(ticket, 0);
        let (to, letter) = self.letter(&ticket)?;
        let shown = to.replace(&ticket, "TICKET");
        seen.last_stored = self.store.last_mail_id()?;
        self.look(seen, None)?;

        match transport::courier(&self.config.outgoing).send(&self.config.address, &to, &letter) {
            Ok(()) | Err(SendError::Unknown(_)) => {}
            Err(SendError::Down(why)) => {
                let why = why.to_string();
                let remedy = "Check that this login may send as the club's address, and that the \
                              provider's allowance is not spent.";
                return Ok(Finding::failed(CHECK, &why, remedy_for(&why).unwrap_or(remedy.into())));
            }
            Err(SendError::Later(why) | SendError::Slow(why) | SendError::Never(why)) => {
                return Ok(Finding::failed(CHECK, &why, self.remedy_for_refusal(&why)));
            }
        }
        let began = Instant::now();
        loop {
            if let Some(found) = self.look(seen, Some(&ticket))? {
                return Ok(self.judge(&shown, &ticket, found));
            }
            if began.elapsed() >= wait {
                let detail =
                    format!("a letter to {shown} did not come back in {} s", wait.as_secs());
                return Ok(Finding::failed(CHECK, detail, self.remedy(self.where_to_look())));
            }
            std::thread::sleep(BETWEEN_LOOKS);
        }
    }

    /// It goes to the address that a reply would go to.
    fn letter(&self, ticket: &str) -> Result<(String, Vec<u8>)> {
        let notes =
            ["\"fourpost doctor\" sent this, to learn that mail gets through. It can be deleted."];
        let envelope = Envelope {
            lang: english(),
            club: &self.config.name,
            club_address: &self.config.address,
            plus_addressing: self.config.plus_addressing,
            name: None,
            address: "",
            ticket: Some(ticket),
            thread: None,
            answers: None,
            nonce: random(),
            date: self.now,
            html: false,
            to_member: false,
        };
        let to = envelope.reply_address();
        let envelope = Envelope { address: &to, ..envelope };
        let draft = Draft::club("alert", "A test of the mail", json!({ "notes": notes }));
        // A fault in the club's own templates must not fail this check too.
        let letter = Renderer::new(Languages::shipped()?).print(&draft, &envelope)?;
        Ok((to, letter.raw))
    }

    /// Looks through what is new for the ticket; with none, only notes what is there. Nothing is stored or moved.
    fn look(&mut self, seen: &mut Seen, ticket: Option<&str>) -> Result<Option<ReturnedMail>> {
        let is_ours =
            |raw: &[u8]| ticket.is_some_and(|it| String::from_utf8_lossy(raw).contains(it));
        match &mut self.mailbox {
            Some(Mailbox::Imap(imap)) => {
                imap.survey_folders()?;
                // Courier renumbers an empty folder when its first mail comes.
                imap.close_folder();
                // A date to come leaves out all that a folder already holds.
                let since = if ticket.is_some() { self.now } else { later(self.now, 3 * DAY) };
                let usual = imap.folders().into_iter().map(|it| (it, since));
                let tagged = imap.ticket_folders().into_iter().map(|(it, _)| (it, Time::default()));
                let ours = tagged.filter(|(name, _)| is_ours(name.to_lowercase().as_bytes()));
                for (folder, since) in usual.chain(ours) {
                    let mut is_complete = false;
                    while !is_complete {
                        let batch =
                            imap.fetch(&folder, seen.cursors.get(&folder).copied(), since)?;
                        seen.cursors.insert(folder.clone(), batch.cursor);
                        is_complete = batch.complete;
                        if let Some(mail) = batch.mails.into_iter().find(|mail| is_ours(&mail.raw))
                        {
                            seen.came_back = mail.arrived;
                            return Ok(Some((mail.raw, (folder != INBOX).then_some(folder))));
                        }
                    }
                }
            }
            Some(Mailbox::Maildir(inbox)) => {
                for entry in inbox.list()? {
                    if seen.files.insert(entry.name.clone())
                        && ticket.is_some()
                        && let Some(mail) = inbox.read(&entry)?.filter(|mail| is_ours(&mail.raw))
                    {
                        seen.came_back = mail.arrived;
                        return Ok(Some((mail.raw, None)));
                    }
                }
            }
            None => {}
        }
        // `deliver` puts it in the database, and so does a daemon that has moved it out of our sight.
        let stored = ticket.map_or(Ok(None), |it| self.store.mail_holding(it, seen.last_stored))?;
        Ok(stored.map(|raw| (raw, None)))
    }

    fn judge(&self, to: &str, ticket: &str, (raw, folder): ReturnedMail) -> Finding {
        match (reading::read(&raw).map(|mail| mail.kind), folder) {
            (Ok(MailKind::Bounce(bounce)), _) => Finding::failed(
                CHECK,
                format!("a letter to {to} bounced: {}", one_line(&bounce.reason)),
                self.remedy_for_refusal(&bounce.reason),
            ),
            (_, Some(folder)) if folder.to_lowercase().contains(ticket) => Finding::warning(
                CHECK,
                format!("a letter to {to} came back, in a new folder named after its plus tag"),
                "Such folders are read, but only every few minutes, and they pile up. Have the host \
                 stop making them, or set plus_addressing = false.",
            ),
            (_, Some(folder)) => Finding::warning(
                CHECK,
                format!("a letter to {to} came back, but in the folder {folder}"),
                "If it was taken for spam, so may the players' letters be: docs/secretary/mailbox.md \
                 explains SPF and DKIM.",
            ),
            _ => Finding::ok(CHECK, format!("a letter to {to} came back")),
        }
    }

    fn where_to_look(&self) -> &'static str {
        match self.config.incoming {
            Incoming::Imap(_) => {
                "Allow longer with --wait. Check that [imap] logs in to that address's mailbox, \
                 and name any folder that a filter uses in also_read."
            }
            Incoming::Maildir(_) => {
                "Allow longer with --wait. Check in the mail server's log that it delivers to the \
                 inbox under [maildir]. The club's address must be an alias of the user that \
                 Fourpost runs as: on Debian, games is a system account."
            }
            Incoming::Deliver => {
                "Allow longer with --wait. Check in the mail server's log that it pipes that \
                 address to `fourpost deliver`, with this config. The club's address must be an \
                 alias of the user that Fourpost runs as: on Debian, games is a system account."
            }
        }
    }

    fn remedy_for_refusal(&self, words: &str) -> String {
        remedy_for(words).unwrap_or_else(|| self.remedy("Check address in the config."))
    }

    fn remedy(&self, first: &str) -> String {
        if self.config.plus_addressing { format!("{first} {WITHOUT_PLUS}") } else { first.into() }
    }
}
