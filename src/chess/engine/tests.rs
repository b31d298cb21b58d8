use super::weights::{FITTED, Family, Term};
use super::*;
use crate::chess::notation::plain;
use crate::chess::rules::{Ending, Kind, Man, Move, Rules, Seat, State};
use crate::chess::variants::testing::{game, vectors};
use crate::chess::variants::{ORIGINALS, load};

const FIRST: Seat = Seat::new(0);
const SECOND: Seat = Seat::new(1);

fn find(rules: &Rules, state: &State, text: &str) -> Move {
    state.legal(rules).into_iter().find(|&mv| plain(rules, mv) == text).unwrap()
}

fn after(rules: &Rules, moves: &str) -> State {
    let mut state = rules.start();
    for text in moves.split_whitespace() {
        state.play(rules, find(rules, &state, text));
    }
    state
}

/// Men such as "Ke1 Ra1", one string for each seat. The first seat is on move.
fn set_up(rules: &Rules, armies: &[&str]) -> State {
    let mut grid = vec![vec![String::from("1"); 16]; 16];
    for (seat, army) in ('a'..).zip(armies) {
        for man in army.split_whitespace() {
            let square = rules.square_named(&man[1..]).unwrap();
            grid[square.row()][square.column()] = format!("{seat}{}", &man[..1]);
        }
    }
    let row = |cells: &Vec<String>| -> String {
        let runs = cells.chunk_by(|a, b| a == "1" && b == "1");
        runs.map(|run| if run[0] == "1" { run.len().to_string() } else { run[0].clone() }).collect()
    };
    State::new(format!("{} a", grid.iter().map(row).collect::<Vec<_>>().join("/")).parse().unwrap())
}

fn analyse(rules: &Rules, state: &State, level: Level) -> Option<Analysis> {
    Engine::new(rules).analyse(state, Effort::Nodes(level.nodes()), 1)
}

fn choose(rules: &Rules, state: &State, level: Level, seed: u32) -> Option<Move> {
    Engine::new(rules).choose(state, level, seed)
}

fn accepts_draw(rules: &Rules, state: &State, seat: Seat, level: Level) -> bool {
    Engine::new(rules).accepts_draw(state, seat, level)
}

fn prospect(rules: &Rules, state: &State, level: Level) -> Prospect {
    analyse(rules, state, level).unwrap().lines[0].prospect
}

fn best(rules: &Rules, state: &State) -> String {
    plain(rules, analyse(rules, state, Level::Normal).unwrap().best)
}

/// The first seat's side plays at the normal level against the easy one, which claims any draw that it can.
fn assert_converts(name: &str, armies: &[&str]) {
    let game = game(name);
    let mut state = set_up(&game, armies);
    while let Some(seat) = state.to_move() {
        assert_eq!(state.claim(&game), None, "{name}: {}", state.position());
        let level = if game.are_opponents(FIRST, seat) { Level::Easy } else { Level::Normal };
        state.play(&game, analyse(&game, &state, level).unwrap().best);
    }
    let outcome = state.outcome().unwrap();
    assert_eq!(
        (outcome.winners.first(), outcome.ending),
        (Some(&FIRST), Ending::Checkmate),
        "{name}"
    );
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
fn values_follow_from_how_the_men_move() {
    let value = |name, seat, kind| {
        let rules = game(name);
        let terrain = Engine::new(&rules).terrain;
        100 * terrain.value(Man { seat, kind }) / terrain.pawn_value()
    };
    let [pawn, knight, bishop, rook, queen] =
        [Kind::PAWN, Kind::KNIGHT, Kind::BISHOP, Kind::ROOK, Kind::QUEEN]
            .map(|kind| value("chess", FIRST, kind));
    assert!(
        3 * pawn < knight
            && (knight - bishop).abs() < pawn / 2
            && bishop < rook
            && rook < 2 * knight
            && 8 * pawn < queen
    );
    let ratio = |name, seat, one, other| 100 * value(name, seat, one) / value(name, seat, other);
    assert!(ratio("corner", FIRST, Kind::ROOK, Kind::QUEEN) > 100 * rook / queen + 20);
    assert!(ratio("corner meta p1.N=Q", FIRST, Kind::KNIGHT, Kind::QUEEN).abs_diff(100) < 3);
    assert!(ratio("corner meta p1.N=Q", SECOND, Kind::KNIGHT, Kind::QUEEN) < 60);
}

#[test]
fn it_sacrifices_for_a_forced_mate_and_says_so() {
    let game = game("chess");
    let mut state = set_up(&game, &["Kg1 Qe2 Re1", "Kg8 Ra8 Qc2 Pf7 Pg7 Ph7"]);
    let analysis = analyse(&game, &state, Level::Normal).unwrap();
    assert_eq!(plain(&game, analysis.best), "e2-e8");
    assert_eq!(analysis.lines[0].prospect, Prospect::Wins(2));
    state.play(&game, analysis.best);
    state.play(&game, find(&game, &state, "a8-e8"));
    assert_eq!(prospect(&game, &state, Level::Easy), Prospect::Wins(1));
}

#[test]
fn it_mates_with_a_rook_before_a_draw_can_be_claimed() {
    assert_converts("chess", &["Ka1 Rb1", "Ke5"]);
}

#[test]
fn it_mates_both_partners() {
    assert_converts("four-handed", &["Kh1 Qg1 Rd1", "Ka7", "Kg14 Qh14 Rk14", "Kn8"]);
}

#[test]
fn it_captures_one_king_and_mates_the_other() {
    assert_converts("vierschach", &["Kg1 Qh1 Rd1", "Kg14", "Ka7 Qa8", "Ko7"]);
}

#[test]
fn it_mates_on_the_large_boards() {
    assert_converts("double", &["Ke1 Km1 Qd1", "Kf8 Kl8"]);
    assert_converts("tess", &["KAa11 QAb11 QBa11", "KCc33"]);
}

#[test]
fn it_places_its_strongest_pieces() {
    for name in ["corner", "corner players=2"] {
        let game = game(name);
        let mut state = game.start();
        while state.position().placements_left(FIRST) > 0 {
            state.play(&game, analyse(&game, &state, Level::Normal).unwrap().best);
        }
        assert_eq!(state.position().reserve(FIRST), [Kind::BISHOP; 2], "{name}");
    }
}

#[test]
fn its_king_runs_when_there_is_a_race() {
    let game = game("corner players=2 king-race");
    let mut state = set_up(&game, &["Kb7 Pa8", "Kh1 Pg1"]);
    while let Some(analysis) = analyse(&game, &state, Level::Easy) {
        state.play(&game, analysis.best);
    }
    assert_eq!((state.outcome().unwrap().ending, state.round()), (Ending::KingRace, 6));
}

#[test]
fn in_a_four_way_game_it_saves_its_king_before_taking_a_queen() {
    let game = game("corner orthodox");
    let state = set_up(&game, &["Ka8 Pd5", "Kh7 Qc4", "Kb1 Ra3", "Kh1"]);
    assert!(best(&game, &state).starts_with("a8-b"));
}

#[test]
fn in_a_four_way_game_it_stops_one_rival_from_taking_anothers_king() {
    let game = game("corner orthodox");
    let state = set_up(&game, &["Ka8 Rd7", "Kh8 Ng3", "Ka1", "Kh1"]);
    assert_eq!(prospect(&game, &state, Level::Normal), Prospect::Loses(1));
    assert_eq!(best(&game, &set_up(&game, &["Ka8 Rd3", "Kh8 Ng3 Qd6", "Ka1", "Kh1"])), "d3-g3");
}

#[test]
fn in_a_four_way_game_a_win_is_not_sure_if_the_loser_can_give_his_king_to_another() {
    let game = game("corner orthodox");
    let chances = |third| {
        prospect(&game, &set_up(&game, &["Kh5 Rh2 Rg3", "Ka1", third, "Kb7"]), Level::Normal)
    };
    assert!(matches!(chances("Ke7"), Prospect::Wins(_)));
    assert!(matches!(chances("Ke7 Be6"), Prospect::Ahead(_)));
}

#[test]
fn it_takes_a_draw_when_behind_and_not_when_ahead_whoever_is_on_move() {
    let game = game("chess");
    let state = after(&game, "e2-e4 e7-e5 g1-f3 d8-h4 f3-h4");
    assert!(!accepts_draw(&game, &state, FIRST, Level::Easy));
    assert!(accepts_draw(&game, &state, SECOND, Level::Easy));
    let game = self::game("corner");
    let state = set_up(&game, &["Ka8 Pb6", "Kh8 Qg8 Rg7 Ph6", "Ka1 Pb3", "Kh1 Pf2"]);
    assert!(!accepts_draw(&game, &state, SECOND, Level::Normal));
    assert!(accepts_draw(&game, &state, Seat::new(2), Level::Normal));
}

#[test]
fn it_takes_a_draw_in_a_level_game_only_once_that_is_played_out() {
    let game = game("chess");
    assert!(!accepts_draw(&game, &game.start(), SECOND, Level::Normal));
    let repeated = after(&game, &"g1-f3 g8-f6 f3-g1 f6-g8 ".repeat(2));
    assert!(accepts_draw(&game, &repeated, SECOND, Level::Normal));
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
    assert_eq!("expert".parse::<Level>(), Err(super::UnknownLevel("expert".into())));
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

fn set(name: &str, fen: &str) -> (Rules, State) {
    let rules = game(name);
    let state = rules.read_fen(fen).unwrap();
    (rules, state)
}

#[test]
fn it_finds_each_way_of_winning() {
    for (name, fen, moves) in [
        ("crazyhouse", "5r1k/6pp/7N/8/8/8/8/K7[Q] w - - 0 1", 2),
        ("atomic", "rnbqkbnr/1ppppppp/p7/8/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 0 2", 2),
        ("losing", "7r/8/8/8/8/8/8/R7 w - - 0 1", 1),
        ("king-of-the-hill", "7k/8/8/8/8/8/3K4/8 w - - 0 1", 2),
        ("extinction", "r1b1k1nq/pppp1ppp/8/3N4/8/8/PPPPPPPP/RNBQKB1R w KQ - 0 1", 2),
        ("racing-kings", "8/8/6K1/8/8/8/k7/8 w - - 0 1", 2),
        ("shatranj", "4k3/8/8/8/8/8/p7/R3K3 w - - 0 1", 1),
        ("three-check", "4k3/pppppppp/8/8/8/8/PPP2PPP/3QK3 w - - 1+3 0 1", 1),
    ] {
        let (rules, state) = set(name, fen);
        assert_eq!(prospect(&rules, &state, Level::Normal), Prospect::Wins(moves), "{name}");
    }
}

#[test]
fn the_worth_that_is_kept_up_move_by_move_is_that_of_a_fresh_count_in_every_game() {
    for name in crate::chess::variants::Library::default().names() {
        let (rules, mut random) = (game(&name), fastrand::Rng::with_seed(1));
        let (terrain, mut state) = (Engine::new(&rules).terrain, rules.start());
        for _ in 0..300 {
            let Some(mv) = random.choice(state.legal(&rules)) else { break };
            assert_eq!(rules.generator(state.position()).numbered(mv.number()), Some(mv));
            let mut node = node::Node::new(&terrain, state.position());
            node.play(&terrain, mv);
            state.play(&rules, mv);
            let fresh = node::Node::new(&terrain, state.position());
            let parts = |it: &node::Node| (it.worths, it.forces, it.pawns, it.keys);
            assert_eq!(parts(&node), parts(&fresh), "{name}");
        }
    }
}

#[test]
fn the_picker_gives_each_legal_move_once_in_every_game() {
    for name in crate::chess::variants::Library::default().names() {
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
fn an_exchange_counts_the_men_behind_the_first_and_a_cannons_screen() {
    for (name, fen, text, is_sound) in [
        ("chess", "3rk3/8/8/3p4/8/8/3R4/4K3 w - - 0 1", "d2-d5", false),
        ("chess", "3rk3/8/8/3p4/8/8/3R4/3RK3 w - - 0 1", "d2-d5", true),
        ("chess", "3rk3/3r4/8/3p4/8/8/3R4/3RK3 w - - 0 1", "d2-d5", false),
        ("xiangqi", "c2k5/9/9/9/p8/9/9/9/9/R3K4 w - - 0 1", "a1-a6", true),
        ("xiangqi", "c2k5/9/b8/9/p8/9/9/9/9/R3K4 w - - 0 1", "a1-a6", false),
        ("atomic", "4k3/8/8/2qp4/8/8/8/3RK3 w - - 0 1", "d1-d5", true),
        ("atomic", "4k3/8/8/3p4/8/8/8/3RK3 w - - 0 1", "d1-d5", false),
    ] {
        let (rules, state) = set(name, fen);
        let (terrain, mv) = (Engine::new(&rules).terrain, find(&rules, &state, text));
        assert_eq!(terrain.gains_at_least(state.position(), mv, 0), is_sound, "{fen}");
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

#[test]
fn every_family_has_a_weight_for_every_term_that_it_uses() {
    assert_eq!(FITTED.len(), Family::Giveaway as usize + 1);
    for (&family, list) in &*FITTED {
        let last = if family == Family::Rivals { Term::Strayed } else { Term::Tempo };
        assert_eq!(list.len(), last as usize + 1, "{family:?}");
    }
}

#[test]
fn a_games_family_follows_from_its_laws() {
    for (name, family) in [
        ("tess", Family::Usual),
        ("xiangqi", Family::Usual),
        ("corner players=2", Family::FreePawns),
        ("corner king-race", Family::Rivals),
        ("four-handed", Family::Partners),
        ("vierschach", Family::SpareKings),
    ] {
        assert_eq!(Family::of(&game(name)), family, "{name}");
    }
}

#[test]
fn pawns_that_are_remembered_are_worth_what_they_would_be_afresh() {
    for name in ["chess", "four-handed", "crazyhouse", "corner players=2"] {
        let (rules, mut random) = (game(name), fastrand::Rng::with_seed(3));
        let (terrain, mut state) = (Engine::new(&rules).terrain, rules.start());
        let mut cache = pawns::PawnCache::new();
        for _ in 0..400 {
            let Some(mv) = random.choice(state.legal(&rules)) else { break };
            let node = node::Node::new(&terrain, state.position());
            let afresh = terrain.evaluate(&node, &mut pawns::PawnCache::new(), FIRST);
            assert_eq!(terrain.evaluate(&node, &mut cache, FIRST), afresh, "{name}");
            state.play(&rules, mv);
        }
    }
}

#[test]
fn an_evaluation_is_the_sum_of_the_terms_that_the_fitter_sees() {
    let rules = game("chess");
    let state = after(&rules, "e2-e4 d7-d5 e4-d5 g8-f6 f1-b5 c8-d7 g1-f3");
    let parts = Engine::new(&rules).break_down(state.position(), SECOND);
    let worth = |(&(term, grade), amount): (&(Term, usize), &f64)| {
        let (full, empty) = FITTED[&Family::Usual][&term].get(grade).copied().unwrap_or_default();
        amount * (parts.fullness * f64::from(full) + (1.0 - parts.fullness) * f64::from(empty))
    };
    assert!((parts.amounts.iter().map(worth).sum::<f64>() - f64::from(parts.lead)).abs() < 1.0);
}

#[test]
fn the_regression_finds_the_weights_that_made_the_results() {
    let observe = |(one, other): (i32, i32)| regression::Observation {
        amounts: vec![(0, one.into()), (1, other.into())],
        lead: 0.0,
        share: regression::expectation(f64::from(90 * one - 30 * other)),
    };
    let all = Vec::from_iter((-3..4).flat_map(|one| (-3..5).map(move |it| (one, it))).map(observe));
    let found = regression::changes(&all, &[0.001; 2]);
    assert!((found[0] - 90.0).abs() < 0.1 && (found[1] + 30.0).abs() < 0.1, "{found:?}");
}

#[test]
fn a_review_names_the_move_that_lost_and_not_the_mate() {
    let rules = game("chess");
    let moves = ["e2-e4", "e7-e5", "f1-c4", "b8-c6", "d1-h5", "g8-f6", "h5-f7"];
    let boards = Vec::from_iter((0..=7).map(|plies| after(&rules, &moves[..plies].join(" "))));
    let points = Engine::new(&rules).turning_points(&Vec::from_iter(&boards));
    let last = points.last().unwrap();
    assert_eq!((last.ply, last.after), (5, Prospect::Loses(1)));
    assert!(matches!(last.better.prospect, Prospect::Ahead(_)));
}
