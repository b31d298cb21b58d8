//! A yes or a no in everyday words: "Agreed", "No thanks".

use super::doubts;
use super::sentence::{Clause, Item, Sentence};
use crate::club::{Doubt, GameAction};
use crate::language::Language;
use crate::language::lexicon::Sense::{self, *};
use crate::language::tokens::tokens;

/// "Ok" and 👍 are no firm yes, since they are also mere courtesies.
fn is_firm_yes(item: &Item) -> bool {
    item.is(Yes) || (item.is(Agrees) && !item.is_any(&[Filler, Chat]))
}

/// Whether what reads as a yes may mean something else: "Let's play", "Yeah, right" or "Ok, I will ask my son". Unless
/// he `was_asked` by a letter of its own, a mere "Ok" beside any other words may only be polite.
pub fn may_mean_otherwise(sentences: &[Sentence], was_asked: bool, lang: &Language) -> bool {
    let is_soft = !sentences.iter().flat_map(Sentence::items).any(is_firm_yes);
    // A 👍 may go with any sentence of the mail, and an "Ok" only with its own.
    let is_a_gesture =
        sentences.iter().flat_map(Sentence::items).any(|it| it.is(Agrees) && it.is(Chat));
    sentences.iter().any(|sentence| {
        let words: Vec<_> = sentence.items().map(|it| it.text.as_str()).collect();
        let says_more = match was_asked {
            true => sentence.has(&[Agrees]) && sentence.items().any(Item::is_unknown),
            false => {
                (sentence.has(&[Agrees]) || is_a_gesture)
                    && !sentence.items().all(|it| it.is_any(&[Filler, Agrees, Name]))
            }
        };
        sentence.has(&[PlaysOn])
            || (is_soft && says_more)
            || lang.lexicon().opens_with(&tokens(&words.join(" ")), &[Hedges])
    })
}

/// A yes or a no, with the sentence that has it. Only an answer to something may have other words beside it.
pub fn read(sentences: &[Sentence], is_asked: bool) -> Option<(usize, GameAction, Option<Doubt>)> {
    let is_yes = |it: &Item| it.is_any(&[Yes, Agrees]);
    // In "hope you are ok" and "nice move 👍" the last word belongs to the courtesy.
    let has_yes = |clause: &Clause| {
        let is_courtesy = |it: &Item| it.is(Chat) && !it.is(Filler) && !is_yes(it);
        let before_courtesy = clause.0.iter().take_while(|it| !is_courtesy(it)).any(is_yes);
        before_courtesy || clause.0.iter().any(is_firm_yes)
    };
    let said = |senses: &[Sense]| {
        let is_plain = |clause: &Clause| {
            clause.has(senses)
                && (senses == [No] || has_yes(clause))
                && clause.0.iter().all(|it| it.is_any(senses) || it.is_any(&[Filler, Chat, Joins]))
        };
        sentences.iter().position(|it| !it.is_question && it.clauses.iter().any(is_plain))
    };
    let mut rest = sentences.iter().flat_map(Sentence::items).filter(|it| !is_yes(it));
    let is_all_plain = rest
        .all(|it| it.is_move() || it.is_any(&[Filler, Chat, Joins, No, Corrects]))
        && !sentences.iter().any(|it| it.is_question && !it.has(&[Chat]));
    // "Yes that was the idea", or "That is quite all right".
    let is_likely_yes = |sentence: &Sentence| {
        let opens = sentence.items().find(|it| !it.is(Chat)).is_some_and(|it| it.is(Yes));
        let is_small = |it: &Item| is_yes(it) || it.is_any(&[Filler, Chat, Small, Points]);
        let has_no_subject = sentence.clauses.iter().any(has_yes) && sentence.items().all(is_small);
        !sentence.is_question && (opens || has_no_subject)
    };
    let yes = match is_asked {
        true => said(&[Yes, Agrees]).or_else(|| sentences.iter().position(is_likely_yes)),
        false => said(&[Yes]),
    };
    match (yes, said(&[No])) {
        // "Yeah no".
        (Some(at), None) if sentences[at].clauses.iter().any(|it| has_yes(it) && it.has(&[No])) => {
            None
        }
        (Some(at), None) if is_all_plain => Some((at, GameAction::Yes, None)),
        (None, Some(at)) if is_all_plain || is_asked => Some((at, GameAction::No, None)),
        (Some(at), None) if is_asked => {
            let cue = sentences[at].items().filter(|it| !is_yes(it)).find_map(doubts::cue);
            let wavers = sentences.iter().any(|it| doubts::against(it) == Some(Doubt::Correction));
            let doubt = cue.or_else(|| sentences.iter().find_map(doubts::against));
            (!wavers).then_some((at, GameAction::Yes, doubt))
        }
        _ => None,
    }
}
