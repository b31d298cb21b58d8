//! Commands about the games themselves, which need no config. Each takes a game's name, or the path of its file.

use anyhow::{Context as _, Result, anyhow};
use clap::{Args, Subcommand};
use serde_json::json;

use super::context::Context;
use super::files::BoardFiles;
use super::terminal::{print, print_board, print_json};
use super::thinking::{self, Thinking};
use super::variant;
use super::view::PositionView;
use crate::chess::engine::{Level, SHOWN_LINES};
use crate::chess::notation::{self, Step};
use crate::chess::rules::{self, State};
use crate::chess::variants::{self, Library, ORIGINALS, Rules};
use crate::diagram::Scene;
use crate::diagram::page::{BoardLink, LinkFacts};
use crate::game::{Start, play_typed};
use crate::language::{Worded, english};
use crate::wording::{markup, rulebook};

#[derive(Args)]
pub struct Variant {
    #[arg(help = format!("{}, or another that `fourpost variant list` shows", ORIGINALS.join(", ")))]
    pub game: String,
    /// An option of the game, such as players=2; `fourpost rules GAME` lists them
    #[arg(long = "option", value_name = "OPT")]
    pub options: Vec<String>,
}

impl Variant {
    /// A club's config is read only for a game that does not ship.
    pub fn load(&self, context: &Context) -> Result<Rules> {
        let game = match (variant::as_file(&self.game), Library::default().find(&self.game)) {
            (Some(file), _) => variant::read(context, &file)?,
            (None, Ok(shipped)) => shipped.clone(),
            (None, Err(_)) => variant::library(context)?.find(&self.game)?.clone(),
        };
        Ok(variants::compile(&game, &self.options)?)
    }
}

#[derive(Args)]
pub struct StartFlags {
    /// Start from this position: FEN for chess, and for any game the `position` that `position --json` prints
    #[arg(long, value_name = "POSITION")]
    from: Option<String>,
    /// The moves from the start, in any notation
    #[arg(long, value_name = "\"M M ...\"", default_value = "", hide_default_value = true)]
    moves: String,
}

impl StartFlags {
    pub fn read(&self, rules: &Rules) -> Result<Start> {
        Ok(Start::read(rules, self.from.as_deref(), &self.moves)?)
    }
}

#[derive(Args)]
pub struct Opening {
    #[command(flatten)]
    variant: Variant,
    #[command(flatten)]
    start: StartFlags,
}

#[derive(Subcommand)]
pub enum PositionCommand {
    /// Print a game's rules
    Rules(Variant),
    /// Draw the board after some moves
    Position {
        #[command(flatten)]
        opening: Opening,
        /// Show the start and the position after each move. With --json, each is a line
        #[arg(long)]
        trace: bool,
        #[command(flatten)]
        files: BoardFiles,
    },
    /// Count the sequences of legal moves to a depth
    Perft {
        #[command(flatten)]
        opening: Opening,
        #[arg(value_parser = clap::value_parser!(u32).range(..=64))]
        depth: u32,
    },
    /// Print what we would make of the words on standard input, from the player to move, and why
    Read {
        #[command(flatten)]
        opening: Opening,
        /// Read them as a member's whose language this is, such as de; the club's templates count, if it has a config
        #[arg(long, value_name = "CODE")]
        language: Option<String>,
    },
    /// Print the move that the computer would make
    Suggest {
        #[command(flatten)]
        opening: Opening,
        /// easy, normal or hard
        #[arg(long, default_value_t)]
        level: Level,
        #[command(flatten)]
        thinking: Thinking,
    },
}

pub struct Played {
    pub rules: Rules,
    pub state: State,
    /// Each step, with the board before it.
    pub steps: Vec<(State, Step)>,
}

impl Opening {
    pub fn play(&self, context: &Context) -> Result<Played> {
        let rules = self.variant.load(context)?;
        let in_words = |error: &dyn Worded| anyhow!(error.words(english().for_game(&rules)));
        let mut state = match &self.start.from {
            Some(text) => rules.read_fen(text).map_err(|it| in_words(&it))?,
            None => rules.start(),
        };
        let steps = play_typed(&rules, &mut state, &notation::split(&self.start.moves))
            .map_err(|it| in_words(&it))?;
        Ok(Played { rules, state, steps })
    }
}

fn standing(rules: &Rules, state: &State) -> String {
    let titles =
        |seats: &[rules::Seat]| english().list(seats.iter().map(|&seat| rules.seat_title(seat)));
    match (state.outcome(), state.to_move()) {
        (Some(outcome), _) if outcome.winners.is_empty() => {
            format!("The game was drawn by {}.", outcome.ending.words(english()))
        }
        (Some(outcome), _) => {
            format!("{} won by {}.", titles(&outcome.winners), outcome.ending.words(english()))
        }
        (None, to_move) => {
            let lists = [("Frozen", state.position().frozen()), ("In check", state.checked(rules))];
            let lists: String = lists
                .iter()
                .filter(|(_, seats)| !seats.is_empty())
                .map(|(what, seats)| format!(" {what}: {}.", titles(seats)))
                .collect();
            format!("{} is to move in round {}.{lists}", titles(to_move.as_slice()), state.round())
        }
    }
}

impl PositionCommand {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Rules(variant) => {
                let game = variant.load(context)?;
                context.show(
                    &json!({"game": game.name(), "sections": rulebook::sections(english(), &game)}),
                    || markup::plain(&rulebook::page(english(), &game)),
                )
            }
            Self::Position { opening, trace, files } => {
                let Played { rules, state, steps } = opening.play(context)?;
                let scene_after = |count: usize| {
                    let shown = steps.get(count).map_or(&state, |(before, _)| before);
                    let last = steps[..count].iter().rev().find_map(|(_, step)| match step {
                        Step::Move(chosen) => Some((chosen.from(), chosen.to())),
                        Step::Out(_) => None,
                    });
                    let (moves, checked) = (last.into_iter().collect(), shown.checked(&rules));
                    (shown, Scene { moves, checked, ..Scene::new(&rules, shown.position()) })
                };
                let (_, scene) = scene_after(steps.len());
                files.write(&scene, || BoardLink::new(&scene, &LinkFacts::bare(&state)))?;
                let first = if trace { 0 } else { steps.len() };
                for (shown, scene) in (first..=steps.len()).map(scene_after) {
                    if context.json {
                        print_json(&PositionView::of(&rules, shown))?;
                    } else {
                        print_board(&scene)?;
                        print(&standing(&rules, shown))?;
                    }
                }
                Ok(())
            }
            Self::Read { opening, language } => {
                super::read::run(&opening, language.as_deref(), context)
            }
            Self::Perft { opening, depth } => {
                let played = opening.play(context)?;
                let count = rules::perft(&played.rules, &played.state, depth);
                context.show(&json!({"depth": depth, "count": count}), || count.to_string())
            }
            Self::Suggest { opening, level, thinking } => {
                let Played { rules, state, .. } = opening.play(context)?;
                let count = if thinking.seconds.is_some() { SHOWN_LINES } else { 1 };
                let analysis = (thinking.analyse(&rules, &state, level, count))
                    .context("the game is over, so there is no move to suggest")?;
                let plain = notation::plain(&rules, analysis.best);
                let (value, lines) = thinking::shown(&rules, &state, &analysis);
                context.show(&value, || if count > 1 { format!("{plain}\n{lines}") } else { plain })
            }
        }
    }
}
