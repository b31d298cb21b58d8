//! The sender's words as the reader weighs them.

use super::OwnLine;
use super::mention::Mention;
use crate::chess::rules::Kind;
use crate::club::{Command, Doubt, ParsedCommand};
use crate::ids::GameId;
use crate::language::lexicon::{Sense, Senses};

const LONGEST_WISH: usize = 12;

/// A move, a known phrase or an unknown word.
#[derive(Clone)]
pub struct Item {
    pub text: String,
    pub senses: Senses,
    pub mention: Option<Mention>,
    pub is_one_word: bool,
    /// The man that it names, or may.
    pub man: Option<Kind>,
}

#[derive(Clone, Default)]
pub struct Clause(pub Vec<Item>);

#[derive(Clone)]
pub struct Sentence {
    /// The place of its line among the sender's lines.
    pub line: usize,
    pub game: Option<GameId>,
    /// It may belong to a signature or a quote.
    pub is_aside: bool,
    pub text: String,
    pub clauses: Vec<Clause>,
    pub is_question: bool,
    pub ends_in_colon: bool,
}

impl Item {
    pub fn is(&self, sense: Sense) -> bool {
        self.senses.has(sense)
    }

    pub fn is_any(&self, senses: &[Sense]) -> bool {
        self.senses.has_any(senses)
    }

    pub fn is_move(&self) -> bool {
        self.mention.is_some()
    }

    /// It has no bearing on chess that we know of.
    pub fn is_unknown(&self) -> bool {
        !self.is_move() && [Senses::default(), Senses::of(Sense::Wishes)].contains(&self.senses)
    }

    /// Whether it can stand before a move that is meant.
    pub fn may_lead(&self) -> bool {
        use Sense::*;
        self.is_move()
            || self.is_any(&[Plays, Filler, Chat, Asks, Joins, Corrects])
            || self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    fn may_follow(&self) -> bool {
        self.is_move() || self.is_any(&[Sense::Follows, Sense::Filler, Sense::Chat, Sense::Draw])
    }
}

impl Clause {
    pub fn has(&self, senses: &[Sense]) -> bool {
        self.0.iter().any(|item| item.is_any(senses))
    }

    pub fn has_only(&self, senses: &[Sense]) -> bool {
        self.0.iter().all(|item| item.is_any(senses))
    }

    /// Whether it is a no and nothing more.
    pub fn is_refusal(&self) -> bool {
        self.has(&[Sense::No]) && self.has_only(&[Sense::No, Sense::Filler])
    }

    /// Whether the word here goes on with a courtesy, as "week" does in "have a good week".
    pub fn is_wishing(&self, at: usize) -> bool {
        let goes_on = |item: &&Item| item.is_any(&[Sense::Wishes, Sense::Filler, Sense::Chat]);
        let signs = self.0.get(at + 1).is_some_and(|next| at == 0 && next.is(Sense::Name));
        let mut before = self.0[..at].iter().rev().take(LONGEST_WISH).take_while(goes_on);
        self.0[at].is(Sense::Wishes) && (signs || before.any(|item| item.is(Sense::Chat)))
    }

    pub fn is_courteous(&self) -> bool {
        let is_polite = |(at, item): (usize, &Item)| {
            item.is_any(&[Sense::Chat, Sense::Filler, Sense::Joins]) || self.is_wishing(at)
        };
        self.has(&[Sense::Chat]) && self.0.iter().enumerate().all(is_polite)
    }

    /// Whether every other word is one that goes with playing the move at this place.
    pub fn frames(&self, at: usize) -> bool {
        // "Can you show Nf3" asks for something else than "Can you play Nf3".
        let has = |sense| self.0[..at].iter().any(|item| item.is(sense));
        (has(Sense::Plays) || !has(Sense::Asks))
            && self.0[..at].iter().all(Item::may_lead)
            && (at + 1..self.0.len()).all(|at| self.0[at].may_follow() || self.is_wishing(at))
    }

    pub fn forget_faint_moves(&mut self) {
        for at in 0..self.0.len() {
            let is_faint = self.0[at].mention.as_ref().is_some_and(|it| it.is_faint);
            if is_faint && !self.frames(at) && !self.has(&[Sense::If, Sense::Then, Sense::Plays]) {
                self.0[at].mention = None;
            }
        }
    }
}

impl Sentence {
    pub fn on(line: &OwnLine) -> Self {
        Self {
            line: line.index,
            game: line.game,
            is_aside: line.is_aside,
            text: String::new(),
            clauses: vec![Clause::default()],
            is_question: false,
            ends_in_colon: false,
        }
    }

    pub fn items(&self) -> impl DoubleEndedIterator<Item = &Item> {
        self.clauses.iter().flat_map(|clause| &clause.0)
    }

    pub fn has(&self, senses: &[Sense]) -> bool {
        self.clauses.iter().any(|clause| clause.has(senses))
    }

    pub fn has_move(&self) -> bool {
        self.items().any(Item::is_move)
    }

    /// A command that it gives, with the line that would give it in so many words.
    pub fn giving(&self, command: Command, line: String, doubt: Option<Doubt>) -> ParsedCommand {
        let game = self.game.filter(|_| command.is_about_a_game());
        ParsedCommand { game, line, command, doubt }
    }

    /// Such as "How are you?"
    pub fn is_polite_question(&self) -> bool {
        self.has(&[Sense::Enquires]) && self.clauses.iter().all(Clause::is_courteous)
    }
}
