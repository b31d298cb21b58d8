//! Letters say what is new, and little else.

use super::*;
use crate::language::shipped;

/// The lines that are not blank and not part of the board. The footer's two count.
fn lines_of_words(letter: &Letter) -> Vec<&str> {
    let is_label = |line: &str| line.split_whitespace().all(|word| word.len() <= 2);
    let is_board = |line: &str| line.contains("+---") || line.matches('|').count() > 2;
    letter.text.lines().filter(|line| !is_label(line) && !is_board(line)).collect()
}

/// Whoever is on move mails a legal move drawn by lot.
fn play_at_random(club: &mut TestClub, game: GameId, lot: &mut fastrand::Rng) -> Vec<Letter> {
    let state = club.table(game);
    let rules = club.tx().rules(&state.setup.variant, &state.options()).unwrap();
    let chosen = lot.choice(state.board.legal(&rules)).unwrap();
    let (name, long) =
        (club.name_on_move(game), crate::chess::notation::long(&rules, &state.board, chosen));
    let letters =
        club.say(&name, game, &shipped().or_club(Some(&club.languages.usual)).played(&long));
    assert!(club.table(game).ply > state.ply, "{}", letters[0].text);
    letters
}

#[test]
fn after_three_rounds_a_turn_letter_has_ten_lines_of_words_and_the_others_fewer() {
    for (name, language) in [("four-handed", "en"), ("vierschach", "de"), ("chess", "en")] {
        let (mut club, mut lot) =
            (TestClub::with(&format!("language = {language:?}")), fastrand::Rng::with_seed(3));
        let players = if name == "chess" { &TWO[..] } else { &FOUR[..] };
        let game = club.start(name, players);
        for ply in 1..=12 * players.len() {
            let letters = play_at_random(&mut club, game, &mut lot);
            assert_eq!(letters.len(), players.len());
            assert!(letters.iter().all(|letter| letter.text.contains("+---+---+")));
            if ply >= 4 * players.len() {
                assert!(lines_of_words(&letters[0]).len() <= 10, "{}", letters[0].text);
                letters[1..]
                    .iter()
                    .for_each(|it| assert!(lines_of_words(it).len() <= 6, "{}", it.text));
            }
        }
    }
}

#[test]
fn board_gives_the_full_form_at_any_time() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    let letters = club.play(game, "e4 d5 exd5 Qxd5 Nc3 Qa5 d4 c6");
    let full = club.say("Anna", game, "board");
    for words in
        ["days in hand", "Captured so far", "| k | Black (Ben)", "\"help\"", "You played d2-d4"]
    {
        assert!(!to(&letters, "Anna").says(words), "{words}");
        to(&full, "Anna").must_say(words);
    }
}

#[test]
fn a_reader_who_missed_letters_is_told_every_move() {
    let mut club = TestClub::new();
    let game = club.start("four-handed", &FOUR);
    club.say("Anna", game, "set notify turn");
    let letters = club.play(game, "h2-h3 b7-c7 g13-g12 m8-l8");
    to(&letters, "Anna").must_say("Before that: - You played h2-h3. - Black (Ben) played b7-c7.");
    assert!(!to(&letters, "Ben").says("g13-g12"));
    let letters = club.play(game, "e2-e3");
    to(&letters, "Ben")
        .must_say("Before that: - Yellow (Cleo) played g13-g12. - Red (Dev) played m8-l8.");
}

#[test]
fn fewer_letters_are_offered_early_by_one_tap_and_then_no_more() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    let offer = to(&club.play(game, "e4"), "Anna").must_say("\"set notify turn\"").clone();
    assert!(offer.html.as_ref().unwrap().contains("set%20notify%20turn%0D%0A"));
    club.play(game, "e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7");
    let given = |name: &str, hint: &str| {
        club.sent.iter().filter(|it| it.to == name && it.says(hint)).count()
    };
    assert_eq!([given("anna", "set notify"), given("ben", "set notify")], [2, 2]);
    assert_eq!([given("anna", "Reply \"board\""), given("ben", "Reply \"board\"")], [1, 1]);

    club.reply(&offer, "Anna", "set notify turn");
    assert_eq!(readers(&club.play(game, "Re1")), ["ben"]);
}

#[test]
fn how_to_reply_comes_back_when_a_move_is_refused() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    assert!(!to(&club.play(game, "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6"), "Anna").says("every legal move"));
    club.say("Anna", game, "Qh8")[0].must_say("\"moves\" for every legal move");
}

#[test]
fn each_part_of_a_letter_draws_the_board_once() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.say("Ben", game, "set format text");
    let letters = club.play(game, "e4");
    let html = to(&letters, "Anna").html.clone().unwrap();
    assert_eq!((html.matches("<img").count(), html.contains("+---+")), (1, false));
    assert_eq!(to(&letters, "Ben").must_say("+---+").html, None);
}

#[test]
fn an_answer_about_the_club_is_a_letter_of_its_own() {
    let mut club = TestClub::new();
    let (over, game) = (club.start("chess", &TWO), club.start("chess", &TWO));
    club.play(over, FOOLS_MATE);
    let is_apart = |letter: &Letter| letter.game().is_none() && !letter.says("+---+");
    for words in
        ["games", "ratings chess", "set view fixed", "set view sideways", "help", "leave 2 days"]
    {
        for answered in [over, game] {
            club.say("Anna", game, "back");
            assert!(is_apart(to(&club.say("Anna", answered, words), "Anna")), "{words}");
        }
    }
    club.say("Anna", game, "back");

    let letters = club.say("Anna", game, "e4\ngames");
    assert_eq!(readers(&letters), ["ben", "anna", "anna"]);
    assert!(!letters[1].must_say("You played e2-e4.").says("Your games"));
    assert!(is_apart(letters[2].must_say("Game 2, Chess: Black (Ben) is to move.")));
}

#[test]
fn a_bare_move_in_reply_to_a_letter_with_no_board_is_asked_about() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    for question in ["help", "games"] {
        club.say("Anna", game, "board");
        club.say("Anna", game, question);
        club.answer("Anna", "e4")[0].must_say("nothing has been done yet");
    }
    club.answer("Anna", "yes");
    assert_eq!(club.moves(game), ["e2-e4"]);
}

#[test]
fn a_draw_offer_is_in_the_headline_for_as_long_as_it_stands() {
    let mut club = TestClub::new();
    let game = club.start("four-handed", &FOUR);
    let headline = |letter: &Letter| letter.text.split("\n\n").next().unwrap().replace('\n', " ");
    let letters = club.say("Anna", game, "h2-h3\ndraw");
    assert_eq!(
        headline(to(&letters, "Ben")),
        "White (Anna) played h2-h3. A draw is on offer from White (Anna). It is your move, Ben, as Black."
    );
    assert!(headline(to(&letters, "Anna")).contains("You have offered a draw."));
    let letters = club.say("Ben", game, "draw\nb7-c7");
    assert!(
        headline(to(&letters, "Cleo")).contains("agreed so far by White (Anna) and Black (Ben).")
    );
}

#[test]
fn another_seats_men_are_never_called_the_readers() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.play(game, "e4");
    for (words, english, german) in [
        (
            "if Ke7 then d4",
            "Black's own pawn is on e7.",
            "Auf e7 steht schon der Bauer von Schwarz.",
        ),
        ("if e4 then d4", "Black's pawn on e7 can play", "Bauer von Schwarz auf e7 kann"),
        ("try O-O", "Black cannot castle while Black's", "Schwarz kann nicht rochieren"),
        ("if e5 then Kd1", "Your own queen is on d1.", "Auf d1 steht schon Ihre Dame."),
    ] {
        for (language, reason) in [("en", english), ("de", german)] {
            club.say("Anna", game, &format!("set language {language}"));
            let letter = club.say("Anna", game, words).remove(0);
            let paragraph =
                letter.must_say(reason).text.split("\n\n").nth(1).unwrap().to_lowercase();
            let is_addressed = paragraph.contains("your") || paragraph.contains("ihr");
            assert_eq!(is_addressed, words.ends_with("Kd1"), "{paragraph}");
        }
    }
}
