//! Whether two ways of writing a name mean one person.

use super::names::{folded, spelt_out};

/// A name's words in no order, so that "Müller, Fritz" is "Fritz Mueller".
pub struct PersonName(Vec<Spellings>);

/// A word without its accents, and with its umlauts spelt out.
type Spellings = [String; 2];

impl PersonName {
    /// What stands in brackets after the name, such as a country, is no part of it.
    pub fn new(name: &str) -> Self {
        let name = name.split(" (").next().unwrap_or(name).replace(['\'', '’'], "");
        let words = name.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation());
        let words = words.filter(|word| !word.is_empty());
        Self(words.map(|word| [folded(word), spelt_out(word)]).collect())
    }

    /// The same for every order and letter case of its words.
    pub fn key(&self) -> String {
        let mut words: Vec<&str> = self.0.iter().map(|[_, word]| word.as_str()).collect();
        words.sort_unstable();
        words.join(" ")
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
            is_same_word(one, other) || is_initial(one, other) || is_initial(other, one)
        };
        let is_shared = |word: &Spellings| {
            word[0].len() > 1 && other.0.iter().any(|other| is_same_word(word, other))
        };
        self.0.iter().any(is_shared) && (self.fits_in(other, fits) || other.fits_in(self, fits))
    }

    /// Whether each of its words has a word of its own in the other. Those that are the same are paired first.
    fn fits_in(&self, other: &Self, fits: impl Fn(&Spellings, &Spellings) -> bool) -> bool {
        let (mut words, mut free): (Vec<_>, Vec<_>) =
            (self.0.iter().collect(), other.0.iter().collect());
        for fits in [&is_same_word as &dyn Fn(&Spellings, &Spellings) -> bool, &fits] {
            words.retain(|word| {
                free.iter()
                    .position(|other| fits(word, other))
                    .map(|at| free.swap_remove(at))
                    .is_none()
            });
        }
        words.is_empty()
    }
}

fn is_same_word(one: &Spellings, other: &Spellings) -> bool {
    one[0] == other[0] || one[1] == other[1]
}

#[cfg(test)]
mod tests {
    use super::PersonName;

    #[test]
    fn order_case_and_accents_make_no_difference_and_an_initial_is_only_a_hint() {
        let fritz = PersonName::new("Fritz Müller");
        for (name, is_same, may_be) in [
            ("Müller, Fritz", true, true),
            ("MUELLER,FRITZ (GER)", true, true),
            ("Mu\u{308}ller Fritz", true, true),
            ("Muller, Fritz", true, true),
            ("Müller, F.", false, true),
            ("Müller", false, true),
            ("Müller, Dr. Fritz", false, true),
            ("Müller, Franz", false, false),
            ("Müller, M.", false, false),
            ("F. M.", false, false),
            ("", false, false),
        ] {
            let name_read = PersonName::new(name);
            assert_eq!(
                (name_read.is_same(&fritz), name_read.may_be(&fritz)),
                (is_same, may_be),
                "{name}"
            );
        }
    }
}
