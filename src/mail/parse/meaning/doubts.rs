//! Whether the rest of the sender's words give cause to doubt what he seems to ask.
//!
//! In a move's own clause, any word that does not go with playing it is a cause. Further off, a negation, a
//! hedge or a question is one unless its sentence has some other subject.

use super::choice::Candidate;
use super::requests;
use super::sentence::{Clause, Item, Sentence};
use crate::club::Doubt;
use crate::language::vocabulary::Sense::{self, *};

pub fn about_move(sentences: &[Sentence], chosen: Candidate) -> Option<Doubt> {
    let (before, rest) = sentences.split_at(chosen.sentence);
    let (own, after) = rest.split_first()?;
    let retracts = sentences.iter().any(|sentence| sentence.has(&[Retracts]));
    (retracts.then_some(Doubt::Correction))
        .or_else(|| in_own_sentence(own, chosen))
        .or_else(|| before.last().filter(|_| own.opens_line).and_then(leads_in))
        .or_else(|| after.first().and_then(goes_on))
        .or_else(|| after.iter().find_map(takes_back))
        .or_else(|| before.iter().find_map(|it| in_other_sentence(it, false)))
        .or_else(|| after.iter().find_map(|it| in_other_sentence(it, true)))
        .or(own.is_aside.then_some(Doubt::NotOwnWords))
        .or(chosen.mention.is_guess.then_some(Doubt::Spelling))
}

fn cue(item: &Item) -> Option<Doubt> {
    let kinds: [(&[Sense], Doubt); 3] = [
        (&[Retracts, Negates, Aborts, Regrets, No], Doubt::Correction),
        (&[Elsewhere], Doubt::Elsewhere),
        (&[Hedges, If], Doubt::Hedge),
    ];
    if item.is(Chat) {
        return None;
    }
    let corrects = item.is(Corrects) && !item.is(Follows);
    let found = kinds.into_iter().find(|(senses, _)| item.is_any(senses));
    found.map(|(_, doubt)| doubt).or(corrects.then_some(Doubt::Correction))
}

fn cue_in(clause: &Clause) -> Option<Doubt> {
    clause.0.iter().find_map(cue)
}

fn in_own_sentence(sentence: &Sentence, chosen: Candidate) -> Option<Doubt> {
    let (before, rest) = sentence.clauses.split_at(chosen.clause);
    let (own, after) = rest.split_first()?;
    let is_plain = |clause: &Clause| {
        clause.0.iter().all(|item| item.may_lead() || item.is(Theirs)) || requests::is_in(clause)
    };
    let bears_on_it = |clause: &&Clause| {
        let unknown = clause.0.iter().filter(|item| item.is_unknown()).count();
        !requests::is_in(clause)
            && (clause.has(&[Topic])
                || (!clause.has(&[Life]) && (unknown <= 3 || clause.has(&[Points]))))
    };
    let asks = sentence.is_question && !after.iter().any(requests::is_in) && !own.has(&[Asks]);
    let goes_on = after.first().and_then(|next| next.0.first()).is_some_and(|it| it.is(Continues));
    (before.iter().chain([own]).find_map(cue_in))
        .or_else(|| after.iter().filter(bears_on_it).find_map(cue_in))
        .or(asks.then_some(Doubt::Hedge))
        .or((!chosen.is_firm || goes_on || !before.iter().all(is_plain)).then_some(Doubt::Prose))
}

/// The line above may begin the move's sentence, as "My son suggests:" does.
fn leads_in(above: &Sentence) -> Option<Doubt> {
    let last = above.items().next_back()?;
    if !(above.ends_in_colon || last.is(Dangles)) || above.is_question {
        return None;
    }
    let clause = above.clauses.last()?;
    // A board is most likely the caption of a photograph.
    let is_known = clause.has(&[Plays, Board]) || clause.0.iter().all(Item::may_lead);
    (above.items().find_map(cue).filter(|_| !clause.has(&[Plays])))
        .or_else(|| cue_in(clause))
        .or((last.is(Theirs) || !is_known).then_some(Doubt::Prose))
}

/// The line below may finish it, as "is what the book gives" does.
fn goes_on(below: &Sentence) -> Option<Doubt> {
    let first = below.items().next()?;
    let is_unfinished = first.is(Continues) && first.text.starts_with(char::is_lowercase);
    (is_unfinished && !below.is_question).then_some(Doubt::Prose)
}

/// A short exclamation after the move: "No, hopeless", or "Scrub that" with a verb that we do not know.
fn takes_back(sentence: &Sentence) -> Option<Doubt> {
    let aborts = |clause: &Clause| clause.has(&[Aborts]) && clause.has_only(&[Aborts, Filler]);
    let orders = |clause: &Clause| {
        let mut words = clause.0.iter().filter(|item| !item.is(Filler));
        matches!(
            (words.next(), words.next(), words.next()),
            (Some(verb), Some(object), None) if verb.is_unknown() && !verb.is(Life) && object.is(Points)
        )
    };
    let is_short = sentence.unknown_words() <= 3 && !sentence.has(&[Life]);
    (is_short && sentence.clauses.iter().any(|clause| aborts(clause) || orders(clause)))
        .then_some(Doubt::Correction)
}

/// A cause for doubt in a sentence that holds neither the move nor a request. One that follows the move is the
/// likelier to be about it.
pub fn in_other_sentence(sentence: &Sentence, follows: bool) -> Option<Doubt> {
    if sentence.clauses.iter().any(requests::is_in) {
        return None;
    }
    let is_chat = sentence.has(&[Chat]) && sentence.items().all(|it| it.is_any(&[Chat, Filler]));
    let cued = sentence.items().find_map(cue);
    let doubt = cued.or((sentence.is_question && !is_chat).then_some(Doubt::Hedge))?;
    let is_pleasantry = |clause: &Clause| {
        clause.0.iter().any(|it| it.is(Chat) && !it.is_one_word)
            && cue_in(clause).is_some() == cued.is_some()
    };
    let is_of_life = sentence.has(&[Life]) || sentence.clauses.iter().any(is_pleasantry);
    // "That took some thinking" leads up to a move.
    let is_lead_up =
        !follows && doubt == Doubt::Hedge && !sentence.is_question && sentence.has(&[Past]);
    let unknown = sentence.unknown_words();
    // A long story of some other game has men and moves in it too.
    let is_story = (doubt == Doubt::Elsewhere && (unknown > 2 || is_of_life)) || is_lead_up;
    let is_about_play = sentence.items().any(|item| item.is(Topic) || item.is_move());
    // A few words that we do not know may only say what is wrong with the move.
    let cues = sentence.items().filter_map(cue).count();
    let is_curt = follows && sentence.items().count() <= 4;
    let signs = [sentence.has(&[Points]), cues > 1, is_curt].into_iter().filter(|&it| it).count();
    let room = signs * if follows && cues > 0 { 2 } else { 1 };
    ((is_about_play && !is_story) || (!is_of_life && !is_lead_up && unknown <= room))
        .then_some(doubt)
}
