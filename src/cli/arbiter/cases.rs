//! Cases, and the timeline of a game.

use anyhow::{Context as _, Result};
use serde_json::json;

use crate::cli::context::{Context, columns};
use crate::cli::view::{self, LogLine};
use crate::club::{Club, GameView, LoadedGame, Transaction};
use crate::game::condition_line;
use crate::ids::CaseId;
use crate::ids::GameId;
use crate::ids::PlayerId;
use crate::store::{Case, LetterRow, MailRow, PrivateNote, variant_name};
use crate::store::{LetterStatus, MailStatus};
use crate::text::fold::shortened;
use crate::text::one_line;
use crate::wording::Narrator;

fn name(tx: &Transaction, player: Option<PlayerId>) -> Result<Option<String>> {
    player.map(|id| Ok(tx.store.player(id)?.name)).transpose()
}

fn case_json(tx: &Transaction, case: &Case) -> Result<serde_json::Value> {
    Ok(json!({
        "id": case.id, "game": case.game, "kind": case.kind, "player": name(tx, case.player)?,
        "reason": case.reason, "opened": case.opened, "closed": case.closed,
    }))
}

pub fn list(context: &Context, closed_too: bool) -> Result<()> {
    let club = context.club()?;
    let (tx, cases) = (club.tx(), club.store.cases(closed_too)?);
    let row = |case: &Case| {
        let state = if case.closed.is_some() { "closed" } else { "open" }.into();
        let (player, reason) =
            (name(&tx, case.player)?.unwrap_or_default(), shortened(&one_line(&case.reason), 60));
        Ok([
            case.id.to_string(),
            case.game.to_string(),
            variant_name(case.kind),
            state,
            club.zone.in_figures(case.opened),
            player,
            reason,
        ])
    };
    let rows = cases.iter().map(row).collect::<Result<Vec<_>>>()?;
    let values = cases.iter().map(|case| case_json(&tx, case)).collect::<Result<Vec<_>>>()?;
    context.show(&values, || match rows.is_empty() {
        true => "No case is open.".into(),
        false => columns(["Case", "Game", "Kind", "State", "Opened", "Player", "Reason"], rows),
    })
}

pub fn show_case(context: &Context, id: CaseId, with_private: bool) -> Result<()> {
    let club = context.club()?;
    let case = club.store.case(id)?.with_context(|| {
        format!("there is no case {id}; `fourpost arbiter cases --all` lists them")
    })?;
    show_timeline(context, &club, case.game, Some(&case), with_private)
}

fn mail_line(tx: &Transaction, mail: &MailRow, with_private: bool) -> LogLine {
    let (zone, handling) = (tx.zone, &mail.handling);
    let time = |time: Option<_>| time.map_or("never".into(), |time| zone.in_figures(time));
    let read = match handling.reading.as_str() {
        _ if handling.is_private && !with_private => {
            "It holds conditional moves or private talk (shown with --private).".into()
        }
        _ if mail.status == MailStatus::Parked => format!("It is PARKED: {}", handling.outcome),
        "" => format!("We read no command. Outcome: {}", handling.outcome),
        lines => format!("We read: {}. Outcome: {}", lines.replace('\n', " / "), handling.outcome),
    };
    let suspect =
        if handling.is_suspect { " It held the current ticket and a LEGAL MOVE." } else { "" };
    let sender = handling
        .sender
        .as_deref()
        .filter(|sender| !sender.is_empty())
        .unwrap_or("an unknown sender");
    let text = format!(
        "Mail {} arrived from {sender} (claimed {}, handled {}). {read}{suspect}",
        mail.id,
        handling.claimed.map_or("no date".into(), |claimed| zone.in_figures(claimed)),
        time(mail.handled),
    );
    LogLine { at: mail.arrived, kind: "mail".into(), text: one_line(&text), r#move: None }
}

fn letter_line(tx: &Transaction, letter: &LetterRow) -> Result<LogLine> {
    let to = name(tx, letter.player)?.unwrap_or_else(|| letter.recipient.clone());
    let problem =
        letter.problem.as_ref().map(|problem| format!(" ({problem})")).unwrap_or_default();
    let status = variant_name(letter.status);
    let status = if letter.status == LetterStatus::Sent { status } else { status.to_uppercase() };
    let text = format!("Letter {} to {to}, {status}{problem}: {}", letter.id, letter.subject);
    Ok(LogLine {
        at: letter.sent.unwrap_or(letter.queued),
        kind: "letter".into(),
        text: one_line(&text),
        r#move: None,
    })
}

fn timeline(tx: &Transaction, game: &GameView, with_private: bool) -> Result<Vec<LogLine>> {
    let mut mail = tx.store.mail_about(game.id)?;
    let events = view::log_lines(tx, game.id, with_private)?;
    let began = events.first().map(|first| first.at).unwrap_or_default();
    for player in game.state.players_in_turn() {
        mail.extend(tx.store.parked_mail_of(player, began)?);
    }
    // Within one second, a mail comes before its events and those before their letters.
    let mut lines: Vec<_> =
        mail.iter().map(|mail| mail_line(tx, mail, with_private)).chain(events).collect();
    for letter in tx.store.letters_about(game.id)? {
        lines.push(letter_line(tx, &letter)?);
    }
    for PrivateNote { at, by, text } in tx.store.private_notes(game.id)? {
        let by = if by.is_empty() { by } else { format!(" by {by}") };
        let text = one_line(&format!("Private note{by}: {text}"));
        lines.push(LogLine { at, kind: "note".into(), text, r#move: None });
    }
    lines.sort_by_key(|line| line.at);
    Ok(lines)
}

pub fn show_timeline(
    context: &Context,
    club: &Club,
    game: GameId,
    case: Option<&Case>,
    with_private: bool,
) -> Result<()> {
    let tx = club.tx();
    let loaded = LoadedGame::load(&tx, game)?;
    let game = loaded.view(tx.store)?;
    let lines = timeline(&tx, &game, with_private)?;
    let mut plans = Vec::new();
    for player in game.state.players_in_turn().into_iter().filter(|_| with_private) {
        let name = tx.store.player(player)?.name;
        let given = loaded.update.plans.of(player);
        plans.extend(
            given.iter().map(|steps| format!("{name} has given: {}", condition_line(steps))),
        );
    }
    let mut parts = Vec::new();
    if let Some(case) = case {
        let state = case
            .closed
            .map_or("open".into(), |closed| format!("closed {}", club.zone.in_figures(closed)));
        let player = name(&tx, case.player)?.map(|name| format!(", {name}")).unwrap_or_default();
        let opened = club.zone.in_figures(case.opened);
        parts.push(format!(
            "Case {}: {}{player}; opened {opened}, {state}\n| {}",
            case.id,
            variant_name(case.kind),
            one_line(&case.reason)
        ));
    }
    parts.push(format!(
        "{}\n{}",
        view::game_heading(&game),
        view::game_text(&Narrator::new(&game, tx.zone), tx.now)
    ));
    parts.push(view::timeline(&tx, &lines));
    parts.extend((!plans.is_empty()).then(|| plans.join("\n")));
    let case = case.map(|case| case_json(&tx, case)).transpose()?;
    let value = json!({
        "case": case,
        "game": view::game_json(&tx, &game)?,
        "timeline": lines,
        "conditions": with_private.then_some(&plans),
    });
    context.show(&value, || parts.join("\n\n"))
}
