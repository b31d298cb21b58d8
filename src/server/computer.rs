//! Running the computer's searches. The wait for one is in the database, so it outlives a crash.

use anyhow::{Context, Result};

use super::due::unless_stuck;
use super::{Mailroom, caught};
use crate::club::computer::{self, SearchJob, SearchResult};
use crate::club::{Scope, Ticket};
use crate::ids::GameId;

/// A search in one game, which may have failed.
pub type Searched = (GameId, Result<SearchResult>);

/// The next game after `last` that waits for the computer.
pub fn next_job(mailroom: &Mailroom, last: GameId) -> Result<Option<SearchJob>> {
    let Some(game) = mailroom.club.store.game_for_computer(last)? else { return Ok(None) };
    Ok(unless_stuck(mailroom, game, || SearchJob::load(&mailroom.club.tx(), game))?.flatten())
}

/// This uses no database, so it can run on any thread.
pub fn search(job: SearchJob) -> Searched {
    (job.game(), caught(|| job.search().context("the computer found no move")))
}

pub fn play(mailroom: &Mailroom, (game, result): Searched) -> Result<()> {
    unless_stuck(mailroom, game, || mailroom.decide(|tx| computer::finish(tx, result?))).map(drop)
}

/// After a restore from a file, a mail may answer moves that the computer has yet to make again. It chooses the same
/// ones, so it makes them first. Returns whether it has moved.
pub fn catch_up_with(mailroom: &Mailroom, ticket: &str) -> Result<bool> {
    let store = &mailroom.club.store;
    let Some(Ticket { scope: Scope::Game { uid, stamp, .. }, .. }) = Ticket::claimed(ticket) else {
        return Ok(false);
    };
    if store.first_sent_with_ticket(ticket)?.is_some() {
        return Ok(false);
    }
    let Some(game) = store.game_with_uid(uid)? else { return Ok(false) };
    let before = store.game(game)?.state.ply;
    for _ in before..stamp.ply.into() {
        let Some(job) = SearchJob::load(&mailroom.club.tx(), game)? else { break };
        play(mailroom, search(job))?;
    }
    Ok(store.game(game)?.state.ply > before)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::server::{self, inbox};
    use crate::tests::TestClub;

    #[test]
    fn a_search_that_is_lost_is_taken_up_again_and_one_overtaken_is_dropped() {
        let mut club = TestClub::new();
        let game = club.start("chess", &["Anna", "computer:easy"]);
        let mail = club.reply_to(&club.latest("Anna", game), "Anna", "e4");
        server::take_delivery(&club.mailroom, mail).unwrap();
        inbox::handle_next(&club.mailroom).unwrap();
        let overtaken = search(next_job(&club.mailroom, GameId(0)).unwrap().unwrap());
        server::remind(&club.second_process()).unwrap();
        assert_eq!(club.moves(game).len(), 2);
        play(&club.mailroom, overtaken).unwrap();
        assert_eq!(club.moves(game).len(), 2);
    }

    #[test]
    fn a_review_waits_for_the_computers_thread_and_is_dropped_if_the_game_is_reopened() {
        let mut club = TestClub::new();
        let game = club.start("chess", &["Anna", "Ben"]);
        club.play(game, "e4 d5 Qg4");
        club.say("Anna", game, "resign");
        club.answer("Anna", "yes");
        let mail = club.reply_to(&club.latest("Ben", game), "Ben", "review");
        server::take_delivery(&club.mailroom, mail).unwrap();
        inbox::handle_next(&club.mailroom).unwrap();
        assert_eq!(club.store.game_for_computer(GameId(0)).unwrap(), Some(game));
        let mut letters = club.rule(game, crate::game::Ruling::Reopen);
        letters.extend(club.serve());
        assert!(letters.iter().all(|letter| !letter.says("Better was")));
        assert_eq!(club.store.game_for_computer(GameId(0)).unwrap(), None);
    }
}
