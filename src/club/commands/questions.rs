//! Answering the commands that only ask.

use std::sync::Arc;

use anyhow::Result;
use chrono::Datelike;

use crate::chess::rules::Rules;
use crate::club::games::{leave, ratings};
use crate::club::members::settings;
use crate::club::{
    Answer, Consultation, Decision, GameView, LegalMoves, LoadedGame, Question, Refusal,
    Transaction, seasons,
};
use crate::game::GameUpdate;
use crate::store::Player;
use crate::text::address::has_address;

/// The longest list that one letter gives.
const MOST_LISTED: usize = 100;

/// `game` is the one that the mail is about. None if the board, which every letter about a game
/// has, is the whole answer.
pub fn answer(
    tx: &Transaction,
    player: &Player,
    game: Option<&LoadedGame>,
    question: &Question,
) -> Decision<Option<Answer>> {
    let seated =
        || game.filter(|game| game.state().seat_of(player.id).is_some()).ok_or(Refusal::NoSeat);
    Ok(Some(match question {
        Question::Board => return Ok(seated().map(|_| None)?),
        Question::Moves(square) => {
            Answer::LegalMoves(Box::new(legal_moves(&seated()?.update, square.as_deref())?))
        }
        Question::Try(moves) => {
            let own = seated()?.state().seats_of(player.id);
            let state = seated()?.update.preview_for(&own, moves, player.settings.notation)?.state;
            Answer::Preview {
                game: Box::new(GameView { state, ..seated()?.view(tx.store)? }),
                moves: moves.len(),
            }
        }
        Question::Threats => seated().map(|_| Answer::Threats)?,
        Question::Page => seated().map(|_| Answer::Page)?,
        Question::History => Answer::History(Box::new(seated()?.score(tx.store)?)),
        Question::Record => {
            let mut score = seated()?.score(tx.store)?;
            score.imported.iter_mut().for_each(|it| it.details.keep_from_readers(has_address));
            Answer::Record(Box::new(score))
        }
        Question::Review => {
            let game = seated()?;
            if game.state().is_live() {
                return Err(Refusal::ReviewInPlay.into());
            }
            tx.store.add_consultation(game.id, &Consultation::Review(player.id))?;
            Answer::ReviewComing
        }
        Question::Fen => Answer::Fen(seated()?.update.rules.fen(&seated()?.state().board)),
        Question::Conditions => Answer::Conditions(seated()?.update.plans.of(player.id)),
        Question::Games => {
            let view = |id| match game {
                Some(game) if game.id == id => game.view(tx.store),
                _ => GameView::load(tx, id),
            };
            let mut games = Vec::new();
            for id in tx.store.games_of(player.id, true)? {
                let state = match game {
                    Some(game) if game.id == id => game.state().clone(),
                    _ => tx.store.game(id)?.state,
                };
                let deadline = state.deadline_to_tell();
                games.push(((!state.awaits(player.id), deadline.is_none(), deadline), id));
            }
            games.sort_by_key(|&(urgency, _)| urgency);
            listed(games.into_iter().map(|(_, id)| id).collect(), view, Answer::Games)?
        }
        Question::Tables => {
            listed(tx.store.games_with_free_seats()?, |id| GameView::load(tx, id), Answer::Tables)?
        }
        Question::Members => {
            let (library, mut others) = (tx.library()?, tx.store.players()?);
            others.retain(|it| it.is_full_member() && it.id != player.id);
            let title = |name: String| library.find(&name).map_or(name, |it| it.title.clone());
            let line = |it: Player| {
                let played = tx.store.variants_played_by(it.id)?;
                Ok((it.name, played.into_iter().map(title).collect()))
            };
            listed(others, line, Answer::Members)?
        }
        Question::Variants => Answer::Variants(tx.library()?.games().cloned().collect()),
        Question::Help(topic) => Answer::Help(topic.clone()),
        Question::Rules(name) => Answer::Rules(rules_named(tx, name.as_deref(), game, "rules")?),
        Question::Addresses | Question::Settings => {
            let (zone, addresses) = (tx.zone_of(player), tx.store.addresses(player.id)?);
            let year = zone.day(tx.now).year();
            Answer::Settings {
                player: player.clone(),
                values: settings::values(tx.languages, &player.settings, &zone),
                addresses: addresses.into_iter().map(|known| known.address).collect(),
                year,
                leave_left: leave::days_left(tx, player, year)?,
            }
        }
        Question::Ratings(name) => {
            let variant = rules_named(tx, name.as_deref(), game, "ratings")?.name().to_owned();
            let (rows, left_out): (Vec<_>, Vec<_>) = (1..)
                .zip(ratings::list(tx.store, &variant)?)
                .partition(|(place, row)| *place <= MOST_LISTED || row.player == player.id);
            let game = tx.rules(&variant, &[])?.title().into();
            Answer::Ratings { game, rows }.short_of(left_out.len())
        }
        Question::Standings(name) => seasons::standings(tx, name.as_deref())?,
        Question::Join(_) => Answer::AlreadyMember(player.name.clone()),
    }))
}

fn listed<Item, Row>(
    all: Vec<Item>,
    row: impl Fn(Item) -> Result<Row>,
    answer: fn(Vec<Row>) -> Answer,
) -> Result<Answer> {
    let left_out = all.len().saturating_sub(MOST_LISTED);
    let rows = all.into_iter().take(MOST_LISTED).map(row).collect::<Result<_>>()?;
    Ok(answer(rows).short_of(left_out))
}

/// The rules that are named, or else those of the game that the mail is about.
fn rules_named(
    tx: &Transaction,
    name: Option<&str>,
    game: Option<&LoadedGame>,
    keyword: &'static str,
) -> Decision<Arc<Rules>> {
    let Some(name) = name else {
        return Ok(game.ok_or(Refusal::NameTheGame(keyword))?.update.rules.clone());
    };
    let library = tx.library()?;
    Ok(library.compiled(library.find(name)?, &[])?)
}

fn legal_moves(game: &GameUpdate, square: Option<&str>) -> Result<LegalMoves, Refusal> {
    let (rules, state) = (game.rules.clone(), &game.state);
    let seat = state.seat_on_move()?;
    let square = square
        .map(|name| rules.square_named(name).ok_or_else(|| Refusal::NoSuchSquare(name.into())))
        .transpose()?;
    let man_on = |square| {
        let man = state.board.position().man_at(square);
        man.ok_or_else(|| Refusal::EmptySquare(rules.square_name(square)))
    };
    let other_seat =
        square.map(man_on).transpose()?.map(|man| man.seat).filter(|&owner| owner != seat);
    let supposed = other_seat.and_then(|owner| state.board.as_if_to_move(&rules, owner));
    let is_supposed = supposed.is_some();
    let board = supposed.unwrap_or_else(|| state.board.clone());
    let mut moves = board.legal(&rules);
    moves.retain(|legal| square.is_none() || legal.from() == square);
    Ok(LegalMoves { rules, board, moves, square, is_supposed })
}
