//! The rulings, as commands.

use anyhow::{Result, bail};
use clap::{Args, Subcommand};
use serde_json::{Value, json};

use crate::cli::context::Context;
use crate::cli::game::game_number;
use crate::cli::view;
use crate::club::{
    Action, Actor, Decision, GameView, LoadedGame, Reply, RulingRequest, RulingResult, Transaction,
    members,
};
use crate::diagram::diagram;
use crate::game::{Event, Ruling, parse_span};
use crate::ids::GameId;
use crate::language::{Worded, english};
use crate::store::LetterRow;
use crate::time::Seconds;
use crate::wording::{Narrator, in_english, time};

#[derive(Args)]
pub struct Common {
    /// The game
    #[arg(value_parser = game_number)]
    id: GameId,
    /// Why; it is sent to everyone at the table, stays in the log and is published in the archive
    #[arg(long, value_name = "TEXT")]
    reason: String,
    /// A private note for arbiters, which is never sent or published
    #[arg(long, value_name = "TEXT")]
    note: Option<String>,
    /// The arbiter who is ruling
    #[arg(long, value_name = "NAME")]
    by: Option<String>,
    /// Show the board and clocks before and after, and who would be told; change nothing
    #[arg(long)]
    dry_run: bool,
    /// Refuse unless the game stands at this ply, as `game show` gives it
    #[arg(long, value_name = "N", visible_alias = "expect")]
    expect_ply: Option<u32>,
    /// Rule although you sit in the game, or made the ruling appealed against; the players are told
    #[arg(long)]
    force: bool,
}

fn signed_span(text: &str) -> Result<Seconds, String> {
    let (sign, span) =
        text.strip_prefix('-').map_or((1, text.trim_start_matches('+')), |span| (-1, span));
    parse_span(span).map(|seconds| sign * seconds).map_err(|error| error.words(english()))
}

#[derive(Subcommand)]
pub enum RulingCommand {
    /// Take moves back
    Takeback {
        #[command(flatten)]
        common: Common,
        /// How many single moves
        #[arg(long, value_name = "N")]
        plies: u32,
    },
    /// Play a move for whoever is on move
    Move {
        #[command(flatten)]
        common: Common,
        #[arg(value_name = "MOVE")]
        text: String,
    },
    /// Add to a seat's time, as in 3d, or take from it, as in -12h
    Time {
        #[command(flatten)]
        common: Common,
        seat: String,
        #[arg(value_parser = signed_span, allow_hyphen_values = true)]
        span: Seconds,
    },
    /// Give a seat leave beyond its player's allowance, as in "3 Aug to 17 Aug" or "10 days"
    Leave {
        #[command(flatten)]
        common: Common,
        seat: String,
        #[arg(required = true)]
        period: Vec<String>,
    },
    /// Stop a game's clocks; moves that come meanwhile are held
    Pause(Common),
    /// Let a paused game go on
    Resume(Common),
    /// Give a seat to another member, to its partner's player, or to `computer`
    Substitute {
        #[command(flatten)]
        common: Common,
        seat: String,
        name: String,
    },
    /// End a game with a result, or change its result
    Result {
        #[command(flatten)]
        common: Common,
        #[arg(
            long,
            value_name = "SEAT,SEAT",
            value_delimiter = ',',
            required_unless_present = "draw",
            conflicts_with = "draw"
        )]
        winners: Vec<String>,
        #[arg(long)]
        draw: bool,
    },
    /// End a game with no result
    Annul(Common),
    /// Let a finished game go on
    Reopen(Common),
    /// Close a game's case and change nothing else
    Dismiss(Common),
    /// Undo an earlier ruling, by its number in `game log`
    Reverse {
        #[command(flatten)]
        common: Common,
        ruling: u32,
    },
}

impl RulingCommand {
    fn common(&self) -> &Common {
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
                let (first, last) =
                    crate::time::dates::period(&period.join(" "), tx.zone.day(tx.now))?;
                let (from, until) = tx.zone.whole_days(first, last);
                Ruling::Leave(seat(name)?, from, until)
            }
            Self::Pause(_) => Ruling::Pause,
            Self::Resume(_) => Ruling::Resume,
            Self::Substitute { seat: held, name, .. } => {
                Ruling::Substitute(seat(held)?, members::holder_named(tx.store, name)?)
            }
            Self::Result { winners, .. } => {
                Ruling::Result(winners.iter().map(seat).collect::<Result<_, _>>()?)
            }
            Self::Annul(_) => Ruling::Annul,
            Self::Reopen(_) => Ruling::Reopen,
            Self::Dismiss(_) => Ruling::Dismiss,
            Self::Reverse { ruling, .. } => Ruling::Reverse(*ruling),
        })
    }

    pub fn run(self, context: &Context) -> Result<()> {
        let Common { id, reason, note, by, dry_run, expect_ply, force } = self.common();
        let mailroom = context.mailroom()?;
        let rule = || {
            let tx = &mailroom.club.tx();
            let ruling = self
                .ruling(tx, &LoadedGame::load(tx, *id)?)
                .map_err(|error| in_english(error, tx.zone))?;
            let arbiter = || Actor::Arbiter { name: by.clone(), force: *force };
            if let Some(text) = note.clone() {
                mailroom.act(arbiter(), Action::KeepNote { game: *id, text })?;
            }
            let request = RulingRequest {
                game: *id,
                ruling,
                reason: reason.clone(),
                expect_ply: *expect_ply,
            };
            match tx.store.noting_letters(|| mailroom.act(arbiter(), Action::Rule(request)))? {
                (Reply::Ruled(result), letters) => report(tx, &result, &letters, *dry_run),
                _ => bail!("no ruling was made"),
            }
        };
        let store = &mailroom.club.store;
        let (value, text) = if *dry_run { store.rehearse(rule) } else { store.write(rule) }?;
        context.show(&value, || text)
    }
}

/// The board and clocks.
fn picture_of(tx: &Transaction, game: &GameView) -> (Value, String) {
    let (state, narrator) = (&game.state, Narrator::new(game, tx.zone));
    let left = view::seconds_left(state, tx.now);
    let clocks: Vec<_> = left
        .iter()
        .flatten()
        .map(|&left| {
            format!("{}{}", if left < 0 { "minus " } else { "" }, time::span(english(), left))
        })
        .collect();
    let clocks = if clocks.is_empty() {
        String::new()
    } else {
        format!("\nThe clocks, in seat order: {}.", clocks.join("; "))
    };
    let value = json!({
        "status": state.status(), "ply": state.ply, "players": narrator.player_names(), "seconds_left": left,
        "deadline": state.deadline().map(|deadline| deadline.to_rfc3339()),
    });
    let (heading, board) = (view::game_heading(game), diagram(&narrator.scene(None, &[])));
    (value, format!("{heading}\n{board}\n{}{clocks}", view::game_text(&narrator, tx.now)))
}

fn report(
    tx: &Transaction,
    result: &RulingResult,
    letters: &[LetterRow],
    is_dry_run: bool,
) -> Result<(Value, String)> {
    let (before, after) = (result.before.view(tx.store)?, result.after.view(tx.store)?);
    let narrator = Narrator::new(&after, tx.zone);
    let told_later = |event: &&Event| !matches!(event, Event::Ended(_));
    let effects: Vec<_> = result
        .after
        .update
        .events
        .iter()
        .filter(told_later)
        .map(|event| narrator.event(event))
        .collect();
    let name = |letter: &LetterRow| {
        letter.player.map_or(Ok(letter.recipient.clone()), |id| Ok(tx.store.player(id)?.name))
    };
    let told = letters.iter().map(name).collect::<Result<Vec<_>>>()?;
    let ((before_value, before_text), (after_value, after_text)) =
        (picture_of(tx, &before), picture_of(tx, &after));
    let (what, who) =
        (effects.join("\n"), if told.is_empty() { "nobody".into() } else { told.join(", ") });
    let text = match is_dry_run {
        true => format!(
            "BEFORE\n{before_text}\n\nAFTER\n{after_text}\n\n{what}\nLetters would go to \
             {who}.\nThis was a dry run: nothing was changed."
        ),
        false => format!("{what}\n{}\nLetters are queued for {who}.", narrator.whose_turn()),
    };
    let number = after.state.last_ruling.as_ref().map(|(ruled, _)| ruled.number);
    let value = json!({
        "ruling": number,
        "dry_run": is_dry_run,
        "effects": effects,
        "told": told,
        "before": before_value,
        "after": after_value,
    });
    Ok((value, text))
}
