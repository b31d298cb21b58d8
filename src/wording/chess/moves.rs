//! Why a move was not played, in words. templates/en/moves.ftl describes the facts that are passed.

use crate::chess::notation::{CheckedKing, Hindrance, Illegality, ManOn, Misread, MoveAim, Movers};
use crate::chess::rules::Kind;
use crate::language::{Language, Worded, say, yes_or_no};
use crate::store::variant_name;
use crate::text::fold::shortened;
use crate::text::{capitalised, one_line};
use crate::wording::typed;

/// A sentence or two, on one line, for the player whose move it was.
impl Worded for Misread {
    fn words(&self, lang: &Language) -> String {
        why_misread(lang, "you", self)
    }
}

/// The same, for a reader who does not play this seat.
pub fn misread_of(lang: &Language, seat: &str, misread: &Misread) -> String {
    why_misread(lang, &lang.seat(seat), misread)
}

/// Here and below, `side` is "you", or the seat's title.
fn why_misread(lang: &Language, side: &str, misread: &Misread) -> String {
    match misread {
        Misread::Unreadable { text, example, is_placing } => {
            let form = if *is_placing { "placement" } else { "move" };
            let (form, example) = example.as_deref().map_or(("none", ""), |mv| (form, mv));
            let example = lang.played(example);
            say!(lang, "move-unreadable", text = excerpt(text), form, example)
        }
        Misread::GermanLetter { text, in_english } => {
            say!(lang, "move-german-letter", text = excerpt(text), in_english)
        }
        Misread::Unclear { text, moves } => {
            let moves = lang.choices(typed::moves(lang, moves));
            say!(lang, "move-unclear", text = lang.played(&excerpt(text)), moves)
        }
        Misread::WhichPromotion(moves) => {
            say!(lang, "move-which-promotion", moves = lang.choices(typed::moves(lang, moves)))
        }
        Misread::WrongNumber { round, given } => say!(lang, "move-wrong-number", round, given),
        Misread::GameOver(ending) => {
            say!(lang, "move-game-over", ending = variant_name(ending))
        }
        Misread::NoWithdrawal(text) => say!(lang, "move-no-withdrawal", text),
        Misread::AlreadyLeft(seat) => say!(lang, "move-already-left", seat = lang.seat(seat)),
        Misread::NotEnPassant => say!(lang, "move-not-en-passant"),
        Misread::NoSquare(square) => say!(lang, "move-no-square", square),
        Misread::SkippedFile { game, file, lower, higher } => {
            let [file, lower, higher] = [file, lower, higher].map(char::to_string);
            say!(lang, "move-skipped-file", game = lang.game(game), file, lower, higher)
        }
        Misread::NoFile { file, last } => {
            say!(lang, "move-no-file", file = file.to_string(), last = last.to_string())
        }
        Misread::Illegal(reason, None) => why_illegal(lang, side, reason),
        Misread::Illegal(reason, Some((movers, moves))) => {
            let advice = capitalised(&instead(lang, side, movers, moves));
            format!("{} {advice}", why_illegal(lang, side, reason))
        }
    }
}

fn why_illegal(lang: &Language, side: &str, illegality: &Illegality) -> String {
    use Illegality::*;
    capitalised(&match illegality {
        Man(man, hindrance) => hindered(lang, side, man, hindrance),
        NoManOn(kind, square) => {
            say!(lang, "move-no-man-on", side, named = key(lang, *kind), square)
        }
        NoManThere(kind) => say!(lang, "move-no-man-there", side, named = key(lang, *kind)),
        NoManLeft(kind) => say!(lang, "move-no-man-left", side, named = key(lang, *kind)),
        OutOfReach(man, way, aim) => {
            let [_, mover, from] = facts(lang, side, man);
            let (aim, [owner, kind, square]) = aim_facts(lang, side, aim);
            match way.as_ref().map(|way| way.words(lang)) {
                Some(way) => {
                    say!(lang, "move-out-of-way", side, mover, from, aim, owner, kind, square, way)
                }
                None => {
                    say!(lang, "move-out-of-reach", side, mover, from, aim, owner, kind, square)
                }
            }
        }
        NoneInReach(mover, aim) => {
            let (aim, [owner, kind, square]) = aim_facts(lang, side, aim);
            let mover = key(lang, *mover);
            say!(lang, "move-none-in-reach", side, mover, aim, owner, kind, square)
        }
        OnlyByCapture { kind, square, missed_en_passant } => {
            let mover = lang.man_key(*kind);
            let missed_en_passant = yes_or_no(*missed_en_passant);
            say!(lang, "move-only-by-capture", side, mover, square, missed_en_passant)
        }
        StepTooLong(most) => say!(lang, "move-step-too-long", side, most),
        NothingToTake(square) => say!(lang, "move-nothing-to-take", side, square),
        NoCastling => say!(lang, "castling-none", side),
        CastlingRightLost(square) => say!(lang, "castling-right-lost", side, square),
        CastlingMiswritten(square) => say!(lang, "castling-miswritten", side, square),
        OnlyPawnsPromote => say!(lang, "promotion-only-pawns", side),
        NoPromotion => say!(lang, "promotion-none", side),
        NoPromotionOn(square) => say!(lang, "promotion-not-on", side, square),
        PromotionNotInReserve(kind) => {
            say!(lang, "promotion-not-in-reserve", side, kind = lang.man_key(*kind))
        }
        NoPromotionTo(kind) => say!(lang, "promotion-not-to", side, kind = lang.man_key(*kind)),
        MustCapture(moves) => {
            let moves = lang.choices(typed::moves(lang, moves));
            say!(lang, "move-must-capture", side, moves)
        }
        GivesCheck => say!(lang, "move-gives-check", side),
        ExplodesOwnKing => say!(lang, "move-explodes-own-king", side),
        OutOfBounds(kind, square) => {
            say!(lang, "move-out-of-bounds", side, mover = lang.man_key(*kind), square)
        }
        NoHurdle(kind) => say!(lang, "move-no-hurdle", side, mover = lang.man_key(*kind)),
        NoPlacing => say!(lang, "placing-none", side),
        PlacingOver => say!(lang, "placing-over", side),
        MustPlace => say!(lang, "placing-due", side),
        MustPlaceKing => say!(lang, "placing-king-due", side),
        NotInReserve(kind) => {
            say!(lang, "placing-not-in-reserve", side, kind = lang.man_key(*kind))
        }
        OutsideHome(home) => {
            say!(lang, "placing-outside-home", side, squares = lang.choices(home))
        }
    })
}

fn hindered(lang: &Language, side: &str, man: &ManOn, hindrance: &Hindrance) -> String {
    use Hindrance::*;
    let [owner, kind, square] = facts(lang, side, man);
    match hindrance {
        IsNotA(named) => {
            say!(lang, "move-other-kind", side, kind, square, named = key(lang, *named))
        }
        IsNotOf(seat) => {
            say!(lang, "move-other-seat", side, owner, kind, square, seat = lang.seat(seat))
        }
        IsOwn => say!(lang, "move-takes-own", side, kind, square),
        IsPartners => say!(lang, "move-takes-partners", side, owner, kind, square),
        IsFrozen { is_mated } => {
            say!(lang, "move-takes-frozen", side, owner, mated = yes_or_no(*is_mated))
        }
        IsKing => say!(lang, "move-takes-king", side, owner, square),
        WouldBeFaced => say!(lang, "move-kings-would-face", side),
        InTheWay => say!(lang, "move-in-the-way", side, owner, kind, square),
        InTheWayOf(mover) => {
            let mover = lang.man_key(*mover);
            say!(lang, "move-no-capture-that-way", side, owner, kind, square, mover)
        }
        WouldBeTaken => say!(lang, "move-is-a-capture", side, owner, kind, square),
        FillsHomeSquare => say!(lang, "placing-square-taken", side, owner, kind, square),
        BlocksCastling => say!(lang, "castling-blocked", side, owner, kind, square),
        ChecksCastlingKing => say!(lang, "castling-in-check", side, owner, kind, square),
        AttacksCrossing(to) => {
            say!(lang, "castling-across-check", side, owner, kind, square, to)
        }
        AttacksLanding(to) => say!(lang, "castling-into-check", side, owner, kind, square, to),
        WouldCheckOn(to) => say!(lang, "move-into-check", side, owner, kind, square, to),
        StillChecks(king) => {
            let [king_owner, king_square] = king_facts(lang, side, king);
            say!(lang, "move-leaves-check", side, owner, kind, square, king_owner, king_square)
        }
        WouldBeUncovered(king) => {
            let [king_owner, king_square] = king_facts(lang, side, king);
            say!(lang, "move-uncovers-check", side, owner, kind, square, king_owner, king_square)
        }
        WouldBeReleased(king) => {
            let [king_owner, king_square] = king_facts(lang, side, king);
            say!(lang, "move-releases-check", side, owner, kind, square, king_owner, king_square)
        }
    }
}

fn instead(lang: &Language, side: &str, movers: &Movers, moves: &[String]) -> String {
    let (count, moves) = (moves.len(), lang.choices(typed::moves(lang, moves)));
    match movers {
        Movers::Reserve => say!(lang, "instead-reserve", side, moves),
        Movers::Same(kind) => {
            say!(lang, "instead-same-man", side, kind = lang.man_key(*kind), count, moves)
        }
        Movers::One(ManOn { kind, square, .. }) => {
            say!(lang, "instead-one-man", side, kind = lang.man_key(*kind), square, count, moves)
        }
        Movers::Several(kind) => {
            say!(lang, "instead-several-men", side, kind = lang.man_key(*kind), count, moves)
        }
        Movers::Many(kind) => {
            say!(lang, "instead-many-moves", side, kind = lang.man_key(*kind), moves)
        }
    }
}

fn owner_of(lang: &Language, side: &str, title: &Option<String>) -> String {
    title.as_ref().map_or(side.into(), |title| lang.seat(title))
}

/// Owner, kind and square.
fn facts(lang: &Language, side: &str, man: &ManOn) -> [String; 3] {
    [owner_of(lang, side, &man.owner), lang.man_key(man.kind), man.square.clone()]
}

fn king_facts(lang: &Language, side: &str, king: &CheckedKing) -> [String; 2] {
    [owner_of(lang, side, &king.owner), king.square.as_deref().unwrap_or("only").into()]
}

fn aim_facts(lang: &Language, side: &str, aim: &MoveAim) -> (&'static str, [String; 3]) {
    let on = |square: &str| ["", "", square].map(String::from);
    match aim {
        MoveAim::CaptureOn(square) => ("capture", on(square)),
        MoveAim::MoveTo(square) => ("move", on(square)),
        MoveAim::Take(man) => ("take", facts(lang, side, man)),
        MoveAim::TakeOneOfSeveral => ("take-any", on("")),
        MoveAim::MoveToOneOfSeveral => ("move-any", on("")),
    }
}

fn key(lang: &Language, kind: Option<Kind>) -> String {
    kind.map_or("any".into(), |kind| lang.man_key(kind))
}

/// The player's own words, on one line and not too long.
fn excerpt(text: &str) -> String {
    shortened(&one_line(text), 40)
}
