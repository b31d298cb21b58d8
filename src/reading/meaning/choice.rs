//! Which of the moves that a mail mentions is the one to play.

use super::doubts;
use super::known::KnownGame;
use super::mention::Mention;
use super::sentence::{Item, Sentence};
use crate::club::Doubt;
use crate::language::lexicon::Sense;

/// A mention, with what the words round it make of it.
#[derive(Clone, Copy)]
pub struct Candidate<'s> {
    pub mention: &'s Mention,
    pub sentence: usize,
    pub clause: usize,
    /// Its clause has nothing in it but a move and words that go with playing one.
    pub is_firm: bool,
    /// It is said to be another player's.
    is_theirs: bool,
    /// "Not e4".
    is_rejected: bool,
    /// He speaks of it as his, and not as past or possible.
    may_be_wanted: bool,
    /// It takes the place of a move before it.
    is_correction: bool,
}

impl Candidate<'_> {
    /// Whether words such as "I play" stand before it in its clause.
    pub fn is_led(&self, sentences: &[Sentence]) -> bool {
        let items = sentences[self.sentence].clauses[self.clause].0.iter();
        items.take_while(|item| !item.is_move()).any(|item| item.is(Sense::Plays))
    }
}

pub enum MoveChoice<'s> {
    None,
    One(Candidate<'s>, Option<Doubt>),
    Several(Vec<Candidate<'s>>),
}

fn candidates(sentences: &[Sentence]) -> Vec<Candidate<'_>> {
    use Sense::*;
    let (mut found, mut since_last): (Vec<Candidate>, Vec<&Item>) = Default::default();
    for (at, sentence) in sentences.iter().enumerate() {
        let mut is_theirs = false;
        for (within, clause) in sentence.clauses.iter().enumerate() {
            let mut is_rejected = false;
            for (place, item) in clause.0.iter().enumerate() {
                let Some(mention) = &item.mention else {
                    is_theirs = item.is(Theirs)
                        || (is_theirs && !item.is(Filler) && item.is(Plays) && item.is_one_word);
                    is_rejected |= item.is(Negates);
                    since_last.push(item);
                    continue;
                };
                let follows = |senses: &[Sense]| since_last.iter().any(|item| item.is_any(senses));
                // "Nc3 and Bc4" are of a kind, whatever is said of the first.
                let is_listed =
                    found.last().is_some_and(|last| !last.is_firm && last.sentence == at)
                        && matches!(since_last[..], [word] if word.is(Joins));
                let is_firm =
                    clause.frames(place) && !is_theirs && !is_listed && !mention.is_broken;
                let is_signalled =
                    follows(&[Corrects]) || clause.has(&[Corrects]) || mention.is_starred;
                let overrules =
                    |it: &Item| it.is_any(&[Retracts, Aborts, Corrects]) && !it.is(Chat);
                let is_remote =
                    |it: &Item| it.is_any(&[Past, Elsewhere, Hedges, If]) && !it.is(Joins);
                let is_present = mention.fits && !clause.0.iter().any(is_remote);
                let mut objections =
                    since_last.iter().copied().chain(&clause.0).filter(|it| overrules(it));
                let may_replace = objections.clone().next().is_some();
                // Among words that we do not know, a "no" may be that of "no doubt".
                let is_prose = clause.0.iter().any(Item::is_unknown);
                let replaces = is_present && objections.any(|it| !(is_prose && it.is(No)));
                let is_own = clause.has(&[Plays, Asks]) || clause.0.iter().any(|it| it.text == "I");
                found.push(Candidate {
                    mention,
                    sentence: at,
                    clause: within,
                    is_firm,
                    is_theirs,
                    is_rejected,
                    may_be_wanted: is_present && (is_own || may_replace) && !is_theirs,
                    is_correction: !found.is_empty() && ((is_firm && is_signalled) || replaces),
                });
                (is_theirs, is_rejected) = (false, false);
                since_last.clear();
            }
        }
    }
    found
}

pub fn choose<'s>(sentences: &'s [Sentence], game: Option<&KnownGame>) -> MoveChoice<'s> {
    let mut all = candidates(sentences);
    // A postcode or a surname.
    if all.iter().any(|it| !it.mention.is_faint || it.mention.legal.is_some()) {
        all.retain(|it| !it.mention.is_faint || it.mention.fits);
    }
    let (mut live, may_be_recited) = without_the_score(&all, game);
    // Prose may name any square. Only a move that could be played, or that stands by itself, is a rival.
    live.retain(|it| it.is_firm || it.mention.fits);
    let wanted: Vec<_> = live.iter().copied().filter(|it| !it.is_rejected).collect();
    let Some(best) = wanted.iter().map(rank).max() else { return MoveChoice::None };
    let mut pool: Vec<Candidate> = Vec::new();
    for &one in wanted.iter().filter(|it| rank(it) == best) {
        if !pool.iter().any(|had| had.mention.is_same(one.mention)) {
            pool.push(one);
        }
    }
    let chosen = match (wanted.iter().rfind(|it| it.is_correction), pool.as_slice()) {
        (Some(&chosen), _) => chosen,
        (None, &[chosen]) => {
            // He may have changed his mind in words that we do not know.
            let mut later = wanted.iter().skip_while(|it| !it.mention.is_same(chosen.mention));
            match later.find(|it| it.may_be_wanted && !it.mention.is_same(chosen.mention)) {
                Some(&other) => return MoveChoice::Several(vec![chosen, other]),
                None => chosen,
            }
        }
        _ => return MoveChoice::Several(pool),
    };
    let differs = |other: &Candidate| !other.mention.is_same(chosen.mention);
    let is_denied = live.iter().any(|it| it.is_rejected && !differs(it));
    let doubt = if chosen.is_correction && all.iter().any(differs) || is_denied {
        Some(Doubt::Correction)
    } else if live.iter().any(differs) || may_be_recited {
        Some(Doubt::OtherMove)
    } else {
        of_number(chosen, all.len(), game).or_else(|| doubts::about_move(sentences, chosen))
    };
    MoveChoice::One(chosen, doubt)
}

fn rank(candidate: &Candidate) -> (bool, bool) {
    (candidate.is_firm, candidate.mention.fits)
}

/// Postal players write the last moves before their own. Also tells whether one that was left out
/// could as well be meant as a move.
fn without_the_score<'s>(
    all: &[Candidate<'s>],
    game: Option<&KnownGame>,
) -> (Vec<Candidate<'s>>, bool) {
    let (mut live, mut is_unsure) = (Vec::new(), false);
    let last_firm = all.iter().rposition(|it| it.is_firm && it.mention.fits);
    for (at, &one) in all.iter().enumerate() {
        let is_followed = last_firm.is_some_and(|last| at < last);
        // A lone illegal move gets its reason, even if it was once played.
        let may_be_old = one.is_theirs || is_followed || (!one.mention.fits && all.len() > 1);
        if may_be_old && one.mention.is_in_score(game) {
            is_unsure |= one.mention.fits
                && !one.is_theirs
                && one.mention.round.is_none()
                && last_firm.is_some_and(|last| !all[last].mention.is_same(one.mention));
        } else {
            live.push(one);
        }
    }
    (live, is_unsure)
}

/// `5. O-O` from Black may only repeat White's move, and `1... e4` is no move of White's.
fn of_number(chosen: Candidate, mentions: usize, game: Option<&KnownGame>) -> Option<Doubt> {
    let mention = chosen.mention;
    let game = game.filter(|_| mention.number.is_some() && mention.fits)?;
    match (game.is_in_mid_round(), mention.has_dots) {
        (false, true) => Some(Doubt::Numbering),
        (true, false) if mention.is_in_score(Some(game)) => Some(Doubt::Repeats),
        // In four-player games dots also stand for the moves before.
        (true, true) if mentions == 1 && game.update.rules.seat_count() > 2 => {
            mention.is_in_score(Some(game)).then_some(Doubt::Repeats)
        }
        _ => None,
    }
}
