//! `fourpost read`: what we would make of a player's words, and why.

use std::sync::Arc;

use anyhow::{Context as _, Result};
use itertools::Itertools;
use serde::Serialize;

use super::context::{Context, language_code, now};
use super::position::{Opening, Played};
use crate::chess::notation::{self, Notation};
use crate::club::{Command, GameAction, ParsedCommand};
use crate::game::{GameUpdate, Holder, PlayedLine, Start, TimeControl};
use crate::ids::{GameId, PlayerId};
use crate::language::{Language, Languages, Worded, english};
use crate::reading::{self, Knowledge, KnownGame};
use crate::text::{self, printable};
use crate::transport::excerpt;

#[derive(Serialize)]
struct ReadingView {
    /// The sender's own lines, without quotes and signature.
    words: Vec<String>,
    commands: Vec<CommandView>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct CommandView {
    /// "act", "ask" or "refuse".
    verdict: &'static str,
    /// A legal move in plain form, or else the command's line.
    meaning: String,
    game: Option<GameId>,
    why: String,
}

fn language_named(typed: &str, context: &Context) -> Result<Arc<Language>> {
    let languages = if context.has_config() {
        Languages::load(&context.config()?)?
    } else {
        Languages::shipped()?
    };
    Ok(languages.or_club(Some(&language_code(&languages, typed)?)).clone())
}

/// The words are those of whoever is to move.
pub fn run(opening: &Opening, language: Option<&str>, context: &Context) -> Result<()> {
    let lang = language.map_or(Ok(english().clone()), |typed| language_named(typed, context))?;
    let Played { rules, state, steps } = opening.play(context)?;
    let lang = lang.adapted(Some(&rules), &lang.library).unwrap_or(&lang);
    let start = Start::at(&rules, steps.first().map_or(state, |(first, _)| first.clone()));
    let seats = (1..).zip(rules.seats()).map(|(id, _)| Some(Holder::Player(PlayerId(id))));
    let (holders, control) = (seats.collect(), TimeControl::usual(rules.seat_count()));
    let mut game = GameUpdate::open(Arc::new(rules), control, start, false, holders, None, now())
        .ok()
        .context("the game could not be set up")?;
    steps.into_iter().for_each(|(_, step)| game.play_recorded(step));
    let seat = game.state.to_move().context("nobody is to move after these moves")?;
    let score = || PlayedLine::new(game.events.clone());
    let known = Knowledge {
        game: Some(KnownGame::new(GameId(1), game.clone(), seat, Notation::Long, score)),
        is_about_a_game: true,
        today: now().date_naive(),
        ..Knowledge::default()
    };
    let reading =
        reading::understand_text(&text::decode(&excerpt::read(std::io::stdin())?), lang, &known);
    let is_here = |it: &&ParsedCommand| it.command.is_move() && it.game.is_none_or(|id| id.0 == 1);
    let has_several = reading.commands.iter().filter(is_here).count() > 1;
    let english = english().for_game(&game.rules);
    let command = |parsed: &ParsedCommand| {
        let here = parsed.command.as_move().filter(|_| is_here(&parsed));
        let read =
            here.map(|text| notation::read(&game.rules, &game.state.board, text, Notation::Long));
        let (verdict, why) = match (&read, parsed.doubt, &parsed.command) {
            _ if has_several => ("refuse", "The mail has more than one move.".into()),
            (Some(Err(misread)), ..) => ("refuse", misread.words(english)),
            (_, Some(doubt), _) => ("ask", doubt.words(english)),
            (.., command) if command.risk().is_some() => {
                ("ask", "This is always confirmed.".into())
            }
            _ => ("act", "It is clear, and nothing else in the words puts it in doubt.".into()),
        };
        let meaning = match (read, &parsed.command) {
            (Some(Ok(legal)), _) => notation::plain(&game.rules, legal),
            (_, Command::Game(GameAction::Move(text))) => text.clone(),
            _ => parsed.line.clone(),
        };
        CommandView { verdict, meaning, game: parsed.game, why }
    };
    let view = ReadingView {
        commands: reading.commands.iter().map(command).collect(),
        warnings: reading.warnings.iter().map(|warning| warning.words(english)).collect(),
        words: reading.words,
    };
    context.show(&view, || printable(&view.text()))
}

impl ReadingView {
    fn text(&self) -> String {
        let words = self.words.iter().map(|line| format!("| {line}"));
        let commands = self.commands.iter().map(|CommandView { verdict, meaning, game, why }| {
            let game = game.map(|game| format!(" in game {game}")).unwrap_or_default();
            format!("{verdict}: {meaning}{game}. {why}")
        });
        let warnings = self.warnings.iter().map(|warning| format!("nothing: {warning}"));
        let is_empty = self.commands.is_empty() && self.warnings.is_empty();
        let nothing = is_empty.then(|| "nothing: We found no move or command.".to_owned());
        words.chain(commands).chain(warnings).chain(nothing).join("\n")
    }
}
