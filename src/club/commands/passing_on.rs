//! Which of a member's words are for the secretary: those that ask for him, and those that are neither a command
//! nor chat beside a move.

use anyhow::Result;

use super::CommandHandler;
use crate::club::secretary::stray_words;
use crate::club::{
    AccountAction, Command, GameAction, Lead, Note, ParseWarning, ParsedCommand, Reading, Trust,
    arbiters,
};
use crate::ids::GameId;
use crate::text::fold::{clip, fold};

/// Beside a command, fewer words than this are only a greeting.
const LEAST_BESIDE_A_COMMAND: usize = 6;

impl CommandHandler<'_> {
    pub(super) fn pass_on_words(&mut self) -> Result<()> {
        let (reading, said) = (self.reading, &self.reading.commands);
        let is_sure = |it: &&ParsedCommand| it.is_clear();
        let has_move =
            said.iter().filter(is_sure).chain(&self.unconfirmed).any(|it| it.command.is_move())
                || reading.warnings.iter().any(|it| matches!(it, ParseWarning::WhichMove(_)));
        let asking = &reading.remarks.for_secretary;
        let is_chat = has_move && !reading.answers_announcement;
        if self.has_left || (is_chat && asking.is_empty()) {
            return Ok(());
        }
        let mut lines = reading.own_lines();
        lines.truncate(before_secrets(reading, &lines));
        let is_command =
            |line: &String| said.iter().filter(is_sure).any(|it| fold(&it.line) == *line);
        // A request in everyday words is a command too, if we knew every word of it.
        let talk: Vec<_> = reading.remarks.words.talk.lines().map(fold).collect();
        let is_understood = |line: &String| {
            !reading.answers_announcement
                && !said.is_empty()
                && reading.words.contains(line)
                && !talk.contains(line)
        };
        lines.retain(|line| !is_chat && !is_command(line) && !is_understood(line));
        if is_chat || lines.is_empty() {
            lines.clone_from(asking);
        }
        let is_all = said.is_empty() && reading.warnings.is_empty();
        let length: usize = lines.iter().map(|line| line.split(' ').count()).sum();
        let game = self.game.as_ref().map(|game| game.id);
        let is_for_him = is_all || reading.answers_announcement || !asking.is_empty();
        if !(is_for_him || length >= LEAST_BESIDE_A_COMMAND) {
            return Ok(());
        }
        let Some(reader) = stray_words::keep(self.tx, &self.player, game, reading, &lines)? else {
            if is_for_him && !lines.is_empty() && !self.secretary_as_player()?.is_empty() {
                self.note(Note::SecretaryPlays);
            }
            return Ok(());
        };
        if let Some(note) = Note::for_arbiter(self.tx.config, &reader) {
            self.note(note);
            return Ok(());
        }
        let is_foreign = matches!(self.trust, Trust::Foreign { .. });
        match self.receipt.lead {
            Some(Lead::NothingFound) if reading.answers_announcement && !is_foreign => {
                (self.receipt.lead, self.receipt.notes) = (Some(Lead::ReplyPassedOn), Vec::new())
            }
            Some(Lead::NothingFound) if !is_foreign => self.receipt.lead = Some(Lead::PassedOn),
            _ => self.note(Note::PassedOn),
        }
        Ok(())
    }

    /// The fellow players who would read his words to the secretary, for want of anyone else.
    fn secretary_as_player(&self) -> Result<Vec<String>> {
        let (tx, me, game) = (self.tx, self.player.id, self.game.as_ref().map(|game| game.id));
        let games = arbiters::games_concerned(tx.store, me, game)?;
        match (arbiters::confidant(tx, me, game)?, tx.config.secretary()) {
            (None, Some(secretary)) => arbiters::fellow_players(tx.store, &secretary, me, &games),
            _ => Ok(Vec::new()),
        }
    }

    /// Those who would read a dispute and sit in its game, or in another that it names by a number.
    pub(super) fn arbiters_as_players(&self, words: &str) -> Result<Vec<String>> {
        let (tx, Some(game)) = (self.tx, &self.game) else { return Ok(Vec::new()) };
        let numbers = words
            .split('#')
            .skip(1)
            .filter_map(|it| it.split(|c: char| !c.is_ascii_digit()).next());
        let mut games: Vec<_> = numbers.filter_map(|it| it.parse().ok()).map(GameId).collect();
        let readers = arbiters::outside_or_all(tx, game.state())?;
        if readers.first().map_or(Ok(false), |it| arbiters::sits_in(tx.store, it, game.state()))? {
            games.push(game.id);
        }
        let names =
            readers.iter().map(|it| arbiters::fellow_players(tx.store, it, self.player.id, &games));
        Ok(names.collect::<Result<Vec<_>>>()?.concat())
    }

    /// The fellow players who would read the words of this command. He must be told of them first.
    pub(super) fn fellow_readers(&self, command: &Command) -> Result<Vec<String>> {
        if let Command::Game(GameAction::Dispute(words) | GameAction::Appeal(words)) = command {
            return self.arbiters_as_players(words);
        }
        let is_for_secretary = matches!(command, Command::Account(AccountAction::Secretary(_)));
        if is_for_secretary { self.secretary_as_player() } else { Ok(Vec::new()) }
    }
}

/// How many lines come before anything private, or meant for another reader. What follows such a line may belong with it.
fn before_secrets(reading: &Reading, lines: &[String]) -> usize {
    let commands = reading.commands.iter();
    let secrets = commands.filter(|it| it.command.is_private() || it.command.free_text().is_some());
    let place = |it: &ParsedCommand| {
        let typed = fold(&it.line);
        lines.iter().position(|line| line.contains(clip(&typed, 20))).unwrap_or(0)
    };
    let mistyped = lines.iter().position(|line| reading.may_be_mistyped_secret(line));
    secrets.map(place).chain(mistyped).min().unwrap_or(lines.len())
}
