//! Everyday requests: "I give up", "Fancy a draw?".

use chrono::NaiveDate;

use super::known::KnownGame;
use super::sentence::{Clause, Item, Sentence};
use super::{doubts, leave};
use crate::club::{AccountAction, Command, Doubt, GameAction, Question};
use crate::language::Language;
use crate::language::lexicon::Sense::{self, *};
use crate::reading::grammar::Parsed;

const REQUESTS: [Sense; 19] = [
    Resign,
    FirstSeatLost,
    SecondSeatLost,
    AcceptDraw,
    DeclineDraw,
    Draw,
    Undo,
    Stop,
    StopAlone,
    Away,
    Returned,
    Board,
    Moves,
    History,
    Record,
    Rules,
    Help,
    Games,
    Rematch,
];
/// What may stand beside a request that is acted on at once.
const POLITE: [Sense; 7] = [Asks, Filler, Chat, Joins, Plays, Yes, Agrees];
const MOST_IN_A_SENTENCE: usize = 5;

/// What a sentence is read against.
#[derive(Clone, Copy)]
pub struct Backdrop<'a> {
    pub game: Option<&'a KnownGame<'a>>,
    pub lang: &'a Language,
    pub sentences: &'a [Sentence],
    pub has_move: bool,
    pub is_request_grave: bool,
    pub today: NaiveDate,
}

fn request_of(item: &Item) -> Option<Sense> {
    REQUESTS.into_iter().find(|&sense| item.is(sense))
}

/// Whether the clause asks for something, and does not merely have a word such as "board" in it.
pub fn is_in(clause: &Clause) -> bool {
    let is_plain = || clause.0.iter().all(|item| !item.is_unknown());
    clause.0.iter().any(|item| request_of(item).is_some() && (!item.is_one_word || is_plain()))
}

/// Whether it has a request, and else only words that go with one or are harmless anyway.
pub fn is_only_a_request(clause: &Clause, is_harmless: impl Fn(&Item) -> bool) -> bool {
    let is_request = |item: &Item| request_of(item).is_some();
    clause.0.iter().any(is_request)
        && clause.0.iter().all(|it| is_request(it) || it.is_any(&POLITE) || is_harmless(it))
}

pub fn may_be_in(sentence: &Sentence) -> bool {
    !sentence.is_aside && sentence.has(&REQUESTS)
}

pub fn in_sentence(at: usize, on: Backdrop) -> Vec<Parsed> {
    let sentence = &on.sentences[at];
    let items = sentence.clauses.iter().flat_map(|it| it.0.iter().map(move |item| (it, item)));
    let asking = items.filter_map(|(clause, item)| Some((request_of(item)?, item, clause)));
    asking
        .take(MOST_IN_A_SENTENCE)
        .filter_map(|(it, item, clause)| wish(it, item, clause, at, on))
        .collect()
}

fn wish(sense: Sense, item: &Item, clause: &Clause, at: usize, on: Backdrop) -> Option<Parsed> {
    let sentence = &on.sentences[at];
    let others = || clause.0.iter().filter(|other| !other.is(sense) && !other.is_move());
    let unknown = others().filter(|other| other.is_unknown()).count();
    let is_polite = others().all(|other| other.is_any(&POLITE));
    let is_put = is_polite || sentence.is_question || clause.has(&[Asks]);
    let is_denied = others().any(|other| other.is_any(&[Negates, No]));
    let is_offered = on.game.is_some_and(KnownGame::is_offered_draw);
    let clauses = on.sentences[at..].iter().flat_map(|it| &it.clauses);
    let next = clauses.skip_while(|it| !std::ptr::eq(*it, clause)).nth(1);
    let lost = |index| on.game.is_some_and(|game| game.seat.index() == index);
    let found =
        |command, line: &str, doubt| Parsed::Command(sentence.giving(command, line.into(), doubt));
    let (command, line): (Command, _) = match sense {
        Draw | AcceptDraw if is_denied && is_offered => {
            (GameAction::DeclineDraw.into(), "decline draw")
        }
        // "A draw? No thanks."
        Draw if is_offered && is_polite && next.is_some_and(Clause::is_refusal) => {
            return Some(found(GameAction::DeclineDraw.into(), "decline draw", None));
        }
        _ if (is_denied || clause.has(&[If])) && !is_put => return None,
        Board => (Question::Board.into(), "board"),
        Moves => (Question::Moves(None).into(), "moves"),
        History => (Question::History.into(), "history"),
        Record => (Question::Record.into(), "record"),
        Rules => (Question::Rules(None).into(), "rules"),
        Help => (Question::Help(None).into(), "help"),
        Games => (Question::Games.into(), "games"),
        _ if is_denied || others().any(|other| other.is_any(&[Past, Elsewhere])) => return None,
        // "Enjoy your holiday".
        Away if others().any(|it| it.is(Theirs) && it.is(Wishes)) => return None,
        Away => {
            let is_plain = || unknown <= 2 || leave::speaks_of_days(sentence, on.lang);
            return leave::read(sentence, !item.is_one_word || (!on.has_move && is_plain()), on);
        }
        // "Stop sending reminders" is no wish to leave the club.
        StopAlone if unknown > 0 => return None,
        FirstSeatLost if !lost(0) => return None,
        SecondSeatLost if !lost(1) => return None,
        Resign | FirstSeatLost | SecondSeatLost => (GameAction::Resign.into(), "resign"),
        Draw => (GameAction::Draw.into(), "draw"),
        AcceptDraw => (GameAction::AcceptDraw.into(), "accept draw"),
        // "I'll play on", when he is asked whether he resigns.
        DeclineDraw if on.is_request_grave && !is_offered => {
            return Some(found(GameAction::No.into(), "no", None));
        }
        DeclineDraw => (GameAction::DeclineDraw.into(), "decline draw"),
        Returned if on.game.is_none_or(|game| !game.is_on_leave()) => return None,
        // It starts his clocks, and "I'm back on Monday" has the same words.
        Returned => return Some(found(AccountAction::Back.into(), "back", Some(Doubt::Everyday))),
        Rematch if on.game.is_none_or(|game| game.update.state.is_live()) => return None,
        Rematch => (GameAction::Rematch.into(), "rematch"),
        Undo => (GameAction::Undo(None).into(), "undo"),
        _ => (AccountAction::Stop.into(), "stop"),
    };
    // One word among others that we do not know is most likely chat, and beside a move it is taken so.
    let is_question = matches!(command, Command::Question(_));
    let is_chat = match item.is_one_word {
        true if is_question => !is_put || (on.has_move && unknown > 0),
        // Nobody resigns with a move.
        true => on.has_move && ((unknown > 0 && !is_put) || command.risk().is_some()),
        false => on.has_move && unknown > 1 && command.risk().is_some(),
    };
    let is_known =
        |it: &Clause| is_in(it) || it.has_only(&POLITE) || it.0.iter().any(Item::is_move);
    let is_clean = |(index, other): (usize, &Sentence)| match index == at {
        true => other.clauses.iter().all(is_known),
        false => doubts::against(other).is_none(),
    };
    // Where a draw would end the game, a question must not.
    let would_end = on.game.is_some_and(KnownGame::draw_would_end);
    let is_sure = is_polite
        && on.sentences.iter().enumerate().all(is_clean)
        && !(sentence.is_question && command.risk().is_some())
        && !(would_end && sense == Draw && (sentence.is_question || on.has_move));
    let doubt = (!is_sure && !is_question).then_some(Doubt::Everyday);
    (!is_chat).then(|| found(command, line, doubt))
}
