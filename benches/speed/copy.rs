//! The size of the copy, what it adds to a move, and the time of a restore, in a small club and a large one.

use std::fs::{self, File};

use flate2::Compression;
use flate2::read::GzEncoder;

use crate::club::{Club, long_game, seeded_game};
use crate::scale::{PLAYED, club_at, cost_of_a_move};
use crate::{Report, medians, timed};

const ROUNDS: usize = 7;

/// Fifty of its games are in play. The others are over, and each is another game of 140 to 260 plies.
fn club_of(games: u32, moves: &[String]) -> Club {
    let club = club_at(200, moves);
    let game = |seed: u64| seeded_game("four-handed", 140 + seed as usize * 7 % 121, seed);
    club.import(&[], "1/2-1/2", (2..).map(game).take((games - PLAYED) as usize));
    club.run(&["serve", "--once"]);
    club
}

fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / 1e6
}

pub fn size_and_restore(report: &mut Report) {
    let (moves, sizes) = (long_game(200 + ROUNDS), [100, 3000]);
    let mut clubs = sizes.map(|games| club_of(games, &moves));
    let [small, large] =
        medians(ROUNDS, |ply| clubs.each_mut().map(|club| cost_of_a_move(club, &moves[200 + ply])));
    let detail = format!("{large:.1} ms and {small:.1} ms");
    report.figure("a move at 3,000 long games against 100", large / small, ..=1.3, detail);
    for (games, club) in sizes.into_iter().zip(clubs) {
        let files = fs::read_dir(club.path("inbox/.Fourpost/cur")).unwrap();
        let copy: u64 = files.map(|file| file.unwrap().metadata().unwrap().len()).sum();
        let database = File::open(club.path("fourpost.db")).unwrap();
        let whole = database.metadata().unwrap().len();
        let mut gzip = GzEncoder::new(database, Compression::default());
        let packed = std::io::copy(&mut gzip, &mut std::io::sink()).unwrap();
        fs::remove_file(club.path("fourpost.db")).unwrap();
        let seconds = timed(|| _ = club.run(&["restore"])) / 1000.0;
        let [copy, whole, packed] = [copy, whole, packed].map(megabytes);
        report.figure(
            &format!("the copy of {games} games against the gzipped database"),
            copy / packed,
            ..=4.0,
            format!(
                "{copy:.1} MB, for {whole:.0} MB or {packed:.1} MB; a restore takes {seconds:.1} s"
            ),
        );
    }
}
