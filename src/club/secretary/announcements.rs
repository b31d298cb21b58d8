//! Letters to many members at once: announcements, and the news that the club has a new address.

use anyhow::Result;

use crate::club::arbiters::cases;
use crate::club::games::tell_table::resend_board;
use crate::club::{
    Decision, Lead, Notice, Readership, Refusal, Transaction, members, refusal_of, seasons,
};
use crate::store::{Player, passing_over_faults};
use crate::text::address::same_address;
use crate::text::one_line;

pub fn announce(
    tx: &Transaction,
    to: Option<&str>,
    subject: String,
    words: String,
) -> Decision<()> {
    let Some(to) = to else {
        let notice = Notice::Announcement { readership: Readership::Everyone, subject, words };
        return Ok(members::tell_every_member(tx, &notice)?);
    };
    let (readership, mut readers) = readers(tx, &one_line(to))?;
    readers.retain(Player::is_member);
    if readers.is_empty() {
        return Err(Refusal::NoReaders(to.into()).into());
    }
    tx.tell_each(&readers, &Notice::Announcement { readership, subject, words });
    Ok(())
}

/// `to` is a member's name, a game's number or a season's name. A word before it can say which.
fn readers(tx: &Transaction, to: &str) -> Decision<(Readership, Vec<Player>)> {
    let store = tx.store;
    let (kind, rest) = to.split_once([':', ' ']).unwrap_or_default();
    let as_a = |wanted: &str| if kind.eq_ignore_ascii_case(wanted) { rest.trim() } else { to };
    let member = refusal_of(members::named(store, as_a("player")))?;
    let season = store.season_named(to)?.or(store.season_named(as_a("season"))?);
    let number = as_a("game").trim_start_matches('#').parse().ok();
    let game = number.map(|id| store.find_game(id)).transpose()?.flatten().zip(number);
    match (member, season, game) {
        (Ok(member), None, None) => Ok((Readership::Member, vec![member])),
        (Err(_), Some(season), None) if season.is_undrawn => {
            let entered = store.entries(season.id)?.into_iter().map(|(id, _)| store.player(id));
            Ok((Readership::Season(season.name), entered.collect::<Result<_>>()?))
        }
        (Err(_), Some(season), None) => {
            let entrants = seasons::entrants(store, &season)?;
            let gone = store.withdrawals(season.id)?;
            let still_in =
                entrants.into_iter().enumerate().filter(|(it, _)| !gone.contains_key(it));
            Ok((Readership::Season(season.name), still_in.map(|(_, entrant)| entrant).collect()))
        }
        (Err(_), None, Some((game, id))) => {
            let players = game.state.players_in_turn().into_iter().map(|it| store.player(it));
            Ok((Readership::Game(id), players.collect::<Result<_>>()?))
        }
        (Err(which @ Refusal::WhichPlayer(_)), None, None) => Err(which.into()),
        (Err(_), None, None) => Err(Refusal::NoReaders(to.into()).into()),
        _ => Err(Refusal::WhichReaders(to.into()).into()),
    }
}

pub fn is_address_new(tx: &Transaction) -> Result<bool> {
    Ok(tx.store.last_address()?.is_none_or(|last| !same_address(&last, &tx.config.address)))
}

/// A reply to any earlier letter would go to the old address, so everyone gets a letter to reply
/// to.
pub fn note_new_address(tx: &Transaction) -> Result<()> {
    let (store, address) = (tx.store, &tx.config.address);
    let has_moved = is_address_new(tx)? && store.last_address()?.is_some();
    store.set_last_address(address)?;
    if !has_moved {
        return Ok(());
    }
    for player in store.players()?.iter().filter(|player| player.is_member()) {
        let games = store.games_of(player.id, true)?;
        tx.tell_each((games.is_empty() && !player.is_guest).then_some(player), &Notice::ClubMoved);
        for game in games {
            passing_over_faults(resend_board(tx, game, player, Lead::ClubMoved(address.clone())))?;
        }
    }
    for case in store.cases(false)? {
        cases::put_again(tx, &case, None)?;
    }
    Ok(())
}
