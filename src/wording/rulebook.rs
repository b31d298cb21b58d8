//! Each game's rules for its players, from the one source in each language's `rules/`.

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
}

/// A stretch of text, not escaped for any format.
#[derive(Debug, Serialize)]
pub struct Span {
    pub text: String,
    /// Whether it is something to type, such as a move, a command or an option.
    pub typed: bool,
}

pub fn sections(lang: &Language, rules: &Rules) -> Vec<Section> {
    let start = || diagram(&Scene { lang, ..Scene::new(rules, rules.start().position()) });
    source::parse(&source::text(lang, rules), start)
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
            RulesBlock::Diagram(diagram) => diagram,
        }));
    }
    parts.join("\n")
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
