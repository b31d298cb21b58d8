//! People's names. Any word may have a capital, so one that we do not know is a name only by its place.

use super::sentence::Sentence;
use super::written::Surroundings;
use crate::language::lexicon::{Sense, Senses};
use crate::language::tokens::Token;
use crate::language::word_list;

const MOST_WORDS: usize = 3;

/// What stands before the place where a name may be.
#[derive(Clone, Copy, PartialEq)]
pub enum NamePlace {
    /// A courtesy, as in "Dear Ben".
    Addressed,
    /// A courtesy, and then a comma or the start of his last line.
    Signed,
    Elsewhere,
}

/// The place after these tokens, which end the sentence so far, and whether a courtesy comes before it.
pub fn place(before: &[Token], sentence: &Sentence, may_sign: bool) -> (NamePlace, bool) {
    let clause = sentence.clauses.iter().rev().take(2).find(|clause| !clause.0.is_empty());
    let ends_with = |sense| clause.and_then(|it| it.0.last()).is_some_and(|it| it.is(sense));
    let after_chat = ends_with(Sense::Chat) && !ends_with(Sense::Name) && !ends_with(Sense::Joins);
    let after_courtesy = after_chat || clause.is_some_and(|it| it.is_wishing(it.0.len() - 1));
    let is_dash = |mark: &Token| ["-", "~"].contains(&mark.key.as_str());
    let place = match before {
        [] if may_sign => NamePlace::Signed,
        // "- Mike", or "Dein Werner".
        [first] if may_sign && (is_dash(first) || ends_with(Sense::Wishes)) => NamePlace::Signed,
        [.., mark] if after_courtesy && (mark.key == "," || is_dash(mark)) => NamePlace::Signed,
        [.., last] if after_chat && last.is_word => NamePlace::Addressed,
        _ => NamePlace::Elsewhere,
    };
    (place, after_courtesy)
}

/// How many of the tokens are a name, if they start with one.
pub fn length(text: &str, all: &[Token], place: NamePlace, around: Surroundings) -> Option<usize> {
    let is_short =
        |word: &Token| word.key.chars().count() == 1 || word_list("name_titles").has(&word.key);
    let is_name = |at: usize| {
        let (word, typed) = (&all[at], &text[all[at].span.clone()]);
        let phrase = around.lang.lexicon().longest(&all[at..]);
        let senses = phrase.map_or(Senses::default(), |(phrase, _)| phrase.senses);
        let is_man = phrase.is_some_and(|(it, _)| it.kind().is_some() && !it.is_guess);
        let means_little =
            !is_man && [Senses::default(), Senses::of(Sense::Small)].contains(&senses);
        let is_capitalised = typed.starts_with(char::is_uppercase)
            && (typed.len() <= MOST_WORDS || typed.contains(char::is_lowercase));
        let is_known = around.names.contains(&word.key);
        let is_placed = is_capitalised && place != NamePlace::Elsewhere;
        !word.key.contains(char::is_numeric)
            && match means_little {
                true => is_known || is_placed,
                false => is_placed && (is_known || is_short(word)),
            }
    };
    let (mut at, mut words) = (0, 0);
    while words < MOST_WORDS && all.get(at).is_some_and(|it| it.is_word) && is_name(at) {
        let is_tied = all.get(at + 1..at + 3).is_some_and(|next| {
            let is_hyphen = next[0].key == "-" && next[0].touches(&next[1]);
            next[1].is_word
                && is_name(at + 2)
                && (is_hyphen || next[0].key == "." && is_short(&all[at]))
        });
        words += usize::from(!is_short(&all[at]));
        at += 1 + usize::from(is_tied);
    }
    let is_known = all[..at].iter().all(|it| !it.is_word || around.names.contains(&it.key));
    // "Anna xx", or "Ben and Cleo".
    let goes_on = |next: &Token| {
        let is_joined = around.lang.lexicon().opens_with(&all[at..], &[Sense::Joins]);
        next.key.bytes().all(|it| it == b'x')
            || (is_joined && all.get(at + 1).is_some_and(|it| around.names.contains(&it.key)))
    };
    // "Ben plays e4" and "Ben: e4" give Ben's move.
    let is_set_off = match all.get(at) {
        Some(_) if place == NamePlace::Signed && !is_known => {
            all[at..].iter().all(|it| !it.is_word)
                && (all[at].key != "." || is_short(&all[at.max(1) - 1]))
        }
        Some(next) if next.is_word => is_known && goes_on(next),
        Some(next) => next.key != ":" || place == NamePlace::Addressed,
        None => true,
    };
    (at > 0 && is_set_off).then_some(at)
}
