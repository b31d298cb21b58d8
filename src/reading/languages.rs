//! What a mail's own words say of its sender's language.

use std::sync::Arc;

use super::grammar;
use super::lines::Line;
use super::mail::Mail;
use crate::club::ClubLanguages;
use crate::language::lexicon::{OWN, Phrase};
use crate::language::tokens::tokens;
use crate::language::{CommandTable, Language, Languages, say};
use crate::text::fold::{clip, fold};

/// No line that sets a language is longer.
const LONGEST_CHOICE: usize = 60;
/// A command of a language's own counts for so many of its words.
const COMMAND_WEIGHT: usize = 10;
const LINES_WEIGHED: usize = 20;

impl Mail {
    /// The language to read it in, if a line chooses one in other words than it was read in. Where it was read
    /// in English alone, that is the chosen one, in which he may go on.
    pub fn language_for_choice<'a>(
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
            let [own, english] = signs(&lines, lang);
            in_english = in_english.min(english);
            // A new language may still have the words of the one that it was copied from.
            if own > best.0 || (own > 0 && own == best.0 && lang.code == languages.club().code) {
                best = (own, Some(lang));
            }
        }
        match best {
            (own, lang) if own > in_english => lang,
            (own, _) if own < in_english => languages.all().iter().find(|lang| lang.is_english()),
            _ => self.language_answered(languages),
        }
    }

    /// The language in which we told him how to join. One that lacks that subject has the English, so the club's comes first.
    fn language_answered<'a>(&self, languages: &'a Languages) -> Option<&'a Arc<Language>> {
        let subject = fold(&self.subject);
        let fits = |lang: &&Arc<Language>| subject.contains(&fold(&say!(lang, "subject-stranger")));
        let in_english = languages.all().iter().filter(|lang| lang.is_english());
        [languages.club()]
            .into_iter()
            .chain(in_english)
            .chain(languages.all())
            .find(fits)
            .filter(|lang| lang.code != languages.club().code)
    }
}

/// How many words only this language has, and how many only English. One alone may be chance, unless it is all.
fn signs(lines: &[String], lang: &Arc<Language>) -> [usize; 2] {
    let (mut own, mut english, mut all) = (0, 0, 0);
    for line in lines.iter().map(|text| Line::new(clip(text, 400), lang)) {
        if let Some(command) = line.command() {
            let is_answer = command.is_yes() || command.is_no();
            let is_own = line.own_keyword().is_some()
                && grammar::command(&line.folded, crate::language::english()).is_none();
            own += COMMAND_WEIGHT * usize::from(is_own && !is_answer);
            continue;
        }
        // By themselves these are no commands, but a stranger may well try them.
        let alone = lang
            .lexicon()
            .leading(CommandTable::Commands, grammar::undecorated(&line.folded, lang));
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
                Some((false, true)) => english += length,
                _ => {}
            }
            (all, rest) = (all + length, &rest[length..]);
        }
    }
    [own, english].map(|count| if count > 1 || count == all { count } else { 0 })
}
