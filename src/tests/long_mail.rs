//! One mail can cost only so much, and whatever is cut short says so.

use super::*;

fn lines(count: u32, line: impl Fn(u32) -> String) -> String {
    (1..=count).map(line).collect::<Vec<_>>().join("\n")
}

#[test]
fn the_conditions_of_one_mail_share_one_search_and_plain_ones_are_still_kept() {
    let mut club = TestClub::new();
    let game = club.start("four-handed", &FOUR);
    club.play(game, "h2-h4");
    let words = "if * * * then h4-h9\nif * * * then h4-h10\nif * * * then h4-h5";
    let letters = club.say("Anna", game, words);
    let answer = to(&letters, "Anna").must_say("so long to check");
    assert_eq!(answer.text.matches("so long").count(), 1);
    answer.must_say("From this board, if * * * then h4-h5");
}

#[test]
fn a_mail_can_try_only_three_lines() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    let letters = club.say("Anna", game, "try a3\ntry b3\ntry c3\ntry d3");
    assert!(!to(&letters, "Anna").must_say("c2-c3").must_say("3 lines").says("d2-d3"));
}

#[test]
fn a_list_that_is_cut_says_so() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.store
        .write(|| {
            (0..101)
                .for_each(|_| _ = club.start_unsent("chess", &["Anna", "Cleo"], Terms::default()));
            Ok(club.store.connection().execute("UPDATE letters SET status = 'dropped'", [])?)
        })
        .unwrap();
    to(&club.say("Anna", game, "games"), "Anna").must_say("2 more are left out");
    let mistakes = lines(7, |count| format!("give white {count} {count}"));
    to(&club.say("Ben", game, &mistakes), "Ben").must_say("than are listed here");
}
