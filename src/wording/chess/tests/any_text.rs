use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::chess::notation::{Alphabet, Notation, Step, looks_like_move, read_step, split};
use crate::chess::rules::{Rules, State};
use crate::chess::variants::ORIGINALS;
use crate::chess::variants::testing::game;
use crate::language::{Worded, english};

/// Every game, at its start and some way in.
static TABLES: std::sync::LazyLock<Vec<(Rules, [State; 2])>> = std::sync::LazyLock::new(|| {
    let mut random = fastrand::Rng::with_seed(1992);
    let table = |game: Rules| {
        let mut later = game.start();
        for _ in 0..60 {
            if let Some(mv) = random.choice(later.legal(&game)) {
                later.play(&game, mv);
            }
        }
        let start = game.start();
        (game, [start, later])
    };
    ORIGINALS.map(game).map(table).into()
});

const NEARLY_A_MOVE: &str = "([0-9]{1,2}[.] ?)?[KQRBNPDSwbyr♘]{0,2}[a-pA-D]?[0-9]{0,2}[-x@ ]?[a-pKQRBNP]{1,2}[0-9]{0,2}(=[KQP]|\\(Q\\)| ep|[+#é])?";

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1916), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_gets_a_legal_move_or_a_whole_sentence_on_one_line(text in prop_oneof![3 => NEARLY_A_MOVE, 1 => "(?s).{0,24}"]) {
        looks_like_move(&text, Alphabet::usual());
        prop_assert!(split(&text).iter().all(|item| !item.is_empty()));
        for (game, states) in TABLES.iter() {
            for (state, setting) in states.iter().zip([Notation::German, Notation::Long]) {
                match read_step(game, state, &text, setting) {
                    Ok(step) => prop_assert!(state.legal(game).into_iter().any(|mv| step == Step::Move(mv))),
                    Err(error) => {
                        let words = error.words(english());
                        prop_assert!(words.ends_with('.') && !words.contains(['\n', '\r']) && !words.starts_with(char::is_lowercase), "{words}");
                    }
                }
            }
        }
    }
}
