//! Ralph Betza's notation for the way a man moves, such as `fmWfcF` for a pawn. docs/secretary/new-games.md describes it.

use std::iter::Peekable;
use std::str::Chars;

use super::{Board, Delta, MovementError, Passage, Squares, Stride, TableSide};

/// Each leap's letter, and how far it goes along and across.
pub(super) const LEAPS: [(char, (i8, i8)); 9] = [
    ('W', (1, 0)),
    ('F', (1, 1)),
    ('D', (2, 0)),
    ('N', (2, 1)),
    ('A', (2, 2)),
    ('H', (3, 0)),
    ('C', (3, 1)),
    ('Z', (3, 2)),
    ('G', (3, 3)),
];
const MANNERS: &str = "mcpgnie";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Betza(pub Vec<BetzaTerm>);

/// One leap, with the small letters before it and its range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BetzaTerm {
    /// How far it goes along each axis, the longest first.
    pub leap: Delta,
    /// How many times in a line.
    pub range: u8,
    pub prefixes: String,
}

impl Betza {
    pub const DIRECTIONS: &str = "fblrvsh";

    pub fn parse(text: &str) -> Result<Betza, MovementError> {
        let (mut rest, mut terms, mut prefixes) =
            (text.chars().peekable(), Vec::new(), String::new());
        while let Some(letter) = rest.next() {
            let lettered = LEAPS.iter().find(|it| it.0 == letter).map(|&(_, (x, y))| [x, y, 0, 0]);
            let (straight, diagonal) = ([1, 0, 0, 0], [1, 1, 0, 0]);
            let (leaps, mut range) = match letter {
                ' ' if prefixes.is_empty() => continue,
                _ if Betza::DIRECTIONS.contains(letter) || MANNERS.contains(letter) => {
                    prefixes.push(letter);
                    continue;
                }
                '0'..='9' => return Err(MovementError::Number),
                'K' => (vec![straight, diagonal], 1),
                'Q' => (vec![straight, diagonal], Stride::FAR),
                'R' => (vec![straight], Stride::FAR),
                'B' => (vec![diagonal], Stride::FAR),
                '(' => (vec![explicit_leap(&mut rest).ok_or(MovementError::Brackets)?], 1),
                _ => (vec![lettered.ok_or(MovementError::Letter(letter))?], 1),
            };
            if letter != '(' && rest.next_if_eq(&letter).is_some() {
                range = lettered.map(|_| Stride::FAR).ok_or(MovementError::Doubled(letter))?;
            } else if rest.next_if_eq(&'*').is_some() {
                range = Stride::FAR;
            }
            if rest.peek().is_some_and(char::is_ascii_digit) {
                range = number(&mut rest).filter(|&it| it > 0).ok_or(MovementError::Number)?;
            }
            let prefixes = std::mem::take(&mut prefixes);
            for leap in leaps {
                terms.push(BetzaTerm { leap, range, prefixes: prefixes.clone() }.checked()?);
            }
        }
        prefixes.pop().map_or(Ok(Betza(terms)), |bare| Err(MovementError::Prefix(bare)))
    }
}

/// Below 16.
fn number(rest: &mut Peekable<Chars>) -> Option<u8> {
    let digits: String = std::iter::from_fn(|| rest.next_if(char::is_ascii_digit)).collect();
    digits.parse().ok().filter(|&number| number < Stride::FAR)
}

/// What follows the bracket of `(2,1)` or `(1,1,1)`.
fn explicit_leap(rest: &mut Peekable<Chars>) -> Option<Delta> {
    let mut leap = [0; 4];
    for along in &mut leap {
        while rest.next_if_eq(&' ').is_some() {}
        *along = number(rest)? as i8;
        match rest.next()? {
            ',' => continue,
            ')' => {
                leap.sort_by_key(|&along| -along);
                return Some(leap).filter(|it| it[0] > 0);
            }
            _ => break,
        }
    }
    None
}

/// The leap in every direction that so many axes have, in order.
pub fn deltas(leap: Delta, axes: usize) -> Vec<Delta> {
    let mut all = vec![[0; 4]];
    for size in leap.into_iter().filter(|&size| size > 0) {
        let along = |delta: Delta| {
            let free = (0..axes).filter(move |&axis| delta[axis] == 0);
            free.flat_map(move |axis| {
                [size, -size]
                    .map(|by| std::array::from_fn(|it| if it == axis { by } else { delta[it] }))
            })
        };
        all = all.into_iter().flat_map(along).collect();
    }
    all.sort_unstable();
    all.dedup();
    all
}

impl BetzaTerm {
    pub fn has(&self, prefix: char) -> bool {
        self.prefixes.contains(prefix)
    }

    fn checked(self) -> Result<BetzaTerm, MovementError> {
        let is_unfit = |prefix| match prefix {
            'p' => self.range == 1,
            'g' => self.range < Stride::FAR || self.has('p'),
            'n' => self.range > 1 || !(2..=3).contains(&self.leap[0]),
            'h' => !["fh", "bh", "lh", "rh"].iter().any(|half| self.prefixes.contains(half)),
            _ => false,
        };
        let unfit = self.prefixes.chars().find(|&it| is_unfit(it));
        unfit.map_or(Ok(self), |prefix| Err(MovementError::Unfit(prefix)))
    }

    pub fn passage(&self) -> Passage {
        match (self.has('p') || self.has('g'), self.has('n')) {
            (true, _) => Passage::Hop,
            (_, true) => Passage::Lame,
            _ => Passage::Clear,
        }
    }

    /// How many leaps it allows to move, and to capture.
    pub fn ranges(&self) -> (u8, u8) {
        let range = if self.has('g') { 1 } else { self.range };
        let unless = |is_barred: bool| if is_barred { 0 } else { range };
        (unless(self.has('c') && !self.has('m')), unless(self.has('m') && !self.has('c')))
    }

    /// For a man whose player sits at that side, when he stands on one of `from`.
    pub fn strides(&self, board: &Board, side: TableSide, from: Squares) -> Vec<Stride> {
        let ((moves, captures), passage) = (self.ranges(), self.passage());
        let stride = |delta| Stride { delta, moves, captures, passage, from, is_long_step: false };
        self.directions(board.axes().len(), side).into_iter().map(stride).collect()
    }

    /// Each way that it can leap, on a board of so many axes.
    pub fn directions(&self, axes: usize, side: TableSide) -> Vec<Delta> {
        let mut all = deltas(self.leap, axes);
        all.retain(|&delta| self.goes(delta, side));
        all
    }

    /// Whether its letters for directions allow the leap.
    fn goes(&self, delta: Delta, side: TableSide) -> bool {
        let letters: Vec<char> =
            self.prefixes.chars().filter(|&it| Betza::DIRECTIONS.contains(it)).collect();
        let (x, y) = side.seen(delta);
        let is_upright = |letter| "fbv".contains(letter);
        let leans = |letter| match letter {
            'f' => y > 0,
            'b' => y < 0,
            'v' => y != 0,
            'r' => x > 0,
            'l' => x < 0,
            _ => x != 0,
        };
        let mostly = |letter| {
            leans(letter)
                && if is_upright(letter) { y.abs() >= x.abs() } else { x.abs() >= y.abs() }
        };
        let (mut rest, mut goes) = (&letters[..], false);
        while let [first, others @ ..] = rest {
            let second = others
                .first()
                .filter(|&it| it == first || *it == 'h' || is_upright(*it) != is_upright(*first));
            goes |= match second {
                Some('h') => leans(*first),
                Some(&second) if x != 0 && y != 0 => leans(*first) && mostly(second),
                Some(&second) => mostly(*first) || mostly(second),
                None => mostly(*first),
            };
            rest = &others[usize::from(second.is_some())..];
        }
        // With four axes, a direction means one row and one column at most.
        letters.is_empty() || goes && delta[0] * delta[2] == 0 && delta[1] * delta[3] == 0
    }
}
