//! Every command, typed or mailed, in a club and in one ten times its size.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::club::{Club, PLAYERS, seeded_game};
use crate::society::{self, fresh_seed};
use crate::{Report, lock, timed};

const SCRIPT: &str = include_str!("commands.txt");
const ROUNDS: usize = 3;
const GROWTH: f64 = 10.0;
/// The most entrants that the script's seasons have.
const ENTRANTS: usize = 64;
/// A letter that says one of these has not done what the script asked.
const FAILURES: [&str; 4] =
    ["could not be done", "was not played", "not sure what", "no move or command"];

struct Step {
    line: &'static str,
    is_about_all: bool,
}

impl Step {
    fn all() -> Vec<Self> {
        let lines = SCRIPT.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        lines
            .map(|it| Self { line: it.trim_start_matches("* "), is_about_all: it.starts_with('*') })
            .collect()
    }

    /// In milliseconds: its time, and its longest hold on the write lock.
    fn run(&self, club: &mut Club, members: usize) -> [f64; 2] {
        let line = filled_in(self.line, club, members);
        let mail = line.split_once(": ");
        if let Some((sender, words)) = mail {
            let (name, game) =
                sender.split_once(' ').map_or((sender, None), |it| (it.0, it.1.parse().ok()));
            club.answer_in_inbox(name, game, words);
        }
        let words = Vec::from_iter(if mail.is_some() { "serve --once" } else { &line }.split(' '));
        let mut time = 0.0;
        let holds = lock::holds(club, || time = timed(|| _ = club.run(&words)));
        club.run(&["serve", "--once"]);
        let letters = club.take_outbox();
        let has_failed = letters.iter().any(|text| FAILURES.iter().any(|it| text.contains(it)));
        assert!(mail.is_none() || !(letters.is_empty() || has_failed), "{line}: {letters:?}");
        [time, holds.into_iter().fold(0.0, f64::max)]
    }
}

fn filled_in(line: &str, club: &Club, members: usize) -> String {
    let json = |words: &str| -> Value {
        serde_json::from_str(&club.run(&Vec::from_iter(words.split(' ').chain(["--json"]))))
            .unwrap()
    };
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let filled = |word: &str| match word {
        "MOVE" => text(&json("game show 1")["legal"][0]),
        "MOVE_OF_YELLOW" => {
            let game = json("game show 1");
            let moves = game["moves"].as_array().unwrap().iter().chain([&game["legal"][0]]);
            let moves = moves.map(text).collect::<Vec<_>>().join(",");
            text(&json(&format!("position four-handed --moves {moves}"))["legal"][0])
        }
        "NEW" | "NEW:" => word.replace(
            "NEW",
            &json("game list").as_array().unwrap().last().unwrap()["id"].to_string(),
        ),
        "EVERYONE" => Vec::from_iter((16..members.min(16 + ENTRANTS)).map(society::name)).join(" "),
        "TOMORROW" => (chrono::Utc::now().date_naive() + chrono::Days::new(1)).to_string(),
        _ => word.into(),
    };
    Vec::from_iter(line.split(' ').map(filled)).join(" ")
}

fn club_of(members: usize, games: usize, seed: u64) -> Club {
    let mut club = society::with_members(env!("CARGO_BIN_EXE_fourpost").into(), members);
    for (game, plies, flags, result) in [
        ("four-handed", 200, &["--live"][..], "*"),
        ("chess", 140, &["--live"], "*"),
        ("chess", 140, &[], "1/2-1/2"),
    ] {
        let moves =
            (seed..).map(|seed| seeded_game(game, plies, seed)).find(|it| it.len() == plies);
        let record = society::record(game, 0, &PLAYERS.map(String::from), &moves.unwrap(), result);
        club.import_text(&record, flags);
    }
    club.import_text(&society::records(members, games * 4 / 5, seed, "1/2-1/2"), &[]);
    club.import_text(&society::records(members, games / 5, !seed, "*"), &["--live"]);
    for (file, text) in [
        ("more.pgn", society::records(members, 10, seed / 2, "1/2-1/2")),
        ("members.csv", "name,email\nCy,cy@club.test\nDi,di@club.test\n".into()),
        (
            "amazon.toml",
            "title = 'Amazon'\nextends = 'chess'\nmen.Q = { name = 'amazon', moves = 'QN' }".into(),
        ),
        ("variants.ini", "[quick:chess]\ndoubleStep = false\n".into()),
    ] {
        fs::write(club.path(file), text).unwrap();
    }
    club.run(&["announce", "Welcome."]);
    club.run(&["serve", "--once"]);
    club.take_outbox();
    club
}

/// Those that the program's help lists under these words, at every depth.
fn command_lines(above: &str) -> Vec<String> {
    let help = Command::new(env!("CARGO_BIN_EXE_fourpost"))
        .args(above.split_whitespace())
        .arg("-h")
        .output();
    let help = String::from_utf8(help.unwrap().stdout).unwrap();
    let listed = help
        .lines()
        .filter(|_| help.contains("<COMMAND>"))
        .filter_map(|line| line.strip_prefix("  "));
    let names = listed
        .filter(|it| it.starts_with(char::is_lowercase))
        .filter_map(|it| it.split(' ').next());
    let below = names
        .filter(|&name| name != "help")
        .flat_map(|name| command_lines(&format!("{above}{name} ")));
    Some(Vec::from_iter(below)).filter(|it| !it.is_empty()).unwrap_or_else(|| vec![above.into()])
}

/// The German file has a word for every command by mail.
fn must_cover_every_command(steps: &[Step]) {
    let german: toml::Table = include_str!("../../templates/de/commands.toml").parse().unwrap();
    let mailed = german["commands"].as_table().unwrap().keys().map(|words| format!(": {words} "));
    let mut missing = BTreeSet::from_iter(command_lines("").into_iter().chain(mailed));
    missing.retain(|words| !steps.iter().any(|step| format!("{} ", step.line).contains(words)));
    assert!(missing.is_empty(), "commands.txt lacks {missing:?}");
}

pub fn run(report: &mut Report) {
    let (steps, seed) = (Step::all(), fresh_seed());
    must_cover_every_command(&steps);
    let mut samples = vec![Vec::new(); steps.len()];
    for _ in 0..ROUNDS {
        let mut clubs = [(30, 100), (300, 1000)]
            .map(|(members, games)| (club_of(members, games, seed), members));
        for (step, samples) in steps.iter().zip(&mut samples) {
            let [[small, _], [large, lock]] =
                clubs.each_mut().map(|(club, members)| step.run(club, *members));
            samples.push([small, large, lock]);
        }
    }
    let row = |(step, samples): (&Step, Vec<[f64; 3]>)| {
        let [small, large, lock] = crate::medians(ROUNDS, |round| samples[round]);
        (
            large / small / if step.is_about_all { GROWTH } else { 1.0 },
            step.line,
            small,
            large,
            lock,
        )
    };
    let mut rows = Vec::from_iter(steps.iter().zip(samples).map(row));
    rows.sort_by(|one, other| other.0.total_cmp(&one.0));
    for &(ratio, line, small, large, lock) in &rows {
        report.figure(
            line,
            ratio,
            ..=2.0,
            format!("{small:.0} and {large:.0} ms, lock {lock:.0} ms"),
        );
    }
    rows.sort_by(|one, other| other.4.total_cmp(&one.4));
    for (_, line, .., lock) in rows.iter().take(5) {
        report.figure(
            &format!("ms of the write lock for `{line}`"),
            *lock,
            ..=250.0,
            "in the large club".into(),
        );
    }
}
