//! Commands that only ask.

use anyhow::Result;
use serde_json::json;

use super::Errand;
use crate::chess::variants;
use crate::game::Refusal;
use crate::language::{Worded, english};
use crate::mail::parse::Command;
use crate::service::{decline, declined};
use crate::wording::{self, HELP_TOPICS, bullets, listed, rulebook, verbatim};

/// The longest list that one letter gives.
const MOST_LISTED: usize = 100;

/// For the first line, which an inbox previews.
fn what_is_sent(question: &Command) -> &'static str {
    match question {
        Command::Help(_) => "is the help that you asked for",
        Command::Rules(_) => "are the rules",
        Command::Games => "are your games",
        Command::Moves(_) => "are the legal moves",
        Command::History | Command::Record => "is the score",
        Command::Ratings(_) => "are the ratings",
        Command::Standings(_) => "are the standings",
        _ => "is what you asked for",
    }
}

impl Errand<'_> {
    pub(super) fn answer(&mut self, command: &Command) -> Result<()> {
        let (desk, player) = (self.desk, self.player.clone());
        let note = match command {
            Command::Help(topic) => self.help(topic.as_deref())?,
            Command::Rules(name) => {
                let game = match (name, &self.open) {
                    (None, Some(open)) => open.sitting.rules.clone(),
                    (name, _) => {
                        desk.club.rules(self.game_named(name.as_deref(), "rules")?, &[])?
                    }
                };
                verbatim(&rulebook::page(&game))
            }
            Command::Games => self.games()?,
            Command::Tables => self.tables()?,
            Command::Settings | Command::Addresses => self.settings_in_words()?,
            Command::Ratings(name) => {
                let variant = self.game_named(name.as_deref(), "ratings")?;
                let (title, list) =
                    (desk.club.rules(variant, &[])?.title().to_owned(), desk.rating_list(variant)?);
                let shown = (1..)
                    .zip(&list)
                    .filter(|(place, row)| *place <= MOST_LISTED || row.player == player.id);
                match list.is_empty() {
                    true => format!("No rated game of {title} has been finished yet."),
                    false => bullets(
                        &format!("The ratings for {title}:"),
                        shown.map(|(place, row)| format!("No. {place}: {}.", row.in_words())),
                    ),
                }
            }
            Command::Standings(name) => desk.standings_in_words(name.as_deref())?,
            Command::Join(_) => format!("You are a member already, as {}.", player.name),
            Command::Moves(square) => self.moves(square.as_deref())?,
            Command::Try(moves) => {
                let preview = self.seated()?.0.sitting.preview(moves, player.settings.notation)?;
                let tried = preview
                    .state
                    .recent
                    .iter()
                    .rev()
                    .take(moves.len())
                    .rev()
                    .map(|record| record.long().to_owned());
                let (tried, mut open) =
                    (tried.collect::<Vec<_>>().join(", "), self.seated()?.0.clone());
                open.sitting = preview.clone();
                let names = desk.names(open.state(), [])?;
                let narrator = open.narrator(&names, &desk.club.zone);
                self.receipt.lead =
                    Some("This is only a preview, for you alone: nothing has been played.".into());
                self.receipt.preview = Some(preview);
                bullets(
                    &format!("The board below is as it would be after {tried}. There:"),
                    narrator.dangers().into_iter().chain([narrator.whose_turn()]),
                )
            }
            Command::History => {
                let (open, _) = self.seated()?;
                let (names, zone) = (desk.names(open.state(), [])?, desk.zone_of(&player));
                wording::history(&open.voice_for(&player, &names, &zone), &desk.line(open)?)
            }
            Command::Record => {
                let (open, _) = self.seated()?;
                self.receipt.record = Some((format!("game-{}.pgn", open.id), desk.pgn(open)?));
                "The score is attached as a PGN file.".into()
            }
            Command::Conditions => match self.seated()?.0.sitting.plans.of(player.id) {
                plans if plans.is_empty() => "You have no conditional moves in this game.".into(),
                plans => bullets(
                    "Your conditional moves:",
                    plans.into_iter().map(|plan| format!("From this board, {plan}")),
                ),
            },
            _ => return self.seated().map(drop),
        };
        if self.incoming.reading.orders.len() == 1 {
            self.receipt.lead.get_or_insert_with(|| format!("Here {}.", what_is_sent(command)));
        }
        self.note(note);
        Ok(())
    }

    /// The game that he names, or else the one that the mail is about.
    fn game_named(&self, name: Option<&str>, command: &str) -> Result<&'static str> {
        let Some(name) = name.or(self.open.as_ref().map(|open| open.sitting.rules.name())) else {
            return decline(format!(
                "Name the game, as in \"{command} four-handed\". The games are {}.",
                listed(variants::NAMES)
            ));
        };
        Ok(variants::canonical_name(name)
            .ok_or_else(|| declined(variants::GameError::Unknown(name.into()).words(english())))?)
    }

    fn help(&self, topic: Option<&str>) -> Result<String> {
        let config = &self.desk.club.config;
        let word = topic.unwrap_or_default().to_lowercase();
        let found = HELP_TOPICS
            .iter()
            .find(|(name, others)| *name == word || others.contains(&word.as_str()));
        let facts =
            json!({"leave_days": config.leave_days, "disputes_per_year": config.disputes_per_year});
        let page = self
            .desk
            .club
            .press
            .fill(&format!("help/{}", found.map_or("help", |(name, _)| name)), &facts)?;
        let missing = topic
            .filter(|_| found.is_none())
            .map(|topic| format!("There is no help on {topic:?}, so here is the first page.\n\n"));
        Ok(missing.unwrap_or_default() + page.trim_end())
    }

    fn moves(&mut self, square: Option<&str>) -> Result<String> {
        let notation = self.player.settings.notation;
        let sitting = &self.seated()?.0.sitting;
        let (game, state) = (&sitting.rules, &sitting.state.board);
        let seat = sitting.state.to_move().ok_or(if sitting.state.is_live() {
            Refusal::NotBegun
        } else {
            Refusal::Over
        })?;
        let (mut moves, title) = (state.legal(game), game.seat_title(seat));
        let Some(name) = square else {
            return Ok(bullets(
                &format!("{title}'s legal moves:"),
                wording::legal_moves(game, state, &moves, notation),
            ));
        };
        let Some(square) = game.square_named(name) else {
            return decline(format!("There is no square {name:?} on this board."));
        };
        let name = game.square_name(square);
        let Some(man) = state.position().man_at(square) else {
            return decline(format!("There is no man on {name}."));
        };
        // Another seat's man is shown as if it were that seat's turn.
        let supposed = (man.seat != seat).then(|| state.as_if_to_move(game, man.seat)).flatten();
        let state = supposed.as_ref().unwrap_or(state);
        if supposed.is_some() {
            moves = state.legal(game);
        }
        moves.retain(|legal| legal.from() == Some(square));
        let whose = format!("{}'s {} on {name}", game.seat_title(man.seat), man.kind.keyword());
        let if_so = if supposed.is_some() { ", were it that player's turn" } else { "" };
        let note = match moves.is_empty() {
            true => format!("{whose} has no legal move{if_so}."),
            false => bullets(
                &format!("{whose} can go to the marked squares{if_so}:"),
                wording::legal_moves(game, state, &moves, notation),
            ),
        };
        self.receipt.marks.extend(moves.iter().map(|legal| legal.to()));
        Ok(note)
    }

    fn games(&self) -> Result<String> {
        let (desk, zone) = (self.desk, self.desk.zone_of(&self.player));
        let mut lines = Vec::new();
        for game in desk.store.games_of(self.player.id, true)?.into_iter().take(MOST_LISTED) {
            let open = match &self.open {
                Some(open) if open.id == game => open.clone(),
                _ => desk.open(game)?,
            };
            let names = desk.names(open.state(), [])?;
            let narrator = open.voice_for(&self.player, &names, &zone);
            let deadline = open.state().deadline_to_tell().filter(|_| narrator.is_awaited());
            let deadline = deadline
                .map(|deadline| format!(" You have until {}.", zone.in_words(deadline)))
                .unwrap_or_default();
            lines.push(format!(
                "Game {game}, {}: {}{deadline}",
                open.sitting.rules.title(),
                narrator.whose_turn()
            ));
        }
        if lines.is_empty() {
            return Ok("You are not in a game at present. The line \"help start\" says how to \
                       find one."
                .into());
        }
        Ok(bullets("Your games:", lines)
            + "\n\nFor the board of any one, send a line such as \"board #12\" with its number.")
    }

    fn tables(&self) -> Result<String> {
        let desk = self.desk;
        let mut lines = Vec::new();
        for game in desk.store.games_with_free_seats(MOST_LISTED as u32)? {
            let open = desk.open(game)?;
            let (table, names) = (open.state(), desk.names(open.state(), [])?);
            let free = table.free_seats();
            let names = table
                .seats()
                .into_iter()
                .filter(|seat| !free.contains(seat))
                .map(|seat| open.narrator(&names, &desk.club.zone).name(table.holder(seat)));
            let options =
                table.setup.options.iter().map(|option| format!(" {option}")).collect::<String>();
            let wanted = match free.len() {
                _ if table.has_begun() => {
                    format!("a substitute is wanted in round {}", table.board.round())
                }
                1 => "one seat is free".into(),
                count => format!("{count} seats are free"),
            };
            let (title, clock) = (open.sitting.rules.title(), table.setup.control.clock);
            lines.push(format!(
                "Table #{game}, {title}{options}, clock {clock}, with {}: {wanted}. Reply \"sit \
                 {game}\" to join.",
                listed(names)
            ));
        }
        if lines.is_empty() {
            return Ok("No table has a free seat. You can open one with a line such as \"seek \
                       four-handed\"."
                .into());
        }
        Ok(bullets("These tables have a free seat:", lines))
    }
}
