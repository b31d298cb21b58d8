//! A section's board and start, and the game's file that they open.

use super::ImportError::{Key, Together};
use super::section::{COLOURS, IniSection, Piece};
use super::{Import, Keys, men, quoted, refuse_if};
use crate::chess::rules::{Board, Square, Squares, TableSide};
use crate::text::capitalised;

pub const SIDES: [TableSide; 2] = [TableSide::South, TableSide::North];

/// A section, with its start read.
pub struct Game<'a> {
    pub section: &'a IniSection<'a>,
    pub board: Board,
    /// Each man with his seat's number, and his square unless he is in hand.
    pub men: Vec<(usize, &'a Piece<'a>, Option<Square>)>,
    /// The man who can be mated.
    pub royal: Option<&'a Piece<'a>>,
    /// The letter that changes places with K, since that must be the letter of the man who is mated or castles.
    pub king: char,
}

pub fn file(name: &str, section: &IniSection) -> Import<String> {
    section.lacked().map_or(Ok(()), |key| Err(Key(key.into())))?;
    let mut game = Game::read(section)?;
    let mut fields = section.text("startFen").split_whitespace().skip(1);
    let turn = fields.next().unwrap_or("w");
    let (rights, castling) = game.castling(fields.next().unwrap_or("-"))?;
    let has_passing = fields.next().is_some_and(|it| it.starts_with(char::is_alphabetic));
    refuse_if(has_passing, "startFen", "enPassantRegion")?;
    // Its king may not castle across a square on which he would face the other.
    refuse_if(castling != "false" && section.is_on("flyingGeneral")?, "castling", "flyingGeneral")?;
    let title: String = capitalised(&name.replace(['-', '_'], " ")).chars().take(60).collect();
    let (width, height) = (game.board.width(), game.board.height());
    let whole = whole_board(section)?;
    let holes = whole.squares().without(game.board.squares());
    let mut keys = Keys::default();
    keys.add("title", toml::Value::from(title));
    keys.add("extends", quoted("chess"));
    keys.add_if((width, height) != (8, 8), "board", format!("\"{width}x{height}\""));
    keys.add_if(!holes.is_empty(), "holes", quoted(&blocks(&whole, holes)));
    keys.add("start", format!("\"{} {turn}{rights}\"", game.rows()));
    keys.add_if(castling != "true", "castling", castling);
    game.captures(&mut keys)?;
    game.winning(&mut keys)?;
    game.draws(&mut keys)?;
    Ok(keys.lines() + &men::tables(&game)?)
}

fn whole_board(section: &IniSection) -> Import<Board> {
    let size = |key, most| {
        section.number(key).ok().filter(|it| (1..=most).contains(it)).ok_or(Key(key.into()))
    };
    Ok(Board::flat(&"abcdefghijkl"[..size("maxFile", 12)?], size("maxRank", 10)?))
}

pub fn blocks(board: &Board, squares: Squares) -> String {
    let block = |(from, to)| match from == to {
        true => board.name(from),
        false => format!("{}-{}", board.name(from), board.name(to)),
    };
    Vec::from_iter(board.blocks(squares).into_iter().map(block)).join(" ")
}

/// One value for both seats, or a table of two.
pub fn by_seat([white, black]: [String; 2]) -> String {
    if white == black {
        format!("{white:?}")
    } else {
        format!("{{ white = {white:?}, black = {black:?} }}")
    }
}

impl<'a> Game<'a> {
    fn read(section: &'a IniSection) -> Import<Game<'a>> {
        let (board, faulty) = (whole_board(section)?, || Key("startFen".into()));
        let rows = section.text("startFen").split(' ').next().unwrap_or_default();
        let (rows, hand) = rows.split_once('[').unwrap_or((rows, ""));
        let mut rows = rows.split('/');
        let man = |letter: char, square| {
            let piece = section.pieces.iter().find(|it| it.letter == letter.to_ascii_uppercase());
            piece.map(|it| (usize::from(letter.is_lowercase()), it, square)).ok_or_else(faulty)
        };
        let (mut men, mut holes) = (Vec::new(), Squares::default());
        for row in (0..board.height()).rev() {
            let (mut column, mut gap) = (0, 0_usize);
            for letter in rows.next().ok_or_else(faulty)?.chars() {
                if let Some(digit) = letter.to_digit(10) {
                    gap = (gap * 10 + digit as usize).min(99);
                    continue;
                }
                column += std::mem::take(&mut gap) + 1;
                let square = board.on_grid(column - 1, row).ok_or_else(faulty)?;
                if letter == '*' {
                    holes.insert(square)
                } else {
                    men.push(man(letter, Some(square))?)
                }
            }
        }
        for letter in rows.flat_map(str::chars).chain(hand.chars()).filter(|c| !"]-".contains(*c)) {
            men.push(man(letter, None)?);
        }
        let mut game = Game { section, board: board.without(holes), men, royal: None, king: 'K' };
        game.royal = game.find_royal()?;
        game.king = game.royal.map_or('K', |it| it.letter);
        Ok(game)
    }

    pub fn squares(&self, seat: usize, piece: &Piece) -> Squares {
        self.men.iter().filter(|it| it.0 == seat && it.1 == piece).filter_map(|it| it.2).collect()
    }

    pub fn count(&self, seat: usize, piece: &Piece) -> usize {
        self.men.iter().filter(|it| it.0 == seat && it.1 == piece).count()
    }

    pub fn letter(&self, piece: &Piece) -> char {
        match piece.letter {
            letter if letter == self.king => 'K',
            'K' => self.king,
            letter => letter,
        }
    }

    pub fn letters(&self, pieces: &[&Piece]) -> String {
        pieces.iter().map(|piece| self.letter(piece)).collect()
    }

    /// A "pseudo-royal" kind is a king if each side has just the one, and can get no other.
    fn find_royal(&self) -> Import<Option<&'a Piece<'a>>> {
        let section = self.section;
        let king = section.piece("king").filter(|it| (0..2).any(|seat| self.count(seat, it) > 0));
        let is_single = |man: &Piece, least| {
            let is_made = |seat| section.men("promotionPieceTypes", seat).contains(&man);
            (0..2).all(|seat| {
                (least..=1).contains(&self.count(seat, man))
                    && self.squares(seat, man).len() == self.count(seat, man)
                    && !is_made(seat)
            })
        };
        if !section.is_on("extinctionPseudoRoyal")? {
            refuse_if(king.is_some_and(|it| !is_single(it, 0)), "king", "startFen")?;
            let can_explode = king.is_some() && section.is_on("blastOnCapture")?;
            refuse_if(can_explode, "king", "blastOnCapture")?;
            return Ok(king);
        }
        for (key, usual) in [
            ("checkCounting", "false"),
            ("checking", "true"),
            ("flyingGeneral", "false"),
            ("extinctionValue", "loss"),
            ("extinctionPieceCount", "0"),
        ] {
            refuse_if(section.text(key) != usual, "extinctionPseudoRoyal", key)?;
        }
        match section.men("extinctionPieceTypes", 0)[..] {
            [man] if king.is_none() && is_single(man, 1) => Ok(Some(man)),
            _ => Err(Together("extinctionPseudoRoyal", "extinctionPieceTypes")),
        }
    }

    fn rows(&self) -> String {
        let letter = |&(seat, piece, _): &(usize, &Piece, _)| {
            if seat == 0 { self.letter(piece) } else { self.letter(piece).to_ascii_lowercase() }
        };
        let row = |row| {
            let at = |column| {
                let square = self.board.on_grid(column, row)?;
                self.men.iter().find(|it| it.2 == Some(square)).map(letter)
            };
            let cells: Vec<_> = (0..self.board.width()).map(at).collect();
            let runs = cells.chunk_by(|one, next| one.is_none() && next.is_none());
            runs.map(|run| run[0].map_or(run.len().to_string(), String::from)).collect::<String>()
        };
        let hand: String = self.men.iter().filter(|it| it.2.is_none()).map(letter).collect();
        let rows = Vec::from_iter((0..self.board.height()).rev().map(row)).join("/");
        if hand.is_empty() { rows } else { format!("{rows}[{hand}]") }
    }

    /// The squares that a key names, which may be written `e4`, `*4` or `e*`.
    pub fn region(&self, key: &str) -> Import<Squares> {
        if self.section.text(key) == "all" {
            return Ok(self.board.squares());
        }
        let mut region = Squares::default();
        for word in self.section.text(key).split_whitespace().filter(|&word| word != "-") {
            let is_sound = |&(file, rank): &(&str, &str)| {
                let is_number = rank.parse().is_ok_and(|it: u8| (1..=10).contains(&it));
                "*abcdefghijkl".contains(file) && (is_number || rank == "*" && file != "*")
            };
            let (file, rank) = word.split_at_checked(1).filter(is_sound).ok_or(Key(key.into()))?;
            let is_named = |square| {
                let name = self.board.name(square);
                (file == "*" || name.starts_with(file)) && ["*", &name[1..]].contains(&rank)
            };
            region = region | self.board.squares().such_that(is_named);
        }
        Ok(region)
    }

    pub fn regions(&self, key: &str) -> Import<[Squares; 2]> {
        let [white, black] = COLOURS.map(|colour| self.region(&format!("{key}{colour}")));
        Ok([white?, black?])
    }

    pub fn zone(&self, squares: [Squares; 2]) -> String {
        let words = |seat: usize| match SIDES[seat].ranks_filled(&self.board, squares[seat]) {
            _ if squares[seat].is_empty() => "nowhere".into(),
            _ if squares[seat] == self.board.squares() => "everywhere".into(),
            Some((first, last)) if first == last => format!("rank {first}"),
            Some((first, last)) => format!("ranks {first}-{last}"),
            None => blocks(&self.board, squares[seat]),
        };
        by_seat([words(0), words(1)])
    }
}
