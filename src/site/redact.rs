//! Taking addresses, tickets and hidden names out of free text.

use crate::ids::PlayerId;
use crate::language::{Language, say};
use crate::text::names::{NAME, folded};
use crate::text::one_line;

pub type HiddenNames = crate::text::names::NameMask<PlayerId>;

const ADDRESS: &str = "[address]";
const TICKET: &str = "[ticket]";

/// On one line.
pub fn redacted(
    text: &str,
    names: &HiddenNames,
    concerned: &[PlayerId],
    is_ticket: fn(&str) -> bool,
) -> String {
    let line = one_line(text);
    let mut words: Vec<String> = Vec::new();
    for word in line.split_whitespace() {
        let instead = |mark: &str| {
            let bare = word.trim_end_matches(['.', ',', ';', ':', '!', '?']);
            format!("{mark}{}", word.strip_prefix(bare).unwrap_or_default())
        };
        let word = if is_address(word) {
            instead(ADDRESS)
        } else if is_ticket(word) {
            instead(TICKET)
        } else {
            names.masked(word, concerned)
        };
        // How many words a name has is also a clue.
        if word.starts_with(NAME) && words.last().is_some_and(|last| last == NAME) {
            words.pop();
        }
        words.push(word);
    }
    words.join(" ")
}

/// The marks are in English until here, since PGN files and the database hold them too.
pub fn with_marks_in(lang: &Language, text: &str) -> String {
    text.replace(NAME, &say!(lang, "archive-hidden-name"))
        .replace(ADDRESS, &say!(lang, "archive-hidden-address"))
        .replace(TICKET, &say!(lang, "archive-hidden-ticket"))
}

/// A placement such as `N@c3` has an @ too.
fn is_address(word: &str) -> bool {
    let word = folded(word);
    let Some((man, square)) = word.split_once('@') else { return false };
    let count = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).count();
    let is_placement =
        count(man) <= 1 && count(square) <= 3 && square.contains(|c: char| c.is_ascii_digit());
    !is_placement
}

#[cfg(test)]
mod tests {
    use super::*;

    fn without(name: &str, text: &str, concerned: &[PlayerId]) -> String {
        let mut names = HiddenNames::default();
        names.add(PlayerId(1), name);
        redacted(text, &names, concerned, |word| word.starts_with("fpabc"))
    }

    #[test]
    fn a_hidden_name_goes_in_whatever_form_it_is_written() {
        for (name, text, left) in [
            (
                "Zoë van Dijk",
                "ZOE, zoë's and Zoes; Mr Dijk",
                "[name], [name]'s and [name]; Mr [name]",
            ),
            ("Anna B. Lee", "Anna Lee beat B and Annabel.", "[name] beat B and Annabel."),
            ("Zoë", "Zoe\u{308} asked", "[name] asked"),
            ("王芳", "因为王芳生病了", "因为[name]生病了"),
            ("Anna", "因为Anna生病了", "因为[name]生病了"),
            ("X", "X was ill", "[name] was ill"),
        ] {
            assert_eq!(without(name, text, &[PlayerId(1)]), left);
        }
    }

    #[test]
    fn an_ordinary_word_is_kept_where_its_namesake_is_not_concerned() {
        assert_eq!(
            without("Will", "Will says it will do", &[PlayerId(2)]),
            "[name] says it will do"
        );
    }

    #[test]
    fn addresses_and_tickets_go_but_placements_stay() {
        let text = "Mail from <a.b@example.org>,\nc＠d.org or root@host (N@c3) with fpabcdef.";
        let left = "Mail from [address], [address] or [address] (N@c3) with [ticket].";
        assert_eq!(without("Anna", text, &[]), left);
    }
}
