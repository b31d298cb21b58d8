//! The board of a game's file, and the sets of squares that it names.

use super::keys::Key;
use super::{FileProblem, Wanted};
use crate::chess::rules::{Board, GRID, Squares, TableSide};

const FILES: &str = "abcdefghijklmnop";

pub fn board(top: &Key) -> Option<Board> {
    let sizes = top.get("board").required().read(Wanted::Board, |value| {
        let sizes =
            value.as_str()?.split(['x', 'X', '\u{d7}']).map(|size| size.trim().parse().ok());
        let sizes: Vec<usize> = sizes.collect::<Option<_>>()?;
        let most = match sizes.len() {
            2 => GRID,
            4 => 4,
            _ => return None,
        };
        sizes.iter().all(|size| (1..=most).contains(size)).then_some(sizes)
    })?;
    let files = top.get("files");
    let board = match sizes[..] {
        [a, b, c, d] => {
            files.refuse_if(files.is_set(), FileProblem::CannotGoWith("board = \"AxBxCxD\""));
            Board::nested([a, b, c, d])
        }
        _ => {
            let fit = |files: &&str| {
                files.len() == sizes[0]
                    && files.chars().all(|c| FILES.contains(c))
                    && files.chars().is_sorted_by(|a, b| a < b)
            };
            let files = files.read(Wanted::Files(sizes[0]), |value| value.as_str().filter(fit));
            Board::flat(files.unwrap_or(&FILES[..sizes[0]]), sizes[1])
        }
    };
    let (named, side) = (top.get("zones"), TableSide::South);
    let whole = Zones { board: &board, named, seats: &[], seat: "", side };
    let holes = whole.read(&top.get("holes")).unwrap_or_default();
    let board = board.without(holes);
    Some(if top.get("a1_is_light").is_true() { board.with_colours_swapped() } else { board })
}

/// Reads zones as one seat sees them.
pub struct Zones<'a> {
    pub board: &'a Board,
    pub named: Key<'a>,
    pub seats: &'a [String],
    pub seat: &'a str,
    pub side: TableSide,
}

impl Zones<'_> {
    /// Squares, blocks such as `d1-f3`, `rank 2`, `ranks 6-10`, `last rank`, `everywhere`, `nowhere` and the names of
    /// zones, with spaces or commas between.
    pub fn read(&self, key: &Key) -> Option<Squares> {
        self.read_with(key, true)
    }

    fn read_with(&self, key: &Key, may_name: bool) -> Option<Squares> {
        let key = key.of_seat(self.seat, self.seats);
        self.read_text(key.text(2000)?, &key, may_name)
    }

    /// A fault is laid at `key`.
    pub fn read_text(&self, text: &str, key: &Key, may_name: bool) -> Option<Squares> {
        let text = text.replace('\u{2013}', "-");
        let mut words = text.split([' ', ',']).filter(|word| !word.is_empty());
        let mut zone = Squares::default();
        while let Some(word) = words.next() {
            let named = self.named.get(word);
            let squares = match word {
                _ if may_name && named.is_set() => Some(self.read_with(&named, false)?),
                "everywhere" => Some(self.board.squares()),
                "nowhere" => Some(Squares::default()),
                "last" => (words.next() == Some("rank")).then(|| self.side.last_rank(self.board)),
                "rank" | "ranks" => words.next().and_then(|ranks| self.ranks(ranks)),
                _ => self.block(word),
            };
            let unknown = || key.fault(FileProblem::NotAZone(word.chars().take(40).collect()));
            zone = zone | squares.or_else(unknown)?;
        }
        Some(zone)
    }

    pub fn ranks(&self, text: &str) -> Option<Squares> {
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        let (all, rank) = (self.board.squares(), |square| self.side.rank(self.board, square));
        let read = |text: &str| {
            text.parse().ok().filter(|&it| all.iter().any(|square| rank(square) == it))
        };
        let (first, last): (usize, usize) = (read(first)?, read(last)?);
        Some(all.such_that(|square| (first.min(last)..=first.max(last)).contains(&rank(square))))
    }

    fn block(&self, text: &str) -> Option<Squares> {
        let (one, other) = text.split_once('-').unwrap_or((text, text));
        Some(self.board.block(self.board.named(one)?, self.board.named(other)?))
    }
}
