//! Fourpost: chess by email. docs/developer/design.md says how the modules fit together.

mod admin;
mod chess;
mod cli;
mod club;
mod config;
mod diagram;
mod game;
mod ids;
mod language;
mod league;
mod letters;
mod parallel;
mod reading;
mod server;
mod site;
mod store;
#[cfg(test)]
mod tests;
mod text;
mod time;
mod transport;
mod wording;

pub use cli::run;

/// What the benchmarks and the fuzzer call. Unstable: any release may change it.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::admin::member_list::members;
    pub use crate::chess::{engine, notation, pgn, rules, variants};
    pub use crate::config::{Config, Incoming};
    pub use crate::language::{Languages, Worded, english};
    pub mod parse {
        pub use crate::reading::*;
    }
    pub mod transport {
        pub use crate::transport::*;
    }
    pub use crate::text::address::address;
    pub use crate::time::dates::period;
}
