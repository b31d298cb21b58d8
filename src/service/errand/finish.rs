//! The one answer to a member's mail, and the record of what became of it.

use anyhow::Result;

use super::{Errand, Trust};
use crate::mail::parse::{Command, ExceededCap, MailKind, Order};
use crate::mail::tickets::without_tickets;
use crate::service::announce::Sender;
use crate::service::correspondence::To;
use crate::store::{Handling, RateLimit};
use crate::wording::quoted;

const LINES_SHOWN_BACK: usize = 8;

fn is_private(command: &Command) -> bool {
    matches!(
        command,
        Command::If(_) | Command::Tell { .. } | Command::Try(_) | Command::Secretary(_)
    )
}

impl Errand<'_> {
    pub(super) fn show_what_we_read(&mut self) {
        if !self.incoming.reading.doubts.is_empty() {
            self.receipt.lead =
                Some("We were not sure what you meant, so nothing has changed.".into());
            return;
        }
        let words = &self.incoming.reading.words;
        let shown: Vec<String> = words
            .iter()
            .filter(|line| !line.trim().is_empty())
            .take(LINES_SHOWN_BACK)
            .map(|line| line.chars().take(200).collect())
            .collect();
        self.receipt.lead =
            Some("We found no move or command in your mail, so nothing has changed.".into());
        let note = match &self.incoming.mail.kind {
            _ if matches!(self.trust, Trust::Foreign { .. }) => "It answered one of your letters, \
                                                                 but came from an address that is \
                                                                 not confirmed as yours."
                .into(),
            MailKind::Encrypted => "It is encrypted, and we cannot read it. Please send it again \
                                  without encryption."
                .into(),
            MailKind::TooComplex(cap) => {
                let why = match cap {
                    ExceededCap::HeaderFields(most) => {
                        format!("it has more than {most} header fields")
                    }
                    ExceededCap::Depth(most) => {
                        format!("its parts are nested more than {most} deep")
                    }
                    ExceededCap::Parts(most) => format!("it has more than {most} parts"),
                };
                format!("It is more than we can read ({why}). Please send a plain reply.")
            }
            _ if shown.is_empty() => "Leaving aside what it quotes and any signature, it was \
                                      empty. A move goes on a line by itself."
                .into(),
            _ => format!(
                "A move or command goes on a line by itself. These are the words of yours that we \
                 read:\n{}",
                quoted(&without_tickets(&shown.join("\n")))
            ),
        };
        self.note(note);
        if !shown.is_empty()
            && self.open.as_ref().is_some_and(|open| open.sitting.may_talk(false).is_ok())
        {
            self.note("To pass words on to the other players, put \"say\" before them.");
        }
    }

    pub(super) fn finish(mut self, orders: &[&Order]) -> Result<Handling> {
        let (desk, me) = (self.desk, self.player.id);
        let has_changed = self.has_changed
            || self.open.as_ref().is_some_and(|open| !open.sitting.events.is_empty());
        let is_ticketed = matches!(self.trust, Trust::Ticketed | Trust::Confirmed);
        let awaits_a_real_move = is_ticketed
            && self.stamp().is_some()
            && self.unconfirmed.iter().any(|order| matches!(order.command, Command::Move(_)));
        let cap =
            if is_ticketed && !orders.is_empty() { RateLimit::Idle } else { RateLimit::Unticketed };
        let may_answer = !self.has_left
            && (has_changed || awaits_a_real_move || desk.may_answer(&self.player.address, cap)?);
        let (asks, game) =
            (may_answer && !self.unconfirmed.is_empty(), self.open.as_ref().map(|open| open.id));

        if !has_changed && !self.refusals.is_empty() && self.refusals.len() >= orders.len() {
            self.receipt.lead.get_or_insert_with(|| "That could not be done.".into());
        }

        // A confirmation's ticket serves nothing else, so whatever was done gets a letter of its own.
        let mut is_answered = !may_answer || (asks && !has_changed);
        if let Some(open) = self.open.clone() {
            let sender =
                if is_answered { Sender::Silent(me) } else { Sender::Answered(me, &self.receipt) };
            is_answered |= desk.commit_for(open, &sender)?;
        }
        if !is_answered {
            let notes: Vec<String> =
                self.receipt.lead.iter().chain(&self.receipt.notes).cloned().collect();
            desk.write_notes(
                To::member(&self.player).answering(self.receipt.answers.as_deref()),
                "In answer to your mail",
                &notes,
            )?;
        }
        if asks {
            if has_changed {
                self.receipt.notes.clear();
            }
            self.ask_to_confirm()?;
        }

        let reading = &self.incoming.reading;
        let begins_a_secret = |line: &String| {
            ["if ", "tell "].iter().any(|word| line.to_lowercase().starts_with(word))
        };
        let has_a_mistyped_secret =
            !reading.doubts.is_empty() && reading.words.iter().any(begins_a_secret);
        let summary = match () {
            () if has_changed => "done",
            () if !may_answer => "ignored: over the cap on answers",
            () if asks => "asked to confirm",
            () if self.refusals.is_empty() => "answered",
            () => "refused",
        };
        Ok(Handling {
            player: Some(me),
            game: game.or(self.answered.map(|shown| shown.game)),
            is_private: has_a_mistyped_secret
                || orders.iter().any(|order| is_private(&order.command)),
            outcome: [summary.to_owned()]
                .into_iter()
                .chain(self.refusals)
                .collect::<Vec<_>>()
                .join(": "),
            ..Handling::default()
        })
    }
}
