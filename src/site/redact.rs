//! Taking addresses, tickets and hidden names out of free text.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::ids::PlayerId;
use crate::text::one_line;

/// Not the pseudonym: the word may mean someone else, and would then tell what its bearer is called.
const NAME: &str = "[name]";

/// The words of the names that must not appear.
#[derive(Default)]
pub struct HiddenNames {
    words: HashMap<String, Vec<PlayerId>>,
    /// In scripts without capitals, where a name may be joined to the words around it.
    joined: Vec<String>,
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || is_combining_mark(c)
}

fn folded(word: &str) -> String {
    word.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
}

fn has_capital(word: &str) -> bool {
    word.chars().any(char::is_uppercase)
}

fn is_caseless(c: char) -> bool {
    c.is_alphabetic() && !c.is_lowercase() && !c.is_uppercase()
}

/// Words and what lies between them, in turn.
fn runs(text: &str) -> Vec<String> {
    let chars: Vec<char> = text.chars().collect();
    let kind = |c: char| (is_in_word(c), is_caseless(c));
    let go_together =
        |&a: &char, &b: &char| kind(a) == kind(b) || (is_in_word(a) && is_combining_mark(b));
    chars.chunk_by(go_together).map(String::from_iter).collect()
}

impl HiddenNames {
    pub fn add(&mut self, player: PlayerId, name: &str) {
        let mut words = runs(name);
        words.retain(|word| word.starts_with(is_in_word));
        // An initial, or the "the" of "Bob the Bold", names nobody if there is more to go by.
        let is_telling = |word: &String| {
            word.starts_with(is_caseless)
                || (word.chars().count() > 1
                    && (has_capital(word) || !has_capital(name) || word.chars().count() > 3))
        };
        if words.iter().any(is_telling) {
            words.retain(is_telling);
        }
        for word in words {
            if word.starts_with(is_caseless) {
                self.joined.push(word);
            } else {
                self.words.entry(folded(&word)).or_default().push(player);
            }
        }
        self.joined.sort_by_key(|word| std::cmp::Reverse(word.len()));
    }

    /// In small letters a word is taken for a name only where its bearer is concerned, so that "will" survives a Will.
    fn holds(&self, word: &str, concerned: &[PlayerId]) -> bool {
        let plain = folded(word);
        let forms = [Some(plain.as_str()), plain.strip_suffix('s')];
        let mut bearers = forms.into_iter().filter_map(|form| self.words.get(form?)).flatten();
        bearers.any(|bearer| has_capital(word) || concerned.contains(bearer))
    }

    fn masked(&self, text: &str, concerned: &[PlayerId]) -> String {
        let mask = |run: String| if self.holds(&run, concerned) { NAME.into() } else { run };
        let text: String = runs(text).into_iter().map(mask).collect();
        self.joined.iter().fold(text, |text, name| text.replace(name, NAME))
    }
}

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
            instead("[address]")
        } else if is_ticket(word) {
            instead("[ticket]")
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
