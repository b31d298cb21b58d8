//! Knowing our own words by what we sent, however they were marked or wrapped.

use std::collections::HashSet;

use super::wrapping::with_set_start;
use crate::chess::notation::mentions_a_move;
use crate::language::word_list;
use crate::reading::lines::{Line, quote_is_next};
use crate::text::fold::fold;

/// So many words in a row are a quotation, not a coincidence.
const RUN: usize = 5;
/// Anything longer is a link or a ticket.
const LONGEST_WORD: usize = 24;

fn words(lower: &str) -> impl Iterator<Item = &str> {
    // Outlook follows an address with its link.
    let unlinked = lower.split(' ').map(|word| word.split("<mailto:").next().unwrap_or(word));
    unlinked
        .flat_map(|word| word.split(|c: char| !c.is_alphanumeric()))
        .filter(|word| !word.is_empty())
}

/// Whether words within our letter are a person's. A mail program adds one here and there, a note in brackets, or a
/// sentence in place of the picture.
fn is_prose(lower: &str, is_ours: impl Fn(&str) -> bool) -> bool {
    let outside: Vec<&str> = lower.split(['[', ']']).step_by(2).flat_map(words).collect();
    let new = outside.iter().filter(|word| !is_ours(word)).count();
    new > 1.max(outside.len() / 2) && !word_list("picture_missing").occur_in(lower)
}

/// How a mail's lines compare with the letter that it answers.
#[derive(Default)]
pub struct Echoes {
    /// For each line, whether it repeats the letter.
    pub lines: Vec<bool>,
    /// For each word of each line, whether it does.
    words: Vec<Vec<bool>>,
    /// Folded, in lower case.
    pub letter: String,
}

pub fn echoes(lines: &[Line], letter: Option<&str>) -> Echoes {
    let Some(letter) = letter else {
        return Echoes { lines: vec![false; lines.len()], ..Echoes::default() };
    };
    let quoted: Vec<&str> = letter.lines().filter(|line| line.starts_with('|')).collect();
    let quoted = words(&fold(&quoted.join(" ")).to_lowercase()).collect::<Vec<_>>().join(" ");
    let letter = fold(letter).to_lowercase();
    let sent: Vec<&str> = words(&letter).collect();
    let known: HashSet<&[&str]> = sent.windows(RUN).collect();
    let (owners, seen): (Vec<usize>, Vec<&str>) = lines
        .iter()
        .enumerate()
        .flat_map(|(at, line)| words(&line.lower).map(move |word| (at, word)))
        .unzip();
    let is_command: Vec<bool> =
        lines.iter().map(|line| !line.is_marked() && line.command().is_some()).collect();
    let mut covered = vec![false; seen.len()];
    for (at, run) in seen.windows(RUN).enumerate() {
        // No line of ours is a command, so commands alone are an example that he has copied out.
        if known.contains(run) && !owners[at..at + RUN].iter().all(|&line| is_command[line]) {
            covered[at..at + RUN].fill(true);
        }
    }
    let mut by_line = vec![Vec::new(); lines.len()];
    owners.iter().zip(covered).for_each(|(&line, covered)| by_line[line].push(covered));
    let mut echoes: Vec<bool> =
        by_line.iter().map(|words| !words.is_empty() && !words.contains(&false)).collect();
    // A question quotes his words, and he may open his answer with the same ones.
    if let Some(first) = lines.iter().position(|line| !line.is_blank()) {
        let opening = words(&lines[first].lower).collect::<Vec<_>>().join(" ");
        echoes[first] &= !quoted.contains(&opening);
    }
    // A long command may be covered only at its ends, by the words around it.
    for at in 1..lines.len() {
        let continues = by_line[at].contains(&true) && echoes[at - 1] && is_command[at];
        echoes[at] |= continues && letter.contains(&lines[at].lower);
    }
    // Wrapping never sets a line off from both its neighbours: he cut the quote short and finished the sentence.
    for at in 1..lines.len() {
        let last = !echoes.iter().skip(at + 1).take(3).any(|&echo| echo);
        let under_quote = quote_is_next(lines[..at].iter().rev());
        echoes[at] &= !(is_command[at] && lines[at - 1].is_blank() && under_quote && last);
    }
    // The position under his own challenge may be copied from the very letter that he answers.
    let mut at = 0;
    while at < lines.len() {
        let length =
            if is_command[at] && !echoes[at] { with_set_start(&lines[at..], 1).1 } else { 1 };
        echoes[at + 1..at + length].fill(false);
        at += length;
    }
    Echoes { lines: echoes, words: by_line, letter }
}

impl Echoes {
    /// The first line that has some of our words.
    pub fn first_line(&self) -> Option<usize> {
        self.words.iter().position(|words| words.contains(&true))
    }

    /// The words in these lines of a quote that we never sent, if we know the rest for ours. He may have typed them there.
    pub fn added(&self, lines: &[Line], quote: &[usize]) -> Vec<Line> {
        let rests: Vec<_> = quote.iter().map(|&at| self.rest_of(at, &lines[at])).collect();
        let count: usize = rests.iter().map(Vec::len).sum();
        let known = quote.iter().flat_map(|&at| &self.words[at]).filter(|&&it| it).count();
        if count == 0 || count * 3 > known {
            return Vec::new();
        }
        let lang = &lines[0].lang;
        let labels = fold(&lang.html_labels()).to_lowercase();
        let sent: Vec<&str> = words(&self.letter).collect();
        let labels: Vec<&str> = words(&labels).collect();
        let ours: HashSet<&str> = sent.iter().chain(&labels).copied().collect();
        let pairs: HashSet<&[&str]> = sent.windows(2).collect();
        // Some programs run the items of a list together.
        let is_ours = |word: &str| {
            let mut halves = (1..word.len()).filter_map(|at| word.split_at_checked(at));
            ours.contains(word) || halves.any(|(one, next)| pairs.contains(&[one, next][..]))
        };
        let end = self.lines.iter().rposition(|&echo| echo);
        let (mut added, mut follows_label) = (Vec::new(), false);
        for (&at, rest) in quote.iter().zip(rests) {
            follows_label &= !self.lines[at];
            let rest = Line::new(&rest.join(" "), lang);
            let his: Vec<&str> = words(&rest.lower).collect();
            if his.is_empty() {
                continue;
            }
            // Our button "No" follows another, and his "no" does not.
            let is_like_label = his.iter().all(|word| labels.contains(word));
            let is_label = is_like_label
                && (follows_label || labels.windows(2).any(|pair| his.starts_with(pair)));
            follows_label = is_like_label;
            let is_prose = Some(at) <= end && is_prose(&rest.lower, is_ours);
            if !his.iter().all(|word| is_ours(word))
                || self.is_out_of_place(lines, at, &pairs, is_label)
            {
                let must_be_known = is_prose || mentions_a_move(&rest.folded, lang.alphabet());
                added.push(if must_be_known { rest.aside() } else { rest.accounted() });
            }
        }
        added
    }

    /// Even a word that we used elsewhere is his, if it breaks into our sentence or stands between two. `pairs` are the
    /// words that stand side by side in the letter.
    fn is_out_of_place(
        &self,
        lines: &[Line],
        at: usize,
        pairs: &HashSet<&[&str]>,
        is_label: bool,
    ) -> bool {
        let line: Vec<&str> = words(&lines[at].lower).collect();
        if self.words[at].contains(&true) {
            let mut neighbours = line.windows(2).zip(self.words[at].windows(2));
            return neighbours.any(|(pair, known)| known[0] != known[1] && !pairs.contains(pair));
        }
        let before = lines[..at].iter().rev().find_map(|it| words(&it.lower).last());
        let after = lines[at + 1..].iter().find_map(|it| words(&it.lower).next());
        let joints = [before.zip(line.first().copied()), line.last().copied().zip(after)];
        !is_label && !joints.iter().flatten().any(|&(one, next)| pairs.contains(&[one, next][..]))
    }

    /// What is left of a line without our words, and without the links that a mail program spells out.
    fn rest_of<'l>(&self, at: usize, line: &'l Line) -> Vec<&'l str> {
        let mut covered = self.words[at].iter();
        let pieces = line.folded.split(' ').zip(line.lower.split(' '));
        let rest = pieces.filter(|(_, lower)| {
            let new = covered.by_ref().take(words(lower).count()).filter(|&&it| !it).count();
            new > 0 && lower.len() <= LONGEST_WORD && !lower.contains(['%', '<', '>'])
        });
        rest.map(|(piece, _)| piece).collect()
    }
}
