//! `variant playtest`: the computer plays a game against itself, and reports to its inventor.

use anyhow::Result;
use clap::Args;
use itertools::Itertools;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::context::Context;
use super::position::Variant;
use super::terminal::{columns, progress_bar};
use crate::chess::engine::regression::interval;
use crate::chess::engine::{ArrayFault, Engine, MOST_ROUNDS, ManWorth, SelfGame};
use crate::chess::notation;
use crate::chess::rules::{Rules, Seat};
use crate::language::{Language, Worded, english};
use crate::text::capitalised;

#[derive(Args)]
pub struct Playtest {
    #[command(flatten)]
    variant: Variant,
    /// How many games to play; four times as many halve the margin of error
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..=10_000))]
    games: u64,
    /// How many positions to search for each move
    #[arg(long, default_value_t = 5000, value_parser = clap::value_parser!(u64).range(1..=10_000_000))]
    nodes: u64,
}

impl Playtest {
    pub fn run(&self, context: &Context) -> Result<()> {
        let rules = self.variant.load(context)?;
        let (engine, lang) = (Engine::new(&rules), english().for_game(&rules));
        let games = self.play(&engine);
        let count = games.len() as f64;
        let titles = |seats: &[Seat]| lang.list(seats.iter().map(|&it| rules.seat_title(it)));

        let scores = Vec::from_iter((0..engine.sides()).map(Seat::new).map(|seat| {
            let score = games.iter().map(|it| it.share(seat, engine.sides())).sum::<f64>() / count;
            let side = Vec::from_iter([seat].into_iter().chain(rules.partner(seat)));
            (titles(&side), score, interval(score, count))
        }));
        let is_drawn =
            |game: &&SelfGame| game.result.as_ref().is_none_or(|it| it.winners.is_empty());
        let draws = games.iter().filter(is_drawn).count();
        let rounds = games.iter().map(|game| game.rounds).sorted().collect_vec();
        let [shortest, median, longest] =
            [0, rounds.len() / 2, rounds.len() - 1].map(|at| rounds[at]);
        let (endings, worths) = (endings(lang, &games), engine.worths(&games));
        let man = |it: &ManWorth| match it.seats.len() == rules.seat_count() {
            true => capitalised(&it.kind.words(lang)),
            false => format!("{} ({})", capitalised(&it.kind.words(lang)), titles(&it.seats)),
        };
        let faults = Vec::from_iter(engine.array_faults().iter().map(|it| fault(lang, &rules, it)));

        let value = json!({
            "games": games.len(),
            "scores": Value::from_iter(scores.iter().map(|(side, score, (low, high))| {
                json!({"side": side, "score": score, "low": low, "high": high})
            })),
            "draws": draws,
            "rounds": {"shortest": shortest, "median": median, "longest": longest},
            "endings": Value::from_iter(endings.iter().map(|it| json!({"ending": it.0, "games": it.1}))),
            "men": Value::from_iter(worths.iter().map(|it| {
                json!({"man": man(it), "by_moves": it.by_moves, "in_play": it.in_play})
            })),
            "faults": faults,
        });
        let percent = |share: f64| format!("{:.0}%", 100.0 * share);
        let scores = scores.iter().map(|&(ref side, score, (low, high))| {
            [side.clone(), percent(score), format!("{} to {}", percent(low), percent(high))]
        });
        let worths = worths
            .iter()
            .map(|it| [man(it), format!("{:.1}", it.by_moves), format!("{:.1}", it.in_play)]);
        let report = [
            format!("{}: {} games at {} positions a move.", rules.title(), games.len(), self.nodes),
            columns(["Side", "Score", "With 95% confidence"], scores),
            format!(
                "{} of the games were drawn. Half were over by round {median}; the shortest had {shortest} rounds \
                 and the longest {longest}.",
                percent(draws as f64 / count)
            ),
            columns(["Ending", "Games"], endings.iter().map(|it| [it.0.clone(), it.1.to_string()])),
            columns(["Man", "Pawns, by his moves", "Pawns, in these games"], worths),
            match faults.is_empty() {
                true => "No fault was found in the array.".into(),
                false => format!("Faults of the array:\n- {}", faults.join("\n- ")),
            },
        ];
        context.show(&value, || report.join("\n\n"))
    }

    /// Game number n has seed n, so the report is the same however many cores there are.
    fn play(&self, engine: &Engine) -> Vec<SelfGame> {
        let bar = progress_bar("Playing");
        bar.set_length(self.games);
        let games =
            (0..self.games).into_par_iter().map(|seed| engine.play_itself(self.nodes, seed));
        games.inspect(|_| bar.inc(1)).collect()
    }
}

/// How many games ended in each way, the most common first.
fn endings(lang: &Language, games: &[SelfGame]) -> Vec<(String, usize)> {
    let named = |game: &SelfGame| match &game.result {
        Some(result) => capitalised(&result.ending.words(lang)),
        None if game.rounds > MOST_ROUNDS => format!("Unfinished after {MOST_ROUNDS} rounds"),
        None => "A repetition for the arbiter".into(),
    };
    let counts = games.iter().map(named).counts().into_iter();
    counts.sorted_by_key(|(name, count)| (std::cmp::Reverse(*count), name.clone())).collect()
}

fn fault(lang: &Language, rules: &Rules, fault: &ArrayFault) -> String {
    match fault {
        ArrayFault::ForcedWin { seat, moves, line } => format!(
            "{} has a forced win in {moves}: {}.",
            rules.seat_title(*seat),
            line.iter().map(|&mv| notation::plain(rules, mv)).join(" ")
        ),
        ArrayFault::UnguardedPawns(seat, squares) => format!(
            "{} has no guard for the {} on {}.",
            rules.seat_title(*seat),
            if squares.len() == 1 { "pawn" } else { "pawns" },
            lang.list(squares.iter().map(|it| rules.square_name(it)))
        ),
        ArrayFault::OneColour(man) => format!(
            "Every {} of {} is on one colour, and can never reach the other.",
            man.kind.words(lang),
            rules.seat_title(man.seat)
        ),
    }
}
