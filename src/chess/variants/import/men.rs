//! A section's men, written as their differences from those of chess.

use std::iter::successors;

use super::betza::{moves, respelt};
use super::convert::{Game, SIDES, by_seat, refuse_if};
use super::section::{COLOURS, Piece};
use super::{Import, ImportError, Keys};
use crate::chess::rules::{Betza, Kind, Squares, TableSide};
use crate::text::capitalised;

/// The table `[men]`, and any zone that it needs.
pub fn tables(game: &Game) -> Import<String> {
    let (section, mut lines) = (game.section, Vec::new());
    let is_known = |key: &str| {
        let name = COLOURS
            .iter()
            .find_map(|colour| key.strip_prefix("mobilityRegion")?.strip_prefix(colour));
        name.is_some_and(|it| it.starts_with(char::is_uppercase))
    };
    let stray = section.keys().find(|key| key.starts_with("mobilityRegion") && !is_known(key));
    stray.map_or(Ok(()), |key| Err(ImportError::Key(key.into())))?;
    for kind in Kind::all() {
        let (letter, piece) =
            (kind.letter(), section.pieces.iter().find(|it| game.letter(it) == kind.letter()));
        let Some(keys) = piece.map(|piece| man(game, piece, kind)).transpose()? else {
            lines.extend(kind.keyword().map(|_| format!("{letter} = false\n")));
            continue;
        };
        let keys: Vec<_> = keys.iter().map(|(key, value)| format!("{key} = {value}")).collect();
        lines.extend((!keys.is_empty()).then(|| format!("{letter} = {{ {} }}\n", keys.join(", "))));
    }
    let zones = far_side(game)?.map(|ranks| format!("\n[zones]\nfar-side = \"ranks {ranks}\"\n"));
    Ok(zones.unwrap_or_default()
        + if lines.is_empty() { "" } else { "\n[men]\n" }
        + &lines.concat())
}

/// The ranks on which a soldier may go sideways, unless he always may.
fn far_side(game: &Game) -> Import<Option<String>> {
    let (first, last) = (game.section.number("soldierPromotionRank")?, game.board.height());
    refuse_if(first > last, "soldierPromotionRank", "maxRank")?;
    Ok((first > 1 && game.section.pieces.iter().any(|it| it.key == "soldier"))
        .then(|| format!("{first}-{last}")))
}

fn man(game: &Game, piece: &Piece, kind: Kind) -> Import<Keys> {
    let (section, mut keys) = (game.section, Keys::new());
    let is_among = |key, seat| section.men(key, seat).iter().any(|it| it.key == piece.key);
    let (is_pawn, nowhere) = (piece.key == "pawn", [Squares::default(); 2]);
    let first = if section.is_on("doubleStep")? {
        game.regions("doubleStepRegion")?
    } else {
        Default::default()
    };
    let betza = moves(game, piece)?;
    let has_first = betza.0.iter().any(|term| term.has('i'));

    if Some(piece.key) != kind.keyword() && !(kind == Kind::KING && game.royal.is_some()) {
        let words = piece
            .key
            .chars()
            .flat_map(|c| c.is_uppercase().then_some(' ').into_iter().chain(c.to_lowercase()));
        let name = if piece.key.starts_with("custom") {
            format!("piece {}", kind.letter())
        } else {
            words.collect()
        };
        keys.push(("name", format!("{name:?}")));
    }
    // A pawn's role brings captures in passing, of him and by him, and safety from explosions.
    let takes = [0, 1].map(|seat| is_among("enPassantTypes", seat));
    let triple = if is_pawn { game.regions("tripleStepRegion")? } else { Default::default() };
    let steps = 1 + [first, triple].iter().filter(|it| is_pawn && **it != nowhere).count();
    let passed = [0, 1].map(|seat| passed(game, &betza, steps, SIDES[seat], first[seat]));
    let has_passing = game.has_en_passant()? && passed != nowhere;
    // It leaves a man unpromoted who captures in passing.
    let (open, promoting) =
        (game.region("enPassantRegionWhite")?, game.regions("promotionRegion")?);
    let is_in_zone = |seat: usize| !(passed[seat] & open & promoting[1 - seat]).is_empty();
    refuse_if(has_passing && (0..2).any(is_in_zone), "promotionRegion", "doubleStepRegion")?;
    refuse_if(takes[0] != takes[1], "enPassantTypesWhite", "enPassantTypesBlack")?;
    let has_role = is_pawn || has_passing;
    refuse_if(has_passing && !takes[0], "enPassantTypes", "doubleStep")?;
    refuse_if(
        has_role && !is_pawn && section.is_on("blastOnCapture")?,
        "blastOnCapture",
        "customPiece",
    )?;
    keys.extend((has_role != (kind == Kind::PAWN)).then(|| ("pawn", has_role.to_string())));
    let is_soldier = piece.key == "soldier" && far_side(game)?.is_some();
    let text = if is_soldier { "fW".into() } else { respelt(piece.moves) };
    let text = if takes[0] && !has_role && !text.is_empty() { format!("e{text}") } else { text };
    let is_inherited = Some(piece.key) == kind.keyword()
        && (piece.key != "king" || text == "K")
        && !text.contains('e');
    keys.extend((!is_inherited).then(|| ("moves", format!("{text:?}"))));
    keys.extend(is_soldier.then(|| ("moves_in", "{ far-side = \"fsW\" }".into())));

    refuse_if(triple != nowhere && triple != first, "tripleStepRegion", "doubleStepRegion")?;

    keys.extend(
        (steps != if kind == Kind::PAWN { 2 } else { 1 }).then(|| ("long_step", steps.to_string())),
    );
    let is_own = first != [0, 1].map(|seat| game.squares(seat, piece));
    keys.extend(
        ((steps > 1 || has_first) && is_own).then(|| ("first_move_from", game.zone(first))),
    );
    let restarts = [0, 1].map(|seat| is_among("nMoveRuleTypes", seat) || is_pawn);
    refuse_if(restarts[0] != restarts[1], "nMoveRuleTypesWhite", "nMoveRuleTypesBlack")?;
    keys.extend(
        (!is_pawn && (restarts[0] || has_role))
            .then(|| ("restarts_count", restarts[0].to_string())),
    );

    let promotes = [0, 1].map(|seat| is_pawn || is_among("promotionPawnTypes", seat));
    keys.extend(where_he_goes(game, piece, kind, &betza, promotes, has_role)?);
    Ok(keys)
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
    promotes: [bool; 2],
    has_role: bool,
) -> Import<Keys> {
    let (section, board, mut keys) = (game.section, &game.board, Keys::new());
    let (all, each) = (board.squares(), |of: &dyn Fn(usize) -> Squares| [of(0), of(1)]);
    let [white, black] = COLOURS
        .map(|colour| game.region(&format!("mobilityRegion{colour}{}", capitalised(piece.key))));
    let allowed = [white?, black?].map(|region| if region.is_empty() { all } else { region });
    refuse_if(piece.key == "pawn" && allowed != [all; 2], "mobilityRegion", "pawn")?;
    // In judging whether a move gives check, it forgets where the man may go.
    for (key, value) in [("checking", "false"), ("checkCounting", "true")] {
        let is_bound = allowed != [all; 2] && game.royal.is_some_and(|it| it.key != piece.key);
        refuse_if(is_bound && section.text(key) == value, "mobilityRegion", key)?;
    }
    let is_strict = section.is_on("immobilityIllegal")?;
    let stuck = each(&|seat| {
        let strides = betza
            .0
            .iter()
            .filter(|it| !it.has('i'))
            .flat_map(|term| term.strides(board, SIDES[seat], all));
        let strides: Vec<_> = strides.filter(|it| it.moves > 0).collect();
        all.such_that(|from| {
            is_strict && strides.iter().all(|it| board.leap(from, it.delta).is_none())
        })
    });
    let (regions, is_due) =
        (game.regions("promotionRegion")?, section.is_on("mandatoryPawnPromotion")?);
    let on = each(&|seat| if promotes[seat] { regions[seat] } else { Squares::default() });
    let must_on = each(&|seat| if is_due { on[seat] } else { on[seat] & stuck[seat] });
    let choices = [0, 1].map(|seat| section.men("promotionPieceTypes", seat));
    refuse_if(
        (0..2)
            .any(|seat| !on[seat].is_empty() && choices[seat].iter().any(|it| it.key == piece.key)),
        "promotionPieceTypes",
        "promotionPawnTypes",
    )?;
    let to = [0, 1]
        .map(|seat| if on[seat].is_empty() { String::new() } else { game.letters(&choices[seat]) });
    // With nothing to become, he cannot go where he must promote.
    let within = each(&|seat| {
        allowed[seat].without(if to[seat].is_empty() {
            must_on[seat] | stuck[seat]
        } else {
            stuck[seat].without(on[seat])
        })
    });
    // It lets him give check on a square that only these rules keep him from.
    refuse_if(game.royal.is_some() && within != allowed, "promotionPieceTypes", "king")?;
    keys.extend((within != [all; 2]).then(|| ("stays_in", game.zone(within))));
    let inherited = if kind == Kind::PAWN { "QRBN" } else { "" };
    keys.extend((to != [inherited; 2]).then(|| ("promotes_to", by_seat(to.clone()))));
    if to != [""; 2] {
        keys.extend(
            (on != each(&|seat| SIDES[seat].last_rank(board)))
                .then(|| ("promotes_on", game.zone(on))),
        );
        keys.extend((must_on != on).then(|| ("must_promote_on", game.zone(must_on))));
        let limit = |it: &Piece| {
            section
                .limits
                .get(it.key)
                .filter(|&&most| most > 0)
                .map(|most| format!("{} = {most}", game.letter(it)))
        };
        let limits: Vec<_> = section.pieces.iter().filter_map(limit).collect();
        keys.extend(
            (!limits.is_empty())
                .then(|| ("promotion_limits", format!("{{ {} }}", limits.join(", ")))),
        );
    }
    if section.is_on("pieceDrops")? && game.royal.is_none_or(|it| it.key != piece.key) {
        let back = each(&|seat| all.such_that(|it| SIDES[seat].rank(board, it) == 1));
        let barred_unless = |key, zone| {
            if piece.key == "pawn" && section.text(key) != "true" {
                zone
            } else {
                Squares::default()
            }
        };
        let region = game.regions("dropRegion")?;
        let theirs = each(&|seat| {
            let barred = barred_unless("firstRankPawnDrops", back[seat])
                | barred_unless("promotionZonePawnDrops", regions[seat]);
            region[seat].without(barred | stuck[seat]) & allowed[seat]
        });
        refuse_if(
            (0..2).any(|seat| !theirs[seat].without(within[seat]).is_empty()),
            "pieceDrops",
            "promotionPieceTypes",
        )?;
        let ours = each(&|seat| {
            within[seat].without(if !has_role {
                Squares::default()
            } else if to[seat].is_empty() {
                back[seat]
            } else {
                back[seat] | on[seat]
            })
        });
        keys.extend((theirs != ours).then(|| ("drops_on", game.zone(theirs))));
    }
    Ok(keys)
}
