use super::*;
use crate::club::seasons;
use crate::game::SeatFate;
use crate::store::seasons::Withdrawal;
use crate::time::DAY;

fn withdraw(club: &mut TestClub, name: &str, results: Withdrawal) -> Result<Vec<Letter>> {
    club.mailroom.decide(|tx| seasons::withdraw(tx, "spring", name, results, SeatFate::Annul))?;
    Ok(club.serve())
}

/// Anna and Max share Anna's mailbox, so each must answer a letter of their own.
fn play_out(club: &mut TestClub, game: GameId) {
    for text in BLACK_WINS.split(' ') {
        match club.name_on_move(game).as_str() {
            name @ ("Anna" | "Max") => club.reply(&club.latest_for(name, game), "Anna", text),
            name => club.say(name, game, text),
        };
    }
    assert_eq!(club.winners(game), Some(vec![1]));
}

#[test]
fn a_season_goes_through_a_death_a_withdrawal_and_a_shared_mailbox() {
    let mut club = TestClub::new();
    club.share("Max", "Anna");
    open(&mut club, "chess", &["Anna", "Max", "Ben", "Cleo", "Dev", "Eve"], limited(1));
    live(&club).into_iter().for_each(|game| play_out(&mut club, GameId(game)));

    let since = club.sent.len();
    let letters = club.retire("Dev", SeatFate::Offer, true);
    let news = club_letters(&letters);
    to(&news, "eve").must_say("Dev is no longer playing").must_say("3 games that had not started");
    let letters = withdraw(&mut club, "Cleo", Withdrawal::ResultsStand).unwrap();
    to(&club_letters(&letters), "cleo")
        .must_say("You are no longer playing")
        .must_say("game is struck");
    let again = withdraw(&mut club, "Cleo", Withdrawal::ResultsVoid).unwrap_err();
    assert!(again.to_string().contains("already withdrawn"));

    while let Some(&first) = live(&club).first() {
        match live(&club).into_iter().map(GameId).find(|&it| !club.table(it).is_paused()) {
            Some(game) => play_out(&mut club, game),
            None => assert!(!club.live(15 * DAY).is_empty() && !live(&club).contains(&first)),
        }
    }
    club.live(WEEK);
    assert!(club.sent.iter().any(|it| it.to == "secretary" && it.says("Spring")));
    close(&mut club);
    let table = table(&club);
    for row in &table.rows {
        let has_gone = ["Cleo", "Dev"].contains(&row.names[0].as_str());
        assert!(row.withdrawn == has_gone && row.forfeits == 0, "{row:?}");
        assert!(if has_gone { row.played == 0 } else { row.played >= 3 }, "{row:?}");
    }
    assert!(table.is_final() && !readers(&club.sent[since..]).contains(&"dev"));
}

#[test]
fn a_withdrawal_can_strike_his_results_from_the_table() {
    let mut club = TestClub::new();
    open(&mut club, "chess", &["Ben", "Cleo", "Dev"], limited(1));
    let winner = starters(&club, GameId(1)).remove(1);
    play_out(&mut club, GameId(1));
    let loser = starters(&club, GameId(1)).remove(0);
    assert!(withdraw(&mut club, "Eve", Withdrawal::ResultsVoid).is_err());
    withdraw(&mut club, &loser, Withdrawal::ResultsVoid).unwrap();
    assert!(ranking(&club).contains(&format!("1 {winner} 0")));
    assert_eq!(club.store.ratings("chess").unwrap().len(), 2);
}

#[test]
fn a_loss_for_both_scores_nothing() {
    let mut club = TestClub::new();
    open(&mut club, "chess", &["Ben", "Cleo"], Choices::default());
    club.rule(GameId(1), Ruling::BothLose);
    assert!(table(&club).rows.iter().all(|row| row.points == 0.0 && row.lost == 1));
}

#[test]
fn the_results_of_an_entrant_who_has_played_under_half_are_struck() {
    for (games, struck) in [(1, true), (2, false)] {
        let mut club = TestClub::new();
        open(&mut club, "chess", &FOUR, Choices::default());
        let his = club.store.games_of(club.member("Dev").id, true).unwrap();
        his[..games].iter().for_each(|&game| drop(club.rule(game, Ruling::Result(vec![]))));
        club.retire("Dev", SeatFate::Annul, true);
        assert_eq!(table(&club).rows.iter().all(|row| row.played == 0), struck);
    }
}

#[test]
fn an_entrant_is_neither_offered_nor_given_a_rivals_seat() {
    let mut club = TestClub::new();
    open(&mut club, "chess", &FOUR, Choices::default());
    let letters = club.retire("Dev", SeatFate::Offer, true);
    let offered: Vec<_> = letters.iter().filter(|it| it.says("\"sit ")).map(|it| &it.to).collect();
    assert!(!offered.is_empty() && offered.iter().all(|name| *name == "eve"), "{offered:?}");
    let anna = club.member("Anna").id;
    let mut free = club.store.games_with_free_seats().unwrap().into_iter();
    let game = free.find(|&game| club.table(game).seat_of(anna).is_none()).unwrap();
    to(&club.say_to_club("Anna", &format!("sit {game}")), "Anna")
        .must_say("season that you have entered");
    let substitute =
        Ruling::Substitute(club.table(game).free_seats()[0], crate::game::Holder::Player(anna));
    assert!(
        club.try_rule(game, None, substitute).err().unwrap().to_string().contains("for a rival")
    );
}

#[test]
fn a_replacement_plays_again_the_games_that_were_struck() {
    let mut club = TestClub::new();
    open(&mut club, "chess", &FOUR, limited(1));
    club.rule(club.store.games_of(club.member("Dev").id, true).unwrap()[0], win_for(&[0]));
    club.retire("Dev", SeatFate::Annul, true);
    let (dev, eve) = (club.member("Dev"), club.member("Eve"));
    let replace = |tx: &crate::club::Transaction| {
        seasons::replace(tx, &seasons::named(tx.store, "spring")?, &dev, &eve)
    };
    assert_eq!(club.decide(replace), 3);
    assert!(club.mailroom.decide(replace).unwrap_err().to_string().contains("has not withdrawn"));
    while let Some(&game) = live(&club).first() {
        club.rule(GameId(game), win_for(&[0]));
    }
    let rows = table(&club).rows;
    assert!(rows.iter().all(|row| row.played == if row.withdrawn { 0 } else { 3 }), "{rows:?}");
}

#[test]
fn the_players_hear_that_a_struck_game_will_not_count_though_a_substitute_finishes_it() {
    let mut club = TestClub::new();
    open(&mut club, "chess", &FOUR, Choices::default());
    let letters = club.retire("Dev", SeatFate::Offer, true);
    assert!(letters.iter().any(|it| it.to == "anna" && it.says("will not count in the table")));
}

#[test]
fn a_game_that_is_played_again_counts_once_towards_half_of_an_entrants_games() {
    let mut club = TestClub::new();
    open(&mut club, "chess", &["Anna", "Ben", "Cleo"], Choices::default());
    withdraw(&mut club, "Cleo", Withdrawal::ResultsStand).unwrap();
    club.rule(GameId(live(&club)[0]), win_for(&[0]));
    let (cleo, eve) = (club.member("Cleo"), club.member("Eve"));
    club.decide(|tx| seasons::replace(tx, &seasons::named(tx.store, "spring")?, &cleo, &eve));
    withdraw(&mut club, "Anna", Withdrawal::ResultsStand).unwrap();
    assert_eq!(table(&club).rows.iter().map(|row| row.played).sum::<usize>(), 2);
}

#[test]
fn games_against_those_who_withdrew_first_are_not_counted_as_unplayed() {
    let mut club = TestClub::new();
    open(&mut club, "chess", &FOUR, Choices::default());
    for name in ["Cleo", "Dev"] {
        withdraw(&mut club, name, Withdrawal::ResultsStand).unwrap();
    }
    club.rule(GameId(live(&club)[0]), win_for(&[0]));
    club.retire("Ben", SeatFate::Offer, true);
    assert_eq!(club.store.withdrawals(1.into()).unwrap()[&1], Withdrawal::ResultsStand);
}

#[test]
fn a_pair_whose_games_have_all_started_can_have_a_replacement() {
    for fate in [SeatFate::Offer, SeatFate::Annul] {
        let mut club = TestClub::new();
        let pairs = Choices { format: Some(Format::Pairs), ..Choices::default() };
        open(&mut club, "four-handed", &FOUR, pairs);
        let games = live(&club).len();
        club.retire("Dev", fate, true);
        let (dev, eve) = (club.member("Dev"), club.member("Eve"));
        club.decide(|tx| seasons::replace(tx, &seasons::named(tx.store, "spring")?, &dev, &eve));
        club.serve();
        for game in live(&club).into_iter().filter(|_| fate == SeatFate::Offer).collect::<Vec<_>>()
        {
            club.say_to_club("Eve", &format!("sit {game}"));
        }
        assert_eq!(club.store.games_of(eve.id, true).unwrap().len(), games);
        assert!(table(&club).rows.iter().all(|row| !row.withdrawn));
    }
}
