//! A club of many members with long games of several kinds, and the commands that go through them all.

use std::fs;
use std::path::PathBuf;

use fourpost::internals::variants;

use crate::club::{Club, MAILDIR, PLAYERS, seeded_game};
use crate::{Report, lock, timed};

const GAMES: [&str; 5] = ["four-handed", "four-handed", "vierschach", "chess", "double"];

/// Each run plays other games, unless FOURPOST_SEED names the seed of an earlier one.
pub fn fresh_seed() -> u64 {
    let seed =
        std::env::var("FOURPOST_SEED").map_or(fastrand::u32(..).into(), |it| it.parse().unwrap());
    println!("FOURPOST_SEED={seed}");
    seed
}

pub fn name(member: usize) -> String {
    PLAYERS.get(member).map_or_else(|| format!("m{member}"), |&name| name.into())
}

pub fn with_members(binary: PathBuf, members: usize) -> Club {
    let club = Club::run_by(binary, &format!("operator = 'secretary@club.test'\n{MAILDIR}"));
    let rows = (PLAYERS.len()..members).map(name).map(|name| format!("{name},{name}@club.test\n"));
    fs::write(club.path("members.csv"), "name,email\n".to_owned() + &String::from_iter(rows))
        .unwrap();
    club.run(&["player", "import", "members.csv"]);
    club
}

/// Each needs a round of its own, or it may be taken for a repeat.
pub fn record(
    game: &str,
    round: usize,
    players: &[String],
    moves: &[String],
    result: &str,
) -> String {
    let rules = variants::load(game, &[]).unwrap();
    let tag = |(seat, name)| format!("[{} \"{name}\"]\n", rules.seat_title(seat).replace(' ', ""));
    let (tags, moves) = (String::from_iter(rules.seats().zip(players).map(tag)), moves.join(" "));
    format!(
        "[Variant \"{game}\"]\n[Round \"{round}\"]\n[Result \"{result}\"]\n{tags}\n{moves} {result}\n\n"
    )
}

/// Games of 140 to 260 plies, between members drawn by lot.
pub fn records(members: usize, games: usize, seed: u64, result: &str) -> String {
    let mut lot = fastrand::Rng::with_seed(seed);
    let one = |(round, game): (usize, &&str)| {
        let first = lot.usize(..members);
        let players = [0, 7, 14, 21].map(|offset| name((first + offset) % members));
        record(game, round, &players, &seeded_game(game, lot.usize(140..=260), lot.u64(..)), result)
    };
    (0..games).zip(GAMES.iter().cycle()).map(one).collect()
}

pub fn whole_club(report: &mut Report) {
    let pgn = records(300, 3000, fresh_seed(), "1/2-1/2");
    let measure = |binary| {
        let club = with_members(binary, 300);
        fs::write(club.path("games.pgn"), &pgn).unwrap();
        let seconds = |words: &[&str]| timed(|| _ = club.run(words)) / 1000.0;
        let mut import = 0.0;
        let holds = lock::holds(&club, || import = seconds(&["game", "import", "games.pgn"]));
        let megabytes = fs::metadata(club.path("fourpost.db")).unwrap().len() as f64 / 1e6;
        let figures = [megabytes, import, seconds(&["publish", "site"]), seconds(&["check"])];
        (figures, holds.into_iter().fold(0.0, f64::max))
    };
    let (now, held) = measure(env!("CARGO_BIN_EXE_fourpost").into());
    let before = crate::earlier_release().map(|binary| measure(binary).0);
    let targets = [
        ("MB of database", 0.25),
        ("s to import", 0.2),
        ("s to publish", 0.2),
        ("s to check", 0.2),
    ];
    for (at, (what, target)) in targets.into_iter().enumerate() {
        report.against_earlier(
            &format!("{what}, for 3,000 long games"),
            now[at],
            before.map(|it| it[at]),
            target,
        );
    }
    report.figure("ms of the write lock for that import", held, ..=250.0, "at the longest".into());
}
