//! How seats, moves and results are put into words, for one reader or for the record.

use std::collections::HashMap;

use crate::chess::notation::Notation;
use crate::chess::rules::Seat;
use crate::chess::variants::Game;
use crate::diagram::Scene;
use crate::game::{
    EndReason, GameState, Holder, MoveRecord, PlayerId, Source, Time, Verdict, WordsId,
};
use crate::language::{Worded, english};
use crate::text::capitalised;
use crate::time::Zone;

/// The names and words that a game's events point to.
#[derive(Default)]
pub struct Names {
    pub names: HashMap<PlayerId, String>,
    pub words: HashMap<WordsId, String>,
}

#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub game: &'a Game,
    pub state: &'a GameState,
    pub names: &'a Names,
    pub zone: &'a Zone,
    pub notation: Notation,
    /// With none, seats go by their titles alone, since their players may have changed.
    pub reader: Option<PlayerId>,
    /// When the reader is written to; none for the record.
    pub now: Option<Time>,
}

/// "a", "a and b", "a, b and c"
pub fn listed(items: impl IntoIterator<Item = impl Into<String>>) -> String {
    let mut items: Vec<String> = items.into_iter().map(Into::into).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

impl<'a> Narrator<'a> {
    pub fn is_reader(&self, seat: Seat) -> bool {
        self.reader.is_some() && self.state.player(seat) == self.reader
    }

    pub fn name(&self, holder: Option<Holder>) -> String {
        match holder {
            Some(Holder::Player(id)) => self.names.names.get(&id).cloned().unwrap_or_default(),
            Some(Holder::Computer(_)) => "the computer".into(),
            None => "nobody yet".into(),
        }
    }

    /// In seat order.
    pub fn names(&self) -> Vec<String> {
        let name = |seat| match self.state.holder(seat) {
            Some(Holder::Computer(_)) => "computer".into(),
            None => String::new(),
            player => self.name(player),
        };
        self.state.seats().into_iter().map(name).collect()
    }

    pub(super) fn words(&self, id: WordsId) -> &str {
        self.names.words.get(&id).map_or("", String::as_str)
    }

    pub(super) fn title(&self, seat: Seat) -> &'a str {
        self.game.seat_title(seat)
    }

    /// "you", or "Black (Ben)"
    pub(super) fn who(&self, seat: Seat) -> String {
        match self.reader {
            None => self.title(seat).into(),
            Some(_)
                if self.is_reader(seat)
                    && self.reader.is_some_and(|reader| self.state.seats_of(reader).len() == 1) =>
            {
                "you".into()
            }
            Some(_) => format!("{} ({})", self.title(seat), self.name(self.state.holder(seat))),
        }
    }

    /// A sentence about a seat, with the verb as it goes after "you" and after a name.
    pub(super) fn says(&self, seat: Seat, [yours, theirs]: [&str; 2], rest: &str) -> String {
        let who = self.who(seat);
        let verb = if who == "you" { yours } else { theirs };
        capitalised(&format!(
            "{who} {verb}{}{rest}",
            if rest.starts_with(['.', ',', ':']) { "" } else { " " }
        ))
    }

    /// A sentence in the past tense.
    pub(super) fn did(&self, seat: Seat, what: &str) -> String {
        capitalised(&format!("{} {what}", self.who(seat)))
    }

    fn whose(&self, seat: Seat) -> String {
        if self.who(seat) == "you" { "your".into() } else { format!("{}'s", self.title(seat)) }
    }

    pub fn shown(&self, record: &MoveRecord) -> String {
        record
            .written
            .as_ref()
            .map_or_else(|| record.plain.clone(), |written| written.shown(self.notation))
    }

    /// Who moved what.
    pub(super) fn moved(&self, record: &MoveRecord) -> String {
        let (seat, shown) = (record.seat, self.shown(record));
        // A substitute did not make his predecessor's moves.
        if self.reader.is_some() && record.by != self.state.holder(seat) {
            return Self { reader: None, ..*self }.moved(record);
        }
        if record.written.is_none() {
            return capitalised(&format!("{} men left the board.", self.whose(seat)));
        }
        let taking = record
            .captured
            .map(|man| format!(", taking {} {}", self.whose(man.seat), man.kind.keyword()));
        let taking = taking.unwrap_or_default();
        match record.source {
            Source::Arbiter => {
                format!("The arbiter played {shown} for {}{taking}.", self.title(seat))
            }
            Source::Condition if self.is_reader(seat) => {
                format!("Your conditional move {shown} was played{taking}.")
            }
            _ => self.did(seat, &format!("played {shown}{taking}.")),
        }
    }

    /// What a move brought about.
    pub(super) fn consequences(&self, record: &MoveRecord) -> Vec<String> {
        let was = ["were", "was"];
        let frozen = |&seat: &Seat| {
            self.says(
                seat,
                was,
                if record.checked.contains(&seat) { "mated." } else { "stalemated." },
            )
        };
        let mut sentences: Vec<String> = record.frozen.iter().map(frozen).collect();
        sentences.extend(record.released.iter().map(|&seat| self.says(seat, was, "released.")));
        sentences.extend(record.lost_turns.iter().map(|&seat| self.did(seat, "lost a turn.")));
        let kept_pawn = record.written.as_ref().is_some_and(|written| written.could_promote)
            && !record.plain.contains('=');
        if kept_pawn && self.is_reader(record.seat) {
            sentences.push(
                "That pawn could have promoted; it stays a pawn, since you named no piece after \
                 an = sign."
                    .into(),
            );
        }
        sentences
    }

    /// A move and all that it brought about.
    pub fn recounted(&self, record: &MoveRecord) -> String {
        [vec![self.moved(record)], self.consequences(record)].concat().join(" ")
    }

    pub fn verdict(&self, verdict: &Verdict) -> String {
        let how = match &verdict.how {
            EndReason::Annulled => return "The game was annulled, and counts for nothing.".into(),
            EndReason::Board(ending) => format!(" by {}", ending.words(english())),
            EndReason::Claim(ending) => format!(" on a claim of {}", ending.words(english())),
            EndReason::Agreement => " by agreement".into(),
            EndReason::Resignation => " by resignation".into(),
            EndReason::Forfeit(seat) => format!(" by {} forfeit", self.whose(*seat)),
            EndReason::Ruling => " by the arbiter's ruling".into(),
            EndReason::Recorded => String::new(),
        };
        if verdict.winners.is_empty() {
            return format!("The game was drawn{how}.");
        }
        capitalised(&format!(
            "{} won{how}.",
            listed(verdict.winners.iter().map(|&seat| self.who(seat)))
        ))
    }

    /// The board as it stands, with these moves marked.
    pub fn scene(&self, view: Option<Seat>, moves: &[MoveRecord]) -> Scene<'a> {
        let written = moves.iter().filter_map(|record| record.written.as_ref());
        Scene {
            view,
            moves: written.map(|written| (written.from, written.to)).collect(),
            checked: self.state.checked.clone(),
            names: self.names(),
            ..Scene::new(self.game, self.state.board.position())
        }
    }
}
