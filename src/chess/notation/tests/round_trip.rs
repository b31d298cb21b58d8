//! Whatever is written can be read back, and nothing that is typed causes a panic.

use serde::Deserialize;

use crate::chess::notation::{
    Alphabet, Misread, Notation, looks_like_move, plain, read, split, write,
};
use crate::chess::rules::{Kind, Move, State};
use crate::chess::variants::testing::{data, game, vectors};
use crate::chess::variants::{ORIGINALS, Rules, load};

const NOTATIONS: [Notation; 5] =
    [Notation::Long, Notation::Short, Notation::Descriptive, Notation::Iccf, Notation::German];

fn survives(rules: &Rules, state: &State, mv: Move) {
    let written = write(rules, state, mv);
    let mut forms = NOTATIONS.map(|notation| (written.shown(notation), notation)).to_vec();
    forms.retain(|(text, notation)| {
        *text != written.long || matches!(notation, Notation::Long | Notation::German)
    });
    forms.extend([
        (written.plain.clone(), Notation::Long),
        (written.plain.to_uppercase(), Notation::Long),
    ]);
    forms.push((written.long.clone(), Notation::German));
    for (text, notation) in forms {
        assert_eq!(read(rules, state, &text, notation), Ok(mv), "{text} in {}", state.position());
        assert!(looks_like_move(&text, Alphabet::usual()), "{text}");
        assert_eq!(split(&format!("{text} 7. {text}")), [text.clone(), format!("7. {text}")]);
    }
    // In capitals, a move may have to be asked about, but a long one is never taken for another.
    let shouted = read(rules, state, &written.long.to_uppercase(), Notation::Long);
    assert!(
        shouted == Ok(mv) || matches!(shouted, Err(Misread::Unclear { .. })),
        "{}: {shouted:?}",
        written.long
    );
}

#[test]
fn every_legal_move_in_random_games_survives_writing_and_reading() {
    let others =
        ["corner players=2", "corner meta p1.P=NN p2.P=Q p3.K=RN p4.B=WDA", "tess setup=wide"];
    let mut random = fastrand::Rng::with_seed(1892);
    for name in ORIGINALS.into_iter().chain(others) {
        let game = game(name);
        let (mut state, mut checked) = (game.start(), 0);
        while checked < 2500 {
            let legal = state.legal(&game);
            if random.usize(..legal.len()) < 4 {
                legal.iter().for_each(|&mv| survives(&game, &state, mv));
                checked += legal.len();
            }
            state.play(&game, legal[random.usize(..legal.len())]);
            if state.outcome().is_some() {
                state = game.start();
            }
        }
    }
}

#[test]
fn every_castling_promotion_and_pawn_capture_in_the_vectors_survives_writing_and_reading() {
    for name in ORIGINALS {
        for vector in vectors(name) {
            let game = load(name, &vector.options).unwrap();
            let (mut state, mut seen) = (game.start(), std::collections::HashSet::new());
            for text in &vector.moves {
                let pawn_takes =
                    |mv: Move| mv.kind() == Kind::PAWN && state.position().victim(mv).is_some();
                let is_rare = |&mv: &Move| {
                    mv.castling().is_some() || mv.promotion().is_some() || pawn_takes(mv)
                };
                for mv in
                    state.legal(&game).into_iter().filter(is_rare).filter(|&mv| seen.insert(mv))
                {
                    survives(&game, &state, mv);
                }
                state.play(&game, read(&game, &state, text, Notation::Long).unwrap());
            }
        }
    }
}

#[derive(Deserialize)]
struct Score {
    game: String,
    printed: String,
    plain: String,
}

#[test]
fn historical_scores_read_as_they_were_printed() {
    let scores: Vec<Score> =
        serde_json::from_slice(&std::fs::read(data("scores.json")).unwrap()).unwrap();
    assert_eq!(scores.len(), 3);
    for score in scores {
        let game = game(&score.game);
        let mut state = game.start();
        let play = |text: String| {
            let mv = read(&game, &state, &text, Notation::Long)
                .unwrap_or_else(|error| panic!("{text}: {error:?}"));
            state.play(&game, mv);
            plain(&game, mv)
        };
        assert_eq!(
            split(&score.printed).into_iter().map(play).collect::<Vec<_>>().join(" "),
            score.plain
        );
    }
}
