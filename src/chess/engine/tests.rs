use super::analysis::Prospect;
use super::terrain::Terrain;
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
        for mv in analysis.into_iter().flat_map(|analysis| analysis.line) {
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
    assert!(easy.nodes <= Level::Easy.budget() && normal.nodes <= Level::Normal.budget());
}

#[test]
fn values_follow_from_how_the_men_move() {
    let value = |name, seat, kind| Terrain::new(&game(name)).value(Man { seat, kind });
    let [pawn, knight, bishop, rook, queen] =
        [Kind::PAWN, Kind::KNIGHT, Kind::BISHOP, Kind::ROOK, Kind::QUEEN]
            .map(|kind| value("chess", FIRST, kind));
    assert!(
        3 * pawn < knight
            && knight < bishop
            && bishop < rook
            && rook < 2 * knight
            && 8 * pawn < queen
    );
    assert!(value("corner", FIRST, Kind::ROOK) > rook + 2 * pawn);
    assert_eq!(value("corner orthodox", FIRST, Kind::ROOK), rook);
    assert_eq!(value("corner meta p1.N=Q", FIRST, Kind::KNIGHT), queen);
    assert_eq!(value("corner meta p1.N=Q", SECOND, Kind::KNIGHT), knight);
}

#[test]
fn it_sacrifices_for_a_forced_mate_and_says_so() {
    let game = game("chess");
    let mut state = set_up(&game, &["Kg1 Qe2 Re1", "Kg8 Ra8 Qc2 Pf7 Pg7 Ph7"]);
    let analysis = analyse(&game, &state, Level::Normal).unwrap();
    assert_eq!(plain(&game, analysis.best), "e2-e8");
    assert_eq!(analysis.prospect, Prospect::Wins(2));
    state.play(&game, analysis.best);
    state.play(&game, find(&game, &state, "a8-e8"));
    assert_eq!(analyse(&game, &state, Level::Easy).unwrap().prospect, Prospect::Wins(1));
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
fn it_places_its_strongest_pieces_with_the_king_behind_them() {
    for name in ["corner", "corner players=2"] {
        let game = game(name);
        let mut state = game.start();
        while state.position().placements_left(FIRST) > 0 {
            state.play(&game, analyse(&game, &state, Level::Normal).unwrap().best);
        }
        assert!(state.position().kings(FIRST).contains(game.square_named("a8").unwrap()), "{name}");
        assert_eq!(state.position().reserve(FIRST), [Kind::BISHOP; 2], "{name}");
    }
}

#[test]
fn its_king_runs_only_when_there_is_a_race() {
    let game = game("corner players=2 king-race");
    let mut state = set_up(&game, &["Kb7 Pa8", "Kh1 Pg1"]);
    while let Some(analysis) = analyse(&game, &state, Level::Easy) {
        state.play(&game, analysis.best);
    }
    assert_eq!((state.outcome().unwrap().ending, state.round()), (Ending::KingRace, 6));
    assert!(Terrain::new(&self::game("corner")).of(FIRST).race_distance.is_none());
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
    let doomed = analyse(&game, &state, Level::Normal).unwrap();
    assert!(matches!(doomed.prospect, Prospect::Loses(1)));
    assert_eq!(best(&game, &set_up(&game, &["Ka8 Rd3", "Kh8 Ng3 Qd6", "Ka1", "Kh1"])), "d3-g3");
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
