//! Finds a language's files: those built into the program, and those in the club's folder.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use include_dir::{Dir, File, include_dir};

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// Texts by their paths within a language's folder, such as "help/time.hbs".
pub type Files = BTreeMap<String, Cow<'static, str>>;

/// The parsers call themselves for each bracket, and would run out of stack.
const DEEPEST: usize = 100;
const ENDINGS: [&str; 4] = [".ftl", ".hbs", "words.toml", "commands.toml"];
/// The folders within a language's. The club's folder may hold other things, which are not looked into.
const INNER_FOLDERS: [&str; 4] = ["help", "letters", "rules", "parts"];

fn built_in(folder: &'static Dir) -> Vec<&'static File<'static>> {
    folder.files().chain(folder.dirs().flat_map(built_in)).collect()
}

fn within(top: &str, files: Vec<&'static File>) -> Files {
    let named = |file: &'static File| {
        let path = file.path().strip_prefix(top).ok()?.to_str()?;
        Some((path.to_owned(), file.contents_utf8()?.into()))
    };
    files.into_iter().filter_map(named).collect()
}

/// Empty for a language that is not shipped.
pub fn shipped(code: &str) -> Files {
    within(code, TEMPLATES.get_dir(code).map(built_in).unwrap_or_default())
}

pub fn shipped_codes() -> impl Iterator<Item = &'static str> {
    let codes = TEMPLATES.dirs().filter_map(|folder| folder.path().to_str());
    codes.filter(|code| TEMPLATES.contains(format!("{code}/common.ftl")))
}

/// The templates that lay letters out. They hold no words, so every language has the same.
pub fn layouts() -> Files {
    let letters = TEMPLATES.get_dir("letters").into_iter().flat_map(Dir::files);
    within("", TEMPLATES.files().chain(letters).collect())
}

pub fn fluent_in(files: &Files) -> impl Iterator<Item = (&str, &str)> {
    let all = files.iter().map(|(path, text)| (path.as_str(), text.as_ref()));
    all.filter(|(path, _)| path.ends_with(".ftl"))
}

/// The name, less its ending, and the text of each built-in file in a folder.
pub fn in_folder(folder: &str) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
    let files = TEMPLATES.get_dir(folder).into_iter().flat_map(Dir::files);
    files.filter_map(|file| Some((file.path().file_stem()?.to_str()?, file.contents_utf8()?)))
}

/// None if there is no such file.
pub fn club_file(path: &Path) -> Result<Option<String>> {
    let name = path.display();
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        read => read.with_context(|| format!("cannot read {name}"))?,
    };
    let text = crate::text::decode(&bytes).replace("\r\n", "\n");
    let is_parsed = path.extension().is_some_and(|it| it == "ftl" || it == "hbs");
    let is_too_deep = is_parsed && depth(&text) > DEEPEST;
    ensure!(!is_too_deep, "{name} has brackets nested more than {DEEPEST} deep");
    Ok(Some(text))
}

fn depth(text: &str) -> usize {
    let depths = text.bytes().scan(0_usize, |depth, byte| {
        *depth = (*depth + usize::from(b"{(".contains(&byte)))
            .saturating_sub(b"})".contains(&byte).into());
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

/// Every file in the club's folder that may be a template, by its path there.
pub fn in_club_folder(top: &Path) -> Result<Files> {
    let (mut files, mut folders) = (Files::new(), vec![String::new()]);
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(top.join(&folder)).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let path = format!("{folder}{name}");
            let is_rules = folder.contains("rules/") && name.ends_with(".md");
            if name.starts_with('.') {
                continue;
            } else if entry.path().is_dir() {
                let is_ours = folder.is_empty()
                    || (INNER_FOLDERS.contains(&&name[..]) && path.matches('/').count() < 3);
                folders.extend(is_ours.then_some(path + "/"));
            } else if is_rules || ENDINGS.iter().any(|ending| name.ends_with(ending)) {
                files.extend(club_file(&entry.path())?.map(|text| (path, text.into())));
            }
        }
    }
    Ok(files)
}
