//! Arguments, printing, and the only reading of the wall clock.

mod arbiter;
mod club;
mod context;
mod demo;
mod files;
mod game;
mod game_import;
mod help;
mod init;
mod mail;
mod operations;
mod packaged;
mod player;
mod player_import;
mod playtest;
mod position;
mod post_office;
mod publish;
mod read;
mod report;
mod running;
mod samples;
mod season;
mod terminal;
mod thinking;
mod variant;
mod view;

#[cfg(test)]
pub use arbiter::RulingCommand;

use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use self::context::Context;

use crate::store::is_damage;
use crate::text::printable;

/// A play-by-email server for five unusual chess games, ordinary chess, and any game that a club adds.
///
/// New here? `fourpost demo` needs no mailbox, and `fourpost init` starts a club. Every command explains itself
/// with --help.
#[derive(Parser)]
#[command(name = "fourpost", version, max_term_width = 100)]
struct Cli {
    /// The club's config file [default: fourpost.toml in this folder, or else the Debian package's club]
    #[arg(long, global = true, value_name = "FILE", env = "FOURPOST_CONFIG")]
    config: Option<PathBuf>,
    /// Print JSON, for scripts
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: CliCommand,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Watch a game played by mail in a temporary club, then play against the computer
    Demo(demo::Arguments),
    /// Print a sample of every kind of letter, for proof-reading
    Samples(samples::SampleArguments),
    /// Start a club: answer a few questions, and get its config and its recovery key
    Init(init::InitArguments),
    /// Add, list and change members
    #[command(subcommand)]
    Player(player::PlayerCommand),
    /// Start, show, export and import games
    #[command(subcommand)]
    Game(game::GameCommand),
    /// List the games that can be played, and check and add a club's own
    #[command(subcommand)]
    Variant(variant::VariantCommand),
    #[command(flatten)]
    Running(running::ServerCommand),
    /// Look into cases, and make rulings
    #[command(subcommand)]
    Arbiter(arbiter::ArbiterCommand),
    /// Print a stored mail
    #[command(subcommand)]
    Mail(mail::MailCommand),
    #[command(flatten)]
    Club(club::ClubCommand),
    /// Run a league or a knock-out: take entries, schedule its games, and show how it stands
    #[command(subcommand)]
    Season(season::SeasonCommand),
    /// Write the club's games, players, ratings, seasons and rules as a static web site
    ///
    /// Only what has changed is written. It is safe to run from cron, where it is silent if all is well.
    Publish(publish::PublishArguments),
    #[command(flatten)]
    Operations(operations::OperationsCommand),
    #[command(flatten)]
    Position(position::PositionCommand),
}

fn dispatch(command: CliCommand, context: &Context) -> Result<ExitCode> {
    match command {
        CliCommand::Running(command) => return command.run(context),
        CliCommand::Operations(command) => return command.run(context),
        CliCommand::Demo(arguments) => arguments.run(),
        CliCommand::Samples(arguments) => arguments.run(context),
        CliCommand::Init(arguments) => arguments.run(context),
        CliCommand::Player(command) => command.run(context),
        CliCommand::Game(command) => command.run(context),
        CliCommand::Variant(command) => command.run(context),
        CliCommand::Arbiter(command) => command.run(context),
        CliCommand::Mail(command) => command.run(context),
        CliCommand::Club(command) => command.run(context),
        CliCommand::Season(command) => command.run(context),
        CliCommand::Publish(command) => command.run(context),
        CliCommand::Position(command) => command.run(context),
    }
    .map(|()| ExitCode::SUCCESS)
}

/// Tells the operator something that is not the command's output.
fn remark(text: impl std::fmt::Display) {
    // With standard error closed there is nobody to tell.
    let _ = writeln!(std::io::stderr(), "{}", printable(&text.to_string()));
}

pub fn run() -> ExitCode {
    // The grouped list of commands is laid out only when there is help or an error to print.
    let Cli { config, json, command } = Cli::try_parse().unwrap_or_else(|plain| {
        help::grouped(Cli::command()).try_get_matches().err().unwrap_or(plain).exit()
    });
    context::start_logging(matches!(
        command,
        CliCommand::Running(running::ServerCommand::Serve { once: false })
    ));
    let context = Context::new(config, json);
    dispatch(command, &context).unwrap_or_else(|error| {
        let cause = error.downcast_ref::<std::io::Error>().map(std::io::Error::kind);
        // The reader of a pipe, such as `head`, has seen enough.
        if cause == Some(ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        remark(format_args!("fourpost: {error:#}"));
        if cause == Some(ErrorKind::PermissionDenied) && context.is_packaged() {
            remark("The club's commands act as the user fourpost, who can use /tmp and /var/lib/fourpost.");
        } else if is_damage(&error) {
            remark("The database is damaged. `fourpost doctor` says what to do.");
        }
        ExitCode::FAILURE
    })
}
