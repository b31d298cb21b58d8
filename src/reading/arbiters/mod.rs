//! Mail with an arbiter's ticket. It is read outside the lock.

mod grammar;
mod rulings;
mod translated;

use std::sync::Arc;

use anyhow::Result;

use self::grammar::{Asked, CaseContext};
use super::auth::VerifiedTicket;
use super::shown;
use crate::club::{
    ArbiterAction, ArbiterLine, ArbiterMail, LoadedGame, Reading, Refusal, Scope, Transaction,
    WordToPlayer, arbiters, refusal_of,
};
use crate::language::Language;
use crate::text::fold::fold;

const MOST_REQUESTS: usize = 6;

/// None unless the mail has an arbiter's ticket. With it comes what was read, less his own words.
pub(super) fn read(
    tx: &Transaction,
    lang: &Arc<Language>,
    ticket: Option<&VerifiedTicket>,
    reading: &Reading,
) -> Result<Option<(ArbiterMail, String)>> {
    let Some(&VerifiedTicket { scope: Scope::Case(key), game: Some(game), .. }) = ticket else {
        return Ok(None);
    };
    let holder = key.holder(tx);
    let is_his = holder
        .as_ref()
        .map_or(Ok(false), |it| arbiters::writes_from(tx.store, it, &reading.from))?;
    let words = reading.words.iter().filter(|_| is_his && !reading.failed_dmarc);
    let words: Vec<_> = words.map(|line| shown::without_codes(line)).collect();
    let name = holder.map(|holder| holder.name).unwrap_or_default();
    let case = CaseContext { tx, game: LoadedGame::load(tx, game)?, lang };
    let grammar::Requests { mut asked, unread, mut has_unknown_words } =
        grammar::read(&words, &name, &case);
    if asked.len() > MOST_REQUESTS {
        asked = vec![(String::new(), Asked::Faulty(Refusal::TooMuchForOneMail(MOST_REQUESTS)))];
    }
    asked.dedup_by(|(one, it), (other, _)| {
        one == other && matches!(it, Asked::Plain(ArbiterLine::Analyse(_)))
    });
    let summary = asked.iter().map(|(line, _)| line.as_str()).collect::<Vec<_>>().join("\n");
    let mut lines = Vec::new();
    for (_, mut asked) in asked {
        if let Asked::Rule { note, .. } = &mut asked {
            lines.extend(note.take().map(ArbiterLine::Note));
        }
        lines.push(line_for(&case, asked)?);
    }
    let (from, failed_dmarc, seed) = (reading.from.clone(), reading.failed_dmarc, reading.seed);
    // A line that may belong to his signature is not among his words, and yet may take them back.
    let mut unknown = reading.remarks.words.unknown.iter().map(|it| fold(&it.text));
    has_unknown_words |=
        unknown.any(|it| !reading.words.contains(&it) && !grammar::is_his_name(&it, &name));
    let mail =
        ArbiterMail { key, game, from, failed_dmarc, lines, unread, has_unknown_words, seed };
    Ok(Some((mail, summary)))
}

fn line_for(CaseContext { tx, game, .. }: &CaseContext, asked: Asked) -> Result<ArbiterLine> {
    Ok(match asked {
        Asked::Rule { request, force, .. } => match refusal_of(request)? {
            Ok(request) => ArbiterLine::Action(ArbiterAction::Rule { request, force }),
            Err(refusal) => ArbiterLine::Refused(refusal),
        },
        Asked::Write { kind, to, text, force } => ArbiterLine::Action(ArbiterAction::Write {
            word: WordToPlayer { game: game.id, kind, to, text },
            force,
        }),
        Asked::Plain(ArbiterLine::Mail(id, clearance, _)) => {
            let text = tx.store.mail(id)?.map(|mail| shown::mail_text(tx.store, &mail));
            ArbiterLine::Mail(id, clearance, text.transpose()?.flatten())
        }
        Asked::Plain(line) => line,
        Asked::Faulty(refusal) => ArbiterLine::Refused(refusal),
    })
}
