//! Fills in the archive's templates, ours or the operator's.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use handlebars::Handlebars;
use serde_json::{Value, json};

use super::{Page, Seal};
use crate::chess::variants::Library;
use crate::diagram::page;
use crate::language::{Language, Languages};
use crate::text::one_line;

macro_rules! sources {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../../templates/archive/", $name)))),*] };
}

/// Each file under templates/archive/, and its text.
pub const SOURCES: &[(&str, &str)] = sources![
    "board.html.hbs",
    "front.html.hbs",
    "game.html.hbs",
    "listings.html.hbs",
    "page.html.hbs",
    "pager.html.hbs",
    "player.html.hbs",
    "players.html.hbs",
    "ratings.html.hbs",
    "rulebooks.html.hbs",
    "rules.html.hbs",
    "season.html.hbs",
    "seasons.html.hbs",
    "step.js",
    "style.css",
    "who.html.hbs",
];

const TEMPLATE_ENDING: &str = ".html.hbs";

pub struct Printer<'a> {
    club: &'a str,
    seal: &'a Seal,
    /// The club's, in which the archive is written.
    pub lang: Arc<Language>,
    templates: Handlebars<'static>,
    assets: Vec<(&'static str, String)>,
    edition: String,
}

impl<'a> Printer<'a> {
    /// `sources` are named as in [`SOURCES`].
    pub fn new(
        club: &'a str,
        seal: &'a Seal,
        languages: &Languages,
        library: &Library,
        sources: Vec<(&'static str, String)>,
    ) -> Result<Self> {
        let lang = languages.club().clone();
        // Its other templates are for letters, which change no page.
        let words: Vec<_> = lang.own.iter().filter(|(path, _)| !path.ends_with(".hbs")).collect();
        let edition = seal.of(&json!([env!("CARGO_PKG_VERSION"), club, sources, lang.code, words]));
        let (mut templates, mut assets) = (Handlebars::new(), Vec::new());
        templates.set_prevent_indent(true);
        lang.add_say_to(&mut templates);
        for (file, text) in sources {
            match file.strip_suffix(TEMPLATE_ENDING) {
                Some(name) => templates.register_template_string(name, text).map_err(|error| {
                    let line = error.pos().map_or(1, |(line, _)| line);
                    let why = one_line(&error.reason().to_string());
                    anyhow!("archive/{file} is not a valid template at line {line}: {why}")
                })?,
                None if file.ends_with(".js") => assets.push((file, page::with_drawing(&text))),
                None => assets.push((file, text)),
            }
        }
        assets.push((page::FILE, page::for_links(library, languages)));
        Ok(Self { club, seal, lang, templates, assets, edition })
    }

    /// The style sheet, the script and the board page.
    pub fn assets(&self) -> impl Iterator<Item = Page> {
        self.assets.iter().map(|(file, text)| Page::new(*file, file, "", json!(text)))
    }

    /// Changes whenever a file that is printed from `inputs` might.
    pub fn fingerprint(&self, inputs: &Value) -> String {
        self.seal.of(&json!([self.edition, self.seal.of(inputs)]))
    }

    pub fn fingerprint_of(&self, page: &Page) -> String {
        self.fingerprint(&json!([page.source, page.title, page.facts]))
    }

    pub fn print(&self, page: Page) -> Result<String> {
        if let Some((_, text)) = self.assets.iter().find(|(file, _)| *file == page.source) {
            return Ok(text.clone());
        }
        let fill = |name: &str, facts: &Value| {
            self.templates
                .render(name, facts)
                .with_context(|| format!("the template archive/{name}{TEMPLATE_ENDING} failed"))
        };
        let mut facts = page.facts;
        // Links are relative, so that the archive works in any folder and without a server.
        facts["top"] = "../".repeat(page.path.matches('/').count()).into();
        facts["club"] = self.club.into();
        facts["language"] = self.lang.code.as_str().into();
        facts["title"] = page.title.as_str().into();
        facts["edition"] = self.edition.get(..8).into();
        facts["content"] = fill(page.source, &facts)?.into();
        fill("page", &facts)
    }
}
