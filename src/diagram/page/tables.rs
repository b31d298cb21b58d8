//! A game as the board page knows it: its squares, its drawing, and how its men move, as data.

use serde_json::{Value, json};

use crate::chess::rules::{Kind, Man, Movement, Rules, Seat, Square, Squares, Stride};
use crate::diagram::layout::Layout;
use crate::diagram::{Drawing, DrawnMan};

/// All that is the same in every game of this name with this many seats. A link brings the rest.
pub fn table(rules: &Rules) -> Value {
    let board = rules.board();
    let square = |square: Square| json!([square, board.name(square), board.coordinates(square)]);
    let mut drawing = Drawing::new(rules, None);
    for (seat, kind) in rules.seats().into_iter().flat_map(|seat| Kind::ALL.map(|it| (seat, it))) {
        for frozen in [false, true] {
            drawing.id(DrawnMan { man: Man { seat, kind }, frozen });
        }
    }
    let mut views: Vec<Value> = Vec::new();
    let mut view_of = |seat| {
        let drawn = view(rules, seat);
        views.iter().position(|known| *known == drawn).unwrap_or_else(|| {
            views.push(drawn);
            views.len() - 1
        })
    };
    // So that the first has rank 1 at the bottom.
    view_of(None);
    let armies = rules.seats().into_iter().map(|seat| army(rules, seat, view_of(Some(seat))));
    let armies: Vec<_> = armies.collect();
    json!({
        "name": rules.name(),
        "squares": board.squares().iter().map(square).collect::<Vec<_>>(),
        "smallBoard": (!board.is_flat()).then(|| Layout::new(rules, None).block.0),
        "longStep": rules.long_step(),
        "figures": drawing.finish()["figures"],
        "views": views,
        "armies": armies,
    })
}

/// The directions of each leap that a way of moving can use.
pub fn leaps() -> Value {
    let deltas = |(leap, _, _): (_, u8, u8)| -> Vec<_> {
        Stride::every_way(leap, 0, 0).into_iter().map(|stride| stride.delta).collect()
    };
    json!(Movement::default().leaps().map(deltas))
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
    let strides = |kind| -> Vec<_> {
        let strides = rules.strides(Man { seat, kind }).iter();
        strides.map(|stride| (stride.delta, stride.moves, stride.captures)).collect()
    };
    let castles = rules.castles(seat).iter().map(|castle| {
        let (king, rook, between) = (castle.king, castle.rook, &castle.between);
        json!({"king": king, "rook": rook, "crossed": castle.crossed, "to": castle.to, "between": between})
    });
    let start = rules.start();
    let pawns = start.position().men().filter(|&(_, man)| man == Man { seat, kind: Kind::Pawn });
    json!({
        "key": rules.seat_title(seat),
        "partner": rules.partner(seat),
        "view": view,
        "strides": Kind::ALL.map(strides),
        "pawnsStartOn": pawns.map(|(square, _)| square).collect::<Vec<_>>(),
        "promotesOn": listed(rules.promotion_squares(seat)),
        "home": listed(rules.home(seat)),
        "castles": castles.collect::<Vec<_>>(),
    })
}
