//! Cases, and the timeline of a game.

use anyhow::{Context as _, Result};
use serde_json::json;

use crate::cli::context::{Context, columns};
use crate::cli::view::{self, LogLine};
use crate::game::PlayerId;
use crate::service::{Club, Desk, LoadedGame};
use crate::store::{Case, GameId, LetterRow, MailRow, variant_name};
use crate::wording::one_line;

fn name(desk: &Desk, player: Option<PlayerId>) -> Result<Option<String>> {
    player.map(|id| Ok(desk.store.player(id)?.name)).transpose()
}

fn case_json(desk: &Desk, case: &Case) -> Result<serde_json::Value> {
    Ok(json!({
        "id": case.id, "game": case.game, "kind": case.kind, "player": name(desk, case.player)?,
        "reason": case.reason, "opened": case.opened, "closed": case.closed,
    }))
}

pub fn list(context: &Context, closed_too: bool) -> Result<()> {
    let club = context.club()?;
    let (desk, cases) = (club.desk(), club.store.cases(closed_too)?);
    let row = |case: &Case| {
        let state = if case.closed.is_some() { "closed" } else { "open" }.into();
        let (player, reason) = (
            name(&desk, case.player)?.unwrap_or_default(),
            one_line(&case.reason).chars().take(60).collect(),
        );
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
    let values = cases.iter().map(|case| case_json(&desk, case)).collect::<Result<Vec<_>>>()?;
    context.show(&values, || match rows.is_empty() {
        true => "No case is open.".into(),
        false => columns(["Case", "Game", "Kind", "State", "Opened", "Player", "Reason"], rows),
    })
}

pub fn show_case(context: &Context, id: i64, with_private: bool) -> Result<()> {
    let club = context.club()?;
    let case = club.store.case(id)?.with_context(|| {
        format!("there is no case {id}; `fourpost arbiter cases --all` lists them")
    })?;
    show_timeline(context, &club, case.game, Some(&case), with_private)
}

fn mail_line(desk: &Desk, mail: &MailRow, with_private: bool) -> LogLine {
    let (zone, handling) = (&desk.club.zone, &mail.handling);
    let time = |time: Option<_>| time.map_or("never".into(), |time| zone.in_figures(time));
    let read = match handling.reading.as_str() {
        _ if handling.is_private && !with_private => {
            "It holds conditional moves or private talk (shown with --private).".into()
        }
        _ if mail.status == "parked" => format!("It is PARKED: {}", handling.outcome),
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

fn letter_line(desk: &Desk, letter: &LetterRow) -> Result<LogLine> {
    let to = name(desk, letter.player)?.unwrap_or_else(|| letter.recipient.clone());
    let problem =
        letter.problem.as_ref().map(|problem| format!(" ({problem})")).unwrap_or_default();
    let status =
        if letter.status == "sent" { letter.status.clone() } else { letter.status.to_uppercase() };
    let text = format!("Letter {} to {to}, {status}{problem}: {}", letter.id, letter.subject);
    Ok(LogLine {
        at: letter.sent.unwrap_or(letter.queued),
        kind: "letter".into(),
        text: one_line(&text),
        r#move: None,
    })
}

fn timeline(desk: &Desk, open: &LoadedGame, with_private: bool) -> Result<Vec<LogLine>> {
    let mut mail = desk.store.mail_about(open.id)?;
    let events = view::log_lines(desk, open, with_private)?;
    let began = events.first().map(|first| first.at).unwrap_or_default();
    for player in open.state().players_in_turn() {
        mail.extend(desk.store.parked_mail_of(player, began)?);
    }
    // Within one second, a mail comes before its events and those before their letters.
    let mut lines: Vec<_> =
        mail.iter().map(|mail| mail_line(desk, mail, with_private)).chain(events).collect();
    for letter in desk.store.letters_about(open.id)? {
        lines.push(letter_line(desk, &letter)?);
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
    let desk = club.desk();
    let open = desk.open(game)?;
    let (lines, names) = (timeline(&desk, &open, with_private)?, desk.names(open.state(), [])?);
    let mut plans = Vec::new();
    for player in open.state().players_in_turn().into_iter().filter(|_| with_private) {
        let name = desk.store.player(player)?.name;
        plans.extend(
            open.sitting
                .plans
                .of(player)
                .into_iter()
                .map(|plan| format!("{name} has given: {plan}")),
        );
    }
    let mut parts = Vec::new();
    if let Some(case) = case {
        let state = case
            .closed
            .map_or("open".into(), |closed| format!("closed {}", club.zone.in_figures(closed)));
        let player = name(&desk, case.player)?.map(|name| format!(", {name}")).unwrap_or_default();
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
        view::game_heading(&open),
        view::game_text(&open.narrator(&names, &club.zone), desk.now)
    ));
    parts.push(view::timeline(&desk, &lines));
    parts.extend((!plans.is_empty()).then(|| plans.join("\n")));
    let case = case.map(|case| case_json(&desk, case)).transpose()?;
    let value = json!({
        "case": case,
        "game": view::game_json(&desk, &open)?,
        "timeline": lines,
        "conditions": with_private.then_some(&plans),
    });
    context.show(&value, || parts.join("\n\n"))
}
