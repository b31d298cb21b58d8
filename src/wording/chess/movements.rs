//! Ways of moving in words.

use crate::chess::rules::{Movement, MovementError, MovementPart, MovementRange, MovementUse};
use crate::language::{Language, Worded, say};

/// A phrase to follow the name of a man: "moves as a rook or as a knight".
impl Worded for Movement {
    fn words(&self, lang: &Language) -> String {
        let (parts, mut has) = (self.parts(), Vec::new());
        let uses = [
            (MovementUse::Both, "both"),
            (MovementUse::Move, "moves"),
            (MovementUse::Capture, "captures"),
        ];
        let [both, moves, captures] = uses.map(|(used, key)| {
            let phrases =
                parts.iter().filter(|part| part.used == used).map(|part| phrase(lang, part));
            let list = phrases.reduce(|others, last| lang.choices([others, last]));
            has.extend(list.is_some().then_some(key));
            list.unwrap_or_default()
        });
        say!(lang, "way-description", has = has.join("-"), both, moves, captures)
    }
}

fn phrase(lang: &Language, part: &MovementPart) -> String {
    let (range, most) = match part.range {
        MovementRange::AsTheLetter => ("usual", 0),
        MovementRange::UpTo(most) if "QRB".contains(part.letter) => ("squares", most),
        MovementRange::UpTo(most) => ("leaps", most),
        MovementRange::Unlimited => ("unlimited", 0),
    };
    say!(lang, "way-part", letter = part.letter.to_string(), range, most)
}

impl Worded for MovementError {
    fn words(&self, lang: &Language) -> String {
        match self {
            Self::Empty => say!(lang, "way-empty"),
            Self::Word(word) => say!(lang, "way-unknown-word", word),
            Self::Letter(letter) => say!(lang, "way-unknown-letter", letter = letter.to_string()),
            Self::Prefix(letter) => say!(lang, "way-bare-prefix", letter = letter.to_string()),
            Self::Brackets => say!(lang, "way-bad-brackets"),
            Self::Unfit(letter) => say!(lang, "way-unfit-prefix", letter = letter.to_string()),
            Self::Number => say!(lang, "way-bad-number"),
            Self::Doubled(letter) => say!(lang, "way-bad-doubling", letter = letter.to_string()),
        }
    }
}
