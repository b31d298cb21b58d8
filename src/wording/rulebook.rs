//! Each game's rules for its players, from its page in the language's `rules/`, and from its file.

mod from_file;
mod men;
mod plain;
mod source;

use serde::Serialize;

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

/// The whole rules in plain text. No line starts with a move or a command.
pub fn page(lang: &Language, rules: &Rules) -> String {
    let underlined = |heading: &str, line: &str| {
        format!("{heading}\n{}\n", line.repeat(heading.chars().count()))
    };
    let mut parts =
        vec![underlined(&say!(lang, "rules-title", game = lang.game(rules.title())), "=")];
    if !rules.options().is_empty() {
        let options = super::typed::options(lang, rules.options());
        let quoted = options.iter().map(|option| lang.quotation(option));
        parts.push(plain::listed(
            &say!(lang, "rules-options"),
            &say!(lang, "rules-options-more"),
            quoted,
        ));
    }
    for Section { heading, blocks } in sections(lang, rules) {
        parts.extend(heading.map(|heading| underlined(&heading, "-")));
        parts.extend(blocks.into_iter().map(|block| match block {
            RulesBlock::Paragraph(spans) => plain::wrapped(lang, &spans, "", ""),
            RulesBlock::List(items) => {
                items.iter().map(|spans| plain::wrapped(lang, spans, "- ", "  ")).collect()
            }
            RulesBlock::Diagram(diagram) | RulesBlock::Moves(diagram) => diagram,
        }));
    }
    parts.join("\n")
}

/// For a game's first letter, in the markup of letters: how its unusual men move, unless its page tells that.
pub fn unusual_men(lang: &Language, rules: &Rules) -> Vec<String> {
    let blocks = if rules.is_original() { Vec::new() } else { men::men(lang, rules) };
    let in_markup = |block| match block {
        RulesBlock::Paragraph(spans) => Some(plain::unwrapped(lang, &spans)),
        RulesBlock::Moves(diagram) => Some(super::markup::verbatim(&diagram)),
        _ => None,
    };
    blocks.into_iter().filter_map(in_markup).collect()
}

/// A paragraph or two for a game's first letter, one to a line, with no newline at the end.
pub fn short(lang: &Language, rules: &Rules) -> String {
    let opening = sections(lang, rules).into_iter().take(1).flat_map(|section| section.blocks);
    let paragraphs = opening.filter_map(|block| match block {
        RulesBlock::Paragraph(spans) => Some(plain::unwrapped(lang, &spans)),
        _ => None,
    });
    paragraphs.collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests;
