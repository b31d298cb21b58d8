use super::*;
use crate::game::Ruling;

#[test]
fn a_condition_is_secret_and_its_move_shares_a_letter() {
    let mut club = TestClub::new();
    let game = club.start("four-handed", &FOUR);
    assert_eq!(readers(&club.say("Ben", game, "if h2-h3 then b7-c7")), ["ben"]);
    let letters = club.play(game, "h2-h3");
    assert_eq!(club.moves(game), ["h2-h3", "b7-c7"]);
    assert_eq!(readers(&letters), ["cleo", "dev", "anna", "ben"]);
    to(&letters, "Ben").must_say("Your conditional move b7-c7 was played");
    assert!(!to(&letters, "Cleo").says("condition"));
}

#[test]
fn a_condition_that_is_not_met_is_dropped() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.say("Ben", game, "if e4 then e5");
    club.play(game, "d4 d5 e4");
    assert_eq!(club.moves(game).len(), 3);
}

#[test]
fn a_chain_follows_a_move_in_the_same_mail() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.say("Anna", game, "e4\nif e5 then Nf3, if Nc6 then Bb5");
    club.play(game, "e5");
    to(&club.say("Anna", game, "conditions"), "Anna").must_say("if Nc6 then Bb5");
    club.play(game, "Nc6");
    assert_eq!(club.moves(game), ["e2-e4", "e7-e5", "g1-f3", "b8-c6", "f1-b5"]);
}

#[test]
fn of_two_lines_that_are_met_the_one_with_fewer_stars_is_played() {
    let mut club = TestClub::new();
    let game = club.start("four-handed", &FOUR);
    club.say("Anna", game, "h2-h3\nif * * * then e2-e3\nif b7-c7 * * then g1-j4");
    club.play(game, "b7-c7 g13-g12 m8-l8");
    assert_eq!(club.moves(game)[4], "g1-j4");
}

#[test]
fn moves_made_while_the_condition_was_in_the_post_are_counted() {
    let mut club = TestClub::new();
    let game = club.start("four-handed", &FOUR);
    let (to_cleo, to_dev) = (club.latest("Cleo", game), club.latest("Dev", game));
    club.play(game, "h2-h3 b7-c7");
    let mail = club.reply_to(&to_dev, "Dev", "if e2-e3 * * then m8-l8");
    to(&club.receive(&mail), "Dev").must_say("White has since played h2-h3");
    let mail = club.reply_to(&to_cleo, "Cleo", "if h2-h3 * then g13-g12");
    club.receive(&mail);
    assert_eq!(club.moves(game), ["h2-h3", "b7-c7", "g13-g12"]);
}

#[test]
fn a_condition_is_checked_when_given() {
    let mut club = TestClub::new();
    let game = club.start("four-handed", &FOUR);
    let refusals = [
        ("if h2-h5 * then g13-g12", "White could not play h2-h5"),
        ("if * * then g13-g9", "Yellow could not play g13-g9"),
        ("if h2-h3 then g13-g12", "Black moves before your"),
        ("if * * * then g13-g12", "your own turn"),
    ];
    for (line, why) in refusals {
        to(&club.say("Cleo", game, line), "Cleo").must_say(why);
    }
    to(&club.say("Cleo", game, "conditions"), "Cleo").must_say("no conditional moves");
}

#[test]
fn a_condition_is_checked_again_when_it_fires() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.play(game, "e4 f5");
    club.say("Ben", game, "if * then a6");
    to(&club.play(game, "Qh5"), "Ben").must_say("Your conditional move a6 was not played");
    assert_eq!(club.moves(game).len(), 3);
}

#[test]
fn cancel_and_any_take_back_clear_conditions() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.say("Ben", game, "if * then e5");
    club.say("Ben", game, "cancel");
    club.play(game, "e4");
    club.say("Anna", game, "if * then a3");
    let letters = club.rule(game, Ruling::TakeBack(1));
    to(&letters, "Anna").must_say("Your conditional moves are cleared");
    assert!(!to(&letters, "Ben").says("conditional"));
    club.play(game, "e4 e5");
    assert_eq!(club.moves(game).len(), 2);
}

#[test]
fn conditions_work_across_placements_and_lost_turns() {
    let mut club = TestClub::new();
    let corner = club.start("corner players=2", &TWO);
    club.say("Ben", corner, "if K a8 then K@h1");
    club.play(corner, "K@a8");
    assert_eq!(club.moves(corner), ["K@a8", "K@h1"]);

    let game = club.start("four-handed", &FOUR);
    club.play(
        game,
        "h2-h3 b7-c7 g13-g12 m8-l8 g1-j4 a8-d5 h14-e11 n7-m8 e1-f3 a5-c6 j14-i12 n10-l9 j1-i3 \
         a10-c9 e14-f12",
    );
    club.play(game, "n5-l6 e2-e4 d5-g8 f14-h12 m8-l7 j4-h4");
    club.say("Ben", game, "g8-g2\nif e11-e6 l7-h3 then g2-g12");
    club.play(game, "e11-e6 l7-h3");
    assert_eq!(club.moves(game).last().unwrap(), "g2-g12");
}

#[test]
fn a_claim_sent_with_a_move_comes_before_the_conditional_reply() {
    for claim in ["claim draw", "draw"] {
        for way in ["at once", "confirmed", "held"] {
            let mut club = TestClub::new();
            let game = club.start("chess", &TWO);
            club.play(game, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
            club.say("Anna", game, "if Ng8 then e4");
            let words = format!("say Again.\nNg8\n{claim}");
            if way == "confirmed" {
                club.say("Ben", game, "set confirm on");
                club.say("Ben", game, &words);
                club.answer("Ben", "yes");
            } else if way == "held" {
                club.rule(game, crate::game::Ruling::Pause);
                club.say("Ben", game, &words);
                club.rule(game, crate::game::Ruling::Resume);
            } else {
                club.say("Ben", game, &words);
            }
            let standing = (club.moves(game).len(), club.winners(game));
            assert_eq!(standing, (8, Some(Vec::new())), "{claim}, {way}");
        }
    }
}

#[test]
fn a_conditional_move_in_words_is_read_on_the_board_that_it_is_for() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.play(game, "e4 e5 Nf3 Nc6");
    club.play(game, "d4");
    club.say("Anna", game, "If exd4 then knight takes the pawn.");
    club.play(game, "exd4");
    assert_eq!(club.moves(game).last().unwrap(), "f3-d4");
}

#[test]
fn a_corrected_line_replaces_the_old_one_however_it_is_spelt_and_a_branch_does_not() {
    for (second, last) in [
        ("if e5 then Nf3, if Nc6 then Bc4", "f1-c4"),
        ("if e7-e5 then Ng1-f3, if Nb8-c6 then d4", "d2-d4"),
        ("if e5 then Ng1-f3, if d6 then d4", "f1-b5"),
    ] {
        let mut club = TestClub::new();
        let game = club.start("chess", &TWO);
        club.say("Anna", game, "e4\nif e5 then Nf3, if Nc6 then Bb5");
        club.say("Anna", game, second);
        club.play(game, "e5 Nc6");
        assert_eq!(club.moves(game).last().unwrap(), last, "{second}");
    }
}

#[test]
fn a_command_under_another_games_move_is_for_that_game() {
    let mut club = TestClub::new();
    let [first, second] = ["Ben", "Cleo"].map(|name| club.start("chess", &["Anna", name]));
    club.say_to_club("Anna", "games");
    let letters = club.answer("Anna", "#1 e4\n#2 d4\nif d5 then c4\ndraw\nsay Hello Cleo");
    assert!(to(&letters, "Cleo").says("Hello Cleo") && !to(&letters, "Ben").says("Hello Cleo"));
    assert_eq!([first, second].map(|game| club.table(game).draw.len()), [0, 1]);
    [first, second].into_iter().for_each(|game| drop(club.play(game, "d5")));
    assert_eq!([first, second].map(|game| club.moves(game).len()), [2, 3]);
}

#[test]
fn a_question_or_chat_about_another_game_takes_no_command_there() {
    for aside in ["#2 board", "I enjoyed game 2"] {
        let mut club = TestClub::new();
        let [first, _] = ["Ben", "Cleo"].map(|name| club.start("chess", &["Anna", name]));
        let letters = club.say("Anna", first, &format!("{aside}\nsay Hello Ben"));
        assert!(
            letters.iter().all(|it| it.game() == Some(first) || !it.says("Hello Ben")),
            "{aside}"
        );
        assert!(letters.iter().any(|it| it.says("Hello Ben")));
    }
}

#[test]
fn a_conditional_move_that_may_be_a_pawns_or_a_german_queens_is_asked_about() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.play(game, "d4");
    to(&club.say("Anna", game, "If e5, Dxe5."), "Anna").must_say("Please confirm");
    club.play(game, "e5");
    assert_eq!(club.moves(game).len(), 2);
}
