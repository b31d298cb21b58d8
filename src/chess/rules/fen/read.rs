//! Reading a position.

use super::{FenError, FenField, Impossibility};
use crate::chess::rules::seat::Seats;
use crate::chess::rules::{Kind, Man, Position, Rules, Seat, Square, State};

/// Move numbers are read up to this.
const LARGEST_COUNT: u32 = 9999;
/// How much of a faulty part an error repeats.
const SHOWN: usize = 24;

impl Rules {
    /// Reads a position, and refuses one that no game could come to. The game may be over in it.
    pub fn read_fen(&self, text: &str) -> Result<State, FenError> {
        // Mail programs curl the apostrophe and lengthen the dash.
        let text = text.replace('\u{2019}', "'").replace(['\u{2013}', '\u{2014}'], "-");
        let words: Vec<&str> = text.split_whitespace().collect();
        // The men may be wrapped over several lines, so they run up to the seat on move.
        let named = |(at, word): (usize, &&str)| Some((at, self.seat_with_text(word)?));
        let (at, turn) = words.iter().enumerate().skip(1).find_map(named).ok_or_else(|| {
            FenError::NoTurn(self.seats().into_iter().map(|it| self.seat_text(it).into()).collect())
        })?;
        let mut position = Position::empty();
        position.turn = turn;
        if text.contains('@') {
            self.read_list(&mut position, &words[..at].join(","))?;
        } else {
            self.read_rows(&mut position, &words[..at].concat())?;
        }
        let (named, plain): (Vec<&str>, Vec<&str>) =
            words[at + 1..].iter().partition(|word| word.contains('='));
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

    fn seat_with_text(&self, word: &str) -> Option<Seat> {
        let has_text = |&seat: &Seat| self.seat_text(seat).eq_ignore_ascii_case(word);
        self.seat_named(word).or_else(|| self.seats().into_iter().find(has_text))
    }

    /// The man that the text starts with, and what follows him.
    fn leading_man<'a>(&self, text: &'a str) -> Result<(Man, &'a str), FenError> {
        let men =
            self.seats().into_iter().flat_map(|seat| Kind::ALL.map(|kind| Man { seat, kind }));
        let found = men.filter_map(|man| Some((man, text.strip_prefix(&self.man_text(man))?)));
        found.min_by_key(|(_, rest)| rest.len()).ok_or_else(|| self.not_a_man(text))
    }

    fn not_a_man(&self, text: &str) -> FenError {
        let kings = self.seats().into_iter().map(|seat| Man { seat, kind: Kind::King });
        FenError::NotAMan { text: shown(text), kings: kings.map(|it| self.man_text(it)).collect() }
    }

    fn read_square(&self, name: &str) -> Result<Square, FenError> {
        self.square_named(name).ok_or_else(|| FenError::NoSuchSquare(shown(name)))
    }

    /// `K@e1,k@e8`
    fn read_list(&self, position: &mut Position, list: &str) -> Result<(), FenError> {
        for item in items(list) {
            let (man, rest) = self.leading_man(item)?;
            let name = rest.strip_prefix('@').ok_or_else(|| self.not_a_man(item))?;
            let square = self.read_square(name)?;
            if position.man_at(square).is_some() {
                return Err(FenError::SquareTwice(self.square_name(square)));
            }
            position.put(square, man);
        }
        Ok(())
    }

    fn read_rows(&self, position: &mut Position, rows: &str) -> Result<(), FenError> {
        let (board, given) = (self.board(), rows.split('/').count());
        if given != board.height() {
            return Err(FenError::RowCount { given, wanted: board.height() });
        }
        for (row, text) in (1..).zip(rows.split('/')) {
            let (mut men, mut length) = (Vec::new(), 0_usize);
            for mut rest in items(text) {
                while !rest.is_empty() {
                    let after_digits = rest.trim_start_matches(|c: char| c.is_ascii_digit());
                    if let Ok(empty) = rest[..rest.len() - after_digits.len()].parse::<u16>() {
                        (length, rest) = (length.saturating_add(empty.into()), after_digits);
                    } else {
                        let (man, after) = self.leading_man(rest)?;
                        men.push((length, man));
                        (length, rest) = (length.saturating_add(1), after);
                    }
                }
            }
            if length != board.width() {
                return Err(FenError::RowLength { row, given: length, wanted: board.width() });
            }
            for (column, man) in men {
                let square = board.on_grid(column, given - row);
                position.put(square.ok_or(FenError::OffTheBoard { row })?, man);
            }
        }
        Ok(())
    }

    fn read_named_fields(&self, position: &mut Position, fields: &[&str]) -> Result<(), FenError> {
        let mut seen = Vec::new();
        for &field in fields {
            let (name, value) = field.split_once('=').unwrap_or_default();
            let name = name.to_lowercase();
            let seats = || {
                let seats: Option<Seats> = items(value).map(|it| self.seat_with_text(it)).collect();
                seats.ok_or_else(|| bad(FenField::Seats, field))
            };
            match name.as_str() {
                _ if seen.contains(&name) => return Err(FenError::ExtraField(shown(field))),
                "reserve" if self.has_reserves() => self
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
                "frozen" if self.spec.referee.freezes() => position.frozen = seats()?,
                "out" if self.plays_on_without_a_seat() => position.left = seats()?,
                _ => return Err(FenError::ExtraField(shown(field))),
            }
            seen.push(name);
        }
        position.left.iter().for_each(|seat| position.placements[seat.index()] = 0);
        // Pawns promote from the reserve, so one that was merely forgotten would change the game.
        if self.has_reserves() && !seen.iter().any(|name| name == "reserve") {
            return Err(FenError::NoReserve(self.reserve_text(self.start().position())));
        }
        Ok(())
    }

    fn read_reserves(&self, position: &mut Position, text: &str) -> Option<()> {
        for (reserve, letters) in position.reserves.iter_mut().zip(text.split('/')) {
            for letter in letters.chars().filter(|&letter| letter != '-') {
                let kind =
                    Kind::lettered(letter.to_ascii_uppercase()).filter(|&it| it != Kind::Pawn);
                let count = &mut reserve[kind?.index()];
                *count = count.saturating_add(1);
            }
        }
        (text.split('/').count() == self.seat_count()).then_some(())
    }

    fn read_castling(&self, position: &mut Position, field: &str) -> Result<(), FenError> {
        let all = self.castling_texts();
        let rights = items(field).flat_map(|item| match self.square_named(item) {
            Some(_) => vec![item.to_owned()],
            None => item.chars().map(String::from).collect(),
        });
        for right in rights {
            let rook = self.square_named(&right);
            let found = all.iter().find(|(_, it, text)| *text == right || Some(it.rook) == rook);
            let &(seat, castle, _) = found.ok_or_else(|| bad(FenField::Castling, field))?;
            let stands = |square, kind| position.man_at(square) == Some(Man { seat, kind });
            if !stands(castle.king, Kind::King) || !stands(castle.rook, Kind::Rook) {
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
            let passed = self.square_named(name).ok_or_else(|| bad(FenField::EnPassant, field))?;
            let mut others = self.seats().into_iter().filter(|&seat| seat != position.turn);
            let (seat, step) = others
                .find_map(|seat| Some((seat, self.step_over(position, seat, passed)?)))
                .filter(|&(seat, step)| !steppers.contains(seat) && self.may_follow(position, step))
                .ok_or_else(|| Impossibility::EnPassant(self.square_name(passed)))?;
            steppers.set(seat, true);
            position.long_steps[seat.index()] = (!step.open_to.is_empty()).then_some(step);
        }
        Ok(())
    }
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').filter(|item| !item.is_empty())
}

fn bad(field: FenField, text: &str) -> FenError {
    FenError::BadField(field, shown(text))
}

fn shown(text: &str) -> String {
    text.chars().take(SHOWN).collect()
}
