//! A message as lines, each with what its program marked it as.

use std::sync::{Arc, OnceLock};

use super::grammar::{self, Parsed};
use super::mime::MimePart;
use super::tickets::without_tickets;
use crate::club::Command;
use crate::language::Language;
use crate::text::fold::fold;
use crate::text::tidy;

/// Lines after these are not read.
pub const MAX_LINES: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum QuoteMark {
    None,
    /// By `>` or a blockquote.
    Quoted,
    /// By `|`: another player's words, a row of a board, or an old program's quote.
    Barred,
}

impl QuoteMark {
    fn of(folded: &str) -> Self {
        // Emacs's Supercite puts the writer's name before the mark.
        let name = folded.split(' ').next().and_then(|word| word.strip_suffix('>'));
        match folded.chars().next() {
            Some('>') => Self::Quoted,
            Some(':' | '}') if folded[1..].starts_with(' ') => Self::Quoted,
            Some('|' | '│') => Self::Barred,
            _ if name.is_some_and(|name| name.chars().all(char::is_alphabetic)) => Self::Quoted,
            _ => Self::None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Line {
    /// As typed, on one line.
    pub typed: String,
    pub folded: String,
    /// Folded, in lower case.
    pub lower: String,
    pub mark: QuoteMark,
    /// The columns that it took, if its end may be the work of a program and not of the writer.
    pub width: Option<usize>,
    /// The HTML says that a signature starts here.
    pub opens_signature: bool,
    pub is_in_signature_box: bool,
    pub is_in_subject: bool,
    /// It may belong to a signature or a quote, so nothing in it is done without a question.
    pub is_aside: bool,
    /// It is marked as belonging to one, so its words need not be known.
    pub is_accounted: bool,
    /// The HTML strikes out some words here, which are left out.
    pub has_struck: bool,
    /// It is read in this, and in English.
    pub lang: Arc<Language>,
    parsed: OnceLock<Parsed>,
}

impl Line {
    pub fn new(text: &str, lang: &Arc<Language>) -> Self {
        let folded = fold(text);
        Self {
            typed: tidy(text),
            lower: folded.to_lowercase(),
            mark: QuoteMark::of(&folded),
            folded,
            width: None,
            opens_signature: false,
            is_in_signature_box: false,
            is_in_subject: false,
            is_aside: false,
            is_accounted: false,
            has_struck: false,
            lang: lang.clone(),
            parsed: OnceLock::new(),
        }
    }

    /// What the grammar makes of the line by itself.
    pub fn parsed(&self) -> &Parsed {
        self.parsed.get_or_init(|| grammar::parse(&self.typed, &self.lang))
    }

    pub fn command(&self) -> Option<&Command> {
        self.parsed().command()
    }

    /// The English for the command of its own language that it starts with, even if it goes on as prose.
    pub fn own_keyword(&self) -> Option<&str> {
        grammar::own_keyword(&self.folded, &self.lang)
    }

    pub fn aside(&self) -> Self {
        Self { is_aside: true, ..self.clone() }
    }

    pub fn accounted(&self) -> Self {
        Self { is_accounted: true, ..self.aside() }
    }

    pub fn hide_tickets(&mut self) {
        let folded = without_tickets(&self.folded);
        if folded != self.folded {
            (self.typed, self.lower) = (without_tickets(&self.typed), folded.to_lowercase());
            (self.folded, self.parsed) = (folded, OnceLock::new());
        }
    }

    pub fn is_blank(&self) -> bool {
        self.folded.is_empty()
    }

    /// Has a letter or a digit.
    pub fn is_worded(&self) -> bool {
        self.lower.contains(char::is_alphanumeric)
    }

    pub fn is_marked(&self) -> bool {
        self.mark != QuoteMark::None
    }

    pub fn is_quoted(&self) -> bool {
        self.mark == QuoteMark::Quoted
    }

    /// Has text, and no mark.
    pub fn is_bare(&self) -> bool {
        !self.is_marked() && !self.is_blank()
    }

    /// Whether a program wrapping at `columns` would have had to break before `next`.
    pub fn is_full(&self, next: &Line, columns: usize) -> bool {
        let word = next.folded.split(' ').next().unwrap_or_default().chars().count();
        self.width.is_some_and(|width| width <= 80 && width + 1 + word > columns)
    }

    pub fn ends_sentence(&self) -> bool {
        !self.folded.ends_with(|c: char| c.is_alphanumeric() || c == ',')
    }

    pub fn append(&mut self, next: &Line) {
        self.typed.extend([" ", &next.typed]);
        self.folded.extend([" ", &next.folded]);
        self.lower.extend([" ", &next.lower]);
        self.width = next.width;
        self.parsed = OnceLock::new();
    }
}

/// Whether the first text among the next three lines is quoted.
pub fn quote_is_next<'a>(lines: impl Iterator<Item = &'a Line>) -> bool {
    lines.take(3).find(|line| !line.is_blank()).is_some_and(Line::is_quoted)
}

/// The lines of a text/plain part.
pub fn plain(part: &MimePart, lang: &Arc<Language>) -> Vec<Line> {
    let text = part
        .text
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace(['\r', '\u{2028}', '\u{2029}'], "\n");
    // QQ Mail and Zoho leave entities in the text part.
    let text = text.replace("&nbsp;", " ").replace("&gt;", ">").replace("&lt;", "<");
    let raw = without_armour(text.lines().take(MAX_LINES));
    if part.has("format", "flowed") {
        return unflow(&raw, part.has("delsp", "yes"), lang);
    }
    measured(raw, lang)
}

/// The lines of text that no program has marked as wrapped.
pub fn measured(raw: Vec<&str>, lang: &Arc<Language>) -> Vec<Line> {
    let measured =
        |text: &str| Line { width: Some(text.trim_end().chars().count()), ..Line::new(text, lang) };
    raw.into_iter().flat_map(unglue).map(measured).collect()
}

/// Samsung Mail and Yahoo drop the line breaks before their own additions.
fn unglue(line: &str) -> Vec<&str> {
    let attribution = line.find(" wrote:").and_then(|end| line[..end].rfind("On "));
    let indented_attribution = line
        .trim_end()
        .strip_suffix(':')
        .filter(|text| text.contains('@'))
        .and_then(|text| text.find("   "));
    let seams = ["Sent from my ", "Sent from Yahoo", "-------- "].map(|seam| line.find(seam));
    let mut seams: Vec<usize> =
        seams.into_iter().chain([attribution.or(indented_attribution)]).flatten().collect();
    seams.retain(|&at| {
        line[..at].contains(char::is_alphanumeric)
            && !line.trim_start().starts_with(['>', '|', '-'])
    });
    seams.sort_unstable();
    let cuts = [&[0], &seams[..], &[line.len()]].concat();
    cuts.windows(2).map(|cut| &line[cut[0]..cut[1]]).collect()
}

/// The text of an OpenPGP clear signature, or the lines as they are.
fn without_armour<'a>(mut lines: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let (mut out, mut signed) = (Vec::new(), false);
    while let Some(line) = lines.next() {
        match line.trim_end() {
            "-----BEGIN PGP SIGNED MESSAGE-----" => {
                signed = true;
                lines.find(|line| line.trim().is_empty());
            }
            "-----BEGIN PGP SIGNATURE-----" | "-----BEGIN PGP PUBLIC KEY BLOCK-----" => {
                signed = false;
                lines.find(|line| line.starts_with("-----END PGP"));
            }
            _ => out.push(line.strip_prefix("- ").filter(|_| signed).unwrap_or(line)),
        }
    }
    out
}

/// Joins the soft breaks of RFC 3676.
fn unflow(raw: &[&str], delete_space: bool, lang: &Arc<Language>) -> Vec<Line> {
    let mut joined: Vec<(usize, String)> = Vec::new();
    let mut open = false;
    for (at, line) in raw.iter().enumerate() {
        let text = line.trim_start_matches('>');
        let depth = line.len() - text.len();
        let text = text.strip_prefix(' ').unwrap_or(text);
        // A short line that would have held the next word ends in a space that was typed.
        let next_word =
            raw.get(at + 1).and_then(|next| next.split_whitespace().next()).map_or(0, str::len);
        let soft = text.ends_with(' ')
            && text != "-- "
            && !text.trim().is_empty()
            && (line.len() + next_word > 30 || grammar::command(text, lang).is_none());
        let text = text.strip_suffix(' ').filter(|_| soft && delete_space).unwrap_or(text);
        match joined.last_mut() {
            Some((level, so_far)) if open && *level == depth && text != "-- " => {
                so_far.push_str(text)
            }
            _ => joined.push((depth, text.to_owned())),
        }
        open = soft;
    }
    joined
        .iter()
        .map(|(depth, text)| Line::new(&format!("{}{text}", ">".repeat(*depth)), lang))
        .collect()
}
