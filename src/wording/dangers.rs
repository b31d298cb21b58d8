//! Checks, kings that can be taken, attacked men and captured ones.

use super::markup::bullets;
use super::narrator::{Narrator, about};
use crate::chess::rules::{Attacked, Seat, Square, Squares};
use crate::diagram::Danger;
use crate::language::{Worded, say, yes_or_no};
use crate::text::capitalised;

impl Narrator<'_> {
    /// Checks, frozen armies, and kings of the reader's side that can be taken.
    pub fn dangers(&self) -> Vec<String> {
        let (state, position) = (self.state, self.state.board.position());
        let danger = |seat: Seat| match (position.is_frozen(seat), state.checked.contains(&seat)) {
            (true, true) => Some(about!(self, seat, "danger-mated")),
            (true, false) => Some(about!(self, seat, "danger-frozen")),
            (false, true) => {
                let men = self.men(self.rules.checkers(position, seat));
                Some(about!(self, seat, "danger-check", men))
            }
            (false, false) => None,
        };
        let exposed = self.exposed_kings().into_iter().map(|king| {
            let (square, men) = (self.rules.square_name(king.square), self.men(king.by));
            let yours = yes_or_no(self.is_reader(king.man.seat));
            say!(self.lang, "danger-king", yours, square, men)
        });
        let seats = state.seats().filter(|_| state.is_live());
        seats.filter_map(danger).chain(exposed).collect()
    }

    /// What to mark on the reader's board: every attacked man, or only the kings that he is warned of.
    pub(super) fn danger_marks(&self, with_threats: bool) -> Vec<(Square, Danger)> {
        let mark = |Attacked { square, is_defended, .. }| {
            (square, if is_defended { Danger::Defended } else { Danger::Undefended })
        };
        let men = if with_threats { self.attacked_men() } else { self.exposed_kings() };
        men.into_iter().map(mark).collect()
    }

    /// Paragraphs on the attacked men: those of the reader's side, and then the others.
    pub(super) fn threats(&self) -> Vec<String> {
        let (lang, attacked) = (self.lang, self.attacked_men());
        let (mut ours, mut theirs): (Vec<_>, Vec<_>) =
            attacked.into_iter().partition(|it| self.is_on_readers_side(it.man.seat));
        let line = |it: &Attacked| {
            let (man, men) = (self.men(Squares::only(it.square)), self.men(it.by));
            let cover =
                if self.rules.is_royal(it.man.kind) { "king" } else { yes_or_no(it.is_defended) };
            capitalised(&say!(lang, "threat", man, men, cover))
        };
        let list = |heading: String, men: &mut Vec<Attacked>| {
            men.sort_by_key(|it| (it.is_defended, it.man.kind));
            (!men.is_empty()).then(|| bullets(&heading, men.iter().map(line)))
        };
        let ours = list(say!(lang, "threats-ours"), &mut ours);
        let theirs = list(say!(lang, "threats-theirs"), &mut theirs);
        [ours.unwrap_or_else(|| say!(lang, "threats-none"))].into_iter().chain(theirs).collect()
    }

    /// A line for each army that has lost men.
    pub(super) fn captured(&self) -> Vec<String> {
        let line = |seat| {
            let mut lost = self.state.board.captured(self.rules, seat);
            // A set position may have lacked some from the start.
            let start = self.state.setup.start.set_board();
            for kind in start.into_iter().flat_map(|it| it.captured(self.rules, seat)) {
                lost.iter().position(|&it| it == kind).map(|at| lost.remove(at));
            }
            let men = lost.chunk_by(PartialEq::eq).map(|alike| {
                let (count, kind) = (alike.len(), self.lang.man_key(alike[0]));
                say!(self.lang, "captured-men", count, kind)
            });
            let (seat, men) = (self.title(seat), self.lang.list(men));
            (!lost.is_empty()).then(|| say!(self.lang, "captured-from", seat, men))
        };
        self.state.seats().filter_map(line).collect()
    }

    fn is_on_readers_side(&self, seat: Seat) -> bool {
        self.is_reader(seat) || self.rules.partner(seat).is_some_and(|other| self.is_reader(other))
    }

    fn attacked_men(&self) -> Vec<Attacked> {
        self.rules.attacked_men(self.state.board.position(), |seat| self.is_on_readers_side(seat))
    }

    fn exposed_kings(&self) -> Vec<Attacked> {
        let seats = self.state.seats();
        let his = seats.filter(|&seat| self.state.is_live() && self.is_on_readers_side(seat));
        his.filter_map(|seat| self.rules.exposed_king(self.state.board.position(), seat)).collect()
    }

    /// "Black's queen on h4 and your rook on a1"
    fn men(&self, squares: Squares) -> String {
        let named = |square| {
            let man = self.state.board.position().man_at(square)?;
            Some(say!(
                self.lang,
                "man-on-square",
                owner = self.title(man.seat),
                yours = self.you(man.seat),
                man = man.kind.words(self.lang),
                kind = self.lang.man_key(man.kind),
                square = self.rules.square_name(square),
            ))
        };
        self.lang.list(squares.iter().filter_map(named))
    }
}
