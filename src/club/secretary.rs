//! What the secretary can do.

use std::sync::Arc;

use anyhow::Result;
use chrono::NaiveDate;

use super::seasons::{self, SeasonProposal, entries};
use super::{
    Audience, Decision, Lead, LoadedGame, Notice, Notices, PendingAction, Recipient, Refusal,
    Reply, Terms, Transaction, breaks, circulars, departures, games, members, random, requests,
    resend_board, settings,
};
use crate::chess::rules::Game;
use crate::game::SeatFate;
use crate::ids::{AbsenceId, RequestId};
use crate::store::seasons::Withdrawal;
use crate::store::{Membership, Player};
use crate::text::one_line;

/// Players and seasons are given by name.
pub enum SecretaryAction {
    AddPlayer {
        name: String,
        address: String,
    },
    /// At an address that another member may have.
    AddSharing {
        name: String,
        address: String,
    },
    Invite {
        name: String,
        address: String,
        language: Option<String>,
    },
    Rename {
        name: String,
        new_name: String,
    },
    MoveAddress {
        name: String,
        address: String,
        keep_old: bool,
        /// Another member may have it too.
        is_shared: bool,
    },
    RemoveAddress {
        name: String,
        address: String,
    },
    /// Ends all of a player's tickets and all that waits in his name, and sends him new ones for his games.
    Revoke {
        name: String,
    },
    Suspend {
        name: String,
        is_suspended: bool,
    },
    Set {
        name: String,
        key: String,
        value: String,
    },
    Retire {
        name: String,
        fate: SeatFate,
        /// He gets no last letter.
        is_quiet: bool,
    },
    Forget {
        name: String,
    },
    Merge {
        from: String,
        into: String,
    },
    Announce {
        /// A member, a game or a season. With none, it goes to everyone.
        to: Option<String>,
        subject: String,
        words: String,
    },
    /// Stops every clock in the club, in games yet to begin too.
    Break {
        first: NaiveDate,
        last: NaiveDate,
        reason: String,
    },
    CancelBreak(AbsenceId),
    StartGame {
        rules: Arc<Game>,
        terms: Terms,
        names: Vec<String>,
    },
    OpenSeason(SeasonProposal),
    InviteEntries {
        proposal: SeasonProposal,
        words: Option<String>,
    },
    Enter {
        season: String,
        name: String,
        partner: Option<String>,
    },
    StartSeason {
        name: String,
    },
    RenameSeason {
        name: String,
        new_name: String,
    },
    ResumeSeason {
        name: String,
    },
    /// Lets a cup's contested games stand, and resumes it.
    UpholdTies {
        name: String,
    },
    Withdraw {
        season: String,
        name: String,
        results: Withdrawal,
        fate: SeatFate,
    },
    CloseSeason {
        name: String,
    },
}

pub fn manage(tx: &Transaction, action: SecretaryAction) -> Decision<(Reply, Notices)> {
    use SecretaryAction::*;
    let player = |name: &str| members::named(tx.store, name);
    let notices = match action {
        AddPlayer { name, address } => add_player(tx, &name, &address).map(|()| Notices::none())?,
        AddSharing { name, address } => {
            members::enrol_sharing(tx, &name, &address, random() as u32).map(|_| Notices::none())?
        }
        Invite { name, address, language } => {
            let (name, address, _) = members::check_newcomer(tx, &name, &address)?;
            let language = language.map(|typed| tx.languages.chosen(&typed)).transpose()?;
            let wanted = PendingAction::Join { name, invited: true, language };
            requests::ask_new_address(
                tx,
                RequestId(random() as i64),
                Recipient::address(&address),
                wanted,
            )?
        }
        Rename { name, new_name } => {
            let player = player(&name)?;
            let name = members::free_name(tx.store, &new_name, Some(player.id))?;
            tx.store.update_player(&Player { name, ..player }).map(|()| Notices::none())?
        }
        MoveAddress { name, address, keep_old, is_shared } => {
            let player = player(&name)?;
            let address = match is_shared {
                true => members::address_to_share(tx, &address)?,
                false => members::free_address(tx, &address, Some(player.id))?,
            };
            move_address(tx, &player, &address, keep_old)?
        }
        RemoveAddress { name, address } => {
            members::remove_address(tx.store, &player(&name)?, &address)
                .map(|()| Notices::none())?
        }
        Revoke { name } => revoke(tx, player(&name)?)?,
        Suspend { name, is_suspended } => suspend(tx, player(&name)?, is_suspended)?,
        Set { name, key, value } => {
            let mut player = player(&name)?;
            settings::change(
                tx.languages,
                &mut player.settings,
                &key.to_lowercase(),
                value.trim(),
            )?;
            tx.store.update_player(&player).map(|()| Notices::none())?
        }
        Retire { name, fate, is_quiet } => {
            let (report, notices) = departures::retire(tx, player(&name)?, fate, is_quiet)?;
            return Ok((Reply::Retired(Box::new(report)), notices));
        }
        Forget { name } => {
            let (erasure, notices) = departures::forget(tx, &player(&name)?)?;
            return Ok((Reply::Erased(Box::new(erasure)), notices));
        }
        Merge { from, into } => departures::merge(tx, &player(&from)?, &player(&into)?)?,
        Announce { to, subject, words } => circulars::announce(tx, to.as_deref(), subject, words)?,
        Break { first, last, reason } => breaks::declare(tx, first, last, reason)?,
        CancelBreak(id) => breaks::cancel(tx, id)?,
        Withdraw { season, name, results, fate } => {
            let season = seasons::named(tx.store, &season)?;
            if season.is_undrawn {
                return Ok((
                    Reply::Done,
                    entries::remove_in_person(tx.store, &season, &player(&name)?)?,
                ));
            }
            let (report, notices) = seasons::withdraw(tx, season, &player(&name)?, results, fate)?;
            return Ok((Reply::Withdrawn(Box::new(report)), notices));
        }
        StartGame { rules, terms, names } => {
            let holders = names.iter().map(|name| members::holder_named(tx.store, name));
            let game = games::begin(tx, rules, terms, &holders.collect::<Decision<Vec<_>>>()?)?;
            return Ok((Reply::Started(vec![game.id]), games::commit(tx, game, Audience::Table)?));
        }
        OpenSeason(proposal) => seasons::open(tx, &proposal)?,
        ResumeSeason { name } => {
            let (started, notices) = seasons::resume(tx, &seasons::named(tx.store, &name)?)?;
            return Ok((Reply::Started(started), notices));
        }
        UpholdTies { name } => {
            let (started, notices) = seasons::uphold(tx, &seasons::named(tx.store, &name)?)?;
            return Ok((Reply::Started(started), notices));
        }
        InviteEntries { proposal, words } => seasons::invite(tx, &proposal, words)?,
        Enter { season, name, partner } => {
            let (season, partner) =
                (seasons::named(tx.store, &season)?, partner.as_deref().map(player));
            entries::enter_in_person(
                tx.store,
                &season,
                &player(&name)?,
                partner.transpose()?.as_ref(),
            )?
        }
        StartSeason { name } => {
            let (left_out, notices) = seasons::start(tx, seasons::named(tx.store, &name)?)?;
            return Ok((Reply::Drawn(left_out), notices));
        }
        RenameSeason { name, new_name } => {
            seasons::rename(tx.store, &seasons::named(tx.store, &name)?, &new_name)
                .map(|()| Notices::none())?
        }
        CloseSeason { name } => seasons::close(tx, seasons::named(tx.store, &name)?)?,
    };
    Ok((Reply::Done, notices))
}

/// Someone known only from an imported game keeps his games.
fn add_player(tx: &Transaction, name: &str, address: &str) -> Decision<()> {
    let known = tx.store.player_named(&one_line(name))?;
    if let Some(known) = known.filter(Player::is_guest) {
        tx.store.add_address(known.id, &members::free_address(tx, address, None)?)?;
    }
    members::enrol(tx, name, address, random() as u32).map(drop)
}

fn suspend(tx: &Transaction, player: Player, is_suspended: bool) -> Decision<Notices> {
    if !player.is_member() {
        return Err(Refusal::NotAMember(player.name).into());
    }
    let (membership, notice) = match is_suspended {
        true => (Membership::Suspended, Notice::Suspended),
        false => (Membership::Active, Notice::Reinstated),
    };
    let notices = Notices::to_each((player.membership != membership).then_some(&player), &notice);
    tx.store.update_player(&Player { membership, ..player })?;
    Ok(notices)
}

/// Ends his tickets, and whatever waits in his name.
fn revoke(tx: &Transaction, player: Player) -> Result<Notices> {
    let player = Player { epoch: player.epoch.wrapping_add(1), ..player };
    tx.store.close_requests_of(player.id)?;
    tx.store.update_player(&player)?;
    let mut notices = Notices::none();
    for id in tx.store.games_of(player.id, true)? {
        let mut game = LoadedGame::load(tx, id)?;
        if game.update.disown(player.id) {
            notices.add(games::commit(tx, game, Audience::TableExcept(player.id))?);
        }
    }
    notices.add(resend_boards(tx, &player, &Lead::TicketsRevoked)?);
    Ok(notices)
}

fn move_address(
    tx: &Transaction,
    player: &Player,
    address: &str,
    keep_old: bool,
) -> Decision<Notices> {
    if !keep_old {
        tx.store.remove_address(player.id, &player.address)?;
    }
    tx.store.add_address(player.id, address)?;
    tx.store.use_address(player.id, address)?;
    tx.store.drop_letters_to_old_address(player.id, &player.address)?;
    Ok(resend_boards(tx, &tx.store.player(player.id)?, &Lead::AddressMoved)?)
}

fn resend_boards(tx: &Transaction, player: &Player, lead: &Lead) -> Result<Notices> {
    let games = tx.store.games_of(player.id, true)?;
    games
        .into_iter()
        .filter(|_| player.is_member())
        .map(|game| resend_board(tx, game, player, lead.clone()))
        .collect()
}
