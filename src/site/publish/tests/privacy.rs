use super::*;
use crate::chess::rules::Seat;
use crate::game::Holder;
use crate::ids::{GameId, PlayerId};
use crate::time::{DAY, later};

pub fn hide(club: &TestClub, name: &str) {
    let hide = |tx: &crate::club::Transaction| {
        let mut player = tx.store.player_named(name)?.unwrap();
        player.settings.unpublished = true;
        tx.store.update_player(&player)
    };
    club.mailroom.write(hide).unwrap();
}

#[test]
fn a_game_in_play_appears_only_while_the_config_says_so() {
    let mut club = TestClub::new();
    club.start("chess", &TWO);
    club.start("corner meta players=2", &TWO);
    assert_nowhere(&site(&club), "games/1");
    club.config.publish_games_in_play = true;
    let shown = site(&club);
    assert!(shown["index.html"].contains("games/1.html") && shown.contains_key("games/1.pgn"));
    assert_nowhere(&shown, "games/2");
    club.config.publish_games_in_play = false;
    assert_nowhere(&site(&club), "games/1");
}

#[test]
fn a_reopened_game_is_withdrawn() {
    let mut club = TestClub::new();
    let game = finished_game(&mut club, &TWO);
    assert!(site(&club).contains_key("games/1.html"));
    club.rule(game, Ruling::TakeBack(1));
    assert_nowhere(&site(&club), "games/1");
}

#[test]
fn no_address_ticket_talk_dispute_or_holiday_is_published() {
    let mut club = TestClub::with(IN_PLAY);
    let game = club.start("chess", &TWO);
    club.say("Anna", game, "e4\nsay marmalade");
    club.say("Ben", game, "dispute gooseberry");
    let ticket = club.latest("Anna", game).id.split('.').next().unwrap().to_owned();
    let reason = format!("Heard from <anna@club.test>, with {ticket}. Play on.");
    rule(&mut club, game, Ruling::Dismiss, &reason);
    let (from, until) = (later(club.now(), 40 * DAY), later(club.now(), 45 * DAY));
    club.rule(game, Ruling::Leave(Seat::new(0), from, until));
    let site = site(&club);
    assert!(site["games/1.html"].contains("Ruling 1"));
    for secret in ["Heard from", "club.test", &ticket, "marmalade", "gooseberry", "April"] {
        assert_nowhere(&site, secret);
    }
}

#[test]
fn conditional_moves_leave_no_trace_whether_waiting_or_played() {
    let page_after = |is_conditional: bool| {
        let mut club = TestClub::with(IN_PLAY);
        let game = club.start("chess", &TWO);
        club.play(game, "e4");
        publish(&club);
        if is_conditional {
            club.say("Anna", game, "if e5 then Nf3");
            assert_eq!(publish(&club).written, 0);
        }
        club.play(game, if is_conditional { "e5" } else { "e5 Nf3" });
        assert_eq!(club.table(game).ply, 3);
        let page = site(&club).remove("games/1.html").unwrap();
        let edition = page.split_once("style.css?").unwrap().1.split_once('"').unwrap().0;
        page.replace(edition, "")
    };
    assert_eq!(page_after(true), page_after(false));
}

#[test]
fn set_publish_off_takes_a_name_out_of_every_file_until_it_is_set_on() {
    let mut club = TestClub::new();
    open_season(&mut club, "The Cleo Cup", &["Anna", "Cleo"]);
    club.play(GameId(1), FOOLS_MATE);
    let left = club.start("chess", &["Cleo", "Ben"]);
    rule(
        &mut club,
        left,
        Ruling::Substitute(Seat::new(0), Holder::Player(PlayerId(5))),
        "cleo's away.",
    );
    club.play(left, FOOLS_MATE);
    let others = finished_game(&mut club, &TWO);
    rule(&mut club, others, Ruling::Result(vec![]), "As CLEO saw it.");
    let before = site(&club);
    assert!(
        before["games/2.html"].contains("from Cleo") && before.contains_key("players/cleo.html")
    );

    club.say("Cleo", GameId(1), "set publish off");
    let hidden = site(&club);
    assert_nowhere(&hidden, "cleo");
    assert!(hidden["seasons.html"].contains("Season 1"));
    let pseudonym =
        hidden["games/1.pgn"].split('"').find(|tag| tag.starts_with("Anonymous")).unwrap();
    for path in ["games/1.html", "games/2.html", "ratings.html", "seasons/1.html", "players.html"] {
        assert!(hidden[path].contains(pseudonym), "{path}");
    }
    club.say("Cleo", GameId(1), "set publish on");
    let pages = |site: Site| site.into_iter().filter(|(path, _)| path != LEDGER);
    assert!(pages(site(&club)).eq(pages(before)));
}

#[test]
fn a_pseudonym_is_not_listed_where_the_real_name_or_entry_would_be() {
    let mut club = TestClub::new();
    open_season(&mut club, "Spring", &["Ben", "Cleo", "Dev"]);
    for pair in [["Ben", "Cleo"], ["Dev", "Eve"]] {
        let game = club.start("chess", &pair);
        club.rule(game, Ruling::Result(vec![]));
    }
    hide(&club, "Cleo");
    let site = site(&club);
    for path in ["players.html", "ratings.html", "seasons/1.html"] {
        let places = [">Anonymous", ">Ben<", ">Dev<"].map(|name| site[path].find(name).unwrap());
        assert!(places.is_sorted(), "{path}");
    }
}

#[test]
fn a_season_named_after_a_forgotten_member_keeps_its_name_but_not_on_the_web() {
    let mut club = TestClub::new();
    open_season(&mut club, "The CLEO Cup", &["Anna", "Cleo"]);
    open_season(&mut club, "The Cleopatra Cup", &["Ben", "Dev"]);
    club.play(GameId(1), FOOLS_MATE);
    club.say("Cleo", GameId(1), "forget me");
    club.answer("Cleo", "yes");
    let site = site(&club);
    assert!(club.store.season_named("The CLEO Cup").unwrap().is_some());
    assert_nowhere(&site, "cleo cup");
    assert!(
        site["seasons.html"].contains("Season 1") && site["seasons.html"].contains("Cleopatra")
    );
    assert!(site["games/1.pgn"].contains("Former member 3"));
}

#[test]
fn a_bracket_names_nobody_who_asked_not_to_be_named() {
    let mut club = TestClub::new();
    club.seed_in_order("chess", &["Anna", "Cleo", "Dev"]);
    open_in_format(&mut club, "The Cleo Cup", &["Anna", "Cleo", "Dev"], Some(Format::KnockOut));
    club.play(GameId(1), FOOLS_MATE);
    club.rule(GameId(2), Ruling::Result(vec![Seat::new(0)]));
    assert!(site(&club)["seasons/1.html"].contains("has been won by Cleo."));
    hide(&club, "Cleo");
    let site = site(&club);
    assert_nowhere(&site, "cleo");
    assert!(site["seasons/1.html"].contains("has been won by Anonymous"));
}

#[test]
fn a_hidden_member_stays_hidden_under_an_earlier_name_and_without_a_title() {
    let club = TestClub::new();
    rename(&club, "Eve", "Dr. Eve Stone");
    hide(&club, "Dr. Eve Stone");
    rename(&club, "Dr. Eve Stone", "Eve Lind");
    let pgn = "[White \"Anna\"]\n[Black \"Ben\"]\n\n1. e4 {Eve Stone was ill} e5 {a quiet game on New Year's Eve} 1-0";
    club.import(pgn, &Default::default());
    let site = site(&club);
    assert_nowhere(&site, "Eve Stone");
    assert!(site["games/1.pgn"].contains("a quiet game"));
}

#[test]
fn a_team_is_not_published_under_a_hidden_members_name() {
    let club = TestClub::new();
    hide(&club, "Eve");
    let team = |name: &str, player: &str| seasons::Team {
        name: name.into(),
        players: vec![player.into()],
    };
    let teams = vec![team("Eve XI", "Eve"), team("Hilltop", "Ben")];
    club.decide(|tx| {
        seasons::open(tx, &SeasonProposal { teams, ..proposal(&club, "Derby", &[], None) })
    });
    let site = site(&club);
    assert_nowhere(&site, "Eve XI");
    assert!(site["seasons/1.html"].contains("Hilltop"));
}

#[test]
fn a_member_who_has_left_or_is_suspended_can_still_stay_out() {
    let mut club = TestClub::new();
    let game = finished_game(&mut club, &TWO);
    club.say("Anna", game, "stop");
    club.answer("Anna", "yes");
    club.suspend("Ben", true);
    for name in TWO {
        club.say(name, game, "set publish off");
        assert!(club.member(name).settings.unpublished, "{name}");
    }
}
