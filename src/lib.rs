//! Fourpost: chess by email. docs/design.md says how the modules fit together.

mod chess;
mod cli;
mod config;
mod diagram;
mod game;
mod language;
mod league;
mod mail;
mod service;
mod site;
mod store;
mod text;
mod time;
mod wording;

pub use cli::run;
