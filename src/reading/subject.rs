//! Subjects: ours, with what programs put before them and what people add.

use super::grammar::game_number;
use crate::chess::notation::looks_like_move;
use crate::ids::GameId;
use crate::language::{Language, WordList, english, say, word_list};
use crate::text::fold::fold;

/// What follows our last tag, `[#12]` or `[Fourpost]`.
pub fn after_tag(subject: &str) -> Option<&str> {
    subject.rmatch_indices('[').find_map(|(at, _)| {
        let (inside, after) = subject[at + 1..].split_once(']')?;
        let ours = inside.to_ascii_lowercase().starts_with("fourpost")
            || (inside.starts_with('#') && number(inside).is_some());
        ours.then_some(after)
    })
}

pub fn is_tagged(subject: &str) -> bool {
    after_tag(subject).is_some()
}

/// The game that the subject names, by our tag or else by any `#12`.
pub fn game(subject: &str) -> Option<GameId> {
    subject.rfind("[#").and_then(|at| number(&subject[at..])).or_else(|| number(subject))
}

fn number(text: &str) -> Option<GameId> {
    text.split('#')
        .skip(1)
        .find_map(|after| game_number(after.split(|c: char| !c.is_ascii_digit()).next()?))
}

/// Without a gateway's leading `[EXTERNAL]` or `***SPAM***`.
pub fn without_bracketed(subject: &str) -> &str {
    let mut rest = subject.trim_start();
    loop {
        let bracketed = rest.strip_prefix('[').and_then(|inner| inner.split_once(']'));
        match bracketed.or_else(|| rest.strip_prefix("***")?.split_once("***")) {
            Some((_, after)) => rest = after.trim_start(),
            None => return rest,
        }
    }
}

/// The start and end of the first `Re:`, `Re[2]:`, `RE :` or the like.
fn find_prefix(subject: &str, prefixes: &WordList) -> Option<(usize, usize)> {
    subject.match_indices(':').find_map(|(colon, _)| {
        let before = subject[..colon]
            .trim_end_matches(|c: char| c.is_ascii_digit() || " []()^.".contains(c));
        let word = before.rsplit([' ', ':', ']', '*']).next().unwrap_or(before);
        let (start, word) = (before.len() - word.len(), word.to_lowercase());
        // In "Automatische Antwort:" the last word is no prefix.
        let stands_alone = word_list("subject_abbreviated").has(&word)
            || !before[..start].trim_end().ends_with(char::is_alphabetic);
        (prefixes.has(&word) && stands_alone).then_some((start, colon + 1))
    })
}

/// What stands before the first reply or forward prefix; all of it if there is none.
pub fn before_reply_prefix(subject: &str) -> &str {
    let starts = [word_list("subject_reply"), word_list("subject_forward")]
        .map(|prefixes| find_prefix(subject, prefixes).map(|(start, _)| start));
    &subject[..starts.into_iter().flatten().min().unwrap_or(subject.len())]
}

pub fn is_forward(subject: &str) -> bool {
    find_prefix(without_bracketed(subject), word_list("subject_forward"))
        .is_some_and(|(start, _)| start == 0)
}

/// Whether the sender wrote the whole subject himself.
pub fn is_fresh(subject: &str) -> bool {
    before_reply_prefix(subject).len() == subject.len() && !is_tagged(subject)
}

/// The words that the subject of a turn letter starts with.
fn turn_opening(lang: &Language) -> String {
    let whole = say!(lang, "subject-your-move", remark = "|", game = "|", round = 1);
    fold(whole.split('|').next().unwrap_or_default())
}

fn without_prefixes(subject: &str) -> &str {
    let mut rest = without_bracketed(subject);
    while let Some((0, end)) = find_prefix(rest, word_list("subject_reply")) {
        rest = without_bracketed(&rest[end..]);
    }
    rest
}

/// Where the tag has been moved to the front, the words after it are ours.
pub fn opens_with_tag(subject: &str) -> bool {
    is_tagged(subject) && !is_tagged(without_prefixes(subject))
}

/// The pieces of a subject that the sender may have typed.
pub fn typed<'a>(subject: &'a str, lang: &Language) -> Vec<&'a str> {
    let rest = without_prefixes(subject);
    let mut pieces = Vec::new();
    let lead = before_reply_prefix(subject);
    if lead.len() < subject.len() {
        pieces.push(without_bracketed(lead));
    }
    if let Some(added) = after_tag(subject) {
        pieces.extend([added, added.rsplit_once(')').map_or("", |(_, last)| last)]);
        // He may be answering a letter from before he chose his language.
        let before_ours =
            [lang, english()].into_iter().find_map(|it| rest.split_once(&turn_opening(it)));
        pieces.extend(before_ours.map(|(before, _)| before).filter(|before| !before.contains(':')));
        // He may have replaced all but the tag.
        let before_tag = rest.rsplit_once('[').map_or("", |(before, _)| before);
        if looks_like_move(&lang.lexicon().move_in_english(before_tag.trim()), lang.alphabet()) {
            pieces.push(before_tag);
        }
    } else if !is_forward(subject) {
        pieces.push(rest);
    }
    pieces
        .into_iter()
        .map(|piece| piece.trim_matches([' ', '-', ':', ',', ';']))
        .filter(|piece| !piece.is_empty())
        .collect()
}
