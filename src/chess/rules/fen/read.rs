//! Reading a position.

use super::{FenError, FenField, Impossibility};
use crate::chess::rules::seat::Seats;
use crate::chess::rules::{Castle, Kind, Kings, Man, Position, Rules, Seat, State};

/// Move numbers are read up to this.
const LARGEST_COUNT: u32 = 9999;
/// How much of a faulty part an error repeats.
const SHOWN: usize = 24;

impl Rules {
    /// Reads a position, and refuses one that no game could come to. The game may be over in it.
    pub fn read_fen(&self, text: &str) -> Result<State, FenError> {
        let (mut position, mut words) = self.spec.read_men(text)?;
        if self.laws().checks > 0
            && let Some(at) = words.iter().position(|word| word.contains('+'))
        {
            let word = words.remove(at);
            self.read_checks(&mut position, &word).ok_or_else(|| bad(FenField::Checks, &word))?;
        }
        let (named, plain): (Vec<&str>, Vec<&str>) =
            words.iter().map(String::as_str).partition(|word| word.contains('='));
        self.read_named_fields(&mut position, &named)?;
        if let Some(extra) = plain.get(4) {
            return Err(FenError::ExtraField(shown(extra)));
        }
        let field = |index: usize| plain.get(index).copied().filter(|&word| word != "-");
        let count = |index, name| {
            let Some(word) = field(index) else { return Ok(0) };
            word.parse().ok().filter(|&count| count <= LARGEST_COUNT).ok_or_else(|| bad(name, word))
        };
        let (quiet_turns, round) = (count(2, FenField::QuietTurns)?, count(3, FenField::Round)?);
        self.check_armies(&position)?;
        self.read_castling(&mut position, field(0).unwrap_or_default())?;
        self.read_en_passant(&mut position, field(1).unwrap_or_default())?;
        // Some programs write the move number 0.
        Ok(self.resume(position, quiet_turns as usize, round.max(1))?)
    }

    /// The checks that each side has left, as in `3+2`, or has given, as in `+0+1`.
    fn read_checks(&self, position: &mut Position, word: &str) -> Option<()> {
        let needed = self.laws().checks;
        let texts: [&str; 2] =
            Vec::from_iter(word.trim_start_matches('+').split('+')).try_into().ok()?;
        for (given, text) in position.checks.iter_mut().zip(texts) {
            let count = text.parse().ok().filter(|&it| it <= needed)?;
            *given = if word.starts_with('+') { count } else { needed - count };
        }
        Some(())
    }

    fn read_named_fields(&self, position: &mut Position, fields: &[&str]) -> Result<(), FenError> {
        let mut seen = Vec::new();
        for &field in fields {
            let (name, value) = field.split_once('=').unwrap_or_default();
            let name = name.to_lowercase();
            let seats = || {
                let seats: Option<Seats> =
                    items(value).map(|it| self.spec.seat_with_text(it)).collect();
                seats.ok_or_else(|| bad(FenField::Seats, field))
            };
            match name.as_str() {
                _ if seen.contains(&name) => return Err(FenError::ExtraField(shown(field))),
                "reserve" if self.has_reserves() => self
                    .spec
                    .read_reserves(position, value)
                    .ok_or_else(|| bad(FenField::Reserve, field))?,
                "place" if self.spec.placements > 0 => {
                    let rounds = value.parse().ok().filter(|&it| it <= self.spec.placements);
                    let rounds: u8 = rounds.ok_or_else(|| bad(FenField::Place, field))?;
                    for seat in self.seats() {
                        position.placements[seat.index()] =
                            rounds.saturating_sub((seat < position.turn).into());
                    }
                }
                "frozen" if self.laws().kings == Kings::Freeze => position.frozen = seats()?,
                "out" if self.plays_on_without_a_seat() => position.left = seats()?,
                _ => return Err(FenError::ExtraField(shown(field))),
            }
            seen.push(name);
        }
        position.left.iter().for_each(|seat| position.placements[seat.index()] = 0);
        // Pawns promote from the reserve, so one that was merely forgotten would change the game.
        if self.spec.armies.iter().any(|army| !army.reserve.is_empty())
            && !seen.iter().any(|name| name == "reserve")
        {
            return Err(FenError::NoReserve(self.reserve_text(self.start().position())));
        }
        Ok(())
    }

    fn read_castling(&self, position: &mut Position, field: &str) -> Result<(), FenError> {
        let all = self.castling_texts();
        let rights = items(field).flat_map(|item| match self.square_named(item) {
            Some(_) => vec![item.to_owned()],
            None => item.chars().map(String::from).collect(),
        });
        for right in rights {
            // Where the start is shuffled, other programs write the rook's file: `HAha`.
            let has_file = |(seat, castle, _): &&(Seat, &Castle, String)| {
                let file = self.square_name(castle.rook);
                let file = if self.mark(*seat).lower_case { file } else { file.to_uppercase() };
                right.len() == 1 && file.starts_with(&right) && self.seat_count() == 2
            };
            let rook = self.square_named(&right);
            let found = all.iter().find(|(_, it, text)| *text == right || Some(it.rook) == rook);
            let found = found.or_else(|| all.iter().find(has_file));
            let &(seat, castle, _) = found.ok_or_else(|| bad(FenField::Castling, field))?;
            let stands = |square, kind| position.man_at(square) == Some(Man { seat, kind });
            if !stands(castle.king, Kind::KING)
                || !self.spec.castling.as_ref().is_some_and(|it| stands(castle.rook, it.with))
            {
                let [king, rook] = [castle.king, castle.rook].map(|it| self.square_name(it));
                let seat = self.seat_title(seat).into();
                return Err(Impossibility::Castling { seat, king, rook }.into());
            }
            position.castling_rooks.insert(castle.rook);
        }
        Ok(())
    }

    fn read_en_passant(&self, position: &mut Position, field: &str) -> Result<(), FenError> {
        let mut steppers = Seats::default();
        for name in items(field) {
            // The pawn's own square follows, where two could have passed over the same one.
            let both = |at| {
                let (passed, pawn) = name.split_at_checked(at)?;
                Some((self.square_named(passed)?, Some(self.square_named(pawn)?)))
            };
            let squares =
                self.square_named(name).map(|it| (it, None)).or_else(|| (2..=3).find_map(both));
            let (passed, pawn) = squares.ok_or_else(|| bad(FenField::EnPassant, field))?;
            let mut others = self.seats().filter(|&seat| seat != position.turn);
            let (seat, step) = others
                .find_map(|seat| Some((seat, self.step_over(position, seat, passed, pawn)?)))
                .filter(|&(seat, step)| !steppers.contains(seat) && self.may_follow(position, step))
                .ok_or_else(|| Impossibility::EnPassant(self.square_name(passed)))?;
            steppers.set(seat, true);
            position.long_steps[seat.index()] = (!step.open_to.is_empty()).then_some(step);
        }
        Ok(())
    }
}

pub(super) fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').filter(|item| !item.is_empty())
}

fn bad(field: FenField, text: &str) -> FenError {
    FenError::BadField(field, shown(text))
}

pub(super) fn shown(text: &str) -> String {
    text.chars().take(SHOWN).collect()
}
