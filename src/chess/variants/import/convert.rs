//! A section's board, start and laws, written as a game's file.

use std::fmt::Write;

use super::ImportError::{Key, Together};
use super::section::{COLOURS, IniSection, Piece};
use super::{Import, men};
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
    king: char,
}

pub fn refuse_if(is_wrong: bool, one: &'static str, other: &'static str) -> Import<()> {
    if is_wrong { Err(Together(one, other)) } else { Ok(()) }
}

pub fn file(name: &str, section: &IniSection) -> Import<String> {
    section.lacked().map_or(Ok(()), |key| Err(Key(key.into())))?;
    let mut game = Game::read(section)?;
    let mut fields = section.text("startFen").split_whitespace().skip(1);
    let turn = fields.next().unwrap_or("w");
    let castling = game.castling(fields.next().unwrap_or("-"))?;
    let (rights, castling) = castling.unwrap_or((String::new(), "false".into()));
    let title: String = capitalised(&name.replace(['-', '_'], " ")).chars().take(60).collect();
    let (width, height) = (game.board.width(), game.board.height());
    let mut keys =
        vec![("title", toml::Value::from(title).to_string()), ("extends", "\"chess\"".into())];
    keys.extend(((width, height) != (8, 8)).then(|| ("board", format!("\"{width}x{height}\""))));
    let whole = whole_board(section)?;
    let holes = whole.squares().without(game.board.squares());
    keys.extend((!holes.is_empty()).then(|| ("holes", format!("{:?}", blocks(&whole, holes)))));
    keys.push(("start", format!("\"{} {turn}{rights}\"", game.rows())));
    keys.extend((castling != "true").then_some(("castling", castling)));
    keys.extend(game.captures()?);
    keys.extend(game.winning()?);
    keys.extend(game.draws()?);
    let mut text = String::new();
    keys.iter().for_each(|(key, value)| _ = writeln!(text, "{key} = {value}"));
    Ok(text + &men::tables(&game)?)
}

fn whole_board(section: &IniSection) -> Import<Board> {
    let size = |key, most| {
        section.number(key).ok().filter(|it| (1..=most).contains(it)).ok_or(Key(key.into()))
    };
    Ok(Board::flat(&"abcdefghijkl"[..size("maxFile", 12)?], size("maxRank", 10)?))
}

fn blocks(board: &Board, squares: Squares) -> String {
    let block = |(from, to)| {
        if from == to {
            board.name(from)
        } else {
            format!("{}-{}", board.name(from), board.name(to))
        }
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
            piece
                .map(|piece| (usize::from(letter.is_lowercase()), piece, square))
                .ok_or_else(faulty)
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
        self.men
            .iter()
            .filter(|it| it.0 == seat && it.1.key == piece.key)
            .filter_map(|it| it.2)
            .collect()
    }

    fn count(&self, seat: usize, piece: &Piece) -> usize {
        self.men.iter().filter(|it| it.0 == seat && it.1.key == piece.key).count()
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
        let king = section
            .pieces
            .iter()
            .find(|it| it.key == "king" && (0..2).any(|seat| self.count(seat, it) > 0));
        let is_single = |man: &Piece, least| {
            let is_made =
                |seat| section.men("promotionPieceTypes", seat).iter().any(|it| it.key == man.key);
            (0..2).all(|seat| {
                (least..=1).contains(&self.count(seat, man))
                    && self.squares(seat, man).len() == self.count(seat, man)
                    && !is_made(seat)
            })
        };
        if !section.is_on("extinctionPseudoRoyal")? {
            refuse_if(king.is_some_and(|it| !is_single(it, 0)), "king", "startFen")?;
            refuse_if(
                king.is_some() && section.is_on("blastOnCapture")?,
                "king",
                "blastOnCapture",
            )?;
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
                self.men
                    .iter()
                    .find(|it| it.2.is_some() && it.2 == self.board.on_grid(column, row))
                    .map(letter)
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
            let (file, rank) = word
                .split_at_checked(1)
                .filter(|it| "*abcdefghijkl".contains(it.0))
                .ok_or(Key(key.into()))?;
            if !(rank == "*" && file != "*"
                || rank.parse().is_ok_and(|it: u8| (1..=10).contains(&it)))
            {
                return Err(Key(key.into()));
            }
            region = region
                | self.board.squares().such_that(|square| {
                    let name = self.board.name(square);
                    (file == "*" || name.starts_with(file)) && ["*", &name[1..]].contains(&rank)
                });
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

    /// The rights for the start, if they are not all that there could be, and the value of our key.
    fn castling(&mut self, rights: &str) -> Import<Option<(String, String)>> {
        let (section, mut found) = (self.section, Vec::new());
        let (rank, height) = (section.number("castlingRank")?, self.board.height());
        for right in
            rights.chars().filter(|&right| right != '-' && section.text("castling") == "true")
        {
            let (seat, right) = (usize::from(right.is_lowercase()), right.to_ascii_lowercase());
            let on_rank = |key| {
                let all = section
                    .men(key, seat)
                    .into_iter()
                    .flat_map(|man| self.squares(seat, man).iter().map(move |it| (it, man)));
                let mut all = Vec::from_iter(all.filter(|it| {
                    it.0.row() + 1 == if seat == 0 { rank } else { (height + 1).wrapping_sub(rank) }
                }));
                all.sort_by_key(|it| it.0);
                all
            };
            let (kings, rooks) = (on_rank("castlingKingPiece"), on_rank("castlingRookPieces"));
            let file = |it: &(Square, &Piece)| it.0.column() + 1;
            let (most, least) = (
                section.number("castlingRookKingsideFile")?,
                section.number("castlingRookQueensideFile")?,
            );
            let rook = match right {
                'k' => rooks.iter().rfind(|it| file(it) <= most),
                'q' => rooks.iter().find(|it| file(it) >= least),
                _ => rooks.iter().find(|it| self.board.name(it.0).starts_with(right)),
            };
            refuse_if(rook.is_some() && kings.len() > 1, "castlingKingPiece", "startFen")?;
            found.extend(kings.first().copied().zip(rook.copied()));
        }
        let Some(&((_, king), (_, rook))) = found.first() else { return Ok(None) };
        refuse_if(
            found.iter().any(|it| it.0.1.key != king.key)
                || self.royal.is_some_and(|it| it.key != king.key),
            "castlingKingPiece",
            "king",
        )?;
        refuse_if(found.iter().any(|it| it.1.1.key != rook.key), "castlingRookPieces", "startFen")?;
        let side = |((king, _), (rook, _)): &((Square, _), (Square, _))| (*king, rook > king);
        let is_doubled = |one| found.iter().any(|it| side(it) == side(one) && it.1.0 != one.1.0);
        refuse_if(found.iter().any(is_doubled), "castling", "startFen")?;
        self.king = king.letter;
        let (long, short) =
            (section.number("castlingQueensideFile")?, section.number("castlingKingsideFile")?);
        let fits = |((king, _), (rook, _)): &((Square, _), (Square, _))| {
            let file = if rook > king { short } else { long };
            let beside = if rook > king { file.wrapping_sub(1) } else { file + 1 };
            [file, beside].iter().all(|it| (1..=self.board.width()).contains(it))
        };
        refuse_if(
            long >= short || !found.iter().all(fits),
            "castlingKingsideFile",
            "castlingQueensideFile",
        )?;
        let is_usual = |((king, _), (rook, _)): &((Square, _), (Square, _))| {
            let (from, to) = (king.column() + 1, if rook > king { short - 2 } else { long + 2 });
            from == to && king.column().abs_diff(rook.column()) == if rook > king { 3 } else { 4 }
        };
        let mut keys = Vec::from_iter(
            (self.letter(rook) != 'R').then(|| format!("with = \"{}\"", self.letter(rook))),
        );
        let files =
            [long, short].map(|file| &self.board.axes()[0][file.clamp(1, self.board.width()) - 1]);
        keys.extend(
            (short < 2 || !found.iter().all(is_usual))
                .then(|| format!("king_lands_on = {files:?}")),
        );
        keys.extend(section.is_on("chess960")?.then(|| "onto_rook = true".into()));
        let mut rooks: Vec<_> = found.iter().map(|it| self.board.name(it.1.0)).collect();
        rooks.sort();
        rooks.dedup();
        let is_all =
            rooks.len() == (0..2).map(|seat| self.squares(seat, rook).len()).sum::<usize>();
        let value =
            if keys.is_empty() { "true".into() } else { format!("{{ {} }}", keys.join(", ")) };
        Ok(Some((if is_all { String::new() } else { format!(" {}", rooks.join(",")) }, value)))
    }

    /// Its own pawn always captures in passing, whatever `enPassantTypes` says.
    pub fn has_en_passant(&self) -> Import<bool> {
        let has_takers = self.section.pieces.iter().any(|it| it.key == "pawn")
            || (0..2).any(|seat| !self.section.men("enPassantTypes", seat).is_empty());
        Ok(has_takers && !self.region("enPassantRegionWhite")?.is_empty())
    }

    fn captures(&self) -> Import<Vec<(&'static str, String)>> {
        let (section, mut keys) = (self.section, Vec::new());
        let (drops, to_hand) = (section.is_on("pieceDrops")?, section.is_on("capturesToHand")?);
        refuse_if(to_hand && section.is_on("blastOnCapture")?, "capturesToHand", "blastOnCapture")?;
        refuse_if(to_hand && !drops, "capturesToHand", "pieceDrops")?;
        // A man who comes on by his letter must keep it.
        let is_made = |seat| {
            section.men("promotionPieceTypes", seat).iter().any(|it| self.letter(it) != it.letter)
        };
        refuse_if(
            self.king != 'K'
                && (drops || (0..2).any(is_made))
                && section.pieces.iter().any(|it| it.letter == 'K' || self.royal.is_none()),
            "king",
            "startFen",
        )?;
        let flags = [
            ("must_capture", section.is_on("mustCapture")?),
            ("explosions", section.is_on("blastOnCapture")?),
            ("drops", drops),
            ("captures_to_hand", to_hand),
            ("promotions_last", to_hand && section.is_on("dropLoop")?),
            ("no_checks", self.royal.is_some() && !section.is_on("checking")?),
            ("no_facing_kings", self.royal.is_some() && section.is_on("flyingGeneral")?),
        ];
        keys.extend(flags.into_iter().filter(|it| it.1).map(|it| (it.0, "true".into())));
        let [passing, other] = self.regions("enPassantRegion")?;
        refuse_if(passing != other, "enPassantRegionWhite", "enPassantRegionBlack")?;
        match self.has_en_passant()? {
            false => keys.push(("en_passant", "false".into())),
            true => keys.extend(
                (passing != self.board.squares())
                    .then(|| ("en_passant", format!("{:?}", blocks(&self.board, passing)))),
            ),
        }
        Ok(keys)
    }

    fn winning(&self) -> Import<Vec<(&'static str, String)>> {
        let section = self.section;
        let mut keys = Vec::from_iter(self.royal.is_none().then(|| ("kings", "\"plain\"".into())));
        for (key, theirs, usual) in
            [("checkmate", "checkmateValue", "loss"), ("stalemate", "stalemateValue", "draw")]
        {
            let value = Some(section.text(theirs))
                .filter(|it| ["win", "loss", "draw"].contains(it))
                .ok_or(Key(theirs.into()))?;
            keys.extend((value != usual).then(|| (key, format!("{value:?}"))));
        }
        if section.is_on("checkCounting")? && self.royal.is_some() {
            let counts =
                section.text("startFen").split(' ').skip(1).find_map(|field| field.split_once('+'));
            let (white, black) = counts.unwrap_or(("1", "1"));
            refuse_if(
                white != black || white.parse().unwrap_or(0) < 1,
                "checkCounting",
                "startFen",
            )?;
            keys.push(("checks_to_win", white.into()));
        }
        let goals = self.regions("flagRegion")?;
        let racers = [0, 1].map(|seat| self.letters(&section.men("flagPiece", seat)));
        if let Some(seat) = (0..2).find(|&seat| !goals[seat].is_empty() && !racers[seat].is_empty())
        {
            refuse_if(
                racers[0] != racers[1] && !goals[1 - seat].is_empty(),
                "flagPieceWhite",
                "flagPieceBlack",
            )?;
            let (men, reply) = (&racers[seat], section.is_on("flagMove")?);
            let is_plain_race =
                men == "K" && self.royal.is_some() && section.text("checking") == "false";
            refuse_if(
                reply && (!is_plain_race || !section.text("startFen").contains(" w")),
                "flagMove",
                "flagPiece",
            )?;
            keys.push((
                "race",
                format!(
                    "{{ to = {}, men = {men:?}{} }}",
                    self.zone(goals),
                    if reply { ", reply = true" } else { "" }
                ),
            ));
        }
        keys.extend(self.extinction()?);
        Ok(keys)
    }

    fn extinction(&self) -> Import<Option<(&'static str, String)>> {
        let (section, men) = (self.section, self.section.men("extinctionPieceTypes", 0));
        let key = match section.text("extinctionValue") {
            "none" => return Ok(None),
            _ if section.names_a_lost_man("extinctionPieceTypes") => {
                return Err(Key("extinctionPieceTypes".into()));
            }
            _ if men.is_empty() || section.is_on("extinctionPseudoRoyal")? => return Ok(None),
            "loss" => "lose_without",
            "win" => "win_without",
            _ => return Err(Key("extinctionValue".into())),
        };
        let counts = (
            section.number("extinctionPieceCount")?,
            section.number("extinctionOpponentPieceCount")?,
            section.is_on("extinctionClaim")?,
        );
        let has_kings =
            self.royal.is_some_and(|king| (0..2).all(|seat| self.count(seat, king) == 1));
        let is_all = section.is_about_all("extinctionPieceTypes");
        let sets: Vec<String> = match counts {
            (1, 2, true) if is_all && key == "lose_without" => {
                return Ok(Some(("bare_king_loses", "true".into())));
            }
            (1, 0, false) if is_all && has_kings => vec![self.letters(&men).replace('K', "")],
            (0, 0, false) if is_all => vec!["all".into()],
            (0, 0, false) => men.iter().map(|man| self.letter(man).into()).collect(),
            _ => return Err(Together("extinctionPieceCount", "extinctionPieceTypes")),
        };
        let is_missing = |seat| {
            if is_all {
                self.men.iter().filter(|it| it.0 == seat).count() <= counts.0
            } else {
                men.iter().any(|man| self.count(seat, man) == 0)
            }
        };
        refuse_if((0..2).any(is_missing), "extinctionPieceTypes", "startFen")?;
        Ok(Some((key, format!("{sets:?}"))))
    }

    fn draws(&self) -> Import<Vec<(&'static str, String)>> {
        let (section, mut keys) = (self.section, Vec::new());
        for (key, theirs, usual) in
            [("quiet_rounds", "nMoveRule", 50), ("repetitions", "nFoldRule", 3)]
        {
            let number = section.number(theirs)?;
            keys.extend((number != usual).then(|| (key, number.to_string())));
        }
        if section.is_on("perpetualCheckIllegal")? || section.text("chasingRule") != "none" {
            keys.push(("arbiter_judges_repetition", "true".into()));
        }
        Ok(keys)
    }
}
