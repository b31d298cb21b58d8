//! What the club must know of its languages. Their words are in a layer above.

use crate::club::Refusal;

#[derive(Default)]
pub struct ClubLanguages {
    /// The code of the club's own.
    pub usual: String,
    pub all: Vec<LanguageName>,
    /// In the club's own. With a number, it stands for the name of a member who has been forgotten.
    pub former_member: String,
}

pub struct LanguageName {
    pub code: String,
    /// What each of the languages calls it.
    pub names: Vec<String>,
}

impl ClubLanguages {
    /// As [`Self::code_of`], with the choices if there is no such language.
    pub fn chosen(&self, typed: &str) -> Result<String, Refusal> {
        let choices = || self.all.iter().map(|it| it.code.clone()).collect();
        let unknown = || Refusal::BadSetting { name: "language".into(), choices: choices() };
        self.code_of(typed).map(Into::into).ok_or_else(unknown)
    }

    /// The language that is meant by "de", "de-AT", "Deutsch" or "German".
    pub fn code_of(&self, typed: &str) -> Option<&str> {
        let typed = typed.to_lowercase().replace('_', "-");
        let named = |typed: &str| {
            let is_named = |it: &&LanguageName| {
                it.names.iter().chain([&it.code]).any(|name| name.to_lowercase() == typed)
            };
            self.all.iter().find(is_named)
        };
        named(&typed).or_else(|| named(typed.split_once('-')?.0)).map(|it| it.code.as_str())
    }
}
