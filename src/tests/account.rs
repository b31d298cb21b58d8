use super::*;
use crate::admin::member_list;
use crate::time::{DAY, HOUR};

#[test]
fn notify_turn_writes_only_when_it_is_his_move_and_tells_all_since_his_last() {
    let mut club = TestClub::new();
    let game = club.start("four-handed", &FOUR);
    club.say("Anna", game, "set notify turn");
    let before = club.sent.len();
    club.play(game, "h2-h3 b7-c7 g13-g12 m8-l8");
    to(&club.sent[before..], "Anna")
        .must_say("It is your move")
        .must_say("b7-c7")
        .must_say("g13-g12");
}

#[test]
fn notify_daily_adds_one_digest_that_takes_no_moves() {
    let mut club = TestClub::new();
    let game = club.start("four-handed", &FOUR);
    club.say("Dev", game, "set notify daily");
    assert_eq!(readers(&club.play(game, "h2-h3 b7-c7")), ["cleo", "anna", "ben"]);
    let digest = to(&club.live(2 * DAY), "Dev").clone();
    digest.must_say("White (Anna) played h2-h3").must_say("Yellow (Cleo) is to move");
    club.play(game, "g13-g12");
    let mail = club.reply_to(&digest, "Dev", "m8-l8");
    club.receive(&mail);
    assert_eq!(club.moves(game).len(), 3);
}

#[test]
fn settings_change_the_letters() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    let files = |letter: &Letter| {
        letter.text.lines().find(|line| line.trim_start().len() == 29).unwrap().trim().to_owned()
    };
    assert!(
        files(&club.latest("Ben", game)).starts_with('h')
            && club.latest("Ben", game).html.is_some()
    );
    club.say(
        "Ben",
        game,
        "set view fixed\nset format text\nset notation german\nset timezone Asia/Tokyo",
    );
    let letter = to(&club.play(game, "Nf3"), "Ben").clone();
    letter.must_say("Sg1-f3").must_say("18:00 JST");
    assert!(files(&letter).starts_with('a') && letter.html.is_none());
    club.play(game, "Sf6");
    to(&club.say("Ben", game, "set timezone Atlantis"), "Ben").must_say("not a time zone");
}

#[test]
fn with_confirm_on_a_move_is_shown_first_and_played_on_yes() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.say("Anna", game, "confirm on");
    to(&club.say("Anna", game, "e4\nif e5 then Nf3"), "Anna")
        .must_say("as it would be after the move");
    assert!(club.moves(game).is_empty());
    club.answer("Anna", "yes");
    club.play(game, "e5");
    assert_eq!(club.moves(game), ["e2-e4", "e7-e5", "g1-f3"]);
}

#[test]
fn a_second_address_is_confirmed_from_both_ends() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    let turn = club.latest("Anna", game);
    assert_eq!(readers(&club.say("Anna", game, "address add work@club.test")), ["anna"]);
    assert_eq!(readers(&club.answer("Anna", "yes")), ["work", "anna"]);
    assert!(club.store.player_at("work@club.test").unwrap().is_none());
    assert_eq!(readers(&club.answer("work", "yes")), ["anna"]);
    let mail = club.reply_to(&turn, "work", "e4");
    assert_eq!(
        readers(&club.receive(&mail)),
        ["ben", "anna"],
        "letters still go to the main address"
    );
    club.say("Anna", game, "address use work@club.test");
    assert_eq!(readers(&club.answer("Anna", "yes")), ["work"]);
    to(&club.say("Ben", game, "address add work@club.test"), "Ben").must_say("already belongs");
}

#[test]
fn the_secretary_gets_a_members_words() {
    let mut club = TestClub::new();
    to(&club.say_to_club("Anna", "secretary My phone is broken"), "secretary")
        .must_say("| My phone is broken");
}

#[test]
fn stop_gives_up_seats_as_a_time_out_would_and_ends_the_letters() {
    let mut club = TestClub::new();
    let (two, four) = (club.start("chess", &TWO), club.start("four-handed", &FOUR));
    assert!(String::from_utf8_lossy(&club.latest("Ben", two).raw).contains("?subject=stop>"));
    club.say("Ben", two, "stop");
    let letters = club.answer("Ben", "yes");
    to(&letters, "Ben").must_say("our last letter");
    to(&letters, "Eve").must_say("\"sit 2\"");
    assert_eq!((club.winners(two), club.table(four).status()), (Some(vec![0]), GameStatus::Paused));
    assert!(!readers(&club.answer("Eve", "sit 2")).contains(&"ben"));

    club.fresh("Ben", "join Ben", "");
    to(&club.answer("Ben", "yes"), "Ben").must_say("Welcome");
    assert_eq!(club.store.players().unwrap().len(), 5);
}

#[test]
fn forget_me_leaves_no_address_or_words_and_keeps_the_game_under_a_pseudonym() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.play(game, "e4");
    club.say("Ben", game, "e5\nsay My zebra is called Quagga\n\nleave 3 days");
    club.say("Ben", game, "secretary Hello from Ben");
    club.say("Ben", game, "forget me");
    let letters = club.answer("Ben", "yes");
    to(&letters, "Ben").must_say("erased");
    to(&letters, "Anna").must_say("Former member 2");
    assert_eq!(club.moves(game).len(), 2);

    let path = &club.config.database;
    rusqlite::Connection::open(path)
        .unwrap()
        .execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")
        .unwrap();
    let file = String::from_utf8_lossy(&std::fs::read(path).unwrap()).to_lowercase();
    assert!(
        file.contains("anna@club.test")
            && !file.contains("ben@club.test")
            && !file.contains("quagga")
    );
}

#[test]
fn the_farewell_after_forget_me_gives_dates_in_the_readers_zone() {
    // These two zones are never on the same day.
    let [east, west] = ["Pacific/Kiritimati", "Pacific/Pago_Pago"].map(|zone| {
        let mut club = TestClub::new();
        club.start("chess", &TWO);
        club.say_to_club("Ben", &format!("set timezone {zone}"));
        club.fresh("Ben", "Goodbye", "leave 2 days\nforget me");
        to(&club.answer("Ben", "yes"), "Ben").must_say("erased").text.clone()
    });
    assert_ne!(east, west);
}

#[test]
fn a_suspended_member_cannot_move_or_be_challenged() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.suspend("Anna", true);
    to(&club.serve(), "Anna").must_say("suspended your membership");
    to(&club.say("Anna", game, "e4"), "Anna").must_say("suspended");
    to(&club.say("Ben", game, "challenge chess Anna"), "Ben").must_say("not taking games");
    club.suspend("Anna", false);
    club.skip(HOUR);
    club.play(game, "e4");
}

#[test]
fn a_member_list_is_imported_whole_or_not_at_all() {
    let club = TestClub::new();
    let import = |list: &str| {
        let list = member_list::members(list.as_bytes(), &Default::default()).unwrap();
        club.mailroom.write(|tx| crate::admin::member_import::import(tx, &list, None, false))
    };
    let refusal = import("Name;Email\nZoe;zoe@club.test\nAnna;other@club.test\n").unwrap_err();
    assert!(refusal.to_string().contains("line 3") && club.store.players().unwrap().len() == 5);
    let members = import("Name;Email\nZoe;zoe@club.test\nAnna;anna@club.test\n").unwrap().members;
    assert_eq!(members.iter().map(|it| it.is_new).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn with_confirm_on_the_same_move_again_confirms_it_and_another_replaces_it() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.say("Anna", game, "confirm on");
    club.say("Anna", game, "e4");
    to(&club.answer("Anna", "no\nd4"), "Anna").must_say("The move d2-d4");
    club.answer("Anna", "P-Q4");
    assert_eq!(club.moves(game), ["d2-d4"]);
}

#[test]
fn a_time_zone_that_is_given_in_hours_lies_on_the_side_that_people_mean() {
    let noon = crate::time::Time::from_timestamp(12 * 3600, 0).unwrap();
    for (typed, clock) in [("GMT+2", "14:00"), ("utc-5", "07:00"), ("Etc/GMT+2", "10:00")] {
        assert_eq!(crate::time::Zone::named(typed).unwrap().written(noon, "%H:%M"), clock);
    }
}

#[test]
fn someone_who_shares_a_mailbox_can_join_again_by_mail() {
    let mut club = TestClub::new();
    club.decide(|tx| crate::club::secretary::add_sharing(tx, "Ida", "anna@club.test"));
    let ida =
        crate::store::Player { membership: crate::store::Membership::Left, ..club.member("Ida") };
    club.store.update_player(&ida).unwrap();
    club.fresh("Anna", "", "join Ida");
    club.answer("Anna", "yes");
    assert!(club.member("Ida").is_member() && club.member("Ida").id == ida.id);
}

#[test]
fn a_bare_watch_is_shown_its_form() {
    TestClub::new().say_to_club("Anna", "unwatch")[0].must_say("unwatch NUMBER");
}
