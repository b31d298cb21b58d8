//! What the page says of a move's safety, held against what the engine then lets the enemy do.

use serde_json::json;

use super::*;
use crate::chess::notation;
use crate::chess::rules::{Move, Position, Rules, Square, State};
use crate::chess::variants::testing::{made_up, played_out};
use crate::chess::variants::{self, ORIGINALS};

/// Of each position, so many moves by lot, and so many whose danger does not show before they are made.
const MOVES: usize = 3;

const ASK_THE_PAGE: &str = "
    return arguments[0].map(([fragment, text]) => {
      const study = new Study(readLink(fragment));
      const move = study.game.legal.find((it) => written(study.game, it) === text);
      const isMarkedSafe = !study.isRisky(move);
      const isSafeBefore = !study.position.men.has(move.to) && study.verdict(move.to).isSafe;
      study.play(move);
      const isDefended = study.threats.some((it) => it.square === study.asked && it.isDefended);
      return [isMarkedSafe, isSafeBefore, study.verdict(study.asked).isSafe, isDefended];
    });";

/// What becomes of the man who makes a move.
struct Fate {
    /// He explodes, or some enemy has a legal move that removes him.
    is_lost: bool,
    /// The same, if pins, check and freezing are left aside.
    is_attacked: bool,
    /// His side bears on every man who could take him.
    is_avenged: bool,
}

/// The moves that would remove the man, each with the position after it.
fn takings(
    rules: &Rules,
    position: &Position,
    square: Square,
    moves: impl Fn(&State) -> Vec<Move>,
) -> Vec<(Move, Position)> {
    let Some(man) = position.man_at(square) else { return Vec::new() };
    let enemies = rules.seats().filter(|&it| rules.are_opponents(man.seat, it));
    let mut found = Vec::new();
    for state in enemies.filter_map(|it| State::new(position.clone()).as_if_to_move(rules, it)) {
        for taking in moves(&state).into_iter().filter(|&it| state.position().victim(it).is_some())
        {
            let mut after = state.position().clone();
            rules.advance_hastily(&mut after, taking);
            found.extend((after.man_at(square) != Some(man)).then_some((taking, after)));
        }
    }
    found
}

fn fate(rules: &Rules, before: &Position, played: Move) -> Fate {
    let (seat, square, mut after) = (before.turn(), played.lands(), before.clone());
    rules.advance_hastily(&mut after, played);
    let bears = |position: &Position, square, is_enemy| {
        let mut men = position.men().filter(|it| rules.are_opponents(seat, it.1.seat) == is_enemy);
        men.any(|(from, _)| rules.attacks(position, from, square))
    };
    let legal = takings(rules, &after, square, |it| it.legal(rules));
    let is_lost = after.man_at(square).is_none() || !legal.is_empty();
    Fate {
        is_lost,
        is_attacked: is_lost
            || bears(&after, square, true)
            || !takings(rules, &after, square, |it| rules.candidates(it.position())).is_empty(),
        is_avenged: legal.iter().all(|(taking, position)| bears(position, taking.to(), false)),
    }
}

#[derive(Default)]
struct Trials {
    asked: Vec<(String, String)>,
    fates: Vec<Fate>,
    /// How many lose a man on a square that no enemy attacked before the move.
    traps: usize,
}

impl Trials {
    fn add(&mut self, table: &TestGame, only_traps: bool) {
        let (rules, position) = (&table.game, table.state.position());
        let mut legal = table.state.legal(rules);
        fastrand::Rng::with_seed(position.key()).shuffle(&mut legal);
        let is_trap = |it: &&Move| {
            rules.attacker(position, position.turn(), it.lands()).is_none()
                && fate(rules, position, **it).is_lost
        };
        let traps = Vec::from_iter(legal.iter().filter(is_trap).take(MOVES));
        self.traps += traps.len();
        let by_lot = legal.iter().take(if only_traps { 0 } else { MOVES });
        let lands_elsewhere = legal.iter().filter(|it| it.lands() != it.to());
        for &played in traps.into_iter().chain(by_lot).chain(lands_elsewhere) {
            self.asked.push((link_to(table, &[]).fragment(None), notation::plain(rules, played)));
            self.fates.push(fate(rules, position, played));
        }
    }

    fn judge(&self, phone: &Phone, name: &str) {
        let answers = self.asked.chunks(100).flat_map(|asked| {
            serde_json::from_value::<Vec<[bool; 4]>>(phone.run(ASK_THE_PAGE, json!(asked))).unwrap()
        });
        for ((asked, fate), answer) in self.asked.iter().zip(&self.fates).zip(answers) {
            let [is_marked_safe, is_safe_before, is_safe_after, is_defended] = answer;
            let case = format!("{name}: {asked:?} {answer:?}");
            assert!(!fate.is_lost || answer[..3] == [false; 3], "called safe in {case}");
            assert!(fate.is_attacked || is_marked_safe, "a false alarm in {case}");
            assert!(is_marked_safe == is_safe_after && is_safe_before <= is_safe_after, "{case}");
            assert!(fate.is_avenged || !is_defended, "called defended in {case}");
        }
    }
}

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn in_the_vectors_no_move_that_loses_its_man_is_called_safe() {
    let phone = Phone::new();
    phone.follow("");
    for name in ORIGINALS {
        let (mut trials, mut count) = (Trials::default(), 0);
        each_position(name, |table| {
            count += 1;
            let has_frozen = table.state.position().has_frozen();
            if trials.fates.len() < 500 && count % 2 == 0 || has_frozen && count % 10 == 0 {
                trials.add(table, count % 150 != 0);
            }
        });
        assert!(trials.traps >= 10, "{name}: {}", trials.traps);
        trials.judge(&phone, name);
    }
}

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn in_the_catalogue_and_in_random_files_no_move_that_loses_its_man_is_called_safe() {
    let library = Library::new((0..40).map(|seed| made_up(seed).0).collect());
    let (phone, mut traps) = (Phone::for_games(&library), 0);
    phone.follow("");
    for (seed, game) in (0..).zip(library.games().skip(ORIGINALS.len())) {
        let rules = variants::compile(game, &[]).unwrap();
        let rules = variants::by_lot(&rules, 77).unwrap_or(rules);
        let states = played_out(&rules, seed, 80);
        let (mut table, mut trials) =
            (TestGame { state: rules.start(), game: rules }, Trials::default());
        for (ply, state) in states.into_iter().enumerate() {
            table.state = state;
            trials.add(&table, ply % 11 != 0);
        }
        trials.judge(&phone, &game.name);
        traps += trials.traps;
    }
    assert!(traps >= 300, "{traps}");
}

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn each_kind_of_danger_is_named() {
    let phone = Phone::new();
    let (set, start) = (TestGame::set, TestGame::start);
    let frozen = set("four-handed", "Kh1 Rb11 Rc10 | Ka4 Rk3 | Kg14 Rk12 | Kn8", "a");
    for (table, taps, words) in [
        (frozen.after("c10-a10"), "k12 k5", "k5 If their army is released, attacked by k3"),
        (start("atomic").after("Nf3 a6"), "f3 e5 g8", "g8 Can be blown up by e5"),
        (start("atomic").after("e4 d5"), "e4 d5", "d5, empty A man who captures here explodes."),
        // The pawn on e6 guards f5, but the capture lands on f6.
        (
            set("chess", "Ka1 Pe5 | Ka8 Pe6 Pf7", "b"),
            "f7 f5",
            "f5 Can be taken en passant by e5 Not defended.",
        ),
        // The rook takes back through the queen who captures.
        (set("chess", "Ka2 Qd4 | Ka8 Nd6 Rd1", "a"), "d6", "d6 Attacked by d4 Defended by d1"),
    ] {
        phone.follow(&link_to(&table, &[]).fragment(None));
        phone.tap(taps);
        let about = phone.text("#about").replace('\n', " ");
        assert!(about.contains(words) && !about.contains("Not attacked"), "{about}");
        assert!(
            !phone.text("#threats").contains("No man") || words.contains("explodes"),
            "{words}"
        );
    }
}
