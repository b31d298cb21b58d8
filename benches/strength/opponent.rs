//! Those whom the computer is measured against. A program's time is what Linux says that it had on a processor.

use std::io::{BufRead, BufReader, Lines, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, Result};
use fourpost::internals::engine::Level;
use fourpost::internals::notation::plain;
use fourpost::internals::rules::{Move, Rules, State};

pub trait Opponent {
    fn new_game(&mut self) -> Result<()> {
        Ok(())
    }

    /// Its move after these, and the seconds that it took.
    fn answer(&mut self, rules: &Rules, state: &State, moves: &[Move]) -> Result<(Move, f64)>;
}

pub fn written(rules: &Rules, moves: &[Move]) -> String {
    Vec::from_iter(moves.iter().map(|&mv| plain(rules, mv))).join(" ")
}

/// Captures the most valuable man on offer, or else plays any legal move.
pub struct Greedy(pub fastrand::Rng);

impl Opponent for Greedy {
    fn answer(&mut self, rules: &Rules, state: &State, _: &[Move]) -> Result<(Move, f64)> {
        let worth = |kind: usize| [100, 9, 5, 3, 3, 1].get(kind).copied().unwrap_or(4);
        let prize = |&mv: &Move| state.position().victim(mv).map_or(0, |it| worth(it.kind.index()));
        let mut moves = state.legal(rules);
        let best = moves.iter().map(prize).max();
        moves.retain(|mv| Some(prize(mv)) == best);
        Ok((self.0.choice(moves).context("no move")?, 0.0))
    }
}

pub struct Fourpost {
    pub path: PathBuf,
    pub level: Level,
}

impl Fourpost {
    fn run(&self, rules: &Rules, moves: &str, command: &[&str]) -> Result<(String, f64)> {
        let options = rules.options().iter().map(|option| format!("--option={option}"));
        let mut child = Command::new(&self.path)
            .args([command[0], rules.name(), command[1], "--moves", moves])
            .args(options)
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot run {}", self.path.display()))?;
        let mut printed = String::new();
        child.stdout.take().context("no output")?.read_to_string(&mut printed)?;
        let seconds = processor_seconds(&child)?;
        child.wait()?;
        Ok((printed, seconds))
    }
}

impl Opponent for Fourpost {
    fn answer(&mut self, rules: &Rules, state: &State, moves: &[Move]) -> Result<(Move, f64)> {
        let (moves, level) = (written(rules, moves), format!("--level={}", self.level));
        let (printed, seconds) = self.run(rules, &moves, &["suggest", &level])?;
        // Starting, and playing through the moves, is no thinking.
        let (_, idle) = self.run(rules, &moves, &["perft", "0"])?;
        let mv = state.legal(rules).into_iter().find(|&mv| plain(rules, mv) == printed.trim());
        Ok((mv.with_context(|| format!("{printed:?} is no move after {moves}"))?, seconds - idle))
    }
}

pub struct Uci {
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
    nodes: u64,
}

impl Uci {
    pub fn start(path: &Path, nodes: u64, options: &[String]) -> Result<Uci> {
        let child = Command::new(path).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.with_context(|| format!("cannot run {}", path.display()))?;
        let output = BufReader::new(child.stdout.take().context("no output")?).lines();
        let mut engine = Uci { child, output, nodes };
        engine.ask("uci", "uciok")?;
        for option in options {
            let (name, value) = option.split_once('=').context("an option is NAME=VALUE")?;
            engine.ask(&format!("setoption name {name} value {value}\nisready"), "readyok")?;
        }
        Ok(engine)
    }

    /// The rest of the line that begins with `answer`.
    fn ask(&mut self, question: &str, answer: &str) -> Result<String> {
        writeln!(self.child.stdin.as_mut().context("no input")?, "{question}")?;
        let mut lines = self.output.by_ref().map_while(Result::ok);
        let found = lines.find_map(|line| line.strip_prefix(answer).map(String::from));
        found.with_context(|| format!("the engine stopped before it said {answer}"))
    }
}

impl Opponent for Uci {
    fn new_game(&mut self) -> Result<()> {
        self.ask("ucinewgame\nisready", "readyok").map(drop)
    }

    fn answer(&mut self, rules: &Rules, state: &State, moves: &[Move]) -> Result<(Move, f64)> {
        let text = |mv: Move| match mv.from() {
            Some(_) => plain(rules, mv).replace(['-', '='], "").to_lowercase(),
            None => plain(rules, mv),
        };
        let moves = Vec::from_iter(moves.iter().copied().map(text)).join(" ");
        self.ask(&format!("position startpos moves {moves}\nisready"), "readyok")?;
        let before = processor_seconds(&self.child)?;
        let said = self.ask(&format!("go nodes {}", self.nodes), "bestmove ")?;
        let seconds = processor_seconds(&self.child)? - before;
        let mv =
            state.legal(rules).into_iter().find(|&mv| said.split(' ').next() == Some(&text(mv)));
        Ok((mv.with_context(|| format!("{said:?} is no move after {moves}"))?, seconds))
    }
}

impl Drop for Uci {
    fn drop(&mut self) {
        // It ends with its input.
        drop(self.child.stdin.take());
        drop(self.child.wait());
    }
}

fn processor_seconds(child: &Child) -> Result<f64> {
    let mut nanoseconds = 0.0;
    for thread in std::fs::read_dir(format!("/proc/{}/task", child.id()))? {
        let statistics = std::fs::read_to_string(thread?.path().join("schedstat"))?;
        nanoseconds += statistics.split(' ').next().unwrap_or_default().parse::<f64>()?;
    }
    Ok(nanoseconds / 1e9)
}
