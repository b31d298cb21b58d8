use super::*;
use crate::ids::GameId;

const CUPS: [Format; 3] = [Format::KnockOut, Format::KnockOutPairs, Format::KnockOutTables];

struct Cup {
    format: Format,
    sides: usize,
    games: Vec<TieGame>,
    gone: Vec<usize>,
}

impl Cup {
    fn of(sides: usize) -> Self {
        Self { format: Format::KnockOut, sides, games: Vec::new(), gone: Vec::new() }
    }

    fn bracket(&self) -> Bracket {
        let entrants = self.sides * self.format.entrants_a_row();
        Bracket::new(self.format, entrants, &self.games, &self.gone)
    }

    fn state(&self, tie: usize) -> TieState {
        self.bracket().ties[tie - 1].state.clone()
    }

    fn play(&mut self, tie: usize, survivors: Option<&[usize]>) {
        let TieState::Due(sides) = self.state(tie) else { panic!("{:?}", self.state(tie)) };
        let (id, survivors) = (GameId(self.games.len() as i64 + 1), survivors.map(Vec::from));
        self.games.push(TieGame {
            id,
            tie,
            sides,
            survivors,
            is_upheld: false,
            is_annulled: false,
        });
    }

    fn due(&self) -> Vec<(usize, Vec<usize>)> {
        let due = |tie: Tie| match tie.state {
            TieState::Due(sides) => Some((tie.number, sides)),
            _ => None,
        };
        self.bracket().ties.into_iter().filter_map(due).collect()
    }

    fn play_out(&mut self, result: impl Fn(&[usize]) -> Vec<usize>) {
        while let Some((tie, sides)) = self.due().pop() {
            self.play(tie, Some(&result(&sides)));
        }
    }
}

/// Of each format, with every number of entrants that it takes.
fn every_cup() -> impl Iterator<Item = Cup> {
    let sizes =
        CUPS.into_iter().flat_map(|format| (2..=64).map(move |entrants| (format, entrants)));
    sizes
        .filter(|&(format, entrants)| schedule(format, entrants).is_ok())
        .map(|(format, entrants)| Cup { format, ..Cup::of(entrants / format.entrants_a_row()) })
}

#[test]
fn everyone_has_one_place_and_only_the_best_seeds_have_a_bye() {
    assert_eq!(every_cup().count(), 63 + 31 + 61);
    for cup in every_cup() {
        let (bracket, width) = (cup.bracket(), cup.format.sides_a_game());
        let (first, later): (Vec<_>, Vec<_>) = bracket.ties.iter().partition(|it| it.round == 1);
        let mut playing: Vec<_> = first.iter().flat_map(|tie| tie.sides.clone()).collect();
        playing.sort_unstable();
        assert_eq!(playing, Vec::from_iter(bracket.byes..cup.sides));
        assert!(first.iter().all(|tie| (2..=width).contains(&tie.sides.len())));
        assert!(later.iter().all(|tie| tie.sides.len() + tie.awaits.len() == width));
        assert_eq!(bracket.ties.len(), (cup.sides - 1).div_ceil(width - 1));
    }
}

#[test]
fn if_the_favourites_win_each_round_holds_the_best_seeds() {
    for mut cup in every_cup() {
        cup.play_out(|sides| vec![sides[0]]);
        let bracket = cup.bracket();
        for round in 2..=bracket.rounds() {
            let ties = bracket.ties.iter().filter(|tie| tie.round == round);
            let mut left: Vec<_> = ties.flat_map(|tie| tie.sides.clone()).collect();
            left.sort_unstable();
            assert_eq!(left, Vec::from_iter(0..left.len()));
        }
        assert_eq!((bracket.winner(), bracket.rank(1, cup.sides)), (Some(0), 2));
    }
}

#[test]
fn a_cup_of_nothing_but_draws_ends_after_two_games_a_tie() {
    for mut cup in every_cup() {
        cup.play_out(<[usize]>::to_vec);
        assert_eq!(cup.games.len(), 2 * cup.bracket().ties.len());
        assert_eq!(cup.state(cup.bracket().ties.len()), TieState::Decided(0, Advancement::Seeding));
    }
}

#[test]
fn any_results_and_withdrawals_end_the_cup_and_undo_no_tie() {
    let mut random = fastrand::Rng::with_seed(17);
    for mut cup in every_cup() {
        while let Some((tie, mut sides)) = random.choice(cup.due()) {
            let before = cup.bracket();
            if random.u8(..4) == 0 {
                cup.gone
                    .extend(Some(random.usize(..cup.sides)).filter(|it| !cup.gone.contains(it)));
            } else {
                sides.retain(|_| random.bool());
                cup.play(tie, Some(&sides));
            }
            for (then, now) in before.ties.iter().zip(cup.bracket().ties) {
                assert!(then.outcome().is_none() || then.outcome() == now.outcome());
            }
        }
        assert!(cup.bracket().ties.iter().all(|tie| tie.outcome().is_some()));
    }
}

#[test]
fn eight_seeds_meet_in_the_usual_order() {
    let pairs: Vec<_> = Cup::of(8).due().into_iter().map(|(_, sides)| sides).collect();
    assert_eq!(pairs, [[0, 7], [3, 4], [1, 6], [2, 5]]);
}

#[test]
fn seeds_go_by_rating_then_by_lot_and_a_pair_by_its_sum() {
    for (lots, seeds) in [([1, 2, 3], [1, 0, 2]), ([3, 2, 1], [1, 2, 0])] {
        let mut lots = lots.into_iter();
        assert_eq!(
            seeded(Format::KnockOut, &[1500.0, 1600.0, 1500.0], || lots.next().unwrap()),
            seeds
        );
    }
    assert_eq!(
        seeded(Format::KnockOutPairs, &[1700.0, 1300.0, 1500.0, 1600.0], || 0),
        [2, 3, 0, 1]
    );
}

#[test]
fn the_lower_seed_sits_first_until_the_replay_and_partners_sit_opposite() {
    assert_eq!(seats_in_tie(Format::KnockOut, &[0, 3], false), [3, 0]);
    assert_eq!(seats_in_tie(Format::KnockOut, &[0, 3], true), [0, 3]);
    assert_eq!(seats_in_tie(Format::KnockOutPairs, &[0, 2], false), [4, 0, 5, 1]);
}

#[test]
fn a_loss_for_both_gives_the_next_opponent_a_walkover() {
    let mut cup = Cup::of(3);
    cup.play(1, Some(&[]));
    assert_eq!(
        (cup.state(1), cup.state(2)),
        (TieState::Empty, TieState::Decided(0, Advancement::Walkover))
    );
}

#[test]
fn a_four_way_replay_is_between_those_who_drew() {
    let mut cup = Cup { format: Format::KnockOutTables, ..Cup::of(4) };
    cup.play(1, Some(&[1, 2, 3]));
    assert_eq!(cup.due(), [(1, vec![1, 2, 3])]);
    cup.play(1, Some(&[2, 3]));
    assert_eq!(cup.state(1), TieState::Decided(2, Advancement::Seeding));
}

#[test]
fn a_changed_result_holds_the_next_tie_until_it_is_annulled_or_upheld() {
    let mut cup = Cup::of(3);
    cup.play(1, Some(&[1]));
    cup.play(2, Some(&[1]));
    cup.games[0].survivors = None;
    assert_eq!((cup.state(2), cup.bracket().winner()), (TieState::Held, None));
    cup.games[0].survivors = Some(vec![2]);
    assert_eq!(cup.state(2), TieState::Contested(vec![GameId(2)]));
    cup.games[1].is_upheld = true;
    assert_eq!(cup.bracket().winner(), Some(1));
    cup.games.pop();
    assert_eq!(cup.due(), [(2, vec![0, 2])]);
}

#[test]
fn a_replay_is_contested_if_the_draw_becomes_a_win() {
    let mut cup = Cup::of(2);
    cup.play(1, Some(&[0, 1]));
    cup.play(1, None);
    cup.games[0].survivors = Some(vec![1]);
    assert_eq!(cup.state(1), TieState::Contested(vec![GameId(2)]));
}
