use crate::chess::rules::Seat;
use crate::chess::variants::testing::game;
use crate::chess::variants::{GameError, Meta, ORIGINALS, Rules, is_option, load};

fn refusal(name: &str, options: &str) -> GameError {
    load(name, &options.split_whitespace().map(String::from).collect::<Vec<_>>()).unwrap_err()
}

#[test]
fn a_game_loads_by_its_name_or_title_in_any_case() {
    for name in ORIGINALS {
        assert_eq!(load(&game(name).title().to_uppercase(), &[]).unwrap().name(), name);
    }
    assert_eq!(load("Four Handed", &[]).unwrap().name(), "four-handed");
}

#[test]
fn a_game_can_be_shared_between_threads() {
    let game: Rules = game("chess");
    assert_eq!(
        std::thread::scope(|scope| scope.spawn(|| game.start()).join().unwrap()),
        game.start()
    );
}

#[test]
fn options_that_contradict_each_other_are_refused() {
    for (name, options) in [
        ("corner", "players=2 players=4"),
        ("corner", "meta p1.R=N p1.R=B"),
        ("tess", "setup=wide setup=early"),
    ] {
        assert!(matches!(refusal(name, options), GameError::Conflict(..)), "{options}");
    }
}

#[test]
fn the_negotiations_options_need_meta() {
    for option in ["proposals=2", "admit-all", "veto", "uniform", "p1.R=NN"] {
        assert_eq!(refusal("corner", option), GameError::NeedsMeta(option.into()));
    }
    assert_eq!(
        game("corner veto meta proposals=2").meta(),
        Some(Meta { proposals: 2, admit_all: false, veto: true, uniform: false })
    );
}

#[test]
fn options_are_kept_in_one_form_and_order_without_defaults() {
    let canonical =
        game("corner P2.rooks=bishop+rook p1.B=NB META King-Race players=2 meta proposals=6")
            .options()
            .join(" ");
    assert_eq!(canonical, "players=2 king-race meta p2.R=Q");
    assert_eq!(game(&format!("corner {canonical}")).options().join(" "), canonical);
    assert!(game("tess setup=Standard").options().is_empty());
}

#[test]
fn an_option_is_told_from_a_name_even_if_its_value_is_wrong() {
    assert!(
        ["meta", "Players=3", "p1.R=??"]
            .iter()
            .all(|word| is_option(game("corner").definition(), word))
            && is_option(game("tess").definition(), "setup=x")
    );
    assert!(
        !is_option(game("corner").definition(), "peter")
            && !is_option(game("chess").definition(), "meta")
            && !is_option(game("tess").definition(), "setup")
    );
}

#[test]
fn a_seat_answers_to_its_name_and_its_title() {
    assert_eq!(game("vierschach").seat_named("WHITE b"), Some(Seat::new(2)));
    assert_eq!(
        ["p2", "Player 2", "p3"].map(|name| game("corner players=2").seat_named(name)),
        [Some(Seat::new(1)), Some(Seat::new(1)), None]
    );
}

#[test]
fn every_square_answers_to_its_name_and_nothing_else_does() {
    for game in ORIGINALS.map(game) {
        let board = game.board();
        for square in board.squares().iter() {
            assert_eq!(game.square_named(&game.square_name(square).to_uppercase()), Some(square));
            assert_eq!(board.at(board.coordinates(square)), Some(square));
        }
        assert!(
            ["", "e", "4e", "e04", "e4e", "e99", "é4", "Aa1", "22Bc"]
                .iter()
                .all(|name| game.square_named(name).is_none())
        );
    }
}
