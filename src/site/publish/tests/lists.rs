use super::*;
use crate::chess::rules::Seat;
use crate::game::Holder;

fn games_in(page: &str) -> Vec<&str> {
    page.split(">Game ").skip(1).filter_map(|entry| Some(entry.split_once(':')?.0)).collect()
}

#[test]
fn games_are_listed_by_kind_and_by_the_time_that_they_ended() {
    let mut club = TestClub::new();
    let games = ["chess", "tess", "chess"].map(|name| club.start(name, &TWO));
    for game in [games[2], games[1], games[0]] {
        club.skip(60);
        club.rule(game, Ruling::Result(vec![]));
    }
    let site = site(&club);
    for path in ["index.html", "years/2027.html", "players/anna.html"] {
        assert_eq!(games_in(&site[path]), ["1", "2", "3"], "{path}");
    }
    assert_eq!(games_in(&site["kinds/chess.html"]), ["1", "3"]);
    assert!(site["index.html"].contains("kinds/tess.html\">TessChess</a> (1)"));
    assert!(!site.contains_key("kinds/double.html") && site.contains_key("board.html"));
}

#[test]
fn a_substitute_has_the_game_even_if_he_was_replaced_in_his_turn() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    for player in [3, 4] {
        club.rule(game, Ruling::Substitute(Seat::new(1), Holder::Player(PlayerId(player))));
    }
    club.rule(game, Ruling::Result(vec![]));
    let site = site(&club);
    for name in ["ben", "cleo", "dev"] {
        assert_eq!(games_in(&site[&format!("players/{name}.html")]), ["1"], "{name}");
    }
}

#[test]
fn level_ratings_have_the_places_that_the_club_gives_them() {
    let mut club = TestClub::new();
    club.add("Abe");
    let game = club.start("chess", &["Abe", "Eve"]);
    club.rule(game, Ruling::Result(vec![]));
    let page = &site(&club)["ratings.html"];
    let rows: Vec<_> = page.split("<tr><td>").skip(1).collect();
    let list = crate::club::games::ratings::list(&club.store, "chess").unwrap();
    assert_eq!((rows.len(), list[0].rating), (2, list[1].rating));
    for (place, (row, rated)) in (1..).zip(rows.iter().zip(list)) {
        assert!(row.starts_with(&format!("{place}<")) && row.contains(&rated.name), "{row}");
    }
}

#[test]
fn the_king_that_is_in_check_in_double_chess_is_marked_and_not_the_other() {
    let mut club = TestClub::with(IN_PLAY);
    let game = club.start("double", &TWO);
    club.play(game, "e2-e6 d11-d7 e6xd7 e11-e10 a2-a3 e10-e9 d1-e2 e9-e8 e2xe8");
    let page = &site(&club)["games/1.html"];
    let marks: Vec<_> = page.split("<use href=\"#check\" ").skip(1).map(|it| &it[..13]).collect();
    assert_eq!(marks, ["x=\"400\" y=\"0\""]);
}

#[test]
fn names_are_in_the_order_of_the_clubs_language() {
    let names = ["Zoë", "Åsa", "Özil", "ada", "Otto", "Émile"];
    for (language, order) in [
        ("en", "ada Åsa Émile Otto Özil Zoë"),
        ("de", "ada Åsa Émile Otto Özil Zoë"),
        ("sv", "ada Émile Otto Zoë Åsa Özil"),
    ] {
        let mut club = TestClub::new();
        for (at, name) in names.iter().enumerate() {
            club.decide(|tx| secretary::add_player(tx, name, &format!("p{at}@club.test")));
        }
        open_season(&mut club, "Spring", &names);
        let folder = club.folder.path().join("templates");
        fs::create_dir_all(folder.join("sv")).unwrap();
        fs::write(folder.join("sv/ours.ftl"), "archive-players = Spelare").unwrap();
        (club.config.templates, club.config.language) = (Some(folder), language.into());
        let page = &site(&club)["players.html"];
        let listed = page.split("<bdi>").skip(1).map(|it| it.split_once('<').unwrap().0);
        assert_eq!(Vec::from_iter(listed).join(" "), order, "{language}");
    }
}

#[test]
fn a_bracket_links_to_its_published_games_and_a_game_to_its_season() {
    let mut club = TestClub::new();
    open_in_format(&mut club, "Cup", &FOUR, Some(Format::KnockOut));
    club.play(GameId(1), FOOLS_MATE);
    let friendly = finished_game(&mut club, &TWO);
    let first = site(&club);
    let bracket = first["seasons/1.html"].split_once("class=\"games\"").unwrap().0;
    assert!(bracket.contains("\"../games/1.html\">Game 1<") && !bracket.contains("games/2.html"));
    assert!(first["games/1.html"].contains("Season: <a href=\"../seasons/1.html\"><bdi>Cup<"));
    assert!(!first[&format!("games/{friendly}.html")].contains("Season:"));

    club.store.rename_season(crate::ids::SeasonId(1), "Shield").unwrap();
    assert!(site(&club)["games/1.html"].contains("<bdi>Shield<"));
}
