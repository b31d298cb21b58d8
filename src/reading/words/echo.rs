//! Knowing our own words by what we sent, however they were marked or wrapped.

use std::collections::HashSet;

use super::wrapping::with_set_start;
use crate::reading::lines::{Line, quote_is_next};
use crate::text::fold::fold;

/// So many words in a row are a quotation, not a coincidence.
const RUN: usize = 5;

fn words(lower: &str) -> impl Iterator<Item = &str> {
    // Outlook follows an address with its link.
    let unlinked = lower.split(' ').map(|word| word.split("<mailto:").next().unwrap_or(word));
    unlinked
        .flat_map(|word| word.split(|c: char| !c.is_alphanumeric()))
        .filter(|word| !word.is_empty())
}

/// For each line, whether it repeats the letter.
pub fn echoes(lines: &[Line], letter: &str) -> Vec<bool> {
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
    let mut tally = vec![(0, 0); lines.len()];
    for (&line, &covered) in owners.iter().zip(&covered) {
        tally[line].0 += usize::from(covered);
        tally[line].1 += 1;
    }
    let mut echoes: Vec<bool> =
        tally.iter().map(|&(covered, all)| all > 0 && covered == all).collect();
    // A question quotes his words, and he may open his answer with the same ones.
    if let Some(first) = lines.iter().position(|line| !line.is_blank()) {
        let opening = words(&lines[first].lower).collect::<Vec<_>>().join(" ");
        echoes[first] &= !quoted.contains(&opening);
    }
    // A long command may be covered only at its ends, by the words around it.
    for at in 1..lines.len() {
        let continues = tally[at].0 > 0 && echoes[at - 1] && is_command[at];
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
    echoes
}
