//! What an arbiter does short of ruling: his notes, his questions and warnings to one player, and
//! the answers.

use anyhow::Result;

use crate::club::{
    ArbiterAnswer, ArbiterNote, CaseKey, Decision, GameView, LoadedGame, Note, Notice, Recipient,
    Refusal, Sender, Transaction, Trust, WordToPlayer, arbiters,
};
use crate::ids::GameId;
use crate::store::{Handling, NoteKind, Outcome, Player, PrivateNote, RateLimit};
use crate::text::fold::shortened;
use crate::text::one_line;

const LONGEST_ANSWER: usize = 4000;

fn note_by(tx: &Transaction, name: Option<&str>, text: &str) -> Decision<PrivateNote> {
    if one_line(text).is_empty() {
        return Err(Refusal::EmptyNote.into());
    }
    let by = arbiters::presiding(tx, name)?.map(|arbiter| arbiter.name).unwrap_or_default();
    Ok(PrivateNote { at: tx.now, kind: NoteKind::Note, by, player: None, text: text.into() })
}

/// A note changes nothing in the game, so an arbiter who sits in it may keep one too.
pub fn keep_note(tx: &Transaction, name: Option<&str>, game: GameId, text: &str) -> Decision<()> {
    tx.store.game(game)?;
    Ok(tx.store.add_private_note(game, &note_by(tx, name, text)?)?)
}

/// Returns the player's name.
pub fn write_to_player(
    tx: &Transaction,
    name: Option<&str>,
    force: bool,
    WordToPlayer { game, kind, to, text }: &WordToPlayer,
) -> Decision<String> {
    let game = LoadedGame::load(tx, *game)?;
    let (player, note) = (player_called(tx, &game, to)?, note_by(tx, name, text)?);
    if let Some(arbiter) = arbiters::presiding(tx, name)?
        && !force
        && arbiters::sits_in(tx.store, &arbiter, game.state())?
    {
        return Err(Refusal::ArbiterSitsInGame(arbiter.name).into());
    }
    let note = PrivateNote { kind: *kind, player: Some(player.id), ..note };
    tx.store.add_private_note(game.id, &note)?;
    let notice = Notice::FromArbiter { game: game.view(tx.store)?.into(), note };
    tx.tell(Recipient::member(&player), notice);
    Ok(player.name.clone())
}

fn player_called(tx: &Transaction, game: &LoadedGame, word: &str) -> Decision<Player> {
    let (state, word) = (game.state(), word.trim());
    let sitters = arbiters::sitters(state).into_iter().map(|id| tx.store.player(id));
    let mut named = sitters.collect::<Result<Vec<_>>>()?;
    let prefix = format!("{word} ").to_lowercase();
    named.retain(|player| format!("{} ", player.name).to_lowercase().starts_with(&prefix));
    let player = match game.update.seat_named(word) {
        Ok(seat) => state.player(seat).map(|id| tx.store.player(id)).transpose()?,
        Err(_) if named.len() == 1 => named.pop(),
        Err(no_seat) => return Err(no_seat.into()),
    };
    Ok(player.filter(Player::is_member).ok_or_else(|| Refusal::NobodyToWriteTo(word.into()))?)
}

/// A reply to an arbiter's question. All of it is the answer, so no word in it is taken for a
/// command.
pub fn hear_answer(tx: &Transaction, sender: &Sender, id: GameId, words: &str) -> Result<Handling> {
    let player = &sender.player;
    let handled =
        |outcome| Handling { player: Some(player.id), game: Some(id), ..Handling::new(outcome) };
    if !tx.allows(RateLimit::ToArbiter(player.id))? {
        return Ok(handled(Outcome::OverLimit));
    }
    let (game, text) = (GameView::load(tx, id)?, shortened(words.trim(), LONGEST_ANSWER));
    let to = Recipient::member(player).answered();
    let again = |note| Notice::AboutAnswer { game: game.clone().into(), note };
    if text.is_empty() || sender.trust != Trust::Ticketed {
        let why = if text.is_empty() { Note::AnswerEmpty } else { Note::AnswerNotHis };
        tx.tell(to, again(why));
        return Ok(handled(Outcome::Answered));
    }
    let is_to_him = |it: &PrivateNote| it.player == Some(player.id) && it.kind != NoteKind::Answer;
    let asker = tx.store.private_notes(id)?.into_iter().rfind(is_to_him).map(|it| it.by);
    let (kind, by) = (NoteKind::Answer, String::new());
    let note = PrivateNote { at: tx.now, kind, by, player: Some(player.id), text: text.clone() };
    tx.store.add_private_note(id, &note)?;

    let mut cases = tx.store.cases_of(id)?;
    cases.sort_by_key(|case| (case.closed.is_none(), case.player == Some(player.id)));
    let (case, mut readers) = (cases.pop(), tx.config.arbiters_or_operator());
    if readers.iter().any(|it| Some(&it.name) == asker.as_ref()) {
        readers.retain(|it| Some(&it.name) == asker.as_ref());
    } else if let Some(case) = &case {
        readers = arbiters::hearing(tx, &game.state, case)?;
    }
    let notes = vec![ArbiterNote::PlayerAnswers { name: player.name.clone(), text }];
    for arbiter in readers {
        let case = case.as_ref().map(|case| case.id);
        let key = case.map(|case| CaseKey::new(tx, &game, case, &arbiter)).transpose()?;
        let answer = ArbiterAnswer { key, case, game: game.clone(), notes: notes.clone() };
        tx.tell(Recipient::address(&arbiter.address), answer.into());
    }
    tx.tell(to, again(Note::AnswerSent));
    Ok(handled(Outcome::Done))
}
