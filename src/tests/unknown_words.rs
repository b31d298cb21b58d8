//! A move or a yes beside words that we do not know, and talk that travels with a move.

use super::*;
use crate::club::secretary::departures;
use crate::time::HOUR;

const FOOTER: &str =
    "\n\nMarsh and Daughters, solicitors\nPlease do not print this mail unless you must.";

fn chess() -> (TestClub, GameId) {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    (club, game)
}

/// The words that the button with this label sends.
fn tap(letter: &Letter, label: &str) -> String {
    let html = letter.html.as_ref().unwrap();
    let link = html.split("<a ").find(|link| link.contains(&format!(">{label}</a>"))).unwrap();
    let body = link.split('"').nth(1).unwrap().rsplit_once("body=").unwrap().1;
    percent_encoding::percent_decode_str(body).decode_utf8().unwrap().into()
}

fn familiar(club: &TestClub, name: &str) -> usize {
    let player = club.store.player_named(name).unwrap().unwrap();
    club.store.familiar_lines(player.id).unwrap().len()
}

#[test]
fn the_question_quotes_his_words_and_only_one_of_its_buttons_passes_them_on() {
    for (label, moves, is_passed_on) in
        [("Play it", 1, false), ("Play it, pass my words on", 1, true), ("No", 0, false)]
    {
        let (mut club, game) = chess();
        let asked = club.say("Anna", game, "Hi Ben,\ne4\nOur roof is mended at last.").remove(0);
        asked.must_say("Did you mean e4?").must_say("| Our roof is mended at last.");
        let letters = club.answer("Anna", &tap(&asked, label));
        let has_heard = letters.iter().any(|it| it.to == "ben" && it.says("Hi Ben, | Our roof"));
        assert_eq!((club.moves(game).len(), has_heard), (moves, is_passed_on), "{label}");
    }
}

#[test]
fn one_tap_sets_chat_on_and_then_his_words_travel_with_his_moves() {
    let (mut club, game) = chess();
    let asked = club.say("Anna", game, "e4\nOur roof is mended.").remove(0);
    to(&club.answer("Anna", &tap(&asked, "Play it, always pass them on")), "Ben").must_say("roof");
    club.play(game, "e5");
    let letters = club.say("Anna", game, "Nf3\nI can't believe the cold.\nDid you see that match?");
    to(&letters, "Ben").must_say("played Ng1-f3").must_say("the cold").must_say("that match?");
}

#[test]
fn chat_can_be_set_on_without_answering_the_question() {
    let (mut club, game) = chess();
    club.say("Anna", game, "e4\nOur roof is mended.");
    let letters = club.answer("Anna", "set chat on");
    letters.last().unwrap().must_say("Did you mean e4?");
    assert!(club.store.player_named("Anna").unwrap().unwrap().settings.chat);
    assert!(club.moves(game).is_empty());
}

#[test]
fn with_chat_on_a_plan_or_a_retraction_still_brings_a_question() {
    let (mut club, game) = chess();
    club.say("Anna", game, "set chat on");
    for words in [
        "e4\nNext comes Qh5, and you are lost",
        "e4\nIf you castle early you will suffer",
        "e4\nif e5 then Nf3\nand so on to glory",
        "e4\ntell Ben the cake is poisoned",
        "e4\nno wait",
        "e4\nIs that legal?",
        "e4\nOops, with the other pawn",
        "e4\nI mean the queen pawn",
        "e4\nsecertary my new number is in the post",
        "e4\nnotes: go after his weak side",
        "e4\nplease write to anna@new.test from now on",
        "e4\nFor the arbiter only: he uses an engine",
        "e4, as the gardener advised",
        "The gardener advises\ne4",
    ] {
        club.skip(HOUR);
        club.fresh("Anna", "", "#1 board");
        assert_eq!(readers(&club.answer("Anna", words)), ["anna"], "{words}");
        assert!(club.moves(game).is_empty(), "{words}");
    }
}

#[test]
fn where_talk_is_banned_the_words_go_to_nobody() {
    let mut club = TestClub::new();
    let game = club.start("four-handed", &FOUR);
    let asked = club.say("Anna", game, "h3\nGuard your flank, partner.").remove(0);
    assert!(!asked.html.as_ref().unwrap().contains("words on<"));
    let mut letters = club.answer("Anna", "yes and pass it on\nset chat on");
    club.play(game, "b7-c7 g13-g12 m8-l8");
    letters.extend(club.say("Anna", game, "e3\nMind the other flank too."));
    assert_eq!(club.moves(game).len(), 5);
    assert!(letters.iter().all(|it| !it.says("flank")));
    assert!(letters.iter().filter(|it| it.to == "anna").all(|it| it.says("allows no talk")));
}

#[test]
fn a_footer_is_learnt_only_from_a_mail_that_he_confirmed_and_only_for_him() {
    let (mut club, game) = chess();
    for answer in ["no", "yes"] {
        club.fresh("Anna", "", "#1 board");
        club.answer("Anna", &format!("e4{FOOTER}"))[0].must_say("Did you mean e4?");
        club.answer("Anna", &format!("{answer}{FOOTER}"));
    }
    club.say("Ben", game, &format!("e5{FOOTER}"))[0].must_say("Did you mean e5?");
    club.answer("Ben", "yes");
    club.say("Anna", game, &format!("Nf3{FOOTER}"));
    assert_eq!(club.moves(game).len(), 3);
}

#[test]
fn a_second_thought_is_not_learnt_even_if_he_plays_the_move_after_all() {
    let (mut club, game) = chess();
    club.say("Anna", game, "e4\nI've thought better of it");
    club.answer("Anna", "yes");
    club.play(game, "e5");
    club.say("Anna", game, "f4\nI've thought better of it")[0].must_say("Did you mean f4?");
}

#[test]
fn what_was_learnt_follows_a_merge_and_is_forgotten_with_him() {
    let (mut club, game) = chess();
    club.say("Anna", game, &format!("e4{FOOTER}"));
    club.answer("Anna", "yes");
    club.decide(|tx| departures::merge(tx, "Anna", "Cleo"));
    assert_eq!(familiar(&club, "Cleo"), 2);
    let cleo = club.store.player_named("Cleo").unwrap().unwrap().id;
    club.say_to_club("Cleo", "forget me");
    club.answer("Cleo", "yes");
    assert_eq!(club.store.familiar_lines(cleo).unwrap(), [0; 0]);
}

#[test]
fn a_chatty_yes_is_understood_at_once_or_after_one_more_question() {
    let at_once = ["I did indeed", "No objection", "Be my guest", "Yep, go for it!"];
    let once_more = ["Yes that is what I wanted to play", "Absolutely, sorry for the rambling"];
    for words in at_once.into_iter().chain(once_more) {
        let (mut club, game) = chess();
        club.say("Anna", game, "e4 blorp");
        let letters = club.answer("Anna", words);
        if once_more.contains(&words) {
            letters[0].must_say("Did you mean e4?").must_say(words);
            club.answer("Anna", words);
        }
        assert_eq!(club.moves(game), ["e2-e4"], "{words}");
    }
}

#[test]
fn a_yes_that_is_taken_back_never_counts_however_often_it_comes() {
    let (mut club, game) = chess();
    club.say("Anna", game, "e4 blorp");
    for words in ["Yes, blorp", "Yes\nScratch that", "Yes, but only on Friday", "Yeah right."] {
        club.answer("Anna", words);
        assert!(club.moves(game).is_empty(), "{words}");
    }
}

#[test]
fn a_yes_beside_unknown_words_agrees_no_draw_at_once() {
    for words in [
        "Yeah right.",
        "Draw 😂",
        "Yes\n\nSorry, that was meant for my wife.",
        "draw\nblorp",
        "Sure :(",
    ] {
        let (mut club, game) = chess();
        club.say("Anna", game, "e4\ndraw");
        club.say("Ben", game, words);
        assert_eq!(club.winners(game), None, "{words}");
    }
}

#[test]
fn a_newcomer_whose_firm_adds_a_footer_is_asked_only_once_more() {
    let mut club = TestClub::with("signup = \"open\"");
    let footer = "\n\nMarsh and Daughters, solicitors";
    club.fresh("Zoe", "", &format!("join Zoe{footer}"));
    club.answer("Zoe", &format!("yes{footer}"))[0].must_say("plain yes or no");
    club.answer("Zoe", &format!("yes{footer}"))[0].must_say("Welcome");
}

#[test]
fn words_for_the_secretary_reach_him_from_beside_a_move_but_no_plan_does() {
    let (mut club, game) = chess();
    club.say("Anna", game, "set chat on");
    let words = "e4\nCould the secretary ring me?\nMy number is new.\nNext comes Qh5.";
    club.say("Anna", game, words)[0].must_say("will reach the secretary");
    let passed_on = to(&club.live(HOUR), "secretary").clone();
    assert!(!passed_on.must_say("ring me").must_say("number is new").says("Qh5"));
}

#[test]
fn a_wish_for_fewer_reminders_is_no_wish_to_leave_the_club() {
    let (mut club, game) = chess();
    let letters = club.say("Anna", game, "Stop sending reminders");
    assert!(!letters[0].must_say("will reach the secretary").says("Leaving the club"));
    club.say("Anna", game, "Stop sending me these emails")[0].must_say("Leaving the club");
}

#[test]
fn an_empty_draft_of_a_move_goes_to_nobody() {
    let (mut club, game) = chess();
    let draft = tap(&club.latest("Anna", game), "Send a move");
    club.say("Anna", game, &draft)[0].must_say("empty");
    assert!(!readers(&club.live(HOUR)).contains(&"secretary"));
}

#[test]
fn a_challenge_to_an_unknown_game_is_told_the_games() {
    let mut club = TestClub::new();
    for words in ["challenge shogi Ben", "challenge Ben to shogi"] {
        club.say_to_club("Anna", words)[0].must_say("names no game").must_say("vierschach");
    }
}

#[test]
fn words_for_an_official_run_over_paragraphs_and_never_reach_the_table() {
    for (command, chat) in [("secretary", "off"), ("secretary", "on"), ("dispute", "on")] {
        let (mut club, game) = chess();
        club.say("Anna", game, &format!("set chat {chat}"));
        let words = "My post is slow.\n\nI think that somebody reads it.\n\nBest wishes,\nAnna";
        let mut letters = club.say("Anna", game, &format!("e4\n{command} {words}"));
        letters.extend(club.live(HOUR));
        let passed_on = to(&letters, "secretary").must_say("is slow").must_say("somebody reads");
        assert!(!passed_on.says("Best wishes"));
        assert!(!letters.iter().any(|it| it.to == "ben" && it.says("somebody reads")));
    }
}

#[test]
fn the_room_in_a_footer_that_we_have_learnt_is_not_played_from_an_empty_mail() {
    let (mut club, game) = chess();
    let footer = "\n\nMarsh Solicitors\nC3";
    club.say("Anna", game, &format!("e4{footer}"));
    club.answer("Anna", "yes");
    club.play(game, "e5");
    club.say("Anna", game, footer);
    assert_eq!(club.moves(game).len(), 2);
    club.say("Anna", game, &format!("C3{footer}"));
    assert_eq!(club.moves(game)[2], "c2-c3");
}
