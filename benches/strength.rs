//! The computer's strength against simple opponents, from seeded games.
//!
//! `cargo bench -F internals --bench strength -- [GAME]... [NUMBER OF GAMES] [LEVEL]`, where a game with options is one quoted
//! argument. Exits with 1 if a target is missed.

use std::process::ExitCode;
use std::time::Instant;

use fastrand::Rng;
use fourpost::internals::engine::{Level, analyse};
use fourpost::internals::rules::{Move, Rules, Seat, State};
use fourpost::internals::variants;

const GAMES: [&str; 7] =
    ["chess", "four-handed", "vierschach", "double", "corner players=2", "corner", "tess"];
/// In seconds, at the default level.
const SLOWEST_MOVE: f64 = 1.0;

#[derive(Clone, Copy, Debug)]
enum Opponent {
    /// Any legal move.
    Random,
    /// A capture of the most valuable man on offer, or else any legal move.
    Greedy,
}

impl Opponent {
    fn choose(self, rules: &Rules, state: &State, random: &mut Rng) -> Option<Move> {
        let prize = |mv: &Move| match self {
            Opponent::Random => 0,
            Opponent::Greedy => {
                state.position().victim(*mv).map_or(0, |man| [100, 9, 5, 3, 3, 1][man.kind.index()])
            }
        };
        let mut moves = state.legal(rules);
        let best = moves.iter().map(prize).max()?;
        moves.retain(|mv| prize(mv) == best);
        random.choice(moves)
    }

    fn target(self, rules: &Rules) -> f64 {
        match (self, rules.plays_on_without_a_seat()) {
            (Opponent::Random, false) => 0.95,
            (Opponent::Greedy, false) => 0.75,
            (Opponent::Random, true) => 0.70,
            (Opponent::Greedy, true) => 0.50,
        }
    }
}

#[derive(Default)]
struct Tally {
    won: u32,
    drawn: u32,
    lost: u32,
    rounds: u32,
    wins_missed: u32,
    seconds: Vec<f64>,
}

impl Tally {
    /// The computer takes the seat and its partner's.
    fn play(
        &mut self,
        rules: &Rules,
        seat: Seat,
        level: Level,
        opponent: Opponent,
        random: &mut Rng,
    ) {
        let mut state = rules.start();
        while let Some(mover) = state.to_move() {
            let mv = if rules.are_opponents(seat, mover) {
                opponent.choose(rules, &state, random)
            } else {
                self.think(rules, &state, level)
            };
            let Some(mv) = mv else { break };
            state.play(rules, mv);
        }
        match state.outcome().map(|outcome| outcome.winners.as_slice()) {
            Some([]) => self.drawn += 1,
            Some(winners) if winners.contains(&seat) => self.won += 1,
            _ => self.lost += 1,
        }
        self.rounds += state.round();
    }

    fn think(&mut self, rules: &Rules, state: &State, level: Level) -> Option<Move> {
        let (wall, processor) = (Instant::now(), processor_seconds());
        let best = analyse(rules, state, level)?.best;
        let used = processor.zip(processor_seconds()).map(|(before, after)| after - before);
        self.seconds.push(used.unwrap_or_else(|| wall.elapsed().as_secs_f64()));
        let wins = |mv: Move| {
            let mut after = state.clone();
            after.play(rules, mv);
            after
                .outcome()
                .is_some_and(|outcome| outcome.winners.contains(&state.position().turn()))
        };
        self.wins_missed += u32::from(!wins(best) && state.legal(rules).into_iter().any(wins));
        Some(best)
    }
}

/// This thread's time on a processor, which other work on the machine does not lengthen. Only Linux tells.
fn processor_seconds() -> Option<f64> {
    let statistics = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    Some(statistics.split(' ').next()?.parse::<f64>().ok()? / 1e9)
}

/// Prints one row, and says whether it meets its targets.
fn measure(name: &str, rules: &Rules, opponent: Opponent, count: u32, level: Level) -> bool {
    let mut tally = Tally::default();
    for number in 0..count {
        let seat = Seat::new(number as usize % rules.seat_count());
        tally.play(rules, seat, level, opponent, &mut Rng::with_seed(number.into()));
    }
    let Tally { won, drawn, lost, rounds, wins_missed, seconds } = tally;
    let draws = if rules.plays_on_without_a_seat() { 0.0 } else { f64::from(drawn) / 2.0 };
    let (score, target) = ((f64::from(won) + draws) / f64::from(count), opponent.target(rules));
    let mean = seconds.iter().sum::<f64>() / seconds.len().max(1) as f64;
    let slowest = seconds.into_iter().fold(0.0, f64::max);
    let is_met = score >= target
        && wins_missed == 0
        && (level != Level::default() || slowest <= SLOWEST_MOVE);
    println!(
        "| {name} | {opponent:?} | {won}-{drawn}-{lost} | {:.1}% | {:.0}% | {} | {wins_missed} | \
         {mean:.2} | {slowest:.2} |{}",
        100.0 * score,
        100.0 * target,
        rounds / count,
        if is_met { "" } else { " MISSED" },
    );
    is_met
}

fn main() -> anyhow::Result<ExitCode> {
    let (mut names, mut count, mut level) = (Vec::new(), 20, Level::default());
    for argument in std::env::args().skip(1).filter(|argument| argument != "--bench") {
        match (argument.parse(), argument.parse()) {
            (Ok(number), _) => count = number,
            (_, Ok(named)) => level = named,
            _ => names.push(argument),
        }
    }
    anyhow::ensure!(count > 0, "the number of games must be at least 1");
    if names.is_empty() {
        names = GAMES.map(String::from).into();
    }
    println!(
        "| Game | Against | Won-drawn-lost | Score | Target | Mean rounds | Wins missed | Mean s \
         | Slowest s |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    let mut all_met = true;
    for name in names {
        let (title, options) = name.split_once(' ').unwrap_or((&name, ""));
        let game = variants::load(
            title,
            &options.split_whitespace().map(String::from).collect::<Vec<_>>(),
        )?;
        for opponent in [Opponent::Random, Opponent::Greedy] {
            all_met &= measure(&name, &game, opponent, count, level);
        }
    }
    Ok(if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
