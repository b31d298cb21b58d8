use mail_parser::{MessageParser, MimeHeaders};

use super::*;
use crate::club::secretary::departures;
use crate::game::{Holder, Ruling};
use crate::letters::personal_data;
use crate::reading::holds_ticket;

fn merge(club: &mut TestClub, from: &str, into: &str) -> anyhow::Result<Vec<Letter>> {
    club.mailroom.decide(|tx| departures::merge(tx, from, into))?;
    Ok(club.serve())
}

#[test]
fn a_merge_joins_games_ratings_addresses_and_words() {
    let mut club = TestClub::new();
    for loser in ["Anna", "Eve"] {
        let game = club.start("chess", &[loser, "Ben"]);
        club.play(game, FOOLS_MATE);
    }
    let (replaced, live) =
        (club.start("chess", &["Eve", "Dev"]), club.start("chess", &["Eve", "Cleo"]));
    let (white, ben) = (crate::chess::rules::Seat::new(0), club.member("Ben").id);
    club.rule(replaced, Ruling::Substitute(white, Holder::Player(ben)));
    club.say("Eve", live, "Please tell me about the zebra prize.");
    assert!(merge(&mut club, "Eve", "Ben").unwrap_err().to_string().contains("Both have sat"));

    to(&merge(&mut club, "Eve", "Anna").unwrap(), "anna").must_say("joined your two records");
    assert!(club.store.player_named("Eve").unwrap().is_none());
    assert_eq!(club.store.ratings("chess").unwrap()[1].games, 2);
    club.reply(&club.latest("Anna", live), "Eve", "e4");
    assert_eq!(club.moves(live).len(), 1);
    club.rule(replaced, Ruling::Reverse(1));
    assert_eq!(club.name_on_move(replaced), "Anna");
    let data = personal_data(&club.tx(), &club.member("Anna")).unwrap();
    assert!(data["to_the_secretary"].to_string().contains("zebra"));
    assert_eq!(data["games"].as_array().unwrap().len(), 4);

    club.decide(|tx| departures::forget(tx, "Anna"));
    assert!(!readers(&club.serve()).contains(&"anna"));
    let data = personal_data(&club.tx(), &club.member("Former member 1")).unwrap().to_string();
    assert!(["zebra", "anna@", "eve@"].iter().all(|it| !data.contains(it)), "{data}");
}

#[test]
fn my_data_has_all_that_is_his_and_no_other_members_address() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.say("Anna", game, "say Is BEN@club.test still your address?");
    club.say("Ben", game, "if e4 then Nh6");
    club.say("Anna", game, "leave 10 Aug to 12 Aug");
    club.reply(&club.latest("Anna", game), "Cleo", "I was shown this letter about a zebra.");
    assert!(!club.fresh("Anna", "", "my data").iter().any(|it| it.subject.contains("Your data")));
    let letters = club.answer("Anna", "yes");
    let letter = letters.iter().find(|it| it.subject.contains("Your data")).unwrap();
    let message = MessageParser::default().parse(&letter.raw).unwrap();
    let file =
        message.attachments().find(|it| it.attachment_name() == Some("my-data.json")).unwrap();
    let data = String::from_utf8_lossy(file.contents()).to_lowercase();
    for his in ["anna@club.test", "still your address", "2027-08-10", "[white \\\"anna"] {
        assert!(data.contains(his), "{his}");
    }
    assert!(
        !holds_ticket(&data)
            && ["ben@", "cleo@", "nh6", "zebra"].iter().all(|it| !data.contains(it))
    );
    to(&club.say("Anna", game, "my data"), "anna").must_say("within the last day");
}

#[test]
fn a_merge_does_not_publish_a_member_who_has_asked_to_stay_out() {
    let mut club = TestClub::new();
    club.say_to_club("Eve", "set publish off");
    merge(&mut club, "Eve", "Anna").unwrap();
    assert!(club.member("Anna").settings.unpublished);
}
