//! Which language a mail is read in. English is read as well, in every mail.

use std::sync::Arc;

use anyhow::Result;

use super::auth::VerifiedTicket;
use super::lines::Line;
use super::{DecodedMail, Mail, MailKind, grammar};
use crate::club::{ClubLanguages, Command, ParsedCommand, Question, Reading, Scope, Transaction};
use crate::language::lexicon::{OWN, Phrase};
use crate::language::tokens::tokens;
use crate::language::{CommandTable, Language, Languages, english, say};
use crate::store::Player;
use crate::text::fold::{clip, fold};

/// No line that sets a language is longer.
const LONGEST_CHOICE: usize = 60;
/// A command of a language's own counts for so many of its words.
const COMMAND_WEIGHT: usize = 10;
const LINES_WEIGHED: usize = 20;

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
        let code = |member: Player| member.settings.language.unwrap_or(tx.languages.usual.clone());
        members.into_iter().map(code).max_by_key(|code| *code != english().code)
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

impl Mail {
    /// The language to read it in, if a line chooses one in other words than it was read in. Where it was read
    /// in English alone, that is the chosen one, in which he may go on.
    fn language_for_choice<'a>(
        &self,
        languages: &'a Languages,
        club: &ClubLanguages,
    ) -> Option<&'a Arc<Language>> {
        let lines = self.plain.iter().chain(&self.html).filter(|line| line.is_bare());
        let lines = lines.map(|line| &line.folded).chain([&self.subject]);
        let names_one = |line: &&String| {
            let mut words = line.split([' ', ':', '.', ',', '!', '"']).skip(1);
            line.len() <= LONGEST_CHOICE
                && words.any(|word| word.len() > 1 && club.code_of(word).is_some())
        };
        lines.filter(names_one).take(LINES_WEIGHED).find_map(|line| {
            let chosen_in =
                |lang: &Language| club.code_of(grammar::command(line, lang)?.language()?);
            match chosen_in(&self.lang) {
                Some(code) => self.lang.is_english().then(|| languages.or_club(Some(code))),
                None => languages.all().iter().find(|lang| chosen_in(lang).is_some()),
            }
        })
    }

    /// The language that his words and subject are in, if they show one. Everyone may type the English commands,
    /// and a yes or a no is much the same in many languages.
    pub fn likely_language<'a>(&self, languages: &'a Languages) -> Option<&'a Arc<Language>> {
        let said = self.understand(None).words.into_iter().take(LINES_WEIGHED);
        let lines: Vec<String> = said.chain(self.own_subject()).collect();
        let (mut in_english, mut best) = (usize::MAX, (0, None));
        for lang in languages.all().iter().filter(|lang| !lang.is_english()) {
            let [own, only_english] = signs(&lines, lang);
            in_english = in_english.min(only_english);
            // A new language may still have the words of the one that it was copied from.
            if own > best.0 || (own > 0 && own == best.0 && lang.code == languages.club().code) {
                best = (own, Some(lang));
            }
        }
        match best {
            (own, lang) if own > in_english => lang,
            (own, _) if own < in_english => Some(languages.english()),
            _ => self.language_answered(languages),
        }
    }

    /// The language in which we told him how to join. One that lacks that subject has the English, so the club's comes first.
    fn language_answered<'a>(&self, languages: &'a Languages) -> Option<&'a Arc<Language>> {
        let subject = fold(&self.subject);
        let fits = |lang: &&Arc<Language>| subject.contains(&fold(&say!(lang, "subject-stranger")));
        let mut all = [languages.club(), languages.english()].into_iter().chain(languages.all());
        all.find(fits).filter(|lang| lang.code != languages.club().code)
    }
}

/// How many words only this language has, and how many only English. One alone may be chance, unless it is all.
fn signs(lines: &[String], lang: &Arc<Language>) -> [usize; 2] {
    let (mut own, mut in_english, mut all) = (0, 0, 0);
    for line in lines.iter().map(|text| Line::new(clip(text, 400), lang)) {
        if let Some(command) = line.command() {
            let is_answer = command.is_yes() || command.is_no();
            let is_own =
                line.own_keyword().is_some() && grammar::command(&line.folded, english()).is_none();
            own += COMMAND_WEIGHT * usize::from(is_own && !is_answer);
            continue;
        }
        // By themselves these are no commands, but a stranger may well try them.
        let plain = grammar::undecorated(&line.folded, lang);
        let alone = lang.lexicon().leading(CommandTable::Commands, plain);
        own += COMMAND_WEIGHT * usize::from(matches!(alone, Some(("join" | "enter", ""))));
        let mut words = tokens(&line.folded);
        words.retain(|word| word.is_word && !word.is_number());
        let mut rest = words.as_slice();
        while !rest.is_empty() {
            let (phrase, length) = lang.lexicon().longest(rest).unzip();
            let length = length.unwrap_or(1);
            let is_own =
                |it: &Phrase| it.languages.iter().any(|&code| code == OWN || code == lang.code);
            match phrase.map(|it| (is_own(it), it.is_english())) {
                Some((true, false)) => own += length,
                Some((false, true)) => in_english += length,
                _ => {}
            }
            (all, rest) = (all + length, &rest[length..]);
        }
    }
    [own, in_english].map(|count| if count > 1 || count == all { count } else { 0 })
}
