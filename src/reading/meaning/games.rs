//! Which game each line is about: "#2 d4", "d4 in game 2", or whatever stands under "Game 2:".

use std::ops::Range;

use super::OwnLine;
use crate::chess::notation::mentions_a_move;
use crate::club::Command;
use crate::ids::GameId;
use crate::language::lexicon::{Lexicon, Sense};
use crate::language::tokens::{Token, tokens};
use crate::reading::grammar::{Parsed, game_number};
use crate::reading::lines::Line;

/// The lines, each with its game and without the words that name it; and the games that their prose names.
pub fn sort<'l>(lines: &'l [Line], words: &Lexicon) -> (Vec<OwnLine<'l>>, Vec<GameId>) {
    let (mut sorted, mut all_named) = (Vec::new(), Vec::new());
    let (mut heading, mut above, mut last_named) = (None, None, None);
    for (index, line) in lines.iter().enumerate() {
        let own = |text: String, game| OwnLine { index, line, text, game, is_aside: line.is_aside };
        let text = &line.folded;
        let is_keyword = line.command().is_some_and(|command| !command.is_move());
        let names = if is_keyword || line.is_aside { Vec::new() } else { names(text, words) };
        all_named.extend(names.iter().map(|(game, _)| *game));
        match line.parsed() {
            Parsed::Command(it) if line.is_aside || !matches!(it.command, Command::Game(_)) => {}
            Parsed::Command(it) if it.command.is_move() => last_named = it.game.or(heading),
            Parsed::Command(it) => last_named = it.game.or(last_named),
            _ => {}
        }
        match names.as_slice() {
            // A yes or no answers the letter. Any other command goes with the game above it.
            [] if is_keyword && !line.command().is_some_and(|it| it.is_yes() || it.is_no()) => {
                sorted.push(own(text.clone(), last_named))
            }
            // Chat goes with the move above it, which it may take back.
            [] => sorted
                .push(own(text.clone(), heading.or(above.filter(|_| line.command().is_none())))),
            [(game, span)]
                if !text[..span.start].contains([',', '.', ';', '!', '?'])
                    || is_empty_talk(&text[..span.start], words)
                    || text[..span.start].starts_with(char::is_numeric) =>
            {
                let rest = format!("{} {}", &text[..span.start], &text[span.end..]);
                if is_empty_talk(&rest, words) {
                    (heading, last_named) = (Some(*game), Some(*game));
                    // He may be saying where the move above belongs, which is then asked about.
                    sorted.push(own(rest.trim().to_owned(), heading));
                    continue;
                }
                above = Some(*game);
                if span.start == 0 || mentions_a_move(&rest, line.lang.alphabet()) {
                    last_named = above;
                }
                heading = heading.and(above);
                sorted.push(own(rest.trim().to_owned(), above));
            }
            [(_, first), ..] if first.start == 0 => {
                let ends = names.iter().skip(1).map(|(_, span)| span.start).chain([text.len()]);
                for ((game, span), end) in names.iter().zip(ends) {
                    (above, last_named) = (Some(*game), Some(*game));
                    sorted.push(own(text[span.end..end].to_owned(), above));
                }
            }
            _ => sorted.push(own(text.clone(), heading)),
        }
    }
    (sorted, all_named)
}

fn names(text: &str, words: &Lexicon) -> Vec<(GameId, Range<usize>)> {
    let tokens = tokens(text);
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(token) = tokens.get(at) {
        let phrase = words.longest(&tokens[at..]);
        let worded = phrase.filter(|(phrase, _)| phrase.senses.has(Sense::Game)).map(|it| it.1);
        // In `Qh7# 1-0` the sign is mate's.
        let is_sign = token.key == "#"
            && !text[..token.span.start].ends_with(char::is_alphanumeric)
            && tokens.get(at + 1).is_some_and(|next| token.touches(next));
        let length = worded.or(is_sign.then_some(1));
        let number = length.and_then(|length| tokens.get(at + length)).filter(|it| it.is_number());
        at += length.or(phrase.map(|it| it.1)).unwrap_or(1);
        if let Some(number) = number {
            let span = token.span.start..number.span.end;
            found.extend(game_number(&number.key).map(|game| (game, span)));
        }
    }
    found
}

/// Whether there is nothing in it but small words, as in "This is for".
fn is_empty_talk(text: &str, words: &Lexicon) -> bool {
    use Sense::*;
    let small = [Filler, Small, Plays, Points, Joins, Chat];
    let is_small = |word: &Token| words.opens_with(std::slice::from_ref(word), &small);
    tokens(text).iter().filter(|token| token.is_word).all(is_small)
}
