//! One line of an arbiter's mail as a ruling. He may write it as on the command line, or leave out the flags and
//! quotation marks.

use super::grammar::{Asked, CaseContext, bare, is_flag, unquoted};
use crate::club::arbiters::rulings;
use crate::club::{CaseChoice, Decision, Refusal, RulingRequest, members};
use crate::game::{Ruling, parse_signed_span};
use crate::text::fold::shortened;

const NAMES: &[&str] = &[
    "takeback",
    "move",
    "time",
    "leave",
    "pause",
    "resume",
    "substitute",
    "result",
    "annul",
    "reopen",
    "dismiss",
    "reverse",
];

/// None if the words are no attempt at a ruling. With it comes the line, as far as his reason.
pub fn read(words: &[&str], case: &CaseContext) -> Option<(String, Asked)> {
    // The ruling itself, its reason and its note.
    let (mut parts, mut part) = (<[Vec<&str>; 3]>::default(), 0);
    let (mut force, mut cases, mut ply) = (false, Vec::new(), None);
    let mut words = words.iter().copied();
    while let Some(word) = words.next() {
        let flag = |name| is_flag(word, name);
        let mut value = || bare(words.next().unwrap_or_default());
        match () {
            () if flag("reason") || (part == 0 && bare(word) == "because") => part = 1,
            () if flag("note") => part = 2,
            () if flag("force") => force = true,
            () if flag("case") => cases.extend(value().split(',').map(|it| it.parse().ok())),
            () if flag("expect-ply") => ply = Some(value()),
            // He always gets a dry run first, and his ticket says who he is.
            () if flag("dry-run") => {}
            () if flag("by") => drop(value()),
            () => parts[part].push(word),
        }
    }
    let [head, reason, note] = parts.map(|part| part.join(" "));
    let (name, arguments) = named(&head)?;
    let request = |arguments: &[&str]| {
        let cases = CaseChoice::of(cases.iter().copied().collect::<Option<_>>()?);
        let expect_ply = ply.as_deref().map(str::parse).transpose().ok()?;
        let (game, reason) = (case.game.id, unquoted(&reason));
        let ruling = ruling(&name, arguments, case).transpose()?;
        Some(ruling.map(|ruling| RulingRequest { game, ruling, reason, expect_ply, cases }))
    };
    // He may have copied the game's number from the handbook's commands.
    let less_the_game =
        arguments.split_first().filter(|(first, _)| bare(first) == case.game.id.to_string());
    let whole = match (&name[..], less_the_game) {
        ("takeback" | "reverse" | "leave", _) | (_, None) => request(&arguments),
        _ => None,
    };
    let shown = shortened(head.trim_end_matches([',', ':', '.']), 80);
    let asked = match whole.or_else(|| request(less_the_game?.1)) {
        Some(_) if reason.is_empty() => Asked::Faulty(Refusal::BecauseMissing(shown.clone())),
        Some(request) => {
            Asked::Rule { request, force, note: (!note.is_empty()).then(|| unquoted(&note)) }
        }
        // A sentence may well begin with "time" or "move".
        None if reason.is_empty() && arguments.len() > 3 => return None,
        None => Asked::Faulty(Refusal::UnclearRuling(shown.clone())),
    };
    Some((shown, asked))
}

/// The ruling's name, and the words after it.
fn named(head: &str) -> Option<(String, Vec<&str>)> {
    let words = head.trim_end_matches([',', ':', '.']).split(' ');
    let words: Vec<&str> =
        words.map(|word| word.trim_matches('"')).filter(|it| *it != "-").collect();
    let (first, second) = (bare(words.first()?), words.get(1).map(|word| bare(word)));
    let (name, taken) = match (first.as_str(), second.as_deref()) {
        ("take", Some("back")) => ("takeback", 2),
        ("take-back", _) => ("takeback", 1),
        ("draw", None) | ("both", Some("lose")) | ("double", Some("forfeit" | "loss")) => {
            ("result", 0)
        }
        (name, _) => (name, 1),
    };
    NAMES.contains(&name).then(|| (name.into(), words[taken..].to_vec()))
}

/// None if the arguments do not fit a ruling of that name.
fn ruling(name: &str, arguments: &[&str], case: &CaseContext) -> Decision<Option<Ruling>> {
    let CaseContext { tx, game, lang } = case;
    let seat = |name: &str| game.update.seat_named(&bare(name));
    let without = |fillers: &'static str| {
        let mut words: Vec<_> = arguments.iter().flat_map(|it| it.split(',')).map(bare).collect();
        words.retain(|word| !word.is_empty() && !fillers.split('|').any(|filler| filler == word));
        words.join(" ")
    };
    let rest = arguments.get(1..).unwrap_or_default().join(" ");
    Ok(match (name, arguments) {
        ("takeback", _) => without("plies|ply|moves|move").parse().ok().map(Ruling::TakeBack),
        ("move", [_, ..]) => {
            let is_flat = game.update.rules.board().is_flat();
            Some(Ruling::Move(lang.lexicon().move_in_english_on(&arguments.join(" "), is_flat)))
        }
        ("time", [name, _, ..]) if let Ok(span) = parse_signed_span(&rest) => {
            Some(Ruling::Time(seat(name)?, span))
        }
        ("leave", [name, _, ..]) => Some(rulings::leave(tx, seat(name)?, &rest)?),
        ("substitute", [name, _, ..]) => {
            Some(Ruling::Substitute(seat(name)?, members::holder_named(tx.store, &rest)?))
        }
        ("result", _) => match &without("winners|winner|wins|win|and|a|for|sides")[..] {
            "" => None,
            "draw" | "drawn" => Some(Ruling::Result(Vec::new())),
            "both lose" | "both-lose" | "loss both" | "double forfeit" | "double loss" | "0-0" => {
                Some(Ruling::BothLose)
            }
            winners => {
                Some(Ruling::Result(winners.split(' ').map(seat).collect::<Result<_, _>>()?))
            }
        },
        ("reverse", [number]) => number.parse().ok().map(Ruling::Reverse),
        ("pause", []) => Some(Ruling::Pause),
        ("resume", []) => Some(Ruling::Resume),
        ("annul", []) => Some(Ruling::Annul),
        ("reopen", []) => Some(Ruling::Reopen),
        ("dismiss", []) => Some(Ruling::Dismiss),
        _ => None,
    })
}
