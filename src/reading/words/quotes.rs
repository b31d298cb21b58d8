//! Cutting the quotes out of a message, marked or not.

use std::collections::HashSet;

use super::MailContext;
use super::echo::{self, Echoes};
use super::intro::{self, Intro, IntroKind};
use crate::club::{Command, Ticket};
use crate::language::{english, say};
use crate::reading::lines::{Line, QuoteMark};
use crate::reading::subject::is_tagged;
use crate::reading::tickets::{FOOTER, holds_ticket};
use crate::text::fold::fold;

const LONGEST_SCRAP: usize = 3;

/// The runs of lines that lie outside every quote.
pub fn passages(lines: &[Line], context: &MailContext) -> Vec<Vec<Line>> {
    let compared = echo::echoes(lines, context.answered);
    let echoes = &compared.lines;
    let Some(first) = lines.first() else { return Vec::new() };
    let drafts = [&first.lang, english()].map(|lang| fold(&say!(lang, "draft-move")));
    let overflow = overflow(lines);
    let letter_end = letter_end(lines);
    let is_command = |&at: &usize| lines[at].is_bare() && lines[at].command().is_some();
    let last_command_but_one = (0..lines.len()).filter(is_command).nth_back(1);
    let mut own: Vec<Option<Line>> = Vec::new();
    let mut at = 0;
    while let Some(line) = lines.get(at) {
        // A command may hold a name, a date and a colon, and is no introduction for that.
        let intro = intro::at(&lines[at..]).filter(|_| line.command().is_none() && !overflow[at]);
        let ours =
            intro.is_some() || echoes[at] || overflow[at] || line.is_marked() || is_board(line);
        own.push(if ours { None } else { without_footer(line, &drafts) });
        let end = letter_end.filter(|&end| end > at);
        let is_forward = |intro: &Intro| {
            intro.kind == IntroKind::Forward
                || (intro.kind == IntroKind::Header && context.forwarded)
        };
        let start = match intro {
            Some(intro) if is_forward(&intro) => break,
            Some(intro) if brings_in_marks(&lines[at..], &intro, end.is_some()) => {
                at += intro.length;
                continue;
            }
            Some(intro) => at + intro.length,
            // With no footer and at most one command below it, a board is one that he pasted himself.
            None if !overflow[at]
                && starts_board(&lines[at..])
                && (end.is_some() || last_command_but_one.is_some_and(|line| line > at)) =>
            {
                if !echoes[..at].contains(&true) {
                    set_aside_opening(&mut own);
                }
                at
            }
            None => {
                at += 1;
                continue;
            }
        };
        // An unmarked quote runs to our footer. If it holds a quote of its own, the words below may be anyone's.
        let quote = start..end.unwrap_or(lines.len()).max(start);
        let quotes_again =
            |at: usize| lines[at].is_quoted() || (!echoes[at] && intro::at(&lines[at..]).is_some());
        if quote.clone().any(quotes_again) {
            break;
        }
        let moves = moves_within(&lines[quote.clone()], &echoes[quote.clone()], &compared.letter);
        own.extend(moves.flat_map(|line| [Some(line), None]));
        own.extend(scraps(lines[quote.clone()].iter().zip(&echoes[quote.clone()])));
        at = quote.end;
    }
    if !context.forwarded {
        own.extend(scraps(lines.iter().zip(echoes).filter(|(line, _)| line.is_quoted())));
        let added = typed_into_quote(lines, &compared, &own);
        own.extend(added.into_iter().flat_map(|line| [None, Some(line)]));
    }
    own.split(Option::is_none).map(|passage| passage.iter().flatten().cloned().collect()).collect()
}

/// Whether what an introduction brings in carries marks.
fn brings_in_marks(lines: &[Line], intro: &Intro, has_bare_footer: bool) -> bool {
    let (introduction, after) = lines.split_at(intro.length);
    let mut text = after.iter().filter(|line| !line.is_blank() || line.is_marked());
    match text.next() {
        // A bar is our own mark for other people's words, in a copy that is otherwise bare.
        Some(first) if first.is_marked() => !(first.mark == QuoteMark::Barred && has_bare_footer),
        // He typed between the attribution and the quote.
        Some(first)
            if intro.kind == IntroKind::Attribution
                && introduction.iter().any(|line| line.lower.contains("fourpost")) =>
        {
            first.command().is_some() && text.take(3).any(Line::is_quoted)
        }
        // The end of a wrapped subject.
        Some(first) => is_tagged(&first.lower) && text.next().is_some_and(Line::is_marked),
        None => false,
    }
}

/// The line less our footer, which a `mailto:` link puts among his words. Some programs leave the cursor after it.
fn without_footer(line: &Line, drafts: &[String]) -> Option<Line> {
    let Some(at) = line.folded.to_ascii_lowercase().find(FOOTER) else {
        // Others leave it before the words that open our draft.
        let typed = drafts.iter().find_map(|draft| line.folded.strip_suffix(draft));
        let own = typed.map_or_else(|| line.clone(), |typed| Line::new(typed, &line.lang));
        return (!holds_ticket(&line.lower)).then_some(own);
    };
    let rest = line.folded[at + FOOTER.len()..].trim_start_matches([':', ' ']);
    let after = Ticket::at_start(rest).map_or("", |ticket| &rest[ticket.len()..]);
    Some(Line::new(&format!("{} {after}", &line.folded[..at]), &line.lang))
        .filter(|own| !own.is_blank())
}

/// A bare copy of a letter that we no longer have begins somewhere above its board. No line of it is a command.
fn set_aside_opening(own: &mut [Option<Line>]) {
    let lines = own.iter_mut().flatten().skip_while(|line| line.is_blank());
    for line in lines.skip_while(|line| !line.is_blank()) {
        line.is_aside |= line.command().is_none();
    }
}

/// What is left of a quote if it is too short to be a letter of ours. He may have typed it there himself.
fn scraps<'l>(quote: impl Iterator<Item = (&'l Line, &'l bool)>) -> Vec<Option<Line>> {
    let worded = quote.filter(|(line, _)| line.is_worded());
    let worded: Vec<_> = worded.take(LONGEST_SCRAP + 1).collect();
    let is_ours = worded.iter().any(|&(line, &echo)| echo || holds_ticket(&line.lower));
    if worded.len() > LONGEST_SCRAP || is_ours {
        return Vec::new();
    }
    worded.iter().flat_map(|(line, _)| [None, Some(line.accounted()), None]).collect()
}

/// Words within the quoted letter that are not ours.
fn typed_into_quote(lines: &[Line], echoes: &Echoes, own: &[Option<Line>]) -> Vec<Line> {
    let Some(first) = echoes.first_line() else { return Vec::new() };
    let last = (first..lines.len()).rfind(|&at| echoes.lines[at] || lines[at].is_quoted());
    let own: HashSet<&str> = own.iter().flatten().map(|line| line.folded.as_str()).collect();
    let quote: Vec<usize> = (first..=last.unwrap_or(first))
        .filter(|&at| !is_board(&lines[at]) && !own.contains(lines[at].folded.as_str()))
        .collect();
    echoes.added(lines, &quote)
}

/// The line after the last unmarked footer of ours: a ticket, or a signature that names us.
fn letter_end(lines: &[Line]) -> Option<usize> {
    let is_footer = |at: &usize| {
        let line = &lines[*at];
        let above = at.checked_sub(1).map_or("", |above| lines[above].lower.as_str());
        let ticket = holds_ticket(&line.lower)
            && (line.lower.contains("ticket:") || above.ends_with("ticket:"));
        !line.is_marked() && (ticket || (above == "--" && line.lower.starts_with("fourpost")))
    };
    (0..lines.len()).rev().find(is_footer).map(|at| at + 1)
}

fn is_board(line: &Line) -> bool {
    let cells = || line.lower.split(' ');
    let is_spelt_out = cells().filter(|cell| matches!(*cell, "-" | "to")).count() == 1;
    let grid = cells().count() >= 8
        && cells().all(|cell| cell.len() <= 2)
        && !is_spelt_out
        && line.command().is_none();
    grid || line.lower.contains("+---+") || line.lower.matches('|').count() >= 5
}

fn starts_board(lines: &[Line]) -> bool {
    lines.len() >= 3 && lines[..3].iter().all(|line| !line.is_quoted() && is_board(line))
}

/// Moves typed into an unmarked copy of the letter, if we know nearly all of that copy for ours.
fn moves_within(lines: &[Line], echoes: &[bool], letter: &str) -> impl Iterator<Item = Line> {
    let worded = lines.iter().filter(|line| line.is_worded()).count();
    let known = echoes.iter().filter(|&&echo| echo).count();
    let faithful = known >= 3 && known * 4 >= worded * 3;
    let his = move |line: &&Line| {
        let played = line.command().and_then(Command::as_move);
        !line.is_marked() && played.is_some_and(|it| !letter.contains(&it.to_lowercase()))
    };
    lines.iter().filter(move |_| faithful).filter(his).cloned()
}

/// For each line, whether it is the end of a marked line that was wrapped without a new mark.
fn overflow(lines: &[Line]) -> Vec<bool> {
    let prose =
        |line: &&Line| line.is_marked() && line.lower.split(' ').count() > 3 && !is_board(line);
    let columns =
        lines.iter().filter(prose).filter_map(|line| line.width).max().unwrap_or(0).max(24);
    let spills = |at: usize| {
        let (above, line) = (&lines[at - 1], &lines[at]);
        line.is_bare() && above.is_full(line, columns) && !holds_ticket(&above.lower)
    };
    let between_marks = |at: &usize| {
        lines[at - 1].is_marked()
            && spills(*at)
            && lines.iter().skip(at + 1).take(3).any(Line::is_marked)
    };
    // Two lines spilt in mid-sentence show a program that does this to every long line.
    let habitual =
        (1..lines.len()).filter(between_marks).filter(|&at| !lines[at - 1].ends_sentence()).count()
            >= 2;
    let mut found = vec![false; lines.len()];
    for at in 1..lines.len() {
        let above = &lines[at - 1];
        found[at] = if habitual {
            (above.is_marked() || found[at - 1]) && spills(at)
        } else {
            let cut_short =
                !above.ends_sentence() && !is_board(above) && above.is_full(&lines[at], 72);
            cut_short && (between_marks(&at) || (above.mark == QuoteMark::Barred && spills(at)))
        };
    }
    found
}
