//! Writing a position.

use crate::chess::rules::seat::Seats;
use crate::chess::rules::{Kind, Man, Position, Rules, Seat, State};

impl Rules {
    /// The text that [`Rules::read_fen`] reads. It cannot hold the positions that came before.
    pub fn fen(&self, state: &State) -> String {
        let position = state.position();
        let hand = if self.laws().drops { self.hand_text(position) } else { String::new() };
        let mut fields = vec![
            self.rows_text(position) + &hand,
            self.spec.seat_text(position.turn).into(),
            or_dash(self.castling_text(position)),
            or_dash(self.en_passant_text(position)),
            state.quiet_turns().to_string(),
            state.round().to_string(),
        ];
        let left = |seat| self.laws().checks.saturating_sub(position.checks_given(Seat::new(seat)));
        if self.laws().checks > 0 {
            fields.insert(4, format!("{}+{}", left(0), left(1)));
        }
        if self.has_reserves() && !self.laws().drops {
            fields.push(self.reserve_text(position));
        }

        // Those before the seat on move have already placed their man of this round.
        let to_place = self.seats().filter(|&seat| position.placements_left(seat) > 0);
        let rounds =
            to_place.map(|it| position.placements_left(it) + usize::from(it < position.turn));
        fields.extend(rounds.max().map(|rounds| format!("place={rounds}")));
        let list =
            |seats: Seats| seats.iter().map(|it| self.spec.seat_text(it)).collect::<Vec<_>>();
        for (name, seats) in [("frozen", position.frozen), ("out", position.left)] {
            fields.extend((!seats.is_empty()).then(|| format!("{name}={}", list(seats).join(","))));
        }
        fields.join(" ")
    }

    /// `[QNp]`, as other programs write the men that can be dropped.
    fn hand_text(&self, position: &Position) -> String {
        let held =
            |man: Man| self.spec.man_text(man).repeat(position.in_reserve(man.seat, man.kind));
        format!("[{}]", String::from_iter(self.every_man().map(held)))
    }

    pub(super) fn reserve_text(&self, position: &Position) -> String {
        let letters =
            |seat| or_dash(position.reserve(seat).into_iter().map(Kind::letter).collect());
        format!("reserve={}", self.seats().map(letters).collect::<Vec<_>>().join("/"))
    }

    fn rows_text(&self, position: &Position) -> String {
        let board = self.board();
        // A number that marks an army must be kept apart from a count of empty squares.
        let mut signs = self.spec.armies.iter().filter_map(|army| army.mark.after);
        let is_numbered = signs.any(|sign| sign.is_ascii_digit());
        let row_text = |row| {
            let man = |square| Some((position.man_at(square)?, position.promoted.contains(square)));
            let cells: Vec<Option<(Man, bool)>> =
                (0..board.width()).map(|column| man(board.on_grid(column, row)?)).collect();
            let runs = cells.chunk_by(|one, next| one.is_none() && next.is_none());
            let texts = runs.map(|run| match run {
                &[Some((man, was_pawn))] => {
                    self.spec.man_text(man) + if was_pawn { "~" } else { "" }
                }
                empty => empty.len().to_string(),
            });
            texts.collect::<Vec<_>>().join(if is_numbered { "," } else { "" })
        };
        (0..board.height()).rev().map(row_text).collect::<Vec<_>>().join("/")
    }

    fn castling_text(&self, position: &Position) -> String {
        let mut all = self.castling_texts();
        all.retain(|(_, castle, _)| position.can_still_castle_with(castle.rook));
        let texts: Vec<String> = all.into_iter().map(|(.., text)| text).collect();
        texts.join(if texts.iter().all(|text| text.len() == 1) { "" } else { "," })
    }

    /// The square just behind each pawn that may still be taken en passant.
    fn en_passant_text(&self, position: &Position) -> String {
        let behind = |seat: Seat| {
            let step = position.long_steps[seat.index()]?;
            let passed = step.passed().last()?;
            let is_straight = self.board().leap(passed, self.side(seat).forward()) == Some(step.to);
            let pawn = if is_straight { String::new() } else { self.square_name(step.to) };
            let is_open =
                !self.step_over(position, seat, passed, Some(step.to))?.open_to.is_empty();
            is_open.then(|| self.square_name(passed) + &pawn)
        };
        self.seats().filter_map(behind).collect::<Vec<_>>().join(",")
    }
}

fn or_dash(text: String) -> String {
    if text.is_empty() { "-".into() } else { text }
}
