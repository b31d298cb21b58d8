//! The commands by which Meta's ways of moving are agreed. Whether a way is sound is judged elsewhere.

use super::Found;
use super::arguments::is_plain;
use crate::chess::rules::Movement;
use crate::club::GameAction;
use crate::language::word_list;

fn items(text: &str) -> Vec<String> {
    let joined = text.replace(" +", "+").replace("+ ", "+");
    joined.split([' ', ',', ';']).filter(|item| !item.is_empty()).map(str::to_owned).collect()
}

fn is_way(item: &str) -> bool {
    let betza = item.contains(char::is_uppercase)
        && item.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit() || "mc".contains(c));
    let lower = item.to_lowercase();
    (betza && item != "I")
        || item.contains('+')
        || word_list("meta_kinds").has(&lower)
        || lower == "usual"
        || Movement::is_named(item)
}

pub fn propose(text: &str) -> Found {
    let ways = items(text);
    let others: Vec<&str> = ways.iter().map(String::as_str).filter(|item| !is_way(item)).collect();
    if ways.is_empty() || others.contains(&"and") && others.len() < ways.len() {
        Found::Malformed("propose")
    } else if is_plain(&others) && (ways.len() == 1 || others.len() * 2 <= ways.len()) {
        Found::of(GameAction::Propose(ways))
    } else {
        Found::Prose
    }
}

pub fn vote(text: &str) -> Found {
    let word = |item: String| {
        let lower = item.trim_start_matches('#').trim_end_matches(':').to_lowercase();
        let plain = word_list("meta_ballot").has(&lower) || lower.parse::<u32>().is_ok();
        if plain { Some(lower) } else { is_way(&item).then_some(item) }
    };
    let given: Vec<Option<String>> =
        items(text).into_iter().filter(|item| item != "and").map(word).collect();
    let numbered = given.iter().flatten().any(|item| !word_list("meta_ballot").has(item));
    match given.into_iter().collect::<Option<Vec<String>>>() {
        Some(words) if !words.is_empty() => Found::of(GameAction::Vote(words)),
        None if !numbered => Found::Prose,
        _ => Found::Malformed("vote"),
    }
}

pub fn assign(text: &str) -> Found {
    let mut words = items(&text.replace(['=', ':'], " "));
    words.retain(|word| !matches!(word.as_str(), "and" | "to" | "as"));
    let is_kind = |word: &String| word_list("meta_kinds").has(&word.to_lowercase());
    let pair = |pair: &[String]| match pair {
        [kind, way] if is_kind(kind) => {
            Some((kind.clone(), way.trim_start_matches('#').to_owned()))
        }
        _ => None,
    };
    match words.chunks(2).map(pair).collect::<Option<Vec<_>>>() {
        Some(pairs) if !pairs.is_empty() => Found::of(GameAction::Assign(pairs)),
        None if !text.contains('=') && !words.iter().take(2).any(is_kind) => Found::Prose,
        _ => Found::Malformed("assign"),
    }
}
