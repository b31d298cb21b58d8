//! Fourpost: chess by email. docs/design.md says how the modules fit together.

mod archive;
mod cli;
mod computer;
mod config;
mod games;
mod inbound;
mod letters;
mod notation;
mod post;
mod record;
mod rules;
mod season;
mod service;
mod store;
mod table;
mod ticket;
mod zone;

fn main() -> std::process::ExitCode {
    cli::run()
}
