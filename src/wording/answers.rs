//! The answers to a member's questions, in the markup of letters.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;

use super::board_letter::last;
use super::help::help;
use super::markup::bullets;
use super::record::fen_block;
use super::time::moment;
use super::{Narrator, Reader, rulebook, seasons, set_start, typed};
use crate::chess::notation::{self, Notation};
use crate::chess::variants::Definition;
use crate::club::{Answer, GameView, LegalMoves, RatingRow, Score};
use crate::game::{ConditionStep, condition_line};
use crate::language::{CommandTable, Language, Worded, say, yes_or_no};
use crate::text::capitalised;

pub fn answer(reader: &Reader, answer: &Answer) -> Result<String> {
    let lang = reader.lang;
    Ok(match answer {
        Answer::LegalMoves(legal) => legal_moves(lang, legal, reader.settings().notation),
        Answer::Preview { game, moves } => {
            let tried = last(&game.state.recent, *moves);
            let tried = tried.iter().map(|record| lang.played(record.long())).join(", ");
            let narrator = Narrator::new(game, reader.club_zone).in_language(lang);
            let heading = say!(lang, "preview", moves = tried);
            bullets(&heading, narrator.dangers().into_iter().chain([narrator.whose_turn()]))
        }
        Answer::Threats => say!(lang, "threats-marked"),
        Answer::Page => say!(lang, "board-page-attached"),
        Answer::History(score) => history(reader, score),
        Answer::Record(_) => say!(lang, "record-attached"),
        Answer::ReviewComing => say!(lang, "review-coming"),
        Answer::Fen(fen) => fen_block(fen),
        Answer::Conditions(all) if all.is_empty() => say!(lang, "no-conditions"),
        Answer::Conditions(all) => {
            bullets(&say!(lang, "conditions"), all.iter().map(|steps| condition(lang, steps)))
        }
        Answer::Games(games) if games.is_empty() => say!(lang, "no-games"),
        Answer::Games(games) => {
            let list =
                bullets(&say!(lang, "games"), games.iter().map(|game| own_game(reader, game)));
            list + "\n\n" + &say!(lang, "games-how")
        }
        Answer::Tables(games) if games.is_empty() => say!(lang, "no-tables"),
        Answer::Tables(games) => {
            bullets(&say!(lang, "tables"), games.iter().map(|game| open_table(reader, game)))
        }
        Answer::Members(members) if members.is_empty() => say!(lang, "members-none"),
        Answer::Members(members) => {
            let line = |(name, games): &(String, Vec<String>)| {
                if games.is_empty() {
                    return say!(lang, "members-line-new", name);
                }
                let games = lang.list(games.iter().map(|it| lang.game(it)));
                say!(lang, "members-line", name, games)
            };
            bullets(&say!(lang, "members"), members.iter().map(line))
        }
        Answer::Help(topic) => help(reader, topic.as_deref())?,
        Answer::Variants(games) => {
            let line = |game: &Arc<Definition>| {
                let name = lang.lexicon().words_from_english(&[CommandTable::Games], &game.name);
                say!(lang, "variants-line", title = lang.game(&game.title), name)
            };
            bullets(&say!(lang, "variants"), games.iter().map(line))
                + "\n\n"
                + &say!(lang, "variants-how")
        }
        Answer::Rules(rules) => rulebook::page(lang, rules),
        Answer::Settings { player, values, addresses, year, leave_left } => {
            let values = values.iter().map(|(name, value)| {
                let value = typed::setting_value(lang, name, value);
                say!(lang, "setting", name = typed::setting(lang, name), value)
            });
            let (addresses, main) = (lang.list(addresses), &player.address);
            let addresses = say!(lang, "settings-addresses", addresses, main);
            let leave = say!(lang, "settings-leave", year, left = leave_left);
            bullets(&say!(lang, "settings", name = &player.name), values.chain([addresses, leave]))
        }
        Answer::Ratings { game, rows } if rows.is_empty() => {
            say!(lang, "no-ratings", game = lang.game(game))
        }
        Answer::Ratings { game, rows } => bullets(
            &say!(lang, "ratings", game = lang.game(game)),
            rows.iter().map(|(place, row)| rating(lang, *place, row)),
        ),
        Answer::Standings { tables, others } => seasons::standings(lang, tables, others),
        Answer::Cut { answer: list, left_out } => {
            self::answer(reader, list)? + "\n\n" + &say!(lang, "list-cut", count = left_out)
        }
        Answer::AlreadyMember(name) => say!(lang, "already-member", name),
    })
}

pub fn condition(lang: &Language, steps: &[ConditionStep]) -> String {
    say!(lang, "condition", line = lang.typed(&condition_line(steps)))
}

/// The moves so far, a round to a line.
pub(super) fn history(reader: &Reader, score: &Score) -> String {
    let (lang, narrator, records) =
        (reader.lang, reader.narrator(&score.game), score.line.records().collect::<Vec<_>>());
    let start = set_start(lang, narrator.rules, &narrator.state.setup.start);
    let start = start.map(|start| start + "\n\n").unwrap_or_default();
    let Some(first) = records.first() else { return start + &say!(lang, "no-moves-yet") };
    let rounds = records.chunk_by(|a, b| a.round == b.round).map(|round| {
        // From a set position, dots stand for the seats that had moved before it.
        let before = score.line.start.position().turn().index();
        let mut moves =
            vec!["...".to_owned(); if round[0].round == first.round { before } else { 0 }];
        for record in round {
            moves.push(narrator.shown(record));
            for &seat in &record.lost_turns {
                moves.push(say!(lang, "history-lost-turn", seat = narrator.title(seat)));
            }
        }
        say!(lang, "history-round", round = round[0].round, moves = moves.join(", "))
    });
    start + &bullets(&say!(lang, "history"), rounds)
}

/// A man to a line.
fn legal_moves(lang: &Language, legal: &LegalMoves, notation: Notation) -> String {
    let LegalMoves { rules, board, moves, square, is_supposed } = legal;
    let man_on = |square| Some((board.position().man_at(square)?, rules.square_name(square)));
    let mut by_man: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for &legal in moves {
        let man = match legal.from().and_then(man_on) {
            Some((man, square)) => {
                let (man, kind) = (man.kind.words(lang), lang.man_key(man.kind));
                capitalised(&say!(lang, "legal-man", man, kind, square))
            }
            None => say!(lang, "legal-reserve"),
        };
        by_man.entry(man).or_default().push(match notation {
            Notation::Long => lang.played(&notation::long(rules, board, legal)),
            _ => lang.lexicon().shown(&notation::write(rules, board, legal), notation),
        });
    }
    let lines = by_man.into_iter().map(|(man, moves)| format!("{man}: {}", moves.join(", ")));
    let Some((man, square)) = square.and_then(man_on) else {
        let seat =
            board.to_move().map(|seat| lang.seat(rules.seat_title(seat))).unwrap_or_default();
        return bullets(&say!(lang, "legal-all", seat), lines);
    };
    let seat = lang.seat(rules.seat_title(man.seat));
    let kind = lang.man_key(man.kind);
    let man = man.kind.words(lang);
    let supposed = yes_or_no(*is_supposed);
    if moves.is_empty() {
        return say!(lang, "legal-none", seat, man, kind, square, supposed);
    }
    bullets(&say!(lang, "legal-marked", seat, man, kind, square, supposed), lines)
}

fn own_game(reader: &Reader, game: &GameView) -> String {
    let (lang, narrator) = (reader.lang, reader.narrator(game));
    let (title, turn) = (lang.game(game.rules.title()), narrator.whose_turn());
    let line = say!(lang, "games-line", number = game.id.0, game = title, turn);
    match game.state.deadline_to_tell().filter(|_| narrator.is_awaited()) {
        Some(at) => {
            line + " " + &say!(lang, "games-deadline", deadline = moment(lang, reader.zone, at))
        }
        None => line,
    }
}

fn open_table(reader: &Reader, view: &GameView) -> String {
    let (lang, state, free) = (reader.lang, &view.state, view.state.free_seats());
    let seated = state.seats().filter(|seat| !free.contains(seat));
    let players = lang.list(seated.map(|seat| reader.narrator(view).name(state.holder(seat))));
    let game = typed::title_and_options(lang, view.rules.title(), &state.setup.options);
    let wanted = match state.has_begun() {
        true => say!(lang, "tables-substitute", round = state.board.round()),
        false => say!(lang, "tables-seats", count = free.len()),
    };
    let clock = typed::option(lang, &state.setup.control.clock.to_string());
    let line = say!(lang, "tables-line", number = view.id.0, game, clock, players, wanted);
    // Sitting down accepts the game, so its start must be known before.
    let start = set_start(lang, &view.rules, &state.setup.start).filter(|_| !state.has_begun());
    let unrated = state.setup.is_unrated.then(|| say!(lang, "terms-unrated"));
    start.or(unrated).into_iter().fold(line, |line, start| line + " " + &start)
}

fn rating(lang: &Language, place: usize, row: &RatingRow) -> String {
    let (name, rating, games) = (&row.name, format!("{:.0}", row.rating), row.games);
    match row.percent_on_time {
        Some(percent) => say!(lang, "ratings-line-timed", place, name, rating, games, percent),
        None => say!(lang, "ratings-line", place, name, rating, games),
    }
}
