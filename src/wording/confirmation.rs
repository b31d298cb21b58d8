//! The letter that asks a member to confirm his commands.

use anyhow::Result;
use serde_json::json;

use super::board_letter::BoardLetter;
use super::letters::Button;
use super::markup::quoted;
use super::time::moment;
use super::{Draft, Reader, notes};
use crate::club::{
    Command, Confirmation, Doubt, GameAction, GameView, Note, ParsedCommand, RequestOrigin, Risk,
    TO_CONFIRM, TO_CONFIRM_IN_TIME,
};
use crate::language::{Language, Worded, say};
use crate::text::fold::shortened;
use crate::text::one_line;
use crate::time::{Time, later};

/// Two lines on a phone. More would push the buttons off its first screen.
const LONGEST_GLIMPSE: usize = 64;

pub fn draft(reader: &Reader, confirmation: &Confirmation) -> Result<Draft> {
    let (lang, Confirmation { commands, origin, game, receipt, .. }) = (reader.lang, confirmation);
    let is_offered =
        game.as_ref().zip(reader.player).is_some_and(|(game, me)| game.state.offers_draw_to(me.id));
    let asked = |ParsedCommand { line, command, .. }: &ParsedCommand| match command {
        Command::Game(GameAction::Move(_)) => say!(lang, "confirm-move", line = lang.played(line)),
        Command::Game(GameAction::Resign) => say!(lang, "confirm-resign"),
        _ if is_offered && command.may_take_a_draw() => say!(lang, "confirm-draw"),
        _ => say!(lang, "confirm-line", line = lang.typed(&one_line(line))),
    };
    let warning = |risk| match risk {
        Risk::Resigning => say!(lang, "risk-resigning"),
        Risk::Leaving => say!(lang, "risk-leaving"),
        Risk::Erasing => say!(lang, "risk-erasing"),
        Risk::ChangingAddress => say!(lang, "risk-address"),
    };
    let mut warnings: Vec<_> =
        commands.iter().filter_map(|parsed| parsed.command.risk()).map(warning).collect();
    let is_plain =
        warnings.is_empty() && *origin == RequestOrigin::Member && !confirmation.lacks_ticket;
    let short = if is_plain { ShortQuestion::of(reader, confirmation)? } else { None };
    warnings.extend(receipt.preview.as_ref().map(|_| say!(lang, "confirm-preview")));
    warnings.dedup();
    let sender =
        if let RequestOrigin::UnknownAddress(address) = origin { Some(address) } else { None };
    let (buttons, about_talk) = choices(reader, confirmation);
    let mut all_notes = notes::paragraphs(reader, &receipt.notes)?;
    all_notes.extend(unknown_words(lang, confirmation));
    let facts = json!({
        "name": reader.player.map(|player| &player.name),
        "address": reader.player.map(|player| &player.address),
        "notes": all_notes,
        "short": short,
        "talk": about_talk,
        "game": game.as_ref().map(|game| game.id),
        "in_game": game.is_some(),
        "foreign": sender.is_some() || *origin == RequestOrigin::AnotherMember,
        "sender": sender,
        "may_add": sender.is_some() && !receipt.notes.iter().any(|it| matches!(it, Note::AddressOffered(_))),
        "unverified": *origin == RequestOrigin::Unverified && !confirmation.is_put_again,
        "unsure": commands.iter().any(|parsed| parsed.doubt.is_some()),
        "unticketed": confirmation.lacks_ticket,
        "asked": commands.iter().map(asked).collect::<Vec<_>>(),
        "warnings": warnings,
        "partner": game.as_ref().and_then(|game| reader.narrator(game).partner()),
        "expires": moment(lang, reader.zone, last_moment(reader, confirmation)),
    });
    let draft = match game {
        Some(game) => {
            let subject =
                reader.narrator(game).subject(None, Some(say!(lang, "subject-remark-confirm")));
            let board =
                Some(BoardLetter { reader, game, events: &[], receipt, carried: None }.board());
            Draft { board, ..Draft::game("confirm", &subject, game.id, facts) }
        }
        None => Draft::club("confirm", &say!(lang, "subject-confirm"), facts),
    };
    Ok(Draft { buttons, ..draft })
}

/// Until when his yes is safe. If his clock is running, that may be long before the request expires.
fn last_moment(reader: &Reader, Confirmation { game, asked_at, .. }: &Confirmation) -> Time {
    let is_awaited = |game: &&GameView| reader.narrator(game).is_awaited();
    let deadline = game.as_ref().filter(is_awaited).and_then(|game| game.state.deadline_to_tell());
    let (soonest, expires) = (later(*asked_at, TO_CONFIRM_IN_TIME), later(*asked_at, TO_CONFIRM));
    deadline.map_or(expires, |deadline| deadline.clamp(soonest, expires))
}

/// For a lone move, the question comes first and the explanations go below the board.
#[derive(serde::Serialize)]
struct ShortQuestion {
    question: String,
    /// The start of the words that we did not know.
    glimpse: Option<String>,
    notes: Vec<String>,
}

impl ShortQuestion {
    fn of(reader: &Reader, confirmation: &Confirmation) -> Result<Option<Self>> {
        let (lang, mut others) = (reader.lang, confirmation.receipt.notes.clone());
        let question = others.extract_if(.., |it| matches!(it, Note::DidYouMean { .. })).next();
        let (Some(Note::DidYouMean { meant, is_move: true, doubt }), [_]) =
            (question, &confirmation.commands[..])
        else {
            return Ok(None);
        };
        let unknown = unknown_lines(confirmation).join(" ");
        let glimpse = shortened(&unknown, LONGEST_GLIMPSE);
        let mut notes = vec![doubt.words(lang)];
        notes.extend(unknown_words(lang, confirmation).filter(|_| glimpse != unknown));
        notes.extend(notes::paragraphs(reader, &others)?);
        Ok(Some(Self {
            question: say!(lang, "did-you-mean-move", meant = lang.played(&meant)),
            glimpse: (!glimpse.is_empty()).then(|| quoted(lang, &glimpse)),
            notes,
        }))
    }
}

/// They are left out where they caused no question, and cannot be talk beside a move.
fn unknown_lines(confirmation: &Confirmation) -> Vec<&str> {
    let is_about_them =
        confirmation.commands.iter().any(|it| it.doubt.is_some() || it.command.is_move());
    let lines = confirmation.words.unknown.iter().map(|line| line.text.as_str());
    lines.filter(|_| is_about_them || confirmation.is_put_again).collect()
}

fn unknown_words(lang: &Language, confirmation: &Confirmation) -> Option<String> {
    let lines = Some(unknown_lines(confirmation)).filter(|lines| !lines.is_empty())?;
    Some(format!("{}\n{}", say!(lang, "confirm-unknown-words"), quoted(lang, &lines.join("\n"))))
}

/// The buttons, and the paragraphs that give the same choices to someone who reads only the text.
fn choices(reader: &Reader, confirmation: &Confirmation) -> (Vec<Button>, Vec<String>) {
    let (lang, Confirmation { commands, words, may_talk, .. }) = (reader.lang, confirmation);
    let is_move = matches!(&commands[..], [only] if only.command.is_move());
    let [yes, pass_on, no, chat] =
        ["yes", "yes and pass it on", "no", "set chat on"].map(|it| lang.typed(it));
    let (mut buttons, mut paragraphs) = (Vec::new(), Vec::new());
    let label = if is_move { say!(lang, "button-play") } else { say!(lang, "button-yes") };
    buttons.push((label, yes.clone()));
    // Only what the letter quotes is offered to the table.
    let has_talk = !words.talk.is_empty() && !unknown_lines(confirmation).is_empty();
    if has_talk && *may_talk {
        let label = match is_move {
            true => say!(lang, "button-play-and-pass-on"),
            false => say!(lang, "button-yes-and-pass-on"),
        };
        buttons.push((label, pass_on.clone()));
        paragraphs.push(say!(lang, "confirm-pass-on", line = &pass_on));
    }
    let label = if is_move { say!(lang, "button-do-not-play") } else { say!(lang, "button-no") };
    buttons.push((label, no));
    let is_only_chat = commands.iter().all(|it| it.doubt == Some(Doubt::UnknownWords));
    if has_talk && is_move && is_only_chat && !reader.settings().chat {
        let (label, answer) = match may_talk {
            true => (say!(lang, "button-always-pass-on"), pass_on),
            false => (say!(lang, "button-never-ask"), yes),
        };
        buttons.push((label, format!("{answer}\r\n{chat}")));
        paragraphs.push(say!(lang, "confirm-chat", line = chat));
    }
    (buttons, paragraphs)
}
