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
use crate::league::{self, Format, Rounds, ScheduleError, TieBreak};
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
    /// By the number of entrants, if none.
    pub sections: Option<usize>,
    /// For a match, in place of `players` and `format`.
    pub teams: Vec<Team>,
}

#[derive(Clone)]
pub struct Team {
    pub name: String,
    /// In board order.
    pub players: Vec<String>,
}

impl SeasonProposal {
    fn format(&self) -> Result<Format, Refusal> {
        let (seats, game) = (self.rules.seat_count(), self.rules.title().to_owned());
        let has_teams = self.rules.seats().any(|it| self.rules.partner(it).is_some());
        if !self.teams.is_empty() {
            return self.match_format(has_teams);
        }
        let suiting = Format::suiting(seats, has_teams);
        let cup = suiting.iter().copied().find(|format| format.is_cup());
        match (self.format.map(|it| cup.filter(|_| it.is_cup()).unwrap_or(it)), suiting.first()) {
            (_, None) => Err(Refusal::NoFormatSuits(game)),
            (None, Some(&usual)) => Ok(usual),
            (Some(format), _) if suiting.contains(&format) => Ok(format),
            (Some(format), _) => {
                Err(Refusal::UnsuitableFormat { format, game, seats, suiting: suiting.to_vec() })
            }
        }
    }

    fn match_format(&self, has_partners: bool) -> Result<Format, Refusal> {
        let format = match (self.rules.seat_count(), has_partners) {
            (2, false) => Format::Match,
            (4, true) => Format::MatchPairs,
            _ => return Err(Refusal::NoMatchOf(self.rules.title().into())),
        };
        let is_named = |it: &Team| (1..=LONGEST_NAME).contains(&one_line(&it.name).chars().count());
        match &self.teams[..] {
            [one, other] if !is_named(one) || !is_named(other) || one.name == other.name => {
                Err(Refusal::NotTwoTeams)
            }
            [one, other] if one.players.len() != other.players.len() => {
                Err(Refusal::UnequalTeams(one.players.len(), other.players.len()))
            }
            [one, _] if one.players.len() % format.entrants_a_row() != 0 => {
                Err(ScheduleError::Unpaired(one.players.len()).into())
            }
            [_, _] => Ok(format),
            _ => Err(Refusal::NotTwoTeams),
        }
    }

    fn charter(&self) -> Result<Charter, Refusal> {
        let format = self.format()?;
        if format.is_cup() && !self.tie_breaks.is_empty() {
            return Err(Refusal::TieBreaksInCup);
        }
        let tie_breaks = if self.tie_breaks.is_empty() && !format.is_cup() && !format.is_match() {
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
        if self.sections.is_some() && format.is_cup() {
            return Err(Refusal::SectionsInCup);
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
            sections: self.sections,
            teams: self.teams.iter().map(|team| one_line(&team.name)).collect(),
        })
    }
}

/// Schedules a season of the players who are named.
pub fn open(tx: &Transaction, proposal: &SeasonProposal) -> Decision<()> {
    let season = add(tx, proposal)?;
    let names = proposal.teams.iter().flat_map(|team| &team.players).chain(&proposal.players);
    draw(tx, season, eligible(tx.store, names)?)
}

/// Asks every member whether he will enter.
pub fn invite(tx: &Transaction, proposal: &SeasonProposal, words: Option<String>) -> Decision<()> {
    let season = add(tx, proposal)?;
    // Terms that no game could start on are refused now, and not after people have entered.
    let seats = vec![None; season.charter.format.seats()];
    let (control, start) = (season.charter.control, season.charter.start.clone());
    GameUpdate::open(proposal.rules.clone(), control, start, false, seats, None, tx.now)?;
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

/// The entrants in their places, the size of each section or team, and the games.
fn arrange(
    tx: &Transaction,
    season: &Season,
    players: Vec<PlayerId>,
) -> Decision<(Vec<PlayerId>, Vec<usize>, Rounds)> {
    let (charter, count) = (&season.charter, players.len());
    let (format, a_row) = (charter.format, charter.format.entrants_a_row());
    league::check_size(format, count)?;
    let rating =
        |&id: &PlayerId| Ok(tx.store.rating(&charter.variant, id)?.unwrap_or(FIRST_RATING));
    let ratings = players.iter().map(rating).collect::<anyhow::Result<Vec<_>>>()?;
    let in_order = |places: Vec<usize>| places.into_iter().map(|place| players[place]).collect();
    if format.is_cup() {
        // The lot is fixed when the season is made, so that a dry run of its start shows the real draw.
        let mut draws = 0_u32..;
        let lot =
            || tx.secret.derive(format!("{} {:?}", season.uid, draws.next()).as_bytes(), "lot");
        return Ok((in_order(league::seeded(format, &ratings, lot)), vec![count], Rounds::new()));
    } else if format.is_match() {
        return Ok((players, vec![count / 2; 2], league::schedule(format, count)?));
    }
    let sides = league::section_sizes(count / a_row, charter.sections);
    let sizes = Vec::from_iter(sides.iter().map(|sides| sides * a_row));
    let rounds = league::in_sections(format, &sizes)
        .map_err(|_| Refusal::TooManySections(format.seats()))?;
    // The strongest go into the first section, and equals keep their order of entry.
    let players =
        if sizes.len() > 1 { in_order(league::seeded(format, &ratings, || 0)) } else { players };
    Ok((players, sizes, rounds))
}

/// Makes the schedule, tells the entrants and starts the first games.
fn draw(tx: &Transaction, season: Season, players: Vec<PlayerId>) -> Decision<()> {
    let season = Season { is_undrawn: false, ..season };
    let (players, sizes, rounds) = arrange(tx, &season, players)?;
    let sections = (0..).zip(sizes).flat_map(|(section, size)| std::iter::repeat_n(section, size));
    for (&player, section) in players.iter().zip(sections) {
        tx.store.add_entrant(season.id, player, section)?;
    }
    tx.store.draw_season(season.id, &rounds)?;
    let (started, first_letters) = tx.holding_notices(|| super::resume(tx, &season));
    started?;
    tx.tell_each(&super::entrants(tx.store, &season)?, &entry_notice(tx, &season)?);
    tx.notices.borrow_mut().extend(first_letters);
    Ok(())
}

/// What tells an entrant of his games.
pub(super) fn entry_notice(tx: &Transaction, season: &Season) -> anyhow::Result<Notice> {
    let (charter, table) = (&season.charter, Arc::new(SeasonTable::load(tx, season)?));
    Ok(match season.is_cup() {
        true => Notice::CupEntry { table, clock: charter.control.clock },
        false => Notice::SeasonEntry {
            season: season.clone(),
            table,
            rules: super::rules(tx, season)?,
            entrants: super::entrants(tx.store, season)?.into(),
            fixtures: tx.store.fixtures(season.id)?.into(),
        },
    })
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

fn eligible<'a>(store: &Store, names: impl Iterator<Item = &'a String>) -> Decision<Vec<PlayerId>> {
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
