//! Moves in notation, with the piece letters of any language.

use super::known::KnownGame;
use super::letters;
use super::mention::Mention;
use crate::chess::notation::{self, Misread, Notation, looks_like_move};
use crate::chess::rules::Kind;
use crate::language::Language;
use crate::language::lexicon::PieceLetter;
use crate::reading::grammar::{LONGEST_MOVE, leading_move};
use crate::text::fold::clip;

/// What bears on the reading of a move, from the words around it.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub game: Option<&'a KnownGame<'a>>,
    pub lang: &'a Language,
    /// The languages other than English that the mail shows signs of.
    pub languages: &'a [&'static str],
    /// The words of his own name and of the other players', as tokens have them.
    pub names: &'a [String],
    /// The line before ends with a courtesy, and this one may sign the mail.
    pub may_sign: bool,
    /// The last round number written.
    pub round: Option<u32>,
    /// It follows an "if", so it is for a later board.
    pub is_conditional: bool,
}

/// The move that the text starts with, and how many characters it takes.
pub fn read(text: &str, around: Surroundings) -> Option<(Mention, usize)> {
    let text = clip(text, LONGEST_MOVE + 1);
    let body = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let body = if body.starts_with(['.', ')', ' ']) { body } else { text };
    let body = body.trim_start_matches(['.', ')', ' ']);
    let head = &text[..text.len() - body.len()];
    let number = head.trim_end_matches(['.', ')', ' ']).parse().ok();
    let lang = around.game.map_or(around.lang, |game| around.lang.for_game(&game.update.rules));
    let around = Surroundings { round: number.or(around.round), lang, ..around };

    let (mut mention, length) =
        letters::read(head, body, around).or_else(|| in_any_letters(text, head, body, around))?;
    mention.is_faint = !mention.text.contains(char::is_alphabetic) && !mention.text.contains('-');
    // "7163." is a move and a full stop.
    if length > head.len() {
        (mention.number, mention.has_dots) = (number, head.matches('.').count() > 1);
    }
    Some((mention, length))
}

fn in_any_letters(
    text: &str,
    head: &str,
    body: &str,
    around: Surroundings,
) -> Option<(Mention, usize)> {
    let all = around.lang.lexicon().foreign_letters().iter();
    let foreign: Vec<_> = all.filter_map(|own| lettered(head, body, own, around)).collect();
    let spellings =
        foreign.iter().map(|(_, (mention, _))| mention.text.clone()).collect::<Vec<_>>();
    let (mut mention, length) = choose(body, first_move(text, around), foreign, around)?;
    mention.spellings.extend(spellings);
    Some((mention, length))
}

pub fn first_move(text: &str, around: Surroundings) -> Option<(Mention, usize)> {
    let mut played = leading_move(text, around.lang)?;
    // A promotion to no piece that a pawn may become deserves its reason.
    let after: Vec<char> = text.chars().skip(played.chars().count()).take(3).collect();
    if let ['=', piece, rest @ ..] = after.as_slice()
        && piece.is_alphabetic()
        && !rest.iter().any(|c| c.is_alphanumeric())
    {
        played.extend(['=', *piece]);
    }
    let mention =
        |text: &str| Mention { round: around.round, ..Mention::new(text.into(), around.game) };
    let mut whole = mention(&played);
    // `e4 e5` is one move from square to square, or two moves of a score.
    if let Some((first, second)) = played.rsplit_once(' ')
        && (whole.legal.is_none() || around.is_conditional)
        && first.ends_with(|c: char| c.is_ascii_digit())
        && looks_like_move(first, around.lang.alphabet())
        && looks_like_move(second, around.lang.alphabet())
        && (around.is_conditional || mention(first).is_in_score(around.game))
    {
        whole = mention(first);
    }
    // "Queen to B3" is Qf3 in descriptive notation, but he may mean b3.
    if let Some(((game, legal), (man, last))) =
        around.game.zip(whole.legal).zip(played.split_once(" to "))
    {
        let square = game.rules().square_named(&last.to_lowercase());
        whole.is_guess = man.len() > 3
            && game.notation != Notation::Descriptive
            && square.is_some_and(|it| it != legal.to());
    }
    let length = whole.text.chars().count();
    Some((whole, length))
}

type Lettered<'a> = (&'a PieceLetter, (Mention, usize));

/// The move, if its body starts with this letter of another language.
fn lettered<'a>(
    head: &str,
    body: &str,
    own: &'a PieceLetter,
    around: Surroundings,
) -> Option<Lettered<'a>> {
    let typed = body.get(..own.letter.len())?;
    if typed.to_lowercase() != own.letter.to_lowercase() {
        return None;
    }
    let rest = &body[typed.len()..];
    // "A e4", "D2-D4" and TessChess's "Ab11" have no piece in them.
    let is_apart = rest.starts_with(' ') && (typed != own.letter || typed == "A");
    let is_square =
        |game: &KnownGame| body.get(..4).is_some_and(|it| game.rules().square_named(it).is_some());
    let is_file =
        rest.starts_with(|c: char| c.is_ascii_digit()) && leading_move(body, around.lang).is_some();
    // `PxP` and `R-B1` are descriptive, which only English has here.
    let first_word = rest.trim_start().split(' ').next().unwrap_or_default();
    let is_descriptive = rest.starts_with('-') || !first_word.contains(char::is_numeric);
    // A drop is the one move in which English writes the pawn's letter.
    let is_pawn_drop = body.starts_with("P@");
    if is_apart || is_file || is_descriptive || is_pawn_drop || around.game.is_some_and(is_square) {
        return None;
    }
    let (mention, length) = first_move(&format!("{head}{}{rest}", own.kind.letter()), around)?;
    Some((own, (mention, length + typed.chars().count() - 1)))
}

fn choose(
    body: &str,
    english: Option<(Mention, usize)>,
    foreign: Vec<Lettered>,
    around: Surroundings,
) -> Option<(Mention, usize)> {
    let is_capital = body.starts_with(char::is_uppercase);
    let Some((mut english, length)) = english else {
        let (_, (mention, length)) = foreign.into_iter().max_by_key(|(_, (it, _))| it.fits)?;
        // A Cyrillic К looks like the English king's letter.
        let is_guess = !is_capital || body.starts_with('К');
        return (is_capital || mention.fits).then_some((Mention { is_guess, ..mention }, length));
    };
    let Some(game) = around.game else { return Some((english, length)) };
    // A phone makes a capital of the file in `dxe5`, which is then the queen's move in five languages.
    let is_a_piece =
        game.update.rules.kinds().any(|it| it != Kind::PAWN && body.starts_with(it.letter()));
    if around.is_conditional {
        english.is_guess |= is_capital && !is_a_piece && !foreign.is_empty();
        return Some((english, length));
    }
    if !english.fits
        && let Err(Misread::GermanLetter { in_english, .. }) = game.read(&english.text)
    {
        let mention = Mention::new(in_english, around.game);
        return Some((Mention { round: around.round, ..mention }, length));
    }
    let mut others = foreign.into_iter().filter(|(_, (other, other_length))| {
        other.fits && !other.is_same(&english) && *other_length >= length
    });
    let Some(first) = others.next() else { return Some((english, length)) };
    let is_hinted = |own: &PieceLetter| around.languages.contains(&own.language);
    let (own, (other, other_length)) = others.find(|(own, _)| is_hinted(own)).unwrap_or(first);
    // English seldom writes a pawn's letter, as in `Pf3`.
    let is_unenglish = !own.letter.is_ascii()
        || (own.letter == "P" && body[1..].starts_with(|c| matches!(c, 'a'..='p')));
    let is_settled = english.fits && (!is_capital || game.notation == Notation::German);
    if !is_settled && (is_hinted(own) || is_unenglish || (!english.fits && is_capital)) {
        return Some((Mention { is_guess: true, ..other }, other_length));
    }
    if !is_settled && english.fits && !is_a_piece {
        english.rival = Some(other.text);
    }
    Some((english, length))
}

/// A last look at a line of one word that is shaped like no move: `oo`, `ed`, or a square off the board.
pub fn lone_word(word: &str, game: &KnownGame) -> Option<Mention> {
    let guess = |text: String| Mention { is_guess: true, ..Mention::new(text, Some(game)) };
    let (rules, board) = (&game.update.rules, &game.update.state.board);
    if word.len() > 12 || !game.is_his_turn() {
        return None;
    }
    let is_square = word.starts_with(char::is_alphabetic) && word.ends_with(char::is_numeric);
    match game.read(word) {
        Ok(_) => return Some(guess(word.into())),
        Err(Misread::Unreadable { .. }) if rules.board().is_flat() => {}
        Err(_) if is_square => return Some(guess(word.into())),
        Err(_) => {}
    }
    let files = word.to_lowercase().replacen(['x', ':'], "", 1);
    let file = |square| rules.square_name(square).chars().take(1).collect::<String>();
    let mut captures = board.legal(rules).into_iter().filter(|&legal| {
        legal.kind() == Kind::PAWN
            && board.position().victim(legal).is_some()
            && legal.from().is_some_and(|from| file(from) + &file(legal.to()) == files)
    });
    let only = captures.next().filter(|_| captures.next().is_none())?;
    Some(guess(notation::plain(rules, only)))
}
