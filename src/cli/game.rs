//! `fourpost game`

use std::io::IsTerminal;

use anyhow::Result;
use clap::{Args, Subcommand};
use itertools::Itertools;
use serde_json::json;

use super::context::Context;
use super::files::BoardFiles;
use super::game_import::{ImportArguments, WithdrawArguments};
use super::position::{StartFlags, Variant};
use super::terminal::{print, print_board, print_columns, print_json, print_json_array};
use super::view;
use crate::club::games::Terms;
use crate::club::{GameView, LoadedGame, Transaction, members, secretary};
use crate::game::{Clock, OnTimeout, parse_span};
use crate::ids::GameId;
use crate::language::english;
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
    /// A finished game is kept as it came, with its tags and notes, and is not rated. An unfinished one waits, paused, until `arbiter resume`.
    Import(ImportArguments),
    /// Take games that were imported by mistake out of the lists and the archive
    Withdraw(WithdrawArguments),
}

impl GameCommand {
    pub fn run(self, context: &Context) -> Result<()> {
        let mailroom = context.mailroom()?;
        let (club, tx) = (&mailroom.club, mailroom.club.tx());
        match self {
            Self::New { variant, names, terms, start } => {
                let rules = tx.rules(&variant.game, &variant.options)?;
                let terms = Terms { start: start.read(&rules)?, ..terms.terms() };
                let id = mailroom.decide(|tx| secretary::start_game(tx, rules, terms, &names))?;
                // A script reads the bare number.
                context.show(&json!({ "id": id }), || match std::io::stdout().is_terminal() {
                    true => format!("Game {id} has begun, and its first letters are queued."),
                    false => id.to_string(),
                })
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
                let pgn = records.iter().map(|record| record.trim_end()).join("\n\n");
                context.show(&json!({ "pgn": pgn }), || pgn.clone())
            }
            Self::Import(arguments) => arguments.run(context, &mailroom),
            Self::Withdraw(arguments) => arguments.run(context, &tx),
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
    if let Some(imported) = tx.store.imported_game(id)? {
        let tag = |name| Some(format!("{name}: {}.", imported.details.tag(name)?));
        let tags = ["Event", "Site", "Date", "Round"].into_iter().filter_map(tag).join(" ");
        print(&format!("Imported. {tags}"))?;
    }
    if tx.store.is_withdrawn(id)? {
        print("It is withdrawn from the lists and the archive.")?;
    }
    print_board(&scene)?;
    print(&format!("\n{}", narrator.caption(tx.now)))
}

fn list(context: &Context, tx: &Transaction, only_live: bool, player: Option<&str>) -> Result<()> {
    let player = player.map(|name| members::named(tx.store, name)).transpose();
    let mut ids = match player.map_err(|error| in_english(error, tx.zone))? {
        Some(player) if only_live => tx.store.games_of(player.id, true)?,
        Some(player) => {
            let mut listed = Vec::new();
            for id in tx.store.all_games_of(player.id)? {
                listed.extend((!tx.store.is_withdrawn(id)?).then_some(id));
            }
            listed
        }
        None if only_live => tx.store.live_games()?,
        None => tx.store.listed_games()?,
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
        let names =
            names.iter().map(|name| if name.is_empty() { "(free)" } else { name }).join(", ");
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
