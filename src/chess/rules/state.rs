//! A game in play, as far as the board can tell.

use serde::{Deserialize, Serialize};

use super::draws::DrawCounters;
use super::{
    Advance, BoardResult, Ending, Kind, Man, Move, Position, Rules, Seat, Square, Squares,
};

/// The position, what the draw rules must remember, and the outcome. It holds keys for no more rounds than a quiet game can last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    position: Position,
    round: u32,
    /// Turns since the last progress, lost ones included.
    quiet_turns: usize,
    /// The positions since the last progress, ending with this one.
    keys: Vec<u64>,
    outcome: Option<BoardResult>,
    /// What pawns have become. It tells a captured man from a promoted one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) promoted: Vec<Man>,
}

/// What a move did besides moving.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveEffects {
    pub captured: Option<Man>,
    /// Those who were passed over on the way to the next player, in that order.
    pub lost_turns: Vec<Seat>,
}

/// What has changed in a state besides one man's square, when nothing else has: the seat on move, the round, the
/// quiet turns, and how many of the earlier keys remain. Logs hold these for good.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Shift(Seat, u32, usize, usize);

impl State {
    /// The first round, from a position in which the seat on move has a move.
    pub fn new(position: Position) -> State {
        let (keys, promoted) = (vec![position.key()], Vec::new());
        State { keys, position, round: 1, quiet_turns: 0, outcome: None, promoted }
    }

    /// A game taken up in a set position, which may have ended already. If the seat on move has no
    /// move, the rules say what follows.
    pub(super) fn resumed(
        rules: &Rules,
        position: Position,
        outcome: Option<BoardResult>,
        quiet_turns: usize,
        round: u32,
    ) -> State {
        let mut state = State { keys: Vec::new(), round, quiet_turns, ..State::new(position) };
        let on_move = state.position.turn;
        let mut advance = Advance { outcome, ..Advance::default() };
        if advance.outcome.is_none() {
            rules.find_turn(&mut state.position, &mut advance);
        }
        if advance.outcome.is_none() && rules.material.is_too_little(rules, &state.position) {
            advance.outcome = Some(BoardResult::draw(Ending::TooLittleMaterial));
        }
        state.record(rules, on_move, advance);
        state
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// `None` once the game is over.
    pub fn to_move(&self) -> Option<Seat> {
        self.outcome.is_none().then_some(self.position.turn)
    }

    pub fn outcome(&self) -> Option<&BoardResult> {
        self.outcome.as_ref()
    }

    /// The move number, from 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// Turns since the last progress, lost ones included.
    pub fn quiet_turns(&self) -> usize {
        self.quiet_turns
    }

    pub fn has_left(&self, seat: Seat) -> bool {
        self.position.has_left(seat)
    }

    /// Empty exactly when the game is over.
    pub fn legal(&self, rules: &Rules) -> Vec<Move> {
        self.legal_among(rules, Squares::ALL)
    }

    /// At least the legal moves of the men on these squares, and every placement.
    pub fn legal_among(&self, rules: &Rules, men: Squares) -> Vec<Move> {
        let mut moves = Vec::with_capacity(64);
        if self.outcome.is_none() {
            rules.generator(&self.position).each_among(men, |mv| moves.push(mv));
        }
        moves
    }

    /// The seats with a king under attack, where the rules make that a check.
    pub fn checked(&self, rules: &Rules) -> Vec<Seat> {
        rules.seats().filter(|&seat| rules.in_check(&self.position, seat)).collect()
    }

    /// A draw that may be claimed now.
    pub fn claim(&self, rules: &Rules) -> Option<Ending> {
        self.outcome.is_none().then(|| self.draw_counters().claimable(rules))?
    }

    /// Whether the position has come so often that the arbiter must look at the game.
    pub fn needs_arbiter(&self, rules: &Rules) -> bool {
        rules.laws().arbiter_judges_repetition
            && self.outcome.is_none()
            && self.draw_counters().repeats() >= rules.laws().repetitions
    }

    /// The keys of the positions that could still come again, oldest first and ending with the present one.
    pub fn keys(&self) -> &[u64] {
        &self.keys
    }

    /// Plays one of the [`legal`](State::legal) moves.
    pub fn play(&mut self, rules: &Rules, mv: Move) -> MoveEffects {
        let mover = self.position.turn;
        let advance = rules.advance(&mut self.position, mv);
        self.promoted.extend(mv.promotion().map(|kind| Man { seat: mover, kind }));
        self.record(rules, mover, advance)
    }

    /// Sets aside a draw that the players of a recorded game played past.
    pub fn play_on(&mut self) {
        self.outcome.take_if(|outcome| !outcome.ending.is_final());
    }

    /// Takes a player and his men off the board, whoever is on move. Does nothing unless the game
    /// [plays on without a seat](Rules::plays_on_without_a_seat) and he is still playing.
    pub fn withdraw(&mut self, rules: &Rules, seat: Seat) -> MoveEffects {
        if !rules.plays_on_without_a_seat() || self.outcome.is_some() || self.has_left(seat) {
            return MoveEffects::default();
        }
        let on_move = self.position.turn;
        let advance = rules.remove(&mut self.position, seat);
        self.record(rules, on_move, advance)
    }

    fn draw_counters(&self) -> DrawCounters<'_> {
        DrawCounters { turns: self.quiet_turns, keys: &self.keys }
    }

    fn record(&mut self, rules: &Rules, mover: Seat, advance: Advance) -> MoveEffects {
        let seats = rules.seat_count();
        self.round = self.round.saturating_add(((mover.index() + advance.turns) / seats) as u32);
        self.quiet_turns = advance.quiet_turns(self.quiet_turns);
        if advance.progress && !rules.laws().captures_to_hand {
            self.keys.clear();
        }
        let key = self.position.key();
        self.keys.push(key);
        // Only a recorded game that was played past a draw has more to remember than the draw rules need.
        let mut repeats = (0..self.keys.len()).filter(|&at| self.keys[at] == key);
        let (laws, first) = (rules.laws(), repeats.next());
        if let Some(first) = first.filter(|_| repeats.count() >= laws.repetitions.max(3) + 2) {
            self.keys.remove(first);
        } else if self.keys.len() > laws.quiet_rounds.max(50) * 3 / 2 * seats + 1 {
            self.keys.remove(0);
        }
        self.outcome = advance
            .outcome
            .or_else(|| self.draw_counters().automatic(rules).map(BoardResult::draw));
        let mut lost_turns: Vec<Seat> = advance.lost_turns.iter().collect();
        lost_turns.sort_by_key(|seat| (seat.index() + 2 * seats - mover.index() - 1) % seats);
        MoveEffects { captured: advance.captured, lost_turns }
    }

    /// The shift that makes `next` of this state, if one does.
    pub fn shift_to(&self, next: &State, from: Square, to: Square) -> Option<Shift> {
        let kept = next.keys.len().checked_sub(1)?;
        let shift = Shift(next.position.turn, next.round, next.quiet_turns, kept);
        (self.shifted(from, to, shift)? == *next).then_some(shift)
    }

    /// It consults no rule, so it gives the same in every release.
    pub fn shifted(&self, from: Square, to: Square, shift: Shift) -> Option<State> {
        let (Shift(turn, round, quiet_turns, kept), mut position) = (shift, self.position.clone());
        let man = position.take(from)?;
        position.take(to);
        position.put(to, man);
        position.turn = turn;
        let keys = [&self.keys[self.keys.len().checked_sub(kept)?..], &[position.key()]].concat();
        let promoted = self.promoted.clone();
        Some(State { position, round, quiet_turns, keys, outcome: None, promoted })
    }

    /// One entry for each of the seat's men that has been captured, in the order of their kinds.
    pub fn captured(&self, rules: &Rules, seat: Seat) -> Vec<Kind> {
        let (army, position) = (rules.army(seat), self.position());
        if position.has_left(seat) || rules.laws().captures_to_hand {
            return Vec::new();
        }
        let mut missing = [0_isize; Kind::COUNT];
        for man in rules.men_of(seat) {
            missing[man.kind.index()] =
                rules.full_count(man) as isize - position.count(man) as isize;
        }

        // A man that was promoted is missing, but was not captured.
        let promotion = |kind| &rules.powers(Man { seat, kind }).promotion;
        if promotion(Kind::PAWN).is_from_reserve {
            // Each man who has left the reserve was either placed or promoted to.
            let at_start = army.reserve.len() + position.placements_left(seat);
            let accounted_for = position.reserve(seat).len() + usize::from(rules.spec.placements);
            missing[Kind::PAWN.index()] -= at_start.saturating_sub(accounted_for) as isize;
        } else {
            for kind in rules.kinds() {
                let Some(was) = rules.kinds().find(|&it| promotion(it).to.contains(&kind)) else {
                    continue;
                };
                let noted = self.promoted.iter().filter(|&&man| man == Man { seat, kind }).count();
                // Earlier releases noted no promotions, and there only a piece too many shows one.
                let promoted = (noted as isize).max(-missing[kind.index()]);
                missing[kind.index()] += promoted;
                missing[was.index()] -= promoted;
            }
        }
        let lost = |kind: Kind| std::iter::repeat_n(kind, missing[kind.index()].max(0) as usize);
        rules.kinds().flat_map(lost).collect()
    }
}
