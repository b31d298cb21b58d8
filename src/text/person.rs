//! Whether two ways of writing a name mean one person.

use unicode_normalization::char::is_combining_mark;

use super::names::{contracted, folded, spelt_out};

const TITLES: [&str; 17] = [
    "dr", "prof", "mr", "mrs", "ms", "rev", "sir", "gm", "fm", "jr", "sr", "jnr", "snr", "ii",
    "iii", "phd", "esq",
];

/// A name's words in no order, so that "Müller, Fritz" is "Fritz Mueller".
pub struct PersonName(Vec<Spellings>);

/// A word without its accents, and with its umlauts spelt out.
type Spellings = [String; 2];

fn spellings(word: &str) -> Spellings {
    [folded(word), spelt_out(word)]
}

impl PersonName {
    /// A country or a rating in brackets is no part of it, but "(jun.)" is.
    pub fn new(name: &str) -> Self {
        let is_code =
            |text: &str| text.len() > 3 && !text.contains(|c: char| c.is_lowercase() || c == '.');
        let coded = name.rsplit_once(" (").filter(|(_, rest)| is_code(rest));
        let name = coded.map_or(name, |(name, _)| name).replace(['\'', '’'], "");
        let words = name.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation());
        Self(words.filter(|word| !word.is_empty()).map(spellings).collect())
    }

    /// The same for every order and spelling of its words.
    pub fn key(&self) -> String {
        let mut words: Vec<String> = self.0.iter().map(|[_, word]| contracted(word)).collect();
        words.sort_unstable();
        words.join(" ")
    }

    /// Names that [are the same](Self::is_same) share this, though others may too. An umlaut's spellings differ only in
    /// the letters that it leaves out.
    pub fn outline(&self) -> Vec<String> {
        let mut words: Vec<_> =
            self.0.iter().map(|[word, _]| word.replace(['a', 'e'], "")).collect();
        words.sort_unstable();
        words
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.0.len() == other.0.len() && self.fits_in(other, is_same_word)
    }

    /// Also if one is cut short: "Müller, F." and "Müller" may be Fritz Müller.
    pub fn may_be(&self, other: &Self) -> bool {
        let is_initial = |one: &Spellings, other: &Spellings| {
            one[0].chars().count() <= 2 && other[0].starts_with(&one[0])
        };
        let fits = |one: &Spellings, other: &Spellings| {
            is_alike(one, other) || is_initial(one, other) || is_initial(other, one)
        };
        let is_shared = |word: &Spellings| {
            word[0].len() > 1 && other.0.iter().any(|other| is_alike(word, other))
        };
        self.0.iter().any(is_shared) && (self.fits_in(other, fits) || other.fits_in(self, fits))
    }

    /// Whether a text may stand for its bearer, alone or among others: "Müller/Berg", or "fritz_mueller98".
    pub fn may_be_in(&self, text: &str) -> bool {
        let plain = spellings(text);
        let holds =
            |word: &Spellings| word.iter().any(|it| plain.iter().any(|text| text.contains(it)));
        let is_joined = self.0.len() > 1 && self.0.iter().all(holds);
        is_joined || text.split(['/', '&', '+', '(']).any(|part| Self::new(part).may_be(self))
    }

    /// Whether the text has the first and the last word of the name, in any order and with no other's between them.
    pub fn stands_in(&self, text: &str) -> bool {
        self.ends().is_some_and(|ends| self.has(text, ends))
    }

    pub fn surname_stands_in(&self, text: &str) -> bool {
        self.ends().is_some_and(|[_, last]| self.has(text, [last, last]))
    }

    /// Its first and last words, leaving aside titles.
    fn ends(&self) -> Option<[&Spellings; 2]> {
        let mut words = self.0.iter().filter(|word| !TITLES.contains(&&*word[0]));
        let first = words.next().or(self.0.first())?;
        Some([first, words.next_back().unwrap_or(first)])
    }

    fn has(&self, text: &str, wanted: [&Spellings; 2]) -> bool {
        let plain = spellings(text);
        let is_inside = |word: &Spellings| {
            let forms = [&word[0], &word[1], &contracted(&word[1])];
            forms.iter().any(|form| plain.iter().any(|text| text.contains(*form)))
        };
        // A script without capitals may have no spaces either.
        let is_caseless = |word: &Spellings| word[0].to_uppercase() == word[0];
        if !wanted.into_iter().all(is_inside) || wanted.into_iter().all(is_caseless) {
            return wanted.into_iter().all(is_inside);
        }
        // One word names him only with its capital, so that "will" does not name a Will.
        let is_possible = |word: &str| wanted[0] != wanted[1] || word.contains(char::is_uppercase);
        let is = |word: &str, part: &Spellings| {
            let forms = [word, word.strip_suffix('s').unwrap_or(word)];
            is_possible(word) && forms.iter().any(|it| is_alike(&spellings(it), part))
        };
        let is_his = |word: &str| self.0.iter().any(|part| is(word, part));
        let text = text.replace(['\'', '’'], "");
        let words = text.split(|c: char| {
            !(c.is_lowercase() || c.is_uppercase() || c.is_numeric() || is_combining_mark(c))
        });
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let mut runs = words.split(|word| !is_his(word) && word.chars().count() > 1);
        runs.any(|run| wanted.iter().all(|part| run.iter().any(|word| is(word, part))))
    }

    /// Whether each of its words has a word of its own in the other. Those that are the same are paired first.
    fn fits_in(&self, other: &Self, fits: impl Fn(&Spellings, &Spellings) -> bool) -> bool {
        let mut free: Vec<_> = other.0.iter().collect();
        let mut pair = |word, fits: &dyn Fn(&Spellings, &Spellings) -> bool| {
            let found = free.iter().position(|other| fits(word, other));
            found.map(|at| free.swap_remove(at)).is_some()
        };
        let left: Vec<_> = self.0.iter().filter(|&word| !pair(word, &is_same_word)).collect();
        left.into_iter().all(|word| pair(word, &fits))
    }
}

fn is_same_word(one: &Spellings, other: &Spellings) -> bool {
    one[0] == other[0] || one[1] == other[1]
}

fn is_alike(one: &Spellings, other: &Spellings) -> bool {
    contracted(&one[1]) == contracted(&other[1]) || is_same_word(one, other)
}

#[cfg(test)]
mod tests {
    use super::PersonName;

    #[test]
    fn a_name_is_known_in_plain_letters_and_among_others() {
        let new = PersonName::new;
        for (own, plain) in [
            ("Łukasz Wałęsa", "Walesa, Lukasz"),
            ("Işık Yılmaz", "YILMAZ, ISIK"),
            ("Søren Kjær", "Kjaer, Soren"),
        ] {
            assert!(new(own).is_same(&new(plain)), "{own}");
        }
        let (own, short) = (new("Joerg Schroeder"), new("Schroder, Jorg"));
        assert!(own.may_be(&short) && !own.is_same(&short));
        for (text, holds) in
            [("fritz_mueller98", true), ("Cole & Müller", true), ("Müller, Hans", false)]
        {
            assert_eq!(new("Fritz Müller").may_be_in(text), holds, "{text}");
        }
    }

    #[test]
    fn only_a_full_name_stands_in_a_text() {
        for (name, text, stands) in [
            ("Will May", "Both will play again in May.", false),
            ("Will May", "As Will May's games show", true),
            ("Fritz Müller", "Played by MUELLER, Fritz in 1975", true),
            ("Fritz Müller", "Fritz K. Mu\u{308}ller", true),
            ("Fritz Müller", "Fritz Berg and Hans Müller", false),
            ("Anna B. Lee", "Anna Lee", true),
            ("Will", "It will do", false),
            ("Will", "因为Will生病了", true),
            ("王芳", "因为王芳生病了", true),
            ("王芳", "因为李芳生病了", false),
        ] {
            assert_eq!(PersonName::new(name).stands_in(text), stands, "{name} in {text}");
        }
    }

    #[test]
    fn order_case_and_accents_make_no_difference_and_an_initial_is_only_a_hint() {
        let fritz = PersonName::new("Fritz Müller");
        for (name, is_same, may_be) in [
            ("Müller, Fritz", true, true),
            ("MUELLER,FRITZ (GER)", true, true),
            ("Mu\u{308}ller Fritz", true, true),
            ("Muller, Fritz", true, true),
            ("Müller, F.", false, true),
            ("Müller, Fritz (jun.)", false, true),
            ("Müller", false, true),
            ("Müller, Dr. Fritz", false, true),
            ("Müller, Franz", false, false),
            ("Müller, M.", false, false),
            ("F. M.", false, false),
            ("", false, false),
        ] {
            let name_read = PersonName::new(name);
            assert!(!is_same || name_read.outline() == fritz.outline(), "{name}");
            assert_eq!(
                (name_read.is_same(&fritz), name_read.may_be(&fritz)),
                (is_same, may_be),
                "{name}"
            );
        }
    }
}
