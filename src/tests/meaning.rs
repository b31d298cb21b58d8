//! Replies whose meaning depends on the board, and on what came before.

use super::*;
use crate::time::{DAY, HOUR};

fn chess(moves: &str) -> (TestClub, GameId) {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.play(game, moves);
    (club, game)
}

/// A mail of Anna's to her last letter about the game, with these further fields and this body.
fn raw(club: &TestClub, game: GameId, fields: &str, body: &str) -> Vec<u8> {
    let Letter { reply_to, subject, .. } = club.latest("Anna", game);
    format!("From: anna@club.test\nTo: {reply_to}\nSubject: Re: {subject}\n{fields}\n\n{body}")
        .into()
}

#[test]
fn a_likely_move_is_shown_and_counts_from_the_first_mail() {
    let mut club = TestClub::new();
    let game = club.start_on("chess", &TWO, strict("3d", OnTimeout::Forfeit));
    club.live(3 * DAY - HOUR);
    let asked = club.say("Anna", game, "e4\nSorry, I meant d4");
    to(&asked, "Anna").must_say("Did you mean d4?").must_say("as it would be after the move");
    club.live(8 * HOUR);
    assert!(club.moves(game).is_empty());
    club.answer("Anna", "That's right, thanks");
    assert_eq!((club.moves(game), club.winners(game)), (vec!["d2-d4".into()], None));
}

#[test]
fn only_a_plain_yes_plays_the_move_that_was_asked_about() {
    let (mut club, game) = chess("");
    for answer in
        ["Yes, d4", "yes\nd4", "e4? no", "ok, I'll think about it", "yes\nno wait", "Nope"]
    {
        club.say("Anna", game, "board");
        club.answer("Anna", "maybe e4")[0].must_say("Did you mean e4?");
        club.answer("Anna", answer);
        assert!(club.moves(game).is_empty(), "{answer}");
        club.fresh("Anna", "", "board");
    }
    club.answer("Anna", "maybe e4");
    club.answer("Anna", "Yes, sorry for the delay");
    assert_eq!(club.moves(game), ["e2-e4"]);
}

#[test]
fn a_plain_agreement_accepts_a_draw_and_a_wavering_one_does_not() {
    for (words, is_drawn) in [
        ("Agreed, thanks for the game.", true),
        ("ok", true),
        ("Ok, I will think about it", false),
        ("Ok, the plumber is coming", false),
        ("A draw?", false),
        ("Let's play", false),
        ("Carry on", false),
        ("Yeah, right", false),
        ("Yeah", true),
        ("Hi Anna,\n\nOK.\n\nBest wishes,\nBen", true),
        ("Hi Anna, hope you're ok. Happy new year!", false),
        ("Happy new year! 👍", false),
        ("I'm fine, thanks", false),
        ("Ok, thanks for the reminder", false),
        ("No draw, thanks", false),
        ("Agreed. e5", false),
        ("Draw:\nNo thanks", false),
        ("yes\nno", false),
        ("draw\nis not what I am after in this position", false),
        ("draw\nThanks for the game, no hard feelings", true),
    ] {
        let (mut club, game) = chess("");
        club.say("Anna", game, "e4 (=)");
        club.say("Ben", game, words);
        assert_eq!(
            (club.winners(game).is_some(), club.moves(game).len()),
            (is_drawn, 1),
            "{words}"
        );
    }
}

#[test]
fn a_yes_that_may_be_meant_for_an_open_question_takes_no_draw_at_once() {
    let (mut club, game) = chess("");
    club.say("Anna", game, "e4 (=)");
    let offer = club.latest("Ben", game);
    to(&club.reply(&offer, "Ben", "maybe e5"), "Ben").must_say("Did you mean e5?");
    to(&club.reply(&offer, "Ben", "yes"), "Ben")
        .must_say("still open")
        .must_say("Your consent to the draw");
    assert_eq!(club.winners(game), None);
    club.answer("Ben", "yes");
    assert_eq!(club.winners(game), Some(vec![]));
}

#[test]
fn a_request_beside_a_move_is_asked_about_or_explained() {
    let (mut club, game) = chess("");
    let letters = club.say("Anna", game, "e4\nI will be away until 11 March.");
    letters.last().unwrap().must_say("Did you mean \"leave until 11 March\"?");
    to(&club.answer("Anna", "yes"), "Anna").must_say("You are on leave");
    let letters = club.say("Ben", game, "e5\nI'm on holiday soon");
    to(&letters, "Ben").must_say("leave FIRST-DAY to LAST-DAY");
    club.answer("Ben", "yes");
    assert_eq!(club.moves(game).len(), 2);
}

#[test]
fn leave_that_is_asked_for_in_two_sentences_is_booked_once() {
    let (mut club, game) = chess("");
    let asked = club.say("Anna", game, "We leave on Thursday.\nPlease stop my clock for a week.");
    asked[0].must_say("Did you mean \"leave 4 March to 10 March 2027\"?");
    let letters = club.answer("Anna", "yes");
    to(&letters, "Anna").must_say("from Thursday 4 March 2027 to Wednesday 10 March 2027");
    assert_eq!(readers(&letters), ["ben", "anna"]);
    assert!(!to(&letters, "Anna").says("could not"));
}

#[test]
fn a_plan_with_the_word_no_in_it_does_not_replace_the_move() {
    let (mut club, game) = chess("");
    club.say("Anna", game, "c3, with the idea of d4 next as you no doubt know.");
    club.answer("Anna", "yes");
    assert!(club.moves(game).is_empty());
}

#[test]
fn an_answer_to_a_preview_goes_on_with_the_line_and_moves_only_after_a_yes() {
    let (mut club, game) = chess("");
    club.say("Anna", game, "try e4");
    to(&club.answer("Anna", "e5"), "Anna").must_say("after e2-e4, e7-e5.");
    let letters = club.answer("Anna", "Nf3");
    letters[0].must_say("after e2-e4, e7-e5, Ng1-f3.");
    letters[1].must_say("Did you mean Nf3?").must_say("you answered a preview");
    let further = club.reply_to(&letters[0], "Anna", "Nc6");
    to(&club.receive(&further), "Anna").must_say("Ng1-f3, Nb8-c6.");
    to(&club.answer("Anna", "ok, play it"), "Anna").must_say("Did you mean e4?");
    assert!(club.moves(game).is_empty());
    club.answer("Anna", "yes");
    assert_eq!(club.moves(game), ["e2-e4"]);
}

#[test]
fn the_list_of_games_is_by_deadline_and_takes_a_move_for_each_unchanged_board() {
    let mut club = TestClub::new();
    let games =
        ["9d", "2d", "5d"].map(|it| club.start_on("chess", &TWO, strict(it, OnTimeout::Forfeit)));
    let list = club.fresh("Anna", "games", "").remove(0);
    let places = [2, 3, 1].map(|game| list.text.find(&format!("Game {game},")).unwrap());
    assert!(places.is_sorted(), "{}", list.text);
    club.play(games[2], "a3 a6");
    let reply = club.reply_to(&list, "Anna", "#1 e4\n#2 I play d4\n#3 c4");
    club.receive(&reply);
    assert_eq!(games.map(|game| club.moves(game).join(" ")), ["e2-e4", "d2-d4", "a2-a3 a7-a6"]);
}

#[test]
fn a_move_for_a_board_that_the_letter_did_not_show_is_asked_about_in_its_own_game() {
    let (mut club, first) = chess("");
    let second = club.start("chess", &TWO);
    let asked = club.say("Anna", first, "Game 2:\nd4");
    assert_eq!(to(&asked, "Anna").game(), Some(second));
    club.answer("Anna", "yes");
    club.say("Anna", first, "c4\nThat is for game 2")[0].must_say("another game");
    assert_eq!([first, second].map(|game| club.moves(game).join(" ")), ["", "d2-d4"]);
}

#[test]
fn the_receipt_says_that_chat_went_no_further_and_regret_is_pointed_to_undo() {
    let (mut club, game) = chess("");
    let turn = club.latest("Anna", game);
    let letters = club.say("Anna", game, "e4\nGood luck!");
    to(&letters, "Anna").must_say("not passed on; to send some, put \"say\" before them.");
    let regret = club.reply_to(&turn, "Anna", "Oops, I meant d4");
    to(&club.receive(&regret), "Anna").must_say("reply \"undo\"");
    assert!(!to(&club.say("Ben", game, "e5, thanks"), "Ben").says("passed on"));
    let silent = club.start("four-handed", &FOUR);
    to(&club.say("Anna", silent, "h3, good luck"), "Anna").must_say("allows no talk");
}

#[test]
fn slips_of_notation_get_their_reasons() {
    let (mut club, game) = chess("a4 b5 axb5 a6 bxa6 Bb7 axb7 Nc6");
    let refused = club.say("Anna", game, "b8=K");
    refused[0].must_say("Your move was not played.").must_say("king");
    let tess = club.start("tess", &TWO);
    club.say("Anna", tess, "Bb25")[0].must_say("There is no square Bb25");
    let (mut club, game) = chess("e4 e5 Nf3 Nc6 c3 Nf6 d4 exd4");
    club.say("Anna", game, "Cxd4")[0].must_say("Did you mean c3xd4 or Nf3xd4?");
}

#[test]
fn the_draft_of_a_move_shows_where_to_type_and_takes_it_wherever_the_cursor_was() {
    let (mut club, game) = chess("");
    let turn = club.latest("Anna", game);
    assert!(turn.html.as_ref().unwrap().contains("My%20move%3A%20%0D%0A"));
    let draft = format!("My move: \n\n{}e4", turn.text.lines().last().unwrap());
    club.receive(format!("From: anna@club.test\nSubject: {}\n\n{draft}", turn.subject).as_bytes());
    club.say("Ben", game, "e5My move: ");
    assert_eq!(club.moves(game), ["e2-e4", "e7-e5"]);
}

#[test]
fn parts_that_disagree_are_asked_about_and_a_cut_mail_is_told_so() {
    let (mut club, game) = chess("");
    let fields = "Content-Type: multipart/alternative; boundary=b";
    let body = "--b\n\ne4\nd4\n--b\nContent-Type: text/html\n\n<s>e4</s><br>d4\n--b--";
    let (struck, cut) = (
        raw(&club, game, fields, body),
        raw(
            &club,
            game,
            "Content-Type: text/html",
            &format!("<img src='{}'>e4", "A".repeat(300_000)),
        ),
    );
    club.receive(&struck)[0].must_say("Did you mean d4?").must_say("two versions");
    assert!(!club.receive(&cut)[0].must_say("too long for us to read").says("empty"));
}

#[test]
fn a_move_through_a_relay_that_marks_all_mail_as_bulk_is_asked_about() {
    let (mut club, game) = chess("");
    assert!(club.receive(&raw(&club, game, "Precedence: bulk", "resign")).is_empty());
    club.receive(&raw(&club, game, "Precedence: bulk", "e4"))[0].must_say("marked as bulk");
    club.receive(&raw(&club, game, "Precedence: bulk", "yes"));
    assert_eq!(club.moves(game), ["e2-e4"]);
}

#[test]
fn a_spam_complaint_and_a_daemon_that_encloses_our_letter_get_no_answer() {
    let (mut club, game) = chess("");
    let letter = String::from_utf8(club.latest("Anna", game).raw).unwrap();
    for (from, subject) in [
        ("staff@provider.test", "complaint about message from 192.0.2.1"),
        ("reports@provider.test", "Abuse report"),
        ("postmaster@provider.test", "Ilmoitus"),
        ("smtp-daemon@provider.test", "Notice"),
    ] {
        let mail = format!(
            "From: {from}\nSubject: {subject}\nContent-Type: multipart/mixed; boundary=outer\n\n\
             --outer\n\nSee below.\n--outer\nContent-Type: message/rfc822\n\n{letter}\n--outer--\n"
        );
        let letters = club.receive(mail.as_bytes());
        assert!(readers(&letters).iter().all(|&reader| reader == "secretary"), "{from}");
    }
}

#[test]
fn only_a_yes_with_no_other_meaning_resigns() {
    for (words, has_resigned) in [
        ("I'll play", false),
        ("OK, e4", false),
        ("yes\ne4", false),
        ("Resign?", false),
        ("Yeah nah", false),
        ("I'll go on", false),
        ("Nice move 👍", false),
        ("OK I'll play on", false),
        ("Yes, go ahead", true),
    ] {
        let (mut club, game) = chess("");
        club.say("Anna", game, "resign");
        let letters = club.answer("Anna", words);
        assert_eq!(club.winners(game).is_some(), has_resigned, "{words}");
        assert!(!to(&letters, "Anna").says("usual letters"), "{words}");
    }
}

#[test]
fn no_thanks_before_a_move_turns_down_a_draw_with_no_question() {
    let (mut club, game) = chess("");
    club.say("Anna", game, "e4 (=)");
    club.say("Ben", game, "No thanks, e5");
    assert_eq!((club.winners(game), club.moves(game).len()), (None, 2));
}

#[test]
fn a_sentence_that_only_begins_like_a_command_is_asked_about() {
    for words in ["Say I play e4, can he take it?", "e4\nDispute with the neighbours kept me busy"]
    {
        let (mut club, game) = chess("");
        let letters = club.say("Anna", game, words);
        assert!(!club.table(game).is_paused(), "{words}");
        assert!(!letters.iter().any(|it| it.to != "anna" && it.says("can he take it")), "{words}");
        assert!(letters.iter().any(|it| it.to == "anna" && it.says("Did you mean")), "{words}");
    }
}

#[test]
fn an_ok_that_puts_the_answer_off_never_resigns_however_often_it_comes() {
    let (mut club, game) = chess("");
    club.say("Anna", game, "resign");
    club.answer("Anna", "Ok, I will ask my son first");
    club.answer("Anna", "Ok, I will sleep on it");
    assert_eq!(club.winners(game), None);
}

#[test]
fn a_preview_that_runs_past_the_end_does_not_call_the_game_itself_over() {
    let (mut club, game) = chess("");
    to(&club.say("Anna", game, "try f3 e5 g4 Qh4 a3"), "Anna").must_say("it ended with checkmate");
}

#[test]
fn playing_on_does_not_confirm_a_claim_and_an_understood_request_goes_to_no_secretary() {
    let (mut club, game) = chess("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
    assert!(!club.say("Ben", game, "Can you send me the board again please?")[0].says("secretary"));
    club.say("Anna", game, "Is that a draw?");
    club.answer("Anna", "Let's play");
    assert_eq!(club.winners(game), None);
}
