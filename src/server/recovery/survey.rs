//! What the mail since the backup shows when it is all looked at first: game numbers, later boards, revoked tickets.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::Result;

use crate::club::{AccountAction, Command, Transaction};
use crate::game::BoardVersion;
use crate::ids::{GameId, MailId};
use crate::mail::Mailroom;
use crate::mail::parse::{Mail, MailKind, Reading};
use crate::mail::sender_language;
use crate::mail::tickets::{Scope, Ticket, TicketSigner};
use crate::server::{caught, inbox};
use crate::store::PendingMail;

/// How often a member's tickets may have been revoked since the backup.
const MOST_REVOCATIONS: u32 = 8;

/// A stored mail from a person.
pub struct ReadMail {
    pub mail: Mail,
    pub reading: Reading,
    /// The first that we signed, with the epoch that we signed it in.
    pub ticket: Option<(Ticket, u32)>,
}

impl ReadMail {
    /// The second part is None for a mail that no person sent, or that cannot be read.
    pub fn load(mailroom: &Mailroom, id: MailId) -> Result<Option<(PendingMail, Option<Self>)>> {
        let Some(pending) = inbox::begin_try(mailroom, id)? else { return Ok(None) };
        let read = caught(|| {
            let mail =
                sender_language::read(&mailroom.club.tx(), mailroom.languages(), &pending.raw)??;
            let ticket = signed_ticket(&mailroom.club.tx(), &mail)?;
            Ok(Self { reading: mail.understand(None), mail, ticket })
        });
        let store = &mailroom.club.store;
        store.write_lightly(|| store.set_attempts(id, pending.attempts))?;
        Ok(Some((pending, read.ok().filter(|read| read.mail.kind == MailKind::Personal))))
    }

    /// The uid of the game, and the board, that it answers.
    pub fn board(&self) -> Option<(u32, BoardVersion)> {
        let Scope::Game { uid, stamp, .. } = self.ticket?.0.scope else { return None };
        Some((uid, stamp))
    }

    /// The games that it names by number alone.
    pub fn numbers(&self) -> Vec<GameId> {
        let named = self.reading.commands.iter().filter_map(|parsed| match parsed.command {
            Command::Account(AccountAction::Sit(game)) => Some(game),
            _ => parsed.game,
        });
        named.chain(self.mail.game().filter(|_| self.board().is_none())).collect()
    }
}

/// Its holder may have joined, or had his tickets revoked, since the backup.
fn signed_ticket(tx: &Transaction, mail: &Mail) -> Result<Option<(Ticket, u32)>> {
    for text in &mail.tickets {
        let Some(ticket) = Ticket::claimed(text) else { continue };
        let epoch = tx.store.player_by_uid(ticket.holder)?.map_or(0, |holder| holder.epoch);
        let mut epochs = epoch..=epoch.saturating_add(MOST_REVOCATIONS);
        if let Some(epoch) = epochs.find(|&epoch| TicketSigner(tx.secret).has_signed(text, epoch)) {
            return Ok(Some((ticket, epoch)));
        }
    }
    Ok(None)
}

/// For each game's uid, the boards that were answered, with each ticket's holder and epoch.
#[derive(Default)]
pub struct MailboxSurvey(HashMap<u32, Vec<(BoardVersion, u32, u32)>>);

impl MailboxSurvey {
    /// Reserves each number that replies show a game to have had. If `is_sole_source`, a number
    /// that is only mentioned is kept from every game, since nothing shows which one was meant.
    pub fn take(mailroom: &Mailroom, is_sole_source: bool) -> Result<Self> {
        let (store, mut survey) = (&mailroom.club.store, Self::default());
        let (mut shown, mut mentioned) = (BTreeMap::<_, usize>::new(), BTreeSet::new());
        for (id, _) in store.pending_mail(u32::MAX)? {
            let Some((_, Some(read))) = ReadMail::load(mailroom, id)? else { continue };
            if is_sole_source
                && (read.ticket.is_some() || store.player_at(&read.mail.from)?.is_some())
            {
                mentioned.extend(read.numbers());
            }
            let (Some((uid, board)), Some((ticket, epoch))) = (read.board(), read.ticket) else {
                continue;
            };
            survey.0.entry(uid).or_default().push((board, ticket.holder, epoch));
            if let Some(number) = read.mail.game() {
                *shown.entry((number, uid)).or_default() += 1;
            }
        }
        // A player can edit a subject, so the number that most replies give comes first.
        let mut shown = Vec::from_iter(shown);
        shown.sort_by_key(|&(_, replies)| std::cmp::Reverse(replies));
        let shown = shown.into_iter().map(|((number, uid), _)| (number, Some(uid)));
        let mut numbers = shown.chain(mentioned.into_iter().map(|number| (number, None)));
        store.write(|| numbers.try_for_each(|(number, uid)| store.reserve_number(number, uid)))?;
        Ok(survey)
    }

    fn of(&self, uid: u32) -> impl Iterator<Item = &(BoardVersion, u32, u32)> {
        self.0.get(&uid).into_iter().flatten()
    }

    pub fn goes_beyond(&self, uid: u32, board: BoardVersion) -> bool {
        self.of(uid).any(|(answered, ..)| answered.follows(board))
    }

    /// Whether the holder was sent this same board again after his tickets were revoked, so that a
    /// move with this ticket cannot have been played.
    pub fn is_reissued(&self, read: &ReadMail) -> bool {
        let (Some((uid, board)), Some((ticket, epoch))) = (read.board(), read.ticket) else {
            return false;
        };
        self.of(uid).any(|other| (other.0, other.1) == (board, ticket.holder) && other.2 > epoch)
    }
}
