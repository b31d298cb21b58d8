//! `fourpost arbiter`

mod breaks;
mod cases;
mod ruling_command;

use anyhow::{Context as _, Result};
use clap::{Args, Subcommand};

pub use self::ruling_command::RulingCommand;
use super::context::Context;
use super::game::game_number;
use super::mail;
use super::thinking::{self, Thinking};
use crate::chess::engine::{Level, SHOWN_LINES};
use crate::club::arbiters::inquiries;
use crate::club::{LoadedGame, WordToPlayer};
use crate::ids::{CaseId, GameId};
use crate::store::{NoteKind, variant_name};

#[derive(Subcommand)]
pub enum ArbiterCommand {
    /// List the open cases
    Cases {
        /// List closed ones too
        #[arg(long)]
        all: bool,
    },
    /// Tell the whole story of a case: events, mail and letters in one timeline
    Case {
        #[arg(value_name = "N")]
        case: CaseId,
        /// Show conditional moves and private talk
        #[arg(long)]
        private: bool,
    },
    /// The same timeline for a game that has no case
    Timeline {
        #[arg(value_parser = game_number)]
        id: GameId,
        /// Show conditional moves and private talk
        #[arg(long)]
        private: bool,
    },
    /// Keep a private note on a game; only `case` and `timeline` show it
    Note {
        #[arg(value_parser = game_number)]
        id: GameId,
        text: String,
        /// The arbiter who is writing
        #[arg(long, value_name = "NAME")]
        by: Option<String>,
    },
    /// Put a question to one player; his answer joins the timeline, and is mailed to you
    Ask {
        #[command(flatten)]
        to: Addressee,
        question: String,
    },
    /// Warn one player; the timeline keeps it, and the others are not told
    Warn {
        #[command(flatten)]
        to: Addressee,
        /// What he is warned about
        #[arg(long, value_name = "TEXT")]
        reason: String,
    },
    /// Print a stored mail
    #[command(subcommand)]
    Mail(mail::MailCommand),
    /// Print the computer's assessment of a game, and its three best lines
    Analyse {
        #[arg(value_parser = game_number)]
        id: GameId,
        /// easy, normal or hard
        #[arg(long, default_value_t = Level::Hard)]
        level: Level,
        #[command(flatten)]
        thinking: Thinking,
    },
    #[command(flatten)]
    Ruling(RulingCommand),
    /// Stop every clock in the club from one day to another, both included
    Break(breaks::BreakArguments),
}

#[derive(Args)]
pub struct Addressee {
    #[arg(value_parser = game_number)]
    id: GameId,
    /// A seat, or its player's name
    seat: String,
    /// The arbiter who is writing
    #[arg(long, value_name = "NAME")]
    by: Option<String>,
    /// Write although you sit in the game
    #[arg(long)]
    force: bool,
}

impl Addressee {
    fn send(self, context: &Context, kind: NoteKind, text: String) -> Result<()> {
        let Self { id, seat, by, force } = self;
        let word = WordToPlayer { game: id, kind, to: seat.clone(), text };
        context
            .mailroom()?
            .decide(|tx| inquiries::write_to_player(tx, by.as_deref(), force, &word))?;
        context.done(format!(
            "The {} is queued for {seat} alone. `fourpost arbiter timeline {id}` shows it, and any \
             answer.",
            variant_name(kind)
        ))
    }
}

impl ArbiterCommand {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Mail(command) => command.run(context),
            Self::Ruling(command) => command.run(context),
            Self::Ask { to, question } => to.send(context, NoteKind::Question, question),
            Self::Warn { to, reason } => to.send(context, NoteKind::Warning, reason),
            Self::Cases { all } => cases::list(context, all),
            Self::Case { case, private } => cases::show_case(context, case, private),
            Self::Timeline { id, private } => {
                cases::show_timeline(context, &context.club()?, id, None, private)
            }
            Self::Note { id, text, by } => {
                context
                    .mailroom()?
                    .decide(|tx| inquiries::keep_note(tx, by.as_deref(), id, &text))?;
                context.done(format!("Noted. `fourpost arbiter timeline {id}` shows it."))
            }
            Self::Analyse { id, level, thinking } => analyse(context, id, level, &thinking),
            Self::Break(arguments) => arguments.run(context),
        }
    }
}

fn analyse(context: &Context, id: GameId, level: Level, thinking: &Thinking) -> Result<()> {
    let update = LoadedGame::load(&context.club()?.tx(), id)?.update;
    let (game, board) = (&update.rules, &update.state.board);
    let analysis = (thinking.analyse(game, board, level, SHOWN_LINES))
        .with_context(|| format!("game {id} ended on the board, so there is nothing to analyse"))?;
    let (value, text) = thinking::shown(game, board, &analysis);
    context.show(&value, || text)
}
