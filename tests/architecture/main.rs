//! The rules of docs/developer/design.md that the compiler cannot see, checked against the source.

#![allow(clippy::unwrap_used)]

mod messages;

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// A module may import only from later rows. The parts of `club` have rows of their own.
const LAYERS: &[&[&str]] = &[
    &["lib", "main"],
    &["cli"],
    &["admin", "site"],
    &["server"],
    &["letters"],
    &["reading"],
    &["transport"],
    &["wording"],
    &["diagram"],
    &["language"],
    &["club"],
    &["club::commands", "club::due", "club::restore", "club::computer"],
    &["club::secretary"],
    &["club::delivery"],
    &["club::evidence"],
    &["club::arbiters"],
    &["club::seasons"],
    &["club::games"],
    &["club::members"],
    &["club::model"],
    &["store"],
    &["game", "league"],
    &["chess"],
    &["config", "time"],
    &["ids", "parallel", "text"],
];
const WITHOUT_SENTENCES: [&str; 4] = ["club", "game", "league", "chess"];

/// A file of src/, less its tests and its doc comments.
struct Source {
    path: PathBuf,
    /// Such as `["club", "games", "save"]`.
    module: Vec<String>,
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
        module: (path.with_extension("").iter().skip(1).filter(|it| *it != "mod"))
            .map(|it| it.to_str().unwrap().into())
            .collect(),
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
                let attribute = tokens.next().unwrap();
                let text = attribute.to_string().replace(' ', "");
                if let (TokenTree::Group(group), true) = (attribute, text.starts_with("[error(")) {
                    all.extend(flattened(group.stream()));
                } else if text == "[cfg(test)]" {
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

/// The paths that these tokens spell, after `before`. Braces give several.
fn paths(before: &[String], tokens: &[TokenTree]) -> Vec<Vec<String>> {
    let mut path = before.to_vec();
    for (at, token) in tokens.iter().enumerate() {
        match token {
            TokenTree::Ident(word) if at % 3 == 0 => path.push(word.to_string()),
            TokenTree::Group(group) if at % 3 == 0 && group.delimiter() == Delimiter::Brace => {
                let inner: Vec<_> = group.stream().into_iter().collect();
                let parts = inner.split(|it| it.to_string() == ",").filter(|it| !it.is_empty());
                return parts.flat_map(|part| paths(&path, part)).collect();
            }
            _ if at % 3 != 0 && token.to_string() == ":" => {}
            _ => break,
        }
    }
    vec![path]
}

/// The name and row of the layer that holds a path from the crate's root.
fn layer(path: &[String]) -> (String, usize) {
    let row =
        |name: String| Some((name.clone(), LAYERS.iter().position(|it| it.contains(&&name[..]))?));
    let found = match path {
        // Whatever else `club` shows is from its model.
        [club, part, ..] if club == "club" => {
            row(format!("club::{part}")).or(row("club::model".into()))
        }
        _ => row(path[0].clone()),
    };
    found.unwrap_or_else(|| panic!("{path:?} is in no layer"))
}

#[test]
fn imports_point_one_way() {
    let mut wrong = Vec::new();
    for Source { path, module, tokens } in sources().iter().filter(|it| it.module[0] != "lib") {
        let (own, own_row) = layer(module);
        assert!(own != "club::model" || module[1] == "model", "{module:?} is in no layer");
        let starts = |&at: &usize| {
            (is(&tokens[at], "crate") || is(&tokens[at], "super"))
                && tokens.get(at + 1).is_some_and(|next| next.to_string() == ":")
                && (at == 0 || tokens[at - 1].to_string() != ":")
        };
        for written in (0..tokens.len()).filter(starts).flat_map(|at| paths(&[], &tokens[at..])) {
            let up = written.iter().take_while(|it| *it == "super").count();
            let target = match up {
                0 => written[1..].to_vec(),
                _ => [&module[..module.len() - up], &written[up..]].concat(),
            };
            let (other, row) = layer(&target);
            if other != own && row <= own_row {
                wrong.push(format!("{} imports {other}", path.display()));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn every_list_of_words_exists_and_is_used() {
    let table = |path: &Path| fs::read_to_string(path).unwrap().parse::<toml::Table>().unwrap();
    let shared = files_in(Path::new("templates/word-lists")).into_iter().flat_map(|it| table(&it));
    let lines = table(Path::new("templates/en/words.toml"))["lines"].as_table().unwrap().clone();
    for (function, lists) in [("word_list", shared.collect()), ("line_list", lines)] {
        let mut used = BTreeSet::new();
        for source in sources() {
            let calls = source.tokens.windows(3).filter(|run| is(&run[0], function));
            let names = calls.filter(|run| matches!(run[2], TokenTree::Literal(_)));
            used.extend(names.map(|run| run[2].to_string().replace('"', "")));
        }
        assert_eq!(used, lists.keys().cloned().collect());
        let is_words =
            |it: &toml::Value| it.as_array().is_none_or(|it| it.iter().all(|it| it.is_str()));
        assert!(lists.values().all(is_words));
    }
}

#[test]
fn the_layers_that_decide_hold_no_sentence() {
    let is_word = |word: &&str| word.len() > 1 && word.chars().all(|c| c.is_ascii_lowercase());
    let mut wrong = Vec::new();
    for source in
        sources().iter().filter(|source| WITHOUT_SENTENCES.contains(&source.module[0].as_str()))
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
        [("save_game", "src/club/games/save.rs"), ("add_letter", "src/letters/mod.rs")]
    {
        let calls = |source: &Source| {
            source.module[0] != "store" && source.tokens.iter().any(|token| is(token, function))
        };
        let callers: Vec<_> =
            sources().into_iter().filter(calls).map(|source| source.path).collect();
        assert_eq!(callers, [Path::new(only_caller)]);
    }
}
