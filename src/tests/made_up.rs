//! A made-up language, "xx": the English files with every letter turned into an Armenian one. A Latin
//! word in what is written in it has come from somewhere other than a language's files.

use std::fs;
use std::path::Path;

use crate::chess::variants::{Library, ORIGINALS};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

pub const CODE: &str = "xx";

pub fn marked(text: &str) -> String {
    let foreign = |c: char| match c {
        'A'..='Z' => char::from_u32(c as u32 - 'A' as u32 + 'Ա' as u32).unwrap(),
        'a'..='z' => char::from_u32(c as u32 - 'a' as u32 + 'ա' as u32).unwrap(),
        _ => c,
    };
    text.chars().map(foreign).collect()
}

/// Adds the language to a club's templates folder.
pub fn write(folder: &Path) {
    let (shipped, own) = (Path::new("templates"), folder.join(CODE));
    copy(&shipped.join("en"), &own);
    // German has a word for every command, so its file has every key.
    let german = fs::read_to_string(shipped.join("de/commands.toml")).unwrap();
    let mut commands: toml::Table = german.parse().unwrap();
    for (english, own) in commands.iter_mut().filter_map(|(_, it)| it.as_table_mut()).flatten() {
        if own.is_str() {
            *own = marked(english).into();
        }
    }
    fs::write(own.join("commands.toml"), commands.to_string()).unwrap();
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for path in fs::read_dir(from).unwrap().map(|entry| entry.unwrap().path()) {
        let (text, to) =
            (|| fs::read_to_string(&path).unwrap(), to.join(path.file_name().unwrap()));
        match path.extension().and_then(|ending| ending.to_str()) {
            None => copy(&path, &to),
            Some("ftl") => fs::write(to, messages(text())).unwrap(),
            Some("hbs" | "md") => fs::write(to, page(&text())).unwrap(),
            Some(_) => {}
        }
    }
}

fn messages(text: String) -> String {
    let mut file = fluent_syntax::parser::parse(text).unwrap();
    for entry in &mut file.body {
        if let Entry::Message(message) = entry {
            mark_pattern(message.value.as_mut().unwrap());
        }
    }
    let text = fluent_syntax::serializer::serialize(&file);
    let named = format!("[{CODE}] {}\n        *[other] {{ $code }}", marked("Made-up"));
    text.replace("*[other] { $code }", &named)
}

fn mark_pattern(pattern: &mut Pattern<String>) {
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value }
            | PatternElement::Placeable {
                expression: Expression::Inline(InlineExpression::StringLiteral { value }),
            } => *value = marked(value),
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                variants.iter_mut().for_each(|variant| mark_pattern(&mut variant.value));
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

fn page(text: &str) -> String {
    let piece = |piece: &str| match piece.split_once("{{") {
        Some((words, tag)) => format!("{}{{{{{tag}", marked(words)),
        None => marked(piece),
    };
    text.split_inclusive("}}").map(piece).collect::<String>().replace(&marked("[board]"), "[board]")
}

/// The names and the credit in a catalogue game's file stand as they are where a language has none of its own.
pub fn is_from_a_games_file(word: &str) -> bool {
    let library = Library::default();
    library.games().filter(|game| !ORIGINALS.contains(&&*game.name)).any(|game| {
        let keys = game.keys.to_string();
        let mut texts = keys.split('"').skip(1).step_by(2).chain([&*game.name]);
        let has = |text: &str| {
            text.split(|c: char| !c.is_ascii_alphanumeric()).any(|it| it.eq_ignore_ascii_case(word))
        };
        texts.any(has)
    })
}
