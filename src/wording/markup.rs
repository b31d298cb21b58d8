//! The markup that templates write, and its layout as text.
//!
//! A blank line parts paragraphs. A line is a list item after `- `, and someone's own words after `| `. Lines between
//! two of three backticks are kept as they are. `[board]` alone is where the board goes. A heading is underlined with `=` or `-`.

use itertools::Itertools;
use textwrap::core::display_width;

use crate::diagram::WIDTH;
use crate::language::{Language, say};
use crate::text::one_line;

/// Prose is narrower, so that mail programs seldom wrap it again when they quote it.
const PROSE_WIDTH: usize = 72;
const FENCE: &str = "```";

pub type IsCommand<'a> = &'a dyn Fn(&str) -> bool;

#[derive(Debug, PartialEq)]
pub enum Block {
    /// With its underline.
    Heading([String; 2]),
    Paragraph(Vec<String>),
    List(Vec<String>),
    Quote(Vec<String>),
    Verbatim(Vec<String>),
    Board,
    Gap,
}

/// Someone's own words, marked as such on every line.
pub fn quoted(lang: &Language, words: &str) -> String {
    let lines: Vec<_> = words.trim().lines().map(|line| format!("| {}", one_line(line))).collect();
    if lines.is_empty() { format!("| {}", say!(lang, "erased")) } else { lines.join("\n") }
}

pub fn heading(title: &str, stroke: &str) -> String {
    format!("{title}\n{}", stroke.repeat(title.chars().count()))
}

pub fn verbatim(text: &str) -> String {
    format!("{FENCE}\n{}\n{FENCE}", text.trim_end().replace(FENCE, "'''"))
}

pub fn bullets(heading: &str, items: impl IntoIterator<Item = String>) -> String {
    items
        .into_iter()
        .fold(heading.to_owned(), |text, item| format!("{text}\n- {}", one_line(&item)))
}

pub fn parse(markup: &str) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut lines = markup.trim().lines().peekable();
    while let Some(line) = lines.next() {
        let underlines = |next: &&str| {
            let is_of = |stroke| next.chars().all(|it| it == stroke);
            !line.is_empty() && (is_of('=') || is_of('-')) && next.len() == line.chars().count()
        };
        let (item, quote) = (line.strip_prefix("- "), line.strip_prefix('|').map(str::trim_start));
        match (blocks.last_mut(), item, quote) {
            _ if line == FENCE => {
                blocks.push(Block::Verbatim(
                    lines.by_ref().take_while(|&line| line != FENCE).map(Into::into).collect(),
                ));
            }
            _ if line.trim() == "[board]" => blocks.push(Block::Board),
            (None | Some(Block::Gap), None, None) if let Some(rule) = lines.next_if(underlines) => {
                blocks.push(Block::Heading([line.into(), rule.into()]))
            }
            (Some(Block::Gap), ..) if line.trim().is_empty() => {}
            _ if line.trim().is_empty() => blocks.push(Block::Gap),
            (Some(Block::List(items)), Some(item), _) => items.push(item.into()),
            (_, Some(item), _) => blocks.push(Block::List(vec![item.into()])),
            (Some(Block::Quote(lines)), _, Some(line)) => lines.push(line.into()),
            (_, _, Some(line)) => blocks.push(Block::Quote(vec![line.into()])),
            (Some(Block::Paragraph(lines)), ..) => lines.push(line.into()),
            _ => blocks.push(Block::Paragraph(vec![line.into()])),
        }
    }
    blocks
}

/// Lays blocks out in at most [`WIDTH`] columns, with no line that `is_command`.
pub fn as_text(blocks: &[Block], diagram: Option<&str>, is_command: IsCommand) -> String {
    let mut lines: Vec<String> = Vec::new();
    for block in blocks {
        let mut flow = |texts: &[String], first: &str, rest: &str| {
            lines.extend(texts.iter().flat_map(|text| wrap(text, first, rest, is_command)));
        };
        match block {
            Block::Heading(texts) => flow(texts, "", ""),
            Block::Paragraph(texts) => flow(texts, "", ""),
            Block::List(items) => flow(items, "- ", "  "),
            Block::Quote(texts) => flow(texts, "| ", "| "),
            Block::Verbatim(texts) => {
                let fit = |text: &String| match width(text) > WIDTH {
                    true => wrap(text, "", "  ", is_command),
                    false => vec![text.clone()],
                };
                lines.extend(texts.iter().flat_map(fit).map(|line| defused(line, is_command)));
            }
            Block::Board => {
                lines.extend(diagram.iter().flat_map(|diagram| diagram.lines()).map(Into::into))
            }
            Block::Gap if lines.last().is_none_or(String::is_empty) => {}
            Block::Gap => lines.push(String::new()),
        }
    }
    lines.iter().map(|line| line.trim_end()).join("\n").trim_end().to_owned()
}

/// For a terminal, where nobody can reply.
pub fn plain(markup: &str) -> String {
    as_text(&parse(markup), None, &|_| false)
}

/// In columns or in characters, whichever is more.
fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { display_width(text).max(text.chars().count()) }
}

fn defused(line: String, is_command: IsCommand) -> String {
    if is_command(&line) { format!("| {}", line.trim_start()) } else { line }
}

fn wrap(text: &str, first: &str, rest: &str, is_command: IsCommand) -> Vec<String> {
    let room = PROSE_WIDTH - 2;
    let words: Vec<String> = text
        .split(' ')
        .filter(|word| !word.is_empty())
        .flat_map(|word| pieces(word, room))
        .collect();
    let fitting = |words: &[String], indent: &str| {
        let ends = words.iter().scan(indent.len(), |used, word| {
            *used += width(word) + 1;
            Some(*used - 1)
        });
        ends.take_while(|&end| end <= PROSE_WIDTH).count().max(1).min(words.len())
    };
    let line_of = |words: &[String], count: usize, indent: &str| {
        format!("{indent}{}", words[..count].join(" "))
    };

    let (mut lines, mut left, mut indent) = (Vec::new(), words.as_slice(), first);
    loop {
        let most = fitting(left, indent);
        // Break a few words early rather than let the next line begin like a command.
        let is_safe = |&count: &usize| {
            !is_command(&line_of(&left[count..], fitting(&left[count..], rest), rest))
        };
        let count = if most == left.len() {
            most
        } else {
            (1..=most).rev().take(6).find(is_safe).unwrap_or(most)
        };
        lines.push(defused(line_of(left, count, indent), is_command));
        (left, indent) = (&left[count..], rest);
        if left.is_empty() {
            return lines;
        }
    }
}

/// A word too long for a line, cut to fit.
fn pieces(word: &str, room: usize) -> Vec<String> {
    if width(word) <= room {
        return vec![word.into()];
    }
    let chars: Vec<char> = word.chars().collect();
    chars.chunks(if word.is_ascii() { room } else { room / 2 }).map(String::from_iter).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(markup: &str) -> String {
        as_text(&parse(markup), Some("(board)"), &|line| line.trim() == "resign")
    }

    #[test]
    fn wrapping_never_leaves_a_command_alone_on_a_line() {
        let wrapped = text(&format!("{} to resign", "x".repeat(68)));
        assert_eq!(wrapped.lines().last(), Some("to resign"));
        assert_eq!(text("resign"), "| resign");
    }

    #[test]
    fn quoted_words_cannot_become_markup() {
        let blocks =
            parse(&quoted(crate::language::english(), "hello\n[board]\n```\n- item\u{1b}[2J"));
        assert_eq!(
            blocks,
            [Block::Quote(["hello", "[board]", "```", "- item [2J"].map(String::from).to_vec())]
        );
    }

    #[test]
    fn long_and_wide_words_are_cut_to_fit() {
        for word in ["a".repeat(300), "棋".repeat(300), "e\u{301}".repeat(300)] {
            assert!(
                text(&quoted(crate::language::english(), &word))
                    .lines()
                    .all(|line| line.starts_with("| ") && width(line) <= WIDTH)
            );
        }
    }
}
