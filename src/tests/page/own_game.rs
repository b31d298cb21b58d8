//! A club's own game, from its file to the archive.

use super::*;
use crate::tests::variants::ZOO;

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn a_made_up_game_for_four_is_played_by_mail_and_by_tapping_and_is_found_in_the_archive() {
    let mut club = club_with_a_site();
    let older = Phone::new();
    club.add_game("zoo", ZOO);
    let site = club.folder.path().join("site");
    crate::site::publish::publish(&club, &site, |_, _| ()).unwrap();
    let phone = Phone::new();
    std::fs::copy(site.join(page::FILE), phone.site.path().join(page::FILE)).unwrap();

    let asked = club.say_to_club("Anna", "challenge zoo Ben, Cleo, Dev");
    let game = asked.iter().find_map(Letter::game).unwrap();
    for name in &FOUR[1..] {
        club.say(name, game, "accept");
    }
    club.latest("Anna", game)
        .must_say("The camel (C) moves by a leap of 3 squares along and 1 across.");
    club.play(game, "Cd4 b4-c4 f9-f8 i6-h6");

    let letter = club.latest("Anna", game);
    older.read(&letter);
    assert!(older.text("#trouble").contains("newer than this page"));
    phone.read(&letter);
    assert!(phone.label("d4").starts_with("White's camel on d4"));
    phone.tap("d4 g5");
    club.receive(&phone.mail("#send", "Anna"));
    club.play(game, "c4-d4 f8-f7 h6-g6 Cxj6");
    assert_eq!(club.winners(game), Some(vec![0]));

    crate::site::publish::publish(&club, &site, |_, _| ()).unwrap();
    let published = |path: &str| std::fs::read_to_string(site.join(path)).unwrap();
    assert!(published("kinds/zoo.html").contains(&format!("games/{game}.html")));
    let replay = published(&format!("games/{game}.html"));
    assert!(
        replay.contains("Cg5xj6") && replay.contains("Zoo &lt;b&gt;") && !replay.contains("<b>&")
    );
    assert!(published("rules/zoo.html").contains("The stork (S) moves as the diagram shows."));
    assert!(published("ratings.html").contains("Zoo &lt;b&gt;"));
}
