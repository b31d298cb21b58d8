//! The rules as plain text. Some mail programs quote a letter without marking it, so no line may look like an order.

use super::Span;
use crate::diagram::WIDTH;
use crate::language::Language;
use crate::text::fold::fold;

/// The words that commands and spelt-out moves start with.
const KEYWORDS: &str = "accept add address addresses appeal assign back board cancel castle \
                        castles castling challenge claim commands conditions confirm decline \
                        dispute draw forget games give help history if join leave legal move \
                        moves no offer pass place play propose rating ratings record remove \
                        resign resigns rules say secretary seek set settings show sit standings \
                        stop tables take tell try undo use usual variants vote yes";

/// On one line, with what is to be typed in quotation marks.
pub fn unwrapped(lang: &Language, spans: &[Span]) -> String {
    spans
        .iter()
        .map(|Span { text, typed }| if *typed { lang.quotation(text) } else { text.clone() })
        .collect()
}

/// Lines that each end with a newline. The first starts with `first`, and the others with `rest`.
pub fn wrapped(lang: &Language, spans: &[Span], first: &str, rest: &str) -> String {
    let (text, mut quoted) = (unwrapped(lang, spans), false);
    let mut runs: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match runs.last_mut() {
            Some(run) if quoted || !can_start_a_line(lang, word) => run.extend([" ", word]),
            _ => runs.push(word.to_owned()),
        }
        quoted ^= fold(word).matches('"').count() % 2 == 1;
    }
    filled(runs, first, rest)
}

/// A label and its items, on as many lines as they need.
pub fn listed(label: &str, more: &str, items: impl Iterator<Item = String>) -> String {
    filled(items, &format!("{label} "), &format!("  {more} "))
}

fn can_start_a_line(lang: &Language, word: &str) -> bool {
    let bare = word.trim_end_matches([',', '.', ';', ':']);
    let is_prose =
        word.starts_with(char::is_alphabetic) && !word.contains(|c: char| c.is_ascii_digit());
    is_prose
        && lang.lexicon().command_in_english(bare).is_none()
        && !KEYWORDS.split(' ').any(|keyword| keyword.eq_ignore_ascii_case(bare))
}

fn filled(runs: impl IntoIterator<Item = String>, first: &str, rest: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for run in runs {
        match lines.last_mut() {
            Some(line) if line.chars().count() + 1 + run.chars().count() <= WIDTH => {
                line.extend([" ", &run])
            }
            Some(_) => lines.push(format!("{rest}{run}")),
            None => lines.push(format!("{first}{run}")),
        }
    }
    lines.join("\n") + "\n"
}
