//! The rules as written: Handlebars over a little Markdown.
//!
//! A block is a `## heading`, a list of `- items`, `[board]` or a paragraph, and
//! backticks mark what a player types. A template can test its game's name and each option in force.

use std::mem::take;

use pulldown_cmark::{Event, Parser, Tag, TagEnd};
use serde_json::{Map, Value};

use super::{RulesBlock, Section, Span};
use crate::chess::rules::Rules;

use crate::language::{Language, say};

/// `None` if the game has no page. A broken template says so in place of the rules, which is better than holding up
/// a game's first letter.
pub fn text(lang: &Language, rules: &Rules) -> Option<String> {
    let path = format!("rules/{}.md", rules.name());
    (rules.is_original() || lang.own.contains_key(&path)).then(|| {
        let filled = lang.fill(&path, &facts(lang, rules).into());
        filled.unwrap_or_else(|error| say!(lang, "rules-failed", error = format!("{error:#}")))
    })
}

fn facts(lang: &Language, rules: &Rules) -> Map<String, Value> {
    let mut facts = Map::from_iter([(rules.name().to_owned(), true.into())]);
    for option in rules.options() {
        facts.insert(option.clone(), true.into());
        facts.extend(option.split_once('=').map(|(key, value)| (key.to_owned(), value.into())));
    }
    let setup = rules.options().iter().find(|option| option.starts_with("setup="));
    facts.extend(
        setup.map(|it| ("setup_option".to_owned(), crate::wording::typed::option(lang, it).into())),
    );
    facts.extend(rules.meta().map(|meta| ("proposals".to_owned(), meta.proposals.into())));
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
