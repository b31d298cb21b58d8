//! All that the board page says or sends in one language.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::tables;
use crate::chess::rules::{Kind, Rules};
use crate::language::{CommandTable, Language, say};

/// `ids` are those of the messages that the page uses.
pub fn words(lang: &Language, ids: &[&str], games: &[&Rules]) -> Value {
    // Fluent leaves `{$name}` where it was given no value, and the page fills that in.
    let messages: BTreeMap<_, _> = ids.iter().map(|id| (id, lang.message(id, []))).collect();
    let link = |word| lang.lexicon().words_from_english(&[CommandTable::Links], word);
    json!({
        "code": lang.code,
        "messages": messages,
        "games": Vec::from_iter(games.iter().map(|rules| game(lang.for_game(rules), rules))),
        "conditions": {"command": lang.typed("if"), "if": link("if"), "then": link("then")},
    })
}

fn game(lang: &Language, rules: &Rules) -> Value {
    // The mail reader leaves a pawn's letter alone, since one language's pawn is another's bishop.
    let letter = |kind: Kind| {
        if kind == Kind::PAWN { kind.letter() } else { lang.lexicon().letter_of(kind) }
    };
    let army = |seat| {
        let owner = &lang.seat(rules.seat_title(seat));
        let name =
            |kind| say!(lang, "page-man", owner, man = lang.man(kind), kind = lang.man_key(kind));
        json!({"title": owner, "men": tables::by_kind(rules, name)})
    };
    json!({
        "title": lang.game(rules.title()),
        "armies": Vec::from_iter(rules.seats().map(army)),
        "kinds": tables::by_kind(rules, |kind| lang.man(kind)),
        "letters": tables::by_kind(rules, letter),
    })
}
