//! Whether every word of a sentence is accounted for: as a move, a request or an answer, or as a courtesy.
//!
//! Words that are harmless beside a move need not be so elsewhere. "I'll reply today" has only such words.

use super::known::KnownGame;
use super::mention::Mention;
use super::sentence::{Clause, Item, Sentence};
use super::{doubts, requests};
use crate::language::lexicon::Sense::*;

/// What was taken from the sentences about one game.
#[derive(Default)]
pub struct Taken {
    pub played: Option<Mention>,
    /// The places of the sentences that gave a request or an answer.
    pub sentences: Vec<usize>,
}

impl Taken {
    pub fn is_played(&self, item: &Item) -> bool {
        item.mention.as_ref().zip(self.played.as_ref()).is_some_and(|(it, his)| it.is_same(his))
    }

    /// For each sentence, whether it is accounted for.
    pub fn account_for(&self, sentences: &[Sentence], game: Option<&KnownGame>) -> Vec<bool> {
        let played_in = sentences.iter().rposition(|it| it.items().any(|it| self.is_played(it)));
        let last_taken = self.sentences.iter().copied().chain(played_in).max();
        let is_accounted = |(at, sentence): (usize, &Sentence)| {
            let is_recited = |it: &Item| it.mention.as_ref().is_some_and(|it| it.is_in_score(game));
            let recites = sentence.items().any(|it| !self.is_played(it) && is_recited(it));
            let is_taken = self.sentences.contains(&at);
            let is_harmless = |it: &Item| {
                let leads = it.may_lead() && !it.is_move() && !it.is(Corrects);
                let is_in_place = (it.is_any(&[Filler, Joins]) && Some(at) <= last_taken)
                    || (leads && Some(at) <= played_in)
                    || (it.is(Follows) && Some(at) == played_in)
                    || (it.is(Theirs) && recites);
                it.is(Chat)
                    || (is_in_place && doubts::cue(it).is_none())
                    || self.is_played(it)
                    || is_recited(it)
                    || (is_taken && it.is_any(&[Yes, Agrees, No]))
            };
            let is_known = |clause: &Clause| {
                clause.is_courteous()
                    || (0..clause.0.len())
                        .all(|at| is_harmless(&clause.0[at]) || clause.is_wishing(at))
                    || (is_taken && requests::is_only_a_request(clause, is_harmless))
            };
            // "Your move:" brings in a move that is not his.
            let brings_in = sentence.ends_in_colon && sentence.has(&[Theirs]);
            // "Nf3 and then" was sent too soon.
            let trails_off = sentence.clauses.last().is_some_and(|it| {
                let is_last =
                    it.0.last().is_some_and(|it| sentence.text.trim_end().ends_with(&it.text));
                is_last && it.has(&[Joins]) && it.has_only(&[Joins, Filler]) && !it.has(&[Chat])
            });
            let may_ask = is_taken || Some(at) == played_in || sentence.is_polite_question();
            sentence.clauses.iter().all(is_known)
                && (!brings_in || recites)
                && !(trails_off && Some(at) >= last_taken)
                && !(sentence.has(&[Opens]) && last_taken.is_some_and(|last| last < at))
                && (!sentence.is_question || may_ask)
        };
        sentences.iter().enumerate().map(is_accounted).collect()
    }
}

/// For a sentence that may belong to a signature.
pub fn is_courtesy(sentence: &Sentence) -> bool {
    sentence.clauses.iter().all(Clause::is_courteous)
        && !sentence.has(&[Opens])
        && (!sentence.is_question || sentence.is_polite_question())
}
