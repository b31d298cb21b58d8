//! A cup's bracket, under the names that the public sees.

use crate::club::seasons::SeasonTable;
use crate::league::Tie;
use crate::site::{PublishedRound, PublishedTie, Roll};
use crate::wording::cups;

/// Its rounds, and the remarks above them.
pub fn published(table: &SeasonTable, roll: &Roll) -> Option<(Vec<PublishedRound>, Vec<String>)> {
    let (lang, bracket) = (&*roll.lang, table.bracket.as_ref()?);
    let players =
        |side| table.side(side).map(|row| roll.in_order(&row.players)).unwrap_or_default();
    let name = |side| lang.list(players(side).into_iter().map(|id| roll.name(id)));
    // The order of seeds could betray a pseudonym.
    let by_name = |mut sides: Vec<usize>| {
        sides.sort_by_cached_key(|&side| name(side).to_lowercase());
        sides.into_iter()
    };
    let tie = |tie: &Tie| PublishedTie {
        number: tie.number,
        sides: by_name(tie.sides.clone())
            .map(|it| (players(it), tie.outcome() == Some(Some(it))))
            .collect(),
        awaited: cups::awaited(lang, tie).collect(),
        state: cups::state(lang, tie, table.closed, &name),
    };
    let round = |round| PublishedRound {
        title: cups::round_title(lang, bracket, round),
        ties: bracket.ties.iter().filter(|tie| tie.round == round).map(tie).collect(),
        byes: by_name((0..bracket.byes).collect()).filter(|_| round == 1).map(players).collect(),
    };
    let verdict = cups::verdict(lang, &roll.season_name(table.id, &table.name), bracket, &name);
    let remarks = verdict.into_iter().chain([cups::rules(lang, table.format)]).collect();
    Some(((1..=bracket.rounds()).map(round).collect(), remarks))
}
