//! Seasons played through real mail.

mod closing;
mod cups;
mod entering;
mod formats;
mod limit;
mod society;
mod whist;
mod withdrawing;

use anyhow::Result;

use crate::chess::rules::Seat;
use crate::club::SeasonTable;
use crate::club::games::Terms;
use crate::club::seasons::{self, SeasonProposal};
use crate::game::Ruling;
use crate::ids::GameId;
use crate::league::Format;
use crate::tests::{FOUR, Letter, TestClub, readers, to};

/// Within this time the secretary gets his weekly letter.
const WEEK: crate::time::Seconds = 7 * crate::time::DAY;
const WHITE_WINS: &str = "e4 f6 d4 g5 Qh5";
const BLACK_WINS: &str = "f3 e5 g4 Qh4";

#[derive(Default)]
struct Choices {
    name: Option<&'static str>,
    format: Option<Format>,
    limit: Option<usize>,
    terms: Terms,
}

fn limited(limit: usize) -> Choices {
    Choices { limit: Some(limit), ..Choices::default() }
}

fn knock_out() -> Choices {
    Choices { format: Some(Format::KnockOut), ..Choices::default() }
}

/// `game` is its name and options.
fn proposal(
    club: &TestClub,
    game: &str,
    names: &[&str],
    choices: Choices,
) -> Result<SeasonProposal> {
    let words: Vec<String> = game.split(' ').map(Into::into).collect();
    Ok(SeasonProposal {
        name: choices.name.unwrap_or("Spring").into(),
        rules: club.tx().rules(&words[0], &words[1..])?,
        players: names.iter().map(|&name| name.into()).collect::<Vec<_>>(),
        terms: choices.terms,
        format: choices.format,
        tie_breaks: Vec::new(),
        limit: choices.limit,
        sections: None,
        teams: Vec::new(),
    })
}

/// Returns the first letters.
fn try_open(
    club: &mut TestClub,
    game: &str,
    names: &[&str],
    choices: Choices,
) -> Result<Vec<Letter>> {
    if choices.format.is_some_and(Format::is_cup) {
        club.seed_in_order(game, names);
    }
    club.mailroom.decide(|tx| seasons::open(tx, &proposal(club, game, names, choices)?))?;
    Ok(club.serve())
}

/// Returns the invitations.
fn invite(club: &mut TestClub, game: &str, choices: Choices) -> Vec<Letter> {
    let proposal = proposal(club, game, &[], choices).unwrap();
    club.decide(|tx| seasons::invite(tx, &proposal, None));
    club.serve()
}

fn start(club: &mut TestClub) -> Vec<Letter> {
    club.decide(|tx| seasons::start(tx, seasons::named(tx.store, "spring")?));
    club.serve()
}

fn open(club: &mut TestClub, game: &str, names: &[&str], choices: Choices) -> Vec<Letter> {
    try_open(club, game, names, choices).unwrap()
}

fn close(club: &mut TestClub) -> Vec<Letter> {
    club.decide(|tx| seasons::close(tx, "spring"));
    club.serve()
}

/// Of the newest season.
fn table(club: &TestClub) -> SeasonTable {
    SeasonTable::load(&club.tx(), &club.store.seasons().unwrap()[0]).unwrap()
}

/// Each row's rank, name and points.
fn ranking(club: &TestClub) -> Vec<String> {
    let name = |row: &crate::club::SeasonRow| row.names.join(" and ");
    table(club)
        .rows
        .iter()
        .map(|row| format!("{} {} {}", row.rank, name(row), row.points))
        .collect()
}

/// Those who began a game, in seat order.
fn starters(club: &TestClub, game: GameId) -> Vec<String> {
    let ids = club.table(game).chairs.into_iter().map(|chair| chair.starter?.player());
    ids.map(|id| club.store.player(id.unwrap()).unwrap().name).collect()
}

fn live(club: &TestClub) -> Vec<i64> {
    club.store.live_games().unwrap().into_iter().map(|game| game.0).collect()
}

fn win_for(seats: &[usize]) -> Ruling {
    Ruling::Result(seats.iter().copied().map(Seat::new).collect())
}

/// The letters that are about no one game.
fn club_letters(letters: &[Letter]) -> Vec<Letter> {
    letters.iter().filter(|letter| letter.game().is_none()).cloned().collect()
}
