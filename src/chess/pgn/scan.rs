//! Cutting a file into games, and each game into tags, moves, annotations and a result.

use super::details::is_known;
use super::result::WrittenResult;
use super::tokens::{parse_tag, unnumbered, word_length};
use super::write::LOST_TURN;
use super::{Annotation, RecordError, RecordFlaw, excerpt};
use crate::chess::notation::{self, Alphabet};
use crate::text::one_line;

/// Judgements of the position that annotators put after a move, longest first.
const JUDGEMENTS: [&str; 16] =
    ["+/-", "-/+", "+/=", "=/+", "+-", "-+", "+=", "=+", "±", "∓", "⩲", "⩱", "∞", "□", "⁉", "‼"];
const NOVELTY: &str = "$146";
const SPACED_RESULTS: [&str; 4] = ["1 - 0", "0 - 1", "1/2 - 1/2", "½ - ½"];

pub fn scan(text: &str) -> Vec<Result<Sheet<'_>, RecordError>> {
    let mut scanner = Scanner { rest: text, line: 1, ..Scanner::default() };
    scanner.skip_escaped_line();
    while !scanner.rest.is_empty() {
        if let Err(error) = scanner.step() {
            scanner.give_up_game(error);
        }
    }
    scanner.end_game();
    scanner.sheets
}

#[derive(Default)]
struct Scanner<'a> {
    rest: &'a str,
    line: usize,
    sheets: Vec<Result<Sheet<'a>, RecordError>>,
    sheet: Sheet<'a>,
    /// Words of this line that are still to be cut into moves, since one move can be several words: `K a8`.
    words: Vec<&'a str>,
    follows_space: bool,
}

impl<'a> Scanner<'a> {
    fn step(&mut self) -> Result<(), RecordError> {
        let next = self.rest.chars().next();
        let follows_space =
            std::mem::replace(&mut self.follows_space, next.is_some_and(char::is_whitespace));
        match next {
            Some('\n') => {
                self.end_words();
                self.take(1);
                self.skip_escaped_line();
            }
            Some(';') if self.is_a_books_semicolon(follows_space) => {
                self.take(1);
                self.sheet.is_from_a_book = true;
            }
            Some(';') => self.line_comment(),
            Some('{') => self.comment()?,
            Some('(') => self.variation()?,
            Some('[') => self.tag()?,
            Some('$') => {
                self.take(1);
                let number = self.take_while(|c| c.is_ascii_digit());
                self.note(Annotation::Glyph(format!("${number}")));
            }
            Some(stray @ (')' | '}' | ']')) => {
                return Err(self.error(self.line, RecordFlaw::Stray(stray)));
            }
            Some(space) if space.is_whitespace() => _ = self.take(space.len_utf8()),
            _ => self.word(),
        }
        Ok(())
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at_checked(length).unwrap_or((self.rest, ""));
        self.line += taken.matches('\n').count();
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !belongs(c)).unwrap_or(self.rest.len()))
    }

    fn take_line(&mut self) -> &'a str {
        self.take_while(|c| c != '\n')
    }

    fn skip_escaped_line(&mut self) {
        if self.rest.starts_with('%') {
            self.take_line();
        }
    }

    fn error(&self, line: usize, reason: RecordFlaw) -> RecordError {
        RecordError::Malformed { game: self.sheets.len() + 1, line, reason }
    }

    /// Goes on at the next tags, or at a first move that follows an empty line.
    fn give_up_game(&mut self, error: RecordError) {
        let mut is_in_tags = self.sheet.moves.is_empty() && self.rest.starts_with('[');
        (self.sheet, self.words) = Default::default();
        self.sheets.push(Err(error));
        let mut follows_gap = false;
        while !self.rest.is_empty() {
            let begins =
                parse_tag(self.rest).is_some() || follows_gap && self.rest.starts_with("1.");
            if begins && !is_in_tags {
                return;
            }
            let line = self.take_line().trim();
            self.take(1);
            follows_gap = line.is_empty();
            is_in_tags &= follows_gap || line.starts_with('[');
        }
    }

    fn note(&mut self, annotation: Annotation) {
        let after = self.sheet.moves.len() + notation::split(&self.words.join(" ")).len();
        self.sheet.annotations.push((after, annotation));
    }

    /// It is written back in braces, so it can hold none.
    fn line_comment(&mut self) {
        self.end_words();
        self.take(1);
        let text = one_line(self.take_line()).replace('{', "(").replace('}', ")");
        self.note(Annotation::Comment(text));
    }

    fn comment(&mut self) -> Result<(), RecordError> {
        self.end_words();
        // A brace left open must not swallow the moves or games that follow, up to the end of some later comment.
        let next_number = self.sheet.number().saturating_add(1);
        let goes_on = |text| one_line(text).contains(&format!(" {next_number}."));
        let swallows = |text: &'a str| {
            text.contains("\n[Event \"")
                || text.rsplit_once('{').is_some_and(|(before, _)| goes_on(before))
        };
        let end = self.rest.find('}').filter(|&end| !swallows(&self.rest[..end]));
        let end = end.ok_or_else(|| self.error(self.line, RecordFlaw::OpenComment))?;
        self.take(1);
        let text = one_line(self.take(end - 1));
        self.take(1);
        self.note(Annotation::Comment(text));
        Ok(())
    }

    fn variation(&mut self) -> Result<(), RecordError> {
        self.end_words();
        let (line, mut depth, mut text) = (self.line, 0_usize, String::new());
        loop {
            text += self.take_while(|c| !"(){;[".contains(c));
            let next = self.rest.chars().next();
            match next {
                Some('(') => depth += 1,
                Some(')') => depth = depth.saturating_sub(1),
                Some('{' | ';') => {}
                _ => return Err(self.error(line, RecordFlaw::OpenVariation)),
            }
            if matches!(next, Some('(' | ')')) {
                text += self.take(1);
                if depth > 0 {
                    continue;
                }
            }
            let moves = one_line(&std::mem::take(&mut text));
            if !moves.is_empty() {
                self.note(Annotation::Variation(moves));
            }
            match next {
                Some('{') => self.comment()?,
                Some(';') => self.line_comment(),
                _ => return Ok(()),
            }
        }
    }

    fn tag(&mut self) -> Result<(), RecordError> {
        self.end_words();
        let parsed = parse_tag(self.rest);
        let text = self.rest;
        let line = || text.lines().next().unwrap_or_default();
        // A game with no moves shows its end only by a tag that comes again.
        let follows_gap = self.sheet.tags.last().is_some_and(|last| last.line + 1 < self.line);
        let openers: &[&str] = if follows_gap {
            &["Event", "Site", "Date", "Round", "White"]
        } else {
            &["Event", "White"]
        };
        let repeats = |name: &str| {
            openers.iter().any(|it| it.eq_ignore_ascii_case(name)) && self.sheet.tag(name).is_some()
        };
        // A bracket with no quotation mark, such as a book's variation, is a fault of the game that it stands in.
        if (!self.sheet.moves.is_empty() && (parsed.is_some() || line().contains('"')))
            || self.sheet.result.is_some()
            || parsed.as_ref().is_some_and(|tag| repeats(tag.0))
        {
            self.end_game();
        }
        let Some((name, value, rest)) = parsed else {
            return Err(self.error(self.line, RecordFlaw::NotATag(excerpt(line()))));
        };
        self.sheet.tags.push(At { line: self.line, item: (name, value) });
        self.take(self.rest.len() - rest.len());
        Ok(())
    }

    fn word(&mut self) {
        let spaced = SPACED_RESULTS.iter().find(|result| self.rest.starts_with(**result));
        let word = self.take(spaced.map_or_else(|| word_length(self.rest), |result| result.len()));
        // Among the moves, 0-0 is castling.
        if let Some(verdict) =
            WrittenResult::parse(word).filter(|&it| it != WrittenResult::BothLost)
        {
            self.end_words();
            self.sheet.result.get_or_insert(At { line: self.line, item: verdict });
            return;
        }
        let (number, word) = unnumbered(word);
        if let Some(number) = number {
            self.end_words();
            if number == 1 && self.sheet.number() > 1 || self.sheet.result.is_some() {
                self.end_game();
            }
            self.sheet.numbers.push(At { line: self.line, item: (number, self.sheet.moves.len()) });
        }
        if word == "N" && self.follows_a_chess_move() {
            return self.note(Annotation::Glyph(NOVELTY.into()));
        }
        let judged = JUDGEMENTS.iter().find_map(|judgement| word.strip_suffix(judgement));
        let bare = judged.unwrap_or(if word == "=" { "" } else { word });
        let (bare, judgement) = word.split_at(bare.len());
        let (bare, verdict) = bare.split_at(bare.trim_end_matches(['!', '?']).len());
        if !bare.chars().all(|c| "!?.+#=\u{2026}".contains(c))
            && !["e.p.", "e.p", "ep"].contains(&bare)
        {
            self.add_move(bare);
        }
        for glyph in [verdict, judgement].into_iter().filter(|glyph| !glyph.is_empty()) {
            self.note(Annotation::Glyph(glyph.into()));
        }
    }

    /// Books put one after each round. It begins a comment all the same, if the next line has that round's number too.
    fn is_a_books_semicolon(&self, follows_space: bool) -> bool {
        let mut lines = self.rest[1..].trim_start().lines().map(str::trim_end);
        let (own, next) = (lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
        let opens_round = |line: &str| {
            let word = line.split(' ').next().unwrap_or_default();
            unnumbered(word).0 == Some(self.sheet.number().saturating_add(1))
        };
        let follows_move = !self.words.is_empty()
            || self.sheet.moves.last().is_some_and(|it| it.line == self.line);
        // A comment may open with a number too, as "3 minutes" does, and mostly follows a space.
        let is_like_book = self.sheet.is_from_a_book
            || own.contains(';')
            || own.rsplit(' ').next().and_then(WrittenResult::parse).is_some()
            || (!follows_space
                && (own.contains('.') || notation::mentions_a_move(own, Alphabet::usual())));
        follows_move
            && is_like_book
            && (WrittenResult::parse(own).is_some() || opens_round(own))
            && !opens_round(next)
    }

    /// There a lone N marks a novelty. Elsewhere it can place a knight, or promote to one.
    fn follows_a_chess_move(&self) -> bool {
        let could_promote = |word: &str| {
            word.starts_with(char::is_lowercase) && word.ends_with(['1', '8'])
                || word.ends_with('=')
        };
        self.sheet.tag("White").is_some()
            && self.sheet.tag("Variant").is_none()
            && self.words.last().is_some_and(|word| !could_promote(word))
    }

    fn add_move(&mut self, word: &'a str) {
        if self.sheet.result.is_some() {
            self.end_game();
        }
        if word == LOST_TURN {
            self.end_words();
            self.sheet.moves.push(At { line: self.line, item: word.into() });
        } else {
            self.words.push(word);
        }
    }

    fn end_words(&mut self) {
        for item in notation::split(&self.words.join(" ")) {
            self.sheet.moves.push(At { line: self.line, item });
        }
        self.words.clear();
    }

    fn end_game(&mut self) {
        self.end_words();
        let mut sheet = std::mem::take(&mut self.sheet);
        if !sheet.tags.is_empty() || !sheet.moves.is_empty() {
            // A game that both sides lost closes with 0-0 too.
            let both_lost = sheet.known("Result").is_some_and(|result| result.item == "0-0");
            sheet.moves.pop_if(|last| both_lost && sheet.result.is_none() && last.item == "0-0");
            self.sheets.push(Ok(sheet));
        }
    }
}

/// Something written, with its line.
#[derive(Clone, Copy)]
pub struct At<T> {
    pub line: usize,
    pub item: T,
}

/// One game, not yet checked against any rules.
#[derive(Default)]
pub struct Sheet<'a> {
    pub tags: Vec<At<(&'a str, String)>>,
    pub moves: Vec<At<String>>,
    /// Each with the number of `moves` before it.
    pub annotations: Vec<(usize, Annotation)>,
    pub result: Option<At<WrittenResult>>,
    /// The move numbers, each with the number of `moves` before it.
    numbers: Vec<At<(u32, usize)>>,
    /// A semicolon has stood between two of its rounds.
    is_from_a_book: bool,
}

impl Sheet<'_> {
    /// The last move number written.
    fn number(&self) -> u32 {
        self.numbers.last().map_or(0, |it| it.item.0)
    }

    /// In a game of two, the first number that has too few moves before it. A slip in one number is let through, if the
    /// last is right, and so is a number for every single move. `round` is the one that the game starts in.
    pub fn number_after_a_gap(&self, round: u32) -> Option<At<u32>> {
        let (first, before) = self.numbers.first()?.item;
        let is_early = |&(number, moves): &(u32, usize)| {
            let (rounds, moves) =
                (number.saturating_sub(first.max(round)) as usize, moves - before);
            moves + 1 < 2 * rounds && (moves != rounds || self.numbers.len() < self.moves.len())
        };
        let early = self.numbers.iter().rev().take_while(|it| is_early(&it.item)).last()?;
        Some(At { line: early.line, item: early.item.0 })
    }

    /// A tag's value, unless that says it is unknown.
    pub fn known(&self, name: &str) -> Option<At<&str>> {
        self.tag(name).filter(|value| is_known(value.item))
    }

    pub fn tag(&self, name: &str) -> Option<At<&str>> {
        let tag = self.tags.iter().find(|tag| tag.item.0.eq_ignore_ascii_case(name))?;
        Some(At { line: tag.line, item: tag.item.1.trim() })
    }
}
