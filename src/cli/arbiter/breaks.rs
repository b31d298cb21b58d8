//! `fourpost arbiter break`

use anyhow::{Result, bail};
use clap::Args;

use crate::cli::context::Context;
use crate::cli::terminal::{columns_or, confirm, counted};
use crate::club::Club;
use crate::club::secretary::breaks;
use crate::ids::AbsenceId;
use crate::language::english;
use crate::store::{Absence, AbsenceKind};
use crate::text::one_line;
use crate::time::{dates, later};
use crate::wording::break_headline;

/// In days. A longer break is more likely a wrong year.
const USUAL_AT_MOST: i64 = 31;

#[derive(Args)]
pub struct BreakArguments {
    /// The first day; without a year, one just past is this year's
    #[arg(required_unless_present_any = ["list", "cancel"])]
    #[arg(conflicts_with_all = ["list", "cancel"])]
    from: Option<String>,
    /// The last day
    #[arg(required_unless_present_any = ["list", "cancel"])]
    to: Option<String>,
    /// Sent to every member
    #[arg(long, value_name = "TEXT", default_value = "A break for the whole club.")]
    reason: String,
    /// List the breaks that have not ended
    #[arg(long, conflicts_with = "cancel")]
    list: bool,
    /// Call off a break, by its number in --list if there are several
    #[arg(long, value_name = "N")]
    cancel: Option<Option<AbsenceId>>,
    /// Do not ask before a break that has begun already, or is over a month long
    #[arg(long)]
    yes: bool,
    /// Say how the days are read, and change nothing
    #[arg(long)]
    dry_run: bool,
}

/// With their years, since a wrong one is the usual mistake.
fn days(club: &Club, booked: &Absence) -> [String; 2] {
    [booked.from, later(booked.until, -1)]
        .map(|at| club.zone.day(at).format("%-d %B %Y").to_string())
}

impl BreakArguments {
    pub fn run(self, context: &Context) -> Result<()> {
        let mailroom = context.mailroom()?;
        let (club, now) = (&mailroom.club, mailroom.club.now());
        let booked = club.store.absences(AbsenceKind::Break, None, now)?;
        let done = match (self.from.zip(self.to), self.cancel) {
            (Some((from, to)), _) => {
                let (first, last) =
                    dates::period_begun(&format!("{from} to {to}"), club.zone.day(now))?;
                let length = (last - first).num_days() + 1;
                let is_unusual = length > USUAL_AT_MOST || first < club.zone.day(now);
                if is_unusual && !(self.yes || self.dry_run) {
                    confirm(&format!(
                        "Stop every clock for {length} days, from {first} to {last}?"
                    ))?;
                }
                mailroom.decide_unless(self.dry_run, |tx| {
                    breaks::declare(tx, first, last, self.reason)
                })?;
                let (from, until) = club.zone.whole_days(first, last);
                let headline = break_headline(english(), &club.zone, from, until);
                format!("{headline} That is {} in all.", counted(length as usize, "day"))
            }
            (None, Some(number)) => {
                let id = match (number, &booked[..]) {
                    (Some(id), _) => id,
                    (None, [only]) => only.id,
                    (None, []) => bail!("there is no break to cancel"),
                    (None, _) => {
                        bail!("there are several breaks; give --cancel a number from --list")
                    }
                };
                mailroom.decide_unless(self.dry_run, |tx| breaks::cancel(tx, id))?;
                let [first, last] = booked
                    .iter()
                    .find(|it| it.id == id)
                    .map(|it| days(club, it))
                    .unwrap_or_default();
                format!("The break from {first} to {last} is called off, and clocks run again.")
            }
            (None, None) => return list(context, club, &booked),
        };
        let told = if self.dry_run {
            "(A dry run: nothing was changed.)"
        } else {
            "Every member is told."
        };
        context.done(format!("{done} {told}"))
    }
}

fn list(context: &Context, club: &Club, booked: &[Absence]) -> Result<()> {
    let row = |it: &Absence| {
        let [first, last] = days(club, it);
        [it.id.to_string(), first, last, one_line(&it.reason)]
    };
    let heading = ["No.", "First day", "Last day", "Reason"];
    context.show(&booked, || columns_or("No break is booked.", heading, booked.iter().map(row)))
}
