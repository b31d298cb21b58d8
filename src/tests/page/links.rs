//! The links and the attachment, as far as they can be judged without a browser.

use super::*;
use crate::chess::notation::{self, Notation};
use crate::chess::variants::ORIGINALS;
use crate::diagram::page::ReplyRoute;

#[test]
fn a_letter_has_a_link_only_in_a_club_with_a_site_and_only_for_the_real_board() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    assert!(!club.latest("Anna", game).html.unwrap().contains("board.html"));

    let mut club = club_with_a_site();
    let game = club.start("chess", &TWO);
    let [anna, ben] = TWO.map(|name| fragment_in(&club.latest(name, game)).unwrap());
    assert!(anna.starts_with("1.") && anna != ben);
    assert_eq!(fragment_in(&club.say("Anna", game, "try e4")[0]), None);
    assert_eq!(fragment_in(&club.say("Anna", game, "resign")[0]), None);
}

#[test]
fn the_worst_link_of_the_vectors_fits_with_the_longest_names_and_site() {
    let names = vec!["𝕂".repeat(40); 4];
    let site = format!("https://{}", "a".repeat(crate::config::LONGEST_SITE_URL - 8));
    let (address, ticket) = (format!("{}@{}", "a".repeat(64), "b".repeat(189)), "f".repeat(44));
    let fits = |table: &TestGame| {
        let route = ReplyRoute { address: &address, is_plussed: true, ticket: &ticket };
        link_to(table, &names)
            .url(&site, shipped().or_club(Some("de")), Some(route))
            .map(|url| url.len())
    };
    for name in ORIGINALS {
        each_position(name, |table| assert!(fits(table).is_some_and(|length| length <= 2000)));
    }
    let ways = (1..=4).flat_map(|seat| "KQRBNP".chars().map(move |it| (seat, it)));
    let ways: String = ways.map(|(seat, it)| format!(" p{seat}.{it}=QNNDDAAHHCCZZGG")).collect();
    let mut table = TestGame::start(&format!("corner meta king-race king-pawns orthodox{ways}"));
    for _ in 0..16 {
        table.play(&table.legal().pop().unwrap());
    }
    assert!(table.legal().len() > 200 && fits(&table).is_some());
}

#[test]
fn a_tesschess_army_of_queens_still_gets_a_link() {
    let boards =
        ["A", "B", "C", "D"].into_iter().flat_map(|big| (1..=4).map(move |row| (big, row)));
    let queens: String = boards.map(|(big, row)| format!(" Q{big}b{row}2")).collect();
    let table = TestGame::set("tess", &format!("KAa11{queens} | KDd44"), "a");
    let route =
        ReplyRoute { address: "games@club.test", is_plussed: true, ticket: &"f".repeat(44) };
    assert!(table.legal().len() > 600);
    assert!(
        link_to(&table, &["a".repeat(40), "b".repeat(40)])
            .url(SITE, shipped().club(), Some(route))
            .is_some()
    );
}

#[test]
fn the_page_comes_as_a_small_attachment_in_every_game() {
    let mut club = TestClub::new();
    for name in ORIGINALS {
        let seats = TestGame::start(name).game.seat_count();
        let game = club.start(name, &FOUR[..seats]);
        let letters = club.say("Anna", game, "page");
        let page = attachment_of(to(&letters, "Anna").must_say("Open the attached file"));
        assert!((20_000..=150_000).contains(&page.len()), "{name}: {}", page.len());
    }
}

#[test]
fn the_form_that_the_page_sends_is_the_same_move_whatever_notation_a_player_has_set() {
    use Notation::*;
    for name in ORIGINALS {
        let mut count = 0;
        each_position(name, |TestGame { game, state }| {
            count += 1;
            let is_wanted = |it: &crate::chess::rules::Move| {
                count % 400 == 1 || count % 20 == 1 && it.promotion().is_some()
            };
            for legal in state.legal(game).into_iter().filter(is_wanted) {
                let plain = notation::plain(game, legal);
                let command = crate::reading::command(&plain).unwrap();
                for set in [Long, Short, Descriptive, Iccf, German] {
                    let read = notation::read(game, state, command.as_move().unwrap(), set);
                    assert_eq!(read, Ok(legal), "{plain} in {set:?}");
                }
            }
        });
    }
}

#[test]
fn the_modules_of_the_page_declare_no_name_twice() {
    let text = page::for_links(&Default::default(), shipped());
    let declared = text.lines().filter_map(|line| {
        let rest = ["function ", "class ", "const "].iter().find_map(|it| line.strip_prefix(it))?;
        rest.split([' ', '(']).next()
    });
    let mut names: Vec<_> = declared.collect();
    names.sort_unstable();
    assert!(names.contains(&"readLink"));
    assert_eq!(names.windows(2).find(|pair| pair[0] == pair[1]), None);
}

#[test]
fn talk_passes_on_no_link_that_has_a_ticket() {
    let mut club = club_with_a_site();
    let game = club.start("chess", &TWO);
    let fragment = fragment_in(&club.latest("Anna", game)).unwrap();
    let (board, ticket) =
        (fragment.split('.').nth(1).unwrap(), fragment.rsplit('.').next().unwrap());
    club.say("Anna", game, &format!("say look at {SITE}/board.html#{fragment}"));
    club.say("Anna", game, &format!("say or at {SITE}/board.html#1.{board}"));
    let to_ben = club.sent.iter().filter(|letter| letter.to == "ben");
    let html: String = to_ben.filter_map(|letter| letter.html.clone()).collect();
    assert!(html.contains(board) && !html.contains(ticket));
}
