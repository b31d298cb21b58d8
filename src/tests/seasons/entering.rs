//! Entering a season by mail.

use super::*;
use crate::club::seasons::{self, entries};
use crate::club::secretary::departures;
use crate::game::SeatFate;
use crate::language::english;
use crate::letters::personal_data;
use crate::tests::TWO;

fn entered(club: &TestClub, season: &str) -> Vec<String> {
    let season = club.store.season_named(season).unwrap().unwrap();
    crate::wording::entries::lines(english(), &entries::list(&club.store, &season).unwrap())
}

fn named(name: &'static str) -> Choices {
    Choices { name: Some(name), ..Choices::default() }
}

/// Anna has asked Ben to be her partner. Also returns the invitations.
fn anna_asks_ben() -> (TestClub, Vec<Letter>) {
    let mut club = TestClub::new();
    let invitations = invite(&mut club, "four-handed", knock_out());
    let letters = club.reply(to(&invitations, "Anna"), "Anna", "enter with Ben");
    to(&letters, "Ben").must_say("Anna would like you as a partner");
    assert_eq!(entered(&club, "Spring"), ["Anna, who waits for Ben to agree"]);
    (club, invitations)
}

#[test]
fn a_season_is_found_without_its_umlaut() {
    let mut club = TestClub::new();
    let invitations = invite(&mut club, "chess", named("Frühjahrspokal"));
    club.reply(to(&invitations, "Anna"), "Anna", "enter Fruehjahrspokal");
    club.reply(to(&invitations, "Ben"), "Ben", "enter Fruhjahrspokal");
    assert_eq!(entered(&club, "Frühjahrspokal"), ["Anna", "Ben"]);
}

#[test]
fn a_reply_is_about_its_own_season_unless_it_names_another() {
    let mut club = TestClub::new();
    let spring = invite(&mut club, "chess", Choices::default());
    invite(&mut club, "tess", named("Tess with Friends"));
    club.reply(to(&spring, "Anna"), "Anna", "Enter, please.\n\nAnna");
    club.reply(to(&spring, "Ben"), "Ben", "Yes please");
    club.reply(to(&spring, "Cleo"), "Cleo", "Count me in!");
    club.reply(to(&spring, "Dev"), "Dev", "enter tess with friends");
    club.reply(to(&spring, "Eve"), "Eve", "enter me for friends");
    assert_eq!(entered(&club, "Spring"), ["Anna", "Ben", "Cleo"]);
    assert_eq!(entered(&club, "Tess with Friends"), ["Dev", "Eve"]);
    to(&club.say_to_club("Anna", "enter"), "Anna").must_say("which season you mean");
    club.say_to_club("Ben", "withdraw");
    start(&mut club);
    assert_eq!(starters(&club, GameId(1)), ["Anna", "Cleo"]);
    to(&club.reply(to(&spring, "Eve"), "Eve", "enter"), "Eve").must_say("entries are closed");
    to(&club.reply(to(&spring, "Anna"), "Anna", "withdraw"), "Anna").must_say("Only the secretary");
}

#[test]
fn other_words_and_the_quoted_invitation_enter_nobody() {
    let mut club = TestClub::new();
    let invitations = invite(&mut club, "chess", Choices::default());
    let letter = to(&invitations, "Anna");
    for words in [
        &letter.text,
        "I don't think I will enter",
        "Can I enter later?",
        "I'd like to play, but cannot",
        "no thanks",
    ] {
        club.reply(letter, "Anna", words);
        assert_eq!(entered(&club, "Spring"), [""; 0], "{words}");
    }
    to(&club.reply(letter, "Anna", "Sounds like fun"), "Anna").must_say("To play, reply \"enter\"");
    club.answer("Anna", "I'd like to enter, thanks");
    to(&club.say_to_club("Ben", "Enter code"), "Ben").must_say("We took none of them");
    assert_eq!(entered(&club, "Spring"), ["Anna"]);
}

#[test]
fn a_mail_with_no_ticket_is_confirmed_for_the_season_that_was_open_then() {
    let mut club = TestClub::new();
    invite(&mut club, "chess", Choices::default());
    let asked = club.fresh("Anna", "enter", "");
    assert_eq!(entered(&club, "Spring"), [""; 0]);
    invite(&mut club, "chess", named("Fall"));
    club.reply(to(&asked, "Anna").must_say("about the season \"Spring\""), "Anna", "yes");
    assert_eq!(entered(&club, "Spring"), ["Anna"]);
}

#[test]
fn in_a_game_the_words_still_play_and_retract_unless_they_name_a_season() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    invite(&mut club, "chess", named("The e4 Cup"));
    club.say("Anna", game, "enter e4");
    club.say("Ben", game, "e5\nenter The e4 Cup");
    assert_eq!((club.moves(game).len(), entered(&club, "The e4 Cup")), (2, vec!["Ben".into()]));
    club.play(game, "Nf3");
    let board = club.latest("Ben", game);
    for words in ["Nc6\nwithdraw", "withdraw", "Nc6\nwithdraw that"] {
        club.reply(&board, "Ben", words);
        assert_eq!((club.moves(game).len(), entered(&club, "The e4 Cup").len()), (3, 1), "{words}");
    }
    club.reply(&board, "Ben", "Nc6\nwithdraw from the e4 cup");
    assert_eq!((club.moves(game).len(), entered(&club, "The e4 Cup").len()), (4, 0));
}

#[test]
fn a_guest_cannot_be_asked_to_be_a_partner() {
    let (mut club, invitations) = anna_asks_ben();
    club.decide(|tx| crate::club::secretary::make_guest(tx, "Dev"));
    let letters = club.reply(to(&invitations, "Eve"), "Eve", "enter with Dev");
    assert_eq!(readers(&letters), ["eve"]);
    letters[0].must_say("Dev is a guest");
}

#[test]
fn a_pair_is_entered_only_when_both_have_said_so() {
    let (mut club, invitations) = anna_asks_ben();
    let asked = club.sent.iter().rfind(|letter| letter.to == "ben").unwrap().clone();
    club.reply(to(&invitations, "Ben"), "Ben", "enter");
    club.reply(to(&invitations, "Eve"), "Eve", "enter with Ben");
    assert_eq!(entered(&club, "Spring")[1], "Ben, who is looking for a partner");
    let letters = club.reply(&asked, "Ben", "yes");
    to(&letters, "Anna").must_say("with Ben as your partner");
    to(&letters, "Eve").must_say("Ben will not be your partner");
    for (words, why) in
        [("Ben", "already has a partner"), ("Eve", "own partner"), ("Zed", "No member")]
    {
        let letters = club.reply(to(&invitations, "Eve"), "Eve", &format!("enter with {words}"));
        to(&letters, "Eve").must_say(why);
    }
    club.decide(|tx| seasons::enter_in_person(tx, "spring", "Cleo", Some("Dev")));
    assert_eq!(readers(&club.serve()), ["cleo", "dev"]);
    club.seed_in_order("four-handed", &["Anna", "Ben", "Cleo", "Dev"]);
    to(&start(&mut club), "Eve").must_say("has started without you");
    assert_eq!(starters(&club, GameId(1)), ["Cleo", "Anna", "Dev", "Ben"]);
}

#[test]
fn a_partner_who_declines_withdraws_or_goes_leaves_the_other_looking() {
    let ways: [fn(&mut TestClub); 5] = [
        |club| drop(club.answer("Ben", "no")),
        |club| drop([club.answer("Ben", "enter"), club.answer("Ben", "withdraw")]),
        |club| drop([club.answer("Ben", "stop"), club.answer("Ben", "yes")]),
        |club| drop(club.decide(|tx| departures::forget(tx, "Ben"))),
        |club| drop(club.decide(|tx| departures::retire(tx, "Ben", SeatFate::Offer, true))),
    ];
    for way in ways {
        let (mut club, _) = anna_asks_ben();
        way(&mut club);
        club.serve();
        assert_eq!(entered(&club, "Spring"), ["Anna, who is looking for a partner"]);
        club.sent.iter().rfind(|it| it.to == "anna").unwrap().must_say("will not be your partner");
    }
}

#[test]
fn an_entry_is_exported_and_follows_a_merge() {
    let (club, _) = anna_asks_ben();
    let data = personal_data(&club.tx(), &club.member("Anna")).unwrap();
    assert_eq!(data["entries"], serde_json::json!([{"season": "Spring", "partner": "Ben"}]));
    let merge = |into: &str| club.mailroom.decide(|tx| departures::merge(tx, "Ben", into));
    assert!(merge("Anna").is_err());
    merge("Eve").unwrap();
    assert_eq!(entered(&club, "Spring"), ["Anna, who waits for Eve to agree"]);
}

#[test]
fn a_suspended_member_is_left_out_and_closing_calls_a_season_off() {
    for is_started in [true, false] {
        let mut club = TestClub::new();
        invite(&mut club, "chess", Choices::default());
        ["Anna", "Ben", "Cleo"].iter().for_each(|name| drop(club.answer(name, "enter")));
        club.suspend("Cleo", true);
        club.serve();
        let letters = if is_started { start(&mut club) } else { close(&mut club) };
        to(&letters, "Cleo").must_say(if is_started { "cannot play" } else { "called off" });
        assert_eq!(live(&club).len(), usize::from(is_started));
    }
}

#[test]
fn a_restore_keeps_the_entries_and_a_season_that_began_after_the_backup() {
    for is_lost in [false, true] {
        let (mut club, _) = anna_asks_ben();
        club.back_up();
        club.answer("Ben", "yes");
        invite(&mut club, "chess", named("Fall"));
        club.answer("Cleo", "enter");
        club.restore(is_lost);
        assert_eq!(entered(&club, "Spring"), ["Anna and Ben"]);
        assert_eq!(entered(&club, "Fall"), ["Cleo"]);
    }
}

#[test]
fn a_yes_with_a_holiday_enters_him_and_books_it_after_one_question() {
    let mut club = TestClub::new();
    let invitations = invite(&mut club, "chess", knock_out());
    club.reply(to(&invitations, "Anna"), "Anna", "Yes please, but I am away 5-12 Apr");
    assert_eq!(entered(&club, "Spring"), [""; 0]);
    to(&club.answer("Anna", "yes"), "Anna").must_say("You are on leave");
    assert_eq!(entered(&club, "Spring"), ["Anna"]);
}
