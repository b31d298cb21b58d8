//! Why a move was not played, in words. templates/en/moves.ftl describes the facts that are passed.

use super::ending_key;
use crate::chess::notation::{CheckedKing, Hindrance, Illegality, ManOn, Misread, MoveAim, Movers};
use crate::chess::rules::Kind;
use crate::language::{Language, Worded, say, yes_or_no};
use crate::text::capitalised;
use crate::wording::typed;

/// A sentence or two, on one line.
impl Worded for Misread {
    fn words(&self, lang: &Language) -> String {
        match self {
            Self::Unreadable { text, example, is_placing } => {
                let form = if *is_placing { "placement" } else { "move" };
                let (form, example) = example.as_deref().map_or(("none", ""), |mv| (form, mv));
                let example = lang.played(example);
                say!(lang, "move-unreadable", text = excerpt(text), form, example)
            }
            Self::GermanLetter { text, in_english } => {
                say!(lang, "move-german-letter", text = excerpt(text), in_english)
            }
            Self::Unclear { text, moves } => {
                say!(
                    lang,
                    "move-unclear",
                    text = lang.played(&excerpt(text)),
                    moves = lang.choices(typed::moves(lang, moves))
                )
            }
            Self::WhichPromotion(moves) => {
                say!(lang, "move-which-promotion", moves = lang.choices(typed::moves(lang, moves)))
            }
            Self::WrongNumber { round, given } => say!(lang, "move-wrong-number", round, given),
            Self::GameOver(ending) => say!(lang, "move-game-over", ending = ending_key(*ending)),
            Self::NoWithdrawal(text) => say!(lang, "move-no-withdrawal", text),
            Self::AlreadyLeft(seat) => say!(lang, "move-already-left", seat = lang.seat(seat)),
            Self::NoSquare(square) => say!(lang, "move-no-square", square),
            Self::SkippedFile { game, file, lower, higher } => {
                let [file, lower, higher] = [file, lower, higher].map(char::to_string);
                say!(lang, "move-skipped-file", game = lang.game(game), file, lower, higher)
            }
            Self::NoFile { file, last } => {
                say!(lang, "move-no-file", file = file.to_string(), last = last.to_string())
            }
            Self::Illegal(reason, None) => reason.words(lang),
            Self::Illegal(reason, Some((movers, moves))) => {
                format!("{} {}", reason.words(lang), instead(lang, movers, moves))
            }
        }
    }
}

impl Worded for Illegality {
    fn words(&self, lang: &Language) -> String {
        capitalised(&match self {
            Self::Man(man, hindrance) => hindered(lang, man, hindrance),
            Self::NoManOn(kind, square) => {
                say!(lang, "move-no-man-on", named = key(lang, *kind), square)
            }
            Self::NoManThere(kind) => say!(lang, "move-no-man-there", named = key(lang, *kind)),
            Self::NoManLeft(kind) => say!(lang, "move-no-man-left", named = key(lang, *kind)),
            Self::OutOfReach(man, way, aim) => {
                let ([_, mover, from], (aim, [owner, kind, square])) =
                    (facts(lang, man), aim_facts(lang, aim));
                match way.as_ref().map(|way| way.words(lang)) {
                    Some(way) => {
                        say!(lang, "move-out-of-way", mover, from, aim, owner, kind, square, way)
                    }
                    None => say!(lang, "move-out-of-reach", mover, from, aim, owner, kind, square),
                }
            }
            Self::NoneInReach(mover, aim) => {
                let (aim, [owner, kind, square]) = aim_facts(lang, aim);
                say!(
                    lang,
                    "move-none-in-reach",
                    mover = key(lang, *mover),
                    aim,
                    owner,
                    kind,
                    square
                )
            }
            Self::OnlyByCapture { kind, square, missed_en_passant } => {
                let (mover, missed_en_passant) =
                    (lang.man_key(*kind), yes_or_no(*missed_en_passant));
                say!(lang, "move-only-by-capture", mover, square, missed_en_passant)
            }
            Self::StepTooLong(most) => say!(lang, "move-step-too-long", most),
            Self::NothingToTake(square) => say!(lang, "move-nothing-to-take", square),
            Self::NoCastling => say!(lang, "castling-none"),
            Self::CastlingRightLost(square) => say!(lang, "castling-right-lost", square),
            Self::CastlingMiswritten(square) => say!(lang, "castling-miswritten", square),
            Self::OnlyPawnsPromote => say!(lang, "promotion-only-pawns"),
            Self::NoPromotion => say!(lang, "promotion-none"),
            Self::NoPromotionOn(square) => say!(lang, "promotion-not-on", square),
            Self::PromotionNotInReserve(kind) => {
                say!(lang, "promotion-not-in-reserve", kind = lang.man_key(*kind))
            }
            Self::NoPromotionTo(kind) => say!(lang, "promotion-not-to", kind = lang.man_key(*kind)),
            Self::MustCapture(moves) => {
                say!(lang, "move-must-capture", moves = lang.choices(typed::moves(lang, moves)))
            }
            Self::GivesCheck => say!(lang, "move-gives-check"),
            Self::ExplodesOwnKing => say!(lang, "move-explodes-own-king"),
            Self::OutOfBounds(kind, square) => {
                say!(lang, "move-out-of-bounds", mover = lang.man_key(*kind), square)
            }
            Self::NoHurdle(kind) => say!(lang, "move-no-hurdle", mover = lang.man_key(*kind)),
            Self::NoPlacing => say!(lang, "placing-none"),
            Self::PlacingOver => say!(lang, "placing-over"),
            Self::MustPlace => say!(lang, "placing-due"),
            Self::MustPlaceKing => say!(lang, "placing-king-due"),
            Self::NotInReserve(kind) => {
                say!(lang, "placing-not-in-reserve", kind = lang.man_key(*kind))
            }
            Self::OutsideHome(home) => {
                say!(lang, "placing-outside-home", squares = lang.choices(home))
            }
        })
    }
}

fn hindered(lang: &Language, man: &ManOn, hindrance: &Hindrance) -> String {
    use Hindrance::*;
    let [owner, kind, square] = facts(lang, man);
    match hindrance {
        IsNotA(named) => say!(lang, "move-other-kind", kind, square, named = key(lang, *named)),
        IsNotOf(seat) => say!(lang, "move-other-seat", owner, kind, square, seat = lang.seat(seat)),
        IsOwn => say!(lang, "move-takes-own", kind, square),
        IsPartners => say!(lang, "move-takes-partners", owner, kind, square),
        IsFrozen { is_mated } => {
            say!(lang, "move-takes-frozen", owner, mated = yes_or_no(*is_mated))
        }
        IsKing => say!(lang, "move-takes-king", owner, square),
        WouldBeFaced => say!(lang, "move-kings-would-face"),
        InTheWay => say!(lang, "move-in-the-way", owner, kind, square),
        InTheWayOf(mover) => {
            say!(
                lang,
                "move-no-capture-that-way",
                owner,
                kind,
                square,
                mover = lang.man_key(*mover)
            )
        }
        WouldBeTaken => say!(lang, "move-is-a-capture", owner, kind, square),
        FillsHomeSquare => say!(lang, "placing-square-taken", owner, kind, square),
        BlocksCastling => say!(lang, "castling-blocked", owner, kind, square),
        ChecksCastlingKing => say!(lang, "castling-in-check", owner, kind, square),
        AttacksCrossing(to) => say!(lang, "castling-across-check", owner, kind, square, to),
        AttacksLanding(to) => say!(lang, "castling-into-check", owner, kind, square, to),
        WouldCheckOn(to) => say!(lang, "move-into-check", owner, kind, square, to),
        StillChecks(king) => {
            let [king_owner, king_square] = king_facts(lang, king);
            say!(lang, "move-leaves-check", owner, kind, square, king_owner, king_square)
        }
        WouldBeUncovered(king) => {
            let [king_owner, king_square] = king_facts(lang, king);
            say!(lang, "move-uncovers-check", owner, kind, square, king_owner, king_square)
        }
        WouldBeReleased(king) => {
            let [king_owner, king_square] = king_facts(lang, king);
            say!(lang, "move-releases-check", owner, kind, square, king_owner, king_square)
        }
    }
}

fn instead(lang: &Language, movers: &Movers, moves: &[String]) -> String {
    let (count, moves) = (moves.len(), lang.choices(typed::moves(lang, moves)));
    match movers {
        Movers::Reserve => say!(lang, "instead-reserve", moves),
        Movers::Same(kind) => {
            say!(lang, "instead-same-man", kind = lang.man_key(*kind), count, moves)
        }
        Movers::One(ManOn { kind, square, .. }) => {
            say!(lang, "instead-one-man", kind = lang.man_key(*kind), square, count, moves)
        }
        Movers::Several(kind) => {
            say!(lang, "instead-several-men", kind = lang.man_key(*kind), count, moves)
        }
        Movers::Many(kind) => say!(lang, "instead-many-moves", kind = lang.man_key(*kind), moves),
    }
}

fn key(lang: &Language, kind: Option<Kind>) -> String {
    kind.map_or("any".into(), |kind| lang.man_key(kind))
}

fn owner(lang: &Language, title: &Option<String>) -> String {
    title.as_ref().map_or("you".into(), |title| lang.seat(title))
}

/// Owner, kind and square.
fn facts(lang: &Language, man: &ManOn) -> [String; 3] {
    [owner(lang, &man.owner), lang.man_key(man.kind), man.square.clone()]
}

fn king_facts(lang: &Language, king: &CheckedKing) -> [String; 2] {
    [owner(lang, &king.owner), king.square.as_deref().unwrap_or("only").into()]
}

fn aim_facts(lang: &Language, aim: &MoveAim) -> (&'static str, [String; 3]) {
    let on = |square: &str| ["", "", square].map(String::from);
    match aim {
        MoveAim::CaptureOn(square) => ("capture", on(square)),
        MoveAim::MoveTo(square) => ("move", on(square)),
        MoveAim::Take(man) => ("take", facts(lang, man)),
        MoveAim::TakeOneOfSeveral => ("take-any", on("")),
        MoveAim::MoveToOneOfSeveral => ("move-any", on("")),
    }
}

/// The player's own words, on one line and not too long.
fn excerpt(text: &str) -> String {
    const MOST: usize = 40;
    let mut chars =
        text.trim().chars().map(|c| if c.is_control() || c.is_whitespace() { ' ' } else { c });
    let start: String = chars.by_ref().take(MOST).collect();
    if chars.next().is_some() { start + "..." } else { start }
}
