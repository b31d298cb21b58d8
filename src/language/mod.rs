//! The languages that Fourpost writes in. Each is a folder under templates/, or in the club's own
//! templates folder; docs/secretary/languages.md describes its files.

mod catalogue;
mod faults;
mod files;
mod games;
pub mod lexicon;
mod messages;
mod pages;
#[cfg(test)]
mod tests;
pub mod tokens;

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, OnceLock};

use fluent_bundle::{FluentArgs, FluentValue};

use self::files::Files;
use self::messages::Messages;
use self::pages::Pages;
use crate::chess::notation::Alphabet;
use crate::chess::variants::Library;

pub use catalogue::Languages;
pub use files::club_file;
pub use lexicon::{CommandTable, Lexicon, WordList, word_list};

/// Fills in one message: `say!(lang, "seat-count", game = title, seats = 4)`.
///
/// A bare name, as in `say!(lang, "no-such-square", square)`, passes the variable of that name.
/// The id is a literal, so that a test can hold every use against the Fluent files.
macro_rules! say {
    ($lang:expr, $id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $lang.message($id, [$((stringify!($name), $crate::language::say!(@ $name $($value)?))),*])
    };
    (@ $name:ident) => { fluent_bundle::FluentValue::from($name) };
    (@ $name:ident $value:expr) => { fluent_bundle::FluentValue::from($value) };
}
pub(crate) use say;

const ENGLISH: &str = "en";

#[derive(Default)]
pub struct Language {
    /// The name of its folder, such as "de".
    pub code: String,
    shipped: Arc<Files>,
    /// The club's.
    pub own: Arc<Files>,
    // These are compiled when first wanted, since most commands write in one language or none.
    messages: Arc<OnceLock<Arc<Messages>>>,
    pages: Arc<Pages>,
    lexicon: OnceLock<Lexicon>,
    colour_letters: OnceLock<BTreeMap<char, char>>,
    /// That of the one game which it is for, unless the usual one serves.
    alphabet: Option<Alphabet>,
    /// The games that its reader can name.
    pub library: Library,
    /// The same language for another game. Each is made when first wanted, and kept at the end of this chain.
    next: OnceLock<Arc<Language>>,
}

impl std::fmt::Debug for Language {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&self.code)
    }
}

/// A value from a lower layer, which holds no sentence, that can be put into words.
pub trait Worded {
    fn words(&self, lang: &Language) -> String;
}

/// As it is shipped, whatever the club has reworded.
pub fn english() -> &'static Arc<Language> {
    static SHIPPED: LazyLock<Arc<Language>> =
        LazyLock::new(|| Arc::new(Language::new(ENGLISH, Files::new())));
    &SHIPPED
}

/// English and the other shipped languages, in a club whose own is English.
#[cfg(test)]
pub fn shipped() -> &'static Languages {
    static ALL: LazyLock<Languages> = LazyLock::new(|| Languages::shipped().unwrap());
    &ALL
}

impl Language {
    fn new(code: &str, own: Files) -> Self {
        let shipped = files::shipped(code).into();
        Self { code: code.into(), shipped, own: own.into(), ..Self::default() }
    }

    pub fn is_english(&self) -> bool {
        self.code == ENGLISH
    }

    fn messages(&self) -> &Arc<Messages> {
        self.messages.get_or_init(|| {
            let english = (!self.is_english()).then(|| english().messages().clone());
            let shipped = Messages::new(&self.code, &[&self.shipped], Default::default(), english);
            if !self.own.keys().any(|path| path.ends_with(".ftl")) {
                return shipped;
            }
            let faulty = faults::in_messages(self).faulty_messages;
            Messages::new(&self.code, &[&self.shipped, &self.own], faulty, Some(shipped))
        })
    }

    /// Use [`say!`]. A message is one line, however it is wrapped in its file.
    pub fn message<const N: usize>(&self, id: &str, args: [(&str, FluentValue); N]) -> String {
        self.messages().format(id, &FluentArgs::from_iter(args)).unwrap_or_else(|| id.into())
    }

    /// All that a letter's HTML may say and its text does not.
    pub fn html_labels(&self) -> String {
        let lines = files::fluent_in(&english().shipped).flat_map(|(_, text)| text.lines());
        let ids =
            lines.filter(|line| line.starts_with("button-")).filter_map(|it| it.split(' ').next());
        let labels = ids.map(|id| self.message(id, [])).chain([say!(self, "layout-picture")]);
        labels.collect::<Vec<_>>().join(" ")
    }

    /// The texts of a file in this language's folder: the shipped one, and then the club's.
    pub fn texts_of(&self, path: &str) -> impl Iterator<Item = &str> + use<'_> {
        [self.shipped.get(path), self.own.get(path)].into_iter().flatten().map(AsRef::as_ref)
    }

    /// The words that a reader of this language is understood in, English among them.
    pub fn lexicon(&self) -> &Lexicon {
        self.lexicon.get_or_init(|| Lexicon::of(self))
    }

    /// An English command, as a reader of this language types it.
    pub fn typed(&self, command: &str) -> String {
        self.lexicon().typed(command)
    }

    /// The letter that marks an army's men on a text board, for the English one.
    pub fn colour_letter(&self, english: char) -> char {
        let own = |letter: char| {
            let said = say!(self, "diagram-colour", letter = letter.to_string());
            Some((letter, said.chars().next()?))
        };
        let all = self.colour_letters.get_or_init(|| ('a'..='z').filter_map(own).collect());
        all.get(&english).copied().unwrap_or(english)
    }

    /// A move that was written with English letters.
    pub fn played(&self, text: &str) -> String {
        self.lexicon().played(text)
    }

    /// A seat's English title, such as "White A", in this language.
    pub fn seat(&self, title: &str) -> String {
        say!(self, "seat-title", seat = key(title), title)
    }

    /// A game's English title, such as "Double Chess", in this language.
    pub fn game(&self, title: &str) -> String {
        say!(self, "game-title", game = key(title), title)
    }

    /// A number that may have a fraction.
    pub fn decimal(&self, number: impl ToString) -> String {
        number.to_string().replace('.', &say!(self, "decimal-mark"))
    }

    /// "a", "a and b", "a, b and c"
    pub fn list(&self, items: impl IntoIterator<Item = impl Into<String>>) -> String {
        joined(items, |others, last| say!(self, "list-and", others, last))
    }

    pub fn quotation(&self, text: &str) -> String {
        say!(self, "quotation", text)
    }

    /// A list with each item between quotation marks.
    pub fn quotations(&self, items: &[String]) -> String {
        self.list(items.iter().map(|item| self.quotation(item)))
    }

    /// "a", "a or b", "a, b or c"
    pub fn choices(&self, items: impl IntoIterator<Item = impl Into<String>>) -> String {
        joined(items, |others, last| say!(self, "list-or", others, last))
    }
}

fn joined(
    items: impl IntoIterator<Item = impl Into<String>>,
    join: impl FnOnce(String, String) -> String,
) -> String {
    let mut items: Vec<String> = items.into_iter().map(Into::into).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => join(items.join(", "), last),
        last => last.unwrap_or_default(),
    }
}

/// What someone typed, for a message to put between quotation marks: his own marks, and characters
/// that do not print, are shown with a backslash.
pub fn escaped(text: &str) -> String {
    let quoted = format!("{text:?}");
    quoted[1..quoted.len() - 1].to_owned()
}

/// A value for a message to select on, with the variants `[yes]` and `[no]`.
pub fn yes_or_no(is_so: bool) -> &'static str {
    if is_so { "yes" } else { "no" }
}

/// Words as a value for a message to select on: "White A" is `[white-a]`.
pub fn key(words: &str) -> String {
    words.to_lowercase().replace(' ', "-")
}
