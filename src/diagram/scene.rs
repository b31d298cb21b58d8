//! A position, and what is to be pointed out in it.

use serde::{Deserialize, Serialize};

use super::layout::Layout;
use crate::chess::rules::{Kind, Man, Position, Rules, Seat, Square};
use crate::language::{Language, english, say};

#[derive(Clone)]
pub struct Scene<'a> {
    pub rules: &'a Rules,
    pub position: &'a Position,
    /// That seat's side is at the bottom. `None` puts rank 1 there.
    pub view: Option<Seat>,
    /// From and to of the moves since the reader's last turn. A placement comes from nowhere.
    pub moves: Vec<(Option<Square>, Square)>,
    pub checked: Vec<Seat>,
    /// The squares that some man can reach.
    pub marks: Vec<Square>,
    /// The men to be marked as attacked.
    pub dangers: Vec<(Square, Danger)>,
    /// The players, in seat order. It may be empty.
    pub names: Vec<String>,
    /// The position has not been played, and the picture says so.
    pub is_preview: bool,
    /// The reader knows the armies and the men, so the text's legend has only what changes.
    pub is_familiar: bool,
    pub lang: &'a Language,
}

/// Waiting letters hold these as JSON.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Danger {
    Defended,
    Undefended,
}

/// What one square shows.
#[derive(Clone, Copy, Default)]
pub(super) struct Spot {
    pub man: Option<Man>,
    pub dark: bool,
    pub is_goal: bool,
    pub frozen: bool,
    pub moved: bool,
    pub placed: bool,
    pub marked: bool,
    /// It holds a king that is in check, or that is marked as attacked.
    pub in_check: bool,
    pub danger: Option<Danger>,
}

impl<'a> Scene<'a> {
    pub fn new(rules: &'a Rules, position: &'a Position) -> Self {
        Self {
            rules,
            position,
            view: None,
            moves: vec![],
            checked: vec![],
            marks: vec![],
            dangers: vec![],
            names: vec![],
            is_preview: false,
            is_familiar: false,
            lang: english(),
        }
    }

    pub(super) fn layout(&self) -> Layout {
        Layout::new(self.rules, self.view)
    }

    pub(super) fn spot(&self, square: Square) -> Spot {
        let man = self.position.man_at(square);
        let danger = self.dangers.iter().find(|(at, _)| *at == square).map(|&(_, danger)| danger);
        Spot {
            man,
            danger,
            dark: self.rules.is_shaded(square),
            is_goal: self.rules.shown_goals().contains(square),
            frozen: man.is_some_and(|man| self.position.is_frozen(man.seat)),
            moved: self.moves.iter().any(|&(from, to)| from == Some(square) || to == square),
            placed: self.moves.contains(&(None, square)),
            marked: self.marks.contains(&square),
            in_check: man.is_some_and(|man| {
                man.kind == Kind::KING && (danger.is_some() || self.is_in_check(man.seat, square))
            }),
        }
    }

    /// A seat in check may have a second king that is quite safe.
    fn is_in_check(&self, seat: Seat, king: Square) -> bool {
        self.checked.contains(&seat) && self.rules.attacker(self.position, seat, king).is_some()
    }

    pub(super) fn name(&self, seat: Seat) -> &str {
        self.names.get(seat.index()).map_or("", String::as_str)
    }

    /// The words for a seat, with the checks that it has given if the game counts them.
    pub(super) fn with_checks(&self, seat: Seat, army: String) -> String {
        let (given, needed) = (self.position.checks_given(seat), self.rules.laws().checks);
        if needed == 0 { army } else { say!(self.lang, "diagram-checks", army, given, needed) }
    }

    /// What is amiss with a seat, as the message `diagram-plight` selects on it.
    pub(super) fn plight(&self, seat: Seat) -> Option<&'static str> {
        if self.position.has_left(seat) {
            Some("out")
        } else if self.position.is_frozen(seat) {
            Some("frozen")
        } else {
            self.checked.contains(&seat).then_some("check")
        }
    }
}
