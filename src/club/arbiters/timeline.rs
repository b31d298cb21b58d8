//! A game's whole story, for an arbiter: events, mail, letters and notes, each cause before its
//! effects.

use anyhow::Result;

use crate::club::{
    Clearance, Decision, Happening, LoadedGame, Names, Refusal, Score, Timeline, Transaction,
};
use crate::game::{Event, GameState, LogEntry, Phase};
use crate::ids::{GameId, MailId, PlayerId};
use crate::store::{MailRow, Store, TimelineRow};

impl Timeline {
    /// With the last `most` entries.
    pub fn load(tx: &Transaction, id: GameId, clearance: Clearance, most: usize) -> Result<Self> {
        let store = tx.store;
        let (game, log, notes) =
            (LoadedGame::load(tx, id)?, store.log(id)?, store.private_notes(id)?);
        let names = Names::load(store, game.state(), log.iter().map(|entry| &entry.event))?;
        let mut rows = store.timeline(id, &parked_mail(store, id, game.state())?)?;
        // An arbiter who plays must not learn here what the table has not been told.
        let hides = clearance == Clearance::Player && game.state().is_live();
        let is_secret = |event: &Event| match event {
            Event::MoveHeld { .. } | Event::ClaimHeld { .. } => true,
            Event::Resigned { seat } | Event::ResignationWithdrawn { seat } => {
                !game.state().board.has_left(*seat)
            }
            Event::Negotiated { .. } => matches!(game.state().phase, Phase::Negotiating(_)),
            _ => false,
        };
        rows.retain(|row| match *row {
            TimelineRow::Note(_) => clearance > Clearance::Player,
            TimelineRow::Event(place) if hides => {
                log.get(place).is_none_or(|it| !is_secret(&it.event))
            }
            _ => true,
        });
        let left_out = rows.len().saturating_sub(most);
        let name = |player: Option<PlayerId>| {
            player.map(|id| store.player(id).map(|it| it.name)).transpose()
        };
        let mut entries = Vec::new();
        for row in rows.into_iter().skip(left_out) {
            entries.push(match row {
                TimelineRow::Event(place) => {
                    let Some(LogEntry { at, event }) = log.get(place).cloned() else { continue };
                    (at, Happening::Event(event))
                }
                TimelineRow::Letter(id) => {
                    let Some(mut letter) = store.letter(id)? else { continue };
                    if hides {
                        letter.subject.clear();
                    }
                    let to = name(letter.player)?.unwrap_or_else(|| letter.recipient.clone());
                    (letter.queued, Happening::Letter(letter, to))
                }
                TimelineRow::Mail(id) => {
                    let Some(mail) = store.mail(id)? else { continue };
                    let from = name(writer(store, &mail)?)?;
                    (mail.handled.unwrap_or(mail.arrived), Happening::Mail(mail, from))
                }
                TimelineRow::Note(place) => {
                    let Some(note) = notes.get(place).cloned() else { continue };
                    let player = name(note.player)?.unwrap_or_default();
                    (note.at, Happening::Note(note, player))
                }
            });
        }
        let score = Score { game: game.view_with(names), ..game.score(store)? };
        Ok(Self { score, clearance, entries, left_out })
    }
}

/// The member whose address the mail came from, who need not be the one whose ticket it had.
fn writer(store: &Store, mail: &MailRow) -> Result<Option<PlayerId>> {
    let Some(from) = &mail.handling.sender else { return Ok(None) };
    let writers: Vec<_> = store.players_at(from)?.iter().map(|player| player.id).collect();
    Ok(mail.handling.player.filter(|holder| writers.contains(holder)).or(writers.first().copied()))
}

/// Mail that could not be read, and may be from the game's players.
fn parked_mail(store: &Store, game: GameId, state: &GameState) -> Result<Vec<MailId>> {
    let (began, mut all) = (store.opened_at(game)?.unwrap_or_default(), Vec::new());
    for player in state.players_in_turn() {
        all.extend(store.parked_mail_of(player, began)?.iter().map(|mail| mail.id));
    }
    Ok(all)
}

/// Whether the mail may hold or quote conditional moves or private talk.
pub fn may_hold_secrets(tx: &Transaction, mail: &MailRow) -> Result<bool> {
    let game = mail.handling.game.map(|game| LoadedGame::load(tx, game)).transpose()?;
    tx.store.may_hold_secrets(mail, game.is_some_and(|game| game.update.may_talk(true).is_ok()))
}

/// An arbiter's ticket opens only the mail in that game's timeline.
pub fn check_may_read(
    tx: &Transaction,
    game: &LoadedGame,
    id: MailId,
    clearance: Clearance,
) -> Decision<()> {
    let parked = parked_mail(tx.store, game.id, game.state())?;
    let is_listed = |mail: &MailRow| mail.handling.game == Some(game.id) || parked.contains(&id);
    let mail = tx.store.mail(id)?.filter(is_listed).ok_or(Refusal::MailNotInGame(id))?;
    if clearance < Clearance::Private && may_hold_secrets(tx, &mail)? {
        return Err(Refusal::MailIsPrivate(id).into());
    }
    Ok(())
}
