//! A small sending allowance is kept to, and goes on turns.

use crate::club::{Club, DAY, HOUR, MINUTE};
use crate::letter::{readers, to};

#[test]
#[ignore = "needs faketime: run tests/run"]
fn each_limit_is_kept_and_turn_letters_go_first() {
    for (limit, period) in [("per_minute", MINUTE), ("per_hour", HOUR), ("per_day", DAY)] {
        let club = Club::of_four();
        club.set("smtp", &format!("{limit} = 4"));
        club.take_round_trip_as_proven();
        (0..3).for_each(|_| _ = club.open_game("chess anna ben"));
        let letters = club.serve();
        assert_eq!(
            (letters.len(), letters.iter().filter(|letter| letter.is_a_call()).count()),
            (4, 3),
            "{limit}"
        );
        club.skip(period / 2);
        assert!(club.serve().is_empty(), "{limit}");
        club.skip(period);
        assert!(readers(&club.serve()).contains(&"ben"), "{limit}");
    }
}

#[test]
#[ignore = "needs faketime: run tests/run"]
fn a_later_board_takes_the_place_of_waiting_ones_and_says_what_they_said() {
    let club = Club::of_four();
    club.set("smtp", "per_day = 9");
    let game = club.open_game("vierschach anna ben cleo dev");
    (0..2).for_each(|_| _ = club.open_game("chess anna ben"));
    club.serve();
    club.say_and_serve("anna", game, "say Good luck, all");
    club.ok(&format!("arbiter time {game} white-a 1d --reason sympathy"));
    for name in ["anna", "ben", "cleo"] {
        let first = club.game(game)["legal"][0].as_str().unwrap().to_owned();
        club.say_and_serve(name, game, &first);
    }
    let letters = club.letters();
    let only = to(&letters, "dev");
    assert!(
        only.is_a_call()
            && ["Good luck, all", "sympathy", "Each player has"]
                .iter()
                .all(|words| only.says(words))
    );
    assert_eq!(club.count("letters WHERE status = 'waiting' AND recipient = 'dev@club.test'"), 0);

    let status = club.json("status");
    assert_eq!(status["allowances"][0]["spent"], letters.len());
    assert_eq!(status["warnings"][0]["kind"], "allowance_short");
}

#[test]
fn with_room_to_spare_everyone_gets_every_board_in_turn_order() {
    let club = Club::of_four();
    club.set("smtp", "per_day = 50");
    let game = club.open_game("four-handed anna ben cleo dev");
    club.serve();
    club.say_and_serve("anna", game, "h2-h3");
    assert_eq!(readers(&club.say_and_serve("ben", game, "b7-c7")), ["cleo", "dev", "anna", "ben"]);
    assert!(!club.json("status")["warnings"].to_string().contains("allowance_short"));
}

#[test]
fn strangers_and_one_busy_member_leave_room_for_the_turns_of_others() {
    let club = Club::of_four();
    club.set("smtp", "per_day = 60");
    let (noisy, quiet) = (club.chess(), club.open_game("chess cleo dev"));
    club.serve();
    for count in 0..20 {
        club.post(
            format!("From: offer{count}@spam.test\r\nSubject: Watches\r\n\r\nCheap\r\n").as_bytes(),
        );
    }
    for words in ["draw", "decline"].repeat(30) {
        club.say("anna", noisy, words);
    }
    let letters = club.serve();
    assert!(
        letters.iter().filter(|letter| letter.to.starts_with("offer")).count() <= 6
            && letters.len() <= 22
    );
    assert!(club.count("letters WHERE status = 'waiting'") < 10);
    assert!(to(&club.say_and_serve("cleo", quiet, "e4"), "dev").is_a_call());
}
