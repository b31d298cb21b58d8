//! Letters to arbiters, and from an arbiter to one player.

use anyhow::Result;
use serde_json::json;

use super::assessment::analysis_lines;
use super::boards::Drawn;
use super::markup::{bullets, quoted, verbatim};
use super::rulings::{self, RulingWriter, game_heading};
use super::time::moment;
use super::{Draft, Narrator, Reader, answers, help, notes, refusal};
use crate::club::{
    ArbiterAnswer, ArbiterNote, CaseNotice, GameView, LateMail, Note, TO_CONFIRM, Timeline,
};
use crate::language::{say, yes_or_no};
use crate::store::{NoteKind, PrivateNote, variant_name};
use crate::text::one_line;
use crate::time::{DAY, later};

fn narrator<'a>(reader: &Reader<'a>, game: &'a GameView) -> Narrator<'a> {
    Narrator::new(game, reader.zone).in_language(reader.lang)
}

fn timeline(reader: &Reader, timeline: &Timeline) -> String {
    let lines = narrator(reader, &timeline.score.game).timeline(timeline, true);
    let heading =
        say!(reader.lang, "case-timeline", left_out = timeline.left_out, zone = reader.zone.name());
    bullets(&heading, lines.iter().map(|line| line.dated(reader.zone)))
}

fn late_mail(reader: &Reader, mail: &LateMail) -> Vec<String> {
    let (lang, zone, trail) = (reader.lang, reader.zone, &mail.trail);
    let claimed =
        mail.claimed.map_or_else(|| say!(lang, "case-no-date"), |date| zone.in_figures(date));
    let (confirming, arrived) = (yes_or_no(mail.is_confirmation), zone.in_figures(mail.arrived));
    let mut notes = vec![say!(lang, "case-late-mail", confirming, claimed, arrived)];
    let steps = (!trail.is_empty()).then(|| quoted(lang, &trail.join("\n")));
    notes.extend(steps.map(|steps| say!(lang, "case-trail") + "\n" + &steps));
    notes
}

pub(super) fn case(reader: &Reader, notice: &CaseNotice) -> Result<Draft> {
    let (lang, CaseNotice { case, name, game, others, .. }) = (reader.lang, notice);
    let (narrator, title) = (narrator(reader, game), lang.game(game.rules.title()));
    let mut notes: Vec<_> =
        notice.late_mail.iter().flat_map(|mail| late_mail(reader, mail)).collect();
    let days = (reader.now - case.opened).num_seconds() / DAY;
    notes.extend(notice.answers_other_mail.then(|| say!(lang, "case-not-a-reply")));
    notes.extend((days > 0).then(|| say!(lang, "case-waited", days)));
    notes.extend(others.iter().map(|other| say!(lang, "case-other", case = other.0)));
    notes.extend(notice.sits_in_game.then(|| say!(lang, "case-you-sit")));
    let story = notice.timeline.as_ref();
    let facts = json!({
        "case": case.id, "game": game.id, "title": title, "notes": notes,
        "what": say!(lang, "case-kind", kind = variant_name(case.kind), name),
        "paused": game.state.is_paused(), "reason": quoted(lang, &rulings::case_reason(lang, case, name)),
        "heading": game_heading(lang, game),
        "standing": narrator.caption_with_clocks(reader.now),
        "score": story.map(|story| answers::history(reader, &story.score)),
        "timeline": story.map(|story| timeline(reader, story)),
        "help": help::page(reader, "arbitrating")?,
    });
    let subject = match days {
        0 => say!(lang, "subject-case", case = case.id.0, game = title),
        _ => say!(lang, "subject-case-waiting", case = case.id.0, game = title),
    };
    let board = Some(Drawn::new(&narrator.scene(None, narrator.last_round()), true));
    Ok(Draft { board, ..Draft::game("case", &subject, game.id, facts) })
}

pub(super) fn answer(reader: &Reader, answer: &ArbiterAnswer) -> Result<Draft> {
    let (lang, game, asks) = (reader.lang, &answer.game, answer.asks());
    let notes = answer.notes.iter().map(|note| paragraph(reader, game, note));
    let writer = RulingWriter { lang, zone: reader.zone, now: reader.now, frame: verbatim };
    let boards = answer.notes.iter().filter_map(|note| match note {
        ArbiterNote::Ruled { result, is_trial: true } => Some(writer.before_and_after(result)),
        _ => None,
    });
    let facts = json!({
        "notes": notes.collect::<Result<Vec<_>>>()?, "boards": boards.collect::<Vec<_>>(),
        "asks": asks, "expires": moment(reader.lang, reader.zone, later(reader.now, TO_CONFIRM)),
        "may_reply": answer.key.is_some(),
    });
    let (title, asks_word) = (lang.game(game.rules.title()), yes_or_no(asks));
    let subject = match answer.case {
        Some(case) => {
            say!(lang, "subject-case-answer", asks = asks_word, case = case.0, game = title)
        }
        None => say!(lang, "subject-player-answers", game = title),
    };
    let draft = Draft::game("arbiter", &subject, game.id, facts);
    Ok(if asks { draft.asking_yes_or_no(lang) } else { draft })
}

fn paragraph(reader: &Reader, game: &GameView, note: &ArbiterNote) -> Result<String> {
    let (lang, zone) = (reader.lang, reader.zone);
    let writer = RulingWriter { lang, zone, now: reader.now, frame: verbatim };
    let quoting = |heading: String, words: &str| heading + "\n" + &quoted(lang, words);
    Ok(match note {
        ArbiterNote::Ruled { result, is_trial } => {
            let heading = say!(lang, "arbiter-ruled", trial = yes_or_no(*is_trial));
            heading + "\n\n" + &writer.outcome(result, *is_trial)
        }
        ArbiterNote::Written { word, name, is_trial } => {
            let kind = variant_name(word.kind);
            let heading = match is_trial {
                true => say!(lang, "arbiter-would-write", kind, name),
                false => say!(lang, "arbiter-wrote", kind, name),
            };
            quoting(heading, &word.text)
        }
        ArbiterNote::ClosedAlready(case, at) => {
            say!(lang, "arbiter-case-closed", case = case.0, at = moment(lang, zone, *at))
        }
        ArbiterNote::Dropped => say!(lang, "lead-request-declined"),
        ArbiterNote::Noted(text) => quoting(say!(lang, "arbiter-noted"), text),
        ArbiterNote::Timeline(story) => timeline(reader, story),
        ArbiterNote::Mail(mail, text) => quoting(say!(lang, "arbiter-mail", mail = mail.0), text),
        ArbiterNote::Analysis(analysis) => {
            analysis_lines(lang, analysis, &game.rules, &game.state.board).join("\n")
        }
        ArbiterNote::Standing => writer.standing(game),
        ArbiterNote::Help => help::page(reader, "arbitrating")?,
        ArbiterNote::Refused(why) => one_line(&refusal(lang, zone, why)),
        ArbiterNote::NothingRead(lines) if lines.is_empty() => say!(lang, "arbiter-read-nothing"),
        ArbiterNote::NothingRead(lines) => {
            quoting(say!(lang, "arbiter-found-nothing"), &lines.join("\n"))
        }
        ArbiterNote::Unread(lines) => quoting(say!(lang, "arbiter-unread"), &lines.join("\n")),
        ArbiterNote::PlayerAnswers { name, text } => {
            quoting(say!(lang, "arbiter-player-answers", name, game = game.id.0), text)
        }
    })
}

pub(super) fn to_player(reader: &Reader, game: &GameView, note: &PrivateNote) -> Draft {
    let (lang, kind, title) =
        (reader.lang, variant_name(note.kind), reader.lang.game(game.rules.title()));
    let name = reader.player.map_or("", |player| &player.name);
    let heading = say!(lang, "from-arbiter", kind = &kind, name, game = game.id.0);
    let mut notes = vec![heading + "\n" + &quoted(lang, &note.text)];
    let by = note.by.split('@').next().filter(|by| !by.is_empty());
    notes.extend(by.map(|by| say!(lang, "from-arbiter-by", by = rulings::arbiter_name(lang, by))));
    notes.push(say!(lang, "from-arbiter-how", asks = yes_or_no(note.kind == NoteKind::Question)));
    let subject = say!(lang, "subject-from-arbiter", kind, game = title);
    Draft::game("plain", &subject, game.id, json!({ "notes": notes }))
}

pub(super) fn about_answer(reader: &Reader, game: &GameView, note: &Note) -> Result<Draft> {
    let subject =
        say!(reader.lang, "subject-about-answer", game = reader.lang.game(game.rules.title()));
    let notes = notes::paragraphs(reader, std::slice::from_ref(note))?;
    Ok(Draft::game("plain", &subject, game.id, json!({ "notes": notes })))
}
