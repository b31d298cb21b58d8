use super::*;

#[test]
fn a_draw_needs_everyone_and_lapses_when_someone_moves_without_agreeing() {
    let mut club = TestClub::new();
    let game = club.start("four-handed", &FOUR);
    to(&club.say("Anna", game, "h2-h3\ndraw"), "Dev")
        .must_say("A draw is on offer from White (Anna).");
    club.say("Ben", game, "b7-c7\ndraw");
    assert_eq!(club.table(game).draw.len(), 2);
    club.play(game, "g13-g12");
    assert!(club.table(game).draw.is_empty());
    for name in ["Dev", "Anna", "Ben"] {
        club.say(name, game, "draw");
    }
    assert_eq!(club.winners(game), None);
    to(&club.say("Cleo", game, "yes"), "Anna").must_say("drawn by agreement");
    assert_eq!(club.winners(game), Some(vec![]));
}

#[test]
fn a_third_repetition_is_claimed_without_consent() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.play(game, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    to(&club.say("Ben", game, "Ng8\ndraw"), "Anna").must_say("drawn on a claim");
}

#[test]
fn a_team_resigns_only_when_both_partners_have_confirmed() {
    let mut club = TestClub::new();
    let game = club.start("four-handed", &FOUR);
    assert_eq!(readers(&club.say("Ben", game, "resign")), ["ben"]);
    assert!(club.table(game).resigned.is_empty());
    let letters = club.answer("Ben", "yes");
    assert_eq!(readers(&letters), ["ben", "dev"], "the opponents are not told");
    to(&letters, "Dev").must_say("Your partner wishes to resign");
    club.say("Dev", game, "resign");
    assert_eq!(club.winners(game), None);
    assert_eq!(club.answer("Dev", "resign").len(), 4);
    assert_eq!(club.winners(game), Some(vec![0, 2]));
}

#[test]
fn a_partner_can_decline_a_resignation_and_no_drops_a_request() {
    let mut club = TestClub::new();
    let game = club.start("four-handed", &FOUR);
    club.say("Ben", game, "resign");
    to(&club.answer("Ben", "no"), "Ben").must_say("nothing has been done");
    club.say("Ben", game, "resign");
    club.answer("Ben", "yes");
    club.say("Dev", game, "decline");
    assert!(club.table(game).resigned.is_empty());
}

#[test]
fn one_of_four_in_corner_chess_resigns_alone_and_the_last_one_left_wins() {
    let mut club = TestClub::new();
    let game = club.start("corner", &FOUR);
    for name in ["Cleo", "Anna", "Dev"] {
        assert_eq!(club.winners(game), None);
        club.say(name, game, "resign");
        club.answer(name, "yes");
    }
    assert_eq!(club.moves(game), ["p3-out", "p1-out", "p4-out"]);
    assert_eq!(club.winners(game), Some(vec![1]));
}

#[test]
fn an_undo_names_its_move_and_needs_everyone() {
    let mut club = TestClub::new();
    let game = club.start("four-handed", &FOUR);
    club.play(game, "h2-h3 b7-c7");
    let overtaken = club.latest("Cleo", game);
    to(&club.say("Anna", game, "undo e2-e3"), "Anna").must_say("that is h2-h3");
    to(&club.say("Anna", game, "undo h2-h3"), "Dev").must_say("take back h2-h3");
    club.say("Ben", game, "yes");
    club.say("Cleo", game, "undo");
    assert_eq!(club.moves(game).len(), 2);
    assert!(to(&club.say("Dev", game, "yes"), "Anna").subject.starts_with("Your move"));
    club.play(game, "h2-h3 b7-c7");
    let mail = club.reply_to(&overtaken, "Cleo", "g13-g12");
    club.receive(&mail);
    assert_eq!(club.moves(game).len(), 2, "a ticket from before the take-back still worked");
}

#[test]
fn an_undo_lapses_with_the_next_move_and_an_old_yes_is_no_consent_to_a_new_one() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.play(game, "e4");
    let asked = to(&club.say("Anna", game, "undo"), "Ben").clone();
    club.play(game, "e5 Nf3");
    assert_eq!(club.table(game).undo, None);
    club.say("Anna", game, "undo");
    let mail = club.reply_to(&asked, "Ben", "yes");
    club.receive(&mail);
    assert_eq!(club.moves(game).len(), 3);
}

#[test]
fn talk_is_marked_as_the_players_and_tell_is_private_to_corner_chess() {
    let mut club = TestClub::new();
    let (corner, chess) = (club.start("corner", &FOUR), club.start("chess", &TWO));
    to(&club.say("Anna", corner, "say resign"), "Ben").must_say("wrote to the table: | resign");
    let letters = club.say("Anna", corner, "tell p3 Shall we both go for Ben?");
    assert_eq!(readers(&letters), ["anna", "cleo"]);
    to(&club.say("Anna", chess, "tell black hello there"), "Anna").must_say("Only Corner Chess");
}

#[test]
fn four_handed_players_may_talk_once_the_game_is_over() {
    let mut club = TestClub::new();
    let game = club.start("four-handed", &FOUR);
    assert_eq!(readers(&club.say("Anna", game, "say Well played")), ["anna"]);
    club.rule(game, crate::game::Ruling::Result(vec![]));
    to(&club.say("Anna", game, "say Well played"), "Dev").must_say("| Well played");
}

#[test]
fn a_yes_to_a_take_back_that_has_gone_is_no_yes_to_a_draw() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.play(game, "e4");
    let asked = to(&club.say("Anna", game, "undo"), "Ben").clone();
    to(&club.say("Anna", game, "decline"), "Ben").must_say("withdrew the request");
    club.say("Anna", game, "draw");
    let mail = club.reply_to(&asked, "Ben", "yes");
    to(&club.receive(&mail), "Ben").must_say("what is on offer has changed");
    club.say("Ben", game, "Yes, that was a fine move of yours.");
    assert_eq!(club.winners(game), None);
}

#[test]
fn accepting_claiming_and_declining_do_only_what_they_say() {
    let mut club = TestClub::new();
    let game = club.start("four-handed", &FOUR);
    to(&club.say("Anna", game, "accept draw"), "Anna").must_say("No draw is on offer");
    to(&club.say("Anna", game, "claim draw"), "Anna").must_say("third repetition");
    club.say("Anna", game, "h2-h3\nresign");
    club.answer("Anna", "yes");
    club.say("Cleo", game, "draw");
    club.say("Ben", game, "b7-c7\ndraw");
    to(&club.say("Ben", game, "undo"), "Dev").must_say("take back b7-c7");
    club.say("Dev", game, "decline undo");
    assert!(club.table(game).undo.is_none() && club.table(game).draw.len() == 2);
    club.say("Anna", game, "decline");
    assert!(club.table(game).draw.is_empty() && club.table(game).resigned.len() == 1);
}

#[test]
fn a_yes_with_nothing_to_agree_to_is_told_so_and_not_asked_about() {
    let mut club = TestClub::new();
    club.start("chess", &TWO);
    let letters = club.say_to_club("Anna", "yes");
    assert!(!letters[0].must_say("no offer or request to answer").says("Please confirm"));
}

#[test]
fn a_player_can_resign_again_once_the_computer_is_his_partner() {
    let mut club = TestClub::new();
    let game = club.start("four-handed", &FOUR);
    club.say("Anna", game, "resign");
    club.answer("Anna", "yes");
    let computer = crate::game::Holder::Computer(Default::default());
    club.rule(game, crate::game::Ruling::Substitute(crate::chess::rules::Seat::new(2), computer));
    club.say("Anna", game, "resign");
    club.answer("Anna", "yes");
    assert_eq!(club.winners(game), Some(vec![1, 3]));
}

#[test]
fn an_undo_that_names_a_move_already_played_counts_beside_a_new_move() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.play(game, "e4 e5");
    to(&club.say("Anna", game, "undo e4\nd4"), "Ben").must_say("take back e2-e4");
    assert_eq!(club.moves(game).len(), 2);
}
