//! Moves in the piece letters of the reader's own language. The English ones count too, so where the two
//! disagree he is asked.

use super::known::KnownGame;
use super::mention::Mention;
use super::written::{Surroundings, first_move};
use crate::club::{Command, Doubt, GameAction, ParsedCommand, Question};
use crate::game::condition_line;
use crate::reading::grammar;
use crate::reading::lines::Line;

fn is_flat(game: Option<&KnownGame>) -> bool {
    game.is_some_and(|game| game.update.rules.board().is_flat())
}

/// The move that `body` starts with and the characters that it takes, if his letters make a difference to it.
/// `head` is its number.
pub fn read(head: &str, body: &str, around: Surroundings) -> Option<(Mention, usize)> {
    let letters = Some(around.lang.lexicon()).filter(|it| it.has_own_letters())?;
    let (typed, rest) = body.split_at(body.find(' ').unwrap_or(body.len()));
    let reading = |word: &str| first_move(&format!("{head}{word}{rest}"), around);
    let has_board = around.game.is_some() && !around.is_conditional;
    let Some([own, english]) = letters.both_readings(typed, is_flat(around.game)) else {
        let relettered = letters.move_in_english_on(typed, is_flat(around.game));
        let own = Some(relettered).filter(|it| it != typed).and_then(|it| reading(&it))?;
        // His letter may also be a file with a phone's capital, or a column in TessChess.
        let as_typed = reading(typed).filter(|(it, _)| has_board && it.fits && !own.0.fits);
        let is_guess = is_flat(around.game);
        return Some(as_typed.map_or(own, |(it, length)| (Mention { is_guess, ..it }, length)));
    };
    let is_pawn = own.contains('P');
    let ((mut own, length), (english, _)) = reading(&own).zip(reading(&english))?;
    let spellings = [own.text.clone(), english.text.clone()];
    let is_own = if has_board && own.fits != english.fits { own.fits } else { !is_pawn };
    let is_either = has_board && own.fits && english.fits;
    if !is_own && !is_either {
        // Few people write a pawn's letter, so where no pawn can go there it is the English piece's.
        own = Mention { is_guess: !is_pawn, ..english };
    } else if is_either && !own.is_same(&english) {
        own.rival = Some(english.text);
    }
    own.is_guess |= around.is_conditional;
    own.spellings.extend(spellings);
    Some((own, length))
}

/// Reads the moves of a keyword's line again, now that there is a board. `played` is the move in the same mail.
pub fn settle(parsed: &mut ParsedCommand, line: &Line, game: &KnownGame, played: Option<&str>) {
    let (letters, is_flat) = (line.lang.lexicon(), is_flat(Some(game)));
    if !letters.has_own_letters() || moves_of(&parsed.command).is_none() {
        return;
    }
    let read = |reletter: &dyn Fn(&str) -> String| {
        grammar::parse_lettered(&line.typed, &line.lang, reletter).command().cloned()
    };
    let usual = |word: &str| letters.move_in_english_on(word, is_flat);
    let other = |word: &str| {
        let mut both = letters.both_readings(word, is_flat).into_iter().flatten();
        both.find(|it| *it != usual(word)).unwrap_or_else(|| usual(word))
    };
    let Some((usual, other)) = read(&usual).zip(read(&other)) else { return };
    let is_condition = matches!(usual, Command::Game(GameAction::If(_)));
    let is_possible = |command: &Command| {
        let before = played.filter(|_| is_condition).map(str::to_owned);
        let moves: Vec<_> =
            before.into_iter().chain(moves_of(command).unwrap_or_default()).collect();
        let known = moves.split(|it| it == "*").next().unwrap_or_default();
        game.update.preview(known, game.notation).is_ok()
    };
    let has_rival = other != usual && is_possible(&other);
    parsed.command = if has_rival && !is_possible(&usual) { other } else { usual };
    if has_rival && let Command::Game(GameAction::If(steps)) = &parsed.command {
        // His own line would not show which move we took it for.
        (parsed.line, parsed.doubt) = (condition_line(steps), Some(Doubt::Spelling));
    }
}

fn moves_of(command: &Command) -> Option<Vec<String>> {
    match command {
        Command::Game(GameAction::If(steps)) => Some(
            steps.iter().flat_map(|step| step.when.iter().chain([&step.then])).cloned().collect(),
        ),
        Command::Game(GameAction::Undo(Some(taken))) => Some(vec![taken.clone()]),
        Command::Question(Question::Try(moves)) => Some(moves.clone()),
        _ => None,
    }
}
