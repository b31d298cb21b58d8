//! The rulings on the command line: their arguments, and what is printed of them.

use anyhow::Result;
use clap::{Args, Subcommand};
use serde_json::{Value, json};

use crate::cli::context::Context;
use crate::cli::game::game_number;
use crate::cli::view;
use crate::club::arbiters::{inquiries, rulings};
use crate::club::{
    CaseChoice, Decision, GameView, LoadedGame, RulingRequest, RulingResult, Transaction, members,
};
use crate::game::{Ruling, parse_signed_span};
use crate::ids::{CaseId, GameId};
use crate::language::english;
use crate::time::Seconds;
use crate::wording::{Narrator, RulingWriter, in_english};

#[derive(Args)]
pub struct RulingArguments {
    /// The game
    #[arg(value_parser = game_number)]
    id: GameId,
    /// Why; it is sent to everyone at the table and stays in the log, but is never published
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    reason: String,
    /// A private note for arbiters, which is never published or sent to a player
    #[arg(long, value_name = "TEXT")]
    note: Option<String>,
    /// The case that this closes, where the game has several or the ruling is about another seat
    #[arg(long, value_name = "N", value_delimiter = ',')]
    case: Vec<CaseId>,
    /// Refuse unless the game stands at this ply, as `game show` gives it
    #[arg(long, value_name = "N")]
    expect_ply: Option<u32>,
    /// Rule although you sit in the game, or made the ruling appealed against; the players are told
    #[arg(long)]
    force: bool,
    /// The arbiter who is ruling
    #[arg(long, value_name = "NAME")]
    by: Option<String>,
    /// Show the board and clocks before and after, and who would be told; change nothing
    #[arg(long)]
    dry_run: bool,
}

#[derive(Subcommand)]
pub enum RulingCommand {
    /// Take moves back
    Takeback {
        #[command(flatten)]
        common: RulingArguments,
        /// How many single moves
        #[arg(long, value_name = "N")]
        plies: u32,
    },
    /// Play a move for whoever is on move
    Move {
        #[command(flatten)]
        common: RulingArguments,
        #[arg(value_name = "MOVE")]
        text: String,
    },
    /// Add to a seat's time, as in 3d, or take from it, as in -12h
    Time {
        #[command(flatten)]
        common: RulingArguments,
        seat: String,
        #[arg(value_parser = parse_signed_span, allow_hyphen_values = true)]
        span: Seconds,
    },
    /// Give a seat leave beyond its player's allowance, as in "3 Aug to 17 Aug" or "10 days"
    Leave {
        #[command(flatten)]
        common: RulingArguments,
        seat: String,
        #[arg(required = true)]
        period: Vec<String>,
    },
    /// Stop a game's clocks; moves that come meanwhile are held
    Pause(RulingArguments),
    /// Let a paused game go on
    Resume(RulingArguments),
    /// Give a seat to another member, to its partner's player, or to `computer`
    Substitute {
        #[command(flatten)]
        common: RulingArguments,
        seat: String,
        name: String,
    },
    /// End a game with a result, or change its result
    Result {
        #[command(flatten)]
        common: RulingArguments,
        #[arg(
            long,
            value_name = "SEAT,SEAT",
            value_delimiter = ',',
            required_unless_present_any = ["draw", "both_lose"],
            conflicts_with_all = ["draw", "both_lose"]
        )]
        winners: Vec<String>,
        #[arg(long)]
        draw: bool,
        /// A loss for every side
        #[arg(long, conflicts_with = "draw")]
        both_lose: bool,
    },
    /// End a game with no result
    Annul(RulingArguments),
    /// Let a finished game go on
    Reopen(RulingArguments),
    /// Close a game's case and change nothing else
    Dismiss(RulingArguments),
    /// Undo an earlier ruling, by its number in `game log`
    Reverse {
        #[command(flatten)]
        common: RulingArguments,
        ruling: u32,
    },
}

impl RulingCommand {
    fn common(&self) -> &RulingArguments {
        match self {
            Self::Pause(common)
            | Self::Resume(common)
            | Self::Annul(common)
            | Self::Reopen(common)
            | Self::Dismiss(common) => common,
            Self::Takeback { common, .. }
            | Self::Move { common, .. }
            | Self::Time { common, .. }
            | Self::Leave { common, .. }
            | Self::Substitute { common, .. }
            | Self::Result { common, .. }
            | Self::Reverse { common, .. } => common,
        }
    }

    fn ruling(&self, tx: &Transaction, game: &LoadedGame) -> Decision<Ruling> {
        let seat = |name: &String| game.update.seat_named(name.trim());
        Ok(match self {
            Self::Takeback { plies, .. } => Ruling::TakeBack(*plies),
            Self::Move { text, .. } => Ruling::Move(text.clone()),
            Self::Time { seat: name, span, .. } => Ruling::Time(seat(name)?, *span),
            Self::Leave { seat: name, period, .. } => {
                rulings::leave(tx, seat(name)?, &period.join(" "))?
            }
            Self::Pause(_) => Ruling::Pause,
            Self::Resume(_) => Ruling::Resume,
            Self::Substitute { seat: held, name, .. } => {
                Ruling::Substitute(seat(held)?, members::holder_named(tx.store, name)?)
            }
            Self::Result { both_lose: true, .. } => Ruling::BothLose,
            Self::Result { winners, .. } => {
                Ruling::Result(winners.iter().map(seat).collect::<Result<_, _>>()?)
            }
            Self::Annul(_) => Ruling::Annul,
            Self::Reopen(_) => Ruling::Reopen,
            Self::Dismiss(_) => Ruling::Dismiss,
            Self::Reverse { ruling, .. } => Ruling::Reverse(*ruling),
        })
    }

    pub fn request(&self, tx: &Transaction) -> Decision<RulingRequest> {
        let RulingArguments { id, reason, case, expect_ply, .. } = self.common();
        Ok(RulingRequest {
            game: *id,
            ruling: self.ruling(tx, &LoadedGame::load(tx, *id)?)?,
            reason: reason.clone(),
            expect_ply: *expect_ply,
            cases: CaseChoice::of(case.clone()),
        })
    }

    pub fn run(self, context: &Context) -> Result<()> {
        let RulingArguments { id, note, force, by, dry_run, .. } = self.common();
        let mailroom = context.mailroom()?;
        let rule = || {
            let tx = &mailroom.club.tx();
            let request = self.request(tx).map_err(|error| in_english(error, tx.zone))?;
            if let Some(text) = note {
                mailroom.decide(|tx| inquiries::keep_note(tx, by.as_deref(), *id, text))?;
            }
            let result =
                mailroom.decide(|tx| rulings::rule(tx, by.as_deref(), *force, &request))?;
            Ok(report(tx, &result, *dry_run))
        };
        let (value, text) = mailroom.club.store.write_unless(*dry_run, rule)?;
        context.show(&value, || text)
    }
}

fn standing(tx: &Transaction, game: &GameView) -> Value {
    let state = &game.state;
    json!({
        "status": state.status(), "ply": state.ply,
        "players": Narrator::new(game, tx.zone).player_names(),
        "seconds_left": view::seconds_left(state, tx.now),
        "deadline": state.deadline().map(|deadline| deadline.to_rfc3339()),
    })
}

fn report(tx: &Transaction, result: &RulingResult, is_dry_run: bool) -> (Value, String) {
    let writer = RulingWriter { lang: english(), zone: tx.zone, now: tx.now, frame: str::to_owned };
    let mut text = writer.outcome(result, is_dry_run);
    if is_dry_run {
        let boards = writer.before_and_after(result);
        text = format!("{boards}\n\n{text}\nThis was a dry run: nothing was changed.");
    }
    let value = json!({
        "ruling": result.after.state.last_ruling.as_ref().map(|(ruled, _)| ruled.number),
        "dry_run": is_dry_run,
        "effects": writer.effects(result),
        "told": result.told,
        "closed_cases": result.closed,
        "open_cases": result.still_open,
        "before": standing(tx, &result.before),
        "after": standing(tx, &result.after),
    });
    (value, text)
}
