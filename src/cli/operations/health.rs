//! `fourpost doctor` and `fourpost status`

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use serde_json::json;

use crate::admin::{self, Finding, Grade};
use crate::cli::context::{Context, host};
use crate::cli::remark;
use crate::cli::terminal::print;
use crate::club::evidence::machine_clock;
use crate::time::Time;

fn in_lines(finding: &Finding) -> String {
    let grade = match finding.result {
        Grade::Ok => "ok",
        Grade::Skipped => "skipped",
        Grade::Warning => "warning",
        Grade::Failed => "FAILED",
    };
    let remedy = finding.remedy.as_ref().map(|remedy| format!("\n{:21}To mend it: {remedy}", ""));
    format!("{grade:9}{:12}{}{}", finding.check, finding.detail, remedy.unwrap_or_default())
}

/// Returns whether all is well.
pub fn doctor(context: &Context, wait: Option<u64>) -> Result<bool> {
    let mut findings = Vec::new();
    // Each is shown as it comes, since a server that does not answer takes a while.
    let mut report = |finding: Finding| {
        if !context.json {
            // The summary below fails in the same way, and says so.
            let _ = print(&in_lines(&finding));
        }
        findings.push(finding);
    };
    match context.config() {
        Ok(config) => {
            report(Finding::ok("config", context.config.display()));
            admin::examine(&config, host(), wait.map(Duration::from_secs), &mut report);
        }
        Err(error) => {
            report(Finding::failed("config", error, "Put that right, then run this again."))
        }
    }
    let failed = findings.iter().filter(|it| it.result == Grade::Failed);
    let failed = failed.map(|it| it.check).dedup().collect_vec();
    let is_well = failed.is_empty();
    let advice = if is_well { "No check failed." } else { "Mend what failed, and run this again." };
    context.show(&json!({"healthy": is_well, "checks": findings}), || format!("\n{advice}"))?;
    if !is_well {
        remark(format_args!("fourpost: failed: {}", failed.join(", ")));
    }
    Ok(is_well)
}

/// Returns whether all is well.
pub fn clock(context: &Context, accept: bool) -> Result<bool> {
    let mailroom = context.mailroom()?;
    if accept {
        mailroom.write(machine_clock::accept)?;
    }
    let findings = admin::clocks::examine(&mailroom.club.tx())?;
    let is_well = findings.iter().all(|it| it.result != Grade::Failed);
    context.show(&json!({"healthy": is_well, "checks": findings}), || {
        findings.iter().map(in_lines).join("\n")
    })?;
    Ok(is_well)
}

/// Returns whether all is well.
pub fn status(context: &Context) -> Result<bool> {
    let club = context.club()?;
    let status = admin::status(&club)?;
    context.show(&status, || {
        let when = |at: Option<Time>| at.map_or("never".into(), |at| club.zone.in_figures(at));
        let backlog = &status.backlog;
        let copy_lag = match (status.last_copy, status.copy_up_to_date) {
            (None, _) => "",
            (_, true) => ", and up to date",
            (_, false) => ", and the server has yet to copy later changes",
        };
        let facts = [
            ("Daemon", if status.daemon_running { "running" } else { "not running" }.into()),
            ("Mail last read", when(status.mail_read)),
            ("Mail", format!("{} waiting, {} parked", backlog.waiting_mail, backlog.parked_mail)),
            (
                "Letters",
                format!("{} waiting, {} failed", backlog.waiting_letters, backlog.failed_letters),
            ),
            ("Open cases", backlog.open_cases.to_string()),
            ("Last copy", when(status.last_copy) + copy_lag),
        ];
        let facts =
            facts.into_iter().chain(status.last_backup.map(|at| ("Last backup", when(Some(at)))));
        let mut lines = vec![if status.healthy { "Healthy." } else { "UNHEALTHY." }.to_owned()];
        lines.extend(status.problems.iter().map(|problem| format!("- {}", problem.text)));
        lines.extend(status.warnings.iter().map(|warning| format!("- Warning: {}", warning.text)));
        lines.push(String::new());
        lines.extend(facts.map(|(name, value)| format!("{name:16}{value}")));
        lines.extend(status.allowances.iter().map(|it| {
            format!(
                "{:16}{} of {} spent, {} of them on turns",
                it.name, it.spent, it.limit, it.spent_on_turns
            )
        }));
        lines.extend(status.set_aside.iter().map(|it| {
            format!("{:16}{}, until {}", "Set aside", it.file.display(), when(Some(it.kept_until)))
        }));
        lines.join("\n")
    })?;
    if !status.healthy {
        let kinds = status.problems.iter().map(|it| it.kind.replace('_', " ")).join(", ");
        remark(format_args!("fourpost: unhealthy: {kinds}"));
    }
    Ok(status.healthy)
}
