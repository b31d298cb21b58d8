//! `fourpost queue`

use anyhow::Result;
use clap::{Args, Subcommand, ValueEnum};
use serde_json::json;

use crate::admin::queue::{self, NotHeldUp};
use crate::cli::context::Context;
use crate::cli::terminal::columns;
use crate::club::{Club, Transaction};
use crate::store::{LetterRow, LetterStatus, variant_name};
use crate::text::one_line;

#[derive(Subcommand)]
pub enum QueueCommand {
    /// Show parked mail, and letters that failed, bounced or are being tried again
    List,
    /// Handle a parked mail again, or send a letter again; one that bounced gives way to a fresh board
    Retry(QueueChoice),
    /// Give up on a parked mail or a letter; a time-out that may follow goes to the arbiter
    Drop(QueueChoice),
}

#[derive(Args)]
pub struct QueueChoice {
    kind: QueueKind,
    /// The numbers that `queue list` shows
    #[arg(value_name = "NUMBER", required_unless_present = "all")]
    ids: Vec<i64>,
    /// Every parked mail, or every letter that failed or bounced
    #[arg(long, conflicts_with = "ids")]
    all: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum QueueKind {
    Mail,
    Letter,
}

fn list(context: &Context, club: &Club) -> Result<()> {
    let (store, zone) = (&club.store, &club.zone);
    let (parked, failed, deferred, backlog) = store.snapshot(|| {
        Ok((
            store.all_parked_mail()?,
            store.failed_letters()?,
            store.deferred_letters()?,
            store.backlog()?,
        ))
    })?;
    let value = json!({
        "parked_mail": parked, "failed_letters": failed, "deferred_letters": deferred,
        "waiting_letters": backlog.waiting_letters,
    });
    let pause = store.sending_pause()?;
    context.show(&value, || {
        let mail_rows = parked.iter().map(|mail| {
            [mail.id.to_string(), zone.in_figures(mail.arrived), one_line(&mail.handling.detail)]
        });
        let letter_row = |letter: &LetterRow| {
            let state = match letter.next_try.filter(|_| letter.status == LetterStatus::Waiting) {
                Some(at) => format!("next try {}", zone.in_figures(at)),
                None => variant_name(letter.status),
            };
            let why =
                one_line(letter.problem.as_deref().unwrap_or("it waits behind an earlier letter"));
            [letter.id.to_string(), letter.recipient.clone(), letter.subject.clone(), state, why]
        };
        let mut parts = Vec::new();
        if !parked.is_empty() {
            parts.push(columns(["Mail", "Arrived", "Why it is parked"], mail_rows));
        }
        if !(failed.is_empty() && deferred.is_empty()) {
            let rows = failed.iter().chain(&deferred).map(letter_row);
            parts.push(columns(["Letter", "To", "Subject", "State", "Why"], rows));
        }
        if !parts.is_empty() {
            let how = "Each can be retried or dropped, as in `fourpost queue retry letter 12` or \
                       `fourpost queue drop mail 3`.";
            parts.push(how.into());
        }
        if let Some(pause) = &pause {
            parts.push(format!(
                "Sending is paused until a letter gets through. The last refusal: {}",
                one_line(&pause.reason)
            ));
        }
        if parts.is_empty() {
            parts.push("No mail is parked, and no letter has been refused.".into());
        }
        if backlog.waiting_letters > 0 {
            parts.push(format!("Letters waiting to go: {}.", backlog.waiting_letters));
        }
        parts.join("\n\n")
    })
}

impl QueueChoice {
    /// Of those named, all are done or none. With `--all`, one that cannot be done is passed over.
    fn each(
        &self,
        tx: &Transaction,
        act: impl Fn(QueueKind, i64) -> Result<String>,
    ) -> Result<Vec<String>> {
        let mut ids = match (self.all, self.kind) {
            (false, _) => self.ids.clone(),
            (true, QueueKind::Mail) => {
                tx.store.all_parked_mail()?.iter().map(|it| it.id.0).collect()
            }
            (true, QueueKind::Letter) => {
                tx.store.failed_letters()?.iter().map(|it| it.id.0).collect()
            }
        };
        ids.sort_unstable();
        ids.dedup();
        let outcomes = ids.into_iter().map(|id| match act(self.kind, id) {
            Err(error) if self.all && error.is::<NotHeldUp>() => Ok(error.to_string()),
            outcome => outcome,
        });
        outcomes.collect()
    }
}

impl QueueCommand {
    pub fn run(self, context: &Context) -> Result<()> {
        let mailroom = context.mailroom()?;
        let club = &mailroom.club;
        let done = match self {
            Self::List => return list(context, club),
            Self::Retry(choice) => mailroom.write(|tx| {
                choice.each(tx, |kind, id| match kind {
                    QueueKind::Mail => queue::retry_mail(tx.store, id.into()),
                    QueueKind::Letter => queue::retry_letter(tx, id.into()),
                })
            }),
            Self::Drop(choice) => mailroom.write(|tx| {
                choice.each(tx, |kind, id| match kind {
                    QueueKind::Mail => queue::drop_mail(tx, id.into()),
                    QueueKind::Letter => queue::drop_letter(tx, id.into()),
                })
            }),
        }?;
        context.done(if done.is_empty() { "There is none.".into() } else { done.join("\n") })
    }
}
