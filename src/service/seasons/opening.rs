//! Checking what the secretary asks for, and entering the players.

use std::sync::Arc;

use anyhow::Result;

use super::words;
use crate::chess::variants::Game;
use crate::game::PlayerId;
use crate::language::{Worded, english};
use crate::league::{self, Format, TieBreak};
use crate::service::correspondence::To;
use crate::service::{Desk, Terms, decline, declined, random};
use crate::store::seasons::{Charter, Season};
use crate::wording::one_line;

const LONGEST_NAME: usize = 60;

pub struct Proposal<'a> {
    pub name: &'a str,
    pub game: Arc<Game>,
    /// With fixed pairs, partners stand next to each other.
    pub players: &'a [String],
    pub terms: Terms,
    /// The game's usual one, if none.
    pub format: Option<Format>,
    /// All of them in the usual order, if none.
    pub tie_breaks: &'a [TieBreak],
    pub limit: Option<usize>,
}

impl Proposal<'_> {
    fn format(&self) -> Result<Format> {
        let (seats, title) = (self.game.seats(), self.game.title());
        let has_teams = seats.iter().any(|&seat| self.game.partner(seat).is_some());
        let suiting = Format::suiting(seats.len(), has_teams);
        match (self.format, suiting.first()) {
            (_, None) => {
                decline(format!("No season can be scheduled for {title} with these options."))
            }
            (None, Some(&usual)) => Ok(usual),
            (Some(format), _) if suiting.contains(&format) => Ok(format),
            (Some(format), _) => {
                let names: Vec<_> = suiting.iter().map(Format::to_string).collect();
                decline(format!(
                    "The format {format} does not suit {title} for {} players; choose {}.",
                    seats.len(),
                    names.join(" or ")
                ))
            }
        }
    }

    fn charter(&self) -> Result<Charter> {
        let declared = if self.tie_breaks.is_empty() { &TieBreak::ALL } else { self.tie_breaks };
        let mut tie_breaks = Vec::new();
        for &tie_break in declared {
            if tie_breaks.contains(&tie_break) {
                return decline(format!("The tie-break {tie_break} is named twice."));
            }
            tie_breaks.push(tie_break);
        }
        if self.limit == Some(0) {
            return decline("With a limit of 0 no game could start; leave it out for no limit.");
        }
        Ok(Charter {
            variant: self.game.name().into(),
            options: self.game.options().to_vec(),
            control: self.terms.control(&self.game),
            format: self.format()?,
            tie_breaks,
            limit: self.limit,
        })
    }
}

impl Desk<'_> {
    /// Schedules a season, writes to its entrants and starts its first games.
    pub fn open_season(&self, proposal: &Proposal) -> Result<Season> {
        let (name, charter) = (self.free_season_name(proposal.name)?, proposal.charter()?);
        let players = self.eligible(proposal.players)?;
        let schedule = league::schedule(charter.format, players.len())
            .map_err(|error| declined(error.words(english())))?;
        let season =
            self.store.add_season(random() as u32, &name, &charter, &players, &schedule)?;

        let (entrants, fixtures) = (self.entrants(&season)?, self.store.fixtures(season.id)?);
        let subject = format!("You are entered in a season of {}", proposal.game.title());
        for (place, entrant) in entrants.iter().enumerate() {
            let notes = words::entry(&season, &proposal.game, &entrants, &fixtures, place);
            self.write_notes(To::member(entrant), &subject, &notes)?;
        }
        self.start_ready_games(&season)?;
        Ok(season)
    }

    fn free_season_name(&self, name: &str) -> Result<String> {
        let name = one_line(name);
        if !name.chars().any(char::is_alphanumeric) || name.chars().count() > LONGEST_NAME {
            return decline(format!(
                "A season's name needs a letter or digit, and {LONGEST_NAME} characters at most."
            ));
        }
        match self.store.season_named(&name)? {
            Some(other) => decline(format!("There is already a season {:?}.", other.name)),
            None => Ok(name),
        }
    }

    fn eligible(&self, names: &[String]) -> Result<Vec<PlayerId>> {
        let mut players = Vec::new();
        for name in names {
            let Some(player) = self.holder_named(name)?.player() else {
                return decline(
                    "The computer cannot enter a season; with --on-timeout computer it stands in \
                     for whoever vanishes.",
                );
            };
            if players.contains(&player) {
                return decline(format!("{} is entered twice.", self.store.player(player)?.name));
            }
            players.push(player);
        }
        Ok(players)
    }
}
