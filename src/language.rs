//! The sentences that Fourpost writes to people. They live in the Fluent files under templates/.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, File, include_dir};

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");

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

/// One language's messages.
pub struct Language(FluentBundle<FluentResource>);

/// A value from a lower layer, which holds no sentence, that can be put into words.
pub trait Worded {
    fn words(&self, lang: &Language) -> String;
}

pub fn english() -> &'static Language {
    static ENGLISH: LazyLock<Language> = LazyLock::new(|| {
        let mut bundle = FluentBundle::new_concurrent("en".parse().into_iter().collect());
        // The marks that Fluent would put round each argument show as boxes in some mail programs.
        bundle.set_use_isolating(false);
        let files = TEMPLATES.get_dir("en").into_iter().flat_map(Dir::files);
        let fluent = files.filter(|file| file.path().extension().is_some_and(|end| end == "ftl"));
        for file in fluent.filter_map(File::contents_utf8) {
            let parsed = FluentResource::try_new(file.into());
            bundle.add_resource_overriding(parsed.unwrap_or_else(|(readable, _)| readable));
        }
        Language(bundle)
    });
    &ENGLISH
}

/// Each language's code, with the words that the mail reader knows in it.
pub fn word_files() -> impl Iterator<Item = (&'static str, &'static str)> {
    TEMPLATES.dirs().filter_map(|folder| {
        let file = folder.get_file(folder.path().join("words.toml"))?;
        Some((folder.path().to_str()?, file.contents_utf8()?))
    })
}

impl Language {
    /// Use [`say!`]. A message is one line, however it is wrapped in its file.
    pub fn message<const N: usize>(
        &self,
        id: &str,
        args: [(&str, fluent_bundle::FluentValue); N],
    ) -> String {
        let Some(pattern) = self.0.get_message(id).and_then(|message| message.value()) else {
            return id.into();
        };
        let args = FluentArgs::from_iter(args);
        self.0.format_pattern(pattern, Some(&args), &mut Vec::new()).replace('\n', " ")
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
