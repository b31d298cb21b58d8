//! All that the board page says or sends in one language.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::chess::rules::{Kind, Rules};
use crate::language::{CommandTable, Language, Worded, say};

/// `ids` are those of the messages that the page uses.
pub fn words(lang: &Language, ids: &[&str], games: &[&Rules]) -> Value {
    // Fluent leaves `{$name}` where it was given no value, and the page fills that in.
    let messages: BTreeMap<_, _> = ids.iter().map(|id| (id, lang.message(id, []))).collect();
    let titles: BTreeMap<_, _> =
        games.iter().map(|game| (game.name(), lang.game(game.title()))).collect();
    let seats =
        games.iter().flat_map(|game| game.seats().into_iter().map(|it| game.seat_title(it)));
    let armies: BTreeMap<_, _> = seats.map(|title| (title, army(lang, title))).collect();
    // The mail reader leaves a pawn's letter alone, since one language's pawn is another's bishop.
    let letter = |kind: Kind| {
        if kind == Kind::Pawn { kind.letter() } else { lang.lexicon().letter_of(kind) }
    };
    let link = |word| lang.lexicon().words_from_english(&[CommandTable::Links], word);
    json!({
        "code": lang.code,
        "messages": messages,
        "games": titles,
        "armies": armies,
        "kinds": Kind::ALL.map(|kind| kind.words(lang)),
        "letters": Kind::ALL.map(letter),
        "conditions": {"command": lang.typed("if"), "if": link("if"), "then": link("then")},
    })
}

fn army(lang: &Language, title: &str) -> Value {
    let owner = &lang.seat(title);
    let name =
        |kind: Kind| say!(lang, "page-man", owner, man = kind.words(lang), kind = kind.keyword());
    json!({"title": owner, "men": Kind::ALL.map(name)})
}
