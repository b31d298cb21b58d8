//! What the archive should hold. Real names and private words stop here.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::folder::Folder;
use crate::chess::rules::Rules;
use crate::club::games::ratings;
use crate::club::{LoadedGame, Names, Score, SeasonTable, Transaction};
use crate::game::{Event, GameState, Phase, PlayedLine, Seating};
use crate::ids::{GameId, PlayerId};
use crate::language::{Language, say};
use crate::site::{
    self, Catalogue, Listing, Page, Printer, Rated, RatingList, Roll, Seal, game_paths,
};
use crate::store::{ImportedGame, StoredGame, StoredLog};
use crate::time::Zone;
use crate::wording::{self, Narrator};

/// A game is in several lists, so its listing is kept. Beyond this many, memory matters more than time.
const MOST_LISTINGS_KEPT: usize = 5000;

pub struct Survey {
    pub roll: Roll,
    pub catalogue: Catalogue,
    /// The games whose own files must be written.
    pub stale_games: Vec<GameId>,
    pub faults: Vec<String>,
    listings: HashMap<GameId, Listing>,
    rules: Vec<Arc<Rules>>,
    own_versions: Vec<Arc<Rules>>,
    ratings: Vec<RatingList>,
    seasons: Vec<SeasonTable>,
}

impl Survey {
    pub fn listing(&self, tx: &Transaction, id: GameId) -> Result<Listing> {
        let kept = self.listings.get(&id).cloned();
        kept.map_or_else(|| listing(tx, id, &tx.store.game(id)?.state, &self.roll), Ok)
    }

    /// Every page but the games' own, each made when it is asked for.
    pub fn pages(&self, printer: &Printer) -> impl Iterator<Item = Page> {
        let Self { roll, catalogue, rules, ratings, seasons, .. } = self;
        let entrants = seasons.iter().flat_map(|it| &it.rows).flat_map(|row| row.players.clone());
        (printer.assets())
            .chain(site::rules_pages(&roll.lang, rules, &self.own_versions))
            .chain(site::player_pages(catalogue, ratings, entrants, roll))
            .chain(site::season_pages(seasons, catalogue, roll))
            .chain(site::ratings_pages(ratings, roll))
            .chain(site::front_pages(&roll.lang, catalogue, rules))
    }
}

/// Enough of a game to tell whether its files must be written again.
struct PublicGame {
    fingerprint: String,
    listing: Listing,
    sitters: Vec<PlayerId>,
    imported: Option<ImportedGame>,
    season: Option<Value>,
}

/// A guest of old games who may be a member in hiding is hidden too.
fn roll(tx: &Transaction, seal: &Seal, lang: &Arc<Language>) -> Result<Roll> {
    let mut roll = Roll::new(lang.clone(), tx.store.withheld_texts()?);
    let (mut guests, mut hidden) = (Vec::new(), Vec::new());
    for id in tx.store.player_ids()? {
        let player = tx.store.player(id)?;
        if player.is_only_a_name() {
            guests.push(player);
            continue;
        }
        hidden.extend(player.settings.unpublished.then(|| player.names()).into_iter().flatten());
        roll.add(player, seal);
    }
    for mut guest in guests {
        guest.settings.unpublished |= hidden.iter().any(|hidden| hidden.may_be_in(&guest.name));
        roll.add(guest, seal);
    }
    Ok(roll)
}

/// Reads each game once, and tells the folder which games' files are wanted.
pub(super) fn survey(
    tx: &Transaction,
    seal: &Seal,
    printer: &Printer,
    folder: &mut Folder,
) -> Result<Survey> {
    let library = tx.library()?;
    let compiled = |game| library.compiled(game, &[]);
    let rules: Vec<_> = library.games().map(compiled).collect::<Result<_, _>>()?;
    let own_versions = library.own.iter().map(compiled).collect::<Result<_, _>>()?;
    let ratings: Vec<_> =
        rules.iter().map(|game| public_ratings(tx, game, &printer.lang)).collect::<Result<_>>()?;
    let roll = roll(tx, seal, &printer.lang)?;
    let started = tx.store.seasons()?.into_iter().filter(|stored| !stored.is_undrawn);
    let mut seasons: Vec<_> =
        started.map(|it| SeasonTable::load(tx, &it)).collect::<Result<_>>()?;
    for (section, letter) in seasons.iter_mut().flat_map(|it| it.sections.iter_mut().zip('A'..)) {
        // A team may be named after someone who is not to be named.
        if roll.is_private(&section.name) {
            section.name = letter.into();
        }
    }
    let (mut catalogue, mut stale_games, mut faults, mut listings) =
        (Catalogue::default(), Vec::new(), Vec::new(), HashMap::new());
    for id in tx.store.listed_games()? {
        match tx.store.game(id).and_then(|stored| public_game(tx, id, &stored, &roll, printer)) {
            Ok(Some(PublicGame { fingerprint, listing, .. })) => {
                let [page, pgn] = game_paths(id).map(|path| folder.want(&path, &fingerprint));
                if page? | pgn? {
                    stale_games.push(id);
                }
                catalogue.add(&listing);
                listings.extend((listings.len() < MOST_LISTINGS_KEPT).then_some((id, listing)));
            }
            Ok(None) => {}
            Err(error) => faults.push(format!("game {id}: {error:#}")),
        }
    }
    Ok(Survey {
        roll,
        catalogue: catalogue.sorted(),
        stale_games,
        faults,
        listings,
        rules,
        own_versions,
        ratings,
        seasons,
    })
}

fn is_public(tx: &Transaction, table: &GameState) -> bool {
    table.phase == Phase::Playing && tx.config.publish_games_in_play
        || table.has_begun() && table.verdict.is_some()
}

fn public_game(
    tx: &Transaction,
    id: GameId,
    stored: &StoredGame,
    roll: &Roll,
    printer: &Printer,
) -> Result<Option<PublicGame>> {
    let (table, zone) = (&stored.state, tx.zone);
    if !is_public(tx, table) {
        return Ok(None);
    }
    let sitters = tx.store.sitters(id)?;
    // The count alone would not do: after a restore, a game may reach it again by other moves.
    let log = json!([stored.uid, stored.event_count, serde_json::to_string(table)?]);
    let mut imported = tx.store.imported_game(id)?;
    imported.iter_mut().for_each(|it| roll.publish_details(&mut it.details, table, &sitters));
    let details = imported.as_ref().map(|imported| &imported.details);
    let season = tx.store.season_of_game(id)?.map(|it| roll.season_link(it.id, &it.name));
    let fingerprint =
        printer.fingerprint(&json!([log, zone.name(), roll.people(&sitters), details, season]));
    let mut listing = listing(tx, id, table, roll)?;
    // Only the log tells a substitute who was replaced in his turn from someone who left before play.
    if sitters.iter().any(|sitter| !listing.players.contains(sitter)) {
        for entry in tx.store.log(id)? {
            if let Event::Seated { to: Some(to), why: Seating::Substitute, .. } = entry.event {
                listing.players.extend(to.player());
            }
        }
    }
    Ok(Some(PublicGame { fingerprint, listing, sitters, imported, season }))
}

fn listing(tx: &Transaction, id: GameId, state: &GameState, roll: &Roll) -> Result<Listing> {
    let game =
        tx.stored_rules(&state.setup.variant, state.setup.rules_version, &state.setup.options)?;
    let mut listing = Listing::new(id, &game, state, tx.zone, roll);
    if let Some(imported) = tx.store.imported_game(id)?.filter(|it| it.ends_as_given) {
        listing.date_by(&imported.details, tx.zone, &roll.lang);
    }
    Ok(listing)
}

/// All that a game's files are made from, so that they can be made on any thread.
pub(super) struct GameSource {
    public: PublicGame,
    loaded: LoadedGame,
    log: StoredLog,
}

impl GameSource {
    pub fn load(tx: &Transaction, id: GameId, roll: &Roll, printer: &Printer) -> Result<Self> {
        let stored = tx.store.game(id)?;
        let public = public_game(tx, id, &stored, roll, printer)?.context("it is not public")?;
        Ok(Self { public, loaded: LoadedGame::of(tx, id, stored)?, log: tx.store.stored_log(id)? })
    }

    /// Its fingerprint, its page and its PGN.
    pub fn pages(self, club: &str, zone: &Zone, roll: &Roll) -> Result<(String, Page, String)> {
        let Self { public, loaded, log } = self;
        let log = log.read()?;
        let line = PlayedLine::from_log(&log).context("its log has no beginning")?;
        let named = |name: fn(&Roll, PlayerId) -> String| Names {
            players: public.sitters.iter().map(|&player| (player, name(roll, player))).collect(),
            ..Names::default()
        };
        let (view, names) = (loaded.view_with(named(Roll::name_in_pgn)), named(Roll::name));
        let PublicGame { fingerprint, imported, season, .. } = public;
        let score =
            Score { game: view, line, began: log.first().map(|opened| opened.at), imported };
        let shown = shown_record(club, zone, &score, &roll.lang);
        let narrator =
            Narrator { names: &names, ..Narrator::new(&score.game, zone).in_language(&roll.lang) };
        let page = site::game_page(
            score.game.id,
            &narrator,
            &log,
            &score.line,
            shown.as_ref(),
            season,
            roll,
        );
        Ok((fingerprint, page, wording::pgn(&score, club, zone)))
    }
}

/// An imported game's tags and notes as its PGN has them, with what we have added put into the club's language.
fn shown_record(club: &str, zone: &Zone, score: &Score, lang: &Language) -> Option<ImportedGame> {
    let imported = score.imported.as_ref()?;
    let mut details = wording::record_details(score, club, zone);
    let event = details.tags.iter_mut().find(|tag| tag.name == "Event" && tag.is_known());
    if let Some(event) = event.filter(|_| imported.details.tag("Event").is_none()) {
        event.value = say!(lang, "archive-own-event", club, number = score.game.id.0);
    }
    Some(ImportedGame { details, ..*imported })
}

fn public_ratings(tx: &Transaction, rules: &Rules, lang: &Language) -> Result<RatingList> {
    // A starting rating alone does not put a member's name on the web.
    let played = ratings::list(tx.store, rules.name())?.into_iter().filter(|row| row.games > 0);
    let rows = played.map(|row| Rated {
        player: row.player,
        rating: row.rating,
        games: row.games,
        percent_on_time: row.percent_on_time,
    });
    Ok(RatingList::new(rules.name(), lang.game(rules.title()), rows.collect()))
}
