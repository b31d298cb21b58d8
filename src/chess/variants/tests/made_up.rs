//! Random files, played out: the fast move generator against a plain one, and notation against itself.

use std::collections::BTreeMap;

use crate::chess::notation::{self, Alphabet, Notation};
use crate::chess::rules::{Kind, Kings, Man, Passage, Position, Rules, Seat, Square, State};
use crate::chess::variants::compile;
use crate::chess::variants::testing::{made_up, played_out};

const GAMES: u64 = 120;

type Men = BTreeMap<Square, Man>;

/// Uses none of the engine's tables: each square that the man bears on, and whether to move and to capture.
fn reach(rules: &Rules, men: &Men, from: Square) -> Vec<(Square, bool, bool)> {
    let (board, powers, mut found) = (rules.board(), rules.powers(men[&from]), Vec::new());
    for stride in powers.strides.iter().filter(|it| it.from.contains(from)) {
        let mut legs = stride.legs().filter_map(|leg| board.leap(from, leg));
        if stride.passage == Passage::Lame && legs.any(|leg| men.contains_key(&leg)) {
            continue;
        }
        let (mut at, mut leaps, mut must_hop) = (from, 0, stride.passage == Passage::Hop);
        while let Some(next) = board.leap(at, stride.delta) {
            at = next;
            if must_hop {
                must_hop = !men.contains_key(&at);
                continue;
            }
            leaps += 1;
            found.push((at, leaps <= stride.moves, leaps <= stride.captures));
            if men.contains_key(&at) {
                break;
            }
        }
    }
    found.retain(|it| powers.within.contains(it.0));
    found
}

fn touch(rules: &Rules, one: Square, other: Square) -> bool {
    let [one, other] = [one, other].map(|it| rules.board().coordinates(it));
    (0..4).all(|axis| one[axis].abs_diff(other[axis]) <= 1)
}

fn kings(men: &Men, is_his: impl Fn(Seat) -> bool) -> Vec<Square> {
    men.iter().filter(|it| it.1.kind == Kind::KING && is_his(it.1.seat)).map(|it| *it.0).collect()
}

fn is_checked(rules: &Rules, men: &Men, seat: Seat, king: Square) -> bool {
    let theirs = kings(men, |it| it != seat);
    let faces = |&other: &Square| {
        let between = rules.board().block(king, other);
        let is_whole = between.len()
            == 1 + king.row().abs_diff(other.row()) + king.column().abs_diff(other.column());
        (king.column() == other.column() || king.row() == other.row())
            && is_whole
            && between.iter().filter(|it| men.contains_key(it) && *it != king).count() == 1
    };
    let mut enemies = men.iter().filter(|it| rules.are_opponents(seat, it.1.seat));
    let is_attacked =
        enemies.any(|(&from, _)| reach(rules, men, from).iter().any(|it| it.0 == king && it.2));
    let is_sheltered = rules.laws().explosions && theirs.iter().any(|&it| touch(rules, it, king));
    is_attacked && !is_sheltered
        || rules.laws().forbids_facing_kings && men.contains_key(&king) && theirs.iter().any(faces)
}

/// Makes the move on a copy, and looks at the kings.
fn is_legal(
    rules: &Rules,
    before: &Men,
    gone: &[Square],
    arrive: &[(Square, Man)],
    captures: bool,
) -> bool {
    let (laws, (to, Man { seat, .. }), mut men) = (rules.laws(), arrive[0], before.clone());
    men.retain(|square, _| !gone.contains(square));
    men.extend(arrive.iter().copied());
    if captures && laws.explosions {
        men.retain(|&square, man| {
            square != to && (rules.is_pawn(man.kind) || !touch(rules, square, to))
        });
    }
    let (own, theirs) =
        (kings(&men, |it| it == seat), kings(&men, |it| rules.are_opponents(seat, it)));
    let gives_check = || {
        theirs.iter().any(|king| {
            men.iter().any(|(&from, man)| {
                man.seat == seat && reach(rules, &men, from).iter().any(|it| it.0 == *king && it.2)
            })
        })
    };
    laws.kings != Kings::Mate
        || !(own.is_empty()
            || !theirs.is_empty() && own.iter().any(|&king| is_checked(rules, &men, seat, king))
            || laws.forbids_check && gives_check())
}

/// All but captures in passing, which need the move before. Each comes with whether it captures.
fn plain_moves(rules: &Rules, position: &Position) -> Vec<(String, bool)> {
    let (seat, men, mut moves) = (position.turn(), Men::from_iter(position.men()), Vec::new());
    let (laws, name) = (rules.laws(), |square| rules.square_name(square));
    for (&from, &man) in men.iter().filter(|it| it.1.seat == seat) {
        for (to, can_move, can_capture) in reach(rules, &men, from) {
            let is_prey = |it: &Man| {
                rules.are_opponents(seat, it.seat)
                    && (it.kind != Kind::KING || laws.kings != Kings::Mate)
            };
            let (victim, promotion) = (men.get(&to), &rules.powers(man).promotion);
            let count = |kind| men.values().filter(|&&it| it == Man { seat, kind }).count();
            let choices = promotion.to.iter().filter(|&&kind| {
                promotion.on.contains(to)
                    && promotion.limits.iter().all(|it| it.0 != kind || count(kind) < it.1)
            });
            for &kind in choices.chain((!promotion.must_on.contains(to)).then_some(&man.kind)) {
                if victim.map_or(can_move, |it| can_capture && is_prey(it))
                    && is_legal(rules, &men, &[from], &[(to, Man { seat, kind })], victim.is_some())
                {
                    let becomes = if kind == man.kind {
                        String::new()
                    } else {
                        format!("={}", kind.letter())
                    };
                    moves.push((format!("{}-{}{becomes}", name(from), name(to)), victim.is_some()));
                }
            }
        }
    }
    for man in
        position.reserve(seat).into_iter().filter(|_| laws.drops).map(|kind| Man { seat, kind })
    {
        let squares = rules.powers(man).drops_on.iter().filter(|it| !men.contains_key(it));
        let squares = squares.filter(|&to| is_legal(rules, &men, &[], &[(to, man)], false));
        moves.extend(squares.map(|to| (format!("{}@{}", man.kind.letter(), name(to)), false)));
    }
    for it in rules.castles(seat).iter().filter(|it| position.can_still_castle_with(it.rook)) {
        let is_safe = laws.kings == Kings::Plain
            || it.path.iter().all(|&square| !is_checked(rules, &men, seat, square));
        let arrive = [(it.king_to, men[&it.king]), (it.rook_to, men[&it.rook])];
        if it.between.iter().all(|square| !men.contains_key(square))
            && is_safe
            && is_legal(rules, &men, &[it.king, it.rook], &arrive, false)
        {
            moves.push((format!("{}-{}", name(it.king), name(it.to)), false));
        }
    }
    moves
}

fn generators_agree(rules: &Rules, state: &State, file: &str) {
    let (position, legal) = (state.position(), state.legal(rules));
    let mut plain = plain_moves(rules, position);
    let must_capture = rules.laws().must_capture
        && (plain.iter().any(|it| it.1) || legal.iter().any(|it| it.en_passant().is_some()));
    plain.retain(|it| it.1 || !must_capture);
    let mut plain: Vec<_> = plain.into_iter().map(|it| it.0).collect();
    let mut fast: Vec<_> = legal
        .iter()
        .filter(|it| it.en_passant().is_none())
        .map(|&it| notation::plain(rules, it))
        .collect();
    plain.sort();
    plain.dedup();
    fast.sort();
    assert_eq!(fast, plain, "\n{file}\n{}", rules.fen(state));
}

#[test]
fn the_fast_generator_agrees_with_a_plain_one() {
    let mut compared = 0;
    for seed in 0..GAMES {
        let (game, file) = made_up(seed);
        let rules = compile(&game, &[]).unwrap();
        // The vectors hold the two other referees to their sources.
        let has_plain_form =
            matches!(rules.laws().kings, Kings::Mate | Kings::Plain | Kings::Capture);
        for state in played_out(&rules, seed, 80).iter().filter(|_| has_plain_form) {
            if state.to_move().is_some_and(|seat| state.position().placements_left(seat) == 0) {
                generators_agree(&rules, state, &file);
                compared += 1;
            }
        }
    }
    assert!(compared > 4000, "{compared}");
}

#[test]
fn moves_positions_and_states_survive_writing_and_reading() {
    for seed in 0..GAMES {
        let (game, file) = made_up(seed);
        let rules = compile(&game, &[]).unwrap();
        let alphabet = Alphabet::of(&rules).unwrap();
        for (ply, state) in played_out(&rules, seed, 80).iter().enumerate() {
            let fen = rules.fen(state);
            assert_eq!(
                &serde_json::from_str::<State>(&serde_json::to_string(state).unwrap()).unwrap(),
                state
            );
            if state.outcome().is_none() {
                let again =
                    rules.read_fen(&fen).unwrap_or_else(|error| panic!("{error:?}\n{file}\n{fen}"));
                assert_eq!(rules.fen(&again), fen, "\n{file}");
                assert_eq!(again.legal(&rules), state.legal(&rules), "\n{file}\n{fen}");
            }
            for chosen in state
                .legal(&rules)
                .into_iter()
                .filter(|it| ply % 16 == 15 || it.castling().or(it.en_passant()).is_some())
            {
                let written = notation::write(&rules, state, chosen);
                for text in [&written.plain, &written.long, &written.short] {
                    assert_eq!(
                        notation::read(&rules, state, text, Notation::Long),
                        Ok(chosen),
                        "{text}\n{file}\n{fen}"
                    );
                    assert!(notation::looks_like_move(text, &alphabet), "{text}\n{file}");
                }
            }
        }
    }
}
