//! `fourpost game`

use std::path::PathBuf;

use anyhow::{Context as _, Result, ensure};
use clap::{Args, Subcommand};
use serde_json::json;

use super::context::{
    BoardFiles, Context, print, print_board, print_columns, print_json, print_json_array,
    read_input,
};
use super::position::{StartFlags, Variant};
use super::{remark, view};
use crate::admin::import::{self, ImportOptions};
use crate::chess::pgn;
use crate::chess::variants;
use crate::club::{GameView, LoadedGame, SecretaryAction, Terms, Transaction, members};
use crate::game::{Clock, OnTimeout, parse_span};
use crate::ids::GameId;
use crate::language::english;
use crate::mail::Mailroom;
use crate::time::Seconds;
use crate::wording::{self, Narrator, game_heading, in_english};

#[derive(Args)]
pub struct TermFlags {
    /// 3d a move; 10d+1d, a bank and an increment (the default; 10d+1d/20d sets its cap); 10/50d; or none
    #[arg(long, value_name = "C")]
    clock: Option<Clock>,
    /// Time allowed after a deadline: 3d unless given, 0d for none
    #[arg(long, value_name = "D", value_parser = parse_span)]
    grace: Option<Seconds>,
    /// forfeit (the default for two players), substitute (for four), partner or computer
    #[arg(long, value_name = "P")]
    on_timeout: Option<OnTimeout>,
}

impl TermFlags {
    pub fn terms(&self) -> Terms {
        Terms {
            clock: self.clock,
            grace: self.grace,
            on_timeout: self.on_timeout,
            ..Terms::default()
        }
    }
}

/// Takes `12` or `#12`.
pub fn game_number(text: &str) -> Result<GameId, String> {
    text.trim_start_matches('#')
        .parse()
        .map_err(|_| "a game goes by its number; `fourpost game list` shows them".into())
}

#[derive(Subcommand)]
pub enum GameCommand {
    /// Start a game at once, and print its number
    New {
        #[command(flatten)]
        variant: Variant,
        /// The players in turn order; `computer`, `computer:easy` or `computer:hard` can take any seat
        #[arg(value_name = "NAME", required = true)]
        names: Vec<String>,
        #[command(flatten)]
        terms: TermFlags,
        #[command(flatten)]
        start: StartFlags,
    },
    /// Show a game's board and state
    Show {
        #[arg(value_parser = game_number)]
        id: GameId,
        #[command(flatten)]
        files: BoardFiles,
    },
    /// List the games
    List {
        /// Only those that are not over
        #[arg(long)]
        live: bool,
        /// Only this player's
        #[arg(long, value_name = "NAME")]
        player: Option<String>,
    },
    /// Print everything that has happened in a game, moves taken back too
    Log {
        #[arg(value_parser = game_number)]
        id: GameId,
        /// Show private talk
        #[arg(long)]
        private: bool,
    },
    /// Print games as PGN
    Export {
        #[arg(value_name = "ID", value_parser = game_number, required = true)]
        ids: Vec<GameId>,
    },
    /// Add all the games in a PGN file, or none, and print their numbers
    ///
    /// A finished game is kept as it is, unrated. An unfinished one waits, paused, until `arbiter resume`.
    Import(ImportArguments),
}

#[derive(Args)]
pub struct ImportArguments {
    /// The file, or - for standard input
    file: PathBuf,
    /// Go on with unfinished games at once, and write to their players
    #[arg(long)]
    live: bool,
    /// The players in turn order, in place of those that the file names
    #[arg(long, value_name = "NAME", num_args = 1.., value_delimiter = ',')]
    players: Vec<String>,
    /// The game, for a file that does not say; otherwise chess is assumed
    #[arg(long, value_name = "GAME")]
    game: Option<String>,
    /// An option of that game
    #[arg(long = "option", value_name = "OPT", requires = "game")]
    options: Vec<String>,
    /// Say what the file holds, and import nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    terms: TermFlags,
}

impl GameCommand {
    pub fn run(self, context: &Context) -> Result<()> {
        let is_dry_run = matches!(&self, Self::Import(arguments) if arguments.dry_run);
        let mailroom = context.mailroom_or_copy(is_dry_run)?;
        let (club, tx) = (&mailroom.club, mailroom.club.tx());
        match self {
            Self::New { variant, names, terms, start } => {
                let rules = tx.rules(&variant.game, &variant.options)?;
                let terms = Terms { start: start.read(&rules)?, ..terms.terms() };
                let started =
                    mailroom.manage(SecretaryAction::StartGame { rules, terms, names })?;
                let id = started.games().first().context("no game was started")?;
                context.show(&json!({ "id": id }), || id.to_string())
            }
            Self::Show { id, files } => club.store.snapshot(|| show(context, &tx, id, &files)),
            Self::List { live, player } => list(context, &tx, live, player.as_deref()),
            Self::Log { id, private } => {
                let lines = view::log_lines(&tx, id, private)?;
                context.show(&lines, || view::timeline(&tx, &lines))
            }
            Self::Export { ids } => {
                let score = |&id| LoadedGame::load(&tx, id)?.score(tx.store);
                let record = |id| Ok(wording::pgn(&score(id)?, &tx.config.name, tx.zone));
                let records = ids.iter().map(record).collect::<Result<Vec<_>>>()?;
                let pgn =
                    records.iter().map(|record| record.trim_end()).collect::<Vec<_>>().join("\n\n");
                context.show(&json!({ "pgn": pgn }), || pgn.clone())
            }
            Self::Import(arguments) => arguments.run(context, &mailroom),
        }
    }
}

fn show(context: &Context, tx: &Transaction, id: GameId, files: &BoardFiles) -> Result<()> {
    let game = GameView::load(tx, id)?;
    let (state, narrator) = (&game.state, Narrator::new(&game, tx.zone));
    let scene =
        narrator.scene(None, state.recent.last().map(std::slice::from_ref).unwrap_or_default());
    files.write(&scene, || narrator.link(None, id))?;
    if context.json {
        return print_json(&view::game_json(tx, &game)?);
    }
    print(&game_heading(english(), &game))?;
    print_board(&scene)?;
    print(&format!("\n{}", narrator.caption(tx.now)))
}

fn list(context: &Context, tx: &Transaction, only_live: bool, player: Option<&str>) -> Result<()> {
    let mut ids = match player
        .map(|name| members::named(tx.store, name).map_err(|error| in_english(error, tx.zone)))
        .transpose()?
    {
        Some(player) if only_live => tx.store.games_of(player.id, true)?,
        Some(player) => {
            [tx.store.games_of(player.id, true)?, tx.store.games_of(player.id, false)?].concat()
        }
        None if only_live => tx.store.live_games()?,
        None => tx.store.all_games()?,
    };
    ids.sort_unstable();
    let entries = ids.iter().map(|&id| {
        let game = GameView::load(tx, id)?;
        let (state, narrator) = (&game.state, Narrator::new(&game, tx.zone));
        let to_move = state.to_move().map(|seat| game.rules.seat_name(seat));
        let (game, names, deadline) =
            (game.rules.name(), narrator.player_names(), state.deadline());
        let value = json!({
            "id": id, "game": game, "status": state.status(), "players": names, "ply": state.ply,
            "to_move": to_move, "deadline": deadline.map(|deadline| deadline.to_rfc3339()),
        });
        let due = deadline
            .map(|deadline| format!(" Due {}.", tx.zone.in_figures(deadline)))
            .unwrap_or_default();
        let names = names
            .iter()
            .map(|name| if name.is_empty() { "(free)" } else { name })
            .collect::<Vec<_>>()
            .join(", ");
        let row = [
            id.to_string(),
            game.into(),
            names,
            state.board.round().to_string(),
            narrator.whose_turn() + &due,
        ];
        anyhow::Ok((value, row))
    });
    if context.json {
        print_json_array(entries.map(|entry| Ok(entry?.0)))
    } else if ids.is_empty() {
        print("There are no games; `fourpost game new` starts one.")
    } else {
        let heading = ["No.", "Game", "Players", "Round", "State"];
        print_columns(heading, entries.map(|entry| Ok(entry?.1)))
    }
}

impl ImportArguments {
    fn run(&self, context: &Context, mailroom: &Mailroom) -> Result<()> {
        let tx = &mailroom.club.tx();
        let fallback =
            self.game.as_deref().map(|name| variants::load(name, &self.options)).transpose()?;
        let in_file = || format!("nothing was imported from {}", self.file.display());
        let records = pgn::read(&read_input(&self.file)?, fallback.as_ref())
            .map_err(anyhow::Error::from)
            .with_context(in_file)?;
        ensure!(
            self.players.is_empty() || records.len() == 1,
            "--players needs a file of one game, and this has {}",
            records.len()
        );
        let options =
            ImportOptions { players: &self.players, live: self.live, terms: self.terms.terms() };
        let work = || {
            let imported = (1..).zip(&records).map(|(number, record)| {
                let id = import::game(mailroom, record, &options)
                    .with_context(|| format!("game {number}"))?;
                let game = GameView::load(tx, id)?;
                let names = Narrator::new(&game, tx.zone).player_names().join(", ");
                Ok((
                    id,
                    format!("{}: {names}", game_heading(english(), &game)),
                    game.state.is_paused(),
                ))
            });
            imported.collect::<Result<Vec<_>>>()
        };
        let imported = tx.store.write(work).with_context(in_file)?;
        for (id, ..) in imported.iter().filter(|(.., is_paused)| *is_paused && !self.dry_run) {
            remark(format_args!(
                "Game {id} is unfinished, and waits until `fourpost arbiter resume {id} --reason \
                 TEXT`."
            ));
        }
        let lines = imported
            .iter()
            .map(|(id, summary, _)| if self.dry_run { summary.clone() } else { id.to_string() });
        let ids: Vec<_> = imported.iter().map(|(id, ..)| id).collect();
        context.show(&json!({"ids": ids, "dry_run": self.dry_run}), || {
            lines.collect::<Vec<_>>().join("\n")
        })
    }
}
