//! A line as sentences and clauses, made of moves, known phrases and unknown words.

use super::known::KnownGame;
use super::mention::Mention;
use super::names::{self, NamePlace};
use super::sentence::{Clause, Item, Sentence};
use super::written::{self, Surroundings};
use super::{OwnLine, spoken};
use crate::chess::rules::Kind;
use crate::language::lexicon::{Sense, Senses};
use crate::language::tokens::{Token, tokens};
use crate::language::{CommandTable, Language};

/// Any other mark, such as an emoji, is a word.
const PUNCTUATION: &str = ".,;:!?¡¿-()[]\"'*_`+#•·❓❔";

/// `around.round` follows the numbers in the line.
pub fn sentences(line: &OwnLine, around: &mut Surroundings) -> Vec<Sentence> {
    let text = without_links(&line.text);
    let tokens = tokens(&text);
    let mut all = vec![Sentence::on(line)];
    let (mut at, mut start) = (0, 0);
    around.is_conditional = false;
    while let (Some(token), Some(sentence)) = (tokens.get(at), all.last_mut()) {
        let (place, after_courtesy) = names::place(&tokens[..at], sentence, around.may_sign);
        if let Some((mut item, length)) = item(&text, &tokens, at, place, *around) {
            // A wish goes on past its "and".
            if after_courtesy && item.is(Sense::Joins) && item.is(Sense::Wishes) {
                item.senses = item.senses.with(Sense::Chat);
            }
            around.round = item.mention.as_ref().and_then(|it| it.number).or(around.round);
            around.is_conditional |= item.is(Sense::If);
            if item.is(Sense::Joins) || item.is(Sense::If) {
                sentence.clauses.push(Clause::default());
            }
            sentence.is_question |= item.text.ends_with(['か', '吗', '嗎']);
            sentence.ends_in_colon = false;
            if let Some(clause) = sentence.clauses.last_mut() {
                clause.0.push(item);
            }
            at += length;
            continue;
        }
        let (before, after) = (&text[..token.span.start], &text[token.span.end..]);
        if token.key == "." && is_within_a_date(before, after, around.lang) {
            at += 1;
            continue;
        }
        // `!?` praises a move, and Greek asks with a semicolon.
        let praises = before.ends_with('!') && sentence.items().last().is_some_and(Item::is_move);
        let is_greek = token.key == ";" && before.contains(|c| ('α'..='ω').contains(&c));
        sentence.is_question |= is_greek || ("?❓❔".contains(&token.key) && !praises);
        sentence.ends_in_colon = token.key == ":";
        // Dots that trail off, or that stand within a date, end no sentence.
        let is_inner =
            token.key == "." && (before.ends_with('.') || after.starts_with(char::is_numeric));
        if ".!?".contains(&token.key) && !is_inner && !after.starts_with(['.', '!', '?']) {
            (sentence.text, start) = (text[start..token.span.start].into(), token.span.end);
            all.push(Sentence::on(line));
            around.is_conditional = false;
        } else if !"\"'*_`".contains(&token.key) {
            sentence.clauses.push(Clause::default());
        }
        at += 1;
    }
    all.last_mut().into_iter().for_each(|last| last.text = text[start..].into());
    for sentence in &mut all {
        sentence.clauses.retain(|clause| !clause.0.is_empty());
        sentence.clauses.iter_mut().for_each(Clause::forget_faint_moves);
        give_squares_their_men(sentence, around.game);
    }
    all.retain(|sentence| !sentence.clauses.is_empty() || sentence.is_question);
    all
}

/// Whether a dot only marks a day's number or a shortened month, in a language that has dates of its own.
fn is_within_a_date(before: &str, after: &str, lang: &Language) -> bool {
    let is_dated = |text: &str| lang.lexicon().leading(CommandTable::Dates, text).is_some();
    let last = before.rsplit([' ', '.', '-']).next().unwrap_or_default();
    let next = after.trim_start_matches([' ', ',', '-']);
    let is_number = last.len() <= 2 && last.parse::<u8>().is_ok();
    !lang.is_english()
        && (is_number || (last.len() <= 4 && is_dated(last)))
        && (is_dated(next) || next.starts_with(|c: char| c.is_lowercase() || c.is_numeric()))
}

/// In "the knight hops out to f3" the square is no pawn's move. Nor is it in "the knight comes out, to f3".
fn give_squares_their_men(sentence: &mut Sentence, game: Option<&KnownGame>) {
    let Some(game) = game else { return };
    let mut man = None;
    for clause in &mut sentence.clauses {
        let (mut is_in_clause, mut follows_to) = (false, false);
        for item in &mut clause.0 {
            man = item.man.or(man).filter(|&kind| kind != Kind::PAWN);
            is_in_clause |= item.man.is_some();
            if let Some((mention, man)) = item.mention.as_mut().zip(man) {
                // A dictated "to" may have become a move's number.
                let square = mention.text.trim_start_matches("2 ").to_lowercase();
                let is_led = follows_to || square.len() < mention.text.len();
                let text = format!("{}{square}", man.letter());
                let is_square = game.rules().square_named(&square).is_some();
                if is_square && (is_in_clause || (is_led && game.allows(&text))) {
                    *mention = Mention { is_guess: true, ..Mention::new(text, Some(game)) };
                }
            }
            follows_to = item.is(Sense::To);
        }
    }
}

/// Addresses and links are full of squares.
fn without_links(text: &str) -> String {
    let is_link = |word: &str| {
        let names = word
            .split('.')
            .skip(1)
            .filter(|name| name.len() > 1 && name.bytes().all(|byte| byte.is_ascii_lowercase()));
        // In `K@a8` the sign places a man.
        word.contains("://") || names.count() > usize::from(word.find('@').is_none_or(|at| at < 2))
    };
    let words: Vec<_> = text.split(' ').map(|it| if is_link(it) { "link" } else { it }).collect();
    words.join(" ")
}

/// What starts at this token, and how many tokens it takes. None for a mark that is only punctuation.
fn item(
    text: &str,
    tokens: &[Token],
    at: usize,
    place: NamePlace,
    around: Surroundings,
) -> Option<(Item, usize)> {
    let (token, rest) = (&tokens[at], &tokens[at..]);
    let made = |senses: Senses, mention, length: usize| {
        let text = text[token.span.start..rest[length - 1].span.end].to_owned();
        Some((Item { text, senses, mention, is_one_word: length == 1, man: None }, length))
    };
    let only = Senses::of;
    if let Some((is_his, length)) = seat(rest, around).or_else(|| own_seat(text, rest, around)) {
        let senses = match is_his {
            // "Dear Mr White".
            _ if place == NamePlace::Addressed => only(Sense::Chat),
            true => only(Sense::Plays).with(Sense::Filler),
            false => only(Sense::Theirs),
        };
        return made(senses, None, length);
    }
    // A mark such as a dash links only within a move.
    let phrase = around.lang.lexicon().longest(rest);
    let phrase =
        phrase.filter(|&(it, length)| token.is_word || length > 1 || !it.senses.has(Sense::To));
    let found = token.is_word.then(|| mention(text, tokens, at, around)).flatten();
    let name = found.is_none().then(|| names::length(text, rest, place, around)).flatten();
    if let Some(length) = name {
        return made(only(Sense::Chat).with(Sense::Name), None, length);
    }
    let is_face =
        tokens[..at].last().is_some_and(|it| ":;-'".contains(&it.key) && it.touches(token));
    match (found, phrase) {
        (Some((mention, length)), _) if phrase.is_none_or(|(_, longer)| longer <= length) => {
            made(Senses::default(), Some(mention), length)
        }
        (_, Some((phrase, length))) => {
            let man = phrase.kind();
            let is_named = man.is_some() && !phrase.is_guess;
            let senses = if is_named { phrase.senses.with(Sense::Points) } else { phrase.senses };
            made(senses, None, length).map(|(item, length)| (Item { man, ..item }, length))
        }
        _ if token.key == "*" && around.is_conditional => made(only(Sense::Any), None, 1),
        // A friendly face is a known phrase, so this one frowns.
        _ if is_face && "([*".contains(&token.key) => made(Senses::default(), None, 1),
        // A line of dots hesitates.
        _ if at == 0 && tokens.iter().all(|it| it.key == ".") => {
            made(Senses::default(), None, tokens.len())
        }
        _ if PUNCTUATION.contains(&token.key) => None,
        _ if token.is_number() => made(only(Sense::Small), None, 1),
        _ => made(Senses::default(), None, 1),
    }
}

/// Whether the seat that the tokens name is the sender's, and how many of them name it.
fn seat(tokens: &[Token], around: Surroundings) -> Option<(bool, usize)> {
    let game = around.game.filter(|_| tokens[0].is_word)?;
    let rules = game.rules();
    let bare = |name: &str| name.to_lowercase().replace([' ', '-'], "");
    let lengths = (1..=tokens.len().min(3)).rev();
    lengths.filter(|&length| tokens[length - 1].is_word).find_map(|length| {
        let typed: String = tokens[..length].iter().map(|token| bare(&token.key)).collect();
        let is_named = |&seat: &_| {
            bare(rules.seat_name(seat)) == typed || bare(rules.seat_title(seat)) == typed
        };
        Some((rules.seats().find(is_named)? == game.seat, length))
    })
}

/// As [`seat`], in the reader's language. There it needs its capital, or it may be some other word.
fn own_seat(text: &str, tokens: &[Token], around: Surroundings) -> Option<(bool, usize)> {
    let rest =
        Some(&text[tokens[0].span.start..]).filter(|it| it.starts_with(char::is_uppercase))?;
    let (name, after) = around.lang.lexicon().leading(CommandTable::Seats, rest)?;
    let (game, end) = (around.game?, text.len() - after.len());
    let length = tokens.iter().take_while(|token| token.span.start < end).count();
    Some((game.update.seat_named(name).ok()? == game.seat, length))
}

fn mention(
    text: &str,
    tokens: &[Token],
    at: usize,
    around: Surroundings,
) -> Option<(Mention, usize)> {
    let (rest, from, words) = (&tokens[at..], tokens[at].span.start, around.lang.lexicon());
    let written = may_start_a_move(rest).then(|| written::read(&text[from..], around)).flatten();
    let written = written.map(|(mention, chars)| {
        let end = text[from..].char_indices().nth(chars).map_or(text.len(), |(at, _)| from + at);
        (mention, rest.iter().take_while(|token| token.span.start < end).count())
    });
    let (mut mention, mut length) = match (written, spoken::read(rest, around)) {
        (Some(short), Some(long)) if long.1 > short.1 => {
            let is_far_fetched = long.0.is_faint || long.0.is_guess;
            if short.0.legal.is_some() && !long.0.fits && is_far_fetched { short } else { long }
        }
        (Some(one), Some(other)) if !one.0.fits && other.0.fits && one.1 == other.1 => other,
        (Some(one), Some(other)) if other.0.rival.is_some() && one.1 == other.1 => other,
        (one, other) => one.or(other)?,
    };
    // "Pawn takes d8, the rook" and `exd8 (rook)` may name what it takes.
    let names_victim = |mention: &Mention| {
        around.game.zip(mention.legal).is_some_and(|(game, legal)| {
            let victim = game.update.state.board.position().victim(legal);
            victim.is_some_and(|it| Some(it.kind) == legal.promotion())
        })
    };
    let in_brackets = mention.text.split_once('(').map_or("", |it| it.1.trim_end_matches(')'));
    mention.is_guess |= in_brackets.len() > 2 && names_victim(&mention);
    if let Some((kind, more, is_said)) = spoken::promotion(words, &rest[length..]) {
        let mut promoting = mention.promoting(kind, around.game);
        promoting.is_guess |= !is_said && names_victim(&promoting);
        // "- Bishop" may sign the mail.
        let is_lower = text[rest[length + more - 1].span.clone()].starts_with(char::is_lowercase);
        if is_said || promoting.legal.is_some() || (around.game.is_none() && is_lower) {
            (mention, length) = (promoting, length + more);
        }
    }
    let is_star = |token: Option<&Token>| token.is_some_and(|token| token.key == "*");
    mention.is_starred = is_star(tokens[..at].last()) != is_star(rest.get(length));
    // Plain text strikes words out with tildes, and the "a" of "a-rook" is no article.
    let is_hyphened = matches!(&tokens[..at], [.., word, mark] if ["a", "i"].contains(&&*word.key) && word.touches(mark) && mark.key == "-");
    mention.is_broken = runs_on(&rest[length - 1..]) || text[..from].ends_with('~') || is_hyphened;
    // A move in words does not take in the number before it, as a written one does.
    let dots = tokens[..at].iter().rev().take_while(|it| it.key == ".").count();
    if let (None, 1.., [.., number]) = (mention.number, dots, &tokens[..at - dots]) {
        (mention.number, mention.has_dots) = (number.key.parse().ok(), dots > 1);
    }
    mention.round = mention.number.or(around.round);
    Some((mention, length))
}

/// Spares most words of prose from being tried in every notation.
fn may_start_a_move(tokens: &[Token]) -> bool {
    let key = &tokens[0].key;
    let is_short = key.chars().count() <= 4;
    let is_linked = tokens.get(1).is_some_and(|next| {
        !next.is_word
            || next.key.contains(char::is_numeric)
            || next.key.starts_with(['t', 'x', 'c', 'o', 'a'])
    });
    key.contains(|c: char| c.is_numeric() || c == 'x' || !c.is_alphabetic())
        || (is_short && is_linked)
        || [
            "castl", "place", "put", "drop", "queen", "bishop", "knight", "king", "short", "long",
            "o", "0",
        ]
        .iter()
        .any(|start| key.starts_with(start))
}

/// Whether a move's last token is tied to more, as in `h2-h3x9`, `e8(X)` or `e2-`.
fn runs_on(tokens: &[Token]) -> bool {
    match tokens {
        [_, mark] => "-=".contains(&mark.key),
        [last, mark, next, ..] if !mark.is_word && next.is_word => {
            let is_odd = next.key.contains(char::is_numeric)
                || next.key.len() == 1 && next.key != "i" && next.key != "a";
            let is_glued = last.touches(mark) && mark.touches(next);
            ("-(".contains(&mark.key) && is_odd) || ("=/@:_+&".contains(&mark.key) && is_glued)
        }
        _ => false,
    }
}
