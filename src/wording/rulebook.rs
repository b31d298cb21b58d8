//! Each game's rules for its players, from its page in the language's `rules/`, and from its file.

mod from_file;
mod men;
mod source;

use itertools::Itertools;
use serde::Serialize;

use super::markup;
use crate::chess::rules::Rules;
use crate::diagram::{Scene, diagram};
use crate::language::{Language, say};

/// The first section of a game has no heading. It is the short version, right for the options in force.
#[derive(Debug, Default, Serialize)]
pub struct Section {
    pub heading: Option<String>,
    pub blocks: Vec<RulesBlock>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum RulesBlock {
    Paragraph(Vec<Span>),
    List(Vec<Vec<Span>>),
    /// The starting position, in ASCII.
    Diagram(String),
    /// How a man moves, in ASCII.
    Moves(String),
}

/// A stretch of text, not escaped for any format.
#[derive(Debug, Serialize)]
pub struct Span {
    pub text: String,
    /// Whether it is something to type, such as a move, a command or an option.
    pub typed: bool,
}

pub fn sections(lang: &Language, rules: &Rules) -> Vec<Section> {
    let lang = lang.for_game(rules);
    let start = || diagram(&Scene { lang, ..Scene::new(rules, rules.start().position()) });
    match source::text(lang, rules) {
        Some(text) if rules.is_original() => source::parse(&text, start),
        Some(text) => {
            let mut sections = source::parse(&text, start);
            sections.extend(from_file::sections(lang, rules, start()).into_iter().skip(1));
            sections
        }
        None => from_file::sections(lang, rules, start()),
    }
}

impl RulesBlock {
    /// What is to be typed goes in quotation marks.
    fn in_markup(&self, lang: &Language) -> String {
        let span = |it: &Span| if it.typed { lang.quotation(&it.text) } else { it.text.clone() };
        let line = |spans: &Vec<Span>| spans.iter().map(span).collect::<String>();
        match self {
            Self::Paragraph(spans) => line(spans),
            Self::List(items) => markup::bullets("", items.iter().map(line)).trim_start().into(),
            Self::Diagram(diagram) | Self::Moves(diagram) => markup::verbatim(diagram),
        }
    }
}

/// The whole rules, in the markup of letters.
pub fn page(lang: &Language, rules: &Rules) -> String {
    let title = say!(lang, "rules-title", game = lang.game(rules.title()));
    let mut parts = vec![markup::heading(&title, "=")];
    if !rules.options().is_empty() {
        let options = super::typed::options(lang, rules.options());
        parts.push(format!("{} {}", say!(lang, "rules-options"), lang.quotations(&options)));
    }
    for Section { heading, blocks } in sections(lang, rules) {
        parts.extend(heading.map(|heading| markup::heading(&heading, "-")));
        parts.extend(blocks.iter().map(|block| block.in_markup(lang)));
    }
    parts.join("\n\n")
}

/// For a game's first letter: how its unusual men move, unless its page tells that.
pub fn unusual_men(lang: &Language, rules: &Rules) -> Vec<String> {
    let blocks = if rules.is_original() { Vec::new() } else { men::men(lang, rules) };
    let wanted = blocks.iter().filter(|it| !matches!(it, RulesBlock::List(_)));
    wanted.map(|block| block.in_markup(lang)).collect()
}

/// A paragraph or two for a game's first letter, one to a line, with no newline at the end.
pub fn short(lang: &Language, rules: &Rules) -> String {
    let opening = sections(lang, rules).into_iter().take(1).flat_map(|section| section.blocks);
    let paragraphs = opening.filter(|block| matches!(block, RulesBlock::Paragraph(_)));
    paragraphs.map(|block| block.in_markup(lang)).join("\n")
}

#[cfg(test)]
mod tests;
