//! Handling one stored mail: once, whatever crashes.

use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Result, anyhow};

use super::errand::Incoming;
use super::{Club, Desk};
use crate::game::{Seconds, later};
use crate::mail::parse::{self, MailKind};
use crate::store::{Checkpoint, Handling, MailId, PendingMail, is_machine_fault};
use crate::wording::one_line;

const MOST_TRIES: u32 = 3;
/// How far the mail server's clock may be from ours.
const CLOCK_SLACK: Seconds = 600;

/// Turns a panic into an error, so that one mail or game cannot stop the rest.
pub(super) fn caught<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let message = panic
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(panic.downcast_ref::<&str>().copied());
        Err(anyhow!("a bug in Fourpost: {}", message.unwrap_or("it panicked")))
    })
}

impl Club {
    /// Handles the mail that has waited longest. False if there is none.
    pub(super) fn handle_next(&self) -> Result<bool> {
        if self.store.mark(Checkpoint::Recovering)?.is_some() {
            return Ok(false);
        }
        let Some(&(id, _)) = self.store.pending_mail(1)?.first() else { return Ok(false) };
        self.handle(id).map(|()| true)
    }

    /// Counts a try before the mail is read, since reading may not return. None if it is not to be read.
    pub(super) fn begin_try(&self, id: MailId) -> Result<Option<PendingMail>> {
        let Some(pending) = self.store.load_pending(id)? else { return Ok(None) };
        // Tries that never ended may have been kills, which are not the mail's fault: so it is put to the test.
        if pending.attempts >= MOST_TRIES && !(self.host.survives_reading)(&pending.raw) {
            self.write(|desk| desk.park(id, "reading it brings the process down"))?;
            return Ok(None);
        }
        self.store.write_lightly(|| self.store.set_attempts(id, pending.attempts + 1))?;
        Ok(Some(pending))
    }

    /// An error is the machine's, and leaves the mail as it was.
    pub(super) fn handle(&self, id: MailId) -> Result<()> {
        let Some(pending) = self.begin_try(id)? else { return Ok(()) };
        match caught(|| self.read_and_act(&pending)) {
            Err(error) if !is_machine_fault(&error) => self.write(|desk| {
                tracing::error!("mail {id}: {error:#}");
                if desk.store.count_fault(id)? < MOST_TRIES {
                    Ok(())
                } else {
                    desk.park(id, &format!("{error:#}"))
                }
            }),
            Err(error) => {
                // If even this cannot be written, the test in `begin_try` clears the mail later.
                let _ = self.store.set_attempts(id, pending.attempts);
                Err(error)
            }
            Ok(()) => Ok(()),
        }
    }

    fn read_and_act(&self, pending: &PendingMail) -> Result<()> {
        let read = parse::read(&pending.raw);
        let incoming = match &read {
            Ok(mail) => {
                let ticket = self.desk().first_good_ticket(&mail.tickets)?.map(|pass| pass.text);
                let answered = ticket
                    .map_or(Ok(Vec::new()), |ticket| self.store.texts_with_ticket(&ticket))?;
                let reading =
                    mail.understand((!answered.is_empty()).then(|| answered.join("\n")).as_deref());
                Ok(Incoming { mail, reading, arrived: pending.arrived, seed: pending.digest })
            }
            Err(unreadable) => Err(unreadable),
        };
        self.write(|desk| {
            if !desk.store.is_pending(pending.id)? {
                return Ok(());
            }
            let handling = match &incoming {
                Ok(incoming) => desk.act_on(pending.id, incoming)?,
                Err(unreadable) => {
                    Handling { outcome: format!("ignored: {unreadable}"), ..Handling::default() }
                }
            };
            let game = handling.game.map(|game| format!(", game {game}")).unwrap_or_default();
            // The outcome itself may hold a player's secrets, so the log has only its first word.
            tracing::info!(
                "mail {}{game}: {}",
                pending.id,
                handling.outcome.split(':').next().unwrap_or_default()
            );
            desk.store.mark_handled(pending.id, &handling, desk.now)
        })
    }
}

impl Desk<'_> {
    fn park(&self, id: MailId, why: &str) -> Result<()> {
        self.store.park_mail(id, why)?;
        let note = format!("Mail {id} could not be handled, and is parked: {}.", one_line(why));
        let how = format!(
            "\"fourpost mail show {id}\" prints it, and \"fourpost queue list\" shows what can be \
             done."
        );
        self.alert(&format!("mail {id}"), "A mail is parked", &[note, how])
    }

    fn act_on(&self, id: MailId, incoming: &Incoming) -> Result<Handling> {
        let mail = incoming.mail;
        let pass = self.first_good_ticket(&mail.tickets)?;
        if pass.is_none() && self.was_there_before_us(incoming)? {
            self.store.drop_mail_body(id)?;
            return Ok(Handling {
                outcome: "ignored: it was in the mailbox before the club began".into(),
                ..Handling::default()
            });
        }
        let is_a_person =
            matches!(mail.kind, MailKind::Personal | MailKind::Encrypted | MailKind::TooComplex(_))
                && !mail.from.eq_ignore_ascii_case(&self.club.config.address);
        let handling = if is_a_person {
            self.answer_person(incoming, pass)?
        } else {
            self.note_robot(incoming, pass)?
        };
        let player = handling.player.map(|id| self.store.player(id)).transpose()?;
        if player.is_some_and(|player| player.standing == crate::store::Membership::Forgotten) {
            self.store.drop_mail_body(id)?;
            return Ok(Handling { outcome: "erased".into(), ..Handling::default() });
        }
        let reading = incoming
            .reading
            .orders
            .iter()
            .map(|order| one_line(&order.line))
            .collect::<Vec<_>>()
            .join("\n");
        Ok(Handling { claimed: mail.date, sender: Some(mail.from.clone()), reading, ..handling })
    }

    /// A mailbox may hold years of someone's mail. Of what came between founding and the first start, only commands count.
    fn was_there_before_us(&self, incoming: &Incoming) -> Result<bool> {
        let is_before = |mark| {
            Ok::<_, anyhow::Error>(
                self.store.mark(mark)?.is_some_and(|at| incoming.arrived < later(at, -CLOCK_SLACK)),
            )
        };
        Ok(is_before(Checkpoint::Founded)?
            || (incoming.reading.orders.is_empty() && is_before(Checkpoint::FirstRead)?))
    }
}
