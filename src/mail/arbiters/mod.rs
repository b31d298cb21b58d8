//! Mail with an arbiter's ticket. It is read outside the lock, where slow answers are worked out
//! too.

mod grammar;
mod rulings;
mod translated;

use anyhow::Result;

use self::grammar::{Asked, CaseContext};
use super::auth::VerifiedTicket;
use super::parse::{Mail, Reading};
use super::shown;
use super::tickets::Scope;
use crate::chess::engine;
use crate::club::{
    ArbiterAction, ArbiterLine, ArbiterMail, ClubError, LoadedGame, Refusal, Transaction,
    WordToPlayer, arbiters,
};
use crate::store::PendingMail;
use crate::text::fold::fold;

const MOST_REQUESTS: usize = 6;

/// None unless the mail has an arbiter's ticket. With it comes what was read, less his own words.
pub(super) fn read(
    tx: &Transaction,
    pending: &PendingMail,
    mail: &Mail,
    ticket: Option<&VerifiedTicket>,
    reading: &Reading,
) -> Result<Option<(ArbiterMail, String)>> {
    let Some(Scope::Case(key)) = ticket.map(|ticket| ticket.scope) else { return Ok(None) };
    let Some(game) = tx.store.game_with_uid(key.game)? else { return Ok(None) };
    let holder = key.holder(tx);
    let is_his =
        holder.as_ref().map_or(Ok(false), |it| arbiters::writes_from(tx.store, it, &mail.from))?;
    let words = reading.words.iter().filter(|_| is_his && !mail.failed_dmarc);
    let words: Vec<_> = words.map(|line| shown::without_codes(line)).collect();
    let name = holder.map(|holder| holder.name).unwrap_or_default();
    let case = CaseContext { tx, game: LoadedGame::load(tx, game)?, lang: &mail.lang };
    let grammar::Requests { mut asked, unread } = grammar::read(&words, &name, &case);
    if asked.len() > MOST_REQUESTS {
        asked = vec![(String::new(), Asked::Faulty(Refusal::TooMuchForOneMail(MOST_REQUESTS)))];
    }
    asked.dedup_by(|(one, it), (other, _)| {
        one == other && matches!(it, Asked::Yes | Asked::Analyse(_))
    });
    let (summary, mut lines) = (asked.iter().map(|(line, _)| line.as_str()), Vec::new());
    let summary = summary.collect::<Vec<_>>().join("\n");
    for (_, mut asked) in asked {
        if let Asked::Rule { note, .. } = &mut asked {
            lines.extend(note.take().map(ArbiterLine::Note));
        }
        lines.push(line_for(&case, asked)?);
    }
    let (from, failed_dmarc, seed) = (mail.from.clone(), mail.failed_dmarc, pending.digest);
    let mut unknown = reading.remarks.words.unknown.iter();
    let has_unknown_words = unknown.any(|it| !grammar::is_known(&fold(&it.text), &name, &case));
    Ok(Some((
        ArbiterMail { key, game, from, failed_dmarc, lines, unread, has_unknown_words, seed },
        summary,
    )))
}

fn line_for(CaseContext { tx, game, .. }: &CaseContext, asked: Asked) -> Result<ArbiterLine> {
    Ok(match asked {
        Asked::Rule { request, force, .. } => match request {
            Ok(request) => ArbiterLine::Action(ArbiterAction::Rule { request, force }),
            Err(ClubError::Refused(refusal)) => ArbiterLine::Refused(*refusal),
            Err(ClubError::Fault(fault)) => return Err(fault),
        },
        Asked::Write { kind, to, text, force } => ArbiterLine::Action(ArbiterAction::Write {
            word: WordToPlayer { game: game.id, kind, to, text },
            force,
        }),
        Asked::Note(text) => ArbiterLine::Note(text),
        Asked::Timeline(sight) => ArbiterLine::Timeline(sight),
        Asked::Mail(id, sight) => {
            let text = tx.store.mail(id)?.map(|mail| shown::mail_text(tx.store, &mail));
            ArbiterLine::Mail(id, sight, text.transpose()?.flatten())
        }
        Asked::Analyse(level) => {
            let update = &game.update;
            ArbiterLine::Analysis(
                engine::analyse(&update.rules, &update.state.board, level).map(Box::new),
            )
        }
        Asked::Help => ArbiterLine::Help,
        Asked::Yes => ArbiterLine::Yes,
        Asked::No => ArbiterLine::No,
        Asked::Faulty(refusal) => ArbiterLine::Refused(refusal),
    })
}
