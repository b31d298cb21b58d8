//! A move that the words mention, whether or not it is meant to be played.

use super::known::KnownGame;
use super::sentence::Sentence;
use crate::chess::notation::Misread;
use crate::chess::rules::{Kind, Move};
use crate::language::lexicon::Sense;

#[derive(Clone, Debug, Default)]
pub struct Mention {
    /// In a form that the notation reads, so that an illegal move gets its reason.
    pub text: String,
    /// What else it may be in other languages, for finding it in the score.
    pub spellings: Vec<String>,
    pub legal: Option<Move>,
    /// It is legal, or lacks only a detail, or there is no board to tell.
    pub fits: bool,
    /// Another legal move that it may mean.
    pub rival: Option<String>,
    /// We mended it, or took a word for another.
    pub is_guess: bool,
    /// Prose is full of its like, as of "a three" or "1234", so it counts only in a clause of its own.
    pub is_faint: bool,
    /// It runs on into something that we could not read.
    pub is_broken: bool,
    /// It has a star on one side, as a correction has.
    pub is_starred: bool,
    /// The round's number, if it is written with one.
    pub number: Option<u32>,
    /// Its number has the dots of a move that does not open its round.
    pub has_dots: bool,
    /// The last number written up to here.
    pub round: Option<u32>,
}

impl Mention {
    pub fn new(text: String, game: Option<&KnownGame>) -> Self {
        let read = game.filter(|game| game.is_his_turn()).map(|game| game.read(&text));
        let fits = game.is_none()
            || matches!(
                read,
                Some(Ok(_) | Err(Misread::Unclear { .. } | Misread::WhichPromotion(_)))
            );
        let (spellings, legal) = (vec![text.clone()], read.and_then(Result::ok));
        Self { text, spellings, legal, fits, ..Self::default() }
    }

    /// With the piece that its pawn becomes.
    pub fn promoting(&self, kind: Kind, game: Option<&KnownGame>) -> Self {
        let text = format!("{}={}", self.text.trim_end_matches(['+', '#']), kind.letter());
        Self { is_guess: self.is_guess, ..Self::new(text, game) }
    }

    /// Other words can give the move a rival: one for placing a man, or a piece where a pawn may promote or stay a pawn.
    pub fn beside(&self, sentences: &[Sentence], game: Option<&KnownGame>) -> Self {
        let Some((plain, known)) = self.legal.zip(game) else { return self.clone() };
        let items = || sentences.iter().flat_map(Sentence::items);
        let drop =
            || format!("{}@{}", plain.kind().letter(), known.rules().square_name(plain.to()));
        if plain.from().is_some() && items().any(|it| it.is(Sense::Places)) && known.allows(&drop())
        {
            return Self { rival: Some(drop()), ..self.clone() };
        } else if plain.kind() != Kind::PAWN {
            return self.clone();
        }
        // "I take a rook" has been read as a capture.
        let takes = |kind: Kind| {
            items().flat_map(|it| &it.mention).any(|it| it.text == format!("x{}", kind.letter()))
        };
        let named =
            Kind::all().filter(|&kind| takes(kind) || items().any(|it| it.man == Some(kind)));
        let promotion = named
            .map(|kind| self.promoting(kind, game))
            .find(|it| it.legal.is_some_and(|promoting| promoting != plain));
        Self { rival: self.rival.clone().or(promotion.map(|it| it.text)), ..self.clone() }
    }

    pub fn is_same(&self, other: &Mention) -> bool {
        match (self.legal, other.legal) {
            (None, None) => self.text.eq_ignore_ascii_case(&other.text),
            (one, another) => one == another,
        }
    }

    pub fn is_in_score(&self, game: Option<&KnownGame>) -> bool {
        game.is_some_and(|game| game.has_seen(&self.spellings, self.round))
    }
}
