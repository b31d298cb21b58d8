//! The running server: it collects mail, has it handled, does what falls due, copies the changes and sends letters.

mod back_off;
mod bounces;
mod collect;
mod computer;
pub mod copy;
mod cycle;
mod daemon;
mod damage;
mod due;
mod handle;
mod inbox;
mod locks;
mod mailroom;
mod reader;
mod send;
mod watchdog;
mod withheld;

use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Result, anyhow};

pub use collect::{Mailbox, take_delivery};
pub use cycle::{answer_delivery, remind, serve_once};
pub use daemon::serve;
pub use due::{dry_run_due, start_waiting_games};
pub use locks::Lock;
pub use mailroom::{Host, Mailroom};
pub use withheld::described;

/// Turns a panic into an error, so that one mail or game cannot stop the rest.
pub fn caught<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let message = panic
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(panic.downcast_ref::<&str>().copied());
        Err(anyhow!("a bug in Fourpost: {}", message.unwrap_or("it panicked")))
    })
}
