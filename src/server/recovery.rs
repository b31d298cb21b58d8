//! After a restore: the mailbox is read again, and the moves made since the backup are played again from it.
//!
//! This works because tickets are signed and need no table, ids come from the mail that made them, and the computer
//! repeats itself. Rulings and time-outs are not in the mailbox, so a game that had one cannot be rebuilt.

use std::collections::BTreeSet;

use anyhow::Result;

use super::{caught, computer, inbox};
use crate::club::{Alert, LoadedGame, PendingAction, RestoreReport, Transaction, recovery};
use crate::config::Incoming;
use crate::ids::{GameId, MailId};
use crate::mail::parse::{self, Mail, MailKind};
use crate::mail::tickets::{NOBODY, Scope, Ticket, TicketSigner};
use crate::mail::{Mailroom, first_good_ticket};
use crate::store::{Checkpoint, Handling, is_machine_fault};

/// Enough to bring the turn round to a person, and a bound on a game that only computers are left in.
const COMPUTER_MOVES_AT_THE_END: usize = 16;

/// What a mail answers that the database has not reached.
enum Ahead {
    Board(GameId),
    /// A game or a membership that we do not have, with who wrote about it.
    Unknown(String),
    Request,
}

/// Whether a restore is waiting to be finished, and the mailbox has been read again.
fn is_ready(tx: &Transaction) -> Result<bool> {
    let is_read = tx.config.incoming == Incoming::Deliver
        || tx.store.checkpoint(Checkpoint::Recollected)?.is_some();
    Ok(tx.store.checkpoint(Checkpoint::Recovering)?.is_some() && is_read)
}

pub fn recover(mailroom: &Mailroom) -> Result<()> {
    let club = &mailroom.club;
    if !is_ready(&club.tx())? {
        return Ok(());
    }
    club.write(recovery::give_back_lost_time)?;
    // Folders are read one after another, so a mail can come before the one that it follows: hence the passes.
    let mut ahead = Vec::new();
    let mut has_progressed = true;
    while std::mem::take(&mut has_progressed) {
        ahead.clear();
        for (mail, _) in club.store.pending_mail(u32::MAX)? {
            match catch_up_with(mailroom, mail)? {
                Some(what) => ahead.push((mail, what)),
                None => has_progressed = inbox::handle(mailroom, mail).map(|()| true)?,
            }
        }
    }
    let_the_computer_answer(mailroom)?;
    club.write(|tx| if is_ready(tx)? { finish(mailroom, tx, &ahead) } else { Ok(()) })
}

/// Lets the computer move until the game reaches the board that the mail answers, if it can.
fn catch_up_with(mailroom: &Mailroom, mail: MailId) -> Result<Option<Ahead>> {
    let Some(pending) = inbox::begin_try(mailroom, mail)? else { return Ok(None) };
    let (store, read) = (&mailroom.club.store, caught(|| Ok(parse::read(&pending.raw)?)));
    store.write_lightly(|| store.set_attempts(mail, pending.attempts))?;
    let Some(read) = read.ok().filter(|read| read.kind == MailKind::Personal) else {
        return Ok(None);
    };
    loop {
        match ahead_of_us(&mailroom.club.tx(), &read) {
            // Handling it will meet the same fault, and park it.
            Err(error) if !is_machine_fault(&error) => return Ok(None),
            Ok(Some(Ahead::Board(game))) if computer_moves_in(mailroom, game)? => {}
            ahead => return ahead,
        }
    }
}

/// False if the game does not wait for the computer.
fn computer_moves_in(mailroom: &Mailroom, game: GameId) -> Result<bool> {
    let job = computer::next_job(mailroom, GameId(game.0 - 1))?.filter(|job| job.game() == game);
    job.map_or(Ok(false), |job| computer::play(mailroom, computer::search(job)).map(|()| true))
}

/// The computer's replies to the last moves had been sent too, so the one board that each player gets must have them.
fn let_the_computer_answer(mailroom: &Mailroom) -> Result<()> {
    let mut last = GameId(0);
    while let Some(game) = mailroom.club.store.game_for_computer(last)?.filter(|&game| game > last)
    {
        let mut moves = 0;
        while moves < COMPUTER_MOVES_AT_THE_END && computer_moves_in(mailroom, game)? {
            moves += 1;
        }
        last = game;
    }
    Ok(())
}

fn ahead_of_us(tx: &Transaction, mail: &Mail) -> Result<Option<Ahead>> {
    let Some(ticket) = first_good_ticket(tx, &mail.tickets)? else {
        // A ticket may be signed by us, for someone who was added after the backup.
        let is_ours = |text: &String| {
            Ticket::claimed(text).is_some_and(|ticket| ticket.holder != NOBODY)
                && TicketSigner(tx.secret).has_signed(text, 0)
        };
        let is_new = mail.tickets.iter().any(is_ours) && tx.store.player_at(&mail.from)?.is_none();
        return Ok(is_new.then(|| Ahead::Unknown(mail.from.clone())));
    };
    let (holder, uid, theirs) = match (ticket.holder, ticket.scope) {
        (Some(holder), Scope::Game { uid, stamp, .. }) => (holder, uid, stamp),
        (_, Scope::Request(id)) => {
            return Ok(tx.store.request::<PendingAction>(id)?.is_none().then_some(Ahead::Request));
        }
        _ => return Ok(None),
    };
    let Some(game) = tx.store.game_with_uid(uid)? else {
        return Ok(Some(Ahead::Unknown(holder.name)));
    };
    let ours = tx.store.game(game)?.state.version();
    let is_ahead = (theirs.era, theirs.ply) >= (ours.era, ours.ply) && theirs != ours;
    let has_sat_there =
        |live| tx.store.games_of(holder.id, live).map(|games| games.contains(&game));
    Ok((is_ahead || !(has_sat_there(true)? || has_sat_there(false)?)).then_some(Ahead::Board(game)))
}

/// Sends each player one current board, and pauses and reports the games that could not be rebuilt.
fn finish(mailroom: &Mailroom, tx: &Transaction, ahead: &[(MailId, Ahead)]) -> Result<()> {
    let restored = tx.store.checkpoint(Checkpoint::Recovering)?.unwrap_or(tx.now);
    tx.store.clear_checkpoint(Checkpoint::Recovering)?;
    let (mut broken, mut unknown) = (BTreeSet::new(), BTreeSet::new());
    for (mail, what) in ahead {
        let game = if let Ahead::Board(game) = what { Some(*game) } else { None };
        broken.extend(game);
        unknown.extend(if let Ahead::Unknown(name) = what { Some(name.clone()) } else { None });
        let kept = Handling::only(
            "kept: it answers a letter that the restored database never wrote".into(),
        );
        tx.store.mark_handled(*mail, &Handling { game, ..kept }, tx.now)?;
    }
    let games: BTreeSet<GameId> =
        tx.store.live_games()?.into_iter().chain(broken.iter().copied()).collect();
    let mut ended = tx.store.games_ended_since(restored)?;
    ended.retain(|game| !games.contains(game));
    for &game in &ended {
        mailroom.queue(tx, recovery::send_final_board(tx, game)?)?;
    }
    for &game in &games {
        match LoadedGame::load(tx, game) {
            // One damaged game must not keep the club shut; `check` reports it.
            Err(error) if !is_machine_fault(&error) => tracing::error!("{error:#}"),
            loaded => mailroom.queue(tx, recovery::resume(tx, loaded?, broken.contains(&game))?)?,
        }
    }
    let (broken_games, unknown_writers) = (Vec::from_iter(broken), Vec::from_iter(unknown));
    let report =
        RestoreReport { games_resent: games.len() + ended.len(), broken_games, unknown_writers };
    mailroom.queue(tx, Alert::Restored(report).raise(tx))
}
