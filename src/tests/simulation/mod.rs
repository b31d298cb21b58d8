//! A year of a small club under every fault at once, on the real club, store and queue.
//!
//! Time, the provider and the players are simulated, and all chance comes from one seed. `tests/simulation/run`
//! runs many years or replays one, and `tests/simulation/teeth` puts old faults back to show that they are caught.

mod faults;
mod loss;
mod machine;
mod oracle;
mod people;
mod provider;
mod year;

use oracle::Figures;
use year::ClubYear;

const NAMES: [&str; 6] = ["anna", "ben", "cleo", "dev", "eve", "fay"];
/// About a minute.
const YEARS_IN_CI: u64 = 16;

fn setting(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|text| text.parse().unwrap())
}

/// Prints what happened in a replay.
fn trace(text: impl FnOnce() -> String) {
    if std::env::var_os("FOURPOST_TRACE").is_some() {
        println!("{}", text());
    }
}

#[test]
fn the_six_promises_hold_through_years_of_faults() {
    let first = setting("FOURPOST_SEED").unwrap_or(1);
    let years = setting("FOURPOST_YEARS").unwrap_or(YEARS_IN_CI);
    let (mut total, mut failed) = (Figures::default(), Vec::new());
    for seed in first..first + years {
        match std::panic::catch_unwind(|| ClubYear::new(seed).live()) {
            Ok(figures) => total.add(&figures),
            Err(_) => {
                println!("Seed {seed} failed. To replay it: tests/simulation/run 1 {seed}");
                failed.push(seed);
            }
        }
    }
    println!("{} of {years} club-years ran clean.\n{total}", years - failed.len() as u64);
    assert!(failed.is_empty(), "these seeds failed: {failed:?}");
    for what in ["moves", "time-outs", "cases", "kills", "machines lost", "letters discarded"] {
        assert!(years < YEARS_IN_CI || total.of(what) >= years, "too tame: few {what}");
    }
}

#[test]
fn a_year_replays_exactly_from_its_seed() {
    assert_eq!(ClubYear::new(0).live(), ClubYear::new(0).live());
}
