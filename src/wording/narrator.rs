//! Seats, moves and results in words, for one reader or for the record.

use super::board_letter::last;
use crate::chess::notation::Notation;
use crate::chess::rules::{Man, Rules, Seat};
use crate::club::{GameView, Names};
use crate::diagram::Scene;
use crate::diagram::page::{BoardLink, LinkFacts};
use crate::game::{EndReason, GameState, Holder, MoveRecord, Source, Verdict};
use crate::ids::{GameId, PlayerId, WordsId};
use crate::language::{Language, Worded, english, say, yes_or_no};
use crate::text::capitalised;
use crate::time::{Time, Zone};

/// Like `say!`, for a sentence about a seat. The message also gets `$who` and `$you`.
macro_rules! about {
    ($narrator:expr, $seat:expr, $id:literal $($args:tt)*) => {
        $crate::text::capitalised(&$crate::language::say!(
            $narrator.lang, $id, who = $narrator.who($seat), you = $narrator.you($seat) $($args)*
        ))
    };
}
pub(super) use about;

#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub lang: &'a Language,
    pub rules: &'a Rules,
    pub state: &'a GameState,
    pub names: &'a Names,
    pub zone: &'a Zone,
    pub notation: Notation,
    /// With none, seats go by their titles alone, since their players may have changed.
    pub reader: Option<PlayerId>,
    /// When the reader is written to; none for the record.
    pub now: Option<Time>,
}

impl<'a> Narrator<'a> {
    /// For the record: in English, and with no reader.
    pub fn new(game: &'a GameView, zone: &'a Zone) -> Self {
        let GameView { rules, state, names, .. } = game;
        Self {
            lang: english().for_game(rules),
            rules,
            state,
            names,
            zone,
            notation: Notation::Long,
            reader: None,
            now: None,
        }
    }

    pub fn in_language(self, lang: &'a Language) -> Self {
        Self { lang: lang.for_game(self.rules), ..self }
    }

    pub fn is_reader(&self, seat: Seat) -> bool {
        self.reader.is_some() && self.state.player(seat) == self.reader
    }

    pub fn name(&self, holder: Option<Holder>) -> String {
        match holder {
            Some(Holder::Player(id)) => match self.names.players.get(&id) {
                Some(name) if name.is_empty() => self.lang.former_member(id),
                name => name.cloned().unwrap_or_default(),
            },
            Some(Holder::Computer(_)) => say!(self.lang, "name-computer"),
            None => say!(self.lang, "name-nobody"),
        }
    }

    /// In seat order, as commands take them. A free seat's is empty.
    pub fn player_names(&self) -> Vec<String> {
        let name = |seat| match self.state.holder(seat) {
            Some(Holder::Computer(_)) => super::typed::option(self.lang, "computer"),
            None => String::new(),
            player => self.name(player),
        };
        self.state.seats().map(name).collect()
    }

    pub(super) fn words(&self, id: WordsId) -> &str {
        self.names.words.get(&id).map_or("", String::as_str)
    }

    pub fn title(&self, seat: Seat) -> String {
        self.lang.seat(self.rules.seat_title(seat))
    }

    pub fn game_title(&self) -> String {
        self.lang.game(self.rules.title())
    }

    /// A reader with two seats is not "you", since that would not say which.
    fn is_you(&self, seat: Seat) -> bool {
        self.reader.is_some_and(|reader| self.state.seats_of(reader) == [seat])
    }

    pub(super) fn you(&self, seat: Seat) -> &'static str {
        yes_or_no(self.is_you(seat))
    }

    /// "you", or "Black (Ben)"
    pub(super) fn who(&self, seat: Seat) -> String {
        match self.reader {
            None => self.title(seat),
            Some(_) if self.is_you(seat) => say!(self.lang, "who-you"),
            Some(_) => format!("{} ({})", self.title(seat), self.name(self.state.holder(seat))),
        }
    }

    pub(super) fn everyone(&self, seats: &[Seat]) -> String {
        self.lang.list(seats.iter().map(|&seat| self.who(seat)))
    }

    pub fn shown(&self, record: &MoveRecord) -> String {
        record.written.as_ref().map_or_else(
            || super::typed::seats(self.lang, &record.plain),
            |written| self.lang.lexicon().shown(written, self.notation),
        )
    }

    /// Who moved what.
    pub(super) fn moved(&self, record: &MoveRecord) -> String {
        let (lang, seat, played) = (self.lang, record.seat, self.shown(record));
        // A substitute did not make his predecessor's moves.
        if self.reader.is_some() && record.by != self.state.holder(seat) {
            return Self { reader: None, ..*self }.moved(record);
        }
        if record.written.is_none() {
            return about!(self, seat, "move-withdrawal", seat = self.title(seat));
        }
        let taken = record.captured.map(|man| self.taken(man));
        let (takes, taken) = (yes_or_no(taken.is_some()), taken.unwrap_or_default());
        match record.source {
            Source::Arbiter => {
                say!(lang, "move-by-arbiter", seat = self.title(seat), played, takes, taken)
            }
            Source::Condition if self.is_reader(seat) => {
                say!(lang, "move-by-condition", played, takes, taken)
            }
            _ => about!(self, seat, "move-played", played, takes, taken),
        }
    }

    fn taken(&self, man: Man) -> String {
        let (lang, owner, yours) = (self.lang, self.title(man.seat), self.you(man.seat));
        let (man, kind) = (man.kind.words(lang), lang.man_key(man.kind));
        say!(lang, "move-taken", owner, yours, man, kind)
    }

    /// A move and all that it brought about.
    pub fn recounted(&self, record: &MoveRecord) -> String {
        let frozen = |&seat: &Seat| match record.checked.contains(&seat) {
            true => about!(self, seat, "move-mated"),
            false => about!(self, seat, "move-stalemated"),
        };
        let mut sentences = vec![self.moved(record)];
        if self.rules.laws().explosions && record.captured.is_some() {
            let men = self.lang.list(record.exploded.iter().map(|&man| self.taken(man)));
            sentences.push(say!(self.lang, "move-exploded", count = record.exploded.len(), men));
        }
        sentences.extend(record.frozen.iter().map(frozen));
        sentences.extend(record.released.iter().map(|&seat| about!(self, seat, "move-released")));
        sentences
            .extend(record.lost_turns.iter().map(|&seat| about!(self, seat, "move-lost-turn")));
        let kept_pawn = record.written.as_ref().is_some_and(|written| written.could_promote)
            && !record.plain.contains('=');
        if kept_pawn && self.is_reader(record.seat) {
            sentences.push(say!(self.lang, "move-kept-pawn"));
        }
        sentences.join(" ")
    }

    pub fn verdict(&self, verdict: &Verdict) -> String {
        let (lang, winners) = (self.lang, self.everyone(&verdict.winners));
        let count = verdict.winners.len();
        capitalised(&match &verdict.how {
            EndReason::Annulled => say!(lang, "result-annulled"),
            EndReason::Board(ending) => {
                say!(lang, "result-board", count, winners, ending = ending.words(lang))
            }
            EndReason::Claim(ending) => say!(lang, "result-claim", ending = ending.words(lang)),
            EndReason::Agreement => say!(lang, "result-agreement"),
            EndReason::Resignation => say!(lang, "result-resignation", count, winners),
            &EndReason::Forfeit(seat) => {
                about!(self, seat, "result-forfeit", count, winners, seat = self.title(seat))
            }
            &EndReason::DrawnOnTime(seat) => {
                about!(self, seat, "result-drawn-on-time", seat = self.title(seat))
            }
            EndReason::Ruling => say!(lang, "result-ruling", count, winners),
            EndReason::BothLost => say!(lang, "result-both-lost"),
            EndReason::Recorded => say!(lang, "result-recorded", count, winners),
        })
    }

    /// The latest moves, as many as there are seats.
    pub(super) fn last_round(&self) -> &'a [MoveRecord] {
        last(&self.state.recent, self.state.chairs.len())
    }

    /// The board as it stands for the board page, with the last round of moves marked.
    pub fn link(&self, view: Option<Seat>, number: GameId) -> BoardLink {
        let (state, moves) = (self.state, self.last_round());
        let own = self.reader.map(|reader| state.seats_of(reader)).unwrap_or_default();
        let captured: Vec<_> = moves.iter().filter_map(|record| record.captured).collect();
        let facts = LinkFacts {
            state: &state.board,
            to_move: state.to_move(),
            own: &own,
            number: number.0,
            just_captured: &captured,
        };
        BoardLink::new(&self.scene(view, moves), &facts)
    }

    /// The board as it stands, with these moves marked.
    pub fn scene(&self, view: Option<Seat>, moves: &[MoveRecord]) -> Scene<'a> {
        let written = moves.iter().filter_map(|record| record.written.as_ref());
        Scene {
            view,
            moves: written.map(|written| (written.from, written.to)).collect(),
            checked: self.state.checked.clone(),
            names: self.player_names(),
            lang: self.lang,
            ..Scene::new(self.rules, self.state.board.position())
        }
    }
}
