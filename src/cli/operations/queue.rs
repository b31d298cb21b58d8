//! `fourpost queue`

use anyhow::Result;
use clap::{Args, Subcommand, ValueEnum};
use serde_json::json;

use crate::cli::context::{Context, columns};
use crate::service::{Club, Declined, Desk};
use crate::store::LetterRow;
use crate::wording::one_line;

#[derive(Subcommand)]
pub enum Command {
    /// Show parked mail, and letters that failed, bounced or are being tried again
    List,
    /// Handle a parked mail again, or send a letter again; one that bounced gives way to a fresh board
    Retry(Choice),
    /// Give up on a parked mail or a letter; a time-out that may follow goes to the arbiter
    Drop(Choice),
}

#[derive(Args)]
pub struct Choice {
    kind: Kind,
    /// The numbers that `queue list` shows
    #[arg(value_name = "NUMBER", required_unless_present = "all")]
    ids: Vec<i64>,
    /// Every parked mail, or every letter that failed or bounced
    #[arg(long, conflicts_with = "ids")]
    all: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    Mail,
    #[value(alias = "letters")]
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
    context.show(&value, || {
        let mail_rows = parked.iter().map(|mail| {
            [mail.id.to_string(), zone.in_figures(mail.arrived), one_line(&mail.handling.outcome)]
        });
        let letter_row = |letter: &LetterRow| {
            let state = match letter.next_try.filter(|_| letter.status == "waiting") {
                Some(at) => format!("next try {}", zone.in_figures(at)),
                None => letter.status.clone(),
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
        parts.push(match parts.len() {
            0 => "No mail is parked, and no letter has been refused.".into(),
            _ => "Each can be retried or dropped, as in `fourpost queue retry letter 12` or \
                  `fourpost queue drop mail 3`."
                .into(),
        });
        if backlog.waiting_letters > 0 {
            parts.push(format!("Letters waiting to go: {}.", backlog.waiting_letters));
        }
        parts.join("\n\n")
    })
}

impl Choice {
    /// Of those named, all are done or none. With `--all`, one that cannot be done is passed over.
    fn each(&self, desk: &Desk, act: impl Fn(Kind, i64) -> Result<String>) -> Result<Vec<String>> {
        let mut ids = match (self.all, self.kind) {
            (false, _) => self.ids.clone(),
            (true, Kind::Mail) => desk.store.all_parked_mail()?.iter().map(|it| it.id).collect(),
            (true, Kind::Letter) => desk.store.failed_letters()?.iter().map(|it| it.id).collect(),
        };
        ids.sort_unstable();
        ids.dedup();
        let outcomes = ids.into_iter().map(|id| match act(self.kind, id) {
            Err(error) if self.all && error.is::<Declined>() => Ok(error.to_string()),
            outcome => outcome,
        });
        outcomes.collect()
    }
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let club = context.club()?;
        let done = match self {
            Self::List => return list(context, &club),
            Self::Retry(choice) => club.write(|desk| {
                choice.each(desk, |kind, id| match kind {
                    Kind::Mail => desk.retry_mail(id),
                    Kind::Letter => desk.retry_letter(id),
                })
            }),
            Self::Drop(choice) => club.write(|desk| {
                choice.each(desk, |kind, id| match kind {
                    Kind::Mail => desk.drop_mail(id),
                    Kind::Letter => desk.drop_letter(id),
                })
            }),
        }?;
        context.done(if done.is_empty() { "There is none.".into() } else { done.join("\n") })
    }
}
