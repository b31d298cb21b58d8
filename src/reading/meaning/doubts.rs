//! Words that speak against what the sender seems to ask. Those that we do not know are for `accounting`.

use super::choice::Candidate;
use super::requests;
use super::sentence::{Clause, Item, Sentence};
use crate::club::Doubt;
use crate::language::lexicon::Sense::{self, *};

pub fn about_move(sentences: &[Sentence], chosen: Candidate) -> Option<Doubt> {
    let own = &sentences[chosen.sentence];
    let (up_to_it, after) = own.clauses.split_at(chosen.clause + 1);
    let items = || up_to_it.iter().flat_map(|clause| &clause.0);
    // "Could you play Nf3?" and "Nf3, draw?" do not ask about the move.
    let asks = own.is_question && !after.iter().any(requests::is_in) && !own.has(&[Asks]);
    let mut others = sentences.iter().filter(|it| !std::ptr::eq(*it, own) || !own.is_question);
    (items().find_map(cue))
        .or(asks.then_some(Doubt::Hedge))
        .or_else(|| others.find_map(against))
        .or((!chosen.is_firm).then_some(Doubt::Prose))
        .or(own.is_aside.then_some(Doubt::NotOwnWords))
        .or(chosen.mention.is_guess.then_some(Doubt::Spelling))
}

pub fn cue(item: &Item) -> Option<Doubt> {
    let kinds: [(&[Sense], Doubt); 3] = [
        (&[Retracts, Negates, Aborts, Regrets, No], Doubt::Correction),
        (&[Elsewhere], Doubt::Elsewhere),
        (&[Hedges, If], Doubt::Hedge),
    ];
    if item.is(Chat) {
        return None;
    }
    // "Sorry" corrects only between two moves.
    let corrects = item.is(Corrects) && !item.is_any(&[Follows, Small]);
    let found = kinds.into_iter().find(|(senses, _)| item.is_any(senses));
    found.map(|(_, doubt)| doubt).or(corrects.then_some(Doubt::Correction))
}

/// A retraction, or a negation, hedge or question that has no other subject than what he asks for. This holds even
/// where unknown words are let through.
pub fn against(sentence: &Sentence) -> Option<Doubt> {
    if sentence.has(&[Retracts]) {
        return Some(Doubt::Correction);
    } else if sentence.clauses.iter().any(requests::is_in) {
        return None;
    }
    let asks = sentence.is_question && !sentence.is_polite_question();
    let doubt = sentence.items().find_map(cue).or(asks.then_some(Doubt::Hedge))?;
    let is_about_it = |clause: &Clause| {
        let exclaims = clause.has(&[Aborts]) && clause.has_only(&[Aborts, Filler]);
        // "That match" points at something else.
        let mut runs = clause.0.split_inclusive(Item::is_unknown);
        exclaims
            || runs.any(|run| {
                let named = run.last().filter(|it| it.is_unknown()).map_or(0, |_| 2);
                run.iter().rev().skip(named).any(|it| it.is(Points))
            })
    };
    (!sentence.items().any(Item::is_unknown) || sentence.clauses.iter().any(is_about_it))
        .then_some(doubt)
}
