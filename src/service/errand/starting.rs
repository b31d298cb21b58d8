//! `challenge`, `seek` and `sit`.

use anyhow::Result;

use super::Errand;
use crate::chess::variants;
use crate::game::{DAY, Holder, parse_span};
use crate::language::{Worded, english};
use crate::service::announce::{Receipt, Sender};
use crate::service::members::computer_named;
use crate::service::{LoadedGame, Terms, decline, declined};
use crate::store::{GameId, RateLimit};

const NEW_GAMES_A_DAY: u32 = 20;
const MOST_WORDS_IN_A_NAME: usize = 4;
const FILLERS: [&str; 8] = ["", "and", "with", "v", "vs", "against", "option", "--option"];

#[derive(Default)]
struct Proposal {
    holders: Vec<Holder>,
    options: Vec<String>,
    terms: Terms,
}

/// Takes `grace=0d`, `grace 0d` or `--grace 0d` from the front of the words, and returns how many it used.
fn take_term(terms: &mut Terms, words: &[&str]) -> Result<Option<usize>> {
    let Some(first) = words.first().map(|word| word.trim_start_matches('-').to_lowercase()) else {
        return Ok(None);
    };
    let (key, value, used) = match first.split_once('=') {
        Some((key, value)) => (key, value, 1),
        None => (first.as_str(), words.get(1).copied().unwrap_or_default(), 2),
    };
    match key {
        "clock" => terms.clock = Some(value.parse().map_err(declined)?),
        "grace" => terms.grace = Some(parse_span(value).map_err(declined)?),
        "on-timeout" | "timeout" => terms.on_timeout = Some(value.parse().map_err(declined)?),
        _ if first == "none" || first.starts_with(|c: char| c.is_ascii_digit()) => {
            terms.clock = Some(first.parse().map_err(declined)?);
            return Ok(Some(1));
        }
        _ => return Ok(None),
    }
    Ok(Some(used))
}

impl Errand<'_> {
    pub(super) fn challenge(&mut self, words: &[String], is_open: bool) -> Result<()> {
        let (desk, me) = (self.desk, Holder::Player(self.player.id));
        let words: Vec<&str> =
            words.iter().map(|word| word.trim_matches([',', ';', '"'])).collect();
        let named = (1..=words.len().min(3))
            .rev()
            .find_map(|count| Some((variants::canonical_name(&words[..count].join(" "))?, count)));
        let unknown = || {
            declined(
                variants::GameError::Unknown(words.first().copied().unwrap_or_default().into())
                    .words(english()),
            )
        };
        let (variant, count) = named.ok_or_else(unknown)?;
        let Proposal { mut holders, options, terms } =
            self.read_proposal(variant, &words[count..])?;
        let game = desk.club.rules(variant, &options).map_err(declined)?;
        if !holders.contains(&me) {
            holders.insert(0, me);
        }

        // The computer, named last, takes all the seats that are left.
        let filler = holders.last().copied().filter(|last| !is_open && last.player().is_none());
        let mut holders: Vec<_> = holders.into_iter().map(Some).collect();
        if is_open || filler.is_some() {
            holders.resize(holders.len().max(game.seats().len()), filler);
        }
        if !desk.within_cap(
            RateLimit::Invitation,
            &format!("games of {}", self.player.id),
            NEW_GAMES_A_DAY,
            DAY,
        )? {
            return decline("That is enough new games for one day. Please try again tomorrow.");
        }
        let uid = desk.club.signet.derive(&self.incoming.seed, &words.join(" ")) as u32;
        let open =
            desk.lay_table(game.clone(), terms.control(&game), holders, Some(self.player.id), uid)?;
        self.turn_to(open)
    }

    fn read_proposal(&self, variant: &str, mut words: &[&str]) -> Result<Proposal> {
        let mut proposal = Proposal::default();
        while let Some(&word) = words.first() {
            let used = if let Some((holder, used)) = self.take_name(words)? {
                proposal.holders.push(holder);
                used
            } else if variants::is_option(variant, word) {
                proposal.options.push(word.into());
                1
            } else if let Some(used) = take_term(&mut proposal.terms, words)? {
                used
            } else if FILLERS.contains(&word.to_lowercase().as_str()) {
                1
            } else {
                return decline(format!(
                    "{word:?} is neither a member's name nor an option of this game. The line \
                     \"help start\" has examples."
                ));
            };
            words = words.get(used..).unwrap_or_default();
        }
        Ok(proposal)
    }

    /// The longest name at the front of the words, and how many it takes.
    fn take_name(&self, words: &[&str]) -> Result<Option<(Holder, usize)>> {
        for count in (1..=words.len().min(MOST_WORDS_IN_A_NAME)).rev() {
            let name = words[..count].join(" ");
            let holder = match self.desk.find_player(&name)? {
                Some(player) => self.desk.active(&player)?,
                None if name.eq_ignore_ascii_case("me") => Holder::Player(self.player.id),
                None => match computer_named(&name).filter(|_| count == 1) {
                    Some(computer) => computer?,
                    None => continue,
                },
            };
            return Ok(Some((holder, count)));
        }
        Ok(None)
    }

    pub(super) fn sit(&mut self, game: GameId) -> Result<()> {
        if self.desk.store.find_game(game)?.is_none() {
            return decline(format!(
                "There is no table {game}. The line \"tables\" lists those with a free seat."
            ));
        }
        if self.open.as_ref().is_some_and(|open| open.id == game) {
            return decline("You already sit at that table.");
        }
        let mut open = self.desk.open(game)?;
        open.sitting.sit(self.player.id, &self.player.name)?;
        self.turn_to(open)
    }

    /// Makes another game the one that he is answered about, unless the mail has business with the first too.
    fn turn_to(&mut self, open: LoadedGame) -> Result<()> {
        if self
            .open
            .as_ref()
            .is_some_and(|first| self.needs_its_game || !first.sitting.events.is_empty())
        {
            self.done(format!("Game {} has a letter of its own.", open.id));
            return self
                .desk
                .commit_for(open, &Sender::Answered(self.player.id, &Receipt::default()))
                .map(drop);
        }
        self.open = Some(open);
        Ok(())
    }
}
