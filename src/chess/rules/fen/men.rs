//! The men and the seat on move, which can be read before a game is compiled, since its own start is written so.

use super::FenError;
use super::read::{items, shown};
use crate::chess::rules::{ArmySpec, Kind, Man, Position, Seat, Spec, Square};

impl Spec {
    /// The position so far, and the words that follow the seat on move.
    pub fn read_men(&self, text: &str) -> Result<(Position, Vec<String>), FenError> {
        // Mail programs curl the apostrophe and lengthen the dash.
        let text = text.replace('\u{2019}', "'").replace(['\u{2013}', '\u{2014}'], "-");
        let words: Vec<&str> = text.split_whitespace().collect();
        // The men may be wrapped over several lines, so they run up to the seat on move.
        let named = |(at, word): (usize, &&str)| Some((at, self.seat_with_text(word)?));
        let (at, turn) = words.iter().enumerate().skip(1).find_map(named).ok_or_else(|| {
            FenError::NoTurn(self.seats().map(|it| self.seat_text(it).into()).collect())
        })?;
        let mut position = Position::empty();
        position.turn = turn;
        let mut rest: Vec<String> = words[at + 1..].iter().map(|&word| word.into()).collect();
        let rows = words[..at].concat();
        let as_last_row = rows
            .rsplit_once('/')
            .filter(|_| self.laws.drops && rows.matches('/').count() == self.board.height());
        if text.contains('@') {
            self.read_list(&mut position, &words[..at].join(","))?;
        } else if let Some((rows, hand)) =
            rows.strip_suffix(']').and_then(|it| it.split_once('[')).or(as_last_row)
        {
            self.read_rows(&mut position, rows)?;
            rest.push(self.hand_as_reserve(hand)?);
        } else {
            self.read_rows(&mut position, &rows)?;
        }
        Ok((position, rest))
    }

    /// Other programs write the men in hand after the rows, as `[QNp]` or as one more row.
    fn hand_as_reserve(&self, hand: &str) -> Result<String, FenError> {
        let mut reserves = vec![String::new(); self.armies.len()];
        let mut rest = hand.trim_matches('-');
        while !rest.is_empty() {
            let (man, after) = self.leading_man(rest)?;
            reserves[man.seat.index()].push(man.kind.letter());
            rest = after;
        }
        Ok(format!("reserve={}", reserves.join("/")))
    }

    /// The seat with this name or title, in any case.
    pub fn seat_named(&self, name: &str) -> Option<Seat> {
        let bare = |text: &str| text.to_lowercase().replace([' ', '-', '_'], "");
        let name = bare(name);
        let is_named = |army: &ArmySpec| name == bare(&army.name) || name == bare(&army.title);
        self.armies.iter().position(is_named).map(Seat::new)
    }

    /// A man as the text diagrams show him: `k`, `wK`, `K'` or `K1`.
    pub(super) fn man_text(&self, man: Man) -> String {
        let (mark, letter) = (self.armies[man.seat.index()].mark, man.kind.letter());
        let letter = if mark.lower_case { letter.to_ascii_lowercase() } else { letter };
        mark.before.into_iter().chain([letter]).chain(mark.after).collect()
    }

    /// The seat's initial, or its name if another seat has the same initial.
    pub(super) fn seat_text(&self, seat: Seat) -> &str {
        let name = self.armies[seat.index()].name.as_str();
        let alike = self.armies.iter().filter(|army| army.name.get(..1) == name.get(..1));
        name.get(..1).filter(|_| alike.count() == 1).unwrap_or(name)
    }

    pub(super) fn seat_with_text(&self, word: &str) -> Option<Seat> {
        let has_text = |&seat: &Seat| self.seat_text(seat).eq_ignore_ascii_case(word);
        self.seat_named(word).or_else(|| self.seats().find(has_text))
    }

    /// The man that the text starts with, and what follows him.
    fn leading_man<'a>(&self, text: &'a str) -> Result<(Man, &'a str), FenError> {
        let leading = |man| Some((man, text.strip_prefix(&self.man_text(man))?));
        let found = self.every_man().filter_map(leading);
        found.min_by_key(|(_, rest)| rest.len()).ok_or_else(|| self.not_a_man(text))
    }

    fn not_a_man(&self, text: &str) -> FenError {
        let kings = self.seats().map(|seat| Man { seat, kind: Kind::KING });
        FenError::NotAMan { text: shown(text), kings: kings.map(|it| self.man_text(it)).collect() }
    }

    fn read_square(&self, name: &str) -> Result<Square, FenError> {
        self.board.named(name).ok_or_else(|| FenError::NoSuchSquare(shown(name)))
    }

    /// `K@e1,k@e8`
    fn read_list(&self, position: &mut Position, list: &str) -> Result<(), FenError> {
        for item in items(list) {
            let (man, rest) = self.leading_man(item)?;
            let name = rest.strip_prefix('@').ok_or_else(|| self.not_a_man(item))?;
            let square = self.read_square(name)?;
            if position.man_at(square).is_some() {
                return Err(FenError::SquareTwice(self.board.name(square)));
            }
            position.put(square, man);
        }
        Ok(())
    }

    fn read_rows(&self, position: &mut Position, rows: &str) -> Result<(), FenError> {
        let (board, given) = (&self.board, rows.split('/').count());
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
                        men.push((length, man, after.starts_with('~')));
                        (length, rest) =
                            (length.saturating_add(1), after.strip_prefix('~').unwrap_or(after));
                    }
                }
            }
            if length != board.width() {
                return Err(FenError::RowLength { row, given: length, wanted: board.width() });
            }
            for (column, man, was_pawn) in men {
                let square =
                    board.on_grid(column, given - row).ok_or(FenError::OffTheBoard { row })?;
                position.put(square, man);
                if was_pawn && self.laws.captures_to_hand {
                    position.promoted.insert(square);
                }
            }
        }
        Ok(())
    }

    pub fn read_reserves(&self, position: &mut Position, text: &str) -> Option<()> {
        for (reserve, letters) in position.reserves.iter_mut().zip(text.split('/')) {
            for letter in letters.chars().filter(|&letter| letter != '-') {
                let kind = Kind::lettered(letter.to_ascii_uppercase())
                    .filter(|&kind| self.men.iter().any(|it| it.kind == kind));
                let count = &mut reserve[kind?.index()];
                *count = count.saturating_add(1);
            }
        }
        (text.split('/').count() == self.armies.len()).then_some(())
    }
}
