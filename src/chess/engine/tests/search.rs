//! Levels, seeds, threads and lines, whatever the position.

use super::{after, analyse, find};
use crate::chess::engine::{Effort, Engine, Level, UnknownLevel, picker, search, table};
use crate::chess::notation::plain;
use crate::chess::rules::{Move, Rules, State};
use crate::chess::variants::testing::{game, vectors};
use crate::chess::variants::{Library, ORIGINALS, load};

fn choose(rules: &Rules, state: &State, level: Level, seed: u32) -> Option<Move> {
    Engine::new(rules).choose(state, level, seed)
}

#[test]
fn every_level_plays_a_move_that_wins_at_once_in_every_game() {
    for name in ORIGINALS {
        let mut tried = 0;
        for vector in vectors(name) {
            let Some((last, before)) = vector.moves.split_last() else { continue };
            let game = load(name, &vector.options).unwrap();
            if vector.moves.iter().any(|text| text.ends_with("-out")) {
                continue;
            }
            let state = after(&game, &before.join(" "));
            let wins = |mv| {
                let mut next = state.clone();
                next.play(&game, mv);
                next.outcome()
                    .is_some_and(|outcome| outcome.winners.contains(&state.position().turn()))
            };
            if wins(find(&game, &state, last)) {
                tried += 1;
                for level in [Level::Easy, Level::Normal, Level::Hard] {
                    assert!(
                        wins(analyse(&game, &state, level).unwrap().best),
                        "{name}: {}",
                        state.position()
                    );
                }
            }
        }
        assert!(tried > 0, "{name}");
    }
}

#[test]
fn a_restored_state_gives_the_same_analysis_with_a_legal_line() {
    for name in ORIGINALS.into_iter().chain(["corner king-race meta p1.K=Q p2.P=mW p3.R=NN"]) {
        let game = game(name);
        let mut state = game.start();
        for _ in 0..24 {
            let Some(analysis) = analyse(&game, &state, Level::Easy) else { break };
            state.play(&game, analysis.best);
        }
        let restored: State =
            serde_json::from_str(&serde_json::to_string(&state).unwrap()).unwrap();
        let analysis = analyse(&game, &state, Level::Normal);
        assert_eq!(analyse(&game, &restored, Level::Normal), analysis, "{name}");
        for mv in analysis.into_iter().flat_map(|analysis| analysis.lines[0].moves.clone()) {
            assert!(state.legal(&game).contains(&mv), "{name}");
            state.play(&game, mv);
        }
    }
}

#[test]
fn a_higher_level_looks_deeper_within_its_budget() {
    let game = game("chess");
    let [easy, normal] =
        [Level::Easy, Level::Normal].map(|level| analyse(&game, &game.start(), level).unwrap());
    assert!(easy.depth < normal.depth);
    assert!(
        easy.nodes <= 2 * Level::Easy.nodes() && normal.nodes <= Level::Normal.nodes() * 51 / 50
    );
}

#[test]
fn a_finished_game_has_no_analysis() {
    let game = game("chess");
    assert_eq!(analyse(&game, &after(&game, "f2-f3 e7-e5 g2-g4 d8-h4"), Level::Easy), None);
}

#[test]
fn levels_are_read_as_they_are_written() {
    assert_eq!(" Hard".parse(), Ok(Level::Hard));
    assert_eq!(serde_json::to_value(Level::default()).unwrap(), Level::Normal.to_string());
    assert_eq!("expert".parse::<Level>(), Err(UnknownLevel("expert".into())));
}

#[test]
fn openings_vary_with_the_seed_and_with_nothing_else() {
    for name in ORIGINALS {
        let game = game(name);
        let state = after(&game, if name == "chess" { "e2-e4" } else { "" });
        let reply = |seed| plain(&game, choose(&game, &state, Level::Easy, seed).unwrap());
        let replies: std::collections::BTreeSet<_> = (0..12).map(reply).collect();
        assert!(replies.len() >= 3, "{name}: {replies:?}");
        assert_eq!(reply(5), reply(5));
    }
}

#[test]
fn no_seed_makes_it_miss_a_queen_or_a_mate() {
    let game = game("chess");
    for (moves, best) in [("e2-e4 d7-d5 d1-g4", "c8-g4"), ("f2-f3 e7-e5 g2-g4", "d8-h4")] {
        let state = after(&game, moves);
        for seed in 0..20 {
            assert_eq!(plain(&game, choose(&game, &state, Level::Easy, seed).unwrap()), best);
        }
    }
}

#[test]
fn the_picker_gives_each_legal_move_once_in_every_game() {
    for name in Library::default().names() {
        let (rules, mut random) = (game(&name), fastrand::Rng::with_seed(2));
        let (terrain, table) = (Engine::new(&rules).terrain, table::PositionTable::new(0));
        let mut state = rules.start();
        for _ in 0..300 {
            let (position, mut legal) = (state.position(), state.legal(&rules));
            let Some(&known) = random.choice(&legal) else { break };
            let search = search::Search::new(&terrain, &table, &state, &|_| false);
            let mut picker =
                picker::Picker::new(rules.generator(position), position, known.number());
            let mut picked = Vec::from_iter(std::iter::from_fn(|| Some(picker.next(&search)?.0)));
            assert_eq!(picked[0], known);
            picked.sort_by_key(|it| it.number());
            legal.sort_by_key(|it| it.number());
            assert_eq!(picked, legal, "{name}");
            state.play(&rules, known);
        }
    }
}

#[test]
fn the_three_best_moves_differ_and_come_in_order_with_legal_lines_on_two_threads() {
    for name in ["chess", "four-handed", "corner"] {
        let (rules, asked) = (game(name), std::sync::atomic::AtomicU32::new(0));
        let is_over = || asked.fetch_add(1, std::sync::atomic::Ordering::Relaxed) > 1200;
        let effort = Effort::Timed { seconds: 0.1, threads: 2, is_over: &is_over };
        let lines = Engine::new(&rules).analyse(&rules.start(), effort, 3).unwrap().lines;
        let firsts: std::collections::HashSet<_> = lines.iter().map(|it| it.moves[0]).collect();
        assert_eq!((lines.len(), firsts.len()), (3, 3), "{name}");
        assert!(name == "corner" || lines.is_sorted_by_key(|it| -it.score), "{name}");
        for line in lines {
            let mut state = rules.start();
            for mv in line.moves {
                assert!(state.legal(&rules).contains(&mv), "{name}");
                state.play(&rules, mv);
            }
        }
    }
}
