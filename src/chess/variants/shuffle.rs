//! A back rank that is shuffled: bishops on unlike colours, and the king between his rooks. For the ordinary men the
//! arrays have Reinhard Scharnagl's numbers.

use std::cmp::Reverse;

use super::{Rules, compile, spec};
use crate::chess::rules::{Kind, Man, Seat, Spec, Square, TableSide};

/// How many arrays [`fitting`] compares with a position, and how many of the likeliest it compiles.
const MOST_TRIED: usize = 100_000;
const MOST_COMPILED: usize = 200;

/// Puts every army's back rank into the array with this number, and gives how many there are. `None` unless the
/// armies face each other with the same full row, which has one king and two rooks.
pub fn shuffle(spec: &mut Spec, number: Option<usize>) -> Option<usize> {
    let (board, rook) = (&spec.board, spec.castling.as_ref().map_or(Kind::ROOK, |it| it.with));
    let is_back = |side: TableSide, square: Square| side.rank(board, square) == 1;
    let mut rows = spec.armies.iter().map(|army| {
        let men = army.men.iter().filter(|it| is_back(army.side, it.0));
        men.map(|&(square, kind)| (square.column(), kind)).collect::<Vec<_>>()
    });
    let row = rows.next().filter(|row| row.iter().map(|it| it.0).eq(0..board.width()))?;
    let count = |kind| row.iter().filter(|it| it.1 == kind).count();
    if !board.is_flat()
        || rows.any(|other| other != row)
        || (count(Kind::KING), count(rook)) != (1, 2)
    {
        return None;
    }
    let (mut array, mut rest, mut arrays) = (vec![None; row.len()], number.unwrap_or(0), 1_usize);
    let mut place = |kind, men: usize, allows: &dyn Fn(usize) -> bool| {
        let free: Vec<usize> =
            (0..array.len()).filter(|&at| array[at].is_none() && allows(at)).collect();
        let ways = choose(free.len(), men).max(1);
        let (mut way, mut men) = (rest % ways, men);
        (rest, arrays) = (rest / ways, arrays.saturating_mul(ways));
        for (passed, &at) in free.iter().enumerate() {
            let with_this =
                men.checked_sub(1).map_or(0, |others| choose(free.len() - passed - 1, others));
            match way.checked_sub(with_this) {
                Some(later) => way = later,
                None => (array[at], men) = (Some(kind), men - 1),
            }
        }
    };
    let has_pair = count(Kind::BISHOP) == 2 && rook != Kind::BISHOP;
    for parity in [1, 0].into_iter().filter(|_| has_pair) {
        place(Kind::BISHOP, 1, &|at| at % 2 == parity);
    }
    for kind in Kind::all()
        .filter(|&it| it != Kind::KING && it != rook && !(has_pair && it == Kind::BISHOP))
    {
        place(kind, count(kind), &|_| true);
    }
    let mut last = [rook, Kind::KING, rook].into_iter();
    let array: Vec<Kind> =
        array.into_iter().map(|kind| kind.or_else(|| last.next())).collect::<Option<_>>()?;
    for army in spec.armies.iter_mut().filter(|_| number.is_some()) {
        let men = army.men.iter_mut().filter(|it| is_back(army.side, it.0));
        men.for_each(|(square, kind)| *kind = array[square.column()]);
    }
    Some(arrays)
}

fn choose(from: usize, count: usize) -> usize {
    (0..count).fold(1, |ways, taken| ways * from.saturating_sub(taken) / (taken + 1))
}

/// The game with an array drawn by `lot`, if it is shuffled and none is chosen.
pub fn by_lot(rules: &Rules, lot: u64) -> Option<Rules> {
    let number = lot.checked_rem(rules.arrays() as u64)?;
    with_array(rules, number as usize)
}

fn with_array(rules: &Rules, number: usize) -> Option<Rules> {
    let options = [rules.options(), &[format!("array={number}")]].concat();
    let is_open = !rules.options().iter().any(|option| option.starts_with("array="));
    is_open.then(|| compile(rules.definition(), &options).ok())?
}

/// The game with the array that a position comes from, as far as its men and castling rights show.
pub fn fitting(rules: &Rules, fen: &str) -> Option<Rules> {
    if rules.arrays() == 0 {
        return None;
    }
    let mut spec =
        spec::read(rules.definition(), rules.definition().keys.clone(), false, None).ok()?;
    let position = spec.read_men(fen).ok()?.0;
    let rook = spec.castling.as_ref().map_or(Kind::ROOK, |it| it.with);
    let weight = |&(square, kind): &(Square, Kind), seat| match position.man_at(square) {
        man if man != Some(Man { seat, kind }) => 0,
        _ if kind == Kind::KING || kind == rook => 100,
        _ => 1,
    };
    let likeness = |number| {
        shuffle(&mut spec, Some(number))?;
        let of_seat =
            |seat: Seat| spec.armies[seat.index()].men.iter().map(move |it| weight(it, seat));
        Some((Reverse(spec.seats().flat_map(of_seat).sum::<usize>()), number))
    };
    let mut likeliest: Vec<_> = (0..rules.arrays().min(MOST_TRIED)).filter_map(likeness).collect();
    likeliest.sort_unstable();
    let tried = likeliest.into_iter().take(MOST_COMPILED);
    tried.filter_map(|it| with_array(rules, it.1)).find(|it| it.read_fen(fen).is_ok())
}
