mod cups;

use std::collections::BTreeSet;

use super::schedule::ScheduleError;
use super::*;

fn games(format: Format, entrants: usize) -> Vec<Vec<usize>> {
    schedule(format, entrants).unwrap().concat()
}

/// The numbers of times that any two entrants sit this many seats apart.
fn meetings(games: &[Vec<usize>], entrants: usize, gaps: &[usize]) -> BTreeSet<usize> {
    let mut counts = vec![vec![0; entrants]; entrants];
    for game in games {
        for (seat, &entrant) in game.iter().enumerate() {
            gaps.iter().for_each(|gap| counts[entrant][game[(seat + gap) % game.len()]] += 1);
        }
    }
    (0..entrants).flat_map(|a| (0..a).map(move |b| (a, b))).map(|(a, b)| counts[a][b]).collect()
}

fn spread(counts: impl IntoIterator<Item = usize>) -> usize {
    let counts: BTreeSet<usize> = counts.into_iter().collect();
    counts.last().unwrap() - counts.first().unwrap()
}

#[test]
fn in_whist_everyone_partners_everyone_once_and_opposes_everyone_twice() {
    for entrants in (4..=41).filter(|entrants| entrants % 4 < 2) {
        let games = games(Format::Whist, entrants);
        assert_eq!(games.len(), entrants * (entrants - 1) / 4);
        assert_eq!(meetings(&games, entrants, &[2]), [1].into(), "{entrants}");
        assert_eq!(meetings(&games, entrants, &[1, 3]), [2].into(), "{entrants}");
        assert_eq!(shortfall(Format::Whist, entrants, &games), None);
    }
}

#[test]
fn other_numbers_repeat_no_partner_and_say_how_they_fall_short() {
    for entrants in (6..=39).filter(|entrants| entrants % 4 >= 2) {
        let games = games(Format::Whist, entrants);
        assert_eq!(meetings(&games, entrants, &[2]), [0, 1].into(), "{entrants}");
        assert!(spread(meetings(&games, entrants, &[1, 3])) <= 2, "{entrants}");
        let strangers = entrants * (entrants - 1) / 2 - 2 * games.len();
        let shortfall = shortfall(Format::Whist, entrants, &games).unwrap();
        assert_eq!(shortfall.0[0].spread[&0], strangers, "{entrants}");
    }
}

#[test]
fn four_way_tables_spread_meetings_evenly() {
    for entrants in 4..=24 {
        let games = games(Format::Tables, entrants);
        let meetings = meetings(&games, entrants, &[1, 2, 3]);
        assert_eq!(shortfall(Format::Tables, entrants, &games).is_none(), meetings == [3].into());
        assert!(spread(meetings) <= if entrants % 4 < 2 { 0 } else { 1 }, "{entrants}");
    }
}

#[test]
fn round_robins_meet_once_or_once_in_each_seat() {
    for entrants in 2..=21 {
        assert_eq!(meetings(&games(Format::RoundRobin, entrants), entrants, &[1]), [1].into());
        let double = games(Format::DoubleRoundRobin, entrants);
        assert_eq!(double.len(), entrants * (entrants - 1));
        assert_eq!(BTreeSet::from_iter(&double).len(), double.len());
    }
}

#[test]
fn in_a_double_round_robin_nobody_has_one_colour_three_times_running() {
    for entrants in 2..=MOST_ENTRANTS {
        let games = games(Format::DoubleRoundRobin, entrants);
        for entrant in 0..entrants {
            let seats = Vec::from_iter(
                games.iter().filter_map(|it| it.iter().position(|&who| who == entrant)),
            );
            assert!(
                seats.windows(3).all(|it| it[0] != it[1] || it[1] != it[2]),
                "{entrants}: {seats:?}"
            );
        }
    }
}

#[test]
fn sections_are_even_and_have_about_seven() {
    assert_eq!(
        [12, 13, 17, 18, 30].map(|sides| section_sizes(sides, None)),
        [vec![12], vec![7, 6], vec![9, 8], vec![6; 3], vec![8, 8, 7, 7]]
    );
    assert_eq!(section_sizes(10, Some(3)), [4, 3, 3]);
}

#[test]
fn fixed_pairs_stay_together_and_meet_every_other_pair_once() {
    let games = games(Format::Pairs, 10);
    assert!(games.iter().all(|game| game[0] / 2 == game[2] / 2 && game[1] / 2 == game[3] / 2));
    let matches: Vec<Vec<usize>> =
        games.iter().map(|game| vec![game[0] / 2, game[1] / 2]).collect();
    assert_eq!(meetings(&matches, 5, &[1]), [1].into());
}

#[test]
fn everyone_plays_equally_often_once_a_round_and_in_balanced_seats() {
    for format in
        [Format::Whist, Format::Pairs, Format::RoundRobin, Format::DoubleRoundRobin, Format::Tables]
    {
        for entrants in
            (4..=44).chain([63, 64]).filter(|entrants| format != Format::Pairs || entrants % 2 == 0)
        {
            let rounds = schedule(format, entrants).unwrap();
            let mut seats = vec![vec![0; rounds[0][0].len()]; entrants];
            for round in &rounds {
                assert_eq!(BTreeSet::from_iter(round.concat()).len(), round.concat().len());
                round
                    .iter()
                    .flat_map(|game| game.iter().enumerate())
                    .for_each(|(seat, &who)| seats[who][seat] += 1);
            }
            assert_eq!(
                spread(seats.iter().map(|times| times.iter().sum())),
                0,
                "{format:?} {entrants}"
            );
            // Four players cannot change both partner and seat in each of three games.
            let allowed = if (format, entrants) == (Format::Whist, 4) { 2 } else { 1 };
            assert!(spread(seats.concat()) <= allowed, "{format:?} {entrants}: {seats:?}");
        }
    }
}

#[test]
fn a_schedule_is_repeatable() {
    assert_eq!(schedule(Format::Whist, 14), schedule(Format::Whist, 14));
}

#[test]
fn impossible_numbers_are_refused() {
    assert_eq!(schedule(Format::Whist, 3), Err(ScheduleError::TooFew { entrants: 3, least: 4 }));
    assert_eq!(
        schedule(Format::RoundRobin, 0),
        Err(ScheduleError::TooFew { entrants: 0, least: 2 })
    );
    assert_eq!(schedule(Format::Pairs, 7), Err(ScheduleError::Unpaired(7)));
    assert_eq!(
        schedule(Format::Tables, 65),
        Err(ScheduleError::TooMany { entrants: 65, most: 64 })
    );
}

fn result(entrants: &[usize], winners: &[usize]) -> Finished {
    Finished { entrants: entrants.into(), winners: winners.into(), ..Finished::default() }
}

fn ranks(table: &[StandingsRow]) -> Vec<(usize, usize)> {
    table.iter().map(|row| (row.rank, row.entrant)).collect()
}

#[test]
fn tie_breaks_apply_in_the_declared_order() {
    // 0 and 1 have two points each. 1 won their game, but 0 won more games.
    let games = [
        ([1, 0], &[0][..]),
        ([0, 2], &[0]),
        ([0, 3], &[0]),
        ([1, 2], &[]),
        ([1, 3], &[]),
        ([2, 3], &[0]),
    ];
    let games = games.map(|(entrants, winners)| result(&entrants, winners));
    let table = |tie_breaks: &[TieBreak]| standings(Format::RoundRobin, 4, &games, tie_breaks);
    assert_eq!(ranks(&table(&[])), [(1, 0), (1, 1), (3, 2), (4, 3)]);
    assert_eq!(ranks(&table(&[TieBreak::HeadToHead, TieBreak::Wins]))[..2], [(1, 1), (2, 0)]);
    assert_eq!(ranks(&table(&[TieBreak::Wins, TieBreak::HeadToHead]))[..2], [(1, 0), (2, 1)]);
    let by_opponents = table(&[TieBreak::SonnebornBerger]);
    assert_eq!(
        (by_opponents[0].entrant, by_opponents[0].tie_breaks[0], by_opponents[1].tie_breaks[0]),
        (1, 3.0, 2.0)
    );
}

#[test]
fn a_circle_of_wins_shares_the_rank() {
    let games = [result(&[0, 1], &[0]), result(&[1, 2], &[0]), result(&[2, 0], &[0])];
    assert_eq!(
        ranks(&standings(Format::RoundRobin, 4, &games, &TieBreak::ALL)),
        [(1, 0), (1, 1), (1, 2), (4, 3)]
    );
}

#[test]
fn forfeits_and_substitutes_are_marked_on_the_seat_concerned() {
    let games =
        [Finished { forfeited: vec![1], substituted: vec![2], ..result(&[3, 0, 1, 2], &[0, 2]) }];
    let table = standings(Format::Whist, 4, &games, &[TieBreak::FewestForfeits]);
    assert_eq!(ranks(&table), [(1, 1), (1, 3), (3, 2), (4, 0)]);
    let marks: Vec<_> = table
        .iter()
        .map(|row| (row.won_by_forfeit, row.substitutions, row.forfeits, row.lost))
        .collect();
    assert_eq!(marks, [(1, 1, 0, 0), (1, 0, 0, 0), (0, 0, 0, 1), (0, 0, 1, 1)]);
}

#[test]
fn a_four_way_draw_gives_a_quarter_to_each_who_stayed() {
    let games = [Finished { forfeited: vec![0], ..result(&[0, 1, 2, 3], &[]) }];
    let table = standings(Format::Tables, 4, &games, &[]);
    let scores: Vec<_> = table.iter().map(|row| (row.points, row.drawn)).collect();
    assert_eq!(scores, [(0.25, 1), (0.25, 1), (0.25, 1), (0.0, 0)]);
}

#[test]
fn tie_breaks_are_read_as_they_are_written() {
    for tie_break in TieBreak::ALL {
        assert_eq!(tie_break.to_string().to_uppercase().parse(), Ok(tie_break));
        assert_eq!(serde_json::to_value(tie_break).unwrap(), tie_break.to_string());
    }
    assert_eq!("coin".parse::<TieBreak>(), Err(super::UnknownTieBreak("coin".into())));
}

#[test]
fn a_limit_is_kept_and_every_game_is_reached_in_whatever_order_games_end() {
    let mut random = fastrand::Rng::with_seed(1);
    let seasons = [(Format::Whist, 13), (Format::Tables, 10), (Format::DoubleRoundRobin, 7)];
    for ((format, entrants), limit) in seasons.into_iter().flat_map(|of| [(of, 1), (of, 3)]) {
        let tables = games(format, entrants);
        let mut games: Vec<_> = tables.iter().map(|table| (&**table, Progress::Waiting)).collect();
        for _ in 0..games.len() {
            ready(&games, Some(limit)).into_iter().for_each(|at| games[at].1 = Progress::Playing);
            for entrant in 0..entrants {
                let his = games.iter().filter(|(table, _)| table.contains(&entrant));
                let his: Vec<_> = his.map(|&(_, progress)| progress).collect();
                assert!(his.iter().filter(|&&game| game == Progress::Playing).count() <= limit);
                assert!(his.is_sorted_by_key(|&game| game == Progress::Waiting));
            }
            let playing: Vec<_> =
                (0..games.len()).filter(|&at| games[at].1 == Progress::Playing).collect();
            games[random.choice(playing).unwrap()].1 = Progress::Over;
        }
    }
}
