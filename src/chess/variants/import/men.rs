//! A section's men, written as their differences from those of chess.

use std::iter::successors;

use super::betza::{moves, respelt};
use super::convert::{Game, SIDES, by_seat};
use super::section::{COLOURS, Piece};
use super::{Import, ImportError, Keys, quoted, refuse_if};
use crate::chess::rules::{Betza, Kind, Squares, TableSide};
use crate::text::capitalised;

/// The table `[men]`, and any zone that it needs.
pub fn tables(game: &Game) -> Import<String> {
    let (section, mut men) = (game.section, Keys::default());
    let is_known = |key: &str| {
        let name = |colour| key.strip_prefix("mobilityRegion")?.strip_prefix(colour);
        COLOURS.into_iter().find_map(name).is_some_and(|it| it.starts_with(char::is_uppercase))
    };
    let stray = section.keys().find(|key| key.starts_with("mobilityRegion") && !is_known(key));
    stray.map_or(Ok(()), |key| Err(ImportError::Key(key.into())))?;
    for kind in Kind::all() {
        let letter = kind.letter().to_string();
        let Some(piece) = section.pieces.iter().find(|it| game.letter(it) == kind.letter()) else {
            men.add_if(kind.keyword().is_some(), &letter, false);
            continue;
        };
        if let Some(table) = man(game, piece, kind)?.inline() {
            men.add(&letter, table);
        }
    }
    let zones = far_side(game)?.map(|ranks| format!("\n[zones]\nfar-side = \"ranks {ranks}\"\n"));
    let heading = if men.0.is_empty() { "" } else { "\n[men]\n" };
    Ok(zones.unwrap_or_default() + heading + &men.lines())
}

/// The ranks on which a soldier may go sideways, unless he always may.
fn far_side(game: &Game) -> Import<Option<String>> {
    let (first, last) = (game.section.number("soldierPromotionRank")?, game.board.height());
    refuse_if(first > last, "soldierPromotionRank", "maxRank")?;
    Ok((first > 1 && game.section.piece("soldier").is_some()).then(|| format!("{first}-{last}")))
}

fn man(game: &Game, piece: &Piece, kind: Kind) -> Import<Keys> {
    let (section, mut keys) = (game.section, Keys::default());
    let is_among = |key, seat| section.men(key, seat).contains(&piece);
    let (is_pawn, nowhere) = (piece.key == "pawn", [Squares::default(); 2]);
    let first =
        if section.is_on("doubleStep")? { game.regions("doubleStepRegion")? } else { nowhere };
    let betza = moves(game, piece)?;
    let has_first = betza.0.iter().any(|term| term.has('i'));

    let is_ordinary = Some(piece.key) == kind.keyword();
    let is_king = kind == Kind::KING && game.royal.is_some();
    keys.add_if(!is_ordinary && !is_king, "name", quoted(&name(piece, kind)));
    // A pawn's role brings captures in passing, of him and by him, and safety from explosions.
    let takes = [0, 1].map(|seat| is_among("enPassantTypes", seat));
    let triple = if is_pawn { game.regions("tripleStepRegion")? } else { nowhere };
    let steps = 1 + [first, triple].iter().filter(|it| is_pawn && **it != nowhere).count();
    let passed = [0, 1].map(|seat| passed(game, &betza, steps, SIDES[seat], first[seat]));
    let has_passing = game.has_en_passant()? && passed != nowhere;
    // It leaves a man unpromoted who captures in passing.
    let open = game.region("enPassantRegionWhite")?;
    let promoting = game.regions("promotionRegion")?;
    let is_in_zone = |seat: usize| (passed[seat] & open).meets(promoting[1 - seat]);
    refuse_if(has_passing && (0..2).any(is_in_zone), "promotionRegion", "doubleStepRegion")?;
    refuse_if(takes[0] != takes[1], "enPassantTypesWhite", "enPassantTypesBlack")?;
    let has_role = is_pawn || has_passing;
    refuse_if(has_passing && !takes[0], "enPassantTypes", "doubleStep")?;
    let would_survive = has_role && !is_pawn && section.is_on("blastOnCapture")?;
    refuse_if(would_survive, "blastOnCapture", "customPiece")?;
    keys.add_if(has_role != (kind == Kind::PAWN), "pawn", has_role);
    let is_soldier = piece.key == "soldier" && far_side(game)?.is_some();
    let text = if is_soldier { "fW".into() } else { respelt(piece.moves) };
    let text = if takes[0] && !has_role && !text.is_empty() { format!("e{text}") } else { text };
    let is_inherited = is_ordinary && (piece.key != "king" || text == "K") && !text.contains('e');
    keys.add_if(!is_inherited, "moves", quoted(&text));
    keys.add_if(is_soldier, "moves_in", "{ far-side = \"fsW\" }");

    refuse_if(triple != nowhere && triple != first, "tripleStepRegion", "doubleStepRegion")?;
    keys.add_if(steps != if kind == Kind::PAWN { 2 } else { 1 }, "long_step", steps);
    let is_own = first != [0, 1].map(|seat| game.squares(seat, piece));
    keys.add_if((steps > 1 || has_first) && is_own, "first_move_from", game.zone(first));
    let restarts = [0, 1].map(|seat| is_among("nMoveRuleTypes", seat) || is_pawn);
    refuse_if(restarts[0] != restarts[1], "nMoveRuleTypesWhite", "nMoveRuleTypesBlack")?;
    keys.add_if(!is_pawn && (restarts[0] || has_role), "restarts_count", restarts[0]);

    where_he_goes(game, piece, kind, &betza, has_role, &mut keys)?;
    Ok(keys)
}

/// `shogiPawn` is "shogi pawn". A custom piece goes by his letter.
fn name(piece: &Piece, kind: Kind) -> String {
    if piece.key.starts_with("custom") {
        return format!("piece {}", kind.letter());
    }
    let spaced = |c: char| c.is_uppercase().then_some(' ').into_iter().chain(c.to_lowercase());
    piece.key.chars().flat_map(spaced).collect()
}

/// The squares that his first moves can pass over. `steps` is the length of a pawn's.
fn passed(game: &Game, betza: &Betza, steps: usize, side: TableSide, first: Squares) -> Squares {
    let board = &game.board;
    let own = betza.0.iter().filter(|it| it.has('i')).flat_map(|it| it.strides(board, side, first));
    let lines = own
        .filter(|it| it.jumps_in_line() || it.moves > 1)
        .map(|it| (it.delta.map(i8::signum), usize::from(it.longest().unsigned_abs() * it.moves)));
    let over = |(step, length): (_, usize)| {
        let line = move |from| successors(Some(from), move |&it| board.leap(it, step));
        first.iter().flat_map(move |from| line(from).take(length).skip(1))
    };
    lines.chain([(side.forward(), steps)]).flat_map(over).collect()
}

/// His promotion, the squares that he may stand on, and those that he may be dropped on.
fn where_he_goes(
    game: &Game,
    piece: &Piece,
    kind: Kind,
    betza: &Betza,
    has_role: bool,
    keys: &mut Keys,
) -> Import<()> {
    let (section, board, is_pawn) = (game.section, &game.board, piece.key == "pawn");
    let (all, each) = (board.squares(), |of: &dyn Fn(usize) -> Squares| [of(0), of(1)]);
    let [white, black] = COLOURS
        .map(|colour| game.region(&format!("mobilityRegion{colour}{}", capitalised(piece.key))));
    let allowed = [white?, black?].map(|region| if region.is_empty() { all } else { region });
    refuse_if(is_pawn && allowed != [all; 2], "mobilityRegion", "pawn")?;
    // In judging whether a move gives check, it forgets where the man may go.
    for (key, value) in [("checking", "false"), ("checkCounting", "true")] {
        let is_bound = allowed != [all; 2] && game.royal.is_some_and(|it| it != piece);
        refuse_if(is_bound && section.text(key) == value, "mobilityRegion", key)?;
    }
    let is_strict = section.is_on("immobilityIllegal")?;
    let stuck = each(&|seat| {
        let terms = betza.0.iter().filter(|it| !it.has('i'));
        let strides = terms.flat_map(|term| term.strides(board, SIDES[seat], all));
        let steps: Vec<_> = strides.filter(|it| it.moves > 0).map(|it| it.delta).collect();
        all.such_that(|from| is_strict && steps.iter().all(|&it| board.leap(from, it).is_none()))
    });
    let regions = game.regions("promotionRegion")?;
    let is_due = section.is_on("mandatoryPawnPromotion")?;
    let promotes = |seat| is_pawn || section.men("promotionPawnTypes", seat).contains(&piece);
    let on = each(&|seat| if promotes(seat) { regions[seat] } else { Squares::default() });
    let must_on = each(&|seat| if is_due { on[seat] } else { on[seat] & stuck[seat] });
    let choices = [0, 1].map(|seat| section.men("promotionPieceTypes", seat));
    let becomes_himself = |seat: usize| !on[seat].is_empty() && choices[seat].contains(&piece);
    refuse_if((0..2).any(becomes_himself), "promotionPieceTypes", "promotionPawnTypes")?;
    let to = [0, 1]
        .map(|seat| if on[seat].is_empty() { String::new() } else { game.letters(&choices[seat]) });
    // With nothing to become, he cannot go where he must promote.
    let within = each(&|seat| match to[seat].is_empty() {
        true => allowed[seat].without(must_on[seat] | stuck[seat]),
        false => allowed[seat].without(stuck[seat].without(on[seat])),
    });
    // It lets him give check on a square that only these rules keep him from.
    refuse_if(game.royal.is_some() && within != allowed, "promotionPieceTypes", "king")?;
    keys.add_if(within != [all; 2], "stays_in", game.zone(within));
    let inherited = if kind == Kind::PAWN { "QRBN" } else { "" };
    keys.add_if(to != [inherited; 2], "promotes_to", by_seat(to.clone()));
    if to != [""; 2] {
        keys.add_if(on != SIDES.map(|it| it.last_rank(board)), "promotes_on", game.zone(on));
        keys.add_if(must_on != on, "must_promote_on", game.zone(must_on));
        let mut limits = Keys::default();
        for man in &section.pieces {
            let most = section.limits.get(man.key).copied().unwrap_or(0);
            limits.add_if(most > 0, &game.letter(man).to_string(), most);
        }
        if let Some(limits) = limits.inline() {
            keys.add("promotion_limits", limits);
        }
    }
    if section.is_on("pieceDrops")? && game.royal != Some(piece) {
        let back = SIDES.map(|side| all.such_that(|it| side.rank(board, it) == 1));
        let barred_unless = |key, zone| {
            if is_pawn && section.text(key) != "true" { zone } else { Squares::default() }
        };
        let region = game.regions("dropRegion")?;
        let theirs = each(&|seat| {
            let barred = barred_unless("firstRankPawnDrops", back[seat])
                | barred_unless("promotionZonePawnDrops", regions[seat]);
            region[seat].without(barred | stuck[seat]) & allowed[seat]
        });
        let strays = |seat: usize| !theirs[seat].without(within[seat]).is_empty();
        refuse_if((0..2).any(strays), "pieceDrops", "promotionPieceTypes")?;
        let ours = each(&|seat| match has_role {
            false => within[seat],
            true if to[seat].is_empty() => within[seat].without(back[seat]),
            true => within[seat].without(back[seat] | on[seat]),
        });
        keys.add_if(theirs != ours, "drops_on", game.zone(theirs));
    }
    Ok(())
}
