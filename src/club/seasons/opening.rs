//! Checking what the secretary asks for, and entering the players.

use std::sync::Arc;

use super::entries;
use crate::chess::rules::Rules;
use crate::club::games::Terms;
use crate::club::{
    Decision, Entry, EntryNews, EntryStatus, Notice, Refusal, SeasonTable, Transaction, members,
    random,
};
use crate::game::{FIRST_RATING, GameUpdate};
use crate::ids::{PlayerId, SeasonId};
use crate::league::{self, Format, TieBreak};
use crate::store::Store;
use crate::store::seasons::{Charter, Season};
use crate::text::one_line;

const LONGEST_NAME: usize = 60;

pub struct SeasonProposal {
    pub name: String,
    pub rules: Arc<Rules>,
    /// With fixed pairs, partners stand next to each other. Not used if entries are invited.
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
        let cup = suiting.iter().copied().find(|format| format.is_cup());
        match (self.format.map(|it| cup.filter(|_| it.is_cup()).unwrap_or(it)), suiting.first()) {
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
        let format = self.format()?;
        if format.is_cup() && !self.tie_breaks.is_empty() {
            return Err(Refusal::TieBreaksInCup);
        }
        let tie_breaks = if self.tie_breaks.is_empty() && !format.is_cup() {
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
            rules_version: self.rules.rules_version(),
            options: self.rules.options().to_vec(),
            control: self.terms.control(&self.rules),
            start: self.terms.start.clone(),
            format,
            tie_breaks,
            // In a cup nobody has two games at once.
            limit: self.limit.filter(|_| !format.is_cup()),
        })
    }
}

/// Schedules a season of the players who are named.
pub fn open(tx: &Transaction, proposal: &SeasonProposal) -> Decision<()> {
    let season = add(tx, proposal)?;
    draw(tx, season, eligible(tx.store, &proposal.players)?)
}

/// Asks every member whether he will enter.
pub fn invite(tx: &Transaction, proposal: &SeasonProposal, words: Option<String>) -> Decision<()> {
    let season = add(tx, proposal)?;
    // Terms that no game could start on are refused now, and not after people have entered.
    let seats = vec![None; season.charter.format.seats()];
    let (control, start) = (season.charter.control, season.charter.start.clone());
    GameUpdate::open(proposal.rules.clone(), control, start, seats, None, tx.now)?;
    let notice = Notice::EntriesOpen { season, rules: proposal.rules.clone(), words };
    Ok(members::tell_every_member(tx, &notice)?)
}

/// Schedules a season of those whose entries are complete, and returns the others.
pub fn start(tx: &Transaction, season: Season) -> Decision<Vec<Entry>> {
    entries::check_taking_entries(&season)?;
    let all = entries::list(tx.store, &season)?.into_iter();
    let (complete, left_out): (Vec<_>, Vec<_>) =
        all.partition(|it| it.status == EntryStatus::Complete);
    let mut players = Vec::new();
    for player in complete.iter().flat_map(|it| [Some(it.player), it.partner_id]).flatten() {
        players.extend((!players.contains(&player)).then_some(player));
    }
    draw(tx, season.clone(), players)?;
    for entry in &left_out {
        entries::tell(tx, &season, entry.player, EntryNews::LeftOut(entry.status))?;
    }
    Ok(left_out)
}

pub fn rename(store: &Store, name: &str, new_name: &str) -> Decision<()> {
    let season = super::named(store, name)?.id;
    store.rename_season(season, &free_name(store, new_name, Some(season))?)?;
    Ok(())
}

fn add(tx: &Transaction, proposal: &SeasonProposal) -> Decision<Season> {
    let (name, charter) = (free_name(tx.store, &proposal.name, None)?, proposal.charter()?);
    Ok(tx.store.add_season(random() as u32, &name, &charter)?)
}

/// Makes the schedule, tells the entrants and starts the first games.
fn draw(tx: &Transaction, season: Season, mut players: Vec<PlayerId>) -> Decision<()> {
    let season = Season { is_undrawn: false, ..season };
    let charter = &season.charter;
    let schedule = league::schedule(charter.format, players.len())?;
    if season.is_cup() {
        let rating =
            |&id: &PlayerId| Ok(tx.store.rating(&charter.variant, id)?.unwrap_or(FIRST_RATING));
        let ratings = players.iter().map(rating).collect::<anyhow::Result<Vec<_>>>()?;
        // The lot is fixed when the season is made, so that a dry run of its start shows the real draw.
        let mut draws = 0_u32..;
        let lot =
            || tx.secret.derive(format!("{} {:?}", season.uid, draws.next()).as_bytes(), "lot");
        players = league::seeded(charter.format, &ratings, lot)
            .into_iter()
            .map(|it| players[it])
            .collect();
    }
    tx.store.draw_season(season.id, &players, &schedule)?;
    let entrants: Arc<[_]> = super::entrants(tx.store, &season)?.into();
    let (started, first_letters) = tx.holding_notices(|| super::resume(tx, &season));
    started?;
    let entry = match season.is_cup() {
        true => Notice::CupEntry {
            table: Arc::new(SeasonTable::load(tx, &season)?),
            clock: charter.control.clock,
        },
        false => Notice::SeasonEntry {
            season: season.clone(),
            rules: tx.stored_rules(&charter.variant, charter.rules_version, &charter.options)?,
            entrants: entrants.clone(),
            fixtures: tx.store.fixtures(season.id)?.into(),
        },
    };
    tx.tell_each(&*entrants, &entry);
    tx.notices.borrow_mut().extend(first_letters);
    Ok(())
}

/// The name tidied, if no season but `owner` has it.
fn free_name(store: &Store, name: &str, owner: Option<SeasonId>) -> Decision<String> {
    let name = one_line(name);
    if !name.chars().any(char::is_alphanumeric) || name.chars().count() > LONGEST_NAME {
        return Err(Refusal::BadSeasonName { longest: LONGEST_NAME }.into());
    }
    let other = store.season_named(&name)?.filter(|other| Some(other.id) != owner);
    other.map_or(Ok(name), |other| Err(Refusal::SeasonExists(other.name).into()))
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
