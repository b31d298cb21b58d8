//! Fits the evaluation's weights to games that the computer plays against itself. If the new weights then beat the
//! old in a match, it writes them to config/weights.toml.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use fourpost::internals::engine::Engine;
use fourpost::internals::engine::regression::{
    Observation, changes, even_lead, expectation, interval,
};
use fourpost::internals::engine::weights::{Family, Term, WeightList};
use fourpost::internals::rules::{Rules, Seat};
use fourpost::internals::variants;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/config/weights.toml");
/// A position teaches little once the game is decided.
const MOST_LEAD: i32 = 1200;
/// A game's positions are much alike, so together they count for no more than this many.
const MOST_A_GAME: usize = 40;

#[derive(Parser)]
struct Arguments {
    /// A game with its options is one argument; all must be of one family
    #[arg(required = true)]
    names: Vec<String>,
    /// How many times each game is played
    #[arg(long, default_value_t = 300)]
    games: u64,
    /// The nodes for each move
    #[arg(long, default_value_t = 2000)]
    nodes: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How much a game's result counts, against the search's score in the position
    #[arg(long, default_value_t = 0.2)]
    trust: f64,
    /// How many positions it takes to move a weight freely
    #[arg(long, default_value_t = 400.0)]
    stiffness: f64,
    /// How many openings of each game the match has, each played from both sides
    #[arg(long, default_value_t = 100)]
    openings: u64,
    #[arg(long, hide = true)]
    bench: bool,
}

/// Each grade of each term, in the order of their numbers. A grade has two numbers, one for each of its halves.
fn grades(weights: &WeightList) -> Vec<(Term, usize)> {
    weights.iter().flat_map(|(&term, all)| (0..all.len()).map(move |it| (term, it))).collect()
}

fn observe(arguments: &Arguments, rules: &Rules, weights: &WeightList) -> Vec<Observation> {
    let (engine, grades, mut found) =
        (Engine::weighing(rules, weights), grades(weights), Vec::new());
    for seed in (arguments.seed..).take(arguments.games as usize) {
        let game = engine.play_against(&engine, arguments.nodes, seed, MOST_LEAD);
        let mut calm = Vec::from_iter(game.calm.iter().filter(|it| it.1.abs() < MOST_LEAD));
        fastrand::Rng::with_seed(seed).shuffle(&mut calm);
        for (position, score) in calm.into_iter().take(MOST_A_GAME) {
            let parts = engine.break_down(position, position.turn());
            let halves = |(at, grade): (usize, &(Term, usize))| {
                let amount = *parts.amounts.get(grade).filter(|it| it.abs() > 1e-9)?;
                Some([
                    (2 * at, amount * parts.fullness),
                    (2 * at + 1, amount * (1.0 - parts.fullness)),
                ])
            };
            found.push(Observation {
                amounts: grades.iter().enumerate().filter_map(halves).flatten().collect(),
                lead: even_lead(parts.lead.into(), engine.sides()),
                share: arguments.trust * game.share(position.turn(), engine.sides())
                    + (1.0 - arguments.trust)
                        * expectation(even_lead((*score).into(), engine.sides())),
            });
        }
    }
    found
}

/// The new weights' share of the points in one game. Among rivals, each set takes one seat against three in turn.
fn contest(arguments: &Arguments, rules: &Rules, old: &WeightList, new: &WeightList) -> f64 {
    let (old, new) = (Engine::weighing(rules, old), Engine::weighing(rules, new));
    let pair = |seed: u64| {
        let first = |one: &Engine, other| {
            one.play_against(other, arguments.nodes, !seed, MOST_LEAD)
                .share(Seat::new(0), one.sides())
        };
        (first(&new, &old) + 1.0 - first(&old, &new)) / 2.0
    };
    (arguments.seed..).take(arguments.openings as usize).map(pair).sum::<f64>()
        / arguments.openings as f64
}

/// The file's opening comment, and its weights.
fn read() -> Result<(String, BTreeMap<Family, WeightList>)> {
    let text = fs::read_to_string(FILE)?;
    let heading = text.split_inclusive('\n').take_while(|line| line.starts_with('#')).collect();
    Ok((heading, toml::from_str(&text)?))
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let load = |name: &String| {
        let mut words = name.split_whitespace().map(String::from);
        variants::load(&words.next().unwrap_or_default(), &Vec::from_iter(words))
    };
    let games = arguments.names.iter().map(load).collect::<Result<Vec<_>, _>>()?;
    let family = Family::of(&games[0]);
    ensure!(games.iter().all(|it| Family::of(it) == family), "the games must be of one family");

    let old = read()?.1.remove(&family).context("the file lacks this family")?;
    let seen = Vec::from_iter(games.iter().flat_map(|rules| observe(&arguments, rules, &old)));
    let (mut new, grades) = (old.clone(), grades(&old));
    let changes = changes(&seen, &vec![arguments.stiffness; 2 * grades.len()]);
    for ((term, grade), change) in grades.into_iter().zip(changes.chunks(2)) {
        let (full, empty) = &mut new.get_mut(&term).context("no such term")?[grade];
        (*full, *empty) = (*full + change[0].round() as i32, *empty + change[1].round() as i32);
    }

    let scores = Vec::from_iter(games.iter().map(|rules| contest(&arguments, rules, &old, &new)));
    let score = scores.iter().sum::<f64>() / scores.len() as f64;
    let (low, high) = interval(score, 2.0 * arguments.openings as f64 * scores.len() as f64);
    println!(
        "{family:?}, {} positions: the new weights score {score:.3} ({low:.3} to {high:.3}); by game {scores:.2?}",
        seen.len()
    );
    if score > 0.5 {
        // Another family may have been fitted in the meantime.
        let (heading, mut all) = read()?;
        all.insert(family, new);
        fs::write(FILE, format!("{heading}\n{}", toml::to_string(&all)?))?;
    }
    Ok(())
}
