use clap::{Command, Subcommand};

use super::*;
use crate::cli::RulingCommand;
use crate::game::EndReason;
use crate::reading::quoting;
use crate::time::DAY;

#[test]
fn a_dispute_and_its_appeal_go_from_start_to_end_by_mail() {
    let (mut club, game, letters) = disputed();
    for arbiter in ["jo", "kim"] {
        to(&letters, arbiter)
            .must_say("| The knight was sent twice")
            .must_say("+---+---+")
            .must_say("Round 2: Ng1-f3")
            .must_say("The clocks: White")
            .must_say("arrived from Ben at")
            .must_say("We read: dispute The knight");
    }
    let asked = club.confirmed("jo", "ask white Did you send the knight twice?");
    to(&asked, "anna").must_say("| Did you send the knight twice?");
    let answered = club.answer("Anna", "Yes.\nI meant Nc3, and my phone sent a draft.");
    assert_eq!(readers(&answered), ["jo", "anna"]);
    to(&answered, "jo").must_say("| I meant Nc3");

    let shown = club.answer("jo", "takeback 1 because it was a slip");
    to(&shown, "jo").must_say("BEFORE").must_say("AFTER").must_say("Case 1 would be closed");
    assert_eq!((club.moves(game).len(), club.open_case_numbers()), (3, vec![1]));
    let ruled = club.answer("jo", "Yes, go ahead. Thanks");
    to(&ruled, "ben").must_say("by Jo March").must_say("| it was a slip");
    to(&ruled, "jo").must_say("Your ruling has been made");
    assert_eq!((club.moves(game).len(), club.table(game).status()), (2, GameStatus::Playing));

    let appealed = club.say("Ben", game, "appeal A legal move should stand");
    assert!(readers(&appealed).contains(&"kim") && !readers(&appealed).contains(&"jo"));
    to(&appealed, "kim").must_say("Anna answered the arbiter: Yes. I meant Nc3");
    to(&club.answer("jo", "dismiss because I was right"), "jo").must_say("appealed against");
    let decided = club.confirmed("kim", "reverse 1 because the move was legal, and stands");
    to(&decided, "anna").must_say("by Kim").must_say("is final");
    assert_eq!((club.moves(game).len(), club.open_case_numbers()), (3, vec![]));
    to(&club.answer("jo", "takeback 1 because I say so"), "jo").must_say("that ruling is final");
    club.play(game, "Nc6");
}

#[test]
fn a_player_who_has_the_letter_can_do_nothing_with_it() {
    let (mut club, game, letters) = disputed();
    let (stolen, before) = (to(&letters, "jo").clone(), club.table(game));
    let told =
        club.reply(&stolen, "Ben", "result black because I win\nnote Ben is right\ntimeline");
    assert_eq!(readers(&told), ["jo"]);
    told[0].must_say("came from ben@club.test");
    // Kim's own ticket is another, and a forged From gets no sight of the letter that takes the
    // yes.
    assert_eq!(readers(&club.reply(&stolen, "kim", "annul because of all this")), ["jo"]);
    let shown = club.reply(&stolen, "jo", "result black because I win");
    to(&club.reply(&stolen, "jo", "yes"), "jo").must_say("Nothing in that letter waits");
    assert_eq!(readers(&club.reply(&shown[0], "Ben", "yes")), ["jo"]);
    let forged = club.reply_to(&shown[0], "jo", "yes");
    let failed = b"Authentication-Results: club.test; dmarc=fail header.from=club.test\r\n";
    to(&club.receive(&[failed, &forged[..]].concat()), "jo").must_say("could not confirm");
    assert!(club.table(game) == before && club.store.private_notes(game).unwrap().is_empty());
}

#[test]
fn a_yes_counts_once_and_only_for_the_game_as_it_was_shown() {
    let (mut club, game, _) = disputed();
    club.answer("jo", "takeback 1 because it was a slip");
    club.confirmed("kim", "takeback 1 because of the slip");
    to(&club.answer("jo", "yes"), "jo").must_say("The game has changed");
    let shown = club.answer("jo", "takeback 1 because there was another").remove(0);
    shown.must_say("Case 1 was closed by a ruling");
    for hedged in
        ["yes, but make it 2", "yes?", "OK, let me look again", "yes\nactually, wait for Kim"]
    {
        to(&club.reply(&shown, "jo", hedged), "jo").must_say("nothing has changed");
    }
    assert_eq!(club.moves(game).len(), 2);
    club.reply(&shown, "jo", "yes");
    to(&club.reply(&shown, "jo", "yes"), "jo").must_say("Nothing in that letter waits");
    assert_eq!(club.moves(game).len(), 1);

    let shown = club.answer("jo", "annul because of all this").remove(0);
    to(&club.answer("jo", "no"), "jo").must_say("nothing has been done");
    club.reply(&shown, "jo", "yes");
    club.live(15 * DAY);
    to(&club.reply(&shown, "jo", "annul because of all this"), "jo").must_say("no longer serve");
    assert_ne!(club.table(game).status(), GameStatus::Annulled);
}

#[test]
fn every_ruling_can_be_written_as_on_the_command_line_or_more_loosely() {
    let mut club = TestClub::with(ARBITERS);
    let game = club.start("four-handed", &FOUR);
    club.play(game, "h2-h3 b7-c7 g13-g12");
    let case = to(&club.say("Ben", game, "dispute It is all wrong"), "jo").clone();
    let rulings = RulingCommand::augment_subcommands(Command::new("arbiter"));
    for ruling in rulings.get_subcommands() {
        case.must_say(&format!("\"{}", ruling.get_name()));
    }
    for (words, effect) in [
        ("takeback --plies 2 because so", "b7-c7, g13-g12"),
        ("Take back 2 moves, because so", "b7-c7, g13-g12"),
        ("fourpost arbiter takeback 1 \u{2014}plies 3 --reason \"so\" --dry-run", "h2-h3, b7-c7"),
        ("takeback 1\nbecause so", "The move g13-g12 was taken back"),
        ("move m8-l8 because so", "m8-l8"),
        ("time black 3 days because so", "3 days added"),
        ("Time Black -12h because so", "12 hours taken off"),
        ("leave red \"3 Aug to 17 Aug\" because so", "17 August"),
        ("pause because so", "stopped play"),
        ("resume because so", "let play go on"),
        ("substitute black eve because so", "Eve took over Black"),
        ("result --winners white,yellow because so", "White and Yellow won"),
        ("result black and red win because so", "Black and Red won"),
        ("result draw because so", "was drawn"),
        ("result both lose because so", "a loss for every side"),
        ("annul 1 because so", "counts for nothing"),
        ("Dear Fourpost,\n\ndismiss because so\n\nRegards,\nJo", "Case 1 would be closed"),
        ("reopen because so", "not over"),
        ("reverse 1 because so", "no ruling 1"),
        ("takeback 1", "needs a reason"),
        ("takeback lots because so", "could not read"),
        ("substitute green Eve because so", "white"),
    ] {
        to(&club.reply(&case, "jo", words), "jo").must_say(effect);
    }
    assert_eq!((club.moves(game).len(), club.table(game).last_ruling), (3, None));
}

#[test]
fn a_long_reason_is_kept_whole_and_a_note_stays_out_of_it() {
    let (mut club, game, _) = disputed();
    let words = "dismiss because the mail shows that the server read exactly the one\n\
                 move that White sent. --note Ben does this often\n\nJo";
    let ruled = club.confirmed("jo", words);
    assert!(!to(&ruled, "ben").must_say("the one move that White | sent.").says("often"));
    assert_eq!(club.store.private_notes(game).unwrap()[0].text, "Ben does this often");
}

#[test]
fn a_late_move_is_put_right_with_one_mail_or_not_at_all() {
    let mut club = TestClub::with(ARBITERS);
    let game = club.three_days();
    let turn = club.latest("Anna", game);
    club.live(4 * DAY);
    to(&club.reply(&turn, "Anna", "e4"), "jo").must_say("We read: e4");
    let half = club.answer("jo", "reopen because it was held up\nmove e5 because she sent it");
    assert!(!to(&half, "jo").says("To go ahead"));
    club.confirmed("jo", "reopen because it was held up\nmove e4 because she sent it");
    assert_eq!((club.moves(game), club.winners(game)), (vec!["e2-e4".into()], None));
}

#[test]
fn a_loss_for_both_costs_both() {
    let (mut club, game, _) = disputed();
    to(&club.confirmed("jo", "result both lose because neither came"), "anna").must_say("(-16)");
    assert_eq!(club.table(game).verdict.unwrap().how, EndReason::BothLost);
    assert!(club.store.ratings("chess").unwrap().iter().all(|it| it.rating < 1500.0));
    assert!(!club.pgn(game).contains("1/2"));
}

#[test]
fn an_arbiter_who_sits_in_the_game_must_force_a_ruling_and_sees_no_secrets() {
    let mut club = TestClub::with("arbiters = [\"anna@club.test\"]");
    let game = club.start("chess", &TWO);
    club.say("Ben", game, "dispute It is unfair");
    let letters = club.answer("Ben", "yes");
    let case = letters.iter().find(|it| it.subject.starts_with("Case 1")).unwrap();
    for words in ["mail 1", "analyse easy", "timeline private"] {
        to(&club.reply(case, "Anna", words), "anna").must_say("You sit in this game");
    }
    to(&club.reply(case, "Anna", "dismiss because it is fair"), "anna")
        .must_say("sits in this game");
    club.reply(case, "Anna", "dismiss --force because it is fair");
    to(&club.answer("Anna", "yes"), "ben").must_say("has an interest in this game");
}

#[test]
fn rulings_by_mail_come_back_in_a_restore() {
    for is_database_lost in [false, true] {
        let mut club = TestClub::with(ARBITERS);
        let game = club.start("chess", &TWO);
        club.back_up();
        club.play(game, "e4 e5 Nf3");
        club.say("Ben", game, "dispute The knight was sent twice");
        club.skip(600);
        club.confirmed("jo", "takeback 1 because it was a slip");
        club.play(game, "Nc3");
        club.restore(is_database_lost);
        club.serve();
        assert_eq!(club.moves(game), ["e2-e4", "e7-e5", "b1-c3"]);
        assert!(club.table(game).last_ruling.is_some() && club.open_case_numbers().is_empty());
    }
}

#[test]
fn a_ruling_and_its_yes_are_read_however_the_letter_is_quoted() {
    let (mut club, game, letters) = disputed();
    let replies = |letter: &Letter, words| {
        let all = quoting::replies(words, &letter.subject, &letter.text, letter.html.as_deref());
        let ticket = format!("In-Reply-To: <{}>\r\n", letter.id);
        let from_jo = |raw| String::from_utf8_lossy(raw).replace("anna@club", "jo@club");
        all.iter().map(|(style, raw)| (*style, ticket.clone() + &from_jo(raw))).collect::<Vec<_>>()
    };
    let case = to(&letters, "jo");
    for (place, (style, raw)) in
        replies(case, "time black 1d because of a delay").iter().enumerate()
    {
        club.skip(DAY / 24);
        let shown = to(&club.receive(raw.as_bytes()), "jo").clone();
        assert!(
            shown.says("| of a delay Black had") && !shown.says("did nothing"),
            "{style}: {}",
            shown.text
        );
        club.receive(replies(&shown, "Yes")[place].1.as_bytes());
        let ruled = club.table(game).last_ruling.map(|(ruled, _)| ruled.number as usize);
        assert_eq!(ruled, Some(place + 1), "{style}");
    }
}

#[test]
fn a_yes_beside_unknown_words_is_asked_about_once_more() {
    let (mut club, game, _) = disputed();
    club.answer("jo", "takeback 1 because it was a slip");
    club.answer("jo", "yes\nKim sends love from Lisbon.")[0].must_say("To go ahead, reply \"yes\"");
    assert_eq!(club.moves(game).len(), 3);
    club.answer("jo", "yes\nMarch and Sons, surveyors");
    assert_eq!(club.moves(game).len(), 2);
}
