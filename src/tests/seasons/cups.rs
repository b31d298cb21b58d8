//! Knock-outs, from their entries to their finals.

use super::*;
use crate::club::seasons;
use crate::club::secretary::departures;
use crate::game::{Holder, OnTimeout, SeatFate};
use crate::league::{Advancement, TieState};
use crate::store::seasons::Withdrawal;
use crate::tests::strict;
use crate::time::DAY;

const THREE: [&str; 3] = ["Anna", "Ben", "Cleo"];

fn states(club: &TestClub) -> Vec<TieState> {
    table(club).bracket.unwrap().ties.into_iter().map(|tie| tie.state).collect()
}

fn draw(club: &mut TestClub, game: i64) -> Vec<Letter> {
    let names = starters(club, GameId(game));
    names.iter().map(|name| club.say(name, GameId(game), "draw")).last().unwrap()
}

/// Cleo has White against Ben in game 1, and Anna has a bye.
fn cup_of_three() -> TestClub {
    let mut club = TestClub::new();
    open(&mut club, "chess", &THREE, knock_out());
    club
}

/// Cleo has beaten Ben and begun the final, and then game 1 is given to Ben.
fn contested() -> TestClub {
    let mut club = cup_of_three();
    club.rule(GameId(1), win_for(&[0]));
    club.say("Ben", GameId(1), "appeal I had the better game");
    let letters = club_letters(&club.rule(GameId(1), win_for(&[1])));
    to(&letters, "secretary").must_say("game 2 would not have been played");
    for name in ["Ben", "Cleo"] {
        to(&letters, name).must_say("The secretary will decide");
    }
    assert_eq!(live(&club), [2]);
    club
}

#[test]
fn a_cup_goes_by_mail_from_open_entries_to_its_final() {
    let mut club = TestClub::new();
    club.add("Finn");
    club.seed_in_order("chess", &["Ben", "Cleo", "Dev"]);
    let friendly = club.start("chess", &["Anna", "Eve"]);
    club.play(friendly, BLACK_WINS);

    let invitations = invite(&mut club, "chess", knock_out());
    for name in ["Anna", "Finn", "Ben", "Cleo", "Dev", "Eve"] {
        let letters = club.reply(to(&invitations, name), name, "enter");
        to(&letters, name).must_say("You have entered \"Spring\".");
    }
    to(&club.answer("Finn", "withdraw"), "Finn").must_say("You are not entered");

    let letters = club_letters(&start(&mut club));
    assert_eq!(readers(&letters), ["eve", "ben", "cleo", "dev", "anna"]);
    to(&letters, "Eve")
        .must_say("Tie 1: Dev (4) against Anna (5).")
        .must_say("Byes: Eve (1), Ben (2), Cleo (3).")
        .must_say("Tie 2: Eve (1) against the winner of tie 1.");
    assert_eq!(
        [2, 3].map(|game| starters(&club, GameId(game))),
        [["Anna", "Dev"], ["Cleo", "Ben"]]
    );

    let letters = club_letters(&club.play(GameId(2), WHITE_WINS));
    to(&letters, "Anna").must_say("You are through");
    to(&letters, "Dev").must_say("You are out");
    club.play(GameId(4), WHITE_WINS);

    assert!(club_letters(&draw(&mut club, 3)).is_empty());
    club.latest("Ben", GameId(5)).must_say("It is a replay");
    assert_eq!(starters(&club, GameId(5)), ["Ben", "Cleo"]);
    let letters = club_letters(&draw(&mut club, 5));
    to(&letters, "Cleo").must_say("Ben won on seeding, after draws in games 3 and 5.");

    let letters = club_letters(&club.play(GameId(6), WHITE_WINS));
    to(&letters, "Anna").must_say("You have won \"Spring\"");
    to(&letters, "Dev").must_say("has been won by Anna");
    to(&club.live(WEEK), "secretary").must_say("No game of the season");
    let ranks: Vec<_> = table(&club).rows.iter().map(|row| (row.rank, row.seed.unwrap())).collect();
    assert_eq!(ranks, [(1, 5), (2, 2), (3, 1), (3, 3), (5, 4)]);
    to(&club.say_to_club("Finn", "standings"), "Finn").must_say("Anna won game 6.");
}

#[test]
fn an_annulled_game_is_played_again_in_the_same_seats_and_is_no_draw() {
    let mut club = cup_of_three();
    club.rule(GameId(1), Ruling::Annul);
    assert_eq!(starters(&club, GameId(2)), ["Cleo", "Ben"]);
    draw(&mut club, 2);
    assert_eq!(starters(&club, GameId(3)), ["Ben", "Cleo"]);
}

#[test]
fn a_loss_for_both_puts_both_out() {
    let mut club = cup_of_three();
    club.rule(GameId(1), Ruling::BothLose);
    assert_eq!(states(&club), [TieState::Empty, TieState::Decided(0, Advancement::Walkover)]);
}

#[test]
fn a_forfeit_loses_the_tie_and_a_substitute_wins_it_for_the_entrant() {
    let mut club = TestClub::new();
    let terms = strict("3d", OnTimeout::Forfeit);
    open(&mut club, "chess", &THREE, Choices { terms, limit: Some(1), ..knock_out() });
    club.live(4 * DAY);
    assert_eq!(starters(&club, GameId(2)), ["Ben", "Anna"]);
    let eve = Holder::Player(club.member("Eve").id);
    club.rule(GameId(2), Ruling::Substitute(Seat::new(0), eve));
    to(&club_letters(&club.play(GameId(2), WHITE_WINS)), "Ben").must_say("You have won");
}

#[test]
fn a_withdrawal_or_a_retirement_gives_a_walkover_and_no_seat_is_offered() {
    let mut club = cup_of_three();
    let (results, fate) = (Withdrawal::ResultsStand, SeatFate::Offer);
    club.decide(|tx| seasons::withdraw(tx, "spring", "Ben", results, fate));
    let letters = club_letters(&club.serve());
    to(&letters, "Cleo").must_say("Cleo won by walkover");
    to(&letters, "Ben").must_say("Game 1 is annulled");
    assert_eq!(starters(&club, GameId(2)), ["Cleo", "Anna"]);
    for name in ["Anna", "Cleo"] {
        club.decide(|tx| departures::retire(tx, name, fate, true));
        assert_eq!(table(&club).bracket.unwrap().winner(), Some(2));
    }
    assert!(live(&club).is_empty());
}

#[test]
fn someone_who_is_forgotten_is_withdrawn_when_his_game_falls_due() {
    let mut club = cup_of_three();
    club.decide(|tx| departures::forget(tx, "Anna"));
    let letters = club_letters(&club.play(GameId(1), WHITE_WINS));
    assert!(!to(&letters, "Cleo").must_say("(1, withdrawn)").must_say("You have won").says("Anna"));
}

#[test]
fn no_kept_letter_has_the_bracket_with_a_forgotten_name() {
    let club = cup_of_three();
    let letters_with = |club: &TestClub| -> u32 {
        let sql = "SELECT count(*) FROM letter_texts WHERE text LIKE '%Cleo%'";
        club.store.connection().query_row(sql, [], |row| row.get(0)).unwrap()
    };
    assert!(letters_with(&club) > 0);
    club.decide(|tx| departures::forget(tx, "Cleo"));
    assert_eq!(letters_with(&club), 0);
}

#[test]
fn a_tie_waits_for_a_suspended_player_and_follows_a_merged_one() {
    let mut club = cup_of_three();
    club.suspend("Anna", true);
    club.play(GameId(1), WHITE_WINS);
    to(&club.live(WEEK), "secretary").must_say("It is short of 1 game");
    club.decide(|tx| departures::merge(tx, "Cleo", "Eve"));
    club.suspend("Anna", false);
    assert_eq!(
        club.decide(|tx| seasons::resume(tx, &seasons::named(tx.store, "spring")?)),
        [GameId(2)]
    );
    assert_eq!(starters(&club, GameId(2)), ["Eve", "Anna"]);
}

#[test]
fn a_closed_cup_starts_no_further_round() {
    let mut club = cup_of_three();
    close(&mut club);
    let letters = club_letters(&club.play(GameId(1), WHITE_WINS));
    to(&letters, "Anna").must_say("Cleo won game 1.").must_say("closed before it was decided");
    assert!(live(&club).is_empty());
}

#[test]
fn the_next_round_waits_while_a_result_is_before_the_arbiter() {
    let mut club = TestClub::new();
    open(&mut club, "chess", &FOUR, knock_out());
    club.play(GameId(1), WHITE_WINS);
    club.say("Anna", GameId(1), "dispute I never sent that");
    club.play(GameId(2), WHITE_WINS);
    assert!(live(&club).is_empty());
    assert!(club_letters(&club.rule(GameId(1), Ruling::Dismiss)).is_empty());
    assert_eq!(starters(&club, GameId(3)), ["Dev", "Cleo"]);
}

#[test]
fn after_an_appeal_annulling_the_later_game_starts_the_right_one() {
    let mut club = contested();
    club.rule(GameId(2), Ruling::Annul);
    assert_eq!(starters(&club, GameId(3)), ["Ben", "Anna"]);
}

#[test]
fn after_an_appeal_the_later_game_counts_only_once_the_secretary_lets_it_stand() {
    let mut club = contested();
    club.play(GameId(2), WHITE_WINS);
    assert_eq!(table(&club).bracket.unwrap().winner(), None);
    club.decide(|tx| seasons::uphold(tx, &seasons::named(tx.store, "spring")?));
    to(&club.serve(), "Cleo").must_say("You have won");
}

#[test]
fn both_players_of_the_changed_game_hear_that_the_later_one_stands() {
    let mut club = contested();
    club.decide(|tx| seasons::uphold(tx, &seasons::named(tx.store, "spring")?));
    let letters = club.serve();
    to(&letters, "Ben").must_say("you are out in spite of your result");
    to(&letters, "Cleo").must_say("You are through");
}

#[test]
fn a_result_changed_after_the_close_is_put_to_the_secretary_too() {
    let mut club = cup_of_three();
    for game in [1, 2] {
        club.rule(GameId(game), win_for(&[0]));
    }
    close(&mut club);
    to(&club.rule(GameId(1), win_for(&[1])), "secretary").must_say("game 2 would not have been");
    club.decide(|tx| seasons::uphold(tx, &seasons::named(tx.store, "spring")?));
    to(&club.serve(), "Anna").must_say("has been won by Cleo");
}

#[test]
fn pairs_stay_together() {
    let mut club = TestClub::new();
    club.add("Finn");
    open(&mut club, "vierschach", &["Anna", "Ben", "Cleo", "Dev", "Eve", "Finn"], knock_out());
    assert_eq!(starters(&club, GameId(1)), ["Eve", "Cleo", "Finn", "Dev"]);
    let letters = club_letters(&club.rule(GameId(1), win_for(&[0, 2])));
    to(&letters, "Finn").must_say("Eve and Finn won game 1.");
    assert_eq!(starters(&club, GameId(2)), ["Eve", "Anna", "Finn", "Ben"]);
    let (results, fate) = (Withdrawal::ResultsStand, SeatFate::Offer);
    club.decide(|tx| seasons::withdraw(tx, "spring", "Eve", results, fate));
    let letters = club_letters(&club.serve());
    assert!(letters.iter().any(|it| it.to == "finn" && it.says("Eve is no longer playing")));
    to(&letters, "Ben").must_say("Anna and Ben won by walkover");
}

#[test]
fn the_computer_fills_a_short_table_and_never_goes_through() {
    let mut club = TestClub::new();
    open(&mut club, "corner", &["Anna", "Ben", "Cleo", "Dev", "Eve"], knock_out());
    let game = GameId(1);
    assert!(matches!(club.table(game).holder(Seat::new(2)), Some(Holder::Computer(_))));
    let resign = |club: &mut TestClub, name| {
        club.say(name, game, "resign");
        club.answer(name, "yes");
    };
    resign(&mut club, "Eve");
    let (rules, board) = (club.tx().rules("corner", &[]).unwrap(), club.table(game).board);
    let first = crate::chess::notation::plain(&rules, board.legal(&rules)[0]);
    club.say("Dev", game, &first);
    resign(&mut club, "Dev");
    club.rule(game, win_for(&[2]));
    assert_eq!(starters(&club, GameId(2)), ["Dev", "Cleo", "Ben", "Anna"]);
}

#[test]
fn a_restore_brings_back_the_bracket() {
    for is_lost in [false, true] {
        let mut club = TestClub::new();
        open(&mut club, "chess", &FOUR, knock_out());
        club.back_up();
        draw(&mut club, 2);
        club.play(GameId(1), WHITE_WINS);
        club.play(GameId(3), BLACK_WINS);
        club.play(GameId(4), "e4");
        let (before, letter) = (table(&club).bracket, club.latest("Cleo", GameId(4)));
        club.restore(is_lost);
        club.serve();
        assert_eq!(table(&club).bracket, before);
        club.reply(&letter, "Cleo", "e5");
        assert_eq!(club.moves(GameId(4)).len(), 2);
    }
}

#[test]
fn equal_ratings_are_seeded_by_lot() {
    let first_seed = |_| {
        let mut club = TestClub::new();
        let cup = proposal(&club, "chess", &FOUR, knock_out()).unwrap();
        club.decide(|tx| seasons::open(tx, &cup));
        club.serve();
        club.store.entrants(table(&club).id).unwrap()[0]
    };
    // By chance, this would fail once in a million million runs.
    assert!((0..20).map(first_seed).any(|seed| seed.0 != 1));
}

#[test]
fn those_whose_game_was_let_stand_keep_their_places_if_it_is_annulled_later() {
    let mut club = contested();
    club.decide(|tx| seasons::uphold(tx, &seasons::named(tx.store, "spring")?));
    let (results, fate) = (Withdrawal::ResultsStand, SeatFate::Annul);
    club.decide(|tx| seasons::withdraw(tx, "spring", "Anna", results, fate));
    let told = club.serve().into_iter().filter(|it| it.says("You have won"));
    assert_eq!(Vec::from_iter(told.map(|it| it.to)), ["cleo"]);
}

#[test]
fn a_substitute_cannot_win_a_tie_for_someone_who_has_withdrawn() {
    let mut club = cup_of_three();
    let eve = Holder::Player(club.member("Eve").id);
    club.rule(GameId(1), Ruling::Substitute(Seat::new(0), eve));
    let letters = club_letters(&club.retire("Ben", SeatFate::Offer, true));
    to(&letters, "Cleo").must_say("Cleo won by walkover");
}
