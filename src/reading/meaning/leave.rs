//! Leave in everyday words: "We go on Friday. Please stop my clock for a week."

use super::requests::Backdrop;
use super::sentence::{Item, Sentence};
use crate::club::{AccountAction, Doubt, ParseWarning};
use crate::language::lexicon::Sense::{BackOn, Past};
use crate::language::tokens::tokens;
use crate::language::{CommandTable, Language};
use crate::reading::grammar::Parsed;
use crate::time::dates::{self, ProsePeriod};

const MOST_WORDS: usize = 100;

/// Leave spends his allowance, so it is always asked about, with the days that we read.
pub fn read(sentence: &Sentence, is_meant: bool, on: Backdrop) -> Option<Parsed> {
    let is_meant = is_meant && !sentence.has(&[Past]);
    let period_in = |sentences: &[&Sentence]| {
        let words = sentences.iter().flat_map(|it| dated_words(it, on.lang));
        let words: Vec<_> = words.take(MOST_WORDS + 1).collect();
        (words.len() <= MOST_WORDS).then(|| dates::period_among(&words, on.today))?
    };
    let bears_on_it = |it: &&Sentence| {
        std::ptr::eq(*it, sentence) || (is_meant && !it.is_aside && !it.has(&[Past]))
    };
    let own = period_in(&[sentence]);
    let period = match &on.sentences.iter().filter(bears_on_it).collect::<Vec<_>>()[..] {
        [_] => own,
        // A single day in another sentence may be any other day.
        several => period_in(several)
            .filter(|it| it.first < it.last || own.is_some())
            .or(own.filter(|it| it.is_dated)),
    };
    let Some(ProsePeriod { first, last, .. }) = period else {
        let line = sentence.text.trim().to_owned();
        let undated = Parsed::Warning(ParseWarning::Malformed { line, keyword: "leave" });
        return (is_meant && !sentence.is_question).then_some(undated);
    };
    // His yes may come tomorrow, when today is past.
    let period = match first == on.today {
        true => last.format("until %-d %B").to_string(),
        false => format!("{} to {}", first.format("%-d %B"), last.format("%-d %B %Y")),
    };
    let line = format!("leave {period}");
    let command = AccountAction::Leave(period).into();
    Some(Parsed::Command(sentence.giving(command, line, Some(Doubt::Everyday))))
}

pub fn speaks_of_days(sentence: &Sentence, lang: &Language) -> bool {
    dated_words(sentence, lang).iter().any(|word| dates::speaks_of_days(word))
}

/// Its words, with those of dates in English. "Hi Jan" and "Happy New Year" are left out.
fn dated_words(sentence: &Sentence, lang: &Language) -> Vec<String> {
    let spoken = |item: &Item| if item.is(BackOn) { "until".into() } else { item.text.clone() };
    let text = if sentence.has(&[BackOn]) {
        sentence.items().map(spoken).collect::<Vec<_>>().join(" ")
    } else {
        sentence.text.clone()
    };
    let courtesies = sentence.clauses.iter().filter(|it| it.is_courteous()).flat_map(|it| &it.0);
    let text = courtesies.fold(format!(" {text}"), |text, it| {
        text.replacen(&format!(" {}", it.text), " ", usize::from(it.text.len() > 2))
    });
    let text = lang.lexicon().words_in_english(&[CommandTable::Dates], &text);
    let in_english = |word: &str| {
        let phrase = lang.lexicon().longest(&tokens(word)).map(|(phrase, _)| phrase);
        let meant = phrase.filter(|it| !it.is_english()).and_then(|it| it.stands_for.clone());
        meant.filter(|_| !dates::speaks_of_days(word)).unwrap_or_else(|| word.to_owned())
    };
    text.split_whitespace().take(MOST_WORDS + 1).map(in_english).collect()
}
