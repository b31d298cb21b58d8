//! One member's mail: each command is carried out, put to him to confirm, or refused, and he gets one answer.

// A new command must not compile until it is dealt with.
#[deny(clippy::wildcard_enum_match_arm)]
mod account;
mod confirm;
mod entering;
mod finish;
mod hearing;
mod joining;
mod passing_on;
#[deny(clippy::wildcard_enum_match_arm)]
mod play;
#[deny(clippy::wildcard_enum_match_arm)]
mod questions;
mod remarks;
mod sharing;
#[deny(clippy::wildcard_enum_match_arm)]
mod sorting;

use anyhow::Result;

use super::{
    AccountAction, Answer, BoardSeen, Command, Decision, Lead, LoadedGame, Note, OtherWords,
    ParsedCommand, PendingRequest, Question, Reading, Receipt, Refusal, Sender, Transaction, Trust,
    refusal_of,
};
use crate::chess::rules::Seat;
use crate::game::GameState;
use crate::store::{Handling, Membership, Player};
use crate::time::Time;

pub use hearing::{Author, hear};
pub use joining::rejoiner;
pub use sharing::{only_one_who_can, writers_at};
pub use sorting::only_game;

const LONGEST_WORDS: usize = 4000;
/// Each `try` or `standings` may play hundreds of moves, or read thousands of games, under the write lock.
const MOST_COSTLY_QUESTIONS: usize = 3;

struct CommandHandler<'a> {
    tx: &'a Transaction<'a>,
    reading: &'a Reading,
    player: Player,
    trust: Trust,
    seen: Option<BoardSeen>,
    /// When this mail arrived.
    arrived: Time,
    /// When its commands count from, which is earlier if it confirms those of another mail.
    counts_from: Time,
    /// When they were first sent, however late the yes. Their dates are read as of then.
    written: Time,
    /// The one game that the mail is about. It is saved once, after all the commands.
    game: Option<LoadedGame>,
    /// Some of the commands are about that game, so no other may take its place.
    needs_its_game: bool,
    /// The answer is that game's letter. Otherwise it is about the club, and has no board.
    answers_with_board: bool,
    receipt: Receipt,
    refusals: Vec<Refusal>,
    costly_questions: usize,
    unconfirmed: Vec<ParsedCommand>,
    /// The game as it would be after the move that waits to be confirmed.
    proposed: Option<GameState>,
    /// The moves of the preview in the answer.
    tried: Vec<String>,
    /// Those of the mail that the commands came in.
    words: OtherWords,
    /// He has chosen to send their talk to the table.
    passes_talk: bool,
    /// A request that the mail answered with neither yes nor no.
    asks_again: Option<PendingRequest>,
    /// Something has changed outside the game's log.
    has_changed: bool,
    /// The sender has left the club, so no answer is sent.
    has_left: bool,
}

/// The commands that are about one game, or none. Earlier parts of the mail have asked `costly_questions`.
fn handle_one(
    tx: &Transaction,
    sender: Sender,
    reading: &Reading,
    arrived: Time,
    costly_questions: usize,
) -> Result<Handling> {
    let Sender { player, trust, seen, request, .. } = sender;
    let mut handler = CommandHandler {
        tx,
        reading,
        player,
        trust,
        seen,
        arrived,
        counts_from: arrived,
        written: reading.first_arrived.unwrap_or(arrived),
        game: None,
        needs_its_game: false,
        answers_with_board: false,
        receipt: Receipt::default(),
        refusals: Vec::new(),
        costly_questions,
        unconfirmed: Vec::new(),
        proposed: None,
        tried: Vec::new(),
        // He is not shown what others wrote in his name.
        words: match trust {
            Trust::Foreign { .. } => OtherWords::default(),
            Trust::Ticketed | Trust::Confirmed | Trust::Unverified | Trust::Unticketed => {
                reading.remarks.words.clone()
            }
        },
        passes_talk: reading.remarks.is_for_table,
        asks_again: None,
        has_changed: false,
        has_left: false,
    };
    let commands = match request {
        Some(request) => handler.answer_request(request)?,
        None => reading.commands.clone(),
    };
    handler.run(commands)
}

impl CommandHandler<'_> {
    fn run(mut self, mut commands: Vec<ParsedCommand>) -> Result<Handling> {
        // A lone `rematch` is answered by the new game's board.
        self.needs_its_game =
            commands.len() > 1 && commands.iter().any(|it| it.command.is_about_a_game());
        self.answers_with_board =
            commands.is_empty() || commands.iter().any(|it| it.command.is_answered_with_board());
        match refusal_of(self.choose_game(&commands))? {
            Ok(game) => self.game = game,
            Err(refusal) => {
                self.refuse(None, refusal);
                commands.retain(|parsed| !parsed.command.is_about_a_game());
            }
        }
        self.doubt_stray_yes(&mut commands)?;
        self.receipt.notes.extend(self.reading.warnings.iter().cloned().map(Note::Warning));
        let working =
            sorting::working_order(self.game.as_ref(), self.player.settings.notation, &commands);
        let working = working.unwrap_or_else(|moves| {
            self.receipt.lead = Some(Lead::SeveralMoves);
            self.refuse(None, Refusal::SeveralMoves(moves));
            Vec::new()
        });
        let mut has_just_moved = false;
        for parsed in &working {
            // A claim that comes with a move is judged before any conditional reply.
            if has_just_moved && !parsed.command.may_claim() {
                self.game.iter_mut().for_each(|game| game.update.play_plans());
                has_just_moved = false;
            }
            has_just_moved |= parsed.command.is_move();
            if let Err(refusal) = refusal_of(self.carry_out(parsed))? {
                self.refuse((working.len() > 1).then(|| parsed.line.clone()), refusal);
            }
        }
        self.game.iter_mut().for_each(|game| game.update.play_plans());
        if commands.is_empty() && self.refusals.is_empty() && self.receipt.lead.is_none() {
            self.show_what_we_read();
        }
        self.note_remarks(&commands)?;
        self.pass_on_words()?;
        if commands.is_empty() {
            self.explain_entering()?;
        }
        self.offer_his_language();
        self.finish(&commands)
    }

    fn carry_out(&mut self, parsed: &ParsedCommand) -> Decision<()> {
        let command = &parsed.command;
        may_give(self.player.membership, command)?;
        if self.player.is_guest && command.is_for_members() {
            return Err(Refusal::NotForGuests.into());
        }
        if command.is_about_a_game() && !sorting::is_about(self.game.as_ref(), parsed) {
            return Err(Refusal::OneGameOnly.into());
        }
        if command.free_text().is_some_and(|text| text.chars().count() > LONGEST_WORDS) {
            return Err(Refusal::TooManyWords(LONGEST_WORDS).into());
        }
        let readers = self.fellow_readers(command)?;
        if !readers.is_empty() && self.trust != Trust::Confirmed {
            self.note(Note::FellowReaders(readers));
            return self.put_aside(parsed);
        }
        match command {
            Command::Question(question) => self.answer(question),
            Command::Game(_) | Command::Account(_) if self.needs_confirming(parsed) => {
                self.put_aside(parsed)
            }
            Command::Game(action) => self.act_in_game(action),
            Command::Account(action) => self.act_on_account(action),
        }
    }

    fn answer(&mut self, question: &Question) -> Decision<()> {
        let is_costly = is_costly(question);
        self.costly_questions += usize::from(is_costly);
        if is_costly && self.costly_questions > MOST_COSTLY_QUESTIONS {
            return Err(Refusal::AskedTooOften(MOST_COSTLY_QUESTIONS).into());
        }
        let Some(answer) = questions::answer(self.tx, &self.player, self.game.as_ref(), question)?
        else {
            self.receipt.is_full = true;
            return Ok(());
        };
        if let Question::Try(moves) = question {
            self.tried = moves.clone();
        }
        let receipt = &mut self.receipt;
        if let Answer::Preview { game, .. } = &answer {
            (receipt.lead, receipt.preview) = (Some(Lead::Preview), Some(game.state.clone()));
        }
        if let Answer::LegalMoves(legal) = &answer
            && legal.square.is_some()
        {
            receipt.marks.extend(legal.moves.iter().map(|legal| legal.to()));
        }
        if self.reading.commands.len() == 1 {
            receipt.lead.get_or_insert_with(|| Lead::Asked(question.clone()));
        }
        receipt.notes.push(Note::Answer(answer));
        Ok(())
    }

    /// What the ticket names, if it is a ticket for the mail's game.
    fn seen(&self) -> Option<BoardSeen> {
        self.seen.filter(|seen| self.game.as_ref().is_some_and(|game| game.id == seen.game))
    }

    fn seated(&mut self) -> Result<(&mut LoadedGame, Seat), Refusal> {
        let seat = self.game.as_ref().and_then(|game| game.state().seat_of(self.player.id));
        self.game.as_mut().zip(seat).ok_or(Refusal::NoSeat)
    }

    fn refuse(&mut self, line: Option<String>, refusal: Refusal) {
        self.refusals.push(refusal.clone());
        self.note(Note::Refused { line, refusal });
    }

    fn note(&mut self, note: Note) {
        self.receipt.notes.push(note);
    }

    /// Notes something done outside the game's log.
    fn did(&mut self, note: Note) -> Decision<()> {
        self.has_changed = true;
        self.note(note);
        Ok(())
    }
}

fn is_costly(question: &Question) -> bool {
    matches!(question, Question::Try(_) | Question::Standings(_))
}

/// A suspended member can still ask, leave, and write to the secretary. One who has left can only
/// ask for his data, to stay out of the archive, or to be forgotten.
fn may_give(membership: Membership, command: &Command) -> Result<(), Refusal> {
    let only_asks = command.is_about_his_data()
        || matches!(command, Command::Question(_) | Command::Account(AccountAction::Secretary(_)));
    match membership {
        Membership::Active => Ok(()),
        Membership::Suspended => {
            (only_asks || command.leaves_the_club()).then_some(()).ok_or(Refusal::Suspended)
        }
        Membership::Left | Membership::Retired | Membership::Forgotten => {
            command.is_about_his_data().then_some(()).ok_or(Refusal::HasLeftClub)
        }
    }
}
