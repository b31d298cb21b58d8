//! Each format, and what its entrants are told.

use super::*;
use crate::chess::variants;
use crate::game::OnTimeout;
use crate::time::DAY;

fn in_format(format: Format) -> Choices {
    Choices { format: Some(format), ..Choices::default() }
}

#[test]
fn two_players_meet_in_a_single_round_robin_unless_told_otherwise() {
    let mut club = TestClub::new();
    let letters = open(&mut club, "chess", &["Anna", "Ben", "Cleo"], Choices::default());
    assert_eq!(readers(&letters[..3]), ["anna", "ben", "cleo"]);
    to(&club_letters(&letters), "Anna")
        .must_say("\"Spring\", a season of Chess for 3 players. Everyone meets everyone once.")
        .must_say("- Round 2: Black, against Cleo. - Round 3: White, against Ben.")
        .must_say("in this order: - head-to-head");
    club.latest("Ben", GameId(1)).must_say("counts for the season \"Spring\", in its round 1.");

    club.play(GameId(1), WHITE_WINS);
    club.play(GameId(2), BLACK_WINS);
    club.say("Anna", GameId(3), "draw");
    club.say("Ben", GameId(3), "draw");
    assert_eq!(ranking(&club), ["1 Anna 1.5", "1 Ben 1.5", "3 Cleo 0"]);
    to(&club.answer("Cleo", "standings"), "Cleo")
        .must_say("with 3 of 3 games over: - No. 1 (shared): Anna, 1.5 points (won 1, drew 1).")
        .must_say("- No. 3: Cleo, 0 points (lost 2).");
}

#[test]
fn a_double_round_robin_gives_each_both_colours() {
    let mut club = TestClub::new();
    open(&mut club, "chess", &["Anna", "Ben"], in_format(Format::DoubleRoundRobin));
    assert_eq!(
        [starters(&club, GameId(1)), starters(&club, GameId(2))],
        [["Anna", "Ben"], ["Ben", "Anna"]]
    );
    club.play(GameId(1), BLACK_WINS);
    club.play(GameId(2), WHITE_WINS);
    assert_eq!(ranking(&club), ["1 Ben 2", "2 Anna 0"]);
}

#[test]
fn fixed_pairs_share_a_row_and_its_forfeits() {
    let mut club = TestClub::new();
    club.add("Finn");
    let terms = Terms { on_timeout: Some(OnTimeout::Forfeit), ..Terms::default() };
    let six = ["Anna", "Ben", "Cleo", "Dev", "Eve", "Finn"];
    let letters =
        open(&mut club, "vierschach", &six, Choices { terms, ..in_format(Format::Pairs) });
    to(&club_letters(&letters), "Anna")
        .must_say("Round 2: Black B, with Ben, against Eve and Finn.");
    assert_eq!(starters(&club, GameId(1)), ["Cleo", "Finn", "Dev", "Eve"]);
    for game in [1, 2] {
        club.play(GameId(game), "h2-h4 g13-g11 b10-c10 n7-l7 g2-g3 h14-b8 a9-e13 o8-g1");
    }
    club.live(14 * DAY);
    assert_eq!(ranking(&club), ["1 Cleo and Dev 1", "1 Eve and Finn 1", "3 Anna and Ben 1"]);
    let rows = table(&club).rows;
    let marks: Vec<_> =
        rows.iter().map(|row| (row.played, row.forfeits, row.won_by_forfeit)).collect();
    assert_eq!(marks, [(2, 0, 1), (2, 0, 0), (2, 1, 0)]);
}

#[test]
fn a_four_way_draw_is_shared_only_by_those_still_in_the_game() {
    let mut club = TestClub::new();
    open(&mut club, "corner", &FOUR, Choices::default());
    assert_eq!((table(&club).format, live(&club).len()), (Format::Tables, 3));
    club.say("Dev", GameId(1), "resign");
    club.answer("Dev", "yes");
    FOUR[..3].iter().for_each(|name| drop(club.say(name, GameId(1), "draw")));
    let cleo = starters(&club, GameId(2)).iter().position(|name| name == "Cleo").unwrap();
    club.rule(GameId(2), win_for(&[cleo]));
    assert_eq!(ranking(&club), ["1 Cleo 1.25", "2 Anna 0.25", "2 Ben 0.25", "4 Dev 0"]);
}

#[test]
fn a_games_options_choose_the_format_and_reach_its_games() {
    let mut club = TestClub::new();
    open(&mut club, "corner players=2", &FOUR, Choices::default());
    assert_eq!(table(&club).format, Format::RoundRobin);
    assert_eq!(club.table(GameId(6)).setup.options, ["players=2"]);
}

#[test]
fn every_game_has_a_format_that_knows_its_partners() {
    for name in variants::ORIGINALS {
        let mut club = TestClub::new();
        open(&mut club, name, &FOUR, limited(1));
        let (game, format) = (variants::load(name, &[]).unwrap(), table(&club).format);
        for (one, other) in game.seats().flat_map(|one| game.seats().map(move |other| (one, other)))
        {
            assert_eq!(
                format.opposes(one.index(), other.index()),
                game.are_opponents(one, other),
                "{name}"
            );
        }
    }
}

#[test]
fn entrants_are_told_how_a_schedule_falls_short() {
    let mut club = TestClub::new();
    club.add("Finn");
    let letters =
        open(&mut club, "four-handed", &["Anna", "Ben", "Cleo", "Dev", "Eve", "Finn"], limited(1));
    to(&club_letters(&letters), "Finn")
        .must_say("are partners once; here it is once for 12 and never for 3 of the 15 pairs.")
        .must_say("You play at most 1 game at a time");
}

#[test]
fn a_season_that_cannot_be_played_is_refused_whole() {
    let mut club = TestClub::new();
    let partner = Terms { on_timeout: Some(OnTimeout::Partner), ..Terms::default() };
    let refused: [(&[&str], Choices, &str); 8] = [
        (&["Anna"], Choices::default(), "at least 2 players"),
        (&["Anna", "anna"], Choices::default(), "Anna is entered twice"),
        (&["Anna", "Zed"], Choices::default(), "no player \"Zed\""),
        (&["Anna", "computer"], Choices::default(), "The computer cannot enter"),
        (&FOUR, in_format(Format::Whist), "choose round-robin, double-round-robin or knock-out"),
        (&FOUR, limited(0), "limit of 0"),
        (&FOUR, Choices { name: Some(" - "), ..Choices::default() }, "needs a letter or digit"),
        (&FOUR, Choices { terms: partner, ..Choices::default() }, "no partners in Chess"),
    ];
    for (names, choices, why) in refused {
        let error = try_open(&mut club, "chess", names, choices).unwrap_err().to_string();
        assert!(error.contains(why), "{error}");
    }
    assert!(club.serve().is_empty() && club.store.seasons().unwrap().is_empty());
}

#[test]
fn standings_are_found_by_a_word_of_the_name_or_by_the_game() {
    let mut club = TestClub::new();
    to(&club.fresh("Eve", "Hello", "standings"), "Eve").must_say("has not held a season yet");
    open(&mut club, "chess", &["Anna", "Ben"], Choices::default());
    close(&mut club);
    let cup = Choices { name: Some("The Zürich Cup = 2027"), ..Choices::default() };
    open(&mut club, "double", &["Cleo", "Dev"], cup);
    let mut ask = |words| to(&club.answer("Eve", words), "Eve").clone();
    ask("standings")
        .must_say("table of \"The Zürich Cup = 2027\"")
        .must_say("\"standings\": \"Spring\".");
    for words in ["standings ZÜRICH", "standings cup 2027", "standings double"] {
        assert!(!ask(words).must_say("- Cleo - Dev").says("Spring"));
    }
    ask("standings spring").must_say("- Anna - Ben");
    ask("standings winter").must_say("No season goes by that name.").must_say("\"Spring\"");
}
