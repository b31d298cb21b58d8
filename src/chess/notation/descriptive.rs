//! Descriptive notation, as the Insurance Chess Club extends it to four players.
//!
//! Files run from QR to KR and ranks from 1, both from the mover's side. A colour's letter before a square gives
//! that player's view instead, which is how the side arms are named: `B-rQ3`. A man may be named by his colour
//! (`QxwP`), and a pawn by its file as its owner sees it (`BxKP`).

use super::Notation;
use super::pattern::Pattern;
use super::tokens::{self, Fit, Letters, ParsedPrefix, after};
use crate::chess::rules::{Kind, Man, ManSpec, Position, Rules, Seat, Square, Squares};

pub const FILES: [&str; 8] = ["QR", "QN", "QB", "Q", "K", "KB", "KN", "KR"];

/// One bit for each of [`FILES`].
type Files = u8;
const ANY_FILE: Files = 0xff;
const QUEENS_FILE: Files = 1 << 3;
const KINGS_FILE: Files = 1 << 4;

pub struct Descriptive {
    mover: DescribedMan,
    aim: Aim,
    promotion: Option<Kind>,
}

enum Aim {
    To(DescribedSquare),
    Takes(DescribedMan),
}

/// `P`, `wP`, `KBP`, `QR`, `N(Q2)`.
#[derive(Clone, Copy)]
struct DescribedMan {
    colour: Option<char>,
    files: Files,
    kind: Kind,
    at: Option<DescribedSquare>,
}

/// `K4`, `B3`, `rQ3`, or in brackets just a rank.
#[derive(Clone, Copy)]
struct DescribedSquare {
    colour: Option<char>,
    files: Files,
    rank: usize,
}

pub fn parse(text: &str) -> Vec<(Descriptive, Fit)> {
    let text = text.replace(" (", "(");
    let mut found = Vec::new();
    for (mover, mover_fit, rest) in figures(&text) {
        let Some((link, rest)) = rest.trim_start().split_at_checked(1) else { continue };
        let aims: Vec<ParsedPrefix<Aim>> = match (link, rest.trim_start()) {
            ("-", rest) => {
                let whole =
                    places(rest).into_iter().filter(|(place, _, _)| place.files != ANY_FILE);
                whole.map(|(place, fit, rest)| (Aim::To(place), fit, rest)).collect()
            }
            ("x" | "X", rest) => {
                // `PxQR` takes the queen's rook, so a promotion needs its sign.
                let ended = figures(rest)
                    .into_iter()
                    .filter(|(_, _, rest)| tokens::first_letter(rest).is_none());
                ended.map(|(figure, fit, rest)| (Aim::Takes(figure), fit, rest)).collect()
            }
            _ => continue,
        };
        for (aim, aim_fit, rest) in aims {
            if let Some((promotion, Fit::Exact)) =
                tokens::promotion(rest, Letters::usual(Notation::Long))
            {
                found.push((Descriptive { mover, aim, promotion }, mover_fit.max(aim_fit)));
            }
        }
    }
    found
}

fn colours(text: &str) -> impl Iterator<Item = ParsedPrefix<'_, Option<char>>> {
    let lettered = ["w", "b", "y", "r"].into_iter().filter_map(move |colour| {
        after(text, colour).map(|(fit, rest)| (colour.chars().next(), fit, rest))
    });
    lettered.chain([(None, Fit::Exact, text)])
}

fn files(text: &str) -> impl Iterator<Item = ParsedPrefix<'_, Files>> {
    let whole = FILES.into_iter().zip((0..8).map(|file| 1 << file));
    let others = [
        ("QKt", 0x02),
        ("KKt", 0x40),
        ("R", 0x81),
        ("N", 0x42),
        ("Kt", 0x42),
        ("B", 0x24),
        ("", ANY_FILE),
    ];
    whole
        .chain(others)
        .filter_map(move |(name, files)| after(text, name).map(|(fit, rest)| (files, fit, rest)))
}

fn places(text: &str) -> Vec<ParsedPrefix<'_, DescribedSquare>> {
    let mut found = Vec::new();
    for (colour, colour_fit, rest) in colours(text) {
        for (files, files_fit, rest) in files(rest) {
            let home_rank = after(rest.trim_start(), "sq").map(|(_, rest)| (1, rest));
            let rank = tokens::number(rest, 2).filter(|(rank, _)| (1..=14).contains(rank));
            if let Some((rank, rest)) = rank.or(home_rank) {
                let place = DescribedSquare { colour, files, rank };
                found.push((place, colour_fit.max(files_fit), rest));
            }
        }
    }
    found
}

fn figures(text: &str) -> Vec<ParsedPrefix<'_, DescribedMan>> {
    let mut found = Vec::new();
    for (colour, colour_fit, rest) in colours(text) {
        for (files, files_fit, rest) in files(rest) {
            for (kind, kind_fit, rest) in tokens::kinds(rest, Letters::usual(Notation::Long)) {
                let can_be_so_named = match kind {
                    Kind::PAWN => true,
                    Kind::KING | Kind::QUEEN => files == ANY_FILE,
                    _ => [ANY_FILE, QUEENS_FILE, KINGS_FILE].contains(&files),
                };
                let figure = DescribedMan { colour, files, kind, at: None };
                let fit = colour_fit.max(files_fit).max(kind_fit);
                if !can_be_so_named || fit == Fit::Foreign {
                    continue;
                }
                found.push((figure, fit, rest));
                for (open, close) in [("(", ")"), ("/", "")] {
                    let Some(inside) = rest.strip_prefix(open) else { continue };
                    for (place, place_fit, rest) in places(inside) {
                        let Some(rest) = rest.strip_prefix(close) else { continue };
                        let figure = DescribedMan { at: Some(place), ..figure };
                        found.push((figure, fit.max(place_fit), rest));
                    }
                }
            }
        }
    }
    found
}

impl Descriptive {
    pub fn pattern(&self, rules: &Rules, position: &Position) -> Pattern {
        let mover = position.turn();
        let pattern = Pattern {
            kind: Some(self.mover.kind),
            from: Some(self.mover.squares(rules, position, |seat| seat == mover)),
            promotion: self.promotion,
            described: true,
            ..Pattern::default()
        };
        match self.aim {
            Aim::To(place) => {
                Pattern { to: Some(place.squares(rules, mover)), captures: Some(false), ..pattern }
            }
            Aim::Takes(figure) => {
                let victims = Some(figure.squares(rules, position, |seat| seat != mover));
                Pattern { victims, captures: Some(true), ..pattern }
            }
        }
    }
}

impl DescribedSquare {
    fn squares(self, rules: &Rules, mover: Seat) -> Squares {
        let viewer = match self.colour {
            Some(letter) => rules.seats().find(|&seat| colour(rules, seat) == letter),
            None => Some(mover),
        };
        let Some(viewer) = viewer else { return Squares::default() };
        rules.board().squares().such_that(|square| {
            let (file, rank) = view(rules, viewer, square);
            rank == self.rank && allows(self.files, file)
        })
    }
}

impl DescribedMan {
    /// Where the men stand, of the seats that `owns` picks, that this could name.
    fn squares(self, rules: &Rules, position: &Position, owns: impl Fn(Seat) -> bool) -> Squares {
        let at = self.at.map(|place| place.squares(rules, position.turn()));
        let named = position.men().filter(|&(square, man)| {
            let is_on_its_file = || match man.kind {
                Kind::PAWN => allows(self.files, view(rules, man.seat, square).0),
                _ => {
                    self.files == ANY_FILE
                        || could_be_from_wing(rules, position, square, self.files == QUEENS_FILE)
                }
            };
            man.kind == self.kind
                && owns(man.seat)
                && self.colour.is_none_or(|letter| letter == colour(rules, man.seat))
                && at.is_none_or(|at| at.contains(square))
                && is_on_its_file()
        });
        named.map(|(square, _)| square).collect()
    }
}

fn allows(files: Files, file: Option<usize>) -> bool {
    files == ANY_FILE || file.is_some_and(|file| files >> file & 1 != 0)
}

/// Whether the piece on a square could be the one that started on the queen's wing, or on the king's. A position
/// does not remember, so where it gives no sure sign either piece could be, and the player is asked.
fn could_be_from_wing(rules: &Rules, position: &Position, square: Square, queens: bool) -> bool {
    let Some(man) = position.man_at(square) else { return false };
    let seen = |square| view(rules, man.seat, square);
    let from_the_edge = match man.kind {
        Kind::KNIGHT => 1,
        Kind::BISHOP => 2,
        _ => 0,
    };
    let start = |queens: bool| (Some(if queens { from_the_edge } else { 7 - from_the_edge }), 1);
    if man.kind == Kind::BISHOP {
        let home = rules.board().squares().iter().find(|&home| seen(home) == start(queens));
        return home
            .is_some_and(|home| rules.board().is_dark(home) == rules.board().is_dark(square));
    }
    let twin = position.squares_of(man).iter().find(|&other| other != square);
    match (seen(square), twin.map(seen)) {
        (own, Some(twin)) if own == start(!queens) || twin == start(queens) => false,
        ((Some(own), 1), Some((Some(twin), 1))) if man.kind == Kind::ROOK => (own < twin) == queens,
        _ => true,
    }
}

pub fn has_descriptive_notation(rules: &Rules) -> bool {
    notations(rules)[0]
}

pub fn has_numeric_notation(rules: &Rules) -> bool {
    notations(rules)[1]
}

fn notations(rules: &Rules) -> [bool; 2] {
    *rules.notations.get_or_init(|| [can_be_described(rules), can_be_numbered(rules)])
}

/// Whether every army is the ordinary one in the middle of its edge, with a colour's letter to name it by.
fn can_be_described(rules: &Rules) -> bool {
    let (board, start) = (rules.board(), rules.start());
    let is_ordinary = |seat: Seat| {
        let back =
            start.position().men().filter(|it| it.1.seat == seat && view(rules, seat, it.0).1 == 1);
        let mut row: Vec<_> =
            back.map(|(square, man)| (view(rules, seat, square).0, man.kind.letter())).collect();
        row.sort_unstable();
        row.into_iter().eq((0..).map(Some).zip("RNBQKBNR".chars()))
            && "wbyr".chars().nth(seat.index()) == Some(colour(rules, seat))
    };
    has_ordinary_men(rules)
        && (board.width(), board.height())
            == if rules.seat_count() == 2 { (8, 8) } else { (14, 14) }
        && (rules.seat_count() == 2 || board.squares().len() == 160)
        && rules.seats().all(is_ordinary)
}

/// Whether ICCF's numbers can name every move.
fn can_be_numbered(rules: &Rules) -> bool {
    has_ordinary_men(rules)
        && rules.board().axes().iter().map(|axis| axis.concat()).eq(["abcdefgh", "12345678"])
}

fn has_ordinary_men(rules: &Rules) -> bool {
    let promotes_as_usual = |seat, kind| {
        rules.powers(Man { seat, kind }).promotion.to.iter().all(|it| Kind::PROMOTIONS.contains(it))
    };
    let is_usual = |man: &ManSpec| {
        man.keyword().is_some()
            && man.moves_as_usual
            && rules.seats().all(|seat| promotes_as_usual(seat, man.kind))
    };
    rules.board().is_flat() && !rules.has_reserves() && rules.men().iter().all(is_usual)
}

/// The letter of the seat's colour.
pub fn colour(rules: &Rules, seat: Seat) -> char {
    rules.seat_name(seat).chars().next().unwrap_or_default()
}

/// A square's place in [`FILES`], unless it lies in a side arm, and its rank, as the seat sees them.
pub fn view(rules: &Rules, seat: Seat, square: Square) -> (Option<usize>, usize) {
    let (board, side) = (rules.board(), rules.side(seat));
    let (from_the_left, rank) = side.view(board, square);
    let arm = board.width().saturating_sub(FILES.len()) / 2;
    let king_is_on_the_left =
        rules.castles(seat).first().is_some_and(|castle| side.view(board, castle.king).0 < arm + 4);
    let file = from_the_left.checked_sub(arm).filter(|&file| file < FILES.len());
    (file.map(|file| if king_is_on_the_left { 7 - file } else { file }), rank + 1)
}
