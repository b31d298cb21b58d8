//! The board page: one HTML file that makes no request, on which a player taps his move.
//!
//! Its sources are in templates/board/. What it shows comes from a [`BoardLink`], which is in the
//! address of the published page, and inside the file of an attached one.

mod link;
mod tables;
mod words;

use include_dir::{Dir, File, include_dir};
use serde_json::json;

pub use link::{BoardLink, LinkFacts, ReplyRoute};

use crate::chess::rules::Rules;
use crate::chess::variants::{Library, compile, option_names};
use crate::language::{Language, Languages, say};

/// Its name in the published folder.
pub const FILE: &str = "board.html";

static SOURCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates/board");

/// The page for links to any version of any of these games, in any of the club's languages. One file holds them
/// all, so that no link can lead to a file that the club has not published yet.
pub fn for_links(library: &Library, languages: &Languages) -> String {
    let mut games: Vec<Rules> = Vec::new();
    for game in library.games().chain(&library.own) {
        let choices = option_names(game).into_iter().map(|option| vec![option]);
        for rules in [Vec::new()].into_iter().chain(choices).flat_map(|it| compile(game, &it)) {
            let table = |rules: &Rules| (tables::key(rules), rules.seat_count());
            games.extend(games.iter().all(|known| table(known) != table(&rules)).then_some(rules));
        }
    }
    let club = languages.club();
    let others = languages.all().iter().filter(|it| it.code != club.code).map(AsRef::as_ref);
    print(&Vec::from_iter(&games), club, &Vec::from_iter(others), None)
}

/// The page with one board in it.
pub fn with_board(rules: &Rules, fragment: &str, lang: &Language) -> String {
    print(&[rules], lang, &[], Some(fragment))
}

/// The archive's script, with the drawing that it shares with this page.
pub fn with_drawing(module: &str) -> String {
    script([source("draw.js"), module])
}

fn source(name: &str) -> &'static str {
    SOURCES.get_file(name).and_then(File::contents_utf8).unwrap_or_default()
}

/// Modules as one script, since a page that is opened from a file can import nothing. They share
/// one scope there, so no two may declare the same name.
fn script<'a>(modules: impl IntoIterator<Item = &'a str>) -> String {
    let lines =
        modules.into_iter().flat_map(str::lines).filter(|line| !line.starts_with("import "));
    let lines = lines.flat_map(|line| [line.strip_prefix("export ").unwrap_or(line), "\n"]);
    ["\"use strict\";\n"].into_iter().chain(lines).collect()
}

/// Comments are a third of the modules, and an attachment should be small.
fn is_comment(line: &str) -> bool {
    let line = line.trim();
    line.starts_with("//")
        || line.starts_with('*')
        || line == "/**"
        || line.starts_with("/**") && line.ends_with("*/")
}

fn print(
    games: &[&Rules],
    lang: &Language,
    others: &[&Language],
    fragment: Option<&str>,
) -> String {
    let mut modules: Vec<&File> =
        SOURCES.files().filter(|file| file.path().extension() == Some("js".as_ref())).collect();
    // Only main.js runs anything, and it needs all the others.
    modules.sort_by_key(|file| (file.path().ends_with("main.js"), file.path()));
    let script = script(modules.into_iter().filter_map(File::contents_utf8));
    let script: String = script.split_inclusive('\n').filter(|line| !is_comment(line)).collect();

    let quoted = script.split('"').chain(source("page.html").split('"'));
    let ids: Vec<_> = quoted.filter(|text| text.starts_with("page-")).collect();
    let languages = [&lang].into_iter().chain(others).map(|it| words::words(it, &ids, games));
    let mut figures = Vec::new();
    let tables: Vec<_> = games.iter().map(|rules| tables::table(rules, &mut figures)).collect();
    let data = json!({
        "languages": languages.collect::<Vec<_>>(),
        "tables": tables,
        "figures": figures,
        "leaps": tables::leaps(),
        "fragment": fragment,
    });
    let as_text = |text: String| handlebars::html_escape(&text);
    let parts = [
        ("{{language}}", as_text(lang.code.clone())),
        ("{{title}}", as_text(say!(lang, "page-title"))),
        ("{{no-script}}", as_text(say!(lang, "page-no-script"))),
        ("{{style}}", source("page.css").into()),
        ("{{script}}", script.clone()),
        ("{{data}}", data.to_string().replace('<', "\\u003c")),
    ];
    parts.iter().fold(source("page.html").into(), |page, (mark, part)| page.replace(mark, part))
}
