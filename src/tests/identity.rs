use super::*;
use crate::club::secretary;
use crate::ids::MailId;
use crate::time::{DAY, HOUR};

fn ticket_of(letter: &Letter) -> &str {
    letter.id.split('.').next().unwrap()
}

#[test]
fn a_move_with_no_ticket_is_put_to_the_registered_address() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    to(&club.fresh("Anna", "my move", "e4"), "Anna")
        .must_say("The move e2-e4")
        .must_say("reply \"yes\"");
    assert!(club.moves(game).is_empty());
    club.answer("Anna", "yes");
    assert_eq!(club.moves(game), ["e2-e4"]);
}

#[test]
fn a_forwarded_letter_moves_nothing_and_gives_no_ticket_away() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    let turn = club.latest("Anna", game);
    for sender in ["Ben", "Stranger"] {
        let mail = club.reply_to(&turn, sender, "e4");
        let letters = club.receive(&mail);
        assert_eq!(readers(&letters), ["anna"]);
        assert!(!letters[0].says("ben@"), "another player's address is shown");
    }
    let question = club.latest("Anna", game);
    let forged_yes = club.reply_to(&question, "Stranger", "yes");
    assert_eq!(readers(&club.receive(&forged_yes)), ["secretary", "anna"]);
    assert!(club.moves(game).is_empty());
}

#[test]
fn a_move_on_an_earlier_board_is_not_played_even_if_legal() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    let first = club.latest("Anna", game);
    club.play(game, "Nf3 Nf6 Ng1 Ng8");
    let mail = club.reply_to(&first, "Anna", "e4");
    to(&club.receive(&mail), "Anna").must_say("answers an earlier letter");
    assert_eq!(club.moves(game).len(), 4);
}

#[test]
fn a_confirmed_move_does_not_land_on_another_board() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    let turn = club.latest("Anna", game);
    let question = club.fresh("Anna", "", "e4").remove(0);
    let mail = club.reply_to(&turn, "Anna", "d4");
    club.receive(&mail);
    club.play(game, "d5");
    let mail = club.reply_to(&question, "Anna", "yes");
    to(&club.receive(&mail), "Anna").must_say("not played");
    assert_eq!(club.moves(game), ["d2-d4", "d7-d5"]);
}

#[test]
fn the_same_mail_again_does_nothing_even_after_it_is_pruned() {
    let mut club = TestClub::with("keep_mail_days = 1");
    let game = club.start_on("chess", &TWO, strict("none", OnTimeout::Forfeit));
    let mail = club.reply_to(&club.latest("Anna", game), "Anna", "draw");
    club.receive(&mail);
    club.say("Ben", game, "decline");
    club.live(3 * DAY);
    assert_eq!(club.store.mail_body(MailId(1)).unwrap(), None);
    assert!(club.receive(&[b"Received: from elsewhere\r\n", &mail[..]].concat()).is_empty());
    assert!(club.table(game).draw.is_empty());
}

#[test]
fn a_confirmation_serves_its_one_request_once_and_for_seven_days() {
    let mut club = TestClub::new();
    let game = club.start_on("chess", &TWO, strict("none", OnTimeout::Forfeit));
    let question = club.say("Anna", game, "resign").remove(0);
    let mail = club.reply_to(&question, "Anna", "e4");
    club.receive(&mail);
    assert!(club.moves(game).is_empty(), "the ticket of a request played a move");
    club.live(7 * DAY + HOUR);
    let mail = club.reply_to(&question, "Anna", "yes");
    to(&club.receive(&mail), "Anna").must_say("expired");
    assert_eq!(club.winners(game), None);
}

#[test]
fn revoking_ends_old_tickets_and_sends_a_new_one() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    let old = club.latest("Anna", game);
    club.decide(|tx| secretary::revoke(tx, "Anna"));
    let new = club.serve().remove(0);
    assert_ne!(ticket_of(&old), ticket_of(&new));
    let mail = club.reply_to(&old, "Anna", "e4");
    club.receive(&mail);
    assert!(club.moves(game).is_empty());
    let mail = club.reply_to(&new, "Anna", "d4");
    club.receive(&mail);
    assert_eq!(club.moves(game), ["d2-d4"]);
}

#[test]
fn one_games_ticket_does_not_act_in_another() {
    let mut club = TestClub::new();
    let (first, second) = (club.start("chess", &TWO), club.start("chess", &TWO));
    let letter = club.say("Anna", first, "#2 e4").remove(0);
    assert!(
        letter.game() == Some(second)
            && club.moves(first).is_empty()
            && club.moves(second).is_empty()
    );
    to(&club.fresh("Anna", "", "d4"), "Anna").must_say("cannot tell which game");
}

#[test]
fn without_plus_addressing_the_other_carriers_serve() {
    let mut club = TestClub::with("plus_addressing = false");
    let game = club.start("chess", &TWO);
    assert_eq!(club.latest("Anna", game).reply_to, "games@club.test");
    club.play(game, "e4");
}

#[test]
fn answers_are_capped_but_moves_are_not() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    let count = |club: &mut TestClub, words: &str, mails| {
        (0..mails).map(|_| club.say("Anna", game, words).len()).sum::<usize>()
    };
    club.say("Anna", game, "set format text");
    assert_eq!(count(&mut club, "Thank you for your kind message.", 12), 5);
    assert_eq!(count(&mut club, "board", 62), 60);
    assert_eq!(club.play(game, "e4").len(), 2);
    club.skip(HOUR);
    assert_eq!(count(&mut club, "board", 1), 1);
}

#[test]
fn strangers_get_one_short_letter_under_a_club_wide_cap() {
    let mut club = TestClub::new();
    to(&club.fresh("Zoe", "Hello", "What is this?"), "Zoe").must_say("by invitation");
    assert!(club.fresh("Zoe", "Hello?", "Anyone?").is_empty());
    assert_eq!(
        (0..30).map(|n| club.fresh(&format!("spam{n}"), "Offer", "Buy now").len()).sum::<usize>(),
        19
    );
}

#[test]
fn revoking_drops_the_conditional_and_held_moves_sent_in_his_name() {
    let mut club = TestClub::new();
    let (first, second) = (club.start("chess", &TWO), club.start("chess", &["Ben", "Anna"]));
    club.say("Ben", first, "if * then f6");
    club.rule(second, crate::game::Ruling::Pause);
    club.say("Ben", second, "f3");
    club.decide(|tx| secretary::revoke(tx, "Ben"));
    club.play(first, "e4");
    club.rule(second, crate::game::Ruling::Resume);
    assert_eq!([club.moves(first).len(), club.moves(second).len()], [1, 0]);
}
