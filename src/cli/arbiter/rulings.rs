//! The rulings, as commands.

use anyhow::Result;
use clap::{Args, Subcommand};
use serde_json::{Value, json};

use crate::cli::context::Context;
use crate::cli::game::game_number;
use crate::cli::view;
use crate::diagram::diagram;
use crate::game::{Event, Ruling, Seconds, parse_span, span_in_words};
use crate::service::{Desk, LoadedGame, RulingRequest, RulingResult};
use crate::store::GameId;

#[derive(Args)]
pub struct Common {
    /// The game
    #[arg(value_parser = game_number)]
    id: GameId,
    /// Why; it is sent to everyone at the table and stays in the log
    #[arg(long, value_name = "TEXT")]
    reason: String,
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
    parse_span(span).map(|seconds| sign * seconds).map_err(|error| error.to_string())
}

#[derive(Subcommand)]
pub enum Command {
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

impl Command {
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

    fn ruling(&self, desk: &Desk, open: &LoadedGame) -> Result<Ruling> {
        let seat = |name: &String| open.sitting.seat_named(name.trim());
        Ok(match self {
            Self::Takeback { plies, .. } => Ruling::TakeBack(*plies),
            Self::Move { text, .. } => Ruling::Move(text.clone()),
            Self::Time { seat: name, span, .. } => Ruling::Time(seat(name)?, *span),
            Self::Leave { seat: name, period, .. } => {
                let (first, last) =
                    crate::time::dates::period(&period.join(" "), desk.club.zone.day(desk.now))?;
                let (from, until) = desk.club.zone.whole_days(first, last);
                Ruling::Leave(seat(name)?, from, until)
            }
            Self::Pause(_) => Ruling::Pause,
            Self::Resume(_) => Ruling::Resume,
            Self::Substitute { seat: held, name, .. } => {
                Ruling::Substitute(seat(held)?, desk.holder_named(name)?)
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
        let Common { id, reason, by, dry_run, expect_ply, force } = self.common();
        let decree = RulingRequest {
            game: *id,
            reason,
            by: by.as_deref(),
            force: *force,
            expect_ply: *expect_ply,
            dry_run: *dry_run,
        };
        let (value, text) = context.club()?.rule(
            &decree,
            |desk, open| self.ruling(desk, open),
            |desk, judgment| report(desk, judgment, *dry_run),
        )?;
        context.show(&value, || text)
    }
}

/// The board and clocks.
fn picture_of(desk: &Desk, open: &LoadedGame) -> Result<(Value, String)> {
    let (table, names) = (open.state(), desk.names(open.state(), [])?);
    let narrator = open.narrator(&names, &desk.club.zone);
    let left = view::seconds_left(table, desk.now);
    let clocks: Vec<_> = left
        .iter()
        .flatten()
        .map(|&left| format!("{}{}", if left < 0 { "minus " } else { "" }, span_in_words(left)))
        .collect();
    let clocks = if clocks.is_empty() {
        String::new()
    } else {
        format!("\nThe clocks, in seat order: {}.", clocks.join("; "))
    };
    let value = json!({
        "status": table.status(), "ply": table.ply, "players": narrator.names(), "seconds_left": left,
        "deadline": table.deadline().map(|deadline| deadline.to_rfc3339()),
    });
    Ok((
        value,
        format!(
            "{}\n{}\n{}{clocks}",
            view::game_heading(open),
            diagram(&narrator.scene(None, &[])),
            view::game_text(&narrator, desk.now)
        ),
    ))
}

fn report(desk: &Desk, judgment: &RulingResult, is_dry_run: bool) -> Result<(Value, String)> {
    let RulingResult { before, after, letters } = judgment;
    let names = desk.names(after.state(), &after.sitting.events)?;
    let narrator = after.narrator(&names, &desk.club.zone);
    let told_later = |event: &&Event| !matches!(event, Event::Ended(_));
    let effects: Vec<_> =
        after.sitting.events.iter().filter(told_later).map(|event| narrator.event(event)).collect();
    let name = |letter: &crate::store::LetterRow| {
        letter.player.map_or(Ok(letter.recipient.clone()), |id| Ok(desk.store.player(id)?.name))
    };
    let told = letters.iter().map(name).collect::<Result<Vec<_>>>()?;
    let ((before_value, before_text), (after_value, after_text)) =
        (picture_of(desk, before)?, picture_of(desk, after)?);
    let (what, who) =
        (effects.join("\n"), if told.is_empty() { "nobody".into() } else { told.join(", ") });
    let text = match is_dry_run {
        true => format!(
            "BEFORE\n{before_text}\n\nAFTER\n{after_text}\n\n{what}\nLetters would go to \
             {who}.\nThis was a dry run: nothing was changed."
        ),
        false => format!("{what}\n{}\nLetters are queued for {who}.", narrator.whose_turn()),
    };
    let number = after.state().last_ruling.as_ref().map(|(ruled, _)| ruled.number);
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
