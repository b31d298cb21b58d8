mod any_text;
mod moves;
mod pgn;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::chess::rules::Movement;
use crate::chess::variants::load;
use crate::language::{Worded, english};

fn refusal(name: &str, options: &str) -> String {
    load(name, &options.split_whitespace().map(String::from).collect::<Vec<_>>())
        .unwrap_err()
        .words(english())
}

#[test]
fn a_refusal_says_what_is_allowed() {
    assert!(refusal("go", "").contains("four-handed, vierschach, double, corner, tess"));
    assert!(refusal("", "").starts_with("there is no game"));
    assert_eq!(refusal("chess", "meta"), "chess has no option \"meta\"; it takes none");
    assert!(refusal("tess", "setup=odd").contains("setup=wide"));
    for option in
        ["players=3", "orthodox=yes", "meta proposals=99", "meta players=2 p3.R=NN", "meta p0.R=NN"]
    {
        assert!(refusal("corner", option).contains("players=2, players=4"), "{option}");
    }
    assert!(
        refusal("corner", "meta p1.R=fW")
            .starts_with("in the option \"p1.R=fW\", \"f\" means nothing here")
    );
}

#[test]
fn a_way_is_described_in_plain_words() {
    let described = |text| Movement::parse(text).unwrap().words(english());
    assert_eq!(described("RN"), "moves as a rook or as a knight");
    assert_eq!(described("mWcF"), "moves one square straight, but captures one square diagonally");
    assert_eq!(
        described("R2cCC"),
        "moves as a rook (up to 2 squares); also, only to capture, by a leap of 3 squares along and 1 across (repeated in a line until blocked)"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1995), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_a_way_or_gets_a_reason_on_one_line(text in prop_oneof!["[mcfWFNKRQ0-9+ ]{0,8}", "(?s).{0,12}"]) {
        let words = Movement::parse(&text).map_or_else(|error| error.words(english()), |way| way.words(english()));
        prop_assert!(!words.is_empty() && !words.contains('\n'));
    }
}
