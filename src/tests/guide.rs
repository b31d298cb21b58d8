//! The examples in the player's guide and in the help letters do what they say.

use super::*;
use crate::language::{Language, english, shipped};
use crate::text::fold::fold;
use crate::wording::HELP_TOPICS;

const GUIDE: &str = include_str!("../../docs/player/playing.md");

/// In a `mail` block, `Name: words` is a reply to that player's last letter, indented lines go on with it, and
/// `-> Name is told: words` must be in the letter that he then gets. `(GAME: Name Name)` starts a game.
fn act_out(block: &str) {
    let (mut club, mut letters) = (TestClub::with("signup = \"open\""), Vec::new());
    let mut lines = block.lines().peekable();
    while let Some(line) = lines.next() {
        if let Some((game, names)) =
            line.strip_prefix('(').and_then(|line| line.trim_end_matches(')').split_once(": "))
        {
            club.start(game, &names.split(", ").collect::<Vec<_>>());
        } else if let Some((name, words)) =
            line.strip_prefix("-> ").and_then(|line| line.split_once(" is told: "))
        {
            to(&letters, name).must_say(words);
        } else {
            let (name, first) = line.split_once(':').unwrap();
            let mut words = first.trim().to_owned();
            while let Some(more) = lines.next_if(|line| line.starts_with(' ')) {
                words += &format!("\n{}", more.trim());
            }
            let has_a_letter = club.sent.iter().any(|letter| letter.to.eq_ignore_ascii_case(name));
            letters =
                if has_a_letter { club.answer(name, &words) } else { club.fresh(name, "", &words) };
        }
    }
}

#[test]
fn every_exchange_in_the_players_guide_goes_as_printed() {
    let blocks: Vec<_> =
        GUIDE.split("```mail\n").skip(1).map(|rest| rest.split_once("```").unwrap().0).collect();
    assert!(blocks.len() >= 5 && blocks.iter().all(|block| block.contains("-> ")));
    blocks.into_iter().for_each(act_out);
}

#[test]
fn every_command_in_the_guides_tables_is_understood() {
    let first_cells =
        GUIDE.lines().filter_map(|line| line.strip_prefix("| `")?.split(" | ").next());
    let in_guide: Vec<_> = first_cells
        .flat_map(|cell| cell.split('`').step_by(2))
        .filter(|text| !text.is_empty())
        .collect();
    assert!(in_guide.len() > 30);
    for example in in_guide {
        assert!(crate::reading::command(example).is_some(), "{example:?} is not a command");
    }
}

#[test]
fn every_command_in_each_languages_help_is_understood_as_the_english_one_is() {
    let examples = |lang: &Language| -> Vec<_> {
        let topics = HELP_TOPICS.iter().map(|(topic, _)| *topic).chain(["help"]);
        let pages = topics.flat_map(|topic| lang.texts_of(&format!("help/{topic}.hbs")).next());
        let lines = pages.flat_map(str::lines).map(fold);
        let quoted =
            lines.filter_map(|line| Some(line.strip_prefix("- \"")?.split('"').next()?.to_owned()));
        // The first in the help on time are clocks.
        let commands = quoted.filter(|it| {
            !it.starts_with(char::is_numeric) && !["none", "unbegrenzt"].contains(&&it[..])
        });
        commands
            .map(|it| {
                crate::reading::command_in(lang, &it)
                    .unwrap_or_else(|| panic!("{it:?} is not a command"))
            })
            .map(|it| kind_of(&it))
            .collect()
    };
    assert!(examples(english()).len() > 60);
    shipped().all().iter().for_each(|lang| assert_eq!(examples(lang), examples(english())));
}

/// "Game(Say", without the arguments.
fn kind_of(command: &crate::club::Command) -> String {
    format!("{command:?}").split(['(', ' ']).take(2).collect()
}
