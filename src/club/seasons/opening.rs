//! Checking what the secretary asks for, and entering the players.

use std::sync::Arc;

use crate::chess::rules::Game;
use crate::club::{Decision, Notice, Notices, Refusal, Terms, Transaction, members, random};
use crate::ids::PlayerId;
use crate::league::{self, Format, TieBreak};
use crate::store::Store;
use crate::store::seasons::Charter;
use crate::text::one_line;

const LONGEST_NAME: usize = 60;

pub struct SeasonProposal {
    pub name: String,
    pub rules: Arc<Game>,
    /// With fixed pairs, partners stand next to each other.
    pub players: Vec<String>,
    pub terms: Terms,
    /// The game's usual one, if none.
    pub format: Option<Format>,
    /// All of them in the usual order, if none.
    pub tie_breaks: Vec<TieBreak>,
    pub limit: Option<usize>,
}

impl SeasonProposal {
    fn format(&self) -> Result<Format, Refusal> {
        let (seats, game) = (self.rules.seats(), self.rules.title().to_owned());
        let has_teams = seats.iter().any(|&seat| self.rules.partner(seat).is_some());
        let suiting = Format::suiting(seats.len(), has_teams);
        match (self.format, suiting.first()) {
            (_, None) => Err(Refusal::NoFormatSuits(game)),
            (None, Some(&usual)) => Ok(usual),
            (Some(format), _) if suiting.contains(&format) => Ok(format),
            (Some(format), _) => Err(Refusal::UnsuitableFormat {
                format,
                game,
                seats: seats.len(),
                suiting: suiting.to_vec(),
            }),
        }
    }

    fn charter(&self) -> Result<Charter, Refusal> {
        let tie_breaks = if self.tie_breaks.is_empty() {
            TieBreak::ALL.to_vec()
        } else {
            self.tie_breaks.clone()
        };
        if let Some(twice) =
            (0..tie_breaks.len()).find(|&at| tie_breaks[..at].contains(&tie_breaks[at]))
        {
            return Err(Refusal::TieBreakTwice(tie_breaks[twice]));
        }
        if self.limit == Some(0) {
            return Err(Refusal::LimitOfZero);
        }
        Ok(Charter {
            variant: self.rules.name().into(),
            options: self.rules.options().to_vec(),
            control: self.terms.control(&self.rules),
            start: self.terms.start.clone(),
            format: self.format()?,
            tie_breaks,
            limit: self.limit,
        })
    }
}

/// Schedules a season, tells its entrants and starts its first games.
pub fn open(tx: &Transaction, proposal: &SeasonProposal) -> Decision<Notices> {
    let (name, charter) = (free_name(tx.store, &proposal.name)?, proposal.charter()?);
    let players = eligible(tx.store, &proposal.players)?;
    let schedule = league::schedule(charter.format, players.len())?;
    let season = tx.store.add_season(random() as u32, &name, &charter, &players, &schedule)?;
    let entrants: Arc<[_]> = super::entrants(tx.store, &season)?.into();
    let entry = Notice::SeasonEntry {
        season: season.clone(),
        rules: proposal.rules.clone(),
        entrants: entrants.clone(),
        fixtures: tx.store.fixtures(season.id)?.into(),
    };
    let mut notices = Notices::to_each(&*entrants, &entry);
    notices.add(super::resume(tx, &season)?.1);
    Ok(notices)
}

fn free_name(store: &Store, name: &str) -> Decision<String> {
    let name = one_line(name);
    if !name.chars().any(char::is_alphanumeric) || name.chars().count() > LONGEST_NAME {
        return Err(Refusal::BadSeasonName { longest: LONGEST_NAME }.into());
    }
    store
        .season_named(&name)?
        .map_or(Ok(name), |other| Err(Refusal::SeasonExists(other.name).into()))
}

fn eligible(store: &Store, names: &[String]) -> Decision<Vec<PlayerId>> {
    let mut players = Vec::new();
    for name in names {
        let player =
            members::holder_named(store, name)?.player().ok_or(Refusal::ComputerInSeason)?;
        if players.contains(&player) {
            return Err(Refusal::EnteredTwice(store.player(player)?.name).into());
        }
        players.push(player);
    }
    Ok(players)
}
