//! What the archive should hold. Real names and private words stop here.

use std::collections::HashMap;

use anyhow::{Context, Result};
use serde_json::json;

use crate::chess::rules::Game;
use crate::chess::variants;
use crate::club::seasons::{SeasonRow, SeasonTable};
use crate::club::{LoadedGame, Names, Score, Transaction, ratings};
use crate::game::{GameState, Phase, PlayedLine};
use crate::ids::GameId;
use crate::ids::{PlayerId, WordsId};
use crate::language::{Worded, english};
use crate::mail::parse;
use crate::site::{
    self, Listing, Member, Page, Placing, Printer, Privacy, PublishedSeason, Rated, RatingList,
    Roll, Seal,
};
use crate::store::{Membership, Player};
use crate::wording::{self, Narrator, seasons};

pub struct Survey {
    pub roll: Roll,
    pub games: Vec<PublicGame>,
    /// All but the games' own.
    pub pages: Vec<Page>,
    pub faults: Vec<String>,
}

/// Enough of a game to tell whether its files must be written again.
pub struct PublicGame {
    pub id: GameId,
    pub fingerprint: String,
    sitters: Vec<PlayerId>,
    reasons: HashMap<WordsId, String>,
}

fn member(player: Player) -> Member {
    let privacy = match player.membership {
        Membership::Forgotten => Privacy::Forgotten,
        _ if player.settings.unpublished => Privacy::Unnamed,
        _ => Privacy::Named,
    };
    Member { id: player.id, uid: player.uid, name: player.name, privacy }
}

fn season(table: SeasonTable) -> PublishedSeason {
    let placing = |row: &SeasonRow| Placing {
        players: row.players.clone(),
        rank: row.rank,
        points: row.points.to_string(),
        played: row.played,
        won: row.won,
        drawn: row.drawn,
        lost: row.lost,
        tie_breaks: row.tie_breaks.iter().map(f64::to_string).collect(),
        marks: seasons::remarks(english(), row),
    };
    PublishedSeason {
        number: table.id,
        progress: seasons::progress(english(), &table),
        format: table.format.to_string().replace('-', " "),
        tie_breaks: table.tie_breaks.iter().map(ToString::to_string).collect(),
        placings: table.rows.iter().map(placing).collect(),
        name: table.name,
        game: table.title,
        shortfall: table.shortfall.map(|shortfall| shortfall.words(english())),
        rounds: table.rounds,
    }
}

pub(super) fn survey(tx: &Transaction, seal: &Seal, printer: &Printer) -> Result<Survey> {
    let members = tx.store.players()?.into_iter().map(member).collect();
    let roll = Roll::new(members, seal, parse::holds_ticket);
    let mut sitters = tx.store.sitters()?;
    let (mut games, mut listings, mut faults) = (Vec::new(), Vec::new(), Vec::new());
    for id in tx.store.all_games()? {
        match survey_game(tx, id, sitters.remove(&id).unwrap_or_default(), &roll, printer) {
            Ok(Some((game, listing))) => {
                games.push(game);
                listings.push(listing);
            }
            Ok(None) => {}
            Err(error) => faults.push(format!("game {id}: {error:#}")),
        }
    }
    let rules = variants::NAMES.map(|name| tx.rules(name, &[]));
    let rules = rules.into_iter().collect::<Result<Vec<_>, _>>()?;
    let ratings: Vec<_> =
        rules.iter().map(|game| public_ratings(tx, game)).collect::<Result<_>>()?;
    let seasons: Vec<_> = tx
        .store
        .seasons()?
        .iter()
        .map(|stored| SeasonTable::load(tx, stored).map(season))
        .collect::<Result<_>>()?;
    let entrants = seasons.iter().flat_map(PublishedSeason::entrants);

    let mut pages: Vec<Page> = printer.assets().collect();
    pages.extend(site::rules_pages(&rules));
    pages.extend(site::player_pages(&listings, &ratings, entrants, &roll));
    pages.extend(site::season_pages(&seasons, &listings, &roll));
    pages.push(site::ratings_page(&ratings, &roll));
    pages.extend(site::front_pages(&listings));
    Ok(Survey { roll, games, pages, faults })
}

fn is_public(tx: &Transaction, table: &GameState) -> bool {
    table.phase == Phase::Playing && tx.config.publish_games_in_play
        || table.has_begun() && table.verdict.is_some()
}

fn survey_game(
    tx: &Transaction,
    id: GameId,
    sitters: Vec<PlayerId>,
    roll: &Roll,
    printer: &Printer,
) -> Result<Option<(PublicGame, Listing)>> {
    let (stored, zone) = (tx.store.game(id)?, tx.zone);
    let table = &stored.state;
    if !is_public(tx, table) {
        return Ok(None);
    }
    let ruled = table.last_ruling.as_ref().map(|_| tx.store.ruling_reasons(id));
    let mut reasons = Vec::new();
    for words in ruled.transpose()?.unwrap_or_default() {
        reasons.extend(roll.reason(&tx.store.words(words)?, &sitters).map(|text| (words, text)));
    }
    // The count alone would not do: after a restore, a game may reach it again by other moves.
    let log = json!([stored.uid, stored.event_count, serde_json::to_string(table)?]);
    let inputs = json!([log, zone.name(), roll.as_shown(&sitters), reasons]);
    let (fingerprint, reasons) = (printer.fingerprint(&inputs), reasons.into_iter().collect());
    let game = tx.rules(&table.setup.variant, &table.setup.options)?;
    let listing = Listing::new(id, &game, table, zone, roll);
    Ok(Some((PublicGame { id, fingerprint, sitters, reasons }, listing)))
}

/// Its page and its PGN.
pub(super) fn public_game(
    tx: &Transaction,
    game: &PublicGame,
    roll: &Roll,
) -> Result<(Page, String)> {
    let (loaded, log) = (LoadedGame::load(tx, game.id)?, tx.store.log(game.id)?);
    let line = PlayedLine::from_log(&log).context("its log has no beginning")?;
    let players = game.sitters.iter().map(|&player| (player, roll.name(player))).collect();
    let view = loaded.view_with(Names { players, words: game.reasons.clone() });
    let page = site::game_page(game.id, &Narrator::new(&view, tx.zone), &log, &line, roll);
    let score = Score { game: view, line, began: log.first().map(|opened| opened.at) };
    Ok((page, wording::pgn(&score, &tx.config.name, tx.zone)))
}

fn public_ratings(tx: &Transaction, game: &Game) -> Result<RatingList> {
    let rows = ratings::list(tx.store, game.name())?.into_iter().map(|row| Rated {
        player: row.player,
        rating: row.rating.round_ties_even() as i64,
        games: row.games,
        percent_on_time: row.percent_on_time,
    });
    Ok(RatingList { variant: game.name(), title: game.title(), rows: rows.collect() })
}
