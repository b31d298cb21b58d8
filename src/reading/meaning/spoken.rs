//! Moves in words, as people dictate them or spell them out: "knight from g1 to F three".

use super::known::KnownGame;
use super::mention::Mention;
use super::written::Surroundings;
use crate::chess::notation::{self, Alphabet};
use crate::chess::rules::{Kind, Move};
use crate::language::lexicon::{Lexicon, Sense};
use crate::language::tokens::Token;
use crate::reading::grammar::latin;

const MOST_PARTS: usize = 12;

#[derive(Clone, Default)]
struct SpokenMove {
    kind: Option<Kind>,
    /// Of "the d pawn".
    file: Option<String>,
    /// Of "takes the d pawn".
    to_file: Option<String>,
    from: Option<String>,
    to: Option<String>,
    takes: bool,
    is_en_passant: bool,
    victim: Option<Kind>,
    /// The men that name a file in descriptive notation, as in "to king's bishop three".
    wing: String,
    rank: Option<String>,
    /// The last word that links the parts.
    link: Option<Sense>,
    is_spelt: bool,
    is_guess: bool,
    /// It is for a later board, so today's must not fill it in.
    is_conditional: bool,
}

/// The move that the tokens start with, and how many of them it takes.
pub fn read(tokens: &[Token], around: Surroundings) -> Option<(Mention, usize)> {
    let Surroundings { game, is_conditional, .. } = around;
    let words = around.lang.lexicon();
    let mut spoken = SpokenMove { is_conditional, ..SpokenMove::default() };
    let (mut at, mut best) = (0, None);
    for _ in 0..MOST_PARTS {
        let Some((length, may_end)) = spoken.take(words, &tokens[at..], at == 0, game) else {
            break;
        };
        at += length;
        if may_end && spoken.is_whole() {
            best = Some((spoken.clone(), at));
        }
    }
    best.map(|(spoken, length)| (spoken.mention(game), length))
        .or_else(|| idiom(words, tokens, game))
        .or_else(|| Some((spoken.only_capture(game?)?, at)))
}

/// A phrase that stands for a whole move, as for castling.
fn idiom(words: &Lexicon, tokens: &[Token], game: Option<&KnownGame>) -> Option<(Mention, usize)> {
    let (phrase, length) = words.longest(tokens)?;
    let is_move = |text: &String| notation::looks_like_move(text, Alphabet::usual());
    let text = phrase.stands_for.clone().filter(is_move)?;
    let (is_guess, is_faint) = (phrase.is_guess, length == 1);
    Some((Mention { is_guess, is_faint, ..Mention::new(text, game) }, length))
}

/// What the first token stands for or is, if that passes the test, and whether it is a guess.
fn spelt(words: &Lexicon, tokens: &[Token], test: impl Fn(&str) -> bool) -> Option<(String, bool)> {
    let own = latin(&tokens.first()?.key);
    if test(&own) {
        return Some((own, false));
    }
    let (phrase, _) = words.longest(&tokens[..1])?;
    Some((phrase.stands_for.clone().filter(|meant| test(meant))?, phrase.is_guess))
}

fn is_file(text: &str) -> bool {
    matches!(text.as_bytes(), [b'a'..=b'p'])
}

fn is_rank(text: &str) -> bool {
    text.parse().is_ok_and(|rank: u8| (1..=16).contains(&rank))
}

/// A square, whether it is a guess, and how many tokens spell it.
fn square(
    words: &Lexicon,
    tokens: &[Token],
    game: Option<&KnownGame>,
) -> Option<(String, bool, usize)> {
    if let Some(rules) = game.map(|game| &game.update.rules).filter(|it| !it.board().is_flat()) {
        let mut name = String::new();
        return (0..tokens.len().min(4)).find_map(|at| {
            let is_piece = |text: &str| text.len() <= 2 || text.contains(char::is_numeric);
            name += &spelt(words, &tokens[at..], is_piece).map_or("?".into(), |(piece, _)| piece);
            let name = crate::text::capitalised(&name);
            rules.square_named(&name).map(|_| (name, false, at + 1))
        });
    }
    let is_whole =
        |text: &str| text.split_at_checked(1).is_some_and(|it| is_file(it.0) && is_rank(it.1));
    if let Some((name, is_guess)) = spelt(words, tokens, is_whole) {
        return Some((name, is_guess, 1));
    }
    let (file, one) = spelt(words, tokens, is_file)?;
    let (rank, other) = spelt(words, &tokens[1..], is_rank)?;
    // In "e to e4" and "d for d4" the second word is no rank.
    let goes_on = other && spelt(words, &tokens[2..], is_whole).is_some();
    (!goes_on).then(|| (file + &rank, one || other, 2))
}

/// The file of "d pawn" or "a-pawn", and the tokens before "pawn". With no hyphen, "a" and "I" are only words.
fn pawns_file(words: &Lexicon, tokens: &[Token]) -> Option<(String, usize)> {
    let length = 1 + usize::from(tokens.get(1)?.key == "-");
    let (file, _) =
        spelt(words, tokens, |it| is_file(it) && (length > 1 || !matches!(it, "a" | "i")))?;
    let man = words.longest(tokens.get(length..=length)?)?.0.kind();
    (man == Some(Kind::PAWN)).then_some((file, length))
}

/// `18` for `l8`, on a board that has that file.
fn mistyped_square(token: &Token, game: Option<&KnownGame>) -> Option<(String, bool, usize)> {
    let name = format!("l{}", token.key.strip_prefix('1')?);
    game?.update.rules.square_named(&name).map(|_| (name, true, 1))
}

impl SpokenMove {
    /// Takes the next part. Returns how many tokens it has, and whether a move can end with it.
    fn take(
        &mut self,
        words: &Lexicon,
        tokens: &[Token],
        is_first: bool,
        game: Option<&KnownGame>,
    ) -> Option<(usize, bool)> {
        let token = tokens.first()?;
        if !self.wing.is_empty()
            && let Some((rank, is_guess)) = spelt(words, tokens, is_rank)
        {
            self.is_guess |= is_guess;
            return self.rank.replace(rank).is_none().then_some((1, true));
        }
        if (is_first || matches!(self.link, Some(Sense::With | Sense::Takes)))
            && let Some((file, length)) = pawns_file(words, tokens)
        {
            let is_victim = self.link == Some(Sense::Takes);
            *if is_victim { &mut self.to_file } else { &mut self.file } = Some(file);
            return Some((length, false));
        }
        let is_linked = self.link == Some(Sense::To) && self.to.is_some();
        let mistyped = || mistyped_square(token, game).filter(|_| is_first || is_linked);
        if let Some((name, is_guess, length)) = square(words, tokens, game).or_else(mistyped) {
            let follows_a_link = self.takes || self.link == Some(Sense::To);
            let may_follow = follows_a_link || length > 1 || self.names_his_square(game);
            if self.to.is_some() && (self.from.is_some() || !may_follow) {
                return None;
            }
            self.from = self.to.replace(name).or(self.from.take());
            self.is_spelt |= length > 1;
            self.is_guess |= is_guess;
            return Some((length, true));
        }
        let passes = words.longest(tokens).filter(|(it, _)| it.senses.has(Sense::EnPassant));
        if let Some((_, length)) = passes {
            (self.takes, self.is_en_passant) = (true, true);
            return Some((length, true));
        }
        let phrase = words.longest(&tokens[..1]).map(|(phrase, _)| phrase);
        if let Some((kind, phrase)) = phrase.and_then(|phrase| Some((phrase.kind()?, phrase))) {
            self.is_guess |= phrase.is_guess;
            return self.take_man(kind).then_some((1, true));
        }
        let has = |sense: &Sense| phrase.is_some_and(|phrase| phrase.senses.has(*sense));
        let links = [Sense::Takes, Sense::From, Sense::To, Sense::On, Sense::With];
        match links.into_iter().find(has) {
            Some(Sense::To | Sense::On | Sense::With) if is_first => return None,
            // In "takes a pawn" the French "a" links nothing.
            Some(Sense::To) if self.link == Some(Sense::Takes) => {}
            Some(link) => {
                self.takes |= link == Sense::Takes;
                self.link = Some(link);
            }
            None if is_first => return None,
            None if [Sense::Filler, Sense::Theirs, Sense::Plays].iter().any(has) => {}
            None => return None,
        }
        Some((1, false))
    }

    /// Whether the man that it names stands on the square that it has named.
    fn names_his_square(&self, game: Option<&KnownGame>) -> bool {
        let man = game.zip(self.to.as_ref()).and_then(|(game, name)| {
            game.update.state.board.position().man_at(game.rules().square_named(name)?)
        });
        man.is_some_and(|man| Some(man.kind) == self.kind)
    }

    fn take_man(&mut self, kind: Kind) -> bool {
        match (self.link, self.kind) {
            (Some(Sense::With), None) => self.kind = Some(kind),
            (Some(Sense::Takes), _) if self.victim.is_none() => {
                self.victim = Some(kind);
                self.from = self.to.take().or(self.from.take());
            }
            _ if self.to.is_some() || self.rank.is_some() => return false,
            (Some(Sense::To), Some(_)) => self.wing.push(kind.letter()),
            // The first man of "king's knight" only says which, and we do not hold him to it.
            (None, earlier) => {
                self.is_guess |= earlier.is_some();
                self.kind = Some(kind);
            }
            _ => return false,
        }
        true
    }

    fn is_whole(&self) -> bool {
        let says_more = self.kind.is_some() || self.from.is_some() || self.takes || self.is_spelt;
        let is_origin = self.link == Some(Sense::From);
        self.rank.is_some()
            || self.victim.is_some()
            || (self.to.is_some() && says_more && !is_origin)
    }

    /// "Knight takes" and "en passant" name no square, so they count only if just one move fits.
    fn only_capture(&self, game: &KnownGame) -> Option<Mention> {
        let says_which = self.is_en_passant || (self.takes && self.kind.is_some());
        let text = (says_which && game.is_his_turn()).then(|| self.on_board(game))??;
        Some(Mention { is_guess: true, is_faint: true, ..Mention::new(text, Some(game)) })
    }

    fn mention(&self, game: Option<&KnownGame>) -> Mention {
        let found = game.filter(|game| game.is_his_turn() && self.rank.is_none());
        let mut mention =
            Mention::new(found.and_then(|game| self.on_board(game)).unwrap_or(self.text()), game);
        mention.spellings.push(self.text());
        let is_moved = mention.legal.is_some_and(|legal| legal.from().is_some());
        // "The pawn on e5" is as likely to say where it stands.
        let is_moved_on = self.link == Some(Sense::On) && !self.takes && is_moved;
        // Words do not show whether a man is moved there or dropped there.
        let dropped = self.kind.zip(self.to.as_ref()).filter(|_| self.from.is_none());
        let dropped = dropped.map(|(kind, to)| format!("{}@{to}", kind.letter()));
        mention.rival = dropped.filter(|it| is_moved && game.is_some_and(|game| game.allows(it)));
        // The text leaves out some of what he said, such as the "d" of "d pawn to e4".
        let says_more = self.file.is_some()
            || self.to_file.is_some()
            || self.is_en_passant
            || (self.victim.is_some() && self.to.is_some());
        let is_contradicted = says_more
            && game.is_some_and(|game| match mention.legal {
                _ if self.is_conditional => true,
                Some(legal) => !self.fits(game, legal),
                None => mention.fits && self.on_board(game).is_none(),
            });
        mention.is_guess =
            self.is_guess || is_moved_on || is_contradicted || (self.takes && self.kind.is_none());
        mention.is_faint =
            is_moved_on || self.kind.is_none() && (self.from.is_none() || self.is_spelt);
        mention
    }

    fn text(&self) -> String {
        let letter =
            |kind: Option<Kind>| kind.map(|it| it.letter().to_string()).unwrap_or_default();
        let from = self.from.as_deref().unwrap_or_default();
        let link = if self.takes { "x" } else { "-" };
        let (man, piece) = (letter(self.kind), letter(self.kind.filter(|&it| it != Kind::PAWN)));
        match (&self.rank, &self.to) {
            (Some(rank), _) => format!("{man}-{}{rank}", self.wing),
            (None, None) => format!("{man}x{}", letter(self.victim)),
            (None, Some(to)) if from.is_empty() && !self.takes => format!("{piece}{to}"),
            (None, Some(to)) => format!("{piece}{from}{link}{to}"),
        }
    }

    /// Whether the move agrees with all that he said.
    fn fits(&self, game: &KnownGame, legal: Move) -> bool {
        let (rules, position) = (game.rules(), game.update.state.board.position());
        let kind = self.kind.or((self.from.is_none() && !self.takes).then_some(Kind::PAWN));
        let from = legal.from().map(|from| rules.square_name(from)).unwrap_or_default();
        let to = rules.square_name(legal.to());
        let victim = position.victim(legal).map(|man| man.kind);
        kind.is_none_or(|kind| kind == legal.kind())
            && self.from.as_ref().is_none_or(|named| *named == from)
            && self.file.as_ref().is_none_or(|file| from.starts_with(file))
            && self.to.as_ref().is_none_or(|named| *named == to)
            && self.to_file.as_ref().is_none_or(|file| to.starts_with(file))
            && (!self.takes || victim.is_some())
            && (!self.is_en_passant || legal.en_passant().is_some())
            && self.victim.is_none_or(|named| victim == Some(named))
    }

    /// The one legal move that fits, leaving open what a pawn becomes.
    fn on_board(&self, game: &KnownGame) -> Option<String> {
        if self.is_conditional {
            return None;
        }
        let (rules, board) = (&game.update.rules, &game.update.state.board);
        let found = board.legal(rules).into_iter().filter(|&legal| self.fits(game, legal));
        let mut texts = found.map(|legal| {
            notation::plain(rules, legal).split('=').next().unwrap_or_default().to_owned()
        });
        let first = texts.next()?;
        texts.all(|other| other == first).then_some(first)
    }
}

/// The piece in ", promoting to a rook" or " - queen" after a move, with how many tokens that takes and
/// whether they speak of promotion.
pub fn promotion(words: &Lexicon, tokens: &[Token]) -> Option<(Kind, usize, bool)> {
    let (mut at, mut is_said) = (0, false);
    while at < tokens.len().min(MOST_PARTS) {
        let found =
            words.all_at(&tokens[at..]).filter(|it| it.0.senses.has(Sense::Promotes)).last();
        let phrase = words.longest(&tokens[at..=at]).map(|(phrase, _)| phrase);
        let lettered = Kind::named(&tokens[at].key).filter(|_| is_said);
        let links = [Sense::Filler, Sense::Joins, Sense::To, Sense::Points];
        if let Some(kind) = phrase.filter(|it| !it.is_guess).and_then(|it| it.kind()).or(lettered) {
            let next = tokens.get(at + 1..=at + 1).filter(|next| next[0].is_word);
            let is_filler = |next| words.opens_with(next, &[Sense::Filler]);
            return next.is_none_or(is_filler).then_some((kind, at + 1, is_said));
        } else if let Some((_, length)) = found {
            (at, is_said) = (at + length, true);
        } else if !tokens[at].is_word || phrase.is_some_and(|it| it.senses.has_any(&links)) {
            at += 1;
        } else {
            break;
        }
    }
    None
}
