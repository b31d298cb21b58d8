//! What travels after the `#` of a link to the board page. docs/developer/formats.md gives the format,
//! and templates/board/link.js reads it.
//!
//! Old letters keep their links, so a version may gain fields at the end of a part, and nothing else. The original
//! games have version 1, which every published page reads, and all others version 2.

use std::collections::BTreeMap;

use data_encoding::BASE64URL_NOPAD;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::chess::rules::{Kind, Man, Rules, Seat, Square, Squares, State};
use crate::diagram::Scene;
use crate::language::Language;

/// The most characters in a whole link.
const LONGEST: usize = 2000;
/// In bytes of UTF-8.
const LONGEST_NAME: usize = 40;
/// In place of a seat.
const NOBODY: u8 = 255;
/// In place of a count of squares: one bit for each of the 256 follows.
const BITMAP: u8 = 255;
/// One byte says how a man arrives: 0 by a plain move, 1 more than the kind that he is promoted to, or this more than
/// the kind that is placed. It is for version 1, and then 2.
const PLACED: [u8; 2] = [8, 32];

/// A board, as bytes that wait for a ticket.
#[derive(Clone)]
pub struct BoardLink {
    version: u8,
    bytes: Vec<u8>,
    /// The published page has a table for each option, and none for several together.
    is_published: bool,
}

/// Where the page's mail goes, and the ticket that it carries.
pub struct ReplyRoute<'a> {
    pub address: &'a str,
    /// Whether the ticket also goes in the address, after a plus sign.
    pub is_plussed: bool,
    pub ticket: &'a str,
}

/// What the page must know beyond its scene.
pub struct LinkFacts<'a> {
    /// That of the scene's position.
    pub state: &'a State,
    pub to_move: Option<Seat>,
    /// The reader's seats.
    pub own: &'a [Seat],
    /// The game's, or 0.
    pub number: i64,
    pub just_captured: &'a [Man],
}

impl<'a> LinkFacts<'a> {
    /// For a position that belongs to no game, and to no reader.
    pub fn bare(state: &'a State) -> Self {
        Self { state, to_move: state.to_move(), own: &[], number: 0, just_captured: &[] }
    }
}

#[derive(Default)]
struct LinkBytes(Vec<u8>);

impl BoardLink {
    pub fn new(scene: &Scene, facts: &LinkFacts) -> Self {
        let &LinkFacts { state, to_move, own, number, just_captured } = facts;
        let (game, position, mut bytes) = (scene.rules, scene.position, LinkBytes::default());
        let seat = |seat: Option<Seat>| seat.map_or(NOBODY, |seat| seat.index() as u8);
        let version = if game.is_original() { 1 } else { 2 };
        let promotion = match &game.powers(Man { seat: Seat::new(0), kind: Kind::PAWN }).promotion {
            promotion if promotion.to.is_empty() => 2,
            promotion => promotion.is_from_reserve.into(),
        };
        bytes.text(&super::tables::key(game));
        bytes.0.extend([game.seat_count() as u8, seat(to_move), seat(scene.view), promotion]);
        bytes.0.extend([number as u32, state.round()].into_iter().flat_map(u32::to_be_bytes));
        for seat in game.seats() {
            let name = scene.name(seat);
            bytes.text(&name[..name.floor_char_boundary(LONGEST_NAME)]);
            let flags = [own.contains(&seat), position.is_frozen(seat), position.has_left(seat)];
            bytes.0.push(flags.iter().rev().fold(0, |bits, &flag| bits << 1 | u8::from(flag)));
            bytes.army(game, state, seat);
        }
        bytes.list(&scene.moves, |bytes, &(from, to)| bytes.each(&[from.unwrap_or(to), to]));
        let legal = to_move.map(|_| state.legal(game)).unwrap_or_default();
        let mut targets: BTreeMap<(u8, u8), Squares> = BTreeMap::new();
        for legal in &legal {
            let how = match legal.from() {
                Some(_) => legal.promotion().map_or(0, |kind| 1 + kind.index() as u8),
                None => PLACED[usize::from(version - 1)] + legal.kind().index() as u8,
            };
            let from = legal.from().map_or(0, |from| from.index() as u8);
            targets.entry((from, how)).or_default().insert(legal.to());
        }
        bytes.list(targets, |bytes, ((from, how), squares)| {
            bytes.0.extend([from, how]);
            bytes.squares(squares);
        });
        let in_passing =
            legal.iter().filter_map(|it| Some((it.from()?, it.to(), it.en_passant()?)));
        bytes.list(in_passing, |bytes, (from, to, pawn)| bytes.each(&[from, to, pawn]));
        bytes.list(just_captured, |bytes, man| {
            bytes.0.extend([man.seat.index() as u8, man.kind.index() as u8]);
        });
        if version > 1 {
            bytes.squares(position.promoted());
            for seat in game.seats() {
                bytes.0.push(position.checks_given(seat));
                bytes.list(game.castles(seat), |bytes, it| {
                    bytes.each(&[it.king, it.rook, it.king_to, it.rook_to, it.to]);
                    bytes.squares(it.between.iter().copied().collect());
                });
            }
        }
        bytes.list(game.rights_en_passant(position), |bytes, (seat, passed, pawn)| {
            bytes.0.push(seat.index() as u8);
            bytes.each(&[passed, pawn]);
        });
        Self {
            version,
            bytes: bytes.0,
            is_published: version == 1 || super::tables::overlays(game).len() < 2,
        }
    }

    /// With no route, the page shows the board and sends nothing.
    pub fn fragment(&self, route: Option<ReplyRoute>) -> String {
        let reply = route.map(|ReplyRoute { address, is_plussed, ticket }| {
            let mut bytes = LinkBytes(vec![is_plussed.into()]);
            bytes.text(address);
            bytes.0.extend(crc32fast::hash(ticket.as_bytes()).to_be_bytes());
            // In the clear, so that whatever keeps tickets out of talk and rulings sees it.
            format!(".{}.{ticket}", sealed(&bytes.0))
        });
        format!("{}.{}{}", self.version, sealed(&self.bytes), reply.unwrap_or_default())
    }

    /// None if it would be too long for mail programs, which takes a board full of queens.
    pub fn url(&self, site: &str, lang: &Language, route: Option<ReplyRoute>) -> Option<String> {
        // Before the `#`, so that even a link that was cut short is explained in its reader's language.
        let query = match lang.is_english() {
            true => String::new(),
            false => format!("?lang={}", utf8_percent_encode(&lang.code, NON_ALPHANUMERIC)),
        };
        let url = format!("{site}/{}{query}#{}", super::FILE, self.fragment(route));
        (url.len() <= LONGEST && self.is_published).then_some(url)
    }
}

/// With a checksum, so that a link that was cut or changed on its way is known for damaged.
fn sealed(bytes: &[u8]) -> String {
    BASE64URL_NOPAD.encode(&[bytes, &crc32fast::hash(bytes).to_be_bytes()].concat())
}

impl LinkBytes {
    /// A count, and then the items. No list comes near 255.
    fn list<T>(&mut self, items: impl IntoIterator<Item = T>, write: impl Fn(&mut Self, T)) {
        let items: Vec<T> = items.into_iter().take(u8::MAX.into()).collect();
        self.0.push(items.len() as u8);
        items.into_iter().for_each(|item| write(self, item));
    }

    fn bytes(&mut self, bytes: impl IntoIterator<Item = u8>) {
        self.list(bytes, |all, byte| all.0.push(byte));
    }

    fn text(&mut self, text: &str) {
        self.bytes(text.bytes());
    }

    fn each(&mut self, squares: &[Square]) {
        self.0.extend(squares.iter().map(|square| square.index() as u8));
    }

    /// As a list or as a bitmap, whichever is shorter.
    fn squares(&mut self, squares: Squares) {
        let mut bitmap = [0; 32];
        if squares.len() <= bitmap.len() {
            return self.bytes(squares.iter().map(|square| square.index() as u8));
        }
        squares.iter().for_each(|square| bitmap[square.index() / 8] |= 1 << (square.index() % 8));
        self.0.push(BITMAP);
        self.0.extend(bitmap);
    }

    fn army(&mut self, rules: &Rules, state: &State, seat: Seat) {
        let position = state.position();
        self.0.push(position.placements_left(seat) as u8);
        for kind in rules.kinds() {
            self.squares(position.squares_of(Man { seat, kind }));
        }
        for kinds in [position.reserve(seat), state.captured(rules, seat)] {
            self.bytes(kinds.into_iter().map(|kind| kind.index() as u8));
        }
        let rooks = rules.castles(seat).iter().map(|castle| castle.rook);
        self.squares(rooks.filter(|&rook| position.can_still_castle_with(rook)).collect());
        let ways = rules.kinds().filter_map(|kind| Some((kind, rules.way(seat, kind)?)));
        self.list(ways, |bytes, (kind, way)| {
            bytes.0.push(kind.index() as u8);
            bytes.0.extend(way.leaps().map(|(_, moves, captures)| moves << 4 | captures));
        });
    }
}
