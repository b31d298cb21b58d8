//! Text to records, with every move checked by the rules.

use chrono::NaiveDate;

use super::result::{self, WrittenResult};
use super::scan::{At, Sheet, scan};
use super::write::LOST_TURN;
use super::{Record, RecordError, RecordFlaw, RecordedMove, excerpt};
use crate::chess::notation::{self, Misread, Notation, Step};
use crate::chess::rules::{Game, Seat, State};
use crate::chess::variants;
use crate::text::decode;

/// What a record with no Variant tag means to other programs.
pub const USUAL_GAME: &str = "chess";
const USUAL_START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";

/// Every game in the file, or the first fault. A game with no Variant tag is `fallback`, or else chess.
pub fn read(bytes: &[u8], fallback: Option<&Game>) -> Result<Vec<Record>, RecordError> {
    let text = decode(bytes).replace("\r\n", "\n").replace('\r', "\n");
    // Joined files keep their byte order marks, and DOS ended a file with Ctrl-Z.
    let text = text.replace(['\u{feff}', '\u{1a}', '\0'], "");
    let sheets = scan(&text)?;
    if sheets.is_empty() {
        return Err(RecordError::Empty);
    }
    (1..)
        .zip(&sheets)
        .map(|(number, sheet)| GameReader { number, sheet }.record(fallback))
        .collect()
}

struct GameReader<'a> {
    /// The game's place in the file.
    number: usize,
    sheet: &'a Sheet<'a>,
}

impl GameReader<'_> {
    fn record(&self, fallback: Option<&Game>) -> Result<Record, RecordError> {
        self.refuse_set_position()?;
        let game = self.game(fallback)?;
        let (moves, state) = self.replay(&game)?;
        let text = |name: &str| self.sheet.known(name).map(|value| value.item.to_string());
        let player = |seat| {
            text(
                self.sheet
                    .tags
                    .iter()
                    .map(|tag| tag.item.0)
                    .find(|name| game.seat_named(name) == Some(seat))?,
            )
        };
        Ok(Record {
            variant: game.name().into(),
            options: game.options().into(),
            event: text("Event").unwrap_or_default(),
            site: text("Site").unwrap_or_default(),
            date: text("Date").and_then(|date| {
                NaiveDate::parse_from_str(&date.replace(['-', '/'], "."), "%Y.%m.%d").ok()
            }),
            round: text("Round"),
            players: game.seats().into_iter().map(player).collect(),
            moves,
            winners: self.winners(&game, &state)?,
            termination: text("Termination"),
        })
    }

    fn error(&self, line: usize, reason: RecordFlaw) -> RecordError {
        RecordError::Malformed { game: self.number, line, reason }
    }

    fn refuse_set_position(&self) -> Result<(), RecordError> {
        let set = match self.sheet.known("FEN") {
            Some(fen) => (!fen.item.starts_with(USUAL_START)).then_some(fen),
            None => self.sheet.known("SetUp").filter(|set_up| set_up.item != "0"),
        };
        set.map_or(Ok(()), |tag| Err(self.error(tag.line, RecordFlaw::SetPosition)))
    }

    fn game(&self, fallback: Option<&Game>) -> Result<Game, RecordError> {
        let (variant, options) = (self.sheet.known("Variant"), self.sheet.known("Options"));
        let fallback = fallback.filter(|_| variant.is_none());
        let name = match &variant {
            Some(name)
                if ["normal", "from position"].contains(&name.item.to_lowercase().as_str()) =>
            {
                USUAL_GAME
            }
            Some(name) => name.item,
            None => fallback.map_or(USUAL_GAME, |game| game.name()),
        };
        let given = options.as_ref().map(|options| split_options(name, options.item));
        let given = given.or_else(|| Some(fallback?.options().into())).unwrap_or_default();
        let at_fault = options.filter(|_| variants::canonical_name(name).is_some()).or(variant);
        variants::load(name, &given).map_err(|error| {
            self.error(at_fault.map_or(1, |tag| tag.line), RecordFlaw::Game(error))
        })
    }

    fn replay(&self, game: &Game) -> Result<(Vec<RecordedMove>, State), RecordError> {
        let (mut entries, mut state) = (Vec::new(), game.start());
        for written in &self.sheet.moves {
            // The rules know who loses a turn. With two seats nobody does, and this is an analyst's null move.
            if written.item == LOST_TURN && game.seat_count() > 2 {
                continue;
            }
            let (seat, round) = (state.position().turn(), state.round());
            match step(game, &state, &written.item)
                .map_err(|why| self.misread(game, &state, written, why))?
            {
                Step::Move(mv) => {
                    let forms = notation::write(game, &state, mv);
                    entries.push(RecordedMove {
                        seat,
                        round,
                        plain: forms.plain,
                        text: forms.short,
                    });
                    state.play(game, mv);
                }
                Step::Out(seat) => {
                    let text = notation::out(game, seat);
                    entries.push(RecordedMove { seat, round, plain: text.clone(), text });
                    state.withdraw(game, seat);
                }
            }
        }
        Ok((entries, state))
    }

    fn misread(
        &self,
        game: &Game,
        state: &State,
        written: &At<String>,
        why: Misread,
    ) -> RecordError {
        RecordError::Move {
            game: self.number,
            line: written.line,
            round: state.round(),
            seat: game.seat_title(state.position().turn()).into(),
            text: excerpt(&written.item),
            reason: why.into(),
        }
    }

    fn winners(&self, game: &Game, state: &State) -> Result<Option<Vec<Seat>>, RecordError> {
        let on_board = state.outcome().map(|outcome| outcome.winners.clone());
        let Some(At { line, item: verdict }) = self.declared_result()? else { return Ok(on_board) };
        let declared = verdict.winners(game).map_err(|reason| self.error(line, reason))?;
        // An arbiter can overrule the board, but then the record says how the game ended.
        if on_board.is_some() && on_board != declared && self.sheet.known("Termination").is_none() {
            let [declared, on_board] =
                [declared, on_board].map(|winners| result::written(game, winners.as_deref()));
            return Err(self.error(line, RecordFlaw::ResultAgainstMoves { declared, on_board }));
        }
        Ok(declared)
    }

    /// From the tag or the end of the moves; `None` if neither says that the game is over.
    fn declared_result(&self) -> Result<Option<At<WrittenResult>>, RecordError> {
        let parsed = |tag: At<&str>| match WrittenResult::parse(tag.item) {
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

/// A file has no setting to say that its piece letters are German, so they are tried when English ones fail.
fn step(game: &Game, state: &State, text: &str) -> Result<Step, Misread> {
    notation::read_step(game, state, text, Notation::Long).or_else(|why| match why {
        Misread::Unreadable { .. } | Misread::GermanLetter { .. } => {
            notation::read_step(game, state, text, Notation::German).map_err(|_| why)
        }
        _ => Err(why),
    })
}

/// Options are separated by spaces, but a way of moving in words can hold some too: `p1.R=rook + knight`.
fn split_options(game: &str, text: &str) -> Vec<String> {
    let mut options: Vec<String> = Vec::new();
    for word in text.split_whitespace().map(|word| word.trim_end_matches(',')) {
        match options
            .last_mut()
            .filter(|last| last.contains('.') && !variants::is_option(game, word))
        {
            Some(way) => way.extend([" ", word]),
            None => options.push(word.into()),
        }
    }
    options
}
