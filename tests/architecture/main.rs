//! The rules of docs/design.md that the compiler cannot see, checked against the source.

#![allow(clippy::unwrap_used)]

mod messages;

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// A module may import only from later rows.
const LAYERS: &[&[&str]] = &[
    &["lib", "main"],
    &["cli"],
    &["admin", "site"],
    &["server"],
    &["mail"],
    &["wording"],
    &["diagram"],
    &["language"],
    &["club"],
    &["store"],
    &["game", "league"],
    &["chess"],
    &["config", "time"],
    &["ids", "text"],
];
const WITHOUT_SENTENCES: [&str; 4] = ["club", "game", "league", "chess"];

/// A file of src/, less its tests and its attributes, which include its doc comments.
struct Source {
    path: PathBuf,
    module: String,
    tokens: Vec<TokenTree>,
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn sources() -> Vec<Source> {
    let is_test = |path: &PathBuf| {
        path.with_extension("")
            .iter()
            .any(|part| ["tests", "testing", "quoting"].map(AsRef::as_ref).contains(&part))
    };
    let paths = files_in(Path::new("src"))
        .into_iter()
        .filter(|path| path.extension().unwrap() == "rs" && !is_test(path));
    let read = |path: PathBuf| Source {
        module: path.with_extension("").iter().nth(1).unwrap().to_str().unwrap().into(),
        tokens: flattened(fs::read_to_string(&path).unwrap().parse().unwrap()),
        path,
    };
    paths.map(read).collect()
}

/// Each group is followed by what is in it.
fn flattened(stream: TokenStream) -> Vec<TokenTree> {
    let (mut all, mut tokens) = (Vec::new(), stream.into_iter().peekable());
    while let Some(token) = tokens.next() {
        match &token {
            TokenTree::Punct(punct) if punct.as_char() == '#' => {
                tokens.next_if(|next| next.to_string() == "!");
                if tokens.next().is_some_and(|attribute| {
                    attribute.to_string().replace(' ', "") == "[cfg(test)]"
                }) {
                    tokens.find(|token| match token {
                        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
                        other => other.to_string() == ";",
                    });
                }
            }
            TokenTree::Group(group) => {
                all.extend([vec![token.clone()], flattened(group.stream())].concat())
            }
            _ => all.push(token),
        }
    }
    all
}

fn is(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident == word)
}

#[test]
fn imports_point_one_way() {
    let layer = |module: &str| {
        LAYERS
            .iter()
            .position(|row| row.contains(&module))
            .unwrap_or_else(|| panic!("{module} is in no layer"))
    };
    let mut wrong = Vec::new();
    for Source { path, module, tokens } in sources().iter().filter(|source| source.module != "lib")
    {
        for run in tokens.windows(4).filter(|run| is(&run[0], "crate") && run[1].to_string() == ":")
        {
            for target in run[3].to_string().trim_matches(['{', '}']).split(',').map(str::trim) {
                if target != module && layer(target) <= layer(module) {
                    wrong.push(format!("{} imports {target}", path.display()));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_layers_that_decide_hold_no_sentence() {
    let is_word = |word: &&str| word.len() > 1 && word.chars().all(|c| c.is_ascii_lowercase());
    let mut wrong = Vec::new();
    for source in
        sources().iter().filter(|source| WITHOUT_SENTENCES.contains(&source.module.as_str()))
    {
        let literals = source.tokens.iter().filter(|token| matches!(token, TokenTree::Literal(_)));
        for literal in literals.map(ToString::to_string) {
            if literal.split([' ', '"', '.', ',']).filter(is_word).count() >= 3 {
                wrong.push(format!("{}: {literal}", source.path.display()));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn each_type_name_means_one_thing() {
    let mut places: HashMap<String, Vec<PathBuf>> = HashMap::new();
    for source in sources() {
        let definitions = source
            .tokens
            .windows(2)
            .filter(|pair| ["struct", "enum", "trait"].iter().any(|word| is(&pair[0], word)));
        definitions.for_each(|pair| {
            places.entry(pair[1].to_string()).or_default().push(source.path.clone())
        });
    }
    places.retain(|_, paths| paths.len() > 1);
    assert!(places.is_empty(), "{places:#?}");
}

#[test]
fn one_function_saves_a_game_and_one_queues_a_letter() {
    for (function, only_caller) in
        [("save_game", "src/club/games/save.rs"), ("add_letter", "src/mail/compose/mod.rs")]
    {
        let calls = |source: &Source| {
            source.module != "store" && source.tokens.iter().any(|token| is(token, function))
        };
        let callers: Vec<_> =
            sources().into_iter().filter(calls).map(|source| source.path).collect();
        assert_eq!(callers, [Path::new(only_caller)]);
    }
}
