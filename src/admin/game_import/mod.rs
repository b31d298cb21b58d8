//! Bringing in games from PGN, and withdrawing them.
//!
//! One transaction admits all of a file's games or none. Their moves are then played outside the write lock, and saved
//! a batch at a time.

mod people;
mod repeats;

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;
use serde::Serialize;

use self::people::People;
use self::repeats::{Digests, OwnExports};
use crate::chess::pgn::{RULES_TAG, ReadMove, Record, RecordError, RecordedResult};
use crate::chess::rules::Seat;
use crate::club::games::{self, Audience, Terms};
use crate::club::{GameView, LoadedGame, Names, Transaction, random, seasons};
use crate::game::{EndReason, GameStatus, GameUpdate, Hold, Source, Start};
use crate::ids::GameId;
use crate::language::english;
use crate::parallel;
use crate::server::Mailroom;
use crate::store::{ImportedGame, LogRows, is_damage, is_machine_fault};
use crate::wording::{Narrator, game_heading, in_english};

pub use self::people::NameMatch;

#[derive(Default)]
pub struct ImportOptions<'a> {
    /// In seat order, in place of the names in the file.
    pub players: &'a [String],
    /// A name in the file, and the member whom it means; or nobody, if that is empty.
    pub names: &'a [(String, String)],
    /// Whether an unfinished game goes on at once, rather than waiting paused.
    pub live: bool,
    pub annul_unfinished: bool,
    /// Whether a game that is here already is added once more.
    pub again: bool,
    pub skip_bad: bool,
    pub dry_run: bool,
    pub terms: Terms,
}

/// Games are counted by their place in the file.
#[derive(Default, Serialize)]
pub struct ImportReport {
    pub ids: Vec<GameId>,
    pub already_here: Vec<RepeatedGame>,
    pub skipped: Vec<SkippedGame>,
    pub names: Vec<NameMatch>,
    /// The unfinished games that wait for an arbiter.
    #[serde(skip)]
    pub paused: Vec<GameId>,
    /// For a dry run, a line on each game.
    #[serde(skip)]
    pub headings: Vec<String>,
}

#[derive(Serialize)]
pub struct RepeatedGame {
    pub game: usize,
    pub id: GameId,
}

#[derive(Serialize)]
pub struct SkippedGame {
    pub game: usize,
    pub reason: String,
}

/// A game that has its players, and that nothing can now refuse.
struct Admitted {
    place: usize,
    record: Record<ReadMove>,
    digest: Vec<u8>,
    end: Option<(Vec<Seat>, EndReason)>,
    update: GameUpdate,
    rows: LogRows,
    /// Only a dry run needs them, since the guests that it makes are taken back.
    names: Names,
}

/// `progress` is told the games done, and how many there are in all.
pub fn import(
    mailroom: &Mailroom,
    records: Vec<Result<Record<ReadMove>, RecordError>>,
    options: &ImportOptions,
    progress: impl Fn(usize, usize),
) -> Result<ImportReport> {
    let (club, mut report) = (&mailroom.club, ImportReport::default());
    let with_digests = |record: Record<ReadMove>| (Digests::of(&record, options.players), record);
    let records = records.into_par_iter().map(|record| record.map(with_digests)).collect();
    mailroom.check_clock()?;
    let admit = || admit_all(&club.tx(), records, options, &mut report);
    let admitted =
        club.store.write_unless(options.dry_run, admit).context("nothing was imported")?;

    let (all, last_id, mut in_file) = (admitted.len(), club.store.last_game_id()?, HashMap::new());
    let mut add = |tx: &Transaction, game: Admitted| {
        // Another import may have saved it since it was admitted.
        let here =
            in_file.get(&game.digest).copied().or(tx.store.game_with_digest(&game.digest)?);
        if let Some(id) = here.filter(|_| !options.again) {
            report.already_here.push(RepeatedGame { game: game.place, id });
            return Ok(report.ids.len());
        }
        let (digest, is_paused) = (game.digest.clone(), game.update.state.is_paused());
        let id = if options.dry_run {
            let id = GameId(last_id.0 + 1 + report.ids.len() as i64);
            report.headings.push(game.heading(tx, id));
            id
        } else {
            game.save(tx)?
        };
        in_file.insert(digest, id);
        report.paused.extend((is_paused && !options.dry_run).then_some(id));
        report.ids.push(id);
        anyhow::Ok(report.ids.len())
    };
    let take = |batch: Vec<Result<Admitted>>| {
        let add_all = |tx: &Transaction| batch.into_iter().try_fold(0, |_, game| add(tx, game?));
        let done = if options.dry_run { add_all(&club.tx()) } else { mailroom.write(add_all) };
        done.map(|done| progress(done, all))
    };
    parallel::in_batches(admitted.into_iter(), |game| game.play(options), take)
        .context("the import was cut short; run it again to add the rest")?;
    report.already_here.sort_by_key(|it| it.game);
    Ok(report)
}

fn admit_all(
    tx: &Transaction,
    records: Vec<Result<(Digests, Record<ReadMove>), RecordError>>,
    options: &ImportOptions,
    report: &mut ImportReport,
) -> Result<Vec<Admitted>> {
    repeats::add_missing_digests(tx)?;
    let (mut people, mut admitted) = (People::load(tx, options.names)?, Vec::new());
    let events = records.iter().flatten().filter_map(|(_, it)| it.details.tag("Event")).collect();
    let (has_more, own) = (records.len() > 1, OwnExports::load(tx, &events)?);
    for (game, record) in (1..).zip(records) {
        let mut consider = |(digests, record): (Digests, Record<ReadMove>)| {
            let here =
                digests.game(tx)?.map_or_else(|| own.game(tx, &record), |id| Ok(Some(id)))?;
            match here.filter(|_| !options.again) {
                Some(id) => report.already_here.push(RepeatedGame { game, id }),
                None => {
                    admitted.push(admit(tx, &mut people, options, game, record, digests.whole)?)
                }
            }
            anyhow::Ok(())
        };
        let considered = record.map_err(anyhow::Error::from);
        match considered.and_then(|it| consider(it).with_context(|| format!("game {game}"))) {
            Err(error) if is_machine_fault(&error) || is_damage(&error) => return Err(error),
            Err(error) if options.skip_bad => {
                report.skipped.push(SkippedGame { game, reason: format!("{error:#}") });
            }
            Err(error) if has_more => {
                bail!("{error:#}\nWith --skip-bad, the other games are imported.")
            }
            other => other?,
        }
    }
    report.names = people.matches();
    Ok(admitted)
}

/// It writes nothing but any new guests.
fn admit(
    tx: &Transaction,
    people: &mut People,
    options: &ImportOptions,
    place: usize,
    mut record: Record<ReadMove>,
    digest: Vec<u8>,
) -> Result<Admitted> {
    let end = match std::mem::take(&mut record.result) {
        RecordedResult::Decided(winners) => Some((winners, EndReason::Recorded)),
        RecordedResult::Unfinished if !options.annul_unfinished => None,
        RecordedResult::Unfinished | RecordedResult::Annulled => {
            Some((Vec::new(), EndReason::Annulled))
        }
        RecordedResult::BothLost => Some((Vec::new(), EndReason::BothLost)),
    };
    let (library, version) = (tx.library()?, record.details.tag(RULES_TAG));
    let rules = library.compiled(library.matching(&record.variant, version)?, &record.options)?;
    let mut board = record.start.take().unwrap_or_else(|| rules.start());
    board.play_on();
    ensure!(board.outcome().is_none(), "the game is already over in the position of its FEN tag");
    let start = Start::at(&rules, board);
    let holders: Vec<_> = match options.players {
        [] if end.is_some() => people.seat_anyone(tx, &rules, &record.details.players)?,
        [] => people.seat_members(tx, &rules, &record.details.players)?,
        named => named.iter().map(|name| people.playing(tx, name)).collect::<Result<_>>()?,
    };
    if !options.players.is_empty() || end.is_none() {
        // A game that goes on is played under its players' present names.
        record.details.players.clear();
    }
    let terms = if end.is_some() { Terms::default() } else { options.terms.clone() };
    let (terms, holders) = (Terms { start, ..terms }, holders.into_iter().map(Some).collect());
    let update = games::lay_table(tx, rules, terms, holders, None);
    let update = update.map_err(|error| in_english(error, tx.zone))?;
    let names =
        if options.dry_run { Names::load(tx.store, &update.state, [])? } else { Names::default() };
    Ok(Admitted { place, record, digest, end, update, rows: LogRows::default(), names })
}

impl Admitted {
    fn play(mut self, options: &ImportOptions) -> Result<Self> {
        let (update, moves) = (&mut self.update, std::mem::take(&mut self.record.moves));
        if self.end.is_some() || !moves.is_empty() {
            update.close_negotiation();
        }
        moves.into_iter().for_each(|read| update.play_imported(read.step));
        match self.end.clone() {
            Some((winners, how)) => update.end(winners, how),
            None if options.live => {}
            None => update.hold(Hold::Arbiter),
        }
        self.rows.catch_up(&update.events)?;
        Ok(self)
    }

    fn save(self, tx: &Transaction) -> Result<GameId> {
        let game = LoadedGame {
            rows: self.rows,
            ..LoadedGame::create(tx.store, self.update, random() as u32)?
        };
        let (id, goes_on) = (game.id, self.end.is_none() && !game.state().is_paused());
        let audience = if goes_on { Audience::Table } else { Audience::Nobody };
        seasons::save_and_advance(tx, game, audience)?;
        let imported =
            ImportedGame { details: self.record.details, ends_as_given: self.end.is_some() };
        tx.store.add_import(id, &self.digest, &imported).map(|()| id)
    }

    fn heading(self, tx: &Transaction, id: GameId) -> String {
        let GameUpdate { rules, state, .. } = self.update;
        let game = GameView { id, uid: 0, rules, state, names: self.names };
        let names = Narrator::new(&game, tx.zone).player_names().join(", ");
        format!("{}: {names}", game_heading(english(), &game))
    }
}

/// Takes an imported game out of the lists and the archive. One that has waited since it came is annulled too.
pub fn withdraw(tx: &Transaction, id: GameId) -> Result<()> {
    let mut game = LoadedGame::load(tx, id)?;
    let ends_as_given = tx.store.ends_as_given(id)?.with_context(|| {
        format!(
            "game {id} is not among the imported games; `fourpost arbiter annul` ends any other"
        )
    })?;
    if !ends_as_given && game.state().status() != GameStatus::Annulled {
        let state = game.state();
        let has_only_waited = state.is_paused()
            && state.last_ruling.is_none()
            && state.recent.iter().all(|record| record.source == Source::Record)
            && state.paused_since == tx.store.opened_at(id)?;
        ensure!(
            has_only_waited,
            "game {id} has gone on here; end it with `fourpost arbiter annul` first"
        );
        game.update.end(Vec::new(), EndReason::Annulled);
        games::save_quietly(tx, game)?;
    }
    tx.store.set_withdrawn(id, true)
}
