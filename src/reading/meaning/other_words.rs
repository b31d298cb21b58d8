//! What is left of a mail beside its commands: the lines that we do not know, and those that may be talk.

use crate::club::{OtherWords, UnknownLine};
use crate::reading::lines::Line;
use crate::text::address::has_address;
use crate::text::fold::clip;

/// It is stored with the question. This is more than `say` takes, so nothing is passed on in part.
const LONGEST_TALK: usize = 8000;

/// What the reader made of one line.
#[derive(Clone, Copy, Default)]
pub struct LineUse {
    pub is_unknown: bool,
    /// The mail was too long for all of it to be weighed.
    pub is_unread: bool,
    /// A move, a command or a warning came from it.
    pub is_taken: bool,
    /// It has the move that he plays.
    pub is_played: bool,
    /// It is a conditional move, or may be a mistyped command that is secret.
    pub is_secret: bool,
    pub has_other_move: bool,
    pub has_if: bool,
    pub names_secretary: bool,
    /// A few words that take something back. No footer is like that.
    pub is_afterthought: bool,
}

pub struct Leftovers<'a> {
    pub lines: &'a [Line],
    pub uses: &'a [LineUse],
}

impl Leftovers<'_> {
    fn all(&self) -> impl Iterator<Item = (&Line, &LineUse)> {
        self.lines.iter().zip(self.uses)
    }

    fn body(&self) -> impl Iterator<Item = (&Line, &LineUse)> {
        self.all().filter(|(line, _)| !line.is_aside && !line.is_in_subject)
    }

    fn talk(&self) -> impl Iterator<Item = (&Line, &LineUse)> {
        self.body().filter(|(_, it)| !it.is_secret && (it.is_unknown || !it.is_taken))
    }

    pub fn has_unknown(&self) -> bool {
        self.uses.iter().any(|it| it.is_unknown)
    }

    pub fn words(&self) -> OtherWords {
        let unknown = self.all().filter(|(_, it)| it.is_unknown).map(|(line, it)| UnknownLine {
            text: line.typed.clone(),
            may_be_learnt: !(it.is_taken || it.is_afterthought || it.names_secretary),
        });
        let talk: Vec<&str> = self.talk().map(|(line, _)| line.typed.as_str()).collect();
        let mut words =
            OtherWords { unknown: Vec::new(), talk: clip(&talk.join("\n"), LONGEST_TALK).into() };
        words.add_unknown(unknown);
        words
    }

    /// Whether his move is alone on the first line, and all else is talk that gives no plan away.
    pub fn is_move_and_chat(&self) -> bool {
        let is_private = |line: &Line| {
            let first = line.lower.split([' ', ':']).next().unwrap_or_default();
            // A mistyped command or a new address is for the club.
            let is_slip = |word| first.len() > 4 && strsim::osa_distance(first, word) == 1;
            line.command().is_some_and(|it| it.is_private() || it.is_for_an_official())
                || (!line.is_aside && has_address(&line.lower))
                || ["secretary", "dispute", "appeal", "note"].into_iter().any(is_slip)
        };
        let gives_away =
            |it: &LineUse| it.is_secret || it.has_other_move || it.has_if || it.is_unread;
        let is_apart = |line: &Line| line.is_aside || line.is_in_subject;
        self.body().next().is_some_and(|(_, first)| first.is_played && !first.is_unknown)
            && !self.all().any(|(line, it)| is_private(line) || (it.is_unknown && is_apart(line)))
            && !self.body().skip(1).any(|(_, it)| gives_away(it) || it.names_secretary)
    }

    /// His talk, if it asks for the secretary, who may be his opponent and so sees no other move.
    pub fn for_secretary(&self) -> Vec<String> {
        let is_asked = self.has_unknown() && self.body().any(|(_, it)| it.names_secretary);
        let lines = self.talk().filter(|(_, it)| it.names_secretary || !it.has_other_move);
        lines.filter(|_| is_asked).map(|(line, _)| line.folded.clone()).collect()
    }
}
