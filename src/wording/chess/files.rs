//! What is wrong with a game's file, in English, as all that the command line says is.

use crate::chess::variants::{Fault, FileProblem, ImportError, LARGEST_FILE, Wanted};
use crate::language::{Worded, english};

/// "line 7: `men.A.moves` ..."
pub fn file_fault(Fault { path, line, problem }: &Fault) -> String {
    let (key, lang) = (format!("`{}`", path.join(".")), english());
    let said = match problem {
        FileProblem::TooLarge => {
            format!("a game's file may have {} KB at most", LARGEST_FILE / 1024)
        }
        FileProblem::Syntax(why) => {
            format!("{why}; write each setting as key = \"text\", key = 12 or key = true")
        }
        FileProblem::UnknownKey(Some(meant)) => {
            format!("unknown key {key}; did you mean `{meant}`?")
        }
        FileProblem::UnknownKey(None) => {
            format!("unknown key {key}; docs/secretary/new-games.md lists the keys")
        }
        FileProblem::Misplaced => {
            format!("{key} is a key of the whole game; move it above the first [heading]")
        }
        FileProblem::Missing if path.len() == 1 => {
            format!("{key} is missing; give it, or name a game that has it in `extends`")
        }
        FileProblem::Missing => format!("{key} is missing"),
        FileProblem::Needs(what) => format!("{key} must be {}", wanted(what)),
        FileProblem::UnknownParent(name) => {
            format!("there is no game called {name:?}; `fourpost variant list` shows them")
        }
        FileProblem::UnknownOption(name) => {
            format!("the game that it extends has no option {name:?}")
        }
        FileProblem::NoSuchMan(letter) => {
            format!("{key} names {letter:?}, but `men` has no man with that capital")
        }
        FileProblem::NotAZone(word) => format!(
            "in {key}, {word:?} is not on this board; write squares such as e4, blocks such as d1-f3, \"rank 2\", \"ranks 6-8\", \"last rank\" or the name of a zone"
        ),
        FileProblem::Movement(error) => format!("in {key}, {}", error.words(lang)),
        FileProblem::Position(error) => format!("in {key}: {}", error.words(lang)),
        FileProblem::StartIsOver => {
            format!("in {key}, the game is over already, or the first player cannot move")
        }
        FileProblem::Shared => format!("{key} cannot be told from another's; give each its own"),
        FileProblem::CannotGoWith(other) => {
            format!("{key} cannot be played together with `{other}`")
        }
        FileProblem::OnlyWith(other) => {
            format!("{key}, as it stands here, can be played only with `{other}`")
        }
        FileProblem::TooManyKings(most) => {
            format!("{key} gives an army more kings than these rules can guard, which is {most}")
        }
        FileProblem::TooManyDirections(most) => {
            format!("{key} gives an army more than {most} directions in all")
        }
        FileProblem::Perft { depth, stated, counted } => {
            format!("{key} gives {stated} at depth {depth}, but we count {counted}")
        }
    };
    line.map_or(said.clone(), |line| format!("line {line}: {said}"))
}

pub fn import_error(error: &ImportError) -> String {
    match error {
        ImportError::NoSection => "the file has no section of that name".into(),
        ImportError::UnknownParent(name) => {
            format!("its parent {name:?} is neither earlier in the file nor a game that we know")
        }
        ImportError::Key(key) => {
            format!("we cannot play `{}` as it is set, or it is mistyped", key.escape_debug())
        }
        ImportError::Together(one, other) => {
            format!("we cannot play `{one}` together with `{other}` as they are set")
        }
        ImportError::Unplayable(fault) => {
            format!("in our own keys, {}", file_fault(&Fault { line: None, ..fault.clone() }))
        }
    }
}

fn wanted(what: &Wanted) -> String {
    match what {
        Wanted::Text(most) => format!("one line of text in quotes, of {most} characters at most"),
        Wanted::Name(most) => format!("a name of letters, digits, spaces and hyphens, of {most} characters at most"),
        Wanted::Number(least, most) => format!("a whole number from {least} to {most}"),
        Wanted::TrueOrFalse => "true or false, without quotes".into(),
        Wanted::Table => "a table, such as { key = \"text\" }".into(),
        Wanted::List(least, most) if least == most => format!("a list of {most} in square brackets"),
        Wanted::List(least, most) => format!("a list of {least} to {most} in square brackets"),
        Wanted::OneOf(choices) => english().choices(choices.iter().map(|it| format!("{it:?}"))),
        Wanted::Board => "files by ranks, up to \"16x16\", or four axes, up to \"4x4x4x4\"".into(),
        Wanted::OneZone => "true, false, or one zone for all seats".into(),
        Wanted::Files(1) => "the letter of one of the board's files".into(),
        Wanted::Files(count) => format!("{count} small letters from a to p, in their order"),
        Wanted::Letter => "one capital, from A to Z".into(),
        Wanted::King => "the army's king as the board shows him: \"K\", \"k\", \"wK\", \"K'\" or \"K1\"".into(),
        Wanted::Figure => "\"disc\", one or two of the letters KQRBNP, or an SVG path of M, L, C and Z within 0 to 100".into(),
        Wanted::OptionName => "named in small letters, digits and hyphens, perhaps with =, and by no word that a challenge uses".into(),
        Wanted::PlainStart => "the men and the seat on move, with no en passant and no count of moves".into(),
        Wanted::Shuffle => "used with two like back ranks, each full, with one king and two rooks".into(),
        Wanted::SimpleMoves => "an ordinary man who moves alike in all directions, on a board of up to 8x8, since the game has a negotiation".into(),
    }
}
