//! The tables and brackets of seasons, under the names that the public sees.

use serde_json::{Value, json};

use super::game::game_path;
use super::{Catalogue, Page, Roll};
use crate::club::{SeasonRow, SeasonTable};
use crate::ids::{PlayerId, SeasonId};
use crate::language::{Worded, say};
use crate::league::{Bracket, Tie, TieBreak};
use crate::wording::{cups, seasons};

pub(super) fn season_path(number: SeasonId) -> String {
    format!("seasons/{number}.html")
}

/// A page for each season, and an index of them.
pub fn season_pages(
    tables: &[SeasonTable],
    catalogue: &Catalogue,
    roll: &Roll,
) -> impl Iterator<Item = Page> {
    let lang = &*roll.lang;
    let path = |table: &SeasonTable| season_path(table.id);
    let name = |table: &SeasonTable| roll.season_name(table.id, &table.name);
    let entry = |table| {
        let (progress, game) = (seasons::progress(lang, table), lang.game(&table.title));
        json!({"path": path(table), "name": name(table), "game": game, "progress": progress})
    };
    let index = json!({"seasons": tables.iter().map(entry).collect::<Vec<_>>()});
    let pages = tables
        .iter()
        .map(move |it| Page::new(path(it), "season", name(it), facts(it, catalogue, roll)));
    pages.chain([Page::new("seasons.html", "seasons", say!(lang, "archive-seasons"), index)])
}

fn facts(table: &SeasonTable, catalogue: &Catalogue, roll: &Roll) -> Value {
    let lang = &*roll.lang;
    let title = |it: &TieBreak| say!(lang, "league-tie-break-title", tie_break = it.to_string());
    let titles: Vec<_> = table.tie_breaks.iter().map(title).collect();

    let row = |(row, players): (&SeasonRow, Vec<PlayerId>)| {
        let is_level = table.is_level(row);
        let tie_breaks: Vec<_> = row.tie_breaks.iter().map(|it| lang.decimal(it)).collect();
        let figures = titles.iter().zip(&tie_breaks).filter(|_| is_level);
        let figures: Vec<_> =
            figures.map(|(title, it)| json!({"title": title, "figure": it})).collect();
        let placing = json!({
            "rank": row.rank, "points": lang.decimal(row.points), "played": row.played,
            "won": row.won, "drawn": row.drawn, "lost": row.lost, "tie_breaks": tie_breaks,
            "is_level": is_level, "marks": seasons::remarks(lang, row),
        });
        json!({"placing": placing, "people": roll.people(&players), "figures": figures})
    };
    let section = |(section, rows): (_, &[SeasonRow])| {
        let mut rows = Vec::from_iter(rows.iter().map(|row| (row, roll.in_order(&row.players))));
        rows.sort_by(|(one, ones), (other, others)| {
            one.rank.cmp(&other.rank).then_with(|| roll.tie_order(ones, others))
        });
        let title = seasons::section_title(lang, table, section);
        json!({"title": title, "rows": Vec::from_iter(rows.into_iter().map(row))})
    };
    let sections = Vec::from_iter(table.parts().map(section));
    let rows = sections.iter().filter_map(|it| it["rows"].as_array()).flatten();
    let rounds = (1..).zip(&table.rounds).map(|(number, games)| {
        let games: Vec<_> = games.iter().filter_map(|&game| catalogue.stand_in(game)).collect();
        json!({"number": number, "games": games})
    });
    let (bracket, remarks) =
        table.bracket.as_ref().map(|it| cup(table, it, catalogue, roll)).unwrap_or_default();
    json!({
        "game": lang.game(&table.title),
        "format": say!(lang, "archive-format", format = table.format.to_string()),
        "progress": seasons::progress(lang, table),
        "shortfall": table.shortfall().map(|it| it.words(lang)),
        "tie_break_list": titles.join("; "),
        "bracket": bracket,
        "remarks": remarks,
        "rows": Vec::from_iter(rows),
        "sections": sections,
        "rounds": rounds.collect::<Vec<_>>(),
    })
}

/// A cup's rounds, and the remarks above them. Seeds and their order are not shown, since they could betray a pseudonym.
fn cup(
    table: &SeasonTable,
    bracket: &Bracket,
    catalogue: &Catalogue,
    roll: &Roll,
) -> (Vec<Value>, Vec<String>) {
    let lang = &*roll.lang;
    let players =
        |side| table.side(side).map(|row| roll.in_order(&row.players)).unwrap_or_default();
    let name = |side| lang.list(players(side).into_iter().map(|id| roll.name(id)));
    let by_name = |mut sides: Vec<usize>| {
        sides.sort_by(|&one, &other| roll.alphabetical(&name(one), &name(other)));
        sides.into_iter().map(|side| (side, roll.people(&players(side))))
    };
    let tie = |tie: &Tie| {
        let side =
            |(side, people)| json!({"people": people, "won": tie.outcome() == Some(Some(side))});
        let games = tie.games.iter().filter(|&&game| catalogue.stand_in(game).is_some());
        json!({
            "number": tie.number,
            "games": Vec::from_iter(games.map(|&it| json!({"number": it, "path": game_path(it)}))),
            "sides": by_name(tie.sides.clone()).map(side).collect::<Vec<_>>(),
            "awaited": cups::awaited(lang, tie).collect::<Vec<_>>(),
            "state": cups::state(lang, tie, table.closed, &name),
        })
    };
    let round = |round| {
        let ties: Vec<_> = bracket.ties.iter().filter(|tie| tie.round == round).map(tie).collect();
        let byes = by_name((0..bracket.byes).filter(|_| round == 1).collect());
        let byes: Vec<_> = byes.map(|(_, people)| people).collect();
        json!({"title": cups::round_title(lang, bracket, round), "ties": ties, "byes": byes})
    };
    let verdict = cups::verdict(lang, &roll.season_name(table.id, &table.name), bracket, &name);
    let remarks = verdict.into_iter().chain([cups::rules(lang, table.format)]).collect();
    ((1..=bracket.rounds()).map(round).collect(), remarks)
}
