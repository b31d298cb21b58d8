//! The figures in docs/developer/speed.md. Each is a ratio within one run, so that it holds on other machines too.
//!
//! `cargo bench -F internals --bench speed -- [perft] [mail] [maildir] [length] [lock] [commands] [whole] [copy] [scale] [memory]`.
//! `mail` needs Dovecot and `memory` GNU time: see tests/run.
//! `mail`, `lock` and `whole` also compare with the binary that FOURPOST_BEFORE names, if any.
//! Exits with 1 if a target is missed.

// A benchmark that cannot be set up should panic.
#![allow(clippy::unwrap_used)]

mod club;
mod commands;
mod copy;
mod large;
mod lock;
mod mail;
mod maildir;
mod perft;
mod scale;
mod society;

use std::ops::RangeBounds;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

#[derive(Default)]
struct Report {
    misses: usize,
}

impl Report {
    fn figure(
        &mut self,
        what: &str,
        figure: f64,
        target: impl RangeBounds<f64> + std::fmt::Debug,
        detail: String,
    ) {
        let is_met = target.contains(&figure);
        self.misses += usize::from(!is_met);
        println!(
            "{what}: {figure:.2} (target {target:?}{}); {detail}",
            if is_met { "" } else { ", MISSED" }
        );
    }

    /// `most` is the target for the ratio.
    fn against_earlier(&mut self, what: &str, now: f64, before: Option<f64>, most: f64) {
        match before {
            Some(before) => {
                let what = format!("{what}, against the earlier release");
                self.figure(&what, now / before, ..=most, format!("{now:.2} and {before:.2}"));
            }
            None => println!("{what}: {now:.2}"),
        }
    }
}

fn earlier_release() -> Option<PathBuf> {
    let binary = std::env::var_os("FOURPOST_BEFORE")?;
    Some(
        std::fs::canonicalize(&binary)
            .unwrap_or_else(|error| panic!("FOURPOST_BEFORE is {binary:?}: {error}")),
    )
}

/// In milliseconds.
fn timed(work: impl FnOnce()) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64() * 1000.0
}

/// The median of each measure, taken in turn so that all see the same machine.
fn medians<const N: usize>(rounds: usize, mut measure: impl FnMut(usize) -> [f64; N]) -> [f64; N] {
    let samples: Vec<_> = (0..rounds).map(&mut measure).collect();
    std::array::from_fn(|side| {
        let mut figures: Vec<f64> = samples.iter().map(|sample| sample[side]).collect();
        figures.sort_by(f64::total_cmp);
        figures[rounds / 2]
    })
}

fn main() -> ExitCode {
    let asked: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_asked = |name: &str| asked.is_empty() || asked.iter().any(|word| word == name);
    let mut report = Report::default();
    if is_asked("perft") {
        perft::run(&mut report);
    }
    if is_asked("mail") {
        mail::backlog(&mut report);
        mail::processor_time(&mut report);
        mail::latency(&mut report);
    }
    if is_asked("maildir") {
        maildir::old_files(&mut report);
    }
    if is_asked("length") {
        scale::long_games(&mut report);
    }
    if is_asked("lock") {
        lock::held_by_a_move(&mut report);
    }
    if is_asked("commands") {
        commands::run(&mut report);
    }
    if is_asked("whole") {
        society::whole_club(&mut report);
    }
    if is_asked("copy") {
        copy::size_and_restore(&mut report);
    }
    if is_asked("scale") {
        scale::many_games(&mut report);
    }
    if is_asked("memory") {
        large::memory(&mut report);
    }
    if report.misses == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
