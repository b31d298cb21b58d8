//! What the sender means by his own words: something clear, something likely with a cause for doubt, or nothing.
//!
//! A line that is a keyword's command is taken as it stands. All the others are weighed together, game by
//! game, against the board and what we last asked. The words that this goes by are data; see
//! [`Lexicon`](crate::language::Lexicon).

mod accounting;
mod answers;
mod choice;
mod conditions;
mod doubts;
mod games;
mod known;
mod leave;
mod letters;
mod mention;
mod names;
mod other_words;
mod requests;
mod scan;
mod section;
mod sentence;
mod spoken;
mod written;

pub use known::{Knowledge, KnownGame};
pub use other_words::Leftovers;

use self::other_words::LineUse;
use self::section::MailSection;
use super::grammar::Parsed;
use super::lines::Line;
use crate::club::{Doubt, MAX_COMMANDS, Remarks};
use crate::ids::GameId;
use crate::language::lexicon::Sense;
use crate::language::tokens::tokens;

/// Nobody types more beside a move, and weighing words costs time.
const MOST_BYTES_WEIGHED: usize = 8000;
/// Past that, only the starts of a few lines that open with a move are weighed.
const SPARE_BYTES: usize = 500;

/// One of the sender's lines, or the part of it that is about one game.
struct OwnLine<'l> {
    index: usize,
    line: &'l Line,
    text: String,
    game: Option<GameId>,
    is_aside: bool,
}

impl OwnLine<'_> {
    /// His own line of a keyword is taken as it stands.
    fn is_weighed(&self) -> bool {
        self.is_aside || self.line.command().is_none_or(|command| command.is_move())
    }
}

#[derive(Default)]
pub struct Meaning {
    /// Commands and warnings, each with the place of its line.
    pub found: Vec<(usize, Parsed)>,
    pub remarks: Remarks,
    /// One for each line.
    pub uses: Vec<LineUse>,
    /// Some words take something back, perhaps for every game.
    pub retracts: bool,
}

/// Whether the line opens as a greeting does, or as the words before a move do.
pub fn opens_with_known_words(line: &Line) -> bool {
    let senses = [Sense::Chat, Sense::Plays, Sense::Filler];
    line.lang.lexicon().opens_with(&tokens(&line.folded), &senses)
}

pub fn of(lines: &[Line], known: &Knowledge, sender_name: &str) -> Meaning {
    let Some(lang) = lines.first().map(|line| &line.lang) else { return Meaning::default() };
    let mut meaning = Meaning { uses: vec![LineUse::default(); lines.len()], ..Meaning::default() };
    let names = known.names.iter().map(String::as_str).chain([sender_name]).flat_map(tokens);
    let names: Vec<String> = names.filter(|it| it.is_word).map(|it| it.key).collect();
    let (mut lines, named) = games::sort(lines, lang.lexicon());
    cut_to_size(&mut lines, &mut meaning.uses);
    let usual = known.game.as_ref().map(|game| game.id);
    let game_of = |own: &OwnLine| own.game.filter(|&game| Some(game) != usual);
    let mut games = Vec::new();
    for own in &lines {
        if !games.contains(&game_of(own)) && games.len() <= MAX_COMMANDS {
            games.push(game_of(own));
        }
        meaning.uses[own.index].is_unread |= !games.contains(&game_of(own));
    }
    meaning.uses.iter_mut().for_each(|it| it.is_unknown = it.is_unread);
    for game in games {
        let lines: Vec<&OwnLine> = lines.iter().filter(|own| game_of(own) == game).collect();
        let other = game.and_then(|game| known.other_game?(game));
        let board = if game.is_some() { other.as_ref() } else { known.game.as_ref() };
        MailSection::new(&lines, lang, board, known, game.is_none(), &names).read(&mut meaning);
    }
    meaning.found.sort_by_key(|(line, _)| *line);
    let names_another = usual.is_some() && named.iter().any(|&game| Some(game) != usual);
    for (_, parsed) in &mut meaning.found {
        if let Parsed::Command(parsed) = parsed
            && parsed.command.is_move()
        {
            let elsewhere = (names_another && parsed.game.is_none()).then_some(Doubt::Elsewhere);
            parsed.doubt =
                parsed.doubt.or(elsewhere).or(meaning.retracts.then_some(Doubt::Correction));
        }
    }
    meaning
}

fn cut_to_size(lines: &mut [OwnLine], uses: &mut [LineUse]) {
    let mut room = MOST_BYTES_WEIGHED + SPARE_BYTES;
    for own in lines.iter_mut().filter(|own| own.is_weighed()) {
        let keep =
            if own.line.command().is_some() { room } else { room.saturating_sub(SPARE_BYTES) };
        if own.text.len() > keep {
            uses[own.index].is_unread |= !own.line.is_accounted;
            // Half a move could be another move.
            let last_space = own.text.get(..keep).and_then(|start| start.rfind(' '));
            own.text.truncate(last_space.unwrap_or(0));
        }
        room -= own.text.len();
    }
}
