use super::*;
use crate::chess::rules::Seat;
use crate::club::arbiters::rulings;
use crate::club::{CaseChoice, RulingRequest};
use crate::game::{Holder, Ruling};
use crate::ids::PlayerId;
use crate::time::{DAY, HOUR};

const ARBITERS: &str = "arbiters = [\"Jo <jo@club.test>\", \"Kim <kim@club.test>\"]";

fn request(game: GameId, ruling: Ruling) -> RulingRequest {
    RulingRequest {
        game,
        ruling,
        reason: "Because.".into(),
        expect_ply: None,
        cases: CaseChoice::Unsaid,
    }
}

fn rule(club: &TestClub, request: RulingRequest, force: bool) -> Result<(), String> {
    let ruled = club.mailroom.decide(|tx| rulings::rule(tx, None, force, &request));
    ruled.map(drop).map_err(|error| error.to_string())
}

#[test]
fn a_dispute_pauses_the_game_and_the_others_learn_only_that() {
    let mut club = TestClub::with(ARBITERS);
    let game = club.start("four-handed", &FOUR);
    let letters = club.say("Ben", game, "dispute My zebra sent that move");
    to(&letters, "jo").must_say("| My zebra sent that move");
    let to_anna = to(&letters, "Anna").must_say("paused");
    assert!(
        !to_anna.says("zebra")
            && !to_anna.says("dispute")
            && !readers(&letters).contains(&"secretary")
    );
    to(&club.say("Ben", game, "dispute And that one"), "Ben").must_say("already has a case");
    assert!(club.try_rule(game, None, Ruling::Dismiss).unwrap_err().to_string().contains("--by"));
    to(&club.try_rule(game, Some("Jo"), Ruling::Dismiss).unwrap(), "Anna")
        .must_say("For good reason")
        .must_say("It is your move");
}

#[test]
fn disputes_are_limited_and_need_someone_to_hear_them() {
    let mut club = TestClub::with("disputes_per_year = 1");
    let game = club.start("chess", &TWO);
    to(&club.say("Ben", game, "dispute It is unfair"), "secretary");
    club.rule(game, Ruling::Dismiss);
    to(&club.say("Ben", game, "dispute It is still unfair"), "Ben").must_say("that a year allows");

    let mut alone = TestClub::empty("");
    TWO.into_iter().for_each(|name| alone.add(name));
    let game = alone.start("chess", &TWO);
    to(&alone.say("Ben", game, "dispute It is unfair"), "Ben").must_say("no arbiter");
    assert_eq!(alone.table(game).status(), GameStatus::Playing);
}

#[test]
fn an_appeal_goes_to_another_arbiter_and_is_final() {
    let mut club = TestClub::with(ARBITERS);
    let game = club.start("chess", &TWO);
    club.try_rule(game, Some("jo"), Ruling::Result(vec![Seat::new(0)])).unwrap();
    let letters = club.say("Ben", game, "appeal I was not lost at all");
    assert!(readers(&letters).contains(&"kim") && !readers(&letters).contains(&"jo"));
    assert!(
        club.try_rule(game, Some("Jo"), Ruling::Dismiss)
            .unwrap_err()
            .to_string()
            .contains("appealed against")
    );
    to(&club.try_rule(game, Some("Kim"), Ruling::Reverse(1)).unwrap(), "Anna").must_say("is final");
    assert_eq!(club.table(game).status(), GameStatus::Playing);
    club.try_rule(game, Some("Kim"), Ruling::Move("e4".into())).unwrap();
    to(&club.say("Anna", game, "appeal But I had won"), "Anna").must_say("is final");
}

#[test]
fn an_appeal_must_come_within_seven_days() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.rule(game, Ruling::Annul);
    club.live(7 * DAY + HOUR);
    to(&club.say("Ben", game, "appeal Too hasty by far"), "Ben").must_say("within 7 days");
}

#[test]
fn an_arbiter_who_sits_in_the_game_must_force_it_and_the_players_are_told() {
    let mut club = TestClub::with("arbiters = [\"anna@club.test\"]");
    let game = club.start("chess", &TWO);
    assert!(
        rule(&club, request(game, Ruling::Pause), false).unwrap_err().contains("sits in this game")
    );
    rule(&club, request(game, Ruling::Pause), true).unwrap();
    to(&club.serve(), "Ben").must_say("has an interest in this game");
}

#[test]
fn a_dry_run_and_an_overtaken_ruling_change_nothing() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.play(game, "e4 e5");
    let before = club.table(game);
    let dry_run =
        || club.store.noting_letters(|| Ok(rule(&club, request(game, Ruling::TakeBack(1)), false)));
    assert_eq!(club.store.dry_run(dry_run).unwrap().1.len(), 2);
    assert!(
        rule(
            &club,
            RulingRequest { expect_ply: Some(1), ..request(game, Ruling::TakeBack(1)) },
            false
        )
        .unwrap_err()
        .contains("ply 2")
    );
    assert!(club.serve().is_empty() && club.table(game) == before);
}

#[test]
fn a_ruling_that_makes_no_sense_is_refused_with_the_reason() {
    let mut club = TestClub::new();
    let game = club.start("four-handed", &FOUR);
    let refusals = [
        (Ruling::TakeBack(1), "cannot be taken back"),
        (Ruling::Move("h2-h9".into()), "h2-h4"),
        (Ruling::Resume, "not paused"),
        (Ruling::Time(Seat::new(1), -11 * DAY), "no time at all"),
        (Ruling::Reopen, "not over"),
        (Ruling::Dismiss, "no open case"),
        (Ruling::Reverse(4), "no ruling 4"),
        (Ruling::Result(vec![Seat::new(0), Seat::new(1)]), "white,yellow"),
        (Ruling::Substitute(Seat::new(0), Holder::Player(PlayerId(2))), "already sits"),
    ];
    for (ruling, why) in refusals {
        assert!(rule(&club, request(game, ruling), false).unwrap_err().contains(why), "{why}");
    }
}

#[test]
fn every_ruling_reaches_the_table_and_can_be_reversed() {
    let white = Seat::new(0);
    let rulings = |club: &TestClub| {
        [
            Ruling::TakeBack(2),
            Ruling::Move("e2-e3".into()),
            Ruling::Time(white, 2 * DAY),
            Ruling::Leave(white, club.now(), crate::time::later(club.now(), DAY)),
            Ruling::Pause,
            Ruling::Substitute(Seat::new(1), Holder::Player(PlayerId(5))),
            Ruling::Result(vec![white, Seat::new(2)]),
            Ruling::Annul,
        ]
    };
    let mut club = TestClub::new();
    for ruling in rulings(&club) {
        let game = club.start_on("four-handed", &FOUR, strict("10d", OnTimeout::Forfeit));
        club.play(game, "h2-h3 b7-c7 g13-g12 m8-l8");
        let standing = |club: &TestClub| {
            let table = club.table(game);
            (
                club.moves(game),
                table.status(),
                table.deadline(),
                table.players_in_turn(),
                table.verdict.map(|verdict| verdict.winners),
            )
        };
        let (before, kind) = (standing(&club), ruling.kind());
        let letters = club.rule(game, ruling);
        assert!(FOUR.iter().all(|name| to(&letters, name).says("For good reason")), "{kind:?}");
        let ruled = standing(&club);
        assert_ne!(ruled, before, "{kind:?}");
        club.rule(game, Ruling::Reverse(1));
        assert_eq!(standing(&club), before, "{kind:?}");
        club.rule(game, Ruling::Reverse(2));
        assert_eq!(standing(&club), ruled, "{kind:?}, reversed twice");
    }
}

#[test]
fn a_take_back_reopens_a_mate_and_reversing_it_mates_again() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.play(game, FOOLS_MATE);
    assert!(
        rule(&club, request(game, Ruling::Reopen), false).unwrap_err().contains("take a move back")
    );
    club.rule(game, Ruling::TakeBack(2));
    club.play(game, "e4");
    club.rule(game, Ruling::Reverse(1));
    assert_eq!((club.moves(game).len(), club.winners(game)), (4, Some(vec![1])));
}
