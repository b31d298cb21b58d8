//! The invitation to a season, and what a member is told of his entry.

use super::markup::{bullets, quoted};
use super::seasons::{game_title, progress};
use super::{Draft, cups};
use crate::chess::rules::Rules;
use crate::club::{Entry, EntryNews, EntryStatus, SeasonTable};
use crate::language::{Language, Worded, say, yes_or_no};
use crate::store::seasons::Season;

fn how_to_enter(lang: &Language, season: &Season) -> String {
    say!(lang, "entries-how", pairs = yes_or_no(season.has_pairs()))
}

pub(super) fn invitation(
    lang: &Language,
    season: &Season,
    rules: &Rules,
    words: Option<&str>,
) -> Draft {
    let charter = &season.charter;
    let game = game_title(lang, rules.title(), &season.charter.options);
    let mut terms = vec![match season.is_cup() {
        true => cups::rules(lang, charter.format),
        false => charter.format.words(lang),
    }];
    terms.extend(charter.limit.map(|limit| say!(lang, "entries-limit", limit)));
    terms.push(say!(lang, "entries-terms", clock = charter.control.clock.words(lang)));
    terms.extend(super::set_start(lang, rules, &charter.start));
    let is_cup = yes_or_no(season.is_cup());
    let mut notes = vec![say!(lang, "entries-open", season = &season.name, game, is_cup)];
    notes.extend(words.map(|words| quoted(lang, words)));
    let how = [
        how_to_enter(lang, season),
        say!(lang, "entries-how-out"),
        say!(lang, "entries-elsewhere", season = &season.name),
    ];
    notes.extend([terms.join(" "), how.join(" ")]);
    let subject = say!(lang, "subject-entries-open", game = lang.game(rules.title()));
    let buttons = vec![(say!(lang, "button-enter"), lang.typed("enter"))];
    Draft { buttons, ..Draft::answer(subject, &notes) }
}

pub(super) fn letter(lang: &Language, season: &Season, news: &EntryNews) -> Draft {
    let notes = [paragraph(lang, season, news)];
    match news {
        EntryNews::Asked { .. } => {
            Draft::answer(say!(lang, "subject-partner-asked"), &notes).asking_yes_or_no(lang)
        }
        _ => Draft::answer(say!(lang, "subject-about-entry"), &notes),
    }
}

pub(super) fn paragraph(lang: &Language, of: &Season, news: &EntryNews) -> String {
    let season = &of.name;
    match news {
        EntryNews::Stands(Entry { partner, status, .. }) => {
            let stands = match (partner, status) {
                (_, EntryStatus::NoPartner) => say!(lang, "entered-alone", season),
                (None, _) => say!(lang, "entered", season),
                (Some(partner), EntryStatus::AwaitsPartner) => {
                    say!(lang, "entered-asking", season, partner)
                }
                (Some(partner), _) => say!(lang, "entered-with", season, partner),
            };
            stands + " " + &say!(lang, "entries-how-out")
        }
        EntryNews::Asked { name, .. } => {
            say!(lang, "partner-asked", name, season) + " " + &say!(lang, "partner-asked-how", name)
        }
        EntryNews::PartnerLost(name) => say!(lang, "partner-lost", name, season),
        EntryNews::Declined(name) => say!(lang, "partner-declined", name),
        EntryNews::NotEntered => say!(lang, "not-entered", season) + " " + &how_to_enter(lang, of),
        &EntryNews::LeftOut(status) => {
            let suspended = yes_or_no(status == EntryStatus::Suspended);
            say!(lang, "entry-left-out", season, suspended)
        }
        EntryNews::CalledOff => say!(lang, "entry-called-off", season),
    }
}

/// One for each entry, and one for both of a pair.
pub fn lines(lang: &Language, entries: &[Entry]) -> Vec<String> {
    let line = |(at, entry): (usize, &Entry)| {
        let Entry { name, partner, status, .. } = entry;
        let has_been_listed = entries[..at].iter().any(|it| Some(it.player) == entry.partner_id);
        let both = lang.list([name].into_iter().chain(partner));
        Some(match (status, partner) {
            (EntryStatus::AwaitsPartner, Some(partner)) => {
                say!(lang, "entries-awaits", name, partner)
            }
            (EntryStatus::AwaitsPartner | EntryStatus::NoPartner, _) => {
                say!(lang, "entries-no-partner", name)
            }
            _ if has_been_listed => return None,
            (EntryStatus::Suspended, _) => say!(lang, "entries-suspended", name = both),
            (EntryStatus::Complete, _) => both,
        })
    };
    entries.iter().enumerate().filter_map(line).collect()
}

/// In place of the table of a season that has not started.
pub fn listed(lang: &Language, table: &SeasonTable, entries: &[Entry]) -> String {
    let (season, game, progress) = (&table.name, lang.game(&table.title), progress(lang, table));
    bullets(&say!(lang, "entries", season, game, progress), lines(lang, entries))
}
