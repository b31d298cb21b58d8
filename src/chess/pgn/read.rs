//! Text to records, with every move checked by the rules.

use std::cell::LazyCell;
use std::sync::Arc;

use rayon::prelude::*;

use super::letters::{PIECE_LETTERS, in_english, variation_in_english};
use super::result::{self, RecordedResult, WrittenResult};
use super::scan::{At, Sheet, scan};
use super::write::{BOTH_LOST, LOST_TURN};
use super::{
    Annotation, Details, RULES_TAG, ReadMove, Record, RecordError, RecordFlaw, Tag, excerpt,
};
use crate::chess::notation::{self, Misread, Notation, Step};
use crate::chess::rules::{BoardResult, FenError, Impossibility, Kings, Rules, State};
use crate::chess::variants::{self, Definition, Library};
use crate::text::one_line;

/// What a record with no Variant tag means to other programs.
pub const USUAL_GAME: &str = "chess";
/// More than the longest game of chess that the rules allow.
pub const MOST_PLIES: usize = 20_000;
const NULL_MOVES: [&str; 5] = [LOST_TURN, "Z0", "0000", "@@@@", "null"];
/// The standard's values of Termination for a game that was not played to its end.
const CUT_SHORT: [&str; 6] =
    ["abandoned", "adjudication", "death", "emergency", "rules infraction", "time forfeit"];

/// Each game in the file, or its first fault. A game with no Variant tag is `fallback`, or else chess.
/// `language` is the code of the one whose piece letters the file has, if that is known.
pub fn read_each(
    text: &str,
    library: &Library,
    fallback: Option<&Rules>,
    language: Option<&str>,
) -> Result<Vec<Result<Record<ReadMove>, RecordError>>, RecordError> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // Joined files keep their byte order marks, and DOS ended a file with Ctrl-Z.
    let text = text.replace(['\u{feff}', '\u{1a}', '\0'], "");
    let sheets = scan(&text);
    if sheets.is_empty() {
        return Err(RecordError::Empty);
    }
    let record = |(place, sheet): (usize, Result<_, _>)| {
        GameReader { number: place + 1, sheet: &sheet?, library, language }.record(fallback)
    };
    Ok(sheets.into_par_iter().enumerate().map(record).collect())
}

/// The moves, and the board after them.
type Replayed = (Vec<ReadMove>, State);

struct GameReader<'a> {
    /// The game's place in the file.
    number: usize,
    sheet: &'a Sheet<'a>,
    library: &'a Library,
    language: Option<&'a str>,
}

impl GameReader<'_> {
    fn record(&self, fallback: Option<&Rules>) -> Result<Record<ReadMove>, RecordError> {
        let rules = self.rules(fallback)?;
        let shuffled = self.sheet.known("FEN").and_then(|fen| variants::fitting(&rules, fen.item));
        let rules = shuffled.as_ref().unwrap_or(&rules);
        let start = self.start(rules)?;
        let board = start.clone().unwrap_or_else(|| rules.start());
        let gap = self.sheet.number_after_a_gap(board.round()).filter(|_| rules.seat_count() == 2);
        if let Some(At { line, item: before }) = gap {
            return Err(self.error(line, RecordFlaw::MovesMissing { before }));
        }
        let (moves, state) = self.moves(rules, &board)?;
        Ok(Record {
            variant: rules.name().into(),
            options: rules.options().into(),
            start,
            moves,
            result: self.result(rules, &state)?,
            details: self.details(rules),
        })
    }

    fn details(&self, rules: &Rules) -> Details {
        let mut details = Details { players: vec![None; rules.seat_count()], ..Details::default() };
        for At { item: (name, value), .. } in &self.sheet.tags {
            let about = (1..=name.len()).find_map(|length| rules.seat_named(name.get(..length)?));
            let is_fen = name.eq_ignore_ascii_case("FEN");
            let value = if is_fen { &without_stale_rights(rules, value) } else { value };
            let tag = Tag { about, ..Tag::new(name, one_line(value)) };
            match rules.seat_named(name).and_then(|seat| details.players.get_mut(seat.index())) {
                Some(player) => *player = player.take().or(tag.is_known().then_some(tag.value)),
                None => details.tags.push(tag),
            }
        }
        let lost: Vec<_> =
            (0..).zip(&self.sheet.moves).filter(|it| it.1.item == LOST_TURN).collect();
        let reads_all = |it: &[&str; 5]| {
            self.sheet.moves.iter().all(|own| in_english(&own.item, *it).is_some())
        };
        let languages = LazyCell::new(|| {
            Vec::from_iter(self.languages(rules).map(|it| it.1).filter(reads_all))
        });
        for (after, annotation) in &self.sheet.annotations {
            let lost_before = lost.partition_point(|(index, _): &(usize, _)| index < after);
            let annotation = match annotation {
                Annotation::Variation(text) => {
                    Annotation::Variation(variation_in_english(text, &languages))
                }
                other => other.clone(),
            };
            details.annotations.push((after - lost_before, annotation));
        }
        details
    }

    fn error(&self, line: usize, reason: RecordFlaw) -> RecordError {
        RecordError::Malformed { game: self.number, line, reason }
    }

    fn start(&self, rules: &Rules) -> Result<Option<State>, RecordError> {
        match (self.sheet.known("FEN"), self.sheet.known("SetUp")) {
            (Some(fen), _) => rules
                .read_fen(&without_stale_rights(rules, fen.item))
                .map(|start| Some(start).filter(|start| *start != rules.start()))
                .map_err(|error| self.error(fen.line, RecordFlaw::Position(error))),
            (None, Some(set_up)) if set_up.item != "0" => {
                Err(self.error(set_up.line, RecordFlaw::NoPosition))
            }
            (None, _) => Ok(None),
        }
    }

    fn rules(&self, fallback: Option<&Rules>) -> Result<Arc<Rules>, RecordError> {
        let (variant, options) = (self.sheet.known("Variant"), self.sheet.known("Options"));
        let fallback = fallback.filter(|_| variant.is_none());
        // Only the record of a club's own game has this, whatever that game is called.
        let digest = self.sheet.known(RULES_TAG).map(|tag| tag.item);
        let is_usual = |name: &str| ["normal", "from position"].contains(&&*name.to_lowercase());
        let name = match &variant {
            Some(name) if is_usual(name.item) && digest.is_none() => USUAL_GAME,
            Some(name) => name.item,
            None => fallback.map_or(USUAL_GAME, Rules::name),
        };
        let fault = |tag: Option<At<&str>>, error| {
            self.error(tag.map_or(1, |tag| tag.line), RecordFlaw::Game(error))
        };
        let game = self.library.matching(name, digest).map_err(|error| fault(variant, error))?;
        let given = options.as_ref().map(|options| split_options(game, options.item));
        let given = given.or_else(|| Some(fallback?.options().into())).unwrap_or_default();
        self.library.compiled(game, &given).map_err(|error| fault(options.or(variant), error))
    }

    /// Those whose piece letters the game may be written in.
    fn languages(&self, rules: &Rules) -> impl Iterator<Item = (&'static str, [&'static str; 5])> {
        let has_usual_men =
            rules.board().is_flat() && rules.men().iter().all(|man| man.keyword().is_some());
        let is_possible = move |code| has_usual_men && self.language.is_none_or(|it| it == code);
        PIECE_LETTERS.into_iter().filter(move |it| is_possible(it.0))
    }

    /// One language's piece letters must read the whole game.
    fn moves(&self, rules: &Rules, start: &State) -> Result<Replayed, RecordError> {
        let written = &self.sheet.moves;
        if let Some(beyond) = written.get(MOST_PLIES) {
            return Err(self.error(beyond.line, RecordFlaw::TooManyMoves));
        }
        let mut readings: Vec<(&str, Vec<String>)> = Vec::new();
        for (code, letters) in self.languages(rules) {
            let texts: Option<Vec<_>> =
                written.iter().map(|it| in_english(&it.item, letters)).collect();
            let is_new = |texts: &Vec<String>| readings.iter().all(|(_, old)| old != texts);
            readings.extend(texts.filter(is_new).map(|texts| (code, texts)));
        }
        let has_no_language = readings.is_empty() && self.languages(rules).count() > 1;
        if readings.is_empty() {
            readings.push(("en", written.iter().map(|it| it.item.clone()).collect()));
        }
        let (mut read, mut furthest) = (None::<(&str, Replayed)>, (0, RecordError::Empty));
        for (code, texts) in readings {
            match (self.replay(rules, start.clone(), &texts), &read) {
                (Ok(replayed), Some((first, other))) if replayed != *other => {
                    return Err(self.error(written[0].line, RecordFlaw::TwoLanguages(first, code)));
                }
                (Ok(replayed), _) => read = read.or(Some((code, replayed))),
                (Err(fault), _) if fault.0 > furthest.0 => furthest = fault,
                (Err(_), _) => {}
            }
        }
        let is_foreign = |it: &&At<String>| {
            let is_letter = |c: char| c.is_uppercase() && !"KQRBNPO".contains(c);
            has_no_language && it.item.starts_with(is_letter) && !NULL_MOVES.contains(&&*it.item)
        };
        read.map(|(_, replayed)| replayed).ok_or_else(|| {
            match written.get(furthest.0.wrapping_sub(1)).filter(is_foreign) {
                Some(it) => self.error(it.line, RecordFlaw::NoLanguage(excerpt(&it.item))),
                None => furthest.1,
            }
        })
    }

    /// A fault comes with the place of its move, from 1.
    fn replay(
        &self,
        rules: &Rules,
        mut state: State,
        texts: &[String],
    ) -> Result<Replayed, (usize, RecordError)> {
        let mut entries = Vec::new();
        for (place, (written, text)) in (1..).zip(self.sheet.moves.iter().zip(texts)) {
            // The rules know who loses a turn. Of two seats, neither does if having no move ends the game.
            let always_moves = matches!(rules.laws().kings, Kings::Mate | Kings::Plain);
            if written.item == LOST_TURN && (rules.seat_count() > 2 || !always_moves) {
                continue;
            } else if NULL_MOVES.contains(&written.item.as_str()) {
                return Err((place, self.error(written.line, RecordFlaw::NullMove)));
            }
            state.play_on();
            let misread = |why: Misread| RecordError::Move {
                game: self.number,
                line: written.line,
                round: state.round(),
                seat: rules.seat_title(state.position().turn()).into(),
                text: excerpt(&written.item),
                reason: why.into(),
            };
            let step = step(rules, &state, text).map_err(|why| (place, misread(why)))?;
            entries.push(ReadMove { step, plain: step.plain(rules) });
            step.play(rules, &mut state);
        }
        Ok((entries, state))
    }

    fn result(&self, rules: &Rules, state: &State) -> Result<RecordedResult, RecordError> {
        let on_board = |outcome: &BoardResult| RecordedResult::Decided(outcome.winners.clone());
        let termination = self.sheet.known("Termination").map(|tag| tag.item.to_lowercase());
        let is_cut_short =
            termination.as_ref().is_some_and(|how| CUT_SHORT.iter().any(|it| how.contains(it)));
        let Some(At { line, item: verdict }) = self.declared_result()? else {
            return Ok(match termination {
                Some(how) if how == BOTH_LOST => RecordedResult::BothLost,
                _ if is_cut_short => RecordedResult::Annulled,
                _ => state.outcome().map(on_board).unwrap_or_default(),
            });
        };
        let declared = verdict.of(rules).map_err(|reason| self.error(line, reason))?;
        // An arbiter can overrule a mate, but then the record says how the game ended.
        let binding = state.outcome().filter(|it| it.ending.is_final() && !is_cut_short);
        match binding.map(on_board).filter(|on_board| *on_board != declared) {
            Some(on_board) => {
                let [declared, on_board] =
                    [declared, on_board].map(|it| result::written(rules, &it));
                Err(self.error(line, RecordFlaw::ResultAgainstMoves { declared, on_board }))
            }
            None => Ok(declared),
        }
    }

    /// From the tag or the end of the moves; `None` if neither says that the game is over.
    fn declared_result(&self) -> Result<Option<At<WrittenResult>>, RecordError> {
        let parsed = |tag: At<&str>| match WrittenResult::from_tag(tag.item) {
            Some(item) => Ok(At { line: tag.line, item }),
            None => Err(self.error(tag.line, RecordFlaw::NotAResult(excerpt(tag.item)))),
        };
        let is_over = |verdict: &At<WrittenResult>| verdict.item != WrittenResult::Unfinished;
        let tagged = self.sheet.known("Result").map(parsed).transpose()?.filter(is_over);
        match (tagged, self.sheet.result.filter(is_over)) {
            (Some(tagged), Some(closing)) if tagged.item != closing.item => {
                Err(self.error(closing.line, RecordFlaw::ResultAgainstTag { line: tagged.line }))
            }
            (tagged, closing) => Ok(closing.or(tagged)),
        }
    }
}

/// Programs leave KQkq in the position of a game at odds. A right without its king and rook means nothing.
fn without_stale_rights(rules: &Rules, fen: &str) -> String {
    let Some(rights) = fen.split_whitespace().nth(2) else { return fen.into() };
    let with = |kept: &str| fen.replacen(&format!(" {rights}"), &format!(" {kept}"), 1);
    let is_stale = |fen: &str| {
        matches!(rules.read_fen(fen), Err(FenError::Impossible(Impossibility::Castling { .. })))
    };
    if !is_stale(fen) {
        return fen.into();
    }
    let kept: String =
        rights.chars().filter(|right| !is_stale(&with(&right.to_string()))).collect();
    with(if kept.is_empty() { "-" } else { &kept })
}

/// In TessChess a square has a capital too, so there German letters are tried move by move.
fn step(rules: &Rules, state: &State, text: &str) -> Result<Step, Misread> {
    notation::read_step(rules, state, text, Notation::Long).or_else(|why| match why {
        Misread::Unreadable { .. } | Misread::GermanLetter { .. } if !rules.board().is_flat() => {
            notation::read_step(rules, state, text, Notation::German).map_err(|_| why)
        }
        _ => Err(why),
    })
}

/// Options are separated by spaces, but a way of moving in words can hold some too: `p1.R=rook + knight`.
fn split_options(game: &Definition, text: &str) -> Vec<String> {
    let mut options: Vec<String> = Vec::new();
    for word in text.split_whitespace().map(|word| word.trim_end_matches(',')) {
        let goes_on = |last: &&mut String| last.contains('.') && !variants::is_option(game, word);
        match options.last_mut().filter(goes_on) {
            Some(way) => way.extend([" ", word]),
            None => options.push(word.into()),
        }
    }
    options
}
