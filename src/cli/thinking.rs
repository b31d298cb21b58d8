//! How long the computer thinks for `suggest` and `arbiter analyse`, and what it prints.

use std::time::Instant;

use clap::Args;
use serde_json::{Value, json};

use crate::chess::engine::{Analysis, Effort, Engine, Level, Variation};
use crate::chess::notation;
use crate::chess::rules::{Rules, State};
use crate::language::english;
use crate::wording::{analysis_lines, assessment};

const MOST_SECONDS: f64 = 86_400.0;

#[derive(Args)]
pub struct Thinking {
    /// Think for so long, on every core, and show the three best moves with their lines
    #[arg(long, value_parser = seconds, conflicts_with = "level")]
    pub seconds: Option<f64>,
}

fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text.parse().ok().filter(|&it| it > 0.0 && it <= MOST_SECONDS);
    seconds.ok_or(format!("give a number above 0 and up to {MOST_SECONDS}, such as 30 or 0.5"))
}

impl Thinking {
    /// None if the game is over.
    pub fn analyse(
        &self,
        rules: &Rules,
        state: &State,
        level: Level,
        count: usize,
    ) -> Option<Analysis> {
        let (began, engine) = (Instant::now(), Engine::new(rules));
        let Some(seconds) = self.seconds else {
            return engine.analyse(state, Effort::Nodes(level.nodes()), count);
        };
        let is_over = || began.elapsed().as_secs_f64() >= seconds;
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        engine.analyse(state, Effort::Timed { seconds, threads, is_over: &is_over }, count)
    }
}

/// As JSON and as text.
pub fn shown(rules: &Rules, state: &State, analysis: &Analysis) -> (Value, String) {
    let lang = english().for_game(rules);
    let lines = Vec::from_iter(analysis.lines.iter().map(|it: &Variation| {
        let line = Vec::from_iter(it.moves.iter().map(|&step| notation::plain(rules, step)));
        let assessment = assessment(lang, rules, analysis.seat, it.prospect);
        json!({"move": line.first(), "assessment": assessment, "line": line})
    }));
    let mut value = lines.first().cloned().unwrap_or_default();
    (value["depth"], value["nodes"]) = (analysis.depth.into(), analysis.nodes.into());
    value["lines"] = lines.into();
    (value, analysis_lines(lang, analysis, rules, state).join("\n"))
}
