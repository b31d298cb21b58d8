//! Before anything is done: which game a mail is about, which move it holds, and in what order its commands go.

use super::CommandHandler;
use crate::chess::notation::{self, Notation};
use crate::club::{
    AccountAction, Command, Decision, GameAction, LoadedGame, ParsedCommand, Refusal,
};
use crate::game::GameState;
use crate::ids::{GameId, PlayerId};
use crate::store::Store;

impl CommandHandler<'_> {
    /// The ticket's game, unless every line names another; else the subject's; else the only one that fits.
    pub(super) fn choose_game(&self, commands: &[ParsedCommand]) -> Decision<Option<LoadedGame>> {
        let (tx, player, ticketed) = (self.tx, self.player.id, self.seen.map(|seen| seen.game));
        let in_game: Vec<_> =
            commands.iter().filter(|parsed| parsed.command.is_about_a_game()).collect();
        let named = in_game.iter().find_map(|parsed| parsed.game);
        let ticketed = ticketed
            .filter(|_| named.is_none() || in_game.iter().any(|parsed| parsed.game.is_none()));
        let takes_a_turn = in_game.iter().any(|it| {
            matches!(
                it.command,
                Command::Game(GameAction::Move(_) | GameAction::Yes | GameAction::No)
            )
        });
        let id = match ticketed.or(named).or(self.reading.subject_game) {
            Some(id) => id,
            None if in_game.is_empty() => return Ok(None),
            None => only_game(tx.store, player, takes_a_turn)?,
        };
        let suits_a_former_player = in_game.iter().all(|parsed| {
            matches!(
                parsed.command,
                Command::Game(GameAction::Dispute(_) | GameAction::Appeal(_) | GameAction::Move(_))
            )
        });
        let stored = tx.store.find_game(id)?;
        let state = stored.as_ref().map(|stored| &stored.state);
        if state.is_none_or(|state| state.seat_of(player).is_none()) {
            if in_game.is_empty() {
                return Ok(None);
            }
            if !(suits_a_former_player && tx.store.games_of(player, false)?.contains(&id)) {
                let has_free_seat = state.is_some_and(|state| !state.free_seats().is_empty());
                return Err(Refusal::NoSeatIn { game: id, has_free_seat }.into());
            }
        }
        Ok(stored.map(|stored| LoadedGame::of(tx, id, stored)).transpose()?)
    }
}

/// The game that a mail is about when nothing names one: his only game, or for a move or an answer, the only one
/// that waits for him.
pub fn only_game(store: &Store, player: PlayerId, takes_a_turn: bool) -> Decision<GameId> {
    let mut games = store.games_of(player, true)?;
    if games.len() > 1 && takes_a_turn {
        let mut awaiting = Vec::new();
        for &game in &games {
            awaiting.extend(store.game(game)?.state.awaits(player).then_some(game));
        }
        games = if awaiting.is_empty() { games } else { awaiting };
    }
    match *games.as_slice() {
        [only] => Ok(only),
        [] => Err(Refusal::NoGames.into()),
        [first, ..] => Err(Refusal::WhichGame(first).into()),
    }
}

/// Whether the line names this game, or none.
pub fn is_about(game: Option<&LoadedGame>, parsed: &ParsedCommand) -> bool {
    parsed.game.is_none_or(|named| game.is_some_and(|game| game.id == named))
}

/// The commands in the order in which they are carried out. The error lists moves that might differ.
pub fn working_order(
    game: Option<&LoadedGame>,
    notation: Notation,
    commands: &[ParsedCommand],
) -> Result<Vec<ParsedCommand>, Vec<String>> {
    let (moves, others): (Vec<_>, Vec<_>) =
        commands.iter().partition(|parsed| parsed.command.is_move() && is_about(game, parsed));
    let only = game.map_or(Ok(None), |game| only_move(game, notation, &moves))?;
    let mut working: Vec<_> = only.into_iter().cloned().collect();
    for parsed in others {
        if !working.iter_mut().any(|earlier| merge(earlier, parsed)) {
            working.push(parsed.clone());
        }
    }
    working.sort_by_key(|parsed| rank(&parsed.command, game.map(LoadedGame::state)));
    Ok(working)
}

/// `h3` and `h2-h3` are one move, and a bare number that is no legal move, such as a postcode, is
/// none. Two that might differ are never guessed at.
fn only_move<'c>(
    game: &LoadedGame,
    notation: Notation,
    all: &[&'c ParsedCommand],
) -> Result<Option<&'c ParsedCommand>, Vec<String>> {
    let read = |&parsed: &&'c ParsedCommand| {
        let text = parsed.command.as_move()?;
        let read = notation::read(&game.update.rules, &game.state().board, text, notation);
        (read.is_ok() || !text.chars().all(|c| c.is_ascii_digit())).then_some((parsed, text, read))
    };
    let moves: Vec<_> = all.iter().filter_map(read).collect();
    match moves.as_slice() {
        [] => Ok(all.first().copied()),
        [(parsed, _, first), rest @ ..] if rest.iter().all(|(.., read)| read == first) => {
            Ok(Some(parsed))
        }
        _ => Err(moves.iter().map(|&(_, text, _)| text.into()).collect()),
    }
}

/// Adds a second line of proposals, votes or assignments to the first, since together they are one answer.
fn merge(earlier: &mut ParsedCommand, later: &ParsedCommand) -> bool {
    use GameAction::{Assign, Propose, Vote};
    let (Command::Game(first), Command::Game(second)) = (&mut earlier.command, &later.command)
    else {
        return false;
    };
    match (first, second) {
        _ if earlier.game != later.game => return false,
        (Propose(words), Propose(more)) | (Vote(words), Vote(more)) => {
            words.extend_from_slice(more)
        }
        (Assign(pairs), Assign(more)) => pairs.extend_from_slice(more),
        _ => return false,
    }
    earlier.line += &format!("; {}", later.line);
    true
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Precedence {
    BeforeTheMove,
    TheMove,
    WithTheMove,
    AfterTheMove,
    Last,
}

/// An offer is answered before the move, which would let it lapse.
fn rank(command: &Command, state: Option<&GameState>) -> Precedence {
    use AccountAction::*;
    use GameAction::*;
    let (draw, undo) =
        state.map_or((false, false), |state| (!state.draw.is_empty(), state.undo.is_some()));
    let first_if =
        |is_first| if is_first { Precedence::BeforeTheMove } else { Precedence::AfterTheMove };
    match command {
        Command::Game(Draw) if !draw => Precedence::WithTheMove,
        Command::Game(ClaimDraw) => Precedence::WithTheMove,
        Command::Game(Draw | AcceptDraw | DeclineDraw) => first_if(draw),
        Command::Game(Undo(_) | DeclineUndo) => first_if(undo),
        Command::Game(Decline | Yes | YesAndPassOn | No) => first_if(draw || undo),
        Command::Game(Cancel) | Command::Account(Set { .. }) => Precedence::BeforeTheMove,
        Command::Game(Move(_)) => Precedence::TheMove,
        Command::Account(Stop | ForgetMe) => Precedence::Last,
        Command::Game(
            Resign | Say(_) | Tell { .. } | If(_) | Give { .. } | Dispute(_) | Appeal(_),
        )
        | Command::Game(Propose(_) | Pass | Vote(_) | Assign(_) | Usual | Rematch | Note(_))
        | Command::Account(Watch(_) | Unwatch(_))
        | Command::Account(Challenge(_) | Seek(_) | Sit(_) | Secretary(_) | Leave(_) | Back)
        | Command::Account(AddAddress(_) | RemoveAddress(_) | UseAddress(_) | MyData | Entry(_))
        | Command::Question(_) => Precedence::AfterTheMove,
    }
}
