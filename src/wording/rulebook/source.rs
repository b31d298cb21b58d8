//! The rules as written: Handlebars over a little Markdown.
//!
//! A block is a `## heading`, a list of `- items`, `[board]` or a paragraph, and
//! backticks mark what a player types. A template can test its game's name and each option in force.

use std::mem::take;
use std::sync::LazyLock;

use handlebars::{Handlebars, TemplateError, no_escape};
use include_dir::{Dir, include_dir};
use pulldown_cmark::{Event, Parser, Tag, TagEnd};
use serde_json::{Map, Value};

use super::{RulesBlock, Section, Span};
use crate::chess::rules::Game;

/// A file for each game, named after it, and under parts/ the passages that games share.
static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates/rules");

static REGISTRY: LazyLock<Result<Handlebars, TemplateError>> = LazyLock::new(|| {
    let mut registry = Handlebars::new();
    registry.register_escape_fn(no_escape);
    for file in FILES.files().chain(FILES.dirs().flat_map(Dir::files)) {
        let name = file.path().file_stem().unwrap_or_default().to_string_lossy();
        registry.register_template_string(&name, String::from_utf8_lossy(file.contents()))?;
    }
    Ok(registry)
});

/// A broken template says so in place of the rules, which is better than holding up a game's first letter.
pub fn text(game: &Game) -> String {
    let rendered = match &*REGISTRY {
        Ok(registry) => {
            registry.render(game.name(), &facts(game)).map_err(|error| error.to_string())
        }
        Err(error) => Err(error.to_string()),
    };
    rendered.unwrap_or_else(|error| format!("The rules could not be shown: {error}"))
}

fn facts(game: &Game) -> Map<String, Value> {
    let mut facts = Map::from_iter([(game.name().to_owned(), true.into())]);
    for option in game.options() {
        facts.insert(option.clone(), true.into());
        facts.extend(option.split_once('=').map(|(key, value)| (key.to_owned(), value.into())));
    }
    facts.extend(game.meta().map(|meta| ("proposals".to_owned(), meta.proposals.into())));
    facts
}

pub fn parse(text: &str, start: impl Fn() -> String) -> Vec<Section> {
    let (mut sections, mut section) = (Vec::new(), Section::default());
    let (mut spans, mut items) = (Vec::<Span>::new(), Vec::new());
    for event in Parser::new(text) {
        match event {
            Event::Text(text) => add_prose(&mut spans, &text),
            Event::SoftBreak => add_prose(&mut spans, " "),
            Event::Code(text) => spans.push(Span { text: text.into_string(), typed: true }),
            Event::Start(Tag::Heading { .. }) => sections.push(take(&mut section)),
            Event::End(TagEnd::Heading(_)) => section.heading = spans.pop().map(|span| span.text),
            Event::End(TagEnd::Item) => items.push(take(&mut spans)),
            Event::End(TagEnd::List(_)) => section.blocks.push(RulesBlock::List(take(&mut items))),
            Event::End(TagEnd::Paragraph) => section.blocks.push(match take(&mut spans) {
                spans if spans.iter().all(|span| span.text == "[board]") => {
                    RulesBlock::Diagram(start())
                }
                spans => RulesBlock::Paragraph(spans),
            }),
            _ => {}
        }
    }
    sections.push(section);
    sections
}

fn add_prose(spans: &mut Vec<Span>, text: &str) {
    match spans.last_mut() {
        Some(span) if !span.typed => span.text.push_str(text),
        _ => spans.push(Span { text: text.to_owned(), typed: false }),
    }
}
