//! Finding people's names in free text, and masking them.

use std::collections::{BTreeSet, HashMap};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::fold::Phrases;

/// Not the pseudonym: the word may mean someone else, and would then tell what its bearer is called.
pub const NAME: &str = "[name]";

/// A word of so many letters is seldom inside another by chance.
const LONG_WORD: usize = 5;
const CHESS_WORDS: Phrases =
    Phrases("white|black|yellow|red|king|queen|rook|bishop|knight|pawn|castle|long|short");

/// The words of the names that must not appear.
#[derive(Default)]
pub struct NameMask<Bearer> {
    words: HashMap<String, Vec<Bearer>>,
    /// No word may hold one of these, such as the fritzmueller of a web site.
    stems: Vec<String>,
    /// In scripts without capitals, where a name may be joined to the words around it.
    joined: Vec<String>,
    /// Other people's whole names that share a word with those, as folded runs.
    spared: Vec<Vec<String>>,
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || is_combining_mark(c)
}

/// In small letters, and without accents.
pub fn folded(word: &str) -> String {
    // Unicode does not split these into a letter and an accent.
    let letters = [
        ("ł", "l"),
        ("đ", "d"),
        ("ð", "d"),
        ("ı", "i"),
        ("ø", "o"),
        ("ß", "ss"),
        ("æ", "ae"),
        ("œ", "oe"),
        ("þ", "th"),
    ];
    let word: String =
        word.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect();
    if word.is_ascii() { word } else { replaced(word, &letters) }
}

/// As [`folded`], but with the spelling that stands in for an umlaut: Mueller for Müller.
pub fn spelt_out(word: &str) -> String {
    let letters = [("ä", "ae"), ("ö", "oe"), ("ü", "ue"), ("ø", "oe"), ("å", "aa")];
    folded(&replaced(word.to_lowercase().nfc().collect(), &letters))
}

/// Whether each word of `said` is part of the name, with its accents or without.
pub fn has_words(name: &str, said: &str) -> bool {
    [folded, spelt_out]
        .iter()
        .any(|plain| plain(said).split(' ').all(|it| plain(name).contains(it)))
}

/// Muller for Mueller too. It is only a guess, as Michael becomes Michal; and Doe must not become do.
pub fn shortened(word: &str) -> String {
    let pairs: &[_] = if word.chars().count() < LONG_WORD {
        &[]
    } else {
        &[("ae", "a"), ("oe", "o"), ("ue", "u")]
    };
    replaced(folded(word), pairs)
}

fn replaced(word: String, pairs: &[(&str, &str)]) -> String {
    pairs.iter().fold(word, |word, (old, new)| word.replace(old, new))
}

/// For a text that is about the bearer of this name. Longer words that hold a part of it go too, such as FMüller.
pub fn without_name(text: &str, name: &str) -> String {
    let mut mask = NameMask::default();
    mask.add((), name);
    mask.stems.extend(mask.words.keys().filter(|word| word.chars().count() >= LONG_WORD).cloned());
    mask.masked(text, &[()])
}

/// Whether a text that is not about him surely names him: by his whole name, or by his surname with its capital.
pub fn surely_names(text: &str, name: &str) -> bool {
    let is_named = |word: &str, concerned| {
        let mut mask = NameMask::default();
        mask.add((), word);
        mask.masked(text, concerned) != text
    };
    let surname = name.rsplit(' ').next().filter(|word| !CHESS_WORDS.has(&folded(word)));
    surname.is_some_and(|word| is_named(word, &[]))
        || name.split(' ').all(|word| is_named(word, &[()]))
}

fn spellings(word: &str) -> BTreeSet<String> {
    [folded(word), spelt_out(word), shortened(word)].into()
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

impl<Bearer: Copy + PartialEq> NameMask<Bearer> {
    pub fn add(&mut self, bearer: Bearer, name: &str) {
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
        if let [first, .., last] = words.as_slice() {
            for whole in [format!("{first}{last}"), format!("{last}{first}")] {
                self.stems
                    .extend(spellings(&whole).into_iter().filter(|it| it.len() > LONG_WORD + 2));
            }
        }
        for word in words {
            if word.starts_with(is_caseless) {
                self.joined.push(word);
            } else {
                for spelling in spellings(&word) {
                    self.words.entry(spelling).or_default().push(bearer);
                }
            }
        }
        self.joined.sort_by_key(|word| std::cmp::Reverse(word.len()));
    }

    /// In small letters a word is taken for a name only where its bearer is concerned, so that "will" survives a Will.
    fn holds(&self, word: &str, concerned: &[Bearer]) -> bool {
        let plain = folded(word);
        let forms = [Some(plain.as_str()), plain.strip_suffix('s')];
        let mut bearers = forms.into_iter().filter_map(|form| self.words.get(form?)).flatten();
        bearers.any(|bearer| has_capital(word) || concerned.contains(bearer))
            || self.stems.iter().any(|stem| plain.contains(stem))
    }

    /// Where this name of several words is written out, it is not taken for a hidden one.
    pub fn spare(&mut self, name: &str) {
        let runs: Vec<String> = runs(name).iter().map(|run| folded(run)).collect();
        if runs.len() > 1 && runs.iter().any(|run| self.words.contains_key(run)) {
            self.spared.push(runs);
        }
    }

    /// A quick test, which is false only if [`Self::masked`] would change nothing.
    pub fn may_be_in(&self, text: &str) -> bool {
        let lower = text.to_ascii_lowercase();
        !text.is_ascii() || self.words.keys().any(|word| lower.contains(word))
    }

    pub fn masked(&self, text: &str, concerned: &[Bearer]) -> String {
        let runs = runs(text);
        let (mut masked, mut rest) = (String::new(), runs.as_slice());
        while let Some(run) = rest.first() {
            let begins = |name: &&Vec<String>| {
                rest.iter().take(name.len()).map(|run| folded(run)).eq(name.iter().cloned())
            };
            let spared = self.spared.iter().find(begins).map(Vec::len);
            let (taken, after) = rest.split_at(spared.unwrap_or(1));
            if spared.is_some() || !self.holds(run, concerned) {
                masked.extend(taken.iter().map(String::as_str));
            } else if masked.strip_suffix(' ').is_some_and(|before| before.ends_with(NAME)) {
                // How many words a name has is also a clue.
                masked.pop();
            } else {
                masked += NAME;
            }
            rest = after;
        }
        self.joined.iter().fold(masked, |text, name| text.replace(name, NAME))
    }
}
