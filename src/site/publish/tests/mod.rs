//! A real club's archive, read back from the disk.

mod languages;
mod lists;
mod privacy;
mod upkeep;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::Published;
use crate::chess::variants::ORIGINALS;
use crate::club::arbiters::rulings;
use crate::club::games::Terms;
use crate::club::seasons::{self, SeasonProposal};
use crate::club::{CaseChoice, RulingRequest, secretary};
use crate::game::Ruling;
use crate::ids::{GameId, PlayerId};
use crate::league::Format;
use crate::tests::{FOOLS_MATE, FOUR, Letter, TWO, TestClub};

const LEDGER: &str = ".fourpost/files.db";
const IN_PLAY: &str = "publish_games_in_play = true";

/// Each file's path and text.
type Site = BTreeMap<String, String>;

fn top(club: &TestClub) -> PathBuf {
    club.folder.path().join("site")
}

fn publish(club: &TestClub) -> Published {
    super::publish(club, &top(club), |_, _| ()).unwrap()
}

fn read(top: &Path) -> Site {
    let (mut site, mut folders) = (Site::new(), vec![top.to_owned()]);
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else {
                let name = path.strip_prefix(top).unwrap().to_str().unwrap().to_owned();
                site.insert(name, String::from_utf8_lossy(&fs::read(&path).unwrap()).into());
            }
        }
    }
    site
}

/// Brings the archive up to date, which must leave just what a first run would write.
fn site(club: &TestClub) -> Site {
    assert_eq!(publish(club).faults, [""; 0]);
    let afresh = tempfile::tempdir().unwrap();
    super::publish(club, afresh.path(), |_, _| ()).unwrap();
    let (site, expected) = (read(&top(club)), read(afresh.path()));
    assert_eq!(site.keys().collect::<Vec<_>>(), expected.keys().collect::<Vec<_>>());
    for (path, text) in &site {
        assert!(*text == expected[path] || path == LEDGER, "{path} is out of date");
    }
    site
}

#[track_caller]
fn assert_nowhere(site: &Site, secret: &str) {
    for (path, text) in site {
        let holds = |text: &str| text.to_lowercase().contains(&secret.to_lowercase());
        assert!(!holds(path) && !holds(text), "{path} holds {secret:?}");
    }
}

fn finished_game(club: &mut TestClub, names: &[&str]) -> GameId {
    let game = club.start("chess", names);
    club.play(game, FOOLS_MATE);
    game
}

fn rule(club: &mut TestClub, game: GameId, ruling: Ruling, reason: &str) -> Vec<Letter> {
    let request = RulingRequest {
        game,
        ruling,
        reason: reason.into(),
        expect_ply: None,
        cases: CaseChoice::Unsaid,
    };
    club.mailroom.decide(|tx| rulings::rule(tx, None, false, &request)).unwrap();
    club.serve()
}

fn rename(club: &TestClub, name: &str, to: &str) {
    club.decide(|tx| secretary::rename(tx, name, to));
}

fn open_season(club: &mut TestClub, name: &str, players: &[&str]) {
    open_in_format(club, name, players, None)
}

fn open_in_format(club: &mut TestClub, name: &str, players: &[&str], format: Option<Format>) {
    let proposal = proposal(club, name, players, format);
    club.mailroom.decide(|tx| seasons::open(tx, &proposal)).unwrap();
    club.serve();
}

fn proposal(
    club: &TestClub,
    name: &str,
    players: &[&str],
    format: Option<Format>,
) -> SeasonProposal {
    SeasonProposal {
        name: name.into(),
        rules: club.tx().rules("chess", &[]).unwrap(),
        players: players.iter().map(|&name| name.into()).collect::<Vec<_>>(),
        terms: Terms::default(),
        format,
        tie_breaks: Vec::new(),
        limit: None,
        sections: None,
        teams: Vec::new(),
    }
}

/// The ids of the figures on a page's board.
fn men(page: &str) -> Vec<&str> {
    let (_, men) = page.split_once("<g id=\"men\">").unwrap();
    let men = men.split_once("</g>").unwrap().0.split("href=\"#").skip(1);
    men.map(|man| man.split_once('"').unwrap().0).collect()
}

#[test]
fn every_game_has_a_page_with_its_men_and_a_page_of_rules() {
    let mut club = TestClub::with(IN_PLAY);
    for name in ORIGINALS {
        let rules = club.tx().rules(name, &[]).unwrap();
        let game = club.start(name, &FOUR[..rules.seat_count()]);
        let first = rules.start().legal(&rules)[0];
        club.play(game, &crate::chess::notation::plain(&rules, first));
        publish(&club);
        let (site, table) = (read(&top(&club)), club.table(game));
        let page = &site[&format!("games/{game}.html")];
        assert_eq!(men(page).len(), table.board.position().men().count(), "{name}");
        assert!(men(page).iter().all(|id| page.contains(&format!("<g id=\"{id}\">"))));
        assert!(page.contains(&format!(">{}</a>", table.recent[0].long())));
        assert_eq!(site[&format!("games/{game}.pgn")], club.pgn(game));
        let start = rules.start().position().men().count();
        assert_eq!(men(&site[&format!("rules/{name}.html")]).len(), start, "{name}");
    }
}

#[test]
fn a_game_of_the_clubs_own_links_to_the_rules_that_it_was_played_by() {
    let mut club = TestClub::new();
    club.add_game("leap", "extends = \"chess\"\nmen.N = { name = \"camel\", moves = \"C\" }");
    let game = club.start("leap", &TWO);
    club.play(game, "f3 e5");
    club.say("Anna", game, "resign");
    club.answer("Anna", "yes");
    club.add_game("leap", "extends = \"chess\"\nmen.N = { name = \"zebra\", moves = \"Z\" }");
    let site = site(&club);
    assert!(site["games/1.html"].contains("rules/leap.1.html"));
    assert!(
        site["rules/leap.1.html"].contains("camel") && site["rules/leap.html"].contains("zebra")
    );
}

#[test]
fn every_link_leads_to_a_file_of_the_archive() {
    let mut club = TestClub::new();
    open_season(&mut club, "Spring", &FOUR);
    club.play(GameId(1), FOOLS_MATE);
    rename(&club, "Anna", "Åsa #1/2?");
    let (site, mut links) = (site(&club), 0);
    for (path, page) in site.iter().filter(|(path, _)| path.ends_with(".html")) {
        for link in [" href=\"", " src=\""].iter().flat_map(|name| page.split(name).skip(1)) {
            let target = link.split(['"', '#', '?']).next().unwrap();
            if !["", "data:,"].contains(&target) {
                let file = top(&club).join(path).with_file_name(target);
                assert!(file.is_file() && !target.starts_with('/'), "{path} links to {target}");
                links += 1;
            }
        }
    }
    assert!(links > 100);
    assert!(!site["style.css"].contains("url(") && !site["style.css"].contains("@import"));
}

#[test]
fn a_ruling_is_shown_with_its_effect_and_without_its_reason() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.play(game, "f3 a6");
    rule(&mut club, game, Ruling::TakeBack(1), "A slip of the thumb.");
    club.play(game, "e5 g4 Qh4");
    let page = &site(&club)["games/1.html"];
    assert!(!page.contains("A slip of the thumb.") && page.contains("a7-a6 was taken back"));
    assert!(page.contains("data-ply=\"2\">e7-e5<") && !page.contains(">a7-a6<"));
}

#[test]
fn ratings_and_seasons_follow_the_results() {
    let mut club = TestClub::new();
    open_season(&mut club, "Spring", &TWO);
    let loser = club.name_on_move(GameId(1));
    club.play(GameId(1), FOOLS_MATE);
    let site = site(&club);
    for (path, high, low) in
        [("ratings.html", ">1516<", ">1484<"), ("seasons/1.html", "<b>1</b>", "<b>0</b>")]
    {
        let place = |text: &str| site[path].find(text).unwrap();
        assert!(place(high) < place(&loser) && place(&loser) < place(low), "{path}");
    }
    assert!(site["seasons/1.html"].contains("games/1.html"));
    assert!(site[&format!("players/{}.html", loser.to_lowercase())].contains(">1484<"));
}

#[test]
fn markup_in_a_name_in_talk_and_in_a_reason_stays_text_in_letters_and_pages() {
    let mut club = TestClub::with(IN_PLAY);
    let game = club.start("chess", &TWO);
    rename(&club, "Ben", "</script><u id=\"name\">{{club}}");
    let talk = club.say("Anna", game, "e4\nsay </p><u id=\"talk\">&amp;");
    let substitute = Ruling::Substitute(
        crate::chess::rules::Seat::new(0),
        crate::game::Holder::Player(PlayerId(5)),
    );
    let ruling = rule(&mut club, game, substitute, "--><u id=\"reason\">\n[board]");
    let site = site(&club);

    let escaped = |id: &str| format!("&lt;u id=&quot;{id}&quot;&gt;");
    let to_ben = |letters: &[Letter]| crate::tests::to(letters, "Ben").html.clone().unwrap();
    assert!(to_ben(&talk).contains(&format!("{}{{{{club}}}}", escaped("name"))));
    assert!(to_ben(&talk).contains(&format!("{}&amp;amp;", escaped("talk"))));
    assert!(to_ben(&ruling).contains(&escaped("reason")));
    assert_eq!(to_ben(&ruling).matches("<img").count(), 1);
    assert!(site["games/1.html"].replace("&#x3D;", "=").contains(&escaped("name")));
    let pages = site.iter().filter(|(path, _)| path.ends_with(".html")).map(|(_, page)| page);
    for html in club.sent.iter().filter_map(|letter| letter.html.as_ref()).chain(pages) {
        assert!(!html.contains("<u "), "{html}");
    }
}
