//! A game as the board page knows it: its squares, its drawing, and how its men move, as data.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use crate::chess::rules::{
    Castle, Kind, Man, Movement, Passage, Powers, Rules, Seat, Square, Squares, Stride, deltas,
};
use crate::chess::variants::option_names;
use crate::diagram::layout::Layout;
use crate::diagram::{Drawing, DrawnMan};

/// All that is the same in every game of this name with this many seats. A link brings the rest.
/// `figures` gathers the drawings of the men, which many games share.
pub fn table(rules: &Rules, figures: &mut Vec<Value>) -> Value {
    let board = rules.board();
    let square = |square: Square| json!([square, board.name(square), board.coordinates(square)]);
    let mut drawing = Drawing::new(rules, None);
    for man in rules.every_man() {
        for frozen in [false, true] {
            drawing.id(DrawnMan { man, frozen });
        }
    }
    let mut views = Vec::new();
    let mut view_of = |seat| place_in(&mut views, view(rules, seat));
    // So that the first has rank 1 at the bottom.
    view_of(None);
    let armies = rules.seats().map(|seat| army(rules, seat, view_of(Some(seat))));
    let armies: Vec<_> = armies.collect();
    let mut drawn = drawing.finish()["figures"].take();
    for svg in drawn.as_array_mut().into_iter().flatten().map(|figure| &mut figure["svg"]) {
        *svg = place_in(figures, svg.take()).into();
    }
    let laws = rules.laws();
    let takers = rules.men().iter().filter(|it| it.takes_en_passant);
    json!({
        "name": key(rules),
        "kinds": Vec::from_iter(rules.kinds().map(Kind::index)),
        "pawns": Vec::from_iter(rules.kinds().filter(|&it| rules.is_pawn(it)).map(Kind::index)),
        "takersEnPassant": Vec::from_iter(takers.map(|it| it.kind.index())),
        "hasRoyalKing": rules.is_royal(Kind::KING),
        "drops": laws.drops,
        "capturesToHand": laws.captures_to_hand,
        "explosions": laws.explosions,
        "promotionsLast": laws.promotions_last,
        "checksToWin": laws.checks,
        "squares": board.squares().iter().map(square).collect::<Vec<_>>(),
        "smallBoard": (!board.is_flat()).then(|| Layout::new(rules, None).block.0),
        "figures": drawn,
        "views": views,
        "armies": armies,
    })
}

/// Where the value is in the list. It is added if it is new.
fn place_in(list: &mut Vec<Value>, value: Value) -> usize {
    list.iter().position(|known| *known == value).unwrap_or_else(|| {
        list.push(value);
        list.len() - 1
    })
}

/// What a link finds the table by. Unless it is an original game, any change to the rules makes another key.
pub fn key(rules: &Rules) -> String {
    if rules.is_original() {
        return rules.name().into();
    }
    let defined = format!("{}{:?}", rules.definition().keys, overlays(rules));
    format!("{}.{:08x}", rules.name(), crc32fast::hash(defined.as_bytes()))
}

/// The options in force that a link does not carry.
pub fn overlays(rules: &Rules) -> Vec<String> {
    option_names(rules.definition()).into_iter().filter(|it| rules.options().contains(it)).collect()
}

/// An object with a value for each kind's number.
pub fn by_kind<T: Serialize>(rules: &Rules, value: impl Fn(Kind) -> T) -> Value {
    json!(BTreeMap::from_iter(rules.kinds().map(|kind| (kind.index(), value(kind)))))
}

/// The directions of each leap that a way of moving can use.
pub fn leaps() -> Value {
    let directions = |((x, y), _, _)| deltas([x, y, 0, 0], 2);
    json!(Movement::default().leaps().map(directions))
}

/// The drawing from one side, with the place of each square in the order of `squares`.
fn view(rules: &Rules, seat: Option<Seat>) -> Value {
    let drawing = Drawing::new(rules, seat);
    let points: Vec<_> = rules.board().squares().iter().map(|it| drawing.point(it)).collect();
    let mut view = drawing.finish();
    view["points"] = json!(points);
    view
}

fn army(rules: &Rules, seat: Seat, view: usize) -> Value {
    let listed = |squares: Squares| squares.iter().collect::<Vec<_>>();
    let unless_all =
        |squares: Squares| (squares != rules.board().squares()).then(|| listed(squares));
    let stride = |stride: &Stride| {
        let legs: Vec<_> = stride.legs().filter(|_| stride.passage == Passage::Lame).collect();
        match (stride.passage, unless_all(stride.from)) {
            (Passage::Clear, None) => json!([stride.delta, stride.moves, stride.captures]),
            (passage, from) => {
                json!([stride.delta, stride.moves, stride.captures, {"hops": passage == Passage::Hop, "legs": legs, "from": from}])
            }
        }
    };
    let powers = |kind| {
        let Powers { strides, within, drops_on, promotion, .. } = rules.powers(Man { seat, kind });
        let promotion = (!promotion.to.is_empty()).then(|| json!({
            "to": Vec::from_iter(promotion.to.iter().map(|kind| kind.index())),
            "on": listed(promotion.on),
            "mustOn": listed(promotion.must_on),
            "isFromReserve": promotion.is_from_reserve,
            "limits": BTreeMap::from_iter(promotion.limits.iter().map(|&(kind, most)| (kind.index(), most))),
        }));
        let long_steps = rules.long_steps(Man { seat, kind });
        json!({
            "longSteps": Vec::from_iter(long_steps.map(|(from, to, passed)| (from, to, listed(passed)))),
            "strides": Vec::from_iter(strides.iter().map(stride)),
            "within": unless_all(*within),
            "dropsOn": unless_all(*drops_on).filter(|_| rules.laws().drops),
            "promotion": promotion,
        })
    };
    let castles = rules.castles(seat).iter().map(|castle| {
        let Castle { king, rook, king_to, rook_to, to, between, .. } = castle;
        json!({"king": king, "rook": rook, "kingTo": king_to, "rookTo": rook_to, "to": to, "between": between})
    });
    json!({
        "partner": rules.partner(seat),
        "view": view,
        "emblem": rules.emblem(seat).kind.index(),
        "powers": by_kind(rules, powers),
        "home": listed(rules.home(seat)),
        "castles": castles.collect::<Vec<_>>(),
    })
}
