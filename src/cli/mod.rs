//! Arguments, printing, and the only reading of the wall clock.

mod arbiter;
mod assessment;
mod context;
mod demo;
mod game;
mod init;
mod mail;
mod operations;
mod player;
mod position;
mod publish;
mod running;
mod season;
mod view;

use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use self::context::Context;

use crate::text::printable;

/// A play-by-email server for Four-Handed Chess, Vierschach, Double Chess, Corner Chess, TessChess and chess.
///
/// New here? `fourpost demo` needs no mailbox, and `fourpost init` starts a club.
#[derive(Parser)]
#[command(name = "fourpost", version, max_term_width = 100)]
struct Cli {
    /// The club's config file
    #[arg(
        long,
        global = true,
        value_name = "FILE",
        env = "FOURPOST_CONFIG",
        default_value = "fourpost.toml"
    )]
    config: PathBuf,
    /// Print JSON, for scripts
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Watch a game played by mail in a temporary club, then play against the computer
    Demo(demo::Arguments),
    /// Write a commented config file
    Init(init::InitArguments),
    /// Add, list and change members
    #[command(subcommand)]
    Player(player::Command),
    /// Start, show, export and import games
    #[command(subcommand)]
    Game(game::Command),
    #[command(flatten)]
    Running(running::Command),
    /// Look into cases, and make rulings
    #[command(subcommand)]
    Arbiter(arbiter::Command),
    /// Print a stored mail
    #[command(subcommand)]
    Mail(mail::Command),
    #[command(flatten)]
    Club(player::ClubCommand),
    #[command(flatten)]
    Season(season::Command),
    #[command(flatten)]
    Publish(publish::Command),
    #[command(flatten)]
    Operations(operations::Command),
    #[command(flatten)]
    Position(position::Command),
}

fn dispatch(command: Command, context: &Context) -> Result<ExitCode> {
    match command {
        Command::Running(command) => return command.run(context),
        Command::Operations(command) => return command.run(context),
        Command::Demo(arguments) => arguments.run(context),
        Command::Init(arguments) => arguments.run(context),
        Command::Player(command) => command.run(context),
        Command::Game(command) => command.run(context),
        Command::Arbiter(command) => command.run(context),
        Command::Mail(command) => command.run(context),
        Command::Club(command) => command.run(context),
        Command::Season(command) => command.run(context),
        Command::Publish(command) => command.run(context),
        Command::Position(command) => command.run(context),
    }
    .map(|()| ExitCode::SUCCESS)
}

/// Tells the operator something that is not the command's output.
fn remark(text: impl std::fmt::Display) {
    // With standard error closed there is nobody to tell.
    let _ = writeln!(std::io::stderr(), "{}", printable(&text.to_string()));
}

pub fn run() -> ExitCode {
    let Cli { config, json, command } = Cli::parse();
    context::start_logging(matches!(
        command,
        Command::Running(running::Command::Serve { once: false })
    ));
    dispatch(command, &Context { config, json }).unwrap_or_else(|error| {
        // The reader of a pipe, such as `head`, has seen enough.
        if error
            .downcast_ref::<std::io::Error>()
            .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
        {
            return ExitCode::SUCCESS;
        }
        remark(format_args!("fourpost: {error:#}"));
        ExitCode::FAILURE
    })
}
