//! Whether the machine's clock and the mail server's look right.

use anyhow::Result;

use super::{Finding, Grade};
use crate::club::Transaction;
use crate::club::evidence::machine_clock;
use crate::time::jumps::{self, ClockBehind, ClockStep};
use crate::time::{DAY, HOUR, Seconds, later};

const LONGEST_LIKELY_OUTAGE: Seconds = 30 * DAY;
const SET_IT: &str = "Compare `date` with a clock that you trust, and let NTP keep it right.";

/// The failures and warnings, or else the time.
pub fn examine(tx: &Transaction) -> Result<Vec<Finding>> {
    let found: Vec<_> = findings(tx)?.into_iter().map(|(_, finding)| finding).collect();
    let ok = Finding::ok("clock", format!("it is {}", tx.zone.in_figures(tx.now)));
    Ok(if found.is_empty() { vec![ok] } else { found })
}

/// Failures and warnings, each under a name for scripts.
pub fn findings(tx: &Transaction) -> Result<Vec<(&'static str, Finding)>> {
    let (last, step) = machine_clock::step(tx)?;
    let unsettled = tx.store.last_clock_jump()?.filter(|&jump| jumps::is_unsettled(jump, tx.now));
    let ours = match (step, unsettled) {
        (ClockStep::Behind, _) => Some((
            "clock_behind",
            Finding::failed("clock", ClockBehind::new(tx.zone, tx.now, last), SET_IT),
        )),
        (ClockStep::Slipped | ClockStep::Corrected(_), _) => {
            let [last, now] = [last, tx.now].map(|at| tx.zone.in_figures(at));
            let detail = format!("this machine's clock has gone back from {last} to {now}");
            Some(("clock_jumped", Finding::warning("clock", detail, SET_IT)))
        }
        (ClockStep::Jumped(jump), _) | (ClockStep::Steady, Some(jump)) => {
            let [from, to] = [jump.from, jump.to].map(|at| tx.zone.in_figures(at));
            let detail = format!(
                "nothing ran between {from} and {to}, so either the server was off or this \
                 machine's clock has jumped. No time-out is judged for some hours after that"
            );
            let result = if jump.to > later(jump.from, LONGEST_LIKELY_OUTAGE) {
                Grade::Failed
            } else {
                Grade::Warning
            };
            Some(("clock_jumped", Finding { result, ..Finding::warning("clock", detail, SET_IT) }))
        }
        (ClockStep::Steady, None) => None,
    };
    let theirs = mail_clock(tx.store.mail_clock_lead()?).map(|it| ("clocks_differ", it));
    Ok(ours.into_iter().chain(theirs).collect())
}

/// `lead` is how far the mail server's clock is ahead of ours.
pub fn mail_clock(lead: Seconds) -> Option<Finding> {
    let hours = lead.abs() as f64 / HOUR as f64;
    let way = if lead > 0 { "ahead of" } else { "behind" };
    let detail = format!(
        "by the dates on new mail, the mail server's clock is about {hours:.1} hours {way} this \
         machine's. A deadline passes only when both clocks say so"
    );
    match lead.abs() {
        DAY.. => Some(Finding::failed("clock", detail, SET_IT)),
        apart if apart > HOUR * 3 / 4 => Some(Finding::warning("clock", detail, SET_IT)),
        _ => None,
    }
}
