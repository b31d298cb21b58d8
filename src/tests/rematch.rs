use super::*;
use crate::game::Ruling;

const NEXT: GameId = GameId(2);

fn seated(club: &TestClub, game: GameId) -> Vec<String> {
    let view = crate::club::GameView::load(&club.tx(), game).unwrap();
    crate::wording::Narrator::new(&view, &club.zone).player_names()
}

#[test]
fn a_rematch_has_the_same_terms_and_the_other_colours() {
    let mut club = TestClub::new();
    let game = club.start_on("tess setup=wide", &TWO, strict("3d", OnTimeout::Forfeit));
    to(&club.say("Anna", game, "rematch"), "Anna").must_say("played to its end");
    to(&club.rule(game, Ruling::Result(vec![])), "Anna").must_say("\"rematch\" to play again");
    let letters = club.say("Anna", game, "Rematch");
    assert_eq!(to(&letters, "Anna").game(), Some(NEXT));
    assert_eq!(to(&letters, "Ben").subject, "An invitation to TessChess against Anna [#2]");
    club.say("Ben", NEXT, "yes");
    assert_eq!(seated(&club, NEXT), ["Ben", "Anna"]);
    assert_eq!(club.table(NEXT).setup, club.table(game).setup);
    assert_eq!(club.name_on_move(NEXT), "Ben");
}

#[test]
fn when_all_ask_for_a_rematch_there_is_one_game_and_partners_stay() {
    let mut club = TestClub::new();
    let game = club.start("four-handed", &FOUR);
    club.rule(game, Ruling::Result(vec![]));
    for name in ["Cleo", "Cleo", "Anna", "Ben", "Dev"] {
        club.say(name, game, "rematch");
    }
    assert_eq!(club.store.all_games().unwrap(), [game, NEXT]);
    assert_eq!(club.table(NEXT).status(), GameStatus::Playing);
    assert_eq!(seated(&club, NEXT), ["Ben", "Cleo", "Dev", "Anna"]);
}

#[test]
fn the_computer_plays_a_rematch_at_once_and_a_suspended_member_none() {
    let mut club = TestClub::new();
    let game = club.start("chess", &["Anna", "computer:easy"]);
    club.rule(game, Ruling::Result(vec![]));
    club.say("Anna", game, "rematch");
    assert_eq!((club.moves(NEXT).len(), club.name_on_move(NEXT)), (1, "Anna".into()));

    let game = club.start("chess", &TWO);
    club.play(game, FOOLS_MATE);
    club.suspend("Ben", true);
    let letters = club.say("Anna", game, "rematch");
    to(&letters, "Anna").must_say("That could not be done.");
    assert_eq!(club.store.all_games().unwrap().len(), 3);
}

#[test]
fn a_rematch_can_be_asked_for_in_words_once_the_game_is_over() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    assert_eq!(readers(&club.say("Anna", game, "Fancy a rematch?")), ["anna"]);
    club.play(game, "f3 e5 g4 Qh4");
    let letters = club.say("Anna", game, "Well played! Fancy a rematch?");
    assert_eq!(to(&letters, "Ben").game(), Some(GameId(2)));
}

#[test]
fn a_confirmed_rematch_leaves_the_mails_other_commands_with_the_old_game() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.play(game, FOOLS_MATE);
    club.fresh("Anna", "", "#1 rematch\n#1 dispute I never sent that move");
    club.answer("Anna", "yes");
    assert_eq!(club.store.open_cases(game).unwrap().len(), 1);
    assert!(club.table(GameId(2)).is_live());
}
