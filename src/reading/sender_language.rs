//! Which language a mail is read in. English is read as well, in every mail.

use std::sync::Arc;

use anyhow::Result;

use super::auth::VerifiedTicket;
use super::{DecodedMail, Mail, MailKind};
use crate::club::{Command, ParsedCommand, Question, Reading, Scope, Transaction};
use crate::language::{Language, Languages};
use crate::store::Player;

/// Reads a mail again in its sender's language. Only the `mail` as read in English says who he is.
pub fn read_again(
    tx: &Transaction,
    languages: &Languages,
    decoded: &DecodedMail,
    mail: Mail,
    ticket: Option<&VerifiedTicket>,
) -> Result<Mail> {
    if mail.kind == MailKind::Own {
        return Ok(mail);
    }
    let (setting, shown) = match known_language(tx, &mail, ticket)? {
        Some(setting) => (setting, None),
        None => {
            let former = tx.store.player_at(&mail.from)?.and_then(|it| it.settings.language);
            (former, mail.likely_language(languages).map(|lang| lang.code.clone()))
        }
    };
    let again = |mail: &Mail, lang: &Arc<Language>| {
        (lang.code != mail.lang.code).then(|| decoded.read_in(lang).ok()).flatten()
    };
    let mail =
        again(&mail, languages.or_club(shown.as_deref().or(setting.as_deref()))).unwrap_or(mail);
    let switched =
        mail.language_for_choice(languages, tx.languages).and_then(|lang| again(&mail, lang));
    // The line may turn out to be part of a signature or a quote.
    let chooses = |mail: &Mail| {
        mail.understand(None).commands.iter().any(|it| it.command.language().is_some())
    };
    let mut mail = switched.filter(chooses).unwrap_or(mail);
    mail.language_shown = shown;
    Ok(mail)
}

/// The code of the language that he seems to write in, if he has found no command or only asks for help.
pub fn of_someone_lost(mail: &Mail, reading: &Reading, languages: &Languages) -> Option<String> {
    let is_help = |it: &ParsedCommand| matches!(it.command, Command::Question(Question::Help(_)));
    if mail.kind != MailKind::Personal || !reading.commands.iter().all(is_help) {
        return None;
    }
    mail.likely_language(languages).map(|lang| lang.code.clone())
}

/// The sender's setting, which may be empty. None for someone of whom we know nothing.
fn known_language(
    tx: &Transaction,
    mail: &Mail,
    ticket: Option<&VerifiedTicket>,
) -> Result<Option<Option<String>>> {
    let members_at = |address: &str| -> Result<Vec<Player>> {
        Ok(tx.store.players_at(address)?.into_iter().filter(Player::is_member).collect())
    };
    // English is read anyway, so in a shared mailbox another language serves both members.
    let setting = |members: Vec<Player>| {
        let codes = members
            .into_iter()
            .map(|it| it.settings.language.unwrap_or(tx.languages.usual.clone()));
        codes.max_by_key(|code| *code != crate::language::english().code)
    };
    if let Some(holder) = ticket.and_then(|it| it.holder.as_ref()).filter(|it| it.is_member()) {
        return Ok(Some(holder.settings.language.clone()));
    }
    if let Some(Scope::Case(key)) = ticket.map(|ticket| ticket.scope) {
        let arbiter = key.holder(tx).map(|arbiter| members_at(&arbiter.address)).transpose()?;
        return Ok(Some(arbiter.and_then(setting)));
    }
    let request = ticket.and_then(|it| it.request.as_ref());
    let asked_in = request.map(|request| request.language(tx)).transpose()?.flatten();
    Ok(asked_in.or(setting(members_at(&mail.from)?)).map(Some))
}
