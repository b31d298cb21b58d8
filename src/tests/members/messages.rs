use super::*;
use crate::time::{DAY, HOUR};

#[test]
fn words_that_are_no_command_reach_the_secretary_in_one_letter_a_day() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    let letters = club.say("Anna", game, "My husband is in hospital and I may be slow.");
    to(&letters, "anna").must_say("will reach the secretary");
    to(&club.live(HOUR), "secretary")
        .must_say("Anna wrote from anna@club.test")
        .must_say("in hospital");

    let mut later = club.fresh("Cleo", "When is the annual dinner?", "");
    later.extend(club.say(
        "Ben",
        game,
        "set notify turn\nI would like to know who runs this club.",
    ));
    to(&later, "ben").must_say("will reach the secretary");
    later.extend(club.say("Anna", game, "e4\nLovely weather for the garden we are having today."));
    later.extend(club.say("Ben", game, "if Nf3 then\nThat is my secret plan for the whole game."));
    later.extend(club.say(
        "Ben",
        game,
        "Could you send me the accounts for last year?\nsay Good luck",
    ));
    later.extend(club.live(DAY - HOUR));
    assert!(!readers(&later).contains(&"secretary"));
    let gathered = to(&club.live(HOUR), "secretary").clone();
    gathered.must_say("annual dinner").must_say("who runs this club").must_say("the accounts");
    assert!(
        ["weather", "secret plan", "notify", "luck", "hospital"]
            .iter()
            .all(|it| !gathered.says(it))
    );
    assert!(!readers(&club.live(2 * DAY)).contains(&"secretary"));
}

#[test]
fn a_reply_to_an_announcement_is_for_the_secretary_even_if_it_is_yes() {
    let mut club = TestClub::new();
    club.start("chess", &TWO);
    let asked = club.announce(None, "Who is coming to dinner?").unwrap();
    let letters = club.reply(to(&asked, "anna"), "Anna", "Yes");
    to(&letters, "anna").must_say("Thank you for your reply");
    to(&club.live(HOUR), "secretary").must_say("| Yes");
    to(&club.reply(to(&asked, "eve"), "Eve", "stop"), "eve").must_say("Please confirm");
}

#[test]
fn robots_do_not_get_through() {
    let mut club = TestClub::new();
    let asked = club.announce(Some("Anna"), "Hello.").unwrap().remove(0);
    let away = club.reply_to(&asked, "Anna", "I am out of the office until Monday.");
    assert!(club.receive(&[b"Auto-Submitted: auto-replied\r\n", &away[..]].concat()).is_empty());
    // One that nothing marks cannot be told from a person until it has answered us again and again.
    let mut letters =
        club.fresh("Ben", "", "Many thanks, we have your message and its number is 0.");
    for number in 1..8 {
        let words = format!("Many thanks, we have your message and its number is {number}.");
        letters.extend(club.answer("Ben", &words));
        letters.extend(club.live(600));
    }
    letters.extend(club.live(2 * DAY));
    assert!(!readers(&letters).contains(&"secretary"));
}

#[test]
fn with_no_secretary_nobody_is_told_that_one_will_hear() {
    let mut club = TestClub::empty("");
    club.add("Anna");
    assert!(!to(&club.fresh("Anna", "", "Is anybody there?"), "anna").says("secretary"));
}

#[test]
fn words_still_reach_a_secretary_who_has_since_become_an_opponent() {
    let mut club = TestClub::empty("operator = 'ben@club.test'");
    TWO.into_iter().for_each(|name| club.add(name));
    club.fresh("Anna", "", "I am going into hospital and may be slow.")[0].must_say("will reach");
    club.start("chess", &TWO);
    assert!(club.live(2 * HOUR).iter().any(|it| it.to == "ben" && it.says("hospital")));
}
