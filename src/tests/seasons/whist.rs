//! A whole season of Four-Handed Chess, against figures that the test works out for itself.

use super::*;
use crate::time::DAY;

const TWELVE: [&str; 12] =
    ["Anna", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gia", "Hugo", "Ida", "Jo", "Kai", "Lars"];
const LARS: usize = 11;
/// A win for White and Yellow, and one for Black and Red.
const WINS: [&str; 2] = [
    "g2-g4 b7-c7 k13-k12 m5-k5 e1-g2 a8-g2 i13-i12 n6-k3 g1-g2 a6-h13 h14-h13 m8-l8 g2-n9 c7-d7 \
     h13-a6",
    "i2-i4 b5-d5 f13-f11 m6-l6 k2-k4 b9-d9 d13-d11 n7-k4 j2-j3 a8-d11 e13-e12 k4-j3 d11-e12",
];

#[derive(Clone, Copy, PartialEq)]
enum Attendance {
    Full,
    LarsReplaced,
    LarsForfeited,
}

/// What the test made happen in one game.
struct Outcome {
    game: GameId,
    seats: Vec<usize>,
    /// None for a draw.
    winning_side: Option<usize>,
    attendance: Attendance,
}

impl Outcome {
    fn score(&self, seat: usize) -> f64 {
        self.winning_side.map_or(0.5, |side| if seat % 2 == side { 1.0 } else { 0.0 })
    }

    fn seat_of(&self, player: usize) -> Option<usize> {
        self.seats.iter().position(|&seated| seated == player)
    }
}

/// Each game of his, with his seat in it.
fn games_of(outcomes: &[Outcome], player: usize) -> impl Iterator<Item = (&Outcome, usize)> {
    outcomes.iter().filter_map(move |outcome| Some((outcome, outcome.seat_of(player)?)))
}

/// Elo with K = 32, from the games in the order of their ending.
fn ratings(outcomes: &[Outcome]) -> [f64; 12] {
    let mut ratings = [1500.0; 12];
    for outcome in outcomes {
        let before = ratings;
        let mean = |seat: usize| {
            (before[outcome.seats[seat % 4]] + before[outcome.seats[(seat + 2) % 4]]) / 2.0
        };
        for (seat, &player) in outcome.seats.iter().enumerate() {
            let expected = 1.0 / (1.0 + 10f64.powf((mean(seat + 1) - mean(seat)) / 400.0));
            let score = match outcome.attendance {
                Attendance::Full => outcome.score(seat),
                _ if player == LARS => 0.0,
                _ if outcome.seats[(seat + 2) % 4] == LARS => continue,
                _ => outcome.score(seat),
            };
            ratings[player] += 32.0 * (score - expected);
        }
    }
    ratings
}

/// Points, head-to-head, Sonneborn-Berger, wins and, below zero, forfeits. In whist one opposes everyone twice.
fn merits(outcomes: &[Outcome], player: usize) -> [f64; 5] {
    let points =
        |player| games_of(outcomes, player).map(|(game, seat)| game.score(seat)).sum::<f64>();
    let mut merits = [points(player), 0.0, 0.0, 0.0, 0.0];
    for (game, seat) in games_of(outcomes, player) {
        let score = game.score(seat);
        for opponent in [1, 3].map(|gap| game.seats[(seat + gap) % 4]) {
            if points(opponent) == points(player) {
                merits[1] += 2.0 * score - 1.0;
            }
            merits[2] += score * points(opponent);
        }
        merits[3] += score.floor();
        merits[4] -= f64::from(player == LARS && game.attendance == Attendance::LarsForfeited);
    }
    merits
}

/// Plays the season. Lars answers no letter of the last three rounds, and game 5 ends in an appeal.
fn play_out(club: &mut TestClub) -> Vec<Outcome> {
    let (mut outcomes, mut abandoned) = (Vec::new(), Vec::new());
    for game in 1..=33 {
        let place = |name: &String| TWELVE.iter().position(|known| known == name).unwrap();
        let seats: Vec<usize> = starters(club, GameId(game)).iter().map(place).collect();
        let side = usize::from(seats[0] + 2 * seats[2] > 2 * seats[1] + seats[3]);
        let outcome = Outcome {
            game: GameId(game),
            seats,
            winning_side: Some(side),
            attendance: Attendance::Full,
        };
        club.skip(60);
        match outcome.seat_of(LARS).filter(|_| game > 24) {
            None => {
                club.play(GameId(game), WINS[side]);
                outcomes.push(outcome);
            }
            Some(seat) => {
                let moves: Vec<&str> = WINS[seat % 2].split(' ').collect();
                club.play(GameId(game), &moves[..seat].join(" "));
                abandoned.push((outcome, seat, moves[seat..].join(" ")));
            }
        }
    }
    assert_eq!((outcomes.len(), abandoned.len()), (30, 3));

    let mut disputed = outcomes.remove(4);
    let (game, winners) = (disputed.game, disputed.winning_side.unwrap());
    let [winner, loser] = [winners, 1 - winners].map(|seat| TWELVE[disputed.seats[seat]]);
    club.say(loser, game, "dispute They talked the game over.");
    club.skip(60);
    club.rule(game, win_for(&[1 - winners, 3 - winners]));
    let letters = club.say(winner, game, "appeal We spoke only of the weather.");
    to(&letters, "secretary").must_say("an appeal from");
    club.skip(60);
    club.rule(game, win_for(&[]));
    assert!(club.table(game).last_ruling.unwrap().0.is_final);
    disputed.winning_side = None;
    outcomes.push(disputed);

    club.live(14 * DAY);
    let (replaced, seat, rest) = abandoned.remove(0);
    club.say("Mia", replaced.game, &format!("sit {}", replaced.game));
    club.play(replaced.game, &rest);
    let (winning_side, attendance) = (Some(seat % 2), Attendance::LarsReplaced);
    outcomes.push(Outcome { winning_side, attendance, ..replaced });

    let is_told = |it: &Letter| it.says("No game of the season \"Spring\" is left to play.");
    assert!(club.live(21 * DAY).iter().any(|it| it.to == "secretary" && is_told(it)));
    outcomes.extend(abandoned.into_iter().map(|(outcome, seat, _)| Outcome {
        winning_side: Some(1 - seat % 2),
        attendance: Attendance::LarsForfeited,
        ..outcome
    }));
    outcomes
}

#[test]
fn twelve_play_to_the_final_table_through_a_vanished_player_and_an_appeal() {
    let mut club = TestClub::empty("operator = \"secretary@club.test\"");
    for name in TWELVE.into_iter().chain(["Mia"]) {
        club.add(name);
        club.fresh(name, "Hello", "help");
        club.answer(name, "set format text\nset notify turn");
    }
    let letters = open(&mut club, "four-handed", &TWELVE, Choices::default());
    assert_eq!(readers(&club_letters(&letters)), TWELVE.map(str::to_lowercase));
    assert_eq!(table(&club).rounds.iter().map(Vec::len).collect::<Vec<_>>(), [3; 11]);

    let outcomes = play_out(&mut club);
    let letters = close(&mut club);
    let table = table(&club);
    assert!(table.is_final() && table.shortfall().is_none());

    let merits: Vec<[f64; 5]> = (0..12).map(|player| merits(&outcomes, player)).collect();
    let rated = crate::club::games::ratings::list(&club.store, "four-handed").unwrap();
    assert_eq!((table.rows.len(), rated.len()), (12, 12));
    assert!(table.rows.is_sorted_by_key(|row| row.rank));
    assert!(table.rows.windows(2).any(|two| two[0].points == two[1].points), "a tie is broken");
    for (player, name) in TWELVE.into_iter().enumerate() {
        let row = table.rows.iter().find(|row| row.names.join(" and ") == name).unwrap();
        let count = |wanted: &dyn Fn(f64, Attendance) -> bool| {
            games_of(&outcomes, player)
                .filter(|(game, seat)| wanted(game.score(*seat), game.attendance))
                .count()
        };
        let rank = 1 + merits.iter().filter(|&other| *other > merits[player]).count();
        assert_eq!((row.rank, row.points, row.played), (rank, merits[player][0], 11), "{name}");
        assert_eq!(row.tie_breaks[..3], merits[player][1..4], "{name}");
        let results = [1.0, 0.5, 0.0].map(|wanted| count(&|score, _| score == wanted));
        assert_eq!([row.won, row.drawn, row.lost], results, "{name}");
        assert_eq!((row.forfeits, row.substitutions), if player == LARS { (2, 1) } else { (0, 0) });
        let given =
            count(&|score, attendance| score == 1.0 && attendance == Attendance::LarsForfeited);
        assert_eq!(row.won_by_forfeit, given, "{name}");

        let rating = rated.iter().find(|rated| rated.name == name).unwrap().rating;
        assert!((rating - ratings(&outcomes)[player]).abs() < 1e-6, "{name} is rated {rating}");
        to(&letters, name)
            .must_say(
                "The final table of \"Spring\" (Four-Handed Chess), with 33 of 33 games over:",
            )
            .must_say(&format!("No. {rank}: {name}, {} point", row.points))
            .must_say("2 forfeited, 1 with a substitute)");
    }
}
