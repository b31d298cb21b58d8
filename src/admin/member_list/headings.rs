//! What a column's heading says that it holds. Headings are compared in lower case, with no accents
//! and nothing but letters.

use crate::language::{WordList, word_list};
use crate::text::names::folded;

#[derive(Clone, Copy, PartialEq)]
pub enum Heading {
    Whole,
    First,
    BeforeSurname,
    Last,
    AfterSurname,
    Mail,
    /// It speaks of mail, but may be another person's address, or a label.
    AboutMail,
    Rating,
    Status,
    Language,
    TimeZone,
}

fn words(heading: &str) -> Vec<String> {
    let folded = folded(heading);
    folded.split(|c: char| !c.is_alphabetic()).filter(|it| !it.is_empty()).map(Into::into).collect()
}

pub fn letters(heading: &str) -> String {
    words(heading).concat()
}

/// Whether one of its words, or up to three in a row, stand in the list.
pub fn has_any(text: &str, list: &WordList) -> bool {
    let words = words(text);
    (1..=3).flat_map(|length| words.windows(length)).any(|run| list.has(&run.concat()))
}

/// What the heading means, and its rank among those that mean the same: the lower, the surer.
pub fn meaning(heading: &str) -> Option<(Heading, usize)> {
    let words = words(heading);
    let letters = words.concat();
    // Words such as "your" and "member" may stand before any heading, with a space or without.
    let own = word_list("heading_own");
    let bare: String = words.iter().filter(|word| !own.has(word)).map(String::as_str).collect();
    let unprefixed = own.iter().filter(|it| it.len() > 1).filter_map(|it| letters.strip_prefix(it));
    let forms: Vec<&str> = [letters.as_str(), &bare].into_iter().chain(unprefixed).collect();
    let lists = [
        (Heading::Whole, word_list("heading_whole_name")),
        (Heading::First, word_list("heading_first_name")),
        (Heading::BeforeSurname, word_list("heading_before_surname")),
        (Heading::Last, word_list("heading_last_name")),
        (Heading::AfterSurname, word_list("heading_after_surname")),
        (Heading::Mail, word_list("heading_mail")),
        (Heading::Status, word_list("heading_status")),
        (Heading::Language, word_list("heading_language")),
        (Heading::TimeZone, word_list("heading_time_zone")),
    ];
    let listed = forms.iter().find_map(|form| {
        let rank = |list: &WordList| list.iter().position(|known| known == *form);
        lists.iter().find_map(|&(meaning, list)| Some((meaning, rank(list)?)))
    });
    let has = |list: &WordList| words.iter().any(|word| list.has(word));
    let is_rating = (has(word_list("heading_rating")) || letters.ends_with("rating"))
        && !has(word_list("heading_not_rating"));
    let is_about_mail = word_list("heading_in_mail").iter().any(|part| letters.contains(part));
    listed
        .or(is_rating.then_some((Heading::Rating, 0)))
        .or(is_about_mail.then_some((Heading::AboutMail, 0)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_known_heading_is_written_as_it_is_compared() {
        let lists = [
            word_list("heading_whole_name"),
            word_list("heading_first_name"),
            word_list("heading_last_name"),
            word_list("heading_mail"),
            word_list("heading_in_mail"),
            word_list("heading_rating"),
            word_list("heading_status"),
            word_list("heading_language"),
            word_list("heading_time_zone"),
        ];
        for known in lists.into_iter().flat_map(WordList::iter) {
            assert_eq!(letters(known), known);
        }
    }
}
