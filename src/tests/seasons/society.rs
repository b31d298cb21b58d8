//! Sections, matches and replacements, and a society's year with all of them.

use super::*;
use crate::club::seasons::Team;
use crate::club::secretary;
use crate::game::OnTimeout;
use crate::store::seasons::Withdrawal;
use crate::tests::strict;
use crate::time::DAY;

fn society(size: usize) -> (TestClub, Vec<String>) {
    let club = TestClub::empty("operator = \"secretary@club.test\"");
    let name = |at: u8| format!("{}o{}", char::from(b'B' + at / 5), char::from(b'k' + at % 5));
    let names = Vec::from_iter((0..size as u8).map(name));
    names.iter().for_each(|name| club.add(name));
    (club, names)
}

fn borrowed(names: &[String]) -> Vec<&str> {
    names.iter().map(String::as_str).collect()
}

fn open_for_pairs(club: &mut TestClub, names: &[&str]) {
    open(club, "four-handed", names, Choices { format: Some(Format::Pairs), ..limited(1) });
}

fn play_match(
    club: &mut TestClub,
    game: &str,
    home: &[&str],
    away: &[&str],
) -> Result<Vec<Letter>> {
    let team = |name: &str, players: &[&str]| Team {
        name: name.into(),
        players: players.iter().map(|&it| it.into()).collect(),
    };
    let teams = vec![team("Riverside", home), team("Hilltop", away)];
    let choices = Choices { name: Some("Derby"), ..Choices::default() };
    let proposal = SeasonProposal { teams, ..proposal(club, game, &[], choices)? };
    club.mailroom.decide(|tx| seasons::open(tx, &proposal))?;
    Ok(club.serve())
}

/// He answers his last letter, is shown what that would do, and says yes.
fn order(club: &mut TestClub, words: &str) -> Vec<Letter> {
    let asked = club.answer("secretary", words);
    assert_eq!(readers(&asked), ["secretary"]);
    asked[0].must_say("Nothing has been done yet");
    club.answer("secretary", "yes")
}

#[test]
fn a_large_league_is_divided_by_rating_and_each_section_has_its_own_table() {
    let (mut club, names) = society(13);
    let mut strongest_first = borrowed(&names);
    strongest_first.reverse();
    club.seed_in_order("chess", &strongest_first);
    let letters = open(&mut club, "chess", &borrowed(&names), limited(1));
    to(&club_letters(&letters), &names[0]).must_say("You are in section B, which has 6 of them.");
    let sections = Vec::from_iter(
        table(&club)
            .parts()
            .map(|(_, rows)| Vec::from_iter(rows.iter().map(|row| row.names[0].clone()))),
    );
    assert_eq!(sections, [&strongest_first[..7], &strongest_first[7..]]);
    assert_eq!(table(&club).games_playing + table(&club).games_unstarted, 21 + 15);

    let last = GameId(*live(&club).last().unwrap());
    let winner = starters(&club, last).remove(0);
    club.play(last, WHITE_WINS);
    let answer = club.say_to_club(&names[0], "standings");
    answer[0].must_say("Section A").must_say(&format!("Section B - No. 1: {winner}, 1 point"));
}

#[test]
fn one_section_keeps_a_large_league_whole_and_too_many_are_refused() {
    let (club, names) = society(13);
    let open = |sections| {
        let proposal = proposal(&club, "chess", &borrowed(&names), limited(1)).unwrap();
        club.mailroom.decide(|tx| seasons::open(tx, &SeasonProposal { sections, ..proposal }))
    };
    assert!(open(Some(7)).unwrap_err().to_string().contains("each needs at least 2"));
    open(Some(1)).unwrap();
    assert_eq!(table(&club).games_playing + table(&club).games_unstarted, 78);
}

#[test]
fn a_match_of_a_partnership_game_seats_pair_against_pair_twice() {
    let (mut club, names) = society(8);
    let names = borrowed(&names);
    let refused = play_match(&mut club, "four-handed", &names[..3], &names[3..6]).unwrap_err();
    assert!(refused.to_string().contains("even number"));
    let refused = play_match(&mut club, "chess", &names[..2], &names[2..5]).unwrap_err();
    assert!(refused.to_string().contains("one has 2 players and the other 3"));
    play_match(&mut club, "four-handed", &names[..4], &names[4..]).unwrap();
    let seated = |game| starters(&club, GameId(game)).join(" ");
    let of = |places: [usize; 4]| places.map(|it| names[it]).join(" ");
    assert_eq!(
        [1, 2, 3, 4].map(seated),
        [[0, 5, 1, 4], [6, 3, 7, 2], [4, 1, 5, 0], [2, 7, 3, 6]].map(of)
    );
    club.rule(GameId(2), win_for(&[0, 2]));
    assert_eq!(Vec::from_iter(table(&club).sections.iter().map(|it| it.points)), [0.0, 1.0]);
}

#[test]
fn a_replacement_in_a_fixed_pair_takes_the_place_and_the_pair_keeps_its_results() {
    let (mut club, names) = society(7);
    let names = borrowed(&names);
    open_for_pairs(&mut club, &names[..6]);
    let leaver = starters(&club, GameId(1)).remove(0);
    club.rule(GameId(1), win_for(&[0, 2]));
    let fate = crate::game::SeatFate::Annul;
    club.decide(|tx| seasons::withdraw(tx, "spring", &leaver, Withdrawal::ResultsStand, fate));
    club.fresh("secretary", "", "help");
    let before = table(&club).games_playing + table(&club).games_unstarted;
    to(&order(&mut club, &format!("replace {leaver} with {}", names[6])), "secretary")
        .must_say("takes the 1 game");
    let table = table(&club);
    assert_eq!(table.games_playing + table.games_unstarted, before + 1);
    assert!(table.rows[0].names.contains(&names[6].to_owned()) && table.rows[0].points == 1.0);
}

#[test]
fn a_society_of_thirty_gets_through_a_year_with_the_shell_used_only_to_start_its_events() {
    let (mut club, names) = society(30);
    let (names, began) = (borrowed(&names), club.now());
    let live_for = |club: &mut TestClub, days: i64| {
        let letters = club.live(days * DAY).into_iter();
        let his = Vec::from_iter(letters.filter(|it| it.subject.contains("The club's week")));
        assert!(his.len() as i64 <= 1 + days / 7);
        his
    };
    let terms = strict("20d", OnTimeout::Forfeit);
    open(&mut club, "chess", &names, Choices { name: Some("League"), terms, ..limited(1) });
    let sizes = Vec::from_iter(table(&club).parts().map(|(_, rows)| rows.len()));
    assert_eq!((sizes, live(&club).len()), (vec![8, 8, 7, 7], 14));
    let play_all_but = |club: &mut TestClub, absent: &str| {
        for game in live(club).into_iter().map(GameId) {
            if !starters(club, game).iter().any(|it| it == absent) {
                club.play(game, BLACK_WINS);
            } else if club.table(game).to_move().is_some() && club.name_on_move(game) != absent {
                club.play(game, "e4");
            }
        }
    };

    // One member never answers again. The secretary hears of it without asking.
    let dead = starters(&club, GameId(1)).remove(0);
    play_all_but(&mut club, &dead);
    let news = live_for(&mut club, 15);
    assert!(news.is_empty(), "{}", news[0].text);
    play_all_but(&mut club, &dead);
    let mut news = live_for(&mut club, 12);
    play_all_but(&mut club, &dead);
    news.extend(live_for(&mut club, 12));
    let text: String = news.iter().map(|it| it.text.replace('\n', " ")).collect();
    assert!(
        text.contains("Game 1 in \"League\"") && text.contains(&format!("{dead} has kept a game")),
        "{text}"
    );

    // He has died. A newcomer is invited, and takes his remaining games.
    let letters =
        order(&mut club, &format!("Retire {dead} quietly\ninvite Zoe Adler zoe@club.test"));
    assert!(!readers(&letters).contains(&dead.to_lowercase().as_str()));
    club.answer("zoe", "yes");
    let letters = order(&mut club, &format!("replace {dead} with Zoe"));
    to(&club_letters(&letters), "zoe").must_say("You are in section A");
    let letters = order(&mut club, "announce Please welcome Zoe.\n\nShe plays in section A.");
    assert_eq!(letters.iter().filter(|it| it.says("| She plays in section A.")).count(), 30 + 1);
    club.decide(|tx| secretary::rename(tx, "Zoe Adler", "Zoe"));
    while !live(&club).is_empty() {
        play_all_but(&mut club, &dead);
        live_for(&mut club, 15);
    }
    weekly_says(&club, "No game of the season \"League\" is left to play.");
    let letters = order(&mut club, "close League");
    to(&letters, "zoe").must_say("The final table").must_say("Section D");
    assert!(table(&club).rows.iter().any(|row| row.names == ["Zoe"] && row.played >= 4));

    // In the autumn, two guests come for a match.
    for guest in ["Gus", "Hal"] {
        club.add(guest);
        club.decide(|tx| secretary::make_guest(tx, guest));
    }
    let home = Vec::from_iter(names.iter().copied().filter(|&it| it != dead).take(2));
    let rated = club.store.ratings("chess").unwrap().len();
    let letters = play_match(&mut club, "chess", &home, &["Gus", "Hal"]).unwrap();
    to(&club_letters(&letters), "gus").must_say("You play for Hilltop.");
    for (game, moves) in
        live(&club).into_iter().zip([WHITE_WINS, BLACK_WINS, BLACK_WINS, BLACK_WINS])
    {
        club.play(GameId(game), moves);
    }
    club.say_to_club(home[0], "standings Derby")[0]
        .must_say("Riverside: 3 points")
        .must_say("Hilltop: 1 point");
    assert_eq!(club.store.ratings("chess").unwrap().len(), rated);
    live_for(&mut club, 8);
    let letters = order(&mut club, "announce The dinner is on Friday.");
    assert!(!readers(&letters).contains(&"gus"));
    order(&mut club, "close Derby");

    let days_left = 365 - (club.now() - began).num_days();
    assert!(live_for(&mut club, days_left).is_empty(), "a quiet week is worth no letter");
}

fn weekly_says(club: &TestClub, words: &str) {
    club.sent.iter().rfind(|it| it.subject.contains("The club's week")).unwrap().must_say(words);
}

#[test]
fn both_of_a_pair_can_be_replaced_and_an_heir_may_take_his_own_seat() {
    let (mut club, names) = society(8);
    let names = borrowed(&names);
    open_for_pairs(&mut club, &names[..6]);
    let (seated, fate) = (starters(&club, GameId(1)), crate::game::SeatFate::Offer);
    for leaver in [&seated[0], &seated[2]] {
        club.decide(|tx| seasons::withdraw(tx, "spring", leaver, Withdrawal::ResultsStand, fate));
    }
    for (old, new) in [(&seated[0], names[6]), (&seated[2], names[7])] {
        let (old, new) = (club.member(old), club.member(new));
        club.decide(|tx| seasons::replace(tx, &seasons::named(tx.store, "spring")?, &old, &new));
    }
    club.serve();
    club.say_to_club(names[6], "sit 1");
    assert!(club.table(GameId(1)).seat_of(club.member(names[6]).id).is_some());
}

#[test]
fn no_member_takes_a_visitors_seat_in_a_match() {
    let mut club = TestClub::new();
    club.decide(|tx| secretary::make_guest(tx, "Ben"));
    play_match(&mut club, "chess", &["Anna"], &["Ben"]).unwrap();
    let letters = club.retire("Ben", crate::game::SeatFate::Offer, true);
    assert!(!letters.iter().any(|it| it.to != "anna" && it.says("\"sit ")));
    club.say_to_club("Cleo", "sit 1");
    assert_eq!(club.table(GameId(1)).seat_of(club.member("Cleo").id), None);
}

#[test]
fn a_secretary_whose_mail_has_a_footer_is_asked_once_more_and_no_further() {
    let mut club = TestClub::new();
    club.fresh("secretary", "", "announce The dinner is on Friday.");
    let yes = "yes\nHon. Secretary of the Parish Gardening Society";
    club.answer("secretary", yes)[0].must_say("Nothing has been done yet");
    to(&club.answer("secretary", yes), "Anna").must_say("The dinner is on Friday.");
}

#[test]
fn a_replaced_entrant_cannot_take_an_opponents_seat() {
    let mut club = TestClub::new();
    let terms = strict("3d", OnTimeout::Substitute);
    open(&mut club, "four-handed", &FOUR, Choices { terms, ..limited(1) });
    let (game, first) = (GameId(1), club.name_on_move(GameId(1)));
    club.live(4 * crate::time::DAY);
    club.say_to_club("Eve", "sit 1");
    club.play(game, "h2-h3");
    club.live(4 * crate::time::DAY);
    club.say_to_club(&first, "sit 1")[0].must_say("you cannot take a seat");
}
