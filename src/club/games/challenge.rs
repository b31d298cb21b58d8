//! A new game from the words of `challenge` or `seek`, or from an old one by `rematch`.

use std::sync::Arc;

use super::Terms;
use crate::chess::variants::{self, Definition, Rules};
use crate::club::{Decision, LoadedGame, Refusal, Transaction, members};
use crate::game::{GameRefusal, GameState, Holder, Start, parse_span};
use crate::ids::PlayerId;
use crate::store::{RateLimit, Store};

/// The words that bring in a challenge's set position and its set moves.
pub const SET_POSITION: &str = "from";
pub const SET_MOVES: &str = "moves";
const RANDOM: &str = "random";
const MOST_WORDS_IN_A_NAME: usize = 4;
const FILLERS: [&str; 8] = ["", "and", "with", "v", "vs", "against", "option", "--option"];

#[derive(Default)]
struct Challenge {
    holders: Vec<Holder>,
    options: Vec<String>,
    terms: Terms,
    /// The seats are drawn by lot.
    is_random: bool,
}

/// A challenge's words, with those of its set start apart.
#[derive(Default)]
struct StartWords<'a> {
    position: Option<Vec<&'a str>>,
    moves: Vec<&'a str>,
    others: Vec<&'a str>,
}

impl<'a> StartWords<'a> {
    /// Options and terms may follow the start as well as come before it.
    fn part(variant: &Definition, words: &[&'a str]) -> Self {
        let is_term = |word: &str| {
            variants::is_option(variant, word)
                || word.eq_ignore_ascii_case(RANDOM)
                || word.contains(char::is_alphabetic)
                    && matches!(take_term(&mut Terms::default(), &[word]), Ok(Some(1)))
        };
        let (mut parts, mut marker) = (Self::default(), None);
        let mut in_term = 0..0;
        for (at, &word) in words.iter().enumerate() {
            if let Ok(Some(count @ 2..)) = take_term(&mut Terms::default(), &words[at..]) {
                in_term = at..at + count;
            }
            match marker {
                _ if word == SET_POSITION => {
                    marker = Some(word);
                    parts.position.get_or_insert_default();
                }
                _ if word == SET_MOVES => marker = Some(word),
                Some(_) if is_term(word) || in_term.contains(&at) => parts.others.push(word),
                Some(SET_MOVES) => parts.moves.push(word),
                Some(_) => parts.position.get_or_insert_default().push(word),
                None => parts.others.push(word),
            }
        }
        parts
    }
}

/// With `is_open`, the seats that are not named are left for anyone to take. The game's uid is
/// derived from `seed`.
pub fn open(
    tx: &Transaction,
    host: PlayerId,
    words: &[String],
    is_open: bool,
    seed: &[u8],
) -> Decision<LoadedGame> {
    let words: Vec<&str> = words.iter().map(|word| word.trim_matches([',', ';', '"'])).collect();
    let library = tx.library()?;
    let (variant, count) = library.named_by(&words)?;
    let StartWords { position, moves, others } = StartWords::part(variant, &words[count..]);
    let Challenge { mut holders, options, terms, is_random } =
        read(tx.store, host, variant, &others)?;
    let rules = library.compiled(variant, &options)?;
    let (position, moves) = (position.map(|words| words.join(" ")), moves.join(" "));
    let start = Start::read(&rules, position.as_deref(), &moves).map_err(GameRefusal::from)?;
    if !holders.contains(&Holder::Player(host)) {
        holders.insert(0, Holder::Player(host));
    }
    // The computer, named last, takes all the seats that are left.
    let filler = holders.last().copied().filter(|last| !is_open && last.player().is_none());
    let mut holders: Vec<_> = holders.into_iter().map(Some).collect();
    if is_open || filler.is_some() {
        holders.resize(holders.len().max(rules.seat_count()), filler);
    }
    let uid = tx.secret.derive(seed, &words.join(" "));
    if is_random {
        fastrand::Rng::with_seed(uid as u64).shuffle(&mut holders);
    }
    invite(tx, host, rules, Terms { start, ..terms }, holders, uid as u32)
}

/// The same game and terms, with everyone one seat on, so that sides change and partners stay. If
/// another of its players has asked first, this accepts his challenge.
pub fn rematch(
    tx: &Transaction,
    host: PlayerId,
    old: &GameState,
    seed: &[u8],
) -> Decision<LoadedGame> {
    old.verdict.as_ref().ok_or(Refusal::RematchTooSoon)?;
    let mut holders = Vec::new();
    for chair in &old.chairs {
        // A player who took over his partner's seat gives it back.
        let has_two = chair.holder.and_then(Holder::player).is_some_and(|id| {
            old.seats_of(id).len() > 1 && chair.starter != Some(Holder::Player(id))
        });
        let holder = chair.holder.filter(|_| !has_two).or(chair.starter);
        if let Some(Holder::Player(id)) = holder {
            members::to_challenge(tx.store.player(id)?)?;
        }
        holders.push(holder);
    }
    holders.rotate_left(1);
    for id in tx.store.games_of(host, true)? {
        let asked = tx.store.game(id)?.state;
        let is_seated_alike = asked.chairs.iter().map(|chair| &chair.holder).eq(&holders);
        if !asked.has_begun() && asked.setup == old.setup && is_seated_alike {
            let mut game = LoadedGame::load(tx, id)?;
            game.update.accept(asked.seat_of(host).ok_or(Refusal::NoSeat)?)?;
            return Ok(game);
        }
    }
    let rules = tx.stored_rules(&old.setup.variant, old.setup.rules_version, &old.setup.options)?;
    let uid = tx.secret.derive(seed, "rematch") as u32;
    let terms = Terms::fixed(old.setup.control, old.setup.start.clone(), old.setup.is_unrated);
    invite(tx, host, rules, terms, holders, uid)
}

fn invite(
    tx: &Transaction,
    host: PlayerId,
    rules: Arc<Rules>,
    terms: Terms,
    holders: Vec<Option<Holder>>,
    uid: u32,
) -> Decision<LoadedGame> {
    if !tx.allows(RateLimit::NewGames(host))? {
        return Err(Refusal::TooManyNewGames.into());
    }
    super::open(tx, rules, terms, holders, Some(host), uid)
}

fn read(
    store: &Store,
    host: PlayerId,
    variant: &Definition,
    mut words: &[&str],
) -> Decision<Challenge> {
    let mut challenge = Challenge::default();
    while let Some(&word) = words.first() {
        let used = if let Some((holder, used)) = take_name(store, host, words)? {
            challenge.holders.push(holder);
            used
        } else if variants::is_option(variant, word) {
            challenge.options.push(word.into());
            1
        } else if let Some(used) = take_term(&mut challenge.terms, words)? {
            used
        } else if word.eq_ignore_ascii_case(RANDOM) {
            challenge.is_random = true;
            1
        } else if FILLERS.contains(&word.to_lowercase().as_str()) {
            1
        } else {
            return Err(Refusal::NeitherNameNorOption(word.into()).into());
        };
        words = words.get(used..).unwrap_or_default();
    }
    Ok(challenge)
}

/// The longest name at the front of the words, and how many it takes.
fn take_name(store: &Store, host: PlayerId, words: &[&str]) -> Decision<Option<(Holder, usize)>> {
    for count in (1..=words.len().min(MOST_WORDS_IN_A_NAME)).rev() {
        let name = words[..count].join(" ");
        let holder = match members::find(store, &name)? {
            Some(player) => Holder::Player(members::to_challenge(player)?),
            None if name.eq_ignore_ascii_case("me") => Holder::Player(host),
            None => match members::computer_named(&name).filter(|_| count == 1) {
                Some(computer) => computer?,
                None => continue,
            },
        };
        return Ok(Some((holder, count)));
    }
    Ok(None)
}

/// Takes `grace=0d`, `grace 0d` or `--grace 0d` from the front of the words, and returns how many it used.
fn take_term(terms: &mut Terms, words: &[&str]) -> Result<Option<usize>, Refusal> {
    let Some(first) = words.first().map(|word| word.trim_start_matches('-').to_lowercase()) else {
        return Ok(None);
    };
    let (key, value, used) = match first.split_once('=') {
        Some((key, value)) => (key, value, 1),
        None => (first.as_str(), words.get(1).copied().unwrap_or_default(), 2),
    };
    match key {
        "clock" => terms.clock = Some(value.parse()?),
        "grace" => terms.grace = Some(parse_span(value)?),
        "on-timeout" | "timeout" => terms.on_timeout = Some(value.parse()?),
        _ if first == "unrated" => {
            terms.is_unrated = true;
            return Ok(Some(1));
        }
        _ if first == "none" || first.starts_with(|c: char| c.is_ascii_digit()) => {
            terms.clock = Some(first.parse()?);
            return Ok(Some(1));
        }
        _ => return Ok(None),
    }
    Ok(Some(used))
}
