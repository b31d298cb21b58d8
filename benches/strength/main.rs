//! A match between the computer and greedy play, another Fourpost or a UCI engine. docs/developer/computer.md has the method.

mod opponent;

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Parser;
use fourpost::internals::engine::{Effort, Engine, Level};
use fourpost::internals::rules::{Move, Rules, Seat, State};
use fourpost::internals::variants::{self, Library};
use rustix::time::{ClockId, clock_gettime};

use self::opponent::{Fourpost, Greedy, Opponent, Uci};

/// So many rounds of each game are played for both sides, by the computer in a careless mood.
const OPENING_ROUNDS: u32 = 2;
/// A longer game counts as a draw.
const MOST_ROUNDS: u32 = 200;

#[derive(Parser)]
struct Arguments {
    /// A game with its options is one argument, such as "corner players=2"; the default is every game
    names: Vec<String>,
    /// How many openings to play, each from every side
    #[arg(long, default_value_t = 10)]
    openings: u32,
    /// The number of the first opening
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Play at this level, and not for as long as the opponent
    #[arg(long)]
    level: Option<Level>,
    /// Take this many times the opponent's processor time
    #[arg(long, default_value_t = 1.0, conflicts_with = "level")]
    odds: f64,
    /// Play against this binary
    #[arg(long, value_name = "PATH")]
    fourpost: Option<PathBuf>,
    /// The level of that binary
    #[arg(long, default_value_t)]
    its_level: Level,
    /// Play against this engine
    #[arg(long, value_name = "PATH", conflicts_with = "fourpost")]
    uci: Option<PathBuf>,
    /// The nodes that the engine gets for a move
    #[arg(long, default_value_t = 10_000)]
    its_nodes: u64,
    /// An option of the engine, such as UCI_Variant=atomic
    #[arg(long, value_name = "NAME=VALUE")]
    set: Vec<String>,
    /// Print each game's moves
    #[arg(long)]
    verbose: bool,
    #[arg(long, hide = true)]
    bench: bool,
}

/// One side's processor time.
#[derive(Default)]
struct Clock {
    seconds: f64,
    moves: u32,
    slowest: f64,
}

impl Clock {
    fn add(&mut self, seconds: f64) {
        (self.seconds, self.moves) = (self.seconds + seconds, self.moves + 1);
        self.slowest = self.slowest.max(seconds);
    }

    fn mean(&self) -> f64 {
        self.seconds / f64::from(self.moves.max(1))
    }
}

struct Match<'a> {
    arguments: &'a Arguments,
    engine: Engine<'a>,
    opponent: Box<dyn Opponent>,
    ours: Clock,
    theirs: Clock,
    nodes: u64,
    rounds: u32,
    /// Won, drawn and lost.
    results: [u32; 3],
}

impl Match<'_> {
    /// The computer takes the seat and its partner's.
    fn play(&mut self, seed: u32, seat: Seat) -> Result<()> {
        let (rules, mut moves) = (self.engine.rules(), Vec::new());
        let mut state = rules.start();
        while let Some(mover) = state.to_move()
            && state.claim(rules).is_none()
            && !state.needs_arbiter(rules)
            && state.round() <= MOST_ROUNDS
        {
            let mv = if state.round() <= OPENING_ROUNDS {
                self.engine.vary(&state, 1000, seed, 120).context("no move")?.best
            } else if rules.are_opponents(seat, mover) {
                let (mv, seconds) = self.opponent.answer(rules, &state, &moves)?;
                self.theirs.add(seconds);
                mv
            } else {
                self.think(&state, seed)?
            };
            state.play(rules, mv);
            moves.push(mv);
        }
        let winners = state.outcome().map_or(&[][..], |outcome| &outcome.winners);
        let result = if winners.is_empty() { 1 } else { 2 * usize::from(!winners.contains(&seat)) };
        self.results[result] += 1;
        self.rounds += state.round();
        if self.arguments.verbose {
            let (seat, result) = (rules.seat_name(seat), ["won", "drew", "lost"][result]);
            eprintln!("{seed} {seat} {result}: {}", opponent::written(rules, &moves));
        }
        Ok(())
    }

    fn think(&mut self, state: &State, seed: u32) -> Result<Move> {
        let (start, seconds) = (processor_seconds(), self.theirs.mean() * self.arguments.odds);
        let is_over = || processor_seconds() - start >= seconds;
        let found = match self.arguments.level {
            Some(level) => self.engine.vary(state, level.nodes(), seed, level.whim()),
            None => self.engine.analyse(
                state,
                Effort::Timed { seconds, threads: 1, is_over: &is_over },
                1,
            ),
        };
        let found = found.context("no move")?;
        self.ours.add(processor_seconds() - start);
        self.nodes += found.nodes;
        Ok(found.best)
    }

    /// Where each plays for himself, the score is the share of the games that anyone won.
    fn row(&self) -> String {
        let [won, drawn, lost] = self.results;
        let shared = if self.engine.sides() > 2 { 0.0 } else { f64::from(drawn) };
        let games = (f64::from(won + lost) + shared).max(1.0);
        let score = (f64::from(won) + shared / 2.0) / games;
        let (low, high) = fourpost::internals::engine::regression::interval(score, games);
        format!(
            "{won}-{drawn}-{lost} | {:.0}% | {:.0} to {:.0}% | {} | {:.4} | {:.2} | {:.4} | {:.2}",
            100.0 * score,
            100.0 * low,
            100.0 * high,
            self.rounds / (won + drawn + lost).max(1),
            self.ours.mean(),
            self.ours.slowest,
            self.theirs.mean(),
            self.nodes as f64 / self.ours.seconds / 1e6,
        )
    }
}

/// This thread's time on a processor, which other work on the machine does not lengthen.
fn processor_seconds() -> f64 {
    let time = clock_gettime(ClockId::ThreadCPUTime);
    time.tv_sec as f64 + time.tv_nsec as f64 / 1e9
}

fn measure(arguments: &Arguments, rules: &Rules) -> Result<String> {
    let opponent: Box<dyn Opponent> = match (&arguments.fourpost, &arguments.uci) {
        (Some(path), _) => Box::new(Fourpost { path: path.clone(), level: arguments.its_level }),
        (_, Some(path)) => Box::new(Uci::start(path, arguments.its_nodes, &arguments.set)?),
        _ => Box::new(Greedy(fastrand::Rng::with_seed(arguments.seed.into()))),
    };
    let (engine, ours, theirs) = (Engine::new(rules), Clock::default(), Clock::default());
    let mut contest =
        Match { arguments, engine, opponent, ours, theirs, nodes: 0, rounds: 0, results: [0; 3] };
    for seed in (arguments.seed..).take(arguments.openings as usize) {
        for side in 0..contest.engine.sides() {
            contest.opponent.new_game()?;
            contest.play(seed, Seat::new(side))?;
        }
    }
    Ok(contest.row())
}

fn main() -> Result<()> {
    let mut arguments = Arguments::parse();
    if arguments.names.is_empty() {
        arguments.names = Library::default().names();
    }
    if arguments.fourpost.is_none() && arguments.uci.is_none() {
        arguments.level.get_or_insert_default();
    }
    println!(
        "| Game | Won-drawn-lost | Score | 95% interval | Rounds | Our s a move | Slowest | Their s a move \
         | Million nodes a second |\n|---|---|---|---|---|---|---|---|---|"
    );
    for name in &arguments.names {
        let mut words = name.split_whitespace().map(String::from);
        let rules = variants::load(&words.next().unwrap_or_default(), &Vec::from_iter(words))?;
        println!("| {name} | {} |", measure(&arguments, &rules)?);
    }
    Ok(())
}
