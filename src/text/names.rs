//! The plain spellings by which names are compared.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A shorter word is left as it is by [`contracted`].
const LONG_WORD: usize = 5;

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
pub fn contracted(word: &str) -> String {
    let pairs = [("ae", "a"), ("oe", "o"), ("ue", "u")];
    if word.chars().count() < LONG_WORD { folded(word) } else { replaced(folded(word), &pairs) }
}

fn replaced(word: String, pairs: &[(&str, &str)]) -> String {
    pairs.iter().fold(word, |word, (old, new)| word.replace(old, new))
}
